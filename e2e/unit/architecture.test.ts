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
  ]);
});

test("the lock file names no registry", () => {
  expect(read("bun.lock")).not.toMatch(/https?:\/\//);
});
