import { beforeAll, describe, expect, test } from "bun:test";
import { rmSync, symlinkSync } from "node:fs";
import { faultyGame, inFolder, plantedFaults } from "../fixtures/faulty-game.ts";
import { OpenText } from "../harness/buffers.ts";
import { editorState } from "../harness/editing.ts";
import { Project } from "../harness/project.ts";
import { externalScene, sceneText } from "../harness/scenes.ts";
import { sharedWorkbench } from "../harness/shared-workbench.ts";
import type { Workbench } from "../harness/workbench.ts";

interface Report {
  diagnostics: { path: string; line: number; kind: string; severity: string; message: string }[];
  errors: number;
  files: number;
  cursor?: string;
}

let bench: Workbench;
const check = (args = {}) => bench.assistant.ok<Report>("godot_check", args);
const places = ({ diagnostics }: Report) =>
  diagnostics.map(({ path, line, kind, severity }) => `${path}:${line} ${kind} ${severity}`).sort();

function placeOf(folder: string, file: string, mark: string, kind: string, severity: string): string {
  const line = (faultyGame[file] ?? "").split("\n").findIndex((text) => text.includes(mark)) + 1;
  return `${folder}/${file}:${line} ${kind} ${severity}`;
}

const planted = (folder: string, only?: string) =>
  plantedFaults
    .filter(([file]) => !only || file === only)
    .map(([file, mark, kind, severity]) => placeOf(folder, file, mark, kind, severity))
    .sort();

