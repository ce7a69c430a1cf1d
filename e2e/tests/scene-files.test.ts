import { describe, expect, test } from "bun:test";
import { chmodSync, rmSync, utimesSync } from "node:fs";
import { editorState } from "../harness/editing.ts";
import { externalScene, sceneText } from "../harness/scenes.ts";
import { sharedWorkbench } from "../harness/shared-workbench.ts";

const level = sceneText("Level", ["Player"]);
const moved = { node_path: "Player", property: "position", value: [5, 6] };

describe("godot_create_scene", () => {
  test("writes a scene in a new folder and opens it", async () => {
    const { assistant, editor, project } = await sharedWorkbench();
    const path = "res://made/deep/boss_room.tscn";
    const { data, context } = await assistant.call("godot_create_scene", { path, root_type: "Node3D" });
    expect(data).toMatchObject({ path, root_name: "BossRoom", root_type: "Node3D" });
    expect(context).toMatchObject({ scene: path, dirty: false });
    expect(project.read(path)).toMatch(/uid="uid:.*\[node name="BossRoom" type="Node3D"/s);
    expect(await editorState(editor)).toMatchObject({ scene: path, dialog: false });
  });

  test("is one undo step, which never takes work with it", async () => {
    const bench = await sharedWorkbench();
    const { assistant, editor, project } = bench;
    const before = await bench.open(level);
    const path = "res://made_undone.tscn";
    await assistant.ok("godot_create_scene", { path, root_type: "Node" });
    await assistant.ok("godot_undo");
    expect(project.has(path)).toBe(false);
    expect(await editorState(editor)).toMatchObject({ tabs: [before] });
    expect((await assistant.call("godot_undo", { redo: true })).context.scene).toBe(path);
    await assistant.ok("godot_create_node", { parent_path: ".", type: "Timer" });
    await assistant.ok("godot_undo");
    expect((await assistant.call("godot_undo")).warnings?.[0]).toContain("stays open");
    await assistant.ok("godot_undo", { redo: true });
    await assistant.ok("godot_undo", { redo: true });
    await assistant.ok("godot_save_scene");
    expect(project.read(path)).toContain("Timer");
  });

  test("an inherited scene stores only what differs from its base", async () => {
    const bench = await sharedWorkbench();
    const inherits = await bench.open(level);
    const path = "res://made_heir.tscn";
    await bench.assistant.ok("godot_create_scene", { path, inherits, root_name: "Heir" });
    await bench.assistant.ok("godot_set_property", moved);
    await bench.assistant.ok("godot_save_scene");
    const text = bench.project.read(path);
    expect(text).toMatch(/\[node name="Heir"[^\]]* instance=ExtResource/);
    expect(text).toMatch(/\[node name="Player" parent="\."[^\]]*\]\nposition = Vector2\(5, 6\)/);
  });

  test("refuses what it cannot make, and writes nothing", async () => {
    const bench = await sharedWorkbench();
    const taken = await bench.open(level);
    const path = "res://made_never/never.tscn";
    for (const [args, code] of [
      [{ path: taken, root_type: "Node" }, "ALREADY_EXISTS"],
      [{ path: "res://made_never/never.txt", root_type: "Node" }, "INVALID_PATH"],
      [{ path, root_type: "Node2" }, "UNKNOWN_CLASS"],
      [{ path, root_type: "Texture2D" }, "INVALID_ARGUMENT"],
      [{ path, root_type: "Node", inherits: taken }, "INVALID_ARGUMENT"],
      [{ path, inherits: "res://absent.tscn" }, "FILE_NOT_FOUND"],
      [{ path: `${taken}/inner.tscn`, root_type: "Node" }, "WRITE_FAILED"],
    ] as const) {
      expect([args, (await bench.assistant.call("godot_create_scene", args)).code]).toEqual([args, code]);
    }
    expect(bench.project.has("made_never")).toBe(false);
    expect(bench.project.read(taken)).toBe(level);
  });

  test("a tab whose file was deleted does not leak into a new scene at its path", async () => {
    const bench = await sharedWorkbench();
    const { assistant, project } = bench;
    const path = await bench.open(level);
    await assistant.ok("godot_set_property", moved);
    rmSync(project.path(path));
    const create = () => assistant.call("godot_create_scene", { path, root_type: "Node" });
    expect(await create()).toMatchObject({ code: "ALREADY_EXISTS", context: { dirty: true } });
    await bench.editor.run("await close_scenes()");
    expect((await create()).ok).toBe(true);
    expect(await bench.editor.run<number>("return root.get_child_count()")).toBe(0);
  });
});

