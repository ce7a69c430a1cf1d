// Generated from schema/ by `bun run codegen`. Do not edit.

import * as z from "zod";
import type { Tool } from "../../common/tool.ts";
import { formats } from "../constants.ts";

export const resourcesTools: Tool[] = [
  {
    listing: {
      name: "godot_list_resources",
      description:
        "Lists the project's files that match all of the given filters, with type, uid and import state.",
      inputSchema: {
        type: "object",
        properties: {
          path: { type: "string", default: "res://", description: "A folder, searched at any depth." },
          type: {
            type: "string",
            description: "Such as Texture2D, PackedScene or a class_name; subclasses match.",
          },
          name: { type: "string", description: "A glob for the file name, in any case." },
          uses: { type: "string", description: "Only files that depend on this file or folder." },
          limit: { type: "integer", minimum: 1, maximum: 256, default: 80 },
          cursor: { type: "string", description: "From the previous page." },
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
        path: z.string().max(4096).regex(formats.file_path.pattern).default("res://"),
        type: z.string().min(1).max(4096).optional(),
        name: z.string().min(1).max(4096).optional(),
        uses: z.string().max(4096).regex(formats.file_path.pattern).optional(),
        limit: z.int().min(1).max(256).default(80),
        cursor: z.string().min(1).max(4096).optional(),
      }),
    result: () =>
      z.object({
        resources: z.array(
          z.object({
            path: z.string(),
            type: z.string(),
            uid: z.string().optional(),
            class_name: z.string().optional(),
            import_state: z.enum(["ready", "pending", "failed", "skipped"]).optional(),
          }),
        ),
        truncated: z.boolean(),
        cursor: z.string().optional(),
      }),
  },
  {
    listing: {
      name: "godot_read_resource",
      description:
        "Reads a file as the editor holds it, unsaved edits included: the text of a script, shader or scene, or a resource's properties; with dependencies, dependants and import options. For res://project.godot: the changed settings, input actions and autoloads, as godot_set_setting takes them.",
      inputSchema: {
        type: "object",
        properties: {
          path: { type: "string" },
          more_paths: {
            type: "array",
            items: { type: "string" },
            description: "Read these too, in the same call.",
          },
          start_line: { type: "integer", minimum: 1, description: "From 1. Gives text, also of a .tres." },
          end_line: { type: "integer", minimum: 1 },
          properties: {
            type: "array",
            items: { type: "string" },
            description: 'Property or setting names, a section such as "display/window", or "*" for all.',
          },
          cursor: { type: "string", description: "From the previous page." },
        },
        required: ["path"],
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
        path: z.string().max(4096).regex(formats.file_path.pattern),
        more_paths: z.array(z.string().max(4096).regex(formats.file_path.pattern)).max(32).optional(),
        start_line: z.int().min(1).optional(),
        end_line: z.int().min(1).optional(),
        properties: z.array(z.string().min(1).max(4096)).max(256).optional(),
        cursor: z.string().min(1).max(4096).optional(),
      }),
    result: () =>
      z.object({
        path: z.string(),
        type: z.string(),
        uid: z.string().optional(),
        class_name: z.string().optional(),
        import_state: z.enum(["ready", "pending", "failed", "skipped"]).optional(),
        text: z.string().optional(),
        start_line: z.int().optional(),
        end_line: z.int().optional(),
        line_count: z.int().optional(),
        unsaved: z.boolean().optional(),
        properties: z.record(z.string(), z.unknown()).optional(),
        settings: z.record(z.string(), z.unknown()).optional(),
        size: z.string().optional(),
        seconds: z.number().optional(),
        more: z.array(z.unknown()).optional(),
        unread: z.array(z.object({ path: z.string(), reason: z.string() })).optional(),
        importer: z.string().optional(),
        import_options: z.record(z.string(), z.unknown()).optional(),
        dependencies: z.array(z.string()).optional(),
        dependants: z.array(z.string()).optional(),
        truncated: z.boolean(),
        cursor: z.string().optional(),
      }),
  },
  {
    listing: {
      name: "godot_write_resource",
      description:
        'Creates or edits a resource file (material, shape, theme, TileSet, a class_name\'s data…) and saves it, as one undo step. Properties that are not named keep their values. Audio buses: an AudioBusLayout at res://default_bus_layout.tres, with "bus/1/name", "bus/1/effect/0/effect"; "bus/1": "null" removes.',
      inputSchema: {
        type: "object",
        properties: {
          path: { type: "string", description: "Usually ends in .tres." },
          type: { type: "string", description: "The class; needed for a new file." },
          properties: {
            type: "array",
            items: {
              type: "object",
              properties: { name: { type: "string" }, value: { type: "string" } },
              required: ["name", "value"],
            },
            description: "As in godot_set_property.",
          },
          confirm: { type: "boolean", description: "Drop what a refusal named." },
        },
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
      timeout: 30,
    },
    arguments: () =>
      z.strictObject({
        path: z.string().max(4096).regex(formats.file_path.pattern),
        type: z.string().min(1).max(4096).optional(),
        properties: z
          .array(z.strictObject({ name: z.string().min(1).max(4096), value: z.unknown().nonoptional() }))
          .max(1024)
          .optional(),
        confirm: z.boolean().optional(),
      }),
    result: () =>
      z.object({
        path: z.string(),
        type: z.string(),
        uid: z.string().optional(),
        class_name: z.string().optional(),
        import_state: z.enum(["ready", "pending", "failed", "skipped"]).optional(),
        created: z.boolean(),
        properties: z.record(z.string(), z.unknown()),
      }),
  },
  {
    listing: {
      name: "godot_import_files",
      description:
        "Sets import options, retries an import, or says of each changed file whether it imports, compiles and loads. Not needed after editing files: every call reloads what changed on disk.",
      inputSchema: {
        type: "object",
        properties: {
          paths: {
            type: "array",
            items: { type: "string" },
            description: "Files or folders; by default all that changed.",
          },
          options: {
            type: "array",
            items: {
              type: "object",
              properties: { name: { type: "string" }, value: { type: "string" } },
              required: ["name", "value"],
            },
            description: 'Import options for the assets in paths, such as "mipmaps/generate" or "importer".',
          },
        },
      },
      annotations: { readOnlyHint: false, destructiveHint: true, openWorldHint: false },
    },
    policy: {
      token: "none",
      game: "none",
      batchable: false,
      destructive: true,
      urgent: false,
      takes_in: false,
      chained: false,
      set: "default",
      access: "edit",
      effect: "project_edit",
      timeout: 55,
    },
    arguments: () =>
      z.strictObject({
        paths: z.array(z.string().max(4096).regex(formats.file_path.pattern)).max(1024).optional(),
        options: z
          .array(z.strictObject({ name: z.string().min(1).max(4096), value: z.unknown().nonoptional() }))
          .max(1024)
          .optional(),
      }),
    result: () =>
      z.object({
        files: z.array(
          z.object({
            path: z.string(),
            state: z.enum(["failed", "conflict", "reloaded", "ready", "skipped", "removed"]),
            message: z.string().optional(),
          }),
        ),
        file_count: z.int(),
        truncated: z.boolean(),
      }),
  },
];
