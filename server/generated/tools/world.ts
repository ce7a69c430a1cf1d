// Generated from schema/ by `bun run codegen`. Do not edit.

import * as z from "zod";
import type { Tool } from "../../common/tool.ts";
import { formats } from "../constants.ts";

export const worldTools: Tool[] = [
  {
    listing: {
      name: "godot_paint_cells",
      description:
        'Paints a TileMapLayer or GridMap: first the map, then the strokes. A TileMapLayer\'s tile is "x,y" in the atlas, "source:x,y:alternative", either with " flip_h", " flip_v" or " transpose", or "terrain:Name". A GridMap\'s is an item\'s name or id, turned with "Wall@90". "erase" empties. The server option --tools default,world adds tools that build a TileSet, MeshLibrary, SpriteFrames or state machine, fit shapes and bake navigation.',
      inputSchema: {
        type: "object",
        properties: {
          node_path: { type: "string" },
          map: {
            type: "array",
            items: { type: "string" },
            description:
              'Rows, a character for each cell: "." erases, a space skips. In a GridMap rows go along z, and an empty row starts the next floor up.',
          },
          legend: {
            type: "array",
            items: {
              type: "object",
              properties: { name: { type: "string" }, value: { type: "string" } },
              required: ["name", "value"],
            },
            description: "Each name is a character, its value a tile.",
          },
          origin: {
            type: "array",
            items: { type: "integer" },
            description: "The cell of the map's first character.",
          },
          strokes: {
            type: "array",
            items: {
              type: "object",
              properties: {
                tile: { type: "string" },
                shape: {
                  type: "string",
                  enum: ["cells", "line", "rect", "outline"],
                  default: "cells",
                  description: "rect and outline take two corner cells; in 3D a box and its walls.",
                },
                points: {
                  type: "array",
                  items: { type: "array", items: { type: "integer" } },
                  description: "Cells, as [x, y] or [x, y, z].",
                },
              },
              required: ["tile", "points"],
            },
          },
          clear: { type: "boolean", description: "Erase everything first." },
          expected_scene_token: { type: "string", description: "context.scene_token" },
        },
        required: ["node_path", "expected_scene_token"],
      },
      annotations: { readOnlyHint: false, destructiveHint: false, openWorldHint: false },
    },
    policy: {
      token: "required",
      game: "none",
      batchable: true,
      destructive: false,
      urgent: false,
      takes_in: true,
      chained: false,
      set: "default",
      access: "edit",
      effect: "scene_edit",
      timeout: 30,
    },
    arguments: () =>
      z.strictObject({
        node_path: z.string().max(4096).regex(formats.node_path.pattern),
        map: z.array(z.string()).optional(),
        legend: z
          .array(z.strictObject({ name: z.string().min(1).max(4096), value: z.unknown().nonoptional() }))
          .max(1024)
          .optional(),
        origin: z.array(z.int()).optional(),
        strokes: z
          .array(
            z.strictObject({
              tile: z.unknown().nonoptional(),
              shape: z.enum(["cells", "line", "rect", "outline"]).default("cells"),
              points: z.array(z.array(z.int())).min(1),
            }),
          )
          .optional(),
        clear: z.boolean().optional(),
        expected_scene_token: z.string().min(1).max(4096),
      }),
    result: () =>
      z.object({ path: z.string(), painted: z.int(), changed: z.int(), used_region: z.array(z.int()) }),
  },
  {
    listing: {
      name: "godot_set_animation",
      description:
        'Creates or replaces a whole animation of an AnimationPlayer, with every path and value checked, and adds the present values to RESET. A key\'s value is as in godot_set_property; for method {"method": "hit", "args": [1]}; for audio a res:// path; for rotation_3d a Quaternion or [x, y, z] in degrees.',
      inputSchema: {
        type: "object",
        properties: {
          node_path: { type: "string" },
          name: { type: "string", description: '"run", or "library/run", which adds a missing library.' },
          tracks: {
            type: "array",
            items: {
              type: "object",
              properties: {
                type: {
                  type: "string",
                  enum: [
                    "value",
                    "position_3d",
                    "rotation_3d",
                    "scale_3d",
                    "blend_shape",
                    "method",
                    "bezier",
                    "audio",
                    "animation",
                  ],
                  default: "value",
                },
                path: {
                  type: "string",
                  description: 'From the scene root: "Player/Sprite:frame", "Door", "Rig/Skeleton3D:bone".',
                },
                keys: {
                  type: "array",
                  items: {
                    type: "object",
                    properties: {
                      time: { type: "number", minimum: 0 },
                      value: { type: "string" },
                      easing: {
                        type: "string",
                        description: "Towards the next key: in, out, in_out, out_in, hold or an exponent.",
                      },
                    },
                    required: ["time", "value"],
                  },
                },
                interpolation: {
                  type: "string",
                  enum: ["linear", "nearest", "cubic", "linear_angle", "cubic_angle"],
                },
                update: { type: "string", enum: ["auto", "continuous", "discrete", "capture"] },
                clamp_loop: { type: "boolean" },
                disabled: { type: "boolean" },
              },
              required: ["path", "keys"],
            },
          },
          length: { type: "number", minimum: 0, description: "Seconds; by default to the last key." },
          step: {
            type: "number",
            minimum: 0,
            description: "Seconds that the editor snaps keys to; 0 leaves it as it is.",
          },
          loop: { type: "string", enum: ["none", "linear", "pingpong"] },
          autoplay: { type: "boolean" },
          skip_reset: { type: "boolean" },
          remove: { type: "boolean", description: "Delete the animation instead." },
          expected_scene_token: { type: "string", description: "context.scene_token" },
        },
        required: ["node_path", "name", "expected_scene_token"],
      },
      annotations: { readOnlyHint: false, destructiveHint: false, openWorldHint: false },
    },
    policy: {
      token: "required",
      game: "none",
      batchable: true,
      destructive: false,
      urgent: false,
      takes_in: true,
      chained: false,
      set: "default",
      access: "edit",
      effect: "scene_edit",
      timeout: 30,
    },
    arguments: () =>
      z.strictObject({
        node_path: z.string().max(4096).regex(formats.node_path.pattern),
        name: z.string().min(1).max(4096),
        tracks: z
          .array(
            z.strictObject({
              type: z
                .enum([
                  "value",
                  "position_3d",
                  "rotation_3d",
                  "scale_3d",
                  "blend_shape",
                  "method",
                  "bezier",
                  "audio",
                  "animation",
                ])
                .default("value"),
              path: z.string().min(1).max(4096),
              keys: z
                .array(
                  z.strictObject({
                    time: z.number().min(0),
                    value: z.unknown().nonoptional(),
                    easing: z.unknown().optional(),
                  }),
                )
                .max(20000),
              interpolation: z.enum(["linear", "nearest", "cubic", "linear_angle", "cubic_angle"]).optional(),
              update: z.enum(["auto", "continuous", "discrete", "capture"]).optional(),
              clamp_loop: z.boolean().optional(),
              disabled: z.boolean().optional(),
            }),
          )
          .max(1024)
          .optional(),
        length: z.number().min(0).optional(),
        step: z.number().min(0).optional(),
        loop: z.enum(["none", "linear", "pingpong"]).optional(),
        autoplay: z.boolean().optional(),
        skip_reset: z.boolean().optional(),
        remove: z.boolean().optional(),
        expected_scene_token: z.string().min(1).max(4096),
      }),
    result: () =>
      z.object({
        path: z.string(),
        name: z.string(),
        length: z.number().optional(),
        reset_paths: z.array(z.string()).optional(),
      }),
  },
  {
    listing: {
      name: "godot_scatter_nodes",
      description:
        "Places many instances of a scene, in 2D or 3D: at random in an area, on a grid in it, or along a path. The same seed gives the same result.",
      inputSchema: {
        type: "object",
        properties: {
          scene_path: { type: "string" },
          parent_path: { type: "string", default: "." },
          count: { type: "integer", minimum: 1, description: "A grid or path may give spacing instead." },
          area: {
            type: "string",
            description:
              "Global, like bounds, as text: [x, y, width, height]; in 3D [x, z, width, depth] or an AABB's six numbers.",
          },
          seed: { type: "integer", default: 0 },
          grid: { type: "boolean" },
          along: { type: "string", description: "A Path2D or Path3D, in place of area." },
          spacing: { type: "number", minimum: 0, description: "Least distance at random, else the step." },
          max_turn: {
            type: "number",
            minimum: 0,
            maximum: 180,
            description: "Degrees either way; about Y in 3D.",
          },
          min_scale: { type: "number", minimum: 0.001 },
          max_scale: { type: "number", minimum: 0.001 },
          drop_onto: { type: "string", description: "Let them fall onto the surfaces of this branch." },
          lift: { type: "number", description: "Then raise them by this much." },
          align: { type: "boolean", description: "Face along the path, and tilt with the surface." },
          multimesh: { type: "boolean", description: "Pack only their meshes or sprites into a MultiMesh." },
          name: { type: "string" },
          expected_scene_token: { type: "string", description: "context.scene_token" },
        },
        required: ["scene_path", "expected_scene_token"],
      },
      annotations: { readOnlyHint: false, destructiveHint: false, openWorldHint: false },
    },
    policy: {
      token: "required",
      game: "none",
      batchable: true,
      destructive: false,
      urgent: false,
      takes_in: true,
      chained: false,
      set: "default",
      access: "edit",
      effect: "scene_edit",
      timeout: 30,
    },
    arguments: () =>
      z.strictObject({
        scene_path: z.string().max(4096).regex(formats.file_path.pattern),
        parent_path: z.string().max(4096).regex(formats.node_path.pattern).default("."),
        count: z.int().min(1).optional(),
        area: z.unknown().optional(),
        seed: z.int().default(0),
        grid: z.boolean().optional(),
        along: z.string().max(4096).regex(formats.node_path.pattern).optional(),
        spacing: z.number().min(0).optional(),
        max_turn: z.number().min(0).max(180).optional(),
        min_scale: z.number().min(0.001).optional(),
        max_scale: z.number().min(0.001).optional(),
        drop_onto: z.string().max(4096).regex(formats.node_path.pattern).optional(),
        lift: z.number().optional(),
        align: z.boolean().optional(),
        multimesh: z.boolean().optional(),
        name: z.string().max(4096).regex(formats.node_name.pattern).optional(),
        expected_scene_token: z.string().min(1).max(4096),
      }),
    result: () =>
      z.object({
        count: z.int(),
        nodes: z.array(z.object({ path: z.string(), type: z.string() })),
        truncated: z.boolean(),
        landed: z
          .array(
            z.object({ position: z.array(z.number()), on: z.string(), cell: z.array(z.int()).optional() }),
          )
          .optional(),
        landed_on: z.record(z.string(), z.int()).optional(),
      }),
  },
];
