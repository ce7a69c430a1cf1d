import { closeSync, openSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import type { Socket, Subprocess, TCPSocketListener } from "bun";
import { once } from "../../server/common/once.ts";
import { ownPorts } from "../../server/launch/own-ports.ts";
import { watchLog } from "./addon-errors.ts";
import { atExit, tempFolder } from "./cleanup.ts";
import { virtualDisplay } from "./display.ts";
import { survivingFullDisk } from "./full-disk.ts";
import { godot } from "./godot.ts";
import type { Project } from "./project.ts";

export interface EditorOptions {
  /** True for this run's Xvfb on Linux, "desktop" for the person's own screen. */
  windowed?: boolean | "desktop";
  /** Dialogs get windows of their own, and the editor can embed a game, as on a desktop. */
  manyWindows?: boolean;
  env?: Record<string, string>;
  /** The scene to open at the start. */
  scene?: string;
  args?: string[];
}

// Godot's help and compiled shaders take each new editor seconds to make.
export const cacheFolder = once(tempFolder);

/** The caller's variables, less ours and its display, with a home of its own. */
export function isolatedEnv(): Record<string, string | undefined> {
  const home = tempFolder();
  const kept = Object.entries(process.env).filter(
    ([name]) => !/^(WORLDKIT_|XDG_|DISPLAY|WAYLAND)/.test(name),
  );
  return {
    ...Object.fromEntries(kept),
    HOME: home,
    USERPROFILE: home,
    APPDATA: home,
    LOCALAPPDATA: home,
    XDG_CACHE_HOME: cacheFolder(),
  };
}

/** Runs a headless Godot to its end, which must be a success. Gives all that it printed. */
export async function runGodot(args: string[], { cwd = tempFolder(), env = {} } = {}): Promise<string> {
  const file = join(tempFolder(), "godot.log");
  watchLog(file);
  const log = openSync(file, "a");
  const code = await Bun.spawn([await godot(), "--headless", ...args], {
    cwd,
    env: { ...isolatedEnv(), ...env },
    stdio: ["ignore", log, log],
  }).exited;
  closeSync(log);
  const output = readFileSync(file, "utf8");
  if (code !== 0) throw new Error(`Godot ended with ${code}:\n${output.slice(-4000)}`);
  return output;
}

function desktopEnv(): Record<string, string | undefined> {
  const {
    DISPLAY,
    WAYLAND_DISPLAY,
    XDG_RUNTIME_DIR,
    XAUTHORITY = join(homedir(), ".Xauthority"),
  } = process.env;
  return { DISPLAY, WAYLAND_DISPLAY, XDG_RUNTIME_DIR, XAUTHORITY };
}

/** A real Godot editor, with the puppet plugin as the person's hands and eyes. */
export class Editor {
  process!: Subprocess;
  readonly #ports = ownPorts();
  readonly #logFile = join(tempFolder(), "editor.log");
  readonly #socket = Promise.withResolvers<Socket<unknown>>();
  readonly #answers: ((line: string) => void)[] = [];
  readonly #listener: TCPSocketListener;
  #received = "";
  #scenes = 0;

  private constructor(readonly project: Project) {
    this.#listener = Bun.listen({
      hostname: "127.0.0.1",
      port: 0,
      socket: {
        open: (socket) => this.#socket.resolve(socket),
        data: (_, bytes) => {
          const lines = (this.#received + bytes.toString()).split("\n");
          this.#received = lines.pop() ?? "";
          for (const line of lines) this.#answers.shift()?.(line);
        },
      },
    });
  }

  /** Resolves when the project is loaded. */
  static async start(project: Project, options: EditorOptions = {}): Promise<Editor> {
    const { windowed, manyWindows, env, scene, args = [] } = options;
    const editor = new Editor(project);
    const isVirtual = windowed === true && process.platform === "linux";
    const display = isVirtual ? { DISPLAY: await virtualDisplay() } : windowed && desktopEnv();
    const mode = windowed
      ? [
          "--audio-driver",
          "Dummy",
          "--disable-render-loop",
          ...(manyWindows ? [] : ["--single-window"]),
          "--resolution",
          "1600x900",
        ]
      : ["--headless"];
    watchLog(editor.#logFile);
    const log = openSync(editor.#logFile, "a");
    editor.process = Bun.spawn(
      [
        ...survivingFullDisk,
        await godot(),
        "--editor",
        "--path",
        project.root,
        ...mode,
        ...editor.#ports,
        ...args,
        ...(scene ? [scene] : []),
      ],
      {
        env: { ...isolatedEnv(), ...display, PUPPET_PORT: String(editor.#listener.port), ...env },
        stdout: log,
        stderr: log,
        // Its own process group, so that its games end with it.
        detached: true,
      },
    );
    atExit(() => editor.#kill());
    // Drawing the first scan's progress in software would take longer than the scan.
    await editor.run(windowed ? "RenderingServer.render_loop_enabled = true" : "pass");
    return editor;
  }

  get languageServerPort(): number {
    return Number(this.#ports[this.#ports.indexOf("--lsp-port") + 1]);
  }

  /** All that the editor has printed. */
  get log(): string {
    return readFileSync(this.#logFile, "utf8");
  }

  /** Runs the body of a GDScript function, indented with tabs; see fixtures/puppet/helpers.gd. */
  async run<T = unknown>(body: string): Promise<T> {
    const died = this.process.exited.then(() =>
      Promise.reject(new Error(`The editor ended:\n${this.log.slice(-4000)}`)),
    );
    const socket = await Promise.race([this.#socket.promise, died]);
    const logged = Bun.file(this.#logFile).size;
    const line = new Promise<string>((resolve) => this.#answers.push(resolve));
    socket.write(`${Buffer.from(dedent(body)).toString("base64")}\n`);
    const answer = JSON.parse(Buffer.from(await Promise.race([line, died]), "base64").toString());
    const output = await Bun.file(this.#logFile).slice(logged).text();
    if (answer.error || /SCRIPT ERROR.*\n.*(gdscript:\/\/|puppet\/)/.test(output)) {
      throw new Error(`${answer.error ?? "The snippet failed."}\n${output}`);
    }
    return answer.value;
  }

  /** Writes a new scene file, and makes it the only open scene. Returns its res:// path. */
  async openFresh(text: string): Promise<string> {
    const path = `res://scene_${++this.#scenes}.tscn`;
    this.project.write({ [path]: text });
    await this.run(`await open_alone("${path}")`);
    return path;
  }

  /** Saves the edited scene as the person would, and returns the file's text. */
  async save(): Promise<string> {
    return this.project.read(
      await this.run(
        "EditorInterface.save_scene_as(root.scene_file_path, false)\nreturn root.scene_file_path",
      ),
    );
  }

  async screenshot(file: string): Promise<void> {
    await this.run(`
      await frames(3)
      RenderingServer.force_draw()
      puppet.get_tree().root.get_texture().get_image().save_png(${JSON.stringify(file)})`);
  }

  freeze(): void {
    this.process.kill("SIGSTOP");
  }

  thaw(): void {
    this.process.kill("SIGCONT");
  }

  async stop(): Promise<void> {
    this.#kill();
    await this.process.exited;
  }

  #kill(): void {
    this.#listener.stop(true);
    if (this.process.exitCode !== null || this.process.signalCode !== null) return;
    if (process.platform === "win32") Bun.spawnSync(["taskkill", "/pid", `${this.process.pid}`, "/t", "/f"]);
    else process.kill(-this.process.pid, "SIGKILL");
  }
}

/** Strips the indentation of a template literal, and turns pairs of spaces into tabs. */
export function dedent(body: string): string {
  const lines = body.replace(/^\n/, "").split("\n");
  const margin = /^ */.exec(lines[0] ?? "")?.[0] ?? "";
  return lines
    .map((line) => line.replace(margin, "").replace(/^( {2})+/, (it) => "\t".repeat(it.length / 2)))
    .join("\n");
}
