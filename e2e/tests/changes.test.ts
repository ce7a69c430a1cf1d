import { describe, expect, test } from "bun:test";
import { limits } from "../../server/generated/constants.ts";
import { Assistant } from "../harness/assistant.ts";
import { createStep, setStep } from "../harness/editing.ts";
import { sceneText } from "../harness/scenes.ts";
import { sharedWorkbench } from "../harness/shared-workbench.ts";

interface Changes {
  changes: Record<string, unknown>[];
  change_token: string;
  truncated: boolean;
}

/** Opens a scene; `news` gives the changes since its last call. */
async function watched(nodes = ["A", "A/Leaf", "B", "C"], kind?: "windowed") {
  const bench = await sharedWorkbench(kind);
  const path = await bench.open(sceneText("Root", nodes));
  let { change_token } = await bench.assistant.ok<Changes>("godot_get_scene_tree");
  const news = async () => {
    const data = await bench.assistant.ok<Changes>("godot_get_changes", { change_token });
    change_token = data.change_token;
    return data.changes;
  };
  return { ...bench, path, news, first: change_token };
}

describe("a client's changes", () => {
  test("are told with their author, and so are their undo and redo", async () => {
    const { assistant, editor, news } = await watched();
    const steps = [
      createStep("New"),
      setStep("New", "z_index", 1),
      setStep("B", "position", [1, 2]),
      setStep("B", "visible", false),
    ];
    await assistant.ok("godot_batch", { steps });
    const [action] = await editor.run<string[]>("return history()");
    const own = { by: "test-client", own: true, action };
    const added = { kind: "added", path: "New", type: "Node2D" };
    const changed = { kind: "changed", path: "B", properties: ["position", "visible"] };
    expect(await news()).toEqual([
      { ...added, ...own },
      { ...changed, ...own },
    ]);
    expect(await news()).toEqual([]);
    await assistant.ok("godot_undo");
    expect(await news()).toEqual([
      { kind: "removed", path: "New", ...own, via: "undo" },
      { ...changed, ...own, via: "undo" },
    ]);
    await editor.run("await press_ctrl(KEY_Z, true)");
    const byHand = { by: "person", action, via: "redo" };
    expect(await news()).toEqual([
      { ...added, ...byHand },
      { ...changed, ...byHand },
    ]);
  });

  test("cover every kind of edit", async () => {
    const { assistant, news } = await watched(["A", "A/Leaf", "B", "C", "Clock:Timer"]);
    const connection = { node_path: "Clock", signal: "timeout", receiver_path: "C", method: "hide" };
    for (const [tool, args, change] of [
      ["godot_move_node", { node_path: "A", name: "Z" }, { kind: "renamed", path: "Z", previous_path: "A" }],
      [
        "godot_move_node",
        { node_path: "Z", parent_path: "B" },
        { kind: "moved", path: "B/Z", previous_path: "Z" },
      ],
      ["godot_move_node", { node_path: "C", index: 0 }, { kind: "reordered", path: "." }],
      ["godot_connect_signal", connection, { kind: "changed", path: "Clock" }],
      ["godot_delete_node", { node_path: "B" }, { kind: "removed", path: "B" }],
      ["godot_undo", {}, { kind: "added", path: "B", via: "undo" }],
    ] as const) {
      await assistant.ok(tool, args);
      expect(await news()).toMatchObject([{ ...change, own: true }]);
    }
  });

  test("name another client", async () => {
    const { project, news } = await watched();
    const other = await Assistant.connect(project, { name: "other-client" });
    await other.ok("godot_set_property", setStep("C", "rotation", 1).arguments);
    await other.close();
    expect(await news()).toEqual([
      {
        kind: "changed",
        path: "C",
        properties: ["rotation"],
        by: "other-client",
        action: expect.any(String),
      },
    ]);
  });

  test("leave no entry when they fail, are only tried or change nothing", async () => {
    const { assistant, news } = await watched();
    const steps = [createStep("New"), setStep("B", "position", [1, 2])];
    await assistant.ok("godot_batch", { steps, dry_run: true });
    expect(
      (await assistant.call("godot_batch", { steps: [...steps, setStep("B", "position", "banana")] })).ok,
    ).toBe(false);
    await assistant.ok("godot_set_property", setStep("B", "visible", true).arguments);
    await assistant.ok("godot_save_scene");
    expect(await news()).toEqual([]);
  });
});

