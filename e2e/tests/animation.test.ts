import { beforeAll, beforeEach, expect, test } from "bun:test";
import { create } from "../harness/editing.ts";
import { atlas, images } from "../harness/files.ts";
import { sceneText } from "../harness/scenes.ts";
import { sharedWorkbench } from "../harness/shared-workbench.ts";
import type { Workbench } from "../harness/workbench.ts";

const sound = "res://animation_sound.tres";
const node_path = "Hero/Player";

let bench: Workbench;
beforeAll(async () => {
  bench = await sharedWorkbench();
  await bench.add(images);
  bench.project.write({
    [sound]: '[gd_resource type="AudioStreamWAV" format=3]\n\n[resource]\n',
    "animation_hero.gd":
      "extends Node2D\n\nfunc hit(damage: int, from := Vector2.ZERO):\n\tprint(damage, from)\n",
  });
});

beforeEach(async () => {
  await bench.open(
    sceneText("Level:Node", [
      "Hero",
      "Hero/Sprite:Sprite2D\nhframes = 4\nposition = Vector2(3, 4)",
      "Hero/Player:AnimationPlayer",
      "Hero/Voice:AudioStreamPlayer",
      "Door:Node3D",
      'Rig:Skeleton3D\nbones/0/name = "arm"',
    ]),
  );
  await bench.editor.run('node("Hero").set_script(load("res://animation_hero.gd"))');
});

const set = (args) => bench.assistant.ok("godot_set_animation", { node_path, name: "run", ...args });
const read = async (animation = "run", args = {}) =>
  (await bench.getNode(node_path, { animation, ...args })).animation as { tracks; next_key };
const names = () => bench.editor.run<string[]>(`return node("${node_path}").get_animation_list()`);
/** A track with a key each second. */
const track = (type, path, ...values) => ({
  type,
  path,
  keys: values.map((value, time) => ({ time, value })),
});
const slide = track("value", "Hero/Sprite:position", [0, 0], [10, 0]);

