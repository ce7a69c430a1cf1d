import { cpSync } from "node:fs";
import { tempFolder } from "./cleanup.ts";
import { Project } from "./project.ts";
import { fullAssistant, fullEditor } from "./shared-workbench.ts";
import { Workbench } from "./workbench.ts";

/** An editor on a copy of someone's project, with no scene open. The puppet replaces its plugins. */
export async function benchOnCopy(folder: string): Promise<Workbench> {
  const copy = new Project(tempFolder());
  cpSync(folder, copy.root, { recursive: true, preserveTimestamps: true });
  const own = copy.read("project.godot").replace(/^\[editor_plugins\]\s+enabled=.*$/m, "");
  const plugins = '[editor_plugins]\n\nenabled=PackedStringArray("res://addons/puppet/plugin.cfg")\n';
  const project = Project.create({ "project.godot": `${own}\n${plugins}` }, copy);
  const bench = await Workbench.start(project, { env: fullEditor }, fullAssistant);
  await bench.editor.run("await close_scenes()\nset_focused(false)");
  return bench;
}
