import { afterEach, beforeAll, expect, test } from "bun:test";
import { armFault, gameValues, lineOf, playByHand, scriptedScene } from "../harness/game.ts";
import { sharedWorkbench } from "../harness/shared-workbench.ts";
import { until } from "../harness/wait.ts";

const path = "res://faults.gd";
let bench;
let assistant;
beforeAll(async () => {
  bench = await sharedWorkbench("headless game");
  ({ assistant } = bench);
});
afterEach(async () => {
  await assistant.ok("godot_stop");
});

const playFaults = () => assistant.ok("godot_play", { scene_path: "res://faults.tscn", frozen: true });
const debug = (action, args = {}) => assistant.ok("godot_debug", { action, ...args });

async function commit(fault) {
  await armFault(bench, fault);
  return assistant.call("godot_step", { frames: 1000 });
}

test("a null access is explained in one call, and in every call that needs frames until it goes on", async () => {
  await playFaults();
  const halted = await commit("attack");
  const line = lineOf("faults.gd", "victim.health");
  expect(halted.code).toBe("GAME_HALTED");
  expect(halted.message).toContain(`${path}:${line}`);
  expect(halted.data).toEqual({
    reason: "error",
    message: expect.stringContaining("'health' on a base object of type 'null instance'"),
    path,
    line,
    stack: [
      { path, line, function: "attack" },
      { path, line: lineOf("faults.gd", "call(chosen)"), function: "_physics_process" },
    ],
    locals: { damage: 7, victim: null },
    members: { self: { type: "Node", path: "." }, fault: "", hits: 0 },
  });
  for (const [tool, args] of [
    ["godot_step", {}],
    ["godot_call_method", { method: "get_name" }],
    ["godot_screenshot", { target: "game" }],
    ["godot_debug", { action: "freeze" }],
  ]) {
    expect(await assistant.call(tool, args)).toMatchObject({ code: "GAME_HALTED", data: halted.data });
  }
  expect(await gameValues(bench, ".", "hits")).toEqual({ hits: 0 });
  expect(await debug("status")).toMatchObject({ state: "halted", halt: halted.data });
  expect(await debug("continue")).toMatchObject({ state: "frozen", frame: 1 });

  const { errors } = (await commit("complain")).data;
  expect(errors).toContainEqual({
    message: "it broke",
    path,
    line: lineOf("faults.gd", "it broke"),
    count: 1,
  });
  expect((await assistant.ok("godot_step")).errors).toEqual([]);
  await commit("flood");
  const { entries } = await assistant.ok("godot_get_logs", { target: "game" });
  expect(entries.find(({ message }) => message.startsWith("xxx")).full_length).toBeGreaterThan(2000);

  const overflow = await commit("recurse");
  expect(overflow.data).toMatchObject({
    reason: "error",
    message: expect.stringContaining("Stack overflow"),
  });
  expect(overflow.data.stack.length).toBeLessThan(30);
});

test("godot_play reports a syntax error with its place, and stopping still works", async () => {
  bench.project.write({
    "typo.gd": "extends Node\n\nfunc _ready():\n\tvar x = = 1\n",
    "typo.tscn": scriptedScene("res://typo.gd"),
  });
  const played = await assistant.call("godot_play", { scene_path: "res://typo.tscn" });
  expect(played).toMatchObject({
    code: "GAME_HALTED",
    data: { reason: "parse_error", path: "res://typo.gd", line: 4 },
    context: { mode: "play" },
  });
  const stopped = await assistant.call("godot_stop");
  expect(stopped).toMatchObject({ data: { errors: [{ line: 4 }] }, context: { mode: "edit" } });
});

test("with a Chinese editor, prints, warnings and a halt come back alike, whoever pressed Play", async () => {
  const chinese = await sharedWorkbench("trusting");
  const script = "res://halts 游戏/noisy.gd";
  const scene_path = "res://halts 游戏/noisy.tscn";
  chinese.project.write({
    [script]:
      'extends Node\nvar nobody\nfunc _process(_delta):\n\tprint("你好")\n\tpush_warning("careful")\n\tnobody.hide()\n',
    [scene_path]: scriptedScene(script),
  });
  const check = async (reply) => {
    expect(reply).toMatchObject({ code: "GAME_HALTED", data: { path: script, line: 6 } });
    expect((await chinese.assistant.ok("godot_get_logs", { target: "game" })).entries).toEqual(
      expect.arrayContaining([
        { severity: "info", message: "你好" },
        { severity: "warning", message: "careful", path: script, line: 5 },
        { severity: "error", message: expect.stringContaining("hide"), path: script, line: 6 },
      ]),
    );
    await chinese.assistant.ok("godot_stop");
  };
  await chinese.open(scriptedScene(script));
  await check(await chinese.assistant.call("godot_play", { scene_path }));
  await playByHand(chinese, scene_path);
  await check(await chinese.assistant.call("godot_step"));
});

