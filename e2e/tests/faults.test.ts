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
    ["after awaiting", "await frames(2)"],
  ])("a handler that errs %s is rolled back, and the queue goes on", async (_, pause) => {
    const { assistant, editor } = fuzzer.workbench;
    await fuzzer.workbench.open(sceneText("Main"));
    const before = await editorState(editor);
    await editor.run(`
      var plugin = puppet.get_parent().get_children().filter(func(it): return "_dispatcher" in it)[0]
      var handlers = plugin._dispatcher.runner._handlers
      var real = handlers.godot_create_node
      memory.keep = self
      handlers.godot_create_node = func(request):
        handlers.godot_create_node = real
        real.call(request)
        ${pause}
        load("res://addons/worldkit_mcp_bridge/core/node_lookup.gd").is_internal(null)`);
    const [broken, next] = await Promise.all([
      assistant.call("godot_create_node", { type: "Node" }),
      assistant.call("godot_get_scene_tree"),
    ]);
    expect(broken).toMatchObject({
      code: "INTERNAL_ERROR",
      message: expect.stringContaining("node_lookup.gd"),
      context: { dirty: false },
    });
    expect(takeAddonErrors()).toEqual([expect.stringContaining("node_lookup.gd")]);
    expect(next.data.nodes).toHaveLength(1);
    expect(await editorState(editor)).toEqual(before);
  });
});
