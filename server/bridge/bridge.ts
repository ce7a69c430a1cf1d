import type { Finding } from "../common/finding.ts";
import type { Config } from "../config/config.ts";
import { constants, limits, version } from "../generated/constants.ts";
import type { Launcher } from "../launch/launcher.ts";
import { canonicalRoot } from "../project/canonical-root.ts";
import { DiskWatch } from "../project/disk-watch.ts";
import { Pairing } from "../project/pairing.ts";
import { clearStaleAnnouncements } from "../project/records.ts";
import { Handshake, type ReadyFrame } from "./handshake.ts";
import { listen, type SocketServer } from "./listener.ts";
import type { Peer, Refusal } from "./peer.ts";
import { Session } from "./session.ts";
import { Subscriptions } from "./subscriptions.ts";

// An open editor finds a new server, or reconnects to a lost one, well within this time.
const arrivalMs = 1500;
const retryMs = 250;
// Clients give up on a call after a minute. Half of it may go to waiting for a launched editor.
const launchWaitMs = 30_000;

/** Listens for the project's editor, and holds the one session with it. */
export class Bridge {
  root?: string;
  session?: Session;
  /** Why the bridge cannot listen or announce itself. */
  problem?: Finding;
  /** Why the server last closed a socket. */
  refusal?: Refusal;
  launcher?: Launcher;
  readonly subscriptions = new Subscriptions();
  #isStopped = false;
  #clientName = "MCP client";
  #server?: SocketServer;
  #pairing?: Pairing;
  #disk?: DiskWatch;
  #retryTimer?: Timer;
  readonly #unauthenticated = new Set<Peer>();
  #editorArrival = Promise.resolve();
  #onEditorArrived = () => {};

  constructor(private readonly config: Config) {}

  start(root: string): void {
    this.root = root;
    if (this.config.access !== "core") this.#disk = new DiskWatch(root);
    this.#expectEditor();
    this.#listenAndAnnounce(root);
    this.#retryTimer = setInterval(() => this.session || this.#listenAndAnnounce(root), retryMs);
    setTimeout(clearStaleAnnouncements, retryMs, root).unref();
  }

  /** With `--launch`, resolves when an editor is connected or none can be had. */
  async launch(): Promise<void> {
    const { root, config } = this;
    if (!root || !config.launch) return;
    const { Launcher } = await import("../launch/launcher.ts");
    this.launcher ??= new Launcher(root, config, () => this.#isStopped || this.session !== undefined);
    await this.launcher.ensureEditor();
  }

  /** Stops, and waits for a launched editor to end. */
  async close(): Promise<void> {
    this.stop();
    await this.launcher?.waitForEnd();
  }

  stop(): void {
    if (this.#isStopped) return;
    this.#isStopped = true;
    this.launcher?.cancelStart();
    clearInterval(this.#retryTimer);
    this.#disk?.close();
    this.#pairing?.withdraw();
    this.#server?.stop(true);
  }

  nameClient(name: string): void {
    this.#clientName = name;
    this.session?.sendClientName(name, version);
  }

  /** The connected editor, if any. Just after a start or a disconnect, waits a moment for it to connect. */
  async editor(withinMs = launchWaitMs): Promise<Session | undefined> {
    if (this.session) return this.session;
    if (!this.config.launch) await this.#editorArrival;
    else
      await Promise.race([
        this.launch(),
        new Promise((resolve) => setTimeout(resolve, Math.min(withinMs, launchWaitMs)).unref()),
      ]);
    return this.session;
  }

  #expectEditor(): void {
    this.#editorArrival = new Promise((resolve) => {
      this.#onEditorArrived = resolve;
      setTimeout(resolve, arrivalMs).unref();
    });
  }

  #listenAndAnnounce(root: string): void {
    try {
      this.#server ??= this.#listen(root);
      const host = this.config.host === "::1" ? "[::1]" : this.config.host;
      this.#pairing ??= new Pairing(root, `ws://${host}:${this.#server.port}`, this.config.token);
      this.#pairing.announce();
      this.problem = undefined;
    } catch (error) {
      const { code, message } = error as NodeJS.ErrnoException;
      this.problem = code === "EADDRINUSE" ? portTaken(this.config.port) : cannotPair(message);
    }
  }

  #listen(root: string): SocketServer {
    const { host, port, token } = this.config;
    const on = (chosen: number) => listen(host, chosen, (peer) => this.#startHandshake(peer, root));
    if (port !== undefined || !token) return on(port ?? 0);
    try {
      return on(constants.default_port);
    } catch {
      return on(0); // Any free port will do, since the editor also reads the announcement file.
    }
  }

  #startHandshake(peer: Peer, root: string): void {
    const [oldest] = this.#unauthenticated;
    if (this.#unauthenticated.size >= limits.pending_sockets) oldest?.refuse("too_slow");
    this.#unauthenticated.add(peer);
    peer.listener = new Handshake(peer, {
      root: canonicalRoot(root),
      access: this.config.access,
      secret: () => this.#secret(),
      hasEditor: () => this.session !== undefined,
      accepted: (ready) => this.#startSession(peer, ready),
      failed: (refusal) => {
        this.#unauthenticated.delete(peer);
        this.refusal = refusal ?? this.refusal;
      },
    });
  }

  #secret(): string | undefined {
    try {
      return this.#pairing?.secret();
    } catch (error) {
      this.problem = cannotPair((error as Error).message);
    }
  }

  #startSession(peer: Peer, ready: ReadyFrame): void {
    this.#unauthenticated.delete(peer);
    this.refusal = undefined;
    const onClosed = (refusal?: Refusal) => {
      this.session = undefined;
      this.refusal = refusal;
      this.subscriptions.setSession(undefined);
      this.#expectEditor();
    };
    this.session = new Session(peer, ready, onClosed, ready.takes_disk_changes ? this.#disk : undefined);
    peer.listener = this.session;
    this.session.sendClientName(this.#clientName, version);
    this.subscriptions.setSession(this.session);
    this.#onEditorArrived();
  }
}

const portTaken = (port?: number): Finding => ({
  cause: "port_taken",
  message: `Port ${port} is taken by another program. Change or unset WORLDKIT_MCP_WS_PORT.`,
});

const cannotPair = (why: string): Finding => ({
  cause: "cannot_pair",
  message: `The server cannot pair with the editor: ${why}`,
});
