import { describe, expect, test } from "bun:test";
import { utimesSync } from "node:fs";
import { OpenText } from "../harness/buffers.ts";
import { linkedScene } from "../harness/scenes.ts";
import { sharedWorkbench } from "../harness/shared-workbench.ts";
import type { Workbench } from "../harness/workbench.ts";

let bench: Workbench;

const node = (body: string, head = "") => `${head}extends Node2D\n${body}\n`;
const stats = (body: string, head = "") => `${head}extends Resource\n${body}\n`;
const hero = (...lines: string[]) =>
  linkedScene("Main", [["Hero", "script = <hero.gd>", ...lines].join("\n"), "Door"]);
const statsFile = (...lines: string[]) =>
  `[gd_resource type="Resource" format=3]\n\n[ext_resource type="Script" path="res://@stats.gd" id="1"]\n\n[resource]\nscript = ExtResource("1")\n${lines.join("\n")}\n`;
const heads = [
  ["an ordinary", ""],
  ["a tool", "@tool\n"],
];

async function open(files: Record<string, string>, kind?: "windowed"): Promise<void> {
  bench = await sharedWorkbench(kind);
  await bench.openFiles(files);
}

const linked = (text: string) => text.replaceAll("res://@", bench.path(""));
const warningsOf = async (tool: string, args = {}) =>
  ((await bench.ok(tool, args)).warnings as string).replace(/\n?The scene has unsaved changes.*/, "");
const write = (name: string, source: string) =>
  warningsOf("godot_write_script", { path: bench.path(name), source: linked(source) });
const undo = () => warningsOf("godot_undo");
const held = (expression: string) => bench.editor.run<string>(`return var_to_str(${expression})`);
const ofHero = (name: string) => held(`root.get_node("Hero").get("${name}")`);

async function save(): Promise<string> {
  await bench.ok("godot_save_scene");
  return bench.read("main.tscn");
}

