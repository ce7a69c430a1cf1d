// Generated from schema/ by `bun run codegen`. Do not edit.

import * as z from "zod";
import type { Tool } from "../../common/tool.ts";
import { formats } from "../constants.ts";

export const callsTools: Tool[] = [
  {
    listing: {
      name: "godot_call_method",
      description: "Calls a method in the running game, and returns its value.",
      inputSchema: {
        type: "object",
        properties: {
          node_path: { type: "string" },
          type: { type: "string", description: "Or a project's class or script, or a singleton." },
          method: { type: "string" },
          arguments: { type: "array", items: { type: "string" }, description: "As text." },
        },
        required: ["method"],
      },
      annotations: { readOnlyHint: false, destructiveHint: true, openWorldHint: false },
    },
    policy: {
      token: "none",
      game: "none",
      batchable: false,
      destructive: true,
      urgent: false,
      takes_in: false,
      chained: false,
      set: "default",
      access: "edit",
      effect: "game",
      timeout: 30,
    },
    arguments: () =>
      z.strictObject({
        node_path: z.string().max(4096).regex(formats.node_path.pattern).optional(),
        type: z.string().min(1).max(4096).optional(),
        method: z.string().min(1).max(4096),
        arguments: z.array(z.unknown()).max(32).optional(),
      }),
    result: () =>
      z.object({
        value: z.unknown().nonoptional(),
        variables: z.record(z.string(), z.unknown()).optional(),
        ms: z.number(),
        errors: z.array(z.object({ message: z.string(), path: z.string(), line: z.int(), count: z.int() })),
      }),
  },
];