describe("godot_open_scene", () => {
  test("switches tabs, keeps unsaved work and makes the old token stale", async () => {
    const bench = await sharedWorkbench();
    const { assistant, editor, project } = bench;
    const first = await bench.open(level);
    await assistant.ok("godot_set_property", moved);
    const expected_scene_token = assistant.token;
    const second = "res://opened second ü.tscn";
    project.write({ [second]: level.replaceAll("\n", "\r\n") });
    const opened = await assistant.call("godot_open_scene", { path: second });
    expect(opened).toMatchObject({ data: { open_scenes: [first, second] }, context: { dirty: false } });
    for (const [tool, args] of [
      ["godot_set_property", moved],
      ["godot_save_scene", {}],
    ] as const) {
      expect((await assistant.call(tool, { ...args, expected_scene_token })).code).toBe("STALE_SCENE");
    }
    expect(await editor.run<string>('return str(node("Player").position)')).toBe("(0.0, 0.0)");
    const back = await assistant.call("godot_open_scene", { path: first });
    expect(back.context).toMatchObject({ scene_token: expected_scene_token, dirty: true });
    expect(back.data.open_scenes).toEqual([first, second]);
  });

  test("loads a newer file into a clean tab, and leaves an unsaved one alone", async () => {
    const bench = await sharedWorkbench();
    const { assistant, editor, project } = bench;
    const path = await bench.open(level);
    project.write({ [path]: sceneText("Level", ["Player", "Newer"]) });
    expect((await assistant.call("godot_open_scene", { path })).warnings?.[0]).toStartWith("Reloaded");
    await assistant.ok("godot_set_property", moved);
    project.write({ [path]: sceneText("Level", ["Newest"]) });
    const { warnings, context } = await assistant.call("godot_open_scene", { path });
    expect(warnings?.[0]).toContain("changed on disk");
    expect(context.dirty).toBe(true);
    expect(await editor.run<string[]>("return dock_paths()")).toEqual([".", "Player", "Newer"]);
  });

  test("a scene that is rebuilt around a changed instance stays unsaved", async () => {
    const bench = await sharedWorkbench();
    const { assistant, editor, project } = bench;
    const part = "res://opened_part.tscn";
    project.write({ [part]: sceneText("Part") });
    utimesSync(project.path(part), 1e9, 1e9);
    const path = await bench.open(
      externalScene(level, { part }, '[node name="Part" parent="." instance=ExtResource("part")]'),
    );
    await assistant.ok("godot_set_property", moved);
    await assistant.ok("godot_open_scene", { path: part });
    await assistant.ok("godot_create_node", { parent_path: ".", type: "Timer" });
    await assistant.ok("godot_save_scene");
    expect((await assistant.call("godot_open_scene", { path })).context.dirty).toBe(true);
    expect(await editor.run<boolean>('return node("Part/Timer") != null')).toBe(true);
    await assistant.ok("godot_save_scene", { close: true });
    expect(project.read(path)).toContain("position = Vector2(5, 6)");
  });
});

