import type { AnyZodObject, ZodTypeAny } from "zod/v3";
import { zodToJsonSchema } from "zod-to-json-schema";

export type Shape = { nullable?: boolean } & (
  | { kind: "string"; format?: string; min?: number; max?: number }
  | { kind: "integer" | "number"; min?: number; max?: number }
  | { kind: "enum"; values: string[]; name?: string }
  | { kind: "boolean" | "value" }
  | { kind: "array"; items: Shape; min?: number; max?: number }
  | { kind: "object"; fields: Field[]; name?: string }
  | { kind: "map"; items: Shape }
);

export interface Field {
  name: string;
  shape: Shape;
  required: boolean;
  default?: unknown;
  description?: string;
  /** The named objects whose fields were spread to give this one, the outermost first. */
  partOf?: string[];
}

/** Input is checked on both sides and shown to clients, so it has fewer constructs than output. */
export type Direction = "input" | "output";

interface Converted {
  zod: string;
  description?: string;
  default?: unknown;
  optional?: boolean;
  nullable?: boolean;
  named_format?: string;
  sharedName?: string;
  partOf?: string[];
  type?: string;
  enum?: string[];
  items?: Converted;
  properties?: Record<string, Converted>;
  additionalProperties?: Converted;
  anyOf?: Converted[];
  minimum?: number;
  maximum?: number;
  minLength?: number;
  maxLength?: number;
  minItems?: number;
  maxItems?: number;
}

interface Definition {
  typeName: string;
  format?: string;
  sharedName?: string;
  partOf?: string[];
  checks?: { kind: string; inclusive?: boolean }[];
  innerType?: ZodTypeAny;
}

const inputTypes = [
  "String",
  "Number",
  "Boolean",
  "Enum",
  "Unknown",
  "Array",
  "Object",
  "Optional",
  "Default",
];
const supportedTypes = { input: inputTypes, output: [...inputTypes, "Record", "Nullable"] };

export function toObjectShape(schema: AnyZodObject, direction: Direction, where: string) {
  return toShape(schema, direction, where) as Shape & { kind: "object" };
}

/** The one place that reads zod. The converter drops what it cannot express, so that is refused here. */
export function toShape(schema: ZodTypeAny, direction: Direction, where: string): Shape {
  const converted = zodToJsonSchema(schema, {
    $refStrategy: "none",
    postProcess(json, zodDefinition, { currentPath }) {
      const { typeName, checks = [], format, sharedName, partOf, innerType } = zodDefinition as Definition;
      const zod = typeName.replace("Zod", "");
      const check = checks.find((it) => !["min", "max", "int"].includes(it.kind) || it.inclusive === false);
      if (check || !supportedTypes[direction].includes(zod)) {
        const construct = check ? `the check "${check.kind}"` : typeName;
        throw new Error(
          `${where} ${currentPath.join("/")}: codegen cannot emit ${construct} for ${direction}.`,
        );
      }
      if (!innerType) return { ...json, zod, named_format: format, sharedName, partOf };
      const wrapper = json as Converted;
      if (zod !== "Nullable")
        return { ...(wrapper.anyOf?.[1] ?? wrapper), ...meta(wrapper), partOf, optional: true };
      const inner = wrapper.anyOf?.[0] ?? { zod: primitiveName(innerType), type: wrapper.type?.[0] };
      return { ...inner, ...meta(wrapper), partOf, nullable: true };
    },
  });
  return normalise(converted as Converted);
}

const primitiveName = (schema: ZodTypeAny) => (schema._def as Definition).typeName.replace("Zod", "");

function meta({ description, default: fallback }: Converted) {
  return { ...(description && { description }), ...(fallback !== undefined && { default: fallback }) };
}

function normalise(json: Converted): Shape {
  return { ...bareShape(json), nullable: json.nullable };
}

function bareShape(json: Converted): Shape {
  switch (json.zod) {
    case "String":
      return { kind: "string", format: json.named_format, min: json.minLength, max: json.maxLength };
    case "Number":
      return { kind: json.type === "integer" ? "integer" : "number", min: json.minimum, max: json.maximum };
    case "Boolean":
      return { kind: "boolean" };
    case "Enum":
      return { kind: "enum", values: json.enum ?? [], name: json.sharedName };
    case "Array":
      return { kind: "array", items: inner(json.items), min: json.minItems, max: json.maxItems };
    case "Record":
      return { kind: "map", items: inner(json.additionalProperties) };
    case "Object":
      return {
        kind: "object",
        fields: Object.entries(json.properties ?? {}).map(toField),
        name: json.sharedName,
      };
    default:
      return { kind: "value" };
  }
}

const inner = (json?: Converted): Shape => (json ? normalise(json) : { kind: "value" });

function toField([name, json]: [string, Converted]): Field {
  if (!/^[a-z][a-z0-9_]*$/.test(name)) throw new Error(`The field "${name}" is not snake_case.`);
  return { name, shape: normalise(json), required: !json.optional, ...meta(json), partOf: json.partOf };
}
