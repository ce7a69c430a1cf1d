import { afterAll, beforeAll, expect, test } from "bun:test";
import { cpSync, existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { $ } from "bun";
import { Assistant } from "../harness/assistant.ts";
import { tempFolder } from "../harness/cleanup.ts";
import { Editor } from "../harness/editor.ts";
import { bunSettings } from "../harness/entry.ts";
import { fixtures, Project, repository } from "../harness/project.ts";
import { skillText } from "../harness/skill.ts";
import { buildExecutable, hostTarget } from "../release/executables.ts";
import { runLoop } from "../scripts/loop.ts";

const PATH = `${dirname(process.execPath)}:${process.env.PATH}`;
const project = Project.create(bunSettings, { addon: false });
const source = tempFolder();
let editor;

beforeAll(async () => {
  cpSync(join(fixtures, "example"), project.root, { recursive: true });
  // A repository of the working tree, so that uncommitted changes are tested too.
  for (const file of (await $`git ls-files -zco --exclude-standard`.cwd(repository).text()).split("\0")) {
    if (file && existsSync(join(repository, file))) cpSync(join(repository, file), join(source, file));
  }
  await $`git init -q && git add -A && git -c user.name=test -c user.email=test@example.invalid commit -qm test`.cwd(
    source,
  );
  await $`${process.execPath} pm pack --quiet --filename package.tgz`.cwd(source).quiet();
});

afterAll(() => editor?.stop());

async function installed(spec) {
  const home = new Project();
  home.write({ "package.json": "{}" });
  await $`${process.execPath} add ${spec}`.cwd(home.root).quiet();
  return home.path("node_modules/.bin/worldkit-mcp");
}

// The executable is first, so that the editor runs the addon that it carries.
test.each([
  ["a standalone executable", () => buildExecutable(hostTarget, tempFolder())],
  ["a packed tarball", () => installed(join(source, "package.tgz"))],
  ["a git URL", () => installed(`git+file://${source}`)],
])("installed from %s, it sets a project up and does the loop", async (_, install) => {
  const bin = await install();
  await $`${bin} init ${project.root} --skill`.env({ PATH }).quiet();
  expect(project.read(".agents/skills/worldkit/SKILL.md")).toBe(skillText);
  editor ??= await Editor.start(project, { scene: "res://main.tscn" });
  const assistant = await Assistant.start(undefined, { command: [bin], cwd: project.root, env: { PATH } });
  const created = await runLoop(assistant, () => {});
  expect(await editor.run("return dock_paths()")).toContain(created);
  await assistant.close();
});
