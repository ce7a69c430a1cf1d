import { afterAll, beforeAll, describe, expect, test } from "bun:test";
import { Assistant } from "../harness/assistant.ts";
import { gameValues, scriptedScene } from "../harness/game.ts";
import { sceneText } from "../harness/scenes.ts";
import { sharedWorkbench } from "../harness/shared-workbench.ts";

let bench;
let assistant;

beforeAll(async () => {
  bench = await sharedWorkbench("headless game");
  ({ assistant } = bench);
  await bench.open(sceneText("Level"));
});

test("half a surrogate pair in the scene is read as a replacement, and keeps the link", async () => {
  await bench.editor.run(
    "root.editor_description = PackedByteArray([65, 0, 0, 0xdc, 66, 0]).get_string_from_utf16()",
  );
  const read = await assistant.ok("godot_get_node", { node_path: ".", properties: ["editor_description"] });
  expect(read.properties).toEqual({ editor_description: "A\ufffdB" });
});

test("a write whose answer is too large says that it ran", async () => {
  const source = `
for index in 50:
	print(index, "x".repeat(900))
	push_warning(index, "x".repeat(900))
return "\\u0001".repeat(3900)`;
  expect(await assistant.call("godot_run_script_snippet", { source })).toMatchObject({
    code: "TOO_LARGE",
    message: expect.stringContaining("The call ran"),
  });
});

describe("in the game", () => {
  beforeAll(async () => {
    bench.project.write({
      "sluggish.tscn": scriptedScene("res://sluggish.gd"),
      "sluggish.gd": `extends Node
var level := 0:
	set(value):
		level = value
		OS.delay_msec(900)
func _physics_process(_delta):
	push_warning("Once a frame")
	print("Twice")
	return level
`,
    });
    await assistant.ok("godot_play", { scene_path: "res://sluggish.tscn", frozen: true });
  });
  afterAll(() => assistant.ok("godot_stop"));

  test("a write that outlasts its time is not said to have changed nothing", async () => {
    const impatient = await Assistant.connect(bench.project, {
      env: { WORLDKIT_MCP_REQUEST_TIMEOUT: "0.5" },
    });
    await gameValues(bench, ".", "level");
    const write = { target: "game", node_path: ".", property: "level", value: 2 };
    expect((await impatient.call("godot_set_property", write)).code).toBe("OUTCOME_UNKNOWN");
    expect(await gameValues(bench, ".", "level")).toEqual({ level: 2 });
    await impatient.close();
  });

  test("more warnings than the debugger passes on in a second are no error", async () => {
    expect((await assistant.ok("godot_step", { frames: 900 })).errors).toEqual([]);
  });

  test("stepping into a line that logs does not land in the addon", async () => {
    const place = { path: "res://sluggish.gd", line: 7 };
    await assistant.call("godot_set_property", {
      target: "game",
      node_path: ".",
      property: "name",
      value: "A",
    });
    await assistant.ok("godot_debug", { action: "set_breakpoint", ...place });
    expect((await assistant.call("godot_step")).code).toBe("GAME_HALTED");
    await assistant.ok("godot_debug", { action: "clear_breakpoint", ...place });
    for (const line of [8, 9]) {
      expect((await assistant.ok("godot_debug", { action: "step_into" })).halt.line).toBe(line);
    }
  });
});

test("calls that listen to the log do not crash the editor while another thread prints", async () => {
  await bench.editor.run(`
    var notes = memory
    notes.is_printing = true
    notes.printer = Thread.new()
    notes.printer.start(func(): while notes.is_printing: printraw(" "))`);
  const codes = new Set();
  for (let count = 0; count < 60; count++) {
    codes.add((await assistant.call("godot_run_script_snippet", { source: "OS.delay_msec(1)" })).code);
  }
  await bench.editor.run("memory.is_printing = false\nmemory.printer.wait_to_finish()");
  expect([...codes]).toEqual(["OK"]);
});
