import { expect, test } from "bun:test";
import { chmodSync, readFileSync, rmSync, statSync } from "node:fs";
import { constants } from "../../server/generated/constants.ts";
import { dialogOnFocus, OpenText } from "../harness/buffers.ts";
import { resourceText } from "../harness/files.ts";
import { externalScene, linkedScene, sceneText } from "../harness/scenes.ts";
import { sharedWorkbench, workbenchWith } from "../harness/shared-workbench.ts";
import type { Workbench } from "../harness/workbench.ts";

const ramp = `[gd_resource type="GradientTexture1D" load_steps=2 format=3]

[sub_resource type="Gradient" id="g"]

[resource]
gradient = SubResource("g")
`;

async function play(bench: Workbench, scene_path: string) {
  const reply = await bench.ok("godot_play", { scene_path, headless: true });
  await bench.ok("godot_stop");
  return reply;
}

const setEditorSetting = (bench: Workbench, name: string, value: boolean) =>
  bench.editor.run(`
    EditorInterface.get_editor_settings().set_setting("${name}", ${value})
    EditorInterface.get_script_editor().notification(EditorSettings.NOTIFICATION_EDITOR_SETTINGS_CHANGED)`);

test.each([undefined, "windowed"] as const)(
  "saving and playing write only what was edited (%s)",
  async (kind) => {
    const untouched = {
      "spaces.gd": "extends Node\n\nfunc a():\n    pass\n",
      "ends.gd": "\ufeffextends Node  \r\n\r\n\r\n",
      "open.gd": "extends Node",
      "data.json": '{\n    "a": 1\n}',
      "look.gdshader": "shader_type canvas_item;  \r\n\r\n",
      "notes.txt": "    one  \r\ntwo",
      "ramp.tres": ramp,
    };
    const bench = await workbenchWith(
      {
        ...untouched,
        "typed.gd": "\ufeffextends Node\r\n\r\nfunc a():\r\n    pass\r\n",
        "glow.tres": resourceText("CanvasItemMaterial", "particles_animation = true"),
        "main.tscn": linkedScene("Main", ["Look:Sprite2D\ntexture = <ramp.tres>\nmaterial = <glow.tres>"]),
      },
      kind,
    );
    const trimsLines = "text_editor/behavior/files/trim_trailing_whitespace_on_save";
    await setEditorSetting(bench, trimsLines, true);
    const tabs = [];
    for (const name of Object.keys(untouched).slice(0, -1))
      tabs.push(await OpenText.open(bench.editor, bench.path(name)));
    const shown = await Promise.all(tabs.map((tab) => tab.state()));
    const typed = await OpenText.open(bench.editor, bench.path("typed.gd"));
    const edited = ["glow.tres", "main.tscn", "typed.gd"].map((name) => bench.path(name));

    await typed.type("# One.\n");
    await bench.set("Look", "material:blend_mode", 1);
    const saved = await bench.ok("godot_save_scene");
    expect((saved.files as string[]).sort()).toEqual(edited);
    expect(saved.warnings).toMatch(/upgraded \S+main.tscn .*unique_id/);

    await typed.type("# Two.\n");
    await bench.set("Look", "material:blend_mode", 2);
    const played = await play(bench, bench.path("main.tscn"));
    await setEditorSetting(bench, trimsLines, false);
    expect((played.saved as string[]).sort()).toEqual(edited);
    expect(played.warnings).not.toContain("upgraded");

    expect(Object.keys(untouched).map((name) => bench.read(name))).toEqual(Object.values(untouched));
    expect(bench.read("typed.gd")).toBe(
      "\ufeffextends Node\r\n\r\nfunc a():\r\n    pass\r\n# One.\r\n# Two.\r\n",
    );
    expect(bench.read("glow.tres")).toContain("blend_mode = 2");
    expect(await Promise.all(tabs.map((tab) => tab.state()))).toEqual(shown);
    expect(await typed.state()).toMatchObject({ dirty: false });
    expect(await dialogOnFocus(bench.editor)).toBeNull();
  },
);

