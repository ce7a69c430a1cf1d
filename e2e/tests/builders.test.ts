import { beforeAll, describe, expect, test } from "bun:test";
import { Assistant } from "../harness/assistant.ts";
import { create, numbersOf } from "../harness/editing.ts";
import { atlas, images, sheet } from "../harness/files.ts";
import { sceneText } from "../harness/scenes.ts";
import { sharedWorkbench } from "../harness/shared-workbench.ts";
import type { Workbench } from "../harness/workbench.ts";

let bench: Workbench;
beforeAll(async () => {
  bench = await sharedWorkbench();
  await bench.add(images);
});

const undo = () => bench.assistant.ok("godot_undo");
const inEditor = (body: string) => bench.editor.run<unknown>(body);
const box = (...size) => ({ type: "BoxMesh", properties: { size } });

test("the default list lacks the builders, and tells how to get them", async () => {
  const usual = await Assistant.start(bench.project);
  const { tools } = await usual.client.listTools();
  await usual.close();
  expect(tools.map(({ name }) => name)).not.toContain("godot_build_tile_set");
  expect(JSON.stringify(tools)).toContain("--tools default,world");
});

describe("a TileSet", () => {
  const args = { node_path: "Map", texture_path: atlas, tile_size: [16, 16] };

  test("is built with collision, terrains and custom data, and saved", async () => {
    await bench.open(sceneText("Level", ["Map:TileMapLayer"]));
    const tiles = [
      { at: [0, 0], to: [2, 0], terrain: "Grass", custom_data: { speed: 1, kind: "soft" } },
      { at: [0, 1], terrain: "Sand", peering: ["top", "top_left"], custom_data: { speed: 0.5 } },
      { at: [1, 1], collision: "none" },
      { at: [2, 1], collision: "[[-8, 8], [8, -8], [8, 8]]", one_way: true },
    ];
    const rules = { ...args, solid: true, terrain_mode: "corners_and_sides", tiles };
    expect(await bench.assistant.ok("godot_build_tile_set", rules)).toEqual({
      path: "Map",
      tile_count: 15,
      atlas_size: [4, 4],
      terrains: ["Grass", "Sand"],
    });
    const saved = await bench.reopen();
    for (const line of [
      "0:0/0/physics_layer_0/polygon_0/points = PackedVector2Array(-8, -8, 8, -8, 8, 8, -8, 8)",
      "0:0/0/terrains_peering_bit/right_side = 0",
      "0:0/0/custom_data_0 = 1.0",
      '2:0/0/custom_data_1 = "soft"',
      "0:1/0/terrains_peering_bit/top_left_corner = 1",
      "2:1/0/physics_layer_0/polygon_0/points = PackedVector2Array(-8, 8, 8, -8, 8, 8)",
      "2:1/0/physics_layer_0/polygon_0/one_way = true",
    ]) {
      expect(saved).toContain(line);
    }
    expect(saved).not.toMatch(/0:0\/0\/terrains_peering_bit\/left|1:1\/0\/physics|3:3\/0/);
  });

  test("may have a file of its own, which an undo removes", async () => {
    await bench.open(sceneText("Level", ["Map:TileMapLayer"]));
    const save_path = "res://builders_tiles.tres";
    const spaced = { ...args, tile_size: [8, 8], margins: [2, 2], separation: [2, 8], save_path };
    expect(await bench.assistant.ok("godot_build_tile_set", spaced)).toMatchObject({ atlas_size: [6, 4] });
    expect(await bench.editor.save()).toContain(save_path);
    await bench.refusesEdit("godot_build_tile_set", spaced, "ALREADY_EXISTS", save_path);
    await undo();
    expect(bench.project.has(save_path)).toBeFalse();
    expect(await inEditor('return node("Map").tile_set == null')).toBeTrue();
  });

  test("is refused for rules that do not fit the image", async () => {
    await bench.open(sceneText("Level", ["Map:TileMapLayer"]));
    const refuses = (more, code, words) =>
      bench.refusesEdit("godot_build_tile_set", { ...args, ...more }, code, words);
    const rule = (more) => ({
      tiles: [
        { at: [0, 0], custom_data: { hp: 1 } },
        { at: [1, 0], ...more },
      ],
    });
    await refuses({ texture_path: "res://builders_none.png" }, "FILE_NOT_FOUND", "builders_none");
    await refuses({ tile_size: [65, 1] }, "INVALID_ARGUMENT", "no cell");
    await refuses({ tiles: Array(2200).fill({ at: [0, 0], to: [3, 3] }) }, "TOO_LARGE", "add up");
    await refuses(rule({ to: [4, 0] }), "INVALID_ARGUMENT", "4 by 4");
    await refuses(rule({ at: [3, 3] }), "INVALID_ARGUMENT", "transparent");
    await refuses(rule({ collision: [[0, 0]] }), "INVALID_VALUE", "no polygon");
    await refuses(rule({ custom_data: { hp: "many" } }), "INVALID_VALUE", "one type");
    await refuses(
      rule({ terrain: "A", peering: ["top_left"] }),
      "INVALID_ARGUMENT",
      "left, right, top, bottom",
    );
  });
});

