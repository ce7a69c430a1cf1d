import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const tasks: (() => void)[] = [];

/** Runs when the tests or the script end, newest first. */
export function atExit(task: () => void): void {
  tasks.push(task);
}

export function cleanUp(): void {
  for (const task of tasks.splice(0).reverse()) task();
}

process.on("exit", cleanUp);
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

export function tempFolder(): string {
  return folderIn(tmpdir());
}

/** For a project, which `bun run test:platforms` puts on another disk. */
export function projectFolder(): string {
  return folderIn(process.env.TEST_PROJECTS_FOLDER || tmpdir());
}

function folderIn(parent: string): string {
  // The native call also spells out the short names that Windows has in TEMP.
  const folder = realpathSync.native(mkdtempSync(join(parent, "worldkit-")));
  atExit(() => rmSync(folder, { recursive: true, force: true, maxRetries: 5 }));
  return folder;
}
