import type { Bridge } from "../bridge/bridge.ts";
import type { Finding } from "../common/finding.ts";
import { constants, version } from "../generated/constants.ts";
import { isSupportedVersion, supportedGodot } from "../launch/godot-program.ts";
import { canonicalRoot } from "../project/canonical-root.ts";
import { openEditors, type Presence, recoveredFiles } from "../project/records.ts";
import { type System, thisSystem, wslDistribution } from "../project/system.ts";
import {
  hasOutdatedAddon,
  installationFindings,
  otherAddonVersion,
  outdatedAddon,
  reloadAdvice,
} from "../setup/installation.ts";
import { lastSavedWith } from "../setup/project-file.ts";

/** Why no editor is connected, in the order in which to fix it. Never empty. */
export function whyDisconnected({ root, problem, refusal, launcher }: Bridge): Finding[] {
  if (!root) {
    const message =
      "No Godot project was found. Start the server with --project DIR, or set WORLDKIT_PROJECT_ROOT.";
    return [{ cause: "no_project", message }];
  }
  const findings = [...(problem ? [problem] : []), ...installationFindings(root)];
  const editors = openEditors(root);
  if (refusal === "wrong_proof") findings.push(whyRefused(root, editors));
  // An older Godot cannot compile the addon and disables it, so "init" alone would not help.
  if (findings.length > 0) return [...(editors.length > 0 ? [] : tooOld(root)), ...findings];
  const running = editors.find(({ addon_version }) => addon_version !== version)?.addon_version;
  if (refusal === "wrong_version" || running) return [otherAddonVersion(running ?? "of another protocol")];
  if (launcher?.failure) {
    return [{ cause: "launch_failed", message: `No editor could be launched. ${launcher.failure}` }];
  }
  if (launcher?.isStarting || editors.some(({ launched }) => launched)) {
    const message = "A launched editor is starting, and importing the project. Try again shortly.";
    return [{ cause: "editor_starting", message }];
  }
  return editors.length > 0 ? [unreachable] : whyAbsent(root, thisSystem());
}

/** What needs attention though an editor may be connected. */
export function notices({ root, session }: Bridge): Finding[] {
  const findings: Finding[] = [];
  const running = session?.editor.addon_version ?? version;
  if (running !== version) findings.push(otherAddonVersion(running));
  else if (session ? session.isOtherRelease : root && hasOutdatedAddon(root)) findings.push(outdatedAddon);
  const recovered = root ? recoveredFiles(root) : [];
  if (recovered.length > 0) {
    const message =
      `A launched editor ended with unsaved changes. ${recovered.length} file(s) are kept in ` +
      `${constants.recovery_folder}, the newest as ${recovered.at(-1)}. ` +
      "The user can copy them over the originals, or delete that folder.";
    findings.push({ cause: "recovered_work", message });
  }
  return findings;
}

/** A wrong proof may mean another secret or another project root. The editors' presence files tell which. */
export function whyRefused(root: string, editors: Presence[]): Finding {
  const expected = canonicalRoot(root);
  if (editors.some((editor) => editor.root === expected)) {
    const message =
      "The editor was refused, because its secret differs from the server's. " +
      `Give both the same ${constants.token_variable}, or neither, and restart them.`;
    return { cause: "secret_mismatch", message };
  }
  const [editor] = editors;
  if (!editor) {
    const message =
      `An editor was refused, because its project is not ${root}, or its secret differs. ` +
      "Open that project, or start the server with the editor's project as --project.";
    return { cause: "root_mismatch", message };
  }
  const fix = editor.sandboxed
    ? `Let the sandbox see the real folder (flatpak override --user --filesystem="${root}" ` +
      "org.godotengine.Godot), and open the project from there."
    : "Make both use the same path.";
  const message = `The editor was refused, because it knows the project as ${editor.root}, and the server as ${expected}. ${fix}`;
  return { cause: "root_mismatch", message };
}

const unreachable: Finding = {
  cause: "editor_unreachable",
  message:
    "The editor has the project open, but has not connected. Wait if it is loading or importing. " +
    "Otherwise look at its Output panel, and check that no firewall or container keeps it from 127.0.0.1.",
};

export function whyAbsent(root: string, system: System): Finding[] {
  const wsl = wslDistribution(system)
    ? " A Windows editor reaches WSL only while localhostForwarding or mirrored networking is on."
    : "";
  const closed: Finding = {
    cause: "editor_closed",
    message:
      `No editor is connected. Open ${root} in ${supportedGodot}, or start the server with --launch. ` +
      `If it has been open since before the addon was installed, ${reloadAdvice}.${wsl}`,
  };
  return [...tooOld(root), closed];
}

function tooOld(root: string): Finding[] {
  const savedWith = lastSavedWith(root);
  if (!savedWith || isSupportedVersion(savedWith)) return [];
  const message = `The project was last saved with Godot ${savedWith}, in which the addon cannot run. Open it in ${supportedGodot}.`;
  return [{ cause: "editor_too_old", message }];
}
