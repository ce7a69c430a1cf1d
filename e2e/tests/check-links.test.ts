import { beforeAll, describe, expect, test } from "bun:test";
import { rmSync } from "node:fs";
import { checkAll, mutate } from "../faults/mutation/run.ts";
import { linkedGame } from "../fixtures/linked-game.ts";
import { cli } from "../harness/assistant.ts";
import { png } from "../harness/files.ts";
import { sharedWorkbench } from "../harness/shared-workbench.ts";

let bench;
const found = async (args = {}) => (await checkAll(bench, args)).diagnostics;
const edit = (file, from, to) => {
  expect(linkedGame[file]).toContain(from);
  bench.project.write({ [file]: linkedGame[file].replace(from, to) });
};
const restore = (...files) =>
  bench.project.write(Object.fromEntries(files.map((it) => [it, linkedGame[it]])));
const places = (list) => list.map(({ path, line, kind }) => `${path.slice(6)}:${line} ${kind}`);

beforeAll(async () => {
  bench = await sharedWorkbench("unfocused");
  bench.project.write(linkedGame);
});

test("a sound game has no finding", async () => {
  expect(await found()).toEqual([]);
});

// The file, a text in it, what that becomes, and then the finding on that line.
test.each([
  ["hero.tscn", "speed = 2.5", "sped = 2.5", "property error", "Did you mean speed"],
  ["hero.tscn", "speed = 2.5", "mana = 2", "property warning", 'no property "mana"'],
  ["hero.tscn", "speed = 2.5", 'speed = "fast"', "property error", "is a float, but is given a String"],
  [
    "hero.tscn",
    'stats = ExtResource("3")',
    'stats = SubResource("glow")',
    "property error",
    "ShaderMaterial",
  ],
  ["level.tscn", "speed = 4.0", "position = Vector3(1, 2, 3)", "property error", "Vector2"],
  ["level.tscn", "flip_h = true", "flip_x = true", "property error", "flip_h"],
  ["strong.tres", "armour = 5", "armor = 5", "property error", "Did you mean armour"],
  ["strong.tres", "armour = 5", "armour = 1.5", "property warning", "1.5 is cut"],
  ["level.tscn", 'leader = NodePath("Hero")', 'leader = NodePath("Clock")', "property error", "Timer"],
  ["level.tscn", '"Sprite" parent="Hero"', '"Sprit" parent="Hero"', "scene warning", "Did you mean Sprite"],
  ["level.gd", "$Hero.halt()", "$Hero.hallt()", "member error", "Did you mean halt"],
  ["level.gd", "$Hero.halt()", "$Hero.halt(1)", "arguments error", "halt() is given 1"],
  ["level.gd", "$Clock.start()", '$Clock.start("now")', "arguments error", "String for time_sec"],
  ["level.gd", "hero.speed = 3.0", "hero.sped = 3.0", "member error", "Did you mean speed"],
  ["level.gd", "hero.speed = 3.0", 'hero.speed = "fast"', "member error", "is a float"],
  ["level.gd", "coin.worth", "coin.wort", "member error", "Did you mean worth"],
  ["level.gd", "Score.award(", "Score.awards(", "member error", "Did you mean award"],
  ["level.gd", "each.footstep", "each.footsteps", "member error", "nor has any class that extends it"],
  ["level.gd", '"take_hit", Actor', '"takehit", Actor', "member error", "Did you mean take_hit"],
  ["level.gd", '"take_hit", Actor.LIMIT', '"take_hit"', "arguments error", "is given 0"],
  ["level.gd", 'connect("changed"', 'connect("change"', "member error", "Did you mean changed"],
  ["level.gd", "func(points): print(points)", "func(): pass", "connection error", "The lambda() is given 1"],
  ["level.gd", "_on_hurt.bind(1)", "_on_hurt", "connection error", "_on_hurt(damage: int) is given 0"],
  [
    "level.gd",
    "@onready var hero = $Hero",
    "@onready var hero = $Hero; @onready var a: Label = $Clock",
    "member error",
    "is no Label",
  ],
  ["level.gd", '"players", "halt"', '"player", "halt"', "group warning", "Did you mean players"],
  ["level.gd", '"players", "halt"', '"players", "hallt"', "member warning", "Did you mean halt"],
  ["level.gd", '"MENU_QUIT"', '"MENU_QIUT"', "translation warning", "MENU_QUIT"],
  ["level.gd", '("accent")', '("acent")', "theme warning", "Did you mean accent"],
  ["level.gd", '"font_color"', '"font_colour"', "theme warning", "font_color"],
  ["level.gd", '"Music"', '"music"', "bus warning", "Did you mean Music"],
  ["level.gd", '"res://coin.tscn"', '"res://Coin.tscn"', "dependency error", "spelt res://coin.tscn"],
  ["coin.gd", "body.cheer()", "body.cheers()", "member warning", "Did you mean cheer"],
  [
    "actor.gd",
    "hurt.emit(damage)",
    "hurt.emit(damage, 2)",
    "arguments warning",
    "hurt(damage: int) is given 2",
  ],
  ["hero.gd", '"leap"', '"lep"', "animation error", "leap"],
  ["hero.gd", '"blink"', '"blinks"', "animation error", "Did you mean blink"],
  ["hero.gd", '"Run"', '"run"', "state error", "Did you mean Run"],
  ["hero.gd", '"strength"', '"strenght"', "shader_parameter warning", "Did you mean strength"],
  ["hero.tscn", '&"footstep"', '&"footsteps"', "animation_track error", "Did you mean footstep"],
  ["hero.tscn", "parameter/strength", "parameter/power", "shader_parameter warning", "It has strength"],
  ["hero.tscn", 'animation = &"blink"', 'animation = &"blnk"', "animation warning", "blink"],
  ["hero.tscn", 'animation = &"leap"', 'animation = &"jump"', "animation error", "It has leap"],
  ["hero.tscn", '"Start", "Run"', '"Start", "Walk"', "state error", "It has Run"],
  ["level.tscn", 'method="_on_hurt"', 'method="_on_hurt" unbinds=1', "connection error", "is given 0"],
  ["level.tscn", 'bus = &"Music"', 'bus = &"Musik"', "bus warning", "Did you mean Music"],
  ["level.tscn", '&"Title"', '&"Titel"', "theme warning", "Did you mean Title"],
  ["level.tscn", "sizes/font_size", "sizes/fontsize", "theme warning", "font_size"],
  ["level.tscn", '"MENU_START"', '"MENU_BEGIN"', "translation warning", "No translation has the key"],
  ["level.tscn", "res://look.tres", "res://Look.tres", "dependency error", "spelt res://look.tres"],
  ["jump.json", '"jump"', '"jmup"', "input_action warning", "Did you mean jump"],
  ["jump.json", '"Hero"', '"Heros"', "playtest warning", "Did you mean Hero"],
  ["jump.json", '"speed"', '"sped"', "playtest error", "Did you mean speed"],
  ["jump.json", '"seed": 0,', '"seed": 0,,', "playtest error", "cannot be run"],
  [
    "coin.gd",
    "var worth := 1",
    "<<<<<<< HEAD\nvar worth := 1\n=======\n>>>>>>> b",
    "script error",
    "merge conflict",
  ],
  ["jump.json", '\t"seed": 0,', "<<<<<<< HEAD\n=======\n>>>>>>> b", "file error", "merge conflict"],
])("%s: %s → %s", async (file, from, to, verdict, words) => {
  edit(file, from, to);
  const list = await found();
  restore(file);
  const [kind, severity] = verdict.split(" ");
  const line = linkedGame[file].split(from)[0].split("\n").length;
  expect(list).toEqual([
    { path: `res://${file}`, line, kind, severity, message: expect.stringContaining(words) },
  ]);
});

