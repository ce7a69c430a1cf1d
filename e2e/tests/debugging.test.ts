import { afterAll, beforeAll, describe, expect, test } from "bun:test";
import { mysteryFiles, mysteryLine, mysteryPath } from "../fixtures/mystery.ts";
import { gameValues, lineOf } from "../harness/game.ts";
import { sharedWorkbench } from "../harness/shared-workbench.ts";

const scene_path = "res://mystery/main.tscn";
const openScripts = "return EditorInterface.get_script_editor().get_open_scripts().size()";
let bench;
let assistant;
beforeAll(async () => {
  bench = await sharedWorkbench("headless game");
  ({ assistant } = bench);
  bench.project.write(mysteryFiles);
});
afterAll(async () => {
  await assistant.ok("godot_stop");
});

const play = (path = scene_path) => assistant.ok("godot_play", { scene_path: path, frozen: true, seed: 1 });
const debug = (action, args = {}) => assistant.ok("godot_debug", { action, ...args });
const traced = (property, node_path = "Hero") => ({ node_path, property, trace: true });
const read = (node_path, args = {}) => assistant.ok("godot_get_node", { target: "game", node_path, ...args });
const arm = (value) =>
  assistant.ok("godot_set_property", { target: "game", node_path: "Trap", property: "trouble", value });

