import { beforeAll, describe, expect, test } from "bun:test";
import { create } from "../harness/editing.ts";
import { atlas, images } from "../harness/files.ts";
import { sceneText } from "../harness/scenes.ts";
import { sharedWorkbench } from "../harness/shared-workbench.ts";
import type { Workbench } from "../harness/workbench.ts";

let bench: Workbench;
beforeAll(async () => {
  bench = await sharedWorkbench();
  await bench.add(images);
});

const made = (type: string, properties = {}) => ({ type, properties });
const set = (property, value, node_path = "It") =>
  bench.assistant.ok("godot_set_property", { node_path, property, value });

/** What Godot makes of the saved file: each expression about `it`, as text. */
async function saved(...expressions: string[]): Promise<string[]> {
  await bench.reopen();
  const texts = expressions.map((expression) => `str(${expression})`);
  return bench.editor.run(`await frames(2)\nvar it = node("It")\nreturn [${texts.join(", ")}]`);
}

/** Creates a node with these properties, and a twin from what was read of it; both must give `expected`. */
async function roundTrip(type: string, properties, expected: Record<string, string>): Promise<void> {
  for (const pass of ["given", "read"]) {
    const source =
      pass === "given"
        ? properties
        : (await bench.getNode("It", { properties: Object.keys(properties) })).properties;
    await bench.open(sceneText("Level:Node"));
    await bench.batch(create(type, "It", source));
    expect(await saved(...Object.keys(expected))).toEqual(Object.values(expected));
  }
}

describe("layout", () => {
  const screen = "Screen:Control\nlayout_mode = 3\noffset_right = 400.0\noffset_bottom = 200.0";

  test.each([
    ["Full Rect", "[P: (0.0, 0.0), S: (400.0, 200.0)]"],
    ["PRESET_CENTER", "[P: (180.0, 90.0), S: (40.0, 20.0)]"],
    ["bottom_right", "[P: (360.0, 180.0), S: (40.0, 20.0)]"],
    [10, "[P: (0.0, 0.0), S: (400.0, 20.0)]"],
  ])("the anchor preset %p places a Control", async (anchors_preset, rect) => {
    await bench.open(sceneText(screen));
    await bench.batch(create("ColorRect", "It", { custom_minimum_size: [40, 20], anchors_preset }));
    expect(await saved("it.get_rect()")).toEqual([rect]);
  });

  test("an undo takes a preset back", async () => {
    await bench.open(sceneText(screen));
    await bench.batch(create("ColorRect", "It", { position: [5, 6], size: [7, 8] }));
    const before = await bench.editor.save();
    await set("anchors_preset", "Full Rect");
    await bench.assistant.ok("godot_undo");
    expect(await bench.editor.save()).toBe(before);
  });

  test("container flags are set by name", async () => {
    await bench.open(sceneText("Row:HBoxContainer\noffset_right = 400.0\noffset_bottom = 200.0"));
    const flags = { size_flags_horizontal: "SIZE_EXPAND_FILL", size_flags_vertical: "Shrink Center" };
    await bench.batch(create("ColorRect", "It", { custom_minimum_size: [40, 20], ...flags }));
    expect(await saved("it.get_rect()")).toEqual(["[P: (0.0, 90.0), S: (400.0, 20.0)]"]);
    await set("size_flags_horizontal", ["Expand", "Shrink End"]);
    await set("size_flags_vertical", "SIZE_SHRINK_BEGIN");
    expect(await saved("it.position")).toEqual(["(360.0, 0.0)"]);
  });
});