describe("a scripted playtest", () => {
  const sound = `const PLAYTEST := {"version": 1, "scene_path": "res://level.tscn"}
const CLOCK = "Clock"
func run(game):
	game.trace("walk", ["Hero:speed", "Score", "@root/Score:points"])
	await game.hold("jump", 3)
	await game.tap("Space")
	await game.click("Start")
	await walk(game)
	game.expect_equal(game.node("Hero/Sprite").flip_h, game.frame > 0)
	game.node("Score").award(game.tree.get_node_count())
	game.node(CLOCK).start()
	await game.step({"expect": [{"node_path": "Title", "property": "text", "value": {"action": "x"}}]})
	await game.step({"expect": [{"node_path": "Gone", "comparison": "absent"}]})
	await game.until(func(): return game.node("Late") != null)
	var dummy = Node.new()
	dummy.name = "Dummy"
	game.scene.add_child(dummy)
	print(game.node("Late/Arm").name, game.node("Coin").name, game.node("Dummy").name)
func walk(it):
	await it.frames(2)
`;
  const check = async (files) => {
    bench.project.write(files);
    const list = await found();
    rmSync(bench.project.path("plays"), { recursive: true });
    return list;
  };

  test("has no finding if it is sound, changes scene, is shared or is none", async () => {
    const files = {
      "plays/a.gd": sound,
      "plays/on.gd":
        'func run(game):\n\tawait game.change_scene("res://hero.tscn")\n\tgame.node("Sprite").play("leap")\n',
      "plays/shared.gd": 'static func leap(game):\n\tawait game.hold("jump")\n',
      "plays/command.gd": "func run(game):\n\tgame.award(game.points)\n",
    };
    expect(await check(files)).toEqual([]);
  });

  test.each([
    ["game.hold", "game.holt", "member error", "Did you mean hold"],
    ["game.frame ", "game.frme ", "member error", "Did you mean frame"],
    ["it.frames", "it.framez", "member error", "Did you mean frames"],
    ['tap("Space")', 'tap("Space", 2)', "arguments error", "is given 2"],
    ['"jump"', '"jmup"', "input_action warning", "Did you mean jump"],
    ['"Hero/Sprite"', '"Hero/Sprit"', "playtest warning", "Did you mean Sprite"],
    ['"Clock"', '"Clok"', "playtest warning", "Did you mean Clock"],
    ['"Title"', '"Titel"', "playtest warning", "Did you mean Title"],
    ["Hero:speed", "Hero:sped", "playtest error", "Did you mean speed"],
    [".award(", ".awards(", "member error", "Did you mean award"],
    ['"version": 1', '"version": 1, "sead": 2', "playtest error", "cannot be run"],
    ["level.tscn", "levle.tscn", "dependency error", "levle.tscn"],
  ])("%s → %s", async (from, to, verdict, words) => {
    const [kind, severity] = verdict.split(" ");
    const line = sound.split(from)[0].split("\n").length;
    const text = sound.replace(from, to);
    // Another test that names the same thing does not make it exist.
    const list = await check({ "plays/a.gd": text, "plays/b.gd": text });
    const finding = { line, kind, severity, message: expect.stringContaining(words) };
    expect(list).toEqual(["a", "b"].map((name) => ({ path: `res://plays/${name}.gd`, ...finding })));
  });

  test("is judged in a write's reply", async () => {
    const path = "res://plays/new.gd";
    expect((await bench.ok("godot_write_script", { path, source: sound })).diagnostics).toEqual([]);
    const edits = [{ old_text: 'name="Title"', new_text: 'name="Heading"' }];
    const { broke } = await bench.ok("godot_write_file", { path: "res://level.tscn", edits });
    for (const _ of [1, 2]) await bench.ok("godot_undo");
    expect(places(broke)).toContain("plays/new.gd:12 playtest");
  });
});

