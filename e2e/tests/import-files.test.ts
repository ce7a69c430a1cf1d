import { expect, test } from "bun:test";
import { renameSync, rmSync, utimesSync } from "node:fs";
import { dialogOnFocus, OpenText } from "../harness/buffers.ts";
import { png, resourceText } from "../harness/files.ts";
import { externalScene, sceneText } from "../harness/scenes.ts";
import { sharedWorkbench } from "../harness/shared-workbench.ts";
import { Workbench } from "../harness/workbench.ts";

const states = ({ files }) => Object.fromEntries(files.map(({ path, state }) => [path, state]));

// With a window, the editor redraws for each file.
for (const [kind, count] of [
  ["headless", 40],
  ["windowed", 1],
] as const) {
  test(`a new image has its real size as soon as the call returns (${kind})`, async () => {
    const bench = await sharedWorkbench(kind);
    const { assistant, editor, project } = bench;
    const path = "res://intake/new art/héros.png";
    const size = () => editor.run('return str(node("Sprite").texture.get_size())');
    await bench.open(sceneText("Level", ["Sprite:Sprite2D"]));
    await editor.run("set_focused(false)");
    project.write({ [path]: png(24, 12) });
    const progress = [];
    const onprogress = (report) => progress.push(report.progress);
    const { data } = await assistant.call("godot_import_files", { paths: [path] }, { onprogress });
    expect(data).toMatchObject({ files: [{ path, state: "ready" }] });
    await assistant.ok("godot_set_property", { node_path: "Sprite", property: "texture", value: path });
    expect(await size()).toBe("(24.0, 12.0)");

    const many = Array.from({ length: count }, (_, index) => [`intake/new art/${index}.png`, png(2, 2)]);
    project.write({ [path]: png(8, 8), ...Object.fromEntries(many) });
    progress.length = 0;
    const again = await assistant.call("godot_import_files", { paths: ["res://intake"] }, { onprogress });
    expect(again.message).toContain(`${count + 1} ready`);
    expect(progress.length).toBeGreaterThan(count / 32 + 1);
    expect(progress).toEqual([...new Set(progress)].sort((a, b) => a - b));
    expect(await size()).toBe("(8.0, 8.0)");

    const options = { "process/size_limit": 4, "mipmaps/generate": "true" };
    await assistant.ok("godot_import_files", { paths: [path], options });
    expect(await size()).toBe("(4.0, 4.0)");
    expect(project.read(`${path}.import`)).toContain("mipmaps/generate=true");
    await assistant.ok("godot_undo");
    expect(await size()).toBe("(8.0, 8.0)");
    expect(project.read(`${path}.import`)).toContain("mipmaps/generate=false");

    await assistant.ok("godot_save_scene");
    await assistant.ok("godot_move_file", { path: "res://intake/new art", new_path: "res://intake/art" });
    expect(await editor.run('return node("Sprite").texture.resource_path')).toBe(
      "res://intake/art/héros.png",
    );
    await editor.run("set_focused(true)");
  });
}

test("with no paths it finds all that changed, also within one second or with an old date", async () => {
  const bench = await sharedWorkbench("unfocused");
  const { assistant, editor, project } = bench;
  await bench.add({ "all/old.png": png(2, 2), "all/gone.gd": "class_name Gone\n", "all/same.gd": "" });
  await assistant.ok("godot_import_files");
  expect((await assistant.call("godot_import_files")).message).toBe("Nothing had changed.");
  rmSync(project.path("all/gone.gd"));
  project.write({
    "all/old.png": png(3, 3),
    "all/same.gd": "class_name Same\n",
    "all/deep/er/item.gd": "class_name DeepItem\nextends Resource\n",
    "all/notes.xyz": "nothing for Godot",
  });
  utimesSync(project.path("all/old.png"), 1000, 1000);
  expect(states(await assistant.ok("godot_import_files"))).toEqual({
    "res://all/old.png": "ready",
    "res://all/same.gd": "ready",
    "res://all/deep/er/item.gd": "ready",
    "res://all/gone.gd": "removed",
  });
  const classes = await editor.run(
    "return ProjectSettings.get_global_class_list().map(func(c): return c.class)",
  );
  expect(classes).toEqual(expect.arrayContaining(["Same", "DeepItem"]));
  expect(classes).not.toContain("Gone");
  expect(await editor.run('return load("res://all/old.png").get_width()')).toBe(3);

  renameSync(project.path("all/deep"), project.path("all/shallow"));
  project.write({ "all/old.png.import": project.read("all/old.png.import").replace("limit=0", "limit=2") });
  await assistant.ok("godot_import_files");
  expect((await assistant.ok("godot_list_resources", { name: "item.gd" })).resources).toMatchObject([
    { path: "res://all/shallow/er/item.gd", class_name: "DeepItem" },
  ]);
  expect(await editor.run('return load("res://all/old.png").get_width()')).toBe(2);
});

