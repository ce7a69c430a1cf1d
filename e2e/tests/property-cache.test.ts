import { expect, test } from "bun:test";
import { runUnitTests } from "../harness/unit-tests.ts";

test("the property cache agrees with the engine's own lists, for every class", async () => {
  const results = await runUnitTests(["shared/property_cache_sweep.gd"]);
  expect(results.map(({ failure }) => failure)).toEqual(["", ""]);
}, 120_000);
