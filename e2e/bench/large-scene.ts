import { sceneText } from "../harness/scenes.ts";
import type { Call, Contender } from "./contenders.ts";
import { medianLongestFrameMs } from "./measure.ts";
import { Pair } from "./pair.ts";
import { figure, ms, printComparisonHead, printHead, printRow, printSpeedup, verdict } from "./report.ts";
import { flatScene, groupedScene } from "./scenes.ts";
import { compareTrees } from "./trees.ts";

const reads: Call[] = [
  ["worldkit_status", {}],
  ["worldkit_scene_summary", {}],
  ["godot_get_scene_tree", { depth: 9, limit: 256 }],
  ["godot_find_nodes", { type: "Sprite2D" }],
  ["godot_get_node", { node_path: "." }],
  ["godot_get_selection", {}],
];

/** What `godot_get_scene_tree` gives by default. */
const firstPage = { rows: 200 };

async function find(it: Contender): Promise<void> {
  const text = await it.send(it.product.find("N99999"));
  if (!text.includes("G99900/N99999")) throw new Error(`The node was not found: ${text}`);
}

export async function largeScene(): Promise<void> {
  const pair = await Pair.start();
  await pair.each((it) => it.open(flatScene(100)));
  await compareTrees(pair, firstPage, { rounds: 1, runs: [200, 200] });
  const small = await compareTrees(pair, firstPage, { rounds: 10, runs: [40, 40] });
  await pair.each((it) => it.open(groupedScene(100_000)));
  await Bun.sleep(3000);
  const large = await compareTrees(pair, firstPage, { rounds: 10, runs: [40, 40] });
  const whole = await compareTrees(pair, "whole", { rounds: 3 });
  const found = await pair.mediansMs(find, { rounds: 31 });
  await pair.peer.stop();

  const trees = [
    ["The root and its children, in a scene of 100 nodes", small],
    ["The root and its first 199 children, in a scene of 100,000", large],
    ["The whole tree of 100,000", whole],
  ] as const;
  printComparisonHead();
  for (const [work, { times }] of trees) printSpeedup(work, ...times);
  const growth = large.times[0] / small.times[0];
  printRow(
    "The second read, against its own time for the first",
    `${figure(growth)}×`,
    `${figure(large.times[1] / small.times[1])}×`,
    "",
    verdict("2× at most", growth <= 2),
  );
  printSpeedup("Find one node in 100,000", ...found, 1);
  printHead("What was returned", "worldkit-mcp", "Peer");
  for (const [work, { returned }] of trees) printRow(work, ...returned);
  printHead("Read, at 100,000 nodes unless it says otherwise", "Longest frame", "Target");
  for (const call of reads) await printLongestFrame(`\`${call[0]}\``, pair.ours, call);
  const rectangles = Array.from({ length: 3000 }, (_, index) => `R${index}:ColorRect\noffset_right = 5.0`);
  await pair.ours.open(sceneText("Main", rectangles));
  const label = "`godot_get_node` above 3,000 nodes that each have a size";
  await printLongestFrame(label, pair.ours, ["godot_get_node", { node_path: "." }]);
  await pair.ours.stop();
}

async function printLongestFrame(label: string, ours: Contender, call: Call): Promise<void> {
  const longest = await medianLongestFrameMs(ours.editor, () => ours.send(call));
  printRow(label, ms(longest), verdict("16 ms", longest <= 16));
}
