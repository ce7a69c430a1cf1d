import { z } from "zod/v3";
import { filePath, name, nodeName, nodePath } from "../fields.ts";
import { limit } from "../limits.ts";
import { defineTool, type Family } from "../tool.ts";
import { fieldsOf, namedObject } from "../types.ts";

const opened = namedObject("opened_scene", {
  path: z.string(),
  root_name: z.string(),
  root_type: z.string(),
  open_scenes: z.array(z.string()).describe("The files in the editor's tabs."),
});

const change = z.object({
  kind: z
    .enum(["added", "removed", "renamed", "moved", "reordered", "changed", "other"])
    .describe("reordered: the children of path. other: an action whose effect Godot does not announce."),
  path: z.string().optional().describe("As it was right after that action; a branch is one change."),
  previous_path: z.string().optional(),
  type: z.string().optional(),
  properties: z.array(z.string()).optional(),
  property_count: z.number().int().optional().describe("If there are more than are listed."),
  by: z.string().describe('"person", or the name of a client.'),
  own: z.boolean().optional().describe("By the client that asks."),
  action: z.string().optional().describe("Its name in the undo history."),
  via: z.enum(["undo", "redo"]).optional(),
});

export const scenes: Family = {
  name: "scenes",
  title: "Scenes and changes",
  tools: [
    defineTool({
      name: "godot_create_scene",
      description:
        "Creates a scene file and opens it: give root_type or inherits. " +
        "Or give from_node and the token: that branch of the edited scene becomes an instance of the new file.",
      policy: { access: "edit", effect: "project_edit", timeout: 55, destructive: false, token: "optional" },
      arguments: {
        path: filePath,
        root_type: name.optional(),
        inherits: filePath.optional().describe("A base scene or model."),
        from_node: nodePath.optional(),
        root_name: nodeName.optional(),
      },
      result: fieldsOf(opened),
    }),
    defineTool({
      name: "godot_open_scene",
      description:
        "Opens a scene or switches to its tab; other tabs keep their unsaved work. " +
        "Use the reply's scene token from then on.",
      policy: { access: "edit", effect: "select", timeout: 55, token: "none" },
      arguments: { path: filePath },
      result: fieldsOf(opened),
    }),
    defineTool({
      name: "godot_save_scene",
      description: "Saves the edited scene and checks the file.",
      policy: { access: "edit", effect: "scene_edit", timeout: 55, batchable: false, destructive: true },
      arguments: {
        path: filePath.optional().describe("Save as."),
        close: z.boolean().optional().describe("Then close its tab."),
        confirm: z.boolean().optional().describe("Overwrite what a refusal named."),
      },
      result: {
        path: z.string(),
        saved: z.boolean().describe("False if the scene was closed with nothing to write."),
        closed: z.boolean(),
        files: z.array(z.string()).optional().describe("Every file that was written."),
      },
    }),
    defineTool({
      name: "godot_get_changes",
      description: "What changed in the edited scene since a token, and who changed it.",
      policy: { access: "read", effect: "read", timeout: "default" },
      arguments: { change_token: name.optional().describe("From this tool or godot_get_scene_tree.") },
      result: {
        changes: z.array(change),
        change_token: z.string().describe("Names the scene after the last of these changes."),
        truncated: z.boolean().describe("More changes follow that token."),
      },
    }),
  ],
  limits: {
    logged_changes: limit(4096, "Changes kept for each open scene; a token from before them is stale."),
  },
};
