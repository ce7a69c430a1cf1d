import { expect, test } from "bun:test";
import { statSync, writeFileSync } from "node:fs";
import { constants } from "../../server/generated/constants.ts";
import { openEditors, recoveredFiles } from "../../server/project/records.ts";
import { takeAddonErrors } from "../harness/addon-errors.ts";
import { Assistant } from "../harness/assistant.ts";
import { tempFolder } from "../harness/cleanup.ts";
import { runCommand } from "../harness/command.ts";
import { ensureXvfb } from "../harness/display.ts";
import { cacheFolder, Editor } from "../harness/editor.ts";
import { godot } from "../harness/godot.ts";
import { plantedError } from "../harness/planted-error.ts";
import { Project } from "../harness/project.ts";
import { sceneText } from "../harness/scenes.ts";
import { sharedWorkbench } from "../harness/shared-workbench.ts";
import { until } from "../harness/wait.ts";

const level = `[gd_scene format=3 uid="uid://bq0k3w8m1x2yc"]

[ext_resource type="Material" path="res://glow.tres" id="1"]

[node name="Level" type="Node2D"]
material = ExtResource("1")
`;
const glow = '[gd_resource type="CanvasItemMaterial" format=3]\n\n[resource]\n';

await ensureXvfb();
const env = { WORLDKIT_GODOT_BIN: await godot(), HOME: tempFolder(), XDG_CACHE_HOME: cacheFolder() };
const project = Project.create({
  "levels/first level.tscn": level,
  "glow.tres": glow,
  "screen.gd": "extends Node\nvar server := DisplayServer.get_name()\n",
});
project.write({
  "project.godot": project
    .read("project.godot")
    .replace(
      "[application]\n",
      '[autoload]\nScreen="*res://screen.gd"\n[application]\nrun/main_scene="res://levels/first level.tscn"\n',
    ),
});
const launching = (name: string, args: string[] = [], more = {}) =>
  Assistant.start(project, { name, args: ["--launch", ...args], env: { ...env, ...more } });

/** Whether an Xvfb that was started for the project runs. */
const hasScreen = ({ root }: Project) =>
  Bun.spawnSync(["ps", "-eo", "args"]).stdout.toString().includes(`-auth ${root}/`);

test("servers share one launched editor, which outlives all but the last and keeps unsaved work", async () => {
  const [first, second] = await Promise.all([launching("first"), launching("second")]);
  await Promise.all([first.connected(), second.connected()]);
  const editors = openEditors(project.root);
  expect(editors).toMatchObject([{ launched: true }]);
  const pid = editors[0]?.pid ?? 0;
  await until(async () => (await second.call("worldkit_scene_summary")).ok);

  await first.close();
  expect(hasScreen(project)).toBeTrue();
  expect(statSync(project.path(constants.display_cookie)).mode & 0o077).toBe(0);
  const hasPicture = async (tool: string, args: Record<string, unknown>) =>
    (await second.raw(tool, args)).content.at(-1)?.type === "image";
  expect(await hasPicture("godot_screenshot", { path: "res://glow.tres" })).toBeTrue();
  expect(await second.ok("godot_play")).toMatchObject({ headless: false });
  expect(await hasPicture("godot_screenshot", { target: "game" })).toBeTrue();
  const expectWindow = (value: string) => [{ node_path: "@root/Screen", property: "server", value }];
  const unseen = await second.ok("godot_playtest", { steps: [{ expect: expectWindow("headless") }] });
  expect(unseen).toMatchObject({ failures: [] });
  expect(await hasPicture("godot_playtest", { steps: [{ screenshots: 1 }] })).toBeTrue();
  const source = "func run(game):\n\tawait game.frames(1)\n\tgame.picture()\n";
  expect(await hasPicture("godot_playtest", { source })).toBeTrue();
  expect((await second.call("godot_play", { record: true })).code).toBe("UNSUPPORTED");

  await second.ok("godot_create_node", { parent_path: ".", type: "Node2D", name: "Unsaved" });
  await second.ok("godot_set_property", { node_path: ".", property: "material:blend_mode", value: 1 });
  await second.ok("godot_write_resource", { path: "res://look.theme", type: "Theme" });
  await second.ok("godot_create_node", { type: "Control", properties: { theme: "res://look.theme" } });
  await second.ok("godot_set_property", {
    node_path: "Control",
    property: "theme:default_font_size",
    value: 9,
  });
  expect(openEditors(project.root)).toMatchObject([{ pid }]);

  process.kill(second.pid, "SIGKILL");
  await until(() => openEditors(project.root).length === 0, "the editor to end");
  await until(() => !hasScreen(project), "Xvfb to end");
  const [material = "", scene = "", ...others] = recoveredFiles(project.root);
  expect(others).toEqual([expect.stringMatching(/\/look\.theme$/)]);
  expect(await Bun.file(material).text()).toContain("blend_mode = 1");
  expect(scene).toEndWith("/levels/first level.tscn");
  expect(await Bun.file(scene).text()).toMatch(
    /uid:\/\/bq0k3w8m1x2yc[\s\S]*res:\/\/glow.tres[\s\S]*"Unsaved"/,
  );
  expect([project.read("levels/first level.tscn"), project.read("glow.tres")]).toEqual([level, glow]);
});

