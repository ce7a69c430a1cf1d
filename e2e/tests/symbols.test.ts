import { afterAll, beforeAll, expect, test } from "bun:test";
import { readFileSync, rmSync } from "node:fs";
import { checkAll } from "../faults/mutation/run.ts";
import { Texts } from "../faults/mutation/texts.ts";
import { compareReferences } from "../faults/renames/language-server.ts";
import { renameMany } from "../faults/renames/run.ts";
import { linkedGame } from "../fixtures/linked-game.ts";
import { OpenText } from "../harness/buffers.ts";
import { externalScene, sceneText } from "../harness/scenes.ts";
import { fullAssistant, fullEditor } from "../harness/shared-workbench.ts";
import { Workbench } from "../harness/workbench.ts";

// Namesakes of the game's symbols, which no search or rename may take for them.
const namesakes = {
  "other.gd": `extends Node
signal hurt
var speed := 1
func halt(LIMIT = 0):
	var take_hit = {armour = LIMIT}
	print(take_hit, speed)
	hurt.emit()
`,
  "boss.gd": `extends Actor
func take_hit(damage: int) -> void:
	super.take_hit(damage)
	super(damage)
`,
  "heir.tscn": `[gd_scene format=3]

[ext_resource type="PackedScene" path="res://hero.tscn" id="1"]

[sub_resource type="GDScript" id="code"]
script/source = "extends Node
func poke(actor: Actor):
	print(\\"a\\", actor.speed)
"

[sub_resource type="Animation" id="rush"]
tracks/0/type = "value"
tracks/0/path = NodePath(".:speed")

[sub_resource type="AnimationLibrary" id="library"]
_data = {
&"rush": SubResource("rush")
}

[node name="Heir" instance=ExtResource("1")]
speed = 7.0

[node name="Inner" type="AnimationPlayer" parent="."]
libraries/ = SubResource("library")
script = SubResource("code")
`,
};

let bench;
const texts = () => Object.fromEntries(new Texts(bench.project).files);
const brief = (list) =>
  list.map(({ path, line, role, certain }) => `${path.slice(6)}:${line} ${role}${certain ? "" : "?"}`);
const uses = async (symbol) => brief((await bench.ok("godot_search", { symbol })).matches);
const rename = (symbol, new_name, more = {}) =>
  bench.ok("godot_rename_symbol", { symbol, new_name, ...more });

beforeAll(async () => {
  bench = await Workbench.start({ ...linkedGame, ...namesakes }, { env: fullEditor }, fullAssistant);
});
afterAll(() => bench.stop());

test("the overview tells how the game is put together, the most connected first", async () => {
  const { project, scenes, scripts } = await bench.ok("godot_get_overview");
  expect(project).toMatchObject({
    main_scene: "res://level.tscn",
    autoloads: ["Score: res://score.gd"],
    actions: ["jump"],
    groups: ["players"],
  });
  expect(scenes[0]).toMatchObject({ path: "res://level.tscn", instances: ["res://hero.tscn"] });
  expect(scripts.find(({ class_name }) => class_name === "Actor")).toMatchObject({
    exports: ["speed", "stats"],
    signals: [{ name: "hurt", emitted_by: ["take_hit"], heard_by: ["level.gd:_on_hurt"] }],
  });
  const [level] = (await bench.ok("godot_get_overview", { path: "res://level.tscn" })).scenes;
  expect(level).toMatchObject({ connected: ["Hero:hurt → .:_on_hurt"], used_by: ["res://project.godot"] });
  const [actor] = (await bench.ok("godot_get_overview", { path: "res://actor.gd" })).scripts;
  expect(actor.methods).toEqual(["halt()", "take_hit(damage: int)"]);
});

