import { Random } from "../harness/random.ts";
import type { Contender } from "./contenders.ts";
import { Pair } from "./pair.ts";
import { printComparisonHead, printSpeedup } from "./report.ts";
import { flatScene } from "./scenes.ts";

const nodes = 1000;

export async function latency(): Promise<void> {
  const pair = await Pair.start();
  const random = new Random(1);
  const lastX = new Map<Contender, number>();
  const read = (it: Contender) => it.send(it.product.read("N1"));
  const write = (it: Contender, index: number, token?: string) => {
    const x = (lastX.get(it) ?? 0) + 1;
    lastX.set(it, x);
    return it.product.write(`N${index}`, "position", { x, y: 1 }, token);
  };
  const writeAll = (it: Contender) =>
    it.sendAll(Array.from({ length: nodes }, (_, index) => write(it, index)));

  await pair.each((it) => it.open(flatScene(nodes)));
  await pair.mediansMs(read, { rounds: 1, runs: [1000, 1000] });
  const focused = await pair.mediansMs(read, { rounds: 10, runs: [100, 100] });
  const many = await pair.mediansMs(writeAll, { rounds: 15, before: () => Bun.sleep(500) });
  await pair.each(async (it) => {
    const stored = await it.editor.run(`return node("N${nodes - 1}").position.x`);
    if (stored !== lastX.get(it)) throw new Error(`The last write left ${stored}, not ${lastX.get(it)}.`);
    await it.editor.run("set_focused(false)");
  });
  const reads = await pair.mediansMs(read, { rounds: 10, runs: [100, 10] });
  const writeOne = (it: Contender) => it.send(write(it, 1, it.assistant.token));
  const writes = await pair.mediansMs(writeOne, { rounds: 10, runs: [100, 10] });
  // Each product also idles through the other's pause.
  const lone = await pair.mediansMs(read, { rounds: 31, before: () => Bun.sleep(random.int(600, 800)) });
  const rested = await pair.mediansMs(read, { rounds: 15, before: () => Bun.sleep(random.int(3000, 3200)) });
  await pair.each((it) => it.stop());

  printComparisonHead();
  printSpeedup("Unfocused editor: back-to-back read", ...reads, 50);
  printSpeedup("Unfocused editor: back-to-back write", ...writes, 30);
  printSpeedup("Unfocused editor: a lone read after 1.4 s", ...lone, 10);
  printSpeedup("Unfocused editor: a lone read after 6 s", ...rested, 10);
  printSpeedup("Focused editor: back-to-back read", ...focused, 3);
  printSpeedup("1,000 property writes: one batch, and the peer's parallel calls", ...many, 2);
}
