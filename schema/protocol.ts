import { z } from "zod/v3";
import { context, envelope } from "./envelope.ts";
import { formatted, name, value } from "./fields.ts";
import { accessLevels } from "./tool.ts";

export const protocolVersion = 2;

/** Names and numbers that the server and the addon must agree on. */
export const constants = {
  default_port: 6506,
  addon_folder: "addons/worldkit_mcp_bridge",
  token_file: ".godot/worldkit_mcp/token.json",
  servers_folder: ".godot/worldkit_mcp/servers",
  editors_folder: ".godot/worldkit_mcp/editors",
  cookies_folder: ".godot/worldkit_mcp/cookies",
  recovery_folder: ".godot/worldkit_mcp/recovered",
  history_folder: ".godot/worldkit_mcp/history",
  seen_files: ".godot/worldkit_mcp/history/files.json",
  /** Where an export is made, before it takes its place. */
  export_folder: ".godot/worldkit_mcp/export",
  /** An exporting editor writes this to show that it kept the addon out. */
  export_mark: ".godot/worldkit_mcp/export/filtered",
  /** Marks an editor that godot_export started. */
  export_argument: "--worldkit-export",
  launch_log: ".godot/worldkit_mcp/launch.log",
  /** Lets a launched editor and its games, and nobody else, use their Xvfb. */
  display_cookie: ".godot/worldkit_mcp/xauthority",
  /** How `init` last had clients start the server, for the dock to show. */
  command_file: ".godot/worldkit_mcp/command.json",
  /** The server's name in a client's config, and that of the skill and its plugin. */
  entry_name: "worldkit",
  pairing_version: 1,
  /** An open editor rewrites its file in `editors_folder` this often. */
  presence_renewal_ms: 30_000,
  /** A file that is older than this is from an editor that crashed, whoever has its pid now. */
  presence_expiry_ms: 300_000,
  /** Marks an editor that a server started. */
  launch_argument: "--worldkit-launched",
  /** A client hears it once while a scene is unsaved. A server that saves straight away leaves it out. */
  unsaved_warning: "The scene has unsaved changes; godot_save_scene writes them.",
  proof_domain: "worldkit-mcp",
  token_variable: "WORLDKIT_MCP_TOKEN",
  url_variable: "WORLDKIT_MCP_WS_URL",
  access_variable: "WORLDKIT_MCP_ACCESS",
};

export const closeCodes = {
  malformed: 4000,
  wrong_version: 4001,
  wrong_proof: 4002,
  too_slow: 4003,
  unknown_request: 4004,
  second_editor: 4005,
};

const hex256 = formatted("hex256");
const request_id = formatted("uuid");
const topic = z.enum(["scene", "selection", "logs", "game_logs"]);
const protocol_version = z.number().int();

/** Lets a server of another release tell what the addon understands. The first release sends none. */
const signatures = z.object({
  digest: hex256.describe("The SHA-256 of `tools`."),
  tools: z.string().describe("JSON: by tool, `batchable` and the JSON Schemas `arguments` and `result`."),
});

const diskChanges = z.object({
  paths: z.array(z.string()).describe("Files and folders that may have changed, from the project's root."),
  is_partial: z.boolean().describe("Any other file may have changed too."),
  wait_ms: z.number().int().describe("How long the request may wait for them, beyond its timeout."),
});

/** Each frame is one JSON object, with its name here as `type`. */
export const serverFrames = {
  challenge: z.object({ protocol_version, nonce: hex256 }),
  welcome: z.object({ proof: hex256, access: z.enum(accessLevels) }),
  client: z.object({ name, server_version: name, id: formatted("uuid").optional() }),
  request: z.object({
    request_id,
    tool: name,
    arguments: value,
    timeout_ms: z.number().int().min(1),
    disk: diskChanges.optional(),
  }),
  cancel: z.object({ request_id }),
  subscribe: z.object({ topics: z.array(topic) }),
  ping: z.object({}),
};

export const editorFrames = {
  hello: z.object({ protocol_version, nonce: hex256, proof: hex256 }),
  ready: z.object({
    session_id: formatted("uuid"),
    godot_version: name,
    addon_version: name,
    context,
    signatures: signatures.optional(),
    takes_client_id: z.boolean().optional().describe("Older addons refuse a `client` frame with an `id`."),
    takes_disk_changes: z.boolean().optional().describe("Older addons refuse a request with `disk`."),
  }),
  response: z.object({
    request_id,
    result: envelope,
    images: z.array(z.object({ mime_type: name, base64: z.string() })).optional(),
  }),
  progress: z.object({ request_id, done: z.number(), total: z.number(), message: z.string() }),
  delayed: z.object({ request_id }),
  context: z.object({ context }),
  changed: z.object({ topic }),
  pong: z.object({}),
};

export const pairingFiles = {
  token: z.object({ version: z.number().int(), token: name }),
  command: z.object({
    version: z.number().int(),
    root: name.describe("The canonical project root that it serves."),
    command: name,
    args: z.array(z.string()),
  }),
  announcement: z.object({
    version: z.number().int(),
    url: formatted("bridge_url"),
    pid: z.number().int(),
    secret: z.enum(["file", "variable"]).describe("Where the server took its secret from."),
  }),
  presence: z.object({
    version: z.number().int(),
    pid: z.number().int(),
    root: name.describe("The canonical project root, as the editor sees it."),
    addon_version: name,
    system: name.describe("Godot's name of the operating system."),
    sandboxed: z.boolean().describe("It runs in a Flatpak or a Snap."),
    launched: z.boolean().describe("A server started it."),
    loaded: z.boolean().describe("False while it starts, and in a command-line import or export."),
  }),
};
