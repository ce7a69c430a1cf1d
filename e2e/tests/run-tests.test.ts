import { afterAll, beforeAll, describe, expect, test } from "bun:test";
import { cpSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { OpenText } from "../harness/buffers.ts";
import { runCommand } from "../harness/command.ts";
import { snapshot } from "../harness/files.ts";
import { gameFiles } from "../harness/game.ts";
import { fixtures, Project } from "../harness/project.ts";
import { until } from "../harness/wait.ts";
import { pairingToken, WireServer } from "../harness/wire.ts";
import { Workbench } from "../harness/workbench.ts";

// A folder with the real addons/gut and addons/gdUnit4 may take the stand-ins' place.
const frameworks = process.env.WORLDKIT_TEST_FRAMEWORKS || join(fixtures, "frameworks");

const script = (base, ...lines) => `${[`extends ${base}`, ...lines].join("\n")}\n`;
const gut = (...lines) => script("GutTest", ...lines);
const gdUnit = (...lines) => script("GdUnitTestSuite", ...lines);
const passes = "assert_eq(1, 1)";
const playtest = (value) => `{"version": 1, "steps": [
  {"frames": 10, "inputs": [{"action": "jump"}]},
  {"expect": [{"node_path": "@root/Score", "property": "points", "value": ${value}}]}
]}`;

const files = {
  "mixed/jump.json": playtest(1),
  "mixed/no_jump.json": playtest(0),
  "mixed/walk.gd": 'func run(game):\n\tawait game.frames(2)\n\tgame.expect(false, "Too slow.")\n',
  "mixed/cutscene.gd": "func run(game: Node):\n\tgame.free()\n",
  "mixed/data.json": '{"steps": 3}',
  "mixed/helper.gd":
    "extends Node\nfunc test_connection():\n\tpass\nstatic func boom(it):\n\treturn it.gone\n",
  "mixed/test_gut.gd": gut(
    "func test_sum(): assert_eq(Score.points, 0)",
    "func test_wrong():",
    '\tassert_eq("<a>", "&\\u0001")',
    'func test_later(): pending("soon")',
    "func test_empty(): pass",
    "func test_error():",
    '\tpreload("helper.gd").boom(null)',
    "func test_saves():",
    '\tassert_eq(FileAccess.get_file_as_string("user://save"), "real")',
    '\tFileAccess.open("user://save", FileAccess.WRITE).store_string("spoilt")',
    "class TestInner extends GutTest:",
    `\tfunc test_sum(): ${passes}`,
  ),
  "mixed/test_off.gd": gut('func should_skip_script(): return "not here"', `func test_off(): ${passes}`),
  "mixed/unit_test.gd": `\ufeff${gdUnit(
    "func test_sum(): assert_int(2).is_equal(2)",
    "func test_wrong():",
    "    assert_int(2).is_equal(3)",
    "func test_off(_do_skip := true): pass",
  ).replaceAll("\n", "\r\n")}`,

  "faults/test_a.gd": gut(
    `func test_before(): ${passes}`,
    "func test_crash(): OS.kill(OS.get_process_id())",
    "func test_quit():",
    `\t${passes}`,
    "\tget_tree().quit(0)",
    `func test_same_frame(): ${passes}`,
    "func test_spin():",
    "\twhile true: OS.get_name()",
    "func test_wait(): await get_tree().root.close_requested",
    `func test_after(): ${passes}`,
  ),
  "faults/test_broken.gd": gut("func test_typo():", "\tvar count: int = nothing"),
  "faults/test_orphan.gd": script("GutTets", "func test_it(): pass"),
  "faults/test_setup.gd": gut("func before_all(): assert_eq(1, 2)", `func test_it(): ${passes}`),
  "faults/unit_a_test.gd": gdUnit("func before(): OS.kill(OS.get_process_id())", "func test_it(): pass"),
  "faults/unit_b_test.gd": gdUnit("func test_quit():", "\tget_tree().quit(3)", "func test_after(): pass"),
  "faults/unit_c_test.gd": gdUnit("func test_open():", "\tprint(("),
  "faults/typo.gd": "func run(game):\n\tgame.frames(nothing)\n",
  "faults/cut.json": playtest(1).slice(0, -9),

  "slow/test_slow.gd": gut(
    `func test_first(): ${passes}`,
    "func test_slow():",
    '\twhile not FileAccess.file_exists("res://slow/go.txt"): await get_tree().process_frame',
    `\t${passes}`,
  ),
  "many/test_many.gd": gut(
    ...Array.from({ length: 90 }, (_, at) => `func test_${at}(): assert_eq(${at < 89}, true)`),
  ),
};

const appData = new Project();
const save = "godot/app_userdata/Test/save";
let bench;

beforeAll(async () => {
  const project = Project.create({ ...gameFiles(), ...files });
  cpSync(join(frameworks, "addons"), project.path("addons"), { recursive: true });
  appData.write({ [save]: "real" });
  bench = await Workbench.start(project, { env: { XDG_DATA_HOME: appData.root } });
}, 300_000);
afterAll(() => bench.assistant.close());

const call = (args, options?) => bench.assistant.call("godot_run_tests", args, options);
const command = (...args) => runCommand(["test", ...args], { cwd: bench.project.root });
const outcome = ({ passed, skipped }) => (passed ? "pass" : skipped ? "skip" : "fail");
const rowOf = (it) => `${outcome(it)} ${it.path.split("/").at(-1)}:${it.line} ${it.name}`;
const gamePid = async () =>
  Number(await Bun.$`ps -o pid= --ppid ${bench.editor.process.pid}`.nothrow().text());

/** All pages of a run. */
async function run(args, options?) {
  const replies = [await call(args, options)];
  while (replies.at(-1).data.cursor)
    replies.push(await call({ cursor: replies.at(-1).data.cursor }, options));
  const tests = replies.flatMap(({ data }) => data.tests);
  return {
    ...replies.at(-1),
    rows: tests.map(rowOf).sort(),
    said: Object.fromEntries(tests.map((it) => [rowOf(it), it.message])),
    warnings: replies.flatMap(({ warnings }) => warnings ?? []).join("\n"),
  };
}

test("all kinds of test have one form of result, and leave the project and user:// as they were", async () => {
  const listing = () => readdirSync(bench.project.root);
  const before = [listing(), snapshot(bench.project.path("mixed"))];
  const progress: number[] = [];
  const reply = await run({ path: "res://mixed" }, { onprogress: (it) => progress.push(it.progress) });
  expect(reply.rows).toEqual([
    "fail no_jump.json:3 no_jump",
    "fail test_gut.gd:4 test_wrong",
    "fail test_gut.gd:8 test_error",
    "fail unit_test.gd:4 test_wrong",
    "fail walk.gd:3 walk",
    "pass jump.json:0 jump",
    "pass test_gut.gd:13 TestInner.test_sum",
    "pass test_gut.gd:2 test_sum",
    "pass test_gut.gd:9 test_saves",
    "pass unit_test.gd:2 test_sum",
    "skip test_gut.gd:5 test_later",
    "skip test_gut.gd:6 test_empty",
    "skip test_off.gd:3 test_off",
    "skip unit_test.gd:5 test_off",
  ]);
  expect(reply.said).toMatchObject({
    "fail no_jump.json:3 no_jump": "Step 2: points of @root/Score is 1, wanted == 0.",
    "fail test_gut.gd:8 test_error": expect.stringContaining("arose at res://mixed/helper.gd:5"),
    "fail unit_test.gd:4 test_wrong": "Expecting:\n '3'\n but was\n '2'",
    "skip test_gut.gd:5 test_later": "Pending: soon",
    "skip test_off.gd:3 test_off": "not here",
  });
  expect(reply).toMatchObject({
    data: { passed: false, done: true, counts: { passed: 5, failed: 5, skipped: 4 } },
    context: { mode: "edit" },
    warnings: "",
  });
  expect(progress.length).toBeGreaterThan(2);
  expect([listing(), snapshot(bench.project.path("mixed"))]).toEqual(before);
  expect(appData.read(save)).toBe("real");
  const inDock = await bench.editor.run(`
    for node in puppet.get_tree().root.find_children("*", "Node", true, false):
      if node.get_script() and node.get_script().resource_path.ends_with("shell/bridge.gd"):
        return node._services.play.results.entries.map(func(it): return [it.name, it.has_passed, it.line])`);
  expect(inDock).toContainValues([
    ["res://mixed/test_gut.gd::test_wrong", false, 4],
    ["res://mixed/unit_test.gd::test_sum", true, 2],
  ]);
}, 120_000);

test("a broken file, a crash, a quit and a hang each fail in their place, and the rest runs", async () => {
  const { rows, said } = await run({ path: "res://faults", timeout: 2 });
  const failing = (words) => expect.stringContaining(words);
  expect(said).toEqual({
    "pass test_a.gd:2 test_before": "",
    "fail test_a.gd:3 test_crash": failing("crashed"),
    "fail test_a.gd:4 test_quit": failing("quit by itself with exit code 0"),
    "pass test_a.gd:7 test_same_frame": "",
    "fail test_a.gd:9 test_spin": failing("res://faults/test_a.gd:9"),
    "fail test_a.gd:10 test_wait": failing("did not end within 2 s"),
    "pass test_a.gd:11 test_after": "",
    "fail test_broken.gd:3 test_broken": failing('"nothing" not declared'),
    "fail test_orphan.gd:1 test_orphan": failing("GutTets, which is not found"),
    "fail test_setup.gd:2 before_all": failing("expected to equal"),
    "pass test_setup.gd:3 test_it": "",
    "fail unit_a_test.gd:0 unit_a_test": failing("did not run: The game crashed"),
    "fail unit_b_test.gd:2 test_quit": failing("quit by itself"),
    "pass unit_b_test.gd:4 test_after": "",
    "fail unit_c_test.gd:3 unit_c_test": failing("does not compile"),
    "fail typo.gd:2 typo": failing("does not compile"),
    "fail cut.json:3 cut": failing("no playtest that can be run"),
  });
  expect(rows).toHaveLength(17);
}, 240_000);

test("a name chooses tests, and neither no test nor a skipped one is a pass", async () => {
  const chosen = await run({ path: "res://mixed/test_gut.gd", name: "SUM", timeout: 0, cursor: "" });
  expect([chosen.data.passed, chosen.data.counts]).toEqual([true, { passed: 2, failed: 0, skipped: 0 }]);
  for (const args of [{ name: "nothing like it" }, { path: "res://mixed/helper.gd" }]) {
    expect(await run(args)).toMatchObject({
      data: { passed: false },
      message: expect.stringContaining("No test"),
    });
  }
  expect(await command("mixed/test_off.gd")).toMatchObject({
    code: 2,
    stdout: expect.stringContaining("All tests were skipped"),
  });
  expect((await call({ path: "res://mixd" })).code).toBe("FILE_NOT_FOUND");
  expect((await call({ cursor: "old" })).code).toBe("STALE_CURSOR");
});

test("what the person has typed is saved and run, as by Play", async () => {
  await bench.add({ "typed/test_typed.gd": gut() });
  const text = await OpenText.open(bench.editor, "res://typed/test_typed.gd");
  await text.type(`func test_typed():\n\t${passes}\n`);
  const { rows, data } = await run({ path: "res://typed" });
  expect([rows, data.saved]).toEqual([["pass test_typed.gd:2 test_typed"], ["res://typed/test_typed.gd"]]);
});

test("the command stores a playtest's snapshots anew if it is asked to", async () => {
  const keeping = (value) => ({ "kept/gold.gd": `func run(game):\n\tgame.snapshot("gold", ${value})\n` });
  await bench.add(keeping(111));
  await bench.add({ "kept/near.gd": "func run(g):\n\tg.expect(false)\n" });
  const first = await run({ path: "res://kept" });
  expect(first.data).toMatchObject({ passed: false, counts: { skipped: 1 } });
  expect(first.warnings).toContain("not run: res://kept/near.gd");
  await bench.add(keeping(222));
  expect((await command("kept", "--update-snapshots")).code).toBe(0);
  expect(bench.project.read("kept/gold.snapshots/gold.json")).toContain("222");
});

describe(".gutconfig.json", () => {
  const configure = (config) => bench.project.write({ ".gutconfig.json": JSON.stringify(config) });
  afterAll(() => rmSync(bench.project.path(".gutconfig.json")));

  test("chooses the files and tests, has its hooks run, and gets no report", async () => {
    const two = gut(`func test_kept(): ${passes}`, `func test_other(): ${passes}`);
    await bench.add({
      "own/spec_a.gd": two,
      "own/test_b.gd": two,
      "own/deep/spec_c.gd": two,
      "own/hook.gd": script("GutHookScript", "func run(): set_exit_code(7)"),
    });
    const chosen = { dirs: ["res://own/"], prefix: "spec_", unit_test_name: "kept" };
    configure({ ...chosen, post_run_script: "res://own/hook.gd", junit_xml_file: "res://report.xml" });
    const { rows, warnings } = await run({ path: "res://own" });
    expect(rows).toEqual(["fail hook.gd:0 hook", "pass spec_a.gd:2 test_kept"]);
    expect(warnings).toContain("leaves out res://own/deep/spec_c.gd, res://own/test_b.gd");
    expect(bench.project.has("report.xml")).toBe(false);
  });

  test("fails the run if it is broken, or names a hook that is missing", async () => {
    configure({ pre_run_script: "res://gone.gd" });
    expect((await run({ path: "res://own/test_b.gd" })).said).toEqual({
      "fail test_b.gd:0 test_b": expect.stringContaining("res://gone.gd"),
    });
    bench.project.write({ ".gutconfig.json": '{\n"dirs": [}' });
    expect((await run({ path: "res://own" })).rows).toEqual(["fail .gutconfig.json:2 .gutconfig"]);
  });
});

test("the command lists every page, ends with the failures, and writes JUnit XML", async () => {
  const out = new Project();
  const paths = ["many", "many/test_many.gd", "mixed/test_gut.gd"];
  const { stdout, code } = await command(...paths, "--junit", out.path("reports/tests.xml"));
  expect(stdout.match(/^PASS many\/test_many.gd:\d+ test_\d+$/gm)).toHaveLength(89);
  expect(stdout).toMatch(
    /\nFAIL many\/test_many.gd:91 test_89\n {2}.*\nFAIL .*92 passed, 3 failed, 2 skipped.\n$/s,
  );
  expect(code).toBe(1);
  // Godot's parser, since Bun has none for XML.
  const elements = await bench.editor.run(`
    var parser = XMLParser.new()
    parser.open("${out.path("reports/tests.xml")}")
    var found = []
    while parser.read() == OK:
      if parser.get_node_type() == XMLParser.NODE_ELEMENT:
        found.append({"element": parser.get_node_name()})
        for at in parser.get_attribute_count():
          found[-1][parser.get_attribute_name(at)] = parser.get_attribute_value(at)
    return found`);
  expect(elements[0]).toMatchObject({ element: "testsuites", tests: "97", failures: "3", skipped: "2" });
  const wrong = elements.findIndex(({ name }) => name === "test_wrong");
  expect(elements.slice(wrong, wrong + 2)).toMatchObject([
    { element: "testcase", file: "mixed/test_gut.gd", line: "4" },
    { element: "failure", message: expect.stringMatching(/<a>.*&/) },
  ]);
  expect(out.read("reports/tests.xml")).not.toContain("\u0001");
}, 120_000);

describe("a test that is still running", () => {
  const slow = { path: "res://slow" };
  const untilSlow = async (options = {}) => {
    const { promise, resolve } = Promise.withResolvers();
    const reply = call(slow, { ...options, onprogress: ({ progress }) => progress > 0 && resolve(0) });
    await promise;
    return { reply };
  };

  test("outlasts its call, and the cursor brings its verdict", async () => {
    // A server of the test's own, whose calls have 8 seconds in place of 55.
    const server = new WireServer();
    const announcement = server.announce(bench.project);
    const wire = await server.accept();
    await wire.pairAsServer(pairingToken(bench.project), bench.project.root);
    wire.request("godot_run_tests", slow, 8000);
    const { result } = await wire.next("response");
    rmSync(announcement);
    server.stop();
    expect(result.data).toMatchObject({ passed: false, done: false });
    bench.project.write({ "slow/go.txt": "" });
    const rest = await run({ cursor: result.data.cursor });
    rmSync(bench.project.path("slow/go.txt"));
    expect([rest.data.passed, [...result.data.tests.map(rowOf), ...rest.rows]]).toEqual([
      true,
      ["pass test_slow.gd:2 test_first", "pass test_slow.gd:3 test_slow"],
    ]);
  });

  test("is ended by godot_stop, which is no pass, and by cancelling the call", async () => {
    const { reply } = await untilSlow();
    await bench.assistant.ok("godot_stop");
    expect(await reply).toMatchObject({
      code: "GAME_NOT_RUNNING",
      data: { passed: false, counts: { passed: 1 } },
    });
    const abort = new AbortController();
    const cancelled = (await untilSlow({ signal: abort.signal })).reply.catch(() => "cancelled");
    abort.abort();
    expect(await cancelled).toBe("cancelled");
    await until(async () => !(await gamePid()), "the game to end");
  });

  test("ends with its killed editor", async () => {
    const { reply } = await untilSlow();
    const pid = await gamePid();
    expect(pid).toBeGreaterThan(0);
    bench.editor.process.kill("SIGKILL");
    await until(async () => !/^[RSD]/.test(await Bun.$`ps -o stat= -p ${pid}`.nothrow().text()), "its end");
    expect((await reply).ok).toBe(false);
  });
});
