import { existsSync, lstatSync, readFileSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { isObject } from "../common/json.ts";
import { UsageError } from "../common/usage-error.ts";
import { constants } from "../generated/constants.ts";
import { isSameRoot } from "../project/canonical-root.ts";
import { thisSystem } from "../project/system.ts";
import { type Client, configPaths } from "./clients.ts";
import { removeIfEmpty, replaceFile } from "./disk.ts";
import { flagsOf, type ServerCommand } from "./server-command.ts";

export const entryName = constants.entry_name;

type Table = Record<string, unknown>;

/** The text of a file that holds nothing but the entry. */
export const entryText = (client: Client, command: ServerCommand) =>
  client.format.merge("", client.group, entryName, { ...client.fields, ...command });

/** One client's config file. Edits are checked in memory, and reach the disk only by `save`. */
export class ClientConfig {
  readonly #saved: string;
  readonly #byteOrderMark: string;
  #text: string;

  /** Throws if the file cannot be understood. */
  constructor(
    readonly client: Client,
    private readonly root: string,
    readonly path: string,
  ) {
    this.#saved = this.#orUsageError(() => (existsSync(this.path) ? readUtf8(this.path) : ""));
    this.#byteOrderMark = this.#saved.startsWith("\uFEFF") ? "\uFEFF" : "";
    this.#text = this.#saved.slice(this.#byteOrderMark.length);
    this.#orUsageError(() => this.#read(this.#text));
  }

  /** The configs that have an entry for the project. A file that never names the entry is not parsed. */
  static serving(client: Client, root: string): ClientConfig[] {
    return configPaths(client, root, thisSystem())
      .filter((path) => existsSync(path) && readFileSync(path).includes(entryName))
      .map((path) => new ClientConfig(client, root, path))
      .filter((config) => config.isForProject);
  }

  get entry(): Table | undefined {
    return this.#read(this.#text).entry;
  }

  /** Some clients have one file for all projects, so the entry in it may be for another project. */
  get isForProject(): boolean {
    const { entry } = this;
    return (
      entry !== undefined &&
      (typeof this.client.file === "string" || isSameRoot(flagsOf(entry).project ?? "", this.root))
    );
  }

  /** Fields that the person added to the entry, such as `env`, stay. */
  put(command: ServerCommand): void {
    const { format, group } = this.client;
    const { entry = {} } = this;
    const wanted = { ...this.client.fields, ...command };
    const changed = Object.entries(wanted).filter(([key, value]) => !isDeepStrictEqual(entry[key], value));
    if (changed.length === 0) return;
    const edit = () => format.merge(this.#text, group, entryName, Object.fromEntries(changed));
    this.#apply(edit, { ...entry, ...wanted });
  }

  remove(): void {
    const { format, group } = this.client;
    const isAlone = Object.keys(this.#read(this.#text).others).length === 0;
    const comments = (text: string) => text.replace(/"(?:[^"\\\n]|\\.)*"/g, "").match(/#|\/[/*]/g)?.length;
    this.#apply(() => {
      const withoutEntry = format.remove(this.#text, [group, entryName]);
      const withoutGroup = isAlone ? format.remove(this.#text, [group]) : withoutEntry;
      return comments(withoutGroup) === comments(withoutEntry) ? withoutGroup : withoutEntry;
    }, undefined);
  }

  /** False if there was nothing to write. A file that has become empty goes, with its folder. */
  save(): boolean {
    if (this.#byteOrderMark + this.#text === this.#saved) return false;
    if (/^[\s{}]*$/.test(this.#text) && !lstatSync(this.path).isSymbolicLink()) {
      rmSync(this.path);
      removeIfEmpty(dirname(this.path));
    } else {
      replaceFile(this.path, this.#byteOrderMark + this.#text);
    }
    return true;
  }

  #apply(edit: () => string, entry: Table | undefined): void {
    this.#text = this.#orUsageError(() => {
      const edited = edit();
      if (isDeepStrictEqual(this.#read(edited), { ...this.#read(this.#text), entry })) return edited;
      throw new Error("editing it would change more than the one entry");
    });
  }

  #read(text: string) {
    const { format, group } = this.client;
    const { [group]: servers, ...rest } = table(format.parse(text), "its content");
    const { [entryName]: entry, ...others } = table(servers ?? {}, `"${group}"`);
    return { rest, others, entry: entry === undefined ? undefined : table(entry, `"${entryName}"`) };
  }

  #orUsageError<T>(work: () => T): T {
    try {
      return work();
    } catch (error) {
      const { name, format } = this.client;
      throw new UsageError(
        `${this.path} cannot be used as ${format.name}, and is left as it is: ${(error as Error).message.trim()}\n` +
          `Fix it and try again, or edit it by hand: "worldkit-mcp init --client ${name} --print" shows the entry.`,
      );
    }
  }
}

function readUtf8(path: string): string {
  return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(readFileSync(path));
}

function table(value: unknown, what: string): Table {
  if (isObject(value)) return value;
  throw new Error(`${what} is not a set of keys and values`);
}
