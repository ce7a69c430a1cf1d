import { limits, signaturesDigest } from "../generated/constants.ts";
import type { EditorFrame, Envelope } from "../generated/frames.ts";
import type { ReadyFrame } from "./handshake.ts";
import type { Listener, Peer, Refusal } from "./peer.ts";

export type ResponseFrame = Extract<EditorFrame, { type: "response" }>;
export type ProgressFrame = Extract<EditorFrame, { type: "progress" }>;
export type Topic = Extract<EditorFrame, { type: "changed" }>["topic"];

/** Why a request that was sent has no answer. */
export type Silence = "timeout" | "cancelled" | "disconnected" | "protocol";

export interface RequestOptions {
  timeoutMs: number;
  signal?: AbortSignal;
  onProgress?(progress: ProgressFrame): void;
}

interface Pending {
  settle(outcome: ResponseFrame | Silence): void;
  onProgress?: RequestOptions["onProgress"];
}

// The editor expires a request itself, and can then say that it never ran. This leaves it the time.
const expiryGraceMs = 250;

/** One authenticated editor: its requests in flight and its heartbeat. */
export class Session implements Listener {
  context: Envelope["context"];
  /** A request that was given up stays until its answer comes, so that the late id is known. */
  readonly #pending = new Map<string, Pending>();
  readonly #heartbeat: Timer;
  /** Counted in heartbeats, not read off a clock, so that a suspended machine wakes up connected. */
  #silentMs = 0;
  #onChanged?: (topic: Topic) => void;

  constructor(
    private readonly peer: Peer,
    readonly editor: ReadyFrame,
    private readonly onClosed: (refusal?: Refusal) => void,
  ) {
    this.context = editor.context;
    this.#heartbeat = setInterval(() => this.#beat(), limits.heartbeat_ms);
  }

  /** Connected, but its main thread is not answering. */
  get busy(): boolean {
    return this.#silentMs > limits.busy_after_ms;
  }

  /** The addon's tools are not exactly the server's, or it is too old to say. */
  get isOtherRelease(): boolean {
    return this.editor.signatures?.digest !== signaturesDigest;
  }

  /** Sends once, and never again. */
  request(tool: string, args: object, options: RequestOptions): Promise<ResponseFrame | Silence> {
    const { timeoutMs, signal, onProgress } = options;
    const request_id = crypto.randomUUID();
    return new Promise((resolve) => {
      const settle: Pending["settle"] = (outcome) => {
        clearTimeout(timer);
        signal?.removeEventListener("abort", cancel);
        resolve(outcome);
      };
      const giveUp = (silence: Silence) => {
        this.#pending.set(request_id, { settle() {} });
        this.peer.send({ type: "cancel", request_id });
        settle(silence);
      };
      const cancel = () => giveUp("cancelled");
      const timer = setTimeout(giveUp, timeoutMs + expiryGraceMs, "timeout");
      signal?.addEventListener("abort", cancel);
      this.#pending.set(request_id, { settle, onProgress });
      this.peer.send({ type: "request", request_id, tool, arguments: args, timeout_ms: timeoutMs });
    });
  }

  introduce(name: string, serverVersion: string): void {
    this.peer.send({ type: "client", name, server_version: serverVersion });
  }

  /** Replaces the earlier subscription. */
  subscribe(topics: Topic[], onChanged: (topic: Topic) => void): void {
    this.#onChanged = onChanged;
    this.peer.send({ type: "subscribe", topics });
  }

  receive(frame: EditorFrame): void {
    this.#silentMs = 0;
    if (frame.type === "context") this.context = frame.context;
    else if (frame.type === "response" || frame.type === "progress") this.#answer(frame);
    else if (frame.type === "changed") this.#onChanged?.(frame.topic);
    else if (frame.type !== "pong") this.peer.refuse("malformed");
  }

  closed(refusal?: Refusal): void {
    clearInterval(this.#heartbeat);
    this.onClosed(refusal);
    const silence = refusal && refusal !== "too_slow" ? "protocol" : "disconnected";
    for (const pending of this.#pending.values()) pending.settle(silence);
    this.#pending.clear();
  }

  #answer(frame: ResponseFrame | ProgressFrame): void {
    const pending = this.#pending.get(frame.request_id);
    if (!pending) {
      this.peer.refuse("unknown_request");
    } else if (frame.type === "progress") {
      pending.onProgress?.(frame);
    } else {
      this.#pending.delete(frame.request_id);
      this.context = frame.result.context;
      pending.settle(frame);
    }
  }

  #beat(): void {
    this.#silentMs += limits.heartbeat_ms;
    if (this.#silentMs > limits.dead_after_ms) this.peer.refuse("too_slow");
    else this.peer.send({ type: "ping" });
  }
}
