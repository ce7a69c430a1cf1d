import { z } from "zod/v3";
import { filePath, name } from "../fields.ts";
import { limit } from "../limits.ts";
import { defineTool, type ProbeCall } from "../tool.ts";
import { namedEnum, namedObject } from "../types.ts";

export const testLimits = {
  test_seconds: limit(120, "Time for one test of godot_run_tests, unless `timeout` says otherwise."),
  test_stall_seconds: limit(20, "Time in one call of a GUT or gdUnit4 test's script, without `timeout`."),
};

const count = z.number().int();
const texts = z.array(z.string());
const kind = namedEnum("test_kind", ["playtest", "gut", "gdunit4"]);

const verdict = namedObject("test_verdict", {
  name: z.string().describe("The test's function, or the file's name without its extension."),
  path: z.string(),
  line: count.describe("Where it failed, else where it is declared; 0 if neither is known."),
  kind,
  passed: z.boolean(),
  skipped: z.boolean().optional().describe("Skipped or pending, so it neither passed nor failed."),
  message: z.string(),
  ms: count,
});

export const testCalls: ProbeCall[] = [
  {
    name: "start_tests",
    description: "Has a framework run these files, from the next frame on.",
    arguments: z.object({
      kind,
      paths: texts,
      name: z.string().describe("Only the tests with this in their name."),
      judged: texts.describe('The tests to leave out, each as "path::name".'),
      frame_each: z.boolean().describe("Let a frame pass after each test, to see which one quits."),
      events_file: z.string().describe("Where to tell what happens."),
    }),
    result: z.object({}),
  },
];

export const runTestsTool = defineTool({
  name: "godot_run_tests",
  description: "Runs the project's playtests, GUT and gdUnit4 tests.",
  policy: { access: "edit", effect: "game", timeout: 55 },
  arguments: {
    path: filePath.optional(),
    name: name.optional().describe("Part of it."),
    cursor: name.optional(),
    timeout: count.min(0).max(86_400).optional().describe("Seconds a test."),
    headless: z.boolean().optional(),
    update_snapshots: z.boolean().optional(),
  },
  result: {
    passed: z.boolean().describe("The run is done, at least one test passed, and none failed."),
    done: z.boolean().describe("False while tests are still to run. `cursor` then goes on."),
    counts: z.object({ passed: count, failed: count, skipped: count }).describe("Of the whole run so far."),
    tests: z.array(verdict).describe("Those that no earlier page had: failed, then skipped, then passed."),
    cursor: z.string().optional().describe("There is more to run, or to list."),
    saved: texts.describe("What Play saved first."),
  },
});
