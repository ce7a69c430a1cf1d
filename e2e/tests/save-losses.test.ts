import { describe, expect, test } from "bun:test";
import { utimesSync } from "node:fs";
import { OpenText } from "../harness/buffers.ts";
import { linkedScene } from "../harness/scenes.ts";
import { sharedWorkbench, workbenchWith } from "../harness/shared-workbench.ts";
import type { Workbench } from "../harness/workbench.ts";

const unit = "extends Node2D\nsignal died\n@export var hp := 1\nfunc on_died():\n\tpass\n";
const died = '[connection signal="died" from="Unit" to="." method="hide"]';
const level = linkedScene("Main", ["Unit\nscript = <unit.gd>\nhp = 77"], { tail: died });
const connection = { node_path: "Unit", signal: "died", receiver_path: ".", method: "hide" };
const stats = (values: string) => `[gd_resource type="Resource" format=3]
[ext_resource type="Script" path="res://@stats.gd" id="1"]
[resource]\nscript = ExtResource("1")\n${values}\n`;
const statsScript = "extends Resource\n@export var power := 1\n@export var speed := 1\n";

const write = (bench: Workbench, name: string, source: string) =>
  bench.ok("godot_write_script", { path: bench.path(name), source });
const open = (bench: Workbench, name: string) => bench.ok("godot_open_scene", { path: bench.path(name) });

/** The save must ask, name all of `words` and write nothing. Gives the message. */
async function asks(bench: Workbench, ...words: string[]): Promise<string> {
  const path = await bench.editor.run<string>("return root.scene_file_path");
  const before = bench.project.read(path);
  const { message } = await bench.refuses("godot_save_scene", {}, "CONFIRMATION_REQUIRED");
  for (const word of words) expect(message).toContain(word);
  expect(bench.project.read(path)).toBe(before);
  return message;
}

/** Saves a copy in the binary format, and gives its path. */
async function toBinary(bench: Workbench, name: string, binary: string): Promise<string> {
  await bench.editor.run(`
    ResourceSaver.save(load("${bench.path(name)}"), "${bench.path(binary)}", ResourceSaver.FLAG_COMPRESS)
    EditorInterface.get_resource_filesystem().update_file("${bench.path(binary)}")`);
  return bench.path(binary);
}

