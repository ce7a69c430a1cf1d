import { afterAll, beforeAll, describe, expect, test } from "bun:test";
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { Assistant } from "../harness/assistant.ts";
import { tempFolder } from "../harness/cleanup.ts";
import { exportTemplates } from "../harness/godot.ts";
import { sharedWorkbench } from "../harness/shared-workbench.ts";
import { until } from "../harness/wait.ts";
import type { Workbench } from "../harness/workbench.ts";

const file = "export_presets.cfg";
const templates = exportTemplates();
const preset = (
  index: number,
  name: string,
  platform = "Linux",
  path = "",
  options = 'custom_template/debug=""',
) =>
  `[preset.${index}]\n\nname="${name}"\nplatform="${platform}"\nrunnable=false\nexport_filter="all_resources"\n` +
  `include_filter=""\nexclude_filter=""\nexport_path="${path}"\n\n[preset.${index}.options]\n\n${options}\n\n`;

let bench: Workbench;
let shipper: Assistant;
const call = (args = {}) => shipper.call("godot_export", args);
const refuses = async (args: Record<string, unknown>, code: string, words: string) =>
  expect(await call(args)).toMatchObject({ code, message: expect.stringContaining(words) });

const openWindow = `for menu in private("EditorTitleBar").find_children("*", "PopupMenu", true, false):
      for index in menu.item_count:
        if menu.get_item_shortcut(index) == EditorInterface.get_editor_settings().get_shortcut("editor/export"):
          menu.id_pressed.emit(menu.get_item_id(index))`;

// Merely opening the window may make the editor write its copy a moment later.
const saveTimer = 'private("EditorExport").get_child(0)';
const awaitEditorSave = `while not ${saveTimer}.is_stopped(): await frames()`;

/** The presets that the editor itself holds, and would write over the file. */
const heldPresets = (): Promise<string[]> =>
  bench.editor.run(`
    await frames(3)
    var dialog = private("ProjectExportDialog")
    ${openWindow}
    var list = dialog.find_children("*", "ItemList", true, false)[0]
    var names = range(list.item_count).map(list.get_item_text)
    dialog.hide()
    ${awaitEditorSave}
    return names`);

beforeAll(async () => {
  bench = await sharedWorkbench();
  shipper = await Assistant.connect(bench.project, { args: ["--tools", "default,ship"] });
});
afterAll(() => shipper.close());

