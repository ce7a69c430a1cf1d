import { gameFiles } from "../harness/game.ts";
import { Workbench } from "../harness/workbench.ts";
import { medianMs } from "./measure.ts";
import { figure, ms, printHead, printRow, verdict } from "./report.ts";

const frames = 600;
const realMs = (frames / 60) * 1000;
const runs = 5;

/** A character and 40 rigid bodies, headless. The step's time includes the probe's first use. */
export async function game(): Promise<void> {
  const bench = await Workbench.start(gameFiles());
  const { assistant } = bench;
  const step = { frames, inputs: [{ action: "right", hold: frames }] };
  const play = () => assistant.ok("godot_play", { frozen: true, seed: 1 });
  const stop = () => assistant.ok("godot_stop");
  const stepMs = await medianMs(runs, () => assistant.ok("godot_step", step), play);
  const oneFrameMs = await medianMs(runs * 5, () => assistant.ok("godot_step"));
  const profileMs = await medianMs(runs, () => assistant.ok("godot_step", { ...step, profile: true }), play);
  const trace = { frames: 60, watch: [{ node_path: "Player", property: "position", trace: true }] };
  const traceMs = await medianMs(runs, () => assistant.ok("godot_step", trace), play);
  const playMs = await medianMs(runs, play, stop);
  const testMs = await medianMs(runs, () => assistant.ok("godot_playtest", { steps: [step] }), stop);
  await bench.stop();
  const speed = (time: number) => `${figure(realMs / time)}× faster`;
  printHead("Work", "Time", "Against real time", "Target");
  printRow(
    `Step ${frames} headless frames`,
    ms(stepMs),
    speed(stepMs),
    verdict("10×", realMs / stepMs >= 10),
  );
  printRow("The same as a playtest, with launch and stop", ms(testMs), speed(testMs), "");
  printRow("Play, until the scene is ready", ms(playMs), "", "");
  printRow("Step one frame", ms(oneFrameMs), "", "");
  printRow(`Profile ${frames} frames`, ms(profileMs), speed(profileMs), "");
  printRow("Trace a position for 60 frames", ms(traceMs), "", "");
}
