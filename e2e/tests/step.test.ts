import { afterAll, beforeAll, describe, expect, test } from "bun:test";
import { gameValues, scriptedScene } from "../harness/game.ts";
import { sharedWorkbench } from "../harness/shared-workbench.ts";
import { until } from "../harness/wait.ts";

let bench;
beforeAll(async () => {
  bench = await sharedWorkbench("headless game");
});
afterAll(() => bench.assistant.ok("godot_stop"));

const step = (args) => bench.assistant.ok("godot_step", args);
const tryStep = (args) => bench.assistant.call("godot_step", args);
const frame = async () => (await bench.assistant.ok("godot_debug")).frame;

test("keys and clicks come from the devices that this Godot's own bindings name", async () => {
  await bench.assistant.ok("godot_play", { frozen: true });
  const inGame = async (source) =>
    (await bench.assistant.ok("godot_run_script_snippet", { target: "game", source })).value;
  await inGame(`var click = InputEventMouseButton.new()
click.button_index = MOUSE_BUTTON_RIGHT
InputMap.add_action("aim")
InputMap.action_add_event("aim", click)`);
  await step({ frames: 2, inputs: ["Enter", "mouse_right"].map((event) => ({ event, hold: 5 })) });
  expect(await inGame('return ["ui_accept", "aim"].map(Input.is_action_pressed)')).toBe("[true, true]");
  await bench.assistant.ok("godot_stop");
});

describe("in the arena", () => {
  const heldFrames = async () => (await gameValues(bench, "Player", "ticks_right")).ticks_right as number;
  beforeAll(() => bench.assistant.ok("godot_play", { frozen: true }));

  test("exactly so many frames run, and an action is held for exactly its time and strength", async () => {
    const inputs = [{ action: "right", frame: 3, hold: 20, strength: 0.5 }];
    const result = await step({
      frames: 30,
      inputs,
      watch: [{ node_path: "Player", property: "position:x" }],
    });
    expect(result).toMatchObject({ frames: 30, frame: 30, stopped_by: "frames", errors: [] });
    expect(result.watched[0]).toMatchObject({ before: 20, value: expect.closeTo(30) });
    expect(await gameValues(bench, "Player", "ticks", "ticks_right")).toEqual({ ticks: 30, ticks_right: 20 });
    expect((await step({})).frame).toBe(31);
    expect(await gameValues(bench, ".", "drawn_frames")).toEqual({ drawn_frames: 31 });
  });

  test("a hold outlasts its step, but not a step that its condition ended", async () => {
    const before = await heldFrames();
    await step({ frames: 2, inputs: [{ action: "right", hold: 5 }] });
    await step({ frames: 10 });
    expect(await heldFrames()).toBe(before + 5);
    const reached = { node_path: "Player", property: "ticks_right", comparison: ">=", value: before + 9 };
    const result = await step({ inputs: [{ action: "right", hold: 100 }], until: reached });
    expect(result).toMatchObject({ frames: 4, stopped_by: "until" });
    await step({ frames: 10 });
    expect(await heldFrames()).toBe(before + 9);
  });

  test.each(["Space", "joy_a"])(
    "%s reaches its action; signals and a number's range come back",
    async (event) => {
      const start = await frame();
      const watch = [{ node_path: "Player", property: "position:y", signal: "*" }];
      const { signals, watched } = await step({ frames: 50, inputs: [{ event, frame: 4 }], watch });
      expect(signals).toEqual([
        {
          node_path: "Player",
          signal: "jumped",
          frame: start + 5,
          arguments: [expect.stringMatching(/^Vector2/)],
        },
      ]);
      expect(watched[0].min).toBeCloseTo(116, 0);
      expect(watched[0].value).toBeCloseTo(150, 0);
    },
  );

  test.each([
    [{ node_path: "Timer", signal: "timeout" }, "until"],
    [{ node_path: "Player", property: "mood", value: "Calm" }, "until"],
    [{ node_path: "Player", property: "position", value: [44, 150], tolerance: 8 }, "until"],
    [{ node_path: "Player", property: "ticks", comparison: ">", value: 2.5 }, "until"],
    [{ node_path: "Player", property: "ticks", comparison: ">", value: "2.5" }, "until"],
    [{ node_path: "Player", property: "friend", comparison: "!=", value: "null" }, "until"],
    [{ node_path: "Ghost", comparison: "absent" }, "until"],
    [{ node_path: "Ghost", comparison: "exists" }, "frames"],
    [{ node_path: "Player", property: "position", value: [44, 150] }, "frames"],
    [{ node_path: "", property: "", comparison: "==", value: "", tolerance: 0, signal: "" }, "frames"],
  ])("until %j is stopped by %s", async (condition, cause) => {
    expect((await step({ frames: 20, until: condition })).stopped_by).toBe(cause);
  });

  test("an unmet condition says what is true instead", async () => {
    const { message } = await tryStep({
      frames: 2,
      until: { node_path: "@root/Score", property: "points", value: 9 },
    });
    expect(message).toContain("points of @root/Score is 2, wanted == 9.");
  });

  test.each([
    [{ inputs: [{ action: "jmup" }] }, "INVALID_ARGUMENT", "jump"],
    [{ inputs: [{ event: "Spcae" }] }, "INVALID_VALUE", "Space"],
    [{ inputs: [{ action: "jump", text: "a" }] }, "INVALID_ARGUMENT", "one of"],
    [{ frames: 5, inputs: [{ action: "jump", frame: 5 }] }, "INVALID_ARGUMENT", "6 frames"],
    [{ inputs: [{ click: "Player" }] }, "INVALID_ARGUMENT", "no Control"],
    [{ until: { node_path: "Playr", property: "ticks", value: 1 } }, "NODE_NOT_FOUND", "Player"],
    [{ until: { node_path: "Player", property: "tiks", value: 1 } }, "PROPERTY_NOT_FOUND", "ticks"],
    [{ until: { node_path: "Player", property: "ticks" } }, "INVALID_ARGUMENT", "no value"],
    [{ until: { node_path: "Player", property: "ticks", value: "OS.crash('')" } }, "INVALID_VALUE", "ticks"],
    [
      { until: { node_path: "Player", property: "position", comparison: "<", value: 1 } },
      "INVALID_VALUE",
      ":x",
    ],
    [{ watch: [{ node_path: "Player", signal: "jumpd" }] }, "INVALID_ARGUMENT", "jumped"],
  ])("%j is refused before any frame", async (args, code, hint) => {
    const before = await frame();
    const refused = await tryStep(args);
    expect([refused.code, await frame()]).toEqual([code, before]);
    expect(refused.message).toContain(hint);
  });

  test("frame times and monitors come on request", async () => {
    const { profile } = await step({ frames: 5, profile: true });
    expect(profile.physics_ms.mean).toBeGreaterThan(0);
    expect(profile.frame_ms.max).toBeGreaterThanOrEqual(profile.physics_ms.max);
    expect(profile.monitors.nodes).toBe(130);
  });

  test("a long step reports progress; cancelling freezes the game, and godot_stop overtakes it", async () => {
    const abort = new AbortController();
    const options = { signal: abort.signal, onprogress: () => abort.abort() };
    await expect(bench.assistant.call("godot_step", { frames: 216_000 }, options)).rejects.toThrow();
    await until(async () => (await bench.assistant.ok("godot_debug")).state === "frozen");
    const long = tryStep({ frames: 216_000 });
    await until(async () => (await bench.assistant.ok("godot_debug")).state === "running");
    await bench.assistant.ok("godot_stop");
    expect(await long).toMatchObject({ code: "GAME_NOT_RUNNING", data: { ending: "stopped" } });
  });
});

