import { resolve } from "node:path";
import { pathsIn, pathsOf, type System, thisSystem, userFolder } from "../project/system.ts";

const flatpakExport = "flatpak/exports/bin/org.godotengine.Godot";
const inBundle = "Contents/MacOS/Godot";
const inSteam = "Steam/steamapps/common/Godot Engine";
const versionTimeoutMs = 30_000;

export const supportedGodot = "Godot 4.6 or a later 4.x";

export function isSupportedVersion(version: string): boolean {
  const [, major, minor] = /^(\d+)\.(\d+)/m.exec(version) ?? [];
  return major === "4" && Number(minor) >= 6;
}

/** The names and paths under which Godot may be installed, the likeliest first. */
export function godotCandidates(system: System, named?: string): string[] {
  if (named) return [named.replace(/\.app\/?$/, `.app/${inBundle}`)];
  const installed = { darwin: onMac, win32: onWindows }[system.platform as string] ?? onLinux;
  return ["godot", "godot4", "godot-mono", ...installed(system)];
}

function onLinux(system: System): string[] {
  const { join } = pathsOf(system);
  const data = join(system.home, ".local/share");
  return [
    join(data, flatpakExport),
    join("/var/lib", flatpakExport),
    join(data, inSteam, "godot.x11.opt.tools.64"),
  ];
}

function onMac(system: System): string[] {
  const { join } = pathsOf(system);
  const folders = [
    "/Applications",
    join(system.home, "Applications"),
    join(userFolder("data", system), inSteam),
  ];
  return folders.flatMap((folder) =>
    [join(folder, "Godot.app"), ...pathsIn(folder, /^Godot.+\.app$/i, system)].map((app) =>
      join(app, inBundle),
    ),
  );
}

/** Godot has no installer, so its folders and its program have the version in their names. */
function onWindows(system: System): string[] {
  const { join } = pathsOf(system);
  const { ProgramFiles = "C:\\Program Files", "ProgramFiles(x86)": x86 = "C:\\Program Files (x86)" } =
    system.env;
  const data = userFolder("data", system);
  const places = [join(data, "Microsoft/WinGet/Packages"), join(data, "Programs"), ProgramFiles];
  const below = (folder: string) => pathsIn(folder, /^Godot(?!.*\.exe$)/i, system);
  const folders = places.flatMap(below).flatMap((folder) => [folder, ...below(folder)]);
  // The console program only starts the other, which would outlive it.
  const programs = folders.flatMap((folder) => pathsIn(folder, /^Godot(?!.*console).*\.exe$/i, system));
  return [...programs, join(x86, inSteam, "godot.windows.opt.tools.64.exe")];
}

/** The first installed Godot that is new enough. Throws an error that says what to do. */
export async function findGodot(named?: string): Promise<string> {
  const candidates = godotCandidates(thisSystem(), named);
  let problem = `Godot was not found as ${candidates.join(", ")}.`;
  for (const program of candidates.flatMap((name) => Bun.which(name) ?? [])) {
    const { stdout } = Bun.spawn([program, "--headless", "--version"], {
      stderr: "ignore",
      timeout: versionTimeoutMs,
    });
    const version = (await new Response(stdout).text()).trim();
    if (isSupportedVersion(version)) return resolve(program);
    problem = `${program} has the version "${version.slice(0, 80)}".`;
  }
  throw new Error(`${problem} Name ${supportedGodot} with --godot or WORLDKIT_GODOT_BIN.`);
}