test("every kind of track is saved, and reads back in a form that writes the same animation", async () => {
  await bench.batch(create("AnimationPlayer", "Other"), create("MeshInstance3D", "Face"));
  await bench.editor.run(`
    var mesh = ArrayMesh.new()
    mesh.add_blend_shape("smile")
    node("Face").mesh = mesh`);
  await set({ node_path: "Other", name: "blink", tracks: [track("value", "Door:visible", true, false)] });
  const eased = [
    { time: 0, value: "red", easing: "in_out" },
    { time: 0.1, value: "#0000ff", easing: 3.5 },
    { time: 0.7, value: [1, 1, 1], easing: "hold" },
  ];
  await set({
    loop: "pingpong",
    length: 1.2,
    autoplay: true,
    tracks: [
      { path: "Hero/Sprite:modulate", keys: eased, interpolation: "cubic", clamp_loop: true },
      track("value", "Hero/Sprite:frame", 0, 3),
      { ...track("value", "Hero/Sprite:texture", atlas, "null"), disabled: true },
      track("method", "Hero", { method: "hit", args: [2, [1, 0]] }, "hide"),
      track("audio", "Hero/Voice", sound, { stream: sound, start_offset: 0.25 }),
      track("position_3d", "Door", [0, 1, 0]),
      track("rotation_3d", "Rig:arm", [0, 180, 0], "Quaternion(0, 0, 0, 1)"),
      track("scale_3d", "Door", "Vector3(2, 2, 2)"),
      track("bezier", "Hero:rotation", 0, { value: 1.5, in_handle: [-0.25, 0] }),
      track("blend_shape", "Face:smile", 0.5),
      track("animation", "Other", "blink", "[stop]"),
    ],
  });
  const saved = await bench.reopen();
  expect(saved).toContain('tracks/0/path = NodePath("Sprite:modulate")');
  expect(saved).toContain('NodePath("../Rig:arm")');
  expect(saved).toContain('"args": [2, Vector2(1, 0)]');
  const animation = await read();
  expect(animation).toMatchObject({ name: "run", length: 1.2, loop: "pingpong", autoplay: true });
  expect(animation.tracks[0]).toEqual({
    type: "value",
    path: "Hero/Sprite:modulate",
    interpolation: "cubic",
    update: "continuous",
    clamp_loop: true,
    keys: [
      { time: 0, value: "Color(1, 0, 0, 1)", easing: "in_out" },
      { time: 0.1, value: "Color(0, 0, 1, 1)", easing: 3.5 },
      { time: 0.7, value: "Color(1, 1, 1, 1)", easing: "hold" },
    ],
  });
  expect(animation.tracks[1]).toEqual({ ...track("value", "Hero/Sprite:frame", 0, 3), update: "discrete" });
  expect(animation.tracks[4].keys[1].value).toEqual({ stream: sound, start_offset: 0.25, end_offset: 0 });
  expect(animation.tracks[6].keys[0].value).toMatch(/^Quaternion\(0, 1, 0, /);
  await set({ ...animation, name: "copies/run" });
  expect(await read("copies/run")).toEqual({ ...animation, name: "copies/run" });
});

test("it plays as it was written", async () => {
  await set({ tracks: [{ ...slide, keys: [{ time: 0, value: [0, 0], easing: "in" }, slide.keys[1]] }] });
  const x = await bench.editor.run<number>(`
    node("${node_path}").assigned_animation = "run"
    node("${node_path}").seek(0.5, true)
    return node("Hero/Sprite").position.x`);
  expect(x).toBeCloseTo(2.5);
});

test("RESET gains each new property's present value, and one undo removes all of it", async () => {
  expect(await set({ tracks: [slide] })).toMatchObject({ length: 1, reset_paths: ["Hero/Sprite:position"] });
  await set({
    name: "turn",
    tracks: [slide, track("value", "Hero:rotation", 1), track("method", "Hero", "hide")],
  });
  await set({ name: "fade", skip_reset: true, tracks: [track("value", "Hero:modulate:a", 0)] });
  const rest = async () => (await read("RESET")).tracks.map(({ path, keys }) => [path, keys[0].value]);
  expect(await rest()).toEqual([
    ["Hero/Sprite:position", "Vector2(3, 4)"],
    ["Hero:rotation", 0],
  ]);
  expect((await bench.getNode(node_path)).animations).toContainEqual({
    name: "turn",
    length: 1,
    track_count: 3,
  });
  for (const _ of ["fade", "turn"]) await bench.assistant.ok("godot_undo");
  expect(await rest()).toHaveLength(1);
  await bench.assistant.ok("godot_undo");
  expect(await bench.editor.save()).not.toContain("AnimationLibrary");
});

test("replacing keeps the markers, and replacing and removing are undone", async () => {
  await set({ tracks: [slide], autoplay: true });
  const first = await read();
  await bench.editor.run(`node("${node_path}").get_animation("run").add_marker("step", 0.5)`);
  await set({ tracks: [track("value", "Hero:rotation", 0, 1, 2)], loop: "linear" });
  expect(await read()).toMatchObject({ length: 2, loop: "linear", tracks: [{ path: "Hero:rotation" }] });
  expect(await bench.editor.save()).toContain('"name": &"step"');
  await bench.assistant.ok("godot_undo");
  await set({ remove: true });
  expect(await names()).toEqual(["RESET"]);
  await bench.assistant.ok("godot_undo");
  expect(await read()).toEqual(first);
});

test("each wrong path and value is refused by its place, and nothing is written", async () => {
  const refuses = (bad, code, words) =>
    bench.refusesEdit("godot_set_animation", { node_path, name: "run", tracks: [slide, bad] }, code, words);
  await refuses(track("value", "Sprite:frame", 0), "NODE_NOT_FOUND", "Write Hero/Sprite:frame");
  await refuses(track("value", "../Hero:rotation", 0), "INVALID_PATH", "tracks[1]");
  await refuses(track("value", "Hero:rotaton", 0), "PROPERTY_NOT_FOUND", "rotation");
  await refuses(track("value", "Hero", 0), "INVALID_ARGUMENT", "needs a property");
  await refuses(track("value", "Hero:position", [0, 0], [1]), "INVALID_VALUE", "keys[1] must be a Vector2");
  await refuses(track("value", "Hero/Sprite:texture", sound), "INVALID_VALUE", "Texture2D");
  await refuses(track("method", "Hero", "hitt"), "INVALID_VALUE", "Did you mean hit");
  await refuses(track("method", "Hero", "hit"), "INVALID_VALUE", "hit(damage, from) cannot take 0");
  await refuses(track("method", "Hero", { method: "hit", args: ["x"] }), "INVALID_VALUE", "args[0]");
  await refuses(track("audio", "Hero", sound), "INVALID_ARGUMENT", "AudioStreamPlayer");
  await refuses(track("audio", "Hero/Voice", atlas), "INVALID_VALUE", "AudioStream");
  await refuses(track("position_3d", "Hero", [0, 0, 0]), "INVALID_ARGUMENT", "Node3D");
  await refuses(track("position_3d", "Rig:leg", [0, 0, 0]), "INVALID_ARGUMENT", "It has arm");
  await refuses(track("rotation_3d", "Door", [0, 0, 0, 0]), "INVALID_VALUE", "no rotation");
  await refuses(track("bezier", "Hero:position", 0), "INVALID_ARGUMENT", "one number");
  await refuses(track("value", "Hero/Sprite:texture", "<cut: ImageTexture>"), "INVALID_VALUE", "cut value");
  await refuses(track("value", "Hero:owner", "Door"), "INVALID_ARGUMENT", "cannot hold a node");
  await refuses(slide, "INVALID_ARGUMENT", "earlier track");
  const key = { time: 0, value: 1 };
  await refuses({ path: "Hero:rotation", keys: [key, key] }, "INVALID_ARGUMENT", "earlier key");
  await refuses({ path: "Hero:rotation", keys: [{ ...key, easing: "bounce" }] }, "INVALID_VALUE", "in_out");
  await bench.refusesEdit(
    "godot_set_animation",
    { node_path, name: "a:b" },
    "INVALID_ARGUMENT",
    "no animation name",
  );
  await bench.refusesEdit(
    "godot_get_node",
    { node_path, animation: "run" },
    "INVALID_ARGUMENT",
    "It has none",
  );
  expect(await names()).toEqual([]);
});

test("a rename later in the same batch reaches the new tracks", async () => {
  await bench.batch(
    { tool: "godot_set_animation", arguments: { node_path, name: "run", tracks: [slide] } },
    { tool: "godot_move_node", arguments: { node_path: "Hero/Sprite", name: "Look" } },
  );
  for (const name of ["run", "RESET"]) expect((await read(name)).tracks[0].path).toBe("Hero/Look:position");
});

test("a strict client's empty fields do no harm", async () => {
  const keys = [0, 1].map((time) => ({ time, value: String(time), easing: time ? "" : 0 }));
  const fillers = { interpolation: "linear", update: "auto", clamp_loop: false, disabled: false };
  await set({
    length: 0,
    loop: "none",
    remove: false,
    tracks: [{ path: "Hero:rotation", keys, ...fillers }],
  });
  expect((await read()).tracks).toEqual([{ ...track("value", "Hero:rotation", 0, 1), update: "continuous" }]);
});

test("a long animation is read in parts, none of which can be written back by mistake", async () => {
  const values = Array.from({ length: 500 }, (_, index) => index);
  await set({ tracks: ["Hero:rotation", "Hero:position:x"].map((path) => track("value", path, ...values)) });
  const first = await read();
  await bench.refusesEdit("godot_set_animation", { node_path, ...first }, "INVALID_ARGUMENT", "next_key");
  const seen: number[] = [];
  for (let part = first; ; part = await read("run", { first_key: part.next_key })) {
    seen.push(...part.tracks.flatMap(({ keys }) => keys.map(({ value }) => value)));
    if (part.next_key === undefined) break;
  }
  expect(seen).toEqual([...values, ...values]);
});

test("a library in a file of its own is saved with the scene, and one of another scene is refused", async () => {
  const library = "res://animation_library.tres";
  bench.project.write({ [library]: '[gd_resource type="AnimationLibrary" format=3]\n\n[resource]\n' });
  await bench.editor.run(`node("${node_path}").add_animation_library("shared", load("${library}"))`);
  await set({ name: "shared/run", tracks: [slide] });
  await bench.assistant.ok("godot_save_scene");
  expect(bench.project.read(library)).toContain("Sprite:position");
  await set({ name: "shared/run", tracks: [track("value", "Hero:rotation", 1)] });
  await bench.assistant.ok("godot_save_scene");
  expect(bench.project.read(library)).toContain(".:rotation");

  const inner = "res://animation_inner.tscn";
  const embedded = '\n\n[sub_resource type="AnimationLibrary" id="1"]\n\n';
  const text = sceneText('Inner:AnimationPlayer\nlibraries/ = SubResource("1")');
  bench.project.write({ [inner]: text.replace("\n\n", embedded) });
  await bench.assistant.ok("godot_create_node", { scene_path: inner, parent_path: "." });
  const args = { node_path: "Inner", name: "run", tracks: [slide] };
  await bench.refusesEdit("godot_set_animation", args, "WOULD_NOT_PERSIST", inner);
});

test("an animation's step is saved, read back, kept by a replacement and undone", async () => {
  const tracks = [track("value", "Hero:rotation", 0, 1)];
  await set({ tracks, step: 0.25 });
  await set({ tracks, step: 0 });
  await set({ tracks, step: 0.5 });
  await bench.assistant.ok("godot_undo");
  expect(await bench.reopen()).toContain("step = 0.25");
  expect(await read()).toMatchObject({ step: 0.25 });
});

test("a library is added empty, from a file, or by its first animation", async () => {
  const file = "res://animation_added.tres";
  await bench.add({ [file]: '[gd_resource type="AnimationLibrary" format=3]\n\n[resource]\n' });
  await bench.set(node_path, "libraries/empty", { type: "AnimationLibrary" });
  await bench.set(node_path, "libraries/filed", file);
  await set({ name: "moves/run", tracks: [track("value", "Hero:rotation", 0, 1)], skip_reset: true });
  expect(await bench.reopen()).toContain(file);
  const libraries = await bench.editor.run(`return node("${node_path}").get_animation_library_list()`);
  expect(libraries).toEqual(["empty", "filed", "moves"]);
});
