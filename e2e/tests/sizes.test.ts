import { beforeAll, expect, test } from "bun:test";
import { sceneText } from "../harness/scenes.ts";
import { sharedWorkbench } from "../harness/shared-workbench.ts";
import type { Workbench } from "../harness/workbench.ts";

const plane = (subdivide_width, subdivide_depth) => ({
  type: "PlaneMesh",
  properties: { subdivide_width, subdivide_depth },
});

let bench: Workbench;
beforeAll(async () => {
  bench = await sharedWorkbench();
  await bench.open(
    sceneText("Level:Node", [
      "Ground:MeshInstance3D",
      "Cut:CSGMesh3D",
      "List:ItemList",
      "View:SubViewport",
      "Player:AnimationPlayer",
    ]),
  );
});

const tooLarge = (tool, args) => bench.refuses(tool, args, "TOO_LARGE");

test("a value that would take the editor down is refused, however it is written", async () => {
  await bench.set("Ground", "mesh", plane(10_000, 0));
  await bench.set("Cut", "mesh", { type: "SphereMesh" });
  await bench.set("View", "size", [16_000, 2]);
  const before = await bench.editor.save();
  const tile = "sources/0:0:0/0/physics_layer_0/polygons_count";
  const writes = [
    ["Ground", "mesh", plane(10_000, 10_000)],
    ["Ground", "mesh:subdivide_depth", 10_000],
    ["Cut", "mesh:rings", 10_000],
    ["List", "item_count", 1_000_000],
    ["List", "theme_override_font_sizes/font_size", 20_000],
    ["List", "theme", { type: "Theme", properties: { "Label/font_sizes/font_size": 20_000 } }],
    [
      "List",
      "metadata/tiles",
      { type: "TileSet", properties: { "physics_layer_999999/collision_layer": 1 } },
    ],
    [
      "List",
      "metadata/tiles",
      { type: "TileSet", properties: { "sources/0": { type: "TileSetAtlasSource" }, [tile]: 1e9 } },
    ],
    ["View", "size:y", 16_000],
  ];
  for (const [node_path, property, value] of writes) {
    await tooLarge("godot_set_property", { node_path, property, value });
  }
  await tooLarge("godot_create_node", {
    parent_path: ".",
    type: "CPUParticles2D",
    properties: { amount: 1e8 },
  });
  const track = (path, value) => ({ path, keys: [{ time: 0, value }] });
  const tracks = [track("Ground:mesh:subdivide_width", 4000), track("Ground:mesh:subdivide_depth", 4000)];
  await tooLarge("godot_set_animation", { node_path: "Player", name: "RESET", tracks });
  expect(await bench.editor.save()).toBe(before);

  await tooLarge("godot_write_resource", { path: "res://huge.tres", ...plane(10_000, 10_000) });
  expect(bench.project.has("huge.tres")).toBeFalse();
  const size = "display/window/size/viewport_";
  await tooLarge("godot_set_setting", { settings: { [`${size}width`]: 16_000, [`${size}height`]: 16_000 } });
  await tooLarge("godot_set_setting", {
    settings: { "physics/3d/solver/solver_iterations": 1e8 },
  });
  await bench.add({ "dot.svg": '<svg xmlns="http://www.w3.org/2000/svg" width="128" height="128"/>' });
  await tooLarge("godot_import_files", { paths: ["res://dot.svg"], options: { "svg/scale": 100 } });
  await bench.ok("godot_import_files", { paths: ["res://dot.svg"], options: { "svg/scale": 2 } });
});

test("code that is nested too deeply reaches no compiler", async () => {
  const nested = (depth, open, close) => `${open.repeat(depth)}1.0${close.repeat(depth)}`;
  const script = (depth) => `extends Node\nvar a = ${nested(depth, "[", "]")}\n`;
  const shader = (depth) =>
    `shader_type canvas_item;\nvoid fragment() { COLOR.r = ${nested(depth, "sin(", ")")}; }\n`;
  for (const [path, text] of [
    ["res://deep.gd", script],
    ["res://deep.gdshader", shader],
  ] as const) {
    await tooLarge("godot_check", { source: text(20_000) });
    await tooLarge("godot_write_script", { path, source: text(20_000) });
    expect(bench.project.has(path)).toBeFalse();
    expect((await bench.ok("godot_write_script", { path, source: text(1000) })).compiled).toBeTrue();
  }
  const properties = { code: shader(20_000) };
  await tooLarge("godot_write_resource", { path: "res://deep.tres", type: "Shader", properties });
});

test("a navigation bake of too many cells is refused", async () => {
  await bench.open(sceneText("Level:Node3D", ["Region:NavigationRegion3D"]));
  const mesh = { type: "PlaneMesh", properties: { size: [500, 500] } };
  await bench.ok("godot_create_node", {
    parent_path: "Region",
    type: "MeshInstance3D",
    properties: { mesh },
  });
  await tooLarge("godot_bake_navigation", { node_path: "Region", properties: { cell_size: 0.01 } });
});

test("what is too large already may shrink, and not grow", async () => {
  await bench.open(sceneText("Level:Node", ["Crowd:GPUParticles3D\namount = 9000000"]));
  expect((await bench.set("Crowd", "amount", 8_000_000)).value).toBe(8_000_000);
  await tooLarge("godot_set_property", { node_path: "Crowd", property: "amount", value: 8_000_001 });
});

test("the game has the same limits", async () => {
  const game = await sharedWorkbench("headless game");
  await game.add({ "list.tscn": sceneText("List:ItemList") });
  await game.ok("godot_play", { scene_path: "res://list.tscn" });
  const args = { target: "game", node_path: ".", property: "item_count", value: 1_000_000 };
  await game.refuses("godot_set_property", args, "TOO_LARGE");
  const source = `return ${"-".repeat(20_000)}1`;
  await game.refuses("godot_run_script_snippet", { target: "game", source }, "TOO_LARGE");
  await game.ok("godot_stop");
  await game.refuses("godot_run_script_snippet", { source }, "TOO_LARGE");
});
