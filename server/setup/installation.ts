import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Finding } from "../common/finding.ts";
import { constants, signaturesDigest, version } from "../generated/constants.ts";
import { isPluginEnabled } from "./project-file.ts";

export const reloadAdvice = "choose Project > Reload Current Project in Godot";
export const updateAddon = `Run "worldkit-mcp init", then ${reloadAdvice}.`;

/** Undefined if the project has no addon. */
export function installedAddonVersion(root: string): string | undefined {
  const manifest = join(root, constants.addon_folder, "plugin.cfg");
  if (!existsSync(manifest)) return undefined;
  return /^version\s*=\s*"(.*)"/m.exec(readFileSync(manifest, "utf8"))?.[1] ?? "unknown";
}

/** What is wrong with the addon, by the project's files. */
export function installationFindings(root: string): Finding[] {
  if (!existsSync(join(root, "project.godot"))) {
    const message = `${root} no longer holds a Godot project. Start the server with the new --project DIR.`;
    return [{ cause: "no_project", message }];
  }
  const installed = installedAddonVersion(root);
  if (installed === undefined) {
    const message = `The addon is not installed in ${root}. Run "worldkit-mcp init" there.`;
    return [{ cause: "addon_missing", message }];
  }
  const findings: Finding[] = [];
  if (!isPluginEnabled(root)) {
    const message =
      'The addon is installed but disabled. Run "worldkit-mcp init", or enable WorldKit MCP Bridge ' +
      "under Project > Project Settings > Plugins.";
    findings.push({ cause: "addon_disabled", message });
  }
  if (installed !== version) findings.push(otherAddonVersion(installed));
  return findings;
}

export const otherAddonVersion = (found: string): Finding => ({
  cause: "addon_version",
  message: `The addon is ${found} and the server ${version}. ${updateAddon}`,
});

/** The version alone does not tell, since two builds with different tools may have the same one. */
export function hasOutdatedAddon(root: string): boolean {
  if (installedAddonVersion(root) !== version) return false; // That is a finding of its own.
  const file = join(root, constants.addon_folder, "generated/signatures.gd");
  return !existsSync(file) || !readFileSync(file, "utf8").includes(signaturesDigest);
}

export const outdatedAddon: Finding = {
  cause: "addon_version",
  message: `The addon is outdated: it is not the one that comes with this server. Tools and arguments that it lacks are refused. ${updateAddon}`,
};
