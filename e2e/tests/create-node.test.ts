import { describe, expect, test } from "bun:test";
import { nodePaths, step } from "../harness/editing.ts";
import { linkedScene } from "../harness/scenes.ts";
import { workbenchWith } from "../harness/shared-workbench.ts";

const enemy = {
  "enemy.gd": "extends Node2D\nsignal died\n@export var health := 3\nfunc on_timeout():\n\tpass\n",
  "enemy.tscn": linkedScene("Enemy\nscript = <enemy.gd>\nposition = Vector2(1, 1)", ["Body", "Clock:Timer"], {
    tail: '[connection signal="timeout" from="Clock" to="." method="on_timeout"]',
  }),
};

/** The sections of a saved scene that mention `name`, as they would be for `twin`. */
function sectionsOf(text: string, name: string, twin = name): string[] {
  return text
    .replace(/ (unique_id=\d+|\w+_(id|uid)_path=PackedInt32Array\(.*?\))/g, "")
    .split(/\n(?=\[)/)
    .filter((section) => new RegExp(`^[^\\n]*(name|parent|from|path)="${name}["/]`).test(section))
    .map((section) => section.trim().replace(new RegExp(`"${name}(?=["/])`, "g"), `"${twin}`));
}

describe("godot_create_node", () => {
  test("a script class has its base type and its script, saved", async () => {
    const bench = await workbenchWith({
      "hero.gd": "class_name StageHero\nextends CharacterBody2D\n@export var speed := 1.0\n",
      "main.tscn": linkedScene("Main"),
    });
    const made = await bench.ok("godot_create_node", { type: "StageHero", properties: { speed: 4 } });
    expect(made).toMatchObject({ path: "StageHero", type: "CharacterBody2D" });
    expect(await bench.reopen()).toMatch(/type="CharacterBody2D".*\nscript = ExtResource.*\nspeed = 4.0/);
  });

  test("an instance is saved as one, with only what differs", async () => {
    const bench = await workbenchWith({ ...enemy, "main.tscn": linkedScene("Main") });
    const scene_path = bench.path("enemy.tscn");
    const properties = { health: 9, groups: ["foes"], unique_name_in_owner: true, editable_children: true };
    await bench.ok("godot_create_node", { scene_path, properties });
    expect(await bench.ok("godot_create_node", { scene_path, name: "Enemy" })).toMatchObject({
      path: "Enemy2",
      warnings: expect.stringContaining("was taken"),
    });
    const text = await bench.reopen();
    expect(text).toMatch(/groups=\["foes"\] instance=.*\nunique_name_in_owner = true\nhealth = 9\n/);
    expect(text).toContain('[editable path="Enemy"]');
    expect(text).not.toMatch(/Body|connection|position/);
  });

  test("refuses what cannot be made", async () => {
    const bench = await workbenchWith({
      "holder.tscn": linkedScene("Holder", ["Main:<main.tscn>"]),
      "broken.gd": "class_name StageBroken\nextends Node\nvar a: int = nothing\n",
      "main.tscn": linkedScene("Main", ["A", "Lost:FromAnExtension"]),
    });
    const scene_path = bench.path("holder.tscn");
    await bench.refusesEdit("godot_create_node", { scene_path }, "INVALID_ARGUMENT", "contain itself");
    await bench.refusesEdit(
      "godot_create_node",
      { type: "Node", copy_of: "A" },
      "INVALID_ARGUMENT",
      "exactly one",
    );
    await bench.refusesEdit("godot_create_node", { type: "StageBroken" }, "LOAD_FAILED", "does not compile");
    await bench.refusesEdit("godot_create_node", { copy_of: "Lost" }, "LOAD_FAILED", "missing");
    await bench.refusesEdit("godot_create_node", { copy_of: "." }, "INVALID_ARGUMENT", "root");
    await bench.refusesEdit("godot_create_node", { copy_of: "B" }, "NODE_NOT_FOUND", "B");
    await bench.refusesEdit(
      "godot_create_node",
      { copy_of: "A", properties: { z: 1 } },
      "PROPERTY_NOT_FOUND",
      "z",
    );
  });
});

describe("copy_of", () => {
  const files = {
    ...enemy,
    "camp.gd": `extends Node2D
@export var boss: Node
@export var guards: Array[Node2D]
@export var posts: Dictionary[String, Node]
@export var way: PackedInt32Array
func on_died(_points):
\tpass
`,
    "main.tscn": linkedScene(
      "Main",
      [
        "Sun",
        "Deep",
        "Camp\nscript = <camp.gd>\nway = PackedInt32Array(1, 2)",
        "Camp/Plain:<enemy.tscn>\nposition = Vector2(0, 0)",
        "Camp/Plain/Hat",
        "Camp/Open:<enemy.tscn>\nhealth = 7",
        "Camp/Open/Body:-\nrotation = 1.0",
        "Camp/Open/Body/Gun",
        'Camp/Link:RemoteTransform2D\nremote_path = NodePath("../../Sun")',
      ],
      {
        tail: `[connection signal="died" from="Camp/Plain" to="Camp" method="on_died" flags=3 binds= [5]]
[connection signal="timeout" from="Camp/Open/Clock" to="Sun" method="hide"]
[editable path="Camp/Open"]`,
      },
    ),
  };

  test("a branch with instances, connections, groups and node values saves as the original does", async () => {
    const bench = await workbenchWith(files);
    await bench.batch(
      step("godot_set_property", { node_path: "Camp", property: "boss", value: "Camp/Open/Body" }),
      step("godot_set_property", { node_path: "Camp", property: "guards", value: ["Camp/Plain", "Sun"] }),
      step("godot_set_property", { node_path: "Camp", property: "posts", value: { gate: "Camp/Plain/Hat" } }),
      step("godot_set_property", { node_path: "Camp/Open/Body", property: "groups", value: ["hit"] }),
      step("godot_set_property", { node_path: "Camp", property: "groups", value: ["camps"] }),
    );
    await bench.editor.run('node("Camp").add_child(Timer.new())');
    const before = await bench.editor.save();
    expect(await bench.ok("godot_create_node", { copy_of: "Camp" })).toMatchObject({ path: "Camp2" });
    expect(await bench.editor.run('return is_same(node("Camp").way, node("Camp2").way)')).toBe(false);
    const text = await bench.editor.save();
    expect(sectionsOf(text, "Camp")).toHaveLength(10);
    expect(sectionsOf(text, "Camp").join()).toContain('"gate": NodePath("Plain/Hat")');
    expect(sectionsOf(text, "Camp2", "Camp")).toEqual(sectionsOf(text, "Camp"));
    await bench.ok("godot_undo");
    expect(await bench.editor.save()).toBe(before);
    await bench.ok("godot_undo", { redo: true });
    await bench.reopen();
    const tree = await nodePaths(bench.editor);
    const below = (top: string) =>
      tree.filter((path) => path.startsWith(top)).map((path) => path.slice(top.length));
    expect(below("Camp2/")).toEqual(below("Camp/"));
  });

  test("a copy of an instance is an instance, and one of an inner node is a plain node", async () => {
    const bench = await workbenchWith(files);
    await bench.ok("godot_create_node", { copy_of: "Camp/Open", parent_path: "Camp", name: "Twin" });
    await bench.ok("godot_create_node", { copy_of: "Camp/Plain/Clock", parent_path: "." });
    const text = await bench.reopen();
    expect(sectionsOf(text, "Twin", "Open")).toEqual(sectionsOf(text, "Open"));
    expect(sectionsOf(text, "Camp/Twin", "Camp/Open")).toEqual(sectionsOf(text, "Camp/Open"));
    expect(sectionsOf(text, "Clock")[0]).toBe('[node name="Clock" type="Timer" parent="."]');
  });

  test("paths out of the branch still lead there, and a unique name stays behind", async () => {
    const bench = await workbenchWith(files);
    await bench.set("Camp/Link", "unique_name_in_owner", true);
    const { warnings } = await bench.ok("godot_create_node", { copy_of: "Camp", parent_path: "Deep" });
    expect(warnings).toContain("unique name");
    await bench.reopen();
    expect(
      await bench.editor.run('return [node("Deep/Camp/Link").remote_path, root.get_path_to(node("%Link"))]'),
    ).toEqual(["../../../Sun", "Camp/Link"]);
  });

  test("a copy of the selected node goes beside it", async () => {
    const bench = await workbenchWith(files);
    await bench.assistant.ok("worldkit_select_node", { node_path: "Camp/Plain" });
    expect(await bench.ok("godot_create_node", { copy_of: "Camp/Plain" })).toMatchObject({
      path: "Camp/Plain2",
    });
  });
});
