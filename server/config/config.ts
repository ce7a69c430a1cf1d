import type { Tool } from "../common/tool.ts";
import { UsageError } from "../common/usage-error.ts";
import { type Access, accessLevels, constants, defaultAccess, limits } from "../generated/constants.ts";
import { findProject, requireProject } from "../project/locate.ts";
import { selectTools } from "./catalog.ts";

export interface Config {
  /** Absent when only the client's roots can name it. */
  projectRoot?: string;
  /** Absent when the secret is the project's pairing token. */
  token?: string;
  host: "127.0.0.1" | "::1";
  /** Absent unless the person chose it. */
  port?: number;
  timeoutMs: number;
  access: Access;
  /** What this server offers, at its access level. */
  tools: Tool[];
  /** Start an editor when none is open. */
  launch: boolean;
  /** The program to launch, if the person named one. */
  godot?: string;
  /** The program that gives a launched editor a screen. Absent where no picture will be asked for. */
  xvfb?: string;
}

export const configFlags = {
  project: { type: "string" },
  access: { type: "string" },
  tools: { type: "string" },
  launch: { type: "boolean" },
  godot: { type: "string" },
} as const;

export type Flags = { project?: string; access?: string; tools?: string; launch?: boolean; godot?: string };

const maxTimeoutSeconds = 3600;
const pictureTools = ["godot_screenshot", "godot_step", "godot_playtest"];

/** An empty variable counts as unset, since client configs often hold such placeholders. */
export function readConfig(flags: Flags, env: NodeJS.ProcessEnv): Config {
  const pinned = flags.project || env.WORLDKIT_PROJECT_ROOT;
  const access = readAccess(flags.access || env[constants.access_variable] || defaultAccess);
  const { WORLDKIT_MCP_WS_PORT: port, WORLDKIT_MCP_REQUEST_TIMEOUT: timeout } = env;
  return {
    projectRoot: pinned ? requireProject(pinned) : findProject(process.cwd()),
    token: env[constants.token_variable] || undefined,
    host: readHost(env.WORLDKIT_MCP_WS_HOST || "127.0.0.1"),
    port: port ? readPort(port) : undefined,
    timeoutMs: timeout ? readTimeout(timeout) : limits.request_timeout_ms,
    access,
    tools: selectTools(access, flags.tools || "default"),
    launch: flags.launch ?? false,
    godot: flags.godot || env.WORLDKIT_GODOT_BIN || undefined,
  };
}

/** An editor with a screen takes longer to start, so only a command that may want pictures gives it one. */
export function withPictures(config: Config, env: NodeJS.ProcessEnv): Config {
  const isOffered = config.tools.some(({ listing }) => pictureTools.includes(listing.name));
  const xvfb = env.WORLDKIT_XVFB_BIN || "Xvfb";
  return isOffered && xvfb !== "none" ? { ...config, xvfb } : config;
}

function readAccess(text: string): Access {
  const level = accessLevels.find((name) => name === text);
  if (!level) throw new UsageError(`The access level "${text}" is not one of ${accessLevels.join(", ")}.`);
  return level;
}

function readHost(text: string): Config["host"] {
  if (text === "127.0.0.1" || text === "localhost") return "127.0.0.1";
  if (text === "::1" || text === "[::1]") return "::1";
  throw new UsageError(`WORLDKIT_MCP_WS_HOST is "${text}", but only loopback is allowed: 127.0.0.1 or ::1.`);
}

function readPort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new UsageError(`WORLDKIT_MCP_WS_PORT is "${text}". Give a port up to 65535, or 0 for any free one.`);
}

function readTimeout(text: string): number {
  const seconds = Number(text);
  if (seconds > 0 && seconds <= maxTimeoutSeconds) return Math.ceil(seconds * 1000);
  throw new UsageError(
    `WORLDKIT_MCP_REQUEST_TIMEOUT is "${text}". Give seconds above 0 and up to ${maxTimeoutSeconds}, such as 5.0.`,
  );
}
