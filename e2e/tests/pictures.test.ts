import { afterAll, beforeAll, describe, expect, test } from "bun:test";
import { pictureFiles } from "../fixtures/picture-files.ts";
import { editorState } from "../harness/editing.ts";
import { takePicture } from "../harness/picture.ts";
import { sceneText } from "../harness/scenes.ts";
import { sharedWorkbench } from "../harness/shared-workbench.ts";

let bench;
beforeAll(async () => {
  bench = await sharedWorkbench("windowed game");
  await bench.add(pictureFiles);
});

const picture = (args) => takePicture(bench, { size: 320, ...args });
const file = (name, args = {}) => picture({ path: `res://${name}`, ...args });
/** The pixel at these shares of a panel. */
const within = ({ rect: [x, y, width, height] }, across = 0.5, down = 0.5) => [
  x + width * across,
  y + height * down,
];
const near = (...numbers) => numbers.map((number) => expect.closeTo(number, 1));
const [red, blue, green, black, cyan] = ["ff0000", "0000ff", "00ff00", "000000", "00ffff"];

describe("a file", () => {
  const personsState = async () => [
    await editorState(bench.editor),
    await bench.editor.run(`return [
      EditorInterface.get_open_scenes(), root.get_child_count(), root.get_tree().edited_scene_root == root,
      root.get_parent().get_child_count(true), root.get_window().get_last_exclusive_window() == root.get_window(),
      str(EditorInterface.get_editor_viewport_2d().global_canvas_transform),
      str(load("res://red.tres").albedo_color), EditorInterface.is_object_edited(load("res://red.tres")),
    ]`),
  ];
  let before, change_token;
  beforeAll(async () => {
    await bench.open(sceneText("Mine", ["Child"]));
    await bench.editor.run('puppet.set_meta("held", load("res://red.tres"))');
    before = await personsState();
    change_token = (await bench.assistant.ok("godot_get_scene_tree")).change_token;
  });

  test("an image is enlarged under a numbered grid, whole or in part", async () => {
    const { data, message, warnings, colorsAt, boxOf } = await file("sheet.png", { grid: [8] });
    const [panel] = data.panels;
    expect([message, warnings]).toEqual([expect.stringContaining("2 column(s) and 2 row(s)"), ""]);
    expect(panel.rect.slice(2)).toEqual([272, 272]);
    const corners = [within(panel, 0.48, 0.48), within(panel, 0.52, 0.48), within(panel, 0.48, 0.98)];
    expect(await colorsAt(...corners)).toEqual([red, blue, green]);
    expect(await colorsAt(within(panel, 0.5, 0.9))).toEqual([expect.stringMatching(/^c.2.c.$/)]);
    expect(await boxOf("ffe666"), "the numbers").not.toBeNull();
    expect((await file("sheet.png", { grid: [6] })).warnings).toContain("4 pixel(s) over");
    const part = await file("sheet.png", { area: [8, 0, 8, 8] });
    expect(await part.colorsAt(within(part.data.panels[0], 0.05, 0.95))).toEqual([blue]);
  });

  test("a TileSet shows which cells are tiles, and which of those is not solid", async () => {
    const { data, message, colorsAt, boxOf } = await file("tiles.tres", { overlays: ["collision"] });
    const [atlas] = data.panels;
    expect([atlas.caption, message]).toEqual(["source 3: sheet.png", expect.stringContaining("1 solid")]);
    const [solid, hollow, none] = await colorsAt(
      within(atlas, 0.4, 0.4),
      within(atlas, 0.9, 0.4),
      within(atlas, 0.4, 0.9),
    );
    expect([solid, hollow, none]).toEqual([
      expect.stringMatching(/^b.4.4.$/),
      blue,
      expect.stringMatching(/^1.5.1.$/),
    ]);
    const [left = 0, top = 0, right = 0, bottom = 0] = (await boxOf(cyan)) ?? [];
    const outline = [(right - left) * data.width, (bottom - top) * data.height];
    for (const side of outline) expect(atlas.rect[2] / 2 - side, "inside the cell's border").toBeWithin(1, 6);
  });

  test("SpriteFrames have a row for each animation", async () => {
    const { data, colorsAt } = await file("frames.tres");
    expect(data.panels.map(({ caption }) => caption)).toEqual(["idle 0", "walk 0", "1"]);
    expect(await colorsAt(...data.panels.map((panel) => within(panel)))).toEqual([green, red, blue]);
    expect((await file("frames.tres", { animation: "walk" })).data.panels).toHaveLength(2);
  });

  test("an animation is a strip of poses in one frame", async () => {
    expect((await file("door.tscn", { size: 64 })).message).toContain("Its animations: open.");
    const { data, colorsAt } = await file("door.tscn", { animation: "open", frames: 3, view: "front" });
    expect(data.panels.map(({ caption }) => caption)).toEqual(["0.0 s", "0.5 s", "1.0 s"]);
    const [first, , last] = data.panels;
    const [shut, gone, open] = await colorsAt(within(first, 0.2), within(last, 0.2), within(last, 0.8));
    expect([shut, gone, open]).toEqual([red, "4d4d4d", blue]);
  });

  test("particles are only in the poses that would have them, and are said to stand still", async () => {
    const { data, colorsAt, warnings } = await file("burst.tscn", { animation: "pop", frames: 4 });
    expect(await colorsAt(...data.panels.map((panel) => within(panel)))).toEqual([black, red, black, black]);
    expect(warnings).toContain("particles of Sparks stand still");
  });

  test("materials, shaders and models are shown in use, also from a node's property", async () => {
    expect(await (await file("red.tres", { size: 96 })).boxOf(red)).toEqual(near(0.05, 0.05, 0.95, 0.95));
    expect(await (await file("green.gdshader")).colorsAt([160, 160])).toEqual([green]);
    const held = await file("level.tscn", { node_path: "Goal", property: "material_override", size: 96 });
    expect([await held.boxOf(red), await held.boxOf(blue)]).toEqual([null, expect.any(Array)]);
    const model = await file("wedge.obj", { view: "front" });
    expect(model.data).toMatchObject({ width: 320, height: 160 });
    const [inside, outside] = await model.colorsAt([40, 130], [280, 30]);
    expect([inside === outside, outside]).toEqual([false, "4d4d4d"]);
  });

  test("a closed scene is laid out on the game's screen, with the project's theme", async () => {
    const { data, colorsAt } = await file("hud.tscn", { area: [0, 0, 320, 180] });
    expect(data).toMatchObject({ width: 320, height: 180 });
    // The default theme's panel is a clear grey. The editor's own is opaque, and darker.
    expect(await colorsAt([80, 90], [240, 90])).toEqual([expect.stringMatching(/^(2[d-f])\1\1$/), red]);
  });

  test("what cannot be shown is refused with the way on, and empty fields are harmless", async () => {
    const refuses = (args, code, words) => bench.refuses("godot_screenshot", args, code, words);
    const path = "res://door.tscn";
    await refuses({ path: "res://shet.png" }, "FILE_NOT_FOUND", "sheet.png");
    await refuses({ path: "res://curve.tres" }, "NO_PICTURE", "godot_read_resource");
    bench.project.write({
      "broken.gdshader": "shader_type spatial;\nvoid fragment() { ALBEDO = missing; }\n",
    });
    await refuses({ path: "res://broken.gdshader" }, "NO_PICTURE", "error at line 2");
    await refuses({ path, animation: "shut" }, "INVALID_ARGUMENT", "There are: open.");
    await refuses({ path, property: "position" }, "NO_PICTURE", "holds no resource");
    await refuses({ path, grid: [8] }, "INVALID_ARGUMENT", "is 3D");
    await refuses(
      { path, camera: { position: [1, 1, 1], look_at: [1, 1, 1] } },
      "INVALID_ARGUMENT",
      "look_at",
    );
    await refuses({ path: "res://sheet.png", area: [99, 0, 8, 8] }, "INVALID_ARGUMENT", "16 × 16");
    await refuses({ path: "res://sheet.png", grid: [-8] }, "INVALID_ARGUMENT", "negative");
    const camera = { position: [0, 0, 0], look_at: [0, 0, 0], fov: 0 };
    const empty = { node_path: "", property: "", animation: "", view: "angled", overlays: [], frames: 0 };
    const filled = await file("sheet.png", { ...empty, camera, area: [0, 0, 0, 0], grid: [0] });
    expect(filled.data).toEqual((await file("sheet.png")).data);
  });

  test("all that leaves the person's scene, tabs, view and resources as they were", async () => {
    expect(await personsState()).toEqual(before);
    expect((await bench.assistant.ok("godot_get_changes", { change_token })).changes).toEqual([]);
    await bench.editor.run('puppet.remove_meta("held")');
  });

  test("that is open is shown with its unsaved edits, and is not posed itself", async () => {
    await bench.openAlone("res://door.tscn");
    await bench.set("Leaf", "scale", [1, 3, 1]);
    expect((await file("door.tscn", { size: 64 })).data.area).toBe("AABB(-0.5, -1.5, -0.5, 1, 3, 1)");
    expect((await picture({ animation: "open", frames: 2 })).data.area).toBe(
      "AABB(-0.5, -1.5, -0.5, 3, 3, 1)",
    );
    expect(await bench.editor.run('return root.get_node("Leaf").position.x')).toBe(0);
  });
});

