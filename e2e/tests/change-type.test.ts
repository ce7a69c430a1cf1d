import { describe, expect, test } from "bun:test";
import { create, editorState, nodePaths, setStep, step } from "../harness/editing.ts";
import { animationLibrary, linkedScene } from "../harness/scenes.ts";
import { workbenchWith } from "../harness/shared-workbench.ts";
import type { Workbench } from "../harness/workbench.ts";

const files = {
  "main.gd": "extends Node2D\n@export var any: Node2D\n@export var areas: Array[Area2D]\n",
  "unit.gd": "extends Node2D\n@export var hp := 1\nfunc on_hit():\n\tpass\n",
  "area.gd": "extends Area2D\n@export var hp := 1\n",
  "inner.tscn": linkedScene("Inner", ["Part"]),
  "heir.tscn": linkedScene("Heir:<main.tscn>", ["Unit:-\npriority = 3"]),
  "main.tscn": linkedScene(
    'Main\nscript = <main.gd>\nany = NodePath("Unit")\nareas = [NodePath("Unit")]',
    [
      "First",
      `Unit:Area2D\nunique_name_in_owner = true\nposition = Vector2(3, 4)\ncollision_layer = 4\nmonitoring = false
script = <unit.gd>\nhp = 7\nmetadata/note = 1\nmetadata/_edit_lock_ = true`,
      "Unit/Kid\nunique_name_in_owner = true",
      "Unit/Inner:<inner.tscn>",
      "Unit/Inner/Part:-\nvisible = false",
      "Zone:Area2D\nscript = <area.gd>\nhp = 5",
      'Anim:AnimationPlayer\nlibraries/ = SubResource("library")',
    ],
    {
      resources: animationLibrary("Unit:position", "Unit:monitoring"),
      tail: `[connection signal="hidden" from="First" to="Unit" method="on_hit" flags=3]
[connection signal="body_entered" from="Unit" to="." method="hide" unbinds=1]
[connection signal="hidden" from="Unit" to="." method="set_name" binds= ["x"]]
[editable path="Unit/Inner"]`,
    },
  )
    .replace('name="Main" type="Node2D"', '$& node_paths=PackedStringArray("any", "areas")')
    .replace('type="Area2D" parent="."', '$& groups=["foes"]'),
};

/** Makes the edit, and checks that undo and redo give the same files. Gives both saved texts. */
async function undoable<T>(bench: Workbench, edit: () => Promise<T>) {
  await bench.ok("worldkit_selected_nodes");
  const before = await bench.editor.save();
  const result = await edit();
  const after = await bench.editor.save();
  await bench.ok("godot_undo");
  expect(await bench.editor.save()).toBe(before);
  await bench.ok("godot_undo", { redo: true });
  expect(await bench.editor.save()).toBe(after);
  return { before, after, result };
}
const retype = (bench: Workbench, node_path: string, type: string, more = {}) =>
  undoable(bench, () => bench.ok("godot_move_node", { node_path, type, ...more }));

