import { expect, test } from "bun:test";
import { dirname, join } from "node:path";
import { limits } from "../../server/generated/constants.ts";
import { runCommand } from "../harness/command.ts";
import { Project } from "../harness/project.ts";
import { sceneText } from "../harness/scenes.ts";
import { sharedWorkbench } from "../harness/shared-workbench.ts";
import { installed } from "./npm-programs.ts";
import { ScriptedModel } from "./scripted-model.ts";

const noKey = "no-account";

// Each home holds what the client notes when its user trusts the folder, and where its model is.
const clients = [
  {
    name: "claude-code",
    program: "claude",
    protocol: "anthropic",
    home: () => ({ ".claude/settings.json": JSON.stringify({ enabledMcpjsonServers: ["worldkit"] }) }),
    env: (url) => ({
      ANTHROPIC_BASE_URL: url,
      ANTHROPIC_API_KEY: noKey,
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
    }),
    args: ["--allowedTools", "mcp__worldkit", "-p", "Go."],
  },
  {
    name: "codex",
    program: "codex",
    protocol: "openai",
    home: (root, url) => ({
      ".codex/config.toml": `model = "gpt-5.5"
model_provider = "scripted"
check_for_update_on_startup = false
analytics.enabled = false
features.plugins = false
model_providers.scripted = { name = "scripted", base_url = "${url}/v1", wire_api = "responses" }
projects.${JSON.stringify(root)}.trust_level = "trusted"
`,
    }),
    env: () => ({}),
    // With nobody to ask, Codex refuses a tool that is marked as destructive.
    args: ["exec", "--skip-git-repo-check", "Go."],
  },
  {
    name: "gemini",
    program: "gemini",
    protocol: "google",
    home: (root) => ({
      ".gemini/trustedFolders.json": JSON.stringify({ [root]: "TRUST_FOLDER" }),
      ".gemini/settings.json": JSON.stringify({
        security: { auth: { selectedType: "gemini-api-key" } },
        privacy: { usageStatisticsEnabled: false },
        general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
      }),
    }),
    env: (url) => ({ GOOGLE_GEMINI_BASE_URL: url, GEMINI_API_KEY: noKey }),
    args: ["--model", "scripted", "--allowed-mcp-server-names", "worldkit", "--yolo", "-p", "Go."],
  },
];

test.each(clients)(
  "$name starts the server from what init wrote, edits, and reads a full page",
  async (client) => {
    const bench = await sharedWorkbench();
    const { root } = bench.project;
    await bench.open(sceneText("Main", ["Player"]));
    await bench.add({ "long.txt": 'A "quoted" line of text.\n'.repeat(5000) });
    const read = { tool: "godot_read_resource", args: { path: "res://long.txt" } };
    const edit = {
      node_path: "Player",
      property: "position",
      value: "[5, 6]",
      expected_scene_token: bench.assistant.token,
    };
    expect((await runCommand(["init", root, "--client", client.name])).stdout).toContain(
      "Wrote the server's entry",
    );

    const model = new ScriptedModel(client.protocol, [{ tool: "godot_set_property", args: edit }, read]);
    const home = new Project();
    home.write(client.home(root, model.url));
    const child = Bun.spawn([join(await installed(client.program), ".bin", client.program), ...client.args], {
      cwd: root,
      env: {
        HOME: home.root,
        PATH: `${dirname(Bun.which("node"))}:/usr/bin:/bin`,
        // Whatever else the client would fetch ends at the scripted model, which refuses it.
        HTTPS_PROXY: model.url,
        NO_PROXY: "127.0.0.1",
        ...client.env(model.url),
      },
      stdio: ["ignore", "pipe", "pipe"],
      timeout: 90_000,
    });
    const output = (await Promise.all([child.stdout.text(), child.stderr.text()])).join("\n");
    model.stop();

    expect(await child.exited, output).toBe(0);
    expect(model.results[0], output).toContain('"ok":true');
    expect(await bench.editor.run('return str(root.get_node("Player").position)')).toBe("(5.0, 6.0)");
    const page = await bench.assistant.call(read.tool, read.args);
    const pageText = JSON.stringify(page);
    expect(pageText.length).toBeGreaterThan(limits.page_bytes / 2);
    expect(model.results[1].includes(JSON.stringify(page.data.text)), model.results[1].slice(0, 300)).toBe(
      true,
    );
    expect(model.results[1].length - pageText.length).toBeLessThanOrEqual(limits.wrapper_bytes);
  },
);