describe("what loading lost", () => {
  test("is listed, also for save as, closing and Play, until confirm gives it up", async () => {
    const resources = `[sub_resource type="Alien" id="alien"]\nsize = 3
[sub_resource type="CircleShape2D" id="round"]\nradios = 5.0\n`;
    const bench = await workbenchWith({
      "unit.gd": `${unit}@export var friend: Node\nvar hidden_one := 0\n`,
      "gun.tscn": linkedScene("Gun", ["Barrel"]),
      "main.tscn": linkedScene(
        "Main\npostion = Vector2(1, 2)",
        [
          'Odd:Martian\nspeed = 2\nbrain = SubResource("alien")',
          'Shape:CollisionShape2D\nshape = SubResource("round")',
          'Sprite:Sprite2D\ntexture = SubResource("round")\noffset = "far"',
          "Unit\nscript = <unit.gd>\nhidden_one = 4\nmana = 3",
          "Gun:<gun.tscn>",
          "Gun/Barrel:-\nrotation = 1.0",
          "Gun/Sight:-\nvisible = false",
          "Gun/Stock/Strap",
        ],
        { resources, tail: '[connection signal="landed" from="Odd" to="." method="hide"]' },
      ),
    });
    const message = await asks(
      bench,
      "postion = Vector2(1, 2) of the root",
      "brain of Odd",
      "landed of Odd",
      "radios = 5.0",
      "texture of Sprite",
      'offset = "far"',
      "hidden_one = 4",
      "mana = 3",
      "the changes to Gun/Barrel",
      "visible of Gun/Sight",
      "the place of Gun/Stock/Strap",
    );
    expect(message).not.toContain("speed");
    await bench.set(".", "visible", false);
    await bench.refuses("godot_save_scene", { close: true }, "CONFIRMATION_REQUIRED", "mana");
    await bench.refuses("godot_save_scene", { path: bench.path("b.tscn") }, "CONFIRMATION_REQUIRED", "mana");
    await bench.refuses("godot_play", { scene_path: bench.path("gun.tscn") }, "UNSAVED_CHANGES", "mana");
    const branch = { path: bench.path("c.tscn"), from_node: "Unit" };
    const { context } = await bench.assistant.call("worldkit_selected_nodes");
    const withToken = { ...branch, expected_scene_token: context.scene_token };
    await bench.refuses("godot_create_scene", withToken, "WOULD_NOT_PERSIST", "mana");

    await bench.ok("godot_delete_node", { node_path: "Unit" });
    await bench.set("Gun", "editable_children", true);
    await bench.set("Shape", "shape", "null");
    expect(await asks(bench, "postion")).not.toMatch(/mana|Barrel|radios/);
    await bench.ok("godot_undo");
    await asks(bench, "radios");
    expect((await bench.ok("godot_save_scene", { confirm: true })).warnings).toContain("postion");
    expect(bench.read("main.tscn")).toContain("rotation = 1.0");
    await bench.ok("godot_save_scene");
  });

  test("is not what Godot writes in another way", async () => {
    const resources = `[sub_resource type="Animation" id="idle"]\nlength = 2
[sub_resource type="StandardMaterial3D" id="paint"]\nflags_unshaded = true
[sub_resource type="SphereMesh" id="ball"]\nmaterial = SubResource("paint")\n`;
    const bench = await workbenchWith({
      "unit.gd": `${unit}@export var speed := 1.0\n@export var tags: Array[String] = []\n`,
      "main.tscn": linkedScene(
        'Main\nposition = Vector2(0, 0)\nrotation_degrees = 90\n__meta__ = {"_edit_lock_": true}',
        [
          'Unit\nscript = <unit.gd>\nhp = 1\nspeed = 2\ntags = ["a"]',
          'Player:AnimationPlayer\nanims/idle = SubResource("idle")\nplayback_active = true',
          'Skin:Polygon2D\nbones = [NodePath("Hip"), PackedFloat32Array(1)]',
          'Ball:MeshInstance3D\nmesh = SubResource("ball")',
          "Text:Label\nsize = Vector2(90, 40)\ntheme_override_colors/font_color = Color(1, 0, 0, 1)",
        ],
        { resources },
      ),
    });
    await bench.ok("godot_save_scene");
    expect(bench.read("main.tscn")).toContain("shading_mode = 0");
  });

  test("is looked for without a word in the Output panel", async () => {
    const resources = `[sub_resource type="Gradient" id="ramp"]\nshade = 1
[sub_resource type="GradientTexture1D" id="look"]\ngradient = SubResource("ramp")\n`;
    const files = {
      "main.tscn": linkedScene("Main", ['Look:Sprite2D\ntexture = SubResource("look")'], { resources }),
    };
    const logged = (await sharedWorkbench()).editor.log.length;
    const bench = await workbenchWith(files);
    await asks(bench, "shade = 1");
    await bench.openAlone(await toBinary(bench, "main.tscn", "main.scn"));
    await bench.ok("godot_save_scene");
    expect(bench.editor.log.slice(logged)).not.toContain("ERROR");
  });

  test("is settled by assigning a file that was missing", async () => {
    const main = linkedScene("Main", ["Shape:CollisionShape2D\nshape = <round.tres>"]);
    const bench = await workbenchWith({ "main.tscn": linkedScene("Main") });
    const path = bench.path("main.tscn");
    bench.project.write({ [path]: main.replaceAll("res://@", bench.path("")) });
    await bench.editor.run(`EditorInterface.reload_scene_from_path("${path}")\nawait frames(2)`);
    await bench.ok("worldkit_selected_nodes");
    await asks(bench, `${bench.path("round.tres")} did not load`);
    await bench.ok("godot_write_resource", { path: bench.path("round.tres"), type: "CircleShape2D" });
    await bench.set("Shape", "shape", bench.path("round.tres"));
    expect((await bench.ok("godot_save_scene")).warnings).not.toContain("no longer");
    expect(await bench.reopen()).toContain("round.tres");
  });

  test("is found in a binary scene and its resources", async () => {
    const resources = '[sub_resource type="Resource" id="own"]\nscript = <stats.gd>\npower = 9\n';
    const bench = await workbenchWith({
      "unit.gd": unit,
      "stats.gd": statsScript,
      "text.tscn": linkedScene(
        'Main\nmetadata/stats = SubResource("own")',
        ["Unit\nscript = <unit.gd>\nhp = 77"],
        {
          resources,
          tail: died,
        },
      ),
      "main.tscn": linkedScene("Main"),
    });
    const binary = await toBinary(bench, "text.tscn", "level.scn");
    await bench.openAlone(binary);
    await bench.ok("godot_save_scene");
    await bench.openAlone(bench.path("main.tscn"));
    await write(bench, "unit.gd", "extends Node2D\n");
    await write(bench, "stats.gd", "extends Resource\n");
    await bench.openAlone(binary);
    await asks(bench, "hp = 77", "power = 9", "died of Unit");
    const move = { path: bench.path("stats.gd"), new_path: bench.path("moved.gd") };
    await bench.refuses("godot_move_file", move, "WOULD_NOT_PERSIST", "power = 9");
  });
});

