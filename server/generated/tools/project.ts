// Generated from schema/ by `bun run codegen`. Do not edit.

import * as z from "zod";
import type { Tool } from "../../common/tool.ts";
import { formats } from "../constants.ts";

export const projectTools: Tool[] = [
  {
    listing: {
      name: "godot_move_file",
      description:
        "Moves or renames a file or folder with its .uid and .import, and fixes the paths in scenes, resources, scripts, data and settings, and lists the rest. All or nothing, as one undo step.",
      inputSchema: {
        type: "object",
        properties: {
          path: { type: "string" },
          new_path: { type: "string", description: "Missing folders are made." },
        },
        required: ["path", "new_path"],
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
      z.strictObject({
        path: z.string().max(4096).regex(formats.file_path.pattern),
        new_path: z.string().max(4096).regex(formats.file_path.pattern),
      }),
    result: () =>
      z.object({
        path: z.string(),
        updated: z.array(z.string()),
        updated_count: z.int(),
        not_updated: z
          .array(
            z.object({
              file: z.string(),
              line: z.int().optional(),
              kind: z.enum([
                "resource",
                "preload",
                "path",
                "setting",
                "import",
                "class",
                "autoload",
                "node",
                "link",
                "pattern",
                "text",
              ]),
              certain: z.boolean(),
              reason: z.string().optional(),
            }),
          )
          .optional(),
        not_updated_count: z.int().optional(),
        not_searched: z.array(z.string()).optional(),
      }),
  },
  {
    listing: {
      name: "godot_delete_file",
      description:
        "Deletes a file or folder; godot_undo brings it back. Without confirm it deletes nothing, and answers CONFIRMATION_REQUIRED with the dependants that would break.",
      inputSchema: {
        type: "object",
        properties: { path: { type: "string" }, confirm: { type: "boolean" } },
        required: ["path"],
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
      z.strictObject({
        path: z.string().max(4096).regex(formats.file_path.pattern),
        confirm: z.boolean().optional(),
      }),
    result: () =>
      z.object({
        path: z.string(),
        file_count: z.int(),
        dependants: z.array(z.string()),
        dependant_count: z.int(),
        uses: z
          .array(
            z.object({
              file: z.string(),
              line: z.int().optional(),
              kind: z.enum([
                "resource",
                "preload",
                "path",
                "setting",
                "import",
                "class",
                "autoload",
                "node",
                "link",
                "pattern",
                "text",
              ]),
              certain: z.boolean(),
              reason: z.string().optional(),
            }),
          )
          .optional(),
        use_count: z.int().optional(),
        not_searched: z.array(z.string()).optional(),
      }),
  },
  {
    listing: {
      name: "godot_set_setting",
      description:
        'Sets and saves project settings, all or none, as one undo step. Each value is text, such as: "display/window/size/viewport_width": "1920"; "application/run/main_scene": "res://main.tscn"; "autoload/Game": "res://game.gd"; "layer_names/2d_physics/layer_1": "world"; "input/jump": the text ["Space", "Ctrl+W", "mouse_left", "joy_a", "joy_left_x-"] or {"events": […], "deadzone": 0.2}. A list replaces all; {"add": […], "remove": […]} keeps the rest. "null" resets or removes.',
      inputSchema: {
        type: "object",
        properties: {
          settings: {
            type: "array",
            items: {
              type: "object",
              properties: { name: { type: "string" }, value: { type: "string" } },
              required: ["name", "value"],
            },
          },
          create: { type: "boolean", description: "Allow a custom setting that does not exist yet." },
        },
        required: ["settings"],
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
      timeout: 30,
    },
    arguments: () =>
      z.strictObject({
        settings: z
          .array(z.strictObject({ name: z.string().min(1).max(4096), value: z.unknown().nonoptional() }))
          .min(1)
          .max(1024),
        create: z.boolean().optional(),
      }),
    result: () =>
      z.object({
        settings: z.record(z.string(), z.unknown()),
        previous: z.record(z.string(), z.unknown()),
        truncated: z.boolean(),
      }),
  },
];
