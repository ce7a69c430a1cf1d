import { afterAll, describe, expect, test } from "bun:test";
import { rmSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { Assistant, cli } from "../harness/assistant.ts";
import { tempFolder } from "../harness/cleanup.ts";
import { Editor, runGodot } from "../harness/editor.ts";
import { Project, repository } from "../harness/project.ts";
import { sceneText } from "../harness/scenes.ts";
import { until } from "../harness/wait.ts";
import { announcedUrls, freePort, WireServer } from "../harness/wire.ts";

describe("the server process", () => {
  const project = Project.create();
  const spawn = (env = {}, args = []) =>
    Bun.spawn([...cli, "--project", project.root, ...args], {
      env,
      stdin: "pipe",
      stdout: "pipe",
      stderr: "pipe",
    });

  test.each([
    ["the end of stdin", (server) => server.stdin.end()],
    ["SIGTERM", (server) => server.kill("SIGTERM")],
    ["SIGINT", (server) => server.kill("SIGINT")],
  ])("exits on %s, and withdraws its announcement", async (_, end) => {
    const server = spawn();
    await until(() => announcedUrls(project).length === 1);
    end(server);
    expect(await server.exited).toBe(0);
    expect(announcedUrls(project)).toEqual([]);
    expect(await server.stdout.text()).toBe("");
  });

  test.each([
    [{ WORLDKIT_MCP_WS_HOST: "example.invalid" }, [], "only loopback"],
    [{ WORLDKIT_MCP_WS_PORT: "70000" }, [], "up to 65535"],
    [{ WORLDKIT_MCP_REQUEST_TIMEOUT: "soon" }, [], "Give seconds"],
    [{ WORLDKIT_MCP_ACCESS: "root" }, [], "core, read, edit, full"],
    [{}, ["--tools", "godot_get_nod"], "Did you mean godot_get_node"],
    [{}, ["--colour"], "--colour"],
  ])("refuses %j %j with the cause", async (env, args, cause) => {
    const server = spawn(env, args);
    expect(await server.exited).toBe(2);
    expect(await server.stderr.text()).toContain(cause);
  });

  test("names a taken port, leaves its owner alone, and takes it once it is free", async () => {
    const occupant = new WireServer();
    const { url } = occupant;
    const assistant = await Assistant.start(project, { env: { WORLDKIT_MCP_WS_PORT: new URL(url).port } });
    expect(await assistant.call("worldkit_status")).toMatchObject({
      ok: true,
      message: expect.stringContaining("is taken"),
      data: { connected: false },
      context: { mode: "disconnected" },
    });
    occupant.stop();
    await until(() => announcedUrls(project).includes(url));
    await assistant.close();
  });

  test("is not affected by the project's .env and bunfig.toml", async () => {
    const hostile = Project.create({
      ".env": "WORLDKIT_MCP_ACCESS=core\n",
      "bunfig.toml": 'preload = ["./preload.ts"]\n',
      "preload.ts": 'await Bun.write("ran", "");',
    });
    const env = { PATH: `${dirname(process.execPath)}:${process.env.PATH}` };
    const assistant = await Assistant.start(undefined, {
      command: [join(repository, "server/main.ts")],
      cwd: hostile.root,
      env,
    });
    expect(await assistant.ok("worldkit_status")).toMatchObject({
      access: "edit",
      project_root: hostile.root,
    });
    expect(hostile.has("ran")).toBe(false);
    await assistant.close();
  });
});

describe("an editor with variables, opened through a link", () => {
  const project = Project.create(
    { "main.tscn": sceneText("Main") },
    { root: join(tempFolder(), "Mein Spiel 游戏") },
  );
  const link = new Project(join(tempFolder(), "link"));
  symlinkSync(project.root, link.root);
  const url = `ws://127.0.0.1:${freePort()}`;
  const token = { WORLDKIT_MCP_TOKEN: "sécret" };
  const serverEnv = { ...token, WORLDKIT_MCP_WS_PORT: new URL(url).port };
  const start = () =>
    Editor.start(link, {
      scene: "res://main.tscn",
      env: { ...token, WORLDKIT_MCP_WS_URL: url, WORLDKIT_MCP_ACCESS: "read" },
    });
  let editor;
  let assistant;

  afterAll(async () => {
    await assistant.close();
    await editor.stop();
  });

  test("pairs by the variables alone, and its lower access level holds", async () => {
    // A file in the folder's place leaves the server no way to announce itself.
    project.write({ ".godot/worldkit_mcp": "" });
    assistant = await Assistant.start(undefined, {
      env: { ...serverEnv, WORLDKIT_PROJECT_ROOT: project.root },
    });
    editor = await start();
    await assistant.connected();
    expect((await assistant.ok("worldkit_status")).access).toBe("read");
    expect((await assistant.call("godot_create_node", { type: "Node" })).code).toBe("ACCESS_DENIED");
    rmSync(project.path(".godot/worldkit_mcp"));
  });

  test("refuses a server with another secret", async () => {
    const other = await Assistant.start(project, {
      env: { WORLDKIT_MCP_TOKEN: "other", WORLDKIT_MCP_WS_PORT: "0" },
    });
    await until(async () => (await other.call("worldkit_status")).message.includes("secret"));
    expect((await other.call("godot_get_scene_tree")).code).toBe("EDITOR_NOT_CONNECTED");
    await other.close();
  });

  test("a command-line import dials nobody, and changes no setting", async () => {
    const settings = project.read("project.godot");
    const listener = new WireServer();
    await runGodot(["--path", project.root, "--import"], { env: { WORLDKIT_MCP_WS_URL: listener.url } });
    listener.stop();
    expect(listener.dials).toBe(0);
    expect(project.read("project.godot")).toBe(settings);
    expect((await assistant.call("godot_get_scene_tree")).ok).toBe(true);
  });

  test("after a restart of the editor, tokens are stale", async () => {
    const { session_id } = await assistant.ok("worldkit_status");
    const expected_scene_token = assistant.token;
    await editor.stop();
    expect((await assistant.call("godot_get_scene_tree")).code).toBe("EDITOR_NOT_CONNECTED");
    editor = await start();
    await assistant.connected();
    expect((await assistant.ok("worldkit_status")).session_id).not.toBe(session_id);
    expect(
      (await assistant.call("worldkit_select_node", { node_path: ".", expected_scene_token })).code,
    ).toBe("STALE_SCENE");
  });
});
