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
 * Starts a headless editor when the project has none. That editor quits by itself once its last
 * server has left. So it is not left behind by a killed server, and not ended while another uses it.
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
    private readonly isDoneWaiting: () => boolean,
  ) {
    this.#lock = new LaunchLock(root);
    this.#logFile = join(root, constants.launch_log);
    this.#recoveredBefore = new Set(recoveredFiles(root));
  }

  get isStarting(): boolean {
    return this.#isStarting;
  }

  /** Resolves when an editor is connected, or none can be had. */
  ensureEditor(): Promise<void> {
    this.#attempt ??= this.#waitOrLaunch()
      .catch((error: Error) => {
        this.failure = error.message;
      })
      .finally(() => {
        this.cancelStart();
        this.#attempt = undefined;
      });
    return this.#attempt;
  }

  /** Ends an editor of ours that has not connected yet, and so holds no edits. */
  cancelStart(): void {
    if (this.#isStarting) this.#editor?.kill();
    this.#isStarting = false;
    this.#lock.release();
  }

  /**
   * After the bridge has stopped: waits for the editor to quit, and prints where its unsaved work
   * was kept.
   */
  async waitForEnd(): Promise<void> {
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
    while (!this.isDoneWaiting()) {
      const editors = openEditors(this.root);
      if (editors.length === 0 && !isAlive(this.#editor) && this.#lock.take()) return this.#launch();
      const isOpenedByPerson = editors.some(({ launched }) => !launched);
      if (performance.now() - started > (isOpenedByPerson ? openEditorLimitMs : startLimitMs)) return;
      await Bun.sleep(pollMs);
    }
  }

  async #launch(): Promise<void> {
    const [obstacle] = installationFindings(this.root).filter(({ cause }) => cause !== "addon_version");
    if (obstacle) throw new Error(obstacle.message);
    const program = await findGodot(this.godot);
    if (this.isDoneWaiting()) return;
    const editor = this.#spawn(program);
    const deadline = performance.now() + startLimitMs;
    while (!this.isDoneWaiting()) {
      if (!isAlive(editor)) throw new Error(`Godot ended before it connected. See ${this.#logFile}.`);
      if (performance.now() > deadline) throw new Error(`Godot did not connect. See ${this.#logFile}.`);
      await Bun.sleep(pollMs);
    }
    this.#isStarting = false;
  }

  #spawn(program: string): Subprocess {
    const log = openSync(this.#logFile, "w");
    // The working directory names the project, since a Windows Godot started from WSL cannot read Linux paths.
    const flags = ["--editor", "--headless", "--path", ".", ...ownPorts()];
    this.#editor = Bun.spawn([program, ...flags, "--", constants.launch_argument], {
      cwd: this.root,
      // The server's access level must not override the one that the person chose in the editor's dock.
      env: { ...process.env, [constants.access_variable]: undefined },
      stdio: ["ignore", log, log],
      // A signal to this server's process group must not kill the editor, which may have unsaved scenes.
      detached: true,
    });
    closeSync(log);
    this.#editor.unref();
    this.#isStarting = true;
    return this.#editor;
  }
}

const isAlive = (child?: Subprocess) => child?.exitCode === null && child.signalCode === null;
