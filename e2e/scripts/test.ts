import { readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { ensureXvfb } from "../harness/display.ts";
import { dotnet } from "../harness/dotnet.ts";
import { exportTemplates, godot } from "../harness/godot.ts";
import { repository } from "../harness/project.ts";
import { Random } from "../harness/random.ts";
import { unitFolder } from "../harness/unit-tests.ts";

// Takes test files (.test.ts or _test.gd), flags of `bun test`, and:
//   --unit            all tests that need no editor
//   --portable        leaves out the files that need Linux or a display, and names them
//   --shuffle[=SEED]  the files in a random order
const given = process.argv.slice(2);
const isUnit = given.includes("--unit");
const shuffle = given.find((arg) => /^--shuffle(=\d+)?$/.test(arg));
const scripts = given.filter((arg) => arg.endsWith(".gd"));
const named = given.filter((arg) => arg.endsWith(".test.ts"));
const flags = given.filter((arg) => ![...scripts, ...named, "--unit", "--portable", shuffle].includes(arg));
if (scripts.length > 0) named.push(join(unitFolder, "gdscript.test.ts"));

const testsIn = (folder: string) =>
  [...new Bun.Glob(`${folder}/**/*.test.ts`).scanSync(repository)].map((file) => `./${file}`);
const folders = ["codegen", "server", "e2e/unit", ...(isUnit ? [] : ["e2e/tests"])];
let files =
  named.length > 0 ? named.map((file) => `./${relative(repository, file)}`) : folders.flatMap(testsIn);
if (given.includes("--portable")) {
  const needsLinux =
    /withFullDisk|\.freeze\(|SIG[A-Z]{3,}|\/proc\/|\/dev\/null|\/bin\b|XDG_|chmodSync|symlinkSync|[wW]indowed|trusting|exportTemplates|harness\/display|\/faults\//;
  const left = files.filter((file) => needsLinux.test(readFileSync(join(repository, file), "utf8")));
  files = files.filter((file) => !left.includes(file));
  console.log(`Left out, as they need Linux or a display:\n  ${left.sort().join("\n  ")}`);
}
if (shuffle) {
  const seed = Number(shuffle.split("=")[1] ?? Date.now() % 1e6);
  const random = new Random(seed);
  const places = new Map(files.sort().map((file) => [file, random.next()]));
  files = [...places].sort(([, a], [, b]) => a - b).map(([file]) => file);
  console.log(`--shuffle=${seed} repeats this order.`);
}

// Installed first, so that no test's time limit has to cover a download.
if (!isUnit) await ensureXvfb();
await godot();
if (files.some((file) => file.endsWith("export.test.ts"))) exportTemplates();
if (files.some((file) => file.endsWith("csharp.test.ts"))) dotnet();

const { exitCode } = Bun.spawnSync([process.execPath, "test", "--timeout=120000", ...flags, ...files], {
  cwd: repository,
  env: {
    ...process.env,
    UNIT_TEST_FILES: scripts.map((path) => relative(unitFolder, path)).join("\n") || undefined,
  },
  stdout: "inherit",
  stderr: "inherit",
});
process.exit(exitCode ?? 1);
