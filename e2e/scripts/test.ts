import { join, relative, resolve } from "node:path";
import { ensureXvfb } from "../harness/display.ts";
import { godot } from "../harness/godot.ts";
import { repository } from "../harness/project.ts";
import { unitFolder } from "../harness/unit-tests.ts";

// Takes test files (.test.ts or _test.gd) and flags of `bun test`. --unit names all that need no editor.
const given = process.argv.slice(2);
const isUnit = given.includes("--unit");
const scripts = given.filter((arg) => arg.endsWith(".gd"));
const named = given.filter((arg) => arg !== "--unit" && !scripts.includes(arg));
if (scripts.length > 0) named.push("./e2e/unit/gdscript.test.ts");

// Installed first, so that no test's time limit has to cover a download.
if (!isUnit) await ensureXvfb();
await godot();

// The files share editors, so their order must not be left to the file system.
const all = [...new Bun.Glob("{codegen,server,e2e}/**/*.test.ts").scanSync(repository)]
  .filter((file) => !isUnit || !file.startsWith(join("e2e", "tests")))
  .sort();
const args = named.length > 0 ? named : all.map((file) => resolve(repository, file));
const { exitCode } = Bun.spawnSync([process.execPath, "test", "--timeout=120000", ...args], {
  cwd: repository,
  env: {
    ...process.env,
    UNIT_TEST_FILES: scripts.map((path) => relative(unitFolder, path)).join("\n") || undefined,
  },
  stdout: "inherit",
  stderr: "inherit",
});
process.exit(exitCode ?? 1);
