import { describe, expect, test } from "bun:test";
import { chmodSync, rmSync } from "node:fs";
import { editorState, step } from "../harness/editing.ts";
import { animationLibrary, linkedScene } from "../harness/scenes.ts";
import { workbenchWith } from "../harness/shared-workbench.ts";
import type { Workbench } from "../harness/workbench.ts";

const player = 'Anim:AnimationPlayer\nlibraries/ = SubResource("library")';
const heir = linkedScene(
  "Heir:<main.tscn>\nscript = <heir.gd>",
  [
    "Arm:-\nrotation = 1.0",
    "Arm/Sword",
    'Arm/Link:RemoteTransform2D\nremote_path = NodePath("../../Leg")',
    player,
  ],
  {
    resources: `; A comment about Arm\n${animationLibrary("Arm:position", "%Hand:position", "Leg:position")}`,
    tail: '[connection signal="hidden" from="Arm" to="." method="hide"]',
  },
);
const files = {
  "main.gd": "extends Node2D\nfunc arm():\n\treturn $Arm\n",
  "main.tscn": linkedScene("Main\nscript = <main.gd>", [
    "Arm",
    "Arm/Hand\nunique_name_in_owner = true",
    "Body",
    "Leg",
  ]),
  "heir.gd": 'extends "res://@main.gd"\nfunc sword():\n\treturn $Arm/Sword\n',
  "heir.tscn": heir.replaceAll("\n", "\r\n"),
  "world.gd":
    "extends Node2D\n@export var target: Node\n@export var path: NodePath\nfunc f():\n\tprint($Arm, %Unit/Arm)\n",
  "world.tscn": linkedScene(
    'World\nscript = <world.gd>\ntarget = NodePath("Unit/Arm/Sword")\npath = NodePath("%Unit/%Hand:position")',
    ["Arm", "Unit:<heir.tscn>\nunique_name_in_owner = true", "Unit/Arm/Sword:-\nvisible = false"],
    { tail: '[editable path="Unit"]' },
  ).replace('name="World" type="Node2D"', '$& node_paths=PackedStringArray("target")'),
  "test.json": `{"version": 1, "scene_path": "res://@world.tscn", "steps": [
  {"expect": [{"node_path": "Unit/Arm", "property": "visible", "equals": true}]}]}`,
};
const others = ["main.gd", "heir.gd", "heir.tscn", "world.gd", "world.tscn", "test.json"];
const texts = (bench: Workbench) => Object.fromEntries(others.map((name) => [name, bench.read(name)]));
const move = { node_path: "Arm", name: "Limb", parent_path: "Body", update_other_scenes: true };
const open = (bench: Workbench, name: string) => bench.ok("godot_open_scene", { path: bench.path(name) });
const heirState = (bench: Workbench, arm: string) =>
  bench.editor.run(`
    var arm = node("${arm}")
    var track = node("Anim").get_animation("move").track_get_path(0)
    var link = arm.get_node("Link")
    return [arm.rotation, arm.is_connected("hidden", Callable(root, "hide")), str(track),
      link.get_node(link.remote_path).name]`);
const whole = (arm: string) => [1, true, `${arm}:position`, "Leg"];

