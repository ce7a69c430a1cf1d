import { expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { limits } from "../../server/generated/constants.ts";
import { createStep, editorState, readProperties, reopen, type Step, setStep } from "../harness/editing.ts";
import { fixtures } from "../harness/project.ts";
import { Random } from "../harness/random.ts";
import { externalScene, sceneText } from "../harness/scenes.ts";
import { sharedWorkbench } from "../harness/shared-workbench.ts";
import { declarations, notations } from "../harness/value-samples.ts";
import type { Workbench } from "../harness/workbench.ts";

type Values = Record<string, unknown>;

const stepsFor = (node: string, values: Values) =>
  Object.entries(values).map(([name, value]) => setStep(node, name, value));

async function run({ assistant }: Workbench, steps: Step[]): Promise<void> {
  for (let at = 0; at < steps.length; at += limits.batch_steps) {
    await assistant.ok("godot_batch", { steps: steps.slice(at, at + limits.batch_steps) });
  }
}

/** Null must be sent as text, since clients send it for what they leave out. */
const writable = (values: Values) =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, value ?? "null"]));

/** The values survive saving, change nothing when written back, and make the twin node the same. */
async function expectRoundTrip(bench: Workbench, values: Values): Promise<void> {
  const names = Object.keys(values);
  await run(bench, stepsFor("A", values));
  expect(await readProperties(bench, "A", names)).toEqual(values);
  const saved = await reopen(bench);
  const read = await readProperties(bench, "A", names);
  expect(read).toEqual(values);
  await run(bench, stepsFor("A", read));
  const asText = Object.entries(read).filter(([, value]) => typeof value !== "string");
  await run(
    bench,
    asText.map(([name, value]) => setStep("A", name, JSON.stringify(value))),
  );
  expect((await editorState(bench.editor)).history).toEqual([]);
  expect(await bench.editor.save()).toBe(saved);
}

async function openWithScript(name: string, source: string): Promise<Workbench> {
  const bench = await sharedWorkbench();
  const script = `res://round_trip_${name}.gd`;
  bench.project.write({ [script]: source });
  await bench.open(
    externalScene(sceneText("Root", ["B", "B/C:Timer", "A"]), { script }, 'script = ExtResource("script")'),
  );
  return bench;
}

const kinds = [
  ["plain", ""],
  ["tool", "@tool\n"],
] as const;

test.each(kinds)("every type of export of a %s script survives, for several seeds", async (kind, head) => {
  const types = Object.entries(declarations);
  const exports = types.map(([type], index) => `@export var p${index}: ${type}\n`);
  const bench = await openWithScript(kind, `${head}extends Node2D\n${exports.join("")}`);
  for (let seed = 0; seed < 3; seed++) {
    const random = new Random(seed * 2 + head.length);
    await expectRoundTrip(
      bench,
      Object.fromEntries(types.map(([, sample], index) => [`p${index}`, sample(random)])),
    );
  }
});

test.each(kinds)("enums, flags, nodes and resources of a %s script survive", async (kind, head) => {
  const { project } = await sharedWorkbench();
  const file = "res://round_trip_shape.tres";
  const script = "res://round_trip_item.gd";
  project.write({
    [file]: '[gd_resource type="CircleShape2D" format=3]\n[resource]\nradius = 3.0\n',
    [script]: "extends Resource\n@export var power := 1\n@export var tags: Array[String]\n",
  });
  const bench = await openWithScript(
    `objects_${kind}`,
    `${head}extends Node2D
enum Mood { CALM, ANGRY = 5 }
@export var mood: Mood
@export var moods: Array[Mood]
@export_flags("Fire", "Water", "Earth") var elements := 0
@export_enum("Left", "Right") var side := "Left"
@export var friend: Node2D
@export var timers: Array[Timer]
@export var by_name: Dictionary[String, Node]
@export var by_node: Dictionary[Node, int]
@export var shape: Shape2D
@export var shapes: Array[Shape2D]
@export var by_id: Dictionary[int, Shape2D]
@export var item: Resource
@export var mixed: Array
@export var grid: Array[Array]
`,
  );
  const box = { type: "RectangleShape2D", properties: { size: "Vector2(3, 4)" } };
  await expectRoundTrip(bench, {
    mood: 5,
    moods: "Array[int]([5, 0])",
    elements: 5,
    side: "Right",
    friend: "B",
    timers: ["B/C", null],
    by_name: { root: ".", "5": "B" },
    by_node: { B: 2 },
    shape: file,
    shapes: [box, file, null],
    by_id: { "3": box },
    item: { type: "Resource", properties: { script, power: 4, tags: 'Array[String](["5"])' } },
    mixed: [
      box,
      { type: "CircleShape2D", path: file },
      ...["5", 5, "float(5.0)", 0.5, "Vector2(1, 2)", '"Vector2(1, 2)"', "Array[Variant]([1])", '&"a"'],
      { "int(1)": box, "1": "true" },
    ],
    grid: "Array[Array]([[1], []])",
  });
  const types = await bench.editor.run(
    'return node("A").mixed.map(func(item): return type_string(typeof(item)))',
  );
  expect(types).toEqual(
    "Object Object String int float float Vector2 String Array StringName Dictionary".split(" "),
  );
});

