import { existsSync, type FSWatcher, mkdirSync, rmSync, statfsSync, watch, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { constants, limits } from "../generated/constants.ts";

/** What may have changed in a project since this was last asked. */
export interface Changes {
  /** Files and folders, from the project's root and with forward slashes. */
  paths: string[];
  /** The paths may not be all, so the editor has to look at every file. */
  is_partial: boolean;
}

const cookieWaitMs = 200;
/** The system drops events once some 16,000 wait, and Bun does not pass that on. */
const trustedEvents = 8000;
/** 9P (WSL's Windows drives), NFS, SMB, CIFS and FUSE: the other side's writes raise no events. */
const sharedFileSystems = [0x01021997, 0x6969, 0xfe534d42, 0xff534d42, 0x65735546];

/**
 * Watches a project's files. Events come a moment after the write, so `catchUp` writes a file of its
 * own, a cookie, and waits to hear of that: all earlier writes have been heard of by then.
 */
export class DiskWatch {
  #watcher?: FSWatcher;
  #isStarted = false;
  #paths = new Set<string>();
  #isPartial = true;
  #events = 0;
  #serial = 0;
  /** A cookie went unheard. Nobody waits for another until one has come. */
  #isDeaf = false;
  /** Oldest first, and released in that order, so that calls keep theirs. */
  readonly #waiting = new Map<string, () => void>();

  constructor(private readonly root: string) {}

  /** Resolves once every write that ended before now is among the changes. */
  async catchUp(): Promise<void> {
    if (!this.#isStarted) this.#start();
    const cookie = `${constants.cookies_folder}/${process.pid}-${this.#serial++}`;
    const isWritten = this.#watcher !== undefined && this.#write(cookie);
    const timer = setTimeout(() => this.#giveUp(), cookieWaitMs);
    const heard = new Promise<void>((resolve) => this.#waiting.set(cookie, resolve));
    if (!isWritten || this.#isDeaf) this.#giveUp();
    await heard;
    clearTimeout(timer);
    if (isWritten) rmSync(join(this.root, cookie), { force: true });
  }

  take(): Changes {
    const isPartial = this.#isPartial || this.#events > trustedEvents;
    const changes = { paths: isPartial ? [] : [...this.#paths], is_partial: isPartial };
    this.#paths.clear();
    this.#events = 0;
    this.#isPartial = this.#isDeaf;
    return changes;
  }

  /** For an editor that has been told nothing yet. */
  startOver(): void {
    this.#isPartial = true;
  }

  close(): void {
    this.#watcher?.close();
    this.#watcher = undefined;
  }

  #start(): void {
    this.#isStarted = true;
    try {
      if (process.platform === "linux" && sharedFileSystems.includes(statfsSync(this.root).type >>> 0))
        return;
      const options = { recursive: true, persistent: false };
      this.#watcher = watch(this.root, options, (_, name) => this.#hear(name?.replaceAll("\\", "/")));
      this.#watcher.on("error", () => this.close());
    } catch {
      // The system has no watches left. The editor then looks for itself, which is only slower.
    }
  }

  #write(cookie: string): boolean {
    const path = join(this.root, cookie);
    try {
      // A project that was moved or deleted must not come back as a bare .godot/ folder.
      if (!existsSync(dirname(path)) && existsSync(this.root)) mkdirSync(dirname(path), { recursive: true });
      writeFileSync(path, "");
      return true;
    } catch {
      return false;
    }
  }

  #hear(path?: string): void {
    this.#events++;
    if (path?.startsWith(`${constants.cookies_folder}/${process.pid}-`)) {
      this.#isDeaf = false;
      if (this.#waiting.has(path)) this.#release(path);
    } else if (!path || this.#paths.size >= limits.reported_changes) {
      this.#isPartial = true;
    } else {
      const shown = path.replace(/(^|\/)\.gdignore$/, "");
      if (!/(^|\/)\./.test(shown)) this.#paths.add(shown);
    }
  }

  #giveUp(): void {
    this.#isDeaf = true;
    this.#isPartial = true;
    this.#release();
  }

  #release(last?: string): void {
    for (const [cookie, resolve] of this.#waiting) {
      this.#waiting.delete(cookie);
      resolve();
      if (cookie === last) return;
    }
  }
}
