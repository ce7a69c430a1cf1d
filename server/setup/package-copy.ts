import { createHash } from "node:crypto";
import { cpSync, existsSync, readdirSync, realpathSync, renameSync, rmSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { thisSystem, userFolder } from "../project/system.ts";

/** A standalone executable holds the package's files beside its one module. */
export const packageRoot = Bun.isStandaloneExecutable ? import.meta.dir : join(import.meta.dir, "../..");

/** Whether the path lies in a folder that bunx or npx made for one run. */
export const isTemporary = (path: string) =>
  /\/(?:\.?bunx-\d+\b.*|_npx\/[^/]+)\/node_modules\//.test(path.replaceAll("\\", "/"));

const copies = () => join(userFolder("data", thisSystem()), "worldkit-mcp");
const bunPrefix = "bun-";

/** One copy for each project, so that it matches that project's addon, and is uninstalled with it. */
const copyFolder = (root: string) =>
  join(copies(), createHash("sha256").update(root).digest("hex").slice(0, 12));

/** Projects share this, since it is large. It is never replaced, since Windows locks a running program. */
const bunCopy = () => join(copies(), `${bunPrefix}${Bun.version}`, basename(process.execPath));

/** Where clients will find the package: here, or in the copy that `copyPackageIfTemporary` makes. */
export const permanentPackageRoot = (root: string) =>
  isTemporary(packageRoot) ? join(copyFolder(root), "node_modules", basename(packageRoot)) : packageRoot;

/** Where clients will find Bun. A package manager's link outlives an upgrade; the file behind it does not. */
export function bunProgram(): string {
  const linked = Bun.which("bun");
  const isSame = linked && realpathSync(linked) === realpathSync(process.execPath);
  if (isSame && !isTemporary(linked)) return linked;
  return isTemporary(packageRoot) && isTemporary(process.execPath) ? bunCopy() : process.execPath;
}

/** Copies a temporary install, with its dependencies, to the user's data folder. Returns that folder. */
export function copyPackageIfTemporary(root: string): string | undefined {
  if (!isTemporary(packageRoot)) return undefined;
  if (bunProgram() === bunCopy() && !existsSync(bunCopy())) {
    writeWhole(bunCopy(), (draft) => cpSync(process.execPath, draft, { dereference: true }));
  }
  const modules = dirname(packageRoot);
  const filter = (path: string) => path !== join(modules, "@oven");
  writeWhole(copyFolder(root), (draft) =>
    cpSync(modules, join(draft, "node_modules"), { recursive: true, dereference: true, filter }),
  );
  return copyFolder(root);
}

function writeWhole(path: string, write: (draft: string) => void): void {
  const draft = `${path}.partial`;
  rmSync(draft, { recursive: true, force: true });
  write(draft);
  rmSync(path, { recursive: true, force: true });
  renameSync(draft, path);
}

/** The copies of Bun go with the last project's copy. */
export function removePackageCopy(root: string): string | undefined {
  const folder = copyFolder(root);
  if (!existsSync(folder)) return undefined;
  rmSync(folder, { recursive: true });
  if (readdirSync(copies()).every((name) => name.startsWith(bunPrefix)))
    rmSync(copies(), { recursive: true });
  return folder;
}
