import { describe, expect, test } from "bun:test";
import { nodePaths, step } from "../harness/editing.ts";
import { linkedScene } from "../harness/scenes.ts";
import { workbenchWith } from "../harness/shared-workbench.ts";
import type { Workbench } from "../harness/workbench.ts";

const LOST = "WOULD_NOT_PERSIST";
const unit = linkedScene("Unit", ["Body", "Clock:Timer"], {
  tail: '[connection signal="timeout" from="Clock" to="." method="hide"]',
}).replace('name="Body"', 'name="Body" groups=["hit"]');
const holding = { "unit.tscn": unit, "main.tscn": linkedScene("Main", ["Unit:<unit.tscn>", "Own"]) };
const inheriting = { "unit.tscn": unit, "main.tscn": linkedScene("Main:<unit.tscn>", ["Own"]) };
const set = (node_path: string, property: string, value: unknown) => ({ node_path, property, value });
const link = (node_path: string, receiver_path: string) => ({
  node_path,
  signal: "timeout",
  receiver_path,
  method: "hide",
});

async function expectFixed(bench: Workbench, node_path: string, advice: string) {
  for (const change of [{ name: "X" }, { parent_path: "Own" }, { index: 1 }]) {
    await bench.refusesEdit("godot_move_node", { node_path, ...change }, LOST, advice);
  }
  await bench.refusesEdit("godot_delete_node", { node_path }, LOST, advice);
}

describe("inside an instance", () => {
  test("a change is refused with the way out, and then survives reopening", async () => {
    const bench = await workbenchWith(holding);
    const edits = [
      step("godot_set_property", set("Unit/Body", "modulate", "red")),
      step("godot_set_property", set("Unit/Body", "groups", ["hit", "mine"])),
      step("godot_create_node", { parent_path: "Unit/Body", type: "Node", name: "New" }),
      step("godot_connect_signal", link("Unit/Clock", "Own")),
      step("godot_move_node", { node_path: "Own", parent_path: "Unit/Body", index: 0 }),
    ];
    for (const { tool, arguments: args } of edits)
      await bench.refusesEdit(tool, args, LOST, "editable_children");
    await bench.set("Unit", "editable_children", true);
    expect(await bench.editor.run("await frames(2)\nreturn dock_paths()")).toContain("Unit/Body");
    expect((await bench.assistant.call("godot_batch", { steps: edits })).ok).toBe(true);
    expect(await bench.reopen()).toContain('from="Unit/Clock" to="Unit/Body/Own"');
    expect(await nodePaths(bench.editor)).toEqual([
      "Unit",
      "Unit/Body",
      "Unit/Body/Own",
      "Unit/Body/New",
      "Unit/Clock",
    ]);
    expect(
      await bench.editor.run(
        'return [node("Unit/Body").modulate == Color.RED, node("Unit/Body").is_in_group("mine")]',
      ),
    ).toEqual([true, true]);
    const lost =
      /modulate of Unit\/Body, groups of Unit\/Body, a connection from timeout of Unit\/Clock, the node Unit\/Body\/Own/;
    const off = await bench.assistant.call("godot_set_property", set("Unit", "editable_children", false));
    expect(off).toMatchObject({ code: LOST, message: expect.stringMatching(lost) });
  });

  test("even an editable one keeps its nodes, groups and connections", async () => {
    const bench = await workbenchWith(holding);
    await bench.set("Unit", "editable_children", true);
    await expectFixed(bench, "Unit/Body", "unit.tscn");
    await bench.refusesEdit("godot_set_property", set("Unit/Body", "groups", []), LOST, "unit.tscn");
    await bench.refusesEdit(
      "godot_connect_signal",
      { ...link("Unit/Clock", "Unit"), remove: true },
      LOST,
      "that scene",
    );
    await bench.refusesEdit(
      "godot_connect_signal",
      { ...link("Unit/Clock", "Unit"), deferred: true },
      LOST,
      "that scene",
    );
    await bench.set("Unit", "editable_children", false);
    expect(await bench.reopen()).not.toContain("editable");
  });

  test("its own children come first", async () => {
    const bench = await workbenchWith(holding);
    expect(
      await bench.ok("godot_move_node", { node_path: "Own", parent_path: "Unit", index: 0 }),
    ).toMatchObject({
      index: 2,
    });
    await bench.refusesEdit("godot_move_node", { node_path: "Unit/Own", index: 1 }, LOST, "from 2 on");
  });

  test("it moves whole, and its inner nodes can receive a signal", async () => {
    const bench = await workbenchWith(holding);
    await bench.ok("godot_create_node", { parent_path: "Unit", type: "Timer" });
    await bench.ok("godot_connect_signal", link("Unit/Timer", "Unit/Body"));
    await bench.ok("godot_move_node", { node_path: "Unit", parent_path: "Own" });
    expect(await bench.reopen()).toContain('from="Own/Unit/Timer" to="Own/Unit/Body"');
    expect(await nodePaths(bench.editor)).toEqual([
      "Own",
      "Own/Unit",
      "Own/Unit/Body",
      "Own/Unit/Clock",
      "Own/Unit/Timer",
    ]);
  });

  test("children that another scene made editable stay so", async () => {
    const bench = await workbenchWith({
      "unit.tscn": unit,
      "base.tscn": linkedScene("Base", ["Unit:<unit.tscn>"], { tail: '[editable path="Unit"]' }),
      "main.tscn": linkedScene("Main:<base.tscn>"),
    });
    await bench.refusesEdit("godot_set_property", set("Unit", "editable_children", false), LOST, "base.tscn");
  });
});

