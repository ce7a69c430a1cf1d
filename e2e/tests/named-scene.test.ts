import { describe, expect, test } from "bun:test";
import { chmodSync } from "node:fs";
import { Assistant } from "../harness/assistant.ts";
import { createStep, editorState, setStep, step } from "../harness/editing.ts";
import { linkedScene, sceneText } from "../harness/scenes.ts";
import { workbenchWith } from "../harness/shared-workbench.ts";
import type { Workbench } from "../harness/workbench.ts";

const files = {
  "coin.tscn": linkedScene(
    "Coin:Area2D",
    ['Shape:CollisionShape2D\nposition = Vector2(1, 2)\nshape = SubResource("circle")', "Clock:Timer"],
    {
      resources: '[sub_resource type="CircleShape2D" id="circle"]\nradius = 4.0\n',
      tail: '[connection signal="timeout" from="Clock" to="." method="hide"]',
    },
  ),
  "room.tscn": sceneText("Room:Node3D", [
    "Arm:Node3D\nposition = Vector3(1, 0, 0)",
    "Arm/Eye:Node3D\nposition = Vector3(0, 2, 0)",
  ]),
  "main.tscn": linkedScene("Main", ["Coin:<coin.tscn>", "Player"]),
};

const grow = [setStep("Shape", "shape:radius", 9), createStep("Glow")];

/** The batch as a client sends it that has no token. */
const batch = (bench: Workbench, name: string, steps: unknown[], more = {}) =>
  bench.assistant.call("godot_batch", {
    scene: bench.path(name),
    steps,
    expected_scene_token: undefined,
    ...more,
  });

const showTab = (bench: Workbench, name: string) =>
  bench.editor.run(`EditorInterface.open_scene_from_path("${bench.path(name)}")\nawait frames(2)`);

const selectPlayer = (bench: Workbench) =>
  bench.editor.run('EditorInterface.get_selection().add_node(node("Player"))\nawait frames(2)');

/** What the person sees. */
const view = (bench: Workbench) =>
  bench.editor.run(`
    await frames(2)
    var inspected = EditorInterface.get_inspector().get_edited_object()
    return {
      "scene": root.scene_file_path,
      "tabs": EditorInterface.get_open_scenes(),
      "selected": EditorInterface.get_selection().get_selected_nodes().map(func(it): return it.name),
      "inspected": inspected.name if inspected else "",
      "is_2d": EditorInterface.get_editor_viewport_2d().get_parent().is_visible_in_tree(),
    }`);

const shownCoin = (bench: Workbench) =>
  bench.editor.run('return [node("Coin/Shape").shape.radius, node("Coin/Glow") != null]');

describe("a read with scene", () => {
  test("reads a closed scene, page by page, and leaves no tab or node", async () => {
    const bench = await workbenchWith(files);
    const scene = bench.path("coin.tscn");
    const before = await editorState(bench.editor);
    const first = await bench.ok("godot_get_scene_tree", { scene, limit: 2, properties: ["shape:radius"] });
    expect(first.nodes).toEqual([
      { path: ".", type: "Area2D", child_count: 2 },
      { path: "Shape", type: "CollisionShape2D", properties: { "shape:radius": 4 } },
    ]);
    expect(first.change_token).toBeUndefined();
    const rest = await bench.ok("godot_get_scene_tree", { scene, cursor: first.cursor });
    expect(rest.nodes).toEqual([{ path: "Clock", type: "Timer" }]);
    expect(
      await bench.ok("godot_find_nodes", { scene, type: "Timer", properties: ["wait_time", "nope"] }),
    ).toMatchObject({
      nodes: [{ path: "Clock", properties: { wait_time: 1 } }],
      warnings: expect.stringContaining("nope"),
    });
    expect(await bench.getNode(".", { scene, more_paths: ["Clock", "Gone"] })).toMatchObject({
      bounds: "Rect2(-3, -2, 8, 8)",
      incoming: [{ source_path: "Clock", signal: "timeout", method: "hide" }],
      more: [{ path: "Clock", signals: [{ receiver_path: "." }] }],
      unread: [{ path: "Gone", reason: expect.stringContaining("no node") }],
    });
    expect((await bench.getNode("Arm/Eye", { scene: bench.path("room.tscn") })).bounds).toBe(
      "AABB(1, 2, 0, 0, 0, 0)",
    );
    expect(await editorState(bench.editor)).toEqual(before);

    bench.project.write({ [scene]: bench.read("coin.tscn").replace("4.0", "5.0") });
    const changed = await bench.getNode("Shape", { scene, properties: ["shape:radius"] });
    expect(changed.properties).toEqual({ "shape:radius": 5 });
    await bench.refuses("godot_get_scene_tree", { scene, cursor: first.cursor }, "STALE_CURSOR");
    await bench.refuses(
      "godot_get_scene_tree",
      { scene: "res://project.godot" },
      "LOAD_FAILED",
      "not a scene",
    );
  });

  test("reads a tab in the background with its unsaved edits and the newest instances", async () => {
    const bench = await workbenchWith(files);
    await bench.set("Player", "rotation", 1);
    await showTab(bench, "room.tscn");
    expect((await batch(bench, "coin.tscn", grow, { save: true })).ok).toBe(true);
    const args = { scene: bench.path("main.tscn"), include_instanced: true, properties: ["rotation"] };
    const { nodes } = await bench.ok("godot_find_nodes", args);
    expect(nodes).toContainEqual(expect.objectContaining({ path: "Player", properties: { rotation: 1 } }));
    expect(nodes).toContainEqual(expect.objectContaining({ path: "Coin/Glow" }));
    await showTab(bench, "main.tscn");
    expect(await shownCoin(bench)).toEqual([9, true]);
    expect((await bench.assistant.call("worldkit_selected_nodes")).context.dirty).toBe(true);
  });
});

