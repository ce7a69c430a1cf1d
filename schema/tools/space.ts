import { z } from "zod/v3";
import { nodePath, target, value } from "../fields.ts";
import { limit } from "../limits.ts";
import { defineTool, type Family } from "../tool.ts";
import { namedObject } from "../types.ts";

const numbers = z.array(z.number());

/** The argument of a tool that may put one node on the ground. */
export const dropOnto = nodePath.optional().describe("Then stand it on this branch's surface.");

export const landing = namedObject("landing", {
  position: numbers.describe("The global point of the surface."),
  on: z.string().describe("The node that has the surface."),
  cell: z.array(z.number().int()).optional().describe("Of a TileMapLayer or a GridMap."),
});

const hit = namedObject("space_hit", {
  path: z.string().describe("The body, area, TileMapLayer, GridMap or CSG root."),
  type: z.string(),
  position: numbers.describe("Global."),
  shape_path: z.string().optional().describe("Its collision shape, or the part of the CSG tree."),
  cell: z.array(z.number().int()).optional(),
  tile: z.string().optional().describe("As godot_paint_cells names it."),
  normal: numbers.optional(),
  distance: z.number().optional().describe("Along the ray."),
  layers: z.array(z.number().int()).optional().describe("The numbers of its collision layers."),
  one_way: z.boolean().optional(),
  collides: z.boolean().optional().describe("With node_path: whether either of the two notices the other."),
  reason: z.string().optional().describe("Why it is ignored, or does not collide."),
});

export const space: Family = {
  name: "space",
  title: "Asking about space",
  limits: { queried_shapes: limit(20_000, "Shapes and cells that one query of space tests.") },
  tools: [
    defineTool({
      name: "godot_query_space",
      description:
        "Finds colliders and cells, 2D or 3D, in global coordinates: along a ray (from, to), at a point, " +
        "in a shape there, or touching node_path, with its floor and how its collision fits its mesh.",
      policy: { access: "read", effect: "read", timeout: 30 },
      arguments: {
        from: value.optional().describe('"[x, y]" or "[x, y, z]"'),
        to: value.optional().describe("By default straight down."),
        point: value.optional(),
        shape: value.optional().describe("A radius, a box's size or a Shape."),
        node_path: nodePath.optional(),
        other_path: nodePath.optional().describe("Say why the two collide or not."),
        mask: z.number().int().min(0).max(0xffff_ffff).optional(),
        target,
      },
      result: {
        hits: z.array(hit).describe("The nearest first."),
        hit_count: z.number().int().describe("All of them; the list may be shorter."),
        ignored: z.array(hit).optional().describe("What is there too, and does not count."),
        floor: hit.optional().describe("What is below node_path; distance counts from its lowest point."),
        fit: z
          .object({
            collision: z.string().describe("The global Rect2 or AABB around its shapes."),
            drawn: z.string().describe("Around its meshes, or the opaque pixels of its sprites."),
            gaps: z
              .record(z.number())
              .describe("Side → how far the collision sticks out; negative where it falls short."),
          })
          .optional(),
        collides: z
          .boolean()
          .optional()
          .describe("With other_path: either notices the other when they meet."),
        touching: z.boolean().optional().describe("Their shapes meet now."),
        reasons: z.array(z.string()).optional(),
      },
    }),
  ],
};