test("a MeshLibrary has an item for each mesh of a scene, and keeps the ids of an earlier one", async () => {
  const scene_path = await bench.open(sceneText("Kit:Node3D"));
  const red = { type: "StandardMaterial3D", properties: { albedo_color: "red" } };
  await bench.batch(
    create("MeshInstance3D", "Floor", { mesh: box(2, 1, 2), position: [9, 0, 0], material_override: red }),
    create("MeshInstance3D", "Wall", { mesh: box(2, 2, 1) }),
    create("StaticBody3D", "Body", { position: [0, 1, 0] }, "Wall"),
    create("CollisionShape3D", "Shape", { shape: { type: "SphereShape3D" } }, "Wall/Body"),
  );
  await bench.editor.save();
  await bench.open(sceneText("Level:Node3D", ["Map:GridMap"]));
  await inEditor(`
    node("Map").mesh_library = MeshLibrary.new()
    node("Map").mesh_library.create_item(4)
    node("Map").mesh_library.set_item_name(4, "Wall")`);
  const args = { node_path: "Map", scene_path, collision: "box" };
  expect((await bench.assistant.ok("godot_build_mesh_library", args)).items).toEqual([
    { id: 4, name: "Wall" },
    { id: 5, name: "Floor" },
  ]);
  await bench.reopen();
  const found = await inEditor(`
    var library = node("Map").mesh_library
    return [
      library.get_item_shapes(4)[0].get_class(), library.get_item_shapes(4)[1].origin, library.get_item_shapes(5)[0].size,
      library.get_item_mesh_transform(5).origin, library.get_item_mesh(5).material.albedo_color.to_html(),
    ]`);
  expect(found).toEqual([
    "SphereShape3D",
    "(0.0, 1.0, 0.0)",
    "(2.0, 1.0, 2.0)",
    "(0.0, 0.0, 0.0)",
    "ff0000ff",
  ]);
  bench.project.write({ "builders_empty.tscn": '[gd_scene format=3]\n\n[node name="A" type="Node3D"]\n' });
  const empty = { ...args, scene_path: "res://builders_empty.tscn" };
  await bench.refusesEdit("godot_build_mesh_library", empty, "INVALID_ARGUMENT", "no mesh");
});

test("SpriteFrames are cut from sheets, one call adding to the other", async () => {
  await bench.open(sceneText("Level", ["Hero:AnimatedSprite2D"]));
  const args = { node_path: "Hero", texture_path: sheet, frame_size: [16, 16] };
  const build = (more) => bench.assistant.ok("godot_build_sprite_frames", { ...args, ...more });
  const names = () =>
    inEditor('return [node("Hero").autoplay] + Array(node("Hero").sprite_frames.get_animation_names())');
  await build({ animations: [{ name: "run", frames: [1, 0], fps: 12 }], autoplay: "run" });
  const jump = {
    texture_path: atlas,
    animations: [{ name: "jump", frames: [6], once: true }],
    autoplay: "jump",
  };
  expect(await build(jump)).toMatchObject({ frame_count: 1, sheet_frame_count: 16 });
  expect(await names()).toEqual(["jump", "jump", "run"]);
  await undo();
  expect(await names()).toEqual(["run", "run"]);
  await build(jump);
  const saved = await bench.reopen();
  expect(saved).toContain("region = Rect2(32, 16, 16, 16)");
  expect(saved).toMatch(
    /"loop": false,\s+"name": &"jump",\s+"speed": 8.0[\s\S]+"name": &"run",\s+"speed": 12.0/,
  );
  expect(await bench.getNode("Hero")).toMatchObject({ bounds: "Rect2(-8, -8, 16, 16)" });
  const beyond = { ...args, animations: [{ name: "fall", frames: [2] }] };
  await bench.refusesEdit("godot_build_sprite_frames", beyond, "INVALID_ARGUMENT", "0 to 1");
});

