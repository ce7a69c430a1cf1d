import { readFileSync } from "node:fs";
import { create, setStep, step } from "./editing.ts";
import { pngOf } from "./pixel-art.ts";
import type { Files } from "./project.ts";
import { externalScene, sceneText } from "./scenes.ts";
import type { Workbench } from "./workbench.ts";

export type Action = [tool: string, args: Record<string, unknown>];

const hero = `extends Node2D

signal hurt

@export var speed := 1
@export var friend: Node2D
var lives := 3


func walk():
	return 1


func on_timeout():
	pass


func eye():
	return $Eye
`;

const parts = `[sub_resource type="CircleShape2D" id="round"]
radius = 4.0

[sub_resource type="RectangleShape2D" id="square"]
size = Vector2(3, 3)

[sub_resource type="TileSetAtlasSource" id="atlas"]
texture = ExtResource("art")
0:0/0 = 0
1:0/0 = 0

[sub_resource type="TileSet" id="tiles"]
sources/0 = SubResource("atlas")
`;

/** A small game in the folder `at`, with something for each of `independentActions`. */
export function gameIn(at: string): Files {
  const res = `res://${at}`;
  const nodes = [
    'Hero\nscript = ExtResource("hero")\nspeed = 2\nfriend = NodePath("../Pal")',
    "Hero/Eye",
    "Pal",
    "Sun:DirectionalLight3D",
    'Body:CollisionShape2D\nshape = SubResource("round")',
    'Swapped:CollisionShape2D\nshape = SubResource("square")',
    "Clock:Timer",
    "Doomed:Timer\nwait_time = 3.0",
    'Doomed/Shape:CollisionShape2D\nshape = SubResource("round")',
    "Spacer",
    "Far\nposition = Vector2(10, 20)\nrotation = 0.5",
    "Walker\nposition = Vector2(1, 2)",
    "Row",
    "Row/One",
    "Row/Two",
    "Row/Three",
    'Changeling:Sprite2D\nposition = Vector2(5, 5)\ntexture = ExtResource("art")',
    "Plain",
    "Door",
    "Gate",
    "Player:AnimationPlayer",
    'Map:TileMapLayer\ntile_set = SubResource("tiles")',
    'Title:Label\ntext = "Hi"',
    "Field",
    "Nest",
    "Nest/Egg\nposition = Vector2(2, 2)",
    "Twin\nz_index = 2",
    "Twin/Inner",
    "Copies",
  ];
  const main = externalScene(
    sceneText("Main", nodes).replace("\n\n", `\n\n${parts}\n`),
    { hero: `${res}/hero.gd`, art: `${res}/art.png`, bat: `${res}/bat.tscn` },
    `
[node name="OldBat" parent="Spacer" instance=ExtResource("bat")]
position = Vector2(7, 7)

[connection signal="timeout" from="Doomed" to="Hero" method="on_timeout"]
[connection signal="hidden" from="Plain" to="Hero" method="on_timeout"]`,
  )
    .replace('"Hero" type="Node2D" parent="."', '$& node_paths=PackedStringArray("friend")')
    .replace('type="Resource"', 'type="Texture2D"');
  const files = {
    "main.tscn": main,
    "bat.tscn": sceneText("Bat", ["Wing"]),
    "cave.tscn": sceneText("Cave", ["Rock", "Moss", "Drip"]),
    "hero.gd": hero,
    "plain.gd": "extends Node2D\n\n@export var size := 1\n",
    "coin.gd": "extends Node\n\nvar worth := 1\n",
    "purse.gd":
      'extends Node\n\nconst Coin = preload("coin.gd")\n\n\nfunc sum(coin: Coin):\n\treturn coin.worth\n',
    "old.gd": "extends Node\n",
    "user.gd": `extends Node\n\nconst Old = preload("${res}/old.gd")\n`,
    "junk.gd": "extends Node\n",
    "notes.txt": "one\r\ntwo\r\nthree\r\n",
    "paint.tres": '[gd_resource type="StandardMaterial3D" format=3]\n\n[resource]\nmetallic = 0.5\n',
    "look.tres": '[gd_resource type="Theme" format=3]\n\n[resource]\ndefault_font_size = 12\n',
    "art.png": pngOf(32, 16, () => 0xff0000ff),
  };
  return Object.fromEntries(Object.entries(files).map(([name, content]) => [`${at}/${name}`, content]));
}