test("a node export needs node_paths, and a script's values come after the script", async () => {
  edit("level.tscn", ' node_paths=PackedStringArray("leader")', "");
  edit("strong.tres", 'script = ExtResource("1")\narmour = 5', 'armour = 5\nscript = ExtResource("1")');
  const list = await found();
  restore("level.tscn", "strong.tres");
  expect(list.map(({ message }) => message)).toEqual([
    expect.stringContaining('lacks node_paths=PackedStringArray("leader")'),
    expect.stringContaining("stored above the script"),
  ]);
});

test("a uid that two files hold, or that leads past its path, and an LFS pointer", async () => {
  const { project } = bench;
  const twin = '[gd_resource type="Gradient" format=3 uid="uid://b8twin0000001"]\n\n[resource]\n';
  const pointer = "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 5\n";
  project.write({
    "odd/a.tres": twin,
    "odd/b.tres": twin,
    "odd/big.png": pointer,
    "odd/fine.png": png(2, 2),
  });
  edit(
    "coin.tscn",
    'path="res://coin.gd"',
    `uid="${project.read("stats.gd.uid").trim()}" path="res://score.gd"`,
  );
  expect(places(await found())).toEqual(
    expect.arrayContaining(["odd/a.tres:1 uid", "odd/b.tres:1 uid", "odd/big.png:1 file", "coin.tscn:3 uid"]),
  );
  restore("coin.tscn");
  for (const file of ["b.tres", "big.png"]) rmSync(project.path(`odd/${file}`));
  expect(await found()).toEqual([]);
  expect((await bench.ok("godot_read_resource", { path: "uid://b8twin0000001" })).path).toBe(
    "res://odd/a.tres",
  );
  rmSync(project.path("odd"), { recursive: true });
});

