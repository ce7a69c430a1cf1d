import { beforeAll, expect, test } from "bun:test";
import { cpSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { constants } from "../../server/generated/constants.ts";
import { tempFolder } from "../harness/cleanup.ts";
import { repository } from "../harness/project.ts";

const tools = `${constants.addon_folder}/tools`;

/** Each is a file, a text in it, what that is changed to, and the complaint. No two share a family. */
const faults = {
  "a misspelt argument": [
    `${tools}/structure/handlers.gd`,
    "args.keep_local_transform",
    "args.keep_local_transfrom",
    /structure\/handlers\.gd:\d+: .*"keep_local_transfrom"/,
  ],
  "a misspelt result field": [
    `${tools}/query/handlers.gd`,
    "result.change_token",
    "result.change_tokn",
    /query\/handlers\.gd:\d+: .*"change_tokn"/,
  ],
  "a misspelt enum": [
    `${tools}/builders/shape_fitter.gd`,
    ".TRIMESH",
    ".TRIMESCH",
    /builders\/shape_fitter\.gd:\d+: .*"TRIMESCH"/,
  ],
  "a missing result field": [
    "schema/tools/project.ts",
    "updated_count: z.number().int(),",
    "updated_count: z.number().int(),\n        forgotten: z.string(),",
    /tools\/project\/\w+\.gd:\d+: .*Too few arguments for "new\(\)"/,
  ],
  "an argument renamed in the schema alone": [
    "schema/tools/history.ts",
    "dry_run: z.boolean().optional()",
    "trial: z.boolean().optional()",
    /tools\/history\/\w+\.gd:\d+: .*"dry_run"/,
  ],
  "a tool with no handler": [
    "schema/tools/core.ts",
    'name: "worldkit_select_node"',
    'name: "godot_select_node"',
    /shell\/generated\/core\.gd:\d+: .*"godot_select_node\(\)"/,
  ],
  "a target tool with no game handler": [
    "schema/tools/scenes.ts",
    "arguments: { path: filePath },",
    'arguments: { path: filePath, target: z.enum(["editor", "game"]).optional() },',
    /probe\/generated\/scenes\.gd:\d+: .*probe\/handlers\/scenes\.gd/,
  ],
};

let check;

// One run serves all faults, since each takes seconds.
beforeAll(async () => {
  const copy = tempFolder();
  const filter = (path) => ![".git", "node_modules"].includes(basename(path));
  cpSync(repository, copy, { recursive: true, filter });
  symlinkSync(join(repository, "node_modules"), join(copy, "node_modules"));
  for (const [file, text, changed] of Object.values(faults)) {
    const source = readFileSync(join(copy, file), "utf8");
    expect(source).toContain(text);
    writeFileSync(join(copy, file), source.replace(text, changed));
  }
  await Bun.$`${process.execPath} run codegen`.cwd(copy).quiet();
  check = await Bun.$`${process.execPath} run check`.cwd(copy).nothrow().quiet();
});

test.each(Object.keys(faults))("%s fails bun run check", (name) => {
  expect(check.text()).toMatch(faults[name][3]);
  expect(check.exitCode).toBe(1);
});
