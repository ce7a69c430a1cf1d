import { afterAll, expect, test } from "bun:test";
import { act, filesIn, independentActions, openGame, withoutIds } from "../harness/actions.ts";
import { Random } from "../harness/random.ts";
import { until } from "../harness/wait.ts";
import { Workbench } from "../harness/workbench.ts";

const seeds = (process.env.REVERT_SEEDS ?? "1,2").split(",").map(Number);
const shuffled = <T>(items: T[], random: Random) =>
  items
    .map((it) => [random.next(), it] as const)
    .sort(([a], [b]) => a - b)
    .map(([, it]) => it);

let bench: Workbench;
afterAll(() => bench.stop());

test("after a restart, reverting any subset of independent actions gives the files of never having made them", async () => {
  bench = await Workbench.start();
  const rounds = [];
  for (const seed of seeds) {
    const [random, at] = [new Random(seed), `made${seed}`];
    await openGame(bench, at);
    const ids = new Map<string, number>();
    for (const [name, action] of shuffled(Object.entries(independentActions(at)), random)) {
      ids.set(name, await act(bench, action));
      if (random.next() < 0.1) await bench.assistant.ok("godot_save_scene");
    }
    await bench.assistant.ok("godot_save_scene");
    rounds.push({ seed, random, at, ids });
  }
  const lost = await act(bench, ["godot_set_property", { node_path: "Pal", property: "z_index", value: 7 }]);
  await until(() =>
    bench.project.read(".godot/worldkit_mcp/history/actions.jsonl").includes(`"id":${lost},`),
  );
  await bench.stop();
  bench.project.write({ "while_closed.txt": "x" });
  bench = await Workbench.start(bench.project);

  const history = await bench.assistant.ok("godot_get_history", { since: lost - 1 });
  expect(history.actions).toMatchObject([{ id: lost, by: "test-client", state: "never_saved" }]);
  expect(history.other_files).toContain("res://while_closed.txt");

  for (const { seed, random, at, ids } of rounds) {
    await bench.openAlone(`res://${at}/main.tscn`);
    const chosen = shuffled([...ids.keys()], random).slice(0, random.int(15, 35));
    for (const left = [...chosen]; left.length > 0; ) {
      const some = left.splice(0, random.int(1, 6));
      const reply = await bench.assistant.call("godot_revert", { ids: some.map((name) => ids.get(name)) });
      expect(reply, `seed ${seed}: ${some}`).toMatchObject({ code: "OK" });
      expect(reply.action_id).toBeGreaterThan(lost);
      if (random.next() < 0.3) await bench.assistant.ok("godot_save_scene");
    }
    await bench.assistant.ok("godot_save_scene");

    const other = `kept${seed}`;
    await openGame(bench, other);
    const actions = independentActions(other);
    for (const name of ids.keys()) if (!chosen.includes(name)) await act(bench, actions[name]);
    await bench.assistant.ok("godot_save_scene");
    expect(withoutIds(filesIn(bench, at), at), `seed ${seed}`).toEqual(
      withoutIds(filesIn(bench, other), other),
    );
  }
}, 600_000);
