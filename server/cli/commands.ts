interface Command {
  synopsis: string;
  summary: string;
  /** Loaded on demand, so that serving starts without the set-up code. */
  load(): Promise<{ run(argv: string[]): void | Promise<void> }>;
}

export const commands = new Map<string, Command>([
  [
    "serve",
    {
      synopsis: "[--project DIR] [--access core|read|edit|full] [--tools LIST] [--launch] [--godot PATH]",
      summary: "Serves MCP on stdio.",
      load: () => import("./serve.ts"),
    },
  ],
  [
    "init",
    {
      synopsis:
        "init [DIR] [--client NAME] [--skill] [--hook] [--print] [--access LEVEL] [--tools LIST] [--launch]",
      summary:
        "Installs or upgrades the addon, and enables it. --client also writes that client's config " +
        "(claude-code, claude-desktop, cursor, vscode, windsurf, codex, gemini, hermes); --print only shows it. " +
        "--skill installs the Agent Skill, and --hook has Claude Code check each file that it edits.",
      load: () => import("./init.ts"),
    },
  ],
  [
    "uninstall",
    {
      synopsis: "uninstall [DIR] [--client NAME]",
      summary: "Takes back what init did.",
      load: () => import("./uninstall.ts"),
    },
  ],
  [
    "doctor",
    {
      synopsis: "doctor [DIR] [--json]",
      summary: "Says why the editor does not connect, and the fix.",
      load: () => import("./doctor.ts"),
    },
  ],
  [
    "call",
    {
      synopsis: "call TOOL [JSON | -] [--project DIR] [--launch] [--scene PATH [--save]] [--image FILE]",
      summary: "Makes one call, and prints its result as JSON.",
      load: () => import("./call.ts"),
    },
  ],
  [
    "check",
    {
      synopsis: "check [PATH…] [--project DIR] [--exclude PATH] [--format text|json|sarif] [--strict]",
      summary:
        "Checks scenes and scripts as godot_check does. Exits with 1 for an error, or with --strict " +
        "for a warning too, and with 2 if it cannot run. --json and --sarif are short for a format.",
      load: () => import("./check.ts"),
    },
  ],
  [
    "hook",
    {
      synopsis: "hook [--project DIR] [--godot PATH]",
      summary: "Runs check on the file that a PostToolUse event on stdin names, and answers as a hook does.",
      load: () => import("./hook.ts"),
    },
  ],
  [
    "test",
    {
      synopsis:
        "test [PATH…] [--project DIR] [--name TEXT] [--junit FILE] [--timeout SECONDS] [--headless] [--update-snapshots]",
      summary:
        "Runs playtests, GUT tests and gdUnit4 tests. Exits with 1 if one fails, and with 2 if they " +
        "cannot be run, or none passed or failed.",
      load: () => import("./test.ts"),
    },
  ],
  [
    "playtest",
    {
      synopsis: "playtest FILE… [--project DIR] [--headless]",
      summary: "Replays saved playtests. Exits with 1 if one fails, and with 2 if one cannot be run.",
      load: () => import("./playtest.ts"),
    },
  ],
  [
    "schema",
    { synopsis: "schema", summary: "Prints the contract as JSON.", load: () => import("./schema.ts") },
  ],
]);

export function usage(): string {
  return [...commands.values()]
    .map(({ synopsis, summary }) => `worldkit-mcp ${synopsis}\n    ${summary}`)
    .join("\n");
}
