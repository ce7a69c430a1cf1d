import { expect, test } from "bun:test";
import { dialogOnFocus } from "../harness/buffers.ts";
import { png } from "../harness/files.ts";
import { sceneText } from "../harness/scenes.ts";
import { sharedWorkbench } from "../harness/shared-workbench.ts";

const width = "display/window/size/viewport_width";
const path = "res://project.godot";

async function settingsBench() {
  const bench = await sharedWorkbench("unfocused");
  const { assistant, editor, project } = bench;
  return {
    bench,
    assistant,
    editor,
    saved: () => project.read(path),
    set: (settings, more = {}) => assistant.ok("godot_set_setting", { settings, ...more }),
    refuse: (code, settings, more = {}) => bench.refuses("godot_set_setting", { settings, ...more }, code),
    read: async (...properties) => (await assistant.ok("godot_read_resource", { path, properties })).settings,
  };
}

test("a setting has its declared type, and one bad value sets none", async () => {
  const { assistant, saved, set, refuse, read } = await settingsBench();
  expect(await set({ [width]: 1920 })).toMatchObject({
    settings: { [width]: 1920 },
    previous: { [width]: 1152 },
  });
  const before = saved();
  expect(before).toContain("viewport_width=1920\n");
  for (const value of [1920.5, "wide", -5, null]) {
    await refuse("INVALID_VALUE", { "application/config/name": "Other", [width]: value });
  }
  await refuse("INVALID_VALUE", { "display/window/stretch/mode": "sideways" });
  const { message } = await refuse("PROPERTY_NOT_FOUND", { "display/window/size/viewport_widht": 1 });
  expect(message).toContain(width);
  expect(saved()).toBe(before);

  const settings = {
    [width]: "null",
    [`${width}.mobile`]: "640",
    "application/config/name": '1 "Spiel" 游戏',
    "display/window/size/mode": "Fullscreen",
    "physics/2d/default_gravity_vector": [0, -1],
    "rendering/environment/defaults/default_clear_color": "red",
    "layer_names/2d_physics/layer_1": "world",
    "game/lives": 3,
  };
  await set(settings, { create: true });
  expect(saved()).toMatch(/viewport_width.mobile=640\n/);
  expect(saved()).not.toContain("viewport_width=");
  expect(await read()).toMatchObject({
    "application/config/name": '1 "Spiel" 游戏',
    "display/window/size/mode": 3,
    "physics/2d/default_gravity_vector": "Vector2(0, -1)",
    "layer_names/2d_physics/layer_1": "world",
    "game/lives": 3,
  });
  expect(await read(width, "game")).toEqual({ [width]: 1152, "game/lives": 3 });
  await assistant.ok("godot_undo");
  expect(saved()).toBe(before);
  await assistant.ok("godot_undo");
});

test("input actions are written and read in the same plain words", async () => {
  const { assistant, editor, saved, set, refuse, read } = await settingsBench();
  const before = saved();
  const events = [
    "W",
    "Space",
    "Ctrl+Shift+S",
    "key:Z",
    "1",
    "mouse_left",
    "joy_a",
    "joy_left_x-",
    "joy_b@1",
  ];
  await set({
    "input/jump": events,
    "input/fire": '{"events": ["joy_rt", "esc"], "deadzone": 0.5}',
    "input/use": "e",
  });
  const actions = {
    "input/jump": { events, deadzone: 0.2 },
    "input/fire": { events: ["joy_trigger_right+", "Escape"], deadzone: 0.5 },
    "input/use": { events: ["E"], deadzone: 0.2 },
  };
  expect(await read()).toMatchObject(actions);
  const matches = await editor.run(`
    var file = ConfigFile.new()
    file.load("${path}")
    InputMap.add_action("probe")
    for event in file.get_value("input", "jump").events:
      InputMap.action_add_event("probe", event)
    var key = InputEventKey.new()
    key.physical_keycode = KEY_W
    var button = InputEventJoypadButton.new()
    button.button_index = JOY_BUTTON_A
    button.device = 3
    var found = [key.is_action("probe"), button.is_action("probe")]
    button.button_index = JOY_BUTTON_B
    found.append(button.is_action("probe"))
    InputMap.erase_action("probe")
    return found`);
  expect(matches).toEqual([true, true, false]);
  const shown = `
    var rows = private("ActionMapEditor").find_children("*", "Tree", true, false).filter(func(tree): return tree.columns == 3)[0].get_root().get_children()
    return rows.map(func(row): return row.get_text(0))`;
  expect(await editor.run(shown)).toContain("jump");
  const writtenBack = { ...actions, ...(await read("input/ui_accept", "input/ui_copy", "input/ui_left")) };
  expect((await assistant.call("godot_set_setting", { settings: writtenBack })).message).toContain("already");

  expect((await refuse("INVALID_VALUE", { "input/jump": ["joy_dpad_upp"] })).message).toContain(
    "Did you mean joy_dpad_up",
  );
  for (const value of [["Wat"], ["Ctrl+joy_a"], { deadzone: 2 }, { keys: ["W"] }]) {
    await refuse("INVALID_VALUE", { "input/jump": value });
  }
  await refuse("INVALID_ARGUMENT", { "input/a/b": ["W"] });
  await set({ "input/jump": "null", "input/fire": "null", "input/use": "null" });
  expect(saved()).toBe(before);
});