test("SpriteFrames come from several sheets and from separate images in one call", async () => {
  await bench.open(sceneText("Level", ["Hero:AnimatedSprite2D"]));
  const animations = [
    { name: "run", texture_path: sheet },
    { name: "jump", texture_path: atlas, frame_size: [32, 32], frames: [3] },
    { name: "idle", images: [atlas, sheet], texture_path: "", frames: [] },
  ];
  const args = { node_path: "Hero", frame_size: [16, 16], animations };
  expect(await bench.ok("godot_build_sprite_frames", args)).toMatchObject({ frame_count: 5 });
  expect(await bench.reopen()).toContain("region = Rect2(32, 32, 32, 32)");
  const sources = await inEditor(`
    var frames = node("Hero").sprite_frames
    return [frames.get_frame_texture("idle", 1).resource_path, frames.get_frame_texture("run", 1).atlas.resource_path]`);
  expect(sources).toEqual([sheet, sheet]);
  const bare = { ...args, animations: [{ name: "fall" }] };
  await bench.refusesEdit("godot_build_sprite_frames", bare, "INVALID_ARGUMENT", "fall needs images");
});

test("a state machine starts in its first state, and follows its conditions", async () => {
  await bench.open(sceneText("Level", ["Hero", "Player:AnimationPlayer", "Hero/Tree:AnimationTree"]));
  const pose = (name, value) => ({
    tool: "godot_set_animation",
    arguments: {
      node_path: "Player",
      name,
      length: 1,
      tracks: [{ path: "Hero:rotation", keys: [{ time: 0, value }] }],
    },
  });
  await bench.batch(pose("idle", 0), pose("run_fast", 1));
  const before = await bench.editor.save();
  const args = {
    node_path: "Hero/Tree",
    player_path: "Player",
    states: [{ name: "idle" }, { name: "run", animation: "run_fast" }],
    transitions: [
      { from: "idle", to: "run", condition: "moving", fade: 0.1 },
      { from: "run", to: "idle", at_end: true },
    ],
  };
  const refuses = (more, words) =>
    bench.refusesEdit("godot_build_state_machine", { ...args, ...more }, "INVALID_ARGUMENT", words);
  await refuses({ states: [{ name: "walk" }] }, 'no animation "walk"');
  await refuses({ states: [{ name: "Start", animation: "idle" }] }, "cannot name a state");
  await refuses({ transitions: [{ from: "idle", to: "fly" }] }, "Use the states");
  await bench.assistant.ok("godot_build_state_machine", args);
  await undo();
  expect(await bench.editor.save()).toBe(before);
  expect(await bench.assistant.ok("godot_build_state_machine", args)).toMatchObject({
    conditions: ["moving"],
  });
  await bench.reopen();
  const states = await inEditor(`
    var tree = node("Hero/Tree")
    var seen = []
    tree.callback_mode_process = AnimationMixer.ANIMATION_CALLBACK_MODE_PROCESS_MANUAL
    for step in [[false, 2], [true, 2], [false, 20]]:
      tree["parameters/conditions/moving"] = step[0]
      for i in step[1]:
        tree.advance(0.1)
      seen.append(tree["parameters/playback"].get_current_node())
    return seen`);
  expect(states).toEqual(["idle", "run", "idle"]);
});