describe("godot_check", () => {
  const game = "res://check 游戏";
  beforeAll(async () => {
    bench = await sharedWorkbench("trusting");
    await bench.open(sceneText("Main"));
    bench.project.write(inFolder(game));
  });

  test("finds each planted fault and nothing else, in files that the editor has never seen", async () => {
    const before = await editorState(bench.editor);
    const { cursor } = await bench.assistant.ok("godot_get_logs", { latest: true });
    const report = await check({ path: game });
    expect(places(report)).toEqual(planted(game));
    expect(report.diagnostics.findIndex(({ severity }) => severity === "warning")).toBe(report.errors);
    expect(JSON.stringify(report)).toContain("Did you mean ui_accept");
    expect(await editorState(bench.editor)).toEqual(before);
    expect((await bench.assistant.ok("godot_get_logs", { cursor, severity: "warning" })).entries).toEqual([]);
  });

  test("judges one script in the scenes that use it", async () => {
    const connection = placeOf(game, "level.tscn", "_on_missing", "connection", "error");
    expect(places(await check({ path: `${game}/level.gd` }))).toEqual(
      [...planted(game, "level.gd"), connection].sort(),
    );
    const draft = await check({
      path: `${game}/level.gd`,
      source: "extends Node2D\n@onready var a = $Wall/B\n",
    });
    expect(places(draft)).toEqual([`${game}/level.gd:2 node_path error`, connection]);
  });

  test("checks the project with its settings, and leaves the warning settings alone", async () => {
    const settings = bench.project.read("project.godot");
    bench.project.write({ "project.godot": `${settings}\n[autoload]\n\nGone="*res://gone.gd"\n` });
    await bench.ok("godot_list_resources");
    await bench.editor.run(`
      await frames(2)
      memory.changes = []
      ProjectSettings.settings_changed.connect(memory.changes.append.bind(1), CONNECT_ONE_SHOT)`);
    const found = places(await check());
    bench.project.write({ "project.godot": settings });
    expect(found).toEqual(expect.arrayContaining(planted(game)));
    expect(found.join()).toMatch(/project\.godot:\d+ dependency error/);
    expect(found.join()).not.toContain("res://addons");
    expect(
      await bench.editor.run(`
        var script = GDScript.new()
        script.source_code = "func a():\\n\\tvar unused = 1"
        return [script.reload(), memory.changes, ProjectSettings.is_blocking_signals()]`),
    ).toEqual([0, [], false]);
  });

  test.each([
    [
      "a named class",
      "class_name CheckedDraft\nextends Node\nfunc a() -> CheckedDraft:\n\treturn self\n",
      [],
    ],
    ["a new version of a class", "class_name CheckedActor\nvar next: CheckedActor = self\n", []],
    ["a script error", "extends Node\n\nvar a: Nope\n", [[3, "script"]]],
    ["a shader error", "// Glow\nshader_type spatial;\nuniform nope a;\n", [[3, "shader"]]],
  ])("checks a draft with %s", async (_, source, expected) => {
    const { diagnostics } = await check({ source });
    expect(diagnostics.map(({ line, kind }) => [line, kind])).toEqual(expected);
  });

  test("a draft never runs, is not written, and is not taken for the real script", async () => {
    const path = "res://check_real.gd";
    const real = "@tool\nconst WHICH = 1\n";
    bench.project.write({ [path]: real, "check_beside.gd": "@tool\nconst A = 2\n" });
    const source = `@tool
extends "check_beside.gd"
const WHICH = preload("check_beside.gd").A
static func _static_init():
	Engine.set_meta("draft_ran", true)
`;
    expect((await check({ path, source })).diagnostics).toEqual([]);
    expect(bench.project.read(path)).toBe(real);
    expect(await bench.editor.run(`return [load("${path}").WHICH, Engine.has_meta("draft_ran")]`)).toEqual([
      1,
      false,
    ]);
  });

  test("a script may use its own class and its inner ones, with a name or a file or without", async () => {
    const inner = (base: string) => `class ${base}:
	enum Kind { ONE }
class B extends ${base}:
	var kinds: Array[${base}] = []
func make(given: Object) -> ${base}:
	return given as ${base} if given is ${base} and ${base}.Kind.ONE == 0 else B.new()
`;
    const named = "class_name CheckDraft\nstatic func make() -> CheckDraft:\n\treturn CheckDraft.new()\n";
    const [path, absent] = ["res://check_inner/a.gd", "res://check_inner/new.gd"];
    const builtIn = `[sub_resource type="GDScript" id="own"]\nscript/source = "${inner("A")}"\n`;
    bench.project.write({
      [path]: `${inner("A")}const WHICH = 1\n`,
      "check_inner/a.tres": `[gd_resource type="Resource" format=3]\n${builtIn}[resource]\nscript = SubResource("own")\n`,
    });
    const drafts = [{ path, source: inner("C") }, { path: absent, source: inner("A") }, { source: named }];
    for (const args of [...drafts, { path: "res://check_inner" }]) {
      expect((await check(args)).diagnostics).toEqual([]);
    }
    const wrong = await check({ path, source: `${inner("A")}var b: B = 1\n` });
    expect([...new Set(places(wrong))]).toEqual([`${path}:7 script error`]);
    bench.project.write({ [absent]: "const WHICH = 2\n" });
    expect(
      await bench.editor.run<number[]>(`return [load("${path}").WHICH, load("${absent}").WHICH]`),
    ).toEqual([1, 2]);
  });

  test("the warnings of a script that another uses fail neither of them", async () => {
    bench.project.write({
      "check_uses/base.gd": "@tool\nstatic func one():\n\tvar unused = 0\n\treturn 1\n",
      "check_uses/other.gd": "@tool\nextends Node\nstatic func two():\n\tvar unused = 0\n\treturn 2\n",
      "check_uses/other.tscn": externalScene(sceneText('A\nscript = ExtResource("1")'), { 1: "other.gd" }),
    });
    const source = '@tool\nextends "base.gd"\nconst SCENE = preload("other" + ".tscn")\n';
    expect((await check({ path: "res://check_uses/heir.gd", source })).diagnostics).toEqual([]);
    const sum = 'return load("res://check_uses/base.gd").one() + load("res://check_uses/other.gd").two()';
    expect(await bench.editor.run<number>(sum)).toBe(3);
  });

  test("sees unsaved edits in scenes and scripts, and leaves them unsaved", async () => {
    const script = "res://check_live.gd";
    bench.project.write({ [script]: "extends Node2D\n@onready var a = $Timer\nfunc ring():\n\tpass\n" });
    const text = sceneText('Main\nscript = ExtResource("1")', [
      "Timer:Timer",
      "Dot",
      'Link:RemoteTransform2D\nremote_path = NodePath("../Dot")',
      "Player:AnimationPlayer",
    ]);
    const tail = '[connection signal="timeout" from="Timer" to="." method="ring"]';
    const path = await bench.open(externalScene(text, { 1: script }, tail));
    expect((await check({ path })).diagnostics).toEqual([]);

    await bench.assistant.ok("godot_create_node", { type: "RigidBody2D", parent_path: "." });
    await bench.editor.run(`
      node("Timer").name = "Clock"
      node("Link").remote_path = "../Nowhere"
      node("Clock").timeout.connect(Callable(root, "absent"), CONNECT_PERSIST)
      var animation = Animation.new()
      animation.track_set_path(animation.add_track(Animation.TYPE_VALUE), "Nowhere:visible")
      node("Player").add_animation_library("", AnimationLibrary.new())
      node("Player").get_animation_library("").add_animation("a", animation)`);
    const open = await OpenText.open(bench.editor, script);
    await open.type("var b: Nope\n");
    const { context, data } = await bench.assistant.call("godot_check", { path });
    const ofScript = places(await check({ path: script }));
    const buffer = await open.state();
    await open.discard();
    expect(places(data as unknown as Report)).toEqual([
      `${script}:2 node_path error`,
      `${path}:0 animation_track warning`,
      `${path}:0 connection error`,
      `${path}:0 node_path warning`,
      `${path}:0 shape warning`,
    ]);
    expect(ofScript).toEqual([
      `${script}:2 node_path error`,
      `${script}:5 script error`,
      `${path}:0 connection error`,
    ]);
    expect([context.dirty, buffer.dirty]).toEqual([true, true]);
    await bench.open(sceneText("Main"));
  });

  test("finds a dead NodePath inside a dictionary of an unsaved scene", async () => {
    const script = "res://check_targets.gd";
    bench.project.write({ [script]: "extends Node2D\n@export var targets := {}\n" });
    const text = sceneText('Main\nscript = ExtResource("1")', ["Dot"]);
    const path = await bench.open(externalScene(text, { 1: script }));
    await bench.set(".", "targets", '{"near": NodePath("Dot"), "far": [NodePath("Nowhere")]}');
    const { diagnostics } = await check({ path });
    expect(diagnostics.map(({ message }) => message)).toEqual([
      'targets of the root is "Nowhere", which leads to no node.',
    ]);
  });

  test("reads binary scenes, and ends on scenes and scripts that contain themselves", async () => {
    const instance = (file: string) =>
      externalScene(sceneText("A"), { 1: file }, '[node name="In" parent="." instance=ExtResource("1")]');
    bench.project.write({
      "check_odd/a.tscn": instance("res://check_odd/b.tscn"),
      "check_odd/b.tscn": instance("res://check_odd/a.tscn"),
      "check_odd/loop.gd": 'extends "loop.gd"\n',
      "check_odd/latin.gd": Buffer.from("# caf\xe9\n", "latin1"),
    });
    await bench.editor.run(`
      var body = StaticBody2D.new()
      var packed = PackedScene.new()
      packed.pack(body)
      body.free()
      ResourceSaver.save(packed, "res://check_odd/binary.scn")`);
    const found = places(await check({ path: "res://check_odd" }));
    rmSync(bench.project.path("check_odd"), { recursive: true });
    expect(found).toEqual([
      "res://check_odd/a.tscn:6 scene error",
      "res://check_odd/b.tscn:6 scene error",
      "res://check_odd/binary.scn:0 shape warning",
      "res://check_odd/latin.gd:1 script error",
      "res://check_odd/loop.gd:1 script error",
    ]);
  });

  test("pages a long report", async () => {
    const bodies = Array.from({ length: 2000 }, (_, index) => `Body${index}:Area2D`);
    bench.project.write({ "check_many.tscn": sceneText("Main", bodies) });
    let page = await check({ path: "res://check_many.tscn" });
    const lines = new Set(places(page));
    while (page.cursor) {
      page = await check({ cursor: page.cursor });
      for (const place of places(page)) lines.add(place);
    }
    rmSync(bench.project.path("check_many.tscn"));
    expect(lines.size).toBe(2000);
  });

  test("works across frames, so another call is answered in the middle of it", async () => {
    const nodes = Array.from({ length: 30_000 }, (_, index) => `Node${index}`);
    bench.project.write({ "check_large.tscn": sceneText("Main", nodes) });
    const order: string[] = [];
    await Promise.all([
      check({ path: "res://check_large.tscn" }).then(() => order.push("check")),
      bench.assistant.ok("worldkit_selected_nodes").then(() => order.push("other")),
    ]);
    rmSync(bench.project.path("check_large.tscn"));
    expect(order).toEqual(["other", "check"]);
  });

  test("refuses what it cannot check, and says that C# is not checked", async () => {
    const outside = new Project();
    outside.write({ "secret.gd": "secret_word\n" });
    symlinkSync(outside.root, bench.project.path("check_link"));
    bench.project.write({ "Checked.cs": "class {" });
    const call = (args: Record<string, unknown>) => bench.assistant.call("godot_check", args);
    expect((await call({ path: "res://check_link/secret.gd" })).code).toBe("INVALID_PATH");
    expect((await call({ path: "res://check_none.gd" })).code).toBe("FILE_NOT_FOUND");
    expect((await call({ path: "res://a.png", source: "a" })).code).toBe("INVALID_ARGUMENT");
    expect((await call({ source: "#".repeat(1_000_001) })).code).toBe("TOO_LARGE");
    const whyNot = async () => {
      const { data, warnings } = await call({ path: "res://Checked.cs" });
      expect(data.csharp_compiled).toBeFalse();
      return warnings?.join();
    };
    expect(await whyNot()).toContain("C# is not compiled: res:// has no .csproj");
    // No SDK has this version, so the outcome is the same with dotnet and without it.
    bench.project.write({
      "Checked.csproj": "<Project />",
      "global.json": '{"sdk": {"version": "99.0.100"}}',
    });
    expect(await whyNot()).toContain(".NET SDK");
    rmSync(bench.project.path("check_link"));
  });
});

