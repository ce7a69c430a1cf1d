import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setStep } from "../harness/editing.ts";
import { fixtures } from "../harness/project.ts";
import { externalScene, sceneText } from "../harness/scenes.ts";
import type { Workbench } from "../harness/workbench.ts";

export interface Write {
  type: string;
  property: string;
  /** Lines of scene text that make the node have the property, such as a count of items. */
  setup: string;
  sample: unknown;
  default: unknown;
}

interface Attempt {
  node: string;
  property: string;
  value: unknown;
  label: string;
  reply?: unknown;
}

type Values = Record<string, Record<string, string>>;

const refusals = [
  "INVALID_VALUE",
  "WOULD_NOT_PERSIST",
  "PROPERTY_NOT_FOUND",
  "INVALID_ARGUMENT",
  "TOO_LARGE",
];
/** Godot fits these to the node's content as it is loaded or shown, and a one-shot emission ends by itself. */
const changedByGodot = [
  / CodeEdit\.scroll_horizontal =/,
  / \w+Edit\.size = "Vector2\(0, 0\)"/,
  / PopupMenu\.max_size =/,
  /Particles\dD\.one_shot = true/,
  // Only one can be current, so a write to another of the sweep's listeners may take this back.
  / AudioListener2D\.current = true/,
];
/** The results of this many steps fit in a reply. */
const batchSize = 16;
const root = "Root:Control\noffset_right = 400.0\noffset_bottom = 300.0";
const number = /-?\d+(?:\.\d+)?(?:e[-+]?\d+)?/g;

/** The same but for the last digits, which a transform loses on its way through a file. */
function isSame(left: unknown, right: unknown): boolean {
  const [a = "", b = ""] = [left, right].map((value) => JSON.stringify(value));
  const others = b.match(number) ?? [];
  const isNear = (text: string, index: number) =>
    Math.abs(Number(text) - Number(others[index])) <= 1e-5 * Math.max(1, Math.abs(Number(text)));
  return a.replace(number, "") === b.replace(number, "") && (a.match(number) ?? []).every(isNear);
}

/**
 * Writes properties of plain, inherited and instanced nodes, each on a node of its own. A write must
 * be refused, or the reopened scene must have the value that its reply gave, and all else that the
 * node had then.
 */
export class Reopening {
  readonly codes: Record<string, number> = {};
  /** The writes that broke that rule. */
  readonly lost: string[] = [];
  #rounds = 0;

  constructor(readonly bench: Workbench) {
    bench.project.write({ "reopening_sweep.gd": readFileSync(join(fixtures, "sweep.gd")) });
  }

  classes(): Promise<string[]> {
    return this.#ask("node_classes()");
  }

  writes(types: string[]): Promise<Write[]> {
    return this.#ask(`writes(${JSON.stringify(types)})`);
  }

