// Generated from schema/ by `bun run codegen`. Do not edit.

import * as z from "zod";
import type { Tool } from "../../common/tool.ts";
import { formats } from "../constants.ts";

export const structureTools: Tool[] = [
  {
    listing: {
      name: "godot_move_node",
      description:
        "Renames, reparents, reorders or retypes a node, keeping its global transform. In the same undo step it updates NodePaths, animation tracks and the $Path, %Name and get_node paths in scripts that only this scene uses. Fix what not_updated lists yourself.",
      inputSchema: {
        type: "object",
        properties: {
          node_path: { type: "string" },
          name: { type: "string" },
          parent_path: { type: "string" },
          index: { type: "integer", description: "Among its siblings; -1 is last. A rename ignores 0." },
          keep_local_transform: { type: "boolean" },
          type: {
            type: "string",
            description: "A new class or class_name; keeps all that fits. TileMapLayer converts a TileMap.",
          },
          update_other_scenes: {
            type: "boolean",
            description:
              "Also rewrite scenes that instance or inherit this one, their scripts and playtests.",
          },
          drop_onto: { type: "string", description: "Then stand it on this branch's surface." },
          expected_scene_token: { type: "string", description: "context.scene_token" },
        },
        required: ["node_path", "expected_scene_token"],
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
      set: "default",
      access: "edit",
      effect: "scene_edit",
      timeout: 30,
    },
    arguments: () =>
      z.strictObject({
        node_path: z.string().max(4096).regex(formats.node_path.pattern),
        name: z.string().max(4096).regex(formats.node_name.pattern).optional(),
        parent_path: z.string().max(4096).regex(formats.node_path.pattern).optional(),
        index: z.int().optional(),
        keep_local_transform: z.boolean().optional(),
        type: z.string().min(1).max(4096).optional(),
        update_other_scenes: z.boolean().optional(),
        drop_onto: z.string().max(4096).regex(formats.node_path.pattern).optional(),
        expected_scene_token: z.string().min(1).max(4096),
      }),
    result: () =>
      z.object({
        path: z.string(),
        previous_path: z.string(),
        name: z.string(),
        index: z.int(),
        updated: z
          .array(
            z.object({
              path: z.string(),
              new_path: z.string().optional(),
              file: z.string().optional(),
              line: z.int().optional(),
              node_path: z.string().optional(),
              property: z.string().optional(),
              signal: z.string().optional(),
              reason: z.string().optional(),
              cleared: z.boolean().optional(),
            }),
          )
          .optional(),
        updated_count: z.int().optional(),
        not_updated: z
          .array(
            z.object({
              path: z.string(),
              new_path: z.string().optional(),
              file: z.string().optional(),
              line: z.int().optional(),
              node_path: z.string().optional(),
              property: z.string().optional(),
              signal: z.string().optional(),
              reason: z.string().optional(),
              cleared: z.boolean().optional(),
            }),
          )
          .optional(),
        not_updated_count: z.int().optional(),
        type: z.string().optional(),
        dropped: z.array(z.string()).optional(),
        dropped_count: z.int().optional(),
        layers: z.array(z.string()).optional(),
        landed: z
          .object({ position: z.array(z.number()), on: z.string(), cell: z.array(z.int()).optional() })
          .optional(),
      }),
  },
  {
    listing: {
      name: "godot_delete_node",
      description: "Deletes a node with its branch, and lists the paths and connections that led there.",
      inputSchema: {
        type: "object",
        properties: {
          node_path: { type: "string" },
          expected_scene_token: { type: "string", description: "context.scene_token" },
        },
        required: ["node_path", "expected_scene_token"],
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
      set: "default",
      access: "edit",
      effect: "scene_edit",
      timeout: 30,
    },
    arguments: () =>
      z.strictObject({
        node_path: z.string().max(4096).regex(formats.node_path.pattern),
        expected_scene_token: z.string().min(1).max(4096),
      }),
    result: () =>
      z.object({
        path: z.string(),
        references: z.array(
          z.object({
            path: z.string(),
            new_path: z.string().optional(),
            file: z.string().optional(),
            line: z.int().optional(),
            node_path: z.string().optional(),
            property: z.string().optional(),
            signal: z.string().optional(),
            reason: z.string().optional(),
            cleared: z.boolean().optional(),
          }),
        ),
        references_count: z.int(),
      }),
  },
  {
    listing: {
      name: "godot_connect_signal",
      description:
        "Connects a signal to a method and saves that with the scene, or removes the connection. The method must exist and fit the signal's arguments.",
      inputSchema: {
        type: "object",
        properties: {
          node_path: { type: "string" },
          signal: { type: "string" },
          receiver_path: { type: "string" },
          method: { type: "string" },
          binds: {
            type: "array",
            items: { type: "string" },
            description: "Values as text, passed after the signal's own.",
          },
          unbinds: {
            type: "integer",
            minimum: 0,
            description: "How many of the signal's last arguments to drop.",
          },
          deferred: { type: "boolean" },
          one_shot: { type: "boolean" },
          remove: { type: "boolean" },
          expected_scene_token: { type: "string", description: "context.scene_token" },
        },
        required: ["node_path", "signal", "receiver_path", "method", "expected_scene_token"],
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
      timeout: "default",
    },
    arguments: () =>
      z.strictObject({
        node_path: z.string().max(4096).regex(formats.node_path.pattern),
        signal: z.string().min(1).max(4096),
        receiver_path: z.string().max(4096).regex(formats.node_path.pattern),
        method: z.string().min(1).max(4096),
        binds: z.array(z.unknown()).max(256).optional(),
        unbinds: z.int().min(0).optional(),
        deferred: z.boolean().optional(),
        one_shot: z.boolean().optional(),
        remove: z.boolean().optional(),
        expected_scene_token: z.string().min(1).max(4096),
      }),
    result: () => z.object({ connected: z.boolean(), changed: z.boolean() }),
  },
];
