import { expect, test } from "bun:test";
import { Assistant } from "../harness/assistant.ts";
import { runCommand } from "../harness/command.ts";
import { Project } from "../harness/project.ts";
import { sharedWorkbench } from "../harness/shared-workbench.ts";
import { skillExamples } from "../harness/skill.ts";

test("the skill's examples do what it says, with the set lean", async () => {
  const { project } = await sharedWorkbench("headless game");
  const assistant = await Assistant.connect(project, { args: ["--tools", "lean"] });
  const answers = [];
  let lastAction;
  for (const { tool, args } of skillExamples) {
    // The editor is shared, so its actions do not count from 1.
    const reply = await assistant.call(tool, args.ids ? { ...args, ids: [lastAction] } : args);
    expect(reply.ok, `${tool}: ${reply.message}`).toBe(true);
    lastAction = reply.action_id ?? lastAction;
    answers.push([tool, reply.data]);
  }
  await assistant.close();
  const has = (fields) => expect.arrayContaining([expect.objectContaining(fields)]);
  expect(answers).toMatchObject([
    ["godot_check", { check_token: expect.any(String) }],
    ["godot_playtest", { passed: true, value: expect.any(Number) }],
    ["godot_run_tests", { tests: has({ path: "res://tests/jump.gd", passed: true }) }],
    ["godot_playtest", { passed: true }],
    ["godot_explore", { reached: true }],
    ["godot_open_scene", {}],
    ["godot_get_ui", { problems: has({ path: "Covered" }) }],
    ["godot_playtest", { passed: true }],
    ["godot_rename_symbol", { updated: has({ path: "res://player.gd" }) }],
    ["godot_get_history", { actions: has({ summary: expect.stringContaining("coins") }) }],
    ["godot_revert", {}],
  ]);
  expect(JSON.stringify(answers[3])).toMatch(/"changes".*"stack".*player\.gd/);
  expect(project.read("player.gd")).toContain("Score.points");
});

test("the hook that init writes tells the model of a fault in the edited file, and is silent otherwise", async () => {
  const { project } = await sharedWorkbench("headless game");
  const other = Project.create({ "outside.gd": "extends Nothing\n" }, { addon: false });
  await runCommand(["init", "--hook", other.root]);
  const hooks = JSON.parse(other.read(".claude/skills/worldkit-check/hooks/hooks.json")).hooks;
  const [{ command, args }] = hooks.PostToolUse[0].hooks;
  const words = [command, ...args.map((word) => (word === other.root ? project.root : word))];
  const run = (stdin) => runCommand([], { command: words, cwd: project.root, stdin });
  const edited = (file_path) =>
    run(JSON.stringify({ hook_event_name: "PostToolUse", tool_input: { file_path } }));

  const faulty = "extends Node\n\n\nfunc _ready():\n\tScore.pionts = 1\n";
  project.write({ "my $file.gd": faulty, ".hidden/a.gd": faulty, "notes.md": "" });
  const { stdout, code } = await edited(project.path("my $file.gd"));
  expect([code, JSON.parse(stdout).hookSpecificOutput]).toEqual([
    0,
    {
      hookEventName: "PostToolUse",
      additionalContext: expect.stringMatching(/my \$file.gd:5: error: .*pionts/),
    },
  ]);
  for (const file of [
    "score.gd",
    "notes.md",
    ".hidden/a.gd",
    "gone.gd",
    other.path("outside.gd"),
    undefined,
  ]) {
    expect(await edited(file)).toEqual({ code: 0, stdout: "", stderr: "" });
  }
  expect(await run("{")).toMatchObject({ code: 2, stderr: expect.stringContaining("JSON on stdin") });
});
