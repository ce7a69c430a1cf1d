import { expect, test } from "bun:test";
import { execFileSync } from "node:child_process";
import { cpSync, renameSync, rmSync, statSync, utimesSync } from "node:fs";
import { Assistant } from "../harness/assistant.ts";
import { dialogOnFocus, OpenText } from "../harness/buffers.ts";
import { png, resourceText } from "../harness/files.ts";
import { externalScene, sceneText } from "../harness/scenes.ts";
import { sharedWorkbench } from "../harness/shared-workbench.ts";

const told = async (bench, tool = "godot_get_scene_tree", args = {}) =>
  ((await bench.assistant.call(tool, args)).warnings ?? []).join("\n");
const paths = async (bench) => (await bench.ok("godot_get_scene_tree")).nodes.map(({ path }) => path);
const read = async (bench, node, property) =>
  (await bench.getNode(node, { properties: [property] })).properties[property];
const uidOf = (bench, file) => /uid:\/\/\w+/.exec(bench.project.read(file))[0];
const instancing = (file, nodes = ["Player"]) =>
  externalScene(
    sceneText("Level", nodes),
    { 1: file },
    '[node name="In" parent="." instance=ExtResource("1")]',
  );

for (const kind of ["unfocused", "windowed"] as const) {
  test(`the next call sees a changed scene, script, class, resource and image (${kind})`, async () => {
    const bench = await sharedWorkbench(kind);
    const { project } = bench;
    const files = { 1: "res://next/body.gd", 2: "res://next/shape.tres", 3: "res://next/face.png" };
    const nodes = [
      'Body:CollisionShape2D\nscript = ExtResource("1")\nshape = ExtResource("2")',
      'Face:Sprite2D\ntexture = ExtResource("3")',
    ];
    project.write({
      "next/body.gd": "extends Node2D\n",
      "next/shape.tres": resourceText("CircleShape2D", "radius = 3.0"),
      "next/face.png": png(2, 2),
      "next/level.tscn": externalScene(sceneText("Level", nodes), files),
    });
    expect((await bench.ok("godot_open_scene", { path: "res://next/level.tscn" })).warnings).toBe("");

    project.write({
      "next/body.gd": "extends Node2D\n@export var speed := 1\n",
      "next/shape.tres": resourceText("CircleShape2D", "radius = 4.0"),
      "next/face.png": png(6, 6),
      "next/deep/er/coin.gd": "class_name NextCoin\nextends Area2D\n",
    });
    const { warnings } = await bench.set("Body", "speed", 2);
    for (const file of Object.values(files)) expect(warnings).toContain(file);
    expect(await read(bench, "Body", "shape:radius")).toBe(4);
    expect(await bench.editor.run('return node("Face").texture.get_width()')).toBe(6);
    await bench.ok("godot_create_node", { type: "NextCoin", name: "Coin", parent_path: "." });
    await bench.ok("godot_save_scene");

    const added = '\n[node name="Added" type="Node" parent="."]\n';
    project.write({ "next/level.tscn": project.read("next/level.tscn") + added });
    const edit = { node_path: "Body", property: "speed", value: 3 };
    const refusal = await bench.refuses("godot_set_property", edit, "STALE_SCENE", "reloaded");
    expect(refusal.warnings).toEqual(["Reloaded after a change on disk: res://next/level.tscn."]);
    await bench.set("Body", "speed", 3);
    expect(await bench.reopen()).toMatch(/speed = 3.*name="Coin".*name="Added"/s);
    expect(await told(bench)).toBe("");
    expect(await dialogOnFocus(bench.editor)).toBeNull();
  });
}

test("every write that ended before a call is seen, also of the same size within a second", async () => {
  const bench = await sharedWorkbench("unfocused");
  bench.project.write({ "race/inner.tscn": sceneText("In"), "race/a.tscn": instancing("inner.tscn") });
  await bench.ok("godot_open_scene", { path: "res://race/a.tscn" });
  const { token } = bench.assistant;
  for (let x = 10; x < 25; x++) {
    bench.project.write({ "race/inner.tscn": sceneText(`In\nz_index = ${x}`) });
    utimesSync(bench.project.path("race/inner.tscn"), new Date(), new Date());
    expect(await read(bench, "In", "z_index")).toBe(x);
  }
  // Only what it instances has changed, so it is the same scene.
  expect(bench.assistant.token).toBe(token);
});

