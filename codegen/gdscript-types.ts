import { pascal } from "./names.ts";
import type { Field, Shape } from "./shape.ts";

/** One variable of a generated class, with the GDScript that reads and writes its JSON. */
interface Member {
  /** The key in JSON. A member without one has its own fields among the others. */
  key?: string;
  name: string;
  type: string;
  description?: string;
  initial?: string;
  fromJson: string;
  toJson: string;
  /** Optional, so a `has_` flag tells an omitted value from an empty one. */
  hasFlag: boolean;
  /** When an optional member is written to JSON. */
  presence?: string;
}

interface Class {
  name: string;
  members: Member[];
  required: Member[];
  optional: Member[];
}

export interface Enum {
  name: string;
  /** The constant that lists the members as JSON spells them. */
  table: string;
  members: string[];
  words: string[];
}

/** GDScript's keywords, and the members of Object, that the schema may use as field names. */
const reserved = new Set(
  `and as assert await break breakpoint class class_name const continue elif else enum extends false for
  func get if in is match namespace not null or pass preload record return script self set signal static super
  trait true var void when while yield`.split(/\s+/),
);

const operatorNames: Record<string, string> = {
  "==": "EQUAL",
  "!=": "NOT_EQUAL",
  "<": "LESS",
  "<=": "LESS_OR_EQUAL",
  ">": "GREATER",
  ">=": "GREATER_OR_EQUAL",
};

const plainTypes = { string: "String", integer: "int", number: "float", boolean: "bool", value: "Variant" };
const packedTypes: Record<string, string> = {
  string: "PackedStringArray",
  integer: "PackedInt64Array",
  number: "PackedFloat64Array",
};

export function toEnum(name: string, words: readonly string[]): Enum {
  const members = words.map((word) => operatorNames[word] ?? word.toUpperCase());
  const bad = members.find((member) => !/^[A-Z][A-Z0-9_]*$/.test(member));
  if (bad) throw new Error(`The enum ${name}: codegen cannot emit a GDScript name for "${bad}".`);
  return { name: `_${pascal(name)}`, table: `${name.toUpperCase()}_WORDS`, members, words: [...words] };
}

/** The named objects and enums of the schema, gathered as the scripts that use them are laid out. */
export class SharedTypes {
  readonly enums = new Map<string, Enum>();
  readonly objects = new Map<string, { script: GeneratedScript; main: Class }>();
  readonly #definitions = new Map<string, string>();

  addEnum(name: string, words: readonly string[]): Enum {
    const entry = toEnum(name, words);
    if (this.#isNew(name, words)) this.enums.set(name, entry);
    return entry;
  }

  addObject(name: string, fields: Field[]): void {
    if (!this.#isNew(name, fields)) return;
    const script = new GeneratedScript(this);
    this.objects.set(name, { script, main: script.layOut(`_${pascal(name)}`, fields) });
  }

  #isNew(name: string, definition: unknown): boolean {
    const text = JSON.stringify(definition, (key, value) =>
      key === "partOf" && value?.length === 0 ? undefined : value,
    );
    const known = this.#definitions.get(name);
    if (known && known !== text) throw new Error(`Two different types are named ${name}.`);
    this.#definitions.set(name, text);
    return !known;
  }
}

/** What one generated script declares. An unnamed object or enum is named after its field. */
export class GeneratedScript {
  readonly classes: Class[] = [];
  readonly enums: Enum[] = [];
  readonly imports: string[] = [];
  usesSharedEnums = false;

  constructor(private readonly shared: SharedTypes) {}

  addClass(name: string, fields: Field[]): string {
    const entry = this.layOut(`_${pascal(name)}`, fields);
    this.#declare(this.classes, entry);
    return entry.name;
  }

