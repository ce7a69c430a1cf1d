// Generated from schema/ by `bun run codegen`. Do not edit.

import * as z from "zod";
import type { Tool } from "../../common/tool.ts";
import { formats } from "../constants.ts";

export const shipTools: Tool[] = [
  {
    listing: {
      name: "godot_export",
      description:
        "Exports the game as it is saved, and starts the result headless to see that it runs. Without arguments it lists the export presets, and the templates that they lack. With platform or options it makes or changes a preset, and exports only if path is given too.",
      inputSchema: {
        type: "object",
        properties: {
          preset: { type: "string", description: "Its name." },
          path: {
            type: "string",
            description:
              "Such as res://build/game.x86_64; by default the preset's. A .pck needs no template.",
          },
          platform: {
            type: "string",
            description:
              "Makes the preset if it is missing: Linux, Windows, macOS, Web, Android, iOS or visionOS.",
          },
          options: {
            type: "array",
            items: {
              type: "object",
              properties: { name: { type: "string" }, value: { type: "string" } },
              required: ["name", "value"],
            },
            description:
              "To set, as in export_presets.cfg: exclude_filter, binary_format/embed_pck and so on.",
          },
          debug: { type: "boolean", description: "A debug build, which reports script errors." },
          seconds: {
            type: "integer",
            minimum: 0,
            maximum: 600,
            description: "How long the result runs; by default 2.",
          },
          skip_run: { type: "boolean", description: "Do not start the result." },
          confirm: { type: "boolean", description: "Replace the files that a refusal named." },
          wait_seconds: {
            type: "integer",
            minimum: 0,
            maximum: 50,
            description: "Answer with a cursor after this; by default 50.",
          },
          cursor: { type: "string", description: "Goes on with an export that was not done." },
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
      takes_in: true,
      chained: false,
      set: "ship",
      access: "edit",
      effect: "game",
      timeout: 55,
    },
    arguments: () =>
      z.strictObject({
        preset: z.string().min(1).max(4096).optional(),
        path: z.string().max(4096).regex(formats.file_path.pattern).optional(),
        platform: z.string().min(1).max(4096).optional(),
        options: z
          .array(z.strictObject({ name: z.string().min(1).max(4096), value: z.unknown().nonoptional() }))
          .max(1024)
          .optional(),
        debug: z.boolean().optional(),
        seconds: z.int().min(0).max(600).optional(),
        skip_run: z.boolean().optional(),
        confirm: z.boolean().optional(),
        wait_seconds: z.int().min(0).max(50).optional(),
        cursor: z.string().min(1).max(4096).optional(),
      }),
    result: () =>
      z.object({
        done: z.boolean(),
        presets: z
          .array(
            z.object({
              name: z.string(),
              platform: z.string(),
              path: z.string(),
              missing_templates: z.array(z.string()),
            }),
          )
          .optional(),
        path: z.string().optional(),
        files: z.array(z.string()).optional(),
        bytes: z.int().optional(),
        unsaved: z.array(z.string()).optional(),
        export_errors: z
          .array(z.object({ message: z.string(), path: z.string(), line: z.int(), count: z.int() }))
          .optional(),
        runs: z.boolean().optional(),
        exit_code: z.int().optional(),
        errors: z
          .array(z.object({ message: z.string(), path: z.string(), line: z.int(), count: z.int() }))
          .optional(),
        cursor: z.string().optional(),
      }),
  },
];
