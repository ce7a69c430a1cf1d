// Generated from schema/ by `bun run codegen`. Do not edit.

import * as z from "zod";
import type { Tool } from "../../common/tool.ts";
import { formats } from "../constants.ts";

export const queryTools: Tool[] = [
  {
    listing: {
      name: "godot_get_scene_tree",
      description:
        'Lists a node and what is below it, in tree order, one page at a time. Node paths in all tools start below the scene root, which is ".".',
      inputSchema: {
        type: "object",
        properties: {
          node_path: { type: "string", default: "." },
          depth: { type: "integer", minimum: 0, default: 1, description: "Levels below the node." },
          around_selection: {
            type: "boolean",
            description: "Instead list the selected nodes, their ancestors and near siblings.",
          },
          include_instanced: { type: "boolean", description: "Also the nodes inside instanced scenes." },
          properties: {
            type: "array",
            items: { type: "string" },
            description: "Give these with each node that has them.",
          },
          scene: { type: "string", description: "A scene file, open or not; by default the edited one." },
          limit: { type: "integer", minimum: 1, maximum: 256, default: 200 },
          cursor: { type: "string", description: "From the previous page." },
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
      timeout: "default",
    },
    arguments: () =>
      z.strictObject({
        node_path: z.string().max(4096).regex(formats.node_path.pattern).default("."),
        depth: z.int().min(0).default(1),
        around_selection: z.boolean().optional(),
        include_instanced: z.boolean().optional(),
        properties: z.array(z.string().min(1).max(4096)).max(256).optional(),
        scene: z.string().max(4096).regex(formats.file_path.pattern).optional(),
        limit: z.int().min(1).max(256).default(200),
        cursor: z.string().min(1).max(4096).optional(),
        target: z.enum(["editor", "game"]).optional(),
      }),
    result: () =>
      z.object({
        nodes: z.array(
          z.object({
            path: z.string(),
            type: z.string(),
            child_count: z.int().optional(),
            script: z.string().optional(),
            instance: z.string().optional(),
            instanced: z.boolean().optional(),
            selected: z.boolean().optional(),
            properties: z.record(z.string(), z.unknown()).optional(),
          }),
        ),
        truncated: z.boolean(),
        cursor: z.string().optional(),
        change_token: z.string().optional(),
      }),
  },
  {
    listing: {
      name: "godot_find_nodes",
      description: "Finds the nodes, at any depth, that match all of the given filters.",
      inputSchema: {
        type: "object",
        properties: {
          name: { type: "string", description: "A glob with * and ?, in any case." },
          type: { type: "string", description: "An engine or script class; subclasses match." },
          group: { type: "string" },
          script: { type: "string" },
          node_path: { type: "string", default: ".", description: "Search only this branch." },
          include_instanced: { type: "boolean", description: "Also the nodes inside instanced scenes." },
          properties: {
            type: "array",
            items: { type: "string" },
            description: "Give these with each node that has them.",
          },
          scene: { type: "string", description: "A scene file, open or not; by default the edited one." },
          limit: { type: "integer", minimum: 1, maximum: 256, default: 200 },
          cursor: { type: "string", description: "From the previous page." },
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
      chained: true,
      set: "default",
      access: "read",
      effect: "read",
      timeout: "default",
    },
    arguments: () =>
      z.strictObject({
        name: z.string().min(1).max(4096).optional(),
        type: z.string().min(1).max(4096).optional(),
        group: z.string().min(1).max(4096).optional(),
        script: z.string().max(4096).regex(formats.file_path.pattern).optional(),
        node_path: z.string().max(4096).regex(formats.node_path.pattern).default("."),
        include_instanced: z.boolean().optional(),
        properties: z.array(z.string().min(1).max(4096)).max(256).optional(),
        scene: z.string().max(4096).regex(formats.file_path.pattern).optional(),
        limit: z.int().min(1).max(256).default(200),
        cursor: z.string().min(1).max(4096).optional(),
        target: z.enum(["editor", "game"]).optional(),
      }),
    result: () =>
      z.object({
        nodes: z.array(
          z.object({
            path: z.string(),
            type: z.string(),
            child_count: z.int().optional(),
            script: z.string().optional(),
            instance: z.string().optional(),
            instanced: z.boolean().optional(),
            selected: z.boolean().optional(),
            properties: z.record(z.string(), z.unknown()).optional(),
          }),
        ),
        truncated: z.boolean(),
        cursor: z.string().optional(),
      }),
  },
  {
    listing: {
      name: "godot_get_node",
      description:
        "One node's properties (by default those that differ from the default), signal connections and groups; unless properties are named, also its branch's global bounds, its cells and its animations. Every value, map and animation can be written back as it is.",
      inputSchema: {
        type: "object",
        properties: {
          node_path: { type: "string" },
          more_paths: {
            type: "array",
            items: { type: "string" },
            description: "Read these too, in the same call.",
          },
          scene: { type: "string", description: "A scene file, open or not; by default the edited one." },
          properties: {
            type: "array",
            items: { type: "string" },
            description: 'Names such as "position" or "shape:size"; "*" for all.',
          },
          region: {
            type: "array",
            items: { type: "integer" },
            description: "The cells to read: [x, y, width, height], or six numbers in 3D.",
          },
          animation: { type: "string", description: "Read this animation whole." },
          first_key: { type: "integer", minimum: 0, description: "next_key of a long animation." },
          target: { type: "string", enum: ["editor", "game"], description: "game: the running game." },
        },
        required: ["node_path"],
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
      timeout: "default",
    },
    arguments: () =>
      z.strictObject({
        node_path: z.string().max(4096).regex(formats.node_path.pattern),
        more_paths: z.array(z.string().max(4096).regex(formats.node_path.pattern)).max(32).optional(),
        scene: z.string().max(4096).regex(formats.file_path.pattern).optional(),
        properties: z.array(z.string().min(1).max(4096)).max(256).optional(),
        region: z.array(z.int()).optional(),
        animation: z.string().min(1).max(4096).optional(),
        first_key: z.int().min(0).optional(),
        target: z.enum(["editor", "game"]).optional(),
      }),
    result: () =>
      z.object({
        path: z.string(),
        type: z.string(),
        child_count: z.int().optional(),
        script: z.string().optional(),
        instance: z.string().optional(),
        instanced: z.boolean().optional(),
        selected: z.boolean().optional(),
        properties: z.record(z.string(), z.unknown()),
        groups: z.array(z.string()),
        signals: z.array(
          z.object({
            signal: z.string(),
            receiver_path: z.string(),
            method: z.string(),
            in_code: z.boolean().optional(),
            broken: z.boolean().optional(),
          }),
        ),
        incoming: z
          .array(
            z.object({
              source_path: z.string(),
              signal: z.string(),
              method: z.string(),
              in_code: z.boolean().optional(),
            }),
          )
          .optional(),
        variables: z.record(z.string(), z.unknown()).optional(),
        engine: z
          .object({
            paused: z.boolean(),
            time_scale: z.number(),
            locale: z.string(),
            focus: z.string(),
            mouse_mode: z.string(),
            pressed_actions: z.array(z.string()),
            buses: z.array(
              z.object({
                name: z.string(),
                volume_db: z.unknown().nonoptional(),
                mute: z.boolean(),
                solo: z.boolean(),
                send: z.string(),
                effects: z.array(z.string()),
              }),
            ),
            statics: z.record(z.string(), z.unknown()),
          })
          .optional(),
        bounds: z.string().optional(),
        bounds_truncated: z.boolean().optional(),
        used_region: z.array(z.int()).optional(),
        palette: z.array(z.string()).optional(),
        cells: z
          .object({
            origin: z.array(z.int()),
            map: z.array(z.string()),
            legend: z.record(z.string(), z.string()),
          })
          .optional(),
        animations: z
          .array(z.object({ name: z.string(), length: z.number(), track_count: z.int() }))
          .optional(),
        animation: z
          .object({
            name: z.string().min(1).max(4096),
            tracks: z
              .array(
                z.object({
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
                      z.object({
                        time: z.number().min(0),
                        value: z.unknown().nonoptional(),
                        easing: z.unknown().optional(),
                      }),
                    )
                    .max(20000),
                  interpolation: z
                    .enum(["linear", "nearest", "cubic", "linear_angle", "cubic_angle"])
                    .optional(),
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
            next_key: z.int().optional(),
          })
          .optional(),
        more: z.array(z.unknown()).optional(),
        unread: z.array(z.object({ path: z.string(), reason: z.string() })).optional(),
      }),
  },
  {
    listing: {
      name: "godot_get_selection",
      description:
        "All that the user has in hand: selected nodes with their changed properties, selected files, the open script and its selected text.",
      inputSchema: {
        type: "object",
        properties: { cursor: { type: "string", description: "From the previous page." } },
      },
      annotations: { readOnlyHint: true, openWorldHint: false },
    },
    policy: {
      token: "none",
      game: "none",
      batchable: false,
      destructive: false,
      urgent: false,
      takes_in: true,
      chained: false,
      set: "default",
      access: "read",
      effect: "read",
      timeout: "default",
    },
    arguments: () => z.strictObject({ cursor: z.string().min(1).max(4096).optional() }),
    result: () =>
      z.object({
        nodes: z.array(
          z.object({
            path: z.string(),
            type: z.string(),
            child_count: z.int().optional(),
            script: z.string().optional(),
            instance: z.string().optional(),
            instanced: z.boolean().optional(),
            selected: z.boolean().optional(),
            properties: z.record(z.string(), z.unknown()),
          }),
        ),
        truncated: z.boolean(),
        cursor: z.string().optional(),
        files: z.array(z.string()),
        script: z.object({ path: z.string(), line: z.int(), selected_text: z.string() }).optional(),
      }),
  },
];
