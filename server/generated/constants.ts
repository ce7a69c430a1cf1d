// Generated from schema/ by `bun run codegen`. Do not edit.

import type { ClientDefinition } from "../../schema/clients.ts";

export const version = "0.1.0";
export const protocolVersion = 2;
export const signaturesDigest = "922140c80306641ad970c3aa35dbdce9efe640cbb8ecbc2ca2da020f74898ae4";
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
  export_folder: ".godot/worldkit_mcp/export",
  export_mark: ".godot/worldkit_mcp/export/filtered",
  export_argument: "--worldkit-export",
  launch_log: ".godot/worldkit_mcp/launch.log",
  display_cookie: ".godot/worldkit_mcp/xauthority",
  command_file: ".godot/worldkit_mcp/command.json",
  entry_name: "worldkit",
  pairing_version: 1,
  presence_renewal_ms: 30000,
  presence_expiry_ms: 300000,
  launch_argument: "--worldkit-launched",
  unsaved_warning: "The scene has unsaved changes; godot_save_scene writes them.",
  proof_domain: "worldkit-mcp",
  token_variable: "WORLDKIT_MCP_TOKEN",
  url_variable: "WORLDKIT_MCP_WS_URL",
  access_variable: "WORLDKIT_MCP_ACCESS",
} as const;
export const closeCodes = {
  malformed: 4000,
  wrong_version: 4001,
  wrong_proof: 4002,
  too_slow: 4003,
  unknown_request: 4004,
  second_editor: 4005,
} as const;

export const accessLevels = ["core", "read", "edit", "full"] as const;
export type Access = (typeof accessLevels)[number];
export const defaultAccess: Access = "edit";

export const leanTools = [
  "worldkit_status",
  "godot_get_selection",
  "godot_get_node",
  "godot_get_logs",
  "godot_get_class",
  "godot_open_scene",
  "godot_save_scene",
  "godot_get_history",
  "godot_revert",
  "godot_check",
  "godot_get_overview",
  "godot_search",
  "godot_rename_symbol",
  "godot_move_file",
  "godot_screenshot",
  "godot_get_ui",
  "godot_query_space",
  "godot_playtest",
  "godot_run_tests",
  "godot_explore",
  "godot_stop",
];

export const clientDefinitions: ClientDefinition[] = [
  {
    name: "claude-code",
    title: "Claude Code",
    format: "json",
    group: "mcpServers",
    file: ".mcp.json",
    fields: { type: "stdio" },
    skills: ".claude/skills",
    nextStep: "Start Claude Code in the project's folder, and approve the server.",
  },
  {
    name: "claude-desktop",
    title: "Claude Desktop",
    format: "json",
    group: "mcpServers",
    file: "claude_desktop_config.json",
    isUsers: true,
    nextStep: "Quit Claude Desktop, and start it again.",
  },
  {
    name: "cursor",
    title: "Cursor",
    format: "json",
    group: "mcpServers",
    file: ".cursor/mcp.json",
    fields: { type: "stdio" },
    skills: ".agents/skills",
    nextStep: "Open the project's folder in Cursor, and turn the server on in its MCP settings.",
  },
  {
    name: "vscode",
    title: "VS Code",
    format: "json",
    group: "servers",
    file: ".vscode/mcp.json",
    fields: { type: "stdio" },
    skills: ".agents/skills",
    nextStep: 'Open the project\'s folder in VS Code, and start the server from "MCP: List Servers".',
  },
  {
    name: "windsurf",
    title: "Windsurf",
    format: "json",
    group: "mcpServers",
    file: "mcp_config.json",
    isUsers: true,
    skills: ".agents/skills",
    nextStep: "Refresh the MCP servers in Windsurf, or Devin Desktop as it is now called.",
  },
  {
    name: "codex",
    title: "Codex",
    format: "toml",
    group: "mcp_servers",
    file: ".codex/config.toml",
    skills: ".agents/skills",
    nextStep: "Start Codex in the project's folder, and trust that folder.",
  },
  {
    name: "gemini",
    title: "Gemini CLI",
    format: "json",
    group: "mcpServers",
    file: ".gemini/settings.json",
    skills: ".agents/skills",
    nextStep: "Start Gemini CLI in the project's folder, and trust that folder.",
  },
  {
    name: "hermes",
    title: "Hermes",
    format: "yaml",
    group: "mcp_servers",
    file: "config.yaml",
    isUsers: true,
    nextStep: "Start Hermes again.",
  },
];

