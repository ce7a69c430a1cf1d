import { afterAll, beforeAll, describe, expect, test } from "bun:test";
import { rmSync } from "node:fs";
import { Chaos } from "../faults/chaos.ts";
import { Endurance } from "../faults/endurance.ts";
import { Fuzzer } from "../faults/fuzz.ts";
import { runModel } from "../faults/model/model.ts";
import { takeAddonErrors } from "../harness/addon-errors.ts";
import { Assistant } from "../harness/assistant.ts";
import { editorState } from "../harness/editing.ts";
import { plantedError } from "../harness/planted-error.ts";
import { linkedScene, sceneText } from "../harness/scenes.ts";
import { sharedWorkbench } from "../harness/shared-workbench.ts";
import { until } from "../harness/wait.ts";

test("a stream of writes survives killing and freezing the editor, the game and the server", async () => {
  const chaos = await Chaos.start(1);
  for (const fault of Object.keys(chaos.faults)) await chaos.survive(fault);
  await chaos.stop();
  expect(chaos.tally.unknown).toBeGreaterThan(0);
  expect(chaos.tally.refused).toBeGreaterThan(0);
});

test("eight clients lose nothing and leak nothing while the editor is disturbed", async () => {
  const endurance = await Endurance.start(1);
  await endurance.run(1500);
  const before = await endurance.footprint();
  await endurance.run(1500);
  const after = await endurance.footprint();
  await endurance.stop();
  expect(after.orphans).toBeLessThanOrEqual(before.orphans);
  expect(after.objects - before.objects).toBeLessThan(50);
});

test("files and tabs stay as their authors meant, whatever two clients, the person and a program do", async () => {
  const codes = await runModel(await sharedWorkbench("unfocused"), 1, 100);
  for (const call of ["godot_save_scene OK", "godot_undo OK", "godot_undo UNDO_REFUSED"]) {
    expect(codes[call]).toBeGreaterThan(0);
  }
});

test("a script error in one call does not fail another that waits meanwhile", async () => {
  const bench = await sharedWorkbench("headless game");
  const { assistant, editor, project } = bench;
  const getter = `if Engine.has_meta("armed"):\n\tEngine.remove_meta("armed")\n${plantedError.replace(/^/gm, "\t")}`;
  await bench.openFiles({
    "trap.gd": `@tool\nextends Node2D\n@export var trap := 0:\n\tget:\n${`${getter}\nreturn 0`.replace(/^/gm, "\t\t")}\n`,
    "main.tscn": linkedScene("Main\nscript = <trap.gd>"),
  });
  const other = await Assistant.connect(project);
  await assistant.ok("godot_play", { scene_path: bench.path("main.tscn") });
  const waiting = assistant.call("godot_run_script_snippet", {
    target: "game",
    source: `FileAccess.open("res://waits.txt", FileAccess.WRITE).close()
while FileAccess.file_exists("res://waits.txt"):
\tawait Engine.get_main_loop().process_frame`,
  });
  await until(() => project.has("waits.txt"), "the snippet to wait");
  await editor.run('Engine.set_meta("armed", true)');
  const broken = await other.call("godot_get_node", { node_path: "." });
  await other.close();
  rmSync(project.path("waits.txt"));
  expect([broken.code, (await waiting).code]).toEqual(["INTERNAL_ERROR", "OK"]);
  expect(takeAddonErrors()).toEqual([expect.stringContaining("planted")]);
  await assistant.ok("godot_stop");
});

describe("bad input", () => {
  let fuzzer;

  beforeAll(async () => {
    fuzzer = await Fuzzer.start(1);
  });

  afterAll(async () => {
    await fuzzer.workbench.assistant.close();
    await fuzzer.workbench.editor.stop();
  });

  test("generated arguments for every tool end in an envelope, with no fault", async () => {
    await fuzzer.fuzzTools(16);
    expect(fuzzer.codes.OK).toBeGreaterThan(100);
  });

  test("so does mangled notation", async () => {
    await fuzzer.fuzzValues(600);
    expect(fuzzer.codes.INVALID_VALUE).toBeGreaterThan(100);
  });

  test.each([
    ["at once", ""],
    ["after awaiting", "await Engine.get_main_loop().create_timer(0.05).timeout"],
  ])("a handler that errs %s is rolled back, and the queue goes on", async (_, pause) => {
    const { assistant, editor } = fuzzer.workbench;
    await fuzzer.workbench.open(sceneText("Main"));
    const before = await editorState(editor);
    // Takes the place of the family "nodes" for one call.
    const source = `@tool
extends RefCounted
var families
var real
func godot_create_node(json, request):
\tfamilies.nodes = real
\treal.godot_create_node(json, request)
\t${pause}
\tjson.get("nothing").hide()
`;
    await editor.run(`
      var plugin = puppet.get_parent().get_children().filter(func(it): return "_bridge" in it)[0]
      var router = plugin._bridge._dispatcher.runner._router
      var script = GDScript.new()
      script.source_code = ${JSON.stringify(source)}
      script.take_over_path("res://addons/worldkit_mcp_bridge/planted_${pause.length}.gd")
      script.reload()
      memory.faulty = script.new()
      memory.faulty.real = router._family("nodes")
      memory.faulty.families = router._families
      router._families.nodes = memory.faulty`);
    const [broken, next] = await Promise.all([
      assistant.call("godot_create_node", { type: "Node" }),
      assistant.call("godot_get_scene_tree"),
    ]);
    expect(broken).toMatchObject({
      code: "INTERNAL_ERROR",
      message: expect.stringContaining("planted_"),
      context: { dirty: false },
    });
    expect(takeAddonErrors()).toEqual([expect.stringContaining("planted_")]);
    expect(next.data.nodes).toHaveLength(1);
    expect(await editorState(editor)).toEqual(before);
  });
});
