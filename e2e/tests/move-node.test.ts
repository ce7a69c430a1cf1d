import { describe, expect, test } from "bun:test";
import { nodePaths, step } from "../harness/editing.ts";
import { linkedScene } from "../harness/scenes.ts";
import { workbenchWith } from "../harness/shared-workbench.ts";

const abc = { "main.tscn": linkedScene("Main", ["A", "A/B", "A/B/C", "D", "E"]) };

describe("godot_move_node", () => {
  test("refuses a move into the node's own branch, and makes the opposite one", async () => {
    const bench = await workbenchWith(abc);
    await bench.refusesEdit(
      "godot_move_node",
      { node_path: "A", parent_path: "A/B/C" },
      "INVALID_ARGUMENT",
      "itself",
    );
    await bench.ok("godot_move_node", { node_path: "A/B/C", parent_path: "A" });
    await bench.ok("godot_move_node", { node_path: "A", parent_path: "E", name: "Z" });
    await bench.reopen();
    expect(await nodePaths(bench.editor)).toEqual(["D", "E", "E/Z", "E/Z/B", "E/Z/C"]);
  });

  test("reorders, from either end", async () => {
    const bench = await workbenchWith(abc);
    const order = () => bench.editor.run("return root.get_children().map(func(it): return it.name)");
    expect(await bench.ok("godot_move_node", { node_path: "E", index: 0 })).toMatchObject({ index: 0 });
    expect(await bench.ok("godot_move_node", { node_path: "A", index: -1 })).toMatchObject({ index: 2 });
    await bench.ok("godot_move_node", { node_path: "A/B", parent_path: ".", index: 1 });
    await bench.reopen();
    expect(await order()).toEqual(["E", "B", "D", "A"]);
    await bench.refusesEdit(
      "godot_move_node",
      { node_path: "E", index: 4 },
      "INVALID_ARGUMENT",
      "from 0 to 3",
    );
    await bench.refusesEdit(
      "godot_move_node",
      { node_path: "E", index: -5 },
      "INVALID_ARGUMENT",
      "from 0 to 3",
    );
    await bench.refusesEdit("godot_move_node", { node_path: "E" }, "INVALID_ARGUMENT", "Give a name");
  });

  test("says so when index 0, which may be a filler, puts a node before others", async () => {
    const bench = await workbenchWith(abc);
    const move = async (node_path: string, parent_path: string) =>
      (await bench.ok("godot_move_node", { node_path, parent_path, index: 0 })).warnings;
    expect(await move("D", "A")).toContain("Send -1 for last");
    expect(await move("A/D", "E")).not.toContain("index");
  });

  test("the fillers of a strict client change nothing", async () => {
    const bench = await workbenchWith(abc);
    const fillers = { name: "", parent_path: "", keep_local_transform: false };
    await bench.ok("godot_move_node", { ...fillers, node_path: "E", name: "F", index: 0 });
    await bench.ok("godot_move_node", { node_path: "D", name: "G", parent_path: null, index: null });
    await bench.ok("godot_move_node", { ...fillers, node_path: ".", name: "World", index: 0 });
    await bench.reopen();
    expect(await nodePaths(bench.editor)).toEqual(["A", "A/B", "A/B/C", "G", "F"]);
    expect(await bench.editor.run("return root.name")).toBe("World");
    await bench.refusesEdit(
      "godot_move_node",
      { node_path: ".", parent_path: "A" },
      "INVALID_ARGUMENT",
      "renamed",
    );
  });

  test("a taken name gets a number, and undo gives the old one back", async () => {
    const bench = await workbenchWith({ "main.tscn": linkedScene("Main", ["A", "A/X", "X", "Y"]) });
    const before = await bench.editor.save();
    expect(await bench.ok("godot_move_node", { node_path: "A/X", parent_path: "." })).toMatchObject({
      path: "X2",
      warnings: expect.stringContaining("was taken"),
    });
    expect(await bench.ok("godot_move_node", { node_path: "Y", name: "X" })).toMatchObject({ path: "X3" });
    await bench.ok("godot_undo");
    await bench.ok("godot_undo");
    expect(await bench.editor.save()).toBe(before);
  });

  test("keeps the global transform in 2D, in 3D and of a control, and undoes it exactly", async () => {
    const flat = "position = Vector2(10.1, 20.3)\nrotation = 0.7\nscale = Vector2(2, 2)";
    const bench = await workbenchWith({
      "main.tscn": linkedScene("Main:Node", [
        `Flat\n${flat}`,
        "Sprite\nposition = Vector2(3, 4)\nrotation = 0.1",
        "Space:Node3D\ntransform = Transform3D(0, 0, 2, 0, 2, 0, -2, 0, 0, 1, 2, 3)",
        "Mesh:Node3D\ntransform = Transform3D(1, 0, 0, 0, 1, 0, 0, 0, 1, 5.1, 6, 7)",
        "Panel:Control\noffset_left = 30.0\noffset_right = 90.0\nrotation = 0.3",
        "Label:Control\noffset_top = 7.0\noffset_bottom = 17.0\npivot_offset = Vector2(4, 4)",
      ]),
    });
    const before = await bench.editor.save();
    await bench.editor.run(`
      for name in ["Sprite", "Mesh", "Label"]:
        memory[name] = node(name).get_global_transform()`);
    await bench.batch(
      step("godot_move_node", { node_path: "Sprite", parent_path: "Flat" }),
      step("godot_move_node", { node_path: "Mesh", parent_path: "Space" }),
      step("godot_move_node", { node_path: "Label", parent_path: "Panel" }),
    );
    const after = await bench.editor.save();
    await bench.ok("godot_undo");
    expect(await bench.editor.save()).toBe(before);
    await bench.ok("godot_undo", { redo: true });
    expect(await bench.reopen()).toBe(after);
    expect(
      await bench.editor.run(`
        return ["Sprite", "Mesh", "Label"].filter(
          func(name): return not root.find_child(name).get_global_transform().is_equal_approx(memory[name]))`),
    ).toEqual([]);
  });

  test("keeps the local transform when asked to, or when the parent has no extent", async () => {
    const at = "position = Vector2(3, 4)";
    const bench = await workbenchWith({
      "main.tscn": linkedScene("Main", [`Far\n${at}`, `A\n${at}`, "Flat:Node3D", "B:Node3D"]),
    });
    await bench.ok("godot_move_node", { node_path: "A", parent_path: "Far", keep_local_transform: true });
    expect(await bench.editor.run('return node("Far/A").position')).toBe("(3.0, 4.0)");
    await bench.editor.run('node("Flat").basis = Basis.from_scale(Vector3(1, 0, 1))');
    expect((await bench.ok("godot_move_node", { node_path: "B", parent_path: "Flat" })).warnings).toContain(
      "zero",
    );
    expect(await bench.editor.run('return node("Flat/B").transform == Transform3D.IDENTITY')).toBe(true);
  });

  test("a control that went into a container comes back as it was", async () => {
    const bench = await workbenchWith({
      "main.tscn": linkedScene("Main:Control", [
        "Box:VBoxContainer",
        "Wide:Label\nlayout_mode = 1\nanchors_preset = 12\nanchor_top = 1.0\nanchor_right = 1.0\nanchor_bottom = 1.0\noffset_top = -30.0\nrotation = 0.2",
        "Free:Label\nlayout_mode = 1\noffset_left = 9.0\noffset_right = 49.0\noffset_bottom = 30.0",
      ]),
    });
    const before = await bench.editor.save();
    await bench.batch(
      ...["Wide", "Free"].map((node_path) => step("godot_move_node", { node_path, parent_path: "Box" })),
    );
    await bench.editor.run("await frames(2)");
    await bench.ok("godot_undo");
    expect(await bench.editor.save()).toBe(before);
  });

  test("undo brings back the tab that was shown", async () => {
    const tabs = ["Tabs:TabContainer\ncurrent_tab = 1", "Tabs/A:Control", "Tabs/B:Control", "Tabs/C:Control"];
    const bench = await workbenchWith({
      "main.tscn": linkedScene("Main:Control", [...tabs, "Free:Control"]),
    });
    const before = await bench.editor.save();
    await bench.batch(
      step("godot_move_node", { node_path: "Free", parent_path: "Tabs", index: 0 }),
      step("godot_delete_node", { node_path: "Tabs/B" }),
    );
    await bench.editor.run("await frames(2)");
    await bench.ok("godot_undo");
    await bench.editor.run("await frames(2)");
    expect(await bench.editor.save()).toBe(before);
  });

  test("the change feed names the move, and the nodes whose paths followed it", async () => {
    const link = 'Link:RemoteTransform2D\nremote_path = NodePath("../A")';
    const bench = await workbenchWith({ "main.tscn": linkedScene("Main", ["A", link]) });
    const { change_token } = await bench.ok("godot_get_scene_tree");
    await bench.ok("godot_move_node", { node_path: "A", name: "B" });
    await bench.ok("godot_connect_signal", {
      node_path: "B",
      signal: "hidden",
      receiver_path: ".",
      method: "hide",
    });
    expect((await bench.ok("godot_get_changes", { change_token })).changes).toMatchObject([
      { kind: "renamed", path: "B" },
      { kind: "changed", path: "Link", properties: ["remote_path"] },
      { kind: "changed", path: "B" },
    ]);
  });

  test("the dock and the selection follow, in a window", async () => {
    const bench = await workbenchWith(abc, "windowed");
    await bench.assistant.ok("worldkit_select_node", { node_path: "A/B/C" });
    await bench.ok("godot_move_node", { node_path: "A/B", parent_path: "E", name: "X" });
    const seen = () =>
      bench.editor.run(`
        await frames(2)
        var selected = EditorInterface.get_selection().get_selected_nodes()
        return [dock_paths(), selected.map(func(it): return it.name)]`);
    expect(await seen()).toEqual([[".", "A", "D", "E", "E/X", "E/X/C"], ["C"]]);
    await bench.ok("godot_delete_node", { node_path: "E" });
    expect(await seen()).toEqual([[".", "A", "D"], []]);
    await bench.editor.run("await press_ctrl(KEY_Z)\nawait press_ctrl(KEY_Z)");
    expect(await seen()).toEqual([[".", "A", "A/B", "A/B/C", "D", "E"], []]);
  });
});
