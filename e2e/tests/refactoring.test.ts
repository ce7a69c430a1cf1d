import { describe, expect, test } from "bun:test";
import { editorState, nodePaths, step } from "../harness/editing.ts";
import { animationLibrary, linkedScene } from "../harness/scenes.ts";
import { workbenchWith } from "../harness/shared-workbench.ts";
import type { Workbench } from "../harness/workbench.ts";

const body = (...lines: string[]) => `extends Node2D\nfunc f():\n${lines.map((it) => `\t${it}\n`).join("")}`;
const player = 'Anim:AnimationPlayer\nlibraries/ = SubResource("library")';
const paths = (text: string) => [...text.matchAll(/NodePath\("(.*?)"\)/g)].map(([, path]) => path);

describe("a rename or a reparent", () => {
  const level = {
    "note.gd": "extends Resource\n@export var about: NodePath\n",
    "main.gd": `extends Node2D
@export var one: NodePath
@export var many: Array[NodePath]
@export var table: Dictionary
@export var note: Resource
@export var held: Node
@onready var gun = $Player/Gun # $Player
func f(x):
\tprint("$Player", $"Player", get_node('Player/Gun'), $Player/Spawned, %Gun, x %Gun, $Players)
\tget_node("/root/Main/Player")
const Gun = 2
`,
    "gun.gd": body('$"../../Door"', 'get_parent().get_node("Gun")', "$Tip"),
    "main.tscn": linkedScene(
      `Main\nscript = <main.gd>\none = NodePath("Player:position:x")
many = Array[NodePath]([NodePath("Door"), NodePath("Player/Gun")])
table = {NodePath("Player"): [{"deep": NodePath("Player/Gun")}]}
note = SubResource("note")\nmetadata/goal = NodePath("Player")`,
      [
        "Player",
        "Player/Gun\nunique_name_in_owner = true\nscript = <gun.gd>",
        "Player/Gun/Tip",
        "Players",
        'Door:RemoteTransform2D\nremote_path = NodePath("../Player/Gun/Tip")',
        player,
      ],
      {
        resources: `${animationLibrary("Player:position", "Player/Gun:rotation", "Door:visible")}
[sub_resource type="Resource" id="note"]\nscript = <note.gd>\nabout = NodePath("Player")\n`,
        tail: '[connection signal="hidden" from="Player/Gun" to="Player" method="hide"]',
      },
    ),
  };

  test("updates properties, tracks, connections and scripts, as one undo step", async () => {
    const bench = await workbenchWith(level);
    await bench.set(".", "held", "Player/Gun");
    const state = async () => [await bench.editor.save(), bench.read("main.gd"), bench.read("gun.gd")];
    const before = await state();
    const result = await bench.ok("godot_move_node", { node_path: "Player", name: "Our Hero" });
    expect(result).toMatchObject({ path: "Our Hero", updated_count: 14, not_updated: [] });
    expect(result.updated).toContainEqual({
      file: bench.path("main.gd"),
      line: 7,
      path: "Player/Gun",
      new_path: "Our Hero/Gun",
    });
    const after = await state();
    expect(after[0]).toBe(before[0].replace(/Player(?=["/:])(?<!AnimationPlayer)/g, "Our Hero"));
    expect(after[1]).toEndWith(`@onready var gun = $"Our Hero/Gun" # $Player
func f(x):
\tprint("$Player", $"Our Hero", get_node('Our Hero/Gun'), $"Our Hero/Spawned", %Gun, x %Gun, $Players)
\tget_node("/root/Main/Our Hero")
const Gun = 2
`);
    expect(after[2]).toBe(before[2]);
    expect((await editorState(bench.editor)).history).toHaveLength(2);
    await bench.ok("godot_undo");
    expect(await state()).toEqual(before);
    await bench.ok("godot_undo", { redo: true });
    expect(await state()).toEqual(after);
  });

  test("mends the paths into and out of a moved branch, and keeps unique names", async () => {
    const bench = await workbenchWith(level);
    await bench.ok("godot_move_node", { node_path: "Player/Gun", parent_path: ".", name: "Bow" });
    await bench.ok("godot_move_node", { node_path: "Anim", parent_path: "Players" });
    await bench.ok("godot_move_node", { node_path: ".", name: "World" });
    expect(bench.read("gun.gd")).toBe(body('$"../Door"', 'get_parent().get_node("Bow")', "$Tip"));
    expect(bench.read("main.gd")).toContain("$Bow # $Player");
    expect(bench.read("main.gd")).toContain('%Bow, x %Gun, $Players)\n\tget_node("/root/World/Player")');
    const text = await bench.reopen();
    expect(paths(text)).toEqual(
      expect.arrayContaining(["Bow:rotation", "Door:visible", "../Bow/Tip", "../.."]),
    );
    expect(text).toContain('from="Bow" to="Player"');
    expect(await bench.editor.run('return node("%Bow") == node("Bow")')).toBe(true);
  });

  test("leaves a game that runs", async () => {
    const bench = await workbenchWith({
      "main.gd": "extends Node2D\n@onready var found = [$Player/Gun.name, %Gun.get_parent().name]\n",
      "main.tscn": linkedScene("Main\nscript = <main.gd>", [
        "Player",
        "Player/Gun\nunique_name_in_owner = true",
        "Rack",
      ]),
    });
    await bench.ok("godot_move_node", { node_path: "Player/Gun", parent_path: "Rack", name: "Bow" });
    await bench.ok("godot_save_scene");
    await bench.ok("godot_play", { scene_path: bench.path("main.tscn"), headless: true });
    const seen = await bench.assistant.call("godot_get_node", {
      node_path: ".",
      properties: ["found"],
      target: "game",
    });
    await bench.ok("godot_stop");
    expect(JSON.stringify(seen.data.properties)).toMatch(/Bow.*Rack/);
  });

  test("a failed batch and a dry run leave the scripts alone", async () => {
    const bench = await workbenchWith(level);
    const before = [await bench.editor.save(), bench.read("main.gd")];
    const rename = { node_path: "Player", name: "Hero" };
    expect(
      (await bench.assistant.call("godot_batch", { steps: [step("godot_move_node", rename)], dry_run: true }))
        .ok,
    ).toBe(true);
    const failed = await bench.assistant.call("godot_batch", {
      steps: [step("godot_move_node", rename), step("godot_delete_node", { node_path: "Player" })],
    });
    expect(failed.code).toBe("NODE_NOT_FOUND");
    expect([await bench.editor.save(), bench.read("main.gd")]).toEqual(before);
  });

  test("follows the paths that earlier steps of the batch set or made good", async () => {
    const bench = await workbenchWith(level);
    const remote = { remote_path: "../Players" };
    const { ok } = await bench.assistant.call("godot_batch", {
      steps: [
        step("godot_move_node", { node_path: "Player", name: "A" }),
        step("godot_create_node", { parent_path: "A", type: "Node", name: "Spawned" }),
        step("godot_create_node", {
          parent_path: ".",
          type: "RemoteTransform2D",
          name: "New",
          properties: remote,
        }),
        step("godot_set_property", { node_path: ".", property: "note:about", value: "Players" }),
        step("godot_move_node", { node_path: "Players", name: "Team" }),
        step("godot_move_node", { node_path: "A/Spawned", parent_path: "Team" }),
        step("godot_move_node", { node_path: "A", name: "B" }),
      ],
    });
    expect(ok).toBe(true);
    expect(bench.read("main.gd")).toContain(`$"B", get_node('B/Gun'), $Team/Spawned, %Gun, x %Gun, $Team)`);
    expect(await bench.editor.run('return [root.note.about, node("New").remote_path]')).toEqual([
      "Team",
      "../Team",
    ]);
  });

  test("updates the paths that start at another node", async () => {
    const bench = await workbenchWith({
      "main.tscn": linkedScene(
        "Main",
        [
          "Rig:Skeleton2D",
          "Rig/Arm:Bone2D\nrest = Transform2D(1, 0, 0, 1, 0, 0)\nauto_calculate_length_and_angle = false",
          'Skin:Polygon2D\nskeleton = NodePath("../Rig")\nbones = ["Arm", PackedFloat32Array()]',
          'Sync:MultiplayerSynchronizer\nreplication_config = SubResource("sync")',
          player,
          'Tree:AnimationTree\nactive = false\ntree_root = SubResource("blend")\nanim_player = NodePath("../Anim")',
          "View:SubViewport",
          'Screen:Sprite2D\ntexture = SubResource("view")',
        ],
        {
          resources: `${animationLibrary("Rig/Arm:rotation")}
[sub_resource type="SceneReplicationConfig" id="sync"]
properties/0/path = NodePath("Rig/Arm:position")\nproperties/0/spawn = false\nproperties/0/replication_mode = 2
[sub_resource type="AnimationNodeBlend2" id="mix"]\nfilters = ["Rig/Arm:rotation", "Rig/Arm:scale", "Rig/B:x"]
[sub_resource type="AnimationNodeBlendTree" id="blend"]\nnodes/mix/node = SubResource("mix")
[sub_resource type="ViewportTexture" id="view"]\nviewport_path = NodePath("View")\n`,
        },
      ),
    });
    const before = await bench.editor.save();
    await bench.batch(
      step("godot_move_node", { node_path: "Rig/Arm", name: "Leg" }),
      step("godot_move_node", { node_path: "View", name: "Port" }),
    );
    const text = await bench.editor.save();
    expect(text).not.toMatch(/Arm|"View"/);
    expect(text).toContain('filters = ["Rig/B:x", "Rig/Leg:rotation", "Rig/Leg:scale"]');
    expect(text).toContain('NodePath("Rig/Leg:position")\nproperties/0/spawn = false');
    await bench.ok("godot_undo");
    expect(await bench.editor.save()).toBe(before);
  });

  test("rewrites a base script, a built-in script and a library that only this scene uses", async () => {
    const bench = await workbenchWith({
      "base.gd": `\ufeff${body("$Größe").replaceAll("\n", "\r\n")}`,
      "main.gd": 'extends "res://@base.gd"\n',
      "moves.tres": `[gd_resource type="AnimationLibrary" format=3]\n${animationLibrary("Größe:position").replace(/\[sub_resource type="AnimationLibrary".*/, "[resource]")}`,
      "main.tscn": linkedScene(
        "Main\nscript = <main.gd>",
        ["Größe", 'Inner\nscript = SubResource("code")', "Anim:AnimationPlayer\nlibraries/ = <moves.tres>"],
        {
          resources: `[sub_resource type="GDScript" id="code"]\nscript/source = "${body('$\\"../Größe\\"')}"\n`,
        },
      ),
    });
    expect(await bench.ok("godot_move_node", { node_path: "Größe", name: "大小" })).toMatchObject({
      updated_count: 3,
    });
    expect(await bench.editor.save()).toContain('$\\"../大小\\"');
    expect(bench.read("base.gd")).toBe(`\ufeff${body("$大小").replaceAll("\n", "\r\n")}`);
    expect(paths(bench.read("moves.tres"))).toEqual(["大小:position"]);
  });
});

describe("what cannot be rewritten safely is listed with file and line", () => {
  const rename = { node_path: "Gun", name: "Bow" };
  const main = linkedScene("Main\nscript = <main.gd>", ["Gun"]);
  const left = (bench: Workbench, name: string, line: number, reason: string) =>
    expect.objectContaining({ file: bench.path(name), line, reason: expect.stringContaining(reason) });

  test.each([
    ["another scene uses", { "other.tscn": main }, "other.tscn"],
    [
      "a class in another scene extends",
      { "sub.gd": "extends StageArmed1\n", "o.tscn": main.replace("@main", "@sub") },
      "o.tscn",
    ],
    ["other code makes", { "maker.gd": body("StageArmed2.new()") }, "maker.gd"],
  ])("a script that %s", async (_, others, user) => {
    const name = JSON.stringify(others).match(/StageArmed\d/)?.[0];
    const source = `${name ? `class_name ${name}` : "#"}\n${body("$Gun")}`;
    const bench = await workbenchWith({ "main.gd": source, "main.tscn": main, ...others });
    const result = await bench.ok("godot_move_node", rename);
    expect(result.not_updated).toEqual([left(bench, "main.gd", 4, user)]);
    expect(result.not_updated).toMatchObject([{ path: "Gun", new_path: "Bow" }]);
    expect(result.warnings).toContain("main.gd:4");
    expect(bench.read("main.gd")).toBe(source);
  });

  test("a script that another tab was given and has not saved", async () => {
    const bench = await workbenchWith({
      "main.gd": body("$Gun"),
      "main.tscn": main,
      "tab.tscn": linkedScene("Tab"),
    });
    await bench.ok("godot_open_scene", { path: bench.path("tab.tscn") });
    await bench.set(".", "script", bench.path("main.gd"));
    await bench.ok("godot_open_scene", { path: bench.path("main.tscn") });
    expect((await bench.ok("godot_move_node", rename)).not_updated).toEqual([
      left(bench, "main.gd", 3, "tab.tscn"),
    ]);
  });

  test("a script with unsaved edits, while a clean buffer follows", async () => {
    const bench = await workbenchWith({ "main.gd": body("$Gun"), "main.tscn": main });
    const buffer = "EditorInterface.get_script_editor().get_current_editor().get_base_editor()";
    await bench.editor.run("EditorInterface.edit_script(root.get_script())\nawait frames(2)");
    await bench.ok("godot_move_node", rename);
    expect(await bench.editor.run(`return ${buffer}.text`)).toBe(body("$Bow"));
    await bench.editor.run(`${buffer}.insert_line_at(0, "# Mine")`);
    const result = await bench.ok("godot_move_node", { node_path: "Bow", name: "Axe" });
    expect(await bench.editor.run(`return ${buffer}.text`)).toBe(`# Mine\n${body("$Bow")}`);
    expect(bench.read("main.gd")).toBe(body("$Bow"));
    await bench.editor.save();
    expect(result.not_updated).toEqual([left(bench, "main.gd", 4, "unsaved")]);
  });

  test("a script on two nodes, until both agree", async () => {
    const nodes = ["A\nscript = <unit.gd>", "A/Gun", "B\nscript = <unit.gd>", "B/Gun"];
    const bench = await workbenchWith({ "unit.gd": body("$Gun"), "main.tscn": linkedScene("Main", nodes) });
    const first = await bench.ok("godot_move_node", { node_path: "A/Gun", name: "Bow" });
    expect(first.not_updated).toEqual([left(bench, "unit.gd", 3, "B uses it too")]);
    await bench.ok("godot_move_node", { node_path: "B/Gun", name: "Bow" });
    expect(bench.read("unit.gd")).toBe(body("$Bow"));
  });

  test("a path whose start only the running code knows", async () => {
    const source = body('owner.get_node("Gun")', 'get_node("Gun/" + name)', 'find_child("Other")');
    const bench = await workbenchWith({ "main.gd": source, "main.tscn": main });
    const { not_updated } = await bench.ok("godot_move_node", rename);
    expect(not_updated).toEqual([3, 4].map((line) => left(bench, "main.gd", line, "running code")));
    expect(bench.read("main.gd")).toBe(source);
  });

  test("overrides, connections and scripts in the scenes that instance or inherit this one", async () => {
    const bench = await workbenchWith({
      "main.tscn": linkedScene("Main", ["Gun", "Other"]),
      "heir.tscn": linkedScene("Heir:<main.tscn>", ["Gun:-\nrotation = 1.0", "Other:-\nrotation = 1.0"]),
      "world.gd": body("$Gun", "$Unit/Gun"),
      "world.tscn": linkedScene(
        "World\nscript = <world.gd>",
        ["Gun", "Unit:<heir.tscn>", 'Link:RemoteTransform2D\nremote_path = NodePath("../Unit/Gun")'],
        { tail: '[connection signal="hidden" from="Unit/Gun" to="." method="hide"]' },
      ),
    });
    const at = (name: string, text: string) =>
      left(bench, name, bench.read(name).split(text)[0].split("\n").length, "instances or inherits");
    const expected = [
      at("heir.tscn", 'name="Gun"'),
      at("world.tscn", "remote_path"),
      at("world.tscn", "[connection"),
      at("world.gd", "$Unit"),
    ];
    expect((await bench.ok("godot_move_node", rename)).not_updated).toEqual(expected);
  });

  test("a path of another scene that starts with the instance's unique name", async () => {
    const bench = await workbenchWith({
      "main.tscn": linkedScene("Main", ["Gun"]),
      "world.gd": body("%Unit/Gun", "%Unit"),
      "world.tscn": linkedScene("World\nscript = <world.gd>", [
        "Unit:<main.tscn>\nunique_name_in_owner = true",
      ]),
    });
    const line = bench.read("world.gd").split("%Unit/Gun")[0].split("\n").length;
    expect((await bench.ok("godot_move_node", rename)).not_updated).toEqual([
      left(bench, "world.gd", line, "instances or inherits"),
    ]);
  });

  test("no more rows than fit, and all are counted", async () => {
    const source = body(...Array(500).fill("print($Gun)"));
    const bench = await workbenchWith({ "main.gd": source, "main.tscn": main, "other.tscn": main });
    const { not_updated, not_updated_count } = await bench.ok("godot_move_node", rename);
    expect(not_updated_count).toBe(500);
    expect(JSON.stringify(not_updated).length).toBeLessThan(5000);
  });

  test("a track in an instance's own animation, and a path of one of its inner nodes", async () => {
    const bench = await workbenchWith({
      "part.tscn": linkedScene(
        "Part",
        [player, 'Link:RemoteTransform2D\nremote_path = NodePath("../../Gun")'],
        {
          resources: animationLibrary("../Gun:position"),
        },
      ),
      "main.tscn": linkedScene("Main", ["Gun", "Part:<part.tscn>"]),
    });
    const line = bench.read("part.tscn").split("tracks/0/path")[0].split("\n").length;
    expect((await bench.ok("godot_move_node", rename)).not_updated).toEqual([
      left(bench, "part.tscn", line, "does not write"),
      expect.objectContaining({ node_path: "Part/Link", property: "remote_path", new_path: "../../Bow" }),
    ]);
  });
});

describe("godot_delete_node", () => {
  test("lists what pointed into the branch, and undo brings all of it back", async () => {
    const bench = await workbenchWith({
      "main.gd": "extends Node2D\n@export var held: Array[Node]\n@onready var tip = %Tip\n",
      "main.tscn": linkedScene(
        "Main\nscript = <main.gd>",
        [
          "Gun",
          "Gun/Tip\nunique_name_in_owner = true",
          'Gun/Own:RemoteTransform2D\nremote_path = NodePath("../Tip")',
          'Link:RemoteTransform2D\nremote_path = NodePath("../Gun")',
          player,
        ],
        {
          resources: animationLibrary("Gun/Tip:position"),
          tail: `[connection signal="hidden" from="Link" to="Gun/Tip" method="hide"]
[connection signal="hidden" from="Gun" to="Link" method="hide"]`,
        },
      ),
    });
    await bench.set(".", "held", ["Link", "Gun"]);
    const before = await bench.editor.save();
    const logged = bench.editor.log.length;
    const { references } = await bench.ok("godot_delete_node", { node_path: "Gun" });
    expect(references).toEqual([
      { path: "Gun", node_path: ".", property: "held", cleared: true },
      { path: "../Gun", node_path: "Link", property: "remote_path" },
      { path: "Gun/Tip:position", node_path: "Anim", property: "move:tracks/0/path" },
      { path: "%Tip", file: bench.path("main.gd"), line: 3 },
      { path: "Gun/Tip", node_path: "Link", signal: "hidden", cleared: true },
    ]);
    expect(await bench.editor.save()).not.toMatch(/name="(Gun|Tip)"|connection/);
    expect(bench.editor.log.slice(logged)).not.toContain("ERROR");
    await bench.ok("godot_undo");
    expect(await bench.editor.save()).toBe(before);
    await bench.refusesEdit("godot_delete_node", { node_path: "." }, "INVALID_ARGUMENT", "root");
  });
});

test("a batch of 1,000 moves and deletes does not read the scene again for each", async () => {
  const names = Array.from({ length: 1000 }, (_, index) => `N${index}`);
  const bench = await workbenchWith({
    "watched.gd": `@tool\nextends Node\nvar reads := 0\n@export var path: NodePath:\n\tget:\n\t\treads += 1\n\t\treturn path\n`,
    "main.gd": body(...names.map((name) => `print($Old/${name})`)),
    "main.tscn": linkedScene("Main\nscript = <main.gd>", [
      "Watched:Node\nscript = <watched.gd>",
      "Old",
      "New",
      ...names.map((name) => `Old/${name}`),
    ]),
  });
  await bench.editor.run('node("Watched").reads = 0');
  const reply = await bench.assistant.call("godot_batch", {
    steps: names.map((name, index) =>
      index % 2
        ? step("godot_delete_node", { node_path: `Old/${name}` })
        : step("godot_move_node", { node_path: `Old/${name}`, parent_path: "New" }),
    ),
  });
  expect(reply.ok).toBe(true);
  expect(await bench.editor.run('return node("Watched").reads')).toBeLessThan(5);
  expect(await nodePaths(bench.editor)).toHaveLength(503);
  expect(bench.read("main.gd")).toBe(
    body(...names.map((name, index) => `print($${index % 2 ? "Old" : "New"}/${name})`)),
  );
});
