import { createHash } from "node:crypto";
import { cpSync, existsSync, realpathSync, renameSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { thisSystem, userFolder } from "../project/system.ts";
import { removeIfEmpty } from "./disk.ts";

export const packageRoot = join(import.meta.dir, "../..");

/** Whether the path lies in a folder that bunx or npx made for one run. */
export const isTemporary = (path: string) =>
  /\/(?:\.?bunx-\d+\b.*|_npx\/[^/]+)\/node_modules\//.test(path.replaceAll("\\", "/"));

/** One copy for each project, so that it matches that project's addon, and is uninstalled with it. */
function copyFolder(root: string): string {
  const id = createHash("sha256").update(root).digest("hex").slice(0, 12);
  return join(userFolder("data", thisSystem()), "worldkit-mcp", id);
}

/** Where clients will find the package: here, or in the copy that `copyPackageIfTemporary` makes. */
export const permanentPackageRoot = (root: string) =>
  isTemporary(packageRoot) ? join(copyFolder(root), "node_modules", basename(packageRoot)) : packageRoot;

/** Copies a temporary install, with its dependencies, to the user's data folder. Returns that folder. */
export function copyPackageIfTemporary(root: string): string | undefined {
  if (!isTemporary(packageRoot)) return undefined;
  const folder = copyFolder(root);
  const draft = `${folder}.partial`;
  rmSync(draft, { recursive: true, force: true });
  cpSync(dirname(packageRoot), join(draft, "node_modules"), { recursive: true, dereference: true });
  rmSync(folder, { recursive: true, force: true });
  renameSync(draft, folder);
  return folder;
}

export function removePackageCopy(root: string): string | undefined {
  const folder = copyFolder(root);
  if (!existsSync(folder)) return undefined;
  rmSync(folder, { recursive: true });
  removeIfEmpty(dirname(folder));
  return folder;
}

/** A package manager's link to Bun outlives an upgrade; the versioned file behind it does not. */
export function bunProgram(): string {
  const linked = Bun.which("bun");
  const isSame = linked && realpathSync(linked) === realpathSync(process.execPath);
  return isSame && !isTemporary(linked) ? linked : process.execPath;
}
