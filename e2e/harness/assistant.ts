import { join } from "node:path";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import type { RequestOptions } from "@modelcontextprotocol/sdk/shared/protocol.js";
import type { CallToolResult, ClientCapabilities } from "@modelcontextprotocol/sdk/types.js";
import contract from "../../server/generated/contract.json";
import type { Envelope } from "../../server/generated/frames.ts";
import { atExit } from "./cleanup.ts";
import { type Project, repository } from "./project.ts";
import { undeclaredFields } from "./undeclared-fields.ts";
import { until } from "./wait.ts";

export const cli = [
  process.execPath,
  "--no-env-file",
  `--config=${join(repository, "server/empty-bunfig.toml")}`,
  join(repository, "server/main.ts"),
];

export interface AssistantOptions {
  name?: string;
  args?: string[];
  env?: Record<string, string>;
  cwd?: string;
  command?: string[];
  capabilities?: ClientCapabilities;
  /** Drops the server's stderr. */
  isQuiet?: boolean;
  /** Runs before the client connects, to add request handlers. */
  prepare?(client: Client): void;
}

type Arguments = Record<string, unknown>;

/** The SDK's client on a real server process. */
export class Assistant {
  /** From the newest reply that had one. */
  token?: string;

  private constructor(
    readonly client: Client,
    readonly pid: number,
  ) {}

  /** Without a project, the server has to find one by itself. */
  static async start(project?: Project, options: AssistantOptions = {}): Promise<Assistant> {
    const {
      name = "other-client",
      args = [],
      cwd,
      capabilities,
      command: [command = "", ...first] = cli,
    } = options;
    // Generous, so that a loaded machine does not fail a test that is not about time.
    const env = { WORLDKIT_MCP_REQUEST_TIMEOUT: "30", ...options.env };
    const pinned = project ? ["--project", project.root] : [];
    const transport = new StdioClientTransport({
      command,
      args: [...first, ...pinned, ...args],
      env,
      cwd,
      // The default of 10 MB is less than some replies of the benchmark's peer.
      maxBufferSize: 2 ** 26,
      stderr: options.isQuiet ? "ignore" : "inherit",
    });
    const client = new Client({ name, version: "1" }, { capabilities });
    options.prepare?.(client);
    await client.connect(transport);
    atExit(() => void client.close());
    return new Assistant(client, transport.pid ?? 0);
  }

  /** Starts, and waits for the project's editor. */
  static async connect(project: Project, options: AssistantOptions = {}): Promise<Assistant> {
    const assistant = await Assistant.start(project, options);
    await assistant.connected();
    return assistant;
  }

  async connected(): Promise<void> {
    await until(
      async () => (await this.call("worldkit_status")).data.busy === false,
      "the editor to connect",
    );
  }

  /** The whole MCP result, with the arguments sent as they are. */
  async raw(name: string, args: Arguments = {}, options?: RequestOptions): Promise<CallToolResult> {
    return (await this.client.callTool({ name, arguments: args }, undefined, options)) as CallToolResult;
  }

  /** The envelope. A tool that takes a scene token gets the newest one, unless `args` has the key. */
  async call(name: string, args: Arguments = {}, options?: RequestOptions): Promise<Envelope> {
    const tool = contract.tools.find((entry) => entry.name === name);
    const token = tool?.policy.token === "required" ? { expected_scene_token: this.token } : {};
    const [block] = (await this.raw(name, { ...token, ...args }, options)).content;
    const envelope: Envelope = JSON.parse(block?.type === "text" ? block.text : "");
    this.token = envelope.context.scene_token ?? this.token;
    const undeclared = envelope.ok && tool ? undeclaredFields(tool.result_schema, envelope.data) : [];
    if (undeclared.length > 0) throw new Error(`${name} returned ${undeclared}, which its schema lacks.`);
    return envelope;
  }

  /** The data of a call that must succeed. */
  async ok<T = Envelope["data"]>(name: string, args: Arguments = {}): Promise<T> {
    const { ok, code, message, data } = await this.call(name, args);
    if (!ok) throw new Error(`${name} failed with ${code}: ${message}`);
    return data as T;
  }

  close(): Promise<void> {
    return this.client.close();
  }
}
