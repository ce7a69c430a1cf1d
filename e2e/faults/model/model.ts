import type { Workbench } from "../../harness/workbench.ts";
import { clientSteps } from "./client-steps.ts";
import { otherSteps } from "./other-steps.ts";
import { Run } from "./run.ts";

/**
 * A seeded run of `count` steps, in an editor that notices no change on disk by itself. Throws at
 * the first step after which a file or a tab is not as it was meant. Gives the calls' codes.
 */
export async function runModel(bench: Workbench, seed: number, count: number) {
  const run = await Run.start(bench, seed);
  try {
    await run.take(count, [...clientSteps, ...otherSteps]);
  } finally {
    await run.stop();
  }
  return run.tally;
}
