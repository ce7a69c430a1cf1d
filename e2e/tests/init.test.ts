import { describe, expect, test } from "bun:test";
import { cpSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { clientNames } from "../../server/setup/clients.ts";
import { tempFolder } from "../harness/cleanup.ts";
import { runCommand } from "../harness/command.ts";
import { statusThrough } from "../harness/entry.ts";
import { godot } from "../harness/godot.ts";
import { Project, repository } from "../harness/project.ts";
import { sharedWorkbench } from "../harness/shared-workbench.ts";

const addon = "addons/worldkit_mcp_bridge";

function fresh(files = {}) {
  const project = new Project(join(tempFolder(), "my game 游戏"));
  project.write({ "project.godot": "; mine\r\nconfig_version=5\r\n", ...files });
  const home = new Project();
  const run = (args: string[], env = {}, command?: string[]) =>
    runCommand(args, { cwd: project.root, env: { HOME: home.root, ...env }, command });
  return { project, home, run };
}

/** Every file and folder, with each file's content. */
function snapshot({ root }: Project) {
  const paths = [...new Bun.Glob("**").scanSync({ cwd: root, dot: true, onlyFiles: false })];
  const content = (path: string) => (statSync(path).isFile() ? readFileSync(path, "latin1") : "folder");
  // Bun keeps a cache of its own in the home.
  const ours = paths.filter((path) => !/^\.(bun|cache)\b/.test(path));
  return Object.fromEntries(ours.map((path) => [path, content(join(root, path))]));
}

test("every client gets a working entry and no secret; a second run changes nothing; uninstall reverses it", async () => {
  const { project, home, run } = fresh({ ".vscode/settings.json": "{}" });
  const before = snapshot(project);
  const args = ["init", "--client", clientNames.join(), "--access", "read"];
  expect(await run(args, { WORLDKIT_MCP_TOKEN: "s3cret" })).toMatchObject({ code: 0, stderr: "" });

  const entry = JSON.parse(project.read(".gemini/settings.json")).mcpServers.worldkit;
  const json = (owner: Project, file: string) => JSON.parse(owner.read(file));
  expect([
    json(project, ".mcp.json").mcpServers,
    json(project, ".cursor/mcp.json").mcpServers,
    json(project, ".vscode/mcp.json").servers,
  ]).toEqual(Array(3).fill({ worldkit: { type: "stdio", ...entry } }));
  expect([
    json(home, ".config/Claude/claude_desktop_config.json").mcpServers,
    json(home, ".codeium/windsurf/mcp_config.json").mcpServers,
    Bun.TOML.parse(project.read(".codex/config.toml")).mcp_servers,
    Bun.YAML.parse(home.read(".hermes/config.yaml")).mcp_servers,
  ]).toEqual(Array(4).fill({ worldkit: entry }));
  const installed = [snapshot(project), snapshot(home)];
  expect(JSON.stringify(installed)).not.toContain("s3cret");

  const again = await run(args.slice(0, 3));
  expect(again.stdout.match(/is up to date/g)).toHaveLength(clientNames.length);
  expect([snapshot(project), snapshot(home)]).toEqual(installed);
  expect(await statusThrough(entry)).toMatchObject({ project_root: project.root, access: "read" });

  expect(await run(["uninstall"])).toMatchObject({ code: 0, stderr: "" });
  expect(snapshot(project)).toEqual(before);
  expect(Object.values(snapshot(home)).filter((content) => content !== "folder")).toEqual([]);
  expect((await run(["uninstall"])).stdout).toStartWith("Nothing");
});

test("--print shows the entry in the client's format, and writes nothing", async () => {
  const { project, home, run } = fresh();
  const before = snapshot(project);
  const env = { WORLDKIT_GODOT_BIN: await godot() };
  const [hermes, any, wsl] = await Promise.all([
    run(["init", "--client", "hermes", "--print", "--launch"], env),
    run(["init", "--print", "--launch"], env),
    run(["init", "--print", "--client", "claude-desktop"], { WSL_DISTRO_NAME: "Ubuntu" }),
  ]);
  expect(Bun.YAML.parse(hermes.stdout).mcp_servers).toEqual(JSON.parse(any.stdout).mcpServers);
  expect(JSON.parse(any.stdout).mcpServers.worldkit.args.slice(-5)).toEqual([
    "--project",
    project.root,
    "--godot",
    env.WORLDKIT_GODOT_BIN,
    "--launch",
  ]);
  expect(hermes.stderr).toContain(home.path(".hermes/config.yaml"));
  expect(JSON.parse(wsl.stdout).mcpServers.worldkit.command).toBe("wsl.exe");
  expect([snapshot(project), snapshot(home)]).toEqual([before, {}]);
});

describe("a refusal names its cause, and nothing is written", () => {
  test.each([
    [["--client", "gemini,cursor"], { ".cursor/mcp.json": '{\n"mcpServers": {' }, "at line 2"],
    [["--client", "claude"], {}, "Did you mean claude-code"],
    [["--client", "cursor", "--access", "all"], {}, "core, read, edit, full"],
    [["--client", "cursor"], { "project.godot": "[editor_plugins]\nenabled=1" }, "not a list of paths"],
    [["--client", "cursor", "--launch", "--godot", "nowhere"], {}, "Godot was not found"],
    [["my", "game"], {}, "Quote a path"],
    [["missing"], {}, "There is no project.godot"],
  ])("init %j", async (args, files, cause) => {
    const { project, run } = fresh(files);
    const before = snapshot(project);
    expect(await run(["init", ...args])).toMatchObject({ code: 2, stderr: expect.stringContaining(cause) });
    expect(snapshot(project)).toEqual(before);
  });
});

test("an older addon is replaced; its .uid files stay, and its other files go", async () => {
  const { project, run } = fresh({
    [`${addon}/plugin.cfg`]: '[plugin]\nversion="0.0.1"\n',
    [`${addon}/plugin.gd.uid`]: "uid://kept",
    [`${addon}/gone/old.gd`]: "",
    [`${addon}/old.gd.uid`]: "",
  });
  expect((await run(["init"])).stdout).toContain("Replaced the addon 0.0.1");
  expect(snapshot(new Project(project.path(addon)))).toEqual({
    ...snapshot(new Project(join(repository, addon))),
    "plugin.gd.uid": "uid://kept",
  });
});

test("with the editor open, it says how to take up the new addon", async () => {
  const { project: opened } = await sharedWorkbench();
  const { project, run } = fresh();
  expect((await run(["init"])).stdout).toContain("Open the project in Godot");
  // The real editor's record, so that its project stays as the other tests need it.
  cpSync(opened.path(".godot/worldkit_mcp/editors"), project.path(".godot/worldkit_mcp/editors"), {
    recursive: true,
  });
  project.write({ [`${addon}/plugin.gd`]: "" });
  for (const command of ["init", "uninstall"]) {
    expect((await run([command])).stdout).toMatch(/Godot has this project open.*Reload Current Project/);
  }
});

test("what a linked addon folder leads to is neither replaced nor removed", async () => {
  const { project, run } = fresh({ "addons/other/plugin.cfg": "" });
  const elsewhere = new Project();
  elsewhere.write({ "work.txt": "mine" });
  symlinkSync(elsewhere.root, project.path(addon));
  expect((await run(["init"])).stderr).toContain("is a link");
  expect((await run(["uninstall"])).code).toBe(0);
  expect(snapshot(elsewhere)).toEqual({ "work.txt": "mine" });
  expect([project.has(addon), project.has("addons/other")]).toEqual([false, true]);
});

test("a user's config serves the project that was set up last, and only that one's uninstall clears it", async () => {
  const [first, second] = [fresh(), fresh()];
  const env = { HOME: first.home.root };
  await first.run(["init", "--client", "windsurf,cursor", "--access", "full"]);
  const { stdout } = await second.run(["init", "--client", "windsurf"], env);
  expect(stdout).toContain(`It served ${first.project.root} until now`);
  expect((await first.run(["uninstall", "--client", "windsurf"])).stdout).toContain("The addon stays");
  const { args } = JSON.parse(first.home.read(".codeium/windsurf/mcp_config.json")).mcpServers.worldkit;
  expect(args.slice(-2)).toEqual(["--project", second.project.root]);
});
