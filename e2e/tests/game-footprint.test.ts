import { beforeAll, describe, expect, test } from "bun:test";
import { join } from "node:path";
import { Assistant } from "../harness/assistant.ts";
import { tempFolder } from "../harness/cleanup.ts";
import { runGodot } from "../harness/editor.ts";
import { armFault, gameFiles, playByHand, scriptedScene } from "../harness/game.ts";
import { until } from "../harness/wait.ts";
import { WireServer } from "../harness/wire.ts";
import { Workbench } from "../harness/workbench.ts";

const settings = `
run/main_loop_type="OwnLoop"

[editor]

run/main_run_args="-- --level 3"
`;

const files = {
  ...gameFiles(settings),
  ".gitignore": ".godot/\n",
  "own_loop.gd":
    "class_name OwnLoop\nextends SceneTree\nvar stages = []\nfunc _init():\n\tstages.append('init')\n" +
    "func _initialize():\n\tstages.append('initialize')\n",
  // Prints all that a game could notice of how it was started.
  "witness.gd": `extends Node
func _ready():
\tvar seen = [get_tree() is OwnLoop, get_tree().stages, OS.get_cmdline_user_args(), Score.points]
\tseen.append(get_tree().root.get_children(true).map(func(it): return it.name))
\tprint("seen ", seen, " probe ", "--script" in OS.get_cmdline_args())
`,
  "witness.tscn": scriptedScene("res://witness.gd"),
  "export_presets.cfg":
    '[preset.0]\nname="Pack"\nplatform="Linux"\nexport_filter="all_resources"\ninclude_filter=""\nexclude_filter="addons/puppet/*"\n' +
    "[preset.0.options]\n",
};

const seen = 'seen [true, ["init", "initialize"], ["--level", "3"], 0, [&"Score", &"Main"]]';

describe("a project with its own main loop and run arguments", () => {
  let bench;
  const git = (...args) => Bun.$`git -C ${bench.project.root} ${args}`.text();

  async function witnessed(start: () => Promise<unknown>) {
    const logged = bench.editor.log.length;
    await start();
    const line = () => /^(seen .*) probe (\w+)$/m.exec(bench.editor.log.slice(logged));
    const [, facts, probe] = (await until(line, "the game to speak")) ?? [];
    await bench.editor.run("EditorInterface.stop_playing_scene()\nawait frames(5)");
    return [facts, probe];
  }

  const setRunArguments = (text) =>
    bench.editor.run(`ProjectSettings.set_setting("editor/run/main_run_args", "${text}")\nawait frames(2)`);

  beforeAll(async () => {
    bench = await Workbench.start(files);
    await git("init", "-q");
    await git("add", "-A");
  });

  test("a main loop in the run arguments is left alone, and the game's log is still read", async () => {
    await setRunArguments("--main-loop OwnLoop");
    const played = await bench.assistant.call("godot_play", { frozen: true });
    expect(played.data.frozen).toBe(false);
    expect(played.warnings.join()).toContain("--main-loop");
    expect((await bench.assistant.call("godot_step")).code).toBe("UNSUPPORTED");
    expect((await bench.assistant.call("godot_get_logs", { target: "game" })).ok).toBe(true);
    await bench.assistant.ok("godot_stop");
    await setRunArguments("-- --level 3");
  });

  test("plays as it does without the probe, which access core never injects", async () => {
    const play = () => bench.assistant.ok("godot_play", { scene_path: "res://witness.tscn" });
    expect(await witnessed(play)).toEqual([seen, "true"]);
    await bench.assistant.close();
    const core = await Assistant.connect(bench.project, { args: ["--access", "core"] });
    // Without the addon's help, a headless editor's game wants a display.
    await setRunArguments("--headless -- --level 3");
    expect(await witnessed(() => playByHand(bench, "res://witness.tscn"))).toEqual([seen, "false"]);
    await core.close();
    await setRunArguments("-- --level 3");
  });

  test("a game in an endless loop ends with its killed editor, and nothing is left to commit", async () => {
    const assistant = await Assistant.connect(bench.project);
    await assistant.ok("godot_play", { scene_path: "res://faults.tscn" });
    const pid = Number(await Bun.$`ps -o pid= --ppid ${bench.editor.process.pid}`.text());
    await armFault({ ...bench, assistant }, "spin");
    bench.editor.process.kill("SIGKILL");
    await until(
      async () => !/^[RSD]/.test(await Bun.$`ps -o stat= -p ${pid}`.nothrow().text()),
      "the game to end",
    );
    await assistant.close();
    expect(await git("diff", "--name-only")).toBe("");
    expect(await git("ls-files", "--others", "--exclude-standard")).toBe("");
  });

  test("its export dials nobody, and the pack holds nothing of the addon, and runs", async () => {
    const folder = tempFolder();
    const pack = join(folder, "game.pck");
    const run = (...args) => runGodot(args, { cwd: folder });
    const listener = new WireServer();
    const env = { WORLDKIT_MCP_WS_URL: listener.url };
    await runGodot(["--path", bench.project.root, "--export-pack", "Pack", pack], { env });
    listener.stop();
    expect(listener.dials).toBe(0);
    await Bun.write(
      join(folder, "look.gd"),
      'extends SceneTree\nfunc _init():\n\tprint("found ", DirAccess.dir_exists_absolute("res://addons/worldkit_mcp_bridge"),' +
        ' " ", ProjectSettings.get_setting("editor_plugins/enabled"))\n\tquit()\n',
    );
    expect(await run("--main-pack", pack, "--script", join(folder, "look.gd"))).toContain(
      'found false ["res://addons/puppet/plugin.cfg"]',
    );
    const output = await run(
      "--main-pack",
      pack,
      "--scene",
      "res://witness.tscn",
      "--quit-after",
      "2",
      "--",
      "--level",
      "3",
    );
    expect(output).toContain(`${seen} probe false`);
    expect(output).not.toContain("ERROR");
    expect(await git("diff", "--name-only")).toBe("");
  });
});
