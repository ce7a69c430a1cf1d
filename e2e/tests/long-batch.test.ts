import { expect, test } from "bun:test";
import { createStep, editorState, setStep } from "../harness/editing.ts";
import { Random } from "../harness/random.ts";
import { externalScene, sceneText } from "../harness/scenes.ts";
import { sharedWorkbench } from "../harness/shared-workbench.ts";

const level = externalScene(
  sceneText("Level", ["A", "A/B:Sprite2D", "Solid:Node3D", "Box:VBoxContainer", "Box/Text:Label"]),
  { 1: "res://long_batch_part.tscn" },
  '\n[node name="Part" parent="." instance=ExtResource("1")]',
);

async function opened() {
  const bench = await sharedWorkbench();
  bench.project.write({ "long_batch_part.tscn": sceneText("Part", ["Inner"]) });
  await bench.open(level);
  return bench;
}

/** Writes of several kinds, again and again on the same few properties. */
function mixedSteps(count) {
  const random = new Random(1);
  const number = () => random.int(0, 3) / 2;
  const makers = [
    () => setStep(random.pick([".", "A", "A/B", "Part"]), "position", { x: number(), y: number() }),
    () => setStep("A", "position:x", number()),
    () => setStep("A", "rotation", number() + 0.1),
    () => setStep("A", "rotation_degrees", number()),
    () => setStep("A/B", "scale", `Vector2(${number() + 1}, 1)`),
    () => setStep("Solid", "position", [number(), 0, number()]),
    () => setStep(random.pick(["Solid", "Box/Text"]), "visible", number() > 0.5),
    () => setStep("Box/Text", "modulate", random.pick(["red", "#00ff00"])),
    () => setStep("Box/Text", "text", `${number()}`),
  ];
  return Array.from({ length: count }, () => random.pick(makers)());
}

const withoutIds = (text) => text.replace(/ (uid|unique_id|id)=("[^"]*"|\d+)|ExtResource\(.*?\)/g, "");

test("a long batch answers and saves as its steps do one by one, and undoes to the same bytes", async () => {
  const steps = mixedSteps(300);
  const alone = await opened();
  const answers = [];
  for (const step of steps) {
    const { message, data } = await alone.assistant.call(step.tool, step.arguments);
    answers.push({ message, data });
  }
  const expected = await alone.editor.save();

  const { assistant, editor } = await opened();
  const before = await editor.save();
  const { change_token } = await assistant.ok("godot_get_changes");
  const data = await assistant.ok("godot_batch", { steps });
  expect(data).toMatchObject({ step_count: 300, truncated: true });
  expect(data.results.length).toBeGreaterThan(40);
  expect(data.results).toEqual(answers.slice(0, data.results.length));
  const { changes } = await assistant.ok("godot_get_changes", { change_token });
  expect(changes.find(({ path }) => path === "Solid").properties.sort()).toEqual(["position", "visible"]);
  const after = await editor.save();
  expect(withoutIds(after)).toBe(withoutIds(expected));
  await editor.run("await press_ctrl(KEY_Z)");
  expect(await editor.save()).toBe(before);
  await editor.run("await press_ctrl(KEY_Z, true)");
  expect(await editor.save()).toBe(after);
});

test.each([
  ["a wrong value", setStep("A", "position", [1, "banana"]), "INVALID_VALUE"],
  ["a number past 32 bits", setStep("A", "position", [1e39, 0]), "INVALID_VALUE"],
  ["no value", setStep("A", "position", null), "INVALID_VALUE"],
  ["a missing node", setStep("Absent", "position", [1, 1]), "NODE_NOT_FOUND"],
  ["a node inside an instance", setStep("Part/Inner", "position", [1, 1]), "WOULD_NOT_PERSIST"],
  [
    "another scene's token",
    {
      tool: "godot_set_property",
      arguments: { ...setStep("A", "visible", false).arguments, expected_scene_token: "x" },
    },
    "STALE_SCENE",
  ],
])("%s late in a long batch is named, and leaves nothing", async (_, step, code) => {
  const { assistant, editor } = await opened();
  const text = await editor.save();
  const before = await editorState(editor);
  const steps = [...mixedSteps(700), step, setStep("A", "visible", false)];
  expect(await assistant.call("godot_batch", { steps })).toMatchObject({
    code,
    data: { failed_step: 700 },
    context: { dirty: false },
  });
  expect(await editorState(editor)).toEqual(before);
  expect(await editor.save()).toBe(text);
});

test("past the answers that fit, a clamp is still reported and the first edits still name the entry", async () => {
  const { assistant } = await opened();
  const unchanged = Array(200).fill(setStep("A", "visible", true));
  const edits = [setStep("A", "position", [1, 1]), setStep("A", "scale", [0, 1]), createStep("New")];
  const { message, warnings } = await assistant.call("godot_batch", { steps: [...unchanged, ...edits] });
  expect(message).toBe("Ran 203 step(s): Set position of A; Set scale of A; ….");
  expect(warnings[0]).toStartWith("steps[201]: ");
});