describe("a change beneath an open scene", () => {
  test("a renamed signal leaves a broken connection, which can be removed", async () => {
    const bench = await workbenchWith({ "unit.gd": unit, "main.tscn": level });
    const broken = [{ signal: "died", receiver_path: ".", method: "hide", broken: true }];
    await write(bench, "unit.gd", unit.replace("signal died", "signal fell"));
    // The engine still has the connection at first, and cannot make it when the scene is opened.
    for (const _time of ["open", "reopened"]) {
      expect((await bench.getNode("Unit")).signals).toEqual(broken);
      await asks(bench, "died of Unit");
      await bench.ok("godot_connect_signal", { ...connection, remove: true });
      expect((await bench.getNode("Unit")).signals).toEqual([]);
      await bench.ok("godot_undo");
      await asks(bench, "died of Unit");
      await bench.openAlone(bench.path("main.tscn"));
    }
    await bench.ok("godot_connect_signal", { ...connection, remove: true });
    await bench.ok("godot_connect_signal", { ...connection, signal: "fell" });
    await bench.ok("godot_save_scene");
    expect(bench.read("main.tscn").match(/signal="\w+"/g)).toEqual(['signal="fell"']);
  });

  test("a script that changed on disk, or in the person's tab, is taken in before the save asks", async () => {
    const bench = await workbenchWith({ "unit.gd": unit, "main.tscn": level });
    await bench.set(".", "rotation", 1);
    bench.project.write({ [bench.path("unit.gd")]: unit.replace("died", "fell") });
    await asks(bench, "died of Unit");
    bench.project.write({ [bench.path("unit.gd")]: unit.replace("hp", "health") });
    await bench.refuses("godot_play", { scene_path: bench.path("main.tscn") }, "UNSAVED_CHANGES", "hp = 77");
    await write(bench, "unit.gd", unit);

    const tab = await OpenText.open(bench.editor, bench.path("unit.gd"));
    await bench.editor.run(`memory["${tab.path}"].insert_text("max_", 2, 12)`);
    await asks(bench, "hp = 77");
    expect(bench.read("unit.gd")).toBe(unit);
    await bench.editor.run(`memory["${tab.path}"].remove_text(2, 12, 2, 16)
EditorInterface.set_main_screen_editor("2D")`);
    await bench.ok("godot_save_scene");
    expect(bench.read("main.tscn")).toMatch(/hp = 77.*signal="died"/s);
  });

  test("a node that undo brings back after a save still asks for its value", async () => {
    const bench = await workbenchWith({ "unit.gd": unit, "main.tscn": level });
    await bench.ok("godot_delete_node", { node_path: "Unit" });
    await bench.ok("godot_save_scene");
    await bench.add({ [bench.path("unit.gd")]: unit.replace("hp", "health") });
    await bench.ok("godot_undo");
    await asks(bench, "hp = 77");
  });

  test("a bus that the layout lacks asks", async () => {
    const bench = await workbenchWith({
      "main.tscn": linkedScene("Main", ['Song:AudioStreamPlayer\nbus = &"Gone"']),
    });
    await asks(bench, 'bus = &"Gone" of Song');
    await bench.ok("godot_save_scene", { confirm: true });
    await bench.ok("godot_save_scene");
  });

  test("a tab follows a scene in it that is saved twice within a second", async () => {
    const bench = await workbenchWith({
      "base.tscn": linkedScene("Base", ["Part"]),
      "main.tscn": linkedScene("Main", ["Inner:<base.tscn>"]),
    });
    for (const rotation of [1, 2, 3, 4]) {
      await open(bench, "base.tscn");
      await bench.set("Part", "rotation", rotation);
      await bench.ok("godot_save_scene");
      await open(bench, "main.tscn");
      expect(await bench.editor.run('return root.get_node("Inner/Part").rotation')).toBe(rotation);
    }
    await bench.ok("godot_save_scene");
    expect(bench.read("main.tscn")).not.toContain("rotation");
  });

  test("a script with errors does not take its connections and values along", async () => {
    const bench = await workbenchWith({ "unit.gd": `${unit}func broken(\n`, "main.tscn": level });
    await asks(bench, "died of Unit");
    await write(bench, "unit.gd", unit);
    await bench.ok("godot_save_scene");
    expect(bench.read("main.tscn")).toMatch(/hp = 77.*signal="died"/s);
  });

  test("a bare signal that is emitted with an argument should declare it", async () => {
    const bench = await workbenchWith({ "unit.gd": unit, "main.tscn": level });
    const args = { ...connection, method: "rotate" };
    await bench.refuses("godot_connect_signal", args, "INVALID_ARGUMENT", "declare");
  });

  test("a value without its export asks, saved or not, and after a move of its node", async () => {
    const bench = await workbenchWith({ "unit.gd": `${unit}@export var mana := 0\n`, "main.tscn": level });
    await bench.set("Unit", "mana", 5);
    await bench.ok("godot_move_node", { node_path: "Unit", name: "Hero" });
    await bench.add({ [bench.path("unit.gd")]: unit.replace("hp := 1", 'hp := ""') });
    await asks(bench, "hp = 77 of Hero", "mana = 5");
    await bench.set("Hero", "hp", "full");
    expect(await asks(bench, "mana")).not.toContain("hp");
    await write(bench, "unit.gd", `${unit.replace("hp := 1", 'hp := ""')}@export var magic := 0\n`);
    await asks(bench, "mana");
    await bench.set("Hero", "magic", 5);
    await bench.ok("godot_save_scene");
  });

  test("what a client or the person removed first is not asked about", async () => {
    const bench = await workbenchWith({
      "unit.gd": unit,
      "main.tscn": linkedScene(
        "Main",
        ["Unit", "Second", "Third", "Fourth"].map((name) => `${name}\nscript = <unit.gd>\nhp = 77`),
        { tail: died },
      ),
    });
    await bench.set("Unit", "hp", 1);
    await bench.ok("godot_connect_signal", { ...connection, remove: true });
    await bench.set("Second", "script", "null");
    await bench.ok("godot_delete_node", { node_path: "Third" });
    await bench.editor.run(`
      EditorInterface.edit_node(node("Fourth"))
      await frames(2)
      for editor in EditorInterface.get_inspector().find_children("*", "EditorProperty", true, false):
        if editor.get_edited_property() == "hp":
          editor.emit_changed("hp", 1)
      await frames(2)`);
    await write(bench, "unit.gd", "extends Node2D\n");
    await bench.ok("godot_save_scene");
    expect(bench.read("main.tscn")).not.toContain("hp = ");
  });

  test("a uniform that its shader lost asks, also after a save by the person", async () => {
    const shader = "shader_type canvas_item;\nuniform float glow = 1.0;\n";
    const resources =
      '[sub_resource type="ShaderMaterial" id="m"]\nshader = <a.gdshader>\nshader_parameter/glow = 3.0\n';
    const main = linkedScene('Main\nmaterial = SubResource("m")', [], { resources });
    // A headless editor never forgets a uniform, and so loses none.
    const bench = await workbenchWith({ "a.gdshader": shader, "main.tscn": main }, "windowed");
    await bench.editor.save();
    await write(bench, "a.gdshader", shader.replace("glow", "shine"));
    await asks(bench, "shader_parameter/glow = 3.0");
    await bench.openAlone(bench.path("main.tscn"));
    await asks(bench, "shader_parameter/glow = 3.0");
  });

  test("a node deleted from the base scene asks for the unsaved edit that it had", async () => {
    const bench = await workbenchWith({
      "base.tscn": linkedScene("Base", ["Arm", "Leg"]),
      "main.tscn": linkedScene("Main:<base.tscn>"),
    });
    await bench.set("Arm", "rotation", 2);
    await open(bench, "base.tscn");
    await bench.ok("godot_delete_node", { node_path: "Arm" });
    await bench.ok("godot_save_scene");
    // Godot rebuilds a tab only if the base's time has changed, which it has in whole seconds.
    utimesSync(bench.project.path(bench.path("base.tscn")), 1, 1);
    await open(bench, "main.tscn");
    await asks(bench, "rotation of Arm");
  });
});

