import { beforeAll, beforeEach, describe, expect, test } from "bun:test";
import { atlas, images } from "../harness/files.ts";
import { sceneText } from "../harness/scenes.ts";
import { sharedWorkbench } from "../harness/shared-workbench.ts";
import type { Workbench } from "../harness/workbench.ts";

let bench: Workbench;
beforeAll(async () => {
  bench = await sharedWorkbench();
  await bench.add(images);
});

const paint = (args) => bench.assistant.ok("godot_paint_cells", { node_path: "Map", ...args });
const undo = (redo = false) => bench.assistant.ok("godot_undo", { redo });
const refuses = (args, code, words) =>
  bench.refusesEdit("godot_paint_cells", { node_path: "Map", ...args }, code, words);
const cells = async (args = {}) => (await bench.getNode("Map", args)).cells as { map; legend; origin };
const usedCount = () => bench.editor.run<number>('return node("Map").get_used_cells().size()');
/** "0,0 3,1" → [[0, 0], [3, 1]] */
const points = (text) => text.split(" ").map((point) => point.split(",").map(Number));
const stroke = (tile, shape, text) => ({ tile, shape, points: points(text) });

describe("a TileMapLayer", () => {
  beforeEach(async () => {
    await bench.open(sceneText("Level", ["Map:TileMapLayer", "Bare:TileMapLayer"]));
    await bench.assistant.ok("godot_build_tile_set", {
      node_path: "Map",
      texture_path: atlas,
      tile_size: [16, 16],
      tiles: [{ at: [0, 0], to: [2, 2], terrain: "Grass" }],
    });
  });

  test("has a palette that starts with the sources in use", async () => {
    await bench.editor.run(`
      var tiles = node("Map").tile_set
      tiles.add_source(tiles.get_source(0).duplicate(), 7)
      node("Map").set_cell(Vector2i.ZERO, 7, Vector2i.ZERO)`);
    const { palette } = await bench.getNode("Map");
    expect((palette as string[]).slice(0, 2)).toEqual(["terrain:Grass", "7:0,0"]);
    expect(palette).toContain("0:0,0");
  });

  test("takes cells, lines, rectangles and outlines, as one undo step that is saved", async () => {
    const strokes = [
      stroke("0,0", "outline", "4,3 0,0"),
      stroke([1, 0], "rect", "6,0 7,1"),
      stroke("0:2,0", "line", "5,3 7,3 9,1"),
      { tile: "erase", points: points("0,0 4,3") },
    ];
    expect(await paint({ strokes })).toMatchObject({ painted: 25, changed: 25, used_region: [0, 0, 10, 4] });
    const expected = {
      origin: [0, 0],
      map: [".####.==..", "#...#.==.+", "#...#...+.", "####.+++.."],
      legend: { "#": "0:0,0", "=": "0:1,0", "+": "0:2,0" },
    };
    expect(await cells()).toEqual(expected);
    await undo();
    expect(await usedCount()).toBe(0);
    await undo(true);
    await bench.reopen();
    expect(await cells()).toEqual(expected);
    expect(
      await bench.editor.run<string>('return str(node("Map").get_cell_atlas_coords(Vector2i(9, 1)))'),
    ).toBe("(2, 0)");
  });

  test("is read with the tiles that it offers, and with values that can be written back", async () => {
    await paint({ strokes: [stroke("0,0", "cells", "0,0")] });
    const { palette, properties } = await bench.getNode("Map");
    expect(palette).toHaveLength(16);
    expect(palette).toEqual(expect.arrayContaining(["terrain:Grass", "0:3,2"]));
    expect(properties).toEqual({ tile_set: "<cut: TileSet>" });
    const before = await bench.editor.save();
    const all = (await bench.getNode("Map", { properties: ["*"] })).properties as object;
    for (const property of ["tile_set", "tile_map_data"]) {
      await bench.assistant.ok("godot_set_property", { node_path: "Map", property, value: all[property] });
    }
    expect(await bench.editor.save()).toBe(before);
  });

  test("in a map a dot erases and a space skips, and an undo brings back what was covered", async () => {
    await paint({ strokes: [stroke("0,0", "rect", "-2,-1 1,0")] });
    await paint({ origin: [-2, -1], map: ["🌲. 🌲", "", "  🌲"], legend: { "🌲": "3,0" } });
    expect((await cells()).map).toEqual(["#.=#", "====", "..#."]);
    await undo();
    expect((await cells()).map).toEqual(["####", "####"]);
  });

  test("a region is read as a map that paints the same cells again, flips and alternatives too", async () => {
    await bench.editor.run('node("Map").tile_set.get_source(0).create_alternative_tile(Vector2i(1, 1), 7)');
    const legend = { a: "1,1 flip_h transpose", b: "0:1,1:7 flip_v", c: "3,2" };
    await paint({ origin: [5, 5], map: ["ab.c", "c.ba"], legend });
    const read = await cells({ region: [5, 5, 3, 2], properties: ["visible"] });
    expect(read.legend).toEqual({ "#": "0:1,1 flip_h transpose", "=": "0:1,1:7 flip_v", "+": "0:3,2" });
    expect(await paint(read)).toMatchObject({ changed: 0 });
    await paint({ ...read, clear: true });
    expect(await cells()).toEqual(read);
    expect(
      await bench.editor.run<boolean>('return node("Map").is_cell_flipped_h(Vector2i(5, 5))'),
    ).toBeTrue();
  });

  test("a terrain connects its tiles, and an undo restores the neighbours that it changed", async () => {
    await paint({ map: ["ggg", "ggg", "ggg"], legend: { g: "terrain:Grass" } });
    const block = await cells();
    expect(Object.values(block.legend)).toEqual(
      [0, 1, 2].flatMap((y) => [0, 1, 2].map((x) => `0:${x},${y}`)),
    );
    await paint({ strokes: [stroke("terrain:Grass", "line", "3,0 3,2")] });
    const wider = await cells();
    expect([...wider.map[0]].map((symbol) => wider.legend[symbol])).toEqual([
      "0:0,0",
      "0:1,0",
      "0:1,0",
      "0:2,0",
    ]);
    await undo();
    expect(await cells()).toEqual(block);
    await undo(true);
    await paint({ strokes: [stroke("terrain:erase", "line", "3,0 3,2")] });
    expect(await cells()).toEqual(block);
  });

  test("what does not exist or does not fit is refused, and nothing is painted", async () => {
    const after = (bad) => ({ strokes: [stroke("0,0", "cells", "0,0"), bad] });
    await refuses(after(stroke("3,3", "cells", "1,0")), "INVALID_VALUE", 'source 0 has "0,0", "0,1"');
    await refuses(after(stroke("4:0,0", "cells", "1,0")), "INVALID_VALUE", "sources are 0");
    await refuses(after(stroke("0,0:2", "cells", "1,0")), "INVALID_VALUE", "alternatives are 0");
    await refuses(after(stroke("grass", "cells", "1,0")), "INVALID_VALUE", "is no tile");
    await refuses(after(stroke("terrain:Sand", "cells", "1,0")), "INVALID_VALUE", "has Grass");
    await refuses(after(stroke("0,0", "cells", "1,0,0")), "INVALID_ARGUMENT", "[x, y]");
    await refuses(after(stroke("0,0", "cells", "4294967296,0")), "INVALID_ARGUMENT", "32767");
    await refuses(after(stroke("0,0", "rect", "1,0")), "INVALID_ARGUMENT", "two points");
    await refuses(after(stroke("0,0", "rect", "-32768,-32768 32767,32767")), "TOO_LARGE", "Split");
    await refuses(after(stroke("terrain:Grass", "rect", "0,0 200,200")), "TOO_LARGE", "terrains");
    await refuses({ map: ["#x"], legend: { "#": "0,0" } }, "INVALID_ARGUMENT", '"x"');
    await refuses({ map: ["##"], origin: [32767, 0], legend: { "#": "0,0" } }, "INVALID_ARGUMENT", "32767");
    await refuses({ map: ["#"], legend: { "##": "0,0" } }, "INVALID_ARGUMENT", "one character");
    await refuses({}, "INVALID_ARGUMENT", "nothing to paint");
    await refuses({ node_path: ".", clear: true }, "INVALID_ARGUMENT", "TileMapLayer or GridMap");
    await bench.refusesEdit(
      "godot_get_node",
      { node_path: "Map", region: [0, 0, 0] },
      "INVALID_ARGUMENT",
      "width",
    );
    await bench.refusesEdit(
      "godot_get_node",
      { node_path: ".", region: [0, 0, 1, 1] },
      "INVALID_ARGUMENT",
      "no cells",
    );
    expect(await usedCount()).toBe(0);
  });

  test("a failed batch takes its cells back, and a strict client's empty fields do no harm", async () => {
    const fillers = { map: [], legend: [], origin: [], clear: false };
    const step = (tile) => ({
      tool: "godot_paint_cells",
      arguments: { node_path: "Map", ...fillers, strokes: [stroke(tile, "cells", "0,0")] },
    });
    await bench.refusesEdit(
      "godot_batch",
      { steps: [step("0,0"), step("9,9")] },
      "INVALID_VALUE",
      "steps[1]",
    );
    expect(await usedCount()).toBe(0);
    await bench.batch(step("0,0"));
    expect(await usedCount()).toBe(1);
  });

  test("100,000 cells take one call and one undo, and are read a region at a time", async () => {
    await paint({ strokes: [stroke("0,0", "rect", "0,0 399,249")] });
    expect(await usedCount()).toBe(100_000);
    const { data, warnings } = await bench.assistant.call("godot_get_node", { node_path: "Map" });
    expect(data).toMatchObject({ used_region: [0, 0, 400, 250], bounds: "Rect2(0, 0, 6400, 4000)" });
    expect(warnings?.join()).toContain("Give region");
    expect(JSON.stringify(data).length).toBeLessThan(10_000);
    expect((await cells({ region: [398, 249, 3, 1] })).map).toEqual(["##."]);
    await undo();
    expect(await usedCount()).toBe(0);
  });
});

