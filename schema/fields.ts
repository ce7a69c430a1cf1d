import { z } from "zod/v3";
import type { formats } from "./formats.ts";
import { limits } from "./limits.ts";
import { fieldsOf, namedEnum, namedObject } from "./types.ts";

/** Text in a named format. The name sits on the zod definition, so it survives `.describe()`. */
export function formatted(format: keyof typeof formats): z.ZodString {
  const definition = { ...z.string().max(limits.name_length.value)._def, format };
  return new z.ZodString(definition);
}

/** A short text that is never empty. */
export const name = z.string().min(1).max(limits.name_length.value);
export const nodePath = formatted("node_path");
export const nodeName = formatted("node_name");
export const filePath = formatted("file_path");

/** Any JSON. Clients see a string, because some drop free-form objects. */
export const value = z.unknown();

/** For a `value` that nothing else explains. Some clients refuse a bare number or list for a string. */
export const valueAsText = value.describe("As text.");

export const cursor = name.optional().describe("From the previous page.");

export const target = namedEnum("target", ["editor", "game"]).optional().describe("game: the running game.");

/** An object of name → value is accepted in its place. */
export const propertyList = z
  .array(namedObject("named_value", { name, value }))
  .max(limits.batch_steps.value);

export const nodeRow = namedObject("node_row", {
  path: z.string(),
  type: z.string(),
  child_count: z.number().int().optional().describe("Direct children, also those of an instance."),
  script: z.string().optional(),
  instance: z.string().optional().describe("The scene that this node is an instance of."),
  instanced: z.boolean().optional().describe("The edited scene does not own this node."),
  selected: z.boolean().optional(),
});

export const page = { truncated: z.boolean(), cursor: z.string().optional() };

const listedNode = namedObject("listed_node", {
  ...fieldsOf(nodeRow),
  properties: z.record(value).optional().describe("Those that were asked for, as far as the node has them."),
});

export const nodePage = fieldsOf(namedObject("node_page", { nodes: z.array(listedNode), ...page }));

/** The server repeats the read for each, in server/calls/read-more.ts. */
export const morePaths = (path: z.ZodString) =>
  z.array(path).max(limits.more_paths.value).optional().describe("Read these too, in the same call.");

export const moreResults = {
  more: z.array(value).optional().describe("A result like this one for each of `more_paths`."),
  unread: z
    .array(z.object({ path: z.string(), reason: z.string() }))
    .optional()
    .describe("Those of `more_paths` that failed, or did not fit."),
};
