import { expect, test } from "bun:test";
import { symlinkSync } from "node:fs";
import { png, resourceText, snapshot } from "../harness/files.ts";
import { externalScene, linkedScene, sceneText } from "../harness/scenes.ts";
import { sharedWorkbench, workbenchWith } from "../harness/shared-workbench.ts";
import type { Workbench } from "../harness/workbench.ts";

const places = (rows) => rows.map(({ file, line }) => (line ? `${file}:${line}` : file));
const askToDelete = (bench: Workbench, path: string) =>
  bench.refuses("godot_delete_file", { path }, "CONFIRMATION_REQUIRED");
const playtest = (scene_path: string, ...paths: string[]) => {
  const steps = paths.map((node_path) => `{"expect": [{"node_path": "${node_path}"}]}`);
  return `{"version": 1, "scene_path": "${scene_path}", "steps": [\n${steps.join(",\n")}]}`;
};

test("every format's use of a file is listed, follows a move, and comes back with undo", async () => {
  const bench = await sharedWorkbench("unfocused");
  const { assistant, project } = bench;
  const users = (path: string, relative: string) => ({
    "all/quotes.gd": `'''Doesn't move.'''\nconst A = preload("${path}")\n# it's fine\n`,
    "all/Saves.cs": `class Saves { string a = @"C:\\saves\\"; object b = GD.Load("${path}"); }\n`,
    "all/string.tres": resourceText("Resource", `metadata/art = ["${path}"]`),
    "all/built_in.tscn": sceneText('A\nscript = SubResource("s")').replace(
      "[node",
      `[sub_resource type="GDScript" id="s"]\nscript/source = "extends Node\nvar a = load(\\"${path}\\")"\n\n[node`,
    ),
    "all/label.tscn": sceneText(`A:RichTextLabel\ntext = "[img]${path}[/img]"`),
    "all/items.json": `{"icon": "${path}"}`,
    "all/items.tsv": `sword\t${path}\t3\n`,
    "all/model.mtl": `newmtl a\nmap_Kd ${relative}\n`,
    "override.cfg": `[application]\nconfig/icon="${path}"\n`,
    "export_presets.cfg": `[preset.0]\nexport_files=PackedStringArray("${path}")\n[preset.0.options]\n`,
  });
  const [path, new_path] = ["res://all/art.png", "res://all/new/hero.png"];
  const old = users(path, "art.png");
  project.write({
    ...old,
    [path]: png(2, 2),
    "all/joined.gd": 'static func art(folder):\n\treturn load(folder + "art.png")\n',
    "all/old/.gdignore": "",
    "all/old/copy.gd": `var a = "${path}"\n`,
  });
  await assistant.ok("godot_import_files", { paths: ["res://all"] });
  await bench.editor.run(`
    var stored = Resource.new()
    stored.set_meta("art", "${path}")
    ResourceSaver.save(stored, "res://all/binary.res", ResourceSaver.FLAG_COMPRESS)`);
  const inSight = [...Object.keys(old), "all/binary.res"].map((file) => `res://${file}`).sort();
  expect((await assistant.ok("godot_read_resource", { path })).dependants).toEqual(inSight);
  const { data } = await askToDelete(bench, path);
  expect(data.dependants.sort()).toEqual([...inSight, "res://all/old/copy.gd"].sort());
  expect(data.uses).toContainEqual({ file: "res://all/quotes.gd", line: 2, kind: "preload", certain: true });

  const before = snapshot(project.path("all"));
  const texts = () => Object.fromEntries(Object.keys(old).map((file) => [file, project.read(file)]));
  const moved = await bench.ok("godot_move_file", { path, new_path });
  expect(texts()).toEqual(users(new_path, "new/hero.png"));
  expect(places(moved.not_updated)).toEqual(["res://all/joined.gd:2", "res://all/old/copy.gd:1"]);
  const stored = 'ResourceLoader.load("res://all/binary.res", "", 0).get_meta("art")';
  expect(await bench.editor.run(`return ${stored}`)).toBe(new_path);
  await assistant.ok("godot_undo");
  expect([texts(), snapshot(project.path("all"))]).toEqual([old, before]);

  await assistant.ok("godot_delete_file", { path, confirm: true });
  const { diagnostics } = await assistant.ok("godot_check", { path: "res://all" });
  const missing = diagnostics.filter(({ kind }) => kind === "dependency").map((found) => found.path);
  expect(missing.map((file) => file.replace("res://all/", "")).sort()).toEqual([
    "Saves.cs",
    "binary.res",
    "built_in.tscn",
    "items.json",
    "label.tscn",
    "model.mtl",
    "quotes.gd",
    "string.tres",
  ]);
  await assistant.ok("godot_undo");
});

