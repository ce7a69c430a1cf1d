import { readFileSync } from "node:fs";
import { join } from "node:path";
import { UsageError } from "../common/usage-error.ts";
import { constants } from "../generated/constants.ts";
import { replaceFile } from "./disk.ts";
import { lineEndOf, splice } from "./formats/format.ts";

// No library reads project.godot. This edits one entry, and keeps every other byte: the file is read
// and written as latin1, which maps each byte to one character.

const entry = `"res://${constants.addon_folder}/plugin.cfg"`;
const text = String.raw`"(?:[^"\\]|\\[\s\S])*"`;
const blank = String.raw`\s|;.*(?=[\r\n])`;
// Strings and comments come first, so that nothing inside them is taken for a section or a key.
const tokens = new RegExp(
  String.raw`${text}|;.*|^(?:\xef\xbb\xbf)?[ \t]*(?:\[([\w./-]+)\](?=[ \t]*(?:;|$))|([\w/]+)[ \t]*=[ \t]*)`,
  "gm",
);
const list = new RegExp(String.raw`^(PackedStringArray\s*\(|\[)((?:${text}|${blank}|,)*)[)\]]`);
const listParts = new RegExp(`${text}|;.*`, "g");
const commaAfter = new RegExp(`^((?:${blank})*),[ \t]*`);

const pathOf = (root: string) => join(root, "project.godot");
const read = (root: string) => readFileSync(pathOf(root), "latin1");
const addedSection = (eol: string) =>
  `${eol}[editor_plugins]${eol}${eol}enabled=PackedStringArray(${entry})${eol}`;

/** Both return whether the file changed. */
export const enablePlugin = (root: string) => rewrite(root, withPlugin);
export const disablePlugin = (root: string) => rewrite(root, withoutPlugin);

/** Throws what `enablePlugin` would. */
export const checkProjectFile = (root: string) => void withPlugin(read(root));

export const isPluginEnabled = (root: string) =>
  valuesOf(read(root), "editor_plugins", "enabled").includes(entry);

/** The Godot version among the project's features, such as "4.6". */
export function lastSavedWith(root: string): string | undefined {
  const features = valuesOf(read(root), "application", "config/features");
  return features.find((feature) => /^"\d+\.\d+"$/.test(feature))?.slice(1, -1);
}

export function withPlugin(source: string): string {
  if (source.includes("\0")) {
    throw new UsageError("project.godot is not UTF-8 text. Save it as UTF-8, and try again.");
  }
  const eol = lineEndOf(source);
  const insert = (at: number, added: string) => splice(source, at, at, added);
  const { headerEnd, valueStart } = locate(source, "editor_plugins", "enabled");
  if (headerEnd === undefined) {
    // The file ends as it did, with or without a line break, so that this can be taken back.
    return source + (source.endsWith(eol) ? addedSection(eol) : eol + addedSection(eol).trimEnd());
  }
  if (valueStart === undefined) return insert(headerEnd, `${eol}${eol}enabled=PackedStringArray(${entry})`);
  const found = readList(source, valueStart);
  if (!found) {
    throw new UsageError(
      "project.godot: [editor_plugins] enabled is not a list of paths. Fix it, and try again.",
    );
  }
  if (found.items.some(({ value }) => value === entry)) return source;
  const last = found.items.at(-1);
  return last ? insert(last.end, `, ${entry}`) : insert(found.start, entry);
}

export function withoutPlugin(source: string): string {
  const { valueStart } = locate(source, "editor_plugins", "enabled");
  const items = (valueStart !== undefined && readList(source, valueStart)?.items) || [];
  const index = items.findIndex(({ value }) => value === entry);
  const item = items[index];
  if (!item) return source;
  const eol = lineEndOf(source);
  const section = addedSection(eol);
  if (source.endsWith(eol + section.trimEnd())) return source.slice(0, -section.length);
  const at = source.indexOf(section);
  if (at >= 0 && /^\s*(?:\[|$)/.test(source.slice(at + section.length))) {
    return splice(source, at, at + section.length);
  }
  // One comma goes with it; comments between the items stay.
  const from = (items[index - 1] ?? item).end;
  const [toComma, skipped = ""] = commaAfter.exec(source.slice(from)) ?? [];
  const comma = toComma === undefined ? [] : [[from + skipped.length, from + toComma.length] as const];
  const cuts = [...comma, [item.start, item.end] as const].sort(([left], [right]) => right - left);
  return withoutPlugin(cuts.reduce((rest, [start, end]) => splice(rest, start, end), source));
}

function rewrite(root: string, change: (source: string) => string): boolean {
  const source = read(root);
  const changed = change(source);
  if (changed !== source) replaceFile(pathOf(root), Buffer.from(changed, "latin1"));
  return changed !== source;
}

function valuesOf(source: string, section: string, key: string): string[] {
  const { valueStart } = locate(source, section, key);
  const items = valueStart === undefined ? [] : readList(source, valueStart)?.items;
  return items?.map(({ value }) => value) ?? [];
}

/** The last header of the section, and the last value of its key, which is the one that Godot takes. */
function locate(source: string, wantedSection: string, wantedKey: string) {
  const found: { headerEnd?: number; valueStart?: number } = {};
  let inSection = false;
  for (const { 0: token, 1: section, 2: key, index } of source.matchAll(tokens)) {
    if (section) inSection = section === wantedSection;
    if (section && inSection) found.headerEnd = index + source.slice(index).search(/[\r\n]|$/);
    else if (inSection && key === wantedKey) found.valueStart = index + token.length;
  }
  return found;
}

function readList(source: string, valueStart: number) {
  const [, opening, body] = list.exec(source.slice(valueStart)) ?? [];
  if (opening === undefined || body === undefined) return undefined;
  const start = valueStart + opening.length;
  const items = [...body.matchAll(listParts)]
    .filter(([part]) => part.startsWith('"'))
    .map(({ 0: value, index }) => ({ value, start: start + index, end: start + index + value.length }));
  return { start, items };
}
