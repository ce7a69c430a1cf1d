import { expect, test } from "bun:test";
import { mkdirSync, symlinkSync } from "node:fs";
import { clients } from "../../server/setup/clients.ts";
import { dialogOnFocus, OpenText } from "../harness/buffers.ts";
import { png, resourceText, snapshot } from "../harness/files.ts";
import { externalScene, sceneText } from "../harness/scenes.ts";
import { sharedWorkbench } from "../harness/shared-workbench.ts";

const tool = "godot_write_file";
const svg = (size) =>
  `<svg xmlns="http://www.w3.org/2000/svg" width="${size}" height="${size}"><rect width="2" height="2"/></svg>\n`;

for (const kind of ["unfocused", "windowed"] as const) {
  test(`an image and an open scene are in use at once, and undo takes each back (${kind})`, async () => {
    const bench = await sharedWorkbench(kind);
    const scene = await bench.open(sceneText("Main", ["Look:Sprite2D"]));
    const path = "res://art/new/dot.svg";
    const width = () => bench.editor.run('return node("Look").texture.get_width()');
    expect(await bench.ok(tool, { path, source: svg(4) })).toMatchObject({ created: true, diagnostics: [] });
    await bench.set("Look", "texture", path);
    await bench.ok(tool, { path, edits: [{ old_text: 'width="4"', new_text: 'width="9"' }] });
    expect(await width()).toBe(9);
    await bench.ok("godot_undo");
    expect(await width()).toBe(4);

    const edits = [{ old_text: '"Look"', new_text: '"Face"' }];
    await bench.refuses(tool, { path: scene, edits }, "UNSAVED_CHANGES");
    await bench.ok("godot_save_scene");
    await bench.ok(tool, { path: scene, edits });
    expect(await bench.editor.run("return dock_paths()")).toEqual([".", "Face"]);
    await bench.ok("godot_undo");
    expect(await bench.editor.run("return dock_paths()")).toEqual([".", "Look"]);
    expect(await dialogOnFocus(bench.editor)).toBeNull();
  });
}

test("any text is written, with the file's line ends, and its faults are told", async () => {
  const bench = await sharedWorkbench("unfocused");
  const { project } = bench;
  project.write({ "notes.txt": "\ufeffone\r\ntwo\r\n" });
  await bench.ok(tool, { path: "res://notes.txt", edits: [{ old_text: "one\ntwo", new_text: "one\nsix" }] });
  expect(project.read("notes.txt")).toBe("\ufeffone\r\nsix\r\n");
  const files = { ".github/workflows/ci.yml": "on: push\n", "raw/.gdignore": "" };
  for (const [file, source] of Object.entries(files)) {
    await bench.ok(tool, { path: `res://${file}`, source });
    expect(project.read(file)).toBe(source);
  }
  for (const _ of [1, 2]) await bench.ok("godot_undo");
  expect([project.has(".github"), project.has("raw")]).toEqual([false, false]);

  const torn = await bench.ok(tool, { path: "res://torn.tscn", source: sceneText("A\nvisble = false") });
  expect(torn.diagnostics).toMatchObject([{ line: 4, message: expect.stringContaining("visible") }]);
  const picture = await bench.ok(tool, { path: "res://torn.svg", source: "no picture" });
  expect(picture.diagnostics).toMatchObject([{ severity: "error" }]);
  expect(await bench.ok(tool, { path: "res://torn.gd", source: "var a: Nope\n" })).toMatchObject({
    compiled: false,
  });

  const settings = project.read("project.godot");
  await bench.ok(tool, { path: "res://project.godot", source: `${settings}\n[mine]\n\nlives=3\n` });
  expect(await bench.editor.run('return ProjectSettings.get_setting("mine/lives")')).toBe(3);
  await bench.ok("godot_undo");
  expect(await bench.editor.run('return ProjectSettings.has_setting("mine/lives")')).toBe(false);
  expect(project.read("project.godot")).toBe(settings);
});

