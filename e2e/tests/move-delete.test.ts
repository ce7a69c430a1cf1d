import { describe, expect, test } from "bun:test";
import { chmodSync, rmSync } from "node:fs";
import { dialogOnFocus, OpenText } from "../harness/buffers.ts";
import { editorState } from "../harness/editing.ts";
import { png, resourceText, snapshot } from "../harness/files.ts";
import { externalScene, sceneText } from "../harness/scenes.ts";
import { sharedWorkbench } from "../harness/shared-workbench.ts";

const instance = (id) => `[node name="Inner" parent="." instance=ExtResource("${id}")]`;

/** A move cannot rewrite the path in it. */
function glbThatUses(uri: string): Buffer {
  const buffers = [{ uri, byteLength: 4 }];
  const model = { asset: { version: "2.0" }, buffers, nodes: [{ name: "A" }], scenes: [{ nodes: [0] }] };
  const header = Buffer.from(new Uint32Array([0x46546c67, 2, 220, 200, 0x4e4f534a]).buffer);
  return Buffer.concat([header, Buffer.from(JSON.stringify(model).padEnd(200))]);
}

describe("godot_move_file", () => {
  test("a folder moves with every reference to it, and undo restores every byte", async () => {
    const bench = await sharedWorkbench("unfocused");
    const { assistant, editor, project } = bench;
    const user = (folder, hero) =>
      `\ufeffextends Node2D\r\n# res://mv/old/hero.tscn, "res://mv/old/hero.tscn"\r\n` +
      `const HERO = preload("${hero}")\r\n@export_file var next := ""\r\n` +
      `var level = load('${folder}/%s.tscn' % "hero")\r\nvar other = "res://mv/older/hero.tscn"\r\n` +
      `var typed: MovedHero\r\n`;
    await bench.add({
      "mv/base.gd": "extends Sprite2D\n",
      "mv/old/hero.gd": 'class_name MovedHero\nextends "../base.gd"\nconst ART = preload("art.png")\n',
      "mv/old/art.png": png(4, 4),
      "mv/old/tint.gdshaderinc": "const float TINT = 1.0;\n",
      "mv/old/hero.tscn": externalScene(
        sceneText('Hero:Sprite2D\nscript = ExtResource("1")\ntexture = ExtResource("2")'),
        { 1: "res://mv/old/hero.gd", 2: "res://mv/old/art.png" },
      ),
      "mv/user.gd": user("res://mv/old", "old/hero.tscn"),
      "mv/look.gdshader": 'shader_type canvas_item;\n#include "res://mv/old/tint.gdshaderinc"\n',
      "mv/atlas.tres": resourceText("AtlasTexture", 'atlas = ExtResource("1")', {
        1: "res://mv/old/art.png",
      }),
      "mv/level.tscn": externalScene(
        sceneText('Level\nscript = ExtResource("2")\nnext = "res://mv/old/hero.tscn"'),
        { 1: "res://mv/old/hero.tscn", 2: "res://mv/user.gd" },
        instance(1),
      ),
    });
    const binary = {
      path: "res://mv/atlas.res",
      type: "AtlasTexture",
      properties: { atlas: "res://mv/old/art.png" },
    };
    await assistant.ok("godot_write_resource", binary);
    const settings = {
      "application/run/main_scene": "res://mv/old/hero.tscn",
      "autoload/Hero": "res://mv/old/hero.gd",
    };
    await assistant.ok("godot_set_setting", { settings });
    await bench.openAlone("res://mv/level.tscn");
    await OpenText.open(bench.editor, "res://mv/old/hero.gd");
    await OpenText.open(bench.editor, "res://mv/user.gd");
    const before = { ...snapshot(project.path("mv")), settings: project.read("project.godot") };
    const { uid } = await assistant.ok("godot_read_resource", { path: "res://mv/old/art.png" });

    const to = "res://mv/neu ü/er";
    const { data, warnings } = await assistant.call("godot_move_file", {
      path: "res://mv/old",
      new_path: to,
    });
    expect([data.updated_count, warnings]).toEqual([8, undefined]);
    expect(project.has("mv/old")).toBe(false);
    expect(project.read("mv/user.gd")).toBe(user(to, `${to}/hero.tscn`));
    expect(project.read(`${to}/hero.gd`)).toContain(
      'extends "res://mv/base.gd"\nconst ART = preload("art.png")',
    );
    expect(project.read(`${to}/hero.gd.uid`)).toBe(before["old/hero.gd.uid"]);
    expect(project.read("mv/look.gdshader")).toContain(`"${to}/tint.gdshaderinc"`);
    expect(project.read("project.godot")).toContain(`main_scene="${to}/hero.tscn"`);
    expect(project.read("project.godot")).toContain(`Hero="*${to}/hero.gd"`);
    const art = await assistant.ok("godot_read_resource", { path: uid });
    expect(art).toMatchObject({ path: `${to}/art.png`, import_state: "ready" });
    expect(art.dependants).toContain("res://mv/atlas.res");
    const held = () =>
      editor.run(`return [root.next, node("Inner").scene_file_path, node("Inner").texture.resource_path,
        root.get_script().reload(true), memory["res://mv/user.gd"].text.contains("neu ü")]`);
    expect(await held()).toEqual([`${to}/hero.tscn`, `${to}/hero.tscn`, `${to}/art.png`, 0, true]);
    expect(await dialogOnFocus(bench.editor)).toBeNull();

    expect((await assistant.call("godot_undo")).warnings).toBeUndefined();
    expect({ ...snapshot(project.path("mv")), settings: project.read("project.godot") }).toEqual(before);
    expect(await held()).toEqual([
      "res://mv/old/hero.tscn",
      "res://mv/old/hero.tscn",
      "res://mv/old/art.png",
      0,
      false,
    ]);
    await assistant.ok("godot_undo", { redo: true });
    expect(await editor.save()).not.toContain("mv/old");
    expect(project.has("mv/old")).toBe(false);
    expect(await dialogOnFocus(bench.editor)).toBeNull();
    await assistant.ok("godot_set_setting", {
      settings: { "application/run/main_scene": "null", "autoload/Hero": "null" },
    });
  });

  test("an unsaved scene follows what only its unsaved edits name, and its own new name", async () => {
    const bench = await sharedWorkbench("unfocused");
    const { assistant, editor, project } = bench;
    await bench.add({
      "live/a.png": png(2, 2),
      "live/inner.tscn": sceneText("Inner"),
      "live/level.tscn": sceneText("Level", ["Sprite:Sprite2D"]),
    });
    await bench.openAlone("res://live/level.tscn");
    const { token } = assistant;
    await assistant.ok("godot_set_property", {
      node_path: "Sprite",
      property: "texture",
      value: "res://live/a.png",
    });
    await assistant.ok("godot_create_node", { parent_path: ".", scene_path: "res://live/inner.tscn" });
    await assistant.ok("godot_move_file", { path: "res://live/a.png", new_path: "res://live/art/" });
    await assistant.ok("godot_move_file", { path: "res://live/inner.tscn", new_path: "res://live/b.tscn" });
    const { context } = await assistant.call("godot_move_file", {
      path: "res://live/level.tscn",
      new_path: "res://live/one.tscn",
    });
    expect(context).toMatchObject({ scene: "res://live/one.tscn", scene_token: token, dirty: true });
    await assistant.ok("godot_save_scene");
    expect(project.read("live/one.tscn")).toContain('path="res://live/art/a.png"');
    expect(project.read("live/one.tscn")).toContain('path="res://live/b.tscn"');
    expect(Object.keys(snapshot(project.path("live")))).toEqual([
      "art",
      "art/a.png",
      "art/a.png.import",
      "b.tscn",
      "one.tscn",
    ]);
    expect(await editorState(editor)).toMatchObject({ dialog: false });
  });

  test("the edited scene stays so while another tab is reloaded", async () => {
    const bench = await sharedWorkbench("unfocused");
    await bench.add({
      "tabs/a.gd": "extends Node2D\n",
      "tabs/behind.tscn": externalScene(sceneText('Behind\nscript = ExtResource("1")'), {
        1: "res://tabs/a.gd",
      }),
      "tabs/front.tscn": sceneText("Front"),
    });
    await bench.openAlone("res://tabs/behind.tscn");
    const { context } = await bench.assistant.call("godot_open_scene", { path: "res://tabs/front.tscn" });
    const moved = await bench.assistant.call("godot_move_file", {
      path: "res://tabs/a.gd",
      new_path: "res://tabs/b.gd",
    });
    expect(moved).toMatchObject({ ok: true, context });
  });

  test("an ending may change its letter case, and that of a file which Godot does not load", async () => {
    const bench = await sharedWorkbench("unfocused");
    const user = (art, notes) =>
      `const ART = preload("res://endings/${art}")\nvar notes = "res://endings/${notes}"\n`;
    await bench.add({
      "endings/HERO.PNG": png(4, 4),
      "endings/notes.txt": "{}",
      "endings/user.gd": user("HERO.PNG", "notes.txt"),
    });
    await bench.assistant.ok("godot_move_file", {
      path: "res://endings/HERO.PNG",
      new_path: "res://endings/hero.png",
    });
    await bench.assistant.ok("godot_move_file", {
      path: "res://endings/notes.txt",
      new_path: "res://endings/notes.json",
    });
    expect(bench.project.read("endings/user.gd")).toBe(user("hero.png", "notes.json"));
  });

  test("is all or nothing", async () => {
    const bench = await sharedWorkbench("unfocused");
    const { editor, project } = bench;
    const path = "res://whole/a.gd";
    await bench.add({
      "whole/a.gd": "extends Node2D\n",
      "whole/b.gd": 'extends "res://whole/a.gd"\n',
      "whole/level.tscn": externalScene(sceneText('Level\nscript = ExtResource("1")', ["Player"]), {
        1: path,
      }),
      "whole/model.glb": glbThatUses("model.bin"),
      "whole/model.bin": "1234",
    });
    const before = snapshot(project.path("whole"));
    const refuse = (code, args = {}) =>
      bench.refuses("godot_move_file", { path, new_path: "res://whole/x/c.gd", ...args }, code);
    await refuse("ALREADY_EXISTS", { new_path: "res://whole/b.gd" });
    await refuse("INVALID_PATH", { new_path: "res://whole/a.txt" });
    await refuse("INVALID_PATH", { new_path: "res://whole/.hidden/a.gd" });
    await refuse("INVALID_PATH", { path: "res://whole", new_path: "res://whole/inner" });
    await refuse("INVALID_PATH", { path: `${path}.uid` });
    await refuse("FILE_NOT_FOUND", { path: "res://whole/none.gd" });
    await refuse("WRITE_FAILED", { new_path: "res://whole/b.gd/a.gd" });
    await refuse("WRITE_FAILED", { new_path: `res://whole/x/${"n".repeat(300)}.gd` });
    await refuse("IMPORT_FAILED", { path: "res://whole/model.glb", new_path: "res://whole/x/model.glb" });
    chmodSync(project.path("whole/level.tscn"), 0o444);
    await refuse("WRITE_FAILED");
    chmodSync(project.path("whole/level.tscn"), 0o644);
    const typed = await OpenText.open(bench.editor, "res://whole/b.gd");
    await typed.type("# typing\n");
    expect((await refuse("UNSAVED_CHANGES")).message).toContain("b.gd");
    await typed.discard();
    await bench.openAlone("res://whole/level.tscn");
    await editor.run('person_sets("Player", "position", Vector2(5, 6))');
    expect((await refuse("UNSAVED_CHANGES")).message).toContain("level.tscn");
    await editor.run("EditorInterface.close_scene()");
    expect(snapshot(project.path("whole"))).toEqual(before);
  });
});