describe("looks survive saving, and being read and written again", () => {
  const panel = made("StyleBoxFlat", { bg_color: "navy_blue", corner_radius_top_left: 6 });
  const gradient = made("Gradient", { offsets: [0, 0.5, 1], colors: ["red", "#00ff00", [0, 0, 1]] });
  const curve = made("Curve", { point_count: 2, "point_0/position": [0, 1], "point_1/position": [1, 0] });

  test("theme overrides and style boxes", () =>
    roundTrip(
      "Button",
      { "theme_override_styles/normal": panel, "theme_override_font_sizes/font_size": 30 },
      {
        'it.get_theme_stylebox("normal").corner_radius_top_left': "6",
        'it.get_theme_font_size("font_size")': "30",
      },
    ));

  test("a theme", () =>
    roundTrip(
      "Button",
      {
        theme: made("Theme", {
          "Button/colors/font_color": "red",
          "Button/styles/normal": panel,
          "Button/font_sizes/font_size": 21,
          "Button/constants/h_separation": 9,
          "Button/icons/icon": atlas,
        }),
      },
      {
        'it.get_theme_color("font_color").to_html()': "ff0000ff",
        'it.get_theme_stylebox("normal").bg_color.to_html()': "000080ff",
        'it.get_theme_font_size("font_size")': "21",
        'it.get_theme_constant("h_separation")': "9",
        'it.get_theme_icon("icon").resource_path': atlas,
      },
    ));

  test("a standard material", () =>
    roundTrip(
      "MeshInstance3D",
      {
        mesh: made("SphereMesh"),
        "surface_material_override/0": made("StandardMaterial3D", {
          emission: "orange",
          emission_enabled: true,
          albedo_texture: atlas,
          transparency: "Alpha",
        }),
      },
      {
        "it.get_active_material(0).emission.to_html()": "ffa500ff",
        "it.get_active_material(0).transparency": "1",
        "it.get_active_material(0).albedo_texture.get_width()": "64",
      },
    ));

  test("a shader material", () => {
    const shader = "res://looks_tint.gdshader";
    bench.project.write({ [shader]: "shader_type canvas_item;\nuniform vec4 tint : source_color;\n" });
    return roundTrip(
      "Sprite2D",
      { material: made("ShaderMaterial", { shader, "shader_parameter/tint": "red" }) },
      { 'it.material.get_shader_parameter("tint").to_html()': "ff0000ff" },
    );
  });

  test("an environment with a sky", () =>
    roundTrip(
      "WorldEnvironment",
      {
        environment: made("Environment", {
          background_mode: "Sky",
          sky: made("Sky", { sky_material: made("ProceduralSkyMaterial", { sky_top_color: "#123456" }) }),
          fog_enabled: true,
          fog_density: 0.25,
          tonemap_mode: "ACES",
        }),
      },
      {
        "it.environment.sky.sky_material.sky_top_color.to_html()": "123456ff",
        "[it.environment.background_mode, it.environment.fog_density, it.environment.tonemap_mode]":
          "[2, 0.25, 3]",
      },
    ));

  test("GPU particles with a gradient and a curve", () =>
    roundTrip(
      "GPUParticles3D",
      {
        draw_pass_1: made("QuadMesh"),
        process_material: made("ParticleProcessMaterial", {
          emission_shape: "Sphere",
          emission_sphere_radius: 2,
          initial_velocity_min: 3,
          initial_velocity_max: 5,
          color_ramp: made("GradientTexture1D", { gradient }),
          scale_curve: made("CurveTexture", { curve }),
        }),
      },
      {
        "[it.process_material.emission_sphere_radius, it.process_material.initial_velocity]":
          "[2.0, (3.0, 5.0)]",
        "it.process_material.color_ramp.gradient.sample(0.5).to_html()": "00ff00ff",
        "it.process_material.scale_curve.curve.sample(0.5)": "0.5",
      },
    ));

  test("CPU particles with a gradient and a curve", () =>
    roundTrip(
      "CPUParticles2D",
      { color_ramp: gradient, scale_amount_curve: curve },
      { "it.color_ramp.sample(1).to_html()": "0000ffff", "it.scale_amount_curve.sample(0)": "1.0" },
    ));

  test.each([
    ["2D", [3, 4]],
    ["3D", [0, 3, 4]],
  ])("a %s path", (space, end) =>
    roundTrip(
      `Path${space}`,
      { curve: made(`Curve${space}`, { point_count: 2, "point_1/position": end }) },
      { "roundi(it.curve.get_baked_length())": "5" },
    ),
  );
});

describe("without the builders, a refusal to paint gives a value that the generic tools can set", () => {
  async function paintAfterAdvice(property: string, stroke): Promise<void> {
    const args = { node_path: "It", strokes: [stroke] };
    const { message } = await bench.assistant.call("godot_paint_cells", args);
    expect(message).toContain("--tools default,world");
    await set(property, /\{.*\}/.exec(message)?.[0].replace("res://tiles.png", atlas));
    await bench.assistant.ok("godot_paint_cells", args);
  }

  test("a TileSet with collision", async () => {
    await bench.open(sceneText("Level", ["It:TileMapLayer"]));
    await paintAfterAdvice("tile_set", { tile: "0,0", points: [[0, 0]] });
    expect(await saved("it.get_cell_tile_data(Vector2i.ZERO).get_collision_polygon_points(0, 0)[2]")).toEqual(
      ["(8.0, 8.0)"],
    );
  });

  test("a MeshLibrary", async () => {
    await bench.open(sceneText("Level:Node3D", ["It:GridMap"]));
    await paintAfterAdvice("mesh_library", { tile: "Floor", points: [[0, 0, 0]] });
    expect(await saved("it.get_meshes()[1].get_class()")).toEqual(["BoxMesh"]);
  });
});
