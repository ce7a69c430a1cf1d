import { inTurns, type Random } from "../../harness/random.ts";
import type { Texts } from "../mutation/texts.ts";

export interface ProjectSymbol {
  kind: string;
  /** As the tools take it. */
  symbol: string;
  name: string;
  /** Of a member: its script, and where that has the name. */
  declared?: { path: string; offset: number };
}

const members = {
  method: /^(?:static )?func (\w+)/dgm,
  variable: /^(?:@onready |static )?var (\w+)/dgm,
  export: /^@export\w*(?:\(.*\))? var (\w+)/dgm,
  signal: /^signal (\w+)/dgm,
  constant: /^(?:const|enum) (\w+)/dgm,
};

/** The project's symbols, found with patterns alone, shuffled and taking turns among the kinds. */
export function symbolsOf(texts: Texts, random: Random): ProjectSymbol[] {
  const found = new Map<string, ProjectSymbol>();
  const add = (kind: string, prefix: string, name: string, declared?: ProjectSymbol["declared"]) =>
    found.set(prefix + name, { kind, symbol: prefix + name, name, declared });
  for (const [path] of texts.own(".gd")) {
    const code = texts.code.get(path) ?? "";
    for (const [kind, pattern] of Object.entries(members)) {
      for (const match of code.matchAll(pattern)) {
        add(kind, `res://${path}:`, match[1] ?? "", { path, offset: match.indices?.[1]?.[0] ?? 0 });
      }
    }
    for (const [, name = ""] of code.matchAll(/^class_name (\w+)/gm)) add("class", "", name);
  }
  const settings = texts.files.get("project.godot") ?? "";
  const keys = (section: string) =>
    new RegExp(`^\\[${section}\\]$([^]*?)(?=^\\[\\w+\\]$|(?![^]))`, "m")
      .exec(settings)?.[1]
      ?.match(/^\w+(?==)/gm);
  for (const name of keys("autoload") ?? []) add("autoload", "", name);
  for (const name of keys("input") ?? []) add("action", "action:", name);
  for (const [, text] of texts.own(".tscn")) {
    for (const [, name = ""] of text.matchAll(/ groups=\["(\w+)"/g)) add("group", "group:", name);
  }
  return inTurns([...found.values()], random);
}
