import { afterAll, beforeAll, describe, expect, test } from "bun:test";
import { create, editorState, step } from "../harness/editing.ts";
import { atlas, images, sheet } from "../harness/files.ts";
import { externalScene, sceneText } from "../harness/scenes.ts";
import { sharedWorkbench } from "../harness/shared-workbench.ts";
import type { Workbench } from "../harness/workbench.ts";

const resource = (type: string, id: string, ...lines: string[]) =>
  `[sub_resource type="${type}" id="${id}"]\n${lines.join("\n")}\n`;
const withResources = (text: string, ...resources: string[]) =>
  text.replace("[node ", `${resources.join("\n")}\n[node `);
const at = (...numbers: number[]) => `position = Vector${numbers.length}(${numbers})`;
const body = (head: string, shape: string, lines: string[] = [], shapeLine = "") => [
  [head, ...lines].join("\n"),
  `${head.split(":")[0]}/Shape:CollisionShape${head.slice(-2)}\nshape = SubResource("${shape}")\n${shapeLine}`,
];

const flat = externalScene(
  withResources(
    sceneText("Level", [
      'Map:TileMapLayer\ntile_set = SubResource("tiles")',
      ...body("Hero:CharacterBody2D", "square", [at(8, 55.9)]),
      'Hero/Look:Sprite2D\ntexture = ExtResource("sheet")\nhframes = 2',
      ...body("Zone:Area2D", "square", [at(40, 20)]),
      ...body("Ghost:StaticBody2D", "square", [at(40, 40)], "disabled = true"),
      ...body("Gate:StaticBody2D", "square", [at(22, 50), "collision_layer = 4"]),
      ...body("Ball:RigidBody2D", "round", [at(200, 0)]),
    ]),
    resource("RectangleShape2D", "square", "size = Vector2(16, 16)"),
    resource("CircleShape2D", "round"),
    resource(
      "TileSetAtlasSource",
      "atlas",
      'texture = ExtResource("atlas")\n0:0/0 = 0\n1:0/0 = 0',
      "0:0/0/physics_layer_0/polygon_0/points = PackedVector2Array(-8, -8, 8, -8, 8, 8, -8, 8)",
    ),
    resource("TileSet", "tiles", 'physics_layer_0/collision_layer = 1\nsources/0 = SubResource("atlas")'),
  ),
  { atlas, sheet },
);

const spatial = withResources(
  sceneText("Level:Node3D", [
    'Map:GridMap\nmesh_library = SubResource("library")',
    `House:CSGCombiner3D\nuse_collision = true\n${at(20, 0, 0)}`,
    "House/Floor:CSGBox3D\nsize = Vector3(10, 2, 10)",
    `House/Dome:CSGSphere3D\nradius = 2.0\n${at(0, 1, 0)}`,
    `Painted:MeshInstance3D\nmesh = SubResource("mesh")\n${at(-10, 0, 0)}`,
    ...body("Hero:CharacterBody3D", "box", [at(1, 5, 1)]),
    `Hero/Look:MeshInstance3D\nmesh = SubResource("mesh")\n${at(0, 0.5, 0)}`,
    ...body("Trap:Area3D", "box", [at(1, 6, 1), "monitoring = false"]),
    ...body("Sensor:Area3D", "box", [at(2, 5, 1)]),
  ]),
  resource("BoxShape3D", "box", "size = Vector3(2, 2, 2)"),
  resource("BoxMesh", "mesh", "size = Vector3(2, 2, 2)"),
  resource(
    "MeshLibrary",
    "library",
    'item/0/name = "Block"\nitem/0/mesh = SubResource("mesh")',
    'item/0/shapes = [SubResource("box"), Transform3D(1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0)]',
  ),
);

let bench: Workbench;
let target = "editor";
// biome-ignore lint/suspicious/noExplicitAny: the tests reach into the result freely
const query = (args): Promise<any> => bench.ok("godot_query_space", { target, ...args });
const paths = (hits: { path: string }[] = []) => hits.map((hit) => hit.path);