// A "?" is a use that is not certain.
test.each([
  [
    "Actor.speed",
    "actor.gd:5 declares, actor.gd:8 writes, heir.tscn:8 reads, heir.tscn:13 track, heir.tscn:21 stored_value, " +
      "hero.tscn:47 stored_value, jump.json:6 reads, level.gd:7 writes, level.tscn:12 stored_value",
  ],
  [
    "Actor.take_hit",
    "actor.gd:9 declares, boss.gd:2 overrides, boss.gd:3 calls, coin.gd:5 reads?, coin.gd:6 calls?, level.gd:8 calls?",
  ],
  ["Actor.hurt", "actor.gd:3 declares, actor.gd:10 emits, level.tscn:28 connects"],
  ["Actor.LIMIT", "actor.gd:4 declares, level.gd:8 reads"],
  ["Stats", "actor.gd:6 reads, stats.gd:1 declares, strong.tres:1 stored_value"],
  ["Stats.armour", "stats.gd:3 declares, strong.tres:7 stored_value"],
  [
    "Score",
    "level.gd:9 reads, level.gd:10 reads, level.gd:20 reads, level.gd:20 reads, project.godot:19 declares",
  ],
  ["res://hero.gd:footstep", "hero.gd:11 declares, hero.tscn:27 track, level.gd:33 calls?"],
  ["res://level.gd:leader", "level.gd:3 declares, level.tscn:7 stored_value, level.tscn:9 stored_value"],
  ["group:players", "hero.tscn:45 stored_value, level.gd:16 reads"],
  ["action:jump", "hero.gd:6 reads, jump.json:5 writes, project.godot:23 declares"],
])("%s is found and renamed wherever it is meant, and undo gives the same bytes", async (symbol, places) => {
  expect(await uses(symbol)).toEqual(places.split(", "));
  const before = texts();
  const first = await checkAll(bench);
  const name = /\w+$/.exec(symbol)[0];
  const result = await rename(symbol, "Fresh", { accept: ["*"] });
  expect(result).toMatchObject({ updated_count: places.split(", ").length, not_updated: [], warnings: "" });
  for (const [path, text] of Object.entries(texts()))
    expect(text.replaceAll("Fresh", name)).toBe(before[path]);
  expect((await checkAll(bench, { since: first.check_token })).diagnostics).toEqual([]);
  await bench.ok("godot_undo");
  expect(texts()).toEqual(before);
});