/** One of each kind of edit, for the open main.tscn of `gameIn(at)`. None depends on another. */
export function independentActions(at: string): Record<string, Action> {
  const res = `res://${at}`;
  const set = (node_path: string, property: string, value: unknown): Action => [
    "godot_set_property",
    { node_path, property, value },
  ];
  const edit = (file: string, old_text: string, new_text: string): Action => [
    file.endsWith(".gd") ? "godot_write_script" : "godot_write_file",
    { path: `${res}/${file}`, edits: [{ old_text, new_text }] },
  ];
  const resource = (file: string, properties: object, type?: string): Action => [
    "godot_write_resource",
    { path: `${res}/${file}`, properties, type },
  ];
  const animation = (name: string, path: string): Action => [
    "godot_set_animation",
    { node_path: "Player", name, tracks: [{ path, keys: [{ time: 1, value: [4, 4] }] }] },
  ];
  const paint = (x: number): Action => [
    "godot_paint_cells",
    { node_path: "Map", strokes: [{ tile: `${x},0`, points: [[x, 0]] }] },
  ];
  const inCave = (...steps: object[]): Action => [
    "godot_batch",
    { scene: `${res}/cave.tscn`, save: true, steps },
  ];
  const connection = { receiver_path: "Hero", method: "on_timeout" };
  return {
    "a number": set("Sun", "light_energy", 0.6),
    "a colour": set("Sun", "light_color", "#ff8040"),
    "a position in space": set("Sun", "position", [1, 2, 3]),
    "a scale in space": set("Sun", "scale", [2, 2, 2]),
    "an export": set("Hero", "speed", 9),
    "a node export": set("Hero", "friend", "Gate"),
    metadata: set("Pal", "metadata/mood", "glad"),
    "a theme override": set("Title", "theme_override_colors/font_color", "#102030"),
    "a value in a built-in resource": set("Body", "shape:radius", 9),
    "another built-in resource": set("Swapped", "shape", {
      type: "CapsuleShape2D",
      properties: { radius: 2 },
    }),
    groups: set("Pal", "groups", ["friends"]),
    "a unique name": set("Title", "unique_name_in_owner", true),
    "a new node": [
      "godot_create_node",
      { parent_path: "Pal", type: "Label", name: "Tag", properties: { text: "x", position: [3, 4] } },
    ],
    "an instance": ["godot_create_node", { parent_path: "Gate", scene_path: `${res}/bat.tscn` }],
    "a copy": ["godot_create_node", { parent_path: "Copies", copy_of: "Twin" }],
    "a deleted branch": ["godot_delete_node", { node_path: "Doomed" }],
    "a deleted instance": ["godot_delete_node", { node_path: "Spacer/OldBat" }],
    "a rename that a script follows": ["godot_move_node", { node_path: "Hero/Eye", name: "Lens" }],
    "a new parent": ["godot_move_node", { node_path: "Walker", parent_path: "Far" }],
    "a new order": ["godot_move_node", { node_path: "Row/One", index: 2 }],
    "a new class": ["godot_move_node", { node_path: "Changeling", type: "Marker2D" }],
    "a connection": ["godot_connect_signal", { node_path: "Clock", signal: "timeout", ...connection }],
    "a disconnection": [
      "godot_connect_signal",
      { node_path: "Plain", signal: "hidden", remove: true, ...connection },
    ],
    "an attached script": ["godot_attach_script", { node_path: "Plain", script_path: `${res}/plain.gd` }],
    "a cell": paint(0),
    "another cell": paint(1),
    "an animation": animation("open", "Door:position"),
    "a scattering": [
      "godot_scatter_nodes",
      { scene_path: `${res}/bat.tscn`, parent_path: "Field", area: [0, 0, 99, 99], count: 3 },
    ],
    "a branch as a scene": ["godot_create_scene", { path: `${res}/nest.tscn`, from_node: "Nest" }],
    "a batch": [
      "godot_batch",
      {
        steps: [
          create("Node2D", "Box", {}, "Clock"),
          create("Sprite2D", "Lid", { flip_h: true }, "Clock/Box"),
          step("godot_move_node", { node_path: "Clock/Box", name: "Chest" }),
          setStep("Clock/Chest/Lid", "z_index", 3),
        ],
      },
    ],
    "a value in a closed scene": inCave(setStep("Rock", "z_index", 4)),
    "nodes in a closed scene": inCave(
      step("godot_delete_node", { node_path: "Moss" }),
      create("Timer", "Tick", {}, "Drip"),
    ),
    "a line of a script": edit("hero.gd", "return 1", "return 2"),
    "the next line of a script": edit("hero.gd", "lives := 3", "lives := 5"),
    "a new script": ["godot_write_script", { path: `${res}/new/fresh.gd`, source: "extends Node\n" }],
    "a copied file": ["godot_write_file", { path: `${res}/copy.tscn`, copy_of: `${res}/bat.tscn` }],
    "a line with CRLF": edit("notes.txt", "two", "2"),
    "the next line with CRLF": edit("notes.txt", "three", "3"),
    "a value in a resource file": resource("paint.tres", { metallic: 0.9 }),
    "the next value in that file": resource("paint.tres", { metallic_specular: 0.1 }),
    "a key of a theme": resource("look.tres", { "Label/colors/font_color": "#ffffff" }),
    "a new resource": resource("ramp.tres", {}, "Gradient"),
    "a bus layout": resource("buses.tres", { "bus/1/name": "Music" }, "AudioBusLayout"),
    "a setting": ["godot_set_setting", { settings: { [`game/${at}_level`]: 3 }, create: true }],
    "an input action": ["godot_set_setting", { settings: { [`input/${at}_jump`]: "space" } }],
    "an autoload": ["godot_set_setting", { settings: { [`autoload/${at}_purse`]: `${res}/purse.gd` } }],
    "an import option": [
      "godot_import_files",
      { paths: [`${res}/art.png`], options: { "mipmaps/generate": true } },
    ],
    "a moved file": ["godot_move_file", { path: `${res}/old.gd`, new_path: `${res}/moved.gd` }],
    "a deleted file": ["godot_delete_file", { path: `${res}/junk.gd`, confirm: true }],
    "a renamed symbol": ["godot_rename_symbol", { symbol: `${res}/coin.gd:worth`, new_name: "value" }],
  };
}

