import { describe, expect, test } from "bun:test";
import { chmodSync, mkdirSync, rmSync, utimesSync } from "node:fs";
import { Assistant } from "../harness/assistant.ts";
import { OpenText } from "../harness/buffers.ts";
import { editorState, nodePaths, setStep } from "../harness/editing.ts";
import { snapshot } from "../harness/files.ts";
import { linkedScene, sceneText } from "../harness/scenes.ts";
import { sharedWorkbench } from "../harness/shared-workbench.ts";
import { freePort } from "../harness/wire.ts";
import type { Workbench } from "../harness/workbench.ts";

const trash = ".godot/worldkit_mcp/trash";
const source = "extends Node2D\n";
const redo = { redo: true };

const refused = (bench: Workbench, words: string, args = {}) =>
  bench.refuses("godot_undo", args, "UNDO_REFUSED", words);
const write = (bench: Workbench, path: string, text = source) =>
  bench.ok("godot_write_script", { path, source: text });

/** As another program would, some time after the last call. */
function writeLater({ project }: Workbench, path: string, text: string): void {
  project.write({ [path]: text });
  const later = new Date(Date.now() + 2000);
  utimesSync(project.path(path), later, later);
}

describe("later work in a file", () => {
  test("stays through undo, Ctrl+Z and redo", async () => {
    const bench = await sharedWorkbench();
    const { editor, project } = bench;
    await bench.open(sceneText("Main"));
    const path = "res://undo_later.gd";
    await write(bench, path);
    await write(bench, path, `${source}# ours\n`);
    const theirs = `${source}# ours\n# theirs\n`;
    project.write({ [path]: theirs });
    await refused(bench, `${path} changed since`);
    await editor.run("await press_ctrl(KEY_Z)");
    expect(project.read(path)).toBe(theirs);
    await refused(bench, "needs no redo", redo);

    project.write({ [path]: `${source}# ours\n` });
    await bench.ok("godot_undo");
    project.write({ [path]: theirs });
    await refused(bench, `${path} changed since`, redo);
    rmSync(project.path(path));
    await refused(bench, "was deleted", redo);
    expect(project.has(path)).toBe(false);
  });

  test("stays when it is typed and not saved", async () => {
    const bench = await sharedWorkbench();
    const path = "res://undo_typed.gd";
    await write(bench, path);
    const tab = await OpenText.open(bench.editor, path);
    await tab.type("# typed");
    await refused(bench, "unsaved edits");
    expect([bench.project.read(path), (await tab.state()).dirty]).toEqual([source, true]);
    await tab.discard();
    await bench.ok("godot_undo");
    expect(bench.project.has(path)).toBe(false);
  });

  test("is merged with the undo and the redo of a move", async () => {
    const bench = await sharedWorkbench();
    const { editor } = bench;
    await bench.openFiles({
      "level.gd": source,
      "level.tscn": linkedScene("Level\nscript = <level.gd>", ["Door"]),
      "main.tscn": sceneText("Main"),
    });
    const [path, new_path] = [bench.path("level.gd"), bench.path("moved.gd")];
    await bench.ok("godot_move_file", { path, new_path });
    const visit = (name: string) =>
      editor.run(`EditorInterface.open_scene_from_path("${bench.path(name)}")\nawait frames(2)`);
    await visit("level.tscn");
    await editor.run('person_sets("Door", "position", Vector2(7, 0))');
    await visit("main.tscn");
    await refused(bench, "has unsaved changes");
    await visit("level.tscn");
    await editor.save();
    await visit("main.tscn");

    expect((await bench.ok("godot_undo")).warnings).toContain("can no longer be undone");
    expect(bench.read("level.tscn")).toContain(`path="${path}"`);
    expect(bench.read("level.tscn")).toContain("Vector2(7, 0)");
    bench.project.write({ [bench.path("level.tscn")]: bench.read("level.tscn").replace("(7, 0)", "(8, 0)") });
    await bench.ok("godot_undo", redo);
    expect(bench.read("level.tscn")).toContain(`path="${new_path}"`);
    expect(bench.read("level.tscn")).toContain("Vector2(8, 0)");

    writeLater(bench, bench.path("user.gd"), `${source}const Level = preload("${new_path}")\n`);
    await refused(bench, `used by ${bench.path("user.gd")}`);
  });

  test("stops the redo of a deletion, and the undo of a folder's move", async () => {
    const bench = await sharedWorkbench();
    const { project } = bench;
    await bench.add({ "undo_kit/a.txt": "a", "undo_kit/b.txt": "b" });
    await bench.ok("godot_delete_file", { path: "res://undo_kit", confirm: true });
    await bench.ok("godot_undo");
    project.write({ "undo_kit/b.txt": "later" });
    await refused(bench, "b.txt changed since", redo);
    await bench.ok("godot_move_file", { path: "res://undo_kit", new_path: "res://undo_box" });
    project.write({ "undo_box/c.txt": "c" });
    await refused(bench, "c.txt came into that folder");
    expect(Object.keys(snapshot(project.path("undo_box")))).toHaveLength(3);
  });

  test("does not hold back the nodes of the person's Ctrl+Z", async () => {
    const bench = await sharedWorkbench();
    await bench.openFiles({
      "main.gd": `${source}@onready var door = $Door\n`,
      "main.tscn": linkedScene("Main\nscript = <main.gd>", ["Door"]),
    });
    await bench.ok("godot_move_node", { node_path: "Door", name: "Gate" });
    const theirs = `${bench.read("main.gd")}# theirs\n`;
    bench.project.write({ [bench.path("main.gd")]: theirs });
    await refused(bench, "changed since");
    expect(await nodePaths(bench.editor)).toEqual(["Gate"]);
    await bench.editor.run("await press_ctrl(KEY_Z)");
    expect([await nodePaths(bench.editor), bench.read("main.gd")]).toEqual([["Door"], theirs]);
  });
});

