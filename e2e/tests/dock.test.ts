import { afterAll, beforeAll, expect, test } from "bun:test";
import { readFileSync, writeFileSync } from "node:fs";
import { constants, version } from "../../server/generated/constants.ts";
import { entryText } from "../../server/setup/client-config.ts";
import { clients } from "../../server/setup/clients.ts";
import { Assistant } from "../harness/assistant.ts";
import { runCommand } from "../harness/command.ts";
import { setStep } from "../harness/editing.ts";
import { Editor } from "../harness/editor.ts";
import { Project } from "../harness/project.ts";
import { sceneText } from "../harness/scenes.ts";
import { until } from "../harness/wait.ts";

const project = Project.create();
const markup = "[b]bold[/b] [url=x]%s";
let editor: Editor;
let assistant: Assistant;

/** Runs GDScript in which `dock` is the dock and `part.call(name)` one of its controls. */
const inDock = (body: string) =>
  editor.run(`
    var dock = puppet.get_tree().root.find_children("WorldKit", "EditorDock", true, false)[0]
    var part = func(name): return dock.find_child(name, true, false)
    ${body}`);

const click = (place: string) =>
  inDock(`for is_down in [true, false]:
      var event = InputEventMouseButton.new()
      event.button_index = MOUSE_BUTTON_LEFT
      event.pressed = is_down
      event.position = ${place}
      puppet.get_tree().root.push_input(event)
      await frames(1)`);
const press = (name: string) => click(`part.call("${name}").get_global_rect().get_center()`);
const clickRow = (index: number) =>
  click(
    `part.call("Calls").global_position + part.call("Calls").get_item_area_rect(part.call("Calls").get_root().get_child(${index})).get_center()`,
  );
// Godot shows its Output in the dock's place whenever a game starts.
const showPage = (index: number) =>
  inDock(`dock.make_visible()\n    part.call("Pages").current_tab = ${index}\n    await frames(2)`);
const pressKey = (key: string) =>
  inDock(`for is_down in [true, false]:
      var event = InputEventKey.new()
      event.keycode = ${key}
      event.pressed = is_down
      puppet.get_tree().root.push_input(event)
      await frames(1)`);
/** The cells of a tree's rows at any depth, without empty ones. */
const cellsOf = (name: string) =>
  inDock(`var found = []
    var row = part.call("${name}").get_root().get_next_in_tree()
    while row:
      found.append(range(3).map(row.get_text).filter(len))
      row = row.get_next_in_tree()
    return found`) as Promise<string[][]>;
const chooseLevel = (index: number) => inDock(`part.call("Level").get_popup().index_pressed.emit(${index})`);
const textOf = (name: string) =>
  inDock(`return part.call("${name}").text if part.call("${name}").visible else null`);
const rows = () =>
  inDock(
    'return part.call("Calls").get_root().get_children().map(func(row): return range(6).map(row.get_text))',
  );
const shownRows = (count: number) =>
  until(async () => ((await rows()).length === count ? rows() : undefined), `${count} rows`);

async function restartPlugin(): Promise<void> {
  await editor.run(`
    EditorInterface.set_plugin_enabled("worldkit_mcp_bridge", false)
    await frames(2)
    EditorInterface.set_plugin_enabled("worldkit_mcp_bridge", true)`);
  await assistant.connected();
}

beforeAll(async () => {
  editor = await Editor.start(project, { windowed: true });
  await editor.openFresh(sceneText("Level", ["Player", "Player/Sprite"]));
  await inDock("dock.make_visible()\n    await frames(3)");
});

afterAll(async () => {
  await assistant.close();
  await editor.stop();
});

test("with no client, it shows each one's next step and the config that init would write", async () => {
  const shown = async (index: number) => {
    await inDock(`part.call("Assistants").get_root().get_child(${index}).select(0)`);
    return [await textOf("Step"), await textOf("Config")];
  };
  expect(await inDock('return part.call("Config").is_visible_in_tree()')).toBe(true);
  const npx = { command: "npx", args: ["--yes", `worldkit-mcp@${version}`, "--project", project.root] };
  for (const [index, client] of clients.entries()) {
    const [step, config] = await shown(index);
    expect(step).toEndWith(`from npm.\n2. ${client.nextStep}`);
    expect(client.format.parse(config)).toEqual(client.format.parse(entryText(client, npx)));
  }

  // A Windows path has backslashes, and any path may have quotes.
  await runCommand(["init", project.root, "--client", "claude-code", "--godot", 'C:\\a "b" #c: %s 游戏']);
  const { type, ...installed } = JSON.parse(project.read(".mcp.json")).mcpServers.worldkit;
  for (const [index, client] of clients.entries()) {
    const [step, config] = await shown(index);
    expect(step).not.toContain("npm");
    expect(client.format.parse(config)).toEqual(client.format.parse(entryText(client, installed)));
  }
  await press("Copy");
  expect(await editor.run("return DisplayServer.clipboard_get()")).toBe(await textOf("Config"));

  // As if the project had been copied from another place.
  project.write({
    [constants.command_file]: project.read(constants.command_file).replace(project.root, "/old"),
  });
  expect((await shown(0))[1]).toContain('"npx"');
});

