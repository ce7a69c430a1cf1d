import { afterAll, beforeAll, describe, expect, test } from "bun:test";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod/v3";
import { families } from "../../schema/index.ts";
import { defineTool } from "../../schema/tool.ts";
import { animation as animationSpec } from "../../schema/tools/world.ts";
import { fieldsOf, namedObject } from "../../schema/types.ts";
import firstRelease from "../../server/calls/first-release.json";
import { enablePlugin } from "../../server/setup/project-file.ts";
import { Assistant } from "../harness/assistant.ts";
import { runCommand } from "../harness/command.ts";
import { Editor } from "../harness/editor.ts";
import { serverWith } from "../harness/later-release.ts";
import { fixtures, Project, repository } from "../harness/project.ts";
import { sceneText } from "../harness/scenes.ts";

const addon = "addons/worldkit_mcp_bridge";
const cure = 'Run "worldkit-mcp init", then choose Project > Reload Current Project';
const scene = sceneText("Main", ["Hero", "Player:AnimationPlayer"]);
const fullAccess = { env: { WORLDKIT_MCP_ACCESS: "full" } };

/** The first release's addon, from `git archive --format=tar.gz -9 d1c01ad addons`. */
async function projectWithFirstAddon() {
  const project = Project.create({}, { addon: false });
  await new Bun.Archive(readFileSync(join(fixtures, "addon-0.1.0.tar.gz"))).extract(project.root);
  enablePlugin(project.root);
  return project;
}

const connect = (project, command?) =>
  Assistant.connect(project, { command, args: ["--tools", "all", "--access", "full"] });

async function doctor({ root }) {
  const { diagnosis } = JSON.parse((await runCommand(["doctor", "--json", root])).stdout);
  return diagnosis.map(({ cause }) => cause);
}

// Under a name of its own, since godot_get_node still has the present one.
const laterAnimation = namedObject("later_animation", {
  ...animationSpec.shape,
  loop: z.enum(["none", "linear", "pingpong", "later"]).optional(),
  tracks: z.array(
    z.object({ ...animationSpec.shape.tracks.unwrap().element.shape, later: z.number().default(1) }),
  ),
});

/** What a later release might do to each of these tools. */
const changes = {
  godot_create_node: (tool) => ({ arguments: tool.arguments.extend({ later: z.boolean().default(true) }) }),
  godot_get_node: (tool) => ({ result: tool.result.extend({ later: z.string() }) }),
  godot_find_nodes: (tool) => ({
    arguments: tool.arguments.extend({ limit: z.number().int().min(1).max(9000).default(200) }),
  }),
  godot_delete_node: (tool) => ({ arguments: tool.arguments.extend({ node_path: z.string().optional() }) }),
  godot_undo: (tool) => ({ policy: { ...tool.policy, batchable: true } }),
  godot_set_animation: (tool) => ({ arguments: tool.arguments.extend(fieldsOf(laterAnimation)) }),
};

const laterTool = defineTool({
  name: "godot_later",
  description: "A tool of a later release.",
  policy: { access: "edit", effect: "scene_edit", timeout: "default" },
  arguments: {},
  result: { done: z.boolean() },
});

let laterServer;

beforeAll(async () => {
  laterServer = await serverWith(
    families.map((family) => ({
      ...family,
      tools: [
        ...family.tools.map((tool) => ({ ...tool, ...changes[tool.name]?.(tool) })),
        ...(family.name === "nodes" ? [laterTool] : []),
      ],
    })),
  );
});

const track = { path: "Hero:position:x", keys: [{ time: 1, value: 5 }] };
const animation = { node_path: "Player", name: "walk", tracks: [track] };
const create = (name, more = {}) => ({ type: "Node2D", parent_path: ".", name, ...more });
const batchWith = (tool, args) => ({
  steps: [
    { tool: "godot_create_node", arguments: create("First") },
    { tool, arguments: args },
  ],
});

