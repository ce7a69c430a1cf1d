import { afterAll, beforeAll, expect, test } from "bun:test";
import { courseFiles } from "../fixtures/courses.ts";
import { scriptedScene } from "../harness/game.ts";
import { Workbench } from "../harness/workbench.ts";

const faulty = `extends Node

var is_armed := false
var lives := 2


func _input(event):
	if event.is_action_pressed("dash"):
		is_armed = true
	elif is_armed and event.is_action_pressed("shoot"):
		call(name)


func hurt():
	lives -= 1


func divide():
	print(1 / (lives - lives))


func complain():
	push_error("Ouch.")
	hurt()


func leak():
	Node.new()


func spin():
	while true:
		hurt()


func die():
	OS.kill(OS.get_process_id())
`;

const faults = ["hurt", "complain", "divide", "leak", "spin", "die"];

let bench;
beforeAll(async () => {
  const scenes = faults.map((name) => [
    `${name}.tscn`,
    scriptedScene("res://faulty.gd").replace("Main", name),
  ]);
  bench = await Workbench.start({ ...courseFiles(), "faulty.gd": faulty, ...Object.fromEntries(scenes) });
});
afterAll(() => bench.stop());

/** Searches on until there is a result, so that a slow machine only takes longer. */
async function explore(args, isDone = (data) => data.reached || data.findings.length > 0) {
  let reply = await bench.assistant.call("godot_explore", { seconds: 0.5, ...args });
  while (reply.ok && reply.data.cursor && !isDone(reply.data)) {
    reply = await bench.assistant.call("godot_explore", { seconds: 1, cursor: reply.data.cursor });
  }
  expect(reply.ok, reply.message).toBe(true);
  return reply;
}

const replay = (playtest) => bench.assistant.call("godot_playtest", playtest);

test("a goal is reached by a playtest that passes, and the seed repeats it", async () => {
  const args = {
    scene_path: "res://room.tscn",
    goal: { node_path: "@root/Progress", property: "has_key", value: true },
    seed: 4,
  };
  const { data } = await explore(args);
  expect(data).toMatchObject({ reached: true, findings: [], state: expect.arrayContaining(["Player"]) });
  expect(data.playtest.steps[0].inputs.length).toBeLessThanOrEqual(3);
  expect((await replay(data.playtest)).data.passed).toBe(true);
  expect((await explore({ ...args, seconds: 20 })).data.playtest).toEqual(data.playtest);
});

test("a goal that is not reached gets the nearest place, and no claim that it cannot be", async () => {
  const goal = { node_path: "Player", property: "position:x", comparison: ">", value: 600 };
  const { data, message } = await explore({ scene_path: "res://room.tscn", goal }, (it) => it.frames > 8000);
  expect(data).toMatchObject({
    reached: false,
    nearest: { position: expect.stringMatching(/^Vector2\(48[12]/) },
  });
  expect(data.playtest).toBeUndefined();
  expect(message).toContain("does not show that there is none");
});

test.each([
  ["divide", "error", "GAME_HALTED", 2],
  ["hurt", "never", "OK", 4],
  ["leak", "growth", "OK", 4],
  ["spin", "hang", "GAME_UNRESPONSIVE", 2],
  ["die", "crash", "GAME_CRASHED", 2],
])("%s is found as %s, with the least inputs and a playtest that fails", async (name, kind, code, inputs) => {
  const never = kind === "never" ? [{ property: "lives", comparison: "<", value: 0 }] : [];
  const { data } = await explore({
    scene_path: `res://${name}.tscn`,
    never,
    actions: ["dash", "shoot", "jump"],
  });
  expect(data.findings).toMatchObject([{ kind }]);
  const [{ playtest, path }] = data.findings;
  expect(JSON.stringify(playtest).match(/dash|shoot|jump/g)).toHaveLength(inputs);
  expect(path).toBe(["error", "hang"].includes(kind) ? "res://faulty.gd" : undefined);
  if (kind !== "hang") expect(await replay(playtest)).toMatchObject({ code, data: { passed: false } });
});

test("an error on the way to the goal is reported with the route", async () => {
  const goal = { property: "lives", comparison: "<", value: 2 };
  const args = { scene_path: "res://complain.tscn", goal, actions: ["dash", "shoot"] };
  const { data, warnings } = await explore(args, (it) => !it.cursor);
  expect(data).toMatchObject({ reached: true, findings: [{ kind: "error", message: "Ouch." }] });
  expect(warnings.join()).toContain("allow_errors");
});

test("a fall out of the world is found in 3D", async () => {
  const { data } = await explore({ scene_path: "res://islands.tscn" });
  expect(data.findings).toMatchObject([{ kind: "fall", message: expect.stringContaining("Player falls") }]);
  expect((await replay(data.findings[0].playtest)).data.failures).toEqual([
    expect.stringContaining("global_position:y"),
  ]);
});

test("buttons are pressed, apart from the one that quits", async () => {
  const goal = { property: "has_used", value: true };
  const { data, warnings = [] } = await explore({ scene_path: "res://bug_8.tscn", goal }, (it) => it.reached);
  expect(data.playtest.steps[0].inputs.map(({ click }) => click)).toEqual([
    "Shop",
    "Buy",
    "Buy",
    "Buy",
    "Use",
  ]);
  expect(warnings.join()).not.toContain("quit");
});

test("what cannot be searched for is refused", async () => {
  const scene_path = "res://room.tscn";
  await bench.refuses(
    "godot_explore",
    { scene_path, goal: { property: "wonn", value: true } },
    "PROPERTY_NOT_FOUND",
    "won",
  );
  await bench.refuses("godot_explore", { scene_path, actions: ["jmup"] }, "INVALID_ARGUMENT", "jump");
  await bench.refuses("godot_explore", { cursor: "none" }, "STALE_CURSOR");
  expect((await bench.assistant.call("worldkit_status")).context.mode).toBe("edit");
});