test("it says what to do while nothing is connected, why a server is refused, and then who is there", async () => {
  expect(await textOf("Advice")).toContain("worldkit-mcp init --client");
  const refused = await Assistant.start(project, {
    env: { WORLDKIT_MCP_TOKEN: "other", WORLDKIT_MCP_WS_PORT: "0" },
  });
  await until(async () => (await textOf("Advice")).includes("its secret or project differs"));
  await refused.close();

  assistant = await Assistant.connect(project, {
    name: markup,
    env: { WORLDKIT_MCP_REQUEST_TIMEOUT: "3600" },
    args: ["--access", "full"],
  });
  expect([await textOf("Clients"), await textOf("Advice")]).toEqual([`Connected: ${markup} (edit)`, null]);
  expect(await assistant.ok("godot_get_logs", { severity: "error" })).toMatchObject({ entries: [] });
  expect(await inDock('return dock.find_children("*", "RichTextLabel", true, false).size()')).toBe(0);
});

test("it groups actions, shows before and after, and goes to a change and reverts it from the keyboard", async () => {
  const edit = (tool: string, args: object) => assistant.ok(tool, { ...args });
  await edit("godot_write_script", { path: "res://hero.gd", source: "extends Node\n\nvar lives = 3\n" });
  await edit("godot_write_script", { path: "res://hero.gd", edits: [{ old_text: "3", new_text: "5" }] });
  await edit("godot_set_property", { node_path: "Player/Sprite", property: "z_index", value: 4 });
  await edit("godot_move_node", { node_path: "Player/Sprite", name: "Look" });
  await until(async () => (await cellsOf("Actions"))[0]?.[0] === `${markup}: 4 actions`);
  expect((await cellsOf("Actions"))[2]?.slice(0, 2)).toEqual(["Set z_index of Player/Sprite", "unsaved"]);

  await inDock('part.call("Actions").grab_focus()');
  for (const key of ["KEY_DOWN", "KEY_DOWN", "KEY_DOWN"]) await pressKey(key);
  expect((await cellsOf("Differences")).slice(1)).toEqual([["Player/Sprite: z_index", "0", "4"]]);
  await pressKey("KEY_ENTER");
  expect(await editor.run("return str(EditorInterface.get_selection().get_selected_nodes()[0].name)")).toBe(
    "Look",
  );
  await press("Pause");
  await inDock('part.call("Actions").grab_focus()');
  await pressKey("KEY_DELETE");
  await until(async () => (await textOf("Note"))?.startsWith("Reverted action"));
  await press("Pause");
  expect(await editor.run('return node("Player/Look").z_index')).toBe(0);
  expect((await assistant.ok("godot_get_history")).actions.slice(2)).toMatchObject([
    { state: "reverted" },
    { by: markup },
    { by: "person" },
  ]);

  await until(async () => (await cellsOf("Actions"))[0]?.[0] === "person: 1 action");
  await inDock('part.call("Actions").grab_focus()');
  await pressKey("KEY_DOWN");
  expect((await cellsOf("Differences")).slice(-2)).toEqual([["-var lives = 3"], ["+var lives = 5"]]);
  await pressKey("KEY_ENTER");
  const caret = "EditorInterface.get_script_editor().get_current_editor().get_base_editor().get_caret_line()";
  await until(async () => (await editor.run(`return ${caret}`)) === 2);

  await inDock('part.call("Actions").grab_focus()');
  await pressKey("KEY_DOWN");
  await press("Revert");
  await until(async () => (await textOf("Note"))?.includes("changed since it was made"));
  await inDock('part.call("Actions").get_root().get_child(1).select(0)');
  expect(await textOf("Revert")).toBe("Revert 3 actions");
  await press("Revert");
  await until(async () => (await textOf("Note"))?.startsWith("Reverted 3 actions"));
  expect([project.has("hero.gd"), await editor.run('return node("Player/Sprite") != null')]).toEqual([
    false,
    true,
  ]);
});

test("it lists the verdicts of tests, and replays one in a window", async () => {
  project.write({ "stage.tscn": sceneText("Stage") });
  const source = 'func run(game):\n\tgame.expect(false, "Shown by " + DisplayServer.get_name())\n';
  await assistant.call("godot_playtest", { scene_path: "res://stage.tscn", source, headless: true });
  await showPage(1);
  await until(async () => (await cellsOf("Results"))[0]?.[0] === "Failed");
  await inDock('part.call("Results").grab_focus()');
  await pressKey("KEY_DOWN");
  expect(await textOf("Verdict")).toMatch(/Shown by headless.*func run\(game\)/s);
  await pressKey("KEY_ENTER");
  await until(async () => /Shown by (X11|Wayland|Windows|macOS)/.test(await textOf("Verdict")), "the replay");

  await showPage(2);
  await until(async () => (await rows())[0]?.slice(1, 3).join() === "person,playtest");
  await clickRow(1);
  expect(await textOf("Details")).toEndWith(source);
});

