import { rmSync } from "node:fs";
import { Assistant } from "../harness/assistant.ts";
import { Editor } from "../harness/editor.ts";
import { Project, projectFile } from "../harness/project.ts";
import { until } from "../harness/wait.ts";
import { inTurns, median } from "./measure.ts";
import { ms, printHead, printRow, verdict } from "./report.ts";

const targetMs = 40;
const mark = ".godot/second_frame";

// The game notes the time in its second frame, so that all the work of the first is counted.
const files = {
  "project.godot": projectFile('\n[editor]\n\nrun/main_run_args="--headless"\n'),
  "main.tscn": `[gd_scene format=3]
[ext_resource type="Script" path="res://main.gd" id="1"]
[node name="Main" type="Node"]
script = ExtResource("1")
`,
  "main.gd": `extends Node

var frames := 0

func _process(_delta):
	frames += 1
	if frames == 2:
		var now := Time.get_unix_time_from_system()
		FileAccess.open("res://${mark}", FileAccess.WRITE).store_string("%.6f" % now)
`,
};

/** From the person's press on Play to the game's second frame. */
async function playMs(editor: Editor, whileRunning?: () => Promise<unknown>): Promise<number> {
  const { project } = editor;
  rmSync(project.path(mark), { force: true });
  const pressed = await editor.run<number>(`
    var now = Time.get_unix_time_from_system()
    EditorInterface.play_custom_scene("res://main.tscn")
    return now`);
  const reached = await until(() => project.has(mark) && project.read(mark), "the game's second frame");
  await whileRunning?.();
  await editor.run("EditorInterface.stop_playing_scene()");
  await Bun.sleep(300);
  return (Number(reached) - pressed) * 1000;
}

/** The same game, played from an editor with an assistant and from one without the addon. */
export async function probeCost(): Promise<void> {
  const probed = await Editor.start(Project.create(files));
  const bare = await Editor.start(Project.create(files, { addon: false }));
  const assistant = await Assistant.connect(probed.project);
  // Only the probe can answer this, so a game that started without it is never timed.
  const reachGame = () =>
    until(
      async () => (await assistant.call("godot_get_node", { node_path: ".", target: "game" })).ok,
      "the probe to answer",
    );
  const plays = [() => playMs(probed, reachGame), () => playMs(bare)];
  for (const play of plays) await play();
  const [withProbe = 0, without = 0] = (await inTurns(21, plays, (play) => play())).map(median);
  await assistant.close();
  for (const editor of [probed, bare]) await editor.stop();

  const added = withProbe - without;
  printHead("Play", "With the probe", "Without", "Added", "Target");
  printRow(
    "Until the game's second frame",
    ...[withProbe, without, added].map(ms),
    verdict(`${targetMs} ms`, added <= targetMs),
  );
}
