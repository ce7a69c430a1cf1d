import { parseArgs } from "node:util";
import { configFlags, type Flags } from "../config/config.ts";
import { pathsOf, type System, thisSystem, wslDistribution } from "../project/system.ts";
import { bunProgram, permanentPackageRoot } from "./package-copy.ts";

export interface ServerCommand {
  command: string;
  args: string[];
}

/**
 * How to start this package from its source. All paths are absolute, since clients promise no PATH and no
 * working directory. Bun's flags keep that directory's .env and bunfig.toml out, as in start.js.
 */
export function sourceProgram(bun: string, packageRoot: string, system: System): ServerCommand {
  const { join } = pathsOf(system);
  const noConfig =
    system.platform === "win32" ? join(packageRoot, "server", "empty-bunfig.toml") : "/dev/null";
  return {
    command: bun,
    args: ["--no-env-file", `--config=${noConfig}`, join(packageRoot, "server", "main.ts")],
  };
}

/** How a client starts this install for the project: as the server, or with `first` as another command. */
export function serverCommand(root: string, flags: Flags, ...first: string[]): ServerCommand {
  const { command, args } = Bun.isStandaloneExecutable
    ? { command: process.execPath, args: [] }
    : sourceProgram(bunProgram(), permanentPackageRoot(root), thisSystem());
  const own = (["project", "access", "tools", "godot"] as const).flatMap((name) => {
    const value = flags[name];
    return value ? [`--${name}`, value] : [];
  });
  return { command, args: [...args, ...first, ...own, ...(flags.launch ? ["--launch"] : [])] };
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