describe("the person's changes", () => {
  test("to the tree are told with the old path, one for each branch", async () => {
    const { editor, news } = await watched();
    const after = async (code: string) => {
      await editor.run(code);
      return news();
    };
    const by = "person";
    expect(await after('node("A").name = "Z"')).toEqual([
      { kind: "renamed", path: "Z", previous_path: "A", by },
    ]);
    expect(await after('node("Z").reparent(node("B"))')).toEqual([
      { kind: "moved", path: "B/Z", previous_path: "Z", by },
    ]);
    expect(await after('root.move_child(node("C"), 0)')).toEqual([{ kind: "reordered", path: ".", by }]);
    expect(await after('node("B").free()')).toEqual([{ kind: "removed", path: "B", by }]);
    expect(await after('memory.helper = Node.new()\nnode("C").add_child(memory.helper)')).toEqual([]);
    expect(await after("memory.helper.free()")).toEqual([]);
  });

  test("in the Scene dock carry the action's name", async () => {
    const { editor, news } = await watched();
    await editor.run(`
      EditorInterface.get_selection().add_node(node("A"))
      await frames(2)
      var dock = private("SceneTreeDock").get_tree_editor()
      dock.emit_signal("nodes_rearranged", [node("A").get_path()], node("C").get_path(), 0)
      await frames(1)
      await press_ctrl(KEY_Z)`);
    const cause = { by: "person", action: "Reparent Node" };
    expect(await news()).toEqual([
      { kind: "moved", path: "C/A", previous_path: "A", ...cause },
      { kind: "moved", path: "A", previous_path: "C/A", ...cause, via: "undo" },
    ]);
  });

  test("in the inspector and with a gizmo name the property, also when undone", async () => {
    const { assistant, editor, news } = await watched(["Hit:CollisionShape2D", "B"]);
    await assistant.ok("godot_set_property", setStep("Hit", "shape", { type: "CircleShape2D" }).arguments);
    await assistant.ok("worldkit_select_node", { node_path: "Hit" });
    await news();
    await editor.run(`
      await frames(2)
      for field in EditorInterface.get_inspector().find_children("*", "EditorProperty", true, false):
        if field.get_edited_property() == "disabled":
          field.emit_changed("disabled", true)
      await frames(1)
      person_sets("Hit", "position", Vector2(3, 4))
      person_sets("B", "position", Vector2(3, 4))
      EditorInterface.get_selection().clear()
      await press_ctrl(KEY_Z)
      await press_ctrl(KEY_Z)`);
    const moved = { kind: "changed", path: "Hit", properties: ["position"], by: "person" };
    expect(await news()).toMatchObject([
      { kind: "changed", path: "Hit", properties: ["disabled"], by: "person" },
      moved,
      { kind: "other", action: "By hand" },
      { kind: "other", via: "undo" },
      { ...moved, via: "undo" },
    ]);
  });
});

describe("a change token", () => {
  test("is all that a call without one gets, and the message says so", async () => {
    const { assistant } = await watched();
    await assistant.ok("godot_batch", { steps: [createStep("New")] });
    expect((await assistant.call("godot_get_changes")).message).toContain("No change_token was given");
  });

  test("is given on request, and looking around in an editor with a window leaves it as it is", async () => {
    const nodes = [
      "Tabs:TabContainer",
      "Tabs/Page:ScrollContainer",
      "Map:TileMapLayer",
      "Player:AnimationPlayer",
    ];
    const { assistant, news, first } = await watched(nodes, "windowed");
    for (const node_path of ["Tabs", "Map", "Player"])
      await assistant.ok("worldkit_select_node", { node_path });
    await assistant.ok("godot_save_scene");
    expect(await news()).toEqual([]);
    expect(await assistant.ok("godot_get_changes")).toMatchObject({ changes: [], change_token: first });
  });

  test("outlasts a switch of tabs, and is refused for another scene", async () => {
    const { assistant, project, path, news, first } = await watched();
    project.write({ "changes_other.tscn": sceneText("Other", ["X"]) });
    await assistant.ok("godot_open_scene", { path: "res://changes_other.tscn" });
    for (const change_token of [first, "banana"]) {
      expect((await assistant.call("godot_get_changes", { change_token })).code).toBe("STALE_CURSOR");
    }
    await assistant.ok("godot_create_node", createStep("Y").arguments);
    await assistant.ok("godot_open_scene", { path });
    expect(await news()).toEqual([]);
  });

  test("pages through many changes, and says when it is too old", async () => {
    const { assistant, first } = await watched();
    const steps = Array.from({ length: limits.batch_steps }, (_, index) => createStep(`N${index}`));
    await assistant.ok("godot_batch", { steps });
    const paths = [];
    for (let page = { change_token: first, truncated: true }; page.truncated; ) {
      const data = await assistant.ok<Changes>("godot_get_changes", { change_token: page.change_token });
      paths.push(...data.changes.map(({ path }) => path));
      page = data;
    }
    expect(paths).toEqual(steps.map((step) => step.arguments.name));
    for (let round = 1; round * steps.length <= limits.logged_changes; round++) {
      await assistant.ok("godot_undo", { redo: round % 2 === 0 });
    }
    const stale = await assistant.call("godot_get_changes", { change_token: first });
    expect(stale).toMatchObject({ code: "STALE_CURSOR", message: expect.stringContaining("too old") });
  });
});