test("a conflict is named in every reply, loses nothing, and ends by itself", async () => {
  const bench = await sharedWorkbench("unfocused");
  const { project } = bench;
  project.write({
    "clash/inner.tscn": sceneText("In"),
    "clash/a.tscn": instancing("inner.tscn"),
    "clash/typed.gd": "extends Node\n",
  });
  await bench.ok("godot_open_scene", { path: "res://clash/a.tscn" });
  await bench.set("Player", "z_index", 7);
  project.write({ "clash/inner.tscn": sceneText("In\nz_index = 3") });
  for (const _ of [1, 2]) expect(await told(bench)).toMatch(/Conflict.*inner.tscn.*a.tscn is unsaved/);
  await bench.ok("godot_save_scene");
  expect(await read(bench, "In", "z_index")).toBe(3);
  expect([await read(bench, "Player", "z_index"), await told(bench)]).toEqual([7, ""]);

  await bench.set("Player", "z_index", 8);
  const typed = await OpenText.open(bench.editor, "res://clash/typed.gd");
  await typed.type("# mine\n");
  const theirs = { "clash/a.tscn": sceneText("Level", ["Theirs"]), "clash/typed.gd": "extends Node2D\n" };
  project.write(theirs);
  const first = await told(bench);
  expect(first).toMatch(/Conflict in res:\/\/clash\/typed.gd.*Conflict in res:\/\/clash\/a.tscn/s);
  expect(await told(bench)).toBe(first);
  expect([await read(bench, "Player", "z_index"), (await typed.state()).dirty]).toEqual([8, true]);
  for (const [file, text] of Object.entries(theirs)) expect(project.read(file)).toBe(text);
  await typed.discard();
  await bench.ok("godot_undo");
  expect(await paths(bench)).toEqual([".", "Theirs"]);
  expect(await told(bench)).toBe("");
});

test("a file that no longer loads, or is gone, is named for as long as the old one shows", async () => {
  const bench = await sharedWorkbench("unfocused");
  const { project } = bench;
  const level = (nodes) => externalScene(sceneText('Level\nscript = ExtResource("1")', nodes), { 1: "a.gd" });
  project.write({ "torn/a.tscn": level(["One"]), "torn/a.gd": "extends Node2D\n" });
  await bench.ok("godot_open_scene", { path: "res://torn/a.tscn" });
  project.write({ "torn/a.gd": "extends Node2D\nvar a: Nope\n" });
  expect(await told(bench)).toMatch(/a.gd changed on disk, and fails. Line 2/);
  project.write({
    "torn/a.gd": "extends Node2D\n",
    "torn/a.tscn": `${level(["Two"])}\n<<<<<<< HEAD\nz_index = 1\n=======\nz_index = 2\n>>>>>>> other\n`,
  });
  for (const _ of [1, 2]) expect(await told(bench)).toMatch(/still has the old version.*merge conflict/);
  project.write({ "torn/a.tscn": level(["Two"]) });
  expect(await paths(bench)).toEqual([".", "Two"]);
  rmSync(project.path("torn"), { recursive: true });
  for (const _ of [1, 2]) expect(await told(bench)).toContain("only its tab has the scene");
  project.write({ "torn/a.tscn": sceneText("Level", ["Back"]) });
  expect(await paths(bench)).toEqual([".", "Back"]);
  project.write({ "torn/a.tscn": sceneText("Level", ["Again"]) });
  expect(await paths(bench)).toEqual([".", "Again"]);
  rmSync(project.path("torn"), { recursive: true });
  expect(await bench.ok("godot_save_scene", { close: true })).toMatchObject({ saved: false, warnings: "" });
});

test("a tab is not reloaded beneath an open dialog, and the reply says so", async () => {
  const bench = await sharedWorkbench("windowed");
  const path = await bench.open(sceneText("Level", ["One"]));
  await bench.editor.run(`
    memory.dialog = AcceptDialog.new()
    memory.dialog.title = "Think"
    EditorInterface.popup_dialog_centered(memory.dialog)`);
  bench.project.write({ [path]: sceneText("Level", ["Two"]) });
  expect(await told(bench)).toContain('The dialog "Think" is open in the editor, so the old version shows');
  await bench.editor.run("memory.dialog.hide()\nmemory.dialog.queue_free()");
  expect(await paths(bench)).toEqual([".", "Two"]);
});

