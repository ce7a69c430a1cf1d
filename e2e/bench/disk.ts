import { Assistant } from "../harness/assistant.ts";
import type { Files } from "../harness/project.ts";
import { sceneText } from "../harness/scenes.ts";
import { Workbench } from "../harness/workbench.ts";
import { median, timeMs } from "./measure.ts";
import { ms, printHead, printRow, verdict } from "./report.ts";

const fileCount = 10_000;
const tool = "worldkit_selected_nodes";

/** What it costs a call to be sure of the disk. Level `core` does not look, and is the baseline. */
export async function disk(): Promise<void> {
  const files: Files = {};
  const write = (index: number, value: number) => ({
    [`data/${index % 200}/item_${index}.gd`]: `extends Node\nvar value := ${value}\n`,
  });
  for (let index = 0; index < fileCount; index++) Object.assign(files, write(index, 0));
  const bench = await Workbench.start(files);
  const core = await Assistant.connect(bench.project, { args: ["--access", "core"] });
  const first = await timeMs(() => bench.assistant.ok("godot_get_selection"));
  const scene = await bench.open(sceneText("Main", ["A"]));
  const times: [number[], number[]] = [[], []];
  for (let round = 0; round < 2000; round++) {
    times[0].push(await timeMs(() => bench.assistant.ok(tool)));
    times[1].push(await timeMs(() => core.ok(tool)));
  }
  const extra = median(times[0]) - median(times[1]);
  const after = async (changes: (round: number) => Files) => {
    const taken = [];
    for (let round = 1; round <= 5; round++) {
      bench.project.write(changes(round));
      taken.push(await timeMs(() => bench.assistant.ok(tool)));
    }
    return ms(median(taken));
  };
  printHead("A read, with 10,000 scripts on disk", "Time", "Target");
  printRow("What it takes longer than at level core", `${extra.toFixed(2)} ms`, verdict("1 ms", extra < 1));
  printRow("A client's first", ms(first), "");
  printRow("After a script changed", await after((round) => write(7, round)), "");
  printRow(
    "After the open scene changed",
    await after((round) => ({ [scene]: sceneText(`Main${round}`) })),
    "",
  );
  const many = (round: number) =>
    Object.assign({}, ...Array.from({ length: 600 }, (_, at) => write(at, round)));
  printRow("After 600 scripts changed", await after(many), "");
  await core.close();
  await bench.stop();
}