describe("presets", () => {
  test("the tool is offered only in its set, and from level edit on", async () => {
    await bench.refuses("godot_export", {}, "UNKNOWN_TOOL");
    const reader = await Assistant.start(bench.project, { args: ["--tools", "all", "--access", "read"] });
    expect((await reader.call("godot_export")).code).toBe("ACCESS_DENIED");
    await reader.close();
  });

  test("a preset is made as one undo step, which the editor's own copy follows", async () => {
    expect((await call()).data).toEqual({ done: true, presets: [] });
    await refuses({ preset: "Linux" }, "PRESET_NOT_FOUND", "pass platform");
    const made = await call({ platform: "windows" });
    expect(made.data.presets).toMatchObject([{ name: "Windows Desktop", platform: "Windows Desktop" }]);
    expect(made.message).toContain("https://godotengine.org/download/archive/4.");
    expect(await heldPresets()).toEqual(["Windows Desktop (Runnable)"]);
    await shipper.ok("godot_undo");
    expect(bench.project.has(file)).toBeFalse();
    expect(await heldPresets()).toEqual([]);
  });

  test("names the missing templates of each platform where Godot looks for them", async () => {
    const threads = "variant/thread_support=true";
    const platforms = ["Linux/X11", "Windows Desktop", "macOS", "Web", "Android", "iOS", "Console"];
    const text = platforms.map((platform, index) => preset(index, `P${index}`, platform)).join("");
    bench.project.write({ [file]: text + preset(7, "P7", "Web", "", threads) });
    const presets = (await call()).data.presets as { missing_templates: string[] }[];
    const folder = dirname(presets[0].missing_templates[0]);
    expect(presets.map((it) => it.missing_templates.join().replaceAll(`${folder}/`, ""))).toEqual([
      "linux_release.x86_64,linux_debug.x86_64",
      "windows_release_x86_64.exe,windows_debug_x86_64.exe",
      "macos.zip",
      "web_nothreads_release.zip,web_nothreads_debug.zip",
      "android_release.apk,android_debug.apk",
      "ios.zip",
      "",
      "web_release.zip,web_debug.zip",
    ]);
    const godotSays = 'return EditorExportPlatformWeb.new().find_export_template("x").error_string';
    expect(await bench.editor.run(godotSays)).toContain(join(folder, "x"));
    expect(await heldPresets()).toEqual(["P0", "P1", "P2", "P3", "P4", "P5", "P7"]);
    await refuses({ preset: "New", platform: "Web", path: "res://out/a.html" }, "TEMPLATE_MISSING", folder);
    expect(bench.project.read(file)).not.toContain("New");
  });

  test("a hand-edited file keeps its comments and line ends, and loses only a byte order mark", async () => {
    const text = `; Ours.\n${preset(0, "Mine")}; The end\n`.replaceAll("\n", "\r\n");
    bench.project.write({ [file]: `\uFEFF${text}` });
    expect((await call()).warnings?.join()).toContain("byte order mark");
    const options = { exclude_filter: 'a"b/*', "binary_format/embed_pck": true };
    expect((await call({ preset: "Mine", options })).message).toContain("Took the byte order mark out");
    const changed = text
      .replace('exclude_filter=""', 'exclude_filter="a\\"b/*"')
      .replace('debug=""\r\n', 'debug=""\r\nbinary_format/embed_pck=true\r\n');
    expect(await bench.editor.run(`await frames(5)\nreturn ${saveTimer}.is_stopped()`)).toBeTrue();
    expect(bench.project.read(file)).toBe(changed);
    await call({ preset: 'A "b"\n[c]', platform: "Web" });
    expect(bench.project.read(file)).toStartWith(`${changed}\r\n[preset.1]\r\n`);
    expect((await call()).data.presets).toHaveLength(2);
  });

  test("says what Godot would misread", async () => {
    const faults = [
      [preset(0, "A").replace("runnable=false", "runnable=nope("), "cannot be read"],
      [`<<<<<<< HEAD\n${preset(0, "A")}=======\n>>>>>>> b\n`, "line 1 starts a merge conflict"],
      [preset(0, "A").replace("runnable", "# Note\nrunnable"), 'knows only ";"'],
    ];
    for (const [text, words] of faults) {
      bench.project.write({ [file]: text });
      await refuses({ platform: "Linux" }, "LOAD_FAILED", words);
      expect(bench.project.read(file)).toBe(text);
    }
    bench.project.write({ [file]: preset(0, "A") + preset(1, "A") + preset(3, "B") });
    expect((await call()).warnings?.join()).toMatch(/Two presets are named "A".*ignores \[preset.3\]/);
  });

  test("refuses bad names, options and paths, and changes nothing", async () => {
    const text = preset(0, "A", "Linux", "../out/game.x86_64") + preset(1, "Droid", "Android");
    bench.project.write({ [file]: text, "art/mine.pck": "work" });
    symlinkSync(tempFolder(), bench.project.path("away"));
    await refuses({ platform: "Amiga" }, "INVALID_ARGUMENT", "Windows Desktop");
    await refuses({ preset: "--editor", platform: "Linux" }, "INVALID_ARGUMENT", "Choose a name");
    await refuses({ preset: "A", platform: "Web" }, "ALREADY_EXISTS", "is for Linux");
    const set = (name: string, value: unknown, preset = "A") => ({ preset, options: [{ name, value }] });
    await refuses(set("binary_format/embed_pk", true), "PROPERTY_NOT_FOUND", "embed_pck");
    await refuses(set("binary_format/embed_pck", "often"), "INVALID_VALUE", "embed_pck");
    await refuses(set("binary_format/architecture", "z80"), "INVALID_VALUE", "x86_64");
    await refuses(set("keystore/release_password", "x", "Droid"), "INVALID_ARGUMENT", "secret");
    await refuses({ preset: "A" }, "INVALID_PATH", "outside the project");
    for (const path of ["../a.pck", "away/a.pck", ".git/a.pck", "project.godot", "art", "art/mine.pck/a.pck"])
      expect((await call({ preset: "A", path: `res://${path}` })).code).toBe("INVALID_PATH");
    await refuses({ preset: "A", path: "res://art/mine.pck" }, "CONFIRMATION_REQUIRED", "mine.pck");
    expect(bench.project.read(file)).toBe(text);
    await bench.editor.run(`\n    ${openWindow}`);
    await refuses({ platform: "Web" }, "EDITOR_BUSY", "Export window");
    await bench.editor.run(`private("ProjectExportDialog").hide()\n${awaitEditorSave}`);
    rmSync(bench.project.path("away"));
  });

  test("the editor's copy follows a moved file", async () => {
    const list = 'export_filter="resources"\nexport_files=PackedStringArray("res://one.gd")';
    await bench.add({ "one.gd": "extends Node\n" });
    bench.project.write({ [file]: preset(0, "A").replace('export_filter="all_resources"', list) });
    await shipper.ok("godot_move_file", { path: "res://one.gd", new_path: "res://two.gd" });
    await heldPresets();
    const held = 'return private("ProjectExportDialog").get_current_preset().get_files_to_export()';
    await bench.editor.run(`
      var list = private("ProjectExportDialog").find_children("*", "ItemList", true, false)[0]
      list.select(0)`);
    expect(await bench.editor.run(held)).toEqual(["res://two.gd"]);
  });
});

