import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { cells } from "./cells.ts";
import { check, checkLarge } from "./check.ts";
import { peerPackage, peerRuntime } from "./contenders.ts";
import { disk } from "./disk.ts";
import { dock } from "./dock.ts";
import { editorStart } from "./editor-start.ts";
import { exploreBugs, exploreCourses } from "./explore.ts";
import { firstCalls } from "./first-calls.ts";
import { frameRate } from "./frame-rate.ts";
import { game } from "./game.ts";
import { fileGrowth, nodeGrowth } from "./growth.ts";
import { history } from "./history.ts";
import { idle } from "./idle.ts";
import { inspecting } from "./inspecting.ts";
import { largeScene } from "./large-scene.ts";
import { latency } from "./latency.ts";
import { launch } from "./launch.ts";
import { limitRounds } from "./measure.ts";
import { mixedWrites } from "./mixed-writes.ts";
import { probeCost } from "./probe-cost.ts";
import { start } from "./start.ts";
import { symbols } from "./symbols.ts";

const parts: Record<string, () => Promise<void>> = {
  latency,
  mixed: mixedWrites,
  large: largeScene,
  start,
  editor: editorStart,
  first: firstCalls,
  probe: probeCost,
  dock,
  idle,
  cells,
  check,
  "check-large": checkLarge,
  disk,
  symbols,
  inspecting,
  history,
  nodes: nodeGrowth,
  files: fileGrowth,
  game,
  "frame-rate": frameRate,
  courses: exploreCourses,
  bugs: exploreBugs,
  launch,
};

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { rounds: { type: "string" } },
});
const unknown = positionals.find((name) => !Object.hasOwn(parts, name));
if (unknown) {
  console.error(`There is no part "${unknown}". Parts: ${Object.keys(parts).join(", ")}.`);
  process.exit(2);
}

if (values.rounds !== undefined) {
  if (!/^[1-9]\d*$/.test(values.rounds)) {
    console.error("--rounds takes a whole number above 0.");
    process.exit(2);
  }
  limitRounds(Number(values.rounds));
}

const runtime = (await Bun.$`${peerRuntime} --version`.text()).trim();
console.log(
  `${cpus().length} cores of ${cpus()[0]?.model}, Bun ${Bun.version}. Peer: ${peerPackage} on ${runtime}.`,
);
for (const [name, run] of Object.entries(parts)) {
  if (positionals.length === 0 || positionals.includes(name)) await run();
}
process.exit(0);
