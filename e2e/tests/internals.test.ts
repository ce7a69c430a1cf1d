import { expect, test } from "bun:test";
import { constants } from "../../server/generated/constants.ts";
import { OpenText } from "../harness/buffers.ts";
import { runCommand } from "../harness/command.ts";
import { setStep } from "../harness/editing.ts";
import { sceneText } from "../harness/scenes.ts";
import { sharedWorkbench } from "../harness/shared-workbench.ts";

// Each test takes from the editor what one file in internals/ relies on, as a later Godot might.

const internal = (name: string) => `load("res://${constants.addon_folder}/editor/internals/${name}.gd")`;
const move = setStep("Player", "position", [1, 2]).arguments;

async function opened() {
  const bench = await sharedWorkbench();
  return { ...bench, path: await bench.open(sceneText("Level", ["Player", "Tabs:TabBar"])) };
}

/** Runs `check` between two snippets, the second of which mends the editor whatever happens. */
async function whileBroken(damage: string, fix: string, check: () => Promise<void>): Promise<void> {
  const { editor } = await sharedWorkbench();
  await editor.run(damage);
  try {
    await check();
  } finally {
    await editor.run(fix);
  }
}

const withoutNode = (type: string, check: () => Promise<void>) =>
  whileBroken(
    `
    var gone = private("${type}")
    memory.gone = [gone, gone.get_parent(), gone.get_index()]
    gone.get_parent().remove_child(gone)`,
    "memory.gone[1].add_child(memory.gone[0])\nmemory.gone[1].move_child(memory.gone[0], memory.gone[2])",
    check,
  );

const withoutListeners = (signal: string, check: () => Promise<void>) =>
  whileBroken(
    `
    memory.listeners = ${signal}.get_connections()
    for it in memory.listeners:
      it.signal.disconnect(it.callable)`,
    "for it in memory.listeners:\n  it.signal.connect(it.callable, it.flags)",
    check,
  );

async function lostFeatures(): Promise<string> {
  const { assistant } = await sharedWorkbench();
  return ((await assistant.ok("worldkit_status")).lost_features ?? []).join(" ");
}

test("this Godot's parts are all recognised; the status and doctor say what a missing one costs", async () => {
  const { assistant, project } = await opened();
  expect(await lostFeatures()).toBe("");
  await withoutNode("EditorAutoloadSettings", async () => {
    const cost = "scripts know a new autoload only after a restart";
    expect((await assistant.call("worldkit_status")).warnings?.join()).toContain(cost);
    const { stdout, code } = await runCommand(["doctor", project.root]);
    expect([stdout, code]).toEqual([expect.stringMatching(`editor_unrecognised.*${cost}`), 1]);
  });
  expect(await lostFeatures()).toBe("");
});

test("editor_nodes finds the editor's nodes, never the scene's, and null for what is gone", async () => {
  const { editor } = await opened();
  const found = await editor.run(`
    var nodes = ${internal("editor_nodes")}
    return [nodes.find("SceneTreeDock") == private("SceneTreeDock"), nodes.find("TabBar", root.get_parent().get_parent()), nodes.find("Gone")]`);
  expect(found).toEqual([true, null, null]);
});

test("editor_commands: without the menu item, undo is unsupported and changes nothing", async () => {
  const { assistant } = await opened();
  await assistant.ok("godot_set_property", move);
  const swap = (from: string, to: string) => `
    var undo = EditorInterface.get_editor_settings().get_shortcut("ui_undo")
    for menu in private("EditorTitleBar").find_children("*", "PopupMenu", true, false):
      for index in menu.item_count:
        if menu.get_item_shortcut(index) == ${from}:
          menu.set_item_shortcut(index, ${to}, true)`;
  const standIn = 'memory.get_or_add("shortcut", Shortcut.new())';
  await whileBroken(swap("undo", standIn), swap(standIn, "undo"), async () => {
    expect(await lostFeatures()).toContain("godot_undo is refused");
    expect(await assistant.call("godot_undo")).toMatchObject({
      code: "UNSUPPORTED",
      context: { dirty: true },
    });
  });
  expect(await assistant.call("godot_undo")).toMatchObject({ ok: true, context: { dirty: false } });
});

test("scene_tabs tells each tab's state, also beside an empty tab", async () => {
  const { assistant, editor, project, path } = await opened();
  await assistant.ok("godot_set_property", move);
  project.write({ "internals_clean.tscn": sceneText("Clean") });
  await assistant.ok("godot_open_scene", { path: "res://internals_clean.tscn" });
  const states = await editor.run(`
    ${internal("editor_commands")}.press("editor/new_scene")
    await frames(2)
    var bar = private("EditorSceneTabs").find_children("*", "TabBar", true, false)[0]
    bar.active_tab_rearranged.emit(0)
    var tabs = ${internal("scene_tabs")}.new()
    var states = [bar.tab_count] + EditorInterface.get_open_scene_roots().map(tabs.is_dirty)
    EditorInterface.close_scene()
    return states`);
  expect(states).toEqual([3, true, false]);
  expect((await assistant.call("godot_open_scene", { path })).context.dirty).toBe(true);
});