  layOut(name: string, fields: Field[]): Class {
    const members = fields.flatMap((field, index) => {
      const part = field.partOf?.[0];
      if (!part) return [this.#member(field)];
      const isFirst = fields.findIndex((other) => other.partOf?.[0] === part) === index;
      return isFirst ? [this.#partMember(part, fields)] : [];
    });
    const required = members.filter((member) => !member.presence);
    return { name, members, required, optional: members.filter((member) => member.presence) };
  }

  #declare<T extends { name: string }>(list: T[], entry: T): void {
    const twin = [...this.classes, ...this.enums].find(({ name }) => name === entry.name);
    if (!twin) list.push(entry);
    else if (!Bun.deepEquals(twin, entry)) {
      throw new Error(`Two types would be called ${entry.name}. Name one with namedObject or namedEnum.`);
    }
  }

  #import(name: string, fields: Field[]): string {
    this.shared.addObject(name, fields);
    if (!this.imports.includes(name)) this.imports.push(name);
    return `_${pascal(name)}`;
  }

  #partMember(name: string, all: Field[]): Member {
    const fields = all
      .filter((field) => field.partOf?.[0] === name)
      .map((field) => ({ ...field, partOf: field.partOf?.slice(1) }));
    const type = this.#import(name, fields);
    return { name, type, fromJson: `${type}.from_json(json)`, toJson: `${name}.to_json()`, hasFlag: false };
  }

  #member({ name: key, shape, required, description, default: fallback }: Field): Member {
    const name = reserved.has(key) ? `${key}_` : key;
    const member = { key, name, description, ...this.#conversion(shape, key, name, `json["${key}"]`) };
    if (required) return { ...member, hasFlag: false };
    if (shape.kind === "object") return { ...member, hasFlag: false, presence: `${name} != null` };
    // Appending to a list does not go through the setter that raises the flag.
    const isFilled = shape.kind === "array" || shape.kind === "map" ? ` or not ${name}.is_empty()` : "";
    const word = shape.kind === "enum" ? (fallback ?? shape.values[0]) : undefined;
    const initial = word ? `${member.type}.${toEnum(key, [`${word}`]).members[0]}` : JSON.stringify(fallback);
    return { ...member, initial, hasFlag: true, presence: `has_${name}${isFilled}` };
  }

  #conversion(shape: Shape, key: string, name: string, json: string) {
    const asItIs = (type: string) => ({ type, fromJson: json, toJson: name });
    if (shape.nullable) return asItIs("Variant");
    switch (shape.kind) {
      case "enum": {
        const { type, table } = this.#enum(shape, key);
        return { type, fromJson: `${table}.find(${json}) as ${type}`, toJson: `${table}[${name}]` };
      }
      case "object": {
        const type = this.#object(shape, key);
        return { type, fromJson: `${type}.from_json(${json})`, toJson: `${name}.to_json()` };
      }
      case "map":
        return asItIs("Dictionary");
      case "array": {
        const { items } = shape;
        const packed = packedTypes[items.kind];
        if (packed) return { type: packed, fromJson: json, toJson: `Array(${name})` };
        if (items.kind === "value") return asItIs("Array");
        if (items.kind === "array") return { ...asItIs("Array[Array]"), fromJson: `_lists(${json})` };
        if (items.kind !== "object") throw new Error(`${key}: codegen cannot emit a list of ${items.kind}.`);
        const type = this.#object(items, key.replace(/ies$/, "y").replace(/(?<![is])s$/, ""));
        return {
          type: `Array[${type}]`,
          fromJson: `_records(${json}, ${type})`,
          toJson: `to_jsons(${name})`,
        };
      }
      default:
        return asItIs(plainTypes[shape.kind]);
    }
  }

  #object(shape: Shape & { kind: "object" }, key: string): string {
    return shape.name ? this.#import(shape.name, shape.fields) : this.addClass(key, shape.fields);
  }

  #enum(shape: Shape & { kind: "enum" }, key: string) {
    const entry = shape.name ? this.shared.addEnum(shape.name, shape.values) : toEnum(key, shape.values);
    if (shape.name) this.usesSharedEnums = true;
    else this.#declare(this.enums, entry);
    const owner = shape.name ? "_Enums." : "";
    return { type: owner + entry.name, table: owner + entry.table };
  }
}
