import { parseArgs } from "node:util";
import { configFlags, type Flags } from "../config/config.ts";
import { pathsOf, type System, wslDistribution } from "../project/system.ts";

export interface ServerCommand {
  command: string;
  args: string[];
}

/**
 * How a client starts the server. All paths are absolute, since clients promise no PATH and no
 * working directory. Bun's flags keep that directory's .env and bunfig.toml out, as in start.js.
 */
export function serverCommand(bun: string, packageRoot: string, flags: Flags, system: System): ServerCommand {
  const { join } = pathsOf(system);
  const noConfig =
    system.platform === "win32" ? join(packageRoot, "server", "empty-bunfig.toml") : "/dev/null";
  const own = (["project", "access", "tools", "godot"] as const).flatMap((name) => {
    const value = flags[name];
    return value ? [`--${name}`, value] : [];
  });
  const main = join(packageRoot, "server", "main.ts");
  return {
    command: bun,
    args: ["--no-env-file", `--config=${noConfig}`, main, ...own, ...(flags.launch ? ["--launch"] : [])],
  };
}

/** The same command for a Windows program, when this runs in WSL. */
export function fromWindows({ command, args }: ServerCommand, system: System): ServerCommand | undefined {
  const distribution = wslDistribution(system);
  if (distribution) return { command: "wsl.exe", args: ["-d", distribution, "--exec", command, ...args] };
}

/** The server's flags in an entry of a client's config. */
export function flagsOf({ args }: Record<string, unknown>): Flags {
  const words = Array.isArray(args) ? args.map(String) : [];
  const { values } = parseArgs({ args: words, options: configFlags, strict: false });
  const known = Object.entries(configFlags).filter(([name, { type }]) => typeof values[name] === type);
  return Object.fromEntries(known.map(([name]) => [name, values[name]]));
}