describe.each([
  ["the first release's addon, which does not list its tools", projectWithFirstAddon],
  ["this addon, which does", () => Project.create()],
])("a later server with %s", (_, createProject) => {
  let editor;
  let assistant;

  beforeAll(async () => {
    editor = await Editor.start(await createProject(), fullAccess);
    assistant = await connect(editor.project, laterServer);
  });

  afterAll(async () => {
    await assistant.close();
    await editor.stop();
  });

  async function openScene() {
    await editor.openFresh(scene);
    await assistant.ok("worldkit_selected_nodes");
  }

  test("offers every released tool, and says that the addon is outdated", async () => {
    const { capabilities, diagnosis } = await assistant.ok("worldkit_status");
    expect(capabilities).toEqual(expect.arrayContaining(Object.keys(firstRelease)));
    expect(capabilities).not.toContain("godot_later");
    expect(diagnosis).toEqual([{ cause: "addon_version", message: expect.stringContaining(cure) }]);
  });

  test("keeps the defaults of newer arguments from it: nested, and in a step too", async () => {
    await openScene();
    await assistant.ok("godot_create_node", create("Alone", { later: null }));
    await assistant.ok("godot_batch", batchWith("godot_set_animation", animation));
    const { nodes } = await assistant.ok("godot_find_nodes", { type: "Node2D" });
    expect(nodes.map(({ path }) => path)).toEqual(expect.arrayContaining(["Alone", "First"]));
    expect(await editor.run('return node("Player").get_animation("walk").track_get_key_value(0, 0)')).toBe(5);
  });

  test("passes on a reply without a newer required field, and says so", async () => {
    await openScene();
    expect(await assistant.call("godot_get_node", { node_path: "Hero" })).toMatchObject({
      ok: true,
      data: { type: "Node2D" },
      warnings: [expect.stringContaining(cure)],
    });
  });

  test.each([
    ["the tool godot_later", "godot_later", {}],
    ["the argument later of godot_create_node", "godot_create_node", create("New", { later: false })],
    ["later of godot_create_node", "godot_create_node", create("AsTheDefault", { later: true })],
    ["tracks[0].later", "godot_set_animation", { ...animation, tracks: [{ ...track, later: 2 }] }],
    ['"later" for the argument loop', "godot_set_animation", { ...animation, loop: "later" }],
    ["5000 for the argument limit", "godot_find_nodes", { name: "*", limit: 5000 }],
    ["a call without the argument node_path", "godot_delete_node", {}],
    ["godot_later", "godot_batch", batchWith("godot_later", {})],
    ["the argument later", "godot_batch", batchWith("godot_create_node", create("New", { later: false }))],
    ["godot_undo as a step", "godot_batch", batchWith("godot_undo", {})],
  ])("refuses %s (%s), names init, and changes nothing", async (what, tool, args) => {
    await openScene();
    const token = tool === "godot_later" ? { expected_scene_token: assistant.token } : {};
    const { code, message, data } = await assistant.call(tool, { ...token, ...args });
    expect([code, data.failed_step]).toEqual(["UNSUPPORTED", tool === "godot_batch" ? 1 : undefined]);
    expect(message).toContain(what);
    expect(message).toContain(cure);
    expect(await editor.run("return [history(), root.get_child_count()]")).toEqual([[], 2]);
  });

  test("does not blame the addon for a mistake that no release allows", async () => {
    const { code, message } = await assistant.call("godot_create_node", create("New", { latr: true }));
    expect([code, message]).toEqual(["INVALID_ARGUMENT", expect.stringContaining("Did you mean later")]);
  });
});

const pathsIn = (folder) => readdirSync(folder, { recursive: true }).sort();

/** Edits, and reads the edit in the running game, which takes the probe too. */
async function expectToWork(editor, assistant) {
  const scene_path = await editor.openFresh(scene);
  await assistant.ok("worldkit_selected_nodes");
  const move = { node_path: "First", property: "position:x", value: 7 };
  await assistant.ok("godot_batch", batchWith("godot_set_property", move));
  await assistant.ok("godot_play", { scene_path, frozen: true });
  const read = { target: "game", node_path: "First", properties: ["position:x"] };
  expect((await assistant.ok("godot_get_node", read)).properties).toEqual({ "position:x": 7 });
  await assistant.ok("godot_stop");
}

test("this server works with the first release's addon; init replaces it whole, and the project connects", async () => {
  const project = await projectWithFirstAddon();
  const before = await Editor.start(project, fullAccess);
  const assistant = await connect(project);
  const { capabilities } = await assistant.ok("worldkit_status");
  expect(capabilities.toSorted()).toEqual(Object.keys(firstRelease).sort());
  await expectToWork(before, assistant);
  expect(await doctor(project)).toEqual(["addon_version"]);
  await before.stop();
  expect(await doctor(project)).toEqual(["editor_closed", "addon_version"]);
  const oldScript = `${addon}/connection/hub.gd`;
  expect(project.has(`${oldScript}.uid`)).toBe(true);
  expect(project.read(".godot/uid_cache.bin")).toContain(oldScript);

  expect(await runCommand(["init", project.root])).toMatchObject({ code: 0, stderr: "" });
  const shipped = pathsIn(join(repository, addon));
  const isUidOfShipped = (path) => path.endsWith(".uid") && shipped.includes(path.slice(0, -".uid".length));
  expect(pathsIn(project.path(addon)).filter((path) => !isUidOfShipped(path))).toEqual(shipped);

  const after = await Editor.start(project, fullAccess);
  await assistant.connected();
  await expectToWork(after, assistant);
  expect(await doctor(project)).toEqual([]);
  await assistant.close();
  await after.stop();
  expect(after.log.match(/ERROR.*(\n.*)?worldkit_mcp_bridge.*/g)).toBeNull();
});
