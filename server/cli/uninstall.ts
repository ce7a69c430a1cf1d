import { existsSync, readdirSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { parseArgs } from "node:util";
import { UsageError } from "../common/usage-error.ts";
import { constants } from "../generated/constants.ts";
import { openEditors } from "../project/records.ts";
import { removeAddon } from "../setup/addon-files.ts";
import { ClientConfig } from "../setup/client-config.ts";
import { type Client, clients, clientsNamed } from "../setup/clients.ts";
import { removeIfEmpty } from "../setup/disk.ts";
import { removeHook } from "../setup/hook.ts";
import { reloadAdvice } from "../setup/installation.ts";
import { removePackageCopy } from "../setup/package-copy.ts";
import { disablePlugin } from "../setup/project-file.ts";
import { removeSkills } from "../setup/skill.ts";
import { projectArgument } from "./project-argument.ts";

const options = { project: { type: "string" }, client: { type: "string", multiple: true } } as const;

export function run(argv: string[]): void {
  const { values, positionals } = parseArgs({ args: argv, options, allowPositionals: true });
  const root = projectArgument(positionals, values.project);
  const chosen = values.client ? clientsNamed(values.client) : clients;
  const done = chosen.flatMap((client) => removeEntry(client, root));
  // A client that is not named still needs the addon.
  const isStillUsed = clients.some((client) => !chosen.includes(client) && usesProject(client, root));
  done.push(
    ...(isStillUsed ? ["The addon stays, since another client is set up for it."] : removeRest(root)),
  );
  console.log(done.join("\n") || `Nothing of worldkit-mcp was found for ${root}.`);
}

function removeEntry(client: Client, root: string): string[] {
  try {
    const configs = ClientConfig.serving(client, root);
    for (const config of configs) config.remove();
    for (const config of configs) config.save();
    return configs.map(({ path }) => `Removed the server's entry from ${path}.`);
  } catch (error) {
    if (!(error instanceof UsageError)) throw error;
    console.error(`worldkit-mcp: ${error.message}`);
    process.exitCode = 1;
    return [];
  }
}

function usesProject(client: Client, root: string): boolean {
  try {
    return ClientConfig.serving(client, root).length > 0;
  } catch {
    return false; // That client cannot read its config either.
  }
}

function removeRest(root: string): string[] {
  const isOpen = openEditors(root).length > 0;
  const wasEnabled = disablePlugin(root);
  const done = removeAddon(root) || wasEnabled ? [`Disabled and removed the addon in ${root}.`] : [];
  done.push(...removeSkills(root).map((path) => `Removed the skill ${path}.`));
  const hook = removeHook(root);
  if (hook) done.push(`Removed the hook in ${hook}.`);
  rmSync(join(root, constants.command_file), { force: true });
  const kept = removePairingFiles(root);
  if (kept) done.push(`${kept} stays, since it holds copies of your work.`);
  const copy = removePackageCopy(root);
  if (copy) done.push(`Removed the server's copy in ${copy}.`);
  if (isOpen) done.push(`Godot has this project open. Save your work, and ${reloadAdvice}.`);
  return done;
}

/** Returns the path of the addon's folder in `.godot/` if it has to stay, because it holds other files. */
function removePairingFiles(root: string): string | undefined {
  const { token_file, servers_folder, editors_folder, launch_log, display_cookie, seen_files } = constants;
  for (const path of [token_file, servers_folder, editors_folder, launch_log, display_cookie, seen_files]) {
    rmSync(join(root, path), { recursive: true, force: true });
  }
  const folder = join(root, dirname(token_file));
  if (!existsSync(folder)) return undefined;
  for (const entry of readdirSync(folder)) removeIfEmpty(join(folder, entry));
  if (!removeIfEmpty(folder)) return folder;
  removeIfEmpty(dirname(folder));
}
