// Generated from schema/ by `bun run codegen`. Do not edit.

import * as z from "zod";
import type { Tool } from "../../common/tool.ts";
import { formats } from "../constants.ts";

export const nodesTools: Tool[] = [
  {
    listing: {
      name: "godot_create_node",
      description:
        "Adds a node to the edited scene, as one undo step: give type, scene_path or copy_of. A name that is taken gets a number; the reply has the real path.",
      inputSchema: {
        type: "object",
        properties: {
          parent_path: { type: "string", description: "By default the selected node, else the root." },
          type: { type: "string", description: "An engine class or a script's class_name." },
          scene_path: { type: "string", description: "A scene to instance." },
          copy_of: { type: "string", description: "A node to copy with its branch." },
          name: { type: "string" },
          properties: {
            type: "array",
            items: {
              type: "object",
              properties: { name: { type: "string" }, value: { type: "string" } },
              required: ["name", "value"],
            },
            description: "As in godot_set_property.",
          },
          drop_onto: { type: "string", description: "Then stand it on this branch's surface." },
          expected_scene_token: { type: "string", description: "context.scene_token" },
        },
        required: ["expected_scene_token"],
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
        parent_path: z.string().max(4096).regex(formats.node_path.pattern).optional(),
        type: z.string().min(1).max(4096).optional(),
        scene_path: z.string().max(4096).regex(formats.file_path.pattern).optional(),
        copy_of: z.string().max(4096).regex(formats.node_path.pattern).optional(),
        name: z.string().max(4096).regex(formats.node_name.pattern).optional(),
        properties: z
          .array(z.strictObject({ name: z.string().min(1).max(4096), value: z.unknown().nonoptional() }))
          .max(1024)
          .optional(),
        drop_onto: z.string().max(4096).regex(formats.node_path.pattern).optional(),
        expected_scene_token: z.string().min(1).max(4096),
      }),
    result: () =>
      z.object({
        path: z.string(),
        type: z.string(),
        landed: z
          .object({ position: z.array(z.number()), on: z.string(), cell: z.array(z.int()).optional() })
          .optional(),
      }),
  },
  {
    listing: {
      name: "godot_set_property",
      description:
        'Sets one property and reads it back. The property\'s type decides what the value\'s text may be: "5", "[5, 6]", "Vector2(5, 6)", an enum name, a colour name or hex, a node path, a res:// path, or {"type": "RectangleShape2D", "properties": {"size": [8, 8]}} for a new resource. "null" clears. Also sets groups (the whole list), unique_name_in_owner and an instance\'s editable_children.',
      inputSchema: {
        type: "object",
        properties: {
          node_path: { type: "string" },
          property: {
            type: "string",
            description:
              'Also nested: "position:x", "shape:size", "material:shader_parameter/tint", "theme_override_colors/font_color", "metadata/hp".',
          },
          value: { type: "string" },
          target: { type: "string", enum: ["editor", "game"], description: "game: the running game." },
          expected_scene_token: {
            type: "string",
            description: "context.scene_token; required for the editor.",
          },
        },
        required: ["node_path", "property", "value"],
      },
      annotations: { readOnlyHint: false, destructiveHint: false, openWorldHint: false },
    },
    policy: {
      token: "required",
      game: "probe",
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
        property: z.string().min(1).max(4096),
        value: z.unknown().nonoptional(),
        target: z.enum(["editor", "game"]).optional(),
        expected_scene_token: z.string().min(1).max(4096).optional(),
      }),
    result: () =>
      z.object({
        path: z.string(),
        property: z.string(),
        value: z.unknown().nonoptional(),
        previous: z.unknown().nonoptional(),
      }),
  },
];