test("call launches an editor, and names the copy of an edit that it was not told to save", async () => {
  const args = [
    "godot_create_node",
    '{"type": "Node", "name": "Called"}',
    "--scene",
    "res://levels/first level.tscn",
  ];
  const { stdout, stderr, code } = await runCommand(["call", ...args, "--launch"], {
    cwd: project.root,
    env,
  });
  expect([code, JSON.parse(stdout).data.path]).toEqual([0, "Called"]);
  expect(openEditors(project.root)).toEqual([]);
  const [, copy = ""] = /unsaved changes. They are kept in (.*)\n$/.exec(stderr) ?? [];
  expect(await Bun.file(copy).text()).toContain('"Called"');
  expect(project.read("levels/first level.tscn")).toBe(level);
});

test("a launched editor tells of kept work, and makes way for the person's", async () => {
  const assistant = await launching("agent", ["--access", "full"], { WORLDKIT_XVFB_BIN: "none" });
  await assistant.connected();
  const launched = await assistant.ok("worldkit_status");
  expect(launched).toMatchObject({ access: "full", diagnosis: [{ cause: "recovered_work" }] });
  expect((await assistant.call("godot_screenshot")).message).toContain("install Xvfb");

  await assistant.call("godot_run_script_snippet", { source: plantedError });
  expect(takeAddonErrors(), "the tests watch a launched editor too").toHaveLength(1);

  const editor = await Editor.start(project);
  await until(async () => (await assistant.ok("worldkit_status")).access === "edit", "the person's editor");
  await until(() => openEditors(project.root).length === 1);
  await assistant.close();
  expect(openEditors(project.root)).toMatchObject([{ pid: editor.process.pid }]);
  await editor.stop();
});

test("call uses the editor that is open, leaves it running, and saves when told to", async () => {
  const bench = await sharedWorkbench();
  const scene = await bench.open(sceneText("Shell"));
  const call = (args: string[], stdin?: string) =>
    runCommand(["call", ...args, "--launch"], {
      cwd: bench.project.root,
      env: { WORLDKIT_GODOT_BIN: "none" },
      stdin,
    });
  const saved = await call(["godot_create_node", "-", "--scene", scene, "--save"], '{"type": "Timer"}');
  expect(JSON.parse(saved.stdout)).toMatchObject({ ok: true, context: { dirty: false } });
  expect(JSON.parse(saved.stdout).warnings).toEqual([expect.stringContaining("unique_id")]);
  expect(bench.project.read(scene)).toContain('type="Timer"');
  expect(await bench.editor.run("return dock_paths()")).toEqual([".", "Timer"]);

  const [failed, misquoted] = await Promise.all([
    call(["godot_get_node", '{"node_path": "Timr"}']),
    call(["godot_get_node", "{node_path: Timer}"]),
  ]);
  expect([failed.code, JSON.parse(failed.stdout).code]).toEqual([1, "NODE_NOT_FOUND"]);
  expect(misquoted).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining("not JSON") });
});

test.concurrent.each([
  ["is missing", undefined, "Godot was not found"],
  ["is too old", "echo 4.5.1.stable", 'has the version "4.5.1.stable"'],
  ["ends at once", "echo 4.6.stable", "ended before it connected. See"],
])("a Godot that %s is named as the cause", async (_, script, cause) => {
  const broken = Project.create();
  if (script) writeFileSync(broken.path("godot"), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
  const options = { cwd: broken.root, env: { WORLDKIT_GODOT_BIN: broken.path("godot") } };
  const { stdout, code } = await runCommand(["call", "worldkit_scene_summary", "--launch"], options);
  expect(code).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({
    code: "EDITOR_NOT_CONNECTED",
    message: expect.stringContaining(cause),
  });
});

test.concurrent.each([
  ["a picture", ["call", "godot_screenshot", "--launch"], ["x11", "headless"]],
  ["another call", ["call", "godot_check", "--launch"], ["headless"]],
  ["check", ["check"], ["headless"]],
  ["playtest", ["playtest", "res://test.json"], ["headless"]],
])(
  "only a picture is worth a screen, and one that Godot cannot use is given up: %s",
  async (_, args, starts) => {
    const blind = Project.create();
    const scripts = {
      godot: `echo "4.6.stable $*"\ncase "$*" in *x11*) "${blind.path("xmessage")}";; esac\nexit 0`,
      xmessage: "while kill -0 $PPID; do sleep 0.1; done",
    };
    for (const [name, text] of Object.entries(scripts)) {
      writeFileSync(blind.path(name), `#!/bin/sh\n${text}\n`, { mode: 0o755 });
    }
    await runCommand(args, { cwd: blind.root, env: { WORLDKIT_GODOT_BIN: blind.path("godot") } });
    expect([...(blind.read(constants.launch_log).match(/x11|headless/g) ?? [])]).toEqual(starts);
    await until(() => !hasScreen(blind), "Xvfb to end");
  },
);