describe.each(["headless", "windowed"] as const)("in a %s editor", (kind) => {
  test("a scene that cannot be opened is an error, not a dialog", async () => {
    const bench = await sharedWorkbench(kind);
    const scene = await bench.open(level);
    const files = {
      "res://unopened/garbled.tscn": "[gd_scene format=3]\n[node",
      "res://unopened/needy.tscn": externalScene(
        level,
        { gone: "res://gone.gd" },
        'script = ExtResource("gone")',
      ),
      "res://unopened/rootless.tscn":
        '[gd_scene format=3]\n[node name="A" type="Node"]\n[node name="B" type="Node"]\n',
      "res://unopened/box.tres": '[gd_resource type="BoxShape3D" format=3]\n[resource]\n',
    };
    bench.project.write({ ...files, "res://unopened/.gdignore": "" });
    for (const path of Object.keys(files)) {
      expect([path, (await bench.assistant.call("godot_open_scene", { path })).code]).toEqual([
        path,
        "LOAD_FAILED",
      ]);
      expect(await editorState(bench.editor)).toMatchObject({ scene, dialog: false, tabs: [scene] });
    }
    const path = "res://unopened/stray.tscn";
    bench.project.write({ [path]: sceneText("Level", ["Vanished/Child"]) });
    expect((await bench.assistant.call("godot_open_scene", { path })).warnings?.[0]).toContain("Vanished");
    expect(await editorState(bench.editor)).toMatchObject({ scene: path, dialog: false });
  });

  test("saves, saves as and closes", async () => {
    const bench = await sharedWorkbench(kind);
    const { assistant, editor, project } = bench;
    const first = await bench.open(level);
    await assistant.ok("godot_set_property", moved);
    const saved = await assistant.call("godot_save_scene");
    expect(saved).toMatchObject({ code: "OK", context: { dirty: false } });
    expect(saved.warnings).toEqual([expect.stringContaining("unique_id")]);
    const text = project.read(first);
    expect(text).toContain("position = Vector2(5, 6)");
    await assistant.ok("godot_set_property", { ...moved, value: [7, 8] });
    const path = "res://saved/copy.tscn";
    expect((await assistant.call("godot_save_scene", { path })).context).toMatchObject({
      scene: path,
      dirty: false,
    });
    expect(project.read(first)).toBe(text);
    await assistant.ok("godot_set_property", { ...moved, value: [9, 9] });
    expect(await assistant.ok("godot_save_scene", { close: true })).toMatchObject({
      saved: true,
      closed: true,
    });
    expect(project.read(path)).toContain("position = Vector2(9, 9)");
    expect(await editorState(editor)).toMatchObject({ tabs: [], dialog: false });
  });

  test("a file that changed on disk is overwritten only on confirmation", async () => {
    const bench = await sharedWorkbench(kind);
    const { assistant, project } = bench;
    const path = await bench.open(level);
    await assistant.ok("godot_set_property", moved);
    const newer = level.replace("Player", "Pliers");
    project.write({ [path]: newer });
    for (const args of [{}, { close: true }]) {
      const refusal = { code: "CONFIRMATION_REQUIRED", context: { scene: path, dirty: true } };
      expect(await assistant.call("godot_save_scene", args)).toMatchObject(refusal);
    }
    expect(project.read(path)).toBe(newer);
    await assistant.ok("godot_save_scene", { confirm: true });
    expect(project.read(path)).toContain("Player");
    await bench.editor.save();
    await assistant.ok("godot_save_scene");
  });

  test("a save that fails says so, opens no dialog and leaves the scene unsaved", async () => {
    const bench = await sharedWorkbench(kind);
    const { assistant, editor, project } = bench;
    const scene = await bench.open(level);
    await assistant.ok("godot_set_property", moved);
    project.write({ "saved_locked.tscn": level });
    chmodSync(project.path("saved_locked.tscn"), 0o444);
    const tooLong = `res://${"n".repeat(300)}.tscn`;
    for (const path of [`${scene}/inner.tscn`, "res://saved_locked.tscn", tooLong]) {
      const reply = await assistant.call("godot_save_scene", { path, close: true, confirm: true });
      expect(reply).toMatchObject({ code: "WRITE_FAILED", context: { scene, dirty: true } });
      expect(await editorState(editor)).toMatchObject({ dialog: false });
    }
  });

  test("saves and edits that are sent at once run one at a time, in order", async () => {
    const bench = await sharedWorkbench(kind);
    const path = await bench.open(level);
    const replies = await Promise.all(
      Array.from({ length: 12 }, (_, x) => [
        bench.assistant.call("godot_set_property", { ...moved, value: [x + 1, 0] }),
        bench.assistant.call("godot_save_scene"),
      ]).flat(),
    );
    expect(replies.map(({ ok, context }) => ok && !context.dirty)).toEqual(
      replies.map((_, at) => at % 2 === 1),
    );
    expect(bench.project.read(path)).toContain("position = Vector2(12, 0)");
  });
});

