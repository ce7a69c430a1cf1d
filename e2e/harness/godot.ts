import { createHash } from "node:crypto";
import { chmodSync, existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { unzipSync } from "fflate";
import { isSupportedVersion } from "../../server/launch/godot-program.ts";
import { cache, hasDebianPackages } from "./debian.ts";

/** An official release to test with, such as 4.7.2-stable or 4.8-beta1, in place of any other Godot. */
const chosenRelease = process.env.TEST_GODOT_RELEASE;
export const release = chosenRelease || "4.6.3-stable";
const builds: Record<string, [archive: string, program: string]> = {
  "linux-x64": ["linux.x86_64.zip", `Godot_v${release}_linux.x86_64`],
  "linux-arm64": ["linux.arm64.zip", `Godot_v${release}_linux.arm64`],
  "darwin-x64": ["macos.universal.zip", "Godot.app/Contents/MacOS/Godot"],
  "darwin-arm64": ["macos.universal.zip", "Godot.app/Contents/MacOS/Godot"],
  "win32-x64": ["win64.exe.zip", `Godot_v${release}_win64.exe`],
};

const versionOf = (program: string) =>
  existsSync(program) ? Bun.spawnSync([program, "--headless", "--version"]).stdout.toString().trim() : "";

let found: Promise<string> | undefined;

/** The path of a Godot 4.6 or later: from the variable, PATH or the cache, or else installed. */
export function godot(): Promise<string> {
  found ??= locate();
  return found;
}

async function locate(): Promise<string> {
  const named = process.env.WORLDKIT_GODOT_BIN;
  if (named) return verified(Bun.which(named) ?? named);
  if (chosenRelease) return verified(await installRelease(join(cache, release)));
  const onPath = Bun.which("godot");
  if (onPath && isSupportedVersion(versionOf(onPath))) return onPath;
  if (!hasDebianPackages()) return verified(await installRelease(join(cache, release)));
  const program = installFromDebian(join(cache, "godot"));
  if (!program) throw new Error("Debian's Godot could not be installed. Set WORLDKIT_GODOT_BIN.");
  return verified(program);
}

/** The Linux export templates: from the folder that the variable names, or else Debian's. */
export function exportTemplates(): { debug: string; release: string } {
  const named = process.env.WORLDKIT_GODOT_TEMPLATES;
  const folder = join(cache, "templates");
  if (!named && !(hasDebianPackages() && installFromDebian(folder, "templates"))) {
    throw new Error(
      "The export tests need Godot's Linux templates. Install them with Editor > Manage Export " +
        "Templates, and set WORLDKIT_GODOT_TEMPLATES to their folder.",
    );
  }
  const architecture = process.arch === "x64" ? "x86_64" : process.arch;
  const path = (build: string) =>
    named ? join(named, `linux_${build}.${architecture}`) : join(folder, `godot-template-${build}`);
  return { debug: path("debug"), release: path("release") };
}

/** Empty on failure. */
function installFromDebian(...args: string[]): string {
  const script = join(import.meta.dir, "install-debian-godot.sh");
  const { stdout, success } = Bun.spawnSync(["bash", script, ...args], { stderr: "inherit" });
  return success ? stdout.toString().trim() : "";
}

function verified(program: string): string {
  const version = versionOf(program);
  if (isSupportedVersion(version)) return program;
  throw new Error(`${program} is ${version || "missing"}; Godot 4.6 or a later 4.x is needed.`);
}

/** Downloads the official build into `folder`, unless it is there, and checks its SHA-512. */
export async function installRelease(
  folder: string,
  source = `https://github.com/godotengine/godot-builds/releases/download/${release}`,
  platform = `${process.platform}-${process.arch}`,
): Promise<string> {
  const build = builds[platform];
  if (!build) throw new Error(`Godot has no build for ${platform}. Set WORLDKIT_GODOT_BIN.`);
  const program = join(folder, build[1]);
  if (existsSync(program)) return program;
  const name = `Godot_v${release}_${build[0]}`;
  const sums = await (await download(`${source}/SHA512-SUMS.txt`)).text();
  const archive = await (await download(`${source}/${name}`)).bytes();
  const sum = createHash("sha512").update(archive).digest("hex");
  if (!sums.split("\n").some((line) => line.startsWith(sum) && line.trim().endsWith(name))) {
    throw new Error(`${name} does not match its published checksum.`);
  }
  const draft = `${folder}.partial`;
  for (const [path, bytes] of Object.entries(
    unzipSync(archive, { filter: (it) => !it.name.endsWith("/") }),
  )) {
    mkdirSync(dirname(join(draft, path)), { recursive: true });
    writeFileSync(join(draft, path), bytes);
  }
  chmodSync(join(draft, build[1]), 0o755);
  rmSync(folder, { recursive: true, force: true });
  renameSync(draft, folder);
  return program;
}

async function download(url: string): Promise<Response> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${url} answered ${response.status}. Set WORLDKIT_GODOT_BIN.`);
  return response;
}