test("a checkout is taken in whole, with its moved files, and leaves the work tree clean", async () => {
  const bench = await sharedWorkbench("unfocused");
  const { project } = bench;
  const git = (...args) =>
    execFileSync("git", ["-c", "user.name=A", "-c", "user.email=a@example.com", ...args], {
      cwd: project.path("repo"),
    }).toString();
  const level = (folder, nodes) =>
    externalScene(sceneText('Level\nscript = ExtResource("1")', nodes), {
      1: `res://repo/${folder}/hero.gd`,
    });
  const commit = async (files) => {
    project.write(files);
    await bench.ok("godot_list_resources");
    git("add", "-A");
    git("commit", "-qm", "A step");
  };
  project.write({ "repo/notes.txt": "" });
  git("init", "-qb", "one");
  await commit({
    "repo/old/hero.gd": "class_name RepoHero\nextends Node2D\n",
    "repo/old/face.png": png(2, 2),
    "repo/level.tscn": level("old", ["One"]),
  });
  git("checkout", "-qb", "two");
  git("mv", "old", "new");
  const many = Array.from({ length: 600 }, (_, index) => [`repo/many/${index}.dat`, ""]);
  await commit({
    ...Object.fromEntries(many),
    "repo/new/hero.gd": "class_name RepoHero\nextends Node2D\n@export var lives := 3\n",
    "repo/level.tscn": level("new", ["Two"]),
  });
  await bench.ok("godot_open_scene", { path: "res://repo/level.tscn" });

  git("checkout", "-q", "one");
  expect(await paths(bench)).toEqual([".", "One"]);
  await bench.refuses(
    "godot_set_property",
    { node_path: ".", property: "lives", value: 1 },
    "PROPERTY_NOT_FOUND",
  );
  expect(await bench.ok("godot_get_class", { name: "RepoHero" })).toMatchObject({
    path: "res://repo/old/hero.gd",
  });
  git("checkout", "-q", "two");
  expect(await read(bench, ".", "lives")).toBe(3);
  expect(git("status", "--short")).toBe("");
  await bench.editor.run("await close_scenes()");
  rmSync(project.path("repo"), { recursive: true });
});

test("an unsaved scene follows files that another program moved", async () => {
  const bench = await sharedWorkbench("unfocused");
  const { project } = bench;
  project.write({ "mv/a/part.gd": "extends Node2D\n" });
  await bench.ok("godot_create_scene", { path: "res://mv/a/part.tscn", root_type: "Node2D" });
  await bench.ok("godot_create_scene", { path: "res://mv/a/level.tscn", root_type: "Node2D" });
  await bench.ok("godot_attach_script", { node_path: ".", script_path: "res://mv/a/part.gd" });
  await bench.ok("godot_create_node", { scene_path: "res://mv/a/part.tscn", parent_path: "." });
  renameSync(project.path("mv/a"), project.path("mv/b"));
  await bench.ok("godot_save_scene");
  expect(project.read("mv/b/level.tscn")).toMatch(/uid=.*mv\/b\/part.gd.*uid=.*mv\/b\/part.tscn/s);
  expect(project.has("mv/a")).toBe(false);
});

for (const isFocused of [false, true]) {
  test(`a copied folder gets uids of its own, and nothing else changes (focus: ${isFocused})`, async () => {
    const bench = await sharedWorkbench("unfocused");
    const { project, editor } = bench;
    const [from, to] = [`cp${+isFocused}/bat`, `cp${+isFocused}/owl`];
    project.write({
      [`${from}/a.gd`]: `class_name Bat${+isFocused}\nextends Sprite2D\n`,
      [`${from}/a.png`]: png(2, 2),
    });
    await bench.ok("godot_create_scene", { path: `res://${from}/a.tscn`, root_type: "Sprite2D" });
    await bench.ok("godot_attach_script", { node_path: ".", script_path: `res://${from}/a.gd` });
    await bench.set(".", "texture", `res://${from}/a.png`);
    await bench.ok("godot_save_scene", { close: true });
    await bench.ok("godot_write_resource", { path: `res://${from}/a.res`, type: "Gradient" });
    const holders = ["a.gd.uid", "a.png.import", "a.tscn"];
    const before = holders.map((file) => project.read(`${from}/${file}`));

    cpSync(project.path(from), project.path(to), { recursive: true });
    const copy = before[2].replace(`${from}/a.gd`, `${to}/a.gd`);
    project.write({ [`${to}/a.tscn`]: `${copy}; mine\n`.replaceAll("\n", "\r\n") });
    if (isFocused) await editor.run("EditorInterface.get_resource_filesystem().scan()\nawait frames(20)");
    const warnings = await told(bench, "godot_list_resources");
    expect(warnings).toMatch(/got one of their own.*still use the originals.*bat\/a.png/);
    expect(holders.map((file) => project.read(`${from}/${file}`))).toEqual(before);
    for (const file of holders)
      expect(uidOf(bench, `${to}/${file}`)).not.toBe(uidOf(bench, `${from}/${file}`));
    const withoutUids = (text) => text.replaceAll(/uid:\/\/\w+/g, "");
    expect(withoutUids(project.read(`${to}/a.tscn`))).toBe(
      withoutUids(`${copy}; mine\n`.replaceAll("\n", "\r\n")),
    );
    expect(
      await editor.run(`
        var found = []
        for folder in ["res://${from}", "res://${to}"]:
          found.append(ResourceUID.uid_to_path(ResourceLoader.get_dependencies(folder + "/a.tscn")[1].get_slice("::", 0)))
          found.append(ResourceUID.get_id_path(ResourceLoader.get_resource_uid(folder + "/a.res")))
        return found`),
    ).toEqual([from, to].flatMap((folder) => [`res://${folder}/a.gd`, `res://${folder}/a.res`]));
    expect((await bench.ok("godot_get_class", { name: `Bat${+isFocused}` })).path).toBe(`res://${from}/a.gd`);
  });
}

