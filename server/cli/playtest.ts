import { existsSync, realpathSync } from "node:fs";
import { dirname, isAbsolute, relative, sep } from "node:path";
import { parseArgs } from "node:util";
import { UsageError } from "../common/usage-error.ts";
import { configFlags, readConfig } from "../config/config.ts";
import type { Envelope } from "../generated/frames.ts";
import { findProject, requireProject } from "../project/locate.ts";
import { withCaller } from "./with-caller.ts";

const options = { project: configFlags.project, headless: { type: "boolean" } } as const;
const exitCodes = { PASS: 0, FAIL: 1, ERROR: 2 };

export async function run(argv: string[]): Promise<void> {
  const { values: flags, positionals: files } = parseArgs({ args: argv, options, allowPositionals: true });
  const [first] = files;
  if (!first) throw new UsageError("playtest takes one or more files that godot_playtest saved.");
  const config = readConfig({ project: flags.project, launch: true }, process.env);
  const isPinned = flags.project || process.env.WORLDKIT_PROJECT_ROOT;
  const beside = isPinned || isGodotPath(first) ? undefined : findProject(dirname(first));
  const projectRoot = beside ?? config.projectRoot ?? requireProject();
  const paths = files.map((file) => inProject(file, projectRoot));
  const verdicts = await withCaller({ ...config, projectRoot }, "worldkit-mcp playtest", async (caller) => {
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

const isGodotPath = (file: string) => /^(res|uid):\/\//.test(file);

function inProject(file: string, root: string): string {
  if (isGodotPath(file)) return file;
  if (!existsSync(file)) throw new UsageError(`There is no file ${file}.`);
  const parts = relative(root, realpathSync(file)).split(sep);
  if (parts[0] === ".." || isAbsolute(parts.join(sep))) {
    throw new UsageError(`${file} is outside the project ${root}. Move it there, or pass --project.`);
  }
  return `res://${parts.join("/")}`;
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