async function openFlat() {
  const path = await bench.open(flat);
  const cells = { map: ["####~#", "####.#"], legend: { "#": "0,0", "~": "1,0" }, origin: [0, 4] };
  await bench.ok("godot_paint_cells", { node_path: "Map", ...cells });
  return path;
}

async function openSpatial() {
  const path = await bench.open(spatial);
  const points = [-1, 0].map((y) => [-2 * y, y, -2 * y]);
  await bench.ok("godot_paint_cells", {
    node_path: "Map",
    strokes: [{ tile: "Block", shape: "rect", points }],
  });
  return path;
}

beforeAll(async () => {
  bench = await sharedWorkbench("headless game");
  await bench.add(images);
  await bench.ok("godot_set_setting", { settings: { "layer_names/2d_physics/layer_3": "gates" } });
});

describe.each(["editor", "game"])("in the %s", (where) => {
  function using(open: () => Promise<string>) {
    beforeAll(async () => {
      target = where;
      const scene_path = await open();
      if (where === "game") await bench.ok("godot_play", { scene_path, frozen: true });
    });
    afterAll(() => bench.ok("godot_stop"));
  }

  describe("2D", () => {
    using(openFlat);

    test("a ray names the cell that it hits, and what it passed on the way", async () => {
      const { hits, ignored } = await query({ from: [40, 0] });
      expect(hits).toEqual([
        {
          path: "Map",
          type: "TileMapLayer",
          position: [40, 64],
          normal: [0, -1],
          distance: 64,
          cell: [2, 4],
          tile: "0:0,0",
          layers: [1],
        },
      ]);
      expect(ignored).toMatchObject([
        { path: "Zone" },
        { shape_path: "Ghost/Shape", reason: "Its shape is disabled." },
      ]);
      expect(await query({ from: [72, 0], to: "Vector2(72, 500)" })).toMatchObject({
        hits: [],
        ignored: [{ cell: [4, 4], reason: "Its tile has no collision shape." }],
      });
      expect((await query({ from: [206, -50] })).hits).toMatchObject([
        { position: [206, -8], normal: [0.6, -0.8] },
      ]);
      expect(paths((await query({ from: [22, 0] })).hits)).toEqual(["Gate", "Map"]);
      expect(paths((await query({ from: [22, 0], mask: 1 })).hits)).toEqual(["Map"]);
    });

    test("a point and a shape find what is there", async () => {
      expect((await query({ point: [20, 85] })).hits).toMatchObject([{ cell: [1, 5] }]);
      expect(paths((await query({ point: [40, 20] })).hits)).toEqual(["Zone"]);
      expect((await query({ point: [209, 9] })).hits).toEqual([]);
      for (const shape of [4, [8, 8], { type: "CapsuleShape2D" }]) {
        expect(paths((await query({ point: [209, 9], shape })).hits)).toEqual(["Ball"]);
      }
    });

    test("a node has what it touches, its floor, and the fit of its sprite", async () => {
      const { hits, floor, fit } = await query({ node_path: "Hero" });
      expect(hits).toContainEqual(expect.objectContaining({ cell: [0, 4], collides: true }));
      expect(hits).toContainEqual(expect.objectContaining({ path: "Gate", collides: false }));
      expect(floor).toMatchObject({ cell: [0, 4], distance: 0.1 });
      expect(fit.gaps).toEqual({ left: 2, right: 6, top: 4 });
    });

    test("two bodies are told why they collide or not", async () => {
      const pair = (node_path, other_path) => query({ node_path, other_path });
      expect(await pair("Hero", "Gate")).toMatchObject({
        collides: false,
        touching: true,
        reasons: [
          'The collision_mask of Hero (layer 1) has nothing of the collision_layer of Gate (layer 3 "gates").',
        ],
      });
      expect(await pair("Hero", "Ghost")).toMatchObject({
        collides: false,
        reasons: ["Ghost/Shape is disabled."],
      });
      expect(await pair("Map", "Hero/Shape")).toMatchObject({ collides: true, touching: true });
      expect(await pair("Zone", "Hero")).toMatchObject({ collides: true, touching: false });
      expect((await pair("Gate", "Map")).reasons.join()).toContain("Both are static");
    });

    test("a node that is no collider gets no verdict", async () => {
      const reply = await query({ node_path: "Map", other_path: "Hero/Look" });
      expect([reply.collides, reply.touching]).toEqual([undefined, undefined]);
      expect(reply.reasons[0]).toContain("Name Hero, which it is part of.");
    });

    test("a body that is in its floor is told so", async () => {
      await bench.ok("godot_set_property", {
        target,
        node_path: "Hero",
        property: "position",
        value: [8, 58],
      });
      const { message } = await bench.assistant.call("godot_query_space", { target, node_path: "Hero" });
      expect(message).toContain("Its floor is Map, and it is sunk 2.0 into that.");
    });
  });

  describe.each([
    ["RayCast", 2],
    ["RayCast", 3],
    ["ShapeCast", 2],
    ["ShapeCast", 3],
  ] as const)("a %s%dD", (kind, size) => {
    const point = (x) => `Vector${size}(${[x, 0, 0].slice(0, size)})`;
    const isRay = kind === "RayCast";
    const cast = (path, ...lines) =>
      [
        `${path}:${kind}${size}D`,
        `target_position = ${point(100)}`,
        isRay ? "" : 'shape = SubResource("small")',
        ...lines,
      ].join("\n");
    const box = (id, side) =>
      resource(
        size === 2 ? "RectangleShape2D" : "BoxShape3D",
        id,
        `size = Vector${size}(${Array(size).fill(side)})`,
      );
    const scene = withResources(
      sceneText(`Level:Node${size}D`, [
        ...body(`Zone:Area${size}D`, "box", [`position = ${point(20)}`]),
        ...body(`Wall:StaticBody${size}D`, "box", [`position = ${point(50)}`]),
        ...body(`Back:StaticBody${size}D`, "box", [`position = ${point(80)}`]),
        cast("Plain"),
        cast("Off", "enabled = false"),
        cast("Masked", "collision_mask = 2"),
        cast("Areas", "collide_with_areas = true", "collide_with_bodies = false"),
        cast("Short", `target_position = ${point(30)}`),
        cast("Away", `target_position = ${point(-30)}`),
        cast("Wall/Own", `position = ${point(-20)}`),
        cast("Within", `position = ${point(50)}`),
        cast("Excepting"),
      ]),
      box("box", 10),
      box("small", 2),
    );
    using(() => bench.open(scene));

    // In the game, a verdict is given only if the engine's own result agrees.
    test("is told whether it hits, and why not", async () => {
      if (where === "game") await bench.ok("godot_step", { frames: 2 });
      for (const [node_path, other_path, collides, touching, reason] of [
        ["Plain", "Wall", true, true, "Plain detects Wall, on layer 1."],
        ["Wall/Shape", "Plain", true, true, "Plain detects Wall"],
        ["Plain", "Back", false, true, "stopped by Wall"],
        ["Plain", "Zone", false, true, "collide_with_areas off"],
        ["Off", "Wall", false, true, "enabled is off"],
        ["Masked", "Wall", false, true, "collision_mask of Masked (layer 2)"],
        ["Areas", "Zone", true, true, "Areas detects Zone"],
        ["Areas", "Wall", false, true, "collide_with_bodies off"],
        ["Short", "Wall", true, false, isRay ? "15.0 too short" : /1(4\.0|3\.9)\d* too short/],
        ["Away", "Wall", true, false, "lies that way"],
        ["Wall/Own", "Wall", false, true, "exclude_parent on"],
        ["Within", "Wall", false, true, isRay ? "hit_from_inside" : "stopped by Back"],
        ["Within", "Back", true, true, "Within detects Back"],
      ] as const) {
        const reply = await query({ node_path, other_path });
        expect({ ...reply, reason: reply.reasons[0] }, `${node_path} and ${other_path}`).toMatchObject({
          collides,
          touching,
          reason:
            typeof reason === "string" ? expect.stringContaining(reason) : expect.stringMatching(reason),
        });
      }
      const { hits, ignored } = await query({ node_path: "Plain" });
      expect([paths(hits), paths(ignored)]).toEqual([["Wall"], ["Zone", "Back"]]);
      expect(hits[0].position[0]).toBeCloseTo(45, 0);
      expect((await query({ node_path: "Plain", other_path: "Off" })).collides).toBeUndefined();
    });

    test("may have an exception, which cannot be read", async () => {
      if (where === "game") {
        await bench.ok("godot_call_method", {
          node_path: "Excepting",
          method: "add_exception",
          arguments: ["Wall"],
        });
        await bench.ok("godot_step");
      }
      const { collides, reasons } = await query({ node_path: "Excepting", other_path: "Wall" });
      expect(collides).toBe(where === "game" ? undefined : true);
      expect(reasons.join()).toContain(where === "game" ? "Godot found Back" : "Exceptions that a script");
    });
  });

  describe("3D", () => {
    using(openSpatial);

    test("a ray names the cell, the part of a CSG tree, or the mesh that has no collision", async () => {
      expect((await query({ from: [3, 9, 5] })).hits).toMatchObject([
        { path: "Map", position: [3, 2, 5], normal: [0, 1, 0], cell: [1, 0, 2], tile: "Block" },
      ]);
      expect((await query({ from: [-5, 1, 5], to: [50, 1, 5] })).hits[0]).toMatchObject({
        cell: [0, 0, 2],
        distance: 5,
      });
      expect((await query({ from: [21.9, 9, 1.9] })).hits).toMatchObject([
        { path: "House", shape_path: "House/Floor", position: [21.9, 1, 1.9] },
      ]);
      expect((await query({ from: [20.3, 9, 0.2] })).hits).toMatchObject([{ shape_path: "House/Dome" }]);
      expect(await query({ from: [-10, 9, 0] })).toMatchObject({
        hits: [],
        ignored: [{ path: "Painted", position: [-10, 1, 0] }],
      });
    });

    test("a point and a shape find what is there, also inside CSG", async () => {
      expect((await query({ point: [24, 0, 4] })).hits).toMatchObject([{ shape_path: "House/Floor" }]);
      expect((await query({ point: [24, 2, 4] })).hits).toEqual([]);
      expect(paths((await query({ point: [24, 2, 4], shape: 1.5 })).hits)).toEqual(["House"]);
      expect((await query({ point: [4, 2, 4], shape: [1, 1, 1] })).hit_count).toBe(4);
    });

    test("a node is told of a mesh that floats, and of an area that does not look", async () => {
      const { hits, floor, fit } = await query({ node_path: "Hero" });
      expect(fit.gaps).toEqual({ bottom: 0.5, top: -0.5 });
      expect(floor).toMatchObject({ cell: [0, 0, 0], distance: 2 });
      expect(hits.toSorted((a, b) => a.path.localeCompare(b.path))).toMatchObject([
        { path: "Sensor", collides: true },
        { path: "Trap", collides: false, reason: "Trap has monitoring off." },
      ]);
    });

    test("a node that was just moved is found in its new place", async () => {
      await bench.ok("godot_set_property", {
        target,
        node_path: "Hero",
        property: "position",
        value: [50, 0, 0],
      });
      expect(paths((await query({ from: [50, 9, 0] })).hits)).toEqual(["Hero"]);
    });
  });
});

