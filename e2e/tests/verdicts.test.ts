import { beforeAll, describe, expect, test } from "bun:test";
import { scriptedScene } from "../harness/game.ts";
import { externalScene, sceneText } from "../harness/scenes.ts";
import { sharedWorkbench } from "../harness/shared-workbench.ts";

const level = externalScene(
  sceneText('Level:Node2D\nscript = ExtResource("level")', ['Hero\nscript = ExtResource("hero")']),
  { level: "res://level.gd", hero: "res://hero.gd" },
);

const files = {
  "level.tscn": level,
  "bare.tscn": sceneText("Bare:Node", ["Hero:Node"]),
  // The first hero never dies. Those after it are born, and die in their tenth frame.
  "hero.gd": `extends Node2D
signal born
signal died
static var count := 0
@export_range(0, 10) var lives := 3
var age := 0
func _ready():
\tcount += 1
\tborn.emit()
func _physics_process(_delta):
\tage += 1
\tif age == 10 and count > 1:
\t\tdied.emit()
`,
  "level.gd": `extends Node2D
var act := ""
var wait := 5
var state = 1
@onready var leader: Node = $Hero
func _physics_process(_delta):
\twait -= 1
\tif wait == 0 and act:
\t\tcall(act)
func reload():
\tget_tree().reload_current_scene()
func reload_late():
\tget_tree().create_timer(0).timeout.connect(get_tree().reload_current_scene)
func switch_by_hand():
\tvar next = load(scene_file_path).instantiate()
\tget_tree().root.add_child(next)
\tget_tree().current_scene = next
\tqueue_free()
func leave():
\tget_tree().change_scene_to_file("res://bare.tscn")
func kill():
\t$Hero.free()
func respawn():
\tif has_node("Hero"):
\t\tkill()
\tleader = load("res://hero.gd").new()
\tleader.name = "Hero"
\tadd_child(leader)
func quit():
\tget_tree().quit(3)
func crash():
\tOS.kill(OS.get_process_id())
func complain():
\tstate = "dead"
\tprinterr("bad")
func chatter():
\tprint("one")
\tprintraw("tw")
\tprintraw("o\\nthree\\n")
\tprint("four")
\tprintraw("five")
`,
  "walk.tscn": scriptedScene("res://walk.gd"),
  "walk.gd": `extends Node
var body := Node2D.new()
var agent := NavigationAgent2D.new()
var loaded_at := 0
func _ready():
\tvar region := NavigationRegion2D.new()
\tregion.navigation_polygon = NavigationPolygon.new()
\tregion.navigation_polygon.add_outline([Vector2(-50, -50), Vector2(900, -50), Vector2(900, 50), Vector2(-50, 50)])
\tadd_child(region)
\tregion.bake_navigation_polygon()
\tbody.name = "Body"
\tadd_child(body)
\tbody.add_child(agent)
\tfor scene in ["arena", "sound", "level"]:
\t\tResourceLoader.load_threaded_request("res://%s.tscn" % scene)
func _physics_process(_delta):
\tagent.target_position = Vector2(800, 0)
\tbody.position = body.position.move_toward(agent.get_next_path_position(), 2)
\tif not loaded_at and ResourceLoader.load_threaded_get_status("res://level.tscn") == ResourceLoader.THREAD_LOAD_LOADED:
\t\tloaded_at = Engine.get_physics_frames()
`,
  "sound.tscn": scriptedScene("res://sound.gd"),
  "sound.gd": `extends Node
func _ready():
\tvar stream := AudioStreamWAV.new()
\tvar silence := PackedByteArray()
\tsilence.resize(stream.mix_rate * 3)
\tstream.data = silence
\tfor player in [AudioStreamPlayer.new(), AudioStreamPlayer2D.new()]:
\t\tplayer.name = "Fast" if player is Node2D else "Plain"
\t\tplayer.pitch_scale = 2 if player is Node2D else 1
\t\tplayer.stream = stream
\t\tadd_child(player)
\t\tplayer.play()
`,
};

let bench;
beforeAll(async () => {
  bench = await sharedWorkbench("headless game");
  await bench.add(files);
});

const playtest = (steps, scene = "level") =>
  bench.assistant.call("godot_playtest", { scene_path: `res://${scene}.tscn`, steps });
const act = (value, wait = 5) => [
  { node_path: ".", property: "act", value },
  { node_path: ".", property: "wait", value: wait },
];
const hero = (more) => ({ node_path: "Hero", ...more });

describe("a node that is made anew", () => {
  test.each(["reload", "reload_late", "switch_by_hand", "respawn"])("is heard after %s", async (how) => {
    const { data } = await playtest([
      {
        set: act(how),
        frames: 20,
        watch: [hero({ signal: "*" })],
        expect: [
          hero({ signal: "died", comparison: "absent" }),
          { node_path: ".", property: "leader", value: "Hero" },
        ],
      },
    ]);
    expect(data.failures).toEqual(["Step 1: Hero emitted died."]);
    expect(data.steps[0].signals.map(({ signal }) => signal)).toEqual(["born", "died"]);
  });

  test("may be waited for while it is gone, and its successor may lack the property", async () => {
    const { data, warnings } = await playtest([
      { set: act("kill"), frames: 6 },
      { expect: [hero({ comparison: "absent" })] },
      { set: act("respawn"), until: hero({ signal: "died" }) },
      { set: act("leave"), frames: 9, watch: [hero({ property: "age" })] },
    ]);
    expect(data).toMatchObject({ passed: true, steps: [{}, {}, { frames: 15 }, { frames: 9 }] });
    expect(warnings).toEqual([expect.stringContaining('"age" is an unknown property')]);
  });

  test("does not count as gone in the frame between two scenes", async () => {
    const until = hero({ comparison: "absent" });
    const { data } = await playtest([{ set: act("reload_late"), frames: 20, until }]);
    expect(data.failures).toEqual(["Step 1: After 20 frames: Hero still exists."]);
  });
});