test("a file that is not usable is reported with the cause, and works once it is mended", async () => {
  const bench = await sharedWorkbench("unfocused");
  const { assistant, project } = bench;
  project.write({
    "bad/broken.png": "not a picture",
    "bad/good.png": png(2, 2),
    "bad/lost.tscn": externalScene(sceneText("Lost"), { 1: "res://bad/nowhere.gd" }),
    "bad/torn.tres": "[gd_resource type=",
    "bad/wrong.gd": "extends Node\n\nfunc _ready():\n\tvar x: int = missing()\n",
  });
  const { data, warnings } = await assistant.call("godot_import_files", { paths: ["res://bad"] });
  expect(Object.values(states(data))).toEqual(["failed", "failed", "failed", "failed", "ready"]);
  expect(warnings.join()).toMatch(/broken.png.*Godot says.*nowhere.gd.*torn.tres.*wrong.gd.*Line 4/s);
  const paths = ["res://bad/broken.png"];
  await bench.refuses("godot_import_files", { paths }, "IMPORT_FAILED");
  expect(await assistant.ok("godot_read_resource", { path: paths[0] })).toMatchObject({
    import_state: "failed",
  });
  await bench.add({ "bad/broken.png": png(2, 2) });
  await bench.refuses("godot_import_files", { paths: ["res://bad/none.png"] }, "FILE_NOT_FOUND");
  await assistant.ok("godot_delete_file", { path: "res://bad", confirm: true });
});

test("options are checked, and a refusal changes none of them", async () => {
  const bench = await sharedWorkbench("unfocused");
  const { assistant, project } = bench;
  const paths = ["res://options/a.png"];
  await bench.add({ "options/a.png": png(2, 2), "options/a.gd": "" });
  const before = project.read("options/a.png.import");
  const refuse = (code, options) => bench.refuses("godot_import_files", { paths, options }, code);
  expect((await refuse("PROPERTY_NOT_FOUND", { "mipmap/generate": true })).message).toContain(
    "mipmaps/generate",
  );
  await refuse("INVALID_VALUE", { "mipmaps/generate": true, "process/size_limit": 1.5 });
  await refuse("INVALID_PATH", { "roughness/src_normal": "/etc/hostname" });
  await refuse("INVALID_VALUE", { importer: "nonsense" });
  const options = { "mipmaps/generate": true };
  await bench.refuses("godot_import_files", { options }, "INVALID_ARGUMENT");
  await bench.refuses("godot_import_files", { paths: ["res://options/a.gd"], options }, "INVALID_ARGUMENT");
  expect(project.read("options/a.png.import")).toBe(before);
  await assistant.ok("godot_import_files", { paths, options: { importer: "image" } });
  expect(await assistant.ok("godot_read_resource", { path: paths[0] })).toMatchObject({ type: "Image" });
  await assistant.ok("godot_undo");
  expect(project.read("options/a.png.import")).toBe(before);
});

test("open scenes are reloaded, also one that only instances the changed file", async () => {
  const bench = await sharedWorkbench("unfocused");
  const { assistant, editor, project } = bench;
  const enemy = (x) => sceneText(`Enemy\nposition = Vector2(${x}, 0)`);
  const instance = '[node name="Enemy" parent="." instance=ExtResource("1")]';
  const level = (nodes) => externalScene(sceneText("Level", nodes), { 1: "res://tabs/enemy.tscn" }, instance);
  await bench.add({ "tabs/enemy.tscn": enemy(1), "tabs/level.tscn": level(["Player"]) });
  await bench.openAlone("res://tabs/level.tscn");
  project.write({ "tabs/level.tscn": level(["Player", "Added"]) });
  expect(states(await assistant.ok("godot_import_files"))).toEqual({ "res://tabs/level.tscn": "reloaded" });
  expect(await editor.run("return dock_paths()")).toContain("Added");

  for (const [x, state] of [
    [2, "ready"],
    [3, "conflict"],
  ] as const) {
    if (state === "conflict") await editor.run('memory.enemy = load("res://tabs/enemy.tscn")');
    await assistant.ok("godot_set_property", { node_path: "Player", property: "position:x", value: x });
    project.write({ "tabs/enemy.tscn": enemy(x) });
    const { data, warnings } = await assistant.call("godot_import_files");
    expect([states(data), warnings.join()]).toEqual([
      { "res://tabs/enemy.tscn": state },
      expect.stringContaining("until it is saved"),
    ]);
    expect(await editor.save()).not.toContain(`Vector2(${x - 1}, 0)`);
    const again = await assistant.ok("godot_import_files");
    expect(states(again)).toMatchObject({ "res://tabs/level.tscn": "reloaded" });
    expect(await editor.run('return [node("Enemy").position.x, node("Player").position.x]')).toEqual([x, x]);
  }
  expect(await dialogOnFocus(bench.editor)).toBeNull();
});

