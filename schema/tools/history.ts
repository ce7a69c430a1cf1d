import { z } from "zod/v3";
import { filePath, name, value } from "../fields.ts";
import { limits } from "../limits.ts";
import { defineTool, type Family } from "../tool.ts";
import { namedObject } from "../types.ts";

export const history: Family = {
  name: "history",
  title: "Batches and undo",
  tools: [
    defineTool({
      name: "godot_batch",
      description:
        "Runs many scene edits as one call and one undo step; later steps may use what earlier ones made. " +
        "If a step fails, nothing is left and the reply names the step.",
      policy: { access: "edit", effect: "scene_edit", timeout: 30, batchable: false },
      arguments: {
        steps: z
          .array(
            z.object({
              tool: name.describe("A tool that edits the scene, such as godot_create_node."),
              arguments: value.describe("That tool's arguments as a JSON object, without the token."),
            }),
          )
          .min(1)
          .max(limits.batch_steps.value),
        dry_run: z.boolean().optional().describe("Report the changes and leave nothing."),
        scene: filePath
          .optional()
          .describe("The scene file to edit, open or not, in place of the token. The person's tab stays."),
        save: z.boolean().optional().describe("Save it too; else a closed scene stays open, unsaved."),
        confirm: z.boolean().optional().describe("Overwrite what a refusal named."),
      },
      result: {
        step_count: z.number().int(),
        dry_run: z.boolean(),
        results: z
          .array(namedObject("step_answer", { message: z.string(), data: z.record(value) }))
          .describe("One for each step, as far as they fit in the reply."),
        truncated: z.boolean(),
        saved: z.boolean().optional().describe("With `scene` or `save`: whether the file has the edits."),
        files: z.array(z.string()).optional().describe("Every file that the save wrote."),
      },
    }),
    defineTool({
      name: "godot_undo",
      description:
        "Undoes this client's newest action in the editor's history, or redoes it. " +
        "Refuses if that would skip an action or take later work with it.",
      policy: { access: "edit", effect: "scene_edit", timeout: 55, token: "optional", batchable: false },
      arguments: { redo: z.boolean().optional() },
      result: {
        action: z.string(),
        files: z.array(z.string()).optional().describe("Written, moved, removed or brought back."),
        file_count: z.number().int().optional().describe("Also counts those that are not listed."),
      },
    }),
  ],
};
