import { beforeAll, expect, test } from "bun:test";
import { readdirSync, renameSync } from "node:fs";
import { OpenText } from "../harness/buffers.ts";
import { sceneText } from "../harness/scenes.ts";
import { sharedWorkbench } from "../harness/shared-workbench.ts";
import type { Workbench } from "../harness/workbench.ts";

let bench: Workbench;

beforeAll(async () => {
  bench = await sharedWorkbench();
  if (!bench.project.has("PROJECT.GODOT")) throw new Error('Run this with "bun run test:platforms disk".');
});

const onDisk = (folder: string) => readdirSync(bench.project.path(folder)).sort();
const listed = (folder: string) =>
  bench.editor.run<string[]>(`
    var folder = EditorInterface.get_resource_filesystem().get_filesystem_path("res://${folder}")
    return range(folder.get_file_count()).map(folder.get_file)`);
const classPath = (name: string) =>
  bench.editor.run(
    `return ProjectSettings.get_global_class_list().filter(func(it): return it.class == "${name}").map(func(it): return it.path)`,
  );
const faults = async (path: string) => (await bench.ok("godot_check", { path })).diagnostics;
const sceneWith = (script: string) =>
  `[gd_scene format=3]\n\n[ext_resource type="Script" path="${script}" id="1"]\n\n[node name="Root" type="Node"]\nscript = ExtResource("1")\n`;

test("no spelling writes, moves or deletes beneath unsaved edits", async () => {
  await bench.add({ "typed/player.gd": "extends Node\n" });
  const open = await OpenText.open(bench.editor, "res://typed/player.gd");
  await open.type("# mine\n");
  const path = "res://Typed/Player.gd";
  for (const [tool, args] of [
    ["godot_write_script", { source: "extends Node2D\n" }],
    ["godot_write_file", { source: "extends Node2D\n" }],
    ["godot_move_file", { new_path: "res://typed/other.gd" }],
    ["godot_delete_file", { confirm: true }],
  ] as const) {
    await bench.refuses(tool, { path, ...args }, "UNSAVED_CHANGES", "res://typed/player.gd");
  }
  expect(JSON.stringify(await bench.ok("godot_read_resource", { path }))).toContain("# mine");
  expect(bench.project.read(path)).toBe("extends Node\n");
  await open.discard();
});

test("a scene has one tab, and the reply gives its spelling", async () => {
  await bench.add({ "tabs/Main.tscn": sceneText("Main") });
  await bench.openAlone("res://tabs/Main.tscn");
  const { warnings } = await bench.ok("godot_open_scene", { path: "res://TABS/main.tscn" });
  expect(warnings).toContain("res://TABS/main.tscn is res://tabs/Main.tscn on this disk");
  expect(await bench.editor.run("return EditorInterface.get_open_scenes()")).toEqual([
    "res://tabs/Main.tscn",
  ]);
  await bench.refuses(
    "godot_create_scene",
    { path: "res://tabs/MAIN.tscn", root_type: "Node" },
    "ALREADY_EXISTS",
  );
});

test("a new file keeps its own case, in a folder that keeps its", async () => {
  await bench.add({ "scripts/a.gd": "extends Node\n" });
  const source = "class_name CaseBoss\nextends Node\n";
  const written = await bench.ok("godot_write_script", { path: "res://Scripts/New/Boss.gd", source });
  expect(written).toMatchObject({ path: "res://scripts/New/Boss.gd", diagnostics: [] });
  expect(await classPath("CaseBoss")).toEqual(["res://scripts/New/Boss.gd"]);
});

