/** The moment by which something must be over, on a clock that changes to the system time do not affect. */
export class Deadline {
  readonly #at: number;

  constructor(ms: number) {
    this.#at = performance.now() + ms;
  }

  /** In whole milliseconds; zero once it has passed. */
  get leftMs(): number {
    return Math.max(0, Math.floor(this.#at - performance.now()));
  }
}
