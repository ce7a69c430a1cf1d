import { beforeAll, describe, expect, test } from "bun:test";
import { create, numbersOf } from "../harness/editing.ts";
import { atlas, images, sheet } from "../harness/files.ts";
import { externalScene, sceneText } from "../harness/scenes.ts";
import { sharedWorkbench } from "../harness/shared-workbench.ts";
import type { Workbench } from "../harness/workbench.ts";

const coin = "res://scatter_coin.tscn";
const rock = "res://scatter_rock.tscn";
const blocks = "res://scatter_blocks.tscn";
const withBox = (size, text) =>
  text.replace("\n\n", `\n\n[sub_resource type="BoxMesh" id="1"]\nsize = Vector3(${size})\n\n`);
const mesh = 'MeshInstance3D\nmesh = SubResource("1")';
const files = {
  [coin]: externalScene(sceneText("Coin", ['Look:Sprite2D\ntexture = ExtResource("1")\nhframes = 2']), {
    1: sheet,
  }),
  [rock]: withBox("1, 1, 1", sceneText("Rock:Node3D", [`Mesh:${mesh}\nposition = Vector3(0, 0.5, 0)`])),
  [blocks]: withBox("2, 2, 2", sceneText("Blocks:Node3D", [`Floor:${mesh}`])),
};

let bench: Workbench;
beforeAll(async () => {
  bench = await sharedWorkbench();
  await bench.add(images);
  bench.project.write(files);
});

const scatterStep = (args) => ({ tool: "godot_scatter_nodes", arguments: { parent_path: "Props", ...args } });
const scatter = (args) => bench.assistant.ok("godot_scatter_nodes", scatterStep(args).arguments);
const undo = () => bench.assistant.ok("godot_undo");

/** One global vector or number of each scattered node, rounded. */
async function each(property: string): Promise<number[][]> {
  const texts = await bench.editor.run<string[]>(
    `return node("Props").get_children().map(func(it): return "(%s)" % str(it.global_${property}).lstrip("(").rstrip(")"))`,
  );
  return texts.map((text) => numbersOf(text).map((number) => Math.round(number * 100) / 100 + 0));
}

function leastDistance(points: number[][]): number {
  const distance = (a, b) => Math.hypot(...a.map((value, axis) => value - b[axis]));
  return Math.min(
    ...points.map((a, index) => Math.min(...points.slice(0, index).map((b) => distance(a, b)))),
  );
}