describe("godot_save_scene", () => {
  test("save as keeps other scenes", async () => {
    const bench = await sharedWorkbench();
    const { assistant, project } = bench;
    const [other, base] = ["res://saved_other.tscn", "res://saved_base.tscn"];
    project.write({ [other]: level, [base]: level });
    const open = await bench.open(level);
    await assistant.ok("godot_create_scene", { path: "res://saved_heir.tscn", inherits: base });
    const code = async (args: Record<string, unknown>) =>
      (await assistant.call("godot_save_scene", args)).code;
    expect(await code({ path: other })).toBe("CONFIRMATION_REQUIRED");
    expect(await code({ path: open, confirm: true })).toBe("ALREADY_EXISTS");
    expect(await code({ path: base, confirm: true })).toBe("INVALID_ARGUMENT");
    expect([other, open, base].map((path) => project.read(path))).toEqual([level, level, level]);
    expect(await code({ path: other, confirm: true })).toBe("OK");
  });

  test("never puts a script's buffer over a newer file", async () => {
    const bench = await sharedWorkbench();
    const { assistant, editor, project } = bench;
    const script = "res://saved_buffer.gd";
    const version = (number: number) => `extends Node2D\n# ${number}\n`;
    project.write({ [script]: version(1) });
    await bench.open(externalScene(level, { script }, 'script = ExtResource("script")'));
    await editor.run(`EditorInterface.edit_script(load("${script}"))\nawait frames(2)`);
    project.write({ [script]: version(2) });
    await assistant.ok("godot_save_scene");
    expect(project.read(script)).toBe(version(2));
    await editor.run(`
      EditorInterface.get_script_editor().get_current_editor().get_base_editor().insert_text("# typed\\n", 0, 0)
      await frames(2)`);
    project.write({ [script]: version(3) });
    expect((await assistant.call("godot_save_scene")).code).toBe("CONFIRMATION_REQUIRED");
    expect(project.read(script)).toBe(version(3));
    expect((await assistant.call("godot_save_scene", { confirm: true })).warnings?.[0]).toContain(script);
    expect(project.read(script)).toBe(`# typed\n${version(2)}`);
    await editor.run(`EditorInterface.get_file_system_dock().file_removed.emit("${script}")`);
  });

  test("keeps a built-in script, and the person's edits of it, also in a binary file", async () => {
    const bench = await sharedWorkbench();
    const { assistant, editor } = bench;
    const builtIn =
      '[sub_resource type="GDScript" id="s"]\nscript/source = "extends Node2D\n@export var hp := 1\n"\n\n[node';
    await bench.open(sceneText('Level\nscript = SubResource("s")').replace("[node", builtIn));
    await assistant.ok("godot_set_property", { node_path: ".", property: "hp", value: 7 });
    const path = "res://saved_binary.scn";
    await assistant.ok("godot_save_scene", { path });
    await editor.run(`
      EditorInterface.edit_script(root.get_script())
      await frames(2)
      EditorInterface.get_script_editor().get_current_editor().get_base_editor().insert_text("# typed\\n", 0, 0)`);
    expect(await assistant.ok("godot_save_scene", { close: true })).toMatchObject({ saved: true });
    await assistant.ok("godot_open_scene", { path });
    expect(await editor.run<unknown[]>("return [root.hp, root.get_script().source_code.left(7)]")).toEqual([
      7,
      "# typed",
    ]);
  });

  test("keeps a script that does not compile, with its exported values", async () => {
    const bench = await sharedWorkbench();
    const script = "res://saved_broken/broken.gd";
    bench.project.write({
      [script]: "extends Node2D\n@export var hp := 1\nfunc (",
      "saved_broken/.gdignore": "",
    });
    const path = await bench.open(externalScene(level, { script }, 'script = ExtResource("script")\nhp = 7'));
    await bench.assistant.ok("godot_create_node", { parent_path: ".", type: "Timer" });
    await bench.assistant.ok("godot_save_scene");
    expect(bench.project.read(path)).toMatch(/broken\.gd.*script = ExtResource.*hp = 7.*Timer/s);
  });

  test("does not drop a script that was missing when the person opened the scene", async () => {
    const { assistant, editor, project } = await sharedWorkbench();
    const path = await editor.openFresh(level);
    const script = "res://saved_late.gd";
    const text = externalScene(level, { script }, 'script = ExtResource("script")');
    project.write({ [path]: text });
    // Reloading ignores missing files, as "Open Anyway" does.
    await editor.run(`EditorInterface.reload_scene_from_path("${path}")\nawait frames(2)`);
    project.write({ [script]: "extends Node2D\n" });
    await assistant.ok("worldkit_selected_nodes");
    const refusal = await assistant.call("godot_save_scene");
    expect(refusal).toMatchObject({
      code: "CONFIRMATION_REQUIRED",
      message: expect.stringContaining(script),
    });
    expect(project.read(path)).toBe(text);
    await assistant.ok("godot_open_scene", { path });
    await assistant.ok("godot_save_scene");
    expect(project.read(path)).toContain(script);
  });
});