test("a scripted playtest's actions, autoloads and properties are uses, and its game's members are none", async () => {
  const source = `func run(game):
	await game.hold("jump", game.frame)
	await game.step({inputs = [{action = &"jump"}], watch = [{node_path = "Hero", property = "speed"}]})
	game.trace("speed", ["Hero:speed", "Score:points", "@root/Score"])
	game.node("Score").award(game.node("Hero").speed)
	await game.click("Score")
`.replaceAll("\n", "\r\n");
  await bench.add({ "plays/a.gd": source, "plays/own.gd": "var frame\nfunc hold():\n\tpass\n" });
  const inTest = async (symbol) =>
    (await uses(symbol)).filter((it) => it.startsWith("plays/a.gd")).map((it) => it.slice(11));
  expect(await inTest("action:jump")).toEqual(["2 writes", "3 writes"]);
  expect(await inTest("Score")).toEqual(["4 reads", "4 reads", "5 reads", "6 reads?"]);
  expect(await inTest("Actor.speed")).toEqual(["3 reads", "4 reads?", "4 reads", "5 reads"]);
  expect(await inTest("Score.points")).toEqual(["4 reads"]);
  for (const name of ["hold", "frame"]) expect(await inTest(`res://plays/own.gd:${name}`)).toEqual([]);
  await rename("action:jump", "leap");
  await rename("Score", "Tally");
  expect(bench.project.read("plays/a.gd")).toBe(
    source.replaceAll("jump", "leap").replace(/(?<!click\(")Score/g, "Tally"),
  );
  for (const _ of [1, 2]) await bench.ok("godot_undo");
  rmSync(bench.project.path("plays"), { recursive: true });
});

test("uncertain uses are listed and left, unless they are accepted", async () => {
  const before = texts();
  const dry = await rename("Actor.take_hit", "suffer", { dry_run: true });
  expect(brief(dry.not_updated)).toEqual(["coin.gd:5 reads?", "coin.gd:6 calls?", "level.gd:8 calls?"]);
  expect([dry.warnings, texts()]).toEqual([expect.stringContaining("3 place(s) may mean it too"), before]);
  await rename("Actor.take_hit", "suffer", { accept: ["res://coin.gd:6"] });
  expect(bench.project.read("coin.gd")).toMatch(/has_method\("take_hit"\):\s+body.suffer/);
  await bench.ok("godot_undo");
});

test.each([
  ["Actor.speed", "stats", "ALREADY_EXISTS", "a member of"],
  ["Actor.speed", "position", "ALREADY_EXISTS", "Node2D"],
  ["Actor.halt", "cheer", "ALREADY_EXISTS", "hero.gd"],
  ["Actor.hurt", "damage", "ALREADY_EXISTS", "a local"],
  ["Actor.LIMIT", "Error", "ALREADY_EXISTS", "a global"],
  ["Actor.halt", "absf", "ALREADY_EXISTS", "a global"],
  ["Actor", "Stats", "ALREADY_EXISTS", "a class"],
  ["action:jump", "ui_accept", "ALREADY_EXISTS", "an input action"],
  ["Actor.speed", "two words", "INVALID_ARGUMENT", ""],
  ["Actor.speed", "func", "INVALID_ARGUMENT", ""],
  ["Actor.position", "place", "INVALID_ARGUMENT", "engine's own"],
  ["Actor.sped", "pace", "SYMBOL_NOT_FOUND", "speed"],
])("%s cannot become %s", async (symbol, new_name, code, words) => {
  const before = texts();
  await bench.refuses("godot_rename_symbol", { symbol, new_name }, code, words);
  expect(texts()).toEqual(before);
});

test("an export's values follow in open, inherited, binary and CRLF files", async () => {
  const { project, editor } = bench;
  const crlf = linkedGame["level.tscn"].replaceAll("\n", "\r\n");
  project.write({ "level.tscn": crlf });
  await bench.openAlone("res://heir.tscn");
  await editor.run('ResourceSaver.save(load("res://hero.tscn").duplicate(), "res://packed.scn")');
  const binary = readFileSync(project.path("packed.scn"));
  const speedIn = (name) =>
    editor.run(`
      var state = ResourceLoader.load("res://packed.scn", "", ResourceLoader.CACHE_MODE_IGNORE).get_state()
      for at in state.get_node_property_count(0):
        if state.get_node_property_name(0, at) == "${name}":
          return state.get_node_property_value(0, at)`);
  expect(await uses("Actor.speed")).toContain("packed.scn:0 stored_value");
  expect((await rename("Actor.speed", "pace")).warnings).toBe("");
  expect([await speedIn("pace"), project.read("level.tscn")]).toEqual([
    2.5,
    crlf.replace("speed =", "pace ="),
  ]);
  expect((await bench.getNode(".", { properties: ["pace"] })).properties.pace).toBe(7);
  await bench.ok("godot_undo");
  expect(readFileSync(project.path("packed.scn"))).toEqual(binary);
  expect((await bench.getNode(".", { properties: ["speed"] })).properties.speed).toBe(7);

  await rename("Actor.speed", "pace");
  await bench.set(".", "z_index", 1);
  await bench.ok("godot_save_scene");
  expect(await bench.reopen()).toMatch(/pace = 7.0/);
  await editor.run("await close_scenes()");
  rmSync(project.path("packed.scn"));
  project.write({ ...linkedGame, ...namesakes });
});

test("unsaved text and scenes are searched, and keep a rename from starting", async () => {
  await bench.open(externalScene(sceneText('A:Node2D\nscript = ExtResource("1")'), { 1: "res://actor.gd" }));
  await bench.set(".", "speed", 31.5);
  const typed = await OpenText.open(bench.editor, "res://boss.gd");
  await typed.type("func rest():\n\thalt() # Zzz\n");
  const found = async (args) => (await bench.ok("godot_search", args)).matches;
  expect(await found({ text: "z{3}$", regex: true, ignore_case: true })).toMatchObject([
    { path: "res://boss.gd" },
  ]);
  expect(await found({ text: "31.5" })).toMatchObject([{ line: 0, text: "speed = 31.5" }]);
  for (const symbol of ["Actor.halt", "Actor.speed"]) {
    await bench.refuses(
      "godot_rename_symbol",
      { symbol, new_name: "other" },
      "UNSAVED_CHANGES",
      "Save first",
    );
  }
  await bench.refuses("godot_search", { text: "(", regex: true }, "INVALID_ARGUMENT");
  await bench.refuses("godot_search", {}, "INVALID_ARGUMENT", "exactly one");
  await typed.discard();
  await bench.ok("godot_undo");
  await bench.editor.run("await close_scenes()");
});

// Each script has "it" where the symbol is meant, and "other" for a namesake.
test.each([
  [
    "Scope.zip",
    `var it := 1
func patterns(a):
	match a:
		[var other, _]:
			print(other)
		{"a": var other} when other > 1:
			print(other)
		1, 2: var other = it; print(other)
		3: print(it)
		var other: print(other)
	print(it)
func short_bodies(a):
	if a: var other := 2; print(other)
	print(it, {"a": func(other): return other, "b": it})
	print(a.filter(func(other): return other > 0).size() + it)
	a.map(func(other):
		match other:
			1, 2: print(other)
		return other
	).append(it)
	var _first = it; var other = 3
	print(other)
`,
  ],
  [
    "Scope.Mode.zip",
    `enum Mode { it, NEXT = it + 1 }
enum Gear { other }
const other = 2
func pick(mode := Mode.it):
	match mode:
		Scope.Mode.it: print(Gear.other, Scope.other, other)
`,
  ],
])("%s is told from what hides it", async (symbol, code) => {
  const script = (name) => `class_name Scope\n${code.replace(/\bit\b/g, name).replaceAll("other", "zip")}`;
  bench.project.write({ "scope.gd": script("zip") });
  expect((await bench.ok("godot_check", { path: "res://scope.gd" })).errors).toBe(0);
  expect((await rename(symbol, "zap")).not_updated).toEqual([]);
  expect(bench.project.read("scope.gd")).toBe(script("zap"));
  rmSync(bench.project.path("scope.gd"));
});

test("a rename leaves resources saved, and waits for an unsaved scene that holds a changed one", async () => {
  bench.project.write({
    "item/item.gd": "class_name Item\nextends Resource\n@export var parts: Array[Item]\n",
    "item/sword.tres": `[gd_resource type="Resource" script_class="Item" format=3]
[ext_resource type="Script" path="item.gd" id="1"]
[sub_resource type="Resource" id="hilt"]
script = ExtResource("1")
[resource]
script = ExtResource("1")
parts = Array[ExtResource("1")]([SubResource("hilt")])
`,
  });
  const instance = '[node name="In" parent="." instance=ExtResource("2")]';
  const files = { 1: "res://item/sword.tres", 2: "res://hero.tscn" };
  await bench.open(externalScene(sceneText('A\nmetadata/item = ExtResource("1")'), files, instance));
  await rename("Item.parts", "bits");
  expect((await bench.ok("godot_read_resource", { path: files[1] })).unsaved).toBeFalsy();
  await rename("Item.bits", "parts");
  await bench.set(".", "z_index", 1);
  const args = { symbol: "Actor.stats", new_name: "traits" };
  await bench.refuses("godot_rename_symbol", args, "UNSAVED_CHANGES", "Save first");
  await bench.ok("godot_undo");
  await bench.editor.run("await close_scenes()");
});

// For each member, the language server also reads all of the addon's scripts.
test("the engine's language server finds no use that the search lacks", async () => {
  const { references, missing } = await compareReferences(bench, 1, 100);
  expect(references).toBeGreaterThan(40);
  expect(missing).toEqual([]);
}, 400_000);

test("after a seeded run of renames the game checks and plays the same", async () => {
  const { renamed, played, faults } = await renameMany(bench, 1, 16);
  expect(faults).toEqual([]);
  expect([new Set(renamed).size, played > 8]).toEqual([9, true]);
});