describe("godot_delete_file", () => {
  test("names the dependants until it is confirmed, and undo brings all back", async () => {
    const bench = await sharedWorkbench("unfocused");
    const { assistant, editor, project } = bench;
    await bench.add({
      "rm/kit/a.png": png(2, 2),
      "rm/kit/tool.gd": 'class_name KitTool\nconst A = preload("a.png")\n',
      "rm/by_class.gd": "var held: KitTool\n",
      "rm/by_path.gd": 'var a = load("res://rm/kit/a.png")\n',
      "rm/level.tscn": sceneText("Level", ["Sprite:Sprite2D"]),
    });
    await bench.openAlone("res://rm/level.tscn");
    await assistant.ok("godot_set_property", {
      node_path: "Sprite",
      property: "texture",
      value: "res://rm/kit/a.png",
    });
    const before = snapshot(project.path("rm"));
    const path = "res://rm/kit";
    const { data } = await bench.refuses(
      "godot_delete_file",
      {
        path,
        confirm: false,
      },
      "CONFIRMATION_REQUIRED",
    );
    expect(data.dependants).toEqual(["res://rm/by_class.gd", "res://rm/by_path.gd", "res://rm/level.tscn"]);
    await bench.refuses("godot_delete_file", { path: "res://rm/by_path.gd" }, "CONFIRMATION_REQUIRED");
    expect(snapshot(project.path("rm"))).toEqual(before);

    const known = () =>
      editor.run(`return [EditorInterface.get_resource_filesystem().get_filesystem_path("${path}") != null,
        str(ProjectSettings.get_global_class_list()).contains("KitTool")]`);
    expect((await assistant.call("godot_delete_file", { path, confirm: true })).warnings[0]).toContain(
      "by_class.gd",
    );
    expect([project.has(path), await known()]).toEqual([false, [false, false]]);
    await assistant.ok("godot_undo");
    expect([snapshot(project.path("rm")), await known()]).toEqual([before, [true, true]]);

    await assistant.ok("godot_delete_file", { path: "res://rm/kit/a.png", confirm: true });
    expect(project.has("rm/kit/a.png.import")).toBe(false);
    project.write({ "rm/kit/a.png": "newer" });
    expect((await assistant.call("godot_undo")).code).toBe("UNDO_REFUSED");
    expect(project.read("rm/kit/a.png")).toBe("newer");
    rmSync(project.path("rm/kit/a.png"));
    await assistant.ok("godot_undo");
    expect(snapshot(project.path("rm"))).toEqual(before);
    expect(await editor.save()).toContain('path="res://rm/kit/a.png"');
  });

  test("closes what was open, so that nothing writes the file again or shows through a new one", async () => {
    const bench = await sharedWorkbench("unfocused");
    const { assistant, editor, project } = bench;
    const scene = { path: "res://tab/level.tscn", confirm: true };
    const script = { path: "res://tab/a.gd", confirm: true };
    await bench.add({ "tab/level.tscn": sceneText("Level", ["Player"]), "tab/a.gd": "extends Node\n" });
    await bench.openAlone(scene.path);
    await assistant.ok("godot_create_node", { parent_path: ".", type: "Timer" });
    await bench.refuses("godot_delete_file", scene, "UNSAVED_CHANGES");
    await assistant.ok("godot_save_scene");
    const typed = await OpenText.open(bench.editor, script.path);
    await typed.type("# typing\n");
    await bench.refuses("godot_delete_file", script, "UNSAVED_CHANGES");
    await typed.discard();
    await assistant.ok("godot_delete_file", scene);
    await assistant.ok("godot_delete_file", script);
    expect(await editor.run(`return ResourceLoader.exists("${script.path}")`)).toBe(false);
    await assistant.ok("godot_create_scene", { path: scene.path, root_type: "Node3D" });
    expect(await editor.run("return dock_paths()")).toEqual(["."]);
    await editor.run("EditorInterface.save_all_scenes()");
    expect(Object.keys(snapshot(project.path("tab")))).toEqual(["level.tscn"]);
    expect(await dialogOnFocus(bench.editor)).toBeNull();
  });
});
