import { expect, test } from "bun:test";
import { whyRefused } from "./diagnosis/diagnose.ts";
import { godotCandidates, isSupportedVersion } from "./launch/godot-program.ts";
import { canonicalRoot } from "./project/canonical-root.ts";
import { localPath, type System } from "./project/system.ts";
import { clients, configPaths } from "./setup/clients.ts";
import { isTemporary } from "./setup/package-copy.ts";
import { fromWindows, sourceProgram } from "./setup/server-command.ts";

const linux: System = { platform: "linux", home: "/home/user", env: {} };
const wsl: System = { ...linux, env: { WSL_DISTRO_NAME: "Ubuntu" } };
const mac: System = { platform: "darwin", home: "/Users/user", env: {} };
const windows: System = { platform: "win32", home: "C:\\Users\\User", env: { APPDATA: "D:\\Roaming" } };

/** The system with a disk that has only these files. */
const holding = (system: System, ...files: string[]): System => ({
  ...system,
  list: (folder) => [
    ...new Set(
      files.flatMap(
        (file) => (file.startsWith(folder) && /^[/\\]([^/\\]+)/.exec(file.slice(folder.length))?.[1]) || [],
      ),
    ),
  ],
});

test.each([
  ["C:\\Games\\My Game\\", "c:/games/my game"],
  ["/mnt/c/Games/My Game", "c:/games/my game"],
  ["\\\\wsl.localhost\\Ubuntu\\home\\user\\Game", "/home/user/Game"],
  ["//wsl$/Ubuntu/mnt/d/x", "d:/x"],
  ["/mnt/data/Game", "/mnt/data/Game"],
])("the root %s enters the proof as %s", (path, canonical) => {
  expect(canonicalRoot(path)).toBe(canonical);
});

test.each([
  ["C:\\Games\\My Game", wsl, "/mnt/c/Games/My Game"],
  ["/d:/Games", wsl, "/mnt/d/Games"],
  ["\\\\wsl$\\Ubuntu\\home\\user\\game", wsl, "/home/user/game"],
  ["/home/user/a\\b", wsl, "/home/user/a\\b"],
  ["C:\\Games", linux, "C:\\Games"],
  ["C:\\Games", windows, "C:\\Games"],
  ["~/game", mac, "/Users/user/game"],
  ["~\\game", windows, "C:\\Users\\User\\game"],
  ["~game", linux, "~game"],
])("the path %s is made local", (given, system, local) => {
  expect(localPath(given, system)).toBe(local);
});

test.each([
  ["claude-desktop", mac, "/Users/user/Library/Application Support/Claude/claude_desktop_config.json"],
  ["claude-desktop", windows, "D:\\Roaming\\Claude\\claude_desktop_config.json"],
  ["claude-desktop", { ...linux, env: { XDG_CONFIG_HOME: "/x" } }, "/x/Claude/claude_desktop_config.json"],
  ["windsurf", windows, "C:\\Users\\User\\.codeium\\windsurf\\mcp_config.json"],
  ["hermes", { ...linux, env: { HERMES_HOME: "/opt/data" } }, "/opt/data/config.yaml"],
  ["vscode", windows, "E:\\game\\.vscode\\mcp.json"],
])("%s keeps its config where its system says", (name, system, path) => {
  const client = clients.find((known) => known.name === name);
  expect(configPaths(client, "E:\\game", holding(system))).toEqual([path]);
});

const local = "C:\\Users\\User\\AppData\\Local";
const packaged = `${local}\\Packages\\Claude_x1\\LocalCache\\Roaming\\Claude\\claude_desktop_config.json`;

test.each([
  ["claude-desktop", windows, [packaged]],
  ["claude-desktop", windows, ["D:\\Roaming\\Claude\\claude_desktop_config.json", packaged]],
  ["windsurf", mac, ["/Users/user/.config/devin/mcp_config.json"]],
  [
    "windsurf",
    windows,
    ["C:\\Users\\User\\.codeium\\windsurf\\mcp_config.json", "D:\\Roaming\\devin\\mcp_config.json"],
  ],
  ["hermes", windows, [`${local}\\hermes\\config.yaml`]],
])("each edition of %s that is installed gets the entry", (name, system, paths) => {
  const client = clients.find((known) => known.name === name);
  const otherFiles = paths.map((path) => path.replace(/\w+\.\w+$/, "other"));
  expect(configPaths(client, "E:\\game", holding(system, ...otherFiles))).toEqual(paths);
});