test("settings are taken in without a write, and autoloads keep the file's order", async () => {
  const bench = await sharedWorkbench("unfocused");
  const { project, editor } = bench;
  const plain = project.read("project.godot");
  const listed = (...names) => names.map((name) => `${name}="*res://auto/a.gd"\n`).join("");
  const globals = '[shader_globals]\n\nwind={\n"type": "float",\n"value": 1.0\n}\n';
  project.write({ "auto/a.gd": "extends Node\n" });
  for (const names of [["Last"], ["First", "Last"], ["Last", "First"]]) {
    const text = `${plain}\n; mine\n[autoload]\n\n${listed(...names)}\n${globals}`;
    project.write({ "project.godot": text });
    const { mtimeMs } = statSync(project.path("project.godot"));
    const checked = await bench.ok("godot_check", { source: `var a = ${names[0]}.name\n` });
    expect(checked).toMatchObject({ errors: 0, warnings: expect.stringContaining("res://project.godot") });
    expect([project.read("project.godot"), statSync(project.path("project.godot")).mtimeMs]).toEqual([
      text,
      mtimeMs,
    ]);
    expect(await dialogOnFocus(editor)).toBeNull();
    await editor.run("ProjectSettings.save()");
    expect(project.read("project.godot")).toContain(listed(...names));
  }
  const source = "shader_type spatial;\nglobal uniform float wind;\n";
  expect((await bench.ok("godot_check", { source })).diagnostics).toEqual([]);
  project.write({ "project.godot": plain });
  expect((await bench.ok("godot_check", { source: "var a = Last.name\n" })).errors).toBe(1);
});

test("each client hears of a reload, and level core takes nothing in", async () => {
  const bench = await sharedWorkbench("unfocused");
  const path = await bench.open(sceneText("Level", ["One"]));
  const core = await Assistant.connect(bench.project, { args: ["--access", "core"] });
  const reader = await Assistant.connect(bench.project, { args: ["--access", "read"] });
  await reader.ok("worldkit_scene_summary");
  bench.project.write({ [path]: sceneText("Level", ["Two"]) });
  expect(JSON.stringify(await core.call("worldkit_scene_summary"))).toMatch(/^(?!.*warnings).*One/);
  expect(JSON.stringify(await reader.call("worldkit_scene_summary"))).toContain("Two");
  expect(await told(bench)).toContain(`Reloaded after a change on disk: ${path}`);
  await Promise.all([core.close(), reader.close()]);
});

test("a call waits for a long intake beyond its own time, and a server that hears nothing looks", async () => {
  const bench = await sharedWorkbench("unfocused");
  const { project } = bench;
  const path = await bench.open(sceneText("Level", ["One"]));
  const hasty = await Assistant.connect(project, { env: { WORLDKIT_MCP_REQUEST_TIMEOUT: "1" } });
  const slow = "@tool\nextends Node2D\nfunc _init():\n\tOS.delay_msec(1500)\n";
  project.write({
    "slow.gd": slow,
    [path]: externalScene(sceneText("Level", ['Slow\nscript = ExtResource("1")']), { 1: "res://slow.gd" }),
  });
  expect(JSON.stringify(await hasty.ok("godot_get_scene_tree"))).toContain("Slow");

  const cookies = project.path(".godot/worldkit_mcp/cookies");
  rmSync(cookies, { recursive: true });
  project.write({
    ".godot/worldkit_mcp/cookies": "No folder can be here.",
    [path]: sceneText("Level", ["Two"]),
  });
  expect(JSON.stringify(await hasty.ok("godot_get_scene_tree"))).toContain("Two");
  rmSync(cookies);
  await hasty.close();
});