test("an action is doubted only where code asks for keys, and not for a name, a comment or a text", async () => {
  bench.project.write({
    "innocent.gd": `extends Node
# Not Input.is_key_pressed(KEY_A), nor event.keycode.
var hint = "InputEventKey"
func _on_resume_button_pressed():
\tvar event = InputEventKey.new()
\tevent.keycode = KEY_A
func is_key_pressed():
\t_on_resume_button_pressed()
`,
    "innocent.tscn": scriptedScene("res://innocent.gd"),
    "polling.gd": "extends Node\nfunc _process(_delta):\n\tInput.is_physical_key_pressed(KEY_SPACE)\n",
  });
  const warnings = async () => (await tryStep({ inputs: [{ action: "jump" }] })).warnings;
  await bench.assistant.ok("godot_play", { scene_path: "res://innocent.tscn", frozen: true });
  expect(await warnings()).toBeUndefined();
  const source = 'root.add_child(load("res://polling.gd").new())';
  await bench.assistant.ok("godot_run_script_snippet", { target: "game", source });
  expect(await warnings()).toEqual([expect.stringContaining("polling.gd tests for keys")]);
});

describe.each(["headless", "windowed"] as const)("in a menu, %s", (kind) => {
  let menu;
  const send = (...inputs) => menu.assistant.call("godot_step", { inputs });
  beforeAll(async () => {
    menu = await sharedWorkbench(`${kind} game`);
    await menu.assistant.ok("godot_play", { scene_path: "res://menu.tscn", frozen: true });
  });
  afterAll(() => menu.assistant.ok("godot_stop"));

  test("a click before the first frame focuses a field, and text is typed into it", async () => {
    expect((await send({ click: "Rows/Name" })).warnings).toBeUndefined();
    await send({ text: "Zoë 游戏!?\b" });
    expect(await gameValues(menu, "Rows/Name", "text")).toEqual({ text: "Zoë 游戏!" });
  });

  test("a profile says whether its frames were drawn", async () => {
    const notes = async () =>
      (await menu.assistant.call("godot_step", { profile: true })).warnings?.join() ?? "";
    expect((await notes()).includes("leave out drawing")).toBe(kind === "headless");
    const draw = (is) =>
      menu.ok("godot_run_script_snippet", {
        target: "game",
        source: `RenderingServer.render_loop_enabled = ${is}`,
      });
    await draw(false);
    expect(await notes()).toContain("leave out drawing");
    await draw(true);
  });

  test("mouse, modifiers and axes arrive as events", async () => {
    const reset = { target: "game", node_path: ".", property: "seen", value: [] };
    await menu.assistant.ok("godot_set_property", reset);
    await send({ event: "mouse_right", position: [100, 20] });
    await menu.assistant.ok("godot_set_property", { ...reset, property: "looked", value: [0, 0] });
    await send({ motion: [7, -3] }, { event: "Ctrl+K" }, { event: "joy_right_x-", strength: 0.5 });
    await send();
    expect(await gameValues(menu, ".", "seen", "looked")).toEqual({
      seen: '["2 at (100.0, 20.0)", "Ctrl+K", "axis 2 -0.5", "axis 2 -0.0"]',
      looked: "Vector2(7, -3)",
    });
  });

  test("a click that cannot land says why; one that lands may change the scene", async () => {
    expect((await send({ click: "Hidden" })).message).toContain("hidden");
    expect((await send({ click: "Covered" })).warnings.join()).toContain("Cover is under the pointer");
    const args = { inputs: [{ click: "Rows/Start" }], until: { node_path: "Player", comparison: "exists" } };
    expect((await menu.assistant.ok("godot_step", args)).stopped_by).toBe("until");
  });
});
