import {
  accessSync,
  chmodSync,
  constants,
  existsSync,
  lstatSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname } from "node:path";
import type * as z from "zod";

/** Writes a person's file whole or not at all. It keeps its permissions, and a link to it stays one. */
export function replaceFile(path: string, content: string | Buffer): void {
  if (!existsSync(path)) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content);
    return;
  }
  const real = realpathSync(path);
  if (readFileSync(real).equals(Buffer.from(content))) return;
  accessSync(real, constants.W_OK);
  const { mode } = statSync(real);
  const draft = `${real}.${process.pid}.tmp`;
  writeFileSync(draft, content, { mode });
  chmodSync(draft, mode);
  renameSync(draft, real);
}

/** What a JSON file of ours holds; undefined if it is missing or damaged. */
export function readJson<T>(path: string, schema: z.ZodType<T>): T | undefined {
  try {
    return schema.parse(JSON.parse(readFileSync(path, "utf8")));
  } catch {
    return undefined;
  }
}

/** True if it was an empty folder. */
export function removeIfEmpty(path: string): boolean {
  const isEmpty = lstatSync(path).isDirectory() && readdirSync(path).length === 0;
  if (isEmpty) rmdirSync(path);
  return isEmpty;
}

/** Also removes the folders below `root` that this leaves empty. */
export function removeWithEmptyFolders(file: string, root: string): void {
  rmSync(file, { force: true });
  let folder = dirname(file);
  while (folder !== root && (!existsSync(folder) || removeIfEmpty(folder))) folder = dirname(folder);
}
