// Generated from schema/ by `bun run codegen`. Do not edit.

import * as z from "zod";
import type { Tool } from "../../common/tool.ts";
import { formats } from "../constants.ts";

export const scenesTools: Tool[] = [
  {
    listing: {
      name: "godot_create_scene",
      description:
        "Creates a scene file and opens it: give root_type or inherits. Or give from_node and the token: that branch of the edited scene becomes an instance of the new file.",
      inputSchema: {
        type: "object",
        properties: {
          path: { type: "string" },
          root_type: { type: "string" },
          inherits: { type: "string", description: "A base scene or model." },
          from_node: { type: "string" },
          root_name: { type: "string" },
          expected_scene_token: { type: "string", description: "context.scene_token" },
        },
        required: ["path"],
      },
      annotations: { readOnlyHint: false, destructiveHint: false, openWorldHint: false },
    },
    policy: {
      token: "optional",
      game: "none",
      batchable: false,
      destructive: false,
      urgent: false,
      takes_in: true,
      chained: false,
      set: "default",
      access: "edit",
      effect: "project_edit",
      timeout: 55,
    },
    arguments: () =>
      z.strictObject({
        path: z.string().max(4096).regex(formats.file_path.pattern),
        root_type: z.string().min(1).max(4096).optional(),
        inherits: z.string().max(4096).regex(formats.file_path.pattern).optional(),
        from_node: z.string().max(4096).regex(formats.node_path.pattern).optional(),
        root_name: z.string().max(4096).regex(formats.node_name.pattern).optional(),
        expected_scene_token: z.string().min(1).max(4096).optional(),
      }),
    result: () =>
      z.object({
        path: z.string(),
        root_name: z.string(),
        root_type: z.string(),
        open_scenes: z.array(z.string()),
      }),
  },
  {
    listing: {
      name: "godot_open_scene",
      description:
        "Opens a scene or switches to its tab; other tabs keep their unsaved work. Use the reply's scene token from then on.",
      inputSchema: { type: "object", properties: { path: { type: "string" } }, required: ["path"] },
      annotations: { readOnlyHint: false, destructiveHint: false, openWorldHint: false },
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
      access: "edit",
      effect: "select",
      timeout: 55,
    },
    arguments: () => z.strictObject({ path: z.string().max(4096).regex(formats.file_path.pattern) }),
    result: () =>
      z.object({
        path: z.string(),
        root_name: z.string(),
        root_type: z.string(),
        open_scenes: z.array(z.string()),
      }),
  },
  {
    listing: {
      name: "godot_save_scene",
      description: "Saves the edited scene and checks the file.",
      inputSchema: {
        type: "object",
        properties: {
          path: { type: "string", description: "Save as." },
          close: { type: "boolean", description: "Then close its tab." },
          confirm: { type: "boolean", description: "Overwrite what a refusal named." },
          expected_scene_token: { type: "string", description: "context.scene_token" },
        },
        required: ["expected_scene_token"],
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
      set: "default",
      access: "edit",
      effect: "scene_edit",
      timeout: 55,
    },
    arguments: () =>
      z.strictObject({
        path: z.string().max(4096).regex(formats.file_path.pattern).optional(),
        close: z.boolean().optional(),
        confirm: z.boolean().optional(),
        expected_scene_token: z.string().min(1).max(4096),
      }),
    result: () =>
      z.object({
        path: z.string(),
        saved: z.boolean(),
        closed: z.boolean(),
        files: z.array(z.string()).optional(),
      }),
  },
  {
    listing: {
      name: "godot_get_changes",
      description: "What changed in the edited scene since a token, and who changed it.",
      inputSchema: {
        type: "object",
        properties: {
          change_token: { type: "string", description: "From this tool or godot_get_scene_tree." },
        },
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
    arguments: () => z.strictObject({ change_token: z.string().min(1).max(4096).optional() }),
    result: () =>
      z.object({
        changes: z.array(
          z.object({
            kind: z.enum(["added", "removed", "renamed", "moved", "reordered", "changed", "other"]),
            path: z.string().optional(),
            previous_path: z.string().optional(),
            type: z.string().optional(),
            properties: z.array(z.string()).optional(),
            property_count: z.int().optional(),
            by: z.string(),
            own: z.boolean().optional(),
            action: z.string().optional(),
            via: z.enum(["undo", "redo"]).optional(),
          }),
        ),
        change_token: z.string(),
        truncated: z.boolean(),
      }),
  },
];
