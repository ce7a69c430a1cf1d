import { afterEach, expect, test } from "bun:test";
import { sceneText } from "../harness/scenes.ts";
import { resetWorkbench, sharedWorkbench } from "../harness/shared-workbench.ts";

const path = "res://default_bus_layout.tres";
const setting = "audio/buses/default_bus_layout";
const reverb = { type: "AudioEffectReverb", properties: { room_size: 0.25 } };
const panel = 'private("EditorAudioBuses")';

let kind: "headless" | "windowed";
afterEach(() => resetWorkbench(kind));

async function busBench(wanted: typeof kind = "headless") {
  kind = wanted;
  const bench = await sharedWorkbench(kind);
  const { editor } = bench;
  const write = (properties, file = path) =>
    bench.ok("godot_write_resource", { path: file, type: "AudioBusLayout", properties });
  const created = await write({
    "bus/1/name": "Music",
    "bus/2/name": "SFX",
    "bus/2/send": "Music",
    "bus/2/effect/0/effect": reverb,
  });
  expect(created.warnings).toBe("");
  return {
    bench,
    write,
    /** As the panel shows them, which must be what the AudioServer has. */
    async buses() {
      const [shown, served] = await editor.run<string[][]>(`
        var strips = ${panel}.find_children("*", "EditorAudioBus", true, false)
        var shown = strips.map(func(strip): return strip.find_children("*", "LineEdit", true, false)[0].text)
        return [shown, range(AudioServer.bus_count).map(AudioServer.get_bus_name)]`);
      expect(shown).toEqual(served);
      return served;
    },
    /** The person changes a volume; the panel has not saved that yet. */
    turnDown: (bus: number, decibels: number) =>
      editor.run(`AudioServer.set_bus_volume_db(${bus}, ${decibels})\nawait frames(2)`),
    letPanelSave: () =>
      editor.run(`
        await frames(2)
        for timer in ${panel}.find_children("*", "Timer", true, false):
          if timer.wait_time == 0.8 and not timer.is_stopped():
            timer.stop()
            timer.timeout.emit()`),
  };
}

test("the editor, its panel and its players have a written layout at once", async () => {
  const { bench, buses, write, turnDown, letPanelSave } = await busBench("windowed");
  expect(await buses()).toEqual(["Master", "Music", "SFX"]);
  expect(
    await bench.editor.run(`
      var effect = AudioServer.get_bus_effect(2, 0)
      return [AudioServer.get_bus_send(2), AudioServer.is_bus_effect_enabled(2, 0), effect.room_size, effect.resource_name]`),
  ).toEqual(["Music", true, 0.25, "Reverb"]);
  await bench.open(sceneText("Level", ["Shot:AudioStreamPlayer"]));
  await bench.set("Shot", "bus", "SFX");
  expect(await bench.reopen()).toContain('bus = &"SFX"');

  const written = bench.project.read(path);
  await letPanelSave();
  expect(bench.project.read(path)).toBe(written);
  await write({ "bus/2/effect/0/effect:room_size": 0.5 });
  expect(bench.project.read(path)).toBe(written.replace("room_size = 0.25", "room_size = 0.5"));
  await turnDown(1, -6);
  await letPanelSave();
  expect(bench.project.read(path)).toMatch(/room_size = 0.5[^$]*bus\/1\/volume_db = -6/);
});

