import { existsSync } from "node:fs";
import { isAbsolute, join, relative, sep } from "node:path";
import { UsageError } from "../common/usage-error.ts";
import { type Config, readConfig } from "../config/config.ts";
import { findProject, realPath, requireProject } from "../project/locate.ts";

const isGodotPath = (file: string) => /^(res|uid):\/\//.test(file);

/** For a command that starts an editor if need be. Unless one is named, the project is that of `path`. */
export function configFor(flags: { project?: string; godot?: string }, path?: string) {
  const config: Config = readConfig(
    { project: flags.project, godot: flags.godot, launch: true },
    process.env,
  );
  const isPinned = flags.project || process.env.WORLDKIT_PROJECT_ROOT;
  const beside = isPinned || !path || isGodotPath(path) ? undefined : findProject(path);
  return { ...config, projectRoot: beside ?? config.projectRoot ?? requireProject() };
}

/** The res:// form of a path as a shell gives it. */
export function inProject(file: string, root: string): string {
  if (isGodotPath(file)) return file;
  if (!existsSync(file)) throw new UsageError(`There is no file ${file}.`);
  const path = resPath(file, root);
  if (path) return path;
  throw new UsageError(`${file} is outside the project ${root}. Move it there, or pass --project.`);
}

/** Undefined for a file outside the project. */
export function resPath(file: string, root: string): string | undefined {
  const parts = relative(root, realPath(file)).split(sep);
  return parts[0] === ".." || isAbsolute(parts.join(sep)) ? undefined : `res://${parts.join("/")}`;
}

/** From the working directory, so that a terminal or a code review can open it. */
export function shellPath(path: string, root: string): string {
  const [file = ""] = path.split("::");
  return file.startsWith("res://") ? relative(".", join(root, file.slice(6))).replaceAll(sep, "/") : path;
}