describe("a batch with scene", () => {
  test.each([undefined, "windowed" as const])("changes a closed prefab, undoably (%p)", async (kind) => {
    const bench = await workbenchWith(files, kind);
    await selectPlayer(bench);
    const [before, text, token] = [await view(bench), bench.read("coin.tscn"), bench.assistant.token];
    const reply = await batch(bench, "coin.tscn", grow, { save: true });
    expect(reply).toMatchObject({
      data: { saved: true, files: [bench.path("coin.tscn")] },
      context: { scene: bench.path("main.tscn"), scene_token: token, dirty: false },
      warnings: [expect.stringContaining("unique_id")],
    });
    expect(bench.read("coin.tscn")).toMatch(/radius = 9.0[\s\S]*name="Glow"/);
    expect([await view(bench), await shownCoin(bench)]).toEqual([before, [9, true]]);
    await bench.ok("godot_undo");
    expect(bench.read("coin.tscn")).toBe(text);
    expect([await view(bench), await shownCoin(bench)]).toEqual([before, [4, false]]);
    await bench.ok("godot_undo", { redo: true });
    expect([await view(bench), await shownCoin(bench)]).toEqual([before, [9, true]]);
    expect((await batch(bench, "room.tscn", [createStep("Lamp", "Node3D")], { save: true })).ok).toBe(true);
    expect(await view(bench)).toEqual(before);
    expect(await bench.editor.save()).not.toContain("radius");
  });

  test("is undone also where the file had no value", async () => {
    const bench = await workbenchWith(files);
    const bias = () => bench.editor.run('return node("Coin/Shape").shape.custom_solver_bias');
    await batch(bench, "coin.tscn", [setStep("Shape", "shape:custom_solver_bias", 0.5)], { save: true });
    expect(await bias()).toBe(0.5);
    await bench.ok("godot_undo");
    expect(await bias()).toBe(0);
  });

  test("leaves nothing after a failure, a dry run or a save that would be refused", async () => {
    const bench = await workbenchWith({ ...files, "odd.tscn": sceneText("Odd\npostion = 3") });
    const [before, text] = [await editorState(bench.editor), bench.read("coin.tscn")];
    const failed = await batch(bench, "coin.tscn", [...grow, setStep("Gone", "visible", false)], {
      save: true,
    });
    expect(failed).toMatchObject({ code: "NODE_NOT_FOUND", data: { failed_step: 2 } });
    expect((await batch(bench, "coin.tscn", grow, { save: true, dry_run: true })).data.saved).toBe(false);
    const lossy = await batch(bench, "odd.tscn", [createStep("A")], { save: true });
    expect(lossy.code).toBe("CONFIRMATION_REQUIRED");
    chmodSync(bench.project.path(bench.path("coin.tscn")), 0o444);
    expect((await batch(bench, "coin.tscn", grow, { save: true })).message).toContain("read-only");
    chmodSync(bench.project.path(bench.path("coin.tscn")), 0o644);
    expect([await editorState(bench.editor), bench.read("coin.tscn")]).toEqual([before, text]);
    expect(await shownCoin(bench)).toEqual([4, false]);
    await bench.refuses(
      "godot_batch",
      { steps: grow, scene: "", expected_scene_token: "" },
      "INVALID_ARGUMENT",
      "missing",
    );
    await batch(bench, "odd.tscn", [createStep("A")], { save: true, confirm: true });
    expect(bench.read("odd.tscn")).toContain('name="A"');
  });

  test("without save keeps the edit in a tab behind, where undo and a later save find it", async () => {
    const bench = await workbenchWith(files);
    const [scene, text] = [bench.path("room.tscn"), bench.read("room.tscn")];
    expect(await batch(bench, "room.tscn", [createStep("A")])).toMatchObject({
      message: expect.stringContaining("stays open, unsaved"),
      data: { saved: false },
      context: { scene: bench.path("main.tscn"), dirty: false },
      warnings: [expect.stringContaining(`${scene} is unsaved`)],
    });
    expect(bench.read("room.tscn")).toBe(text);
    const saved = await batch(bench, "room.tscn", [createStep("B")], { save: true });
    expect(saved.warnings?.join()).toContain("had unsaved changes before");
    expect(bench.read("room.tscn")).toMatch(/name="A"[\s\S]*name="B"/);
    expect(await bench.assistant.call("godot_undo")).toMatchObject({
      data: { files: [scene] },
      context: { scene: bench.path("main.tscn") },
    });
    expect(bench.read("room.tscn")).toContain('name="A"');
    expect(bench.read("room.tscn")).not.toContain('name="B"');
    await bench.ok("godot_undo");
    expect((await bench.ok("godot_find_nodes", { scene, name: "?" })).nodes).toEqual([]);
  });

  test("keeps the person's unsaved work unsaved, and follows a rename into their scene", async () => {
    const main = linkedScene("Main", ["Coin:<coin.tscn>", "Coin/Shape:-\nrotation = 0.5", "Player"], {
      tail: '[editable path="Coin"]',
    });
    const bench = await workbenchWith({ ...files, "main.tscn": main });
    await selectPlayer(bench);
    await bench.editor.run('person_sets("Player", "rotation", 2.0)');
    const before = await view(bench);
    const rename = step("godot_move_node", { node_path: "Shape", name: "Body" });
    const reply = await batch(bench, "coin.tscn", [rename], { save: true });
    expect(reply).toMatchObject({ code: "OK", context: { dirty: true } });
    expect(reply.warnings?.join()).toContain("can no longer be undone");
    expect(await view(bench)).toEqual({ ...(before as object), tabs: expect.any(Array) });
    expect(await bench.editor.run('return [node("Player").rotation, node("Coin/Body").rotation]')).toEqual([
      2, 0.5,
    ]);
    await bench.ok("godot_undo");
    expect(await bench.editor.run('return [node("Player").rotation, node("Coin/Shape").rotation]')).toEqual([
      2, 0.5,
    ]);
    expect(bench.read("main.tscn")).not.toContain("rotation = 2");
  });

  test("never brings an undone value back from a scene that still shows it", async () => {
    const bench = await workbenchWith(files);
    await batch(bench, "coin.tscn", [setStep("Shape", "shape:custom_solver_bias", 0.5)], { save: true });
    await bench.editor.run("EditorInterface.mark_scene_as_unsaved()");
    expect((await bench.ok("godot_undo")).warnings).toContain("shows the old version");
    const reply = await batch(bench, "coin.tscn", [createStep("A")], { save: true });
    expect(reply.code).toBeOneOf(["OK", "UNSAVED_CHANGES"]);
    expect(bench.read("coin.tscn")).not.toContain("custom_solver_bias");
    expect(await bench.editor.save()).not.toContain("CircleShape2D");
  });

  test("works with no scene open", async () => {
    const bench = await workbenchWith(files);
    await bench.editor.run("await close_scenes()");
    expect((await batch(bench, "coin.tscn", grow, { save: true })).context).toEqual({ mode: "edit" });
    expect((await bench.getNode("Glow", { scene: bench.path("coin.tscn") })).type).toBe("Node2D");
    await bench.ok("godot_undo");
    expect(bench.read("coin.tscn")).not.toContain("Glow");
  });

  test("with the token and save writes the edited scene", async () => {
    const bench = await workbenchWith(files);
    const reply = await bench.assistant.call("godot_batch", {
      steps: [createStep("A")],
      save: true,
      scene: "",
    });
    expect(reply).toMatchObject({ data: { saved: true }, context: { dirty: false } });
    expect(reply.warnings?.join()).not.toContain("unsaved");
    expect(bench.read("main.tscn")).toContain('name="A"');
  });
});