test("a rename or a removal names the users, and undo brings the bus back", async () => {
  const { bench, buses, write } = await busBench();
  await bench.add({
    "boss.tscn": sceneText('Boss:AudioStreamPlayer\nbus = &"Music"'),
    "volume.gd": 'extends Node\nvar bus := AudioServer.get_bus_index("Music")\n',
  });
  await bench.open(sceneText("Level", ['Song:AudioStreamPlayer2D\nbus = &"Music"']));
  const { warnings } = await write({ "bus/1/name": "Score" });
  for (const user of ["Song in res://", "res://boss.tscn", "res://volume.gd"])
    expect(warnings).toContain(user);
  expect(bench.project.read(path)).toContain('bus/2/send = &"Score"');
  await bench.refuses("godot_save_scene", {}, "CONFIRMATION_REQUIRED", 'bus = &"Music" of Song');
  await bench.set("Song", "bus", "Score");
  await bench.ok("godot_undo");
  await bench.ok("godot_undo");
  expect((await bench.getNode("Song")).properties).toMatchObject({ bus: "Music" });

  expect((await write({ "bus/1": "null", "bus/2/effect/0": "null" })).warnings).toContain("no bus before it");
  expect(await buses()).toEqual(["Master", "SFX"]);
  expect(bench.project.read(path)).not.toContain("effect");
  await bench.editor.run("await press_ctrl(KEY_Z)");
  expect(await buses()).toEqual(["Master", "Music", "SFX"]);
  const { properties } = await bench.ok("godot_read_resource", { path });
  expect((await bench.assistant.call("godot_write_resource", { path, properties })).message).toContain(
    "has those",
  );

  const refuses = (properties, code) => bench.refuses("godot_write_resource", { path, properties }, code);
  await refuses({ "bus/0": "null" }, "INVALID_VALUE");
  await refuses({ "bus/1/effect/0/effect": { type: "Curve" } }, "INVALID_VALUE");
  await refuses({ "bus/9/name": "AfterAGap" }, "INVALID_VALUE");
  await refuses({ "bus/3/name": "SFX" }, "INVALID_VALUE");
  await refuses({ "bus/-1/name": "Minus" }, "PROPERTY_NOT_FOUND");
  await refuses({ "bus/999999/name": "Far" }, "TOO_LARGE");
  expect((await bench.ok("godot_undo")).warnings).toContain('"Music" is gone');
  expect([await buses(), bench.project.has(path)]).toEqual([["Master"], false]);
});

test("the person's changes in the panel survive a write and an outside edit", async () => {
  const { bench, buses, write, turnDown, letPanelSave } = await busBench();
  const edit = (from, to) => bench.project.write({ [path]: bench.project.read(path).replace(from, to) });
  await turnDown(1, -3);
  await write({ "bus/3/name": "Voice" });
  edit('"Voice"', '"Speech"');
  await bench.ok("godot_import_files");
  expect(await buses()).toEqual(["Master", "Music", "SFX", "Speech"]);

  edit('"Speech"', '"Words"');
  await turnDown(2, -9);
  await letPanelSave();
  expect(await buses()).toEqual(["Master", "Music", "SFX", "Words"]);
  expect(bench.project.read(path)).toMatch(/bus\/1\/volume_db = -3[^$]*bus\/2\/volume_db = -9[^$]*"Words"/);
});

test("the editor follows the project's layout, and no other", async () => {
  const { bench, buses, write, turnDown, letPanelSave } = await busBench();
  const other = "res://other_buses.tres";
  expect((await write({ "bus/1/name": "Other" }, other)).warnings).toContain("not the project's");
  expect(await buses()).toEqual(["Master", "Music", "SFX"]);
  const first = bench.project.read(path);
  await bench.ok("godot_set_setting", { settings: { [setting]: other } });
  expect(await buses()).toEqual(["Master", "Other"]);

  const moved = "res://audio/buses.tres";
  await bench.ok("godot_move_file", { path: other, new_path: moved });
  await turnDown(1, -12);
  await letPanelSave();
  expect(bench.project.read(moved)).toContain("volume_db = -12");
  expect([bench.project.has(other), bench.project.read(path)]).toEqual([false, first]);

  await bench.ok("godot_delete_file", { path: moved, confirm: true });
  await letPanelSave();
  expect([await buses(), bench.project.has(moved)]).toEqual([["Master"], false]);
  await bench.ok("godot_undo");
  expect(await buses()).toEqual(["Master", "Other"]);
  await bench.ok("godot_set_setting", { settings: { [setting]: "null" } });
  expect(await buses()).toEqual(["Master", "Music", "SFX"]);
});

test("a layout that the person has loaded in the panel stays there", async () => {
  const { bench, buses, write } = await busBench();
  const other = "res://loaded_buses.tres";
  const load = (file) => bench.editor.run(`EditorInterface.edit_resource(load("${file}"))\nawait frames(2)`);
  await write({ "bus/1/name": "Other" }, other);
  await load(other);
  expect((await write({ "bus/3/name": "Voice" })).warnings).toContain("Load Default");
  await write({ "bus/2/name": "More" }, other);
  expect(await buses()).toEqual(["Master", "Other", "More"]);
  await load(path);
  await write({ "bus/3": "null" });
  expect(await buses()).toEqual(["Master", "Music", "SFX"]);
  expect((await bench.ok("godot_read_resource", { path })).properties).not.toContainKey("bus/3/name");
});
