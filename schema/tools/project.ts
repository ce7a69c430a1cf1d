import { z } from "zod/v3";
import { filePath, propertyList, value } from "../fields.ts";
import { limit } from "../limits.ts";
import { defineTool, type Family } from "../tool.ts";
import { namedEnum, namedObject } from "../types.ts";

const paths = z.array(z.string());
const useKind = namedEnum("use_kind", [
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
]);
const fileUse = namedObject("file_use", {
  file: z.string(),
  line: z.number().int().optional().describe("Absent in a file that is no text."),
  kind: useKind,
  certain: z.boolean().describe("False for a path that code may put together, or that a text speaks of."),
  reason: z.string().optional().describe("Why a move left it as it is."),
});
const uses = z.array(fileUse).optional();
const useCount = z.number().int().optional();
const notSearched = paths.optional().describe("Files and folders that may hold further uses.");

export const project: Family = {
  name: "project",
  title: "Files and settings",
  limits: {
    searched_bytes: limit(
      16_000_000,
      "Bytes of a data file or a binary resource that is searched for paths.",
    ),
    searched_unlisted_files: limit(1000, "Files of a hidden or ignored folder that is searched for paths."),
  },
  tools: [
    defineTool({
      name: "godot_move_file",
      description:
        "Moves or renames a file or folder with its .uid and .import, and fixes the paths in scenes, " +
        "resources, scripts, data and settings, and lists the rest. All or nothing, as one undo step.",
      policy: { access: "edit", effect: "project_edit", timeout: 55 },
      arguments: { path: filePath, new_path: filePath.describe("Missing folders are made.") },
      result: {
        path: z.string().describe("The new path."),
        updated: paths.describe("The first of the files whose references were fixed."),
        updated_count: z.number().int(),
        not_updated: uses.describe("The first of the places that may still mean the old path."),
        not_updated_count: useCount,
        not_searched: notSearched,
      },
    }),
    defineTool({
      name: "godot_delete_file",
      description:
        "Deletes a file or folder; godot_undo brings it back. Without confirm it deletes nothing, and " +
        "answers CONFIRMATION_REQUIRED with the dependants that would break.",
      policy: { access: "edit", effect: "project_edit", timeout: 55 },
      arguments: { path: filePath, confirm: z.boolean().optional() },
      result: {
        path: z.string(),
        file_count: z.number().int(),
        dependants: paths.describe("The first of the files that still need it."),
        dependant_count: z.number().int(),
        uses: uses.describe("The first of the places that use it, or may."),
        use_count: useCount,
        not_searched: notSearched,
      },
    }),
    defineTool({
      name: "godot_set_setting",
      description:
        "Sets and saves project settings, all or none, as one undo step. Each value is text, such as: " +
        '"display/window/size/viewport_width": "1920"; "application/run/main_scene": "res://main.tscn"; ' +
        '"autoload/Game": "res://game.gd"; "layer_names/2d_physics/layer_1": "world"; ' +
        '"input/jump": the text ["Space", "Ctrl+W", "mouse_left", "joy_a", "joy_left_x-"] or ' +
        '{"events": […], "deadzone": 0.2}. A list replaces all; {"add": […], "remove": […]} keeps the rest. ' +
        '"null" resets or removes.',
      policy: { access: "edit", effect: "project_edit", timeout: 30 },
      arguments: {
        settings: propertyList.min(1),
        create: z.boolean().optional().describe("Allow a custom setting that does not exist yet."),
      },
      result: {
        settings: z.record(value).describe("As read back."),
        previous: z.record(value),
        truncated: z.boolean(),
      },
    }),
  ],
};
