import { z } from "zod/v3";
import { filePath, name, value } from "../fields.ts";
import { limit, limits } from "../limits.ts";
import { defineTool, type Family } from "../tool.ts";
import { namedObject } from "../types.ts";

const id = z.number().int().min(0);
const diff = z.array(
  z.object({
    path: z.string(),
    text: z.string().describe("A line for each change in the editor's terms, or a unified diff."),
  }),
);

export const history: Family = {
  name: "history",
  title: "Batches, undo and history",
  errors: {
    REVERT_CONFLICT:
      "Later work touched what the actions changed, or depends on it. `data.conflicts` says how. Nothing changed.",
  },
  limits: {
    history_version: limit(1, "Version of the format of the record of actions."),
    history_entries: limit(20_000, "Entries of the record; the oldest make way."),
    history_days: limit(30, "Days for which the record keeps an action."),
    history_bytes: limit(200_000_000, "Bytes of the record, with the file contents that it keeps."),
    history_item_bytes: limit(16_000_000, "Bytes of one file, or of one action's values, that are kept."),
    history_nodes: limit(10_000, "Deleted and copied nodes of one action that are kept."),
    history_diffed: limit(1000, "Actions that one diff covers."),
  },
  tools: [
    defineTool({
      name: "godot_batch",
      description:
        "Runs many scene edits as one call and one undo step; later steps may use what earlier ones made. " +
        "If a step fails, nothing is left and the reply names the step.",
      policy: { access: "edit", effect: "scene_edit", timeout: 30, batchable: false, destructive: true },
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
          .describe("The scene file to edit, open or not, in place of the token. The user's tab stays."),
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
      policy: {
        access: "edit",
        effect: "scene_edit",
        timeout: 55,
        token: "optional",
        batchable: false,
        destructive: true,
      },
      arguments: { redo: z.boolean().optional() },
      result: {
        action: z.string(),
        files: z.array(z.string()).optional().describe("Written, moved, removed or brought back."),
        file_count: z.number().int().optional().describe("Also counts those that are not listed."),
      },
    }),
    defineTool({
      name: "godot_get_history",
      description: "Lists all clients' edits, also of past sessions, and files changed otherwise.",
      policy: { access: "read", effect: "read", timeout: 30 },
      arguments: {
        since: id.optional().describe("After this id."),
        path: filePath.optional(),
        diff: z.boolean().optional().describe("Add the net change."),
      },
      result: {
        actions: z
          .array(
            z.object({
              id,
              by: z.string(),
              time: z.string().describe("Local time."),
              summary: z.string(),
              paths: z.array(z.string()),
              path_count: id.optional().describe("If not all are listed."),
              state: z
                .enum(["unsaved", "undone", "never_saved", "reverted"])
                .optional()
                .describe("Left out for an action that stands and is saved."),
            }),
          )
          .describe("Oldest first. Without `since`, the newest that fit."),
        action_count: id.describe("Also counts those that are not listed."),
        truncated: z.boolean(),
        diff: diff.optional().describe("Of all the actions, listed or not."),
        other_files: z.array(z.string()).describe("Added, changed or removed by no action."),
        other_file_count: id,
      },
    }),
    defineTool({
      name: "godot_revert",
      description: "Takes back chosen edits and keeps all later work, or names the conflict. Undoable.",
      policy: { access: "edit", effect: "project_edit", timeout: 55 },
      arguments: {
        ids: z.array(id).min(1).max(limits.batch_steps.value).describe("Each an action_id."),
        dry_run: z.boolean().optional(),
      },
      result: {
        reverted: z.array(id).describe("Without those that were not in effect."),
        paths: z.array(z.string()).describe("The first of the scenes and files that change."),
        dry_run: z.boolean(),
      },
    }),
  ],
};
