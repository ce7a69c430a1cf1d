import { afterEach, beforeAll, describe, expect, test } from "bun:test";
import { editorState } from "../harness/editing.ts";
import { gameValues, playByHand, scriptedScene, untilMode } from "../harness/game.ts";
import { sceneText } from "../harness/scenes.ts";
import { sharedWorkbench } from "../harness/shared-workbench.ts";
import { until } from "../harness/wait.ts";

let bench;
let assistant;
beforeAll(async () => {
  bench = await sharedWorkbench("headless game");
  ({ assistant } = bench);
});

const edit = () => assistant.call("godot_create_node", { type: "Node", parent_path: "." });

describe("playing", () => {
  afterEach(async () => {
    await assistant.ok("godot_stop");
  });

  test("saves and says so, runs the main scene, and refuses edits until it has stopped", async () => {
    const path = await bench.open(sceneText("Level"));
    expect((await edit()).ok).toBe(true);
    const played = await assistant.call("godot_play");
    expect(played.context).toMatchObject({ mode: "play", dirty: false });
    expect(played.data).toMatchObject({ scene_path: "res://arena.tscn", saved: [path], headless: true });
    expect(bench.project.read(path)).toContain('type="Node" parent="."');
    const { ticks } = await gameValues(bench, "Player", "ticks");
    await until(async () => (await gameValues(bench, "Player", "ticks")).ticks !== ticks);
    const refused = await edit();
    expect(refused.code).toBe("PLAY_MODE_ACTIVE");
    expect(refused.message).toContain("godot_stop");
    expect((await assistant.call("godot_get_scene_tree")).ok).toBe(true);
    const stopped = await assistant.call("godot_stop");
    expect([stopped.data.was_running, stopped.context.mode]).toEqual([true, "edit"]);
    expect((await edit()).ok).toBe(true);
    expect((await assistant.ok("godot_stop")).was_running).toBe(false);
    expect((await assistant.call("godot_step")).code).toBe("GAME_NOT_RUNNING");
  });

  test("a game that the person starts and stops has the same modes, and can be read and stepped", async () => {
    await bench.open(sceneText("Level"));
    // The scene waits in _ready for a file, which holds the game in its start.
    bench.project.write({
      "slow.gd":
        'extends Node\nfunc _ready():\n\twhile not FileAccess.file_exists("res://go.txt"):\n\t\tOS.delay_msec(5)\n' +
        '\tprint("off we go")\nvar ticks = 0\nfunc _physics_process(_delta):\n\tticks += 1\n',
      "slow.tscn": scriptedScene("res://slow.gd"),
    });
    await playByHand(bench, "res://slow.tscn");
    const early = await edit();
    expect([early.code, early.context.mode]).toEqual(["MODE_TRANSITION", "transition"]);
    expect(early.data.retry_after_ms).toBeGreaterThan(0);
    expect((await assistant.ok("godot_debug")).state).toBe("starting");
    bench.project.write({ "go.txt": "" });
    await untilMode(bench, "play");
    expect((await edit()).code).toBe("PLAY_MODE_ACTIVE");
    const { frame } = await assistant.ok("godot_debug", { action: "freeze" });
    const stepped = await assistant.call("godot_step", { frames: 7 });
    expect(stepped.warnings.join()).toContain("godot_play");
    expect(await gameValues(bench, ".", "ticks")).toEqual({ ticks: frame + 7 });
    await bench.editor.run("EditorInterface.stop_playing_scene()");
    expect((await edit()).context.mode).toBe("edit");
    expect(await assistant.ok("godot_debug")).toMatchObject({ state: "stopped", ending: "stopped" });
    const { entries } = await assistant.ok("godot_get_logs", { target: "game" });
    expect(entries).toContainEqual({ severity: "info", message: "off we go" });
    expect(entries.filter(({ severity }) => severity !== "info")).toEqual([]);
  });

  test("refuses what it cannot play, with no dialog", async () => {
    const codeOf = async (scene_path) => (await assistant.call("godot_play", { scene_path })).code;
    expect(await codeOf("res://arnea.tscn")).toBe("FILE_NOT_FOUND");
    expect(await codeOf("res://player.gd")).toBe("INVALID_ARGUMENT");
    bench.project.write({ "torn.tscn": "[gd_scene format=3]\n[node name=" });
    const torn = await assistant.call("godot_play", { scene_path: "res://torn.tscn" });
    expect([torn.code, torn.context.mode]).toEqual(["GAME_QUIT", "edit"]);
    expect(JSON.stringify(torn.data.errors)).toContain("torn.tscn");
    expect((await editorState(bench.editor)).dialog).toBe(false);
  });

  test("a scene that has no file yet is refused, since Play would ask for a name", async () => {
    await bench.editor.run(`
      await close_scenes()
      EditorInterface.add_root_node(Node2D.new())
      await frames(2)
      person_sets(".", "position", Vector2.ONE)`);
    expect((await assistant.call("godot_play")).code).toBe("UNSAVED_CHANGES");
    expect((await editorState(bench.editor)).dialog).toBe(false);
    await bench.open(sceneText("Level"));
  });

  test("with a window, saves too, and leaves the choice to embed games as it was", async () => {
    const windowed = await sharedWorkbench("windowed game");
    const path = await windowed.open(sceneText("Level"));
    await windowed.assistant.ok("godot_create_node", { type: "Node" });
    const { data, warnings } = await windowed.assistant.call("godot_play", { frozen: true });
    expect([data.saved, data.headless]).toEqual([[path], false]);
    expect(warnings).toEqual([expect.stringContaining("unique_id")]);
    expect(await gameValues(windowed, "@root", "size")).toEqual({ size: "Vector2i(320, 180)" });
    await windowed.assistant.ok("godot_stop");
    const embeds =
      'return EditorInterface.get_editor_settings().get_project_metadata("game_view", "embed_on_play")';
    expect(await windowed.editor.run(embeds)).toBe(true);
  });

  test("save, edit, save and play, sent at once, run in order in an editor with a window", async () => {
    const { assistant: hasty, project } = await sharedWorkbench("windowed game");
    const path = await (await sharedWorkbench("windowed game")).open(sceneText("Level"));
    for (let round = 0; round < 3; round++) {
      const replies = await Promise.all([
        hasty.call("godot_save_scene"),
        hasty.call("godot_create_node", { type: "Node", parent_path: ".", name: `Round${round}` }),
        hasty.call("godot_save_scene"),
        hasty.call("godot_play", { scene_path: path, frozen: true, headless: true }),
      ]);
      expect(replies.map(({ code }) => code)).toEqual(["OK", "OK", "OK", "OK"]);
      expect(project.read(path)).toContain(`Round${round}`);
      await hasty.ok("godot_stop");
    }
  });

  test("a script that changed on disk beneath its open tab is run as it is there", async () => {
    const source = (number) => `extends Node\nvar edition = ${number}\n`;
    bench.project.write({ "edition.gd": source(1) });
    const scene_path = await bench.open(scriptedScene("res://edition.gd"));
    await bench.editor.run('EditorInterface.edit_script(load("res://edition.gd"))\nawait frames(2)');
    await edit();
    bench.project.write({ "edition.gd": source(22) });
    await assistant.ok("godot_play", { scene_path, frozen: true });
    expect(await gameValues(bench, ".", "edition")).toEqual({ edition: 22 });
    expect(bench.project.read("edition.gd")).toBe(source(22));
  });

  test("never saves over a scene that changed on disk", async () => {
    const path = await bench.open(sceneText("Level"));
    // After a project edit, Play saves the edited scene even if that has no changes.
    await assistant.ok("godot_write_script", { path: "res://unrelated.gd", source: "extends Node\n" });
    const newer = sceneText("Level", ["FromGit"]);
    bench.project.write({ [path]: newer });
    expect((await assistant.ok("godot_play", { frozen: true })).saved).toEqual([]);
    await assistant.ok("godot_stop");
    await edit();
    bench.project.write({ [path]: `${newer}\n` });
    expect((await assistant.call("godot_play")).code).toBe("UNSAVED_CHANGES");
    expect(bench.project.read(path)).toBe(`${newer}\n`);
    await bench.open(sceneText("Level"));
  });
});

