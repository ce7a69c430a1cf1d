import assert from "node:assert/strict";
import { existsSync, readFileSync, statSync } from "node:fs";
import { constants } from "../../server/generated/constants.ts";

// GDScript only leaves the function that erred, so a call can look fine in spite of an error.
// Every Godot that the harness knows of is therefore watched, and preload.ts looks after each test.

const addonError = new RegExp(`SCRIPT ERROR:.*\\n.*${constants.addon_folder}/.*\\n`, "g");
const logs = new Map<string, { stamp: string; text: string }>();
const found: string[] = [];

/** For a file that a Godot prints to, or will. A game prints to the file of its editor. */
export function watchLog(file: string): void {
  if (!logs.has(file)) logs.set(file, { stamp: "", text: "" });
}

/** Call it before a log may be written over, as each launch of an editor by the server does. */
export function readLogs(): void {
  for (const [file, before] of logs) {
    if (!existsSync(file)) continue;
    const { size, mtimeMs } = statSync(file);
    const stamp = `${size} ${mtimeMs}`;
    if (stamp === before.stamp) continue;
    const text = readFileSync(file, "utf8");
    const known = text.startsWith(before.text) ? before.text.match(addonError)?.length : 0;
    found.push(...(text.match(addonError) ?? []).slice(known));
    logs.set(file, { stamp, text });
  }
}

/** The addon's script errors since the last look. A test that plants one takes it, and so passes. */
export function takeAddonErrors(): string[] {
  readLogs();
  return found.splice(0);
}

export function assertNoAddonErrors(during = "this"): void {
  const errors = [...new Set(takeAddonErrors())];
  assert(errors.length === 0, `The addon had script errors during ${during}:\n${errors.join("")}`);
}