test("a breakpoint is refused where only a comment, a string or a function's heading is", async () => {
  const path = "res://no_statement.gd";
  const source = "func f( # Why.\n\ta): # Why.\n\t# Why.\n\treturn a + '''\n\tpass\n'''\n";
  await assistant.ok("godot_write_script", { path, source });
  for (const line of [1, 2, 3, 5, 99]) {
    const reply = await assistant.call("godot_debug", { action: "set_breakpoint", path, line });
    expect(reply.code).toBe("INVALID_ARGUMENT");
  }
  expect((await debug("set_breakpoint", { path, line: 4 })).breakpoints).toHaveLength(1);
  await debug("clear_breakpoint", { path, line: 4 });
});

test("breakpoints halt the game, and stepping through code never enters the probe", async () => {
  const line = lineOf("faults.gd", "hits += twice");
  expect((await assistant.call("godot_debug", { action: "set_breakpoint", path, line: 2 })).code).toBe(
    "INVALID_ARGUMENT",
  );
  expect(await debug("set_breakpoint", { path, line })).toMatchObject({ breakpoints: [{ path, line }] });
  await playFaults();
  expect((await assistant.call("godot_debug", { action: "continue" })).code).toBe("INVALID_ARGUMENT");
  expect((await commit("count")).data).toMatchObject({ reason: "breakpoint", line, members: { hits: 1 } });
  expect((await debug("step_into")).halt).toMatchObject({ locals: { number: 1 } });
  expect((await debug("step_out")).halt).toMatchObject({ line: line + 1, members: { hits: 3 } });
  expect(await debug("step_over")).toMatchObject({ state: "frozen", frame: 1 });
  expect((await debug("clear_breakpoint", { path, line })).breakpoints).toEqual([]);
  expect((await debug("resume")).halt.stack).toEqual([
    expect.objectContaining({ function: "_physics_process" }),
  ]);
  expect((await debug("continue")).state).toBe("running");
  await armFault(bench, "count");
  await until(async () => (await gameValues(bench, ".", "hits")).hits === 412);
});

test.each(["headless", "windowed"] as const)(
  "a %s editor tells a quit, a crash and Stop apart",
  async (kind) => {
    const workbench = await sharedWorkbench(`${kind} game`);
    const call = (tool, args = {}) => workbench.assistant.call(tool, args);
    const play = () => call("godot_play", { scene_path: "res://faults.tscn", frozen: true, headless: true });
    for (const [fault, code, ending] of [
      ["quit", "GAME_QUIT", "quit"],
      ["crash", "GAME_CRASHED", "crashed"],
    ] as const) {
      await play();
      await armFault(workbench, fault);
      expect(await call("godot_step", { frames: 9 })).toMatchObject({
        code,
        data: { ending },
        context: { mode: "edit" },
      });
      expect(await call("godot_step")).toMatchObject({ code: "GAME_NOT_RUNNING", data: { ending } });
    }
    await play();
    await workbench.editor.run("EditorInterface.stop_playing_scene()");
    expect(await call("godot_step")).toMatchObject({
      data: { ending: "stopped" },
      context: { mode: "edit" },
    });
  },
);

test("an endless loop is located, and a breakpoint in it shows its variables", async () => {
  await playFaults();
  const stuck = await commit("spin");
  expect(stuck).toMatchObject({ code: "GAME_UNRESPONSIVE", context: { mode: "play" } });
  expect(stuck.data.stack[0]).toMatchObject({ path, function: "spin" });
  expect((await debug("status")).state).toBe("unresponsive");
  const inLoop = { path, line: lineOf("faults.gd", "while true") + 1 };
  await debug("set_breakpoint", inLoop);
  expect((await debug("clear_breakpoint", inLoop)).halt.members.hits).toBeGreaterThan(0);
});
