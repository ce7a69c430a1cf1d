import { parseArgs } from "node:util";
import { benchOnCopy } from "../harness/real-project.ts";

// Takes folders of Godot projects, which it copies. It explores each one's main scene with no goal,
// and prints what was found and whether its playtest shows that again, for a person to judge.
const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { seconds: { type: "string", default: "20" } },
});
for (const folder of positionals) {
  const bench = await benchOnCopy(folder);
  const reply = await bench.assistant.call("godot_explore", { seed: 1, seconds: Number(values.seconds) });
  console.log(`${folder}: ${reply.message}`);
  for (const warning of reply.warnings ?? []) console.log(`  (${warning})`);
  const findings = (reply.data?.findings ?? []) as { kind: string; message: string; playtest: object }[];
  for (const { playtest, ...finding } of findings) {
    const replay = await bench.assistant.call("godot_playtest", { ...playtest });
    console.log(`  ${JSON.stringify(finding)}\n    ${JSON.stringify(playtest)}\n    ${replay.message}`);
  }
  await bench.stop();
}
process.exit(0);