test("own findings come before those of addons; exclude and since leave some out", async () => {
  const wrong = "extends Node\nvar a: Nope\n";
  bench.project.write({ "addons/other/a.gd": wrong, "zoo/a.gd": wrong });
  const first = await checkAll(bench);
  expect(places(first.diagnostics)).toEqual(["zoo/a.gd:2 script", "addons/other/a.gd:2 script"]);
  expect(places(await found({ exclude: ["res://addons/"] }))).toEqual(["zoo/a.gd:2 script"]);
  bench.project.write({ "zoo/a.gd": `\n\n${wrong}var b: Nix\n` });
  const since = await bench.ok("godot_check", { since: first.check_token });
  expect([places(since.diagnostics), since.errors]).toEqual([["zoo/a.gd:5 script"], 1]);
  expect(since.warnings).toContain("2 earlier finding(s) remain");
  await bench.refuses("godot_check", { since: "none" }, "STALE_CURSOR", "check_token");
  for (const folder of ["zoo", "addons/other"]) rmSync(bench.project.path(folder), { recursive: true });
});

test("an unsaved scene is judged as the editor holds it, by the scripts that use it", async () => {
  await bench.ok("godot_open_scene", { path: "res://hero.tscn" });
  await bench.set("Sprite", "flip_v", true);
  expect(await found()).toEqual([]);
  await bench.editor.run('node("Sprite").sprite_frames.rename_animation("leap", "hop")');
  expect(places(await found({ path: "res://hero.tscn" }))).toContain("hero.gd:7 animation");
  await bench.editor.run(
    'node("Sprite").sprite_frames.rename_animation("hop", "leap")\nawait close_scenes()',
  );
  expect(await found()).toEqual([]);
});

test("a write names what it broke elsewhere, and only that", async () => {
  const rename = (path, old_text, new_text) =>
    bench.assistant.call(path.endsWith(".gd") ? "godot_write_script" : "godot_write_file", {
      path,
      edits: [{ old_text, new_text }],
    });
  const { data, message } = await bench.assistant.call("godot_write_script", {
    path: "res://actor.gd",
    source: linkedGame["actor.gd"].replaceAll("speed", "pace"),
  });
  await bench.ok("godot_undo");
  expect(places(data.broke).sort()).toEqual([
    "hero.tscn:47 property",
    "jump.json:6 playtest",
    "level.gd:7 member",
    "level.tscn:12 property",
  ]);
  expect(message).toContain("4 place(s) are broken now");
  const constant = await rename("res://actor.gd", "const LIMIT", "const MOST");
  expect([constant.data.compiled, places(constant.data.broke)]).toEqual([true, ["level.gd:8 script"]]);
  expect((await rename("res://coin.gd", "worth := 1", "worth := 2")).data.broke).toBeUndefined();
  const scene = await rename("res://hero.tscn", '"name": &"leap"', '"name": &"hop"');
  expect([places(scene.data.diagnostics), places(scene.data.broke)]).toEqual([
    ["hero.tscn:53 animation"],
    ["hero.gd:7 animation"],
  ]);
  for (const _ of [1, 2, 3]) await bench.ok("godot_undo");
  expect(await found()).toEqual([]);
});