test("unsaved work and a newer file are a conflict, and both are kept", async () => {
  const bench = await sharedWorkbench("unfocused");
  const { assistant, editor, project } = bench;
  await bench.add({
    "both/level.tscn": sceneText("Level", ["Player"]),
    "both/typed.gd": "extends Node\n",
    "both/shape.tres": resourceText("CircleShape2D"),
  });
  await bench.openAlone("res://both/level.tscn");
  const typed = await OpenText.open(bench.editor, "res://both/typed.gd");
  await typed.type("# mine\n");
  await editor.run(`
    person_sets("Player", "position", Vector2(5, 6))
    memory.shape = load("res://both/shape.tres")
    memory.shape.set("radius", 3)`);
  const newer = {
    "both/level.tscn": sceneText("Level", ["Player", "Theirs"]),
    "both/typed.gd": "extends Node\n# theirs\n",
    "both/shape.tres": resourceText("CircleShape2D", "radius = 4.0"),
  };
  project.write(newer);
  const { files } = await assistant.ok("godot_import_files");
  expect(files.map(({ state }) => state)).toEqual(["conflict", "conflict", "conflict"]);
  for (const { path, message } of files) {
    expect(project.read(path)).toBe(newer[path.replace("res://", "")]);
    expect(project.read(/copied to (.*)\.$/.exec(message)[1])).toBe(project.read(path));
  }
  const held = 'return [node("Player").position.x, memory["res://both/typed.gd"].text, memory.shape.radius]';
  expect(await editor.run(held)).toEqual([5, "extends Node\n# mine\n", 3]);
  await bench.refuses("godot_write_resource", { path: "res://both/shape.tres" }, "UNSAVED_CHANGES");
  await typed.discard();
  await editor.run('memory.erase("shape")\nEditorInterface.close_scene()');
  await assistant.ok("godot_import_files");
});

test("the person's own save after an import keeps the newer script, resource and settings", async () => {
  const bench = await sharedWorkbench("unfocused");
  const { assistant, editor, project } = bench;
  const files = { 1: "res://later/body.gd", 2: "res://later/shape.tres" };
  const nodes = ['Body:CollisionShape2D\nscript = ExtResource("1")\nshape = ExtResource("2")'];
  await bench.add({
    "later/body.gd": "extends Node2D\n",
    "later/shape.tres": resourceText("CapsuleShape2D", "radius = 3.0"),
    "later/level.tscn": externalScene(sceneText("Level", nodes), files),
  });
  await bench.openAlone("res://later/level.tscn");
  await OpenText.open(bench.editor, "res://later/body.gd");
  const newer = {
    "later/body.gd": "\ufeffextends Node2D\r\n@export var speed := 1\r\n",
    "later/shape.tres": resourceText("CapsuleShape2D", "height = 50.0"),
  };
  project.write({ ...newer, "project.godot": `${project.read("project.godot")}\n[mine]\nlives=3\n` });
  await assistant.ok("godot_import_files");
  await assistant.ok("godot_set_property", { node_path: "Body", property: "speed", value: 2 });
  expect(await editor.run('return [node("Body").shape.radius, node("Body").shape.height]')).toEqual([10, 50]);
  await editor.run("EditorInterface.save_all_scenes()\nProjectSettings.save()");
  for (const [file, text] of Object.entries(newer)) expect(project.read(file)).toBe(text);
  expect(project.read("project.godot")).toContain("lives=3");
  expect(await dialogOnFocus(bench.editor)).toBeNull();
});

test("more than a thousand files are taken in at once, with a bounded reply", async () => {
  const { assistant, project } = await sharedWorkbench("unfocused");
  const notes = Array.from({ length: 1000 }, (_, index) => [`bulk/${index}.txt`, ""]);
  project.write({ ...Object.fromEntries(notes), "bulk/z.gd": "class_name Bulk\n", "bulk/z.png": png(2, 2) });
  expect(await assistant.ok("godot_import_files")).toMatchObject({ file_count: 1002, truncated: true });
  expect(
    (await assistant.ok("godot_list_resources", { path: "res://bulk", name: "z.*" })).resources,
  ).toMatchObject([{ class_name: "Bulk" }, { import_state: "ready" }]);
  await assistant.ok("godot_delete_file", { path: "res://bulk", confirm: true });
});

test("what the editor imported at its start, and what tools wrote, is no change", async () => {
  const bench = await Workbench.start({ "a.png": png(2, 2), "words.csv": "keys,en\nA,a\n" });
  await bench.editor.run("set_focused(false)");
  await bench.ok("godot_write_script", { path: "res://by_tool.gd", source: "extends Node\n" });
  await bench.ok("godot_create_scene", { path: "res://by_tool.tscn", root_type: "Node" });
  bench.project.write({ "by_hand.gd": "extends Node\n" });
  expect(states(await bench.ok("godot_import_files"))).toEqual({ "res://by_hand.gd": "ready" });
  await bench.stop();
});