test("a model's side files, import options and translation remaps follow a move", async () => {
  const bench = await sharedWorkbench("unfocused");
  const { assistant, project } = bench;
  await bench.add({
    "side/after.gd": "@tool\nextends EditorScenePostImport\nfunc _post_import(scene):\n\treturn scene\n",
    "side/a.png": png(2, 2),
    "side/a_de.png": png(2, 2),
    "side/model.bin": "1234",
    "side/model.gltf": JSON.stringify({
      asset: { version: "2.0" },
      buffers: [{ uri: "model.bin", byteLength: 4 }],
      nodes: [{ name: "A" }],
      scenes: [{ nodes: [0] }],
    }),
  });
  const options = { "import_script/path": "res://side/after.gd" };
  await assistant.ok("godot_import_files", { paths: ["res://side/model.gltf"], options });
  await bench.editor.run(`
    var remaps = {"res://side/a.png": PackedStringArray(["res://side/a_de.png:de"])}
    ProjectSettings.set_setting("internationalization/locale/translation_remaps", remaps)
    ProjectSettings.set_setting("application/config/icon.web", "res://side/a_de.png")
    ProjectSettings.save()`);
  const move = (from: string, to: string) =>
    bench.ok("godot_move_file", { path: `res://side/${from}`, new_path: `res://side/${to}` });
  expect((await askToDelete(bench, "res://side/after.gd")).data.dependants).toEqual([
    "res://side/model.gltf",
  ]);
  await move("after.gd", "then.gd");
  expect(project.read("side/model.gltf.import")).not.toContain("after.gd");
  await move("model.bin", "data/b c.bin");
  expect(await move("model.gltf", "models/")).toMatchObject({ warnings: "" });
  expect(project.read("side/models/model.gltf")).toContain('"uri":"../data/b%20c.bin"');
  const model = await assistant.ok("godot_read_resource", { path: "res://side/models/model.gltf" });
  expect(model.import_state).toBe("ready");
  await move("a_de.png", "de.png");
  expect(project.read("project.godot")).toContain('"res://side/de.png:de"');
  expect(project.read("project.godot")).toContain('icon.web="res://side/de.png"');
});

test("a linked folder and an autoload's name make users, and an ignored folder has files", async () => {
  const bench = await sharedWorkbench("unfocused");
  const { assistant, project } = bench;
  await bench.add({ "far/real/hero.gd": "extends Node2D\n", "far/score.gd": "extends Node\nvar coins\n" });
  symlinkSync("real", project.path("far/link"));
  await assistant.ok("godot_set_setting", { settings: { "autoload/FarScore": "res://far/score.gd" } });
  project.write({
    "far/level.tscn": externalScene(sceneText('A\nscript = ExtResource("1")'), {
      1: "res://far/link/hero.gd",
    }),
    "far/by_name.gd": "extends Node\nfunc f():\n\tFarScore.coins = 1\n",
    "far/test.json": playtest("res://far/level.tscn", "@root/FarScore"),
    "far/test.gd": 'func run(game):\n\tprint(game.node("FarScore"))\n',
    "far/ignored/.gdignore": "",
    "far/ignored/a.txt": "a",
    "far/ignored/deep/b.png": "b",
  });
  const dependants = async (path: string) => (await askToDelete(bench, path)).data.dependants;
  expect(await dependants("res://far/real/hero.gd")).toEqual(["res://far/level.tscn"]);
  expect(await dependants("res://far/score.gd")).toEqual([
    "res://far/by_name.gd",
    "res://far/test.gd",
    "res://far/test.json",
    "res://project.godot",
  ]);
  expect((await askToDelete(bench, "res://far/ignored")).message).toContain("(2 files)");
  const ignored = snapshot(project.path("far/ignored"));
  await assistant.ok("godot_delete_file", { path: "res://far/ignored", confirm: true });
  expect(project.has("far/ignored")).toBe(false);
  await assistant.ok("godot_undo");
  expect(snapshot(project.path("far/ignored"))).toEqual(ignored);

  await assistant.ok("godot_move_file", { path: "res://far/real/hero.gd", new_path: "res://far/hero.gd" });
  expect(project.read("far/level.tscn")).toContain('path="res://far/hero.gd"');
  const moved = await bench.ok("godot_move_file", { path: "res://far/real", new_path: "res://far/other" });
  expect(moved.not_updated).toMatchObject([{ file: "res://far/link", kind: "link" }]);
  await assistant.ok("godot_undo");
  const removed = await bench.ok("godot_set_setting", { settings: { "autoload/FarScore": "null" } });
  expect(removed.warnings).toContain("res://far/by_name.gd:3");
});

