import { parseArgs } from "node:util";
import { UsageError } from "../common/usage-error.ts";
import { configFlags } from "../config/config.ts";
import type { Envelope } from "../generated/frames.ts";
import { configFor, inProject } from "./project-paths.ts";
import { withCaller } from "./with-caller.ts";

const options = { project: configFlags.project, headless: { type: "boolean" } } as const;
const exitCodes = { PASS: 0, FAIL: 1, ERROR: 2 };

export async function run(argv: string[]): Promise<void> {
  const { values: flags, positionals: files } = parseArgs({ args: argv, options, allowPositionals: true });
  const [first] = files;
  if (!first) throw new UsageError("playtest takes one or more files that godot_playtest saved.");
  const config = configFor(flags, first);
  const paths = files.map((file) => inProject(file, config.projectRoot));
  const verdicts = await withCaller(config, "worldkit-mcp playtest", async (caller) => {
    const found: (keyof typeof exitCodes)[] = [];
    for (const path of paths) {
      const { result } = await caller.call("godot_playtest", { path, headless: flags.headless });
      found.push(report(path, result));
    }
    return found;
  });
  console.log(`${verdicts.filter((verdict) => verdict === "PASS").length} of ${paths.length} passed.`);
  process.exitCode = Math.max(...verdicts.map((verdict) => exitCodes[verdict]));
}

function report(path: string, { data, message, warnings = [] }: Envelope): keyof typeof exitCodes {
  const verdict = data.passed === undefined ? "ERROR" : data.passed ? "PASS" : "FAIL";
  console.log(`${verdict} ${path}`);
  const details = (data.failures as string[] | undefined) ?? [message];
  for (const line of [...details, ...warnings.map((warning) => `Warning: ${warning}`)]) {
    console.log(`  ${line}`);
  }
  return verdict;
}
