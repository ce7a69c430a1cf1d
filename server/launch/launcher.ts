import { closeSync, openSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Subprocess } from "bun";
import type { Config } from "../config/config.ts";
import { constants } from "../generated/constants.ts";
import { announcedServers, openEditors, recoveredFiles } from "../project/records.ts";
import { installationFindings } from "../setup/installation.ts";
import { findGodot } from "./godot-program.ts";
import { LaunchLock } from "./launch-lock.ts";
import { ownPorts } from "./own-ports.ts";
import { VirtualDisplay } from "./virtual-display.ts";

const pollMs = 50;
// The first import of a large project takes minutes.
const startLimitMs = 15 * 60_000;
const openEditorLimitMs = 30_000;
const endLimitMs = 20_000;

/**
 * Starts an editor that nobody sees when the project has none. That editor quits by itself once its last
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
  #display?: VirtualDisplay;
  #isStarting = false;

  constructor(
    private readonly root: string,
    private readonly programs: Pick<Config, "godot" | "xvfb">,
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
    if (this.#isStarting) {
      this.#editor?.kill();
      this.#display?.end();
    }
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
    const { godot, xvfb } = this.programs;
    const program = await findGodot(godot);
    if (this.isDoneWaiting()) return;
    const display = xvfb ? await VirtualDisplay.start(this.root, xvfb) : undefined;
    if (this.isDoneWaiting()) return display?.end();
    writeFileSync(this.#logFile, "");
    // Without a driver for OpenGL, Godot cannot use the screen. All but pictures works without one.
    if (display && (await this.#start(program, display))) return;
    if (!(await this.#start(program)))
      throw new Error(`Godot ended before it connected. See ${this.#logFile}.`);
  }

  /** False if the editor ended before it connected. */
  async #start(program: string, display?: VirtualDisplay): Promise<boolean> {
    const editor = this.#spawn(program, display);
    const deadline = performance.now() + startLimitMs;
    while (!this.isDoneWaiting()) {
      if (!isAlive(editor)) return false;
      if (display?.showsAlertOf(editor.pid)) editor.kill();
      if (performance.now() > deadline) throw new Error(`Godot did not connect. See ${this.#logFile}.`);
      await Bun.sleep(pollMs);
    }
    this.#isStarting = false;
    return true;
  }

  #spawn(program: string, display?: VirtualDisplay): Subprocess {
    const log = openSync(this.#logFile, "a");
    // The working directory names the project, since a Windows Godot started from WSL cannot read Linux paths.
    const flags = ["--editor", ...(display?.godotFlags ?? ["--headless"]), "--path", ".", ...ownPorts()];
    this.#editor = Bun.spawn([program, ...flags, "--", constants.launch_argument], {
      cwd: this.root,
      // The server's access level must not override the one that the person chose in the editor's dock.
      env: { ...process.env, ...display?.env, [constants.access_variable]: undefined },
      stdio: ["ignore", log, log],
      // A signal to this server's process group must not kill the editor, which may have unsaved scenes.
      detached: true,
    });
    closeSync(log);
    this.#editor.unref();
    this.#display = display;
    void this.#editor.exited.then(() => display?.end());
    this.#isStarting = true;
    return this.#editor;
  }
}

const isAlive = (child?: Subprocess) => child?.exitCode === null && child.signalCode === null;
