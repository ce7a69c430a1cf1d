# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The MCP clients that "worldkit-mcp init" sets up.

const PACKAGE := "worldkit-mcp@0.1.0"
const ALL: Array[Dictionary] = [
	{
		"name": "claude-code",
		"title": "Claude Code",
		"format": "json",
		"group": "mcpServers",
		"file": ".mcp.json",
		"fields": {"type":"stdio"},
		"skills": ".claude/skills",
		"nextStep": "Start Claude Code in the project's folder, and approve the server.",
	},
	{
		"name": "claude-desktop",
		"title": "Claude Desktop",
		"format": "json",
		"group": "mcpServers",
		"file": "claude_desktop_config.json",
		"isUsers": true,
		"nextStep": "Quit Claude Desktop, and start it again.",
	},
	{
		"name": "cursor",
		"title": "Cursor",
		"format": "json",
		"group": "mcpServers",
		"file": ".cursor/mcp.json",
		"fields": {"type":"stdio"},
		"skills": ".agents/skills",
		"nextStep": "Open the project's folder in Cursor, and turn the server on in its MCP settings.",
	},
	{
		"name": "vscode",
		"title": "VS Code",
		"format": "json",
		"group": "servers",
		"file": ".vscode/mcp.json",
		"fields": {"type":"stdio"},
		"skills": ".agents/skills",
		"nextStep": "Open the project's folder in VS Code, and start the server from \"MCP: List Servers\".",
	},
	{
		"name": "windsurf",
		"title": "Windsurf",
		"format": "json",
		"group": "mcpServers",
		"file": "mcp_config.json",
		"isUsers": true,
		"skills": ".agents/skills",
		"nextStep": "Refresh the MCP servers in Windsurf, or Devin Desktop as it is now called.",
	},
	{
		"name": "codex",
		"title": "Codex",
		"format": "toml",
		"group": "mcp_servers",
		"file": ".codex/config.toml",
		"skills": ".agents/skills",
		"nextStep": "Start Codex in the project's folder, and trust that folder.",
	},
	{
		"name": "gemini",
		"title": "Gemini CLI",
		"format": "json",
		"group": "mcpServers",
		"file": ".gemini/settings.json",
		"skills": ".agents/skills",
		"nextStep": "Start Gemini CLI in the project's folder, and trust that folder.",
	},
	{
		"name": "hermes",
		"title": "Hermes",
		"format": "yaml",
		"group": "mcp_servers",
		"file": "config.yaml",
		"isUsers": true,
		"nextStep": "Start Hermes again.",
	},
]
