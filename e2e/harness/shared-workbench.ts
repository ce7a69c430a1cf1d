import { join } from "node:path";
import { ownPorts } from "../../server/launch/own-ports.ts";
import { projectFolder } from "./cleanup.ts";
import { gameFiles } from "./game.ts";
import { Project } from "./project.ts";
import { prepareReset } from "./reset.ts";
import { Workbench } from "./workbench.ts";

const withWorld = { args: ["--tools", "default,world"] };
export const fullEditor = { WORLDKIT_MCP_ACCESS: "full" };
export const fullAssistant = { args: ["--access", "full"] };

const chineseSettings = `[gd_resource type="EditorSettings" format=3]

[resource]
interface/editor/editor_language = "zh_Hans"
`;

const kinds = {
  headless: () => Workbench.start({}, {}, withWorld),
  windowed: () => Workbench.start({}, { windowed: true }, withWorld),

  /** Godot notices no change on disk by itself. The project's folder has an awkward name. */
  async unfocused() {
    const bench = await Workbench.start(Project.create({}, { root: join(projectFolder(), "my game 游戏") }));
    await bench.editor.run("set_focused(false)");
    await bench.assistant.ok("godot_import_files");
    return bench;
  },

  /** At access "full", with a Chinese interface, so nothing may lean on English, and an empty cache. */
  trusting() {
    const config = new Project();
    config.write({ "godot/editor_settings-4.6.tres": chineseSettings });
    const env = { ...fullEditor, XDG_CONFIG_HOME: config.root, XDG_CACHE_HOME: config.path("cache") };
    return Workbench.start({}, { env }, fullAssistant);
  },

  /** On the small game of fixtures/game, at access "full". */
  "headless game": () => Workbench.start(gameFiles(), { env: fullEditor }, fullAssistant),

  /** Set up as a person's is: it would embed its games, and opens its debug server for one run at a time. */
  async "windowed game"() {
    const options = { windowed: true, manyWindows: true, env: fullEditor };
    const bench = await Workbench.start(gameFiles(), options, fullAssistant);
    await bench.editor.run(`
      var settings = EditorInterface.get_editor_settings()
      settings.set_setting("network/debug/remote_port", ${ownPorts().at(-1)?.split(":").at(-1)})
      for menu in private("EditorTitleBar").find_children("*", "PopupMenu", true, false):
        for index in menu.item_count:
          while menu.get_item_shortcut(index) == settings.get_shortcut("editor/keep_server_open"):
            menu.id_pressed.emit(menu.get_item_id(index))
            if not menu.is_item_checked(index):
              break`);
    return bench;
  },
};

type Kind = keyof typeof kinds;

const running = new Map<Kind, { bench: Workbench; reset(): Promise<void>; testFile: string }>();

/**
 * One of each kind serves all test files, since an editor takes seconds to start. Each file gets it
 * as it was at its start, with no scene open; the tests of one file see what the earlier ones left.
 */
export async function sharedWorkbench(kind: Kind = "headless"): Promise<Workbench> {
  let entry = running.get(kind);
  // A test that times out takes every child process with it; the others should not fail for that.
  if (!entry || entry.bench.editor.process.killed) {
    const bench = await kinds[kind]();
    await bench.editor.run("puppet.may_doze = true");
    entry = { bench, reset: await prepareReset(bench), testFile: Bun.main };
    running.set(kind, entry);
  }
  if (entry.testFile !== Bun.main) await resetWorkbench(kind);
  entry.testFile = Bun.main;
  return entry.bench;
}

export async function resetWorkbench(kind: Kind): Promise<void> {
  await running.get(kind)?.reset();
}

/** The shared workbench, with `Workbench.openFiles` done. */
export async function workbenchWith(files: Record<string, string>, kind?: "windowed"): Promise<Workbench> {
  const bench = await sharedWorkbench(kind);
  await bench.openFiles(files);
  return bench;
}
