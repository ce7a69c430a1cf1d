import { beforeAll, describe, expect, test } from "bun:test";
import { runCommand } from "../harness/command.ts";
import { gameFiles } from "../harness/game.ts";
import { godot } from "../harness/godot.ts";
import { Project } from "../harness/project.ts";
import { sharedWorkbench } from "../harness/shared-workbench.ts";

let bench;
beforeAll(async () => {
  bench = await sharedWorkbench("headless game");
});

const playtest = (args) => bench.assistant.call("godot_playtest", args);
const points = (value) => ({ node_path: "@root/Score", property: "points", value });
const jump = { frames: 10, inputs: [{ action: "jump" }], expect: [points(1)] };
const fault = (value) => ({
  scene_path: "res://faults.tscn",
  steps: [{ set: [{ node_path: ".", property: "fault", value }] }],
});

test("a seeded physics scene ends the same in 10 of 10 runs, headless and windowed", async () => {
  const inputs = [
    { action: "right", frame: 5, hold: 100 },
    { event: "Space", frame: 30 },
  ];
  const steps = [
    { set: [{ node_path: "Player", property: "position:x", value: 150 }] },
    { frames: 120, inputs, watch: [{ node_path: ".", property: "state" }] },
  ];
  const endState = async ({ assistant }, seed) =>
    (await assistant.ok("godot_playtest", { seed, steps })).steps[1].watched[0].value;
  const tenRuns = async (workbench) => {
    const states: string[] = [];
    while (states.length < 10) states.push(await endState(workbench, 7));
    return states;
  };
  const [headless, windowed] = await Promise.all([
    tenRuns(bench),
    sharedWorkbench("windowed game").then(tenRuns),
  ]);
  expect([...headless, ...windowed]).toEqual(Array(20).fill(headless[0]));
  expect(await endState(bench, 8)).not.toBe(headless[0]);
}, 300_000);

test("the first step that fails ends the test, and says what was true", async () => {
  const expectations = [
    points(5),
    { node_path: "Player", signal: "jumped" },
    { node_path: "Playr", comparison: "exists" },
  ];
  const { data, context } = await playtest({ steps: [jump, { expect: expectations }, jump] });
  expect(data).toMatchObject({ passed: false, steps: [{ frames: 10 }, { frames: 1 }] });
  expect(data.failures).toEqual([
    "Step 2: points of @root/Score is 1, wanted == 5.",
    "Step 2: Player did not emit jumped.",
    'Step 2: There is no node "Playr". Did you mean Player?',
  ]);
  expect(context.mode).toBe("edit");
});

test("a halt is explained, ends the game, and the test that found it is kept", async () => {
  const reply = await playtest({ ...fault("attack"), save_path: "res://tests/attack.json" });
  expect(reply).toMatchObject({
    code: "GAME_HALTED",
    data: { passed: false, path: "res://faults.gd", locals: { victim: null } },
    context: { mode: "edit" },
  });
  // The game is gone, so advice on going on with it would mislead.
  expect([reply.message, ...reply.data.failures].join()).not.toContain("godot_debug");
  expect(JSON.parse(bench.project.read("tests/attack.json"))).toEqual({
    version: 1,
    seed: 0,
    ...fault("attack"),
  });
  await bench.assistant.ok("godot_undo");
  expect(bench.project.has("tests/attack.json")).toBe(false);
});

describe("a kept test", () => {
  test("has its keys in a fixed order, and is written again as it was read", async () => {
    const step = {
      expect: [{ tolerance: 2, ...points(0) }],
      profile: false,
      watch: [],
      inputs: [{ hold: 1, position: [1, 2.5] }],
      set: [points(0)],
    };
    await playtest({ steps: [step], allow_errors: false, headless: true, save_path: "res://first.json" });
    const first = bench.project.read("first.json");
    const change = '{"node_path":"@root/Score","property":"points","value":0.0';
    expect(first.replace(/\s/g, "")).toBe(
      `{"version":1,"scene_path":"res://arena.tscn","allow_errors":false,"steps":[{"set":[${change}}],` +
        '"inputs":[{"position":[1.0,2.5],"hold":1}],"watch":[],"profile":false,' +
        `"expect":[${change},"tolerance":2.0}]}],"seed":0}`,
    );
    await playtest({ path: "res://first.json", save_path: "res://second.json" });
    expect(JSON.parse(bench.project.read("second.json"))).toEqual(JSON.parse(first));
  });

  test("is replayed by the command in the open editor, also with CRLF and a BOM", async () => {
    expect((await playtest({ steps: [jump], save_path: "res://jump.json" })).data.passed).toBe(true);
    const resaved = `\ufeff${bench.project.read("jump.json").replaceAll("\n", "\r\n")}`;
    bench.project.write({ "my tests/跳.json": resaved });
    const { stdout, code } = await runCommand(["playtest", bench.project.path("my tests/跳.json")]);
    expect([stdout, code]).toEqual(["PASS res://my tests/跳.json\n1 of 1 passed.\n", 0]);
    expect((await runCommand(["playtest", "res://none.json"], { cwd: bench.project.root })).code).toBe(2);
  });

  test("runs with no editor open, and a logged error fails it unless it allows errors", async () => {
    const project = Project.create({
      ...gameFiles(),
      "strict.json": JSON.stringify({ version: 1, ...fault("complain") }),
      "lenient.json": JSON.stringify({ version: 1, allow_errors: true, ...fault("complain") }),
    });
    const env = { WORLDKIT_GODOT_BIN: await godot() };
    const { stdout, code } = await runCommand(["playtest", "strict.json", "lenient.json"], {
      cwd: project.root,
      env,
    });
    expect(stdout).toMatch(
      /^FAIL res:\/\/strict.json\n.*faults.gd:\d+: it broke\nPASS res:\/\/lenient.json\n1 of 2/,
    );
    expect(code).toBe(1);
  });

  test.each([
    ['{"version": 1,\n"steps": [}', "line 2"],
    ['{"version": 2, "steps": [{}]}', "newer version"],
    ['{"steps": [{}]}', '"version": 1'],
    ['{"version": 1, "steps": [{"frame": 3}]}', '"frame"'],
    ['{"version": 1, "steps": [{}], "save_path": "res://other.json"}', '"save_path"'],
  ])("%j is refused, and never overwritten", async (text, hint) => {
    bench.project.write({ "bad.json": text });
    const refused = await playtest({ path: "res://bad.json" });
    expect([refused.ok, refused.data]).toEqual([false, {}]);
    expect(refused.message).toContain(hint);
    expect((await playtest({ steps: [jump], save_path: "res://bad.json" })).code).toBe("ALREADY_EXISTS");
    expect(bench.project.read("bad.json")).toBe(text);
  });
});
