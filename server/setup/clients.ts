import { didYouMean } from "../common/suggest.ts";
import { UsageError } from "../common/usage-error.ts";
import { pathsIn, pathsOf, type System, userFolder } from "../project/system.ts";
import type { Format } from "./formats/format.ts";
import { jsonc } from "./formats/jsonc.ts";
import { toml } from "./formats/toml.ts";
import { yaml } from "./formats/yaml.ts";

export interface Client {
  name: string;
  format: Format;
  /** The top-level key that holds the servers. */
  group: string;
  /** A path in the project, or for a client that has no such file, the parts of the user's own. */
  file: string | ((system: System) => string[]);
  /** The user's file in other editions of the client, by its parts. */
  otherFiles?: (system: System) => string[][];
  /** Fields that its entries need beside the command. */
  fields?: object;
  /** What makes the client take up the entry. */
  nextStep: string;
}

const stdio = { type: "stdio" };
const mcpServers = { format: jsonc, group: "mcpServers" };

export const clients: Client[] = [
  {
    name: "claude-code",
    ...mcpServers,
    file: ".mcp.json",
    fields: stdio,
    nextStep: "Start Claude Code in the project's folder, and approve the server.",
  },
  {
    name: "claude-desktop",
    ...mcpServers,
    file: (system) => [userFolder("config", system), "Claude", "claude_desktop_config.json"],
    // Windows gives a packaged program an AppData of its own.
    otherFiles: (system) =>
      pathsIn(pathsOf(system).join(userFolder("data", system), "Packages"), /^Claude_/, system).map(
        (folder) => [folder, "LocalCache/Roaming/Claude/claude_desktop_config.json"],
      ),
    nextStep: "Quit Claude Desktop, and start it again.",
  },
  {
    name: "cursor",
    ...mcpServers,
    file: ".cursor/mcp.json",
    fields: stdio,
    nextStep: "Open the project's folder in Cursor, and turn the server on in its MCP settings.",
  },
  {
    name: "vscode",
    format: jsonc,
    group: "servers",
    file: ".vscode/mcp.json",
    fields: stdio,
    nextStep: 'Open the project\'s folder in VS Code, and start the server from "MCP: List Servers".',
  },
  {
    name: "windsurf",
    ...mcpServers,
    file: ({ home }) => [home, ".codeium", "windsurf", "mcp_config.json"],
    otherFiles: (system) => {
      const settings = userFolder(
        "config",
        system.platform === "darwin" ? { ...system, platform: "linux" } : system,
      );
      return [[settings, "devin", "mcp_config.json"]];
    },
    nextStep: "Refresh the MCP servers in Windsurf, or Devin Desktop as it is now called.",
  },
  {
    name: "codex",
    format: toml,
    group: "mcp_servers",
    file: ".codex/config.toml",
    nextStep: "Start Codex in the project's folder, and trust that folder.",
  },
  {
    name: "gemini",
    ...mcpServers,
    file: ".gemini/settings.json",
    nextStep: "Start Gemini CLI in the project's folder, and trust that folder.",
  },
  {
    name: "hermes",
    format: yaml,
    group: "mcp_servers",
    file: ({ env, home }) => [...(env.HERMES_HOME ? [env.HERMES_HOME] : [home, ".hermes"]), "config.yaml"],
    otherFiles: (system) =>
      system.platform === "win32" && !system.env.HERMES_HOME
        ? [[userFolder("data", system), "hermes", "config.yaml"]]
        : [],
    nextStep: "Start Hermes again.",
  },
];

export const clientNames = clients.map(({ name }) => name);

/** Each of `lists` holds names with commas between them. */
export function clientsNamed(lists: string[]): Client[] {
  const names = new Set(lists.flatMap((list) => list.split(",")).map((name) => name.trim().toLowerCase()));
  return [...names].map((name) => {
    const client = clients.find((known) => known.name === name);
    if (client) return client;
    throw new UsageError(
      `--client: "${name}" is not one of ${clientNames.join(", ")}.${didYouMean(name, clientNames)} ` +
        'For any other client, "worldkit-mcp init --print" shows the entry.',
    );
  });
}

/** The config of each edition of the client whose folder is in use, or else the usual one. */
export function configPaths({ file, otherFiles }: Client, root: string, system: System): string[] {
  const { join, dirname } = pathsOf(system);
  const usual = join(...(typeof file === "string" ? [root, file] : file(system)));
  const others = (otherFiles?.(system) ?? []).map((parts) => join(...parts));
  const inUse = [usual, ...others].filter((path) => pathsIn(dirname(path), /./, system).length > 0);
  return inUse.length > 0 ? inUse : [usual];
}
