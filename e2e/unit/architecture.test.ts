import { expect, test } from "bun:test";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { repository } from "../harness/project.ts";

const addon = "addons/worldkit_mcp_bridge";
const read = (path) => readFileSync(join(repository, path), "utf8");

function filesMatching(glob, pattern) {
  const files = [...new Bun.Glob(glob).scanSync(repository)].filter((path) => !path.endsWith(".test.ts"));
  expect(files).not.toBeEmpty();
  return files.filter((path) => pattern.test(read(path))).sort();
}

test("the schema imports no other folder, and codegen none of its output", () => {
  expect(filesMatching("schema/**/*.ts", /from "[./]*(codegen|server|e2e)\//)).toEqual([]);
  expect(filesMatching("codegen/*.ts", /from "[./]*(server|e2e)\//)).toEqual([]);
});

test("the packaged server needs nothing outside its folder at run time", () => {
  expect(
    filesMatching("server/**/*.ts", /^import (?!type)[^;]*from "(\.\.\/)+(schema|codegen|e2e)\//m),
  ).toEqual([]);
});

test("one module of the server imports the SDK", () => {
  expect(filesMatching("server/**/*.ts", /"@modelcontextprotocol/)).toEqual(["server/mcp/sdk.ts"]);
});

test("the addon adds no global name, and evaluates no text as a value", () => {
  expect(filesMatching(`${addon}/**/*.gd`, /^class_name |str_to_var\(|Expression\.new/m)).toEqual([]);
});

test("only the relay changes the engine's list of loggers, which has no lock", () => {
  expect(filesMatching(`${addon}/**/*.gd`, /OS\.(add|remove)_logger/)).toEqual([
    `${addon}/core/log_relay.gd`,
    // Before the game has threads. It cannot preload the relay, which has static variables.
    `${addon}/probe/probe.gd`,
  ]);
});

test("every write goes through core/disk.gd, also those that Godot is asked to make", () => {
  const users = (pattern) =>
    filesMatching(`${addon}/**/*.gd`, pattern).map((it) => it.slice(addon.length + 1));
  const writes = [
    /FileAccess\.(WRITE|READ_WRITE|create_temp|set_|remove_extended)/,
    /\b(rename|remove|copy|make_dir|make_dir_recursive)_absolute\b|\.(make_dir\w*|create_link|create_temp)\b/,
    /ResourceSaver\.(save|set_uid)\b|ProjectSettings\.save|\bmove_to_trash\b|\b(ZIP|PCK)Packer\b/,
    /\.save_(png|jpg|webp|exr|dds|to_wav|encrypted\w*|all_scenes|scene)\b/,
  ];
  expect(users(new RegExp(writes.map((it) => it.source).join("|")))).toEqual(["core/disk.gd"]);
  // Each of these hands the call to Disk.guard or to a GuardedSave.
  expect(users(/\breimport_files\b/)).toEqual(["editor/files/imports.gd"]);
  expect(users(/\bsave_scene_as\b/)).toEqual(["editor/scenes/scene_saver.gd"]);
  expect(users(/\bplay_(custom|main|current)_scene\b/)).toEqual(["editor/play/play.gd"]);
});

test("the lock file names no registry", () => {
  expect(read("bun.lock")).not.toMatch(/https?:\/\//);
});
