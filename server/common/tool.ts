import type * as z from "zod";
import type { Policy } from "../../schema/tool.ts";

/** One tool, as codegen writes it from the schema. The validators are built on first use. */
export interface Tool {
  /** What `tools/list` shows. */
  listing: {
    name: string;
    description: string;
    inputSchema: { type: "object"; properties: Record<string, object>; required?: string[] };
    annotations: Record<string, boolean>;
  };
  policy: Policy;
  arguments(): z.ZodObject;
  result(): z.ZodObject;
}

const built = new Map<() => z.ZodObject, z.ZodObject>();

export function validator(tool: Tool, part: "arguments" | "result"): z.ZodObject {
  const schema = built.get(tool[part]) ?? tool[part]();
  built.set(tool[part], schema);
  return schema;
}