/** Makes an edit that must succeed, and gives its id. */
export async function act({ assistant }: Workbench, [tool, args]: Action): Promise<number> {
  const token = "from_node" in args ? { expected_scene_token: assistant.token } : {};
  const { ok, code, message, action_id } = await assistant.call(tool, { ...token, ...args });
  if (!ok || action_id === undefined) throw new Error(`${tool} gave no action: ${code}: ${message}`);
  return action_id;
}

/** The files of a folder, and the settings that name it. */
export function filesIn({ project }: Workbench, at: string): Record<string, string> {
  const names = [...new Bun.Glob("**").scanSync({ cwd: project.path(at) })].sort();
  const settings = project.read("project.godot").split(/\n(?=[\w/]+=|\[)/);
  return {
    ...Object.fromEntries(names.map((name) => [name, readFileSync(project.path(`${at}/${name}`), "latin1")])),
    settings: settings.flatMap((it) => (it.includes(`${at}_`) ? it.trim() : [])).join("\n"),
  };
}

/** Without the ids that Godot draws at random, and without the folder's own name. */
export function withoutIds(files: Record<string, string>, at: string): Record<string, string> {
  const plain = (text: string) => {
    const names = new Map<string, string>();
    for (const [, path = "", id = ""] of text.matchAll(/^\[ext_resource .*path="(.*?)" id="(.*?)"/gm))
      names.set(id, path);
    for (const [, id = ""] of text.matchAll(/^\[sub_resource .* id="(.*?)"/gm))
      names.set(id, `part ${names.size}`);
    return text
      .replace(/(?<=Resource\("| id=")[^"]+/g, (id) => names.get(id) ?? id)
      .replace(/ (unique_id=\d+|uid="[^"]*")|uid:\/\/\w+|-[0-9a-f]{32}/g, "")
      .replaceAll(at, "here");
  };
  return Object.fromEntries(Object.entries(files).map(([name, text]) => [name, plain(text)]));
}

/** Puts `gameIn(at)` into the project as Godot saves it, and opens its main scene alone. */
export async function openGame(bench: Workbench, at: string): Promise<void> {
  bench.project.write(gameIn(at));
  await bench.assistant.ok("godot_import_files");
  for (const name of ["cave", "main"]) {
    await bench.openAlone(`res://${at}/${name}.tscn`);
    await bench.assistant.ok("godot_save_scene");
  }
}
