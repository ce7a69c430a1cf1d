// Generated from schema/ by `bun run codegen`. Do not edit.

import * as z from "zod";
import type { Tool } from "../../common/tool.ts";
import { formats } from "../constants.ts";

export const historyTools: Tool[] = [
  {
    listing: {
      name: "godot_batch",
      description:
        "Runs many scene edits as one call and one undo step; later steps may use what earlier ones made. If a step fails, nothing is left and the reply names the step.",
      inputSchema: {
        type: "object",
        properties: {
          steps: {
            type: "array",
            items: {
              type: "object",
              properties: {
                tool: {
                  type: "string",
                  description: "A tool that edits the scene, such as godot_create_node.",
                },
                arguments: {
                  type: "string",
                  description: "That tool's arguments as a JSON object, without the token.",
                },
              },
              required: ["tool", "arguments"],
            },
          },
          dry_run: { type: "boolean", description: "Report the changes and leave nothing." },
          scene: {
            type: "string",
            description: "The scene file to edit, open or not, in place of the token. The user's tab stays.",
          },
          save: { type: "boolean", description: "Save it too; else a closed scene stays open, unsaved." },
          confirm: { type: "boolean", description: "Overwrite what a refusal named." },
          expected_scene_token: {
            type: "string",
            description: "context.scene_token; required without scene.",
          },
        },
        required: ["steps"],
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
      timeout: 30,
    },
    arguments: () =>
      z.strictObject({
        steps: z
          .array(z.strictObject({ tool: z.string().min(1).max(4096), arguments: z.unknown().nonoptional() }))
          .min(1)
          .max(1024),
        dry_run: z.boolean().optional(),
        scene: z.string().max(4096).regex(formats.file_path.pattern).optional(),
        save: z.boolean().optional(),
        confirm: z.boolean().optional(),
        expected_scene_token: z.string().min(1).max(4096).optional(),
      }),
    result: () =>
      z.object({
        step_count: z.int(),
        dry_run: z.boolean(),
        results: z.array(z.object({ message: z.string(), data: z.record(z.string(), z.unknown()) })),
        truncated: z.boolean(),
        saved: z.boolean().optional(),
        files: z.array(z.string()).optional(),
      }),
  },
  {
    listing: {
      name: "godot_undo",
      description:
        "Undoes this client's newest action in the editor's history, or redoes it. Refuses if that would skip an action or take later work with it.",
      inputSchema: {
        type: "object",
        properties: {
          redo: { type: "boolean" },
          expected_scene_token: { type: "string", description: "context.scene_token" },
        },
      },
      annotations: { readOnlyHint: false, destructiveHint: true, openWorldHint: false },
    },
    policy: {
      token: "optional",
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
        redo: z.boolean().optional(),
        expected_scene_token: z.string().min(1).max(4096).optional(),
      }),
    result: () =>
      z.object({ action: z.string(), files: z.array(z.string()).optional(), file_count: z.int().optional() }),
  },
  {
    listing: {
      name: "godot_get_history",
      description: "Lists all clients' edits, also of past sessions, and files changed otherwise.",
      inputSchema: {
        type: "object",
        properties: {
          since: { type: "integer", minimum: 0, description: "After this id." },
          path: { type: "string" },
          diff: { type: "boolean", description: "Add the net change." },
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
      timeout: 30,
    },
    arguments: () =>
      z.strictObject({
        since: z.int().min(0).optional(),
        path: z.string().max(4096).regex(formats.file_path.pattern).optional(),
        diff: z.boolean().optional(),
      }),
    result: () =>
      z.object({
        actions: z.array(
          z.object({
            id: z.int().min(0),
            by: z.string(),
            time: z.string(),
            summary: z.string(),
            paths: z.array(z.string()),
            path_count: z.int().min(0).optional(),
            state: z.enum(["unsaved", "undone", "never_saved", "reverted"]).optional(),
          }),
        ),
        action_count: z.int().min(0),
        truncated: z.boolean(),
        diff: z.array(z.object({ path: z.string(), text: z.string() })).optional(),
        other_files: z.array(z.string()),
        other_file_count: z.int().min(0),
      }),
  },
  {
    listing: {
      name: "godot_revert",
      description: "Takes back chosen edits and keeps all later work, or names the conflict. Undoable.",
      inputSchema: {
        type: "object",
        properties: {
          ids: { type: "array", items: { type: "integer", minimum: 0 }, description: "Each an action_id." },
          dry_run: { type: "boolean" },
        },
        required: ["ids"],
      },
      annotations: { readOnlyHint: false, destructiveHint: true, openWorldHint: false },
    },
    policy: {
      token: "none",
      game: "none",
      batchable: false,
      destructive: true,
      urgent: false,
      takes_in: true,
      chained: false,
      set: "default",
      access: "edit",
      effect: "project_edit",
      timeout: 55,
    },
    arguments: () =>
      z.strictObject({ ids: z.array(z.int().min(0)).min(1).max(1024), dry_run: z.boolean().optional() }),
    result: () =>
      z.object({ reverted: z.array(z.int().min(0)), paths: z.array(z.string()), dry_run: z.boolean() }),
  },
];