describe("in 3D", () => {
  const open = () =>
    bench.open(sceneText("Level:Node3D", ["Floor:GridMap", "Props:Node3D\nposition = Vector3(5, 7, 9)"]));

  test("500 props on a GridMap floor are the same for the same seed, and one undo removes them", async () => {
    await open();
    const corners = [0, 29].map((at) => [at, 0, at]);
    await bench.batch(
      { tool: "godot_build_mesh_library", arguments: { node_path: "Floor", scene_path: blocks } },
      {
        tool: "godot_paint_cells",
        arguments: { node_path: "Floor", strokes: [{ tile: "Floor", shape: "rect", points: corners }] },
      },
    );
    const { bounds } = await bench.getNode("Floor");
    const args = { scene_path: rock, count: 500, area: bounds, drop_onto: "Floor", spacing: 1.5, seed: 7 };
    const varied = { ...args, max_turn: 90, min_scale: 0.5, max_scale: 2 };
    const scattered = await scatter(varied);
    expect(scattered).toMatchObject({ count: 500, truncated: true, landed_on: { Floor: 500 } });
    const first = await each("transform.origin");
    const [x = 0, , z = 0] = first[9] ?? [];
    expect((scattered.landed as unknown[])[9]).toEqual({
      position: [expect.closeTo(x, 1), 2, expect.closeTo(z, 1)],
      on: "Floor",
      cell: [Math.floor(x / 2), 0, Math.floor(z / 2)],
    });
    const [turns, scales] = [await each("rotation_degrees.y"), await each("basis.get_scale().x")];
    expect(first).toHaveLength(500);
    expect(
      first.filter(([x = -1, y, z = -1]) => y !== 2 || Math.min(x, z) < 0 || Math.max(x, z) > 60),
    ).toEqual([]);
    expect(leastDistance(first)).toBeGreaterThan(1.48);
    expect(
      [Math.min(...turns.flat()), Math.max(...turns.flat())].map((turn) => Math.round(turn / 10)),
    ).toEqual([-9, 9]);
    expect([Math.min(...scales.flat()), Math.max(...scales.flat())].map((it) => it.toFixed(1))).toEqual([
      "0.5",
      "2.0",
    ]);

    await undo();
    expect(await each("position")).toEqual([]);
    await scatter({ ...varied, seed: 8 });
    expect(await each("position")).not.toEqual(first);
    await undo();
    await scatter(varied);
    expect((await bench.reopen()).match(/instance=ExtResource/g)).toHaveLength(500);
    expect([await each("position"), await each("rotation_degrees.y")]).toEqual([first, turns]);
  });

  test("they land on meshes, shapes and CSG that the same batch made, and tilt with a slope", async () => {
    await open();
    const slope = { mesh: { type: "PlaneMesh" }, position: [1, 3, 1], rotation_degrees: [0, 0, 30] };
    const { results } = await bench.batch(
      create("StaticBody3D", "Ground"),
      create("MeshInstance3D", "Slope", slope, "Ground"),
      create("CollisionShape3D", "Box", { shape: { type: "BoxShape3D" }, position: [3, 1, 1] }, "Ground"),
      create("CSGBox3D", "Csg", { position: [5, -4, 1] }, "Ground"),
      scatterStep({
        scene_path: rock,
        area: [0, 0, 8, 2],
        grid: true,
        spacing: 2,
        drop_onto: "Ground",
        align: true,
      }),
    );
    const landed_on = { "Ground/Slope": 1, Ground: 1, "Ground/Csg": 1 };
    const data = expect.objectContaining({ count: 3, landed_on });
    expect(results).toContainEqual(expect.objectContaining({ data }));
    expect(await each("position")).toEqual([
      [1, 3, 1],
      [3, 1.5, 1],
      [5, -3.5, 1],
    ]);
    expect((await each("rotation_degrees.z")).flat()).toEqual([30, 0, 0]);
  });

  test("along a path they face ahead", async () => {
    await open();
    await bench.batch(create("Path3D", "Road", { curve: { type: "Curve3D" }, position: [0, 1, 0] }));
    await bench.editor.run('for x in [0, 10]:\n  node("Road").curve.add_point(Vector3(x, 0, 0))');
    await scatter({ scene_path: rock, along: "Road", spacing: 4, align: true });
    expect(await each("position")).toEqual([0, 4, 8].map((x) => [x, 1, 0]));
    expect(await each("basis.z")).toEqual(Array(3).fill([-1, 0, 0]));
  });

  test("a MultiMesh holds the same places in one node, and is saved", async () => {
    await open();
    const args = { scene_path: rock, count: 50, area: [0, 0, 0, 40, 10, 40], seed: 3 };
    await scatter(args);
    const meshes = await each("position + Vector3(-5, -6.5, -9)");
    const { bounds } = await bench.getNode("Props");
    await undo();
    expect(await scatter({ ...args, multimesh: true })).toMatchObject({
      nodes: [{ path: "Props/Rock1", type: "MultiMeshInstance3D" }],
    });
    await bench.reopen();
    const buffer = await bench.editor.run<number[]>('return Array(node("Props/Rock1").multimesh.buffer)');
    expect(buffer.filter((_, index) => index % 4 === 3)).toEqual(
      meshes.flat().map((it) => expect.closeTo(it, 1)),
    );
    expect(numbersOf((await bench.getNode("Props")).bounds)).toEqual(
      numbersOf(bounds).map((it) => expect.closeTo(it)),
    );
  });
});