describe("a collision shape", () => {
  const fit = (shape) =>
    bench.assistant.ok("godot_fit_collision_shape", {
      node_path: "Body/Shape",
      source_path: "Body/Look",
      shape,
    });

  test("fits the opaque pixels of a sprite's frame", async () => {
    await bench.open(
      sceneText("Level", ["Body:Area2D\nposition = Vector2(50, 50)", "Body/Shape:CollisionShape2D"]),
    );
    await bench.batch(
      create("Sprite2D", "Look", { texture: sheet, hframes: 2, scale: [2, 2], flip_h: true }, "Body"),
    );
    expect(await fit("box")).toMatchObject({
      shape: { type: "RectangleShape2D", properties: { size: "Vector2(16, 24)" } },
      position: "Vector2(4, 4)",
    });
    expect((await fit("capsule")).shape).toEqual({
      type: "CapsuleShape2D",
      properties: { radius: 8, height: 24 },
    });
    await bench.assistant.ok("godot_set_property", { node_path: "Body/Look", property: "frame", value: 1 });
    await fit("convex");
    await bench.reopen();
    expect(await bench.getNode("Body/Shape")).toMatchObject({ bounds: "Rect2(58, 34, 8, 8)" });
    const args = { node_path: "Body/Shape", source_path: "Body" };
    await bench.refusesEdit("godot_fit_collision_shape", args, "INVALID_ARGUMENT", "nothing to fit");
  });

  test("fits the meshes of a branch, with each kind of shape", async () => {
    await bench.open(
      sceneText("Level:Node3D", ["Body:StaticBody3D", "Body/Shape:CollisionShape3D", "Body/Look:Node3D"]),
    );
    await bench.batch(
      create("MeshInstance3D", "Log", { mesh: box(4, 1, 1), position: [0, 2, 0] }, "Body/Look"),
    );
    for (const shape of ["box", "capsule", "convex", "trimesh"]) {
      await fit(shape);
      const bounds = numbersOf((await bench.getNode("Body/Shape")).bounds);
      expect(bounds).toEqual([-2, 1.5, -0.5, 4, 1, 1].map((it) => expect.closeTo(it)));
    }
    expect((await fit("sphere")).shape).toEqual({ type: "SphereShape3D", properties: { radius: 2 } });
    await undo();
    expect(await inEditor('return node("Body/Shape").shape.get_class()')).toBe("ConcavePolygonShape3D");
  });
});

describe("navigation", () => {
  const bake = (args) => bench.assistant.ok("godot_bake_navigation", { node_path: "Region", ...args });

  test("is baked in 3D from a branch that lies elsewhere, and undone", async () => {
    await bench.open(sceneText("Level:Node3D", ["Region:NavigationRegion3D\nposition = Vector3(0, 0, 100)"]));
    await bench.refusesEdit(
      "godot_bake_navigation",
      { node_path: "Region" },
      "INVALID_ARGUMENT",
      "nowhere to walk",
    );
    await bench.batch(create("MeshInstance3D", "Floor", { mesh: box(10, 1, 10), position: [20, 0, 0] }));
    await bake({ source_path: "Floor", properties: { agent_radius: 1 } });
    await undo();
    expect(await inEditor('return node("Region").navigation_mesh == null')).toBeTrue();
    await bench.assistant.ok("godot_undo", { redo: true });
    await bench.reopen();
    const corners = await inEditor(`
      var corners = Array(node("Region").global_transform * node("Region").navigation_mesh.get_vertices())
      return [corners.min(), corners.max()].map(func(it): return [it.x, it.z])`);
    expect(corners).toEqual([
      [16, -4],
      [24, 4],
    ]);
  });

  test("is baked in 2D around obstacles", async () => {
    await bench.open(
      sceneText("Level", ["Region:NavigationRegion2D\nposition = Vector2(7, 7)", "Wall:StaticBody2D"]),
    );
    await bench.batch(create("CollisionShape2D", "Shape", { shape: { type: "RectangleShape2D" } }, "Wall"));
    await bench.refusesEdit(
      "godot_bake_navigation",
      { node_path: "Region" },
      "INVALID_ARGUMENT",
      "Give area",
    );
    const args = { source_path: ".", area: [-100, -100, 200, 200], properties: { agent_radius: 0 } };
    expect((await bake(args)).polygon_count).toBeGreaterThan(3);
    await bench.reopen();
    const reaches = await inEditor(`
      var corners = Array(node("Region").global_transform * node("Region").navigation_polygon.get_vertices())
      return corners.map(func(it): return absf(it.x))`);
    expect(new Set(reaches as number[])).toEqual(new Set([10, 100]));
  });
});