export const limits = {
  scanned_children: 2000,
  returned_nodes: 256,
  more_paths: 32,
  packed_numbers: 128,
  queued_requests: 64,
  batch_steps: 1024,
  watched_nodes: 5000,
  backed_up_nodes: 1000,
  reply_bytes: 40000,
  wrapper_bytes: 128,
  page_bytes: 32000,
  request_bytes: 2000000,
  message_bytes: 10000000,
  frame_bytes: 4000000,
  value_depth: 32,
  name_length: 4096,
  reported_changes: 500,
  open_cursors: 2048,
  request_timeout_ms: 5000,
  call_ms: 55000,
  busy_wait_ms: 1000,
  handshake_ms: 2000,
  pending_sockets: 16,
  heartbeat_ms: 1000,
  busy_after_ms: 2500,
  dead_after_ms: 120000,
  mesh_vertices: 5000000,
  csg_faces: 250000,
  csg_sides: 4096,
  height_points: 5000000,
  multimesh_size: 10000000,
  particles: 2000000,
  particle_steps: 100000000,
  image_pixels: 67108864,
  image_side: 16384,
  noise_samples: 350000000,
  buffer_samples: 30000000,
  font_pixels: 2048,
  curve_length: 100000,
  list_items: 10000,
  resource_parts: 1024,
  repeats: 100000,
  solver_rounds: 1000,
  setting_factor: 256,
  copied_nodes: 100000,
  navigation_cells: 30000000,
  code_depth: 1024,
  action_inputs: 256,
  ui_nodes: 10000,
  ui_layouts: 64,
  queried_shapes: 20000,
  listed_references: 32,
  history_version: 1,
  history_entries: 20000,
  history_days: 30,
  history_bytes: 200000000,
  history_item_bytes: 16000000,
  history_nodes: 10000,
  history_diffed: 1000,
  logged_changes: 4096,
  copied_files: 2000,
  copied_bytes: 500000000,
  source_length: 1000000,
  log_entries: 4000,
  log_line_length: 2000,
  search_matches: 10000,
  text_file_bytes: 16000000,
  searched_bytes: 16000000,
  searched_unlisted_files: 1000,
  playtest_version: 1,
  playtest_steps: 64,
  step_frames: 216000,
  until_frames: 600,
  step_inputs: 1024,
  step_watches: 32,
  sheet_frames: 16,
  pictures: 4,
  picture_bytes: 700000,
  breakpoints: 64,
  user_data_files: 20000,
  user_data_bytes: 500000000,
  snapshot_version: 1,
  snapshot_bytes: 3000000,
  foreign_wait_frames: 3600,
  game_stall_ms: 5000,
  explore_seconds: 30,
  explore_states: 50000,
  explore_findings: 24,
  rest_frames: 600,
  growth_rounds: 4,
  growth_nodes: 9,
  fall_frames: 300,
  test_seconds: 120,
  test_stall_seconds: 20,
  call_arguments: 32,
  picture_panels: 100,
  picture_names: 60,
  picture_shapes: 20000,
  painted_cells: 250000,
  terrain_cells: 10000,
  read_cells: 4096,
  animation_tracks: 1024,
  animation_keys: 20000,
  scattered_instances: 5000,
  scattered_nodes: 50000,
  multimesh_instances: 50000,
  atlas_tiles: 4096,
  ruled_tiles: 32768,
  sheet_animations: 256,
  library_items: 1024,
  machine_states: 256,
  machine_transitions: 1024,
  program_seconds: 3600,
  export_start_seconds: 30,
};

