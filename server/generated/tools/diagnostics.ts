// Generated from schema/ by `bun run codegen`. Do not edit.

import * as z from "zod";
import type { Tool } from "../../common/tool.ts";
import { formats } from "../constants.ts";

export const diagnosticsTools: Tool[] = [
  {
    listing: {
      name: "godot_check",
      description:
        "A compiler for the whole project, scenes and scripts together. Finds script, C# and shader errors, and each file, node, member, argument, stored value, animation, group, action, bus or key that does not exist or fit. Sees unsaved edits. Quick after the first time: run it after every edit.",
      inputSchema: {
        type: "object",
        properties: {
          path: { type: "string", description: "A file or folder; by default the project." },
          source: {
            type: "string",
            description: "A draft to check as if it were at path. Nothing is written.",
          },
          exclude: {
            type: "array",
            items: { type: "string" },
            description: "Folders or files to leave out.",
          },
          since: { type: "string", description: "An earlier check_token: only what is new since." },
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
      timeout: 55,
    },
    arguments: () =>
      z.strictObject({
        path: z.string().max(4096).regex(formats.file_path.pattern).optional(),
        source: z.string().min(1).max(1000000).optional(),
        exclude: z.array(z.string().max(4096).regex(formats.file_path.pattern)).max(64).optional(),
        since: z.string().min(1).max(4096).optional(),
        cursor: z.string().min(1).max(4096).optional(),
      }),
    result: () =>
      z.object({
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
        errors: z.int(),
        warnings: z.int(),
        files: z.int(),
        unchecked: z.int().optional(),
        csharp_compiled: z.boolean().optional(),
        check_token: z.string(),
        truncated: z.boolean(),
        cursor: z.string().optional(),
      }),
  },
  {
    listing: {
      name: "godot_get_class",
      description:
        "This Godot version's reference for an engine, Variant or project class, or @GlobalScope and @GDScript: an overview, or one member in full. Knows Godot 3 names.",
      inputSchema: {
        type: "object",
        properties: {
          name: { type: "string", description: "A class, or a script's path." },
          member: { type: "string", description: "Inherited ones too." },
          cursor: { type: "string", description: "From the previous page." },
        },
        required: ["name"],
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
        name: z.string().min(1).max(4096),
        member: z.string().min(1).max(4096).optional(),
        cursor: z.string().min(1).max(4096).optional(),
      }),
    result: () =>
      z.object({
        name: z.string(),
        inherits: z.array(z.string()),
        path: z.string().optional(),
        description: z.string().optional(),
        members: z.array(
          z.object({ kind: z.string(), signatures: z.array(z.string()), description: z.string().optional() }),
        ),
        truncated: z.boolean(),
        cursor: z.string().optional(),
      }),
  },
  {
    listing: {
      name: "godot_get_logs",
      description:
        "Output and errors with file and line, oldest first, repeats folded. The reply's cursor gets what follows, also later.",
      inputSchema: {
        type: "object",
        properties: {
          severity: { type: "string", enum: ["info", "warning", "error"], description: "This and worse." },
          latest: { type: "boolean", description: "Skip to the last page." },
          cursor: { type: "string", description: "From the previous page." },
          target: { type: "string", enum: ["editor", "game"], description: "game: the running game." },
        },
      },
      annotations: { readOnlyHint: true, openWorldHint: false },
    },
    policy: {
      token: "none",
      game: "editor",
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
    arguments: () =>
      z.strictObject({
        severity: z.enum(["info", "warning", "error"]).optional(),
        latest: z.boolean().optional(),
        cursor: z.string().min(1).max(4096).optional(),
        target: z.enum(["editor", "game"]).optional(),
      }),
    result: () =>
      z.object({
        entries: z.array(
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
        truncated: z.boolean(),
        cursor: z.string(),
        skipped: z.int().optional(),
      }),
  },
];
