import { cpSync } from "node:fs";
import { join } from "node:path";
import { $ } from "bun";
import manifest from "../../package.json";
import { Project, repository } from "../harness/project.ts";
import { targets } from "./executables.ts";
import type { Home } from "./server-json.ts";

/** The format's own tool. It refuses to pack a manifest that is not valid. */
export const mcpb = [process.execPath, "x", "--bun", "@anthropic-ai/mcpb@2.1.2"];

// A manifest can choose its program by system, but not by processor.
const bundled = targets.filter(({ platform, cpu }) => cpu === (platform === "darwin" ? "arm64" : "x64"));
const variable = (name: string) => `\${${name}}`;

/** Bundles the executables that are in `folder`. Returns its path. */
export async function buildBundle(home: Home, folder: string): Promise<string> {
  const stage = new Project();
  for (const { file } of bundled) cpSync(join(folder, file), stage.path(`server/${file}`));
  cpSync(join(repository, "LICENSE"), stage.path("LICENSE"));
  stage.write({ "manifest.json": JSON.stringify(bundleManifest(home), null, 2) });
  const path = join(folder, `${manifest.name}-${manifest.version}.mcpb`);
  await $`${mcpb} pack ${stage.root} ${path}`.cwd(stage.root).quiet();
  return path;
}

function bundleManifest(home: Home) {
  const { name, version, description, license, keywords } = manifest;
  const commands = bundled.map(({ file }) => ({ command: `${variable("__dirname")}/server/${file}` }));
  const platforms = bundled.map(({ platform }) => platform);
  return {
    manifest_version: "0.3",
    ...{ name, version, description, license, keywords },
    display_name: "WorldKit for Godot",
    long_description: `${description} The project also needs the addon: unpack worldkit-mcp-addon-${version}.zip from ${home.url}/releases into it, and enable it under Project > Project Settings > Plugins.`,
    author: { name: "The worldkit-mcp contributors" },
    repository: { type: "git", url: home.url },
    server: {
      type: "binary",
      entry_point: `server/${bundled[0]?.file}`,
      mcp_config: {
        ...commands[0],
        args: ["--project", variable("user_config.project")],
        platform_overrides: Object.fromEntries(platforms.map((platform, at) => [platform, commands[at]])),
      },
    },
    tools_generated: true,
    prompts_generated: true,
    compatibility: { platforms },
    user_config: {
      project: {
        type: "directory",
        title: "Godot project",
        description: "The folder that holds project.godot.",
        required: true,
      },
    },
  };
}
