import { z } from "zod/v3";
import { cursor, name, nodePath, page, target } from "../fields.ts";
import { limit } from "../limits.ts";
import { defineTool, type Family } from "../tool.ts";

const limits = {
  ui_nodes: limit(10_000, "Visible controls, with the nodes above them, that one call looks at."),
  ui_layouts: limit(64, "Sizes times locales that one call lays out."),
};

const rect = z.array(z.number());
const choices = z.array(name).max(limits.ui_layouts.value).optional();

const control = z.object({
  path: z.string(),
  type: z.string(),
  text: z.string().optional().describe("As it is shown; a long one is cut, and ends in …"),
  rect: rect.describe("[x, y, width, height] in the window's pixels."),
  focused: z.boolean().optional(),
  disabled: z.boolean().optional().describe("Also a text field that cannot be edited."),
  pressed: z.boolean().optional().describe("Of a button that toggles."),
  value: z.number().optional().describe("Of a slider, a bar or a spin box."),
  unseen: z
    .enum(["scrolled", "clipped", "transparent", "under_overlay"])
    .optional()
    .describe("Why the player cannot see or use it now."),
});

const problem = z.object({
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
  other_path: z.string().optional().describe("What overlaps, covers or cuts it."),
  message: z.string().describe("As in the first size and locale that have the problem."),
  sizes: z.array(z.string()).optional().describe("Those of the given sizes that have it."),
  locales: z.array(z.string()).optional().describe("Those of the given locales that have it."),
});

export const ui: Family = {
  name: "ui",
  title: "Reading the interface",
  limits,
  tools: [
    defineTool({
      name: "godot_get_ui",
      description:
        "Lists visible controls with shown text, window rect and state. Finds cut text, off-screen, " +
        "overlapping or covered controls, missing translations or glyphs, and what keys cannot reach.",
      policy: { access: "read", effect: "read", timeout: 30 },
      arguments: {
        node_path: nodePath.optional(),
        sizes: choices.describe('Windows to try, as "1280x720".'),
        locales: choices,
        cursor,
        target,
      },
      result: {
        size: z.string().describe("The window that `controls` are for: the first of `sizes`."),
        locale: z.string().describe("The first of `locales`."),
        viewport: z
          .object({ size: rect, rect })
          .optional()
          .describe("If it is stretched: its size in the game's units, and its place in the window."),
        focus: z.string().optional().describe("The control that has the keyboard's focus."),
        controls: z.array(control),
        control_count: z.number().int().describe("All of them; the list may be shorter."),
        problems: z.array(problem),
        problem_count: z.number().int(),
        ...page,
      },
    }),
  ],
};
