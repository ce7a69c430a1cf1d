import { expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { selectTools } from "../../server/config/catalog.ts";
import contract from "../../server/generated/contract.json";
import { tools } from "../../server/generated/tools.ts";
import { instructionsFor } from "../../server/mcp/instructions.ts";
import { runCommand } from "../harness/command.ts";
import { Project, repository } from "../harness/project.ts";
import { skillExamples, skillText } from "../harness/skill.ts";

const keysIn = (value) =>
  value && typeof value === "object"
    ? [...Object.keys(value.properties ?? {}), ...Object.values(value).flatMap(keysIn)]
    : [];
const known = new Set([
  ...contract.tools.map(({ name }) => name),
  ...Object.keys(contract.errors),
  ...keysIn(contract),
]);

test("each name in the skill is a tool, a field, an error code or a member of a playtest's game", () => {
  const quoted = [...skillText.matchAll(/`([\w.]+)`/g)].flatMap(([, name]) => name.split("."));
  const members = [...skillText.matchAll(/\bgame\.(\w+)/g)].map(([, name]) => name);
  const others = ["await", "game", ...members];
  expect(quoted.filter((name) => !known.has(name) && !others.includes(name))).toEqual([]);

  const folder = join(repository, "addons/worldkit_mcp_bridge/probe/playtests");
  const source = ["game.gd", "hands.gd"].map((file) => readFileSync(join(folder, file), "utf8")).join("\n");
  expect(members.filter((name) => !source.includes(`\nfunc ${name}(`))).toEqual([]);
});

test("the skill's examples need only the set lean, and its head is as the standard asks", () => {
  const lean = selectTools("edit", "lean").map(({ listing }) => listing.name);
  expect(lean).toContainValues(skillExamples.map(({ tool }) => tool));
  expect(skillExamples).toHaveLength(skillText.match(/^```/gm).length / 2);
  const { name, description } = Bun.YAML.parse(skillText.split("---\n")[1]);
  expect([name, description.length <= 1024]).toEqual(["worldkit", true]);
});

test("the instructions name only what exists, teach the playtest, and fit what clients keep", () => {
  const all = instructionsFor(tools);
  expect(all.length).toBeLessThanOrEqual(2048);
  // A sentence about a misspelt tool would be dropped without a word.
  const source = readFileSync(join(repository, "server/mcp/instructions.ts"), "utf8");
  expect(source.match(/\b[a-z]+(_[a-z]+)+\b/g).filter((name) => !known.has(name))).toEqual([]);
  expect(instructionsFor(selectTools("edit", "lean"))).toMatch(/godot_check.*godot_playtest.*godot_revert/);
});

const [claude, agents] = [".claude", ".agents"].map((folder) => `${folder}/skills/worldkit/SKILL.md`);
const hooks = ".claude/skills/worldkit-check/hooks/hooks.json";

function fresh() {
  const project = Project.create({}, { addon: false });
  return { project, run: (...args) => runCommand(args, { cwd: project.root }) };
}

test("init --skill serves the named clients, later runs update it, and uninstall leaves what is the user's", async () => {
  const { project, run } = fresh();
  const { stdout } = await run("init", "--skill", "--client", "codex,gemini,hermes");
  expect(stdout).toContain("Hermes reads no skills");
  expect([project.read(agents), project.has(".claude")]).toEqual([skillText, false]);

  project.write({ [agents]: `${skillText}Of an older release.\n`, [claude]: "Mine.\n" });
  await run("init");
  expect(project.read(agents)).toBe(skillText);
  project.write({ [agents]: skillText.replaceAll("\n", "\r\n") });
  expect((await run("init", "--skill")).stdout).toMatch(/is your own, and stays.*SKILL.md is up to date/s);

  await run("uninstall");
  expect([project.has(".agents"), project.read(claude)]).toEqual([false, "Mine.\n"]);
});

test("init --hook keeps its Godot on a later run, and uninstall takes it away", async () => {
  const { project, run } = fresh();
  for (const args of [["--client", "codex"], ["--print"]]) {
    expect(await run("init", "--hook", ...args)).toMatchObject({ code: 2, stdout: "" });
  }
  await run("init", "--hook", "--godot", "/opt/my godot");
  await run("init");
  const [{ args }] = JSON.parse(project.read(hooks)).hooks.PostToolUse[0].hooks;
  expect(args.slice(-5)).toEqual(["hook", "--project", project.root, "--godot", "/opt/my godot"]);
  await run("uninstall");
  expect(project.has(".claude")).toBe(false);
});
