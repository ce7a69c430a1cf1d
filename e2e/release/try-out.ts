import assert from "node:assert/strict";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { $ } from "bun";
import { unzipSync } from "fflate";
import { enablePlugin } from "../../server/setup/project-file.ts";
import type { ServerCommand } from "../../server/setup/server-command.ts";
import { assertNoAddonErrors } from "../harness/addon-errors.ts";
import { Assistant } from "../harness/assistant.ts";
import { tempFolder } from "../harness/cleanup.ts";
import { runCommand } from "../harness/command.ts";
import { Editor } from "../harness/editor.ts";
import { bunSettings } from "../harness/entry.ts";
import { fixtures, Project } from "../harness/project.ts";
import { skillText } from "../harness/skill.ts";
import { runLoop } from "../scripts/loop.ts";
import { mcpb } from "./bundle.ts";

function exampleProject(): Project {
  const project = Project.create(bunSettings, { addon: false });
  cpSync(join(fixtures, "example"), project.root, { recursive: true });
  return project;
}

async function loopThrough({ command, args }: ServerCommand, project: Project): Promise<void> {
  const editor = await Editor.start(project, { scene: "res://main.tscn" });
  const options = { command: [command, ...args], cwd: project.root, env: { PATH: "" } };
  const assistant = await Assistant.start(undefined, options);
  const created = await runLoop(assistant, () => {});
  assert((await editor.run<string[]>("return dock_paths()")).includes(created));
  await assistant.close();
  await editor.stop();
  assertNoAddonErrors();
}

/** Sets a new project up with this command, and runs the loop through the entry that it writes. */
export async function tryCommand(command: string): Promise<void> {
  const project = exampleProject();
  const args = ["init", "--client", "claude-code", "--skill"];
  const { code, stderr } = await runCommand(args, { command: [command], cwd: project.root });
  assert.equal(code, 0, stderr);
  assert.equal(project.read(".claude/skills/worldkit/SKILL.md"), skillText);
  await loopThrough(JSON.parse(project.read(".mcp.json")).mcpServers.worldkit, project);
}

export async function tryTarball(tarball: string): Promise<void> {
  const prefix = tempFolder();
  await $`npm install --global --no-audit --prefix ${prefix} ${tarball}`.quiet();
  await tryCommand(join(prefix, "bin/worldkit-mcp"));
}

/** The way with no terminal: the addon from its zip, and the server as the bundle's manifest starts it. */
export async function tryBundle(bundle: string, addonZip: string): Promise<void> {
  const project = exampleProject();
  project.write(unzipSync(readFileSync(addonZip)));
  enablePlugin(project.root);
  const folder = tempFolder();
  await $`${mcpb} unpack ${bundle} ${folder}`.cwd(folder).quiet();
  const values: Record<string, string> = { __dirname: folder, "user_config.project": project.root };
  const filled = (text: string) => text.replace(/\$\{(.+?)\}/g, (_, name) => values[name] ?? "");
  const { args, platform_overrides } = (await Bun.file(join(folder, "manifest.json")).json()).server
    .mcp_config;
  await loopThrough({ command: filled(platform_overrides.linux.command), args: args.map(filled) }, project);
}
