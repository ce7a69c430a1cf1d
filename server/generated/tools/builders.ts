// Generated from schema/ by `bun run codegen`. Do not edit.

import * as z from "zod";
import type { Tool } from "../../common/tool.ts";
import { formats } from "../constants.ts";

export const buildersTools: Tool[] = [
  {
    listing: {
      name: "godot_build_tile_set",
      description:
        "Gives a TileMapLayer a new TileSet of square tiles, cut from an atlas image, with collision, terrains and custom data. Fully transparent tiles are left out.",
      inputSchema: {
        type: "object",
        properties: {
          node_path: { type: "string" },
          texture_path: { type: "string" },
          margins: {
            type: "array",
            items: { type: "integer", minimum: 0, maximum: 32767 },
            description: "Pixels before the first column and row.",
          },
          separation: {
            type: "array",
            items: { type: "integer", minimum: 0, maximum: 32767 },
            description: "Pixels between columns and rows.",
          },
          tile_size: { type: "array", items: { type: "integer", minimum: 1, maximum: 32767 } },
          solid: { type: "boolean", description: "Every tile collides, unless tiles says otherwise." },
          terrain_mode: { type: "string", enum: ["sides", "corners_and_sides", "corners"], default: "sides" },
          tiles: {
            type: "array",
            items: {
              type: "object",
              properties: {
                at: {
                  type: "array",
                  items: { type: "integer", minimum: 0, maximum: 32767 },
                  description: "A tile's [x, y] in the atlas.",
                },
                to: {
                  type: "array",
                  items: { type: "integer", minimum: 0, maximum: 32767 },
                  description: "The opposite corner of a block of tiles.",
                },
                collision: {
                  type: "string",
                  description: '"full", "none", or a polygon\'s points around the tile\'s centre.',
                },
                one_way: { type: "boolean" },
                terrain: {
                  type: "string",
                  description: "Each tile connects towards the others of its block, or as peering says.",
                },
                peering: {
                  type: "array",
                  items: { type: "string" },
                  description: 'Such as "left", "top" and "top_left".',
                },
                custom_data: {
                  type: "array",
                  items: {
                    type: "object",
                    properties: { name: { type: "string" }, value: { type: "string" } },
                    required: ["name", "value"],
                  },
                },
              },
              required: ["at"],
            },
            description: "Applied in order.",
          },
          save_path: {
            type: "string",
            description: "A new .tres file to keep it in, so that others can share it.",
          },
          expected_scene_token: { type: "string", description: "context.scene_token" },
        },
        required: ["node_path", "texture_path", "tile_size", "expected_scene_token"],
      },
      annotations: { readOnlyHint: false, destructiveHint: true, openWorldHint: false },
    },
    policy: {
      token: "required",
      game: "none",
      batchable: true,
      destructive: true,
      urgent: false,
      takes_in: true,
      chained: false,
      set: "world",
      access: "edit",
      effect: "scene_edit",
      timeout: 30,
    },
    arguments: () =>
      z.strictObject({
        node_path: z.string().max(4096).regex(formats.node_path.pattern),
        texture_path: z.string().max(4096).regex(formats.file_path.pattern),
        margins: z.array(z.int().min(0).max(32767)).min(2).max(2).optional(),
        separation: z.array(z.int().min(0).max(32767)).min(2).max(2).optional(),
        tile_size: z.array(z.int().min(1).max(32767)).min(2).max(2),
        solid: z.boolean().optional(),
        terrain_mode: z.enum(["sides", "corners_and_sides", "corners"]).default("sides"),
        tiles: z
          .array(
            z.strictObject({
              at: z.array(z.int().min(0).max(32767)).min(2).max(2),
              to: z.array(z.int().min(0).max(32767)).min(2).max(2).optional(),
              collision: z.unknown().optional(),
              one_way: z.boolean().optional(),
              terrain: z.string().min(1).max(4096).optional(),
              peering: z.array(z.string().min(1).max(4096)).optional(),
              custom_data: z
                .array(
                  z.strictObject({ name: z.string().min(1).max(4096), value: z.unknown().nonoptional() }),
                )
                .max(1024)
                .optional(),
            }),
          )
          .max(4096)
          .optional(),
        save_path: z.string().max(4096).regex(formats.file_path.pattern).optional(),
        expected_scene_token: z.string().min(1).max(4096),
      }),
    result: () =>
      z.object({
        path: z.string(),
        tile_count: z.int(),
        atlas_size: z.array(z.int()),
        terrains: z.array(z.string()),
      }),
  },
  {
    listing: {
      name: "godot_build_mesh_library",
      description:
        "Gives a GridMap a new MeshLibrary from a saved scene: an item for each MeshInstance3D, with the collision shapes and navigation region below it. Items keep the ids that their names had.",
      inputSchema: {
        type: "object",
        properties: {
          node_path: { type: "string" },
          scene_path: { type: "string" },
          collision: {
            type: "string",
            enum: ["none", "box", "convex", "trimesh"],
            default: "none",
            description: "For the meshes that have no shape of their own.",
          },
          save_path: {
            type: "string",
            description: "A new .tres file to keep it in, so that others can share it.",
          },
          expected_scene_token: { type: "string", description: "context.scene_token" },
        },
        required: ["node_path", "scene_path", "expected_scene_token"],
      },
      annotations: { readOnlyHint: false, destructiveHint: true, openWorldHint: false },
    },
    policy: {
      token: "required",
      game: "none",
      batchable: true,
      destructive: true,
      urgent: false,
      takes_in: true,
      chained: false,
      set: "world",
      access: "edit",
      effect: "scene_edit",
      timeout: 30,
    },
    arguments: () =>
      z.strictObject({
        node_path: z.string().max(4096).regex(formats.node_path.pattern),
        scene_path: z.string().max(4096).regex(formats.file_path.pattern),
        collision: z.enum(["none", "box", "convex", "trimesh"]).default("none"),
        save_path: z.string().max(4096).regex(formats.file_path.pattern).optional(),
        expected_scene_token: z.string().min(1).max(4096),
      }),
    result: () =>
      z.object({
        path: z.string(),
        item_count: z.int(),
        items: z.array(z.object({ id: z.int(), name: z.string() })),
      }),
  },
  {
    listing: {
      name: "godot_build_sprite_frames",
      description:
        "Gives an AnimatedSprite2D or AnimatedSprite3D animations, from sprite sheets or separate images. Its animations of other names stay.",
      inputSchema: {
        type: "object",
        properties: {
          node_path: { type: "string" },
          texture_path: {
            type: "string",
            description: "A sheet. An animation takes what it leaves out from the call.",
          },
          margins: {
            type: "array",
            items: { type: "integer", minimum: 0, maximum: 32767 },
            description: "Pixels before the first column and row.",
          },
          separation: {
            type: "array",
            items: { type: "integer", minimum: 0, maximum: 32767 },
            description: "Pixels between columns and rows.",
          },
          frame_size: { type: "array", items: { type: "integer", minimum: 1, maximum: 32767 } },
          animations: {
            type: "array",
            items: {
              type: "object",
              properties: {
                name: { type: "string" },
                frames: {
                  type: "array",
                  items: { type: "integer", minimum: 0 },
                  description: "Counted from 0, row by row. By default all of the sheet, or of the images.",
                },
                texture_path: {
                  type: "string",
                  description: "A sheet. An animation takes what it leaves out from the call.",
                },
                margins: {
                  type: "array",
                  items: { type: "integer", minimum: 0, maximum: 32767 },
                  description: "Pixels before the first column and row.",
                },
                separation: {
                  type: "array",
                  items: { type: "integer", minimum: 0, maximum: 32767 },
                  description: "Pixels between columns and rows.",
                },
                frame_size: { type: "array", items: { type: "integer", minimum: 1, maximum: 32767 } },
                images: {
                  type: "array",
                  items: { type: "string" },
                  description: "A file for each frame, in place of a sheet.",
                },
                fps: { type: "number", minimum: 0.001, default: 8 },
                once: { type: "boolean", description: "Do not loop." },
              },
              required: ["name"],
            },
          },
          autoplay: { type: "string" },
          save_path: {
            type: "string",
            description: "A new .tres file to keep it in, so that others can share it.",
          },
          expected_scene_token: { type: "string", description: "context.scene_token" },
        },
        required: ["node_path", "animations", "expected_scene_token"],
      },
      annotations: { readOnlyHint: false, destructiveHint: true, openWorldHint: false },
    },
    policy: {
      token: "required",
      game: "none",
      batchable: true,
      destructive: true,
      urgent: false,
      takes_in: true,
      chained: false,
      set: "world",
      access: "edit",
      effect: "scene_edit",
      timeout: 30,
    },
    arguments: () =>
      z.strictObject({
        node_path: z.string().max(4096).regex(formats.node_path.pattern),
        texture_path: z.string().max(4096).regex(formats.file_path.pattern).optional(),
        margins: z.array(z.int().min(0).max(32767)).min(2).max(2).optional(),
        separation: z.array(z.int().min(0).max(32767)).min(2).max(2).optional(),
        frame_size: z.array(z.int().min(1).max(32767)).min(2).max(2).optional(),
        animations: z
          .array(
            z.strictObject({
              name: z.string().min(1).max(4096),
              frames: z.array(z.int().min(0)).min(1).max(4096).optional(),
              texture_path: z.string().max(4096).regex(formats.file_path.pattern).optional(),
              margins: z.array(z.int().min(0).max(32767)).min(2).max(2).optional(),
              separation: z.array(z.int().min(0).max(32767)).min(2).max(2).optional(),
              frame_size: z.array(z.int().min(1).max(32767)).min(2).max(2).optional(),
              images: z.array(z.string().max(4096).regex(formats.file_path.pattern)).max(4096).optional(),
              fps: z.number().min(0.001).default(8),
              once: z.boolean().optional(),
            }),
          )
          .min(1)
          .max(256),
        autoplay: z.string().min(1).max(4096).optional(),
        save_path: z.string().max(4096).regex(formats.file_path.pattern).optional(),
        expected_scene_token: z.string().min(1).max(4096),
      }),
    result: () => z.object({ path: z.string(), frame_count: z.int(), sheet_frame_count: z.int().optional() }),
  },
  {
    listing: {
      name: "godot_build_state_machine",
      description:
        "Gives an AnimationTree a new state machine over an AnimationPlayer's animations. It starts in the first state, unless a transition leaves Start. A script sets parameters/conditions/NAME.",
      inputSchema: {
        type: "object",
        properties: {
          node_path: { type: "string" },
          player_path: { type: "string" },
          states: {
            type: "array",
            items: {
              type: "object",
              properties: {
                name: { type: "string" },
                animation: { type: "string", description: "By default the state's name." },
              },
              required: ["name"],
            },
          },
          transitions: {
            type: "array",
            items: {
              type: "object",
              properties: {
                from: { type: "string", description: "A state, or Start." },
                to: { type: "string", description: "A state, or End." },
                condition: {
                  type: "string",
                  description: "With neither this nor at_end, only travel() takes it.",
                },
                at_end: { type: "boolean", description: "Wait for the animation's end." },
                fade: { type: "number", minimum: 0, description: "Seconds." },
              },
              required: ["from", "to"],
            },
          },
          expected_scene_token: { type: "string", description: "context.scene_token" },
        },
        required: ["node_path", "player_path", "states", "expected_scene_token"],
      },
      annotations: { readOnlyHint: false, destructiveHint: true, openWorldHint: false },
    },
    policy: {
      token: "required",
      game: "none",
      batchable: true,
      destructive: true,
      urgent: false,
      takes_in: true,
      chained: false,
      set: "world",
      access: "edit",
      effect: "scene_edit",
      timeout: 30,
    },
    arguments: () =>
      z.strictObject({
        node_path: z.string().max(4096).regex(formats.node_path.pattern),
        player_path: z.string().max(4096).regex(formats.node_path.pattern),
        states: z
          .array(
            z.strictObject({
              name: z.string().min(1).max(4096),
              animation: z.string().min(1).max(4096).optional(),
            }),
          )
          .min(1)
          .max(256),
        transitions: z
          .array(
            z.strictObject({
              from: z.string().min(1).max(4096),
              to: z.string().min(1).max(4096),
              condition: z.string().min(1).max(4096).optional(),
              at_end: z.boolean().optional(),
              fade: z.number().min(0).optional(),
            }),
          )
          .max(1024)
          .optional(),
        expected_scene_token: z.string().min(1).max(4096),
      }),
    result: () => z.object({ path: z.string(), conditions: z.array(z.string()) }),
  },
  {
    listing: {
      name: "godot_fit_collision_shape",
      description:
        "Gives a CollisionShape2D or CollisionShape3D a new shape, and moves it, to fit the opaque pixels of a sprite's frame, a polygon, or the meshes of a branch.",
      inputSchema: {
        type: "object",
        properties: {
          node_path: { type: "string" },
          source_path: { type: "string", description: "The node to fit around." },
          shape: {
            type: "string",
            enum: ["box", "sphere", "capsule", "convex", "trimesh"],
            default: "box",
            description: "In 2D a box is a rectangle and a sphere a circle; trimesh is 3D only.",
          },
          expected_scene_token: { type: "string", description: "context.scene_token" },
        },
        required: ["node_path", "source_path", "expected_scene_token"],
      },
      annotations: { readOnlyHint: false, destructiveHint: true, openWorldHint: false },
    },
    policy: {
      token: "required",
      game: "none",
      batchable: true,
      destructive: true,
      urgent: false,
      takes_in: true,
      chained: false,
      set: "world",
      access: "edit",
      effect: "scene_edit",
      timeout: 30,
    },
    arguments: () =>
      z.strictObject({
        node_path: z.string().max(4096).regex(formats.node_path.pattern),
        source_path: z.string().max(4096).regex(formats.node_path.pattern),
        shape: z.enum(["box", "sphere", "capsule", "convex", "trimesh"]).default("box"),
        expected_scene_token: z.string().min(1).max(4096),
      }),
    result: () =>
      z.object({ path: z.string(), shape: z.unknown().nonoptional(), position: z.unknown().nonoptional() }),
  },
  {
    listing: {
      name: "godot_bake_navigation",
      description:
        "Bakes a NavigationRegion2D or NavigationRegion3D from the geometry of a branch. The editor stays responsive, so this cannot be a step of a batch.",
      inputSchema: {
        type: "object",
        properties: {
          node_path: { type: "string" },
          source_path: {
            type: "string",
            description: "The branch with the geometry; by default the region.",
          },
          area: {
            type: "string",
            description: "2D: the global [x, y, width, height] to walk in, as its outline.",
          },
          properties: {
            type: "array",
            items: {
              type: "object",
              properties: { name: { type: "string" }, value: { type: "string" } },
              required: ["name", "value"],
            },
            description: 'Of the navigation resource, such as "agent_radius".',
          },
          expected_scene_token: { type: "string", description: "context.scene_token" },
        },
        required: ["node_path", "expected_scene_token"],
      },
      annotations: { readOnlyHint: false, destructiveHint: true, openWorldHint: false },
    },
    policy: {
      token: "required",
      game: "none",
      batchable: false,
      destructive: true,
      urgent: false,
      takes_in: true,
      chained: false,
      set: "world",
      access: "edit",
      effect: "scene_edit",
      timeout: 55,
    },
    arguments: () =>
      z.strictObject({
        node_path: z.string().max(4096).regex(formats.node_path.pattern),
        source_path: z.string().max(4096).regex(formats.node_path.pattern).optional(),
        area: z.unknown().optional(),
        properties: z
          .array(z.strictObject({ name: z.string().min(1).max(4096), value: z.unknown().nonoptional() }))
          .max(1024)
          .optional(),
        expected_scene_token: z.string().min(1).max(4096),
      }),
    result: () => z.object({ path: z.string(), polygon_count: z.int() }),
  },
];