describe('target "game"', () => {
  const call = (tool, args) => assistant.call(tool, { target: "game", ...args });
  const paths = async (tool, args) => (await call(tool, args)).data.nodes.map(({ path }) => path);
  beforeAll(async () => {
    await assistant.ok("godot_play", { frozen: true });
  });

  test("frozen means before the first frame, with _ready done", async () => {
    expect(await gameValues(bench, "Player", "ticks")).toEqual({ ticks: 0 });
    expect(await assistant.ok("godot_debug")).toMatchObject({ state: "frozen", frame: 0 });
    expect(await paths("godot_find_nodes", { group: "crates" })).toHaveLength(40);
  });

  test("the tree has the editor's paths and pages", async () => {
    expect(await paths("godot_get_scene_tree", {})).toEqual([".", "Floor", "Player", "Crates", "Timer"]);
    const { data } = await call("godot_get_scene_tree", { node_path: "Crates", limit: 40 });
    expect(data.truncated).toBe(true);
    expect(await paths("godot_get_scene_tree", { cursor: data.cursor })).toEqual(["Crates/Crate39"]);
    expect((await call("godot_get_node", { node_path: "/root/Score" })).code).toBe("INVALID_PATH");
  });

  test("autoloads are below @root, and script variables are read", async () => {
    expect(await paths("godot_find_nodes", { node_path: "@root", script: "res://score.gd" })).toEqual([
      "@root/Score",
    ]);
    expect(await gameValues(bench, "@root/Score", "points")).toEqual({ points: 0 });
    expect((await call("godot_get_node", { node_path: "Score" })).message).toContain("@root/Score");
    expect((await call("godot_get_node", { node_path: "Player" })).data.properties).toMatchObject({
      position: "Vector2(20, 150)",
      friend: "@root/Score",
    });
    expect((await assistant.call("godot_get_node", { node_path: "@root" })).code).toBe("NODE_NOT_FOUND");
  });

  test("a change needs no token, is checked, and says that it is not saved", async () => {
    const set = (value) =>
      call("godot_set_property", {
        expected_scene_token: undefined,
        node_path: "Player",
        property: "position",
        value,
      });
    const changed = await set([5, 6]);
    expect(changed.warnings.join()).toContain("not saved");
    expect((await set([5])).code).toBe("INVALID_VALUE");
    expect(await gameValues(bench, "Player", "position")).toEqual({ position: "Vector2(5, 6)" });
    expect(bench.project.read("arena.tscn")).toContain("Vector2(20, 150)");
  });

  test("a snippet runs in the game, and its mistakes do not halt it", async () => {
    const run = (source) => call("godot_run_script_snippet", { source });
    const ran = await run("Score.points = 3\nreturn [root.name, root.get_tree().get_script()]");
    expect(ran.data.value).toBe('[&"Arena", null]');
    expect(ran.warnings.join()).toContain("not saved");
    expect(await gameValues(bench, "@root/Score", "points")).toEqual({ points: 3 });
    expect((await run("return (")).code).toBe("SCRIPT_ERROR");
    expect((await run("var nobody = null\nnobody.hide()")).code).toBe("SCRIPT_ERROR");
    expect((await run("await root.get_tree().process_frame")).code).toBe("OUTCOME_UNKNOWN");
    expect((await assistant.ok("godot_debug", { action: "resume" })).state).toBe("running");
    expect((await run("await root.get_tree().process_frame\nreturn 1")).data.value).toBe(1);
    await assistant.ok("godot_stop");
    expect((await run("return 1")).code).toBe("GAME_NOT_RUNNING");
  });
});
