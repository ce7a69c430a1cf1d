import { sceneText } from "../harness/scenes.ts";
import type { Contender } from "./contenders.ts";
import { Pair } from "./pair.ts";
import { printComparisonHead, printSpeedup } from "./report.ts";

type Write = [property: string, value: unknown];

interface Kind {
  /** The node's class, and any lines of its section in the scene file. `#` stands for its number. */
  node: string;
  /** The write that stores the whole number `n`. */
  write(n: number): Write;
  /** Where the peer cannot express that write, one that leaves the same values. */
  peerWrite?(n: number): Write;
  /** GDScript that reads `n` back from the node `it`. */
  stored: string;
}

const count = 1000;
const script = "extends Node2D\n\n@export var health := 0\n@export var target := Vector2.ZERO\n";
const scripted = 'Node2D\nscript = ExtResource("unit")';

const kinds: Kind[] = [
  { node: "Node2D", write: (n) => ["position", { x: n, y: 1 }], stored: "it.position.x" },
  { node: "Node3D", write: (n) => ["position", { x: 1, y: 2, z: n }], stored: "it.position.z" },
  { node: "Sprite2D", write: (n) => ["modulate", { r: n, g: 1, b: 1, a: 1 }], stored: "it.modulate.r" },
  { node: "Label", write: (n) => ["text", `Score ${n}`], stored: 'it.text.trim_prefix("Score ").to_int()' },
  { node: "Timer", write: (n) => ["wait_time", n], stored: "it.wait_time" },
  { node: "Area2D", write: (n) => ["collision_layer", n], stored: "it.collision_layer" },
  { node: scripted, write: (n) => ["health", n], stored: "it.health" },
  { node: scripted, write: (n) => ["target", { x: 1, y: n }], stored: "it.target.y" },
  // The peer has no nested properties: it answers "Updated" to these two names, and writes nothing.
  {
    node: "Marker2D",
    write: (n) => ["position:x", n],
    peerWrite: (n) => ["position", { x: n, y: 0 }],
    stored: "it.position.x",
  },
  {
    node: 'CollisionShape2D\nshape = SubResource("shape#")',
    write: (n) => ["shape:radius", n],
    peerWrite: (n) => ["shape", { _resource: "CircleShape2D", radius: n }],
    stored: "it.shape.radius",
  },
];

/** One node for each write. Neighbours differ in kind, as they do in a real batch. */
const nodes = Array.from({ length: count }, (_, index) => kinds[index % kinds.length] as Kind);

function scene(): string {
  const sections = nodes.map(({ node }, index) => `N${index}:${node.replace("#", `${index}`)}`);
  const shapes = [...sections.join().matchAll(/shape\d+/g)].map(
    ([id]) => `[sub_resource type="CircleShape2D" id="${id}"]\n\n`,
  );
  const resources = `[ext_resource type="Script" path="res://unit.gd" id="unit"]\n\n${shapes.join("")}`;
  return sceneText("Main", sections).replace("\n\n", `\n\n${resources}`);
}

/** Throws unless the editor itself holds `first` in node 0, `first + 1` in node 1, and so on. */
async function verify({ editor }: Contender, first: number): Promise<void> {
  const readers = kinds.map(({ stored }) => `(func(it): return ${stored})`).join(", ");
  const values = await editor.run<number[]>(`
    var readers = [${readers}]
    return range(${count}).map(func(index): return readers[index % readers.size()].call(root.get_child(index)))`);
  const wrong = nodes.findIndex((_, index) => values[index] !== first + index);
  if (wrong >= 0) throw new Error(`N${wrong} holds ${values[wrong]}, not ${first + wrong}.`);
}

export async function mixedWrites(): Promise<void> {
  const pair = await Pair.start();
  await pair.each((it) => {
    it.product.project.write({ "unit.gd": script });
    return it.open(scene());
  });
  // Every run writes new values, and both products write the same ones.
  const runsDone = new Map<Contender, number>();
  const writeAll = (it: Contender) => {
    const run = (runsDone.get(it) ?? 0) + 1;
    runsDone.set(it, run);
    const calls = nodes.map(({ write, peerWrite = write }, index) =>
      it.product.write(`N${index}`, ...(it === pair.peer ? peerWrite : write)(run + index)),
    );
    return it.sendAll(calls);
  };
  const after = (it: Contender) => verify(it, runsDone.get(it) ?? 0);
  const times = await pair.mediansMs(writeAll, { rounds: 15, before: () => Bun.sleep(500), after });
  await pair.each((it) => it.stop());

  printComparisonHead();
  printSpeedup("1,000 mixed writes: one batch, and the peer's parallel calls", ...times, 1);
  console.log(
    "\nThe peer cannot write a nested property. For 100 writes of `position:x` it sets the whole position, " +
      "and for 100 of `shape:radius` a new shape. All 1,000 values were read back from each editor after each run.",
  );
}