describe("editing", () => {
  const position = (path) => bench.editor.run(`return str(node("${path}").global_position)`);
  beforeAll(() => {
    target = "editor";
  });

  test("a new node stands on the ground, is saved there, and goes with one undo", async () => {
    await openSpatial();
    const crate = { type: "CSGBox3D", name: "Crate", parent_path: "Sensor", drop_onto: "." };
    const { landed } = await bench.ok("godot_create_node", { ...crate, properties: { position: [1, 9, 4] } });
    expect(landed).toEqual({ position: [3, 2, 5], on: "Map", cell: [1, 0, 2] });
    await bench.ok("godot_undo");
    expect(await bench.editor.run('return root.has_node("Sensor/Crate")')).toBeFalse();
    await bench.ok("godot_create_node", { ...crate, properties: { position: [1, -6, 4] } });
    await bench.reopen();
    expect(await position("Sensor/Crate")).toBe("(3.0, 2.5, 5.0)");
  });

  test("a node lands on ground from the same batch, and on a mesh without collision", async () => {
    await openSpatial();
    const marker = (name, x) =>
      step("godot_create_node", {
        type: "Marker3D",
        name,
        parent_path: ".",
        properties: { position: [x, 20, 0] },
        drop_onto: ".",
      });
    await bench.batch(
      create("CSGBox3D", "Step", { position: [4, 1.5, 0] }, "House"),
      marker("A", 24),
      marker("B", -10),
    );
    expect([await position("A"), await position("B")]).toEqual(["(24.0, 2.0, 0.0)", "(-10.0, 1.0, 0.0)"]);
  });

  test("a moved node stands on its collision shape, and undo lifts it again", async () => {
    await openFlat();
    await bench.set("Ball", "position", [56, 0]);
    expect(
      await bench.ok("godot_move_node", { node_path: "Ball", name: "Rock", drop_onto: "Map" }),
    ).toMatchObject({
      path: "Rock",
      landed: { position: [56, 64], on: "Map", cell: [3, 4] },
    });
    expect(await position("Rock")).toBe("(56.0, 54.0)");
    await bench.ok("godot_undo");
    expect(await position("Ball")).toBe("(56.0, 0.0)");
    await bench.ok("godot_move_node", { node_path: "Ball", drop_onto: ".", index: 0, name: "", type: "" });
    expect(await position("Ball")).toBe("(56.0, 54.0)");
  });

  test("a body is warned of ground that would not hold it", async () => {
    await openSpatial();
    const drop = async (position) => {
      await bench.set("Hero", "position", position);
      return bench.assistant.call("godot_move_node", { node_path: "Hero", drop_onto: "." });
    };
    expect((await drop([3, 9, 3])).warnings).toBeUndefined();
    expect(await drop([-10, 9, 0])).toMatchObject({
      message: expect.stringContaining("stands on Painted, where nothing is solid."),
      warnings: [expect.stringContaining("Painted would not hold Hero.")],
    });
    await bench.set("Hero", "collision_mask", 6);
    expect((await drop([3, 9, 3])).warnings).toEqual([
      expect.stringContaining("Map would not hold Hero. The collision_mask of Hero (layers 2, 3)"),
    ]);
  });

  test("what cannot be dropped or asked is refused", async () => {
    await openFlat();
    const drop = { type: "Node2D", parent_path: ".", drop_onto: "Map", properties: { position: [72, 0] } };
    await bench.refusesEdit("godot_create_node", drop, "INVALID_ARGUMENT", "no surface");
    await bench.refusesEdit(
      "godot_create_node",
      { ...drop, type: "Label" },
      "INVALID_ARGUMENT",
      "cannot be dropped",
    );
    await bench.refusesEdit(
      "godot_move_node",
      { node_path: "Hero", drop_onto: "Hero/Shape" },
      "INVALID_ARGUMENT",
      "own branch",
    );
    const before = await editorState(bench.editor);
    const refuses = (args, code, words) => bench.refuses("godot_query_space", args, code, words);
    await refuses({}, "INVALID_ARGUMENT", "exactly one");
    await refuses({ from: [0, 0], to: [0, 0] }, "INVALID_ARGUMENT", "the same");
    await refuses({ from: [0, 0], to: [0, 0, 1] }, "INVALID_VALUE", "Vector2");
    await refuses({ from: [1e30, 0] }, "INVALID_ARGUMENT", "within");
    await refuses({ point: [0, 0], shape: -1 }, "INVALID_ARGUMENT", "radius");
    await refuses({ point: [0, 0], shape: { type: "BoxShape3D" } }, "INVALID_VALUE", "Shape2D");
    await refuses({ node_path: "Hero", other_path: "." }, "INVALID_ARGUMENT", "Name one");
    expect((await query({ from: [0, 9, 0] })).warnings).toContain("2D");
    const blanks = { to: "", point: "", shape: "", node_path: "", other_path: "", mask: 0 };
    expect(paths((await query({ from: "[56, 0]", ...blanks })).hits)).toEqual(["Map"]);
    expect(await editorState(bench.editor)).toEqual(before);
  });
});