test("an input is added or removed, and the others stay as they are", async () => {
  const { bench, saved, set, refuse, read } = await settingsBench();
  const before = saved();
  const name = "input/ui_accept";
  const change = async (value) => (await set({ [name]: value })).settings[name].events;
  const builtIn = (await read(name))[name].events;
  expect(builtIn).toContain("key:Enter");
  expect(await change(["Enter", "kp enter", "Space", "joy_x"])).toEqual([
    "key:Enter",
    "key:Kp Enter",
    "key:Space",
    "joy_x",
  ]);
  expect(saved()).toContain('"keycode":4194309,"physical_keycode":0');
  expect(await change({ add: ["joy_y", "Enter", "joy_x"], remove: "Kp Enter" })).toEqual([
    "key:Enter",
    "key:Space",
    "joy_x",
    "joy_y",
  ]);
  expect((await change({ remove: ["Space"], add: ["Space"] })).at(-1)).toBe("Space");
  expect((await refuse("INVALID_VALUE", { [name]: { remove: ["Q"] } })).message).toContain("joy_x");
  const misspelt = { "input/ui_acept": ["Q"], [`${width}.mobil`]: 640 };
  expect((await bench.ok("godot_set_setting", { settings: misspelt })).warnings).toMatch(
    /ui_accept\?[^$]*mobile\?/,
  );
  await set({ [name]: "null", "input/ui_acept": "null", [`${width}.mobil`]: "null" });
  expect(saved()).toBe(before);
});

test("settings of any type are read, and can all be written back unchanged", async () => {
  const { bench, assistant, saved, set, read } = await settingsBench();
  const before = saved();
  const shift = (location) => `Object(InputEventKey,"physical_keycode":4194325,"location":${location})`;
  await bench.add({
    "project.godot": `${before}
[application]
config/version=1.0
config/icon=5
run/max_fps="fast"
[display]
window/size/viewport_height="648"
window/stretch/mode=2
[input]
odd={"deadzone": "wide", "events": 3}
flat=7
run={"deadzone": 0.123456789, "events": [${shift(1)}, ${shift(2)}, null, Object(InputEventMIDI,"pitch":3)]}
`,
  });
  const settings = await read();
  expect(settings).toMatchObject({ "application/config/version": 1, "input/run": { events: { length: 3 } } });
  delete settings["editor_plugins/enabled"];
  const unusable = await read("audio/buses/default_bus_layout");
  const written = await assistant.call("godot_set_setting", { settings: { ...settings, ...unusable } });
  expect(written.message).toContain("already");
  await set({
    "application/config/version": "1.1",
    "application/run/max_fps": 30,
    "display/window/stretch/mode": "viewport",
    "input/odd": { add: "Q" },
    "input/run": ["Shift", "Shift", "R"],
  });
  expect(saved()).toMatch(/version="1.1"[^$]*max_fps=30[^$]*"location":1[^$]*"location":2/);
  await bench.add({ "project.godot": before });
});

