import { readdirSync, readFileSync, statSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import type * as z from "zod";
import { constants } from "../generated/constants.ts";
import { announcementFile, presenceFile } from "../generated/frames.ts";

export type Presence = z.infer<ReturnType<typeof presenceFile>>;

/** The editors that have the project open with the addon running, according to the files that they write. */
export function openEditors(root: string): Presence[] {
  return readRecords(join(root, constants.editors_folder), presenceFile())
    .filter(({ ageMs }) => ageMs < constants.presence_expiry_ms)
    .map(({ record }) => record)
    .filter((editor) => hasForeignPid(editor) || isRunning(editor.pid));
}

/** A pid from a sandbox, or from the other side of WSL, means nothing to this process. */
const hasForeignPid = ({ sandboxed, system }: Presence) =>
  sandboxed || (system === "Windows") !== (process.platform === "win32");

export function announcedServers(root: string) {
  return readAnnouncements(root)
    .map(({ record }) => record)
    .filter(({ pid }) => isRunning(pid));
}

/**
 * Removes the files of dead servers. A live one that only looks dead, as across WSL, writes its
 * file again.
 */
export function clearStaleAnnouncements(root: string): void {
  for (const { path, record } of readAnnouncements(root)) {
    // A file that cannot be removed only costs the editor a failed attempt to connect.
    if (!isRunning(record.pid)) rm(path, { force: true }).catch(() => {});
  }
}

/** The copies of scenes that were unsaved when a launched editor ended. */
export function recoveredFiles(root: string): string[] {
  return filesIn(join(root, constants.recovery_folder)).sort();
}

/** Signal 0 tests whether the process exists, and does nothing to it. */
export function isRunning(pid: number): boolean {
  try {
    return pid > 0 && process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

const readAnnouncements = (root: string) =>
  readRecords(join(root, constants.servers_folder), announcementFile());

function readRecords<T extends { version: number }>(folder: string, schema: z.ZodType<T>) {
  return filesIn(folder).flatMap((path) => {
    try {
      const record = schema.parse(JSON.parse(readFileSync(path, "utf8")));
      const ageMs = Date.now() - statSync(path).mtimeMs;
      return record.version === constants.pairing_version ? [{ path, record, ageMs }] : [];
    } catch {
      return []; // Its writer is in the middle of writing or removing it.
    }
  });
}

function filesIn(folder: string): string[] {
  try {
    return readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name));
  } catch {
    return []; // Nothing has been recorded yet.
  }
}
