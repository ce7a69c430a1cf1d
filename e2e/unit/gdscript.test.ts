import { test } from "bun:test";
import { runUnitTests, unitFolder } from "../harness/unit-tests.ts";

// scripts/test.ts sets the variable when it is given the names of .gd files.
const files = process.env.UNIT_TEST_FILES?.split("\n") ?? [
  ...new Bun.Glob("**/*_test.gd").scanSync(unitFolder),
];

for (const { file, name, failure, printed } of await runUnitTests(files)) {
  test(`${file} > ${name}`, () => {
    if (printed) console.log(printed.trimEnd());
    // As a text, since this file's stack would say nothing.
    if (failure) throw failure;
  });
}
