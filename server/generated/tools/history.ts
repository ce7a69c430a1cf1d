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
            description:
              "The scene file to edit, open or not, in place of the token. The person's tab stays.",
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
];
