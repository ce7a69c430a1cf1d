import { beforeAll, describe, expect, test } from "bun:test";
import { sceneText } from "../harness/scenes.ts";
import { sharedWorkbench } from "../harness/shared-workbench.ts";

const paths = ({ nodes }) => nodes.map(({ path }) => path);
const selectedInEditor =
  "return EditorInterface.get_selection().get_selected_nodes().map(func(it): return str(root.get_path_to(it)))";

async function allPages(assistant, tool, args) {
  const seen = [];
  for (let cursor, page; !page || page.truncated; cursor = page.cursor) {
    page = await assistant.ok(tool, { ...args, cursor });
    expect(page.nodes.length).toBeLessThanOrEqual(256);
    seen.push(...paths(page));
  }
  return seen;
}

describe("a scene with 2,005 root children and a nested node", () => {
  const children = Array.from({ length: 2005 }, (_, index) => `N${index}`);
  const all = [".", ...children.slice(0, 2004), "N2003/Nested", "N2004"];
  let assistant;
  let editor;

  beforeAll(async () => {
    const workbench = await sharedWorkbench();
    ({ assistant, editor } = workbench);
    await workbench.open(sceneText("Main", [...children, "N2003/Nested:Sprite2D"]));
  });

  test("status tells of the session", async () => {
    expect(await assistant.ok("worldkit_status")).toMatchObject({
      connected: true,
      session_id: expect.stringMatching(/^[0-9a-f-]{36}$/),
      godot_version: expect.stringMatching(/^4\./),
      capabilities: expect.arrayContaining(["godot_create_node"]),
      limits: { returned_nodes: 256 },
    });
  });

  test("the summary stops at 256 nodes and says so", async () => {
    const summary = await assistant.ok("worldkit_scene_summary");
    expect(paths(summary)).toEqual(all.slice(0, 256));
    expect(summary).toMatchObject({ truncated: true, scene_token: assistant.token });
  });

  test("paging reaches every node exactly once", async () => {
    expect(await allPages(assistant, "worldkit_scene_summary", {})).toEqual(all);
    expect(await allPages(assistant, "godot_get_scene_tree", { depth: 2 })).toEqual(all);
    expect(await allPages(assistant, "godot_get_scene_tree", {})).toEqual([".", ...children]);
    expect(await allPages(assistant, "godot_find_nodes", { name: "n*" })).toEqual(all.slice(1));
  });

  test("one search goes on past the 2,000 nodes of one request", async () => {
    for (const filter of [{ name: "nest*" }, { type: "Sprite2D" }]) {
      expect(await assistant.ok("godot_find_nodes", filter)).toEqual({
        nodes: [{ path: "N2003/Nested", type: "Sprite2D" }],
        truncated: false,
      });
    }
  });

  test("the selection is changed and read back", async () => {
    await assistant.ok("worldkit_select_node", { node_path: "N2003/Nested" });
    expect(await editor.run(selectedInEditor)).toEqual(["N2003/Nested"]);
    expect(paths(await assistant.ok("worldkit_selected_nodes"))).toEqual(["N2003/Nested"]);
    const around = await assistant.ok("godot_get_scene_tree", { around_selection: true });
    expect(paths(around)).toEqual([".", "N2003", "N2003/Nested"]);
    expect(around.nodes[2].selected).toBe(true);
  });

  test.each([
    "..",
    "../Main",
    "N1/..",
    "/root",
    "./N1",
    "N1/",
    "N2003//Nested",
    "N1:position",
    "N2003\\Nested",
    "%N1",
    "",
  ])("the path %p is refused", async (node_path) => {
    expect((await assistant.call("worldkit_select_node", { node_path })).code).toBe("INVALID_PATH");
  });

  test("a misspelt path names its near match", async () => {
    expect(await assistant.call("godot_get_node", { node_path: "N2003/Nestde" })).toMatchObject({
      code: "NODE_NOT_FOUND",
      message: expect.stringContaining("Did you mean N2003/Nested?"),
    });
  });

  test("a large selection is paged too", async () => {
    await editor.run(`
      EditorInterface.get_selection().clear()
      for child in root.get_children().slice(0, 300):
        EditorInterface.get_selection().add_node(child)`);
    expect(await allPages(assistant, "worldkit_selected_nodes", {})).toEqual(children.slice(0, 300));
    expect((await assistant.call("godot_create_node", { type: "Node" })).message).toContain(
      "Give parent_path",
    );
  });

  test("tokens and cursors of another scene are stale", async () => {
    const { cursor, scene_token } = await assistant.ok("worldkit_scene_summary");
    await editor.openFresh(sceneText("Main", ["N1"]));
    const select = { node_path: "N1", expected_scene_token: scene_token };
    expect((await assistant.call("worldkit_select_node", select)).code).toBe("STALE_SCENE");
    expect(await editor.run(selectedInEditor)).toEqual([]);
    expect((await assistant.call("godot_get_scene_tree", { cursor })).code).toBe("STALE_CURSOR");
  });
});