describe("a new file", () => {
  test("stays once something has come to use it", async () => {
    const bench = await sharedWorkbench();
    const first = await bench.open(sceneText("Main"));
    const path = "res://undo_used.gd";
    await write(bench, path);
    writeLater(bench, "undo_user.tscn", linkedScene("User\nscript = <x.gd>").replace("res://@x.gd", path));
    await refused(bench, "used by res://undo_user.tscn");
    bench.project.write({ "undo_user.tscn": sceneText("User") });
    await bench.editor.run(`
      EditorInterface.open_scene_from_path("res://undo_user.tscn")
      await frames(2)
      person_sets(".", "script", load("${path}"))
      EditorInterface.open_scene_from_path("${first}")
      await frames(2)`);
    await refused(bench, `res://undo_user.tscn uses ${path}`);
    expect(bench.project.has(path)).toBe(true);
  });

  test("goes, with a warning, if it was named before it was there", async () => {
    const bench = await sharedWorkbench();
    await write(bench, "res://undo_early.gd", `${source}var late = load("res://undo_late.gd")\n`);
    await write(bench, "res://undo_late.gd");
    expect((await bench.ok("godot_undo")).warnings).toContain("needed by res://undo_early.gd");
    expect(bench.project.has("undo_late.gd")).toBe(false);
  });
});

describe("a disk that is in the way", () => {
  test("refuses a deletion's undo without the trash, and fails its redo", async () => {
    const bench = await sharedWorkbench();
    const { project } = bench;
    const path = "res://undo_gone.gd";
    await bench.add({ [path]: source });
    await bench.ok("godot_delete_file", { path, confirm: true });
    await bench.ok("godot_undo");
    rmSync(project.path(trash), { recursive: true });
    project.write({ [trash]: "a file in the folder's place" });
    await bench.refuses("godot_undo", redo, "WRITE_FAILED", "could not be moved");
    expect([project.read(path), project.has(`${path}.uid`)]).toEqual([source, true]);
    rmSync(project.path(trash));
    await bench.ok("godot_undo", redo);
    rmSync(project.path(trash), { recursive: true });
    await refused(bench, "The trash no longer holds");
    expect(project.has(path)).toBe(false);
  });

  test("leaves a move whole when its last step back fails", async () => {
    const bench = await sharedWorkbench();
    const { project } = bench;
    const user = (path: string) => `${source}var it = preload("res://undo_disk/${path}")\n`;
    await bench.add({ "undo_disk/old/a.gd": source, "undo_disk/user.gd": user("old/a.gd") });
    await bench.ok("godot_move_file", { path: "res://undo_disk/old/a.gd", new_path: "res://undo_disk/a.gd" });
    chmodSync(project.path("undo_disk/user.gd"), 0o444);
    await refused(bench, "read-only");
    chmodSync(project.path("undo_disk/user.gd"), 0o644);
    rmSync(project.path("undo_disk/old"), { recursive: true });
    project.write({ "undo_disk/old": "a file in the folder's place" });
    const before = snapshot(project.path("undo_disk"));
    await bench.refuses("godot_undo", {}, "WRITE_FAILED", "could not be moved");
    expect(snapshot(project.path("undo_disk"))).toEqual(before);
    rmSync(project.path("undo_disk/old"));
    mkdirSync(project.path("undo_disk/old"));
    await bench.ok("godot_undo");
    expect(project.read("undo_disk/user.gd")).toBe(user("old/a.gd"));
  });
});

