import { readdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import Handlebars from "handlebars";
import { pascal, shortName } from "./names.ts";
import type { Shape } from "./shape.ts";

const folder = join(import.meta.dir, "templates");
const engine = Handlebars.create();
const compile = (file: string) =>
  engine.compile(readFileSync(join(folder, file), "utf8"), { noEscape: true });

/** The part of a shape that the addon's validator reads. */
function validationTable(shape: Shape): object {
  const { kind, min, max, format, values } = shape as Record<string, unknown>;
  const table = { kind, min, max, format, values };
  if ("items" in shape) return { ...table, items: validationTable(shape.items) };
  if (shape.kind !== "object") return table;
  const fields = shape.fields.map((field) => [
    field.name,
    { required: field.required || undefined, default: field.default, ...validationTable(field.shape) },
  ]);
  return { ...table, fields: Object.fromEntries(fields) };
}

function typeName(shape: Shape): string {
  if (shape.kind === "enum") return shape.values.map((value) => `\`${value}\``).join(", ");
  if (shape.kind === "array") return `list of ${typeName(shape.items)}`;
  if (shape.kind === "map") return `name → ${typeName(shape.items)}`;
  return shape.kind === "string" && shape.format ? shape.format.replace("_", " ") : shape.kind;
}

/** Nested fields as rows of one table, named like `steps[].tool`. */
function fieldRows(shape: Shape, prefix = ""): object[] {
  if (shape.kind === "array") return fieldRows(shape.items, `${prefix}[]`);
  if (shape.kind !== "object") return [];
  return shape.fields.flatMap((field) => {
    const name = prefix ? `${prefix}.${field.name}` : field.name;
    return [{ ...field, name, type: typeName(field.shape) }, ...fieldRows(field.shape, name)];
  });
}

engine.registerHelper({
  json: (value: unknown) => JSON.stringify(value),
  eq: (left: unknown, right: unknown) => left === right,
  given: (value: unknown) => value !== undefined,
  upper: (name: string) => name.toUpperCase(),
  join: (items: string[], separator: string) => items.join(separator),
  concat: (left: string, right: string) => left + right,
  pascal,
  short: shortName,
  gdShape: (shape: Shape) => JSON.stringify(validationTable(shape)),
  camel: (name: string) => name.charAt(0) + pascal(name).slice(1),
  cell: (text?: string) => text?.replaceAll("|", "\\|"),
  fieldRows: (shape: Shape) => fieldRows(shape),
});

for (const file of readdirSync(join(folder, "partials"))) {
  engine.registerPartial(basename(file, ".hbs"), compile(join("partials", file)));
}

export const render = (template: string, data: object): string => compile(`${template}.hbs`)(data);
