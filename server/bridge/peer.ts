import type { ServerWebSocket } from "bun";
import { once } from "../common/once.ts";
import { closeCodes } from "../generated/constants.ts";
import { type EditorFrame, editorFrame, type ServerFrame } from "../generated/frames.ts";

export type Refusal = keyof typeof closeCodes;

export interface Listener {
  receive(frame: EditorFrame): void;
  /** Called once. `refusal` is set when this side ended the connection. */
  closed(refusal?: Refusal): void;
}

const frameValidator = once(editorFrame);

/**
 * One socket, which sends and receives validated frames. Its listener is first a handshake, then a
 * session.
 */
export class Peer {
  listener?: Listener;

  constructor(private readonly socket: ServerWebSocket<unknown>) {}

  send(frame: ServerFrame): void {
    this.socket.send(JSON.stringify(frame));
  }

  receive(message: string | Buffer): void {
    if (!this.listener) return;
    const frame = typeof message === "string" ? parseFrame(message) : undefined;
    if (frame) this.listener.receive(frame);
    else this.refuse("malformed");
  }

  refuse(refusal: Refusal): void {
    this.closed(refusal);
    this.socket.close(closeCodes[refusal], refusal);
  }

  closed(refusal?: Refusal): void {
    const { listener } = this;
    this.listener = undefined;
    listener?.closed(refusal);
  }
}

function parseFrame(text: string): EditorFrame | undefined {
  try {
    return frameValidator().parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}
