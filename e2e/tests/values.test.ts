import { describe, expect, test } from "bun:test";
import { editorState, readProperties, reopen, setStep } from "../harness/editing.ts";
import { pngOf } from "../harness/pixel-art.ts";
import { externalScene, sceneText } from "../harness/scenes.ts";
import { sharedWorkbench } from "../harness/shared-workbench.ts";

const script = "res://values_hero.gd";
const source = `extends Node2D
@export_range(0, 100) var health := 50
@export var label := ""
@export var counts: Array[int]
@export_node_path("Timer") var clock: NodePath
@export var scene: PackedScene
var secret := 0
`;

/** Opens a scene, with `set` and `get` for its properties. */
async function opened(nodes: string[], files: Record<string, string> = {}) {
  const bench = await sharedWorkbench();
  bench.project.write({ [script]: source });
  const path = await bench.open(externalScene(sceneText("Root", nodes), { script, ...files }));
  const set = (node: string, property: string, value: unknown) =>
    bench.assistant.call("godot_set_property", setStep(node, property, value).arguments);
  const get = async (node: string, property: string) =>
    (await readProperties(bench, node, [property]))[property];
  return { ...bench, bench, path, set, get };
}

const hero = 'Hero\nscript = ExtResource("script")';

describe("the declared type decides", () => {
  test("a position is taken as an object, a list, JSON text and notation", async () => {
    const { set, editor } = await opened(["Box:Node3D"]);
    const forms = [
      { x: 5, y: 6, z: 7 },
      [5, 6, 7],
      '{"x": 5, "y": 6, "z": 7}',
      "[5, 6, 7]",
      "Vector3(5, 6, 7)",
    ];
    for (const value of forms) {
      await set("Box", "position", [0, 0, 0]);
      expect((await set("Box", "position", value)).data).toMatchObject({
        value: "Vector3(5, 6, 7)",
        previous: "Vector3(0, 0, 0)",
      });
      expect(await editor.run<boolean>('return node("Box").position == Vector3(5, 6, 7)')).toBe(true);
    }
  });

  test("names stand for enums, flags and colours, and text stays text", async () => {
    const { set } = await opened([hero, "Ui:Control", "Ui/Label:Label"]);
    for (const [node, property, given, value] of [
      ["Hero", "process_mode", "always", 3],
      ["Hero", "process_mode", "Node.PROCESS_MODE_WHEN_PAUSED", 2],
      ["Hero", "texture_filter", "TEXTURE_FILTER_NEAREST_WITH_MIPMAPS", 3],
      ["Hero", "modulate", "red", "Color(1, 0, 0, 1)"],
      ["Hero", "modulate", "#0000ff", "Color(0, 0, 1, 1)"],
      ["Hero", "visible", "false", false],
      ["Hero", "label", "null", "null"],
      ["Hero", "label", 'Object(Node,"name":"x")', 'Object(Node,"name":"x")'],
      ["Hero", "metadata/code", "007", "007"],
      ["Hero", "metadata/form", { "1": "5", at: "Vector2(1, 2)" }, '{"1": "5", "at": Vector2(1, 2)}'],
      ["Ui/Label", "horizontal_alignment", "HORIZONTAL_ALIGNMENT_CENTER", 1],
      ["Ui/Label", "size_flags_horizontal", "SIZE_EXPAND_FILL", 3],
      ["Ui/Label", "size_flags_horizontal", "SIZE_SHRINK_BEGIN", 0],
      ["Ui/Label", "size_flags_vertical", "Expand Fill", 3],
      ["Ui/Label", "anchors_preset", "Full Rect", 15],
    ] as const) {
      expect([given, (await set(node, property, given)).data.value]).toEqual([given, value]);
    }
  });

  test("a wrong value is refused with the accepted forms, and changes nothing", async () => {
    const nodes = [
      hero,
      "Box:Node3D",
      "Sprite:Sprite2D",
      "Row:HBoxContainer",
      "Row/Cell:Label",
      "Dust:CPUParticles2D",
      "Turned:Node3D\nrotation_edit_mode = 2",
    ];
    const { set, editor, project, path } = await opened(nodes);
    const sound = "res://values_sound.tres";
    project.write({ [sound]: '[gd_resource type="AudioStreamWAV" format=3]\n[resource]\n' });
    const before = await editor.save();
    for (const [node, property, value, code, hint] of [
      ["Hero", "position", "banana", "INVALID_VALUE", "Vector2(0, 0)"],
      ["Box", "position", [5, 6], "INVALID_VALUE", "3 numbers"],
      ["Box", "position", "Vector2(5, 6)", "INVALID_VALUE", "3 numbers"],
      ["Box", "position", [1e40, 0, 0], "INVALID_VALUE", "3 numbers"],
      ["Hero", "position", null, "INVALID_VALUE", "missing"],
      ["Hero", "z_index", 1.5, "INVALID_VALUE", "whole number"],
      ["Hero", "z_index", 99_999, "INVALID_VALUE", "stays 0"],
      ["Hero", "visible", "no", "INVALID_VALUE", "true or false"],
      ["Hero", "process_mode", "BANANA_ALWAYS", "INVALID_VALUE", "Always (3)"],
      ["Hero", "process_mode", 9, "INVALID_VALUE", "Always (3)"],
      ["Hero", "modulate", "bad", "INVALID_VALUE", "#ff8800"],
      ["Hero", "counts", [1, "two"], "INVALID_VALUE", "counts[1]"],
      ["Hero", "health", 101, "INVALID_VALUE", "from 0"],
      ["Hero", "clock", "../Box", "INVALID_VALUE", "Timer"],
      ["Hero", "postion", [1, 2], "PROPERTY_NOT_FOUND", "position"],
      ["Hero", "secret", 1, "PROPERTY_NOT_FOUND", "@export"],
      ["Hero", "position:z", 1, "PROPERTY_NOT_FOUND", "x, y"],
      ["Hero", "material:blend_mode", 1, "PROPERTY_NOT_FOUND", "is empty"],
      ["Hero", "scene", path, "WOULD_NOT_PERSIST", "itself"],
      ["Hero", "metadata/pal", { type: "Node3D", path: "Box" }, "WOULD_NOT_PERSIST", "NodePath"],
      ["Hero", "material", `Resource("${script}")`, "INVALID_VALUE", "res://"],
      [
        "Hero",
        "script",
        { type: "GDScript", properties: { "script/source": "@tool" } },
        "INVALID_VALUE",
        "code",
      ],
      ["Box", "script", script, "INVALID_VALUE", "extends Node2D"],
      ["Sprite", "texture", "res://values_absent.png", "FILE_NOT_FOUND", "values_absent"],
      ["Sprite", "texture", sound, "INVALID_VALUE", "AudioStreamWAV"],
      ["Row/Cell", "position", [9, 9], "WOULD_NOT_PERSIST", "container"],
      ["Turned", "rotation_order", "XYZ", "WOULD_NOT_PERSIST", "First set the mode"],
      ["Dust", "emission_sphere_radius", 9, "WOULD_NOT_PERSIST", "First set the mode"],
    ] as const) {
      const refusal = { code, message: expect.stringContaining(hint), context: { dirty: false } };
      expect(await set(node, property, value)).toMatchObject(refusal);
    }
    expect((await editorState(editor)).history).toEqual([]);
    expect(await editor.save()).toBe(before);
  });

  test("a node without a script says null for it, and unknown for an invented property", async () => {
    const { assistant, get } = await opened(["Bare"]);
    expect(await get("Bare", "script")).toBeNull();
    const reply = await assistant.call("godot_get_node", { node_path: "Bare", properties: ["mana"] });
    expect(reply).toMatchObject({ code: "PROPERTY_NOT_FOUND", message: expect.stringContaining("unknown") });
  });
});

