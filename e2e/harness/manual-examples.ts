import assert from "node:assert/strict";
import { cpSync } from "node:fs";
import { join } from "node:path";
import { runCommand } from "./command.ts";
import type { Block } from "./manual.ts";
import { Project, repository } from "./project.ts";
import type { Workbench } from "./workbench.ts";

export const exampleGame = join(repository, "docs/guides/example/coin-run");

const calls = /^((?:godot|worldkit)_\w+)\((.*?)\)$/gms;
const envelope = /^\{"(ok|message|data)":/;
const editorMark = "In the editor:";
const actionIdKeys = ["action_id", "id", "ids", "since", "later"];

export const isCall = ({ language, text }: Block) => language === "js" && text.search(calls) === 0;

/** The part of `actual` that a page shows. In a shown text, "…" stands for anything. */
export function asShown(actual: unknown, shown: unknown): unknown {
  if (typeof shown === "string" && typeof actual === "string") {
    const pattern = new RegExp(`^${shown.split("…").map(RegExp.escape).join(".*")}$`, "s");
    return pattern.test(actual) ? shown : actual;
  }
  if (Array.isArray(actual) && Array.isArray(shown)) return actual.map((it, at) => asShown(it, shown[at]));
  if (!actual || !shown || typeof actual !== "object" || typeof shown !== "object") return actual;
  return Object.fromEntries(
    Object.entries(shown).map(([key, it]) => [key, asShown(Reflect.get(actual, key), it)]),
  );
}

/**
 * Does what one page's examples say, as its reader and their assistant would:
 *
 * | Block | Is |
 * |---|---|
 * | `js`, lines of `tool({…})` | Calls. A `json` block after it may show part of the last one's envelope. |
 * | `sh`, `worldkit-mcp …` | A command, perhaps with `# exits with 1`. A `text` block has some of its lines. |
 * | `gdscript`, from `# res://…` | That file. If the game has it, they must be the same. |
 * | `diff` | An edit on disk, with `@@` between its parts. |
 * | `<!-- In the editor: … -->` | GDScript for what the reader does or sees. It must not return false. |
 */
export class ExampleRun {
  /** The editor is shared, so its actions do not count from 1 as the page's do. */
  #idOffset?: number;

  constructor(private readonly bench: Workbench) {}

  /** Gives the blocks that are no example. */
  async run(blocks: Block[]): Promise<Block[]> {
    const left = [...blocks];
    const others: Block[] = [];
    const result = (language: string, start = /^/) =>
      left[0]?.language === language && start.test(left[0].text) ? left.shift()?.text : undefined;
    for (let block = left.shift(); block; block = left.shift()) {
      const { language, text } = block;
      if (isCall(block)) await this.#call(text, result("json", envelope));
      else if (language === "sh" && text.startsWith("worldkit-mcp "))
        await this.#command(text, result("text"));
      else if (language === "gdscript" && text.startsWith("# res://")) this.#write(text);
      else if (language === "diff") this.#patch(text);
      else if (language === "comment" && text.startsWith(editorMark)) await this.#inEditor(text);
      else others.push(block);
    }
    return others;
  }

  async #call(text: string, shownText = "{}"): Promise<void> {
    assert.equal(text.replace(calls, "").trim(), "", "A block of calls has something else in it.");
    const { assistant } = this.bench;
    let reply: { ok: boolean; action_id?: number } = { ok: true };
    for (const [, tool = "", args = ""] of text.matchAll(calls)) {
      assert(reply.ok, JSON.stringify(reply));
      // Sent as it stands, so that an example which lacks its token fails.
      const given = this.#parse(args.replace("<token>", assistant.token ?? ""));
      reply = await assistant.call(tool, { expected_scene_token: undefined, ...given });
    }
    const { action_id } = JSON.parse(shownText);
    if (action_id && reply.action_id) this.#idOffset ??= reply.action_id - action_id;
    const shown = { ok: true, ...this.#parse(shownText) };
    assert.deepEqual(asShown(reply, shown), shown, `${text}gave ${JSON.stringify(reply)}`);
  }

  #parse(json: string): object {
    const shifted = (id: number) => id + (this.#idOffset ?? 0);
    return JSON.parse(json, (key, value) => {
      if (!actionIdKeys.includes(key)) return value;
      return Array.isArray(value) ? value.map(shifted) : shifted(value);
    });
  }

  async #command(text: string, shown = ""): Promise<void> {
    const [line = "", exitCode = "0"] = text.split("# exits with ");
    const args = line.trim().split(" ").slice(1);
    // The editor's project has the addon already.
    const { root } = args[0] === "init" ? freshCopy() : this.bench.project;
    const { stdout, stderr, code } = await runCommand(args, { cwd: root });
    const printed = `${stdout}${stderr}`.split(/\r?\n/);
    const missing = shown.split("\n").filter((it) => !printed.some((line) => asShown(line, it) === it));
    assert.deepEqual([code, missing], [Number(exitCode), []], `${text}printed:\n${stdout}${stderr}`);
  }

  #write(source: string): void {
    const { project } = this.bench;
    const path = source.slice(2, source.indexOf("\n"));
    if (project.has(path)) assert.equal(this.#read(path), source);
    else project.write({ [path]: source });
  }

  #patch(diff: string): void {
    const [header = "", ...lines] = diff.trimEnd().split("\n");
    const path = header.replace("--- ", "");
    let text = this.#read(path);
    for (const part of lines.join("\n").split("\n@@\n")) {
      const without = (mark: string) =>
        part
          .split("\n")
          .flatMap((line) => (line.startsWith(mark) ? [] : [line.slice(1)]))
          .join("\n");
      assert(text.includes(without("+")), `${path} lacks ${without("+")}`);
      text = text.replace(without("+"), () => without("-"));
    }
    this.bench.project.write({ [path]: text });
  }

  #read(path: string): string {
    return this.bench.project.read(path).replaceAll("\r\n", "\n");
  }

  async #inEditor(comment: string): Promise<void> {
    assert.notEqual(await this.bench.editor.run(comment.slice(editorMark.length).trim()), false, comment);
  }
}

function freshCopy(): Project {
  const copy = new Project();
  cpSync(exampleGame, copy.root, { recursive: true });
  return copy;
}
