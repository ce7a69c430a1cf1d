import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { constants } from "../generated/constants.ts";
import { type Client, clients } from "./clients.ts";
import { removeWithEmptyFolders, replaceFile } from "./disk.ts";
import { packageRoot } from "./package-copy.ts";

/** The skill's path in the package. */
export const skillFile = `server/plugin/skills/${constants.entry_name}/SKILL.md`;

/** A skill without this line is the user's. */
const mark = "worldkit-mcp init replaces this file";

const read = (path: string) => readFileSync(path, "utf8").replaceAll("\r\n", "\n");
const isOurs = (path: string) => existsSync(path) && read(path).includes(mark);

/** Where these clients look for the skill. Several share a folder. */
export const skillPaths = (root: string, readers: Client[]) => [
  ...new Set(
    readers.flatMap(({ skills }) => (skills ? [join(root, skills, constants.entry_name, "SKILL.md")] : [])),
  ),
];

export const installedSkills = (root: string) => skillPaths(root, clients).filter(isOurs);

/** Says what it did. */
export function installSkill(path: string): string {
  const shipped = read(join(packageRoot, skillFile));
  if (existsSync(path) && !isOurs(path)) return `${path} is your own, and stays. Delete it to get this one.`;
  if (existsSync(path) && read(path) === shipped) return `${path} is up to date.`;
  replaceFile(path, shipped);
  return `Wrote the skill to ${path}.`;
}

export function removeSkills(root: string): string[] {
  const paths = installedSkills(root);
  for (const path of paths) removeWithEmptyFolders(path, root);
  return paths;
}
