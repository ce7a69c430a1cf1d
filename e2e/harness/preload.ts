import { afterAll, afterEach, setDefaultTimeout } from "bun:test";
import { assertNoAddonErrors } from "./addon-errors.ts";
import { cleanUp } from "./cleanup.ts";

afterEach(() => assertNoAddonErrors("this test, or the hooks before it"));

// The test runner does not emit "exit".
afterAll(() => {
  try {
    assertNoAddonErrors("the last hooks");
  } finally {
    cleanUp();
  }
});

// Reaches only the first file, so scripts/test.ts passes it as a flag too.
setDefaultTimeout(120_000);