test("each client hears once that a scene is unsaved, and again after a save", async () => {
  const bench = await workbenchWith(files);
  const other = await Assistant.connect(bench.project);
  let rotation = 0;
  const isTold = async (assistant = bench.assistant) => {
    const args = { node_path: "Player", property: "rotation", value: ++rotation };
    return (await assistant.call("godot_set_property", args)).warnings?.join().includes("unsaved") ?? false;
  };
  expect([await isTold(), await isTold(), await isTold(other), await isTold(other)]).toEqual([
    true,
    false,
    true,
    false,
  ]);
  await other.close();
  await bench.editor.save();
  expect([await isTold(), await isTold()]).toEqual([true, false]);
});

test("packed data is cut unless it is asked for, and its placeholder is never stored", async () => {
  const points = Array.from({ length: 400 }, (_, index) => index).join(", ");
  const bench = await workbenchWith({
    "main.tscn": sceneText("Main", [
      `Long:Line2D\npoints = PackedVector2Array(${points})`,
      "Short:Line2D\npoints = PackedVector2Array(0, 0, 4, 4)",
      "Box:MeshInstance3D",
      "Bare:MeshInstance3D",
    ]),
    "note.txt": "Hello",
  });
  await bench.editor.run(`
    node("Box").mesh = ArrayMesh.new()
    node("Box").mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, BoxMesh.new().get_mesh_arrays())`);
  const saved = await bench.reopen();
  const read = async (node: string, properties?: string[]) =>
    (await bench.getNode(node, { properties })).properties as { points: string; mesh: object };
  const cut = "<cut: PackedVector2Array of length 200>";
  expect([(await read("Long")).points, (await read("Long", ["*"])).points]).toEqual([cut, cut]);
  expect((await read("Long", ["points"])).points).toContain("398, 399");
  expect((await read("Short")).points).toBe("PackedVector2Array(0, 0, 4, 4)");
  const { mesh } = await read("Box", ["*"]);
  expect(JSON.stringify(mesh)).toMatch(/<cut: Array of length 1, with \d+ packed numbers>/);
  await bench.batch(setStep("Long", "points", cut), setStep("Box", "mesh", mesh));
  await bench.refuses(
    "godot_set_property",
    { node_path: "Short", property: "points", value: cut },
    "INVALID_VALUE",
  );
  await bench.refuses(
    "godot_set_property",
    { node_path: "Bare", property: "mesh", value: mesh },
    "INVALID_VALUE",
  );
  expect(await bench.editor.save()).toBe(saved);

  const path = bench.path("main.tscn");
  const brief = await bench.ok("godot_read_resource", { path, more_paths: [bench.path("note.txt")] });
  expect(brief).toMatchObject({
    text: expect.stringContaining("points = <cut: PackedVector2Array of"),
    warnings: expect.stringContaining("start_line"),
    more: [{ text: "Hello" }],
  });
  expect((await bench.ok("godot_read_resource", { path, start_line: 1 })).text).toBe(saved);
  await bench.refuses("godot_write_file", { path, source: brief.text }, "INVALID_VALUE", "packed data");
});