describe("3D", () => {
  test("a level fills the frame, whatever its sea and its kill zone", async () => {
    const { boxOf, warnings } = await file("level.tscn", { size: 160 });
    expect(warnings).toContain("leaves out most of Sea");
    expect((await boxOf(red))?.[0]).toBeWithin(0.01, 0.1);
    expect((await boxOf(blue))?.[2]).toBeWithin(0.9, 0.99);
  });

  test("a camera looks from where it is told, and the reply's camera gives the same picture", async () => {
    const camera = { position: [3, 0, -12], look_at: [3, 0, 0], fov: 40 };
    const behind = await file("level.tscn", { camera, size: 160, overlays: ["names"] });
    const [start, goal] = [await behind.boxOf(red), await behind.boxOf(blue)];
    expect([start?.[2], goal?.[0], behind.data.camera]).toEqual([...near(0.81, 0.19), camera]);
    expect(behind.data.names).toContainEqual({ path: "Goal", position: [39, 60] });
    const again = await file("level.tscn", { camera: behind.data.camera, size: 160 });
    expect((await again.boxOf(blue))?.[0]).toBe(goal?.[0]);
  });

  test("shapes and navigation are overlaid on the edited scene, for that picture only", async () => {
    await bench.openAlone("res://level.tscn");
    const args = { view: "top", size: 160 };
    const { boxOf, message, warnings } = await picture({ ...args, overlays: ["collision", "navigation"] });
    expect(message).toContain("cyan: 1 solid shape(s); yellow: 1 shape(s) of areas; green: 1 navigation");
    expect(warnings).toContain("Unbaked has no navigation polygons");
    expect((await boxOf(cyan))?.[2], "only Start is solid").toBeLessThan(0.25);
    expect((await boxOf(green))?.[0]).toBeCloseTo(0.37, 1);
    expect(await (await picture(args)).boxOf(cyan)).toBeNull();
    await bench.open(sceneText("Mine"));
  });
});

