import { describe, expect, test } from "bun:test";
import { Reopening } from "../faults/reopening.ts";
import { create, editorState, readProperties, setStep } from "../harness/editing.ts";
import { atlas, images } from "../harness/files.ts";
import { Random } from "../harness/random.ts";
import { linkedScene } from "../harness/scenes.ts";
import { sharedWorkbench, workbenchWith } from "../harness/shared-workbench.ts";
import type { Workbench } from "../harness/workbench.ts";

const LOST = "WOULD_NOT_PERSIST";

const refusesWrite = (bench: Workbench, node_path: string, property: string, value: unknown, words: string) =>
  bench.refusesEdit("godot_set_property", { node_path, property, value }, LOST, words);

const read = async (bench: Workbench, node: string, name: string) =>
  (await readProperties(bench, node, [name]))[name];

/** Each write is accepted, and the reopened scene has the value of its reply. */
async function expectLasting(bench: Workbench, ...writes: [string, string, unknown][]): Promise<void> {
  const replied = [];
  for (const write of writes) replied.push((await bench.set(...write)).value);
  await bench.reopen();
  const found = [];
  for (const [node, name] of writes) found.push(await read(bench, node, name));
  expect(found).toEqual(replied);
}

/** The sub-resource "reset" with a value track for each path. */
function resetAnimation(keys: Record<string, string>): string {
  const tracks = Object.entries(keys).map(
    ([path, value], index) => `tracks/${index}/type = "value"
tracks/${index}/path = NodePath("${path}")
tracks/${index}/keys = {"times": PackedFloat32Array(0), "transitions": PackedFloat32Array(1), "update": 0, "values": [${value}]}
`,
  );
  return `[sub_resource type="Animation" id="reset"]\nlength = 0.001\n${tracks.join("")}\n`;
}

const libraryData = '_data = {&"RESET": SubResource("reset")}\n';
const resetLibrary = (keys: Record<string, string>) => ({
  resources: `${resetAnimation(keys)}[sub_resource type="AnimationLibrary" id="library"]\n${libraryData}`,
});
const libraryFile = (keys: Record<string, string>) =>
  `[gd_resource type="AnimationLibrary" format=3]\n\n${resetAnimation(keys)}[resource]\n${libraryData}`;
const player = (path: string, library = 'SubResource("library")') =>
  `${path}:AnimationPlayer\nlibraries/ = ${library}`;
const atOrigin = { "Door:position": "Vector2(0, 0)" };

const animate = (bench: Workbench, node_path: string, ...tracks: [string, unknown, string?][]) =>
  bench.ok("godot_set_animation", {
    node_path,
    name: "move",
    tracks: tracks.map(([path, value, type]) => ({ path, type, keys: [{ time: 1, value }] })),
  });