test("every seeded mutation is caught, and taking it back leaves nothing behind", async () => {
  const { caught, missed, unsteady } = await mutate(bench, 1, 100);
  expect([missed, unsteady].map((list) => list.map(({ kind, label }) => `${kind} ${label}`))).toEqual([
    [],
    [],
  ]);
  expect(new Set(caught.map(({ kind }) => kind)).size).toBeGreaterThan(15);
});

describe("worldkit-mcp check", () => {
  const run = async (...args) => {
    const { exitCode, stdout, stderr } = await Bun.$`${cli} check ${args}`
      .cwd(bench.project.root)
      .quiet()
      .nothrow();
    return { exitCode, stdout: stdout.toString(), stderr: stderr.toString() };
  };

  test("prints lines, JSON or SARIF, and exits with 0, 1 or 2", async () => {
    edit("coin.gd", "body.cheer()", "body.cheers()");
    expect(await run()).toMatchObject({
      exitCode: 0,
      stdout: expect.stringMatching(/^coin.gd:4: warning: No /),
    });
    edit("level.gd", "$Hero.halt()", "$Hero.hallt()");
    const [json, sarif, strict, none] = await Promise.all([
      run("level.gd", "res://coin.gd", "--json"),
      run("--format", "sarif", "--exclude", "coin.gd"),
      run("coin.gd", "--strict"),
      run("res://none.gd"),
    ]);
    restore("coin.gd", "level.gd");
    expect([json, sarif, strict, none].map(({ exitCode }) => exitCode)).toEqual([1, 1, 1, 2]);
    expect(JSON.parse(json.stdout)).toMatchObject({ errors: 1, warnings: 1, files: 2 });
    const physicalLocation = { artifactLocation: { uri: "level.gd" }, region: { startLine: 6 } };
    expect(JSON.parse(sarif.stdout).runs[0].results).toMatchObject([
      { ruleId: "member", level: "error", locations: [{ physicalLocation }] },
    ]);
    expect(none.stderr).toContain("There is no file res://none.gd");
  });
});

test("a write of project.godot tells which uses of an autoload or an action it broke", async () => {
  const path = "res://project.godot";
  for (const [old_text, place] of [
    ["Score=", "level.gd:9 script"],
    ["jump=", "hero.gd:6 input_action"],
  ]) {
    const { broke } = await bench.ok("godot_write_file", {
      path,
      edits: [{ old_text, new_text: `X${old_text}` }],
    });
    await bench.ok("godot_undo");
    expect(places(broke)).toContain(place);
  }
});

test("a node of another class in one of a script's scenes is found, and since tells like from like", async () => {
  const scene = (type) =>
    `${linkedGame["coin.tscn"].replace("coin.gd", "two/a.gd")}\n[node name="It" type="${type}" parent="."]\n`;
  const script = "extends Node2D\n@onready var it: Label = $It\nfunc one(clock: Timer):\n\tclock.strat()\n";
  bench.project.write({ "two/a.gd": script, "two/a.tscn": scene("Label"), "two/b.tscn": scene("Sprite2D") });
  const first = await checkAll(bench, { path: "res://two" });
  expect(places(first.diagnostics)).toEqual(["two/a.gd:2 member", "two/a.gd:4 member"]);
  bench.project.write({ "two/a.gd": `${script}func other(clock: Timer):\n\tclock.strat()\n` });
  expect(places(await found({ path: "res://two", since: first.check_token }))).toEqual(["two/a.gd:6 member"]);
  rmSync(bench.project.path("two"), { recursive: true });
});