test("metadata, theme overrides, shader parameters and nested properties survive", async () => {
  const bench = await sharedWorkbench();
  await bench.open(sceneText("Root", ["A:Label"]));
  const code =
    "shader_type canvas_item; uniform vec4 tint: source_color; uniform vec2 wind; uniform int count; uniform float weights[2];";
  await run(bench, [
    setStep("A", "material", {
      type: "ShaderMaterial",
      properties: { shader: { type: "Shader", properties: { code } } },
    }),
    setStep("A", "label_settings", { type: "LabelSettings" }),
  ]);
  const random = new Random(7);
  await expectRoundTrip(bench, {
    ...Object.fromEntries(
      Object.entries(notations).map(([type, sample]) => [`metadata/a_${type}`, sample(random)]),
    ),
    "metadata/count": 3,
    "metadata/word": "three",
    "metadata/digits": '"3"',
    "theme_override_colors/font_color": "Color(1, 0, 0, 1)",
    "theme_override_font_sizes/font_size": 31,
    "theme_override_constants/outline_size": 2,
    "theme_override_styles/normal": { type: "StyleBoxFlat", properties: { corner_detail: 3 } },
    "material:shader_parameter/tint": "Color(0, 1, 0, 1)",
    "material:shader_parameter/wind": "Vector2(1, 2)",
    "material:shader_parameter/count": 4,
    "material:shader_parameter/weights": "PackedFloat32Array(1, 2)",
    "label_settings:shadow_offset:x": 0.1,
  });
});

test("every stored property of every node class can be read, written back, changed and undone", async () => {
  const bench = await sharedWorkbench();
  const { assistant, editor, project } = bench;
  project.write({ "round_trip_sweep.gd": readFileSync(join(fixtures, "sweep.gd")) });
  const sweep = <T>(call: string) => editor.run<T>(`return load("res://round_trip_sweep.gd").${call}`);
  await bench.open(sceneText("Root:Node"));
  const classes = await sweep<string[]>("node_classes()");
  expect(classes.length).toBeGreaterThan(200);
  await run(
    bench,
    classes.map((type) => createStep(type, type)),
  );
  const start = await reopen(bench);
  const read = async (wanted: [string, string[]][]) => {
    const steps = [];
    for (const [type, names] of wanted)
      steps.push(...stepsFor(type, writable(await readProperties(bench, type, names))));
    return steps;
  };
  await run(bench, await read(classes.map((type) => [type, ["*"]])));
  expect((await editorState(editor)).history).toEqual([]);

  // A setter may refuse a sample, but what is reported as set must be what the file gives back.
  const samples = Object.entries(await sweep<Record<string, Values>>("samples(root)"));
  const accepted: Step[] = [];
  for (const [type, values] of samples) {
    const steps = stepsFor(type, values);
    while (steps.length > 0) {
      const { ok, code, data, message } = await assistant.call("godot_batch", { steps, dry_run: true });
      if (ok) break;
      expect(code, message).toBeOneOf(["INVALID_VALUE", "WOULD_NOT_PERSIST", "PROPERTY_NOT_FOUND"]);
      steps.splice(data.failed_step as number, 1);
    }
    accepted.push(...steps);
  }
  expect(await editor.save()).toBe(start);
  expect(accepted.length).toBeGreaterThan(samples.flatMap(([, values]) => Object.keys(values)).length * 0.9);
  await run(bench, accepted);
  // A later sample may switch off the mode that an earlier one served.
  const unused = await sweep<Record<string, string[]>>("unused(root)");
  const byNode = Map.groupBy(accepted, (step) => String(step.arguments.node_path));
  const written = [...byNode].map(([type, steps]): [string, string[]] => [
    type,
    steps.map((step) => String(step.arguments.property)).filter((name) => !unused[type]?.includes(name)),
  ]);
  const changed = await read(written);
  const end = await editor.save();
  const { history } = await editorState(editor);
  for (const _ of history) await assistant.ok("godot_undo");
  expect(await editor.save()).toBe(start);
  for (const _ of history) await assistant.ok("godot_undo", { redo: true });
  expect(await reopen(bench)).toBe(end);
  expect(await read(written)).toEqual(changed);
});
