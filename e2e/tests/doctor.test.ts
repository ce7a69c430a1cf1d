import { describe, expect, test } from "bun:test";
import { symlinkSync } from "node:fs";
import { Assistant } from "../harness/assistant.ts";
import { tempFolder } from "../harness/cleanup.ts";
import { runCommand } from "../harness/command.ts";
import { Project, projectFile } from "../harness/project.ts";
import { sharedWorkbench } from "../harness/shared-workbench.ts";
import { until } from "../harness/wait.ts";

async function doctor(cwd: string, env = {}) {
  const { stdout, code } = await runCommand(["doctor", "--json"], { cwd, env });
  return { code, ...JSON.parse(stdout) };
}

/** Doctor's verdict, which must also be the model's. An open editor may need more than one look. */
async function expectDiagnosis({ root }: Project, env: object, cause: string, fix: string): Promise<void> {
  const assistant = await Assistant.start(undefined, { cwd: root, env });
  const naming = (look) =>
    until(async () => {
      const seen = await look();
      return seen.diagnosis?.[0]?.cause === cause && seen;
    }, cause);
  const [report, status] = await Promise.all([
    naming(() => doctor(root, env)),
    naming(() => assistant.ok("worldkit_status")),
  ]);
  expect(report).toMatchObject({ code: 1, ok: false, diagnosis: status.diagnosis });
  expect(report.diagnosis[0].message).toContain(fix);
  await assistant.close();
}

function changed(files): Project {
  const project = Project.create();
  project.write(files);
  return project;
}

describe("with no editor", () => {
  const manifest = "addons/worldkit_mcp_bridge/plugin.cfg";
  test.concurrent.each([
    ["addon_missing", () => Project.create({}, { addon: false }), "worldkit-mcp init"],
    ["addon_disabled", () => changed({ "project.godot": projectFile() }), "Project Settings > Plugins"],
    ["addon_version", () => changed({ [manifest]: 'version="0.0.1"\r\n' }), "The addon is 0.0.1"],
    [
      "editor_too_old",
      () => Project.create({ "project.godot": projectFile().replace("4.6", "4.3") }),
      "Godot 4.3",
    ],
    // Godot 4.5 cannot compile the addon, and disables it.
    ["editor_too_old", () => changed({ "project.godot": projectFile().replace("4.6", "4.5") }), "Godot 4.5"],
    ["editor_closed", () => Project.create(), "--launch"],
    ["cannot_pair", () => changed({ ".godot/worldkit_mcp/token.json": "?" }), "Delete it"],
  ])("%s", (cause, create, fix) => expectDiagnosis(create(), {}, cause, fix));

  test.concurrent("port_taken", async () => {
    using owner = Bun.serve({ hostname: "127.0.0.1", port: 0, fetch: () => new Response() });
    await expectDiagnosis(
      Project.create(),
      { WORLDKIT_MCP_WS_PORT: `${owner.port}` },
      "port_taken",
      `${owner.port}`,
    );
  });

  test.concurrent("no_project", async () => {
    const { stdout, code } = await runCommand(["doctor"], { cwd: tempFolder() });
    expect([code, stdout]).toEqual([1, expect.stringMatching(/^\[no_project\] .* Name the folder/)]);
  });
});

describe("with an open editor", () => {
  test("all is well", async () => {
    const { project } = await sharedWorkbench();
    const report = await until(async () => {
      const seen = await doctor(project.root);
      return seen.ok && seen;
    });
    expect(report).toMatchObject({
      code: 0,
      facts: { editor: expect.stringMatching(/^Godot 4\..*access edit$/) },
    });
  });

  test("secret_mismatch", async () => {
    const env = { WORLDKIT_MCP_TOKEN: "other", WORLDKIT_MCP_WS_PORT: "0" };
    await expectDiagnosis(
      (await sharedWorkbench()).project,
      env,
      "secret_mismatch",
      "the same WORLDKIT_MCP_TOKEN",
    );
  });

  test("root_mismatch, when the server reaches the editor's pairing files under another root", async () => {
    const { project } = await sharedWorkbench();
    const alias = Project.create();
    symlinkSync(project.path(".godot"), alias.path(".godot"));
    await expectDiagnosis(alias, {}, "root_mismatch", `as ${project.root}, and the server as ${alias.root}`);
  });

  test("editor_unreachable, while it is frozen", async () => {
    const { project, editor } = await sharedWorkbench();
    editor.freeze();
    await expectDiagnosis(project, {}, "editor_unreachable", "has the project open").finally(() =>
      editor.thaw(),
    );
  });
});
