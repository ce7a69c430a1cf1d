import { z } from "zod/v3";
import { cursor, filePath, name, page } from "../fields.ts";
import { limit } from "../limits.ts";
import { defineTool, type Family } from "../tool.ts";
import { namedEnum, namedObject } from "../types.ts";

const count = z.number().int();
const texts = z.array(z.string());
const symbol = name.describe(
  'A class or autoload "Hero", a member "Hero.speed" or "res://hero.gd:speed", "group:enemies", "action:jump".',
);

const match = namedObject("symbol_match", {
  path: z.string(),
  line: count.describe("From 1; 0 in a binary or unsaved scene or resource."),
  role: namedEnum("role", [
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
  certain: z.boolean().describe("False where it may be a namesake, or is in a string."),
  text: z.string().describe("The line, or the part of it around the match."),
  reason: z.string().optional().describe("Why it is not certain, or was not changed."),
});

export const symbols: Family = {
  name: "symbols",
  title: "Understanding and refactoring a game",
  errors: { SYMBOL_NOT_FOUND: "The project has no class, autoload, member, group or action of this name." },
  limits: { search_matches: limit(10_000, "Matches of one search for a text, over all its pages.") },
  tools: [
    defineTool({
      name: "godot_get_overview",
      description:
        "Start here. How the game is put together: settings, scenes with what they instance, scripts " +
        "with their members, who emits and who hears each signal. The most connected comes first.",
      policy: { access: "read", effect: "read", timeout: 55 },
      arguments: {
        path: filePath.optional().describe("A folder or a file, in more depth."),
        cursor,
      },
      result: {
        project: z
          .object({
            name: z.string(),
            main_scene: z.string(),
            autoloads: texts.describe('Each "Name: path".'),
            actions: texts,
            layers: texts.describe('Such as "2d_physics 1: world".'),
            groups: texts,
            addons: texts.describe("Their files are listed only if path is in one."),
          })
          .optional()
          .describe("On the first page of the whole project."),
        scenes: z.array(
          z.object({
            path: z.string(),
            root: z.string().describe("Its class, or the scene that it inherits."),
            node_count: count,
            scripts: texts.optional(),
            instances: texts.optional(),
            used_by: texts.optional().describe("With path."),
            nodes: texts.optional().describe('For one file: each "path: class", with its script.'),
            connected: texts.optional().describe("Its signal connections, with path."),
          }),
        ),
        scripts: z.array(
          z.object({
            path: z.string(),
            class_name: z.string().optional(),
            extends: z.string(),
            exports: texts.optional(),
            variables: texts.optional(),
            methods: texts.optional().describe("Public ones by name; with path, all with their signatures."),
            signals: z
              .array(z.object({ name: z.string(), emitted_by: texts, heard_by: texts }))
              .optional()
              .describe('A "?" marks a place that may mean a namesake.'),
            used_by: texts.optional().describe("With path."),
          }),
        ),
        ...page,
      },
    }),
    defineTool({
      name: "godot_search",
      description:
        "Finds a text in all files, unsaved and binary ones too; or every use of a symbol in scripts, " +
        "scenes and resources, with its role and without namesakes.",
      policy: { access: "read", effect: "read", timeout: 55 },
      arguments: {
        text: name.optional(),
        regex: z.boolean().optional().describe("text is a regular expression."),
        ignore_case: z.boolean().optional(),
        symbol: symbol.optional(),
        path: filePath.optional().describe("Only in this folder or file."),
        cursor,
      },
      result: { matches: z.array(match), match_count: count.describe("Over all pages."), ...page },
    }),
    defineTool({
      name: "godot_rename_symbol",
      description:
        "Renames a symbol in scripts, connections, tracks, stored values, settings and playtests, as one " +
        "undo step. Namesakes stay. Uses that are not certain are only listed, unless accepted.",
      policy: { access: "edit", effect: "project_edit", timeout: 55 },
      arguments: {
        symbol,
        new_name: name,
        accept: z
          .array(name)
          .max(1024)
          .optional()
          .describe('Uncertain uses to change too: each "path:line", a path, or "*".'),
        dry_run: z.boolean().optional(),
      },
      result: {
        updated: z.array(match).describe("The first of the changed places, as they were."),
        updated_count: count,
        not_updated: z.array(match),
        not_updated_count: count,
        files: texts.describe("The first of the changed files."),
        dry_run: z.boolean(),
      },
    }),
  ],
};