describe("an open scene that is built on the saved one", () => {
  const family = {
    ...files,
    "gem.tscn": linkedScene("Gem:<coin.tscn>", []),
    "main.tscn": linkedScene("Main", ["Gem:<gem.tscn>", "Player"]),
  };

  test("follows it through an inherited scene, and stores no old value", async () => {
    const bench = await workbenchWith(family);
    expect((await batch(bench, "coin.tscn", [setStep(".", "z_index", 7)], { save: true })).code).toBe("OK");
    expect((await bench.getNode("Gem", { properties: ["z_index"] })).properties.z_index).toBe(7);
    await bench.set("Player", "visible", false);
    const refusal = await batch(bench, "coin.tscn", [setStep(".", "z_index", 8)], { save: true });
    expect([refusal.code, bench.read("coin.tscn")]).toEqual([
      "CONFIRMATION_REQUIRED",
      expect.stringContaining("z_index = 7"),
    ]);
    expect(await bench.reopen()).not.toContain("z_index");
  });

  test("keeps a node from being deleted unasked while it is unsaved", async () => {
    const bench = await workbenchWith(files);
    await bench.set("Player", "visible", false);
    const steps = [step("godot_delete_node", { node_path: "Shape" })];
    expect((await batch(bench, "coin.tscn", steps, { save: true })).code).toBe("CONFIRMATION_REQUIRED");
    expect(bench.read("coin.tscn")).toContain('name="Shape"');
  });
});