test("scripts that only count as edited are not written, and the files after them are still guarded", async () => {
  const names = ["a", "b", "c", "d"];
  const bench = await workbenchWith({
    ...Object.fromEntries(
      names.flatMap((it) => [
        [`${it}.gd`, "extends Node"],
        [`${it}.tres`, ramp],
      ]),
    ),
    "main.tscn": linkedScene(
      "Main",
      names.map((it) => `${it}:Sprite2D\ntexture = <${it}.tres>\nscript = <${it}.gd>`),
    ),
  });
  const own = `res://${constants.addon_folder}/core/reply.gd`;
  const paths = [own, ...names.flatMap((it) => [bench.path(`${it}.gd`), bench.path(`${it}.tres`)])];
  const inodes = () => paths.map((path) => statSync(bench.project.path(path)).ino);
  const before = inodes();
  await bench.editor.run(
    `for path in ${JSON.stringify(paths)}:\n  EditorInterface.set_object_edited(load(path), true)`,
  );
  expect(await bench.ok("godot_save_scene")).toMatchObject({ files: [bench.path("main.tscn")] });
  expect(inodes()).toEqual(before);
});

test("a tiny edit is saved, and a scene keeps its line ends but not in its strings", async () => {
  const bench = await workbenchWith({
    "round.tres": resourceText("CircleShape2D", "radius = 100.0"),
    "main.tscn": linkedScene("Main", ["Hit:CollisionShape2D\nshape = <round.tres>"]).replaceAll("\n", "\r\n"),
  });
  await bench.set("Hit", "shape:radius", 100.0005);
  await bench.set(".", "editor_description", "one\ntwo");
  await bench.ok("godot_save_scene");
  expect(bench.read("round.tres")).toContain("100.0005");
  expect(bench.read("main.tscn").match(/.*[^\r]\n/g)).toEqual(['editor_description = "one\n']);
});

test("a resource that now shares one of its parts is saved", async () => {
  const box = (id: string, width: number) =>
    `[sub_resource type="StyleBoxFlat" id="${id}"]\nborder_width_left = ${width}\n\n`;
  const bench = await workbenchWith({
    "look.tres": resourceText(
      "Theme",
      'Button/styles/hover = SubResource("a")\nButton/styles/normal = SubResource("b")',
    ).replace("[resource]", `${box("a", 1)}${box("b", 2)}[resource]`),
    "main.tscn": linkedScene("Main", ["Ui:Control\ntheme = <look.tres>"]),
  });
  await bench.ok("godot_import_files", { paths: [bench.path("look.tres")] });
  await bench.editor.run(`
    var theme = root.get_node("Ui").theme
    theme.set("Button/styles/normal", theme.get("Button/styles/hover"))
    EditorInterface.set_object_edited(theme, true)`);
  await bench.ok("godot_save_scene");
  expect(bench.read("look.tres")).not.toContain("border_width_left = 2");
});

test("what was deleted stays deleted", async () => {
  const bench = await sharedWorkbench();
  const { project } = bench;
  await bench.add({
    "behind.tscn": sceneText("Behind"),
    "gone/ramp.tres": ramp,
    "gone/level.tscn": externalScene(sceneText("Level", ['Look:Sprite2D\ntexture = ExtResource("1")']), {
      1: "res://gone/ramp.tres",
    }),
  });
  const path = await bench.open(sceneText("Main"));
  for (const scene of ["res://behind.tscn", "res://gone/level.tscn", path]) {
    await bench.ok("godot_open_scene", { path: scene });
  }
  for (const file of ["behind.tscn", "gone"]) rmSync(project.path(file), { recursive: true });
  await bench.ok("godot_import_files");
  await bench.ok("godot_save_scene");
  await bench.set(".", "visible", false);
  expect(await play(bench, path)).toMatchObject({
    saved: [path],
    warnings: expect.stringContaining("behind.tscn"),
  });
  expect([project.has("behind.tscn"), project.has("gone")]).toEqual([false, false]);
  const { context } = await bench.assistant.call("godot_open_scene", { path: "res://behind.tscn" });
  expect(context).toMatchObject({ dirty: true });
  await bench.ok("godot_save_scene");
  expect(project.has("behind.tscn")).toBeTrue();
});

