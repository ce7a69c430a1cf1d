import { afterAll, beforeAll, describe, expect, test } from "bun:test";
import { editorState } from "../harness/editing.ts";
import { takePicture } from "../harness/picture.ts";
import { sceneText } from "../harness/scenes.ts";
import { sharedWorkbench } from "../harness/shared-workbench.ts";

let bench;
beforeAll(async () => {
  bench = await sharedWorkbench("windowed game");
});

/** The call's data, and the colours of its picture at places given as shares of its size. */
async function shoot(tool, args, ...places: [number, number][]) {
  const { data, width, height, colorsAt } = await takePicture(bench, args, tool);
  return { ...data, colors: await colorsAt(...places.map(([x, y]) => [x * width, y * height])) };
}

const picture = (args, ...places: [number, number][]) => shoot("godot_screenshot", args, ...places);
const middle: [number, number] = [0.5, 0.5];
const [red, blue, green, background] = ["ff0000", "0000ff", "00ff00", "4d4d4d"];

describe("the edited scene", () => {
  const square = (name, x, color) =>
    `${name}:ColorRect\noffset_left = ${x}\noffset_right = ${x + 100}\noffset_bottom = 100\ncolor = Color(${color}, 1)`;
  const view = () =>
    bench.editor.run(`return [
      EditorInterface.get_editor_main_screen().get_children().map(func(it): return it.visible),
      str(EditorInterface.get_editor_viewport_2d().global_canvas_transform),
      str(EditorInterface.get_editor_viewport_3d().get_camera_3d().global_transform),
    ]`);

  test("2D is framed on a node, from behind another screen, and the person's view stays", async () => {
    const nodes = [square("Red", 5000, "1, 0, 0"), square("Blue", 5200, "0, 0, 1")];
    await bench.open(sceneText("Level", [...nodes, "Eye:Camera2D\nposition = Vector2(5250, 50)"]));
    await bench.editor.run('EditorInterface.set_main_screen_editor("Script")');
    const before = [await view(), await editorState(bench.editor)];
    const framed = await picture({ node_path: "Red", size: 220 }, middle, [0.01, 0.01]);
    expect(framed).toEqual({
      width: 220,
      height: 220,
      area: "Rect2(4995, -5, 110, 110)",
      colors: [red, background],
    });
    expect((await picture({}, [0.1, 0.5], [0.8, 0.5])).colors).toEqual([red, blue]);
    expect((await picture({ view: "camera" }, middle, [0.01, 0.5])).colors).toEqual([blue, red]);
    expect([await view(), await editorState(bench.editor)]).toEqual(before);
  });

  test("a layer is drawn, and an edit shows at once", async () => {
    await bench.open(sceneText("Main:Node", ["Hud:CanvasLayer", square("Hud/Box", 0, "1, 0, 0")]));
    await bench.assistant.ok("godot_set_property", {
      node_path: "Hud/Box",
      property: "color",
      value: "blue",
    });
    expect((await picture({}, [0.2, 0.3], [0.9, 0.9])).colors).toEqual([blue, background]);
    expect((await picture({ node_path: "Hud/Box" }, middle)).colors).toEqual([blue]);
    await bench.open(sceneText("Main:Node"));
    expect((await bench.assistant.call("godot_screenshot")).code).toBe("NO_PICTURE");
  });

  test("a figure is framed without its own interface, and a level with it", async () => {
    const figure = (top) => [
      square(`${top}Look`, 5000, "1, 0, 0"),
      `${top}Pad:CanvasLayer`,
      square(`${top}Pad/Key`, 0, "0, 0, 1"),
    ];
    const tight = {
      data: { area: "Rect2(4995, -5, 110, 110)" },
      warnings: expect.stringContaining("Pad lies on the screen"),
    };
    await bench.open(sceneText("Hero:CharacterBody2D", figure("")));
    expect(await takePicture(bench, { size: 64 })).toMatchObject(tight);
    await bench.open(sceneText("Level", ["Hero", ...figure("Hero/")]));
    expect(await takePicture(bench, { size: 64, node_path: "Hero" })).toMatchObject(tight);
    const level = await takePicture(bench, { size: 320 });
    expect(level.warnings).toContain("takes in the screen");
    expect(await level.boxOf(blue)).not.toBeNull();
  });

  test("3D is seen from each side, and through the scene's camera", async () => {
    await bench.open(sceneText("Level:Node3D", ["Eye:Camera3D\nposition = Vector3(53, 0, 3)"]));
    for (const [name, x] of [
      ["red", 50],
      ["green", 53],
    ]) {
      const material = { type: "StandardMaterial3D", properties: { shading_mode: 0, albedo_color: name } };
      const properties = { position: [x, 0, 0], mesh: { type: "BoxMesh" }, material_override: material };
      await bench.assistant.ok("godot_create_node", {
        type: "MeshInstance3D",
        parent_path: ".",
        name,
        properties,
      });
    }
    const hues = async (args, ...places: [number, number][]) =>
      (await picture({ size: 256, ...args }, ...places)).colors.map((hex) =>
        hex.replace(/../g, (part) => (part > "80" ? "ff" : "00")),
      );
    expect(await hues({ node_path: "red" }, middle)).toEqual([red]);
    expect(await hues({ view: "front" }, [0.15, 0.5], [0.85, 0.5])).toEqual([red, green]);
    expect(await hues({ view: "side", node_path: "red" }, middle)).toEqual([red]);
    expect(await hues({ view: "camera" }, middle)).toEqual([green]);
    await bench.open(sceneText("Level"));
  });
});