describe("what Godot makes of a value is reported", () => {
  test("a clamp, and a value that the inspector would not allow", async () => {
    const { set } = await opened(["Bar:ProgressBar", "Camera:Camera2D"]);
    const clamped = await set("Bar", "value", 500);
    expect(clamped.data.value).toBe(100);
    expect(clamped.warnings?.[0]).toMatch(/adjusted value from 500.* to 100/);
    expect((await set("Camera", "drag_left_margin", 3)).warnings?.[0]).toContain("from 0.0 to 1.0");
  });

  test("a NodePath that was given from the root, or leads nowhere", async () => {
    const { set, editor } = await opened([hero, "Clocks", "Clocks/Timer:Timer"]);
    const rebased = await set("Hero", "clock", "Clocks/Timer");
    expect(rebased.data.value).toBe('NodePath("../Clocks/Timer")');
    expect(rebased.warnings?.[0]).toContain("stored as");
    expect(await editor.run<string>('return node("Hero").get_node(node("Hero").clock).name')).toBe("Timer");
    const dangling = await set("Hero", "clock", "../Later");
    expect(dangling.data.value).toBe('NodePath("../Later")');
    expect(dangling.warnings?.[0]).toContain("no node");
  });

  test("a value too large to show is cut, and kept when written back", async () => {
    const { bench, set, editor } = await opened([hero]);
    await set("Hero", "label", "long ".repeat(9000));
    const { label } = await readProperties(bench, "Hero");
    expect(label).toStartWith("<cut: String of length 45000");
    await set("Hero", "label", label);
    expect(await editor.run<number>('return node("Hero").label.length()')).toBe(45_000);
  });
});

