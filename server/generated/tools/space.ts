// Generated from schema/ by `bun run codegen`. Do not edit.

import * as z from "zod";
import type { Tool } from "../../common/tool.ts";
import { formats } from "../constants.ts";

export const spaceTools: Tool[] = [
  {
    listing: {
      name: "godot_query_space",
      description:
        "Finds colliders and cells, 2D or 3D, in global coordinates: along a ray (from, to), at a point, in a shape there, or touching node_path, with its floor and how its collision fits its mesh.",
      inputSchema: {
        type: "object",
        properties: {
          from: { type: "string", description: '"[x, y]" or "[x, y, z]"' },
          to: { type: "string", description: "By default straight down." },
          point: { type: "string" },
          shape: { type: "string", description: "A radius, a box's size or a Shape." },
          node_path: { type: "string" },
          other_path: { type: "string", description: "Say why the two collide or not." },
          mask: { type: "integer", minimum: 0, maximum: 4294967295 },
          target: { type: "string", enum: ["editor", "game"], description: "game: the running game." },
        },
      },
      annotations: { readOnlyHint: true, openWorldHint: false },
    },
    policy: {
      token: "none",
      game: "probe",
      batchable: false,
      destructive: false,
      urgent: false,
      takes_in: true,
      chained: false,
      set: "default",
      access: "read",
      effect: "read",
      timeout: 30,
    },
    arguments: () =>
      z.strictObject({
        from: z.unknown().optional(),
        to: z.unknown().optional(),
        point: z.unknown().optional(),
        shape: z.unknown().optional(),
        node_path: z.string().max(4096).regex(formats.node_path.pattern).optional(),
        other_path: z.string().max(4096).regex(formats.node_path.pattern).optional(),
        mask: z.int().min(0).max(4294967295).optional(),
        target: z.enum(["editor", "game"]).optional(),
      }),
    result: () =>
      z.object({
        hits: z.array(
          z.object({
            path: z.string(),
            type: z.string(),
            position: z.array(z.number()),
            shape_path: z.string().optional(),
            cell: z.array(z.int()).optional(),
            tile: z.string().optional(),
            normal: z.array(z.number()).optional(),
            distance: z.number().optional(),
            layers: z.array(z.int()).optional(),
            one_way: z.boolean().optional(),
            collides: z.boolean().optional(),
            reason: z.string().optional(),
          }),
        ),
        hit_count: z.int(),
        ignored: z
          .array(
            z.object({
              path: z.string(),
              type: z.string(),
              position: z.array(z.number()),
              shape_path: z.string().optional(),
              cell: z.array(z.int()).optional(),
              tile: z.string().optional(),
              normal: z.array(z.number()).optional(),
              distance: z.number().optional(),
              layers: z.array(z.int()).optional(),
              one_way: z.boolean().optional(),
              collides: z.boolean().optional(),
              reason: z.string().optional(),
            }),
          )
          .optional(),
        floor: z
          .object({
            path: z.string(),
            type: z.string(),
            position: z.array(z.number()),
            shape_path: z.string().optional(),
            cell: z.array(z.int()).optional(),
            tile: z.string().optional(),
            normal: z.array(z.number()).optional(),
            distance: z.number().optional(),
            layers: z.array(z.int()).optional(),
            one_way: z.boolean().optional(),
            collides: z.boolean().optional(),
            reason: z.string().optional(),
          })
          .optional(),
        fit: z
          .object({ collision: z.string(), drawn: z.string(), gaps: z.record(z.string(), z.number()) })
          .optional(),
        collides: z.boolean().optional(),
        touching: z.boolean().optional(),
        reasons: z.array(z.string()).optional(),
      }),
  },
];