describe("a resource file", () => {
  test("is not written without a value that its script lost", async () => {
    const bench = await workbenchWith({
      "stats.gd": statsScript,
      "stats.tres": stats("power = 9\nluck = 7"),
      "main.tscn": linkedScene("Main\nmetadata/stats = <stats.tres>"),
    });
    const edit = { path: bench.path("stats.tres"), properties: [{ name: "speed", value: 2 }] };
    await bench.refuses("godot_write_resource", edit, "CONFIRMATION_REQUIRED", "luck = 7");
    await bench.ok("godot_save_scene");
    await bench.set(".", "metadata/stats:speed", 3);
    await asks(bench, "luck = 7");
    expect(bench.read("stats.tres")).toContain("luck = 7");
    await bench.ok("godot_write_resource", { ...edit, confirm: true });
    await bench.ok("godot_write_resource", { ...edit, properties: [{ name: "power", value: 1 }] });
    expect(bench.read("stats.tres")).not.toMatch(/luck|power/);
  });
});

describe("a node that moves in a scene without ids", () => {
  const inner = (top: string) => [`${top}Arm:-\nrotation = 1.0`, `${top}Arm/Sword`, `${top}Arm/Sword/Tip`];
  const heir = linkedScene("Heir:<base.tscn>", inner(""), {
    tail: '[connection signal="hidden" from="Arm" to="." method="hide"]',
  });
  const files = {
    "base.tscn": linkedScene("Base", ["Arm", "Body"]),
    "main.tscn": heir,
    "closed.tscn": heir.replaceAll("\n", "\r\n"),
    "aim.gd": "extends Node2D\n@export var target: Node\n",
    "world.tscn": linkedScene(
      'World\nscript = <aim.gd>\ntarget = NodePath("Unit/Arm/Sword")',
      ["Unit:<closed.tscn>", "Unit/Arm/Sword:-\nvisible = false"],
      { tail: '[editable path="Unit"]' },
    ).replace('name="World" type="Node2D"', '$& node_paths=PackedStringArray("target")'),
  };
  const kept = (bench: Workbench, arm: string) =>
    bench.editor.run(`
      var arm = node("${arm}")
      return [arm.rotation, arm.has_node("Sword/Tip"), arm.is_connected("hidden", Callable(arm.owner, "hide"))]`);

  test("keeps what other scenes gave it, open or closed", async () => {
    const bench = await workbenchWith(files, "windowed");
    const binary = await toBinary(bench, "closed.tscn", "closed.scn");
    const closed = bench.read("closed.tscn");
    await bench.set("Arm", "skew", 0.5);
    await open(bench, "base.tscn");
    await bench.ok("godot_move_node", { node_path: "Arm", name: "Limb", parent_path: "Body" });
    expect(bench.read("closed.tscn")).toBe(closed);
    const { warnings } = await bench.ok("godot_save_scene");
    for (const name of ["closed.tscn", "closed.scn", "world.tscn"]) expect(warnings).toContain(name);
    expect(bench.read("closed.tscn")).toBe(
      closed.replace('name="Arm" parent="."', 'name="Limb" parent="Body"').replaceAll('="Arm', '="Body/Limb'),
    );

    expect((await open(bench, "main.tscn")).warnings).not.toContain("Godot says");
    expect(await kept(bench, "Body/Limb")).toEqual([1, true, true]);
    expect((await bench.assistant.call("worldkit_selected_nodes")).context.dirty).toBe(true);
    await bench.ok("godot_save_scene");
    expect(bench.read("main.tscn")).toContain("skew = 0.5");
    for (const path of [bench.path("main.tscn"), bench.path("closed.tscn"), binary]) {
      await bench.openAlone(path);
      expect(await kept(bench, "Body/Limb")).toEqual([1, true, true]);
    }
    await bench.openAlone(bench.path("world.tscn"));
    expect(await bench.editor.run("return [root.target.name, root.target.visible]")).toEqual([
      "Sword",
      false,
    ]);
    await bench.ok("godot_save_scene");
  });

  test("says what will follow, and follows the person's Ctrl+Z too", async () => {
    const bench = await workbenchWith(files);
    const closed = bench.read("closed.tscn");
    await open(bench, "base.tscn");
    const { warnings } = await bench.ok("godot_move_node", { node_path: "Arm", name: "Limb" });
    expect(warnings).toMatch(/need no mending: .*closed\.tscn/);
    expect(warnings).not.toMatch(/fix them yourself: .*closed\.tscn/);
    await bench.ok("godot_save_scene");
    expect(bench.read("closed.tscn")).toContain("Limb");
    await bench.editor.run("await press_ctrl(KEY_Z)\nawait press_ctrl(KEY_S)\nawait frames(2)");
    expect(bench.read("closed.tscn")).toBe(closed);
  });

  test("by the person's hand is followed in open tabs, and no other file is written", async () => {
    const bench = await workbenchWith(files);
    const closed = bench.read("closed.tscn");
    await open(bench, "base.tscn");
    await bench.editor.run('node("Arm").name = "Limb"');
    await bench.editor.save();
    await open(bench, "main.tscn");
    expect(await kept(bench, "Limb")).toEqual([1, true, true]);
    expect(bench.read("closed.tscn")).toBe(closed);
    await open(bench, "closed.tscn");
    await asks(bench, "rotation of Arm", "Arm/Sword");
  });
});
