import { readdirSync } from "node:fs";
import { homedir } from "node:os";
import { posix, win32 } from "node:path";

/** What paths depend on, as a value, so that the rules of every system can be tested on any. */
export interface System {
  platform: NodeJS.Platform;
  home: string;
  env: NodeJS.ProcessEnv;
  /** The names in a folder; by default those on this disk. */
  list?: (folder: string) => string[];
}

export const thisSystem = (): System => ({ platform: process.platform, home: homedir(), env: process.env });

export const pathsOf = ({ platform }: System) => (platform === "win32" ? win32 : posix);

/** The name of the WSL distribution, when running in one. */
export const wslDistribution = ({ platform, env }: System) =>
  platform === "linux" ? env.WSL_DISTRO_NAME || undefined : undefined;

/** A path as a client's config holds it: no shell has expanded `~`, and Windows may have written it. */
export function localPath(given: string, system = thisSystem()): string {
  if (/^~(?:$|[/\\])/.test(given)) return pathsOf(system).join(system.home, given.slice(1));
  if (!wslDistribution(system)) return given;
  const slashed = given.replaceAll("\\", "/");
  const [, drive, rest = ""] = /^\/?([a-z]):(\/.*)?$/i.exec(slashed) ?? [];
  if (drive) return `/mnt/${drive.toLowerCase()}${rest}`;
  return /^\/\/wsl(?:\$|\.localhost)\/[^/]+(\/.*)$/i.exec(slashed)?.[1] ?? given;
}

/** Where this user's programs keep their settings, or their data. */
export function userFolder(kind: "config" | "data", system: System): string {
  const { platform, home, env } = system;
  const { join } = pathsOf(system);
  if (platform === "darwin") return join(home, "Library", "Application Support");
  if (platform === "win32") {
    return kind === "config"
      ? env.APPDATA || join(home, "AppData", "Roaming")
      : env.LOCALAPPDATA || join(home, "AppData", "Local");
  }
  return kind === "config"
    ? env.XDG_CONFIG_HOME || join(home, ".config")
    : env.XDG_DATA_HOME || join(home, ".local", "share");
}

/** The paths in `folder` whose names fit, the highest version first. None if it cannot be read. */
export function pathsIn(folder: string, name: RegExp, system: System): string[] {
  try {
    const names = (system.list?.(folder) ?? readdirSync(folder)).filter((it) => name.test(it));
    names.sort((a, b) => b.localeCompare(a, "en", { numeric: true }));
    return names.map((it) => pathsOf(system).join(folder, it));
  } catch {
    return [];
  }
}
