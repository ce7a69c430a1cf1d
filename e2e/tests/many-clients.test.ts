import { expect, test } from "bun:test";
import { readdirSync } from "node:fs";
import { Assistant } from "../harness/assistant.ts";
import { Editor } from "../harness/editor.ts";
import { Project } from "../harness/project.ts";
import { sceneText } from "../harness/scenes.ts";
import { sharedWorkbench } from "../harness/shared-workbench.ts";
import { until } from "../harness/wait.ts";

const servers = ".godot/worldkit_mcp/servers";
const announcements = (project: Project) => readdirSync(project.path(servers));

test("eight servers take turns in one editor, each under its own name, and none needs another", async () => {
  const bench = await sharedWorkbench();
  const { project, editor, assistant: watcher } = bench;
  await bench.open(sceneText("Shared"));
  const before = announcements(project);
  const chats = await Promise.all(
    Array.from({ length: 8 }, () => Assistant.connect(project, { name: "chat" })),
  );
  const { change_token } = await watcher.ok("godot_get_changes");

  // Frozen, so that all requests are waiting when the editor chooses the first.
  editor.freeze();
  const calls = chats.flatMap((chat, index) =>
    [0, 1, 2, 3].map((turn) =>
      chat.ok("godot_create_node", { parent_path: ".", type: "Node", name: `Chat${index}Turn${turn}` }),
    ),
  );
  await Promise.all(chats.map((chat) => chat.client.ping()));
  editor.thaw();
  await Promise.all(calls);
  const children = await editor.run("return root.get_children().map(func(child): return child.name)");
  const turns = children.map((name) => Number(name.at(-1)));
  expect(turns).toHaveLength(32);
  // The freeze may fall between two sockets of one poll, which gives a chat one turn's lead.
  for (const turn of [0, 1]) expect(turns.lastIndexOf(turn)).toBeLessThan(turns.indexOf(turn + 2));

  const names = new Set(["chat", ...[2, 3, 4, 5, 6, 7, 8].map((number) => `chat ${number}`)]);
  const history = await editor.run("return history()");
  expect(new Set(history.map((action) => /\((.*) #/.exec(action)?.[1]))).toEqual(names);
  const { changes } = await watcher.ok("godot_get_changes", { change_token });
  expect(new Set(changes.map(({ by }) => by))).toEqual(names);

  const [killed, closed, ...survivors] = chats;
  process.kill(killed.pid, "SIGKILL");
  await closed.close();
  for (const chat of survivors) await chat.ok("godot_create_node", { parent_path: ".", type: "Node" });
  await Promise.all(survivors.map((chat) => chat.close()));
  await until(
    () => announcements(project).join() === before.join(),
    "the killed server's announcement to go",
  );
});

test("two projects never cross, either side may come first, and a closed one falls back to no other", async () => {
  const other = await sharedWorkbench();
  await other.open(sceneText("Other"));
  const project = Project.create({ "mine.tscn": sceneText("Mine:Node3D") });
  const early = await Assistant.start(project);
  expect((await early.call("worldkit_scene_summary")).code).toBe("EDITOR_NOT_CONNECTED");

  const editor = await Editor.start(project, { scene: "res://mine.tscn" });
  await early.connected();
  const late = await Assistant.connect(project);
  await until(async () => (await late.call("worldkit_scene_summary")).ok);
  await late.ok("godot_create_node", { parent_path: ".", type: "Node", name: "Here" });
  const foreign = { parent_path: ".", type: "Node", expected_scene_token: late.token };
  expect((await other.assistant.call("godot_create_node", foreign)).code).toBe("STALE_SCENE");
  const counted = "return [root.name, root.get_child_count()]";
  expect([await editor.run(counted), await other.editor.run(counted)]).toEqual([
    ["Mine", 1],
    ["Other", 0],
  ]);

  await editor.stop();
  await until(async () => !(await late.ok("worldkit_status")).connected);
  expect(await late.call("godot_create_node", foreign)).toMatchObject({
    code: "EDITOR_NOT_CONNECTED",
    message: expect.stringContaining(`Open ${project.root}`),
  });
  expect(await other.editor.run(counted)).toEqual(["Other", 0]);

  // With no editor to do so, the next server clears what a killed one left.
  process.kill(early.pid, "SIGKILL");
  await late.close();
  const left = announcements(project);
  expect(left).toHaveLength(1);
  const next = await Assistant.start(project);
  await until(() => !announcements(project).includes(left[0]));
  await next.close();
});

test("an announcement of a port that another program has now is cleared, and that program lives on", async () => {
  const { project } = await sharedWorkbench();
  using program = Bun.serve({ hostname: "127.0.0.1", port: 0, fetch: () => new Response("mine") });
  const file = `${servers}/${program.port}.json`;
  const url = `ws://127.0.0.1:${program.port}`;
  project.write({ [file]: JSON.stringify({ version: 1, url, pid: process.pid, secret: "file" }) });
  await until(() => !project.has(file));
  expect(await (await fetch(program.url)).text()).toBe("mine");
});