export type ErrorCode =
  | "INVALID_ARGUMENT"
  | "INVALID_PATH"
  | "INVALID_VALUE"
  | "UNKNOWN_TOOL"
  | "UNKNOWN_CLASS"
  | "NODE_NOT_FOUND"
  | "PROPERTY_NOT_FOUND"
  | "FILE_NOT_FOUND"
  | "ALREADY_EXISTS"
  | "LOAD_FAILED"
  | "WRITE_FAILED"
  | "NO_SCENE"
  | "STALE_SCENE"
  | "STALE_CURSOR"
  | "WOULD_NOT_PERSIST"
  | "UNSAVED_CHANGES"
  | "CONFIRMATION_REQUIRED"
  | "UNDO_REFUSED"
  | "ACCESS_DENIED"
  | "PLAY_MODE_ACTIVE"
  | "MODE_TRANSITION"
  | "GAME_NOT_RUNNING"
  | "GAME_HALTED"
  | "EDITOR_NOT_CONNECTED"
  | "EDITOR_BUSY"
  | "QUEUE_FULL"
  | "TOO_LARGE"
  | "TIMEOUT"
  | "CANCELLED"
  | "UNSUPPORTED"
  | "PROTOCOL_ERROR"
  | "INTERNAL_ERROR"
  | "SELECTION_OUTCOME_UNKNOWN"
  | "OUTCOME_UNKNOWN"
  | "SIGNAL_NOT_FOUND"
  | "METHOD_NOT_FOUND"
  | "REVERT_CONFLICT"
  | "SCRIPT_ERROR"
  | "EDIT_MISMATCH"
  | "MEMBER_NOT_FOUND"
  | "SYMBOL_NOT_FOUND"
  | "IMPORT_FAILED"
  | "GAME_QUIT"
  | "GAME_CRASHED"
  | "GAME_UNRESPONSIVE"
  | "NO_PICTURE"
  | "PRESET_NOT_FOUND"
  | "TEMPLATE_MISSING"
  | "EXPORT_FAILED";

export const formats = {
  node_path: {
    pattern: format(
      "^(?:\\.|(?!\\.\\.?(?:/|(?![\\s\\S])))[^/:\\\\%]+(?:/(?!\\.\\.?(?:/|(?![\\s\\S])))[^/:\\\\%]+)*)(?![\\s\\S])",
    ),
    code: "INVALID_PATH",
    expected:
      'a path from the scene root such as "Player/Sprite2D", or "." for the root: no leading slash, "..", "%", ":", backslash or empty part',
  },
  file_path: {
    pattern: format(
      "^(?:uid://[a-z0-9]+|res://(?:(?!\\.\\.?(?:/|(?![\\s\\S])))[^/:\\\\\\x00-\\x1f]+(?:/(?!\\.\\.?(?:/|(?![\\s\\S])))[^/:\\\\\\x00-\\x1f]+)*/?)?)(?![\\s\\S])",
    ),
    code: "INVALID_PATH",
    expected: 'a res:// or uid:// path inside the project, with no "..", backslash or empty part',
  },
  node_name: {
    pattern: format('^(?:[^./:@%"\\\\\\x00-\\x1f]+)(?![\\s\\S])'),
    code: "INVALID_ARGUMENT",
    expected: 'a node name, without . / : @ % " or a backslash',
  },
  window_size: {
    pattern: format("^(?:[1-9][0-9]{1,3}x[1-9][0-9]{1,3})(?![\\s\\S])"),
    code: "INVALID_ARGUMENT",
    expected: 'a width and a height from 10 to 9999, such as "1280x720"',
  },
  locale: {
    pattern: format("^(?:[A-Za-z]{2,3}(?:[_-][A-Za-z0-9]{2,8}){0,3})(?![\\s\\S])"),
    code: "INVALID_ARGUMENT",
    expected: 'a locale such as "de" or "pt_BR"',
  },
  client_config: {
    pattern: format(
      "^(?:(?:.*/)?(?:\\.?mcp(?:_config)?\\.json|opencode\\.jsonc?|\\.(?:vscode|zed)/settings\\.json|\\.(?:claude|codex|continue|cursor|devin|gemini|hermes|kiro|roo|windsurf)/.*\\.(?:jsonc?|toml|ya?ml)))(?![\\s\\S])",
    ),
    code: "ACCESS_DENIED",
    expected: "the path, in lower case, of a file that tells an MCP client which programs to run",
  },
  bridge_url: {
    pattern: format("^(?:ws://(?:127\\.0\\.0\\.1|\\[::1\\]):[1-9][0-9]{0,4})(?![\\s\\S])"),
    code: "PROTOCOL_ERROR",
    expected: "exactly ws://127.0.0.1:<port> or ws://[::1]:<port>",
  },
  uuid: {
    pattern: format("^(?:[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})(?![\\s\\S])"),
    code: "PROTOCOL_ERROR",
    expected: "a UUID in lower case",
  },
  hex256: {
    pattern: format("^(?:[0-9a-f]{64})(?![\\s\\S])"),
    code: "PROTOCOL_ERROR",
    expected: "64 hexadecimal digits in lower case",
  },
} as const;

function format(pattern: string): RegExp {
  return new RegExp(pattern, "u");
}
