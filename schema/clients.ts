/** What `init` and the dock both know of an MCP client. */
export interface ClientDefinition {
  name: string;
  title: string;
  format: "json" | "toml" | "yaml";
  /** The top-level key that holds the servers. */
  group: string;
  /** The config's path in the project, or with `isUsers`, the name of a file that serves all projects. */
  file: string;
  isUsers?: boolean;
  /** Fields that its entries need beside the command. */
  fields?: Record<string, string>;
  /** Where in the project it looks for Agent Skills. */
  skills?: string;
  /** What makes the client take up the entry. */
  nextStep: string;
}

const stdio = { type: "stdio" };
const mcpServers = { format: "json", group: "mcpServers" } as const;
const skills = ".agents/skills";

export const clients: ClientDefinition[] = [
  {
    name: "claude-code",
    title: "Claude Code",
    ...mcpServers,
    file: ".mcp.json",
    fields: stdio,
    skills: ".claude/skills",
    nextStep: "Start Claude Code in the project's folder, and approve the server.",
  },
  {
    name: "claude-desktop",
    title: "Claude Desktop",
    ...mcpServers,
    file: "claude_desktop_config.json",
    isUsers: true,
    nextStep: "Quit Claude Desktop, and start it again.",
  },
  {
    name: "cursor",
    title: "Cursor",
    ...mcpServers,
    file: ".cursor/mcp.json",
    fields: stdio,
    skills,
    nextStep: "Open the project's folder in Cursor, and turn the server on in its MCP settings.",
  },
  {
    name: "vscode",
    title: "VS Code",
    format: "json",
    group: "servers",
    file: ".vscode/mcp.json",
    fields: stdio,
    skills,
    nextStep: 'Open the project\'s folder in VS Code, and start the server from "MCP: List Servers".',
  },
  {
    name: "windsurf",
    title: "Windsurf",
    ...mcpServers,
    file: "mcp_config.json",
    isUsers: true,
    skills,
    nextStep: "Refresh the MCP servers in Windsurf, or Devin Desktop as it is now called.",
  },
  {
    name: "codex",
    title: "Codex",
    format: "toml",
    group: "mcp_servers",
    file: ".codex/config.toml",
    skills,
    nextStep: "Start Codex in the project's folder, and trust that folder.",
  },
  {
    name: "gemini",
    title: "Gemini CLI",
    ...mcpServers,
    file: ".gemini/settings.json",
    skills,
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
