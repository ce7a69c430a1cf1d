// Generated from schema/ by `bun run codegen`. Do not edit.

import * as z from "zod";
import type { Tool } from "../../common/tool.ts";
import { formats } from "../constants.ts";

export const coreTools: Tool[] = [
  {
    listing: {
      name: "worldkit_status",
      description:
        "Whether a Godot editor is connected, with versions, access level and limits. Works with no editor, and then says what to do.",
      inputSchema: { type: "object", properties: {} },
      annotations: { readOnlyHint: true, openWorldHint: false },
    },
    policy: {
      token: "none",
      game: "none",
      batchable: false,
      destructive: false,
      urgent: true,
      takes_in: false,
      chained: false,
      set: "default",
      access: "core",
      effect: "read",
      timeout: "default",
    },
    arguments: () => z.strictObject({}),
    result: () =>
      z.object({
        connected: z.boolean(),
        busy: z.boolean().optional(),
        session_id: z.string().optional(),
        project_root: z.string().optional(),
        server_version: z.string(),
        protocol_version: z.int(),
        godot_version: z.string().optional(),
        addon_version: z.string().optional(),
        access: z.enum(["core", "read", "edit", "full"]),
        headless: z.boolean().optional(),
        paused: z.boolean().optional(),
        diagnosis: z
          .array(
            z.object({
              cause: z.enum([
                "no_project",
                "port_taken",
                "cannot_pair",
                "addon_missing",
                "addon_disabled",
                "addon_version",
                "editor_closed",
                "editor_too_old",
                "editor_starting",
                "editor_unreachable",
                "secret_mismatch",
                "root_mismatch",
                "launch_failed",
                "paused",
                "recovered_work",
                "client_config",
                "editor_unrecognised",
              ]),
              message: z.string(),
            }),
          )
          .optional(),
        lost_features: z.array(z.string()).optional(),
        capabilities: z.array(z.string()),
        limits: z.record(z.string(), z.number()),
      }),
  },
  {
    listing: {
      name: "worldkit_scene_summary",
      description: "The edited scene's first nodes at any depth, and the scene_token that edits need.",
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
      access: "core",
      effect: "read",
      timeout: "default",
    },
    arguments: () => z.strictObject({ cursor: z.string().min(1).max(4096).optional() }),
    result: () =>
      z.object({
        scene_token: z.string(),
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
      name: "worldkit_selected_nodes",
      description: "The nodes selected in the Scene dock.",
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
      access: "core",
      effect: "read",
      timeout: "default",
    },
    arguments: () => z.strictObject({ cursor: z.string().min(1).max(4096).optional() }),
    result: () =>
      z.object({
        scene_token: z.string(),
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
      name: "worldkit_select_node",
      description: "Selects one node in the Scene dock, to show it to the user.",
      inputSchema: {
        type: "object",
        properties: {
          node_path: { type: "string", description: 'From the scene root; "." is the root.' },
          expected_scene_token: { type: "string", description: "context.scene_token" },
        },
        required: ["node_path", "expected_scene_token"],
      },
      annotations: { readOnlyHint: false, destructiveHint: false, openWorldHint: false },
    },
    policy: {
      token: "required",
      game: "none",
      batchable: false,
      destructive: false,
      urgent: false,
      takes_in: true,
      chained: false,
      set: "default",
      access: "core",
      effect: "select",
      timeout: "default",
    },
    arguments: () =>
      z.strictObject({
        node_path: z.string().max(4096).regex(formats.node_path.pattern),
        expected_scene_token: z.string().min(1).max(4096),
      }),
    result: () =>
      z.object({
        scene_token: z.string(),
        path: z.string(),
        type: z.string(),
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
];
