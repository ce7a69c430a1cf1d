import { readLogs } from "./addon-errors.ts";
import { cli } from "./assistant.ts";
import { isolatedEnv } from "./editor.ts";

export interface CommandOptions {
  cwd?: string;
  env?: Record<string, string | undefined>;
  stdin?: string;
  /** In place of this checkout's `worldkit-mcp`. */
  command?: string[];
}

/** Runs `worldkit-mcp` to its end, with a home of its own unless `env` names one. */
export async function runCommand(args: string[], options: CommandOptions = {}) {
  const { cwd, env, stdin = "", command = cli } = options;
  readLogs();
  const child = Bun.spawn([...command, ...args], {
    cwd,
    env: {
      ...isolatedEnv(),
      CODEX_HOME: undefined,
      HERMES_HOME: undefined,
      WSL_DISTRO_NAME: undefined,
      ...env,
    },
    stdio: [new Blob([stdin]), "pipe", "pipe"],
  });
  const [stdout, stderr, code] = await Promise.all([
    new Response(child.stdout).text(),
    new Response(child.stderr).text(),
    child.exited,
  ]);
  return { stdout, stderr, code };
}
