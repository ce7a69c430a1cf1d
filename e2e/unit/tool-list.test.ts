import { expect, test } from "bun:test";
import { leanTools } from "../../schema/lean.ts";
import { Assistant, cli } from "../harness/assistant.ts";
import { Project } from "../harness/project.ts";

const project = Project.create();

async function listed(...args) {
  const assistant = await Assistant.start(project, { args });
  const { tools } = await assistant.client.listTools();
  await assistant.close();
  return tools;
}

function checkPortable(schema) {
  const allowed = [
    "type",
    "description",
    "default",
    "enum",
    "minimum",
    "maximum",
    "items",
    "properties",
    "required",
  ];
  expect(allowed).toContainValues(Object.keys(schema));
  expect(schema.type).toBeString();
  for (const member of schema.enum ?? []) expect(member).toBeString();
  if (schema.type === "array") checkPortable(schema.items);
  for (const property of Object.values(schema.properties ?? {})) checkPortable(property);
}

test("the default list keeps to 52 tools and 44,000 bytes, with no editor", async () => {
  const tools = await listed();
  expect(tools.length).toBeLessThanOrEqual(52);
  expect(Buffer.byteLength(JSON.stringify({ tools }))).toBeLessThanOrEqual(44_000);
});

test("the set lean keeps to 22 tools and 18,000 bytes, and none of them does what a file tool can", async () => {
  const tools = await listed("--tools", "lean");
  const names = tools.map(({ name }) => name);
  expect(names.toSorted()).toEqual(leanTools.toSorted());
  expect(tools.length).toBeLessThanOrEqual(22);
  expect(Buffer.byteLength(JSON.stringify({ tools }))).toBeLessThanOrEqual(18_000);
  expect(names.filter((name) => /_(write|read|list|create|set|delete)_|batch/.test(name))).toEqual([]);
  expect(await listed("--tools", "lean,godot_step")).toHaveLength(tools.length + 1);
});

test("every tool is annotated, and its schema is one that all clients take", async () => {
  for (const tool of await listed("--access", "full", "--tools", "all")) {
    expect(tool.annotations.readOnlyHint).toBeBoolean();
    expect(tool.outputSchema).toBeUndefined();
    checkPortable(tool.inputSchema);
  }
});

test("an unsaved edit is not marked as destructive, but what removes a node or writes a file is", async () => {
  const marks = new Map((await listed()).map(({ name, annotations }) => [name, annotations.destructiveHint]));
  const marked = (...names) => names.map((name) => marks.get(`godot_${name}`));
  expect(marked("set_property", "connect_signal", "attach_script", "paint_cells")).not.toContain(true);
  expect(marked("delete_node", "move_node", "batch", "write_file", "save_scene", "revert")).not.toContain(
    false,
  );
});

test("only the tools of the access level are listed", async () => {
  expect((await listed("--access", "core")).map(({ name }) => name)).toEqual([
    "worldkit_status",
    "worldkit_scene_summary",
    "worldkit_selected_nodes",
    "worldkit_select_node",
  ]);
  const writes = (await listed("--access", "read")).filter((tool) => !tool.annotations.readOnlyHint);
  expect(writes.map(({ name }) => name)).toEqual(["worldkit_select_node"]);
});

test("the schema command prints the whole contract", async () => {
  const contract = await Bun.$`${cli} schema`.json();
  expect(contract).toMatchObject({
    protocol_version: 2,
    limits: { scanned_children: 2000, returned_nodes: 256, queued_requests: 64, batch_steps: 1024 },
    envelope: { required: ["ok", "code", "message", "data", "context"] },
    errors: { STALE_SCENE: expect.any(String) },
  });
  expect(contract.tools.find(({ name }) => name === "godot_create_node")).toMatchObject({
    policy: { access: "edit", effect: "scene_edit" },
    input_schema: { required: ["expected_scene_token"] },
    result_schema: { required: ["path", "type"] },
  });
});
