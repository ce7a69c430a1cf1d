import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from "bun:test";
import { Assistant } from "../harness/assistant.ts";
import { sceneText } from "../harness/scenes.ts";
import { sharedWorkbench } from "../harness/shared-workbench.ts";
import { until } from "../harness/wait.ts";

let workbench;
let assistant;
let editor;
let impatient;

beforeAll(async () => {
  workbench = await sharedWorkbench();
  ({ assistant, editor } = workbench);
  impatient = await Assistant.connect(workbench.project, { env: { WORLDKIT_MCP_REQUEST_TIMEOUT: "0.5" } });
});

beforeEach(async () => {
  await workbench.open(sceneText("Main", ["A"]));
  impatient.token = assistant.token;
});

afterEach(() => editor.thaw());
afterAll(() => impatient.close());

const create = (client, name, options) =>
  client.call("godot_create_node", { type: "Node", name, parent_path: "." }, options);
const names = () =>
  editor.run("await frames(3)\nreturn root.get_children().map(func(it): return str(it.name))");
// The server handles messages in order, so this returns once all earlier calls have been sent.
const sent = (client) => client.call("godot_get_node", {});

test("a frozen editor leaves outcomes unknown, and what expired never runs", async () => {
  editor.freeze();
  const [selection, write] = await Promise.all([
    impatient.call("worldkit_select_node", { node_path: "A" }),
    create(impatient, "Late"),
  ]);
  expect([selection.code, write.code]).toEqual(["SELECTION_OUTCOME_UNKNOWN", "OUTCOME_UNKNOWN"]);
  await sent(impatient);
  editor.thaw();
  expect(await names()).toEqual(["A"]);
  await impatient.connected();
  expect((await assistant.ok("worldkit_selected_nodes")).nodes).toEqual([]);
});

test("a call that is cancelled while queued never runs", async () => {
  editor.freeze();
  const abort = new AbortController();
  const call = create(assistant, "Cancelled", { signal: abort.signal }).catch(() => "aborted");
  await sent(assistant);
  abort.abort();
  expect(await call).toBe("aborted");
  await sent(assistant);
  editor.thaw();
  expect((await create(assistant, "Next")).ok).toBe(true);
  expect(await names()).toEqual(["A", "Next"]);
});

test("the 65th queued request is refused, and the others run in order, one per frame", async () => {
  await editor.run(`
    var seen = []
    memory.frames = seen
    root.child_entered_tree.connect(func(_child): seen.append(Engine.get_process_frames()))`);
  editor.freeze();
  const wanted = Array.from({ length: 65 }, (_, index) => `N${index}`);
  const calls = wanted.map((name) => create(assistant, name));
  await sent(assistant);
  await sent(assistant);
  editor.thaw();
  expect((await Promise.all(calls)).map(({ code }) => code)).toEqual([...Array(64).fill("OK"), "QUEUE_FULL"]);
  expect(await names()).toEqual(["A", ...wanted.slice(0, 64)]);
  expect(new Set(await editor.run("return memory.frames")).size).toBe(64);
});

test("edits are refused while the person plays, and work as soon as they stop", async () => {
  await editor.run(`
    ProjectSettings.set_setting("editor/run/main_run_args", "--headless")
    EditorInterface.play_current_scene()`);
  await until(async () => (await assistant.call("worldkit_selected_nodes")).context.mode === "play");
  expect(await create(assistant, "During")).toMatchObject({
    code: "PLAY_MODE_ACTIVE",
    message: expect.stringContaining("Stop"),
  });
  expect((await assistant.call("godot_get_scene_tree")).ok).toBe(true);
  await editor.run(`
    EditorInterface.stop_playing_scene()
    ProjectSettings.set_setting("editor/run/main_run_args", "")`);
  expect(await create(assistant, "After")).toMatchObject({ ok: true, context: { mode: "edit" } });
  expect(await names()).toEqual(["A", "After"]);
});

test("with no scene open, calls say so", async () => {
  await editor.run("EditorInterface.close_scene()\nawait frames(2)");
  expect((await assistant.call("godot_get_scene_tree")).code).toBe("NO_SCENE");
  expect((await create(assistant, "B")).code).toBe("NO_SCENE");
});

test("the addon waits in the engine's place, follows the focus, and gives the sleep back", async () => {
  const sleep = "OS.low_processor_usage_mode_sleep_usec";
  const toggle = (on) => `EditorInterface.set_plugin_enabled("worldkit_mcp_bridge", ${on})`;
  expect(await editor.run(`set_focused(false)\nawait frames(2)\nreturn ${sleep}`)).toBe(1);
  expect(await editor.run(`${toggle(false)}\nreturn ${sleep}`)).toBe(100_000);
  await editor.run(`${toggle(true)}\nset_focused(true)`);
  await assistant.connected();
  await until(
    async () => (await editor.run(`return ${sleep}`)) === 6900,
    "a focused, idle editor to be left alone",
  );
  expect((await create(assistant, "B")).ok).toBe(true);
});
