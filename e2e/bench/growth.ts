import type { Files } from "../harness/project.ts";
import { externalScene, sceneText } from "../harness/scenes.ts";
import { Workbench } from "../harness/workbench.ts";
import { longestFrameMs, median, timeMs } from "./measure.ts";
import { figure, ms, printHead, printRow } from "./report.ts";
import { groupedScene } from "./scenes.ts";

type Job = [label: string, tool: string, args: (run: number) => Record<string, unknown>];

interface Cost {
  time: number;
  frame: number;
  kibibytes: number;
}

const runs = 5;

const nodeJobs: Job[] = [
  ["", "worldkit_scene_summary", () => ({})],
  ["", "godot_get_scene_tree", () => ({ node_path: "G0" })],
  ["no match", "godot_find_nodes", () => ({ name: "Nothing" })],
  ["the root", "godot_get_node", () => ({ node_path: "." })],
  ["", "godot_get_changes", () => ({})],
  ["", "worldkit_select_node", (run) => ({ node_path: `G0/N${run + 1}` })],
  ["", "godot_create_node", () => ({ parent_path: "G0", type: "Node2D" })],
  ["", "godot_set_property", (run) => ({ node_path: "G0", property: "position", value: [run, 1] })],
  ["", "godot_undo", () => ({})],
  [
    "",
    "godot_connect_signal",
    (run) => ({ node_path: `G0/N${run + 1}`, signal: "ready", receiver_path: ".", method: "hide" }),
  ],
  ["a rename", "godot_move_node", (run) => ({ node_path: `G0/N${run + 1}`, name: `Renamed${run}` })],
  ["", "godot_delete_node", (run) => ({ node_path: `G0/N${run + 11}` })],
  ["", "godot_save_scene", () => ({})],
  ["the scene", "godot_check", () => ({})],
];

const fileJobs: Job[] = [
  ["no match", "godot_list_resources", () => ({ type: "Texture2D" })],
  ["", "godot_read_resource", () => ({ path: "res://f0/s0.gd" })],
  [
    "",
    "godot_write_script",
    (run) => ({ path: "res://f0/s2.gd", source: `extends Node2D\nvar a = ${run}\n` }),
  ],
  ["", "godot_write_resource", (run) => ({ path: `res://f0/r${run}.tres`, type: "CircleShape2D" })],
  ["nothing new", "godot_import_files", () => ({})],
  [
    "",
    "godot_move_file",
    (run) => ({ path: `res://f0/s${10 + run * 2}.gd`, new_path: `res://f1/m${run}.gd` }),
  ],
  ["", "godot_delete_file", (run) => ({ path: `res://f0/r${run}.tres`, confirm: true })],
  ["a rename", "godot_move_node", (run) => ({ node_path: `G0/N${run + 1}`, name: `Renamed${run}` })],
  ["the project", "godot_check", () => ({})],
];

/** Half scripts, and half scenes that use one each, a hundred to a folder. */
function projectOf(count: number): Files {
  const files: Files = {};
  for (let index = 0; index < count; index += 2) {
    const path = `res://f${Math.floor(index / 100)}/s${index}`;
    files[`${path}.gd`] = "extends Node2D\n\nfunc _ready():\n\t$Sprite.hide()\n";
    files[`${path}.tscn`] = externalScene(sceneText('Unit\nscript = ExtResource("1")', ["Sprite:Sprite2D"]), {
      1: `${path}.gd`,
    });
  }
  return files;
}

async function costs(files: Files, nodes: number, jobs: Job[]): Promise<Cost[]> {
  const workbench = await Workbench.start(files);
  const { assistant, editor } = workbench;
  await workbench.open(groupedScene(nodes));
  const memory = () => editor.run<number>("await frames(10)\nreturn OS.get_static_memory_usage() / 1024.0");
  const found: Cost[] = [];
  for (const [, tool, args] of jobs) {
    const before = await memory();
    const times: number[] = [];
    const frames: number[] = [];
    for (let run = 0; run < runs; run++) {
      frames.push(
        await longestFrameMs(editor, async () =>
          times.push(await timeMs(() => assistant.ok(tool, args(run)))),
        ),
      );
    }
    found.push({ time: median(times), frame: median(frames), kibibytes: (await memory()) - before });
  }
  await workbench.stop();
  return found;
}

function print(title: string, jobs: Job[], small: Cost[], large: Cost[]): void {
  printHead(title, "Time", "Growth", "Longest frame", "Editor memory kept");
  for (const [index, [label, tool]] of jobs.entries()) {
    const [from, to] = [small[index], large[index]] as [Cost, Cost];
    printRow(
      `\`${tool}\`${label && `, ${label}`}`,
      `${figure(from.time)} → ${ms(to.time)}`,
      `${figure(to.time / from.time)}×`,
      `${figure(from.frame)} → ${ms(to.frame)}`,
      `${figure(from.kibibytes / 1024)} → ${figure(to.kibibytes / 1024)} MiB`,
    );
  }
}

export async function nodeGrowth(): Promise<void> {
  print(
    "From 2,000 to 20,000 nodes",
    nodeJobs,
    await costs({}, 2000, nodeJobs),
    await costs({}, 20_000, nodeJobs),
  );
}

export async function fileGrowth(): Promise<void> {
  const at = (count: number) => costs(projectOf(count), 100, fileJobs);
  print("From 500 to 5,000 files", fileJobs, await at(500), await at(5000));
}
