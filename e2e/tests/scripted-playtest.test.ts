import { beforeAll, describe, expect, test } from "bun:test";
import { gameFiles, lineOf, scriptedScene } from "../harness/game.ts";
import { sharedWorkbench } from "../harness/shared-workbench.ts";
import { Workbench } from "../harness/workbench.ts";

let bench;
beforeAll(async () => {
  bench = await sharedWorkbench("headless game");
});

const script = (...lines) => `func run(game):\n${lines.map((line) => `\t${line}\n`).join("")}`;
const playtest = (source, args = {}) => bench.assistant.call("godot_playtest", { source, ...args });
const faults = { scene_path: "res://faults.tscn" };

async function valueFrom(source, args = {}) {
  const { message, data } = await playtest(source, args);
  expect(data.passed, message).toBe(true);
  return data.value;
}

test("a script holds, presses and waits on exact frames, and its result is the value", async () => {
  const source = script(
    'var player = game.node("Player")',
    'await game.hold("right", 40)',
    "var held = [game.frame, player.ticks_right]",
    'game.press("right", 0.5)',
    "await game.frames(3)",
    "var speed = player.velocity.x",
    'game.release("right")',
    "var jumps = game.listen(player.jumped)",
    'await game.tap("Space")',
    'await game.tap("jump")',
    "var has_landed = await game.until(player.is_on_floor, 200)",
    "var never = await game.until(func(): return player.ticks < 0, 5)",
    'var rang = await game.until(game.node("Timer").timeout)',
    'print("points ", Score.points)',
    "return [held, speed, player.ticks_right, jumps.size(), has_landed, never, rang, game.frame % 15]",
  );
  const { data } = await playtest(source);
  expect(data).toMatchObject({ passed: true, prints: ["points 2"] });
  expect(data.value.slice(0, 7)).toEqual([[40, 40], 30, 43, 2, true, false, true]);
});

test("a restart repeats the first start, and only a reset sets autoloads back", async () => {
  const source = `func play(game):
	await game.hold("jump", 1)
	game.press("right")
	await game.frames(90)
	return [game.scene.state, Score.points, game.frame]

func run(game):
	var first = await play(game)
	await game.restart()
	var second = await play(game)
	await game.reset()
	return [first, second, await play(game)]`;
  const [[state], ...later] = await valueFrom(source, { seed: 5 });
  expect(later).toEqual([
    [state, 2, 91],
    [state, 1, 91],
  ]);
  const steps = [
    {
      inputs: [{ action: "jump" }, { action: "right", frame: 1, hold: 90 }],
      watch: [{ node_path: ".", property: "state" }],
    },
  ];
  const plain = await bench.assistant.ok("godot_playtest", { seed: 5, steps });
  expect(plain.steps[0].watched[0].value).toBe(state);
});

test("a menu is used by its texts, in a window of the given size and locale", async () => {
  const source = script(
    "var start = [game.tree.root.size, TranslationServer.get_locale(), OS.get_cmdline_user_args()]",
    'await game.click("Rows/Name")',
    'await game.type("Ann")',
    'var typed = game.node("Rows/Name").text',
    "await game.resize(Vector2i(400, 300))",
    'await game.set_locale("fr")',
    "var later = [game.scene.size, TranslationServer.get_locale()]",
    'await game.click("start")',
    "var reached = game.scene.name",
    'await game.change_scene("res://faults.tscn")',
    "return str([start, typed, later, reached, game.scene.scene_file_path])",
  );
  const setup = { window_size: "640x200", locale: "de", arguments: ["--level", "two words"] };
  expect(await valueFrom(source, { scene_path: "res://menu.tscn", ...setup })).toBe(
    '[[(640, 200), "de", ["--level", "two words"]], "Ann", [(400.0, 300.0), "fr"], &"Arena", "res://faults.tscn"]',
  );
  const missed = await playtest(script('await game.click("Stat")'), { scene_path: "res://menu.tscn" });
  expect(missed).toMatchObject({ code: "NODE_NOT_FOUND", data: { passed: false, failed_at: { line: 2 } } });
  expect(missed.message).toContain('On the screen: "Start"');
});

test("a script reads the interface, with all its pages, and space", async () => {
  const source = script(
    'var covered = game.ui({"sizes": ["640x360"]}).problems.filter(func(it): return it.kind == "covered")',
    "for number in 300:",
    "\tgame.scene.add_child(Label.new())",
    "var whole = game.ui()",
    'await game.change_scene("res://arena.tscn")',
    'var player = game.node("Player")',
    'var hits = game.query_space({"point": player.global_position}).hits',
    "return [covered[0].path, whole.controls.size(), whole.truncated, hits[0].path]",
  );
  expect(await valueFrom(source, { scene_path: "res://menu.tscn" })).toEqual([
    "Covered",
    306,
    false,
    "Player",
  ]);
  const wrong = await playtest(script("await game.frames(1)", 'game.query_space({"node_path": "Playr"})'));
  expect(wrong).toMatchObject({ code: "NODE_NOT_FOUND", data: { passed: false, failed_at: { line: 3 } } });
});

