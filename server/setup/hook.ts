import { existsSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { readJson, removeWithEmptyFolders, replaceFile } from "./disk.ts";
import { flagsOf, type ServerCommand } from "./server-command.ts";

// Claude Code loads a plugin from the project's skills folder, so no file of the user's is edited.
const name = "worldkit-check";
const hookFolder = (root: string) => join(root, ".claude", "skills", name);
const files = { manifest: ".claude-plugin/plugin.json", hooks: "hooks/hooks.json", ignore: ".gitignore" };
const timeoutSeconds = 120;

const group = z.object({ hooks: z.array(z.looseObject({})) });
const hooksFile = z.object({ hooks: z.object({ PostToolUse: z.array(group) }) });

export const hasHook = (root: string) => existsSync(join(hookFolder(root), files.hooks));

/** The flags that the installed hook is started with. */
export const hookFlags = (root: string) =>
  flagsOf(readJson(join(hookFolder(root), files.hooks), hooksFile)?.hooks.PostToolUse[0]?.hooks[0] ?? {});

/** The command goes in as a list of words, which no shell reads. Returns the folder. */
export function installHook(root: string, { command, args }: ServerCommand): string {
  const write = (file: string, text: string) => replaceFile(join(hookFolder(root), file), `${text}\n`);
  const description = "Runs worldkit-mcp check on each Godot file that Claude edits.";
  const hook = { type: "command", command, args, timeout: timeoutSeconds };
  const hooks = { PostToolUse: [{ matcher: "Edit|MultiEdit|Write", hooks: [hook] }] };
  write(files.manifest, JSON.stringify({ name, description }, null, 2));
  write(files.hooks, JSON.stringify({ hooks }, null, 2));
  write(files.ignore, "# The hook's paths are those of one machine.\n*");
  return hookFolder(root);
}

export function removeHook(root: string): string | undefined {
  if (!hasHook(root)) return undefined;
  for (const file of Object.values(files)) removeWithEmptyFolders(join(hookFolder(root), file), root);
  return hookFolder(root);
}
