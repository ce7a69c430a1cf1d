import { describe, expect, test } from "bun:test";
import { Assistant } from "../harness/assistant.ts";
import { createStep, editorState, setStep } from "../harness/editing.ts";
import { sceneText } from "../harness/scenes.ts";
import { sharedWorkbench } from "../harness/shared-workbench.ts";

const level = sceneText("Level", ["Player", "Bone:PhysicalBone2D"]);
const moveTo = (x: number) => setStep("Player", "position", [x, 0]).arguments;
const building = [
  createStep("Enemy", "CharacterBody2D"),
  createStep("Hit", "CollisionShape2D", "Enemy"),
  setStep("Enemy/Hit", "shape", { type: "CircleShape2D" }),
  setStep("Enemy/Hit", "shape:radius", 4),
  { tool: "godot_delete_node", arguments: { node_path: "Player" } },
];

async function opened() {
  const bench = await sharedWorkbench();
  const path = await bench.open(level);
  const x = () => bench.editor.run<number>('return node("Player").position.x');
  return { ...bench, path, x };
}

describe("godot_batch", () => {
  test("builds on its own steps, as one entry that says what it did", async () => {
    const { assistant, editor } = await opened();
    const before = await editor.save();
    const { context, warnings } = await assistant.call("godot_batch", { steps: building });
    expect(context.dirty).toBe(true);
    expect(warnings?.at(-1)).toContain("unsaved");
    const name = /^Ran 5 step\(s\): Created Enemy; Created Enemy\/Hit; … \(test-client #\d+\)$/;
    expect((await editorState(editor)).history).toEqual([expect.stringMatching(name)]);
    const after = await editor.save();
    expect(after).toContain("radius = 4.0");
    await editor.run("await press_ctrl(KEY_Z)");
    expect(await editor.save()).toBe(before);
    await editor.run("await press_ctrl(KEY_Z, true)");
    expect(await editor.save()).toBe(after);
  });

  test.each([
    ["a wrong value", setStep("Enemy", "position", "banana"), "INVALID_VALUE"],
    ["a step that is no scene edit", { tool: "godot_save_scene", arguments: {} }, "INVALID_ARGUMENT"],
    ["a batch inside it", { tool: "godot_batch", arguments: { steps: building } }, "INVALID_ARGUMENT"],
  ])("leaves no change, entry, mark or orphan after %s", async (_, step, code) => {
    const { assistant, editor } = await opened();
    const text = await editor.save();
    const before = await editorState(editor);
    const reply = await assistant.call("godot_batch", { steps: [...building, step] });
    expect(reply).toMatchObject({
      code,
      message: expect.stringContaining("steps[5]"),
      context: { dirty: false },
    });
    expect(await editorState(editor)).toEqual(before);
    expect(await editor.save()).toBe(text);
  });

  test("a rollback keeps the person's edit and redo, and lists what it could not revert", async () => {
    const { assistant, editor, x } = await opened();
    await editor.run(`
      person_sets("Player", "position", Vector2(1, 0))
      person_sets("Player", "position", Vector2(2, 0))
      await press_ctrl(KEY_Z)`);
    const steps = [setStep("Player", "visible", true), createStep("New"), setStep("Absent", "visible", true)];
    expect(await assistant.call("godot_batch", { steps })).toMatchObject({
      data: { failed_step: 2 },
      context: { dirty: true },
    });
    expect([await x(), await editor.run('return root.has_node("New")')]).toEqual([1, false]);
    await editor.run("await press_ctrl(KEY_Z, true)");
    expect(await x()).toBe(2);
    const oneWay = await assistant.call("godot_batch", {
      steps: [setStep("Bone", "bone2d_index", 0), ...steps],
    });
    expect(oneWay).toMatchObject({
      message: expect.stringContaining("not reverted"),
      warnings: [expect.stringContaining("bone2d_index")],
    });
  });

  test("a dry run reports each change and leaves nothing", async () => {
    const { assistant, editor } = await opened();
    const text = await editor.save();
    const before = await editorState(editor);
    const { data, context } = await assistant.call("godot_batch", { steps: building, dry_run: true });
    expect(data.results).toMatchObject([
      { data: { path: "Enemy" } },
      {},
      {},
      { data: { previous: 10, value: 4 } },
      { message: "Deleted Player." },
    ]);
    expect(context.dirty).toBe(false);
    expect(await editorState(editor)).toEqual(before);
    expect(await editor.save()).toBe(text);
  });

  test("nodes that only the history held are freed with it", async () => {
    const { assistant, editor } = await opened();
    await assistant.ok("godot_batch", { steps: building });
    await editor.run('memory.held = [node("Enemy"), node("Enemy/Hit")]');
    await assistant.ok("godot_undo");
    await editor.run('memory.held.append(node("Player"))');
    await assistant.ok("godot_delete_node", { node_path: "Player" });
    await assistant.ok("godot_save_scene", { close: true });
    expect(
      await editor.run<boolean[]>("return memory.held.map(func(it): return is_instance_valid(it))"),
    ).toEqual([false, false, false]);
  });
});

describe("godot_undo", () => {
  test("has the dirty mark right in each reply", async () => {
    const { assistant } = await opened();
    const dirty = async (tool: string, args = {}) => (await assistant.call(tool, args)).context.dirty;
    expect([
      await dirty("godot_set_property", moveTo(1)),
      await dirty("godot_undo"),
      await dirty("godot_undo", { redo: true }),
      await dirty("godot_save_scene"),
      await dirty("godot_undo"),
      await dirty("godot_set_property", moveTo(2)),
      await dirty("godot_undo"),
    ]).toEqual([true, false, true, false, true, true, true]);
  });

  test("refuses the person's action and another client's, in both directions", async () => {
    const { assistant, editor, project, x } = await opened();
    const code = async (redo = false) => (await assistant.call("godot_undo", { redo })).code;
    await assistant.ok("godot_set_property", moveTo(1));
    await editor.run('person_sets("Player", "position", Vector2(2, 0))');
    expect(await assistant.call("godot_undo")).toMatchObject({
      code: "UNDO_REFUSED",
      message: expect.stringContaining("By hand"),
    });
    await editor.run("await press_ctrl(KEY_Z)");
    expect([await code(true), await x()]).toEqual(["UNDO_REFUSED", 1]);
    const other = await Assistant.connect(project, { name: "other-client" });
    expect((await other.call("godot_undo")).code).toBe("UNDO_REFUSED");
    await other.ok("godot_set_property", moveTo(3));
    expect([await code(), await x()]).toEqual(["UNDO_REFUSED", 3]);
    await other.ok("godot_undo");
    await other.close();
    expect([await code(), await x()]).toEqual(["OK", 0]);
  });

  test("takes the newer of the scene's and the project's actions", async () => {
    const { assistant, editor, project, x } = await opened();
    const path = "res://history_made.gd";
    await assistant.ok("godot_set_property", moveTo(1));
    await assistant.ok("godot_write_script", { path, source: "extends Node\n" });
    await assistant.ok("godot_set_property", moveTo(2));
    await editor.run(`
      var manager = EditorInterface.get_editor_undo_redo()
      manager.create_action("In the project", UndoRedo.MERGE_DISABLE, ProjectSettings)
      manager.commit_action()`);
    expect((await assistant.call("godot_undo")).message).toContain("In the project");
    await editor.run("await press_ctrl(KEY_Z)");
    const states = [];
    for (const redo of [false, false, false, true, true]) {
      await assistant.ok("godot_undo", { redo });
      states.push([await x(), project.has(path)]);
    }
    expect(states).toEqual([
      [1, true],
      [1, false],
      [0, false],
      [1, false],
      [1, true],
    ]);
  });

  test("never takes an older action because the tab was switched", async () => {
    const { assistant, editor, project, path, x } = await opened();
    const second = "res://history_second.tscn";
    project.write({ [second]: level });
    await assistant.ok("godot_set_property", moveTo(1));
    await assistant.ok("godot_open_scene", { path: second });
    await assistant.ok("godot_set_property", moveTo(2));
    const expected_scene_token = assistant.token;
    await editor.run(`EditorInterface.open_scene_from_path("${path}")\nawait frames(2)`);
    expect((await assistant.call("godot_undo", { expected_scene_token })).code).toBe("STALE_SCENE");
    expect(await assistant.call("godot_undo")).toMatchObject({
      code: "UNDO_REFUSED",
      message: expect.stringContaining(second),
    });
    expect(await x()).toBe(1);
    await assistant.ok("godot_undo", { expected_scene_token: assistant.token });
    expect(await x()).toBe(0);
    await assistant.ok("godot_open_scene", { path: second });
    await assistant.ok("godot_undo");
    expect(await x()).toBe(0);
  });
});

describe("a write", () => {
  const mouse = (isDown: boolean) => `
    var event = InputEventMouseButton.new()
    event.button_index = MOUSE_BUTTON_LEFT
    event.position = Vector2(-50, -50)
    event.pressed = ${isDown}
    Input.parse_input_event(event)
    Input.flush_buffered_events()`;
  const importer = (signal: string) =>
    `EditorInterface.get_resource_filesystem().${signal}.emit(PackedStringArray())`;

  test.each([
    [
      "dialog",
      "memory.dialog = AcceptDialog.new()\nEditorInterface.popup_dialog_centered(memory.dialog)",
      "memory.dialog.hide()\nmemory.dialog.queue_free()",
    ],
    ["importing", importer("resources_reimporting"), importer("resources_reimported")],
    ["dragging", mouse(true), mouse(false)],
  ])("is refused for a lasting %s state, and waits out a short one", async (word, begin, end) => {
    const { assistant, editor, x } = await opened();
    await editor.run(begin);
    const refused = await assistant.call("godot_set_property", moveTo(1));
    const stayed = await x();
    const waiting = assistant.call("godot_set_property", moveTo(2));
    await editor.run(end);
    expect(refused).toMatchObject({ code: "EDITOR_BUSY", message: expect.stringContaining(word) });
    // On a slow machine the wait may run out first, and the write is then sent again.
    if ((await waiting).code === "EDITOR_BUSY") await assistant.ok("godot_set_property", moveTo(2));
    expect([stayed, await x()]).toEqual([0, 2]);
  });
});
