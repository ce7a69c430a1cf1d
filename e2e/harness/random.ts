/** A seeded generator (xorshift), so that a failing case can be run again. */
export class Random {
  #state: number;

  constructor(seed: number) {
    this.#state = Math.imul(seed + 1, 0x9e3779b1) || 1;
  }

  /** In [0, 1). */
  next(): number {
    this.#state ^= this.#state << 13;
    this.#state ^= this.#state >>> 17;
    this.#state ^= this.#state << 5;
    return (this.#state >>> 0) / 2 ** 32;
  }

  /** Both ends included. */
  int(min: number, max: number): number {
    return min + Math.floor(this.next() * (max - min + 1));
  }

  pick<T>(items: readonly T[]): T {
    return items[this.int(0, items.length - 1)] as T;
  }
}

/** Shuffled, and then taking turns among the kinds. */
export function inTurns<T extends { kind: string }>(items: T[], random: Random): T[] {
  const shuffled = items.map((it) => [random.next(), it] as const).sort(([a], [b]) => a - b);
  const turns = new Map<string, number>();
  const numbered = shuffled.map(([, it]) => {
    turns.set(it.kind, (turns.get(it.kind) ?? 0) + 1);
    return [turns.get(it.kind) ?? 0, it] as const;
  });
  return numbered.sort(([a], [b]) => a - b).map(([, it]) => it);
}
