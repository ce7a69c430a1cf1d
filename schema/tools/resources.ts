import { z } from "zod/v3";
import { cursor, filePath, morePaths, moreResults, name, page, propertyList, value } from "../fields.ts";
import { limit, limits } from "../limits.ts";
import { defineTool, type Family } from "../tool.ts";
import { fieldsOf, namedEnum, namedObject } from "../types.ts";

const importState = namedEnum("import_state", ["ready", "pending", "failed", "skipped"]);
const values = z.record(value);
const count = z.number().int();
const positive = z.number().int().min(1);

const fileRow = namedObject("file_row", {
  path: z.string(),
  type: z.string().describe("Empty for a file that the editor has not loaded, or does not use."),
  uid: z.string().optional(),
  class_name: z.string().optional().describe("The class that a script declares, or a resource has."),
  import_state: importState.optional().describe("Only for assets."),
});

export const resources: Family = {
  name: "resources",
  title: "Resources",
  errors: { IMPORT_FAILED: "A file that was named could not be loaded. `data.files` says why." },
  limits: { text_file_bytes: limit(16_000_000, "Bytes of a file that is read as text.") },
  tools: [
    defineTool({
      name: "godot_list_resources",
      description:
        "Lists the project's files that match all of the given filters, with type, uid and import state.",
      policy: { access: "read", effect: "read", timeout: 30 },
      arguments: {
        path: filePath.default("res://").describe("A folder, searched at any depth."),
        type: name.optional().describe("Such as Texture2D, PackedScene or a class_name; subclasses match."),
        name: name.optional().describe("A glob for the file name, in any case."),
        uses: filePath.optional().describe("Only files that depend on this file or folder."),
        limit: positive.max(limits.returned_nodes.value).default(80),
        cursor,
      },
      result: { resources: z.array(fileRow), ...page },
    }),
    defineTool({
      name: "godot_read_resource",
      description:
        "Reads a file as the editor holds it, unsaved edits included: the text of a script, shader or " +
        "scene, or a resource's properties; with dependencies, dependants and import options. " +
        "For res://project.godot: the changed settings, input actions and autoloads, as " +
        "godot_set_setting takes them.",
      policy: { access: "read", effect: "read", timeout: 30 },
      arguments: {
        path: filePath,
        more_paths: morePaths(filePath),
        start_line: positive.optional().describe("From 1. Gives text, also of a .tres."),
        end_line: positive.optional(),
        properties: z
          .array(name)
          .max(limits.returned_nodes.value)
          .optional()
          .describe('Property or setting names, a section such as "display/window", or "*" for all.'),
        cursor,
      },
      result: {
        ...fieldsOf(fileRow),
        text: z.string().optional().describe("With LF line ends and no BOM."),
        start_line: count.optional(),
        end_line: count.optional(),
        line_count: count.optional().describe("Of the whole file."),
        unsaved: z.boolean().optional().describe("What is shown has edits that the file lacks."),
        properties: values.optional().describe("By default, those that differ from the default."),
        settings: values.optional(),
        size: z.string().optional().describe("Of a texture, in pixels."),
        seconds: z.number().optional().describe("The length of a sound."),
        ...moreResults,
        importer: z.string().optional(),
        import_options: values.optional(),
        dependencies: z.array(z.string()).optional(),
        dependants: z.array(z.string()).optional(),
        ...page,
      },
    }),
    defineTool({
      name: "godot_write_resource",
      description:
        "Creates or edits a resource file (material, shape, theme, TileSet, a class_name's data…) and " +
        "saves it, as one undo step. Properties that are not named keep their values. Audio buses: an " +
        'AudioBusLayout at res://default_bus_layout.tres, with "bus/1/name", "bus/1/effect/0/effect"; ' +
        '"bus/1": "null" removes.',
      policy: { access: "edit", effect: "project_edit", timeout: 30 },
      arguments: {
        path: filePath.describe("Usually ends in .tres."),
        type: name.optional().describe("The class; needed for a new file."),
        properties: propertyList.optional().describe("As in godot_set_property."),
        confirm: z.boolean().optional().describe("Drop what a refusal named."),
      },
      result: { ...fieldsOf(fileRow), created: z.boolean(), properties: values.describe("As read back.") },
    }),
    defineTool({
      name: "godot_import_files",
      description:
        "Sets import options, retries an import, or says of each changed file whether it imports, " +
        "compiles and loads. Not needed after editing files: every call reloads what changed on disk.",
      policy: { access: "edit", effect: "project_edit", timeout: 55, takes_in: false },
      arguments: {
        paths: z
          .array(filePath)
          .max(limits.batch_steps.value)
          .optional()
          .describe("Files or folders; by default all that changed."),
        options: propertyList
          .optional()
          .describe('Import options for the assets in paths, such as "mipmaps/generate" or "importer".'),
      },
      result: {
        files: z
          .array(
            z.object({
              path: z.string(),
              state: z.enum(["failed", "conflict", "reloaded", "ready", "skipped", "removed"]),
              message: z.string().optional(),
            }),
          )
          .describe("Failures and conflicts come first."),
        file_count: count,
        truncated: z.boolean(),
      },
    }),
  ],
};