test("scene_tabs: without the tabs, dirty is left out and every scene counts as unsaved", async () => {
  const { assistant, editor, project, path } = await opened();
  const hasGetter = await editor.run('return EditorInterface.has_method("get_unsaved_scenes")');
  const bar = 'private("EditorSceneTabs").find_children("*", "TabBar", true, false)[0]';
  await withoutListeners(`${bar}.active_tab_rearranged`, async () => {
    const { dirty } = (await assistant.call("worldkit_selected_nodes")).context;
    expect(dirty).toBe(hasGetter ? false : undefined);
    // From 4.7 the tabs are not needed.
    if (hasGetter) return;
    expect(await lostFeatures()).toContain("every open scene counts as unsaved");
    project.write({ [path]: sceneText("Newer") });
    expect((await assistant.call("godot_open_scene", { path })).data.root_name).toBe("Level");
    expect((await assistant.call("godot_save_scene", { close: true })).code).toBe("CONFIRMATION_REQUIRED");
  });
});

/** GDScript for an object with one of a later Godot's getters. */
const withGetter = (name: string, path: string) => `
    var later = GDScript.new()
    later.source_code = '@tool\\nextends RefCounted\\nfunc ${name}(): return PackedStringArray(["${path}"])'
    later.reload()`;

test("scene_tabs believes the getter of a later Godot, and then needs no tabs", async () => {
  const { editor, path } = await opened();
  const states = await editor.run(`${withGetter("get_unsaved_scenes", path)}
    var tabs = ${internal("scene_tabs")}.new()
    var before = tabs.is_dirty(root)
    tabs._editor = later.new()
    var after = tabs.is_dirty(root)
    tabs._bar = null
    return [before, after, tabs.is_available()]`);
  expect(states).toEqual([false, true, true]);
});

test("game_embedding works the three buttons of a later Godot, and knows when it has neither kind", async () => {
  const { editor } = await opened();
  const pressed = await editor.run(`
    var embedding = ${internal("game_embedding")}
    var view = Control.new()
    view.theme = Theme.new()
    puppet.add_child(view)
    var seen = [embedding.switches_in(view).size(), embedding.switches_in(private("GameView")).size()]
    var group = ButtonGroup.new()
    for icon in ["EmbedFused", "EmbedDisabled", "EmbedFloating"]:
      var button = Button.new()
      button.icon = PlaceholderTexture2D.new()
      button.toggle_mode = true
      button.button_group = group
      button.pressed.connect(seen.append.bind(icon))
      view.theme.set_icon(icon, "EditorIcons", button.icon)
      view.add_child(button)
      button.button_pressed = true
    await frames(2)
    for switch in embedding.switches_in(view):
      switch.call()
    view.free()
    return seen`);
  expect(pressed).toEqual([0, 2, "EmbedDisabled", "EmbedFloating"]);
});

test("editor_commands: without the settings dialog's part, the setting holds and a warning says what is late", async () => {
  const { assistant, project } = await opened();
  project.write({ "internals_autoload.gd": "extends Node\n" });
  const settings = { "autoload/InternalsAutoload": "res://internals_autoload.gd" };
  await withoutNode("EditorAutoloadSettings", async () => {
    expect((await assistant.call("godot_set_setting", { settings })).warnings?.join()).toContain("restarted");
    expect(project.read("project.godot")).toContain("InternalsAutoload");
    await assistant.ok("godot_undo");
  });
});

test("editor_commands says whether it can hear of a stop", async () => {
  const { editor } = await opened();
  const listens = () =>
    editor.run<boolean>(`return ${internal("editor_commands")}.listen_for_stop(get_class)`);
  expect(await listens()).toBe(true);
  await withoutNode("EditorRunBar", async () => expect(await listens()).toBe(false));
});

test("warning_switch: without the compiler's listener, a check still gives errors", async () => {
  const { assistant, editor } = await opened();
  const severities = async (source: string) => {
    const { diagnostics } = await assistant.ok<{ diagnostics: { severity: string }[] }>("godot_check", {
      source,
    });
    return diagnostics.map(({ severity }) => severity);
  };
  const unused = "extends Node\nfunc a():\n\tvar unused = 1\n";
  expect(await severities(unused)).toEqual(["warning"]);
  await withoutListeners("ProjectSettings.settings_changed", async () => {
    await editor.run(`${internal("warning_switch")}._update_compiler = Callable()`);
    expect([await severities(`${unused}\n`), await severities("func (")]).toEqual([[], ["error"]]);
  });
});

const shaderText = "shader_type canvas_item;\n";