describe.each(heads)("the values of %s script", (_, head) => {
  const script = (body: string) => node(body, head);

  test("a rename names them, undo brings them back, and redo names them again", async () => {
    await open({
      "hero.gd": script("@export var hp := 1\n@export var mp := 1"),
      "main.tscn": hero("hp = 77"),
    });
    await bench.set("Hero", "mp", 5);
    const warnings = await write("hero.gd", script("@export var health := 1"));
    expect(warnings).toContain(`hp: 77 on Hero in ${bench.path("main.tscn")}; mp: 5 on Hero`);
    expect(await undo()).toBe("");
    expect(await warningsOf("godot_undo", { redo: true })).toContain("hp: 77 on Hero");
    await undo();
    expect(await save()).toContain("hp = 77\nmp = 5");
  });

  test("they take a new type where nothing is lost, and otherwise wait for the old one", async () => {
    const rows = [
      ["a", ":= 1", "77", ":= 1.0", "77.0"],
      ["b", ":= 1.0", "2.0", ":= 1", "2"],
      ["c", ":= 1.0", "2.5", ":= 1"],
      ["d", ':= ""', '"x"', ':= &""', '&"x"'],
      ["e", ":= 1", "7", ':= ""'],
      ["f", ": Array[int]", "Array[int]([1, 2])", ": Array[float]", "Array[float]([1.0, 2.0])"],
      ["g", ": Array", '[1, "x"]', ": Array[int]"],
      ["h", ": Array[String]", 'Array[String](["x"])', ": PackedStringArray", 'PackedStringArray("x")'],
      ["i", ": Dictionary", '{\n"x": 1\n}', ": Dictionary[StringName, float]", '{\n&"x": 1.0\n}'],
      ["j", ": Dictionary[int, int]", "Dictionary[int, int]({\n1: 2\n})", ": Dictionary[int, String]"],
      ["k", ": Vector2i", "Vector2i(1, 2)", ": Vector2", "Vector2(1, 2)"],
      ["l", ": Gradient", 'SubResource("ramp")', ": Curve"],
      ["m", ": NodePath", 'NodePath("../Door")', ": Node2D", 'NodePath("../Door")'],
    ];
    const version = (column: number) =>
      script(rows.map((row) => `@export var ${row[0]} ${row[column]}`).join("\n"));
    const lines = rows.map((row) => `${row[0]} = ${row[2]}`);
    const resources = '[sub_resource type="Gradient" id="ramp"]\n';
    const scene = linkedScene("Main", [["Hero", "script = <hero.gd>", ...lines].join("\n"), "Door"], {
      resources,
    });
    await open({ "hero.gd": version(1), "main.tscn": scene });
    const warnings = await write("hero.gd", version(3));
    expect([...warnings.matchAll(/[.;] (\w): /g)].map(([, name]) => name).join("")).toBe("cegjl");
    expect(await held('root.get_node("Hero").m.name')).toBe('&"Door"');
    for (const [name = "", , , , kept] of rows.slice(0, -1)) {
      if (kept) expect(await ofHero(name)).toContain(kept);
    }
    await undo();
    expect(await save()).toContain(lines.join("\n"));
  });

  test("they follow an export to a subclass, through a time when that is broken", async () => {
    const [base, sub] = [
      script("@export var hp := 1"),
      `${head}extends "res://@base.gd"\n@export var mp := 2\n`,
    ];
    await open({ "base.gd": base, "hero.gd": sub, "main.tscn": hero("hp = 77") });
    expect(await write("hero.gd", `${sub}@export var hp := 1\n`)).toBe("");
    expect((await save()).split('hero_gd")\n')[1]).toStartWith("hp = 77\n\n");
    expect(await write("base.gd", script(""))).toBe("");
    expect(await ofHero("hp")).toBe("77");
    expect(await write("hero.gd", sub)).toContain("hp: 77 on Hero");
    await write("base.gd", base);
    expect(await save()).toContain("hp = 77\n\n");
  });

  test("a new default is not stored, and takes no stored value with it", async () => {
    const version = (hp: number, mp: number) => script(`@export var hp := ${hp}\n@export var mp := ${mp}`);
    await open({ "hero.gd": version(1, 1), "main.tscn": hero() });
    await bench.set("Hero", "hp", 77);
    await write("hero.gd", version(77, 5));
    expect(await ofHero("mp")).toBe("5");
    await write("hero.gd", version(2, 6));
    expect(await save()).toContain('hero_gd")\nhp = 77\n\n');
  });

  test("one that a save left out as the new default comes back with the old default", async () => {
    await open({ "hero.gd": script("@export var hp := 1"), "main.tscn": hero("hp = 7") });
    await write("hero.gd", script("@export var hp := 7"));
    expect(await save()).not.toContain("hp");
    expect(await undo()).toContain("lacks them until it is saved");
    expect(await save()).toContain("hp = 7");
  });

  test("they are kept in loaded and embedded resources, whose files stay as they are", async () => {
    const resources = '[sub_resource type="Resource" id="own"]\nscript = <stats.gd>\nhp = 5\n';
    const lines = 'Hero\nscript = <hero.gd>\nall = [<saved.tres>, SubResource("own")]';
    await open({
      "stats.gd": stats("@export var hp := 1", head),
      "saved.tres": statsFile("hp = 77", "; Kept."),
      "hero.gd": node("@export var all: Array"),
      "main.tscn": linkedScene("Main", [lines], { resources }),
    });
    const warnings = await write("stats.gd", stats("", head));
    expect(warnings).toContain(`77 on ${bench.path("saved.tres")}`);
    expect(warnings).toContain(`5 on ${bench.path("main.tscn")}::own`);
    await write("stats.gd", stats("@export var hp := 1.0", head));
    expect(await held('root.get_node("Hero").all.map(func(it): return it.hp)')).toBe("[77.0, 5.0]");
    expect(await save()).toContain("hp = 5.0");
    expect(bench.read("saved.tres")).toContain("hp = 77\n; Kept.");
  });
});

test("a tool script in use gives its new variables their defaults", async () => {
  await open({ "hero.gd": node("", "@tool\n"), "main.tscn": hero() });
  await write(
    "hero.gd",
    node("@export var hp := 3\n@export var tags: Array[String] = []\nvar seen := range(2)", "@tool\n"),
  );
  expect([await ofHero("hp"), await ofHero("seen")]).toEqual(["3", "[0, 1]"]);
  expect(await save()).toContain('hero_gd")\n\n');
});

