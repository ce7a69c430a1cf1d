import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type Files, fixtures, projectFile } from "./project.ts";
import { externalScene, sceneText } from "./scenes.ts";
import { until } from "./wait.ts";
import type { Workbench } from "./workbench.ts";

const settings = `
[autoload]

Score="*res://score.gd"

[display]

window/size/viewport_width=320
window/size/viewport_height=180

[input]

right={"deadzone": 0.2, "events": []}
jump={"deadzone": 0.2, "events": [Object(InputEventKey,"physical_keycode":32), Object(InputEventJoypadButton,"button_index":0)]}

[application]

run/main_scene="res://arena.tscn"
`;

/** A small game: a physics arena, a menu, and a scene that commits the fault that it is told to. */
export function gameFiles(moreSettings = ""): Files {
  const folder = join(fixtures, "game");
  const files = readdirSync(folder).map((name) => [name, readFileSync(join(folder, name))]);
  return { ...Object.fromEntries(files), "project.godot": projectFile(settings + moreSettings) };
}

/** The text of a scene that is one node with a script. */
export const scriptedScene = (script: string) =>
  externalScene(sceneText('Main:Node\nscript = ExtResource("script")'), { script });

/** The number of the line of a fixture script that holds `text`. */
export const lineOf = (script: string, text: string) =>
  readFileSync(join(fixtures, "game", script), "utf8")
    .split("\n")
    .findIndex((line) => line.includes(text)) + 1;

/** The named properties of a node of the running game. */
export async function gameValues({ assistant }: Workbench, node_path: string, ...properties: string[]) {
  const args = { target: "game", node_path, properties };
  return (await assistant.ok<{ properties: Record<string, unknown> }>("godot_get_node", args)).properties;
}

/** Makes the faults scene call one of its functions in the next frame. */
export function armFault({ assistant }: Workbench, fault: string) {
  return assistant.ok("godot_set_property", {
    target: "game",
    node_path: ".",
    property: "fault",
    value: fault,
  });
}

/** Presses Play as the person would. */
export function playByHand({ editor }: Workbench, scene: string) {
  return editor.run(`EditorInterface.play_custom_scene("${scene}")`);
}

export const untilMode = ({ assistant }: Workbench, mode: string) =>
  until(async () => (await assistant.call("worldkit_status")).context.mode === mode, `the mode ${mode}`);