test("a node's rename lists playtests and outside code, and leaves another node's lookup", async () => {
  const script = 'extends Node2D\nfunc f(enemy):\n\treturn [$Sprite, (enemy.\n\t\tget_node("Sprite"))]\n';
  const bench = await workbenchWith({
    "main.gd": script,
    "main.tscn": linkedScene("Hero\nscript = <main.gd>", ["Sprite", "Sprite/Hat", "Other"]),
    "level.tscn": linkedScene("Level", ["Hero:<main.tscn>"]),
    "apart.tscn": sceneText("Apart", ["Sprite"]),
    "menu.tscn": sceneText("Menu"),
    "own.json": playtest("res://@main.tscn", "Other", "Sprite/Hat", "@root/Hero/Sprite"),
    "level.json": playtest("res://@level.tscn", "Hero/Sprite", "@root/Level/Hero/Sprite", "Hero"),
    "apart.json": playtest("res://@apart.tscn", "Sprite"),
    "menu.json": playtest("res://@menu.tscn", "Sprite"),
    "outside.gd": `extends Node\nfunc f():\n\tget_node("/root/Hero/Sprite")
\tget_tree().current_scene.get_node("Sprite")\n\tget_node("/root/Apart/Sprite")\n`,
    "Outside.cs": 'class A { object F() => GetNode("/root/Level/Hero/Sprite"); }',
  });
  const renamed = await bench.ok("godot_move_node", { node_path: "Sprite", name: "Body" });
  expect(bench.read("main.gd")).toBe(script.replace("$Sprite", "$Body"));
  const left = "Outside.cs:1 level.json:2 level.json:3 main.gd:4 menu.json:2 outside.gd:3 outside.gd:4";
  const expected = `${left} own.json:3 own.json:4`.split(" ").map((place) => bench.path(place));
  expect(places(renamed.not_updated).sort()).toEqual(expected);
  expect(renamed.not_updated).toContainEqual(
    expect.objectContaining({ path: "Sprite/Hat", new_path: "Body/Hat" }),
  );
  const deleted = await bench.ok("godot_delete_node", { node_path: "Other" });
  expect(places(deleted.references)).toEqual([bench.path("own.json:2")]);
});

test("a node's rename and its deletion list a scripted playtest's paths, and leave the file", async () => {
  const source = `const PLAYTEST := {"version": 1, "scene_path": "res://@main.tscn"}
func run(game):
	print(game.node("Panel/Score").name, "Panel")
	await game.click("Panel")
	game.node("Panel/Heart%d" % 1).hide()
	game.snapshot("Panel", game.values(["Door:visible"]))
	await game.step({"watch": [{"node_path": "Panel/Score"}]})
`;
  const scene = sceneText("Room", ["Panel", "Panel/Score", "Door"]);
  const bench = await workbenchWith({ "main.tscn": scene, "play.gd": source });
  const at = (...lines: number[]) => lines.map((line) => bench.path(`play.gd:${line}`));
  const { not_updated } = await bench.ok("godot_move_node", { node_path: "Panel", name: "Hud" });
  expect(places(not_updated).sort()).toEqual(at(3, 4, 5, 7));
  expect(not_updated).toContainEqual(expect.objectContaining({ line: 3, new_path: "Hud/Score" }));
  expect(places((await bench.ok("godot_delete_node", { node_path: "Door" })).references)).toEqual(at(6));
  expect(bench.read("play.gd")).toBe(source.replace("res://@", bench.path("")));
});

test("a scripted playtest follows its scene, and takes its snapshots along", async () => {
  const bench = await sharedWorkbench("unfocused");
  const { project } = bench;
  const source = (scene: string) =>
    `const PLAYTEST := {"version": 1, "scene_path": "res://kept/${scene}"}\nfunc run(_game):\n\tpass\n`;
  await bench.add({ "kept/a.tscn": sceneText("A"), "kept/walk.gd": source("a.tscn") });
  project.write({
    "kept/walk.snapshots/.gdignore": "",
    "kept/walk.snapshots/end.json": "{}",
    "kept/taken.snapshots/.gdignore": "",
  });
  await bench.ok("godot_move_file", { path: "res://kept/a.tscn", new_path: "res://kept/b.tscn" });
  expect(project.read("kept/walk.gd")).toBe(source("b.tscn"));
  const before = snapshot(project.path("kept"));
  const path = "res://kept/walk.gd";
  const taken = { path, new_path: "res://kept/taken.gd" };
  await bench.refuses("godot_move_file", taken, "ALREADY_EXISTS", "taken.snapshots");
  await bench.ok("godot_move_file", { path, new_path: "res://kept/deep/run.gd" });
  expect(project.read("kept/deep/run.snapshots/end.json")).toBe("{}");
  expect(project.has("kept/walk.snapshots")).toBe(false);
  await bench.ok("godot_undo");
  expect(snapshot(project.path("kept"))).toEqual(before);
  const moved = await bench.assistant.call("godot_move_file", { path, new_path: "res://kept/run.gd" });
  await bench.ok("godot_revert", { ids: [moved.action_id] });
  expect(snapshot(project.path("kept"))).toEqual(before);
  expect((await askToDelete(bench, path)).message).toContain("its snapshots in res://kept/walk.snapshots");
  await bench.ok("godot_delete_file", { path, confirm: true });
  expect(project.has("kept/walk.snapshots")).toBe(false);
  await bench.ok("godot_undo");
  expect(snapshot(project.path("kept"))).toEqual(before);
});

test("each path of a list in a setting follows a move", async () => {
  const bench = await sharedWorkbench("unfocused");
  await bench.add({ "listed/a.txt": "a", "listed/b.txt": "b" });
  const list = (folder) => `res://${folder}/a.txt,res://${folder}/b.txt`;
  await bench.ok("godot_set_setting", { settings: { "game/texts": list("listed") }, create: true });
  await bench.ok("godot_move_file", { path: "res://listed", new_path: "res://relisted" });
  expect(bench.project.read("project.godot")).toContain(`texts="${list("relisted")}"`);
});