test("it lists calls with time, client, target and outcome, and a click selects the node", async () => {
  await showPage(2);
  await press("Clear");
  await assistant.ok("godot_create_node", { parent_path: "Player", type: "Camera2D" });
  await assistant.call("godot_get_node", { node_path: "[b]Nobody" });
  const [time, took] = [expect.stringMatching(/^\d\d:\d\d:\d\d$/), expect.stringMatching(/^[\d.]+ m?s$/)];
  expect(await shownRows(2)).toEqual([
    [time, markup, "get_node", "[b]Nobody", "NODE_NOT_FOUND", took],
    [time, markup, "create_node", "Player/Camera2D", "OK", took],
  ]);
  await editor.run('node("Player").name = "Hero"\nEditorInterface.get_selection().clear()');
  await clickRow(1);
  const selected =
    "return EditorInterface.get_selection().get_selected_nodes().map(root.get_path_to).map(str)";
  expect(await editor.run(selected)).toEqual(["Hero/Camera2D"]);
  expect(await textOf("Details")).toContain("Created Player/Camera2D");
});

test("a batch shows the number of its steps, also when it is refused before it runs", async () => {
  await press("Clear");
  const steps = [true, false, true].map((value) => setStep(".", "visible", value));
  await assistant.ok("godot_batch", { steps });
  await assistant.call("godot_batch", { steps, expected_scene_token: "another scene's" });
  expect((await shownRows(2)).map((row) => row.slice(2, 5))).toEqual([
    ["batch", "3 steps", "STALE_SCENE"],
    ["batch", "3 steps", "OK"],
  ]);
});

test("the access level holds at once, and a snippet's source is shown", async () => {
  const source = 'return "[b]hello[/b]"';
  const create = async () =>
    (await assistant.call("godot_create_node", { parent_path: ".", type: "Node" })).code;
  expect((await assistant.call("godot_run_script_snippet", { source })).code).toBe("ACCESS_DENIED");
  await chooseLevel(3);
  await press("Clear");
  await assistant.ok("godot_run_script_snippet", { source });
  await shownRows(1);
  await clickRow(0);
  expect(await textOf("Details")).toEndWith(source);

  await chooseLevel(1);
  expect([await create(), await textOf("Clients")]).toEqual(["ACCESS_DENIED", `Connected: ${markup} (read)`]);
  await chooseLevel(3);
  expect(await create()).toBe("OK");
});

test("a pause stops a running call, and refuses all but the status", async () => {
  const source = 'Engine.set_meta("waiting", true)\nawait Engine.get_main_loop().create_timer(3600).timeout';
  const running = assistant.call("godot_run_script_snippet", { source });
  await until(() => editor.run('return Engine.has_meta("waiting")'));
  await press("Pause");
  const refusal = { code: "ACCESS_DENIED", message: expect.stringContaining("paused") };
  expect(await running).toMatchObject(refusal);
  expect(await assistant.call("worldkit_scene_summary")).toMatchObject(refusal);
  expect(await assistant.ok("worldkit_status")).toMatchObject({
    paused: true,
    capabilities: ["worldkit_status"],
    diagnosis: [{ cause: "paused" }],
  });
  await press("Pause");
  await assistant.ok("worldkit_scene_summary");
});

test("a flood of calls leaves a bounded list, and an idle dock has nothing drawn", async () => {
  for (let call = 0; call < 230; call++) await assistant.ok("worldkit_selected_nodes");
  await assistant.ok("worldkit_scene_summary");
  await until(async () => (await rows())[0][2] === "scene_summary");
  expect(await rows()).toHaveLength(200);
  const redraws = `var drawn = [0]
    for control in dock.find_children("*", "Control", true, false):
      control.draw.connect(func(): drawn[0] += 1)
    await frames(3)
    drawn[0] = 0
    await puppet.get_tree().create_timer(1.2).timeout
    return drawn[0]`;
  expect(await inDock(redraws)).toBe(0);
});

test("both switches are kept outside the project, and a store that cannot be read allows the least", async () => {
  await chooseLevel(1);
  await press("Pause");
  await restartPlugin();
  expect(await assistant.ok("worldkit_status")).toMatchObject({ access: "read", paused: true });
  expect(await inDock('return [dock.title, part.call("Level").text]')).toEqual([
    "WorldKit (paused)",
    "Access: read",
  ]);

  const folder = await editor.run("return EditorInterface.get_editor_paths().get_config_dir()");
  const [store = ""] = new Bun.Glob("worldkit_mcp/access-*.json").scanSync({ cwd: folder, absolute: true });
  expect(store).not.toStartWith(project.root);
  expect(JSON.parse(readFileSync(store, "utf8"))).toEqual({ version: 1, level: "read", paused: true });
  writeFileSync(store, '{"version": 2, "level": "full"}');
  await restartPlugin();
  expect(await assistant.ok("worldkit_status")).toMatchObject({ access: "core" });
});