describe("overlays show that one floor's shape is not where it is drawn", () => {
  const overlays = ["names", "collision", "navigation"];
  const tinted = expect.stringMatching(/^004.4.$/);
  // On Ground, on Bridge, below Bridge, and in the navigation region.
  const places = [
    [30, 44],
    [230, 44],
    [230, 144],
    [160, 100],
  ];
  const seen = [
    tinted,
    black,
    expect.stringMatching(/^3.8.8.$/),
    expect.stringMatching(/^[34].[8-a].[3-6].$/),
  ];
  const floors = [
    { path: "Ground", position: [60, 40] },
    { path: "Bridge", position: [260, 90] },
  ];
  afterAll(() => bench.assistant.ok("godot_stop"));

  test("in the file", async () => {
    const { data, colorsAt } = await file("floors.tscn", { overlays, area: [0, 0, 320, 180] });
    expect(await colorsAt(...places)).toEqual(seen);
    expect(data.names).toEqual(expect.arrayContaining(floors));
    const plain = await file("floors.tscn", { area: [0, 0, 320, 180] });
    expect(await plain.colorsAt(...places), "no editor's outlines").toEqual([
      black,
      black,
      "4d4d4d",
      "4d4d4d",
    ]);
  });

  test("in the game, as it is now, and with no node added", async () => {
    const target = "game";
    await bench.assistant.ok("godot_play", { scene_path: "res://floors.tscn", frozen: true });
    await bench.assistant.ok("godot_step");
    const source = "return root.get_tree().get_node_count()";
    const count = async () => await bench.assistant.ok("godot_run_script_snippet", { target, source });
    const before = (await count()).value;
    const { data, colorsAt } = await picture({ target, overlays });
    expect(await colorsAt(...places)).toEqual(seen);
    expect(data.names).toEqual(expect.arrayContaining(floors));
    await bench.ok("godot_set_property", {
      target,
      node_path: "Bridge/Shape",
      property: "position",
      value: [0, 0],
    });
    const mended = await picture({ target, overlays, size: 640 });
    expect(await mended.colorsAt([460, 88], [460, 288])).toEqual([tinted, "4d4d4d"]);
    expect(await (await picture({ target })).colorsAt([30, 44])).toEqual([black]);
    expect([(await count()).value, before]).toEqual([before, expect.any(Number)]);
    await bench.refuses(
      "godot_screenshot",
      { target, path: "res://sheet.png" },
      "INVALID_ARGUMENT",
      "target",
    );
  });
});
