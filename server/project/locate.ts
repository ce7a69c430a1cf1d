import { existsSync, readdirSync, realpathSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { UsageError } from "../common/usage-error.ts";
import { localPath } from "./system.ts";

const projectFile = "project.godot";
// A search from a home folder must not hold up the start.
const maxDepth = 3;
const maxFolders = 2000;

const isProject = (folder: string) => existsSync(join(folder, projectFile));

/** With links resolved, and in the case that the disk has. */
export function realPath(path: string): string {
  const real = realpathSync(path);
  // On Windows only the native call respells. It also replaces a mapped drive, which the editor does not.
  const spelt = process.platform === "win32" ? realpathSync.native(real) : real;
  return spelt.toLowerCase() === real.toLowerCase() ? spelt : real;
}

/** The project that holds `start`, or else the only project below it. Links are resolved. */
export function findProject(start: string): string | undefined {
  for (let folder = resolve(start); ; folder = dirname(folder)) {
    if (isProject(folder)) return realPath(folder);
    if (folder === dirname(folder)) break;
  }
  const [only, ...others] = projectsBelow(start);
  return only && others.length === 0 ? realPath(only) : undefined;
}

/**
 * The project that the person named (or the only one below that folder), else that of the working
 * directory.
 */
export function requireProject(given?: string): string {
  const named = given && localPath(given);
  const folder = resolve(named && basename(named) === projectFile ? dirname(named) : (named ?? "."));
  if (isProject(folder)) return realPath(folder);
  const below = projectsBelow(folder);
  const found = named ? below.length === 1 && below[0] : findProject(folder);
  if (found) return realPath(found);
  throw new UsageError(
    below.length > 1
      ? `${folder} holds several Godot projects. Name one: ${below.join(", ")}`
      : `There is no ${projectFile} in ${folder}. Name the folder of a Godot project.`,
  );
}

function projectsBelow(start: string): string[] {
  const projects: string[] = [];
  let level = [start];
  for (let depth = 0, seen = 0; depth < maxDepth; depth++) {
    const folders = level.flatMap(subfolders);
    seen += folders.length;
    if (seen > maxFolders) break;
    projects.push(...folders.filter(isProject));
    level = folders.filter((folder) => !projects.includes(folder));
  }
  return projects;
}

function subfolders(folder: string): string[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
      .filter((entry) => entry.isDirectory() && !entry.name.startsWith(".") && entry.name !== "node_modules")
      .map((entry) => join(folder, entry.name));
  } catch {
    return []; // A folder that cannot be read holds no project of this user's.
  }
}
