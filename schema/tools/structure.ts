import { z } from "zod/v3";
import { name, nodeName, nodePath, value } from "../fields.ts";
import { limit, limits } from "../limits.ts";
import { defineTool, type Family } from "../tool.ts";
import { namedObject } from "../types.ts";
import { dropOnto, landing } from "./space.ts";

const references = z.array(
  namedObject("path_use", {
    path: z.string().describe("The node path as it was written."),
    new_path: z.string().optional(),
    file: z.string().optional().describe("Absent where the edited scene holds the path."),
    line: z.number().int().optional(),
    node_path: z.string().optional().describe("The node whose property or signal it is."),
    property: z.string().optional(),
    signal: z.string().optional(),
    reason: z.string().optional().describe("Why it was left as it is."),
    cleared: z.boolean().optional().describe("The connection or the node value was removed too."),
  }),
);
const count = z.number().int().describe("All of them; the list may be shorter.");

export const structure: Family = {
  name: "structure",
  title: "Changing the tree",
  errors: {
    SIGNAL_NOT_FOUND: "The node has no signal of this name.",
    METHOD_NOT_FOUND: "The node has no method of this name.",
  },
  limits: { listed_references: limit(32, "References in one list of a move's or a delete's reply.") },
  tools: [
    defineTool({
      name: "godot_move_node",
      description:
        "Renames, reparents, reorders or retypes a node, keeping its global transform. In the same undo step it " +
        "updates NodePaths, animation tracks and the $Path, %Name and get_node paths in scripts that only " +
        "this scene uses. Fix what not_updated lists yourself.",
      policy: { access: "edit", effect: "scene_edit", timeout: 30, destructive: true },
      arguments: {
        node_path: nodePath,
        name: nodeName.optional(),
        parent_path: nodePath.optional(),
        index: z.number().int().optional().describe("Among its siblings; -1 is last. A rename ignores 0."),
        keep_local_transform: z.boolean().optional(),
        type: name
          .optional()
          .describe("A new class or class_name; keeps all that fits. TileMapLayer converts a TileMap."),
        update_other_scenes: z
          .boolean()
          .optional()
          .describe("Also rewrite scenes that instance or inherit this one, their scripts and playtests."),
        drop_onto: dropOnto,
      },
      result: {
        path: z.string(),
        previous_path: z.string(),
        name: z.string(),
        index: z.number().int(),
        updated: references.optional(),
        updated_count: count.optional(),
        not_updated: references.optional(),
        not_updated_count: count.optional(),
        type: z.string().optional().describe("The node's engine class, if type was given."),
        dropped: z.array(z.string()).optional().describe("What the new class has no place for."),
        dropped_count: count.optional(),
        layers: z.array(z.string()).optional().describe("The paths of the layers that a TileMap became."),
        landed: landing.optional(),
      },
    }),
    defineTool({
      name: "godot_delete_node",
      description: "Deletes a node with its branch, and lists the paths and connections that led there.",
      policy: { access: "edit", effect: "scene_edit", timeout: 30, destructive: true },
      arguments: { node_path: nodePath },
      result: { path: z.string(), references, references_count: count },
    }),
    defineTool({
      name: "godot_connect_signal",
      description:
        "Connects a signal to a method and saves that with the scene, or removes the connection. " +
        "The method must exist and fit the signal's arguments.",
      policy: { access: "edit", effect: "scene_edit", timeout: "default" },
      arguments: {
        node_path: nodePath,
        signal: name,
        receiver_path: nodePath,
        method: name,
        binds: z
          .array(value)
          .max(limits.returned_nodes.value)
          .optional()
          .describe("Values as text, passed after the signal's own."),
        unbinds: z
          .number()
          .int()
          .min(0)
          .optional()
          .describe("How many of the signal's last arguments to drop."),
        deferred: z.boolean().optional(),
        one_shot: z.boolean().optional(),
        remove: z.boolean().optional(),
      },
      result: { connected: z.boolean(), changed: z.boolean() },
    }),
  ],
};
