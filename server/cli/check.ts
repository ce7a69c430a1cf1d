import { parseArgs } from "node:util";
import type { Caller } from "../calls/caller.ts";
import { UsageError } from "../common/usage-error.ts";
import { configFlags } from "../config/config.ts";
import { type Diagnostic, type Findings, formats } from "./check-formats.ts";
import { configFor, inProject } from "./project-paths.ts";
import { withCaller } from "./with-caller.ts";

const options = {
  project: configFlags.project,
  godot: configFlags.godot,
  exclude: { type: "string", multiple: true },
  format: { type: "string", default: "text" },
  json: { type: "boolean" },
  sarif: { type: "boolean" },
  strict: { type: "boolean" },
} as const;

interface Page {
  diagnostics: Diagnostic[];
  files: number;
  unchecked?: number;
  cursor?: string;
}

export async function run(argv: string[]): Promise<void> {
  const { values: flags, positionals } = parseArgs({ args: argv, options, allowPositionals: true });
  const name = flags.json ? "json" : flags.sarif ? "sarif" : flags.format;
  const format = formats.get(name);
  if (!format) throw new UsageError(`--format takes ${[...formats.keys()].join(", ")}, and not "${name}".`);
  const config = configFor(flags, positionals[0]);
  const root = config.projectRoot;
  const paths = new Set(positionals.map((path) => inProject(path, root)));
  const exclude = flags.exclude?.map((path) => inProject(path, root));
  const findings = await withCaller(config, "worldkit-mcp check", (caller) =>
    checkAll(caller, paths.size > 0 ? [...paths] : ["res://"], exclude),
  );
  await Bun.write(Bun.stdout, format(findings, root));
  process.exitCode = findings.errors > 0 || (flags.strict && findings.warnings > 0) ? 1 : 0;
}

export async function checkAll(caller: Caller, paths: string[], exclude?: string[]): Promise<Findings> {
  const notes = new Set<string>();
  const ask = async (args: Record<string, unknown>) => {
    const { result } = await caller.call("godot_check", args);
    if (!result.ok) throw new UsageError(`The check could not run. ${result.message}`);
    for (const warning of result.data.unchecked ? [] : (result.warnings ?? [])) notes.add(warning);
    return result.data as unknown as Page;
  };
  const found = new Map<string, Diagnostic>();
  let files = 0;
  for (const path of paths) {
    let page = await ask({ path, exclude });
    for (let left = Infinity; page.unchecked; page = await ask({ path, exclude })) {
      if (page.unchecked >= left)
        throw new UsageError(`The check makes no headway, with ${left} files left.`);
      left = page.unchecked;
    }
    files += page.files;
    for (; ; page = await ask({ cursor: page.cursor })) {
      for (const diagnostic of page.diagnostics) found.set(JSON.stringify(diagnostic), diagnostic);
      if (!page.cursor) break;
    }
  }
  for (const note of notes) console.error(`worldkit-mcp: ${note}`);
  const diagnostics = [...found.values()];
  const errors = diagnostics.filter(({ severity }) => severity === "error").length;
  return { diagnostics, errors, warnings: diagnostics.length - errors, files };
}
