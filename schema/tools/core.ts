import { z } from "zod/v3";
import { causes } from "../causes.ts";
import { cursor, nodePage, nodePath } from "../fields.ts";
import { accessLevels, defineTool, type Family } from "../tool.ts";
import { namedEnum } from "../types.ts";

export const core: Family = {
  name: "core",
  title: "Status and selection",
  tools: [
    defineTool({
      name: "worldkit_status",
      description:
        "Whether a Godot editor is connected, with versions, access level and limits. " +
        "Works with no editor, and then says what to do.",
      policy: { access: "core", effect: "read", timeout: "default", urgent: true },
      arguments: {},
      result: {
        connected: z.boolean(),
        busy: z.boolean().optional().describe("Connected, but not answering heartbeats."),
        session_id: z.string().optional(),
        project_root: z.string().optional(),
        server_version: z.string(),
        protocol_version: z.number().int(),
        godot_version: z.string().optional(),
        addon_version: z.string().optional(),
        access: namedEnum("access", accessLevels).describe(
          "The lower of the server's and the editor's level.",
        ),
        headless: z.boolean().optional(),
        paused: z.boolean().optional().describe("The user has paused all assistants."),
        diagnosis: z
          .array(z.object({ cause: z.enum(causes), message: z.string() }))
          .optional()
          .describe("What is wrong, each with its fix."),
        lost_features: z
          .array(z.string())
          .optional()
          .describe(
            "Each private part of this editor that the addon does not recognise, and what that costs.",
          ),
        capabilities: z.array(z.string()).describe("The tools that can be called."),
        limits: z.record(z.number()),
      },
    }),
    defineTool({
      name: "worldkit_scene_summary",
      description: "The edited scene's first nodes at any depth, and the scene_token that edits need.",
      policy: { access: "core", effect: "read", timeout: "default" },
      arguments: { cursor },
      result: { scene_token: z.string(), ...nodePage },
    }),
    defineTool({
      name: "worldkit_selected_nodes",
      description: "The nodes selected in the Scene dock.",
      policy: { access: "core", effect: "read", timeout: "default" },
      arguments: { cursor },
      result: { scene_token: z.string(), ...nodePage },
    }),
    defineTool({
      name: "worldkit_select_node",
      description: "Selects one node in the Scene dock, to show it to the user.",
      policy: { access: "core", effect: "select", timeout: "default" },
      arguments: { node_path: nodePath.describe('From the scene root; "." is the root.') },
      result: { scene_token: z.string(), path: z.string(), type: z.string(), ...nodePage },
    }),
  ],
};