describe("a property that RESET animates", () => {
  test("takes its key along, in every player, as one step to undo", async () => {
    const nodes = ["Door", "One:AnimationPlayer", "Two:AnimationPlayer"];
    const bench = await workbenchWith({ "main.tscn": linkedScene("Main", nodes) });
    await animate(bench, "One", ["Door:position", [9, 9]]);
    await animate(bench, "Two", ["Door:position:x", 9, "bezier"]);
    const before = await bench.editor.save();
    expect((await bench.set("Door", "position", [300, 200])).warnings).toContain("RESET animation of Two");
    const after = await bench.editor.save();
    await bench.ok("godot_undo");
    expect(await bench.editor.save()).toBe(before);
    await bench.ok("godot_undo", { redo: true });
    expect(await bench.reopen()).toBe(after);
    expect(await read(bench, "Door", "position")).toBe("Vector2(300, 200)");
    await expectLasting(bench, ["Door", "position:y", 7]);
    await expectLasting(bench, ["Door", "global_position", [5, 6]]);
    expect((await bench.set("Door", "rotation", 1)).warnings).not.toContain("RESET");
  });

  test("is followed in 3D, in bones, in resources, in a batch and through a move", async () => {
    const bench = await workbenchWith({
      "main.tscn": linkedScene("Main:Node", [
        "Lid:Node3D",
        "Far:Node3D\ntransform = Transform3D(1, 0, 0, 0, 1, 0, 0, 0, 1, 10, 0, 0)",
        'Rig:Skeleton3D\nbones/0/name = "arm"',
        "Area:CollisionShape2D\nshape = <shape.tres>",
        "Player:AnimationPlayer",
      ]),
      "shape.tres": '[gd_resource type="CircleShape2D" format=3]\n[resource]\nradius = 3.0\n',
    });
    await animate(
      bench,
      "Player",
      ["Lid", [1, 1, 1], "position_3d"],
      ["Lid", [2, 2, 2], "scale_3d"],
      ["Rig:arm", [1, 1, 1], "position_3d"],
      ["Area:shape:radius", 9],
    );
    await expectLasting(
      bench,
      ["Lid", "transform", [2, 0, 0, 0, 2, 0, 0, 0, 2, 1, 2, 3]],
      ["Rig", "bones/0/position", [4, 5, 6]],
      ["Area", "shape:radius", 5],
    );
    await bench.ok("godot_move_node", { node_path: "Lid", parent_path: "Far" });
    await bench.ok("godot_write_resource", { path: bench.path("shape.tres"), properties: { radius: 6 } });
    const tracks = [{ path: "New:position", keys: [{ time: 1, value: [1, 1] }] }];
    await bench.batch(
      create("Node2D", "New", { position: [1, 2] }),
      { tool: "godot_set_animation", arguments: { node_path: "Player", name: "new", tracks } },
      setStep("New", "position", [3, 4]),
    );
    await bench.reopen();
    expect(await read(bench, "Far/Lid", "position")).toBe("Vector3(-9, 2, 3)");
    expect(await read(bench, "New", "position")).toBe("Vector2(3, 4)");
    expect(bench.read("shape.tres")).toContain("radius = 6.0");
  });

  test("is followed when the node shows another pose, and only in the member that is written", async () => {
    const nodes = ["Door\nposition = Vector2(5, 5)", player("Player")];
    const bench = await workbenchWith({ "main.tscn": linkedScene("Main", nodes, resetLibrary(atOrigin)) });
    const logged = bench.editor.log.length;
    await bench.set("Door", "position:x", 5);
    expect(bench.editor.log.slice(logged)).not.toContain("ERROR");
    await bench.reopen();
    expect(await read(bench, "Door", "position")).toBe("Vector2(5, 0)");
  });

  test("changes a library's file, also for an AnimationTree, unless saving applies no RESET", async () => {
    const tree = "Tree:AnimationTree\nlibraries/ = <library.tres>";
    const bench = await workbenchWith({
      "library.tres": libraryFile(atOrigin),
      "main.tscn": linkedScene("Main", ["Door", tree]),
    });
    expect((await bench.set("Door", "position", [3, 4])).warnings).toContain(bench.path("library.tres"));
    await bench.set("Tree", "reset_on_save", false);
    await expectLasting(bench, ["Door", "position", [5, 6]]);
    expect(bench.read("library.tres")).toContain("Vector2(3, 4)");
  });

  test("is refused where the key is another scene's or another node's too", async () => {
    const own = { ".:position": "Vector2(0, 0)" };
    const bench = await workbenchWith({
      "library.tres": libraryFile(own),
      "door.tscn": linkedScene("Door", [player("Player")], resetLibrary(own)),
      "main.tscn": linkedScene("Main", [
        "Door:<door.tscn>",
        ...["A", "B"].flatMap((name) => [name, player(`${name}/Player`, "<library.tres>")]),
      ]),
    });
    await bench.reopen();
    const scene_path = bench.path("door.tscn");
    await refusesWrite(bench, "Door", "position", [3, 4], scene_path);
    await refusesWrite(bench, "A", "position", [3, 4], "B would change too");
    const placed = { parent_path: ".", scene_path, properties: { position: [1, 1] } };
    await bench.refusesEdit("godot_create_node", placed, LOST, "RESET");
    const scattered = { parent_path: ".", scene_path, area: [0, 0, 9, 9], count: 3 };
    await bench.refusesEdit("godot_scatter_nodes", scattered, LOST, "RESET");
    await expectLasting(
      bench,
      ["Door", "editable_children", true],
      ["Door/Player", "reset_on_save", false],
      ["Door", "position", [3, 4]],
    );
  });
});

