import { Contender, peer, worldkit } from "./contenders.ts";
import { inTurns, median, timeMs } from "./measure.ts";

type Work = (contender: Contender) => Promise<unknown>;

export interface Plan {
  rounds: number;
  /** The runs of each round, for this product and for the peer. */
  runs?: [ours: number, peer: number];
  /** These come before and after each run, and are not timed. */
  before?: Work;
  after?: Work;
}

/** This product and the peer, both running. */
export class Pair {
  private constructor(
    readonly ours: Contender,
    readonly peer: Contender,
  ) {}

  static async start(): Promise<Pair> {
    return new Pair(await Contender.start(worldkit()), await Contender.start(await peer()));
  }

  async each(work: Work): Promise<void> {
    await work(this.ours);
    await work(this.peer);
  }

  async mediansMs(
    work: Work,
    { rounds, runs = [1, 1], before, after }: Plan,
  ): Promise<[ours: number, peer: number]> {
    const [ours = [], theirs = []] = await inTurns(rounds, [this.ours, this.peer], async (contender) => {
      const times: number[] = [];
      for (let run = 0; run < runs[contender === this.ours ? 0 : 1]; run++) {
        await before?.(contender);
        times.push(await timeMs(() => work(contender)));
        await after?.(contender);
      }
      return times;
    });
    return [median(ours.flat()), median(theirs.flat())];
  }
}