describe("in 2D", () => {
  const open = () =>
    bench.open(sceneText("Level", ["Map:TileMapLayer", "Props\nscale = Vector2(2, 2)", "Props/Coin2"]));
  const placed = async () => (await each("position")).slice(1);

  test("a grid fills its area, with free names", async () => {
    await open();
    const { nodes } = await scatter({ scene_path: coin, area: [100, 0, 60, 40], grid: true, count: 6 });
    expect(nodes).toEqual(
      [1, 3, 4, 5, 6, 7].map((number) => ({ path: `Props/Coin${number}`, type: "Node2D" })),
    );
    expect(await placed()).toEqual([10, 30].flatMap((y) => [110, 130, 150].map((x) => [x, y])));
  });

  test("a closed path does not use its start twice", async () => {
    await open();
    await bench.batch(create("Path2D", "Ring", { curve: { type: "Curve2D" } }));
    await bench.editor.run(`
      for point in [Vector2(0, 0), Vector2(40, 0), Vector2(40, 40), Vector2(0, 40), Vector2(0, 0)]:
        node("Ring").curve.add_point(point)`);
    await scatter({ scene_path: coin, along: "Ring", count: 4 });
    expect((await placed()).join(" ")).toBe("0,0 40,0 40,40 0,40");
  });

  test("they fall onto the tiles that collide, and a gap stays empty", async () => {
    await open();
    const tiles = [{ at: [0, 0], collision: "full" }];
    const map = { map: ["#  ~", "## #"], legend: { "#": "0,0", "~": "1,0" }, origin: [0, 4] };
    await bench.batch(
      {
        tool: "godot_build_tile_set",
        arguments: { node_path: "Map", texture_path: atlas, tile_size: [16, 16], tiles },
      },
      { tool: "godot_paint_cells", arguments: { node_path: "Map", ...map } },
    );
    const args = { scene_path: coin, parent_path: "Props", area: [0, 0, 64, 0], drop_onto: "Map", lift: 8 };
    const grid = { ...args, grid: true, count: 4 };
    const { data, warnings } = await bench.assistant.call("godot_scatter_nodes", grid);
    expect(data.landed).toEqual([
      { position: [8, 64], on: "Map", cell: [0, 4] },
      { position: [24, 80], on: "Map", cell: [1, 5] },
      { position: [56, 80], on: "Map", cell: [3, 5] },
    ]);
    expect(warnings?.join()).toContain("1 place(s) have no surface");
    expect((await placed()).join(" ")).toBe("8,56 24,72 56,72");
  });

  test("what cannot be done is refused, and leaves no node", async () => {
    await open();
    const orphans = () => bench.editor.run<number>("return Node.get_orphan_node_ids().size()");
    const before = await orphans();
    const refuses = (args, code, words) =>
      bench.refusesEdit(
        "godot_scatter_nodes",
        { scene_path: coin, count: 9, area: [0, 0, 9, 9], ...args },
        code,
        words,
      );
    await refuses({ spacing: 8 }, "INVALID_ARGUMENT", "of 9 instances found a place");
    await refuses({ spacing: 4, grid: true }, "INVALID_ARGUMENT", "Only 4 instances fit");
    await refuses({ count: 1e9 }, "TOO_LARGE", "multimesh");
    await refuses({ count: 0, grid: true, spacing: 1e-9 }, "TOO_LARGE", "at most 5000");
    await refuses({ count: 0 }, "INVALID_ARGUMENT", "Give count");
    await refuses({ area: [0, 0, 9] }, "INVALID_VALUE", "Rect2");
    await refuses({ area: [0, 0, -9, 9] }, "INVALID_ARGUMENT", "not negative");
    await refuses({ area: "", along: "Map" }, "INVALID_ARGUMENT", "Path2D");
    await refuses({ along: "Map" }, "INVALID_ARGUMENT", "exactly one");
    await refuses({ drop_onto: "Map" }, "INVALID_ARGUMENT", "no 2D surface");
    await refuses({ min_scale: 2, max_scale: 1 }, "INVALID_ARGUMENT", "min_scale");
    await refuses({ scene_path: rock }, "INVALID_ARGUMENT", "the other 3D");
    expect(await orphans()).toBeLessThanOrEqual(before);
  });

  test("a strict client's empty fields do no harm", async () => {
    await open();
    const zeros = { seed: 0, spacing: 0, max_turn: 0, min_scale: 0, max_scale: 0, lift: 0 };
    const blanks = { along: "", drop_onto: "", name: "", grid: false, align: false, multimesh: false };
    await scatter({ scene_path: coin, count: 2, area: "[0, 0, 9, 9]", ...zeros, ...blanks });
    expect((await each("scale.x")).flat()).toEqual([2, 1, 1]);
  });

  test("a windowed editor draws a MultiMesh of sprites exactly like the instances", async () => {
    const windowed = await sharedWorkbench("windowed");
    await windowed.add(images);
    windowed.project.write({ [coin]: files[coin] });
    await windowed.open(sceneText("Level"));
    const picture = async (multimesh) => {
      const args = { scene_path: coin, area: [0, 0, 64, 64], grid: true, count: 4, multimesh };
      await windowed.assistant.ok("godot_scatter_nodes", args);
      const drawn = await windowed.editor.run<string[]>(`
        var view = SubViewport.new()
        view.size = Vector2i(64, 64)
        view.transparent_bg = true
        view.world_2d = root.get_world_2d()
        view.render_target_update_mode = SubViewport.UPDATE_ALWAYS
        puppet.add_child(view)
        await frames(2)
        RenderingServer.force_draw()
        var image = view.get_texture().get_image()
        view.free()
        return [str(image.get_used_rect()), image.get_data().hex_encode().md5_text()]`);
      await windowed.assistant.ok("godot_undo");
      return drawn;
    };
    const instances = await picture(false);
    expect(instances[0]).toBe("[P: (10, 12), S: (40, 44)]");
    expect(await picture(true)).toEqual(instances);
  });
});
