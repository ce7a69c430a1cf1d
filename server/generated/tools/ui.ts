// Generated from schema/ by `bun run codegen`. Do not edit.

import * as z from "zod";
import type { Tool } from "../../common/tool.ts";
import { formats } from "../constants.ts";

export const uiTools: Tool[] = [
  {
    listing: {
      name: "godot_get_ui",
      description:
        "Lists visible controls with shown text, window rect and state. Finds cut text, off-screen, overlapping or covered controls, missing translations or glyphs, and what keys cannot reach.",
      inputSchema: {
        type: "object",
        properties: {
          node_path: { type: "string" },
          sizes: { type: "array", items: { type: "string" }, description: 'Windows to try, as "1280x720".' },
          locales: { type: "array", items: { type: "string" } },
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
      timeout: 30,
    },
    arguments: () =>
      z.strictObject({
        node_path: z.string().max(4096).regex(formats.node_path.pattern).optional(),
        sizes: z.array(z.string().min(1).max(4096)).max(64).optional(),
        locales: z.array(z.string().min(1).max(4096)).max(64).optional(),
        cursor: z.string().min(1).max(4096).optional(),
        target: z.enum(["editor", "game"]).optional(),
      }),
    result: () =>
      z.object({
        size: z.string(),
        locale: z.string(),
        viewport: z.object({ size: z.array(z.number()), rect: z.array(z.number()) }).optional(),
        focus: z.string().optional(),
        controls: z.array(
          z.object({
            path: z.string(),
            type: z.string(),
            text: z.string().optional(),
            rect: z.array(z.number()),
            focused: z.boolean().optional(),
            disabled: z.boolean().optional(),
            pressed: z.boolean().optional(),
            value: z.number().optional(),
            unseen: z.enum(["scrolled", "clipped", "transparent", "under_overlay"]).optional(),
          }),
        ),
        control_count: z.int(),
        problems: z.array(
          z.object({
            kind: z.enum([
              "cut_text",
              "off_screen",
              "overlap",
              "covered",
              "missing_translation",
              "missing_glyph",
              "unreachable",
            ]),
            path: z.string(),
            other_path: z.string().optional(),
            message: z.string(),
            sizes: z.array(z.string()).optional(),
            locales: z.array(z.string()).optional(),
          }),
        ),
        problem_count: z.int(),
        truncated: z.boolean(),
        cursor: z.string().optional(),
      }),
  },
];
