import { expect, test } from "bun:test";
import { symlinkSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { ListRootsRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { Assistant } from "../harness/assistant.ts";
import { runCommand } from "../harness/command.ts";
import { Project } from "../harness/project.ts";

const disk = new Project();
disk.write({
  "two/a/project.godot": "",
  "two/a/levels/deep/x.tscn": "",
  "two/b 游戏/project.godot": "",
  "one/src/game/project.godot": "",
  "one/node_modules/other/project.godot": "",
  "none/readme.txt": "",
});
symlinkSync(disk.path("two/a"), disk.path("link"));

const withRoots = (folders: () => string[]) => ({
  capabilities: { roots: { listChanged: true } },
  prepare: (client) =>
    client.setRequestHandler(ListRootsRequestSchema, () => ({
      roots: folders().map((folder) => ({ uri: pathToFileURL(disk.path(folder)).href })),
    })),
});
const start = (cwd: string, options = {}) => Assistant.start(undefined, { cwd: disk.path(cwd), ...options });
const variable = { WORLDKIT_PROJECT_ROOT: disk.path("two/b 游戏") };

test.concurrent.each([
  ["the flag, before the variable", "one", { args: ["--project", "../two/a"], env: variable }, "two/a"],
  ["the flag, naming the file", "none", { args: ["--project", disk.path("link/project.godot")] }, "two/a"],
  ["the flag, from the home", "none", { args: ["--project", "~/two/a"], env: { HOME: disk.root } }, "two/a"],
  ["the variable, before the working directory", "two/a", { env: variable }, "two/b 游戏"],
  ["the working directory, before the roots", "two/a", withRoots(() => ["one"]), "two/a"],
  ["a folder above", "two/a/levels/deep", { env: { WORLDKIT_PROJECT_ROOT: "" } }, "two/a"],
  ["the only one below", "one", {}, "one/src/game"],
  ["the client's roots", "none", withRoots(() => ["none", "two/b 游戏"]), "two/b 游戏"],
  ["no guess between two below", "two", {}, undefined],
  ["no guess between two roots", "none", withRoots(() => ["two/a", "one"]), undefined],
])("the project is found by %s", async (_, cwd, options, found) => {
  const assistant = await start(cwd, options);
  const { project_root, diagnosis } = await assistant.ok("worldkit_status");
  expect(project_root).toBe(found && disk.path(found));
  expect(diagnosis[0].cause).toBe(found ? "addon_missing" : "no_project");
  await assistant.close();
});

test("roots that come later are taken, and then the project never changes", async () => {
  let folders: string[] = [];
  const assistant = await start(
    "none",
    withRoots(() => folders),
  );
  for (const [roots, found] of [
    [[], undefined],
    [["two/a"], "two/a"],
    [["one"], "two/a"],
  ]) {
    folders = roots;
    await assistant.client.sendRootsListChanged();
    expect((await assistant.ok("worldkit_status")).project_root).toBe(found && disk.path(found));
  }
  await assistant.close();
});

test("a pinned folder that holds no project, or several, ends the server with the cause", async () => {
  const [none, two] = await Promise.all(
    ["none", "two"].map((folder) =>
      runCommand(["--project", disk.path(folder)], { cwd: disk.path("two/a") }),
    ),
  );
  expect(none).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining("no project.godot") });
  expect(two).toMatchObject({ code: 2, stderr: expect.stringContaining("several Godot projects") });
});
