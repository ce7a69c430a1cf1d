import type { Editor } from "../harness/editor.ts";

export function median(values: number[]): number {
  return values.toSorted((left, right) => left - right)[Math.floor(values.length / 2)] as number;
}

export async function timeMs(work: () => Promise<unknown>): Promise<number> {
  const started = performance.now();
  await work();
  return performance.now() - started;
}

let maxRounds = Infinity;

/** Cuts every comparison short, for a quick look. */
export function limitRounds(rounds: number): void {
  maxRounds = rounds;
}

/**
 * The samples of each side, one for each round. The sides take turns, since a shared machine's
 * speed drifts.
 */
export async function inTurns<Side, Sample>(
  rounds: number,
  sides: readonly Side[],
  sample: (side: Side) => Promise<Sample>,
): Promise<Sample[][]> {
  const samples = sides.map((): Sample[] => []);
  for (let round = 0; round < Math.min(rounds, maxRounds); round++) {
    for (const [index, side] of sides.entries()) samples[index]?.push(await sample(side));
  }
  return samples;
}

/** The median of `runs`; `before` is not timed. */
export async function medianMs(
  runs: number,
  work: (run: number) => Promise<unknown>,
  before?: (run: number) => Promise<unknown>,
): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < runs; run++) {
    await before?.(run);
    times.push(await timeMs(() => work(run)));
  }
  return median(times);
}

/** The longest time between two editor frames while `work` runs, with the frame sleep at 1 ms. */
export async function longestFrameMs(editor: Editor, work: () => Promise<unknown>): Promise<number> {
  await editor.run(`
    OS.low_processor_usage_mode_sleep_usec = 1000
    await frames(5)
    var seen = {"last": 0, "longest": 0}
    memory.seen = seen
    memory.watch = func():
      if seen.last > 0:
        seen.longest = max(seen.longest, Time.get_ticks_usec() - seen.last)
      seen.last = Time.get_ticks_usec()
    memory.keep = self
    puppet.get_tree().process_frame.connect(memory.watch)`);
  await Bun.sleep(20);
  await work();
  await Bun.sleep(20);
  return editor.run(`
    puppet.get_tree().process_frame.disconnect(memory.watch)
    OS.low_processor_usage_mode_sleep_usec = 6900
    return memory.seen.longest / 1000.0`);
}

export async function medianLongestFrameMs(editor: Editor, work: () => Promise<unknown>): Promise<number> {
  const frames: number[] = [];
  for (let run = 0; run < 5; run++) frames.push(await longestFrameMs(editor, work));
  return median(frames);
}

export async function residentMiB(pid: number): Promise<number> {
  return Number(/VmRSS:\s*(\d+)/.exec(await Bun.file(`/proc/${pid}/status`).text())?.[1]) / 1024;
}

/** User and system time so far, from Linux's /proc, which counts hundredths of a second. */
export async function cpuSeconds(pid: number): Promise<number> {
  const fields = (await Bun.file(`/proc/${pid}/stat`).text()).split(") ")[1]?.split(" ") ?? [];
  return (Number(fields[11]) + Number(fields[12])) / 100;
}
