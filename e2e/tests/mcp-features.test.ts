import { expect, test } from "bun:test";
import { ElicitRequestSchema, ResourceUpdatedNotificationSchema } from "@modelcontextprotocol/sdk/types.js";
import { $ } from "bun";
import { Assistant, cli } from "../harness/assistant.ts";
import { runCommand } from "../harness/command.ts";
import { Project } from "../harness/project.ts";
import { externalScene, sceneText } from "../harness/scenes.ts";
import { sharedWorkbench } from "../harness/shared-workbench.ts";
import { until } from "../harness/wait.ts";

const namesOf = (list) => list.map(({ name }) => name);

async function offeredWith(...args: string[]) {
  const { client } = await Assistant.start(Project.create({}, { addon: false }), { args });
  const [{ tools }, { resources }, { prompts }] = await Promise.all([
    client.listTools(),
    client.listResources(),
    client.listPrompts(),
  ]);
  return { client, tools: namesOf(tools), resources: namesOf(resources), prompts: namesOf(prompts) };
}

test("instructions, resources and prompts reach as far as the access level and --tools do", async () => {
  const [usual, read, core, chosen] = await Promise.all([
    offeredWith(),
    offeredWith("--access", "read"),
    offeredWith("--access", "core"),
    offeredWith("--tools", "world, godot_get_logs"),
  ]);
  expect({ resources: usual.resources, prompts: usual.prompts }).toEqual({
    resources: ["scene", "selection", "logs", "game_logs"],
    prompts: ["explain_selection", "fix_errors", "build_feature"],
  });
  expect(read).toMatchObject({ resources: usual.resources, prompts: ["explain_selection"] });
  expect(core).toMatchObject({ resources: [], prompts: [] });
  expect(chosen).toMatchObject({ resources: ["logs", "game_logs"], prompts: [] });
  expect(chosen.tools.filter((name) => usual.tools.includes(name))).toEqual(["godot_get_logs"]);
  expect(chosen.tools.length).toBeGreaterThan(1);
  expect(await chosen.client.callTool({ name: "godot_get_node" })).toMatchObject({ isError: true });
  await expect(chosen.client.readResource({ uri: "worldkit://scene" })).rejects.toThrow(
    "There are: worldkit://logs",
  );
  await expect(core.client.subscribeResource({ uri: "worldkit://scene" })).rejects.toThrow(
    "No such resource",
  );

  const taught = usual.client.getInstructions();
  expect(taught).toMatch(
    /godot_playtest.*godot_get_selection.*godot_batch.*expected_scene_token.*godot_get_changes.*godot_step.*worldkit_status/,
  );
  expect(taught.length).toBeLessThan(2048);
  expect(core.client.getInstructions()).not.toContain("godot_");

  const { messages } = await usual.client.getPrompt({
    name: "build_feature",
    arguments: { feature: "a $& jump" },
  });
  expect(messages[0].content.text).toMatch(/^1\. .*The feature: a \$& jump$/s);
  await expect(usual.client.getPrompt({ name: "build_feature" })).rejects.toThrow("feature is missing");
  await Promise.all([usual, read, core, chosen].map(({ client }) => client.close()));
});

test("a subscriber hears of the person's edits, selection and errors, and reads them", async () => {
  const bench = await sharedWorkbench();
  await bench.open(sceneText("Level", ["Door"]));
  const assistant = await Assistant.connect(bench.project);
  const { client } = assistant;
  const heard = new Set<string>();
  client.setNotificationHandler(
    ResourceUpdatedNotificationSchema,
    ({ params }) => void heard.add(params.uri),
  );
  const hearsOf = async (uri: string, action: string, shown: string) => {
    await client.subscribeResource({ uri });
    await assistant.ok("worldkit_status");
    heard.clear();
    await bench.editor.run(action);
    await until(() => heard.has(uri), uri);
    expect((await client.readResource({ uri })).contents[0].text).toContain(shown);
  };

  await hearsOf("worldkit://scene", 'person_sets("Door", "name", "Gate")', '"path":"Gate"');
  await hearsOf(
    "worldkit://selection",
    'EditorInterface.get_selection().add_node(node("Gate"))',
    '"path":"Gate"',
  );
  await client.unsubscribeResource({ uri: "worldkit://scene" });
  await hearsOf(
    "worldkit://logs",
    'person_sets("Gate", "name", "Wall")\npush_warning("a creaky hinge")',
    "a creaky hinge",
  );
  expect(heard).not.toContain("worldkit://scene");

  bench.project.write({
    "greeter.gd": 'extends Node\nfunc _ready():\n\tprint("hello from the game")\n',
    "greeter.tscn": externalScene(sceneText('Greeter:Node\nscript = ExtResource("1")'), {
      1: "res://greeter.gd",
    }),
  });
  const uri = "worldkit://game_logs";
  await client.subscribeResource({ uri });
  await bench.editor.save();
  await assistant.ok("godot_play", { scene_path: "res://greeter.tscn" });
  await until(
    async () =>
      heard.delete(uri) &&
      (await client.readResource({ uri })).contents[0].text.includes("hello from the game"),
  );
  await assistant.ok("godot_stop");
  await assistant.close();
});

test("a confirmation is put to the person, if the client can ask", async () => {
  const { project, assistant: unableToAsk } = await sharedWorkbench();
  const path = "res://elicited.txt";
  project.write({ [path]: "precious" });
  const questions: string[] = [];
  const replies = [
    { action: "decline" },
    { action: "accept", content: { confirm: false } },
    { action: "cancel" },
    { action: "accept", content: { confirm: true } },
  ];
  const assistant = await Assistant.connect(project, {
    capabilities: { elicitation: {} },
    prepare: (client) =>
      client.setRequestHandler(
        ElicitRequestSchema,
        ({ params }) => replies[questions.push(params.message) - 1],
      ),
  });
  const outcome = async (caller: Assistant) => [
    (await caller.call("godot_delete_file", { path })).code,
    project.has(path),
  ];

  expect(await outcome(unableToAsk)).toEqual(["CONFIRMATION_REQUIRED", true]);
  expect(await outcome(assistant)).toEqual(["ACCESS_DENIED", true]);
  expect(await outcome(assistant)).toEqual(["ACCESS_DENIED", true]);
  expect(await outcome(assistant)).toEqual(["CONFIRMATION_REQUIRED", true]);
  expect(await outcome(assistant)).toEqual(["OK", false]);
  expect(questions).toEqual(Array(4).fill(expect.stringContaining(path)));
  await assistant.close();
});

test("the MCP Inspector's CLI calls a tool and reads a resource", async () => {
  const bench = await sharedWorkbench();
  await bench.open(sceneText("Level", ["Inspected"]));
  const [command, ...args] = [...cli, "--project", bench.project.root];
  const folder = new Project();
  folder.write({
    "package.json": "{}",
    "mcp.json": JSON.stringify({ mcpServers: { worldkit: { command, args } } }),
  });
  await $`${process.execPath} add @modelcontextprotocol/inspector@2.12.0`.cwd(folder.root).quiet();
  const inspector = [process.execPath, folder.path("node_modules/.bin/mcp-inspector"), "--cli"];
  const server = ["--config", folder.path("mcp.json"), "--server", "worldkit", "--method"];
  for (const method of [
    ["tools/call", "--tool-name", "godot_get_scene_tree", "--tool-arg", "depth=2"],
    ["resources/read", "--uri", "worldkit://scene"],
  ]) {
    const answer = await runCommand([...server, ...method], { command: inspector });
    expect(answer).toMatchObject({ code: 0, stdout: expect.stringContaining("Inspected") });
  }
});
