import { beforeAll, expect, test } from "bun:test";
import { cpSync, existsSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { $ } from "bun";
import { Assistant } from "../harness/assistant.ts";
import { tempFolder } from "../harness/cleanup.ts";
import { runCommand } from "../harness/command.ts";
import { bunSettings, statusThrough } from "../harness/entry.ts";
import { Project, repository } from "../harness/project.ts";
import { until } from "../harness/wait.ts";

const tarball = join(tempFolder(), "package.tgz");
const start = join(repository, "server/start.js");
const [node, npx, sh] = ["node", "npx", "sh"].map((name) => Bun.which(name));
const bun = process.execPath;

beforeAll(async () => {
  await $`${bun} pm pack --quiet --filename ${tarball}`.cwd(repository).quiet();
});

/** A PATH that holds nothing else. */
function pathWith(programs) {
  const folder = tempFolder();
  for (const [name, program] of Object.entries(programs)) symlinkSync(program, join(folder, name));
  return folder;
}

const game = (files) => Project.create(files, { addon: false });
const bunx = [bun, "x", "--package", tarball, "worldkit-mcp"];

test.each([
  ["npx, with only Node,", [npx, "--yes", "--package", tarball, "worldkit-mcp"], { node, sh }],
  ["bunx, with only Bun,", bunx, { bun }],
])("%s writes an entry that outlives its folder, and serves", async (_, command, programs) => {
  const [project, home, TMPDIR] = [game({ ".env": bunSettings[".env"] }), new Project(), tempFolder()];
  const env = {
    ...process.env,
    // npx sets these for the tests themselves, and Bun would take them for a Node that is there.
    NODE: undefined,
    npm_node_execpath: undefined,
    TMPDIR,
    BUN_INSTALL_CACHE_DIR: join(TMPDIR, "bun"),
    npm_config_cache: join(TMPDIR, "npm"),
    npm_config_audit: "false",
    npm_config_prefer_offline: "true",
    npm_config_update_notifier: "false",
    HOME: home.root,
    XDG_DATA_HOME: home.path("data"),
    PATH: pathWith(programs),
  };
  const options = { cwd: project.root, env };
  const init = await runCommand(["init", "--client", "claude-code"], { ...options, command });
  expect(init).toMatchObject({ code: 0 });
  project.write(bunSettings);
  env.PATH = pathWith({ ...programs, node });
  const assistant = await Assistant.start(undefined, { ...options, command });
  expect(await assistant.ok("worldkit_status")).toMatchObject({ project_root: project.root });
  await assistant.close();

  rmSync(TMPDIR, { recursive: true });
  const config = project.read(".mcp.json");
  const entry = JSON.parse(config).mcpServers.worldkit;
  expect(await statusThrough(entry)).toMatchObject({ project_root: project.root });

  const data = { cwd: project.root, env: { XDG_DATA_HOME: env.XDG_DATA_HOME } };
  await runCommand(["uninstall"], data);
  expect(existsSync(home.path("data/worldkit-mcp"))).toBe(false);
  project.write({ ".mcp.json": config });
  expect((await runCommand(["doctor"], data)).stdout).toMatch(/\[client_config\] .*, which is gone/);
});

test("the command's first line is one that npm's and Bun's shims for Windows both read", () => {
  const { bin } = JSON.parse(readFileSync(join(repository, "package.json"), "utf8"));
  expect(readFileSync(join(repository, bin["worldkit-mcp"]), "utf8")).toStartWith("#!/usr/bin/env node\n");
});

test.each(["/dev/null", join(repository, "server/empty-bunfig.toml")])(
  "an entry as the first release wrote it, with --config=%s, still starts the server",
  async (config) => {
    const { root } = game({});
    const main = join(repository, "server/main.ts");
    const args = ["--no-env-file", `--config=${config}`, main, "--project", root, "--access", "read"];
    expect(await statusThrough({ command: bun, args })).toMatchObject({ project_root: root, access: "read" });
  },
);

test("the command hands on arguments, the exit code and a signal", async () => {
  const refused = await runCommand(["init", 'no "such" $folder'], { command: [node, start] });
  expect(refused).toMatchObject({ code: 2, stderr: expect.stringContaining('no "such" $folder') });

  const project = game({});
  const servers = () => [...new Bun.Glob(".godot/**/servers/*").scanSync({ cwd: project.root, dot: true })];
  const server = Bun.spawn([node, start, "--project", project.root], { stdin: "pipe" });
  await until(() => servers().length === 1, "the server to announce itself");
  server.kill("SIGTERM");
  expect(await server.exited).toBe(0);
  expect(servers()).toEqual([]);
});

test("without its own Bun, the command takes the one on PATH, or says what to install", async () => {
  const copy = new Project();
  copy.write({ "package.json": '{"type": "module"}', "main.ts": "console.log(Bun.version)" });
  for (const file of ["start.js", "empty-bunfig.toml"])
    cpSync(join(repository, "server", file), copy.path(file));
  const run = (PATH) => runCommand([], { command: [node, copy.path("start.js")], env: { PATH } });
  expect(await run(pathWith({ bun }))).toMatchObject({ code: 0, stdout: `${Bun.version}\n` });
  expect(await run(pathWith({}))).toMatchObject({ code: 2, stderr: expect.stringContaining("Bun 1.5") });
});

test("where Bun stands in for Node and has read a bunfig.toml, the command says so", async () => {
  const project = game({
    ".env": "",
    "bunfig.toml": 'preload = ["./set.ts"]',
    "set.ts": 'console.error("preloaded")',
  });
  const command = [join(pathWith({ node: bun }), "node"), start];
  const { stderr, code } = await runCommand(["--version"], { command, cwd: project.root });
  expect(stderr).toMatch(/^preloaded\nworldkit-mcp: Bun stands in for Node.*'s bunfig.toml\. .*\n$/);
  expect(code).toBe(0);
  const plain = await runCommand(["--version"], { command: [bun, start], cwd: project.root });
  expect(plain.stderr).toContain("bunfig.toml and .env");
});
