import { cpSync, existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { $ } from "bun";
import manifest from "../../package.json";
import { constants } from "../../server/generated/constants.ts";
import { skillFile } from "../../server/setup/skill.ts";
import { Project, repository } from "../harness/project.ts";

/** One for each Bun that the package brings along. */
export const targets = Object.entries(manifest.optionalDependencies).map(([bunPackage, bunVersion]) => {
  const [, system = "", cpu = ""] = bunPackage.replace("aarch64", "arm64").split("-");
  const platform = system === "windows" ? "win32" : system;
  const ending = system === "windows" ? ".exe" : "";
  const file = `${manifest.name}-${system === "darwin" ? "macos" : system}-${cpu}${ending}`;
  return { system, platform, cpu, file, bunPackage, bunVersion, bun: `${bunPackage}/bin/bun${ending}` };
});

type Target = (typeof targets)[number];

export const hostTarget = targets.find(
  ({ platform, cpu }) => platform === process.platform && cpu === process.arch,
);

/** An executable is that system's Bun with the server appended. Returns its path. */
export async function buildExecutable(target: Target, folder: string): Promise<string> {
  const path = join(folder, target.file);
  // Bun embeds a folder under its last name, so the files are laid out as in the package first.
  const stage = new Project();
  for (const part of [constants.addon_folder, skillFile]) {
    cpSync(join(repository, part), stage.path(part), { recursive: true });
  }
  const flags = [
    `--target=bun-${target.system}-${target.cpu}`,
    `--compile-executable-path=${await bunFor(target)}`,
    "--no-compile-autoload-dotenv",
    "--no-compile-autoload-bunfig",
    ...readdirSync(stage.root).map((name) => `--asset=${stage.path(name)}`),
  ];
  await $`${process.execPath} build server/main.ts --compile ${flags} --outfile=${path}`
    .cwd(repository)
    .quiet();
  return path;
}

async function bunFor({ bun, bunPackage, bunVersion, platform, cpu }: Target): Promise<string> {
  const installed = join(repository, "node_modules", bun);
  if (existsSync(installed)) return installed;
  const folder = new Project();
  folder.write({ "package.json": JSON.stringify({ dependencies: { [bunPackage]: bunVersion } }) });
  await $`${process.execPath} install --os=${platform} --cpu=${cpu}`.cwd(folder.root).quiet();
  return folder.path(join("node_modules", bun));
}
