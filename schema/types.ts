import { z } from "zod/v3";

// The marks sit on zod's definition, so they survive `.optional()` and `.describe()`.
function marked<T extends z.ZodTypeAny>(schema: T, marks: object): T {
  const Kind = schema.constructor as new (definition: object) => T;
  return new Kind({ ...schema._def, ...marks });
}

/** An object that is one GDScript class wherever it is used, so that tools can share code for it. */
export function namedObject<T extends z.ZodRawShape>(name: string, fields: T): z.ZodObject<T> {
  return marked(z.object(fields), { sharedName: name });
}

/** An enum that is one GDScript enum wherever it is used. */
export function namedEnum<const T extends readonly [string, ...string[]]>(name: string, words: T) {
  return marked(z.enum(words), { sharedName: name });
}

/**
 * The fields of a named object, to spread among others. Clients see plain fields; in GDScript they
 * are one member of that class.
 */
export function fieldsOf<T extends z.ZodRawShape>(object: z.ZodObject<T>): T {
  const { sharedName } = object._def as { sharedName?: string };
  if (!sharedName) throw new Error("fieldsOf takes a namedObject.");
  const entries = Object.entries(object.shape).map(([name, field]) => {
    const { partOf = [] } = field._def as { partOf?: string[] };
    return [name, marked(field, { partOf: [sharedName, ...partOf] })];
  });
  return Object.fromEntries(entries);
}