describe("undo restores all that a setter changed", () => {
  test.each([
    ["a range's value", "Bar", "max_value", 10],
    ["a list's items", "List", "item_count", 0],
    ["a control's layout", "Bar/Label", "anchors_preset", "Center"],
    ["a script's exports", "Hero", "script", "null"],
    ["new metadata", "Hero", "metadata/c", 3],
    ["the order of metadata", "Hero", "metadata/a", "null"],
    ["a theme's keys", "Bar", "theme:Label/colors/font_color", "red"],
  ])("%s", async (_, node, property, value) => {
    const { assistant, editor, set } = await opened([
      `${hero}\nhealth = 7\nmetadata/a = 1\nmetadata/b = 2`,
      "Bar:ProgressBar\nvalue = 60.0",
      "Bar/Label:Label\nlayout_mode = 0\noffset_left = 3.0\noffset_right = 50.0\noffset_bottom = 40.0",
      'List:ItemList\nitem_count = 1\nitem_0/text = "Sword"',
    ]);
    await set("Bar", "theme", { type: "Theme", properties: { "Button/font_sizes/font_size": 9 } });
    const before = await editor.save();
    expect((await set(node, property, value)).ok).toBe(true);
    const after = await editor.save();
    expect(after).not.toBe(before);
    await assistant.ok("godot_undo");
    expect(await editor.save()).toBe(before);
    await assistant.ok("godot_undo", { redo: true });
    expect(await editor.save()).toBe(after);
  });
});

