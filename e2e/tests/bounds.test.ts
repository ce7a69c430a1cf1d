import { beforeAll, expect, test } from "bun:test";
import { create } from "../harness/editing.ts";
import { images, sheet } from "../harness/files.ts";
import { sceneText } from "../harness/scenes.ts";
import { sharedWorkbench } from "../harness/shared-workbench.ts";
import type { Workbench } from "../harness/workbench.ts";

let bench: Workbench;
beforeAll(async () => {
  bench = await sharedWorkbench();
  await bench.add(images);
});

const boundsOf = async (path) => (await bench.getNode(path)).bounds;

test("in 2D they are global, and hold the visible branch but no other layer", async () => {
  await bench.open(
    sceneText("Level:Node", ["Hero\nposition = Vector2(100, 50)\nscale = Vector2(2, 2)", "Logic:Node"]),
  );
  const circle = { shape: { type: "CircleShape2D", properties: { radius: 5 } }, position: [20, 0] };
  await bench.batch(
    create("Sprite2D", "Look", { texture: sheet, rotation_degrees: 90 }, "Hero"),
    create("CollisionShape2D", "Shape", circle, "Hero"),
    create("Sprite2D", "Hidden", { texture: sheet, position: [900, 0], visible: false }, "Hero"),
    create("Marker2D", "Hand", { position: [-70, 1] }, "Hero"),
    create("CanvasLayer", "Hud"),
    create("ColorRect", "Bar", { size: [500, 500] }, "Hud"),
    create("Polygon2D", "Hill", { polygon: "PackedVector2Array(0, 0, 9, 0, 0, 7)", offset: [1, 1] }, "Hud"),
  );
  expect(await boundsOf("Hero/Look")).toBe("Rect2(84, 18, 32, 64)");
  expect(await boundsOf("Hero")).toBe("Rect2(84, 18, 66, 64)");
  expect(await boundsOf(".")).toBe("Rect2(84, 18, 66, 64)");
  expect(await boundsOf("Hero/Hand")).toBe("Rect2(-40, 52, 0, 0)");
  expect(await boundsOf("Hud/Hill")).toBe("Rect2(1, 1, 9, 7)");
  expect(await boundsOf("Logic")).toBeUndefined();
  expect(await bench.getNode("Hero", { properties: ["position"] })).not.toHaveProperty("bounds");
});

test("in 3D they hold meshes and shapes, but not the reach of a light", async () => {
  await bench.open(sceneText("Level:Node3D", ["Tree:Node3D\nposition = Vector3(10, 0, 0)"]));
  const trunk = { mesh: { type: "BoxMesh", properties: { size: [1, 4, 2] } }, rotation_degrees: [0, 90, 0] };
  await bench.batch(
    create("MeshInstance3D", "Trunk", trunk, "Tree"),
    create("CollisionShape3D", "Crown", { shape: { type: "SphereShape3D" }, position: [0, 3, 0] }, "Tree"),
    create("OmniLight3D", "Lamp", {}, "Tree"),
  );
  expect(await boundsOf("Tree/Trunk")).toBe("AABB(9, -2, -0.5, 2, 4, 1)");
  expect(await boundsOf(".")).toBe("AABB(9, -2, -0.5, 2, 5.5, 1)");
});

test("a Control has the rectangle that its container gave it", async () => {
  await bench.open(sceneText("Menu:Control"));
  await bench.batch(
    create("HBoxContainer", "Row", { position: [10, 20], size: [204, 30] }),
    create("Control", "Left", { custom_minimum_size: [50, 0] }, "Row"),
    create("Control", "Right", { size_flags_horizontal: 3 }, "Row"),
  );
  await bench.editor.run("await frames(2)");
  expect(await boundsOf("Row/Right")).toBe("Rect2(64, 20, 150, 30)");
});

test("many points count against the scan limit like many nodes", async () => {
  await bench.open(
    sceneText("Level", ["Coast:Line2D", "Far:Control\noffset_right = 900.0", "Road:Path2D", "Road/Car"]),
  );
  await bench.editor.run('node("Coast").points = range(70000).map(func(i): return Vector2(i % 2, 0))');
  expect(await bench.getNode(".")).toMatchObject({ bounds: "Rect2(-5, -5, 11, 10)", bounds_truncated: true });
  expect(await boundsOf("Road")).toBe("Rect2(0, 0, 0, 0)");
});

test("a branch past the scan limit is measured in part, and says so", async () => {
  const tile = (index) => `N${index}:Control\noffset_right = ${index + 1}.0\noffset_bottom = 1.0`;
  await bench.open(
    sceneText(
      "Level",
      Array.from({ length: 2001 }, (_, index) => tile(index)),
    ),
  );
  expect(await bench.getNode(".")).toMatchObject({ bounds: "Rect2(0, 0, 2000, 1)", bounds_truncated: true });
});
