import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { constants, version } from "../../server/generated/constants.ts";
import { repository } from "../harness/project.ts";

const readme = `# WorldKit MCP Bridge

Lets an AI assistant operate this editor through the worldkit-mcp server. It needs Godot 4.6 or a later 4.x.

1. Enable WorldKit MCP Bridge under Project > Project Settings > Plugins.
2. Open WorldKit in the bottom panel. Its Connect page has the config for your assistant.
`;

/** All of it lies in the addon's folder, so that unpacking it replaces no file of a project. Returns its path. */
export function buildAddonZip(folder: string): string {
  const addon = constants.addon_folder;
  const names = [...new Bun.Glob(`${addon}/**`).scanSync(repository)].filter(
    (name) => !name.endsWith(".uid"),
  );
  const files = names
    .sort()
    .map((name) => [name.replaceAll("\\", "/"), readFileSync(join(repository, name))]);
  const path = join(folder, `worldkit-mcp-addon-${version}.zip`);
  const archive = zipSync({
    ...Object.fromEntries(files),
    [`${addon}/LICENSE`]: readFileSync(join(repository, "LICENSE")),
    [`${addon}/README.md`]: Buffer.from(readme),
  });
  writeFileSync(path, archive);
  return path;
}
