import { Assistant, type AssistantOptions } from "../harness/assistant.ts";
import { peer, worldkit } from "./contenders.ts";
import { inTurns, median, residentMiB } from "./measure.ts";
import { figure, printComparisonHead, printRow, verdict } from "./report.ts";

async function startOnce(server: AssistantOptions) {
  const started = performance.now();
  const assistant = await Assistant.start(undefined, server);
  const list = await assistant.client.listTools();
  const time = performance.now() - started;
  const memory = await residentMiB(assistant.pid);
  process.kill(assistant.pid);
  await assistant.close();
  return { time, memory, size: Buffer.byteLength(JSON.stringify(list)) / 1000 };
}

type Sample = Awaited<ReturnType<typeof startOnce>>;

export async function start(): Promise<void> {
  const servers = [worldkit().server, (await peer()).server] as const;
  const samples = await inTurns(15, servers, startOnce);
  const row = (work: string, key: keyof Sample, unit: string, target?: number) => {
    const [ours = 0, theirs = 0] = samples.map((side) => median(side.map((sample) => sample[key])));
    const goal = target ? verdict(`${target}`, ours / theirs <= target) : "";
    printRow(work, `${figure(ours)} ${unit}`, `${figure(theirs)} ${unit}`, figure(ours / theirs), goal);
  };
  printComparisonHead();
  row("Spawn to tools/list", "time", "ms", 0.6);
  row("Server memory then", "memory", "MiB", 0.7);
  row("Tool list", "size", "KB");
}
