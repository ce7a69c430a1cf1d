import { rmSync } from "node:fs";
import { families } from "../../schema/index.ts";
import { Assistant } from "../harness/assistant.ts";
import { Editor } from "../harness/editor.ts";
import { Project } from "../harness/project.ts";
import { sceneText } from "../harness/scenes.ts";
import { until } from "../harness/wait.ts";
import type { Call } from "./contenders.ts";
import { inTurns, median, timeMs } from "./measure.ts";
import { ms, printHead, printRow, verdict } from "./report.ts";

const targetMs = 300;

const scene = sceneText("Main", [
  "Mover",
  "Player:AnimationPlayer",
  "Shape:CollisionShape2D",
  "Area:Polygon2D\npolygon = PackedVector2Array(0, 0, 9, 0, 9, 9)",
]);
const move = { node_path: "Mover", property: "position", value: [1, 2] };
const track = { path: "Mover:position:x", keys: [{ time: 0, value: 1 }] };

/** For each family, a call with little work of its own, so that its time is mostly that of loading. */
const calls: Record<string, Call> = {
  core: ["worldkit_scene_summary", {}],
  query: ["godot_get_node", { node_path: "Mover" }],
  ui: ["godot_get_ui", {}],
  space: ["godot_query_space", { from: [0, 0] }],
  nodes: ["godot_create_node", { type: "Sprite2D", properties: { position: [1, 2] } }],
  structure: ["godot_move_node", { node_path: "Mover", name: "Renamed" }],
  history: ["godot_batch", { steps: [{ tool: "godot_set_property", arguments: move }] }],
  scenes: ["godot_save_scene", {}],
  scripts: ["godot_write_script", { path: "res://new.gd", source: "extends Node\n" }],
  diagnostics: ["godot_check", { path: "res://main.tscn" }],
  symbols: ["godot_search", { text: "Mover" }],
  resources: ["godot_write_resource", { path: "res://shape.tres", type: "CircleShape2D" }],
  project: ["godot_set_setting", { settings: { "application/config/description": "Timed" } }],
  game: ["godot_stop", {}],
  world: ["godot_set_animation", { node_path: "Player", name: "walk", tracks: [track] }],
  builders: ["godot_fit_collision_shape", { node_path: "Shape", source_path: "Area" }],
};

/** Starts an editor for this one call, and sends it the moment that the editor has connected. */
async function firstCallMs(project: Project, assistant: Assistant, [tool, args]: Call): Promise<number> {
  const settings = project.read("project.godot");
  // The server refuses an unknown tool by itself, with the editor's context, so asking loads nothing there.
  const context = async () => (await assistant.call("none")).context;
  await until(async () => (await context()).mode === "disconnected", "the last editor to leave");
  const [editor, time] = await Promise.all([
    Editor.start(project, { scene: "res://main.tscn" }),
    until(async () => (await context()).scene_token, "the editor to connect").then(() =>
      timeMs(() => assistant.ok(tool, args)),
    ),
  ]);
  await editor.stop();
  // The next editor finds the project as this one did.
  project.write({ "main.tscn": scene, "project.godot": settings });
  for (const made of ["new.gd", "new.gd.uid", "shape.tres"]) rmSync(project.path(made), { force: true });
  return time;
}

export async function firstCalls(): Promise<void> {
  const chosen = families.map(({ name }) => {
    const call = calls[name];
    if (!call) throw new Error(`The benchmark has no first call for the family "${name}".`);
    return call;
  });
  const project = Project.create({ "main.tscn": scene });
  // The first start scans the project, and fills its .godot folder.
  await (await Editor.start(project)).stop();
  const assistant = await Assistant.start(project, { args: ["--tools", "all"] });
  const times = (await inTurns(3, chosen, (call) => firstCallMs(project, assistant, call))).map(median);
  await assistant.close();

  printHead("First call on a fresh editor", "Time", "Target");
  for (const [index, [tool]] of chosen.entries()) {
    printRow(`${families[index]?.name}: \`${tool}\``, ms(times[index] as number), "");
  }
  const worst = Math.max(...times);
  printRow("The slowest family", ms(worst), verdict(`under ${targetMs} ms`, worst < targetMs));
}
