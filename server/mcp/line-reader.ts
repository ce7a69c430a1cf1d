const [quote, backslash, openBrace, closeBrace, openBracket, closeBracket] = Buffer.from('"\\{}[]');
const maxOutlineBytes = 4096;

export interface Line {
  /** For a line that is over the limit, only its outline: see `Outline`. */
  text: string;
  bytes: number;
}

/** Cuts a stream into lines of JSON, and holds no more than `maxBytes` of one. */
export class LineReader {
  #pieces: Buffer[] = [];
  #bytes = 0;
  #outline?: Outline;

  constructor(private readonly maxBytes: number) {}

  *read(chunk: Buffer): Generator<Line> {
    let start = 0;
    for (let end = chunk.indexOf("\n"); end >= 0; end = chunk.indexOf("\n", start)) {
      this.#add(chunk.subarray(start, end));
      yield this.#take();
      start = end + 1;
    }
    this.#add(chunk.subarray(start));
  }

  #add(piece: Buffer): void {
    this.#pieces.push(piece);
    this.#bytes += piece.length;
    if (this.#bytes <= this.maxBytes) return;
    this.#outline ??= new Outline();
    for (const held of this.#pieces.splice(0)) this.#outline.add(held);
  }

  #take(): Line {
    const text = this.#outline?.text ?? Buffer.concat(this.#pieces).toString();
    const line = { text, bytes: this.#bytes };
    this.#pieces = [];
    this.#bytes = 0;
    this.#outline = undefined;
    return line;
  }
}

/**
 * A JSON object with its inner objects and lists emptied. That keeps the id of a request that is too
 * long to hold, wherever in the line it stands, so that the request can still be answered.
 */
class Outline {
  readonly #kept: number[] = [];
  #depth = 0;
  #isInString = false;
  #isEscaped = false;

  get text(): string {
    return Buffer.from(this.#kept).toString();
  }

  add(piece: Buffer): void {
    for (let index = 0; index < piece.length; index++) {
      const byte = piece[index] as number;
      const depthBefore = this.#depth;
      if (this.#isEscaped) this.#isEscaped = false;
      else if (byte === quote) this.#isInString = !this.#isInString;
      else if (this.#isInString) this.#isEscaped = byte === backslash;
      else if (byte === openBrace || byte === openBracket) this.#depth++;
      else if (byte === closeBrace || byte === closeBracket) this.#depth--;
      if (Math.min(depthBefore, this.#depth) <= 1 && this.#kept.length < maxOutlineBytes)
        this.#kept.push(byte);
    }
  }
}