describe("who did that", () => {
  const properties = ["health", "position", "items", "stats:mana", "shield", "modulate:a", "doubled"];
  const watch = [
    ...properties.map((property) => traced(property)),
    traced("position:y", "Ball"),
    { node_path: "Hero", signal: "hurt", trace: true },
    { node_path: "Player", signal: "animation_finished", trace: true },
  ];

  test("each write has its line and stack, however it was made, and the decoy is never named", async () => {
    await play();
    const [{ changes }] = (await assistant.ok("godot_step", { frames: 20, watch: [traced("health")] }))
      .watched;
    expect(changes).toMatchObject([
      {
        frame: 3,
        value: 90,
        stack: [
          { ...mysteryLine("trap", "a built name"), function: "sting" },
          { ...mysteryLine("trap", "calls sting"), function: "_physics_process" },
        ],
      },
      { frame: 5, value: 89, stack: [mysteryLine("trap", "by index")] },
      { frame: 7, value: 50, stack: [mysteryLine("trap", "after an await")] },
      {
        frame: 10,
        value: 7,
        stack: [mysteryLine("trap", "# deferred")],
        cause: expect.stringMatching("deferred"),
      },
      { frame: 12, cause: "a tween (bound to Trap)" },
      { frame: 13, value: 0, cause: "a tween (bound to Trap)" },
    ]);
    expect(changes.every(({ certain }) => certain)).toBeTrue();
    expect(JSON.stringify(changes)).not.toContain("decoy");
    expect(await bench.editor.run(openScripts)).toBe(0);
  });

  test("engine properties, containers, resources, setters, animations, physics and signals", async () => {
    await play();
    const reply = await assistant.call("godot_step", { frames: 20, watch });
    const [, position, items, mana, shield, alpha, doubled, ball] = reply.data.watched.map(
      (it) => it.changes,
    );
    expect(position).toMatchObject([
      { frame: 9, certain: true, stack: [mysteryLine("hero", "move_and_slide")] },
      { frame: 11, certain: true, value: "Vector2(1, 5)", stack: [mysteryLine("trap", "translates")] },
    ]);
    expect(items).toMatchObject([{ value: '["key"]', stack: [mysteryLine("trap", "through another")] }]);
    expect(mana[0].stack[0]).toMatchObject(mysteryLine("stats", "drains"));
    expect(shield[0].stack).toMatchObject([
      mysteryLine("hero", "the setter"),
      mysteryLine("trap", "the setter"),
    ]);
    expect(shield[1]).toMatchObject({
      certain: true,
      cause: 'animation "fade" of Player, track Hero:shield',
    });
    expect(alpha[0]).toEqual({
      frame: 15,
      value: expect.any(Number),
      certain: true,
      cause: 'animation "fade" of Player, track Hero:modulate:a',
    });
    expect(doubled[0].stack[0]).toMatchObject(mysteryLine("trap", "a built name"));
    expect(ball[0]).toMatchObject({ certain: true, cause: "physics, which moves the RigidBody2D Ball" });
    expect(ball.length + reply.data.watched[7].changes_left_out).toBe(19);
    expect(reply.data.signals).toMatchObject([
      { signal: "hurt", stack: [mysteryLine("trap", "emits"), mysteryLine("trap", "calls sting")] },
      { signal: "animation_finished", cause: expect.stringContaining("engine") },
    ]);
    expect(JSON.stringify(reply)).not.toContain("decoy");
    expect(JSON.stringify(reply).length).toBeLessThan(10_000);

    // The same frames in a playtest, which skips breakpoints, and then with no trace.
    const steps = [{ frames: 20, watch }, { frames: 2 }];
    const again = await assistant.ok("godot_playtest", { scene_path, seed: 1, steps });
    expect(again.steps[0].watched).toEqual(reply.data.watched);
    steps[0].watch = watch.map((each) => ({ ...each, trace: false }));
    const plain = await assistant.ok("godot_playtest", { scene_path, seed: 1, steps });
    expect(reply.data).toMatchObject(plain.steps[0]);
  });

  test("one writer is found in a crowd, a doubt is told, and a trace outlasts its scene", async () => {
    const steps = [
      { frames: 12, watch: [traced("score", "."), traced("position", "Box/Second"), traced("health")] },
    ];
    const reply = await assistant.call("godot_playtest", { scene_path: "res://mystery/crowd.tscn", steps });
    expect(reply.message).toContain("passed");
    const [score, position, health] = reply.data.steps[0].watched.map((it) => it.changes);
    expect(score).toMatchObject(
      [1, 2, 3, 4, 5, 6, 7].map((frame) => ({
        frame,
        value: frame,
        certain: true,
        stack: [mysteryLine("crowd", "any of them")],
      })),
    );
    expect(position.at(-1)).toMatchObject({
      certain: false,
      cause: expect.stringContaining("container Box"),
    });
    expect(health.slice(0, 2)).toMatchObject([
      { frame: 8, value: 100, cause: "a new node at this path" },
      { frame: 10, stack: [mysteryLine("trap", "# deferred")] },
    ]);
    expect(reply.warnings.join()).toContain(`crowd.gd:${mysteryLine("crowd", "a hot loop").line}`);
  });

  test("in a window, a trace leaves the person's editor and the game's input as they were", async () => {
    const windowed = await sharedWorkbench("windowed game");
    const steps = [
      { frames: 10, inputs: [{ action: "right", hold: 10 }], watch: [traced("position:x", "Player")] },
    ];
    const [watched] = (await windowed.assistant.ok("godot_playtest", { steps })).steps[0].watched;
    expect(watched.changes.map(({ frame }) => frame)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
    expect(watched.changes[9].stack).toMatchObject([{ line: lineOf("player.gd", "move_and_slide") }]);
    expect(await windowed.editor.run(openScripts)).toBe(0);
  });

  test("a breakpoint and an error still halt a traced step, and a thread does not", async () => {
    await play();
    const step = (frames) => assistant.call("godot_step", { frames, watch: [traced("health")] });
    const place = mysteryLine("trap", "emits");
    await debug("set_breakpoint", place);
    expect(await step(5)).toMatchObject({
      code: "GAME_HALTED",
      data: { reason: "breakpoint", ...place, locals: { part: "hea" } },
    });
    await debug("clear_breakpoints");
    expect(await debug("continue")).toMatchObject({ state: "frozen", frame: 3 });

    await arm("crash");
    expect(await step(5)).toMatchObject({
      code: "GAME_HALTED",
      data: { reason: "error", ...mysteryLine("hero", "fails") },
    });
    expect(await debug("continue")).toMatchObject({ state: "frozen", frame: 4 });

    await arm("in_thread");
    const { data, warnings } = await step(3);
    expect(data.frames).toBe(3);
    expect(warnings.join()).toContain("thread");
    expect(data.watched[0].changes.at(-1)).toEqual({
      frame: 7,
      value: 50,
      certain: false,
      cause: expect.stringContaining("unknown"),
    });
    expect((await assistant.ok("godot_step", { frames: 20 })).frame).toBe(27);

    await arm("leave");
    const last = { frames: 5, watch: [traced("health")], profile: true };
    expect(await assistant.call("godot_step", last)).toMatchObject({
      code: "GAME_QUIT",
      data: { exit_code: 3, errors: [] },
    });
  });
});

test("a profile names the function behind the worst frame, and what leaks", async () => {
  await play("res://mystery/slow.tscn");
  const { profile } = await assistant.ok("godot_step", { frames: 600, profile: true });
  const hitch = { path: mysteryPath("slow"), function: "hitch", calls: 1 };
  expect(profile.functions[0]).toMatchObject(hitch);
  expect(profile.functions[0].self_ms).toBeGreaterThan(390);
  expect(profile.functions.find((it) => it.function === "often").calls).toBe(30_000);
  expect(profile.functions).toHaveLength(4);
  expect(profile.worst_frame).toMatchObject({ frame: 40, ms: profile.frame_ms.max });
  expect(profile.worst_frame.functions[0]).toMatchObject(hitch);
  expect(profile.frame_ms.p50).toBeLessThanOrEqual(profile.frame_ms.p99);
  expect(profile.frame_ms.p99).toBeLessThan(profile.frame_ms.max);
  expect(profile.growing.toSorted((a, b) => a.type.localeCompare(b.type))).toEqual([
    { type: "Gradient", kind: "objects", added: 600 },
    { type: "Marker2D", kind: "orphan_nodes", added: 600 },
    { type: `${mysteryPath("slow")}:Receipt`, kind: "objects", added: 600 },
    { type: "Timer", kind: "nodes", added: 600 },
  ]);
});

test("a scripted playtest traces and profiles through game.step", async () => {
  const source = `func run(game):
\tvar timed = await game.step({"frames": 4, "profile": true})
\tvar traced = await game.step({"frames": 1, "watch": [{"node_path": "Hero", "property": "health", "trace": true}]})
\tawait game.frames(5)
\treturn {"functions": timed.profile.functions, "changes": traced.watched[0].changes}
`;
  const { passed, value } = await assistant.ok("godot_playtest", { scene_path, source });
  expect(passed).toBeTrue();
  expect(value.changes).toMatchObject([{ frame: 5, stack: [mysteryLine("trap", "by index")] }]);
  expect(value.functions.map((it) => it.function)).toContain("sting");
  expect(value.functions.filter(({ path }) => !path.startsWith("res://mystery/"))).toEqual([]);
});

describe("what is its state", () => {
  beforeAll(() => play());
  const call = (method, args = [], place: object = { node_path: "Hero" }) =>
    assistant.call("godot_call_method", { ...place, method, arguments: args });
  const answerOf = async (...args: Parameters<typeof call>) => (await call(...args)).data.value;

  test("a method of a node, a script or a singleton gives its value and its time", async () => {
    expect((await call("distance", [[3, 4]])).data).toEqual({ value: 5, ms: expect.any(Number), errors: [] });
    expect(await answerOf("distance", ["Vector2(3, 4)", "2"])).toBe(10);
    expect(await answerOf("name_of", ["Decoy"])).toBe("Decoy");
    expect(await answerOf("is_on_floor")).toBeFalse();
    expect((await call("get_mood")).data.variables).toEqual({ anger: 3 });
    expect(await answerOf("add", [2, 3], { type: mysteryPath("stats") })).toBe(5);
    expect(await answerOf("get", ["kills"], { type: mysteryPath("stats") })).toBe(4);
    expect(await answerOf("get_bus_name", [0], { type: "AudioServer" })).toBe("Master");
  });

  test("a wrong call says why, and none leads to code that the project does not have", async () => {
    expect(await call("distanse")).toMatchObject({
      code: "METHOD_NOT_FOUND",
      message: expect.stringContaining("distance"),
    });
    expect((await call("distance")).code).toBe("INVALID_ARGUMENT");
    expect((await call("distance", ["far"])).code).toBe("INVALID_VALUE");
    expect((await call("name_of", ["Hero/Nobody"])).code).toBe("NODE_NOT_FOUND");
    expect((await call("greet", [{ type: "Gradient", properties: {} }])).code).toBe("INVALID_VALUE");
    expect((await call("drain", [], { type: mysteryPath("stats") })).code).toBe("INVALID_ARGUMENT");
    expect(await call("fail")).toMatchObject({ code: "SCRIPT_ERROR", data: mysteryLine("hero", "fails") });
    for (const method of [
      "call",
      "callv",
      "set",
      "set_script",
      "propagate_call",
      "rpc",
      "call_thread_safe",
    ]) {
      expect((await call(method, ["hide"])).code).toBe("ACCESS_DENIED");
    }
    expect((await call("get_name", [], { type: "OS" })).code).toBe("ACCESS_DENIED");
    expect((await call("save", [], { type: "ProjectSettings" })).code).toBe("ACCESS_DENIED");
    expect((await call("reload", [], { type: mysteryPath("stats") })).code).toBe("ACCESS_DENIED");
    expect((await call("later")).code).toBe("OUTCOME_UNKNOWN");
  });

  test("a name that is not there is no null, and an error is told once", async () => {
    const stats = { type: mysteryPath("stats") };
    const missing = (words) => ({ code: "PROPERTY_NOT_FOUND", message: expect.stringContaining(words) });
    expect(await call("get", ["kils"], stats)).toMatchObject(missing("kills"));
    expect(await call("get", ["mana"], stats)).toMatchObject(missing("not static"));
    expect(await call("get", ["helth"])).toMatchObject(missing("health"));
    expect(await call("get", ["material"])).toMatchObject({ ok: true, data: { value: null } });
    const setting = await call("get_setting", ["no/such"], { type: "ProjectSettings" });
    expect(setting.warnings.join()).toContain("no setting");
    expect((await call("fail")).data.errors).toMatchObject([mysteryLine("hero", "fails")]);
    expect((await call("is_on_floor")).data.errors).toEqual([]);
  });

  test("statics, the variables of held objects, connections made in code and singletons are read", async () => {
    const hero = await read("Hero");
    expect(hero.properties.born).toBe(1);
    expect(hero.variables).toEqual({ "stats:mana": 5, "mood:anger": 3 });
    expect(hero.signals).toEqual([
      { signal: "hurt", receiver_path: expect.any(String), method: "<anonymous lambda>", in_code: true },
    ]);
    expect(hero.incoming).toContainEqual({
      source_path: mysteryPath("stats"),
      signal: "changed",
      method: "_on_stats_changed",
      in_code: true,
    });
    expect(await gameValues(bench, "Hero", "born", "stats:kills", "mood:anger")).toEqual({
      born: 1,
      "stats:kills": 4,
      "mood:anger": 3,
    });
    await call("grab_focus", [], { node_path: "Start" });
    expect((await read("@root")).engine).toMatchObject({
      paused: false,
      focus: "Start",
      buses: [{ name: "Master", volume_db: 0, mute: false }],
      statics: { [`${mysteryPath("stats")}:kills`]: 4 },
    });
  });

  test("reads work at a breakpoint, and all breakpoints are cleared at once", async () => {
    await debug("set_breakpoint", mysteryLine("trap", "emits"));
    await debug("set_breakpoint", mysteryLine("trap", "by index"));
    await debug("set_breakpoint", mysteryLine("hero", "the getter"));
    expect((await assistant.call("godot_step", { frames: 9 })).code).toBe("GAME_HALTED");
    const reply = await assistant.call("godot_get_node", { target: "game", node_path: "Hero" });
    expect(reply.data.properties).toMatchObject({ health: 90, doubled: 180 });
    expect(reply.warnings.join()).toContain("halted");
    expect((await assistant.ok("godot_get_scene_tree", { target: "game" })).nodes).toHaveLength(7);
    expect((await call("is_on_floor")).code).toBe("GAME_HALTED");
    expect(await debug("clear_breakpoints")).toMatchObject({ state: "halted", breakpoints: [] });
    await debug("continue");
    expect((await assistant.ok("godot_step", { frames: 5 })).frame).toBe(8);
    await debug("resume");
    expect(await answerOf("later")).toBe("done");
  });

  test("a step through the code is called a breakpoint only where there is one", async () => {
    await play();
    await debug("set_breakpoint", mysteryLine("trap", "calls sting"));
    await debug("set_breakpoint", mysteryLine("trap", "emits"));
    expect((await assistant.call("godot_step", { frames: 9 })).data.message).toBe("Breakpoint");
    expect((await debug("step_over")).halt).toMatchObject({
      message: "Breakpoint",
      ...mysteryLine("trap", "emits"),
    });
    await debug("clear_breakpoints");
    const { message, data } = await assistant.call("godot_debug", { action: "step_over" });
    expect([data.halt.message, message]).toEqual([
      "Stepped to this line",
      expect.stringContaining("Stepped"),
    ]);
  });
});