describe("in an inherited scene", () => {
  test("inherited nodes, groups and connections stay", async () => {
    const bench = await workbenchWith(inheriting);
    await expectFixed(bench, "Body", "unit.tscn");
    await bench.refusesEdit("godot_set_property", set("Body", "groups", ["mine"]), LOST, "unit.tscn");
    await bench.refusesEdit(
      "godot_connect_signal",
      { ...link("Clock", "."), remove: true },
      LOST,
      "that scene",
    );
  });

  test("its own nodes and copies go anywhere", async () => {
    const bench = await workbenchWith(inheriting);
    await bench.ok("godot_move_node", { node_path: "Own", index: 0 });
    await bench.ok("godot_move_node", { node_path: ".", name: "Boss" });
    await bench.ok("godot_create_node", { copy_of: "Clock", parent_path: "Body" });
    await bench.ok("godot_connect_signal", { ...link("Body/Clock", "."), remove: true });
    await bench.reopen();
    expect(await nodePaths(bench.editor)).toEqual(["Own", "Body", "Body/Clock", "Clock"]);
  });

  test("that was never saved, the same holds", async () => {
    const bench = await workbenchWith(inheriting);
    await bench.editor.run(
      `EditorInterface.open_scene_from_path("${bench.path("unit.tscn")}", true)\nawait frames(2)`,
    );
    await bench.ok("godot_get_node", { node_path: "Body" });
    expect((await bench.assistant.call("godot_delete_node", { node_path: "Body" })).code).toBe(LOST);
  });
});

test("a node that a script made takes no edit", async () => {
  const bench = await workbenchWith(holding);
  await bench.editor.run('var made = Timer.new()\nmade.name = "Made"\nroot.add_child(made)');
  await expectFixed(bench, "Made", "script");
  await bench.editor.run('node("Made").add_child(Node.new(), true)\nnode("Made/Node").owner = root');
  await bench.refusesEdit("godot_set_property", set("Made/Node", "process_priority", 1), LOST, "script");
  await bench.refusesEdit("godot_set_property", set("Made", "groups", ["a"]), LOST, "script");
  await bench.refusesEdit("godot_create_node", { parent_path: "Made", type: "Node" }, LOST, "script");
  await bench.refusesEdit("godot_move_node", { node_path: "Own", parent_path: "Made" }, LOST, "script");
  await bench.refusesEdit("godot_connect_signal", link("Made", "Own"), LOST, "script");
  await bench.refusesEdit(
    "godot_connect_signal",
    { ...link("Own", "Made"), signal: "hidden", method: "stop" },
    LOST,
    "script",
  );
});

describe("groups, unique names and editable children", () => {
  test("are set, saved, read by name and written back", async () => {
    const bench = await workbenchWith(holding);
    expect(await bench.set("Unit", "groups", '["b", "a", "a"]')).toMatchObject({
      value: ["a", "b"],
      previous: [],
    });
    await bench.set("Unit", "groups", ["c", "a"]);
    await bench.set("Unit", "unique_name_in_owner", "true");
    await bench.set("Unit", "editable_children", true);
    const text = await bench.reopen();
    const values = { groups: ["a", "c"], unique_name_in_owner: true, editable_children: true };
    const { properties } = await bench.ok("godot_get_node", {
      node_path: "Unit",
      properties: Object.keys(values),
    });
    expect(properties).toEqual(values);
    for (const [name, value] of Object.entries(values)) await bench.set("Unit", name, value);
    expect(await bench.editor.run("return history()")).toEqual([]);
    expect(await bench.editor.save()).toBe(text);
  });

  test("giving up a unique name warns of the code that uses it", async () => {
    const bench = await workbenchWith({
      "main.gd": "extends Node2D\n@onready var a = %A\n",
      "main.tscn": linkedScene("Main\nscript = <main.gd>", ["A\nunique_name_in_owner = true"]),
    });
    expect((await bench.set("A", "unique_name_in_owner", false)).warnings).toContain("main.gd:2");
  });

  test("refuse what Godot would drop", async () => {
    const unique = "unique_name_in_owner";
    const bench = await workbenchWith({
      "main.tscn": linkedScene("Main", [
        `A\n${unique} = true`,
        `B\n${unique} = true`,
        "B/A",
        "B/X",
        `B/X2\n${unique} = true`,
        `C\n${unique} = true`,
        "X",
      ]),
    });
    await bench.refusesEdit("godot_set_property", set("B/A", unique, true), "ALREADY_EXISTS", "%A");
    await bench.refusesEdit("godot_move_node", { node_path: "C", name: "X2" }, "ALREADY_EXISTS", "%X2");
    await bench.refusesEdit("godot_move_node", { node_path: "C", name: "X" }, "ALREADY_EXISTS", "%X2");
    await bench.refusesEdit("godot_set_property", set(".", unique, true), "INVALID_ARGUMENT", "root");
    await bench.refusesEdit(
      "godot_set_property",
      set("A", "editable_children", true),
      "INVALID_ARGUMENT",
      "no instance",
    );
    await bench.refusesEdit("godot_set_property", set("A", "groups", ["fine", ""]), "INVALID_VALUE", "empty");
    await bench.refusesEdit("godot_set_property", set("A", "groups", 5), "INVALID_VALUE", "groups");
    await bench.refusesEdit("godot_set_property", set("A", "groups", null), "INVALID_VALUE", "groups");
  });
});
