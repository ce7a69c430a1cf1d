import { openEditors } from "../../server/project/records.ts";
import { Assistant } from "../harness/assistant.ts";
import { tempFolder } from "../harness/cleanup.ts";
import { gameFiles } from "../harness/game.ts";
import { godot } from "../harness/godot.ts";
import { Project } from "../harness/project.ts";
import { until } from "../harness/wait.ts";
import { inTurns, median } from "./measure.ts";
import { ms, printHead, printRow } from "./report.ts";

const step = { frames: 600, inputs: [{ action: "right", hold: 600 }] };

async function timed(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

/** What a screen costs a launched editor and its games. */
export async function launch(): Promise<void> {
  const project = Project.create(gameFiles());
  const env = { WORLDKIT_GODOT_BIN: await godot(), HOME: tempFolder() };
  const runOnce = async (xvfb: string) => {
    const options = { args: ["--launch"], env: { ...env, WORLDKIT_XVFB_BIN: xvfb } };
    const assistant = await Assistant.start(project, options);
    const times = {
      "Until it is connected": await timed(() => assistant.connected()),
      "A playtest of 600 frames": await timed(() => assistant.ok("godot_playtest", { steps: [step] })),
      Play: await timed(() => assistant.ok("godot_play", { frozen: true })),
      "Step 600 frames": await timed(() => assistant.ok("godot_step", step)),
    };
    await assistant.close();
    await until(() => openEditors(project.root).length === 0);
    return times;
  };
  // The first start scans the project, and compiles shaders.
  const first = await runOnce("Xvfb");
  const samples = await inTurns(5, ["Xvfb", "none"], runOnce);
  printHead("A launched editor", "With Xvfb", "Headless");
  for (const row of Object.keys(first) as (keyof typeof first)[]) {
    printRow(row, ...samples.map((side) => ms(median(side.map((times) => times[row])))));
  }
}
