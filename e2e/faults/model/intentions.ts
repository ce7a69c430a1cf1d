import assert from "node:assert/strict";
import { differences, type Facts, factsOfFile, factsOfNodes, keyOf, type NodeValues, put } from "./facts.ts";
import { LAST_START_SERIAL, notes, type UnitForm, unit, unitNames } from "./game-files.ts";
import type { Sight } from "./sight.ts";

export type Changes = Record<string, number | undefined>;

/** An entry of an undo history. */
export interface Action {
  author: string;
  file: string;
  isInTab: boolean;
  before: Changes;
  after: Changes;
  /** The keys of `before` that the tab did not have to show. */
  excused: string[];
  /** As the editor's history shows it. */
  name?: string;
  /** Its tab was closed or loaded anew. */
  isLost?: boolean;
}

interface Tab {
  root: string;
  facts: Facts;
  /** The file's facts when the tab was last loaded or saved. */
  loaded: Facts;
  /** The keys that the nodes' script has no place for at the moment. */
  hidden: Set<string>;
  /** Those that were hidden at a load or a save, so that the tab need not show them again. */
  excused: Set<string>;
}

/** The key, among the script's facts, of the index of its name in `unitNames`. */
export const PLACE = "place";

/** Who meant what: all that the files and the tabs must hold, kept with none of the product's code. */
export class Intentions {
  readonly disk = new Map<string, Facts>();
  readonly tabs = new Map<string, Tab>();
  readonly done: Action[] = [];
  readonly undone: Action[] = [];
  /** The script tab with the person's unsaved typing, and its file as it was when that began. */
  typing?: { facts: Facts; loaded: Facts };
  readonly forms = new Map<number | undefined, UnitForm>([[100, "plain"]]);
  readonly #homes = new Map<number, string>();
  #serial = LAST_START_SERIAL;

  constructor(sight: Sight) {
    for (const [file, facts] of filesOf(sight)) {
      this.disk.set(file, facts);
      for (const serial of facts.values()) this.#homes.set(serial, file);
    }
    this.check(sight);
  }

  get unitName(): string {
    return unitNames[this.file(unit).get(PLACE) ?? 0] as string;
  }

  /** Whether the script's file has a place for all that the scenes store. */
  get isUnitWhole(): boolean {
    return ["plain", "float"].includes(this.forms.get(this.file(unit).get("version")) ?? "");
  }

  file(name: string): Facts {
    return this.disk.get(name) as Facts;
  }

  tab(name: string): Tab {
    return this.tabs.get(name) as Tab;
  }

  newSerial(file: string): number {
    this.#homes.set(++this.#serial, file);
    return this.#serial;
  }

  act(author: string, file: string, isInTab: boolean, after: Changes): void {
    const facts = this.#factsOf({ file, isInTab });
    const before = Object.fromEntries(Object.keys(after).map((key) => [key, facts.get(key)]));
    const excused = isInTab ? Object.keys(after).filter((key) => this.tab(file).excused.delete(key)) : [];
    const action = { author, file, isInTab, before, after, excused };
    this.#swap(action, before, after);
    this.done.push(action);
  }

  undo(action: Action): void {
    this.#swap(action, action.after, action.before);
    for (const key of action.excused) this.tab(action.file).excused.add(key);
    this.undone.push(...this.done.splice(this.done.indexOf(action), 1));
  }

  redo(action: Action): void {
    this.#swap(action, action.before, action.after);
    this.done.push(...this.undone.splice(this.undone.indexOf(action), 1));
  }

  hasUnsavedWork(scene: string): boolean {
    const { facts, loaded, excused } = this.tab(scene);
    return differences(facts, loaded).some((key) => !excused.has(key));
  }

  /** Whether a save would write over what another program wrote. */
  wouldOverwrite(scene: string): boolean {
    const isNewer = (file: string, loaded?: Facts) =>
      !!loaded && differences(this.file(file), loaded).length > 0;
    return isNewer(scene, this.tab(scene).loaded) || isNewer(notes, this.typing?.loaded);
  }

  /** Whether a save may have to drop values that the script has or had no place for. */
  mayDrop(scene: string): boolean {
    const { hidden, excused, facts } = this.tab(scene);
    return !this.isUnitWhole || [...hidden, ...excused].some((key) => facts.has(key));
  }