describe("a GridMap", () => {
  beforeEach(async () => {
    await bench.open(sceneText("Level:Node3D", ["Map:GridMap"]));
    await bench.editor.run(`
      var library = MeshLibrary.new()
      for id in 3:
        library.create_item(id)
        library.set_item_name(id, ["Floor", "Wall", "erase"][id])
        library.set_item_mesh(id, BoxMesh.new())
      node("Map").mesh_library = library`);
  });

  test("takes boxes, walls and turned items, and reads back floor by floor", async () => {
    await paint({
      strokes: [
        stroke("Floor", "rect", "0,0,0 2,0,2"),
        stroke("Wall@90", "outline", "0,1,0 2,1,2"),
        stroke(2, "cells", "0,1,0"),
        stroke("1:5", "cells", "2,1,2"),
      ],
    });
    const read = await cells();
    expect(read).toEqual({
      origin: [0, 0, 0],
      map: ["###", "###", "###", "", "=++", "+.+", "++*"],
      legend: { "#": "Floor", "=": "2", "+": "Wall@90", "*": "Wall:5" },
    });
    const basis = 'node("Map").get_cell_item_basis(Vector3i(1, 1, 0))';
    expect(
      await bench.editor.run<boolean>(`return ${basis}.is_equal_approx(Basis(Vector3.UP, PI / 2))`),
    ).toBeTrue();
    await undo();
    expect(await usedCount()).toBe(0);
    await paint({ ...read, origin: [-4, 2, 7] });
    await bench.reopen();
    expect(await cells()).toEqual({ ...read, origin: [-4, 2, 7] });
    expect(await bench.getNode("Map")).toMatchObject({
      bounds: "AABB(-8, 4, 14, 6, 4, 6)",
      palette: ["Floor", "Wall", "2"],
    });
  });

  test("refuses an item or a turn that does not exist", async () => {
    await refuses({ strokes: [stroke("Roof", "cells", "0,0,0")] }, "INVALID_VALUE", "Floor (0), Wall (1)");
    await refuses({ strokes: [stroke("Wall@45", "cells", "0,0,0")] }, "INVALID_VALUE", "@90");
    await refuses({ strokes: [stroke("Wall", "cells", "0,0")] }, "INVALID_ARGUMENT", "[x, y, z]");
  });

  test("an undo brings back the baked meshes that painting drops", async () => {
    const baked = () => bench.editor.run<number>('return node("Map").get("baked_meshes").size()');
    await paint({ strokes: [stroke("Floor", "rect", "0,0,0 29,0,29")] });
    await bench.editor.run('node("Map").set("baked_meshes", [BoxMesh.new()])');
    expect(await paint({ strokes: [stroke("erase", "line", "0,0,0 29,0,0")] })).toMatchObject({
      used_region: [0, 0, 1, 30, 1, 29],
    });
    expect(await baked()).toBe(0);
    await undo();
    expect(await baked()).toBe(1);
  });
});
