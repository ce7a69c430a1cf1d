import { afterAll, beforeAll, expect, test } from "bun:test";
import { existsSync, readdirSync, rmSync, symlinkSync, truncateSync } from "node:fs";
import { gameValues, scriptedScene } from "../harness/game.ts";
import { Project, projectFile } from "../harness/project.ts";
import { Workbench } from "../harness/workbench.ts";

const settings = `
[application]

config/name="Miser"
config/use_custom_user_dir=true
config/custom_user_dir_name="my studio/miser"
run/main_scene="res://main.tscn"
run/main_loop_type="OwnLoop"

[autoload]

Bank="*res://bank.gd"

[debug]

gdscript/warnings/untyped_declaration=2
gdscript/warnings/inferred_declaration=2
`;

// The saves are behind a link, as with a folder that is synchronised.
const saves = new Project();
const appData = new Project();
const userFolder = appData.path("my studio/miser");

const files = {
  "project.godot": projectFile(settings),
  "own_loop.gd": "class_name OwnLoop\nextends SceneTree\n",
  // In a copy it makes a link to the real saves, which removing the copy must not follow.
  "bank.gd": `extends Node
var gold: int = 0
var folder: String = OS.get_user_data_dir()
func _init() -> void:
\tif FileAccess.file_exists("user://saves/.gold"):
\t\tgold = FileAccess.get_file_as_string("user://saves/.gold").to_int()
\tgold += 1
\tDirAccess.make_dir_recursive_absolute("user://saves")
\tFileAccess.open("user://saves/.gold", FileAccess.WRITE).store_string(str(gold))
\tif not folder.begins_with("${appData.root}"):
\t\tDirAccess.open("user://").create_link("${saves.root}", "link")
`,
  "main.gd":
    "extends Node\nvar crashes: bool = false\n" +
    "func _process(_delta: float) -> void:\n\tif crashes:\n\t\tOS.kill(OS.get_process_id())\n",
  "main.tscn": scriptedScene("res://main.gd"),
};

let bench;

beforeAll(async () => {
  bench = await Workbench.start(files, { env: { XDG_DATA_HOME: appData.root } });
  saves.write({ ".gold": "10" });
  symlinkSync(saves.root, `${userFolder}/saves`);
});
afterAll(() => bench.stop());

const bank = (property, more = {}) => ({ node_path: "@root/Bank", property, ...more });
const steps = [{ watch: [bank("gold"), bank("folder")] }];
const playtest = (args) => bench.assistant.call("godot_playtest", args);
const seen = ({ data }) => data.steps[0].watched.map(({ value }) => value);

test("a test runs on a copy, which is gone afterwards, also after a crash", async () => {
  const [gold, folder] = seen(await playtest({ steps }));
  const crash = { set: [{ node_path: ".", property: "crashes", value: true }] };
  const crashed = await playtest({ steps: [...steps, crash] });
  expect([gold, crashed.code, seen(crashed)[0]]).toEqual([11, "GAME_CRASHED", 11]);
  expect([folder, seen(crashed)[1]].filter(existsSync)).toEqual([]);
  expect([saves.read(".gold"), readdirSync(userFolder)]).toEqual([
    "10",
    expect.not.arrayContaining(["logs"]),
  ]);
});

test("a game that inherits no variables, as on macOS, still has the probe and the copy", async () => {
  const prefix = (text) =>
    bench.editor.run(`ProjectSettings.set_setting("editor/run/main_run_args", "${text}")`);
  await prefix(`env -i XDG_DATA_HOME=${appData.root} HOME=${appData.root} %command%`);
  const reply = await playtest({ steps }).finally(() => prefix(""));
  expect([reply.code, seen(reply)[0], saves.read(".gold")]).toEqual(["OK", 11, "10"]);
  expect(seen(reply)[1]).not.toBe(userFolder);
});

test("a kept test is named, and replays on a copy unless the call says otherwise", async () => {
  const path = "res://fresh.json";
  const kept = await playtest({ steps, user_data: "empty", save_path: path });
  expect([seen(kept)[0], kept.data.saved]).toEqual([1, [path]]);
  expect(kept.message).toContain(path);
  expect(kept.warnings).toEqual([expect.stringContaining("does not hold user_data")]);
  expect(bench.project.read(path)).not.toContain("user_data");
  expect(seen(await playtest({ path }))[0]).toBe(11);
  expect(seen(await playtest({ path, user_data: "real" }))).toEqual([11, userFolder]);
  expect(saves.read(".gold")).toBe("11");
});

test("godot_play has the real folder unless it asks for a copy", async () => {
  saves.write({ ".gold": "10" });
  await bench.assistant.ok("godot_play", { user_data: "copy" });
  const { gold, folder } = await gameValues(bench, "@root/Bank", "gold", "folder");
  expect([gold, saves.read(".gold")]).toEqual([11, "10"]);
  await bench.assistant.ok("godot_play");
  expect([existsSync(String(folder)), saves.read(".gold")]).toEqual([false, "11"]);
  await bench.assistant.ok("godot_stop");
});

test("a game that override.cfg gives another folder gets a copy of that one", async () => {
  const other = new Project();
  other.write({ "saves/.gold": "50" });
  symlinkSync(other.root, `${userFolder} beta`);
  bench.project.write({
    "override.cfg": '[application]\nconfig/custom_user_dir_name="my studio/miser beta"\n',
  });
  const reply = await playtest({ steps });
  rmSync(bench.project.path("override.cfg"));
  expect([seen(reply)[0], other.read("saves/.gold")]).toEqual([51, "50"]);
});

test("a folder that is too large to copy starts no game", async () => {
  saves.write({ ".gold": "10", "replay.bin": "" });
  truncateSync(saves.path("replay.bin"), 600_000_000);
  const reply = await playtest({ steps });
  expect([reply.code, saves.read(".gold")]).toEqual(["TOO_LARGE", "10"]);
  expect(reply.message).toContain('"empty"');
});

test("a free name is free for an autoload, whichever warnings are errors", async () => {
  await bench.assistant.ok("godot_set_setting", { settings: { "autoload/Score": "res://main.gd" } });
  expect(bench.project.read("project.godot")).toContain("Score=");
});
