import {
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { UsageError } from "../common/usage-error.ts";
import { constants } from "../generated/constants.ts";
import { removeIfEmpty } from "./disk.ts";
import { packageRoot } from "./package-copy.ts";

const shipped = join(packageRoot, constants.addon_folder);

const isLink = (path: string) => lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink() ?? false;
// The files inside a standalone executable can be listed and read, but neither resolved nor copied.
const isShipped = (path: string) =>
  !Bun.isStandaloneExecutable && existsSync(path) && realpathSync(path) === realpathSync(shipped);

/** Makes the project's addon the same as this package's. False if it was already. */
export function installAddon(root: string): boolean {
  const installed = join(root, constants.addon_folder);
  if (isShipped(installed)) return false;
  if (isLink(installed)) {
    throw new UsageError(
      `${installed} is a link, and what it leads to is not ours to replace. Remove the link.`,
    );
  }
  return mirror(shipped, installed);
}

/** False if the project had none. If the addon's folder is a link, only the link is removed. */
export function removeAddon(root: string): boolean {
  const installed = join(root, constants.addon_folder);
  if (!isLink(installed) && (!existsSync(installed) || isShipped(installed))) return false;
  rmSync(installed, { recursive: true });
  removeIfEmpty(dirname(installed));
  return true;
}

/** Touches only what differs, so that an open editor reloads no more than it must. */
function mirror(from: string, to: string): boolean {
  mkdirSync(to, { recursive: true });
  let changed = false;
  for (const entry of readdirSync(to, { withFileTypes: true })) {
    // Godot's .uid files stay with their scripts, so that an upgrade is a small diff.
    const source = lstatSync(join(from, entry.name.replace(/\.uid$/, "")), { throwIfNoEntry: false });
    if (source?.isDirectory() === entry.isDirectory() && !entry.isSymbolicLink()) continue;
    rmSync(join(to, entry.name), { recursive: true });
    changed = true;
  }
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    const [source, target] = [join(from, entry.name), join(to, entry.name)];
    changed = (entry.isDirectory() ? mirror(source, target) : copyIfDifferent(source, target)) || changed;
  }
  return changed;
}

function copyIfDifferent(source: string, target: string): boolean {
  const content = readFileSync(source);
  if (existsSync(target) && readFileSync(target).equals(content)) return false;
  writeFileSync(target, content);
  return true;
}