test("a scene or a resource with a byte order mark is an error, which every reply names", async () => {
  bench = await sharedWorkbench("windowed");
  bench.project.write({
    "check_bom/a.tscn": '\ufeff[gd_scene format=3]\n\n[node name="A" type="Node"]\n',
    "check_bom/b.tres": '\ufeff[gd_resource type="Resource" format=3]\n\n[resource]\n',
  });
  const { diagnostics } = await check({ path: "res://check_bom" });
  const named = { severity: "error", line: 1, message: expect.stringContaining("byte order mark") };
  expect(diagnostics).toMatchObject([named, named]);
  await bench.refuses(
    "godot_open_scene",
    { path: "res://check_bom/a.tscn" },
    "LOAD_FAILED",
    "byte order mark",
  );
  rmSync(bench.project.path("check_bom"), { recursive: true });
});

test("a windowed editor finds the same faults in files with CRLF, and raises no dialog", async () => {
  bench = await sharedWorkbench("windowed");
  const folder = "res://check_crlf";
  const mark = (text: string) => (text.startsWith("[") ? "" : "\ufeff");
  const files = inFolder(folder, (text) => mark(text) + text.replaceAll("\n", "\r\n"));
  bench.project.write(files);
  const found = places(await check({ path: folder }));
  expect(found).toEqual(planted(folder));
  expect((await editorState(bench.editor)).dialog).toBe(false);
});
