import { parseArgs } from "node:util";
import { UsageError } from "../common/usage-error.ts";
import type { Envelope } from "../generated/frames.ts";
import { configFor, inProject } from "./project-paths.ts";
import { exitCodeOf, type Outcome, runFlags as options, printOutcome } from "./test-outcomes.ts";
import { withCaller } from "./with-caller.ts";

export async function run(argv: string[]): Promise<void> {
  const { values: flags, positionals: files } = parseArgs({ args: argv, options, allowPositionals: true });
  const [first] = files;
  if (!first) throw new UsageError("playtest takes one or more files that godot_playtest saved.");
  const config = configFor(flags, first);
  const paths = files.map((file) => inProject(file, config.projectRoot));
  const verdicts = await withCaller(config, "worldkit-mcp playtest", async (caller) => {
    const found: Outcome[] = [];
    for (const path of paths) {
      const { result } = await caller.call("godot_playtest", { path, headless: flags.headless });
      found.push(report(path, result));
    }
    return found;
  });
  console.log(`${verdicts.filter((verdict) => verdict === "PASS").length} of ${paths.length} passed.`);
  process.exitCode = exitCodeOf(verdicts);
}

function report(path: string, { data, message, warnings = [] }: Envelope): Outcome {
  const verdict = data.passed === undefined ? "ERROR" : data.passed ? "PASS" : "FAIL";
  const details = (data.failures as string[] | undefined) ?? [message];
  printOutcome(verdict, path, [...details, ...warnings.map((warning) => `Warning: ${warning}`)]);
  return verdict;
}
