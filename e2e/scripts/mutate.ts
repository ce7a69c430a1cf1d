import { parseArgs } from "node:util";
import { checkAll, mutate } from "../faults/mutation/run.ts";
import { benchOnCopy } from "../harness/real-project.ts";

// Takes folders of Godot projects, which it copies. For each it prints what godot_check finds, and
// then which mutations it misses. `--path` is what to check in place of the whole project.
const { positionals: folders, values } = parseArgs({
  allowPositionals: true,
  options: {
    seed: { type: "string", default: "1" },
    count: { type: "string", default: "20" },
    path: { type: "string" },
  },
});

const totals = new Map<string, { caught: number; all: number }>();
let files = 0;
let isSteady = true;
for (const folder of folders) {
  const bench = await benchOnCopy(folder);
  const result = await mutate(bench, Number(values.seed), Number(values.count));
  const shown = values.path ? (await checkAll(bench, { path: values.path })).diagnostics : result.findings;
  await bench.stop();
  files += result.files;
  const tried = [...result.caught, ...result.missed];
  console.log(`${folder}: ${result.files} files, ${result.caught.length} of ${tried.length} caught`);
  for (const { path, line, severity, kind, message } of shown) {
    console.log(`  ${severity} ${kind} ${path}:${line} ${message}`);
  }
  for (const { kind, label } of result.missed) console.log(`  MISSED ${kind} ${label}`);
  for (const { kind, label } of result.unsteady) console.log(`  UNSTEADY after ${kind} ${label}`);
  isSteady &&= result.unsteady.length === 0;
  for (const mutation of tried) {
    for (const kind of [mutation.kind, "all"]) {
      const { caught = 0, all = 0 } = totals.get(kind) ?? {};
      totals.set(kind, { caught: caught + Number(result.caught.includes(mutation)), all: all + 1 });
    }
  }
}
console.log(`${files} files in ${folders.length} project(s).`);
for (const [kind, { caught, all }] of [...totals].sort()) console.log(`${kind}: ${caught} of ${all}`);
process.exit(isSteady ? 0 : 1);