describe("reading", () => {
  test("internal nodes are never shown, and those of instances only on request", async () => {
    const workbench = await sharedWorkbench();
    const { assistant, editor, project } = workbench;
    project.write({ "loop_enemy.tscn": sceneText("Enemy", ["Inner"]) });
    await workbench.open(sceneText("Main", ["Scroll:ScrollContainer"]));
    await assistant.ok("godot_create_node", { scene_path: "res://loop_enemy.tscn" });
    expect(paths(await assistant.ok("godot_get_scene_tree", { depth: 9 }))).toEqual([".", "Scroll", "Enemy"]);
    expect(paths(await assistant.ok("godot_get_scene_tree", { depth: 9, include_instanced: true }))).toEqual([
      ".",
      "Scroll",
      "Enemy",
      "Enemy/Inner",
    ]);
    const internal = await editor.run('return str(node("Scroll").get_h_scroll_bar().name)');
    expect((await assistant.call("godot_get_node", { node_path: `Scroll/${internal}` })).code).toBe(
      "NODE_NOT_FOUND",
    );
  });

  test("pages keep under the byte limit, and survive edits between them", async () => {
    const workbench = await sharedWorkbench();
    const names = Array.from({ length: 150 }, (_, index) => `${"名".repeat(200)}${index}`);
    await workbench.open(sceneText("Main", names));
    const first = await workbench.assistant.call("godot_get_scene_tree");
    expect(Buffer.byteLength(JSON.stringify(first))).toBeLessThan(40_000);
    await workbench.editor.run("root.get_child(0).free()");
    const second = await workbench.assistant.ok("godot_get_scene_tree", { cursor: first.data.cursor });
    expect(second.nodes[0].path).toBe(names[first.data.nodes.length - 1]);
    expect(await allPages(workbench.assistant, "godot_find_nodes", { name: "名*" })).toEqual(names.slice(1));
  });

  test("a very deep branch is walked to its end", async () => {
    const workbench = await sharedWorkbench();
    const chain = Array.from({ length: 600 }, (_, index) => `${"A/".repeat(index)}A:Node`);
    await workbench.open(sceneText("Main", [...chain, `${"A/".repeat(600)}End:Timer`, "After:Timer"]));
    expect(paths(await workbench.assistant.ok("godot_find_nodes", { type: "Timer" }))).toEqual([
      `${"A/".repeat(600)}End`,
      "After",
    ]);
  });

  test("a search filters by group and script, and the selection shows what is in hand", async () => {
    const workbench = await sharedWorkbench();
    const { assistant, editor, project } = workbench;
    project.write({ "loop_mover.gd": "extends Node2D\n@export var speed := 5\n" });
    await workbench.open(sceneText("Main", ["A\nposition = Vector2(1, 2)", "B"]));
    await editor.run(`
      node("A").add_to_group("foes", true)
      node("B").set_script(load("res://loop_mover.gd"))
      EditorInterface.edit_script(load("res://loop_mover.gd"))
      await frames(2)
      EditorInterface.get_script_editor().get_current_editor().get_base_editor().select(1, 12, 1, 17)
      EditorInterface.get_selection().add_node(node("A"))`);
    expect(paths(await assistant.ok("godot_find_nodes", { group: "foes" }))).toEqual(["A"]);
    expect(paths(await assistant.ok("godot_find_nodes", { script: "res://loop_mover.gd" }))).toEqual(["B"]);
    expect(await assistant.ok("godot_get_selection")).toMatchObject({
      nodes: [{ path: "A", properties: { position: "Vector2(1, 2)" } }],
      script: { path: "res://loop_mover.gd", line: 2, selected_text: "speed" },
    });
    expect(
      (await assistant.ok("godot_get_node", { node_path: "A", properties: ["script"] })).properties,
    ).toEqual({ script: null });
    expect(
      (await assistant.call("godot_get_node", { node_path: "A", properties: ["invented"] })).message,
    ).toContain("unknown property");
  });

  test("control characters in a value arrive as they are", async () => {
    const workbench = await sharedWorkbench();
    await workbench.open(sceneText("Main:Label"));
    const value = "\u001b[0m \u000b \\v \\\\v 😀";
    expect(
      (await workbench.assistant.ok("godot_set_property", { node_path: ".", property: "text", value })).value,
    ).toBe(value);
  });
});

test("windowed: a node created under the selection shows in the Scene dock, and Ctrl+Z removes it", async () => {
  const workbench = await sharedWorkbench("windowed");
  const { assistant, editor } = workbench;
  await workbench.open(sceneText("Main", ["Player:CharacterBody2D"]));
  await editor.run('EditorInterface.get_selection().add_node(node("Player"))');
  expect(await assistant.call("godot_create_node", { type: "Camera2D" })).toMatchObject({
    message: "Created Player/Camera2D.",
    data: { path: "Player/Camera2D", type: "Camera2D" },
    context: { mode: "edit", dirty: true },
    warnings: [expect.stringContaining("unsaved")],
  });
  expect(await editor.run("await frames(2)\nreturn dock_paths()")).toEqual([
    ".",
    "Player",
    "Player/Camera2D",
  ]);
  expect(await editor.run("await press_ctrl(KEY_Z)\nreturn dock_paths()")).toEqual([".", "Player"]);
  expect((await assistant.call("worldkit_scene_summary")).context.dirty).toBe(false);
});