test("touches, drags and repeated inputs arrive as their events", async () => {
  await bench.add({
    "pad.gd": `extends Node
var seen = []
func _input(event):
	if event is InputEventScreenTouch:
		seen.append("%d %s %s" % [event.index, event.pressed, event.position])
	elif event is InputEventScreenDrag:
		seen.append("drag %s" % event.relative)
	elif event is InputEventKey and event.pressed:
		seen.append(Engine.get_physics_frames())
`,
    "pad.tscn": scriptedScene("res://pad.gd"),
  });
  const source = script(
    'await game.step({"inputs": [{"event": "A", "repeat": 3, "every": 5}]})',
    "await game.touch(Vector2(5, 6))",
    "await game.swipe(Vector2(10, 10), Vector2(30, 10), 2, 1)",
    "return str(game.scene.seen)",
  );
  expect(JSON.parse(await valueFrom(source, { scene_path: "res://pad.tscn" }))).toEqual([
    ...[0, 5, 10],
    ...["0 true (5.0, 6.0)", "0 false (5.0, 6.0)"],
    ...["1 true (10.0, 10.0)", "drag (10.0, 0.0)", "drag (10.0, 0.0)", "1 false (30.0, 10.0)"],
  ]);
  const unheard = script('await game.tap("jump")', "game.expect(game.scene.seen)");
  const { warnings } = await playtest(unheard, { scene_path: "res://pad.tscn" });
  expect(warnings.join()).toContain('send the event "Space" in place of the action "jump"');
});

describe("a failure", () => {
  test("has the line, the values and the variables, and nothing runs after the next wait", async () => {
    const { data, message } = await playtest(
      script(
        "var wanted = 5",
        'await game.tap("jump")',
        'game.expect_equal(Score.points, wanted, "Too few.")',
        "game.expect(Score.points > wanted)",
        "await game.frames(1)",
        'print("went on")',
      ),
    );
    expect(data).toMatchObject({ passed: false, failed_at: { line: 4 }, locals: { wanted: 5 } });
    expect(data.failures).toEqual([
      "Line 4, frame 2: Too few. It is 1, wanted 5.",
      "Line 5, frame 2: Not true: game.expect(Score.points > wanted)",
    ]);
    expect([data.prints, message.includes("Line 4")]).toEqual([undefined, true]);
  });

  test.each([
    ["complain", "OK", "it broke"],
    ["attack", "GAME_HALTED", `faults.gd:${lineOf("faults.gd", "victim.health")}`],
    ["quit", "GAME_QUIT", "quit by itself"],
  ])("of the game by %s names the line that waited", async (fault, code, words) => {
    const source = script("await game.frames(3)", `game.scene.fault = "${fault}"`, "await game.frames(50)");
    const reply = await playtest(source, faults);
    expect(reply).toMatchObject({ code, data: { passed: false, failed_at: { line: 4 }, frame: 4 } });
    expect(reply.message).toContain(words);
  });

  test("of the script itself is explained, before the game starts if it can be", async () => {
    const broken = await playtest(script("pass", "var x = nothing"));
    expect(broken).toMatchObject({ code: "SCRIPT_ERROR", data: { failed_at: { line: 3 } } });
    await bench.refuses("godot_playtest", { source: "print(1)" }, "INVALID_ARGUMENT", "func run(game)");
    const halted = await playtest(script('return game.node("Playr").ticks'));
    expect(halted).toMatchObject({ code: "GAME_HALTED", data: { path: "playtest://source", line: 2 } });
    expect(halted.warnings.join()).toContain("Did you mean Player?");
    expect((await playtest(script('game.press("rigt")'))).message).toMatch(/Line 2.*Did you mean right/);
    expect((await playtest(script('game.hold("right", 9)'))).data).toMatchObject({
      passed: false,
      failures: [expect.stringMatching(/^Line 2.*lack await/)],
    });
  });

  test("ends a test that hangs, and says where", async () => {
    const waiting = await playtest(script("await game.frames(2)", "await game.scene.renamed"), faults);
    expect(waiting.data).toMatchObject({ passed: false, failed_at: { line: 2 } });
    const spinning = await playtest(script("while true:", "\tpass"), faults);
    expect(spinning).toMatchObject({ code: "GAME_UNRESPONSIVE", context: { mode: "edit" } });
    expect(spinning.data.stack).toMatchObject([{ path: "playtest://source", function: "run" }]);
  });
});