describe("over what another scene sets", () => {
  const files = {
    "unit.gd": `extends Label\n@export var friend: Node\n@export var epsilon := 0.000001
@export var parts: Dictionary[String, Node]\n@export var costs: Dictionary[Node, int]\n`,
    "unit.tscn": linkedScene(
      `Unit:Label\noffset_left = 20.0\noffset_top = 30.0\noffset_right = 120.0\noffset_bottom = 90.0
theme_override_colors/font_color = Color(1, 0, 0, 1)\nscript = <unit.gd>\nfriend = NodePath("List")\nmetadata/hp = 3
parts = {"a": NodePath("List")}\ncosts = {NodePath("List"): 1}`,
      ["List:ItemList\nitem_count = 1\nitem_0/disabled = true", player("Player")],
      resetLibrary({}),
    ).replace('type="Label"', 'type="Label" node_paths=PackedStringArray("friend", "parts", "costs")'),
  };

  test.each([
    [
      "an instance",
      linkedScene("Main:Control", ["Unit:<unit.tscn>"], { tail: '[editable path="Unit"]' }),
      "Unit",
    ],
    ["an inherited node", linkedScene("Main:<unit.tscn>"), "."],
  ])("%s cannot lose a value, but can have another", async (_, main, unit) => {
    const bench = await workbenchWith({ ...files, "main.tscn": main });
    const inner = (name: string) => (unit === "." ? name : `${unit}/${name}`);
    const source = bench.path("unit.tscn");
    for (const name of ["friend", "theme_override_colors/font_color", "metadata/hp"]) {
      await refusesWrite(bench, unit, name, "null", source);
    }
    for (const name of ["parts", "costs"]) await refusesWrite(bench, unit, name, {}, source);
    await refusesWrite(bench, inner("List"), "item_0/disabled", false, source);
    await refusesWrite(bench, inner("Player"), "libraries/", "null", source);
    await bench.set(unit, "metadata/own", 1);
    await bench.set(unit, "metadata/own", "null");
    await expectLasting(
      bench,
      [unit, "friend", inner("Player")],
      [unit, "theme_override_colors/font_color", "blue"],
      [unit, "metadata/hp", 0],
      [unit, "epsilon", 0],
      [unit, "parts", { a: inner("Player"), b: inner("List") }],
      [unit, "costs", { [inner("List")]: 2 }],
    );
    await bench.set(unit, "anchors_preset", "Center");
    await expectLasting(bench, [unit, "offset_left", 20], [unit, "offset_bottom", 90]);
  });
});

