import { beforeAll, expect, test } from "bun:test";
import { mkdirSync, rmSync } from "node:fs";
import { act } from "../harness/actions.ts";
import { Assistant } from "../harness/assistant.ts";
import { create, setStep, step } from "../harness/editing.ts";
import { sceneText } from "../harness/scenes.ts";
import { sharedWorkbench } from "../harness/shared-workbench.ts";
import type { Workbench } from "../harness/workbench.ts";

const folder = ".godot/worldkit_mcp/history";
const log = `${folder}/actions.jsonl`;

let bench: Workbench;
beforeAll(async () => {
  bench = await sharedWorkbench();
});

const set = (node_path, property, value) =>
  act(bench, ["godot_set_property", { node_path, property, value }]);
const history = (args = {}) => bench.ok("godot_get_history", args);
const states = async (first: number) => (await history({ since: first - 1 })).actions.map((it) => it.state);

test("it lists every client's actions, by path or since an id, and tells their net change", async () => {
  const text = "extends Node\n\nvar a = 1\nvar b = 2\n";
  await bench.openFiles({
    "main.tscn": sceneText("Main", ["Sun:DirectionalLight3D", "Enemies", "Old"]),
    "a.gd": text,
  });
  const [scene, code] = [bench.path("main.tscn"), bench.path("a.gd")];
  const first = await set("Sun", "light_energy", 0.8);
  await set("Sun", "light_energy", 0.6);
  await bench.batch(
    create("Node2D", "Moth", {}, "Enemies"),
    step("godot_move_node", { node_path: "Enemies/Moth", name: "Bat" }),
    create("Timer", "Brief"),
    step("godot_delete_node", { node_path: "Brief" }),
    setStep("Enemies", "visible", false),
    setStep("Enemies", "visible", true),
    step("godot_delete_node", { node_path: "Old" }),
  );
  const other = await Assistant.connect(bench.project);
  const write = await other.call("godot_write_script", { path: code, source: text.replace("2", "3") });
  await other.close();

  const all = await history({ since: first - 1, diff: true });
  expect(all.actions.map(({ by, paths }) => [by, paths])).toEqual([
    ...Array(3).fill(["test-client", [scene]]),
    ["other-client", [code]],
  ]);
  expect(all.actions[0]).toMatchObject({ id: first, summary: "Set light_energy of Sun", state: "unsaved" });
  expect(Math.abs(Date.parse(all.actions[0].time) - Date.now())).toBeLessThan(600_000);
  expect(all.diff).toEqual([
    { path: scene, text: "Sun: light_energy 1 → 0.6\nadded Enemies/Bat (Node2D)\nremoved Old" },
    { path: code, text: "@@ -2,3 +2,3 @@\n \n var a = 1\n-var b = 2\n+var b = 3" },
  ]);
  expect((await history({ path: code })).actions).toMatchObject([{ id: write.action_id }]);
  expect((await history({ since: write.action_id })).actions).toEqual([]);
  await bench.refuses("godot_get_history", { since: 999_999 }, "STALE_CURSOR");
  expect((await bench.assistant.call("godot_get_node", { node_path: "." })).action_id).toBeUndefined();
});

test("it knows what is unsaved, undone, reverted or was never saved", async () => {
  const path = await bench.open(sceneText("Main", ["A"]));
  const first = await set("A", "z_index", 1);
  await set("A", "visible", false);
  await bench.editor.save();
  await bench.assistant.ok("godot_undo");
  expect(await states(first)).toEqual([undefined, "undone"]);
  expect((await history({ since: first - 1, diff: true })).diff[0].text).toBe("A: z_index 0 → 1");
  await bench.assistant.ok("godot_revert", { ids: [first] });
  expect(await states(first)).toEqual(["reverted", "undone", "unsaved"]);
  await bench.openAlone(path);
  expect(await states(first)).toEqual([undefined, undefined, "never_saved"]);
  expect((await bench.ok("godot_revert", { ids: [first + 2] })).warnings).toContain("was never saved");
});

test("files that changed in other ways are named, and those of actions are not", async () => {
  await bench.openFiles({ "main.tscn": sceneText("Main", ["A"]), "gone.txt": "x", "own.gd": "var a\n" });
  await history();
  await Bun.sleep(1100);
  const since = await set("A", "z_index", 1);
  await bench.assistant.ok("godot_save_scene");
  await act(bench, ["godot_write_script", { path: bench.path("own.gd"), source: "var b\n" }]);
  bench.project.write({ "outside.txt": "x" });
  rmSync(bench.project.path(bench.path("gone.txt")));
  const outside = ["res://outside.txt", bench.path("gone.txt")];
  expect((await history({ since })).other_files).toEqual(outside);
  await bench.editor.run('person_sets("A", "z_index", 2)');
  await bench.editor.save();
  expect((await history({ since })).other_files).toEqual([...outside, bench.path("main.tscn")]);
});

test("a long record comes in pages, and its diff covers them all", async () => {
  await bench.open(sceneText("Main", ["A"]));
  const first = await set("A", "z_index", 1);
  for (let count = 2; count <= 130; count++) await set("A", "z_index", count);
  expect((await history()).actions.map(({ id }) => id - first)).toEqual([...Array(130).keys()].slice(-50));
  const page = await history({ since: first - 1, diff: true });
  expect(page).toMatchObject({ truncated: true, action_count: 130, diff: [{ text: "A: z_index 0 → 130" }] });
  const rest = await history({ since: page.actions.at(-1).id });
  expect([rest.truncated, rest.actions.length + page.actions.length]).toEqual([false, 130]);
});

test("a record that is deleted or cannot be written stops no edit, and is written again", async () => {
  await bench.open(sceneText("Main", ["A"]));
  const first = await set("A", "z_index", 1);
  await history();
  rmSync(bench.project.path(folder), { recursive: true });
  mkdirSync(bench.project.path(`${log}/in the way`), { recursive: true });
  await set("A", "visible", false);
  expect((await history()).warnings).toContain("cannot be written");
  rmSync(bench.project.path(folder), { recursive: true });
  await bench.assistant.ok("godot_revert", { ids: [first] });
  expect((await history()).warnings).toBe("");
  const lines = bench.project
    .read(log)
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
  expect(lines[0].version).toBe(1);
  expect(lines.map(({ id }) => id)).toContain(first);
});