  /** Unless it was confirmed, a save keeps all that the file had and nobody removed. */
  save(scene: string, text: string, isConfirmed: boolean): void {
    const tab = this.tab(scene);
    const written = factsOfFile(scene, text);
    const saved = new Map(tab.facts);
    // The save itself may be the first to load a script that another program changed.
    for (const key of [...tab.hidden, ...tab.excused, ...this.#atRisk(tab.facts)]) {
      if (written.has(key) || (this.file(scene).has(key) && !isConfirmed)) continue;
      saved.delete(key);
      tab.excused.add(key);
    }
    this.disk.set(scene, saved);
    tab.loaded = new Map(saved);
    if (this.typing) this.disk.set(notes, this.typing.facts);
    this.typing = undefined;
  }

  /** Throws unless all is as it was meant. */
  check(sight: Sight): void {
    assert(!sight.dialog, "A dialog is open.");
    for (const [file, facts] of filesOf(sight)) {
      // A scene repeats the names of the nodes that it overrides.
      const isOwn = ([key, serial]: [string, number]) => !key.endsWith(":name") || this.#isOf(file, serial);
      expectSame(`The file ${file}`, new Map([...facts].filter(isOwn)), this.file(file));
    }
    for (const [scene, nodes] of Object.entries(sight.reopened)) {
      expectSame(`${scene}, reopened,`, this.#own(scene, nodes), this.file(scene), hiddenIn(nodes));
    }
    if (this.typing) expectSame("The script's tab", factsOfFile(notes, sight.notesTab), this.typing.facts);
    for (const scene of this.tabs.keys()) if (!sight.tabs[scene]) this.#close(scene);
    for (const [scene, { root, nodes }] of Object.entries(sight.tabs)) this.#checkTab(scene, root, nodes);
    const newest = this.done.at(-1);
    if (newest) newest.name ??= newest.isInTab ? sight.newestAction.scene : sight.newestAction.project;
  }

  #checkTab(scene: string, root: string, nodes: NodeValues[]): void {
    const seen = this.#own(scene, nodes);
    const hidden = hiddenIn(nodes);
    const old = this.tabs.get(scene);
    if (old?.root !== root) {
      this.#loseHistory(scene);
      // Godot loads a tab anew from its file or, when a scene that it uses has changed, from itself.
      const isAsFile = differences(seen, this.file(scene)).every((key) => hidden.has(key));
      const fromFile = { facts: new Map(this.file(scene)), loaded: new Map(this.file(scene)), excused: [] };
      const kept = old && (this.hasUnsavedWork(scene) || !isAsFile) ? old : fromFile;
      const unsure = this.isUnitWhole ? hidden : this.#atRisk(kept.facts);
      this.tabs.set(scene, { ...kept, root, hidden, excused: new Set([...kept.excused, ...unsure]) });
    }
    const tab = this.tab(scene);
    tab.hidden = hidden;
    const absent = [...tab.excused].filter((key) => !seen.has(key));
    expectSame(`The tab ${scene}`, seen, tab.facts, new Set([...hidden, ...absent]));
  }

  /** The keys for which the script's file may have no place. */
  #atRisk(facts: Facts): string[] {
    return this.isUnitWhole ? [] : [...facts.keys()].filter((key) => /:(hp|died)$/.test(key));
  }

  #close(scene: string): void {
    assert(!this.hasUnsavedWork(scene), `The tab ${scene} was closed with unsaved work.`);
    this.#loseHistory(scene);
    this.tabs.delete(scene);
  }

  #loseHistory(scene: string): void {
    for (const action of [...this.done, ...this.undone]) action.isLost ||= action.file === scene;
  }

  #swap(action: Action, from: Changes, to: Changes): void {
    const facts = this.#factsOf(action);
    for (const key in to) {
      assert.equal(facts.get(key), from[key], `"${action.name}" took later work at ${key} with it.`);
      put(facts, key, to[key]);
    }
  }

  #factsOf({ file, isInTab }: Pick<Action, "file" | "isInTab">): Facts {
    return isInTab ? this.tab(file).facts : this.file(file);
  }

  #isOf(file: string, serial: number): boolean {
    return this.#homes.get(serial) === file;
  }

  /** Without what the scene only inherits. */
  #own(scene: string, nodes: NodeValues[]): Facts {
    return new Map([...factsOfNodes(nodes)].filter(([, serial]) => this.#isOf(scene, serial)));
  }
}

function filesOf({ files }: Sight): [string, Facts][] {
  assert.equal(unitNames.filter((name) => name in files).length, 1, "The script must have one file.");
  return Object.entries(files).map(([name, text]) => {
    const facts = factsOfFile(name, text);
    return unitNames.includes(name) ? [unit, facts.set(PLACE, unitNames.indexOf(name))] : [name, facts];
  });
}

const hiddenIn = (nodes: NodeValues[]) =>
  new Set(nodes.flatMap(({ path, lacks = [] }) => lacks.map((what) => keyOf(path, what))));

function expectSame(what: string, seen: Facts, meant: Facts, unknown = new Set<string>()): void {
  const wrong = differences(seen, meant).filter((key) => !unknown.has(key));
  const lines = wrong.map((key) => `${key} is ${seen.get(key)}, not ${meant.get(key)}`);
  assert(wrong.length === 0, `${what} is not as it was meant: ${lines.join("; ")}.`);
}
