import { limits, signaturesDigest } from "../generated/constants.ts";
import type { EditorFrame, Envelope } from "../generated/frames.ts";
import type { DiskWatch } from "../project/disk-watch.ts";
import type { ReadyFrame } from "./handshake.ts";
import type { Listener, Peer, Refusal } from "./peer.ts";

export type ResponseFrame = Extract<EditorFrame, { type: "response" }>;
export type ProgressFrame = Extract<EditorFrame, { type: "progress" }>;
type DelayedFrame = Extract<EditorFrame, { type: "delayed" }>;
export type Topic = Extract<EditorFrame, { type: "changed" }>["topic"];

/** Why a request that was sent has no answer. */
export type NoAnswerCause = "timeout" | "cancelled" | "disconnected" | "protocol";

export interface RequestOptions {
  timeoutMs: number;
  /** How much longer it may take if the editor first has to take in changed files. */
  spareMs?: number;
  signal?: AbortSignal;
  onProgress?(progress: ProgressFrame): void;
}

interface Pending {
  finish(outcome: ResponseFrame | NoAnswerCause): void;
  onProgress?: RequestOptions["onProgress"];
  onDelayed?(): void;
}

// The editor times a request out too, and only it can say that the request never ran. The server
// waits this much longer, so that such an answer can arrive.
const expiryGraceMs = 250;

/** A server serves one client. With this, the editor knows its actions after a reconnection. */
const clientId = crypto.randomUUID();

/** One authenticated editor: its requests in flight and its heartbeat. */
export class Session implements Listener {
  context: Envelope["context"];
  /** A request that was given up stays here, so that its late answer is not taken for a protocol error. */
  readonly #pending = new Map<string, Pending>();
  readonly #heartbeat: Timer;
  /** Time since the editor's last frame. Counted in heartbeats, so that a machine's sleep does not count. */
  #silentMs = 0;
  #onChanged?: (topic: Topic) => void;

  constructor(
    private readonly peer: Peer,
    readonly editor: ReadyFrame,
    private readonly onClosed: (refusal?: Refusal) => void,
    private readonly disk?: DiskWatch,
  ) {
    disk?.startOver();
    this.context = editor.context;
    this.#heartbeat = setInterval(() => this.#sendHeartbeat(), limits.heartbeat_ms);
  }

  /** Connected, but its main thread is not answering. */
  get busy(): boolean {
    return this.#silentMs > limits.busy_after_ms;
  }

  /** The addon's tools are not exactly the server's, or it is too old to say. */
  get isOtherRelease(): boolean {
    return this.editor.signatures?.digest !== signaturesDigest;
  }

  /** Await it before a request, which then tells the editor of every write that ended before. */
  async catchUp(): Promise<void> {
    await this.disk?.catchUp();
  }

  /** A request is never sent a second time, since a write might then be applied twice. */
  request(tool: string, args: object, options: RequestOptions): Promise<ResponseFrame | NoAnswerCause> {
    const { timeoutMs, spareMs = 0, signal, onProgress } = options;
    const request_id = crypto.randomUUID();
    return new Promise((resolve) => {
      const finish: Pending["finish"] = (outcome) => {
        clearTimeout(timer);
        signal?.removeEventListener("abort", cancel);
        resolve(outcome);
      };
      const giveUp = (cause: NoAnswerCause) => {
        this.#pending.set(request_id, { finish() {} });
        this.peer.send({ type: "cancel", request_id });
        finish(cause);
      };
      const cancel = () => giveUp("cancelled");
      let timer = setTimeout(giveUp, timeoutMs + expiryGraceMs, "timeout");
      const lastMoment = performance.now() + timeoutMs + spareMs + expiryGraceMs;
      const onDelayed = () => {
        clearTimeout(timer);
        timer = setTimeout(giveUp, lastMoment - performance.now(), "timeout");
      };
      signal?.addEventListener("abort", cancel);
      this.#pending.set(request_id, { finish, onProgress, onDelayed });
      const disk = this.disk && { ...this.disk.take(), wait_ms: spareMs };
      this.peer.send({ type: "request", request_id, tool, arguments: args, timeout_ms: timeoutMs, disk });
    });
  }

  sendClientName(name: string, serverVersion: string): void {
    const identity = this.editor.takes_client_id && { id: clientId };
    this.peer.send({ type: "client", name, server_version: serverVersion, ...identity });
  }

  /** Replaces the earlier subscription. */
  subscribe(topics: Topic[], onChanged: (topic: Topic) => void): void {
    this.#onChanged = onChanged;
    this.peer.send({ type: "subscribe", topics });
  }

  receive(frame: EditorFrame): void {
    this.#silentMs = 0;
    if (frame.type === "context") this.context = frame.context;
    else if ("request_id" in frame) this.#receiveAnswer(frame);
    else if (frame.type === "changed") this.#onChanged?.(frame.topic);
    else if (frame.type !== "pong") this.peer.refuse("malformed");
  }

  closed(refusal?: Refusal): void {
    clearInterval(this.#heartbeat);
    this.onClosed(refusal);
    const cause = refusal && refusal !== "too_slow" ? "protocol" : "disconnected";
    for (const pending of this.#pending.values()) pending.finish(cause);
    this.#pending.clear();
  }

  #receiveAnswer(frame: ResponseFrame | ProgressFrame | DelayedFrame): void {
    const pending = this.#pending.get(frame.request_id);
    if (!pending) {
      this.peer.refuse("unknown_request");
    } else if (frame.type === "progress") {
      pending.onProgress?.(frame);
    } else if (frame.type === "delayed") {
      pending.onDelayed?.();
    } else {
      this.#pending.delete(frame.request_id);
      this.context = frame.result.context;
      pending.finish(frame);
    }
  }

  #sendHeartbeat(): void {
    this.#silentMs += limits.heartbeat_ms;
    if (this.#silentMs > limits.dead_after_ms) this.peer.refuse("too_slow");
    else this.peer.send({ type: "ping" });
  }
}
