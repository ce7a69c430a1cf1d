import { expect, test } from "bun:test";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { OpenText } from "../harness/buffers.ts";
import { png, resourceText, snapshot } from "../harness/files.ts";
import { withFullDisk } from "../harness/full-disk.ts";
import { pngOf } from "../harness/pixel-art.ts";
import { Random } from "../harness/random.ts";
import { externalScene, sceneText } from "../harness/scenes.ts";
import { sharedWorkbench } from "../harness/shared-workbench.ts";

const bench = await sharedWorkbench();
await bench.add({
  "game/main.tscn": externalScene(
    sceneText("Main", ['Look:Sprite2D\nmaterial = ExtResource("1")\ntexture = SubResource("t")']).replace(
      "[node",
      '[sub_resource type="GradientTexture1D" id="t"]\n\n[node',
    ),
    { 1: "res://game/glow.tres" },
  ),
  "game/other.tscn": sceneText("Other"),
  "game/glow.tres": resourceText("CanvasItemMaterial"),
  "game/hero.gd": "extends Node\n",
  "game/dot.png": png(2, 2),
});

const long = "x".repeat(5000);
const files = () => ({
  ...snapshot(bench.project.path("game")),
  settings: bench.project.read("project.godot"),
});

/** With no room at all, and with room for the old files but not for a new one that holds `long`. */
async function failsWhole(tool: string, args: Record<string, unknown>, limits = [0, 4096]) {
  const before = files();
  for (const bytes of limits) {
    const reply = await withFullDisk(bench.editor, () => bench.assistant.call(tool, args), bytes);
    expect(reply, `${tool} with ${bytes} bytes`).toMatchObject({ code: "WRITE_FAILED" });
    expect(files()).toEqual(before);
  }
}

const isDirty = async (path: string) =>
  (await bench.assistant.call("godot_open_scene", { path })).context?.dirty;

test("settings, resources, scripts and new scenes that do not fit change nothing", async () => {
  const settings = { "application/config/description": long };
  await failsWhole("godot_set_setting", { settings });
  expect(await bench.editor.run('return ProjectSettings.get_setting("application/config/description")')).toBe(
    "",
  );
  const properties = { resource_name: long };
  await failsWhole("godot_write_resource", { path: "res://game/glow.tres", properties });
  for (const path of ["res://game/new/a.tres", "res://game/new.res"]) {
    await failsWhole("godot_write_resource", { path, type: "Curve", properties });
  }
  await failsWhole("godot_write_script", { path: "res://game/hero.gd", source: `extends Node # ${long}\n` });
  const layout = { path: "res://game/buses.tres", type: "AudioBusLayout" };
  await failsWhole("godot_write_resource", layout, [0]);
  await failsWhole("godot_create_scene", { path: "res://game/new.tscn", root_type: "Node" }, [0]);
  await failsWhole(
    "godot_import_files",
    { paths: ["res://game/dot.png"], options: { "mipmaps/generate": true } },
    [0],
  );
  await bench.ok("godot_set_setting", { settings });
  await bench.ok("godot_write_resource", { path: "res://game/glow.tres", properties: { blend_mode: 1 } });
  expect(bench.project.read("game/glow.tres")).not.toContain(long);
});

test("a file that does not fit on another volume stays where it is", async () => {
  const folder = mkdtempSync("/dev/shm/worldkit-");
  const move = (from: string, to: string) =>
    bench.editor.run(
      `return load("res://addons/worldkit_mcp_bridge/core/disk.gd").move("${from}", "${to}") == OK`,
    );
  const before = files();
  try {
    expect(await withFullDisk(bench.editor, () => move("res://game/hero.gd", `${folder}/a`))).toBe(false);
    expect([files(), readdirSync(folder)]).toEqual([before, []]);
    expect(await move("res://game/hero.gd", `${folder}/a`)).toBe(true);
    expect(await move(`${folder}/a`, "res://game/hero.gd")).toBe(true);
    expect([files(), readdirSync(folder)]).toEqual([before, []]);
  } finally {
    rmSync(folder, { recursive: true });
  }
});

test("the options of an asset that is imported anew stay whole", async () => {
  const random = new Random(1);
  bench.project.write({ "game/dot.png": pngOf(64, 64, () => Math.floor(random.next() * 2 ** 32)) });
  // At 4096 bytes, only the imported texture is cut.
  await failsWhole("godot_import_files", { paths: ["res://game/dot.png"] }, [512, 4096]);
  await failsWhole("godot_import_files", {});
  await bench.ok("godot_import_files", { paths: ["res://game/dot.png"] });
  expect(await bench.ok("godot_read_resource", { path: "res://game/dot.png" })).toMatchObject({
    size: "Vector2i(64, 64)",
  });
});

test("a scene that does not fit stays unsaved, in front or behind, and no game starts", async () => {
  const path = "res://game/main.tscn";
  await bench.openAlone(path);
  await bench.set(".", "editor_description", long);
  await failsWhole("godot_save_scene", {});
  await failsWhole("godot_save_scene", { path: "res://game/copy.tscn" });
  expect(await bench.editor.run("return root.scene_file_path")).toBe(path);
  await bench.set("Look", "texture:width", 9);
  await failsWhole("godot_play", { scene_path: path });
  await bench.ok("godot_open_scene", { path: "res://game/other.tscn" });
  await failsWhole("godot_play", { scene_path: path }, [4096]);
  expect(await bench.ok("godot_stop")).toMatchObject({ was_running: false });
  expect(await isDirty(path)).toBeTrue();
  await bench.ok("godot_save_scene");
  expect(bench.project.read(path)).toMatch(new RegExp(`width = 9[\\s\\S]*${long}`));
});

test("what is saved along with a scene stays whole and unsaved too", async () => {
  await bench.set("Look", "material:resource_name", long);
  await failsWhole("godot_save_scene", {}, [4096]);
  expect((await bench.ok("godot_save_scene")).files).toContain("res://game/glow.tres");
  expect(bench.project.read("game/glow.tres")).toContain(long);

  const tab = await OpenText.open(bench.editor, "res://game/hero.gd");
  await tab.type(`# ${long}\n`);
  await failsWhole("godot_save_scene", {});
  expect(await tab.state()).toMatchObject({ dirty: true });
});

test("a save that failed leaves the conflict with a newer file, so the next one asks again", async () => {
  const path = await bench.open(sceneText("Main"));
  await bench.set(".", "editor_description", "ours");
  bench.project.write({ [path]: sceneText("Main", ["Theirs"]) });
  await failsWhole("godot_save_scene", { confirm: true }, [0]);
  await bench.refuses("godot_save_scene", {}, "CONFIRMATION_REQUIRED", "changed on disk");
});
