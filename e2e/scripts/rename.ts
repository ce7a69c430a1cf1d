import { parseArgs } from "node:util";
import { compareReferences } from "../faults/renames/language-server.ts";
import { renameMany } from "../faults/renames/run.ts";
import { benchOnCopy } from "../harness/real-project.ts";

// Takes folders of Godot projects, which it copies. In each it compares godot_search with the
// engine's language server, and then renames symbols, checks, plays and undoes.
const { positionals: folders, values } = parseArgs({
  allowPositionals: true,
  options: { seed: { type: "string", default: "1" }, count: { type: "string", default: "20" } },
});

let hasFaults = false;
for (const folder of folders) {
  const bench = await benchOnCopy(folder);
  const [seed, count] = [Number(values.seed), Number(values.count)];
  const { references, missing, uncertain } = await compareReferences(bench, seed, count);
  const { renamed, played, withDoubts, faults } = await renameMany(bench, seed, count);
  await bench.stop();
  console.log(
    `${folder}: ${references} references, ${missing.length} missing, ${uncertain.length} uncertain; ` +
      `${renamed.length} renames, ${withDoubts} with uncertain uses, ${played} played, ${faults.length} faults`,
  );
  for (const place of missing) console.log(`  MISSING ${place}`);
  for (const place of uncertain) console.log(`  UNCERTAIN ${place}`);
  for (const fault of faults) console.log(`  FAULT ${fault}`);
  hasFaults ||= faults.length > 0;
}
process.exit(hasFaults ? 1 : 0);
