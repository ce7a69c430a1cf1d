import { expect, test } from "bun:test";
import { cpSync } from "node:fs";
import { manualPages } from "../harness/manual.ts";
import { asShown, ExampleRun, exampleGame, isCall } from "../harness/manual-examples.ts";
import { resetWorkbench, sharedWorkbench } from "../harness/shared-workbench.ts";

const isGuide = (path: string) => /^docs\/(first-session|guides\/)/.test(path);
const pages = manualPages().filter(({ path, blocks }) => isGuide(path) || blocks.some(isCall));

/** The editor on an untouched copy of the example game, with its level open. */
async function openExampleGame() {
  await resetWorkbench("headless");
  const bench = await sharedWorkbench();
  const { project } = bench;
  const plugins = /^\[editor_plugins\]\s+enabled=.*$/m.exec(project.read("project.godot"))?.[0];
  cpSync(exampleGame, project.root, { recursive: true });
  project.write({ "project.godot": `${project.read("project.godot")}\n${plugins}\n` });
  await bench.assistant.ok("godot_import_files");
  await bench.openAlone("res://level.tscn");
  return bench;
}

test.each(pages.map((page) => [page.path, page] as const))("%s does what it shows", async (path, page) => {
  const notRun = await new ExampleRun(await openExampleGame()).run(page.blocks);
  expect(notRun.length).toBeLessThan(page.blocks.length);
  // A reference page may also show arguments that are for some other game.
  if (isGuide(path)) expect(notRun).toEqual([]);
});

test("an example that has gone stale is noticed", async () => {
  expect(pages.map(({ path }) => path)).toContain("docs/guides/fix-a-bug.md");
  expect(asShown({ a: [1, 2], b: "xy.z", c: 1 }, { a: [1], b: "x….z" })).toEqual({ a: [1, 2], b: "x….z" });
  const examples = new ExampleRun(await sharedWorkbench());
  const status = ["js", "worldkit_status({})"];
  for (const stale of [
    [["js", 'godot_get_node({"node_path": "Gone"})']],
    [["js", 'godot_create_node({"type": "Node"})']],
    [status, ["json", '{"data": {"connected": false}}']],
    [["sh", "worldkit-mcp schema   # exits with 1"]],
    [["comment", "In the editor: return 1 == 2"]],
  ]) {
    const blocks = stale.map(([language, text]) => ({ language, text }));
    expect(await examples.run(blocks).catch((error) => error.code)).toBe("ERR_ASSERTION");
  }
});