const family = {
  "hero.gd": node("@export var hp := 1"),
  "unit.tscn": linkedScene("Unit\nscript = <hero.gd>\nhp = 10", ["Arm\nscript = <hero.gd>\nhp = 11"]),
  "heir.tscn": linkedScene("Heir:<unit.tscn>", ["Arm:-\nhp = 21"]),
  "main.tscn": linkedScene("Main", [
    "Plain:<unit.tscn>",
    "Own:<heir.tscn>\nhp = 30",
    "Reset:<unit.tscn>\nhp = 1",
  ]),
};
const familyValues = () => held('root.find_children("*").map(func(it): return it.get("hp"))');

test("a new type makes no override of what an instance only inherits", async () => {
  await open({
    "hero.gd": node("@export var hp := 1"),
    "inner.tscn": hero("hp = 77"),
    "main.tscn": linkedScene("Main", ["Inner:<inner.tscn>"], { tail: '[editable path="Inner"]' }),
  });
  await write("hero.gd", node("@export var hp := 1.0"));
  expect(await bench.editor.run('return root.get_node("Inner/Hero").hp')).toBe(77);
  expect(await save()).not.toContain("hp");
  await write("hero.gd", node(""));
  await write("hero.gd", node("@export var hp := 1.0"));
  expect(await save()).not.toContain("hp");
});

test("closed scenes are named, and background tabs and instances get their values back", async () => {
  await open(family);
  await bench.ok("godot_open_scene", { path: bench.path("unit.tscn") });
  const warnings = await write("hero.gd", node(""));
  expect(warnings).toContain(`30 on Own in ${bench.path("main.tscn")}`);
  expect(warnings).toEndWith(`hp: ${bench.path("heir.tscn")}.`);
  await write("hero.gd", node("@export var hp := 2"));
  await bench.ok("godot_open_scene", { path: bench.path("main.tscn") });
  expect(await familyValues()).toBe("[10, 11, 30, 21, 1, 11]");
  expect((await save()).match(/hp = \d+/g)).toEqual(["hp = 30", "hp = 1"]);
});

test("an unsaved value outlives its tab being built anew while the export is gone", async () => {
  const main = linkedScene("Main", ["Hero\nscript = <hero.gd>\nhp = 7", "Inner:<inner.tscn>"]);
  await open({
    "hero.gd": node("@export var hp := 1"),
    "inner.tscn": linkedScene("Inner"),
    "main.tscn": main,
  });
  await bench.set("Hero", "hp", 8);
  await write("hero.gd", node(""));
  await bench.ok("godot_open_scene", { path: bench.path("inner.tscn") });
  await bench.set(".", "rotation", 1);
  await bench.ok("godot_save_scene");
  await bench.ok("godot_open_scene", { path: bench.path("main.tscn") });
  await write("hero.gd", node("@export var hp := 1"));
  expect(await save()).toContain("hp = 8");
});

test("what was loaded while the export was gone gets its values from the files", async () => {
  await open({ ...family, "hero.gd": node(""), "stats.gd": stats(""), "saved.tres": statsFile("hp = 77") });
  await bench.editor.run(`memory.stats = load("${bench.path("saved.tres")}")`);
  await write("hero.gd", family["hero.gd"]);
  await write("stats.gd", stats("@export var hp := 1"));
  expect([await familyValues(), await held("memory.stats.hp")]).toEqual(["[10, 11, 30, 21, 1, 11]", "77"]);
  expect((await save()).match(/hp = \d+/g)).toEqual(["hp = 30", "hp = 1"]);
});

test("a scene that was opened with a broken script keeps its values as that is mended", async () => {
  await open({ "hero.gd": node("func ("), "main.tscn": hero("hp = 77", "mp = 5") });
  expect(await write("hero.gd", node("@export var hp := 1.0"))).toContain("mp: 5 on Hero");
  await write("hero.gd", node("@export var hp := 1.0\n@export var mp := 1"));
  expect(await save()).toContain("hp = 77.0\nmp = 5");
});