test("what was never there is no silent pass", async () => {
  const absent = { node_path: "Heor", comparison: "absent" };
  const reply = await playtest([{ expect: [absent] }, { expect: [{ ...absent, signal: "died" }] }]);
  expect(reply).toMatchObject({ code: "NODE_NOT_FOUND", data: { passed: false } });
  expect(reply.warnings.join()).toMatch(/Heor is absent, but was never there.*Did you mean Hero/);
});

test("a value beside a signal or a presence is refused, unless it adds nothing", async () => {
  for (const condition of [
    { signal: "born", value: 99 },
    { comparison: "exists", value: false },
  ]) {
    expect((await playtest([{ expect: [hero(condition)] }])).code).toBe("INVALID_ARGUMENT");
  }
  const idle = ["", true].map((value) => hero({ comparison: "exists", value }));
  expect((await playtest([{ expect: idle }])).data.passed).toBe(true);
});

test("an untyped variable may change its type on the way, and printerr is told of", async () => {
  const until = { node_path: ".", property: "state", value: "dead" };
  const { data, warnings } = await playtest([{ set: act("complain"), until }]);
  expect(data).toMatchObject({ passed: true, steps: [{ frames: 5 }] });
  expect(warnings).toEqual([expect.stringMatching(/printerr.*bad/)]);
});

test("a quit in the last frame fails with its exit code, and one in the frame after it does not", async () => {
  const quit = await playtest([{ set: act("quit"), frames: 5 }]);
  expect(quit).toMatchObject({ code: "GAME_QUIT", data: { passed: false, exit_code: 3 } });
  expect(quit.message).toContain("exit code 3");
  expect((await playtest([{ set: act("crash"), frames: 5 }])).code).toBe("GAME_CRASHED");
  expect((await playtest([{ set: act("crash"), frames: 4 }])).data.passed).toBe(true);
});

test("baking, navigation and threaded loading end in the same frame of each run", async () => {
  const watch = [
    { node_path: "Body", property: "position:x" },
    { node_path: ".", property: "loaded_at" },
  ];
  const ends: number[][] = [];
  while (ends.length < 4) {
    const { data } = await playtest([{ frames: 60, watch }], "walk");
    ends.push(data.steps[0].watched.map(({ value }) => value));
  }
  expect(ends).toEqual(Array(4).fill([ends[0]?.[0], 1]));
  expect(ends[0]?.[0]).toBeGreaterThan(100);
});

test("a sound lasts its length in frames", async () => {
  const finished = (node_path) => ({ node_path, signal: "finished" });
  const steps = [{ frames: 30 }, { until: finished("Plain"), watch: [finished("Fast")] }];
  const { data } = await playtest(steps, "sound");
  expect(data.steps[1].signals).toMatchObject([
    { node_path: "Fast", frame: 90 },
    { node_path: "Plain", frame: 180 },
  ]);
});

test("in a game that goes on, a refused value is not kept, and printraw is in the log", async () => {
  const { assistant } = bench;
  await assistant.ok("godot_play", { scene_path: "res://level.tscn", frozen: true });
  const set = (args) => assistant.call("godot_set_property", { target: "game", ...args });
  expect((await set(hero({ property: "lives", value: 999 }))).code).toBe("INVALID_VALUE");
  await set(act("chatter")[0]);
  const { watched } = await assistant.ok("godot_step", { frames: 5, watch: [hero({ property: "lives" })] });
  expect(watched[0].value).toBe(3);
  const { entries } = await assistant.ok("godot_get_logs", { target: "game" });
  expect(entries.map(({ message }) => message).slice(-5)).toEqual(["one", "two", "three", "four", "five"]);
  await assistant.ok("godot_stop");
});

test("a game with a window is told when it polls a pointer that the inputs do not move", async () => {
  const windowed = await sharedWorkbench("windowed game");
  await windowed.add({
    "aim.tscn": scriptedScene("res://aim.gd"),
    "aim.gd": "extends Node\nvar aim\nfunc _process(_delta):\n\taim = get_viewport().get_mouse_position()\n",
  });
  const step = {
    inputs: [{ event: "mouse_left", position: [210, 90] }],
    expect: [{ node_path: ".", property: "aim", value: [210, 90] }],
  };
  const run = (headless) =>
    windowed.assistant.call("godot_playtest", { scene_path: "res://aim.tscn", steps: [step], headless });
  expect((await run(false)).warnings).toEqual([expect.stringContaining("res://aim.gd polls the mouse")]);
  const headless = await run(true);
  expect([headless.data.passed, headless.warnings ?? []]).toEqual([true, []]);
});
