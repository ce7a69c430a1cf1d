import { bugScene, courseFiles, plantedBugs } from "../fixtures/courses.ts";
import type { Assistant } from "../harness/assistant.ts";
import { Workbench } from "../harness/workbench.ts";
import { buildPlatformer, openEmptyProject } from "../scripts/platformer/build.ts";
import { figure, printHead, printRow, verdict } from "./report.ts";

const seeds = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const won = { property: "won", value: true };

interface Found {
  reached?: boolean;
  cursor?: string;
  playtest?: object;
  nearest?: { message: string };
  findings: { kind: string; playtest: object }[];
}

/** Calls on with the cursor until there is a result. The time has all: starts, shrinking and confirming. */
async function search(
  assistant: Assistant,
  args: object,
  most: number,
  isDone: (it: Found) => unknown,
  slice = most,
) {
  const start = performance.now();
  const seconds = () => (performance.now() - start) / 1000;
  let found: Found | undefined;
  do {
    const more = { cursor: found?.cursor, seconds: Math.min(slice, most - seconds()) };
    found = await assistant.ok<Found>("godot_explore", { ...args, ...more });
  } while (found.cursor && !isDone(found) && seconds() < most - 1);
  return { found, seconds: seconds(), isInTime: Boolean(isDone(found)) && seconds() <= most };
}

const inputsOf = (playtest: object) =>
  JSON.stringify(playtest).match(/"(action|event|click)\\?"/g)?.length ?? 0;

async function finish(assistant: Assistant, name: string, args: object): Promise<void> {
  const times: number[] = [];
  for (const seed of seeds) {
    const { seconds, isInTime } = await search(assistant, { ...args, seed }, 60, (it) => it.reached);
    if (isInTime) times.push(seconds);
  }
  times.sort((a, b) => a - b);
  const spread = [times[times.length >> 1], times.at(-1)].map((time) => (time ? `${figure(time)} s` : ""));
  printRow(name, `${times.length} of ${seeds.length}`, ...spread, verdict("9 in 60 s", times.length >= 9));
}

export async function exploreCourses(): Promise<void> {
  printHead("Course", "Seeds that finish", "Median", "Slowest", "Target");
  const example = await openEmptyProject();
  await buildPlatformer(example.assistant, () => {});
  await finish(example.assistant, "The example platformer, all 8 coins", {
    goal: { property: "score", value: 8 },
  });
  await example.assistant.close();
  await example.editor.stop();
  const bench = await Workbench.start(courseFiles());
  await finish(bench.assistant, "A key first, and seven jumps", { scene_path: "res://key.tscn", goal: won });
  await finish(bench.assistant, "Five islands in 3D", { scene_path: "res://islands.tscn", goal: won });
  const impossible = { scene_path: "res://impossible.tscn", goal: won, seed: 1 };
  const { found } = await search(bench.assistant, impossible, 60, (it) => it.reached);
  printRow(
    "The key course with an impossible jump",
    `${Number(found.reached)} of 1`,
    "",
    "",
    verdict("none", !found.reached),
  );
  console.log(`\n${found.nearest?.message}`);
  await bench.stop();
}

export async function exploreBugs(): Promise<void> {
  const bench = await Workbench.start(courseFiles());
  printHead("Planted bug", "Kind", "Found in", "Inputs");
  let count = 0;
  for (const [name, { kind, never }] of Object.entries(plantedBugs)) {
    const planted = (it: Found) => it.findings.find((finding) => finding.kind === kind);
    const args = { scene_path: bugScene(name), never, seed: 1 };
    const { found, seconds, isInTime } = await search(bench.assistant, args, 120, planted, 3);
    const inputs = inputsOf(planted(found)?.playtest ?? {});
    count += Number(isInTime && inputs <= 20);
    printRow(name, kind, isInTime ? `${figure(seconds)} s` : "not found", isInTime ? String(inputs) : "");
  }
  printRow(`${count} of 10`, "", "", verdict("9 in two minutes, with 20 inputs", count >= 9));
  await bench.stop();
}
