# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The wire protocol's constants, text formats and frame shapes.

const VERSION := 2
const ADDON_VERSION := "0.1.0"
const DEFAULT_PORT := 6506
const ADDON_FOLDER := "addons/worldkit_mcp_bridge"
const TOKEN_FILE := ".godot/worldkit_mcp/token.json"
const SERVERS_FOLDER := ".godot/worldkit_mcp/servers"
const EDITORS_FOLDER := ".godot/worldkit_mcp/editors"
const COOKIES_FOLDER := ".godot/worldkit_mcp/cookies"
const RECOVERY_FOLDER := ".godot/worldkit_mcp/recovered"
const HISTORY_FOLDER := ".godot/worldkit_mcp/history"
const SEEN_FILES := ".godot/worldkit_mcp/history/files.json"
const EXPORT_FOLDER := ".godot/worldkit_mcp/export"
const EXPORT_MARK := ".godot/worldkit_mcp/export/filtered"
const EXPORT_ARGUMENT := "--worldkit-export"
const LAUNCH_LOG := ".godot/worldkit_mcp/launch.log"
const DISPLAY_COOKIE := ".godot/worldkit_mcp/xauthority"
const COMMAND_FILE := ".godot/worldkit_mcp/command.json"
const ENTRY_NAME := "worldkit"
const PAIRING_VERSION := 1
const PRESENCE_RENEWAL_MS := 30000
const PRESENCE_EXPIRY_MS := 300000
const LAUNCH_ARGUMENT := "--worldkit-launched"
const UNSAVED_WARNING := "The scene has unsaved changes; godot_save_scene writes them."
const PROOF_DOMAIN := "worldkit-mcp"
const TOKEN_VARIABLE := "WORLDKIT_MCP_TOKEN"
const URL_VARIABLE := "WORLDKIT_MCP_WS_URL"
const ACCESS_VARIABLE := "WORLDKIT_MCP_ACCESS"

const CLOSE_MALFORMED := 4000
const CLOSE_WRONG_VERSION := 4001
const CLOSE_WRONG_PROOF := 4002
const CLOSE_TOO_SLOW := 4003
const CLOSE_UNKNOWN_REQUEST := 4004
const CLOSE_SECOND_EDITOR := 4005

const MODE_EDIT := "edit"
const MODE_PLAY := "play"
const MODE_TRANSITION := "transition"
const MODE_DISCONNECTED := "disconnected"

const ADDON_PATH := "res://addons/worldkit_mcp_bridge/"
const DEFAULT_ACCESS := preload("types/enums.gd")._Access.EDIT

## The arguments that the shell reads, whatever the tool.
const TOKEN_ARGUMENT := "expected_scene_token"
const TARGET_ARGUMENT := "target"
const NODE_ARGUMENT := "node_path"
const SCENE_ARGUMENT := "scene"

const FORMATS := {
	"node_path": {
		"pattern": "^(?:\\.|(?!\\.\\.?(?:/|(?![\\s\\S])))[^/:\\\\%]+(?:/(?!\\.\\.?(?:/|(?![\\s\\S])))[^/:\\\\%]+)*)(?![\\s\\S])",
		"code": "INVALID_PATH",
		"expected": "a path from the scene root such as \"Player/Sprite2D\", or \".\" for the root: no leading slash, \"..\", \"%\", \":\", backslash or empty part",
	},
	"file_path": {
		"pattern": "^(?:uid://[a-z0-9]+|res://(?:(?!\\.\\.?(?:/|(?![\\s\\S])))[^/:\\\\\\x00-\\x1f]+(?:/(?!\\.\\.?(?:/|(?![\\s\\S])))[^/:\\\\\\x00-\\x1f]+)*/?)?)(?![\\s\\S])",
		"code": "INVALID_PATH",
		"expected": "a res:// or uid:// path inside the project, with no \"..\", backslash or empty part",
	},
	"node_name": {
		"pattern": "^(?:[^./:@%\"\\\\\\x00-\\x1f]+)(?![\\s\\S])",
		"code": "INVALID_ARGUMENT",
		"expected": "a node name, without . / : @ % \" or a backslash",
	},
	"window_size": {
		"pattern": "^(?:[1-9][0-9]{1,3}x[1-9][0-9]{1,3})(?![\\s\\S])",
		"code": "INVALID_ARGUMENT",
		"expected": "a width and a height from 10 to 9999, such as \"1280x720\"",
	},
	"locale": {
		"pattern": "^(?:[A-Za-z]{2,3}(?:[_-][A-Za-z0-9]{2,8}){0,3})(?![\\s\\S])",
		"code": "INVALID_ARGUMENT",
		"expected": "a locale such as \"de\" or \"pt_BR\"",
	},
	"client_config": {
		"pattern": "^(?:(?:.*/)?(?:\\.?mcp(?:_config)?\\.json|opencode\\.jsonc?|\\.(?:vscode|zed)/settings\\.json|\\.(?:claude|codex|continue|cursor|devin|gemini|hermes|kiro|roo|windsurf)/.*\\.(?:jsonc?|toml|ya?ml)))(?![\\s\\S])",
		"code": "ACCESS_DENIED",
		"expected": "the path, in lower case, of a file that tells an MCP client which programs to run",
	},
	"bridge_url": {
		"pattern": "^(?:ws://(?:127\\.0\\.0\\.1|\\[::1\\]):[1-9][0-9]{0,4})(?![\\s\\S])",
		"code": "PROTOCOL_ERROR",
		"expected": "exactly ws://127.0.0.1:<port> or ws://[::1]:<port>",
	},
	"uuid": {
		"pattern": "^(?:[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})(?![\\s\\S])",
		"code": "PROTOCOL_ERROR",
		"expected": "a UUID in lower case",
	},
	"hex256": {
		"pattern": "^(?:[0-9a-f]{64})(?![\\s\\S])",
		"code": "PROTOCOL_ERROR",
		"expected": "64 hexadecimal digits in lower case",
	},
}

