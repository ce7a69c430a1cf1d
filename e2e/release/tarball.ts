import { cpSync } from "node:fs";
import { join } from "node:path";
import { $ } from "bun";
import manifest from "../../package.json";
import { Project, repository } from "../harness/project.ts";
import { type Home, registryName } from "./server-json.ts";

/** The npm package. The MCP registry takes its `mcpName` as proof of who owns it. Returns its path. */
export async function buildTarball(home: Home, folder: string): Promise<string> {
  const stage = new Project();
  for (const part of [...manifest.files.filter((name) => !name.startsWith("!")), "README.md", "LICENSE"]) {
    cpSync(join(repository, part), stage.path(part), { recursive: true });
  }
  const { workspaces, scripts, devDependencies, ...shipped } = manifest;
  const origin = { repository: { type: "git", url: `git+${home.url}.git` }, mcpName: registryName(home) };
  stage.write({ "package.json": `${JSON.stringify({ ...shipped, ...origin }, null, 2)}\n` });
  const path = join(folder, `${manifest.name}-${manifest.version}.tgz`);
  await $`${process.execPath} pm pack --quiet --filename ${path}`.cwd(stage.root).quiet();
  return path;
}