describe("the order of a client's actions", () => {
  test("holds when Godot drops a scene's history: that is said, and undo stops there once", async () => {
    const bench = await sharedWorkbench();
    const { assistant, project } = bench;
    const part = "res://undo_part.tscn";
    project.write({ [part]: sceneText("Part") });
    // Godot sees that an instanced scene was saved only by its time, in whole seconds.
    utimesSync(project.path(part), 1e9, 1e9);
    const main = await bench.open(linkedScene("Main", ["Part:<x.tscn>"]).replace("res://@x.tscn", part));
    const path = "res://undo_older.gd";
    await write(bench, path);
    await bench.set("Part", "position", [1, 0]);
    await bench.set("Part", "position", [2, 0]);
    await bench.ok("godot_open_scene", { path: part });
    await bench.set(".", "rotation", 1);
    await bench.ok("godot_save_scene");
    const { warnings } = await bench.ok("godot_open_scene", { path: main });
    expect(warnings).toContain(`2 action(s) in ${main} can no longer be undone`);
    await refused(bench, `is in ${part}`, { expected_scene_token: assistant.token });
    await bench.ok("godot_open_scene", { path: part });
    expect((await bench.ok("godot_save_scene", { close: true })).warnings).toContain("1 action(s)");
    const { message } = await refused(bench, "and 2 more");
    expect([message, project.has(path)]).toEqual([expect.stringContaining(`Wrote ${path}`), true]);
    await bench.ok("godot_undo");
    expect(project.has(path)).toBe(false);
  });

  test("holds for redo, and the person's Ctrl+Z is told", async () => {
    const bench = await sharedWorkbench();
    const first = await bench.open(sceneText("Main"));
    await bench.add({ "undo_second.tscn": sceneText("Second") });
    await bench.set(".", "rotation", 1);
    await bench.set(".", "skew", 1);
    await bench.editor.run("await press_ctrl(KEY_Z)");
    expect((await bench.ok("godot_undo")).warnings).toContain('pressed undo on "Set skew');
    await bench.ok("godot_open_scene", { path: "res://undo_second.tscn" });
    await bench.set(".", "rotation", 2);
    await bench.ok("godot_undo");
    await bench.ok("godot_open_scene", { path: first });
    await refused(bench, "is in res://undo_second.tscn", redo);
    await bench.ok("godot_undo", { ...redo, expected_scene_token: bench.assistant.token });
    expect(await bench.editor.run("return root.rotation")).toBe(1);
  });

  test("is not handed on with the port, and outlasts a reconnection", async () => {
    const bench = await sharedWorkbench();
    await bench.open(sceneText("Main"));
    const env = { WORLDKIT_MCP_WS_URL: `ws://127.0.0.1:${freePort()}` };
    const rotate = { node_path: ".", property: "rotation", value: 1 };
    const earlier = await Assistant.connect(bench.project, { env });
    await earlier.ok("godot_set_property", rotate);
    await bench.editor.run(`
      var plugin = puppet.get_parent().get_children().filter(func(it): return "_bridge" in it)[0]
      plugin._bridge._hub.close()`);
    await earlier.connected();
    await earlier.ok("godot_undo");
    await earlier.ok("godot_undo", redo);
    await earlier.close();
    const later = await Assistant.connect(bench.project, { env });
    const { code } = await later.call("godot_undo");
    await later.close();
    expect(code).toBe("UNDO_REFUSED");
  });
});

