import type { Shape } from "./shape.ts";

/**
 * "client" is the subset that every MCP client takes; "contract" says all that is checked. A
 * signature is the contract without descriptions, and a closed one allows no unknown key.
 */
export type Audience = "client" | "contract" | "signature" | "closed signature";

export function toJsonSchema(shape: Shape, audience: Audience): Record<string, unknown> {
  const schema = bareSchema(shape, audience);
  return shape.nullable ? { ...schema, type: [schema.type, "null"] } : schema;
}

function bareSchema(shape: Shape, audience: Audience): Record<string, unknown> {
  const full = audience !== "client";
  const isDescribed = audience === "client" || audience === "contract";
  switch (shape.kind) {
    case "string":
      return {
        type: "string",
        ...(full && { format: shape.format, minLength: shape.min, maxLength: shape.max }),
      };
    case "integer":
    case "number":
      return { type: shape.kind, minimum: shape.min, maximum: shape.max };
    case "enum":
      return { type: "string", enum: shape.values };
    case "boolean":
      return { type: "boolean" };
    case "value":
      return full ? {} : { type: "string" };
    case "array":
      return {
        type: "array",
        items: toJsonSchema(shape.items, audience),
        ...(full && { minItems: shape.min, maxItems: shape.max }),
      };
    case "map":
      return { type: "object", additionalProperties: toJsonSchema(shape.items, audience) };
    case "object": {
      const required = shape.fields.filter((field) => field.required).map((field) => field.name);
      const properties = shape.fields.map(({ name, shape, description, default: fallback }) => [
        name,
        { ...toJsonSchema(shape, audience), default: fallback, ...(isDescribed && { description }) },
      ]);
      return {
        type: "object",
        properties: Object.fromEntries(properties),
        ...(required.length > 0 && { required }),
        ...(audience === "closed signature" && { additionalProperties: false }),
      };
    }
  }
}
