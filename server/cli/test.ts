import { parseArgs } from "node:util";
import type { Caller, CallOptions } from "../calls/caller.ts";
import { UsageError } from "../common/usage-error.ts";
import { asJunit } from "./junit.ts";
import { configFor, inProject, shellPath } from "./project-paths.ts";
import { exitCodeOf, outcomeOf, printOutcome, runFlags, type Verdict } from "./test-outcomes.ts";
import { withCaller } from "./with-caller.ts";

const options = {
  ...runFlags,
  name: { type: "string" },
  junit: { type: "string" },
  timeout: { type: "string", default: "0" },
  "update-snapshots": { type: "boolean" },
} as const;

const progressGapMs = 2000;

export async function run(argv: string[]): Promise<void> {
  const { values: flags, positionals } = parseArgs({ args: argv, options, allowPositionals: true });
  if (!/^\d+$/.test(flags.timeout)) throw new UsageError("--timeout takes whole seconds, such as 300.");
  const config = configFor(flags, positionals[0]);
  const root = config.projectRoot;
  const paths = outermost(positionals.map((path) => inProject(path, root)));
  const { name, headless, "update-snapshots": update_snapshots } = flags;
  const verdicts: Verdict[] = [];
  const obstacles: string[] = [];
  await withCaller(config, "worldkit-mcp test", async (caller) => {
    for (const path of paths.length > 0 ? paths : ["res://"]) {
      const args = { path, name, headless, update_snapshots, timeout: Number(flags.timeout) };
      const { found, obstacle } = await runToEnd(caller, args);
      verdicts.push(...found);
      if (obstacle) return obstacles.push(obstacle);
      if (found.length === 0 && !name) obstacles.push(`No test was found in ${path}.`);
    }
  });
  if (obstacles.length === 0 && verdicts.every(({ skipped }) => skipped)) {
    obstacles.push(verdicts.length > 0 ? "All tests were skipped." : `No test has "${name}" in its name.`);
  }
  print(verdicts, obstacles, root);
  process.exitCode = exitCodeOf(obstacles.length > 0 ? ["ERROR"] : verdicts.map(outcomeOf));
  if (!flags.junit) return;
  await Bun.write(flags.junit, asJunit(verdicts, obstacles, root)).catch((error: Error) => {
    throw new UsageError(`The JUnit file was not written. ${error.message}`);
  });
}

/** So that no test runs twice. */
function outermost(paths: string[]): string[] {
  const holds = (folder: string, path: string) =>
    path !== folder && path.startsWith(folder.replace(/\/?$/, "/"));
  return [...new Set(paths)].filter((path) => !paths.some((folder) => holds(folder, path)));
}

async function runToEnd(caller: Caller, first: Record<string, unknown>) {
  const found: Verdict[] = [];
  const onProgress = progressPrinter();
  for (let args = first; ; ) {
    const {
      ok,
      message,
      data,
      warnings = [],
    } = (await caller.call("godot_run_tests", args, { onProgress })).result;
    for (const warning of warnings) console.error(`worldkit-mcp: ${warning}`);
    found.push(...((data.tests as Verdict[] | undefined) ?? []));
    if (!data.cursor) return { found, obstacle: ok ? undefined : message };
    args = { cursor: data.cursor };
  }
}

function progressPrinter(): CallOptions["onProgress"] {
  let printedAt = Number.NEGATIVE_INFINITY;
  return ({ done, total, message }) => {
    if (performance.now() - printedAt < progressGapMs) return;
    printedAt = performance.now();
    console.error(`[${done}/${total}] ${message}`);
  };
}

/** The failures come last, where a long log ends. */
function print(verdicts: Verdict[], obstacles: string[], root: string): void {
  const { PASS = [], SKIP = [], FAIL = [] } = Object.groupBy(verdicts, outcomeOf);
  for (const verdict of [...PASS, ...SKIP, ...FAIL]) {
    const { name, path, line, message } = verdict;
    const title = `${shellPath(path, root)}${line ? `:${line}` : ""} ${name}`;
    printOutcome(outcomeOf(verdict), title, message ? message.split("\n") : []);
  }
  for (const obstacle of obstacles) printOutcome("ERROR", obstacle, []);
  console.log(`${PASS.length} passed, ${FAIL.length} failed, ${SKIP.length} skipped.`);
}
