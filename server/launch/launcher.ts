import { closeSync, openSync } from "node:fs";
import { join } from "node:path";
import type { Subprocess } from "bun";
import { constants } from "../generated/constants.ts";
import { announcedServers, openEditors, recoveredFiles } from "../project/records.ts";
import { installationFindings } from "../setup/installation.ts";
import { findGodot } from "./godot-program.ts";
import { LaunchLock } from "./launch-lock.ts";
import { ownPorts } from "./own-ports.ts";

const pollMs = 50;
// The first import of a large project takes minutes.
const startLimitMs = 15 * 60_000;
const openEditorLimitMs = 30_000;
const endLimitMs = 20_000;

/**
 * Starts a headless editor when the project has none. That editor ends itself once its last client
 * has left, so it outlives no server, even a killed one, and is never taken from another.
 */
export class Launcher {
  /** Why the last attempt brought no editor. */
  failure?: string;
  readonly #lock: LaunchLock;
  readonly #logFile: string;
  readonly #recoveredBefore: Set<string>;
  #attempt?: Promise<void>;
  #editor?: Subprocess;
  #isStarting = false;

  constructor(
    private readonly root: string,
    private readonly godot: string | undefined,
    /** True once the bridge has an editor, or wants none any more. */
    private readonly isSettled: () => boolean,
  ) {
    this.#lock = new LaunchLock(root);
    this.#logFile = join(root, constants.launch_log);
    this.#recoveredBefore = new Set(recoveredFiles(root));
  }

  get isStarting(): boolean {
    return this.#isStarting;
  }

  /** Resolves when an editor is connected, or none can be had. */
  provide(): Promise<void> {
    this.#attempt ??= this.#waitOrLaunch()
      .catch((error: Error) => {
        this.failure = error.message;
      })
      .finally(() => {
        this.abandon();
        this.#attempt = undefined;
      });
    return this.#attempt;
  }

  /** Ends an editor of ours that has not connected yet, and so holds no edits. */
  abandon(): void {
    if (this.#isStarting) this.#editor?.kill();
    this.#isStarting = false;
    this.#lock.release();
  }

  /** After the bridge has stopped: sees the editor end, and names the work that it had not saved. */
  async seeOff(): Promise<void> {
    if (announcedServers(this.root).length === 0) {
      const deadline = performance.now() + endLimitMs;
      const isEnding = () => isAlive(this.#editor) || openEditors(this.root).some(({ launched }) => launched);
      while (isEnding() && performance.now() < deadline) await Bun.sleep(pollMs);
    }
    for (const file of recoveredFiles(this.root)) {
      if (this.#recoveredBefore.has(file)) continue;
      console.error(`worldkit-mcp: the editor ended with unsaved changes. They are kept in ${file}`);
    }
  }

  async #waitOrLaunch(): Promise<void> {
    this.failure = undefined;
    const started = performance.now();
    while (!this.isSettled()) {
      const editors = openEditors(this.root);
      if (editors.length === 0 && !isAlive(this.#editor) && this.#lock.take()) return this.#launch();
      const isPersons = editors.some(({ launched }) => !launched);
      if (performance.now() - started > (isPersons ? openEditorLimitMs : startLimitMs)) return;
      await Bun.sleep(pollMs);
    }
  }

  async #launch(): Promise<void> {
    const [obstacle] = installationFindings(this.root).filter(({ cause }) => cause !== "addon_version");
    if (obstacle) throw new Error(obstacle.message);
    const program = await findGodot(this.godot);
    if (this.isSettled()) return;
    const editor = this.#spawn(program);
    const deadline = performance.now() + startLimitMs;
    while (!this.isSettled()) {
      if (!isAlive(editor)) throw new Error(`Godot ended before it connected. See ${this.#logFile}.`);
      if (performance.now() > deadline) throw new Error(`Godot did not connect. See ${this.#logFile}.`);
      await Bun.sleep(pollMs);
    }
    this.#isStarting = false;
  }

  #spawn(program: string): Subprocess {
    const log = openSync(this.#logFile, "w");
    // The working directory names the project, since a Windows Godot under WSL spells paths its way.
    const flags = ["--editor", "--headless", "--path", ".", ...ownPorts()];
    this.#editor = Bun.spawn([program, ...flags, "--", constants.launch_argument], {
      cwd: this.root,
      // The server's level is its own, and must not override the one that the person gave the editor.
      env: { ...process.env, [constants.access_variable]: undefined },
      stdio: ["ignore", log, log],
      // A signal to this server's group must not take the editor's unsaved scenes with it.
      detached: true,
    });
    closeSync(log);
    this.#editor.unref();
    this.#isStarting = true;
    return this.#editor;
  }
}

const isAlive = (child?: Subprocess) => child?.exitCode === null && child.signalCode === null;
