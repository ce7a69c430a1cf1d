import { expect, test } from "bun:test";
import { nodePaths, type Step, step } from "../harness/editing.ts";
import { Random } from "../harness/random.ts";
import { animationLibrary, linkedScene } from "../harness/scenes.ts";
import { workbenchWith } from "../harness/shared-workbench.ts";

const CALLS = 90;
const REFUSALS = [
  "WOULD_NOT_PERSIST",
  "INVALID_ARGUMENT",
  "ALREADY_EXISTS",
  "PROPERTY_NOT_FOUND",
  "NODE_NOT_FOUND",
];
const files = {
  "unit.tscn": linkedScene("Unit", ["Body", "Body/Hand"]),
  "main.gd": `extends Node2D
@export var held: Node
@onready var nodes = [$A/B, $"A/B/C", %D, get_node("Menu/Row"), $Unit/Body]
`,
  "b.gd": 'extends Node2D\n@onready var nodes = [$C, $"../../D"]\n',
  "main.tscn": linkedScene(
    "Main\nscript = <main.gd>",
    [
      "A\nposition = Vector2(3.3, 4.7)\nrotation = 0.4",
      "A/B\nscale = Vector2(1.5, 0.7)\nscript = <b.gd>",
      'A/B/C\nmetadata/goal = NodePath("../../../D")',
      "D\nunique_name_in_owner = true",
      "Unit:<unit.tscn>",
      "Menu:Control\noffset_right = 300.0\noffset_bottom = 200.0",
      "Menu/Row:HBoxContainer",
      "Menu/Back:ColorRect\nlayout_mode = 1\nanchors_preset = 15\nanchor_right = 1.0\nanchor_bottom = 1.0",
      "Space:Node3D\ntransform = Transform3D(0, 0, 2, 0, 2, 0, -2, 0, 0, 1, 2, 3)",
      'Anim:AnimationPlayer\nlibraries/ = SubResource("library")',
    ],
    {
      resources: animationLibrary("A/B:position", "D:rotation", "Unit/Body:visible"),
      tail: '[connection signal="hidden" from="A/B" to="D" method="hide"]',
    },
  ),
};

function randomStep(random: Random, tree: string[], unitScene: string): Step {
  const node_path = random.pick(tree);
  const parent_path = random.pick([".", ...tree]);
  const name = random.pick(["A", "B", "D", "New one", "Ünï"]);
  const set = (property: string, value: unknown): Step =>
    step("godot_set_property", { node_path, property, value });
  const link = { node_path, signal: "renamed", receiver_path: parent_path, method: "set_process" };
  return random.pick<Step>([
    step("godot_create_node", {
      parent_path,
      name,
      type: random.pick(["Node", "Sprite2D", "Node3D", "Label"]),
    }),
    step("godot_create_node", {
      parent_path,
      scene_path: unitScene,
      properties: { editable_children: random.next() < 0.5 },
    }),
    step("godot_create_node", { parent_path, copy_of: node_path }),
    step("godot_move_node", { node_path: parent_path, name }),
    step("godot_move_node", { node_path, parent_path }),
    step("godot_move_node", { node_path, parent_path, name, index: 0 }),
    step("godot_move_node", { node_path, index: random.int(-1, 1) }),
    step("godot_delete_node", { node_path }),
    step("godot_connect_signal", { ...link, binds: [random.next() < 0.5] }),
    set("process_priority", random.int(1, 9)),
    set("metadata/goal", 'NodePath("..")'),
    set("groups", [name, "all"]),
    set("unique_name_in_owner", random.next() < 0.7),
    set("editable_children", random.next() < 0.7),
    step("godot_set_property", { node_path: ".", property: "held", value: node_path }),
  ]);
}

test.each([1, 2, 3])("random edits, seed %d: all undone is the start, all redone the end", async (seed) => {
  const random = new Random(seed);
  const bench = await workbenchWith(files);
  const saved = async () => [await bench.editor.save(), bench.read("main.gd"), bench.read("b.gd")];
  const start = await saved();
  for (let call = 0; call < CALLS; call++) {
    const tree = await nodePaths(bench.editor);
    const steps = Array.from({ length: random.pick([1, 1, 3]) }, () =>
      randomStep(random, tree, bench.path("unit.tscn")),
    );
    const [{ tool, arguments: args }] = steps;
    const reply = await (steps.length > 1
      ? bench.assistant.call("godot_batch", { steps })
      : bench.assistant.call(tool, args));
    expect(["OK", ...REFUSALS], reply.message).toContain(reply.code);
  }
  const end = await saved();
  const { length: actions } = await bench.editor.run<string[]>("return history()");
  expect(actions).toBeGreaterThan(CALLS / 3);
  for (let count = 0; count < actions; count++) await bench.ok("godot_undo");
  expect(await saved()).toEqual(start);
  for (let count = 0; count < actions; count++) await bench.ok("godot_undo", { redo: true });
  expect(await saved()).toEqual(end);
  const tree = await nodePaths(bench.editor);
  await bench.reopen();
  expect(await nodePaths(bench.editor)).toEqual(tree);
});