describe("update_other_scenes", () => {
  test("lists a holder's lookups that start at another node", async () => {
    const script = `${files["world.gd"]}\tprint(%Unit.get_node("Arm"), target.find_child("Leg"))\n`;
    const bench = await workbenchWith({ ...files, "world.gd": script });
    const { not_updated } = await bench.ok("godot_move_node", move);
    expect(not_updated).toMatchObject([{ file: bench.path("world.gd"), line: 6, path: "Arm" }]);
  });

  test("rewrites a scripted playtest's certain paths, and lists the rest", async () => {
    const head = (scene: string) => `const PLAYTEST := {"version": 1, "scene_path": "res://@${scene}"}\n`;
    const own = (arm: string, go: string) =>
      `${head("main.tscn")}const HAND = '${arm}/Hand'
func run(game):
	var arm = game.node("${arm}") # Arm
	await game.drag(arm, "${arm}/Hand")
	game.trace("Arm", [arm.name, "${arm}:position:x", &"${arm}/Hand", "Leg", "/root/Main/Arm"])
	await game.step({"watch": [{"node_path": "${arm}"}], inputs = [{click = HAND}]})
	for path in ["${arm}", "%Hand"]:
		game.node(path).hide()
	game.scene.get_node("Leg" if arm else "Body").add_child(game.node("Leg" if arm else "${arm}"))
	await game.click("${go}")
	await game.click("Arm")
	game.node("Arm/Finger%d" % 1).hide()
	var twice = "Arm"
	print(game.node(twice), twice)
`.replaceAll("\n", "\r\n");
    const held = (arm: string) => `${head("world.tscn")}func run(game):
	print(game.node("Arm"), game.node("Unit/${arm}"))\n`;
    const onward = `${head("main.tscn")}func run(game):
	await game.change_scene("res://@world.tscn")
	print(game.node("Arm"))
	print(game.node("Unit/Arm"))\n`;
    const bench = await workbenchWith({
      ...files,
      "main.tscn": `${files["main.tscn"]}\n[node name="Go" type="Button" parent="."]\n`,
      "own.gd": own("Arm", "Go"),
      "held.gd": held("Arm"),
      "onward.gd": onward,
      "shared.gd": 'static func arm(game):\n\treturn game.node("Arm")\n',
    });
    bench.project.write({ [bench.path("own.snapshots/.gdignore")]: "" });
    const lines = (rows, name: string) =>
      [...new Set(rows.filter(({ file }) => file === bench.path(name)).map(({ line }) => line))].sort(
        (a, b) => Number(a) - Number(b),
      );
    const read = () => ["own.gd", "held.gd", "onward.gd"].map((name) => bench.read(name));
    const before = read();
    const { not_updated, warnings } = await bench.ok("godot_move_node", move);
    expect(["own.gd", "held.gd", "onward.gd", "shared.gd"].map((name) => lines(not_updated, name))).toEqual([
      [6, 12, 13, 14],
      [],
      [4, 5],
      [2],
    ]);
    expect(warnings).toContain("own.snapshots has the old paths");
    await bench.ok("godot_move_node", { node_path: "Go", name: "Start", update_other_scenes: true });
    expect(read()).toEqual(
      [own("Body/Limb", "Start"), held("Body/Limb"), onward].map((text) =>
        text.replaceAll("res://@", bench.path("")),
      ),
    );
    for (const _ of [1, 2]) await bench.ok("godot_undo");
    expect(read()).toEqual(before);
    // Later tests in this editor have a Main and an Arm too.
    for (const name of ["own.gd", "onward.gd", "shared.gd"]) rmSync(bench.project.path(bench.path(name)));
  });

  test("rewrites only the paths, as one undo step, whenever the scene is saved", async () => {
    const bench = await workbenchWith(files);
    const before = texts(bench);
    const steps = [step("godot_move_node", move)];
    await bench.ok("godot_batch", { steps, dry_run: true });
    await bench.refuses("godot_batch", { steps: [...steps, ...steps] }, "NODE_NOT_FOUND");
    expect(texts(bench)).toEqual(before);

    const result = await bench.ok("godot_move_node", move);
    expect(result.not_updated).toEqual([]);
    expect(result.updated).toContainEqual({
      file: bench.path("world.gd"),
      line: 5,
      path: "%Unit/Arm",
      new_path: "%Unit/Body/Limb",
    });
    const after = texts(bench);
    for (const name of others) {
      expect(after[name]).toBe(
        before[name]
          .replace('name="Arm" parent="."]\r', 'name="Limb" parent="Body"]\r')
          .replace(/(?<=Unit\/|parent="|from="|Path\("|return \$)Arm/g, "Body/Limb")
          .replace("../../Leg", "../../../Leg"),
      );
    }
    expect((await editorState(bench.editor)).history).toHaveLength(1);
    for (const redo of [false, true]) {
      await bench.ok("godot_save_scene");
      expect(texts(bench)).toEqual(redo ? before : after);
      await bench.ok("godot_undo", { redo });
      expect(texts(bench)).toEqual(redo ? after : before);
    }
    await bench.ok("godot_save_scene");
    await bench.openAlone(bench.path("heir.tscn"));
    expect(await heirState(bench, "Body/Limb")).toEqual(whole("Body/Limb"));
    await bench.openAlone(bench.path("world.tscn"));
    expect(await bench.editor.run("return [root.target.name, root.target.visible]")).toEqual([
      "Sword",
      false,
    ]);
  });

  test("follows a swap of names and a unique name once, in a binary scene too", async () => {
    const bench = await workbenchWith(files);
    const binary = bench.path("heir.scn");
    await bench.editor.run(`
      ResourceSaver.save(load("${bench.path("heir.tscn")}"), "${binary}")
      EditorInterface.get_resource_filesystem().update_file("${binary}")`);
    const hash = () => bench.editor.run(`return FileAccess.get_md5("${binary}")`);
    const before = await hash();
    const renames = [
      ["Arm/Hand", "Fist"],
      ["Arm", "Old"],
      ["Body", "Arm"],
      ["Old", "Body"],
    ];
    await bench.batch(
      ...renames.map(([node_path, name]) =>
        step("godot_move_node", { node_path, name, update_other_scenes: true }),
      ),
    );
    await bench.ok("godot_undo");
    expect(await hash()).toBe(before);
    await bench.ok("godot_undo", { redo: true });
    await bench.ok("godot_save_scene");
    expect(bench.read("world.tscn")).toContain('NodePath("%Unit/%Fist:position")');
    expect(bench.read("heir.gd")).toContain("$Body/Sword");
    for (const path of [binary, bench.path("heir.tscn")]) {
      await bench.openAlone(path);
      expect(await heirState(bench, "Body")).toEqual(whole("Body"));
    }
  });

  test("tracks start where the inner scene's player has its root", async () => {
    const bench = await workbenchWith({
      "main.tscn": linkedScene("Main", [
        "Arm",
        "Rig",
        "Rig/Arm",
        'Rig/Anim:AnimationPlayer\nroot_node = NodePath("../..")',
      ]),
      "heir.tscn": linkedScene("Heir:<main.tscn>", ['Rig/Anim:-\nlibraries/ = SubResource("library")'], {
        resources: animationLibrary("Arm:position", "Rig/Arm:position"),
      }),
    });
    const before = bench.read("heir.tscn");
    await bench.ok("godot_move_node", { node_path: "Rig/Arm", name: "Limb", update_other_scenes: true });
    expect(bench.read("heir.tscn")).toBe(before.replace("Rig/Arm", "Rig/Limb"));
  });

  test("an unsaved tab keeps its work and its file, and follows at the save", async () => {
    const bench = await workbenchWith(files);
    await open(bench, "world.tscn");
    await open(bench, "heir.tscn");
    await bench.set("Arm", "skew", 0.5);
    await bench.editor.run('node("Anim").get_animation("move").length = 7.0');
    await open(bench, "main.tscn");
    const before = bench.read("heir.tscn");
    const { not_updated, warnings } = await bench.ok("godot_move_node", move);
    expect(not_updated).toContainEqual(
      expect.objectContaining({ reason: expect.stringContaining("unsaved") }),
    );
    expect(warnings).not.toContain("fix them yourself");
    expect(bench.read("heir.tscn")).toBe(before);
    await bench.ok("godot_save_scene");
    await open(bench, "world.tscn");
    expect((await bench.assistant.call("worldkit_selected_nodes")).context.dirty).toBe(false);
    expect(await bench.editor.run("return root.target.visible")).toBe(false);
    await open(bench, "heir.tscn");
    expect(await heirState(bench, "Body/Limb")).toEqual(whole("Body/Limb"));
    await bench.ok("godot_save_scene");
    expect(bench.read("heir.tscn")).toMatch(/length = 7.0[\s\S]*skew = 0.5/);
  });

  test("clean tabs of files with ids stay clean, through a save and the person's undo", async () => {
    const bench = await workbenchWith(files);
    for (const name of ["main.tscn", "heir.tscn", "world.tscn", "main.tscn"]) {
      await open(bench, name);
      await bench.editor.save();
    }
    const before = texts(bench);
    expect(before["heir.tscn"]).toContain("unique_id");
    // Godot builds a tab anew only if a file in it has a later time, which it keeps in whole seconds.
    await Bun.sleep(1100);
    const shows = async (arm: string, isSaved = true) => {
      await open(bench, "heir.tscn");
      expect(await heirState(bench, arm)).toEqual(whole(arm));
      expect((await bench.assistant.call("worldkit_selected_nodes")).context.dirty).toBe(false);
      await open(bench, "world.tscn");
      // Until the save, as the reply warns, the files that it is built from do not fit each other.
      if (isSaved) {
        const held = await bench.editor.run("return [root.target.visible, str(root.path)]");
        expect(held).toEqual([false, "%Unit/%Hand:position"]);
      }
      await open(bench, "main.tscn");
    };
    await bench.ok("godot_move_node", { ...move, type: "Sprite2D" });
    expect(bench.read("heir.tscn")).toContain('name="Limb" parent="Body"');
    await shows("Arm", false);
    await bench.ok("godot_save_scene");
    await shows("Body/Limb");
    await bench.editor.run("await press_ctrl(KEY_Z)\nawait press_ctrl(KEY_S)\nawait frames(2)");
    expect(texts(bench)).toEqual(before);
    await shows("Arm");
  });

  test("a holder that is opened before the save is whole after it", async () => {
    const bench = await workbenchWith(files);
    await bench.ok("godot_move_node", move);
    await open(bench, "heir.tscn");
    await open(bench, "main.tscn");
    await bench.ok("godot_save_scene");
    await open(bench, "heir.tscn");
    expect(await heirState(bench, "Body/Limb")).toEqual(whole("Body/Limb"));
    await bench.ok("godot_save_scene");
  });

  test("closing the scene unsaved gives the holders their paths back", async () => {
    const bench = await workbenchWith(files);
    const before = texts(bench);
    await bench.ok("godot_move_node", move);
    await bench.editor.run("await close_scenes()");
    for (const name of ["heir.tscn", "world.tscn"]) expect(bench.read(name)).toBe(before[name]);
  });

  test("lists what is not certain, and refuses a name that a holder has taken", async () => {
    const bench = await workbenchWith({
      ...files,
      "moves.tres": `[gd_resource type="AnimationLibrary" format=3]\n${animationLibrary("Arm:position").replace(/\[sub_resource type="AnimationLibrary".*/, "[resource]")}`,
      "extra.tscn": linkedScene(
        "Extra:<main.tscn>",
        ["Mover:AnimationPlayer\nlibraries/ = <moves.tres>", 'Brain\nscript = SubResource("code")'],
        {
          resources:
            '[sub_resource type="GDScript" id="code"]\nscript/source = "extends Node2D\n@onready var arm = $\\"../Arm\\"\n"\n',
        },
      ),
      "stranger.tscn": linkedScene("Stranger\nscript = <world.gd>", ["Unit"]),
      "heir.gd": `${files["heir.gd"]}func go():\n\tget_tree().change_scene_to_file("res://@stranger.tscn")\n`,
    });
    const before = texts(bench);
    const clash = { node_path: "Arm", name: "Anim", update_other_scenes: true };
    await bench.refusesEdit("godot_move_node", clash, "ALREADY_EXISTS", "heir.tscn");
    chmodSync(bench.project.path(bench.path("world.tscn")), 0o444);
    const { not_updated } = await bench.ok("godot_move_node", move);
    chmodSync(bench.project.path(bench.path("world.tscn")), 0o644);
    const reasons = { "world.gd": "stranger.tscn", "test.json": "stranger.tscn", "world.tscn": "read-only" };
    for (const name of ["moves.tres", "extra.tscn"]) {
      expect(not_updated).toContainEqual(expect.objectContaining({ file: bench.path(name) }));
    }
    for (const [name, words] of Object.entries(reasons)) {
      const row = { file: bench.path(name), reason: expect.stringContaining(words) };
      expect(not_updated).toContainEqual(expect.objectContaining(row));
      expect(bench.read(name)).toBe(before[name]);
    }
  });
});
