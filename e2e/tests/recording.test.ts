import { beforeAll, expect, test } from "bun:test";
import { armFault, gameValues, untilMode } from "../harness/game.ts";
import { sharedWorkbench } from "../harness/shared-workbench.ts";

let bench;
beforeAll(async () => {
  bench = await sharedWorkbench("windowed game");
});

/** Gives the game events as its window would, in real time. Each is a class and its properties. */
function playAsPerson(...events) {
  const source = `for entry in ${JSON.stringify(events)}:
	var event = ClassDB.instantiate(entry[0])
	for name in entry[1]:
		event.set(name, str_to_var(entry[1][name]) if entry[1][name] is String else entry[1][name])
	Input.parse_input_event(event)
	await Engine.get_main_loop().create_timer(0.07).timeout`;
  return bench.assistant.ok("godot_run_script_snippet", { target: "game", source });
}

const key = (code, pressed, more = {}) => [
  "InputEventKey",
  { keycode: code, physical_keycode: code, pressed, ...more },
];
const mouse = (position, pressed) => ["InputEventMouseButton", { button_index: 1, position, pressed }];

test("a play through the menu and into the game is repeated to the same state", async () => {
  await bench.assistant.ok("godot_play", { scene_path: "res://menu.tscn", record: true });
  const [field, start] = ["Vector2(240, 85)", "Vector2(240, 120)"];
  await playAsPerson(
    ...[mouse(field, true), mouse(field, false), key(49, true, { unicode: 33 }), key(49, false)],
  );
  expect(await gameValues(bench, "Rows/Name", "text")).toEqual({ text: "!" });
  const button = (pressed) => ["InputEventJoypadButton", { button_index: 0, pressed }];
  await playAsPerson(mouse(start, true), mouse(start, false), key(32, true), key(32, false), button(true));
  await bench.assistant.ok("godot_debug", { action: "freeze" });
  const { state } = await gameValues(bench, ".", "state");

  await bench.refuses("godot_stop", { save_path: "res://play.txt" }, "INVALID_PATH");
  const { playtest } = await bench.assistant.ok("godot_stop");
  const [step] = playtest.steps;
  expect(step.inputs.map((it) => it.event ?? it.text)).toEqual([
    "mouse_left",
    "!",
    "mouse_left",
    "Space",
    "joy_a",
  ]);
  step.expect = [
    { property: "state", value: state },
    { node_path: "@root/Score", property: "points", value: 2 },
  ];
  const replay = await bench.assistant.call("godot_playtest", { ...playtest, headless: true });
  expect(replay.data.failures).toEqual([]);

  const kept = await bench.assistant.ok("godot_stop", { save_path: "res://play.json" });
  expect(kept).toMatchObject({ was_running: false, playtest: { path: "res://play.json" } });
  expect(JSON.parse(bench.project.read("play.json")).steps[0].inputs).toEqual(step.inputs);
});

test("the recording outlives a crash, and is refused where nobody can play", async () => {
  await bench.assistant.ok("godot_play", { scene_path: "res://faults.tscn", record: true });
  await playAsPerson(key(65, true));
  await armFault(bench, "crash").catch(() => {});
  await untilMode(bench, "edit");
  const { playtest } = await bench.assistant.ok("godot_stop");
  expect(playtest.steps[0].inputs).toMatchObject([{ event: "A" }]);
  await bench.refuses("godot_play", { record: true, headless: true }, "UNSUPPORTED", "Nobody can play");
});
