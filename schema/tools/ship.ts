import { z } from "zod/v3";
import { filePath, name, propertyList } from "../fields.ts";
import { errors } from "../findings.ts";
import { limit } from "../limits.ts";
import { defineTool, type Family } from "../tool.ts";

const count = z.number().int();
const texts = z.array(z.string());

const exportTool = defineTool({
  name: "godot_export",
  description:
    "Exports the game as it is saved, and starts the result headless to see that it runs. Without " +
    "arguments it lists the export presets, and the templates that they lack. With platform or options " +
    "it makes or changes a preset, and exports only if path is given too.",
  policy: { access: "edit", effect: "game", timeout: 55, destructive: true, set: "ship" },
  arguments: {
    preset: name.optional().describe("Its name."),
    path: filePath
      .optional()
      .describe("Such as res://build/game.x86_64; by default the preset's. A .pck needs no template."),
    platform: name
      .optional()
      .describe("Makes the preset if it is missing: Linux, Windows, macOS, Web, Android, iOS or visionOS."),
    options: propertyList
      .optional()
      .describe("To set, as in export_presets.cfg: exclude_filter, binary_format/embed_pck and so on."),
    debug: z.boolean().optional().describe("A debug build, which reports script errors."),
    seconds: count.min(0).max(600).optional().describe("How long the result runs; by default 2."),
    skip_run: z.boolean().optional().describe("Do not start the result."),
    confirm: z.boolean().optional().describe("Replace the files that a refusal named."),
    wait_seconds: count.min(0).max(50).optional().describe("Answer with a cursor after this; by default 50."),
    cursor: name.optional().describe("Goes on with an export that was not done."),
  },
  result: {
    done: z.boolean().describe("False while the export or its run is under way. `cursor` then goes on."),
    presets: z
      .array(
        z.object({
          name: z.string(),
          platform: z.string(),
          path: z.string().describe("Its export path, as the file has it."),
          missing_templates: texts.describe("The files that a release or a debug build would lack."),
        }),
      )
      .optional()
      .describe("All presets, or the one that was made or changed."),
    path: z.string().optional().describe("What was exported."),
    files: texts.optional().describe("The files and folders of the build."),
    bytes: count.optional().describe("Their size."),
    unsaved: texts.optional().describe("Files whose unsaved changes the build lacks."),
    export_errors: errors.optional().describe("The first errors that Godot logged as it exported."),
    runs: z
      .boolean()
      .optional()
      .describe("The build started, logged no error and ended with 0. Left out if it was not tried."),
    exit_code: count.optional().describe("Left out if the build did not end by itself."),
    errors: errors.optional().describe("The first errors that the build logged as it ran."),
    cursor: z.string().optional(),
  },
});

export const ship: Family = {
  name: "ship",
  title: "Exporting the game",
  errors: {
    PRESET_NOT_FOUND: "The project has no export preset of this name.",
    TEMPLATE_MISSING: "The export template is not installed. The message says where to get it.",
    EXPORT_FAILED: "Godot did not export the game. An earlier build is as it was.",
  },
  limits: {
    program_seconds: limit(3600, "Time for an export or a build of C#, over all calls that wait for it."),
    export_start_seconds: limit(30, "Time for an exported game to start and to end, beyond `seconds`."),
  },
  tools: [exportTool],
};
