import { describe, expect, test } from "bun:test";
import { cpSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod/v3";
import { tempFolder } from "../e2e/harness/cleanup.ts";
import { target } from "../schema/fields.ts";
import { defineTool } from "../schema/tool.ts";
import { addonOutputs } from "./addon-outputs.ts";
import { findDrift } from "./drift.ts";
import { buildModel, contract } from "./model.ts";
import { renderOutputs, repository } from "./outputs.ts";

const model = buildModel();
const outputs = await renderOutputs(model);

const modelWith = (args, result = { done: z.boolean() }) => {
  const policy = { access: "read", effect: "read", timeout: "default" };
  const tool = defineTool({ name: "godot_new", description: "New.", policy, arguments: args, result });
  return buildModel([{ name: "core", title: "Core", tools: [tool] }]);
};

describe("generated files", () => {
  test("are fresh, and marked", () => {
    expect(findDrift(outputs, repository)).toEqual([]);
    const unmarked = [...outputs].filter(([, text]) => !text.split("\n")[0].includes("Do not edit"));
    // JSON has no comments.
    expect(unmarked.map(([path]) => path).filter((path) => !path.endsWith(".json"))).toEqual([]);
  });

  test("stale, missing and orphaned ones are found", () => {
    const copy = tempFolder();
    for (const path of outputs.keys()) cpSync(join(repository, path), join(copy, path));
    writeFileSync(join(copy, "server/generated/tools.ts"), "edited");
    writeFileSync(join(copy, "docs/tools/old.md"), "old");
    rmSync(join(copy, "docs/tools/core.md"));
    expect(findDrift(outputs, copy)).toEqual([
      { path: "server/generated/tools.ts", kind: "stale" },
      { path: "docs/tools/core.md", kind: "missing" },
      { path: "docs/tools/old.md", kind: "orphaned" },
    ]);
  });
});

test.each([
  ["a refinement", z.string().refine((text) => text !== "x")],
  ["a union", z.union([z.string(), z.number()])],
  ["a tuple", z.tuple([z.number(), z.number()])],
  ["a record", z.record(z.string())],
  ["a nullable", z.string().nullable()],
  ["a pattern", z.string().regex(/a/)],
  ["an exclusive bound", z.number().positive()],
  ["a nested refinement", z.array(z.object({ a: z.number().refine(Boolean).optional() }))],
])("%s in the arguments is refused", (_, field) => {
  expect(() => modelWith({ field })).toThrow("codegen cannot emit");
});

test("an empty result and a camelCase argument are refused", () => {
  expect(() => modelWith({}, {})).toThrow("the result is empty");
  expect(() => modelWith({ nodePath: z.string() })).toThrow("snake_case");
});

test("a nullable result keeps its type", () => {
  const [tool] = modelWith(
    {},
    { count: z.number().int().nullable(), text: z.string().nullable().optional() },
  ).tools;
  expect(tool.result.fields).toMatchObject([
    { name: "count", required: true, shape: { kind: "integer", nullable: true } },
    { name: "text", required: false, shape: { kind: "string", nullable: true } },
  ]);
});

test("a tool with a target is dispatched in the game, also in a family with no handlers there", () => {
  const files = new Map(addonOutputs(modelWith({ target })));
  expect(files.get("probe/generated/core.gd")).toContain("_handlers.godot_new(args, request)");
  expect(modelWith({}).probe).toEqual([]);
});

test("the probe's own calls are no part of the contract", () => {
  const calls = model.probe.flatMap(({ calls }) => calls.filter(({ isTool }) => !isTool));
  expect(calls.length).toBeGreaterThan(0);
  const published = JSON.stringify(contract(model));
  expect(calls.filter(({ description }) => published.includes(description))).toEqual([]);
});