test("a control's layout lasts where loading a mode or a preset would reset it", async () => {
  const bench = await workbenchWith({
    "panel.tscn": linkedScene("Panel:Panel\nanchors_preset = 15\nanchor_right = 1.0\nanchor_bottom = 1.0"),
    "button.tscn": linkedScene(
      "Button:Button\noffset_left = 20.0\noffset_right = 90.0\noffset_bottom = 40.0",
    ),
    "main.tscn": linkedScene("Main:Control\noffset_right = 400.0\noffset_bottom = 300.0", ["Own:Control"]),
  });
  for (const name of ["panel.tscn", "button.tscn"]) {
    await bench.ok("godot_create_node", { parent_path: ".", scene_path: bench.path(name) });
  }
  await bench.set("Own", "anchors_preset", "Full Rect");
  expect(await bench.editor.save()).not.toMatch(/name="(Own|Panel)"[^[]*pinned/);
  await expectLasting(bench, ["Own", "grow_horizontal", "Right"]);
  expect(await read(bench, "Panel", "size")).toBe("Vector2(400, 300)");
  expect(await read(bench, "Button", "position")).toBe("Vector2(20, 0)");
});

describe("a property that something else drives", () => {
  const resources = `[sub_resource type="Curve2D" id="flat"]
_data = {"points": PackedVector2Array(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 100, 0)}\npoint_count = 2
[sub_resource type="Curve3D" id="spatial"]
_data = {"points": PackedVector3Array(0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, -9), "tilts": PackedFloat32Array(0, 0)}\npoint_count = 2`;
  const nodes = [
    "Target",
    'Remote:RemoteTransform2D\nremote_path = NodePath("../Target")\nupdate_rotation = false',
    "Box:Node3D",
    'Holder:RemoteTransform3D\nremote_path = NodePath("../Box")\nupdate_scale = false',
    'Path:Path2D\ncurve = SubResource("flat")',
    "Path/Follow:PathFollow2D",
    'Rail:Path3D\ncurve = SubResource("spatial")',
    "Rail/Cart:PathFollow3D",
    "Loose:PathFollow2D\nposition = Vector2(7, 7)",
    'Rig:Skeleton3D\nbones/0/name = "arm"\nbones/1/name = "leg"',
    'Rig/Hand:BoneAttachment3D\nbone_name = "arm"\nbone_idx = 0',
    'Rig/Foot:BoneAttachment3D\nbone_name = "leg"\nbone_idx = 1\noverride_pose = true',
    'Rig/Mark:ModifierBoneTarget3D\nbone_name = "arm"\nbone = 0',
    "Arm:SpringArm3D",
    "Arm/Eye:Camera3D",
    "Fold:FoldableContainer",
    "Fold/Text:Label",
    "Frame:SubViewportContainer",
    "Frame/View:SubViewport",
    "Popup:PopupPanel",
    "Popup/Body:Panel",
    "Graph:GraphEdit",
    "Graph/Card:GraphNode",
  ];
  const open = () => workbenchWith({ "main.tscn": linkedScene("Main:Node", nodes, { resources }) });

  test("is refused with the way out", async () => {
    const bench = await open();
    const writes: [string, string, unknown, string][] = [
      ["Target", "position", [5, 5], "RemoteTransform2D Remote"],
      ["Target", "global_position:x", 5, "RemoteTransform2D Remote"],
      ["Box", "rotation_degrees", [0, 90, 0], "RemoteTransform3D Holder"],
      ["Path/Follow", "position", [5, 5], "progress"],
      ["Path/Follow", "rotation", 1, "progress"],
      ["Rail/Cart", "position:y", 5, "progress"],
      ["Rig/Hand", "position", [1, 1, 1], "override_pose"],
      ["Rig", "bones/1/position", [1, 1, 1], "Foot"],
      ["Rig/Mark", "position", [1, 1, 1], "bone"],
      ["Fold/Text", "visible", false, "folded"],
      ["Fold/Text", "rotation", 1, "container"],
      ["Frame/View", "render_target_update_mode", "Once", "SubViewportContainer"],
      ["Popup/Body", "size", [50, 50], "custom_minimum_size"],
      ["Graph/Card", "position", [5, 5], "position_offset"],
    ];
    for (const [node_path, property, value, words] of writes) {
      await bench.refuses("godot_set_property", { node_path, property, value }, LOST, words);
    }
    const steps = [
      create("RemoteTransform2D", "New", { remote_path: "../Loose" }),
      setStep("Loose", "scale", [2, 2]),
    ];
    await bench.refuses("godot_batch", { steps }, LOST, "RemoteTransform2D New");
    const later = [
      setStep("Remote", "remote_path", "../Later"),
      setStep("Target", "position", [5, 5]),
      create("Node2D", "Later"),
      setStep("Later", "position", [5, 5]),
    ];
    await bench.refuses("godot_batch", { steps: later }, LOST, "steps[3]");
    expect((await editorState(bench.editor)).history).toEqual([]);
  });

  test("can be written in the parts that are left alone, or to what the driver gives", async () => {
    const bench = await open();
    expect((await bench.set("Arm/Eye", "position", [0, 1, 0])).warnings).toContain("spring_length");
    await bench.batch(setStep("Remote", "position", [8, 8]), setStep("Target", "position", [8, 8]));
    await bench.batch(create("PathFollow2D", "Second", { position: [40, 0], progress: 40 }, "Path"));
    await expectLasting(
      bench,
      ["Target", "rotation", 0.5],
      ["Box", "scale", [2, 2, 2]],
      ["Path/Follow", "scale", [2, 2]],
      ["Path/Follow", "progress", 30],
      ["Loose", "position", [5, 5]],
      ["Rig/Foot", "position", [1, 2, 3]],
      ["Rig", "bones/0/position", [1, 1, 1]],
    );
  });

  test("is where its driver puts it after a move, which says so", async () => {
    const bench = await open();
    const { warnings } = await bench.ok("godot_move_node", { node_path: "Loose", parent_path: "Path" });
    expect(warnings).toContain("does not keep its place");
    expect(await read(bench, "Path/Loose", "position")).toBe("Vector2(0, 0)");
    await bench.ok("godot_undo");
    expect(await read(bench, "Loose", "position")).toBe("Vector2(7, 7)");
  });
});

test("inline SpriteFrames take textures by path, with no warning", async () => {
  await (await sharedWorkbench()).add(images);
  const bench = await workbenchWith({ "main.tscn": linkedScene("Main", ["Hero:AnimatedSprite2D"]) });
  const animations = [
    { name: "walk", speed: 8, loop: true, frames: [{ texture: atlas, duration: 0.1 }] },
    { name: "idle", frames: [atlas, { texture: { type: "PlaceholderTexture2D" } }] },
  ];
  const made = await bench.set("Hero", "sprite_frames", { type: "SpriteFrames", properties: { animations } });
  const changed = await bench.set(
    "Hero",
    "sprite_frames:animations",
    animations.with(1, { name: "x", frames: [atlas] }),
  );
  expect(`${made.warnings}${changed.warnings}`).not.toContain("adjusted");
  const wrong = { node_path: "Hero", property: "sprite_frames:animations", value: [{ frames: ["a.png"] }] };
  await bench.refuses("godot_set_property", wrong, "INVALID_VALUE", "[0].frames[0].texture");
  await bench.ok("godot_undo");
  const text = await bench.reopen();
  expect(text.match(/"texture": \w+/g)).toEqual(
    ["Ext", "Sub", "Ext"].map((it) => `"texture": ${it}Resource`),
  );
});

test("a player's libraries are written back, copied, given by path and removed", async () => {
  const bench = await workbenchWith({
    "library.tres": libraryFile({}),
    "main.tscn": linkedScene("Main", ["Door", "One:AnimationPlayer", "Two:AnimationPlayer"]),
  });
  await animate(bench, "One", ["Door:position", [9, 9]], ["Door:visible", false], ["Door", "hide", "method"]);
  const before = await bench.reopen();
  const library = await read(bench, "One", "libraries/");
  await bench.set("One", "libraries/", library);
  await bench.set("One", "libraries/", (await readProperties(bench, "One"))["libraries/"]);
  expect((await editorState(bench.editor)).history).toEqual([]);
  await bench.batch(
    setStep("Two", "libraries/more", bench.path("library.tres")),
    setStep("One", "libraries/", "null"),
  );
  await bench.ok("godot_undo");
  expect(await bench.editor.save()).toBe(before);
  expect((await bench.set("Two", "libraries/", library)).warnings).not.toContain("adjusted");
  await expectLasting(bench, ["Two", "libraries/more", bench.path("library.tres")]);
  expect(await read(bench, "Two", "libraries/")).toEqual(library);

  const keys = Array.from({ length: 200 }, (_, time) => ({ time, value: [time, 0.1] }));
  const tracks = ["position", "scale"].map((name) => ({ path: `Door:${name}`, keys }));
  await bench.ok("godot_set_animation", { node_path: "One", name: "long", tracks });
  const long = await bench.reopen();
  for (const names of [["libraries/"], ["*"], undefined]) {
    await bench.set("One", "libraries/", (await readProperties(bench, "One", names))["libraries/"]);
  }
  expect(await bench.editor.save()).toBe(long);
});

test("a sample of all properties of plain, inherited and instanced nodes is refused or lasts", async () => {
  const sweep = new Reopening(await sharedWorkbench());
  const random = new Random(1);
  const classes = await sweep.classes();
  const writes = await sweep.writes(Array.from({ length: 8 }, () => random.pick(classes)));
  await sweep.run(Array.from({ length: 40 }, () => random.pick(writes)));
  expect(sweep.lost).toEqual([]);
  expect(sweep.codes.OK).toBeGreaterThan(150);
});

test("a current audio listener stays so, and leaves nothing behind that would crash the next", async () => {
  for (let round = 0; round < 2; round++) {
    const bench = await workbenchWith({ "main.tscn": linkedScene("Main", ["Ear:AudioListener2D"]) });
    await bench.set("Ear", "current", true);
    expect(await bench.editor.run("return root.get_viewport().get_audio_listener_2d() == node('Ear')")).toBe(
      true,
    );
    await bench.editor.run(
      "var ear = node('Ear')\nroot.remove_child(ear)\nmemory.held = root.get_viewport().get_audio_listener_2d() == ear\nroot.add_child(ear)\near.owner = root",
    );
    expect(await bench.editor.run("return memory.held")).toBe(false);
    expect(await bench.reopen()).toContain("current = true");
  }
});

test("what Godot works out anew is refused, or warned of", async () => {
  const nodes = ["Dialog:Window", "Chain:FABRIK3D\nsetting_count = 1", "Code:CodeEdit"];
  const bench = await workbenchWith({ "main.tscn": linkedScene("Main", nodes) });
  await refusesWrite(bench, "Dialog", "oversampling_override", 0.125, "from a script");
  await refusesWrite(bench, "Chain", "settings/0/joint_count", 1, "root_bone");
  expect((await bench.set("Code", "scroll_horizontal", 1)).warnings).toContain("can be scrolled");
});
