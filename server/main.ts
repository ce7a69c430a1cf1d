#!/usr/bin/env -S bun --no-env-file --config=/dev/null
// That line serves only a checkout's main.ts, run by its path. The package's command is start.js.

import { commands, usage } from "./cli/commands.ts";
import { UsageError } from "./common/usage-error.ts";
import { version } from "./generated/constants.ts";

async function run(argv: string[]): Promise<void> {
  const [first = "--"] = argv;
  if (argv.includes("--help") || argv.includes("-h")) return console.log(usage());
  if (first === "--version") return console.log(version);
  const named = !first.startsWith("-");
  const command = commands.get(named ? first : "serve");
  if (!command) throw new UsageError(`Unknown command "${first}".\n\n${usage()}`);
  await (await command.load()).run(named ? argv.slice(1) : argv);
}

try {
  await run(process.argv.slice(2));
} catch (error) {
  const { code, message, syscall } = error as NodeJS.ErrnoException;
  if (syscall) {
    console.error(`worldkit-mcp: ${message}\nCheck that path and its permissions, and try again.`);
    process.exit(1);
  }
  const badFlag = code?.startsWith("ERR_PARSE_ARGS");
  if (!(error instanceof UsageError) && !badFlag) throw error;
  console.error(`worldkit-mcp: ${message}${badFlag ? '\nSee "worldkit-mcp --help".' : ""}`);
  process.exit(2);
}