  async run(writes: Write[]): Promise<void> {
    const folder = `res://reopening${this.#rounds++}_`;
    const plain = `${folder}plain.tscn`;
    const nodes = (name: string) => writes.map(({ type, setup }, index) => `${name}${index}:${type}${setup}`);
    await this.#open(plain, sceneText(root, [...nodes("Changed"), ...nodes("Blank")]));
    await this.#check("plain", writes, { Changed: "sample" });

    const sources: Record<string, string> = {};
    for (const [type, own] of Map.groupBy(writes.entries(), ([, write]) => write.type)) {
      const setup = own.find(([, write]) => write.setup)?.[1].setup ?? "";
      sources[`Blank${type}`] = `${folder}blank_${type}.tscn`;
      sources[`Changed${type}`] = `${folder}changed_${type}.tscn`;
      this.bench.project.write({ [`${folder}blank_${type}.tscn`]: sceneText(`Blank:${type}${setup}`) });
      const changed = own.map(([index]) => `node("Changed${index}")`);
      await this.#ask(`save_merged([${changed}], "${folder}changed_${type}.tscn")`);
    }

    const heir = '[gd_scene format=3]\n\n[node name="Root" instance=ExtResource("plain")]\n';
    await this.#open(`${folder}inherited.tscn`, externalScene(heir, { plain }));
    await this.#check("inherited", writes, { Blank: "sample", Changed: "default" });

    const instances = ["Blank", "Changed"].flatMap((name) =>
      writes.map(
        ({ type }, index) =>
          `[node name="${name}${index}" parent="." instance=ExtResource("${name}${type}")]`,
      ),
    );
    await this.#open(
      `${folder}instanced.tscn`,
      externalScene(sceneText(root), sources, instances.join("\n")),
    );
    await this.#check("instanced", writes, { Blank: "sample", Changed: "default" });
  }

  #ask<T>(call: string): Promise<T> {
    return this.bench.editor.run<T>(`return load("res://reopening_sweep.gd").${call}`);
  }

  async #open(path: string, text: string): Promise<void> {
    this.bench.project.write({ [path]: text });
    await this.bench.openAlone(path);
  }

  /** `plan` says which value the nodes of each name get. */
  async #check(kind: string, writes: Write[], plan: Record<string, "sample" | "default">): Promise<void> {
    const attempts = Object.entries(plan).flatMap(([name, which]) =>
      writes.map(({ type, property, [which]: given }, index) => {
        const value = given ?? "null";
        const label = `${kind} ${type}.${property} = ${JSON.stringify(value)}`;
        return { node: name + index, property, value, label };
      }),
    );
    const accepted: Attempt[] = [];
    for (let at = 0; at < attempts.length; at += batchSize) {
      accepted.push(...(await this.#write(attempts.slice(at, at + batchSize))));
    }
    const before = await this.#ask<Values>("stored(root)");
    await this.bench.reopen();
    const after = await this.#ask<Values>("stored(root)");
    const places = accepted.map(({ node, property }) => [node, property]);
    const shown = await this.#ask<unknown[]>(`shown(root, ${JSON.stringify(places)})`);
    for (const [index, { node, label, reply }] of accepted.entries()) {
      if (changedByGodot.some((pattern) => pattern.test(label))) continue;
      for (const [name, value] of Object.entries(before[node] ?? {})) {
        const found = after[node]?.[name];
        if (!isSame(value, found)) this.lost.push(`${label}: left ${name} at ${value}, reopened as ${found}`);
      }
      // An instance may keep its scene's label "Custom", over anchors that are those of the preset.
      const isOnlyLabel = /^instanced .*\.anchors_preset/.test(label) && shown[index] === -1;
      if (!isOnlyLabel && !isSame(reply, shown[index])) {
        const [replied, found] = [reply, shown[index]].map((value) => JSON.stringify(value));
        this.lost.push(`${label}: replied ${replied}, reopened as ${found}`);
      }
    }
  }

  /** Gives those that were accepted. A refusal takes back its whole batch, so the rest is sent again. */
  async #write(attempts: Attempt[]): Promise<Attempt[]> {
    if (attempts.length === 0) return [];
    const steps = attempts.map(({ node, property, value }) => setStep(node, property, value));
    const { ok, code, data, message } = await this.bench.assistant.call("godot_batch", { steps });
    this.codes[code] = (this.codes[code] ?? 0) + (ok ? steps.length : 1);
    if (ok) {
      const results = data.results as { data: { value?: unknown } }[];
      assert.equal(results.length, steps.length);
      return attempts.map((attempt, index) => ({ ...attempt, reply: results[index]?.data.value ?? null }));
    }
    const at = data.failed_step;
    assert(typeof at === "number", message);
    if (!refusals.includes(code)) this.lost.push(`${attempts[at]?.label}: ${code}: ${message}`);
    return [...(await this.#write(attempts.slice(0, at))), ...(await this.#write(attempts.slice(at + 1)))];
  }
}
