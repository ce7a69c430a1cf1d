import { expect, test } from "bun:test";
import { join } from "node:path";
import { plantedError } from "../harness/planted-error.ts";
import { Project, repository } from "../harness/project.ts";

const from = (file) => JSON.stringify(join(repository, "e2e/harness", file));
const script = `extends SceneTree\nfunc _init():\n${`quit()\n${plantedError}`.replace(/^/gm, "\t")}\n`;

test("a script error in the addon fails the test that caused it, though that never looks", async () => {
  const folder = new Project();
  folder.write({
    "plant.gd": script,
    "project.godot": "config_version=5\n",
    "planted.test.ts": `
      import { test } from "bun:test";
      import { takeAddonErrors } from ${from("addon-errors.ts")};
      import { runGodot } from ${from("editor.ts")};
      const plant = () => runGodot(["--path", import.meta.dir, "--script", "plant.gd"]);
      test("careless", plant);
      test("innocent", () => {});
      test("on purpose", () => plant().then(takeAddonErrors));`,
  });
  const { stderr } = await Bun.$`${process.execPath} test ${folder.path("planted.test.ts")}`
    .cwd(repository)
    .nothrow()
    .quiet();
  expect(stderr.toString()).toMatch(/planted\.gd:4.*\(fail\) careless.* 2 pass\n 1 fail/s);
});
