import { expect, test } from "bun:test";
import { editorState, reopen } from "../harness/editing.ts";
import { externalScene, sceneText } from "../harness/scenes.ts";
import { sharedWorkbench } from "../harness/shared-workbench.ts";

const script = "res://branch_link.gd";
const source = `extends Node2D
@export var other: Node
@export var path: NodePath
func hear(_what = null): pass
`;

async function openLevel() {
  const bench = await sharedWorkbench();
  bench.project.write({ [script]: source });
  const linked = 'script = ExtResource("script")';
  const nodes = [
    `Before\n${linked}\npath = NodePath("%Clock")`,
    `Enemy\nposition = Vector2(5, 6)\n${linked}`,
    "Enemy/Clock:Timer\nunique_name_in_owner = true",
    `Enemy/Eye\n${linked}`,
    "After:Timer",
  ];
  const connections = [
    '[connection signal="timeout" from="Enemy/Clock" to="Enemy" method="hear"]',
    '[connection signal="timeout" from="Enemy/Clock" to="Before" method="hear" binds=[1]]',
    '[connection signal="timeout" from="After" to="Enemy/Eye" method="hear"]',
  ];
  const level = await bench.open(
    externalScene(sceneText("Level", nodes), { script }, connections.join("\n")),
  );
  await bench.editor.run(`
    node("Before").other = node("Enemy/Eye")
    node("Enemy/Eye").other = node("After")
    node("Enemy").other = node("Enemy/Clock")`);
  const extract = (from_node: string, path: string) =>
    bench.assistant.call("godot_create_scene", {
      path,
      from_node,
      expected_scene_token: bench.assistant.token,
    });
  return { ...bench, bench, level, extract };
}

test("a branch becomes an instance that keeps its place, signals and references", async () => {
  const { bench, editor, project, level, extract } = await openLevel();
  const path = "res://branch/enemy.tscn";
  const { context, warnings } = await extract("Enemy", path);
  expect(context).toMatchObject({ scene: level, dirty: true });
  expect(warnings?.[0]).toContain("%Clock in Before");
  expect(project.read(path)).toMatch(/name="Clock".*from="Clock" to="\." method="hear"/s);
  expect(project.read(path)).not.toMatch(/position|Before|After/);
  expect(await reopen(bench)).not.toContain('name="Clock" type');
  const state = await editor.run(`
    var heard = func(path): return node(path).timeout.get_connections().map(func(it): return str(root.get_path_to(it.callable.get_object())))
    var others = ["Before", "Enemy/Eye", "Enemy"].map(func(path): return str(root.get_path_to(node(path).other)))
    var enemy = node("Enemy")
    return [enemy.scene_file_path, enemy.get_index(), str(enemy.position), others, heard.call("Enemy/Clock"), heard.call("After")]`);
  expect(state).toEqual([
    path,
    1,
    "(5.0, 6.0)",
    ["Enemy/Eye", "After", "Enemy/Clock"],
    ["Enemy", "Before"],
    ["Enemy/Eye"],
  ]);
});

test("that is one step in the scene's history", async () => {
  const { assistant, editor, project, extract } = await openLevel();
  const path = "res://branch_undone.tscn";
  const before = await editor.save();
  await extract("Enemy", path);
  const after = await editor.save();
  expect((await editorState(editor)).history).toHaveLength(1);
  await assistant.ok("godot_undo");
  expect(project.has(path)).toBe(false);
  expect(await editor.save()).toBe(before);
  await assistant.ok("godot_undo", { redo: true });
  expect(await editor.save()).toBe(after);
});

test("a refusal leaves the branch where it is", async () => {
  const { assistant, editor, level, extract } = await openLevel();
  const before = await editor.save();
  const path = "res://branch_never.tscn";
  expect((await extract(".", path)).code).toBe("INVALID_ARGUMENT");
  expect((await assistant.call("godot_create_scene", { path, from_node: "Enemy" })).message).toContain(
    "token",
  );
  expect(await extract("Enemy", `${level}/inner.tscn`)).toMatchObject({
    code: "WRITE_FAILED",
    context: { dirty: false },
  });
  expect(await editor.save()).toBe(before);
});
