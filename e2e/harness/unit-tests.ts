import { cpSync } from "node:fs";
import { join } from "node:path";
import { constants } from "../../server/generated/constants.ts";
import { installAddon } from "../../server/setup/addon-files.ts";
import { dedent, isolatedEnv, runGodot } from "./editor.ts";
import { godot } from "./godot.ts";
import { type Files, Project, repository } from "./project.ts";

export const unitFolder = join(repository, "e2e/unit");

export interface UnitResult {
  /** Below e2e/unit. */
  file: string;
  name: string;
  /** Empty for a test that passed. */
  failure: string;
  printed: string;
}

/** Runs GDScript test files in one Godot with no editor. `more` adds files to e2e/unit for this run. */
export async function runUnitTests(files: string[], more: Files = {}): Promise<UnitResult[]> {
  const project = plainProject();
  cpSync(unitFolder, project.path("unit"), { recursive: true });
  new Project(project.path("unit")).write(more);
  const command = [await godot(), "--headless", "--path", project.root, "--script", "unit/runner.gd", "--"];
  const { stdout, stderr, success } = Bun.spawnSync([...command, ...files.map((it) => `res://unit/${it}`)], {
    env: isolatedEnv(),
    timeout: 100_000,
    killSignal: "SIGKILL",
  });
  const crash = `Godot crashed or hung, and ran no later test.\n${stderr.toString().slice(-3000)}`;
  const sections = stdout.toString().split(/^@start res:\/\/unit\//m);
  const results = sections.slice(1).map((section) => {
    const [, file = "", name = "", printed = "", end] =
      /^(\S+) (.*?)\r?\n(.*?)(?:^@end (\S*).*)?$(?!.)/ms.exec(section) ?? [];
    const failure = end === undefined ? crash : decodeURIComponent(end);
    return { file, name, printed, failure: failure.replaceAll("res://unit/", "e2e/unit/") };
  });
  const isExplained = results.at(-1)?.failure.startsWith("Godot crashed");
  if (results.length === 0 || (!success && !isExplained)) throw new Error(crash);
  // That a file compiles is worth a line only when it does not.
  return results.filter(({ name, failure }) => name !== "compiles" || failure);
}

/**
 * Runs the body of a GDScript function with no editor, for a test that compares the addon with the
 * server. `input` and the result travel as JSON.
 */
export async function evaluate<T>(body: string, input: unknown): Promise<T> {
  const project = plainProject();
  project.write({
    "input.json": JSON.stringify(input),
    "evaluate.gd": `extends SceneTree
const JsonText = preload("${constants.addon_folder}/core/json_text.gd")
func _init():
\tquit()
\tvar result = run(JsonText.parse(FileAccess.get_file_as_string("res://input.json")))
\tFileAccess.open("res://result.json", FileAccess.WRITE).store_string(JsonText.stringify(result))
func run(input):
${dedent(body).replace(/^/gm, "\t")}
`,
  });
  const output = await runGodot(["--path", project.root, "--script", "evaluate.gd"]);
  if (output.includes("SCRIPT ERROR")) throw new Error(output);
  return JSON.parse(project.read("result.json"));
}

function plainProject(): Project {
  const project = new Project();
  installAddon(project.root);
  project.write({ "project.godot": "config_version=5\n" });
  return project;
}