describe("a @tool setter", () => {
  const fence = (rebuild: string, free: string) => `@tool
extends Node2D
@export var count := 0:
\tset(value):
\t\tcount = value
\t\tif is_node_ready():
\t\t\t${rebuild}
@export var broken := 0:
\tset(value):
\t\tbroken = value
\t\tget_node_or_null("Absent").hide()
func rebuild():
\tfor child in get_children():
\t\tchild.${free}()
\tfor index in count:
\t\tvar post = Node2D.new()
\t\tpost.name = "Post%d" % index
\t\tadd_child(post)
\t\tpost.owner = owner
`;
  async function opened(rebuild = "rebuild()", free = "free") {
    const bench = await sharedWorkbench();
    const nodes = ["Fence\nscript = <fence.gd>\ncount = 1", "Fence/Post0"];
    const byHand = ["Fence/Gate\nposition = Vector2(5, 6)", "Fence/Gate/Latch:Marker2D"];
    await bench.openFiles({
      "fence.gd": fence(rebuild, free),
      "main.tscn": linkedScene("Main", [...nodes, ...byHand]),
    });
    const saved = async () => (await bench.editor.save()).replace(/ unique_id=\d+/g, "");
    return { bench, saved };
  }

  test.each([
    ["rebuild()", "free"],
    ["rebuild()", "queue_free"],
    ["rebuild.call_deferred()", "queue_free"],
  ])("that calls %s, with %s, costs no child in a dry run, a failed batch or undo", async (...how) => {
    const { bench, saved } = await opened(...how);
    const before = await saved();
    const { orphans } = await editorState(bench.editor);
    const count = setStep("Fence", "count", 3);
    const tried = await bench.assistant.call("godot_batch", { steps: [count], dry_run: true });
    expect(await saved()).toBe(before);
    await bench.refuses(
      "godot_batch",
      { steps: [count, setStep("Absent", "visible", false)] },
      "NODE_NOT_FOUND",
    );
    expect(await saved()).toBe(before);
    const { warnings } = await bench.set("Fence", "count", 3);
    expect(await saved()).not.toContain("Gate");
    await bench.ok("godot_undo");
    expect(await saved()).toBe(before);
    await bench.ok("godot_undo", redo);
    await bench.ok("godot_undo");
    expect(await saved()).toBe(before);
    expect((await editorState(bench.editor)).orphans).toBe(orphans);
    if (how[0] === "rebuild()") {
      expect(tried.message).not.toContain("Nothing was kept");
      expect(warnings).toContain("freed");
    }
  });

  test("that frees a node stops the undo of that node's earlier edit", async () => {
    const { bench } = await opened();
    await bench.set("Fence/Gate", "rotation", 1);
    await bench.set("Fence", "count", 2);
    expect((await bench.ok("godot_undo")).warnings).toContain("copies stand in for them: Post0, Gate");
    await refused(bench, "freed a node");
  });

  test("that errs is told of", async () => {
    const { bench } = await opened();
    expect((await bench.set("Fence", "broken", 1)).warnings).toContain(`${bench.path("fence.gd")}:11`);
  });
});

test("the last warnings of a long batch are kept, and those left out are counted", async () => {
  const bench = await sharedWorkbench();
  await bench.openFiles({
    "main.gd": `${source}@onready var door = $Door\n`,
    "loud.gd": `@tool\n${source}@export var level := 0:\n\tset(value):\n\t\tlevel = value\n\t\tpush_error("Loud")\n`,
    "main.tscn": linkedScene("Main\nscript = <main.gd>", ["Door\nscript = <loud.gd>"]),
  });
  const loud = Array.from({ length: 30 }, (_, index) => setStep("Door", "level", index + 1));
  const rename = { tool: "godot_move_node", arguments: { node_path: "Door", name: "Gate" } };
  const { warnings } = await bench.ok("godot_batch", { steps: [...loud, rename] });
  expect(warnings).toContain("12 more warning(s)");
  expect(warnings).toContain(`${bench.path("main.gd")} was rewritten`);
});
