import { checkAll } from "../faults/mutation/run.ts";
import type { Files } from "../harness/project.ts";
import { Workbench } from "../harness/workbench.ts";
import { longestFrameMs, timeMs } from "./measure.ts";
import { ms, printHead, printRow, verdict } from "./report.ts";

// About 110 lines. Every tenth script has a warning, and each uses the class of another.
function script(index: number): string {
  const methods = Array.from(
    { length: 12 },
    (_, method) => `func step_${method}(delta: float) -> float:
	var total := 0.0
	for child in get_children():
		if child is Node2D and Input.is_action_pressed("ui_accept"):
			total += speed * delta
	$Sprite.visible = total > ${method}.0
	return total if friend == null else friend.speed

`,
  );
  return `class_name Unit${index}
extends Node2D

@export var speed := 1.0
var friend: Unit${Math.floor(index / 10)}

${methods.join("\n")}${index % 10 === 0 ? "func unfinished():\n\tvar unused = 1\n" : ""}`;
}

const scene = (index: number) => `[gd_scene format=3]

[ext_resource type="Script" path="unit_${index}.gd" id="1"]

[node name="Unit" type="Node2D"]
script = ExtResource("1")

[node name="Sprite" type="Sprite2D" parent="."]
`;

/** Each is made to another script, and is timed from the write on disk to the check's answer. */
const edits: Record<string, (text: string) => string> = {
  "a function's body": (text) => text.replace("total += speed", "total -= speed"),
  "a new function": (text) => `${text}\nfunc added():\n\tpass\n`,
  "a declaration that ten others use": (text) => text.replace("speed := 1.0", "speed: float = 2"),
};

/** A project of so many scripts, each in a scene of its own. */
export function units(scripts: number): Files {
  const files: Files = {};
  for (let index = 0; index < scripts; index++) {
    const start = `units/${Math.floor(index / 100)}/unit_${index}`;
    files[`${start}.gd`] = script(index);
    files[`${start}.tscn`] = scene(index);
  }
  return files;
}

async function checkOf(scripts: number): Promise<void> {
  const workbench = await Workbench.start(units(scripts));
  const { assistant, editor, project } = workbench;

  async function measure(label: string, work: () => Promise<unknown>, targetMs?: number): Promise<void> {
    let time = 0;
    const frame = await longestFrameMs(editor, async () => {
      time = await timeMs(work);
    });
    printRow(label, ms(time), ms(frame), targetMs ? verdict(ms(targetMs), time < targetMs) : "");
  }

  async function checkProject(): Promise<void> {
    const { diagnostics } = await checkAll(workbench);
    if (diagnostics.length !== scripts / 10) throw new Error(`${diagnostics.length} findings`);
  }

  const size = scripts.toLocaleString("en");
  printHead(`With ${size} scripts and ${size} scenes`, "Time", "Longest frame", "Target");
  await measure("The first check", checkProject);
  await measure("Again", checkProject);
  for (const [at, [what, change]] of Object.entries(edits).entries()) {
    const index = scripts / 10 - 1 - at;
    const edit = () => {
      project.write({ [`units/${Math.floor(index / 100)}/unit_${index}.gd`]: change(script(index)) });
      return checkProject();
    };
    await measure(`After an edit: ${what}`, edit, scripts * 0.4);
  }
  const editScene = () => {
    project.write({ "units/0/unit_7.tscn": `${scene(7)}visible = false\n` });
    return checkProject();
  };
  await measure("After an edit: a scene", editScene, scripts * 0.4);
  const write = { path: "res://units/0/unit_77.gd", source: `${script(77)}\nvar added := 1\n` };
  await measure("godot_write_script, with what it broke", () => assistant.ok("godot_write_script", write));
  if (scripts === 500) {
    await measure("First class lookup", () => assistant.ok("godot_get_class", { name: "Node" }));
    await measure("Next class lookup", () => assistant.ok("godot_get_class", { name: "Control" }));
  }
  await workbench.stop();
}

export const check = () => checkOf(500);
export const checkLarge = () => checkOf(5000);