test("on Windows, an empty file stands for /dev/null; from WSL, wsl.exe starts the server", () => {
  expect(sourceProgram("C:\\bun.exe", "C:\\wk", windows).args).toEqual([
    "--no-env-file",
    "--config=C:\\wk\\server\\empty-bunfig.toml",
    "C:\\wk\\server\\main.ts",
  ]);
  const inner = { command: "/bin/bun", args: ["a b"] };
  expect(fromWindows(inner, wsl)).toEqual({
    command: "wsl.exe",
    args: ["-d", "Ubuntu", "--exec", "/bin/bun", "a b"],
  });
  expect(fromWindows(inner, linux)).toBeUndefined();
});

test.each([
  ["/private/var/folders/x/T/bunx-501-worldkit-mcp@latest/node_modules/worldkit-mcp", true],
  ["C:\\Users\\User\\AppData\\Local\\npm-cache\\_npx\\1f\\node_modules\\worldkit-mcp", true],
  ["/home/user/.bun/install/cache/.bunx-1000/@/tmp/w.tgz/node_modules/worldkit-mcp", true],
  ["/home/user/.bun/install/global/node_modules/worldkit-mcp", false],
  ["/home/user/_npx/worldkit-mcp", false],
])("whether %s is temporary", (path, expected) => {
  expect(isTemporary(path)).toBe(expected);
});

test("Godot is looked for in Flatpak's exports and in app bundles, unless it is named", () => {
  expect(godotCandidates(linux)).toContain("/var/lib/flatpak/exports/bin/org.godotengine.Godot");
  expect(godotCandidates(mac)).toContain("/Applications/Godot.app/Contents/MacOS/Godot");
  expect(godotCandidates(mac, "/A/Godot_mono.app")).toEqual(["/A/Godot_mono.app/Contents/MacOS/Godot"]);
  expect(["4.5.1.stable", "4.6.stable", "4.10.dev", "5.0", "3.6"].map(isSupportedVersion)).toEqual([
    false,
    true,
    true,
    false,
    false,
  ]);
});

test("Godot is looked for where WinGet, Steam and people put it, the newest first", () => {
  const winget = `${local}\\Microsoft\\WinGet\\Packages\\GodotEngine.GodotEngine.Mono_Source\\Godot_v4.6.3_mono`;
  const programs = [
    `${winget}\\Godot_v4.6.3_mono.exe`,
    "C:\\Program Files\\Godot\\Godot_v4.10-stable_win64.exe",
    "C:\\Program Files\\Godot\\Godot_v4.9-stable_win64.exe",
  ];
  const others = [`${winget}\\Godot_v4.6.3_mono_console.exe`, "C:\\Program Files\\Other\\Godot.exe"];
  expect(godotCandidates(holding(windows, ...others, ...programs.toReversed())).slice(3)).toEqual([
    ...programs,
    "C:\\Program Files (x86)\\Steam\\steamapps\\common\\Godot Engine\\godot.windows.opt.tools.64.exe",
  ]);
  const mono = "/Applications/Godot_mono.app/Contents/MacOS/Godot";
  expect(godotCandidates(holding(mac, mono))).toContain(mono);
});

test("a Flatpak editor that sees the project through the document portal is told from a wrong secret", () => {
  const editor = { root: "/run/user/1000/doc/1a2b/game", sandboxed: true };
  expect(whyRefused("/srv/game", [editor])).toEqual({
    cause: "root_mismatch",
    message: expect.stringContaining('flatpak override --user --filesystem="/srv/game"'),
  });
  expect(whyRefused("/mnt/c/Game", [{ ...editor, root: "c:/game" }]).cause).toBe("secret_mismatch");
});
