import { beforeAll, describe, expect, test } from "bun:test";
import { sharedWorkbench } from "../harness/shared-workbench.ts";
import type { Workbench } from "../harness/workbench.ts";

interface Reference {
  name: string;
  inherits: string[];
  description?: string;
  members: { kind: string; signatures: string[]; description?: string }[];
  cursor?: string;
}

let bench: Workbench;
const get = (name: string, more = {}) => bench.assistant.ok<Reference>("godot_get_class", { name, ...more });
const signatures = ({ members }: Reference) => members.flatMap((member) => member.signatures);

// This editor starts with no help cache.
beforeAll(async () => {
  bench = await sharedWorkbench("trusting");
});

describe("godot_get_class", () => {
  test("gives a compact overview with a description in plain text", async () => {
    const body = await get("CharacterBody2D");
    expect(body.inherits).toEqual([
      "PhysicsBody2D",
      "CollisionObject2D",
      "Node2D",
      "CanvasItem",
      "Node",
      "Object",
    ]);
    expect(body.description).toContain("physics body");
    expect(body.description).not.toMatch(/\[(method|b|CharacterBody2D)/);
    expect(signatures(body)).toContain("velocity: Vector2 = Vector2(0, 0)");
    expect(signatures(body)).toContain("move_and_slide() -> bool");
    expect(signatures(body)).toContain("MotionMode {MOTION_MODE_GROUNDED, MOTION_MODE_FLOATING}");
    expect(JSON.stringify(body).length).toBeLessThan(5000);
  });

  test.each([
    ["Sprite2D", "queue_free", "Node", "method", "deleted"],
    ["Node2D", "set_position", "Node2D", "property", "Position"],
    ["Button", "pressed", "BaseButton", "signal", "Emitted"],
    ["Node", "ProcessMode", "Node", "enum", "PROCESS_MODE_ALWAYS = 3"],
    ["Label", "font_color", "Label", "theme_color", "text"],
    ["Vector2", "ZERO", "Vector2", "constant", "Zero vector"],
    ["Array.map", "", "Array", "method", "```"],
    ["@GlobalScope", "lerp", "@GlobalScope", "method", "interpolates"],
    ["@GDScript", "export_range", "@GDScript", "annotation", "range"],
  ])("describes %s %s", async (name, member, owner, kind, words) => {
    const found = await get(name, { member });
    expect(found.name).toBe(owner);
    expect(found.members[0]).toMatchObject({ kind, description: expect.stringContaining(words) });
  });

  test("pages a class that is too large for one reply", async () => {
    let page = await get("RenderingServer");
    const all = signatures(page);
    while (page.cursor) {
      page = await get("RenderingServer", { cursor: page.cursor });
      all.push(...signatures(page));
    }
    const names = new Set(all.map((signature) => signature.split("(")[0]));
    const methods = await bench.editor.run<string[]>(
      'return ClassDB.class_get_method_list("RenderingServer", true).map(func(it): return it.name)',
    );
    expect(methods.filter((name) => !names.has(name) && !name.includes("render_loop_enabled"))).toEqual([]);
  });

  test.each([
    [{ name: "CharactrBody2D" }, "UNKNOWN_CLASS", "CharacterBody2D"],
    [{ name: "KinematicBody2D" }, "UNKNOWN_CLASS", "is now CharacterBody2D"],
    [{ name: "Spatial" }, "UNKNOWN_CLASS", "is now Node3D"],
    [{ name: "PoolByteArray" }, "UNKNOWN_CLASS", "is now PackedByteArray"],
    [{ name: "File" }, "UNKNOWN_CLASS", "is now FileAccess"],
    [{ name: "clampf" }, "UNKNOWN_CLASS", "@GlobalScope"],
    [{ name: "Node", member: "add_chlid" }, "MEMBER_NOT_FOUND", "add_child"],
    [{ name: "PackedScene", member: "instance" }, "MEMBER_NOT_FOUND", "is now instantiate"],
    [{ name: "SceneTree", member: "change_scene" }, "MEMBER_NOT_FOUND", "is now change_scene_to_file"],
    [{ name: "res://../a.gd" }, "INVALID_PATH", "inside the project"],
  ])("points from %j to the right name", async (args, code, hint) => {
    expect(await bench.assistant.call("godot_get_class", args)).toMatchObject({
      code,
      message: expect.stringContaining(hint),
    });
  });

  test("describes a project class from its comments, and follows its bases", async () => {
    const source = `class_name ReferencePotion extends Area2D
## Heals whoever touches it.

signal drunk(by: Node) ## Once only.
## How much it [b]heals[/b].
@export_range(0, 9)
var amount := 3
const HELP = """
func not_a_method():
"""

## Gives the effect.
func apply(
	to: Node, # not a doc comment
	times := 1,
) -> void:
	var local = [to, times]
	print(local)
`;
    await bench.assistant.ok("godot_write_script", { path: "res://reference_potion.gd", source });
    bench.project.write({ "reference_elixir.gd": "\ufeffextends ReferencePotion\r\nvar rare\r\n" });
    const potion = await get("ReferencePotion");
    expect(potion).toMatchObject({
      path: "res://reference_potion.gd",
      description: "Heals whoever touches it.",
    });
    expect(signatures(potion).map((signature) => signature.split("\n")[0])).toEqual([
      "signal drunk(by: Node)",
      "@export_range(0, 9) var amount := 3",
      'const HELP = """',
      "func apply( to: Node, times := 1, ) -> void",
    ]);
    for (const [member, name, description] of [
      ["amount", "ReferencePotion", "How much it heals."],
      ["drunk", "ReferencePotion", "Once only."],
      ["apply", "ReferencePotion", "Gives the effect."],
      ["body_entered", "Area2D", expect.stringContaining("Emitted")],
    ]) {
      expect(await get("res://reference_elixir.gd", { member })).toMatchObject({
        name,
        members: [{ description }],
      });
    }
  });
});
