import { cpSync } from "node:fs";
import { join } from "node:path";
import { Assistant, type AssistantOptions } from "../harness/assistant.ts";
import { Editor } from "../harness/editor.ts";
import { Project, projectFile } from "../harness/project.ts";
import { until } from "../harness/wait.ts";
import { freePort } from "../harness/wire.ts";

export const peerPackage = "@satelliteoflove/godot-mcp@4.1.11";

export type Call = [tool: string, args: Record<string, unknown>];

/** One product's way to do each piece of work. */
interface Product {
  project: Project;
  server: AssistantOptions;
  read(path: string): Call;
  write(path: string, property: string, value: unknown, token?: string): Call;
  /** The fewest calls that make these writes, if they are sent at once. */
  together(writes: Call[], token?: string): Call[];
  find(name: string): Call;
}

export function worldkit(): Product {
  const project = Project.create();
  return {
    project,
    server: { args: ["--project", project.root] },
    read: (node_path) => ["godot_get_node", { node_path }],
    write: (node_path, property, value, expected_scene_token) => [
      "godot_set_property",
      { node_path, property, value, expected_scene_token },
    ],
    together: (writes, expected_scene_token) => {
      const steps = writes.map(([tool, args]) => ({ tool, arguments: args }));
      return [["godot_batch", { steps, expected_scene_token }]];
    },
    find: (name) => ["godot_find_nodes", { name }],
  };
}

let installed: Promise<string> | undefined;

async function installPeer(): Promise<string> {
  const folder = new Project();
  folder.write({ "package.json": "{}" });
  await Bun.$`${process.execPath} add --ignore-scripts ${peerPackage}`.cwd(folder.root).quiet();
  return folder.path("node_modules/@satelliteoflove/godot-mcp");
}

/** The peer's users run it on Node, so it does here too where there is one. */
export const peerRuntime = Bun.which("node") ?? process.execPath;

export async function peer(): Promise<Product> {
  installed ??= installPeer();
  const home = await installed;
  const port = freePort();
  const settings = projectFile(`[godot_mcp]\nport_override_enabled=true\nport_override=${port}\n`);
  const enabled = settings.replace('plugin.cfg"', 'plugin.cfg", "res://addons/godot_mcp/plugin.cfg"');
  const project = Project.create({ "project.godot": enabled }, { addon: false });
  cpSync(join(home, "addon"), project.path("addons/godot_mcp"), { recursive: true });
  const env = { GODOT_HOST: "127.0.0.1", GODOT_PORT: port, GODOT_MCP_USAGE_LOG: "0" };
  return {
    project,
    server: { command: [peerRuntime, join(home, "dist/cli.js")], env, isQuiet: true },
    read: (node_path) => ["godot_node_read", { action: "get_properties", node_path }],
    write: (node_path, property, value) => [
      "godot_node_edit",
      { action: "update", node_path, properties: { [property]: value } },
    ],
    together: (writes) => writes,
    find: (name_pattern) => ["godot_node_read", { action: "find", name_pattern }],
  };
}

/** A product's server and its own headless editor. */
export class Contender {
  private constructor(
    readonly product: Product,
    readonly editor: Editor,
    readonly assistant: Assistant,
  ) {}

  static async start(product: Product): Promise<Contender> {
    const editor = await Editor.start(product.project);
    return new Contender(product, editor, await Assistant.start(undefined, product.server));
  }

  async open(sceneText: string): Promise<void> {
    await this.editor.openFresh(sceneText);
    const first = await until(async () => {
      const result = await this.assistant.raw(...this.product.read("."));
      return result.isError ? undefined : result;
    }, "the server to reach its editor");
    const { context } = (first?.structuredContent ?? {}) as { context?: { scene_token: string } };
    this.assistant.token = context?.scene_token;
  }

  /** Throws on an error, so that no failure is ever timed as work. */
  async send([tool, args]: Call): Promise<string> {
    const { isError, content } = await this.assistant.raw(tool, args);
    const text = content[0]?.type === "text" ? content[0].text : "";
    if (isError) throw new Error(`${tool} failed: ${text}`);
    return text;
  }

  sendAll(writes: Call[]): Promise<string[]> {
    return Promise.all(this.product.together(writes, this.assistant.token).map((call) => this.send(call)));
  }

  async stop(): Promise<void> {
    await this.assistant.close();
    await this.editor.stop();
  }
}
