import assert from "node:assert/strict";
import type { Envelope } from "../../../server/generated/frames.ts";
import { Assistant } from "../../harness/assistant.ts";
import { OpenText } from "../../harness/buffers.ts";
import { Random } from "../../harness/random.ts";
import type { Workbench } from "../../harness/workbench.ts";
import { plainPath } from "./facts.ts";
import { fixedNodes, notes, startFiles } from "./game-files.ts";
import { Intentions } from "./intentions.ts";
import { look, readFiles, type Sight } from "./sight.ts";

/** Does one thing, and notes in `run.meant` what was meant. False if it has nothing to do now. */
export type Step = (run: Run) => Promise<boolean | undefined>;

/** Two clients, the person and another program at work on one project, in a seeded order. */
export class Run {
  readonly random: Random;
  readonly meant: Intentions;
  /** How often each tool gave each code. */
  readonly tally: Record<string, number> = {};
  /** What has happened, for the message of a failure. */
  readonly story: string[] = [];
  /** The client whose step it is. */
  author = "first";
  /** Writes to the disk fail during this step. */
  cannotWrite = false;

  private constructor(
    seed: number,
    readonly bench: Workbench,
    readonly clients: Record<string, Assistant>,
    readonly notesTab: OpenText,
    public sight: Sight,
  ) {
    this.random = new Random(seed);
    this.meant = new Intentions(sight);
  }

  static async start(bench: Workbench, seed: number): Promise<Run> {
    await bench.openFiles(startFiles);
    const notesTab = await OpenText.open(bench.editor, bench.path(notes));
    await bench.editor.run('EditorInterface.set_main_screen_editor("2D")');
    const connect = (name: string) => Assistant.connect(bench.project, { name });
    const [first, second] = await Promise.all([connect("first"), connect("second")]);
    return new Run(seed, bench, { first, second }, notesTab, await look(bench));
  }

  /** Takes `count` steps, and checks all files and tabs after each. */
  async take(count: number, steps: [weight: number, step: Step][]): Promise<void> {
    const pool = steps.flatMap(([weight, step]) => Array<Step>(weight).fill(step));
    try {
      for (let taken = 0; taken < count; ) {
        if (this.random.next() < 0.3) this.author = this.random.pick(Object.keys(this.clients));
        if ((await this.random.pick(pool)(this)) === false) continue;
        await this.check();
        taken++;
      }
    } catch (error) {
      throw new Error(`${(error as Error).message}\nAfter:\n${this.story.join("\n")}`, { cause: error });
    }
  }

  async check(): Promise<void> {
    this.sight = await look(this.bench, this.sight);
    this.meant.check(this.sight);
  }

  async stop(): Promise<void> {
    await this.notesTab.discard();
    await Promise.all(Object.values(this.clients).map((client) => client.close()));
  }

  /**
   * A call of the present client. It may fail only with a code for which `excuses` gives a reason,
   * and it must name each file that it changes.
   */
  async call(tool: string, args: Record<string, unknown>, excuses: Record<string, unknown> = {}) {
    const client = this.clients[this.author] as Assistant;
    await client.ok("worldkit_selected_nodes").catch(() => undefined);
    const before = readFiles(this.bench);
    const reply: Envelope = await client.call(tool, args);
    const said = [reply.message, ...(reply.warnings ?? [])].join(" ");
    this.story.push(
      `${this.author} in ${this.sight.current}: ${tool} ${JSON.stringify(args)} → ${reply.code} ${said}`,
    );
    this.tally[`${tool} ${reply.code}`] = (this.tally[`${tool} ${reply.code}`] ?? 0) + 1;
    const isExcused = excuses[reply.code] || (this.cannotWrite && reply.code === "WRITE_FAILED");
    assert(reply.ok || isExcused, "Nothing stood in the way of that call.");
    const after = readFiles(this.bench);
    for (const name in { ...before, ...after }) {
      const isNamed = `${said} ${JSON.stringify(reply.data)}`.includes(this.bench.path(name));
      assert(
        before[name] === after[name] || (reply.ok && isNamed),
        `The reply does not say that ${name} changed.`,
      );
    }
    return reply;
  }

  /** The present path of a node that the edited scene may change, or of one that it made itself. */
  pickNode(which: "any" | "made" = "any"): string | undefined {
    const { current } = this.sight;
    const { facts } = this.meant.tab(current);
    const isMade = (path: string) => /N\d+$/.test(path) && facts.has(`${path}:name`);
    const fits = (path: string) =>
      isMade(path) || (which === "any" && fixedNodes[current]?.nodes.includes(path));
    return this.random.pick(this.#paths().filter((it) => fits(plainPath(it))));
  }

  /** The present path of a node of the edited scene, whatever serial its name has now. */
  pathOf(plain?: string): string | undefined {
    return this.#paths().find((path) => plainPath(path) === plain);
  }

  #paths(): string[] {
    return this.sight.tabs[this.sight.current]?.nodes.map(({ path }) => path) ?? [];
  }
}
