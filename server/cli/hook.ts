import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import * as z from "zod";
import { UsageError } from "../common/usage-error.ts";
import { configFlags } from "../config/config.ts";
import { checkAll } from "./check.ts";
import { asLine } from "./check-formats.ts";
import { configFor, resPath } from "./project-paths.ts";
import { withCaller } from "./with-caller.ts";

const options = { project: configFlags.project, godot: configFlags.godot };
const checkedFile = /\.(gd|cs|tscn|tres|gdshader|gdshaderinc|godot)$/i;
// Claude Code cuts a hook's text at 10,000 characters.
const maxLines = 20;

const hookEvent = z.object({
  hook_event_name: z.string(),
  cwd: z.string().default("."),
  tool_input: z.object({ file_path: z.string().optional() }),
});

/** `check` for a client's hook: the edited file comes on stdin, and the findings go back to the model. */
export async function run(argv: string[]): Promise<void> {
  const flags = parseArgs({ args: argv, options }).values;
  const { hook_event_name: hookEventName, cwd, tool_input } = await readEvent();
  const file = resolve(cwd, tool_input.file_path ?? "");
  if (!checkedFile.test(file) || !existsSync(file)) return;
  const config = configFor(flags, file);
  const path = resPath(file, config.projectRoot);
  // Godot sees nothing in a hidden folder.
  if (!path || path.includes("/.")) return;
  const { diagnostics, errors, warnings } = await withCaller(config, "worldkit-mcp check", (caller) =>
    checkAll(caller, [path]),
  );
  if (diagnostics.length === 0) return;
  const lines = diagnostics
    .toSorted((left, right) => left.severity.localeCompare(right.severity))
    .slice(0, maxLines)
    .map((diagnostic) => asLine(diagnostic, config.projectRoot));
  const rest = diagnostics.length > maxLines ? "godot_check lists the others.\n" : "";
  const additionalContext = `worldkit-mcp check of ${path}: ${errors} error(s), ${warnings} warning(s).\n${lines.join("")}${rest}`;
  console.log(JSON.stringify({ hookSpecificOutput: { hookEventName, additionalContext } }));
}

async function readEvent() {
  const event = hookEvent.safeParse(process.stdin.isTTY ? undefined : await Bun.stdin.json().catch(() => {}));
  if (event.success) return event.data;
  throw new UsageError(
    "hook takes a PostToolUse event as JSON on stdin, with hook_event_name and tool_input.file_path. " +
      'To check a file by hand, run "worldkit-mcp check FILE".',
  );
}