test("what would do harm is refused, and nothing is written", async () => {
  const bench = await sharedWorkbench("unfocused");
  const { project } = bench;
  project.write({
    "no/data.json": "{}\n",
    "no/conf/mcp.txt": "{}",
    "no/conf/settings.json": "{}",
    "no/a.png": png(2, 2),
  });
  mkdirSync(project.path("no/.cursor"));
  symlinkSync(project.path("no/.cursor"), project.path("no/link"));
  const typed = await OpenText.open(bench.editor, "res://no/data.json");
  await typed.type(" ");
  await bench.ok("godot_list_resources");
  const before = [snapshot(project.path("no")), project.read("project.godot")];
  const own = [...clients.values()].map(({ file }) => file).filter((file) => typeof file === "string");
  for (const file of [...own, ".MCP.json", "no/.claude/settings.local.json", "no/link/other.json"]) {
    await bench.refuses(
      tool,
      { path: `res://${file}`, source: "{}" },
      "ACCESS_DENIED",
      "MCP client's config",
    );
    expect(project.has(file)).toBe(false);
  }
  await bench.refuses(tool, { path: "res://no/.gemini", copy_of: "res://no/conf" }, "ACCESS_DENIED");
  await bench.refuses(
    "godot_move_file",
    { path: "res://no/conf/mcp.txt", new_path: "res://.mcp.json" },
    "ACCESS_DENIED",
  );
  const plugins = [{ old_text: '"res://addons/puppet/plugin.cfg"', new_text: '"res://no/plugin.cfg"' }];
  for (const [args, code] of [
    [{ path: "res://no/data.json", source: "[]" }, "UNSAVED_CHANGES"],
    [{ path: "res://no/a.png", source: "text" }, "INVALID_PATH"],
    [{ path: "res://no/a.svg", source: svg(100_000) }, "TOO_LARGE"],
    [{ path: "res://no/a.tres", source: resourceText("Resource", `a = ${"[".repeat(2000)}`) }, "TOO_LARGE"],
    [{ path: "res://.godot/a.txt", source: "a" }, "INVALID_PATH"],
    [{ path: "res://project.godot", source: "config_version=[" }, "INVALID_VALUE"],
    [{ path: "res://project.godot", edits: plugins }, "ACCESS_DENIED"],
    [{ path: "res://no/b.txt" }, "INVALID_ARGUMENT"],
    [{ path: "res://no/b.txt", source: "a", copy_of: "res://no/data.json" }, "INVALID_ARGUMENT"],
    [{ path: "res://no/a.png", copy_of: "res://no/a.png" }, "ALREADY_EXISTS"],
    [{ path: "res://no/inner", copy_of: "res://no" }, "INVALID_PATH"],
  ] as const) {
    await bench.refuses(tool, args, code);
  }
  await typed.discard();
  expect([snapshot(project.path("no")), project.read("project.godot")]).toEqual(before);
});

test("a copied folder has its own uids and uses its own files, and undo removes it whole", async () => {
  const bench = await sharedWorkbench("unfocused");
  const { project } = bench;
  project.write({
    "foes/shared.gd": "extends Node\n",
    "foes/bat/face.png": png(4, 4),
    "foes/bat/bat.gd": 'extends Sprite2D\nconst A = preload("face.png")\nconst B = preload("../shared.gd")\n',
    "foes/bat/bat.tscn": externalScene(sceneText('Bat:Sprite2D\nscript = ExtResource("1")'), { 1: "bat.gd" }),
  });
  await bench.ok("godot_import_files", {
    paths: ["res://foes/bat/face.png"],
    options: { "process/size_limit": 2 },
  });
  await bench.ok("godot_open_scene", { path: "res://foes/bat/bat.tscn" });
  await bench.set(".", "texture", "res://foes/bat/face.png");
  await bench.ok("godot_save_scene", { close: true });
  const before = snapshot(project.path("foes"));

  const copied = await bench.ok(tool, { path: "res://night/owl", copy_of: "res://foes/bat" });
  expect(copied).toMatchObject({ created: true, diagnostics: [], warnings: "" });
  const uids = (files) => Object.values(files).flatMap((text) => text.match(/uid:\/\/\w+/g) ?? []);
  expect(uids(snapshot(project.path("night"))).filter((uid) => uids(before).includes(uid))).toEqual([]);
  expect(project.read("night/owl/bat.gd")).toContain(
    'preload("face.png")\nconst B = preload("res://foes/shared.gd")',
  );
  expect(
    await bench.editor.run(`
      var owl = load("res://night/owl/bat.tscn").instantiate()
      var found = [owl.get_script().resource_path, owl.texture.resource_path, owl.texture.get_width()]
      owl.free()
      return found`),
  ).toEqual(["res://night/owl/bat.gd", "res://night/owl/face.png", 2]);
  await bench.ok(tool, { path: "res://night/", copy_of: "res://foes/bat/face.png" });
  expect(await bench.ok("godot_read_resource", { path: "res://night/face.png" })).toMatchObject({
    import_state: "ready",
  });
  expect((await bench.ok("godot_check", { path: "res://night" })).diagnostics).toEqual([]);
  for (const _ of [1, 2]) await bench.ok("godot_undo");
  expect([project.has("night"), snapshot(project.path("foes"))]).toEqual([false, before]);
  for (const _ of [1, 2]) await bench.ok("godot_undo", { redo: true });
  expect(await bench.editor.run('return load("res://night/face.png").get_width()')).toBe(2);
});