describe("the game", () => {
  const player: [number, number] = [20 / 320, 150 / 180];
  const game = { target: "game" };
  afterAll(() => bench.assistant.ok("godot_stop"));

  test("is shown frozen, at its own size, with a change made since the frame", async () => {
    await bench.assistant.ok("godot_play", { frozen: true });
    expect((await bench.assistant.call("godot_screenshot", game)).code).toBe("NO_PICTURE");
    await bench.assistant.ok("godot_step");
    expect(await picture(game, player, middle)).toMatchObject({
      width: 320,
      height: 180,
      colors: [red, background],
    });
    await bench.assistant.ok("godot_set_property", {
      ...game,
      node_path: "Player",
      property: "modulate",
      value: "black",
    });
    expect((await picture(game, player)).colors).toEqual(["000000"]);
    await bench.assistant.ok("godot_set_property", {
      ...game,
      node_path: "Player",
      property: "modulate",
      value: "white",
    });
    expect((await picture({ ...game, node_path: "Player" }, [0.2, 0.2])).colors).toEqual([red]);
  });

  test("a step gives a contact sheet of its frames", async () => {
    const args = { frames: 40, screenshots: 4, inputs: [{ action: "right", hold: 40 }] };
    const sheet = await shoot(
      "godot_step",
      args,
      [30 / 644, 150 / 364],
      [354 / 644, 334 / 364],
      [384 / 644, 334 / 364],
    );
    expect(sheet).toMatchObject({ picture_frames: [11, 21, 31, 41], colors: [red, background, red] });
  });

  test("a running game gives one too, also minimised", async () => {
    expect((await bench.assistant.call("godot_screenshot", { ...game, frames: 2 })).message).toContain(
      "godot_step",
    );
    await bench.assistant.ok("godot_debug", { action: "resume" });
    const source =
      "root.get_window().mode = Window.MODE_MINIMIZED\nRenderingServer.render_loop_enabled = false";
    await bench.assistant.ok("godot_run_script_snippet", {
      ...game,
      source: `${source}\nroot.modulate = Color.BLACK`,
    });
    const sheet = await picture({ ...game, frames: 2, interval: 5 }, [60 / 644, 150 / 180]);
    expect(sheet).toMatchObject({ width: 644, height: 180, colors: ["000000"] });
    expect(sheet.picture_frames[1] - sheet.picture_frames[0]).toBe(5);
  });

  test("the picture has the window's bars, and lacks what the window cuts off", async () => {
    await bench.assistant.ok("godot_play", { frozen: true, window_size: "200x300" });
    const source = `var window = root.get_window()
window.content_scale_size = Vector2i(320, 180)
window.content_scale_mode = Window.CONTENT_SCALE_MODE_CANVAS_ITEMS
window.content_scale_aspect = Window.CONTENT_SCALE_ASPECT_KEEP
window.content_scale_stretch = Window.CONTENT_SCALE_STRETCH_INTEGER`;
    await bench.assistant.ok("godot_run_script_snippet", { ...game, source });
    for (const [tool, args] of [
      ["godot_step", { screenshots: 1 }],
      ["godot_screenshot", game],
    ] as const) {
      const { width, height, warnings, colorsAt } = await takePicture(bench, args, tool);
      expect([width, height, warnings]).toEqual([200, 300, expect.stringContaining("cut off")]);
      expect(await colorsAt([20, 210], [190, 70], [100, 50])).toEqual([red, background, "000000"]);
    }
    const { data } = await takePicture(bench, { ...game, overlays: ["names"], size: 300 });
    const { position } = data.names.find(({ path }) => path === "Player");
    expect(position).toEqual([expect.closeTo(20, -1), expect.closeTo(210, -1)]);

    // The tests draw with OpenGL, which shows the lower part of a screen that is too high.
    await bench.assistant.ok("godot_play", { frozen: true, window_size: "320x100" });
    await bench.assistant.ok("godot_run_script_snippet", { ...game, source });
    const low = await takePicture(bench, { screenshots: 1 }, "godot_step");
    expect([low.height, await low.colorsAt([20, 70])]).toEqual([100, [red]]);
    expect(await bench.assistant.ok("godot_get_ui", game)).toMatchObject({
      viewport: { rect: [0, -80, 320, 180] },
    });
  });

  test("a playtest returns its pictures, or says that a headless game has none", async () => {
    const steps = [{ frames: 2, screenshots: 1 }];
    expect(await shoot("godot_playtest", { steps }, player)).toMatchObject({ passed: true, colors: [red] });
    await bench.assistant.ok("godot_play", { headless: true, frozen: true });
    expect((await bench.assistant.call("godot_step", steps[0])).warnings.join()).toContain("headless");
    expect(await bench.assistant.call("godot_screenshot", game)).toMatchObject({ code: "UNSUPPORTED" });
  });
});

test("a headless editor says why there is no picture", async () => {
  const refused = await (await sharedWorkbench("headless game")).assistant.call("godot_screenshot");
  expect(refused.code).toBe("UNSUPPORTED");
  expect(refused.message).toContain("headless");
});
