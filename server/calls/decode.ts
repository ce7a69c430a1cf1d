import * as z from "zod";
import { fromJsonText, isObject } from "../common/json.ts";

type Decoder = (given: unknown) => unknown;

// Cached, since inspecting a zod schema takes longer than decoding, and a batch may have a thousand steps.
const decoders = new WeakMap<z.core.$ZodType, Decoder>();

/**
 * Undoes what clients do to arguments on their way: JSON inside a string, null or a placeholder for an
 * omitted argument, an object for a list of name and value. What does not fit is left to the validator.
 */
export function decode(schema: z.core.$ZodType, given: unknown): unknown {
  let decoder = decoders.get(schema);
  if (!decoder) {
    decoder = decoderFor(unwrap(schema));
    decoders.set(schema, decoder);
  }
  return decoder(given);
}

export function unwrap(schema: z.core.$ZodType): z.core.$ZodType {
  const wraps =
    schema instanceof z.ZodOptional || schema instanceof z.ZodDefault || schema instanceof z.ZodNonOptional;
  return wraps ? schema.unwrap() : schema;
}

function decoderFor(schema: z.core.$ZodType): Decoder {
  if (schema instanceof z.ZodArray) return listDecoder(schema);
  if (schema instanceof z.ZodObject) return objectDecoder(schema);
  const takesText =
    schema instanceof z.ZodString || schema instanceof z.ZodEnum || schema instanceof z.ZodUnknown;
  return takesText ? (given) => given : fromJsonText;
}

function listDecoder({ element }: z.ZodArray): Decoder {
  const holdsPairs = element instanceof z.ZodObject && Object.keys(element.shape).join() === "name,value";
  return (given) => {
    const list = fromJsonText(given);
    if (holdsPairs && isObject(list)) return Object.entries(list).map(([name, value]) => ({ name, value }));
    return Array.isArray(list) ? list.map((item) => decode(element, item)) : list;
  };
}

function objectDecoder({ shape }: z.ZodObject): Decoder {
  return (given) => {
    const object = fromJsonText(given);
    if (!isObject(object)) return object;
    const decoded = { ...object };
    for (const key in object) {
      if (!Object.hasOwn(shape, key)) continue;
      decoded[key] = decode(shape[key], object[key]);
      if (isPlaceholder(shape[key], decoded[key])) delete decoded[key];
    }
    return decoded;
  };
}

/**
 * Some clients make the model fill in every field, and it then writes null, "", 0 or [] for those it
 * does not want. Such a value counts as left out, unless it is valid for the field.
 */
function isPlaceholder(field: z.ZodType, value: unknown): boolean {
  const isEmpty =
    value === null || value === "" || value === 0 || (Array.isArray(value) && value.length === 0);
  if (!isEmpty || !(field instanceof z.ZodOptional || field instanceof z.ZodDefault)) return false;
  if (value === 0 && !(unwrap(field) instanceof z.ZodNumber)) return false;
  return value === null || !field.safeParse(value).success;
}