const SERVER_FRAMES := {
	"challenge": {"kind":"object","fields":{"protocol_version":{"required":true,"kind":"integer"},"nonce":{"required":true,"kind":"string","max":4096,"format":"hex256"}}},
	"welcome": {"kind":"object","fields":{"proof":{"required":true,"kind":"string","max":4096,"format":"hex256"},"access":{"required":true,"kind":"enum","values":["core","read","edit","full"]}}},
	"client": {"kind":"object","fields":{"name":{"required":true,"kind":"string","min":1,"max":4096},"server_version":{"required":true,"kind":"string","min":1,"max":4096},"id":{"kind":"string","max":4096,"format":"uuid"}}},
	"request": {"kind":"object","fields":{"request_id":{"required":true,"kind":"string","max":4096,"format":"uuid"},"tool":{"required":true,"kind":"string","min":1,"max":4096},"arguments":{"required":true,"kind":"value"},"timeout_ms":{"required":true,"kind":"integer","min":1},"disk":{"kind":"object","fields":{"paths":{"required":true,"kind":"array","items":{"kind":"string"}},"is_partial":{"required":true,"kind":"boolean"},"wait_ms":{"required":true,"kind":"integer"}}}}},
	"cancel": {"kind":"object","fields":{"request_id":{"required":true,"kind":"string","max":4096,"format":"uuid"}}},
	"subscribe": {"kind":"object","fields":{"topics":{"required":true,"kind":"array","items":{"kind":"enum","values":["scene","selection","logs","game_logs"]}}}},
	"ping": {"kind":"object","fields":{}},
}

const PAIRING_FILES := {
	"token": {"kind":"object","fields":{"version":{"required":true,"kind":"integer"},"token":{"required":true,"kind":"string","min":1,"max":4096}}},
	"command": {"kind":"object","fields":{"version":{"required":true,"kind":"integer"},"root":{"required":true,"kind":"string","min":1,"max":4096},"command":{"required":true,"kind":"string","min":1,"max":4096},"args":{"required":true,"kind":"array","items":{"kind":"string"}}}},
	"announcement": {"kind":"object","fields":{"version":{"required":true,"kind":"integer"},"url":{"required":true,"kind":"string","max":4096,"format":"bridge_url"},"pid":{"required":true,"kind":"integer"},"secret":{"required":true,"kind":"enum","values":["file","variable"]}}},
	"presence": {"kind":"object","fields":{"version":{"required":true,"kind":"integer"},"pid":{"required":true,"kind":"integer"},"root":{"required":true,"kind":"string","min":1,"max":4096},"addon_version":{"required":true,"kind":"string","min":1,"max":4096},"system":{"required":true,"kind":"string","min":1,"max":4096},"sandboxed":{"required":true,"kind":"boolean"},"launched":{"required":true,"kind":"boolean"},"loaded":{"required":true,"kind":"boolean"}}},
}
