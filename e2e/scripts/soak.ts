import assert from "node:assert/strict";
import { parseArgs } from "node:util";
import { Chaos } from "../faults/chaos.ts";
import { Endurance } from "../faults/endurance.ts";
import { Fuzzer } from "../faults/fuzz.ts";
import { runModel } from "../faults/model/model.ts";
import { Reopening } from "../faults/reopening.ts";
import { Random } from "../harness/random.ts";
import { resetWorkbench, sharedWorkbench } from "../harness/shared-workbench.ts";
import { Workbench } from "../harness/workbench.ts";

const options = { seed: { type: "string", default: String(Date.now() % 1e6) } } as const;
const { values, positionals } = parseArgs({ options, allowPositionals: true });
const seed = Number(values.seed);

const parts: Record<string, () => Promise<void>> = {
  async chaos() {
    const chaos = await Chaos.start(seed);
    const random = new Random(seed);
    for (let round = 0; round < 60; round++) await chaos.survive(random.pick(Object.keys(chaos.faults)));
    await chaos.stop();
    console.log("Writes through 60 faults:", chaos.tally);
  },
  async fuzz() {
    const fuzzer = await Fuzzer.start(seed);
    await fuzzer.fuzzTools(160);
    await fuzzer.fuzzValues(10_000);
    await fuzzer.workbench.stop();
    console.log("Answers to generated input:", fuzzer.codes);
  },
  async model() {
    const bench = await sharedWorkbench("unfocused");
    for (let next = seed; next < seed + 20; next++) {
      console.log(`Seed ${next}:`, JSON.stringify(await runModel(bench, next, 150)));
      await resetWorkbench("unfocused");
    }
    await bench.stop();
  },
  async reopening() {
    const sweep = new Reopening(await Workbench.start());
    const writes = await sweep.writes(await sweep.classes());
    for (let at = 0; at < writes.length; at += 150) {
      const known = sweep.lost.length;
      await sweep.run(writes.slice(at, at + 150));
      console.log([`Up to ${writes[at + 149]?.type ?? "the end"}`, ...sweep.lost.slice(known)].join("\n"));
    }
    await sweep.bench.stop();
    console.log(`Answers to ${writes.length} properties, each written in five ways:`, sweep.codes);
    assert.deepEqual(sweep.lost, []);
  },
  async endurance() {
    const endurance = await Endurance.start(seed);
    const footprints = [];
    for (let round = 0; round < 10; round++) {
      await endurance.run(10_000);
      footprints.push(await endurance.footprint());
    }
    await endurance.stop();
    console.log("Answers to 100,000 calls from eight clients:", endurance.codes);
    console.table(footprints);
    // The first rounds fill the caches and the bounded logs.
    const [warm, last] = [footprints[1], footprints.at(-1)];
    assert(warm && last && last.orphans <= warm.orphans, "Orphan nodes grew.");
    assert(last.objects - warm.objects < 50, "Objects grew.");
    // A headless Godot itself keeps 0.53 MiB a round: each save requests a thumbnail of each of the addon's files.
    assert(last.editorMiB - warm.editorMiB < 5, "The editor's memory grew.");
    assert(last.serverMiB < warm.serverMiB * 1.5, "The server's memory grew.");
  },
};

assert(Number.isInteger(seed), "--seed takes a whole number.");
assert(
  positionals.every((name) => Object.hasOwn(parts, name)),
  `The parts are ${Object.keys(parts).join(", ")}.`,
);
console.log(`Seed ${seed}; --seed repeats it.`);
for (const [name, run] of Object.entries(parts)) {
  if (positionals.length === 0 || positionals.includes(name)) await run();
}
process.exit(0);
