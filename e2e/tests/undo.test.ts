import { describe, expect, test } from "bun:test";
import { chmodSync, mkdirSync, rmSync, utimesSync } from "node:fs";
import { Assistant } from "../harness/assistant.ts";
import { OpenText } from "../harness/buffers.ts";
import { editorState, nodePaths, setStep } from "../harness/editing.ts";
import { png, resourceText, snapshot } from "../harness/files.ts";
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

describe("a value that was changed outside the history", () => {
  test("stays in a resource file that another scene has edited", async () => {
    const bench = await sharedWorkbench();
    const user = linkedScene("Body:CollisionShape2D\nshape = <round.tres>");
    await bench.openFiles({
      "round.tres": resourceText("CapsuleShape2D"),
      "other.tscn": user,
      "main.tscn": user,
    });
    const path = bench.path("round.tres");
    const setByOther = async (property: string, value: number) => {
      await other.ok("godot_open_scene", { path: bench.path("other.tscn") });
      await other.ok("godot_set_property", { node_path: ".", property, value });
      await bench.ok("godot_open_scene", { path: bench.path("main.tscn") });
    };
    const other = await Assistant.connect(bench.project);
    await bench.batch(setStep(".", "shape:height", 24), setStep(".", "shape:radius", 20));
    await bench.ok("godot_undo");
    await bench.ok("godot_undo", redo);
    await setByOther("shape:radius", 3);
    await refused(bench, `radius of ${path} changed since`);
    await bench.ok("godot_write_resource", { path, properties: { height: 90 } });
    await setByOther("shape:custom_solver_bias", 0.5);
    await other.close();
    await refused(bench, `${path} has unsaved changes`);
    expect(await bench.editor.run("return [root.shape.radius, root.shape.custom_solver_bias]")).toEqual([
      3, 0.5,
    ]);
  });

  test("stays in an animation library, and where it is a resource", async () => {
    const bench = await sharedWorkbench();
    await bench.openFiles({
      "moves.tres": resourceText("AnimationLibrary"),
      "look.tres": resourceText("CanvasTexture"),
      "main.tscn": linkedScene("Main:Sprite2D\ntexture = <look.tres>", [
        "Player:AnimationPlayer\nlibraries/ = <moves.tres>",
      ]),
    });
    const tracks = [{ path: ".:rotation", keys: [{ time: 1, value: 1 }] }];
    await bench.ok("godot_set_animation", { node_path: "Player", name: "turn", tracks });
    await bench.ok("godot_undo");
    await bench.ok("godot_undo", redo);
    await bench.editor.run('root.get_node("Player").get_animation("turn").length = 9');
    await refused(bench, `The animation turn in ${bench.path("moves.tres")} changed since`);
    await bench.set(".", "texture:diffuse_texture", { type: "GradientTexture2D" });
    await bench.editor.run("root.texture.diffuse_texture = PlaceholderTexture2D.new()");
    await refused(bench, "diffuse_texture of");
  });

  test("stays among an asset's import options", async () => {
    const bench = await sharedWorkbench();
    const { project } = bench;
    const [path, sidecar] = ["res://undo_art.png", "undo_art.png.import"];
    const edit = (old: string, text: string) =>
      project.write({ [sidecar]: project.read(sidecar).replace(old, text) });
    await bench.add({ [path]: png(8, 8) });
    await bench.ok("godot_import_files", { paths: [path], options: { "process/size_limit": 4 } });
    edit("size_limit=4", "size_limit=2");
    await refused(bench, `process/size_limit of ${path} changed since`);
    edit("size_limit=2", "size_limit=4");
    edit("mipmaps/generate=false", "mipmaps/generate=true");
    await bench.ok("godot_undo");
    expect(project.read(sidecar)).toMatch(/mipmaps\/generate=true.*size_limit=0/s);
  });

  test("stays in a built-in script", async () => {
    const bench = await sharedWorkbench();
    const resources = `[sub_resource type="GDScript" id="code"]\nscript/source = "${source}@onready var it = $Door\n"\n`;
    await bench.open(linkedScene('Main\nscript = SubResource("code")', ["Door"], { resources }));
    await bench.ok("godot_move_node", { node_path: "Door", name: "Gate" });
    await bench.editor.run('root.get_script().source_code += "# typed"');
    await refused(bench, "::code changed since");
    await bench.editor.run("await press_ctrl(KEY_Z)");
    expect(await bench.editor.save()).toContain("# typed");
  });
});

describe("a setting", () => {
  test("stays when another program has changed it, and the others do not hold undo back", async () => {
    const bench = await sharedWorkbench();
    const { project } = bench;
    const edit = (old: string, text: string) =>
      project.write({ "project.godot": project.read("project.godot").replace(old, text) });
    await bench.ok("godot_set_setting", { settings: { "undo/speed": 5 }, create: true });
    edit("speed=5", "speed=6");
    await refused(bench, "The setting undo/speed changed since");
    await bench.editor.run("await press_ctrl(KEY_Z)");
    expect(project.read("project.godot")).toContain("speed=6");
    await refused(bench, "needs no redo", redo);
    edit("speed=6", "speed=5\nother=[");
    await refused(bench, "syntax error");
    edit("other=[", "other=1");
    expect((await bench.ok("godot_undo")).files).toEqual(["res://project.godot"]);
    expect(project.read("project.godot")).toContain("other=1");
    expect(project.read("project.godot")).not.toContain("speed=");
  });
});