/** The codes of a write, a move and a delete. */
async function refusals(path: string): Promise<string[]> {
  const { assistant } = await sharedWorkbench();
  return [
    await assistant.call("godot_write_file", { path, source: `${shaderText}\n` }),
    await assistant.call("godot_move_file", { path, new_path: "res://internals_moved/" }),
    await assistant.call("godot_delete_file", { path, confirm: true }),
  ].map(({ code }) => code);
}

test("text_buffers reads a shader's tab as a later Godot builds it, and refuses if a filter hides its name", async () => {
  const { assistant, editor } = await opened();
  const path = "res://internals_later.gdshader";
  await assistant.ok("godot_write_script", { path, source: shaderText });
  const buffers = internal("text_buffers");
  const build = `
    memory.shader = load("${path}")
    memory.dock = Control.new()
    memory.list = ItemList.new()
    var tabs = TabContainer.new()
    var buffer = CodeEdit.new()
    for pair in [[memory.dock, memory.list], [memory.dock, tabs], [tabs, Control.new()], [tabs, Control.new()]]:
      pair[0].add_child(pair[1])
    tabs.get_child(1).add_child(buffer)
    puppet.add_child(memory.dock)
    buffer.insert_text("// mine", 0, 0)
    memory.list.add_item("later")
    memory.list.set_item_tooltip(0, "${path}")
    memory.list.set_item_metadata(0, 1)
    ${buffers}._shader_dock = memory.dock
    ${buffers}._shader_tabs = tabs`;
  await whileBroken(build, "memory.dock.free()", async () => {
    expect(await refusals(path)).toEqual(["UNSAVED_CHANGES", "UNSAVED_CHANGES", "UNSAVED_CHANGES"]);
    await editor.run("memory.list.clear()");
    expect(await refusals(path)).toEqual(["UNSUPPORTED", "UNSUPPORTED", "UNSUPPORTED"]);
  });
});

test("text_buffers: an unsaved text whose name is hidden is safe, also by the getter of a later Godot", async () => {
  const bench = await sharedWorkbench();
  const path = "res://internals_hidden.txt";
  await bench.add({ [path]: "one\n" });
  const open = await OpenText.open(bench.editor, path);
  await open.type("mine");
  const filter = (text: string) => `
    for field in EditorInterface.get_script_editor().find_children("*", "LineEdit", true, false):
      if field.placeholder_text == "Filter Scripts":
        field.text = "${text}"
        field.text_changed.emit(field.text)
    await frames(2)`;
  await whileBroken(filter("zzzz"), filter(""), async () => {
    expect(await refusals(path)).toEqual(["UNSUPPORTED", "UNSUPPORTED", "UNSUPPORTED"]);
    const unseen = await bench.editor.run(`${withGetter("get_unsaved_files", path)}
    return ${internal("text_buffers")}.unseen_among(["${path}", "res://icon.svg"], later.new())`);
    expect(unseen).toEqual([path]);
  });
  await open.discard();
});

test("text_buffers: without the shader editor's dock, a loaded shader is left alone and saving still works", async () => {
  const shader = "res://internals_blind.gdshader";
  const { assistant, editor } = await opened();
  const buffers = internal("text_buffers");
  const hasTabs = () =>
    editor.run<boolean>(`${buffers}._shader_tabs = null\nreturn ${buffers}.shader_tabs() != null`);
  const rename = (from: string, to: string) =>
    `EditorInterface.get_base_control().find_children("${from}", "EditorDock", true, false)[0].name = "${to}"`;
  await whileBroken(rename("Shader Editor", "Renamed"), rename("Renamed", "Shader Editor"), async () => {
    expect(await hasTabs()).toBe(false);
    expect(await lostFeatures()).toContain("a loaded shader is not written");
    await assistant.ok("godot_write_script", { path: shader, source: shaderText });
    await editor.run(`memory.shader = load("${shader}")`);
    expect(await refusals(shader)).toEqual(["UNSUPPORTED", "UNSUPPORTED", "UNSUPPORTED"]);
    await assistant.ok("godot_save_scene");
  });
  expect(await hasTabs()).toBe(true);
});

test("script_debugger finds the editor's end of a session, and is closed without it", async () => {
  const { editor } = await opened();
  const states = await editor.run(`
    var plugin = EditorDebuggerPlugin.new()
    puppet.add_debugger_plugin(plugin)
    var debugger = ${internal("script_debugger")}.new(plugin.get_session(0), get_class)
    puppet.remove_debugger_plugin(plugin)
    var was_available = debugger.is_available()
    debugger._node = null
    return [was_available, debugger.is_available(), debugger.is_open()]`);
  expect(states).toEqual([true, false, false]);
});

test("doc_cache takes nothing from a file of another form", async () => {
  const { editor } = await opened();
  const count = await editor.run(`
    var other = Resource.new()
    other.set_meta("classes", [{"name": "Node"}])
    ResourceSaver.save(other, "user://other_cache.res")
    var found: Dictionary[String, Dictionary] = {}
    ${internal("doc_cache")}._read("user://other_cache.res", found)
    return found.size()`);
  expect(count).toBe(0);
});