test("a path is stored as the disk spells it, since an export minds the case", async () => {
  await bench.add({
    "stored/Hero.gd": "extends Node2D\n",
    "stored/Part.tscn": sceneText("Part"),
    "stored/Look.tres": '[gd_resource type="CanvasItemMaterial" format=3]\n\n[resource]\n',
  });
  await bench.open(sceneText("Main", ["A"]));
  await bench.ok("godot_attach_script", { node_path: "A", script_path: "res://STORED/hero.gd" });
  await bench.ok("godot_create_node", { parent_path: ".", scene_path: "res://STORED/part.tscn" });
  await bench.set("A", "material", "res://STORED/look.tres");
  expect((await bench.editor.save()).match(/res:[^"]+/g)?.sort()).toEqual([
    "res://stored/Hero.gd",
    "res://stored/Look.tres",
    "res://stored/Part.tscn",
  ]);
  await bench.ok("godot_set_setting", { settings: { "autoload/CaseHero": "res://STORED/hero.gd" } });
  expect(bench.project.read("project.godot")).not.toContain("STORED");
  await bench.ok("godot_undo");
});

test("a file's case can be changed, and changed back by undo", async () => {
  await bench.add({
    "recase/enemy.gd": "class_name CaseEnemy\nextends Node\n",
    "recase/user.tscn": sceneWith("res://recase/enemy.gd"),
  });
  const expectName = async (name: string) => {
    expect(await faults("res://recase")).toEqual([]);
    expect(onDisk("recase")).toEqual([name, `${name}.uid`, "user.tscn"]);
    expect(await listed("recase")).toEqual([name, "user.tscn"]);
    expect(await classPath("CaseEnemy")).toEqual([`res://recase/${name}`]);
    expect(bench.project.read("recase/user.tscn")).toContain(`res://recase/${name}`);
  };
  await bench.ok("godot_move_file", { path: "res://recase/enemy.gd", new_path: "res://RECASE/Enemy.gd" });
  await expectName("Enemy.gd");
  await bench.ok("godot_undo");
  await expectName("enemy.gd");
  const onto = { path: "res://recase/enemy.gd", new_path: "res://recase/USER.tscn" };
  await bench.refuses("godot_move_file", onto, "ALREADY_EXISTS");
});

test("a folder's case can be changed", async () => {
  await bench.add({ "outer/mobs/bat.gd": "class_name CaseBat\nextends Node\n" });
  await bench.add({ "outer/user.tscn": sceneWith("res://outer/mobs/bat.gd") });
  await bench.ok("godot_move_file", { path: "res://outer/mobs", new_path: "res://outer/Mobs" });
  expect(await faults("res://outer")).toEqual([]);
  expect(onDisk("outer")).toEqual(["Mobs", "user.tscn"]);
  expect(await classPath("CaseBat")).toEqual(["res://outer/Mobs/bat.gd"]);
  expect(bench.project.read("outer/user.tscn")).toContain("res://outer/Mobs/bat.gd");
});

test("unsaved edits are safe under the new case of a file that has no uid", async () => {
  await bench.add({ "plain/notes.txt": "one\n" });
  const open = await OpenText.open(bench.editor, "res://plain/notes.txt");
  await open.type("mine");
  renameSync(bench.project.path("plain/notes.txt"), bench.project.path("plain/Notes.txt"));
  const path = "res://plain/Notes.txt";
  await bench.refuses("godot_write_file", { path, source: "two\n" }, "UNSAVED_CHANGES");
  await bench.refuses("godot_delete_file", { path, confirm: true }, "UNSAVED_CHANGES");
  await open.discard();
});

test("a change of case by another program is taken in", async () => {
  await bench.add({ "outside/rat.gd": "class_name CaseRat\nextends Node\n" });
  const open = await OpenText.open(bench.editor, "res://outside/rat.gd");
  await open.type("# mine\n");
  const uid = bench.project.read("outside/rat.gd.uid");
  for (const ending of ["gd", "gd.uid"]) {
    renameSync(bench.project.path(`outside/rat.${ending}`), bench.project.path(`outside/Rat.${ending}`));
  }
  const write = { path: "res://outside/Rat.gd", source: "extends Node\n" };
  await bench.refuses("godot_write_script", write, "UNSAVED_CHANGES");
  await open.discard();
  expect(await faults("res://outside")).toEqual([]);
  expect(await listed("outside")).toEqual(["Rat.gd"]);
  expect(await classPath("CaseRat")).toEqual(["res://outside/Rat.gd"]);
  expect(bench.project.read("outside/Rat.gd.uid")).toBe(uid);
});