test("an autoload is known to scripts at once, and comes back in its place", async () => {
  const { bench, assistant, editor, saved, set, refuse, read } = await settingsBench();
  await bench.add({
    "auto/score.gd": "extends Node\nvar points := 0\n",
    "auto/data.gd": "extends Resource\n",
    "auto/main.tscn": sceneText("Main"),
    "auto/a.png": png(2, 2),
  });
  const compiles = () =>
    editor.run(`
      var script = GDScript.new()
      script.source_code = "func f():\\n\\treturn Score.points"
      script.resource_path = "res://auto/probe_%d.gd" % randi()
      return script.reload() == OK`);
  const before = saved();
  const settings = {
    "autoload/Score": "res://auto/score.gd",
    "autoload/Menu": "res://auto/main.tscn",
    "application/run/main_scene": "res://auto/main.tscn",
  };
  await set(settings);
  expect(await read()).toMatchObject(settings);
  expect(await compiles()).toBe(true);
  const both = saved();
  expect(both).toContain('Score="*res://auto/score.gd"\nMenu=');
  await set({ "autoload/Score": "null" });
  expect(await compiles()).toBe(false);
  await assistant.ok("godot_undo");
  expect(saved()).toBe(both);
  for (const name of ["Node", "Vector2", "class", "PI", "two words"]) {
    await refuse("INVALID_ARGUMENT", { [`autoload/${name}`]: "res://auto/score.gd" });
  }
  await refuse("INVALID_VALUE", { "autoload/Data": "res://auto/data.gd" });
  await refuse("FILE_NOT_FOUND", { "autoload/Data": "res://auto/none.gd" });
  await refuse("INVALID_VALUE", { "application/run/main_scene": "res://auto/a.png" });
  await assistant.ok("godot_undo");
  expect(saved()).toBe(before);
});

test("no setting turns the addon off or reaches the editor's own settings", async () => {
  const { saved, refuse } = await settingsBench();
  const before = saved();
  const names = [
    "editor_plugins/enabled",
    "editor_plugins/enabled.editor",
    "editor_overrides/a/b",
    "worldkit_mcp/access",
  ];
  for (const name of names) await refuse("ACCESS_DENIED", { [name]: "null" }, { create: true });
  for (const name of ["a]\n[editor_plugins/enabled", "config_version", "/editor_plugins/enabled"]) {
    await refuse("INVALID_ARGUMENT", { [name]: "x" }, { create: true });
  }
  expect(saved()).toBe(before);
});

test("neither a change nor its undo puts stale settings over a newer file", async () => {
  const { bench, assistant, saved, set, refuse } = await settingsBench();
  const edit = (text) => bench.project.write({ [path]: text });
  await set({ "layer_names/3d_physics/layer_2": "water" });
  edit(`\ufeff${saved().replace(/3d_physics.*\n/, "")}\n[by_hand]\nfirst=1\n`.replaceAll("\n", "\r\n"));
  expect((await assistant.call("godot_read_resource", { path })).warnings[0]).toContain("Reloaded");
  await set({ [width]: 800 });
  expect(saved()).toContain("first=1");
  expect(saved()).not.toContain("water");
  edit(saved().replace("first=1", "first=2"));
  await assistant.ok("godot_undo");
  const undone = saved();
  expect(undone).toContain("first=2");
  expect(undone).not.toContain("viewport_width");
  edit(`${undone}\nbroken=[`);
  await refuse("LOAD_FAILED", { [width]: 800 });
  expect(saved()).toEndWith("broken=[");
  edit(undone);
  await set({ "by_hand/first": "null" });
  expect(await dialogOnFocus(bench.editor)).toBeNull();
});

test("all settings can be paged through", async () => {
  const { assistant } = await settingsBench();
  const names = [];
  let cursor;
  do {
    const page = await assistant.ok("godot_read_resource", { path, properties: ["*"], cursor });
    names.push(...Object.keys(page.settings));
    cursor = page.cursor;
  } while (cursor);
  expect(names).toEqual(expect.arrayContaining([width, "input/ui_accept", "xr/openxr/enabled"]));
  expect(new Set(names).size).toBe(names.length);
});

test("translation remaps are a dictionary, and all that was read can be written back", async () => {
  const { saved, set, refuse, read } = await settingsBench();
  const remaps = "internationalization/locale/translation_remaps";
  await set({ [remaps]: { "res://a.png": ["res://b.png:de"] } });
  const before = saved();
  expect(before).toMatch(/translation_remaps=\{\s+"res:..a.png": PackedStringArray\("res:..b.png:de"\)\s+\}/);
  await refuse("INVALID_VALUE", { [remaps]: ["res://b.png:fr"] });
  const all = await read();
  expect(all).toHaveProperty(["editor_plugins/enabled"]);
  await set(all);
  expect(saved()).toBe(before);
  await set({ [remaps]: "null" });
  expect(saved()).not.toContain("translation_remaps");
});
