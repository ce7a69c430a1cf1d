import { parseArgs } from "node:util";
import { UsageError } from "../common/usage-error.ts";
import { configFlags, type Flags, readConfig } from "../config/config.ts";
import { version } from "../generated/constants.ts";
import { findGodot, supportedGodot } from "../launch/godot-program.ts";
import { openEditors } from "../project/records.ts";
import { thisSystem } from "../project/system.ts";
import { installAddon } from "../setup/addon-files.ts";
import { ClientConfig, entryName, entryText } from "../setup/client-config.ts";
import {
  clients as allClients,
  type Client,
  clientNames,
  clientsNamed,
  configPaths,
} from "../setup/clients.ts";
import { noteCommand } from "../setup/command-note.ts";
import { hasHook, hookFlags, installHook } from "../setup/hook.ts";
import { installedAddonVersion, reloadAdvice } from "../setup/installation.ts";
import { copyPackageIfTemporary, isTemporary, packageRoot } from "../setup/package-copy.ts";
import { checkProjectFile, enablePlugin } from "../setup/project-file.ts";
import { flagsOf, fromWindows, serverCommand } from "../setup/server-command.ts";
import { installedSkills, installSkill, skillPaths } from "../setup/skill.ts";
import { projectArgument } from "./project-argument.ts";

const options = {
  ...configFlags,
  client: { type: "string", multiple: true },
  print: { type: "boolean" },
  skill: { type: "boolean" },
  hook: { type: "boolean" },
} as const;

export async function run(argv: string[]): Promise<void> {
  const { values, positionals } = parseArgs({ args: argv, options, allowPositionals: true });
  const { client = [], print, skill, hook, ...given } = values;
  const root = projectArgument(positionals, given.project);
  const flags = { ...given, project: root };
  // A flag that the server would refuse must not reach a client's config.
  readConfig(flags, {});
  const clients = clientsNamed(client);
  if (print && (skill || hook))
    throw new UsageError("--print shows only the entry. Leave out --skill and --hook.");
  if (hook && clients.length > 0 && !clients.some(({ name }) => name === "claude-code")) {
    throw new UsageError("--hook is for Claude Code. Leave it out, or add --client claude-code.");
  }
  if (flags.launch) flags.godot = await godotToLaunch(flags.godot || process.env.WORLDKIT_GODOT_BIN);
  if (print) return showEntries(clients, root, flags);
  install(clients, root, flags);
  writeSkills(root, skill ? (clients.length > 0 ? clients : allClients) : []);
  for (const { title } of clients.filter(({ skills }) => skill && !skills)) {
    console.log(`${title} reads no skills from a project, and has only the server's instructions.`);
  }
  if (hook || hasHook(root)) writeHook(root, flags.godot);
}

/** Those of an earlier run are brought up to date, as the addon is. */
function writeSkills(root: string, readers: Client[]): void {
  for (const path of new Set([...skillPaths(root, readers), ...installedSkills(root)])) {
    console.log(installSkill(path));
  }
}

function writeHook(root: string, named?: string): void {
  const godot = named ?? hookFlags(root).godot;
  const folder = installHook(root, serverCommand(root, { project: root, godot }, "hook"));
  console.log(`The hook in ${folder} checks each file that Claude Code edits, from its next start.`);
}

/**
 * Godot's path goes into the entry, since a client starts the server without this shell's PATH or
 * variables.
 */
const godotToLaunch = (named?: string) =>
  findGodot(named).catch(({ message }: Error) => {
    throw new UsageError(message);
  });

/** Under WSL, Claude Desktop is a Windows program, whose config only Windows can locate. */
const acrossWsl = (client: Client, root: string, flags: Flags) =>
  client.name === "claude-desktop" ? fromWindows(serverCommand(root, flags), thisSystem()) : undefined;

function showEntries(clients: Client[], root: string, flags: Flags): void {
  for (const client of clients) {
    const across = acrossWsl(client, root, flags);
    const path = across
      ? "%APPDATA%\\Claude\\claude_desktop_config.json"
      : configPaths(client, root, thisSystem()).join(" and ");
    console.error(`For ${path}:`);
    console.log(entryText(client, across ?? serverCommand(root, flags)).trimEnd());
  }
  if (clients.length === 0) {
    console.log(JSON.stringify({ mcpServers: { [entryName]: serverCommand(root, flags) } }, null, 2));
  }
  if (isTemporary(packageRoot)) {
    console.error('This copy is in a temporary folder. The entry names the lasting one that "init" makes.');
  }
}

function install(clients: Client[], root: string, flags: Flags): void {
  // Every check comes before the first write, so that a refusal leaves nothing half done.
  checkProjectFile(root);
  const edits = clients.flatMap((client) =>
    configPaths(client, root, thisSystem()).map((path) => prepare(client, path, root, flags)),
  );
  const before = installedAddonVersion(root);
  const isCopied = installAddon(root);
  const isChanged = enablePlugin(root) || isCopied;
  if (!isChanged) console.log(`The addon ${version} is installed and enabled in ${root} already.`);
  else if (before && before !== version)
    console.log(`Replaced the addon ${before} with ${version} in ${root}.`);
  else console.log(`Installed and enabled the addon ${version} in ${root}.`);
  const copy = copyPackageIfTemporary(root);
  if (copy) console.log(`Copied the server from its temporary folder to ${copy}.`);
  noteCommand(root, flags);
  for (const { config, note } of edits) {
    const outcome = config.save()
      ? `Wrote the server's entry to ${config.path}.`
      : `${config.path} is up to date.`;
    console.log(`${outcome}${note} ${config.client.nextStep}`);
  }
  if (clients.length === 0) console.log(`To set up an assistant, add --client ${clientNames.join("|")}.`);
  if (isChanged) console.log(editorAdvice(root));
}

function prepare(client: Client, path: string, root: string, flags: Flags) {
  if (acrossWsl(client, root, flags)) {
    throw new UsageError(
      `${client.name} keeps its config on the Windows side. Add --print, and paste the entry there.`,
    );
  }
  const config = new ClientConfig(client, root, path);
  const earlier = flagsOf(config.entry ?? {});
  const isForOtherProject = config.entry && !config.isForProject;
  // Flags from an earlier run are kept, unless that entry was for another project.
  config.put(serverCommand(root, isForOtherProject ? flags : { ...earlier, ...flags }));
  return {
    config,
    note: isForOtherProject && earlier.project ? ` It served ${earlier.project} until now.` : "",
  };
}

function editorAdvice(root: string): string {
  const steps = `${reloadAdvice} (and "Reload from disk", if it asks about project.godot)`;
  return openEditors(root).length > 0
    ? `Godot has this project open, with the addon as it was. Save your work, and ${steps}.`
    : `Open the project in ${supportedGodot}. If it is open already, ${steps}.`;
}