describe("resources", () => {
  const shapeFile = (radius: number) =>
    `[gd_resource type="CircleShape2D" format=3]\n\n[resource]\nradius = ${radius}\n`;
  const user = (name: string) => `${name}:CollisionShape2D\nshape = ExtResource("shape")`;

  test("an image is assigned by its path or its uid, and saved", async () => {
    const { assistant, editor, project, set } = await opened(["A:Sprite2D", "B:Sprite2D"]);
    const image = "res://values_image.png";
    project.write({ [image]: pngOf(3, 2, () => 0xff0000ff) });
    await assistant.ok("godot_import_files", { paths: [image] });
    const uid = /uid:\/\/\w+/.exec(project.read(`${image}.import`))?.[0];
    expect([
      (await set("A", "texture", image)).data.value,
      (await set("B", "texture", uid)).data.value,
    ]).toEqual([image, image]);
    expect((await set("A", "texture:resource_name", "x")).code).toBe("WOULD_NOT_PERSIST");
    expect(await editor.save()).toMatch(/values_image\.png.*texture = ExtResource.*texture = ExtResource/s);
  });

  test("a new one takes the keys that it does not list yet", async () => {
    const { bench, set, get, editor } = await opened(["Map:TileMapLayer", "A:Path2D", "B:Path2D"]);
    const texture = { type: "PlaceholderTexture2D", properties: { size: [32, 16] } };
    const points = [
      [-8, -8],
      [8, -8],
      [8, 8],
    ];
    const atlas = { texture, "0:0/0": 0, "0:0/0/physics_layer_0/polygon_0/points": points };
    const properties = {
      "physics_layer_0/collision_layer": 2,
      "sources/0": { type: "TileSetAtlasSource", properties: atlas },
    };
    expect(await set("Map", "tile_set", { type: "TileSet", properties })).toMatchObject({ ok: true });
    expect(await set("Map", "tile_set:sources/0:0:0/0/probability", 0.5)).toMatchObject({ ok: true });
    const before = await editor.save();
    expect((await set("Map", "tile_set:no/such_key", 1)).code).toBe("PROPERTY_NOT_FOUND");
    const steps = [
      setStep("Map", "tile_set:sources/0:1:0/0", 0),
      setStep("Map", "tile_set:sources/0:0:0/0/physics_layer_0/polygon_1/points", points),
      setStep("Map", "tile_set:navigation_layer_0/layers", 2),
    ];
    await bench.assistant.ok("godot_batch", { steps });
    await bench.assistant.ok("godot_undo");
    expect(await editor.save()).toBe(before);
    await set("A", "curve", { type: "Curve2D", properties: { point_count: 2, "point_1/position": [3, 4] } });
    expect(await set("B", "curve", await get("A", "curve"))).toMatchObject({ ok: true });
    await reopen(bench);
    const stored = await editor.run(`
      var tile = node("Map").tile_set.get_source(0).get_tile_data(Vector2i.ZERO, 0)
      return [tile.get_collision_polygon_points(0, 0).size(), tile.probability, node("B").curve.get_baked_length()]`);
    expect(stored).toEqual([3, 0.5, expect.closeTo(5)]);
  });

  test("an edit of a shared embedded one names its users", async () => {
    const { set, editor } = await opened(["A:CollisionShape2D", "Deep", "Deep/B:CollisionShape2D"]);
    await set("A", "shape", { type: "CircleShape2D" });
    expect((await set("A", "shape:radius", 2)).warnings).toBeUndefined();
    await editor.run('node("Deep/B").shape = node("A").shape');
    expect((await set("A", "shape:radius", 3)).warnings?.[0]).toContain("A (shape), Deep/B (shape)");
  });

  test("an edit of an external one names its users, and reaches its file with the save", async () => {
    const shape = "res://values_shared.tres";
    const { project } = await sharedWorkbench();
    const neighbour = externalScene(sceneText("Root", [user("A")]), { shape });
    project.write({ [shape]: shapeFile(1), "values_neighbour.tscn": neighbour });
    const { assistant, set } = await opened([user("A"), user("B")], { shape });
    await assistant.ok("godot_batch", { steps: [setStep("A", "shape:radius", 9)], dry_run: true });
    expect((await set("A", "shape:radius", -1)).code).toBe("INVALID_VALUE");
    await assistant.ok("godot_save_scene");
    expect(project.read(shape)).toBe(shapeFile(1));
    const { warnings } = await set("A", "shape:radius", 2.5);
    expect(warnings?.join()).toMatch(/values_shared\.tres.*values_neighbour\.tscn.*B \(shape\)/);
    await assistant.ok("godot_save_scene");
    expect(project.read(shape)).toContain("radius = 2.5");
    await assistant.ok("godot_undo");
    await assistant.ok("godot_save_scene");
    expect(project.read(shape)).toContain("radius = 1.0");

    await set("A", "shape:radius", 3);
    project.write({ [shape]: shapeFile(4) });
    expect((await assistant.call("godot_save_scene")).code).toBe("CONFIRMATION_REQUIRED");
    expect(project.read(shape)).toBe(shapeFile(4));
    await assistant.ok("godot_save_scene", { confirm: true });
  });

  test("one that belongs to an instanced scene is not edited through the instance", async () => {
    const { project, assistant } = await sharedWorkbench();
    const part = "res://values_part.tscn";
    const embedded = '[sub_resource type="CircleShape2D" id="s"]\n\n[node';
    project.write({
      [part]: sceneText('Part:CollisionShape2D\nshape = SubResource("s")').replace("[node", embedded),
    });
    const { set } = await opened([]);
    await assistant.ok("godot_create_node", { parent_path: ".", scene_path: part });
    const refusal = { code: "WOULD_NOT_PERSIST", message: expect.stringContaining(part) };
    expect(await set("Part", "shape:radius", 3)).toMatchObject(refusal);
  });
});