test("undo and redo name each file that they change", async () => {
  const bench = await sharedWorkbench();
  const { assistant, project } = bench;
  const at = (name: string) => `res://undo_named/${name}`;
  const [path, new_path, user] = [at("a.gd"), at("b.gd"), at("user.gd")];
  await write(bench, path);
  await write(bench, user, `${source}var it = preload("${path}")\n`);
  await bench.ok("godot_set_setting", { settings: { "undo/script": path }, create: true });
  await bench.ok("godot_move_file", { path, new_path });
  const settings = project.read("project.godot");
  project.write({ "project.godot": settings.replace("[undo]\n", `[undo]\nlater="${new_path}"\n`) });
  await refused(bench, `The setting undo/later names ${new_path} now`);
  project.write({ "project.godot": settings });

  const { message, data } = await assistant.call("godot_undo");
  expect(message).toEndWith(`Moved ${new_path} to ${path}. Wrote ${user}, res://project.godot.`);
  expect(data).toMatchObject({ files: [new_path, path, user, "res://project.godot"], file_count: 4 });
  expect((await bench.ok("godot_undo", redo)).files).toEqual([path, new_path, user, "res://project.godot"]);
  await bench.ok("godot_delete_file", { path: user, confirm: true });
  expect((await assistant.call("godot_undo")).message).toEndWith(`Brought back ${user}.`);
  expect((await assistant.call("godot_undo", redo)).message).toEndWith(`Removed ${user}.`);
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

  test("goes although it was saved, once all its edits are undone", async () => {
    const bench = await sharedWorkbench();
    const path = "res://undo_saved.tscn";
    await bench.ok("godot_create_scene", { path, root_type: "Node2D" });
    await bench.set(".", "rotation", 1);
    await bench.ok("godot_save_scene");
    await bench.ok("godot_undo");
    await bench.ok("godot_undo");
    expect(bench.project.has(path)).toBe(false);
    await bench.ok("godot_undo", redo);
    expect(bench.project.read(path)).toContain("rotation = 1");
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

  test("that changes other nodes has them restored, or tells of those that it cannot", async () => {
    const bench = await sharedWorkbench();
    const nodes = ["Row\nscript = <row.gd>", "Row/Post\nposition = Vector2(5, 6)", "Sign\nrotation = 2.0"];
    await bench.openFiles({
      "row.gd": `@tool
${source}@export var gap := 0:
\tset(value):
\t\tgap = value
\t\tif is_node_ready():
\t\t\t$Post.position.x = gap
\t\t\t$"../Sign".rotation = gap
\t\t\tif gap == 9:
\t\t\t\t$"../Sign".free()
`,
      "main.tscn": linkedScene("Main", nodes),
    });
    const before = await bench.editor.save();
    const tried = (gap: number) =>
      bench.assistant.call("godot_batch", { steps: [setStep("Row", "gap", gap)], dry_run: true });
    expect((await tried(3)).message).toContain("a @tool setter ran");
    expect(await bench.editor.save()).toBe(before);
    expect((await bench.set("Row", "gap", 3)).warnings).not.toContain("setter");
    await bench.ok("godot_undo");
    await bench.ok("godot_undo", redo);
    await bench.ok("godot_undo");
    expect(await bench.editor.save()).toBe(before);
    expect((await tried(9)).warnings?.join()).toContain("not taken back: Sign");
  });

  test("that errs is told of", async () => {
    const { bench } = await opened();
    expect((await bench.set("Fence", "broken", 1)).warnings).toContain(`${bench.path("fence.gd")}:11`);
  });
});

test("a dry run and undo restore the other members of a group, and the tab that showed", async () => {
  const bench = await sharedWorkbench();
  const resources =
    '[sub_resource type="ButtonGroup" id="one"]\n\n[sub_resource type="FoldableGroup" id="fold"]\n';
  const button = 'CheckBox\nbutton_group = SubResource("one")';
  const fold = 'FoldableContainer\nfoldable_group = SubResource("fold")';
  const nodes = [
    `A:${button}\nbutton_pressed = true`,
    `B:${button}`,
    `C:${fold}`,
    `D:${fold}\nfolded = true`,
  ];
  const tabs = ["Tabs:TabContainer\ncurrent_tab = 0", "Tabs/E:Control", "Tabs/F:Control", "Tabs/G:Control"];
  await bench.open(linkedScene("Main", [...nodes, ...tabs], { resources }));
  const before = await bench.editor.save();
  const steps = [
    setStep("B", "button_pressed", true),
    setStep("D", "folded", false),
    setStep("Tabs/G", "visible", true),
  ];
  const { message } = await bench.assistant.call("godot_batch", { steps, dry_run: true });
  expect([message, await bench.editor.save()]).toEqual([expect.stringContaining("Nothing was kept"), before]);
  await bench.batch(...steps);
  await bench.ok("godot_undo");
  expect(await bench.editor.save()).toBe(before);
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