describe("exporting", () => {
  const game = "res://out/my game.x86_64";
  const witness = join(tempFolder(), "witness.txt");
  const script = (more = "") => `extends Node2D
func _ready():
	FileAccess.open("user://save.txt", FileAccess.WRITE).store_string("played")
	var seen = [OS.has_feature("template"), DirAccess.dir_exists_absolute("res://addons/WORLDKIT_MCP_BRIDGE".to_lower()), position.x]
	FileAccess.open(${JSON.stringify(witness)}, FileAccess.WRITE).store_string(str(seen))
${more}`;
  const scene = `[gd_scene format=3]\n\n[ext_resource type="Script" path="res://ship.gd" id="1"]\n\n[node name="Main" type="Node2D"]\nscript = ExtResource("1")\n`;
  const stamp = () => statSync(bench.project.path(game)).ino;

  beforeAll(async () => {
    rmSync(bench.project.path(file), { force: true });
    await bench.add({ "ship.gd": script(), "ship.tscn": scene });
    const settings = [{ name: "application/run/main_scene", value: "res://ship.tscn" }];
    await shipper.ok("godot_set_setting", { settings });
  });

  test("makes a preset, exports what is saved over several calls, and runs it without the addon", async () => {
    await bench.openAlone("res://ship.tscn");
    await bench.set(".", "position", [7, 0]);
    bench.project.write({ "out/my game.pck": "work" });
    const options = { "custom_template/release": templates.release, include_filter: "*.cfg" };
    let reply = await call({ platform: "Linux", path: game, options, seconds: 1, wait_seconds: 1 });
    expect(reply.data).toMatchObject({ done: false, unsaved: ["res://ship.tscn"] });
    const { cursor } = reply.data;
    await refuses({ cursor }, "CONFIRMATION_REQUIRED", "my game.pck");
    expect(readdirSync(bench.project.path("out"))).toEqual(["my game.pck"]);

    reply = await call({ cursor, confirm: true });
    expect(reply.data).toMatchObject({ done: true, path: game, runs: true, exit_code: 0, export_errors: [] });
    expect(reply.data.files).toEqual(["res://out/my game.pck", game]);
    expect(reply.message).toContain("lacks unsaved changes");
    expect(bench.project.read(/is now at (.*pck)/.exec(reply.warnings?.join("\n") ?? "")?.[1] ?? "")).toBe(
      "work",
    );
    expect(readFileSync(witness, "utf8")).toBe("[true, false, 0.0]");
    const namesAddon = (path: string) => bench.project.read(path).includes("worldkit_mcp_bridge");
    expect(["out/my game.pck", ".godot/uid_cache.bin"].map(namesAddon)).toEqual([false, true]);
    expect(await bench.editor.run('return FileAccess.file_exists("user://save.txt")')).toBeFalse();
    expect(bench.project.read("ship.tscn")).toBe(scene);
    await bench.editor.run("await close_scenes()");
  });

  test("a failed or cancelled export leaves the earlier build", async () => {
    const before = stamp();
    await call({ preset: "Linux", options: { "texture_format/s3tc_bptc": false } });
    await refuses({ preset: "Linux" }, "EXPORT_FAILED", "texture format");
    await shipper.ok("godot_undo");
    const stop = new AbortController();
    const options = { signal: stop.signal, onprogress: () => stop.abort() };
    await expect(shipper.call("godot_export", { preset: "Linux" }, options)).rejects.toThrow();
    await until(() => !bench.project.has(".godot/worldkit_mcp/export"), "the export to end");
    expect(stamp()).toBe(before);
  });

  test("replaces its own build, with an installed template, and gives the game's errors", async () => {
    const [{ missing_templates }] = (await call()).data.presets as { missing_templates: string[] }[];
    mkdirSync(dirname(missing_templates[0]), { recursive: true });
    symlinkSync(templates.debug, missing_templates[0]);
    bench.project.write({ "ship.gd": script('\tget_node_or_null("None").show()\n') });
    const { data } = await call({ preset: "Linux", debug: true, seconds: 1 });
    rmSync(missing_templates[0]);
    expect(data).toMatchObject({ runs: false, errors: [{ path: "res://ship.gd", line: 6, count: 1 }] });
  });

  test("a pack needs no template, gets a folder that Godot ignores, and tells its exit code", async () => {
    bench.project.write({ "ship.gd": script("\tget_tree().quit(3)\n") });
    const { data, message } = await call({ platform: "Web", path: "res://packs/all.pck" });
    expect(data).toMatchObject({ runs: false, exit_code: 3, files: ["res://packs/all.pck"] });
    expect(message).toContain("It does not run");
    expect(readFileSync(witness, "utf8")).toBe("[false, false, 0.0]");
    expect(bench.project.has("packs/.gdignore")).toBeTrue();
    expect(bench.project.read(file)).not.toContain("all.pck");
    const next = await call({ preset: "Web", path: "res://packs/next.pck", skip_run: true });
    expect(next.warnings?.join()).toContain("of an earlier one: res://packs/all.pck");
  });
});
