// Generated from schema/ by `bun run codegen`. Do not edit.

import * as z from "zod";
import type { Tool } from "../../common/tool.ts";
import { formats } from "../constants.ts";

export const scriptsTools: Tool[] = [
  {
    listing: {
      name: "godot_write_script",
      description:
        "Writes a .gd, .gdshader, .gdshaderinc or .cs file, as one undo step: give source or edits. Returns the compiler's errors and warnings (C# is not checked), and what it broke elsewhere. A file with errors is written too. The editor uses the new code at once.",
      inputSchema: {
        type: "object",
        properties: {
          path: { type: "string" },
          source: { type: "string", description: "The whole text." },
          edits: {
            type: "array",
            items: {
              type: "object",
              properties: { old_text: { type: "string" }, new_text: { type: "string" } },
              required: ["old_text", "new_text"],
            },
            description: "Applied in order; each old_text must occur exactly once.",
          },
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
        source: z.string().min(1).max(1000000).optional(),
        edits: z
          .array(z.strictObject({ old_text: z.string().min(1).max(1000000), new_text: z.string() }))
          .max(256)
          .optional(),
      }),
    result: () =>
      z.object({
        path: z.string(),
        created: z.boolean(),
        compiled: z.boolean().optional(),
        diagnostics: z.array(
          z.object({
            path: z.string(),
            line: z.int(),
            severity: z.enum(["warning", "error"]),
            kind: z.enum([
              "script",
              "shader",
              "scene",
              "dependency",
              "node_path",
              "animation_track",
              "connection",
              "input_action",
              "shape",
              "property",
              "member",
              "arguments",
              "animation",
              "state",
              "group",
              "bus",
              "theme",
              "shader_parameter",
              "translation",
              "playtest",
              "uid",
              "file",
              "csharp",
            ]),
            message: z.string(),
          }),
        ),
        broke: z
          .array(
            z.object({
              path: z.string(),
              line: z.int(),
              severity: z.enum(["warning", "error"]),
              kind: z.enum([
                "script",
                "shader",
                "scene",
                "dependency",
                "node_path",
                "animation_track",
                "connection",
                "input_action",
                "shape",
                "property",
                "member",
                "arguments",
                "animation",
                "state",
                "group",
                "bus",
                "theme",
                "shader_parameter",
                "translation",
                "playtest",
                "uid",
                "file",
                "csharp",
              ]),
              message: z.string(),
            }),
          )
          .optional(),
      }),
  },
  {
    listing: {
      name: "godot_write_file",
      description:
        "Writes any text file (SVG, CSV, JSON, a scene), or copies a file or folder, as one undo step. The editor takes it in at once. Returns its faults, and what it broke elsewhere.",
      inputSchema: {
        type: "object",
        properties: {
          path: { type: "string" },
          source: { type: "string", description: "The whole text." },
          edits: {
            type: "array",
            items: {
              type: "object",
              properties: { old_text: { type: "string" }, new_text: { type: "string" } },
              required: ["old_text", "new_text"],
            },
            description: "Applied in order; each old_text must occur exactly once.",
          },
          copy_of: { type: "string", description: "A copied folder gets new uids, and uses its own files." },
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
      timeout: 55,
    },
    arguments: () =>
      z.strictObject({
        path: z.string().max(4096).regex(formats.file_path.pattern),
        source: z.string().max(1000000).optional(),
        edits: z
          .array(z.strictObject({ old_text: z.string().min(1).max(1000000), new_text: z.string() }))
          .max(256)
          .optional(),
        copy_of: z.string().max(4096).regex(formats.file_path.pattern).optional(),
      }),
    result: () =>
      z.object({
        path: z.string(),
        created: z.boolean(),
        compiled: z.boolean().optional(),
        diagnostics: z.array(
          z.object({
            path: z.string(),
            line: z.int(),
            severity: z.enum(["warning", "error"]),
            kind: z.enum([
              "script",
              "shader",
              "scene",
              "dependency",
              "node_path",
              "animation_track",
              "connection",
              "input_action",
              "shape",
              "property",
              "member",
              "arguments",
              "animation",
              "state",
              "group",
              "bus",
              "theme",
              "shader_parameter",
              "translation",
              "playtest",
              "uid",
              "file",
              "csharp",
            ]),
            message: z.string(),
          }),
        ),
        broke: z
          .array(
            z.object({
              path: z.string(),
              line: z.int(),
              severity: z.enum(["warning", "error"]),
              kind: z.enum([
                "script",
                "shader",
                "scene",
                "dependency",
                "node_path",
                "animation_track",
                "connection",
                "input_action",
                "shape",
                "property",
                "member",
                "arguments",
                "animation",
                "state",
                "group",
                "bus",
                "theme",
                "shader_parameter",
                "translation",
                "playtest",
                "uid",
                "file",
                "csharp",
              ]),
              message: z.string(),
            }),
          )
          .optional(),
      }),
  },
  {
    listing: {
      name: "godot_attach_script",
      description:
        "Attaches a script to a node, whose exports can then be set. Refuses a base class that does not fit. To detach, set the property script to null.",
      inputSchema: {
        type: "object",
        properties: {
          node_path: { type: "string" },
          script_path: { type: "string" },
          expected_scene_token: { type: "string", description: "context.scene_token" },
        },
        required: ["node_path", "script_path", "expected_scene_token"],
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
        node_path: z.string().max(4096).regex(formats.node_path.pattern),
        script_path: z.string().max(4096).regex(formats.file_path.pattern),
        expected_scene_token: z.string().min(1).max(4096),
      }),
    result: () =>
      z.object({
        path: z.string(),
        attached: z.boolean(),
        class_resolved: z.boolean(),
        previous: z.string().optional(),
        compiled: z.boolean().optional(),
        diagnostics: z.array(
          z.object({
            path: z.string(),
            line: z.int(),
            severity: z.enum(["warning", "error"]),
            kind: z.enum([
              "script",
              "shader",
              "scene",
              "dependency",
              "node_path",
              "animation_track",
              "connection",
              "input_action",
              "shape",
              "property",
              "member",
              "arguments",
              "animation",
              "state",
              "group",
              "bus",
              "theme",
              "shader_parameter",
              "translation",
              "playtest",
              "uid",
              "file",
              "csharp",
            ]),
            message: z.string(),
          }),
        ),
      }),
  },
  {
    listing: {
      name: "godot_run_script_snippet",
      description:
        "Runs GDScript and returns its value, prints and errors. Full trust, no sandbox: it can do all that the user can, is not undoable, and an endless loop hangs Godot. Prefer the other tools.",
      inputSchema: {
        type: "object",
        properties: {
          source: {
            type: "string",
            description:
              "A function body that may await and return; root is the scene's root. Or a script with func run(root).",
          },
          target: { type: "string", enum: ["editor", "game"], description: "game: the running game." },
        },
        required: ["source"],
      },
      annotations: { readOnlyHint: false, destructiveHint: true, openWorldHint: false },
    },
    policy: {
      token: "none",
      game: "editor",
      batchable: false,
      destructive: true,
      urgent: false,
      takes_in: true,
      chained: false,
      set: "default",
      access: "full",
      effect: "project_edit",
      timeout: 30,
    },
    arguments: () =>
      z.strictObject({
        source: z.string().min(1).max(1000000),
        target: z.enum(["editor", "game"]).optional(),
      }),
    result: () =>
      z.object({
        value: z.unknown().nonoptional(),
        prints: z.array(z.string()),
        errors: z.array(
          z.object({
            severity: z.enum(["info", "warning", "error"]),
            message: z.string(),
            path: z.string().optional(),
            line: z.int().optional(),
            stack: z.array(z.string()).optional(),
            count: z.int().optional(),
            full_length: z.int().optional(),
          }),
        ),
      }),
  },
];
