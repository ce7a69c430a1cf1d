import { expect, test } from "bun:test";
import { takeAddonErrors } from "../harness/addon-errors.ts";
import { OpenText } from "../harness/buffers.ts";
import { editorState } from "../harness/editing.ts";
import { snapshot } from "../harness/files.ts";
import { plantedError } from "../harness/planted-error.ts";
import { sceneText } from "../harness/scenes.ts";
import { resetWorkbench, sharedWorkbench } from "../harness/shared-workbench.ts";

test.each(["editor", "game"])("a script error of the addon in the %s is seen, once", async (target) => {
  const { assistant } = await sharedWorkbench("headless game");
  if (target === "game") await assistant.ok("godot_play", { frozen: true });
  await assistant.call("godot_run_script_snippet", { target, source: plantedError });
  await assistant.ok("godot_stop");
  expect(takeAddonErrors()).toEqual([expect.stringContaining("planted.gd:4")]);
  expect(takeAddonErrors()).toEqual([]);
});

test("a reset takes back files, classes, settings, tabs, dialogs, breakpoints and the game", async () => {
  const bench = await sharedWorkbench("headless game");
  const { assistant, editor, project } = bench;
  const state = async () => ({
    ...(await editorState(editor)),
    orphans: undefined,
    files: Object.entries(snapshot(project.root))
      .filter(([path]) => !/^(\.godot|addons)/.test(path))
      .join("\n"),
    breakpoints: (await assistant.ok("godot_debug")).breakpoints,
    inEditor: await editor.run(`return str([
      EditorInterface.is_playing_scene(),
      EditorInterface.get_script_editor().get_open_script_editors().size(),
      ProjectSettings.get_global_class_list().size(),
      ["autoload/Left", "left/unsaved"].map(ProjectSettings.has_setting),
      ResourceLoader.has_cached("res://left/over.gd"),
      load("res://score.gd").source_code,
      memory.size(),
    ])`),
  });
  const before = await state();
  await bench.add({
    "left/over.gd": "class_name LeftOver\nextends Node\n",
    "score.gd": `${project.read("score.gd")}# Changed\n`,
  });
  await assistant.ok("godot_set_setting", { settings: { "autoload/Left": "res://left/over.gd" } });
  await assistant.ok("godot_debug", { action: "set_breakpoint", path: "res://player.gd", line: 14 });
  await assistant.ok("godot_play", { frozen: true });
  await (await OpenText.open(editor, "res://left/over.gd")).type("# Unsaved\n");
  await bench.open(sceneText("Left"));
  await editor.run(`
    person_sets(".", "position", Vector2.ONE)
    ProjectSettings.set_setting("left/unsaved", 1)
    EditorInterface.popup_dialog_centered(AcceptDialog.new())`);
  editor.freeze();
  await resetWorkbench("headless game");
  expect(await state()).toEqual(before);
});
