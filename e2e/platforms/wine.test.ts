import { afterAll, beforeAll, expect, test } from "bun:test";
import { cpSync, existsSync, mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { $ } from "bun";
import { Assistant } from "../harness/assistant.ts";
import { Editor } from "../harness/editor.ts";
import { Project, repository } from "../harness/project.ts";
import { sceneText } from "../harness/scenes.ts";
import { installed } from "./npm-programs.ts";
import { installedWine } from "./wine.ts";

// The server is Bun for Windows. The editor runs on Linux, and meets it as under WSL: C:\ is /mnt/c.

const drive = "/mnt/c";
const game = "C:\\My Games\\游戏";
const variables = [
  "WINEPREFIX=/mnt/prefix",
  "WINEDEBUG=-all",
  "WINEDLLOVERRIDES=mscoree,mshtml=",
  "HOME=/mnt",
  "USER=player",
  "LANG=C.UTF-8",
];
const wineFolder = await installedWine();
const inRoot = ["env", "-i", ...variables, Bun.which("chroot"), wineFolder];
const wine = [...inRoot, "/usr/lib/wine/wine64"];
const wineserver = [...inRoot, "/usr/lib/wine/wineserver64"];
const bunFlags = ["--no-env-file", "--config=C:\\worldkit\\server\\empty-bunfig.toml"];
let project: Project;
let editor: Editor;

async function command(...args: string[]) {
  const child = Bun.spawn([...wine, "C:\\bun.exe", ...bunFlags, "C:\\worldkit\\server\\main.ts", ...args], {
    stdio: ["pipe", "pipe", "pipe"],
    timeout: 60_000,
  });
  child.stdin.end();
  const [stdout, stderr] = await Promise.all([child.stdout.text(), child.stderr.text()]);
  return { output: stdout + stderr, code: await child.exited };
}

beforeAll(async () => {
  if (!existsSync(drive) || readdirSync(drive).length > 0)
    throw new Error('Run this with "bun run test:platforms wine".');
  mkdirSync("/mnt/prefix");
  symlinkSync(drive, "/mnt/prefix/drive_c");
  mkdirSync("/mnt/prefix/dosdevices");
  symlinkSync("../drive_c", "/mnt/prefix/dosdevices/c:");
  // Debian's package puts this in place with a script, which unpacking does not run.
  cpSync(join(wineFolder, "usr/x86_64-w64-mingw32/lib/zlib1.dll"), join(drive, "windows/system32/zlib1.dll"));
  // Wine's own services stay, and would otherwise hold the pipes of the first command.
  await Bun.spawn([...wineserver, "--persistent"], { stdout: "ignore", stderr: "inherit" }).exited;
  await Bun.spawn([...wine, "wineboot", "--init"], { stdout: "ignore", stderr: "ignore" }).exited;
  cpSync(join(await installed("windowsBun"), "@oven/bun-windows-x64/bin/bun.exe"), join(drive, "bun.exe"));
  mkdirSync(join(drive, "worldkit"));
  await $`cp -r package.json server addons ${drive}/worldkit`.cwd(repository);
  const { dependencies } = await Bun.file(join(repository, "package.json")).json();
  await Bun.write(join(drive, "package.json"), JSON.stringify({ dependencies }));
  await $`${process.execPath} install --silent --linker hoisted --backend copyfile`.cwd(drive);
  project = Project.create({}, { addon: false, root: join(drive, "My Games/游戏") });
}, 600_000);

afterAll(async () => {
  await editor?.stop();
  // Ends only the programs of this prefix.
  await $`${wineserver} --kill`.nothrow();
});

test("init installs the addon, and writes Windows paths where Windows clients look", async () => {
  const packaged = "users/player/AppData/Local/Packages/Claude_x1/LocalCache/Roaming/Claude";
  await Bun.write(join(drive, packaged, "config.json"), "{}");
  const { output, code } = await command("init", game, "--client", "claude-code,claude-desktop");
  expect(code, output).toBe(0);
  expect(project.read("project.godot")).toContain("res://addons/worldkit_mcp_bridge/plugin.cfg");
  const desktop = await Bun.file(join(drive, packaged, "claude_desktop_config.json")).json();
  expect(desktop.mcpServers.worldkit).toMatchObject({
    command: "C:\\bun.exe",
    args: expect.arrayContaining([game]),
  });
  expect((await command("doctor", game)).output).toContain("[editor_closed]");
});

test("the written entry starts a server that edits, and sees what changes on disk", async () => {
  editor = await Editor.start(project);
  const path = await editor.openFresh(sceneText("Main", ["Player"]));
  const entry = JSON.parse(project.read(".mcp.json")).mcpServers.worldkit;
  const assistant = await Assistant.start(undefined, { command: [...wine, entry.command, ...entry.args] });
  await assistant.connected();
  expect((await assistant.ok("worldkit_status")).project_root).toBe(game);
  await assistant.ok("godot_set_property", { node_path: "Player", property: "position", value: "[5, 6]" });
  await assistant.ok("godot_save_scene");
  expect(project.read(path)).toContain("position = Vector2(5, 6)");
  project.write({ "deep/er/broken.gd": "extends Node\nfunc (\n" });
  expect((await assistant.ok("godot_check")).diagnostics).toContainEqual(
    expect.objectContaining({ path: "res://deep/er/broken.gd", line: 2 }),
  );
  await assistant.close();
});

test("doctor and check take a path in any case", async () => {
  const { output, code } = await command("doctor", "c:\\my games\\游戏");
  expect([output, code]).toEqual([expect.stringContaining("claude-code, claude-desktop"), 0]);
  const checked = await command("check", "c:\\my games\\游戏\\DEEP\\er\\Broken.gd");
  expect([checked.output, checked.code]).toEqual([expect.stringContaining("deep/er/broken.gd:2"), 1]);
});

test("uninstall leaves no entry and no addon", async () => {
  await editor.stop();
  const { output, code } = await command("uninstall", game);
  expect(code, output).toBe(0);
  expect(output).toContain("claude_desktop_config.json");
  expect([".mcp.json", "addons/worldkit_mcp_bridge"].filter((file) => project.has(file))).toEqual([]);
});
