// Generated from schema/ by `bun run codegen`. Do not edit.

import * as z from "zod";
import type { Tool } from "../../common/tool.ts";
import { formats } from "../constants.ts";

export const symbolsTools: Tool[] = [
  {
    listing: {
      name: "godot_get_overview",
      description:
        "Start here. How the game is put together: settings, scenes with what they instance, scripts with their members, who emits and who hears each signal. The most connected comes first.",
      inputSchema: {
        type: "object",
        properties: {
          path: { type: "string", description: "A folder or a file, in more depth." },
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
        cursor: z.string().min(1).max(4096).optional(),
      }),
    result: () =>
      z.object({
        project: z
          .object({
            name: z.string(),
            main_scene: z.string(),
            autoloads: z.array(z.string()),
            actions: z.array(z.string()),
            layers: z.array(z.string()),
            groups: z.array(z.string()),
            addons: z.array(z.string()),
          })
          .optional(),
        scenes: z.array(
          z.object({
            path: z.string(),
            root: z.string(),
            node_count: z.int(),
            scripts: z.array(z.string()).optional(),
            instances: z.array(z.string()).optional(),
            used_by: z.array(z.string()).optional(),
            nodes: z.array(z.string()).optional(),
            connected: z.array(z.string()).optional(),
          }),
        ),
        scripts: z.array(
          z.object({
            path: z.string(),
            class_name: z.string().optional(),
            extends: z.string(),
            exports: z.array(z.string()).optional(),
            variables: z.array(z.string()).optional(),
            methods: z.array(z.string()).optional(),
            signals: z
              .array(
                z.object({
                  name: z.string(),
                  emitted_by: z.array(z.string()),
                  heard_by: z.array(z.string()),
                }),
              )
              .optional(),
            used_by: z.array(z.string()).optional(),
          }),
        ),
        truncated: z.boolean(),
        cursor: z.string().optional(),
      }),
  },
  {
    listing: {
      name: "godot_search",
      description:
        "Finds a text in all files, unsaved and binary ones too; or every use of a symbol in scripts, scenes and resources, with its role and without namesakes.",
      inputSchema: {
        type: "object",
        properties: {
          text: { type: "string" },
          regex: { type: "boolean", description: "text is a regular expression." },
          ignore_case: { type: "boolean" },
          symbol: {
            type: "string",
            description:
              'A class or autoload "Hero", a member "Hero.speed" or "res://hero.gd:speed", "group:enemies", "action:jump".',
          },
          path: { type: "string", description: "Only in this folder or file." },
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
        text: z.string().min(1).max(4096).optional(),
        regex: z.boolean().optional(),
        ignore_case: z.boolean().optional(),
        symbol: z.string().min(1).max(4096).optional(),
        path: z.string().max(4096).regex(formats.file_path.pattern).optional(),
        cursor: z.string().min(1).max(4096).optional(),
      }),
    result: () =>
      z.object({
        matches: z.array(
          z.object({
            path: z.string(),
            line: z.int(),
            role: z.enum([
              "declares",
              "overrides",
              "calls",
              "reads",
              "writes",
              "emits",
              "connects",
              "stored_value",
              "track",
              "text",
            ]),
            certain: z.boolean(),
            text: z.string(),
            reason: z.string().optional(),
          }),
        ),
        match_count: z.int(),
        truncated: z.boolean(),
        cursor: z.string().optional(),
      }),
  },
  {
    listing: {
      name: "godot_rename_symbol",
      description:
        "Renames a symbol in scripts, connections, tracks, stored values, settings and playtests, as one undo step. Namesakes stay. Uses that are not certain are only listed, unless accepted.",
      inputSchema: {
        type: "object",
        properties: {
          symbol: {
            type: "string",
            description:
              'A class or autoload "Hero", a member "Hero.speed" or "res://hero.gd:speed", "group:enemies", "action:jump".',
          },
          new_name: { type: "string" },
          accept: {
            type: "array",
            items: { type: "string" },
            description: 'Uncertain uses to change too: each "path:line", a path, or "*".',
          },
          dry_run: { type: "boolean" },
        },
        required: ["symbol", "new_name"],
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
        symbol: z.string().min(1).max(4096),
        new_name: z.string().min(1).max(4096),
        accept: z.array(z.string().min(1).max(4096)).max(1024).optional(),
        dry_run: z.boolean().optional(),
      }),
    result: () =>
      z.object({
        updated: z.array(
          z.object({
            path: z.string(),
            line: z.int(),
            role: z.enum([
              "declares",
              "overrides",
              "calls",
              "reads",
              "writes",
              "emits",
              "connects",
              "stored_value",
              "track",
              "text",
            ]),
            certain: z.boolean(),
            text: z.string(),
            reason: z.string().optional(),
          }),
        ),
        updated_count: z.int(),
        not_updated: z.array(
          z.object({
            path: z.string(),
            line: z.int(),
            role: z.enum([
              "declares",
              "overrides",
              "calls",
              "reads",
              "writes",
              "emits",
              "connects",
              "stored_value",
              "track",
              "text",
            ]),
            certain: z.boolean(),
            text: z.string(),
            reason: z.string().optional(),
          }),
        ),
        not_updated_count: z.int(),
        files: z.array(z.string()),
        dry_run: z.boolean(),
      }),
  },
];