describe("godot_move_node with a type", () => {
  test("keeps all that fits, and names the rest", async () => {
    const bench = await workbenchWith(files);
    await bench.editor.run('EditorInterface.get_selection().add_node(node("Unit"))');
    const fillers = { index: 0, name: "", parent_path: "", update_other_scenes: false };
    const { before, after, result } = await retype(bench, "Unit", "StaticBody2D", fillers);
    expect(after).toBe(
      before
        .replace('"Unit" type="Area2D"', '"Unit" type="StaticBody2D"')
        .replace("monitoring = false\n", "")
        .replace('areas = [NodePath("Unit")]', "areas = [null]")
        .replace(/\[connection signal="body_entered".*\n/, ""),
    );
    const named = [
      "value of monitoring",
      "Unit:monitoring",
      "body_entered",
      "areas of .",
      "override of priority",
    ];
    expect(result.dropped).toEqual(named.map((words) => expect.stringContaining(words)));
    const selected = "return EditorInterface.get_selection().get_selected_nodes() == [node('%Unit')]";
    expect(await bench.editor.run(selected)).toBe(true);
    await bench.reopen();
    expect(await bench.editor.run("return [root.any.get_class(), root.any.hp]")).toEqual(["StaticBody2D", 7]);
  });

  test("drops a script that does not fit, and takes that of a class_name", async () => {
    const bench = await workbenchWith(files);
    await bench.add({ "retyped_foe.gd": "class_name RetypedFoe\nextends Sprite2D\n@export var hp := 2.0\n" });
    await bench.editor.run("await frames(1)");
    const named = await retype(bench, "Zone", "RetypedFoe", { name: "Foe" });
    expect(named.after).toMatch(/name="Foe" type="Sprite2D".*\nscript = .*\nhp = 5.0/);
    const { result } = await retype(bench, "Foe", "Timer");
    expect(result.dropped).toEqual(["the script res://retyped_foe.gd", "the value of hp"]);
  });

  test("works on the root, also amid other steps, and a dry run leaves it", async () => {
    const bench = await workbenchWith(files);
    const steps = [
      setStep("First", "visible", false),
      step("godot_move_node", { node_path: ".", type: "CharacterBody2D" }),
      step("godot_move_node", { node_path: "Unit", name: "Hero", update_other_scenes: true }),
      setStep(".", "motion_mode", 1),
      create("Timer", "Clock"),
    ];
    const token = async () => (await bench.assistant.call("worldkit_selected_nodes")).context.scene_token;
    const first = await token();
    await bench.ok("godot_batch", { steps, dry_run: true });
    expect(await bench.editor.run("return root.get_class()")).toBe("Node2D");
    const { after } = await undoable(bench, () => bench.batch(...steps));
    expect(await token()).toBe(first);
    expect(after).toMatch(/name="Main" type="CharacterBody2D".*\nmotion_mode = 1/);
    expect(after).toContain('from="Hero" to="." method="set_name"');
    expect(bench.read("heir.tscn")).toContain('name="Hero"');
    const paths = await nodePaths(bench.editor);
    await bench.reopen();
    expect(await nodePaths(bench.editor)).toEqual(paths);
    expect(paths).toContain("Clock");
  });

  test("controls come back as they were", async () => {
    const bench = await workbenchWith({
      "main.tscn": linkedScene(
        "Main:Control\nlayout_mode = 3\nanchors_preset = 15\nanchor_right = 1.0\nanchor_bottom = 1.0",
        [
          "Box:Control\nanchors_preset = 0\noffset_left = 5.0\noffset_right = 90.0\noffset_bottom = 90.0",
          'Box/A:Label\nlayout_mode = 0\noffset_top = 30.0\noffset_right = 60.0\noffset_bottom = 60.0\ntheme_override_colors/font_color = Color(1, 0, 0, 1)\ntext = "Hi"',
        ],
      ),
    });
    const label = await retype(bench, "Box/A", "Button");
    expect(label.result.dropped).toEqual([]);
    expect(label.after).toMatch(/type="Button"[\s\S]*offset_top = 30.0[\s\S]*font_color[\s\S]*text = "Hi"/);
    expect((await retype(bench, "Box", "VBoxContainer")).after).toMatch(
      /"VBoxContainer"[\s\S]*offset_left = 5.0/,
    );
    expect((await retype(bench, ".", "Panel")).after).toMatch(/type="Panel".*\nanchors_preset = 15/);
  });

  test("is refused where the scene does not decide the class", async () => {
    const bench = await workbenchWith(files);
    const refuses = (node_path: string, type: string, code: string, words: string) =>
      bench.refuses("godot_move_node", { node_path, type }, code, words);
    await refuses("Unit/Inner", "Sprite2D", "WOULD_NOT_PERSIST", "inner.tscn");
    await refuses("Unit/Inner/Part", "Sprite2D", "WOULD_NOT_PERSIST", "inner.tscn");
    await refuses("Unit", "Sprit2D", "UNKNOWN_CLASS", "Sprite2D");
    await refuses("Unit", "Resource", "INVALID_ARGUMENT", "not a Node");
    await bench.ok("godot_move_node", { node_path: "Unit", type: "Area2D" });
    expect((await editorState(bench.editor)).history).toEqual([]);
    await bench.openAlone(bench.path("heir.tscn"));
    await refuses(".", "Sprite2D", "WOULD_NOT_PERSIST", "main.tscn");
  });

  test("makes TileMapLayers of a TileMap", async () => {
    const map =
      'tile_set = SubResource("tiles")\nformat = 2\nlayer_0/tile_data = PackedInt32Array(65538, 0, 0)';
    const bench = await workbenchWith({
      "main.tscn": linkedScene(
        "Main",
        [
          `Map:TileMap\nposition = Vector2(1, 2)\ncollision_animatable = true\n${map}\nlayer_0/name = "Ground"
layer_1/z_index = 2\nlayer_1/enabled = false\nlayer_1/tile_data = PackedInt32Array(3, 0, 0, 4, 0, 0)`,
          "Map/Chest",
          `One:TileMap\n${map}`,
        ],
        { resources: '[sub_resource type="TileSet" id="tiles"]\n' },
      ),
    });
    const split = await retype(bench, "Map", "TileMapLayer");
    expect(split.result).toMatchObject({ type: "Node2D", layers: ["Map/Ground", "Map/Layer1"], dropped: [] });
    const single = await retype(bench, "One", "TileMapLayer");
    expect(single.result).toMatchObject({ type: "TileMapLayer", layers: ["One"], dropped: [] });
    await bench.reopen();
    expect(await nodePaths(bench.editor)).toEqual(["Map", "Map/Ground", "Map/Layer1", "Map/Chest", "One"]);
    expect(
      await bench.editor.run(`
        return ["Map/Ground", "Map/Layer1", "One"].map(node).map(func(it): return [str(it.get_used_cells()),
          it.tile_set != null, it.z_index, it.enabled, it.use_kinematic_bodies, it.global_position.y])`),
    ).toEqual([
      ["[(2, 1)]", true, 0, true, true, 2],
      ["[(3, 0), (4, 0)]", true, 2, false, true, 2],
      ["[(2, 1)]", true, 0, true, false, 0],
    ]);
  });
});
