import { afterAll, beforeAll, describe, expect, test } from "bun:test";
import { Chaos } from "../faults/chaos.ts";
import { Endurance } from "../faults/endurance.ts";
import { Fuzzer } from "../faults/fuzz.ts";
import { takeAddonErrors } from "../harness/addon-errors.ts";
import { editorState } from "../harness/editing.ts";
import { sceneText } from "../harness/scenes.ts";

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