describe("a kept script", () => {
  const walk = (frames) =>
    script(
      'game.trace("walk", ["Player"])',
      `await game.hold("right", ${frames})`,
      `await game.frames(${20 - frames})`,
      'game.snapshot("end", {"points": Score.points, "at": [game.node("Player").position]})',
    );

  test("holds its scene and seed, and is compared with its snapshots", async () => {
    const path = "res://tests/walk.gd";
    const first = await playtest(walk(10), { seed: 3, save_path: path });
    expect(first.data.snapshots.map(({ outcome }) => outcome)).toEqual(["stored", "stored"]);
    const constant = 'const PLAYTEST := {"version": 1, "scene_path": "res://arena.tscn", "seed": 3}';
    expect(bench.project.read(path)).toBe(`${walk(10)}\n\n${constant}\n`);
    const stored = bench.project.read("tests/walk.snapshots/end.json");
    expect(JSON.parse(stored)).toMatchObject({ version: 1, values: { points: "0" } });

    const resaved = (text) => `\ufeff${text.replaceAll("\n", "\r\n").replaceAll("\t", "  ")}`;
    bench.project.write({
      [path]: resaved(bench.project.read(path)),
      "tests/walk.snapshots/end.json": resaved(stored),
    });
    const again = await bench.assistant.ok("godot_playtest", { path });
    expect(again).toMatchObject({ passed: true, snapshots: [{ outcome: "same" }, { outcome: "same" }] });

    bench.project.write({ [path]: `${walk(7)}\n${constant}\n` });
    const changed = await bench.assistant.ok("godot_playtest", { path });
    expect(changed.failures).toEqual([
      expect.stringMatching(/"walk" differs. First at its frame 8: Player:position is Vector2\(27\./),
    ]);
    expect(bench.project.read("tests/walk.snapshots/end.json")).toContain("Vector2(30.");

    await bench.assistant.ok("godot_playtest", { path, update_snapshots: true });
    expect(bench.project.read("tests/walk.snapshots/end.json")).toContain("Vector2(27.");
    await bench.assistant.ok("godot_undo");
    expect(bench.project.read("tests/walk.snapshots/end.json")).toContain("Vector2(30.");
  });

  test("never takes the place of another script", async () => {
    await bench.refuses(
      "godot_playtest",
      { source: walk(1), save_path: "res://player.gd" },
      "ALREADY_EXISTS",
    );
    await bench.refuses("godot_playtest", { path: "res://player.gd" }, "INVALID_ARGUMENT", "func run(game)");
  });

  test("runs, and passes the check, in a project that makes warnings errors", async () => {
    const strict =
      "\n[debug]\n\ngdscript/warnings/untyped_declaration=2\ngdscript/warnings/unsafe_method_access=2\n";
    const files = { "project.godot": gameFiles(strict)["project.godot"].replace(/^Score=.*/m, "") };
    const own = await Workbench.start({
      ...files,
      "arena.tscn": '[gd_scene format=3]\n[node name="A" type="Node"]',
    });
    const source = script("await game.frames(2)", "return game.frame");
    expect((await own.assistant.ok("godot_playtest", { source })).value).toBe(2);
    expect((await own.assistant.ok("godot_playtest", { source, save_path: "res://a.gd" })).value).toBe(2);
    expect((await own.assistant.ok("godot_check", { path: "res://a.gd" })).diagnostics).toEqual([]);
    await own.stop();
  });
});

test("a picture is stored, and later runs show the pixels that differ", async () => {
  const { assistant, project } = await sharedWorkbench("windowed game");
  const source = (shift) =>
    script(
      `game.node("Player").position.x += ${shift}`,
      "await game.frames(2)",
      'game.snapshot_picture("start")',
    );
  const run = (shift) =>
    assistant.raw("godot_playtest", { source: source(shift), save_path: "res://look.gd" });
  await run(0);
  expect(project.has("look.snapshots/start.png")).toBe(true);
  expect((await run(0)).content[0].text).toContain('"outcome":"same"');
  const [verdict, picture] = (await run(5)).content;
  expect(verdict.text).toContain("200 pixel(s) differ, within Rect2i(10, 140, 25, 20)");
  expect(picture.type).toBe("image");
  const headless = await playtest(source(0));
  expect(headless).toMatchObject({ code: "UNSUPPORTED", data: { passed: false } });
});

test("a snapshot sees deep values and resources, and one that is no longer taken fails", async () => {
  const save_path = "res://deep_values.gd";
  const deep = (gold, radius) => [
    "var shape = CircleShape2D.new()",
    `shape.radius = ${radius}`,
    `var save = {"a": [[[[[[[{"gold": ${gold}}]]]]]]], "shape": shape}`,
    "save.own = save",
    'game.snapshot("save", save)',
  ];
  await playtest(script(...deep(1, 2), 'game.snapshot("extra", 1)'), { save_path });
  const { message } = await playtest(script(...deep(5, 6)), { save_path });
  expect(message).toContain("a[0][0][0][0][0][0][0][gold] is 5, and was 1. 1 more differ.");
  const fewer = script(...deep(1, 2));
  expect((await playtest(fewer, { save_path })).message).toContain("no snapshot for extra.json");
  expect((await playtest(fewer, { save_path, update_snapshots: true })).data.passed).toBe(true);
  expect(bench.project.has("deep_values.snapshots/extra.json")).toBe(false);
});
