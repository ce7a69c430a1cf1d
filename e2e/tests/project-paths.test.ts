import { expect, test } from "bun:test";
import { lstatSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { png, resourceText, snapshot } from "../harness/files.ts";
import { Project } from "../harness/project.ts";
import { sharedWorkbench } from "../harness/shared-workbench.ts";

const shape = resourceText("CircleShape2D");
const inside = "res://paths/a.tres";

/** Every argument of the file tools that takes a path. */
const uses = (path) => [
  ["godot_list_resources", { path }],
  ["godot_list_resources", { uses: path }],
  ["godot_read_resource", { path }],
  ["godot_write_resource", { path, type: "CircleShape2D", properties: { radius: 1 } }],
  ["godot_import_files", { paths: [path] }],
  ["godot_move_file", { path, new_path: "res://paths/b.tres" }],
  ["godot_move_file", { path: inside, new_path: path }],
  ["godot_delete_file", { path, confirm: true }],
  ["godot_set_setting", { settings: { "application/run/main_scene": path } }],
  ["godot_set_setting", { settings: { "autoload/Outsider": path } }],
];

test("a path that leaves the project, by any spelling or link, is refused by every tool", async () => {
  const bench = await sharedWorkbench("unfocused");
  const { assistant, editor, project } = bench;
  // Its name starts like the project's.
  const outside = new Project(`${project.root} 2`);
  outside.write({ "secret.tres": shape, "user.gd": `const A = preload("${inside}")\n` });
  await bench.add({ "paths/a.tres": shape });
  const links = {
    folder: outside.root,
    "file.tres": outside.path("secret.tres"),
    "user.gd": outside.path("user.gd"),
    "dangling.tres": outside.path("new.tres"),
    up: "../..",
    chain: "folder",
    loop: "loop",
    private: "../.godot",
  };
  for (const [name, target] of Object.entries(links)) symlinkSync(target, project.path(`paths/${name}`));
  const linkedUid = await editor.run(`
    var id = ResourceUID.create_id()
    ResourceUID.add_id(id, "res://paths/file.tres")
    return ResourceUID.id_to_text(id)`);
  const before = snapshot(outside.root);
  const paths = [
    outside.path("secret.tres"),
    `file://${outside.path("secret.tres")}`,
    `res://${outside.path("secret.tres")}`,
    "C:/secret.tres",
    "user://secret.tres",
    "../secret.tres",
    "res://../secret.tres",
    "res://paths/../../secret.tres",
    "res://paths\\..\\..\\secret.tres",
    "res://paths/./a.tres",
    "res://paths//a.tres",
    "res://res://../secret.tres",
    "RES://paths/a.tres",
    `${inside}\n`,
    "res://.godot/worldkit_mcp/token.json",
    "res://.GODOT./a.tres",
    "res://sub/.git/config",
    "res://addons/worldkit_mcp_bridge/plugin.gd",
    "res://Addons/WorldKit_MCP_Bridge/a.tres",
    "res://paths/folder",
    "res://paths/folder/secret.tres",
    "res://paths/folder/new/new.tres",
    "res://paths/chain/secret.tres",
    "res://paths/file.tres",
    "res://paths/dangling.tres",
    "res://paths/up/a.tres",
    "res://paths/loop/a.tres",
    "res://paths/private/a.tres",
    linkedUid,
  ];
  for (const [tool, args] of paths.flatMap(uses)) await bench.refuses(tool, args, "INVALID_PATH");

  const { resources } = await assistant.ok("godot_list_resources", { path: "res://paths" });
  expect(resources.map(({ path }) => path)).toEqual([inside]);
  const moved = await assistant.ok("godot_move_file", { path: inside, new_path: "res://paths/b.tres" });
  expect(moved.updated).toEqual([]);
  await assistant.ok("godot_delete_file", { path: "res://paths", confirm: true });
  expect(snapshot(outside.root)).toEqual(before);
});

test("an asset whose sidecar leads out of the project is not imported", async () => {
  const bench = await sharedWorkbench("unfocused");
  const outside = new Project();
  outside.write({ "other.txt": "untouched" });
  bench.project.write({ "side.png": png(2, 2) });
  symlinkSync(outside.path("other.txt"), bench.project.path("side.png.import"));
  await bench.refuses("godot_import_files", { paths: ["res://side.png"] }, "INVALID_PATH");
  expect(outside.read("other.txt")).toBe("untouched");
  for (const file of ["side.png", "side.png.import"]) rmSync(bench.project.path(file));
});

test("a link that stays inside is followed, and stays a link", async () => {
  const bench = await sharedWorkbench("unfocused");
  const { assistant, project } = bench;
  await bench.add({ "linked/real.tres": shape });
  const path = "res://linked/alias.tres";
  symlinkSync(join(project.root, "linked/real.tres"), project.path(path));
  await assistant.ok("godot_write_resource", { path, properties: { radius: 2 } });
  expect(project.read("linked/real.tres")).toContain("radius = 2.0");
  await assistant.ok("godot_undo");
  expect([project.read("linked/real.tres"), lstatSync(project.path(path)).isSymbolicLink()]).toEqual([
    shape,
    true,
  ]);
  await bench.refuses("godot_move_file", { path, new_path: "res://alias.tres" }, "INVALID_PATH");
  await assistant.ok("godot_delete_file", { path: "res://linked", confirm: true });
});

test("the project, its settings and enabled plugins cannot be moved or deleted", async () => {
  const bench = await sharedWorkbench("unfocused");
  for (const path of ["res://", "res://project.godot", "res://addons", "res://addons/puppet/"]) {
    await bench.refuses("godot_delete_file", { path, confirm: true }, "INVALID_PATH");
    await bench.refuses("godot_move_file", { path, new_path: "res://elsewhere" }, "INVALID_PATH");
  }
  await bench.refuses("godot_read_resource", { path: `res://${"a".repeat(5000)}` }, "TOO_LARGE");
  await bench.refuses("godot_import_files", { paths: Array(1025).fill("res://a.png") }, "TOO_LARGE");
  expect(await bench.assistant.ok("godot_read_resource", { path: "res://project.godot" })).toHaveProperty(
    "settings",
  );
});