test("Play overwrites no read-only file, and no scene without edits", async () => {
  const text = linkedScene("Main\nmaterial = <glow.tres>");
  const bench = await workbenchWith({ "glow.tres": resourceText("CanvasItemMaterial"), "main.tscn": text });
  const scene_path = bench.path("main.tscn");
  const lock = (name: string, mode = 0o444) => chmodSync(bench.project.path(bench.path(name)), mode);
  lock("main.tscn");
  await bench.ok("godot_write_script", { path: bench.path("a.gd"), source: "extends Node\n" });
  expect(await play(bench, scene_path)).toMatchObject({ saved: [] });
  await bench.set(".", "material:blend_mode", 1);
  lock("glow.tres");
  const { context } = await bench.refuses(
    "godot_play",
    { scene_path },
    "WRITE_FAILED",
    "main.tscn is read-only",
  );
  expect(context).toMatchObject({ dirty: true });
  expect(bench.read("main.tscn")).toBe(text.replaceAll("res://@", bench.path("")));
  expect(bench.read("glow.tres")).not.toContain("blend_mode");
  for (const name of ["main.tscn", "glow.tres"]) lock(name, 0o644);
  await bench.ok("godot_save_scene");
  expect(bench.read("glow.tres")).toContain("blend_mode = 1");
});

test("binary files stay as compressed as they were", async () => {
  const bench = await sharedWorkbench();
  await bench.add({ "used.tres": resourceText("Gradient") });
  await bench.editor.run(`
    for name in ["packed", "plain"]:
      var flags = ResourceSaver.FLAG_COMPRESS if name == "packed" else 0
      var texture = GradientTexture1D.new()
      texture.gradient = load("res://used.tres")
      ResourceSaver.save(texture, "res://%s.res" % name, flags)
      var sprite = Sprite2D.new()
      sprite.name = "Look"
      sprite.texture = load("res://%s.res" % name)
      var scene = PackedScene.new()
      scene.pack(sprite)
      sprite.free()
      ResourceSaver.save(scene, "res://%s.scn" % name, flags)`);
  const mark = (name: string) => readFileSync(bench.project.path(name), "latin1").slice(0, 4);
  for (const name of ["packed", "plain"]) {
    await bench.ok("godot_write_resource", { path: `res://${name}.res`, properties: { width: 9 } });
    await bench.openAlone(`res://${name}.scn`);
    await bench.set(".", "texture:width", 10);
    expect((await bench.ok("godot_save_scene")).files).toHaveLength(2);
  }
  await bench.editor.run("await close_scenes()");
  await bench.ok("godot_move_file", { path: "res://used.tres", new_path: "res://moved.tres" });
  await bench.ok("godot_move_file", { path: "res://packed.res", new_path: "res://tight.res" });
  expect(["tight.res", "packed.scn", "plain.res", "plain.scn"].map(mark)).toEqual([
    "RSCC",
    "RSCC",
    "RSRC",
    "RSRC",
  ]);
});

test("a setting changes only its own lines of project.godot", async () => {
  const bench = await sharedWorkbench("unfocused");
  const read = () => bench.project.read("project.godot");
  const mine = `\ufeff; Mine.\n${read()}\n[zoo]\n\n; Why.\nsize = 3 ; Small.\n`.replaceAll("\n", "\r\n");
  bench.project.write({ "project.godot": mine });
  await bench.ok("godot_import_files");
  expect(read()).toBe(mine);
  await bench.ok("godot_set_setting", {
    settings: { "zoo/size": 4, "input/hop": ["Space"], "physics/2d/default_gravity": 5 },
  });
  expect(read().replace(/\r\n\[(input|physics)\][\s\S]*?(?=\r\n\[\w+\]\r)/g, "")).toBe(
    mine.replace("= 3", "= 4"),
  );
  expect(read()).not.toMatch(/[^\r]\n/);
  expect(await dialogOnFocus(bench.editor)).toBeNull();
  await bench.ok("godot_undo");
  expect(read()).toBe(mine);

  await bench.add({ "score.gd": "extends Node\n", "first.tscn": sceneText("First") });
  await bench.ok("godot_set_setting", {
    settings: { "autoload/Score": "res://score.gd", "application/run/main_scene": "res://first.tscn" },
  });
  await bench.ok("godot_move_file", { path: "res://score.gd", new_path: "res://points.gd" });
  await play(bench, "res://first.tscn");
  expect(read()).toStartWith("\ufeff; Mine.");
  expect(read()).toContain("; Why.\r\nsize = 3 ; Small.");
});
