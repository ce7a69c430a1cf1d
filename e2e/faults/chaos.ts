import assert from "node:assert/strict";
import { assertNoAddonErrors } from "../harness/addon-errors.ts";
import { Assistant } from "../harness/assistant.ts";
import { Editor } from "../harness/editor.ts";
import { scriptedScene } from "../harness/game.ts";
import { Project } from "../harness/project.ts";
import { Random } from "../harness/random.ts";
import { until } from "../harness/wait.ts";

type Outcome = "done" | "refused" | "unknown";

const scene = "res://main.tscn";
const script = "res://written.gd";
const mainScript = `extends Node
func _ready():
	FileAccess.open("res://.godot/game.pid", FileAccess.WRITE).store_string(str(OS.get_process_id()))
`;
const scriptText = (serial: number) =>
  `extends Node\nconst SERIAL = ${serial}\n${`# ${serial}\n`.repeat(3000)}`;
// A write that ran twice would leave a second node, with a number after the "x".
const nodeName = (serial: number) => `W${serial}x`;

/** Breaks the editor, the game or the server in a stream of writes, and checks what is left. */
export class Chaos {
  readonly tally: Record<Outcome, number> = { done: 0, refused: 0, unknown: 0 };
  readonly faults: Record<string, () => Promise<void>> = {
    "freeze the editor": () => this.#freeze(this.#editor.process.pid),
    "freeze the server": () => this.#freeze(this.#assistant.pid),
    "kill the server": () => this.#killServer(),
    "kill the game": () => this.#breakGame("SIGKILL"),
    "freeze the game": () => this.#breakGame("SIGSTOP"),
    "kill the editor": () => this.#killEditor(),
  };
  readonly #project = Project.create({
    [scene]: scriptedScene("res://main.gd"),
    "main.gd": mainScript,
    [script]: scriptText(0),
  });
  readonly #random: Random;
  readonly #nodes = new Map<number, Outcome>();
  /** The serials that the script may hold: the last that was done, and unknown ones after it. */
  #scriptSerials = [0];
  #savedUpTo = 0;
  #serial = 0;
  #lastOutcome?: Outcome;
  #editor!: Editor;
  #assistant!: Assistant;
  #deadServer?: Assistant;

  private constructor(seed: number) {
    this.#random = new Random(seed);
  }

  static async start(seed: number): Promise<Chaos> {
    const chaos = new Chaos(seed);
    await chaos.#startEditor();
    await chaos.#startServer();
    return chaos;
  }

  async survive(fault: string): Promise<void> {
    let isOver = false;
    const stream = (async () => {
      while (!isOver) await this.#write();
    })();
    const disturbance = (async () => {
      await Bun.sleep(this.#random.int(20, 300));
      await this.faults[fault]?.();
      const { done } = this.tally;
      await until(() => this.tally.done > done + 3, `writes to work again after "${fault}"`);
    })();
    await Promise.race([stream, disturbance]).finally(() => {
      isOver = true;
    });
    await stream;
    await this.#verify();
  }

  async stop(): Promise<void> {
    await this.#assistant.close();
    await this.#editor.stop();
  }

  async #write(): Promise<void> {
    const serial = ++this.#serial;
    const kind = this.#random.int(0, 9);
    if (kind === 0) {
      if ((await this.#send("godot_save_scene", {})) === "done") this.#savedUpTo = serial;
    } else if (kind === 1) {
      const outcome = await this.#send("godot_write_script", { path: script, source: scriptText(serial) });
      if (outcome === "done") this.#scriptSerials = [serial];
      if (outcome === "unknown") this.#scriptSerials.push(serial);
    } else {
      const args = { type: "Node", name: nodeName(serial), parent_path: "." };
      this.#nodes.set(serial, await this.#send("godot_create_node", args));
    }
  }

  async #send(tool: string, args: Record<string, unknown>): Promise<Outcome> {
    const assistant = this.#assistant;
    const code = await assistant.call(tool, args).then(
      (envelope) => envelope.code,
      // Only a dead server excuses a call that ends without an envelope.
      (error) => (assistant === this.#deadServer ? "OUTCOME_UNKNOWN" : Promise.reject(error)),
    );
    assert(!["INTERNAL_ERROR", "PROTOCOL_ERROR"].includes(code), `${tool} gave ${code}`);
    const outcome = code === "OK" ? "done" : code === "OUTCOME_UNKNOWN" ? "unknown" : "refused";
    this.tally[outcome]++;
    this.#lastOutcome = outcome;
    if (outcome !== "done") await Bun.sleep(30);
    return outcome;
  }

  async #verify(): Promise<void> {
    const names = new Set(
      await this.#editor.run<string[]>("return root.get_children().map(func(it): return str(it.name))"),
    );
    for (const [serial, outcome] of this.#nodes) {
      const isThere = names.delete(nodeName(serial));
      assert(
        outcome === "unknown" || isThere === (outcome === "done"),
        `${nodeName(serial)} was ${outcome}; there: ${isThere}`,
      );
    }
    assert.deepEqual([...names], [], "A write was applied twice.");
    this.#verifyFiles();
    assertNoAddonErrors();
  }

  #verifyFiles(): void {
    const text = this.#project.read(script);
    assert(
      this.#scriptSerials.some((serial) => text === scriptText(serial)),
      "The script is not a whole write.",
    );
    assert.match(this.#project.read(scene), /^\[gd_scene[\s\S]*(\]|ExtResource\(".*"\))\n+$/);
  }

  async #startEditor(): Promise<void> {
    this.#editor = await Editor.start(this.#project, { scene });
  }

  async #startServer(): Promise<void> {
    this.#assistant = await Assistant.connect(this.#project, {
      env: { WORLDKIT_MCP_REQUEST_TIMEOUT: "0.5" },
    });
  }

  async #freeze(pid: number): Promise<void> {
    process.kill(pid, "SIGSTOP");
    await Bun.sleep(this.#random.int(400, 1600));
    process.kill(pid, "SIGCONT");
  }

  async #killServer(): Promise<void> {
    this.#deadServer = this.#assistant;
    process.kill(this.#assistant.pid, "SIGKILL");
    await this.#startServer();
  }

  async #breakGame(signal: NodeJS.Signals): Promise<void> {
    await this.#assistant.ok("godot_play", { scene_path: scene });
    process.kill(Number(this.#project.read(".godot/game.pid")), signal);
    await Bun.sleep(this.#random.int(50, 300));
    await this.#assistant.ok("godot_stop");
  }

  async #killEditor(): Promise<void> {
    await this.#editor.stop();
    await until(() => this.#lastOutcome === "refused", "the server to notice");
    // What was not saved went with the editor, unless a save got through unanswered.
    for (const [serial, outcome] of this.#nodes) {
      if (outcome === "done" && serial > this.#savedUpTo) this.#nodes.set(serial, "unknown");
    }
    this.#verifyFiles();
    await this.#startEditor();
  }
}
