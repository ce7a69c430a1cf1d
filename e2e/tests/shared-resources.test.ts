import { expect, test } from "bun:test";
import { mkdirSync, readdirSync, rmSync, statSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { constants } from "../../server/generated/constants.ts";
import { step } from "../harness/editing.ts";
import { resourceText } from "../harness/files.ts";
import { Project } from "../harness/project.ts";
import { linkedScene } from "../harness/scenes.ts";
import { workbenchWith } from "../harness/shared-workbench.ts";
import { Workbench } from "../harness/workbench.ts";

/** A file with an embedded resource, which Godot's loader leaves marked as edited. */
const ramp = (width: number) =>
  resourceText("GradientTexture1D", `gradient = SubResource("g")\nwidth = ${width}`).replace(
    "[resource]",
    '[sub_resource type="Gradient" id="g"]\ninterpolation_mode = 1\n\n[resource]',
  );

async function open() {
  const bench = await workbenchWith({
    "ramp.tres": ramp(8),
    "main.tscn": linkedScene("Main", ["Look:Sprite2D\ntexture = <ramp.tres>"]),
  });
  // Makes Godot forget what earlier tests did by hand; the ramp is then loaded anew.
  await bench.editor.save();
  await bench.editor.run(`
    EditorInterface.close_scene()
    await frames(2)
    var old = ResourceLoader.get_cached_ref("${bench.path("ramp.tres")}")
    if old:
      old.take_over_path("")
    await open_alone("${bench.path("main.tscn")}")`);
  await bench.ok("godot_get_scene_tree");
  const path = bench.path("ramp.tres");
  return { bench, path, rewrite: (width: number) => bench.project.write({ [path]: ramp(width) }) };
}

const personEdits = (bench: Workbench) =>
  bench.editor.run(`
    var manager = EditorInterface.get_editor_undo_redo()
    var gradient = node("Look").texture.gradient
    manager.create_action("By hand")
    manager.add_do_property(gradient, "interpolation_mode", 2)
    manager.add_undo_property(gradient, "interpolation_mode", 1)
    manager.commit_action()`);

test("a resource that was only loaded has no unsaved edits", async () => {
  const { bench, path } = await open();
  expect(await bench.ok("godot_read_resource", { path })).toMatchObject({ unsaved: false });
  await personEdits(bench);
  expect(await bench.ok("godot_read_resource", { path })).toMatchObject({ unsaved: true });
  await bench.ok("godot_save_scene");
  expect(bench.read("ramp.tres")).toContain("interpolation_mode = 2");
});

test("the undo of an edit that another scene's save wrote leaves its scene unsaved", async () => {
  const { bench } = await open();
  await bench.set("Look", "texture:width", 16);
  await bench.add({ [bench.path("other.tscn")]: linkedScene("Other") });
  await bench.ok("godot_open_scene", { path: bench.path("other.tscn") });
  await bench.ok("godot_save_scene");
  expect(bench.read("ramp.tres")).toContain("width = 16");
  await bench.ok("godot_open_scene", { path: bench.path("main.tscn") });
  await bench.ok("godot_undo");
  await bench.ok("godot_save_scene", { close: true });
  expect(bench.read("ramp.tres")).toContain("width = 8");
});

test("an undo does not start from an older version than the file's", async () => {
  const { bench, rewrite } = await open();
  await bench.set("Look", "texture:width", 16);
  await bench.ok("godot_save_scene");
  rewrite(20);
  await bench.refuses("godot_undo", {}, "UNDO_REFUSED", "ramp.tres");
  await bench.ok("godot_save_scene");
  expect(bench.read("ramp.tres")).toBe(ramp(20));
});

test("saving a scene keeps the newer file of a resource that was only loaded", async () => {
  const { bench, rewrite } = await open();
  rewrite(9);
  await bench.ok("godot_save_scene");
  expect(bench.read("ramp.tres")).toBe(ramp(9));
});

test("a save fails if a resource's own file cannot be written", async () => {
  const { bench, path } = await open();
  await personEdits(bench);
  rmSync(bench.project.path(path));
  mkdirSync(bench.project.path(path));
  const reply = await bench.assistant.call("godot_save_scene", { confirm: true });
  rmSync(bench.project.path(path), { recursive: true });
  expect(reply).toMatchObject({ code: "WRITE_FAILED", context: { dirty: true } });
});

test("a save fails if Godot drops a value, but not for a tool script's error", async () => {
  const bench = await workbenchWith({
    "main.gd": `@tool\nextends Node2D\nfunc _notification(what):\n\tif what == NOTIFICATION_EDITOR_PRE_SAVE:\n\t\tget_node("Gone")\n`,
    "main.tscn": linkedScene("Main\nscript = <main.gd>", []),
  });
  await bench.ok("godot_save_scene");
  await bench.editor.run(`node(".").set_meta("itself", load("${bench.path("main.tscn")}"))`);
  const reply = await bench.assistant.call("godot_save_scene");
  await bench.editor.run(`node(".").remove_meta("itself")`);
  expect(reply).toMatchObject({ code: "WRITE_FAILED", context: { dirty: true } });
});

test("an edit starts from the newest version of the file", async () => {
  const { bench, path, rewrite } = await open();
  const edit = { node_path: "Look", property: "texture:use_hdr", value: true };
  rewrite(9);
  expect((await bench.ok("godot_set_property", edit)).warnings).toContain(`on disk: ${path}`);
  await bench.ok("godot_save_scene");
  expect(bench.read("ramp.tres")).toMatch(/width = 9\nuse_hdr = true/);
});

test("the person's edit and a newer file are both kept until the save is confirmed", async () => {
  const { bench, path, rewrite } = await open();
  await personEdits(bench);
  rewrite(9);
  const { assistant } = bench;
  const message = expect.stringContaining(path);
  expect(await assistant.call("godot_save_scene")).toMatchObject({ code: "CONFIRMATION_REQUIRED", message });
  await bench.set("Look", "visible", false);
  const scene_path = bench.path("main.tscn");
  expect(await assistant.call("godot_play", { scene_path })).toMatchObject({ code: "UNSAVED_CHANGES" });
  expect(bench.read("ramp.tres")).toBe(ramp(9));
  await bench.ok("godot_save_scene", { confirm: true });
  expect(bench.read("ramp.tres")).toContain("interpolation_mode = 2");
});

test("an older version that is put back with its old time is not overwritten", async () => {
  const material = (mode: number) => resourceText("CanvasItemMaterial", `blend_mode = ${mode}`);
  const bench = await workbenchWith({
    "glow.tres": material(1),
    "main.tscn": linkedScene("Main", ["Look:Sprite2D\nmaterial = <glow.tres>"]),
  });
  const path = bench.path("glow.tres");
  const putBack = (mode: number, year: string) => {
    bench.project.write({ [path]: material(mode) });
    utimesSync(bench.project.path(path), new Date(year), new Date(year));
  };
  const edit = { node_path: "Look", property: "material:light_mode", value: 1 };
  putBack(2, "2020");
  await bench.ok("godot_set_property", edit);
  expect(await bench.editor.run('return node("Look").material.blend_mode')).toBe(2);
  putBack(3, "2010");
  await bench.refuses("godot_save_scene", {}, "CONFIRMATION_REQUIRED", path);
  expect(bench.read("glow.tres")).toBe(material(3));
  await bench.ok("godot_save_scene", { confirm: true });
});

test("of the files that were there at the start, only one that is put back older has changed", async () => {
  const project = Project.create();
  const writeAt = (year: string, name: string, width: number) => {
    project.write({ [name]: ramp(width) });
    utimesSync(project.path(name), new Date(year), new Date(year));
  };
  for (const name of ["ramps/kept.tres", "ramps/put_back.tres"]) writeAt("2020", name, 8);
  const bench = await Workbench.start(project);
  const changed = async () => (await bench.ok("godot_import_files", { paths: ["res://ramps"] })).files;
  expect(await changed()).toEqual([]);
  writeAt("2010", "ramps/put_back.tres", 9);
  expect(await changed()).toEqual([{ path: "res://ramps/put_back.tres", state: "ready" }]);
  expect(await changed()).toEqual([]);
  await bench.stop();
});

// Assigning a static variable through a script's constant marks that script as edited.
test("a scene save after edits of files and settings writes none of the addon's scripts", async () => {
  const { bench } = await open();
  const addon = bench.project.path(constants.addon_folder);
  const scripts = readdirSync(addon, { recursive: true, encoding: "utf8" }).filter((name) =>
    /\.gd$/.test(name),
  );
  const times = () => scripts.map((name) => [name, statSync(join(addon, name)).mtimeMs]);
  const before = times();
  await personEdits(bench);
  await bench.ok("godot_set_setting", { settings: { "application/config/description": "Saved" } });
  await bench.ok("godot_write_resource", { path: bench.path("new.tres"), type: "Gradient" });
  await bench.ok("godot_save_scene");
  await bench.ok("godot_save_scene");
  expect(times()).toEqual(before);
});

test("what a scene save wrote is no change on disk", async () => {
  const { bench, path } = await open();
  await bench.set("Look", "texture:use_hdr", true);
  await bench.editor.save();
  await bench.ok("godot_undo");
  await bench.ok("godot_save_scene");
  await bench.set("Look", "texture:gradient:interpolation_mode", 2);
  await bench.ok("godot_write_resource", { path, properties: { width: 3 } });
  expect(bench.read("ramp.tres")).toMatch(/interpolation_mode = 2.*width = 3\n$/s);
});

test("a rename is saved in a replication config that has a file of its own", async () => {
  const bench = await workbenchWith({
    "sync.tres": resourceText("SceneReplicationConfig", 'properties/0/path = NodePath("A:position")'),
    "main.tscn": linkedScene("Main", ["A", "Sync:MultiplayerSynchronizer\nreplication_config = <sync.tres>"]),
  });
  await bench.ok("godot_move_node", { node_path: "A", name: "B" });
  await bench.ok("godot_save_scene");
  expect(bench.read("sync.tres")).toContain('NodePath("B:position")');
});

test("a dry run leaves an animation library's file as it is", async () => {
  const library = resourceText("AnimationLibrary");
  const bench = await workbenchWith({
    "moves.tres": library,
    "main.tscn": linkedScene("Main", ["Anim:AnimationPlayer\nlibraries/ = <moves.tres>"]),
  });
  const tracks = [{ path: ".:visible", keys: [{ time: 0, value: false }] }];
  const tried = await bench.assistant.call("godot_batch", {
    steps: [step("godot_set_animation", { node_path: "Anim", name: "hide", tracks })],
    dry_run: true,
  });
  expect(tried.ok).toBe(true);
  await bench.ok("godot_save_scene");
  expect(bench.read("moves.tres")).toBe(library);
});