test("a change to an enum or a class that exports use is told", async () => {
  await open({
    "kinds.gd": "enum Kind { A, B }\n",
    "weapon.gd": stats("", "class_name KeptWeapon\n"),
    "stats.gd": "extends KeptWeapon\n",
    "saved.tres": statsFile(),
    "hero.gd": node(
      'const Kinds = preload("res://@kinds.gd")\n@export var kind: Kinds.Kind\n@export var weapon: KeptWeapon',
    ),
    "main.tscn": hero("kind = 1", "weapon = <saved.tres>"),
  });
  expect(await write("kinds.gd", "enum Kind { New, A, B }\n")).toContain("1 was B, and is A");
  expect(await write("stats.gd", stats(""))).toContain(`weapon: ${bench.path("saved.tres")} on Hero`);
  await undo();
  expect(await save()).toContain("kind = 1\nweapon = ExtResource(");
});

test("another script on a node takes the values that fit, and undo gives back the rest", async () => {
  const other = node("@export var hp := 1.0\n@export var own := Curve.new()", "@tool\n");
  await open({
    "hero.gd": node("@export var hp := 1\n@export var mp := 1"),
    "other.gd": other,
    "main.tscn": hero("hp = 77", "mp = 5"),
  });
  const script_path = bench.path("other.gd");
  expect(await warningsOf("godot_attach_script", { node_path: "Hero", script_path })).toContain(
    "values of mp.",
  );
  expect([await ofHero("hp"), await held('root.get_node("Hero").own is Curve')]).toEqual(["77.0", "true"]);
  await undo();
  expect(await save()).toContain("hp = 77\nmp = 5\n\n");
});

test("an import names what an outside edit orphans, also of a script that was never loaded", async () => {
  await open({
    "hero.gd": node("@export var hp := 1"),
    "stats.gd": stats("@export var power := 1"),
    "saved.tres": statsFile("power = 9"),
    "main.tscn": hero("hp = 77"),
  });
  const paths = [bench.path("hero.gd"), bench.path("stats.gd")];
  bench.project.write({ [bench.path("hero.gd")]: node(""), [bench.path("stats.gd")]: stats("") });
  const warnings = await warningsOf("godot_import_files", { paths });
  expect(warnings).toContain("hp: 77 on Hero");
  expect(warnings).toContain(`power: ${bench.path("saved.tres")}`);
  await bench.add({ [bench.path("hero.gd")]: node("@export var hp := 1") });
  expect(await save()).toContain("hp = 77");
});

describe.each(heads)("a windowed editor's own reloads of %s script", (_, head) => {
  const version = (name: string) =>
    node(`@export var ${name} := 1\n@export var mp := ${name === "hp" ? "1" : "1.0"}`, head);
  const nextReply = () => warningsOf("worldkit_selected_nodes");

  async function prepare(): Promise<void> {
    await open({ "hero.gd": version("hp"), "main.tscn": hero("hp = 77") }, "windowed");
    await bench.editor.run('root.get_node("Hero").mp = 5');
  }

  test.each(["closed", "open"])("on focus, with its tab %s", async (tab) => {
    await prepare();
    if (tab === "open") await OpenText.open(bench.editor, bench.path("hero.gd"));
    let time = 2e9;
    for (const name of ["health", "hp"]) {
      await bench.editor.run("set_focused(false)");
      bench.project.write({ [bench.path("hero.gd")]: version(name) });
      utimesSync(bench.project.path(bench.path("hero.gd")), time, time++);
      await bench.editor.run(`
        set_focused(true)
        while not "${name}" in root.get_node("Hero"):
          await frames()`);
      expect((await nextReply()).includes("hp: 77 on Hero")).toBe(name === "health");
      expect(await ofHero("mp")).toBe(name === "hp" ? "5" : "5.0");
    }
    expect(await save()).toContain("hp = 77\nmp = 5\n");
  });

  test("as the person types and saves", async () => {
    await prepare();
    await OpenText.open(bench.editor, bench.path("hero.gd"));
    const type = (name: string) =>
      bench.editor.run(`
        var buffer = memory["${bench.path("hero.gd")}"]
        buffer.select_all()
        buffer.insert_text_at_caret(${JSON.stringify(version(name))})
        await frames(2)
        EditorInterface.save_scene_as(root.scene_file_path, false)
        await frames(2)`);
    await type("health");
    expect(await nextReply()).toContain("hp: 77 on Hero");
    expect(await ofHero("mp")).toBe("5.0");
    await type("hp");
    expect(await save()).toContain("hp = 77\nmp = 5\n");
  });
});