test("a resource file that changes its class stays linked, and scenes get the new one", async () => {
  const bench = await sharedWorkbench("unfocused");
  const { project } = bench;
  const nodes = ['Body:CollisionShape2D\nshape = ExtResource("1")'];
  project.write({
    "morph/shape.tres": resourceText("CircleShape2D", "radius = 3.0"),
    "morph/a.tscn": externalScene(sceneText("Level", nodes), { 1: "res://morph/shape.tres" }),
  });
  await bench.openAlone("res://morph/a.tscn");
  const shown = () => bench.editor.run('return node("Body").shape.get_class()');
  await bench.ok("godot_write_file", {
    path: "res://morph/shape.tres",
    source: resourceText("CapsuleShape2D"),
  });
  expect(await shown()).toBe("CapsuleShape2D");

  await bench.ok("godot_get_scene_tree");
  await bench.set("Body", "z_index", 2);
  const theirs = resourceText("RectangleShape2D");
  project.write({ "morph/shape.tres": theirs });
  expect(await told(bench)).toMatch(/Conflict.*shape.tres has another class.*a.tscn is unsaved/);
  const edit = { node_path: "Body", property: "shape:radius", value: 2 };
  await bench.refuses("godot_set_property", edit, "WOULD_NOT_PERSIST", "another class");
  await bench.ok("godot_save_scene");
  expect(project.read("morph/a.tscn")).toMatch(/z_index = 2\nshape = ExtResource/);
  expect(await read(bench, "Body", "z_index")).toBe(2);
  expect([await shown(), project.read("morph/shape.tres")]).toEqual(["RectangleShape2D", theirs]);
  expect(await told(bench)).toBe("");
});

test.each(["before", "after"])("an edit that is undone %s its file changes is no conflict", async (order) => {
  const bench = await sharedWorkbench("unfocused");
  const file = `undone/${order}.tres`;
  bench.project.write({ [file]: resourceText("CircleShape2D", "radius = 3.0") });
  const nodes = ['Body:CollisionShape2D\nshape = ExtResource("1")'];
  await bench.open(externalScene(sceneText("Level", nodes), { 1: `res://${file}` }));
  await bench.set("Body", "shape:radius", 9);
  if (order === "before") await bench.ok("godot_undo");
  bench.project.write({ [file]: resourceText("CircleShape2D", "radius = 5.0") });
  if (order === "after") expect((await bench.ok("godot_undo")).warnings).not.toContain("Conflict");
  expect([await read(bench, "Body", "shape:radius"), await told(bench)]).toEqual([5, ""]);
});

test("a copied script gets its class once the original is gone", async () => {
  const bench = await sharedWorkbench("unfocused");
  const { project } = bench;
  project.write({
    "first/heir.gd": "class_name Heir\nextends Node\n",
    "first/heir.tscn": externalScene(sceneText('A\nscript = ExtResource("1")'), { 1: "res://first/heir.gd" }),
    "heir_user.gd": "extends Node\nvar heir: Heir\n",
  });
  await bench.ok("godot_check", { path: "res://first" });
  cpSync(project.path("first"), project.path("second"), { recursive: true });
  await bench.ok("godot_check", { path: "res://second" });
  rmSync(project.path("first"), { recursive: true });
  expect((await bench.ok("godot_check", { path: "res://heir_user.gd" })).diagnostics).toEqual([]);
  expect(project.read(".godot/global_script_class_cache.cfg")).toContain("res://second/heir.gd");
});

test("scripts that use one another compile again once a class that they lacked is back", async () => {
  const bench = await sharedWorkbench("unfocused");
  const base = "class_name RingBase\nextends Node\nvar owner_of: RingUser\n";
  bench.project.write({
    "ring/base.gd": base,
    "ring/part.gd": "class_name RingPart\nextends RingBase\nvar user: RingUser\n",
    "ring/user.gd": "class_name RingUser\nvar other := RingOther.new()\nvar part := RingPart.new()\n",
    "ring/other.gd": "class_name RingOther\nvar user: RingUser\nfunc a():\n\tprint(user.other.user.part)\n",
    "ring/last.gd": "var base: RingBase\nfunc a(it: RingUser):\n\tprint(it.other.user.other, it.part.user)\n",
  });
  const errors = async () => (await bench.ok("godot_check", { path: "res://ring" })).errors;
  expect(await errors()).toBe(0);
  bench.project.write({ "ring/base.gd": base.replace("RingBase", "RingRoot") });
  expect(await errors()).toBeGreaterThan(0);
  bench.project.write({ "ring/base.gd": base });
  expect(await errors()).toBe(0);
});
