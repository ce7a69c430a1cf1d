import { z } from "zod/v3";
import {
  cursor,
  filePath,
  morePaths,
  moreResults,
  name,
  nodePage,
  nodePath,
  nodeRow,
  page,
  target,
  value,
} from "../fields.ts";
import { engineState } from "../findings.ts";
import { limits } from "../limits.ts";
import { defineTool, type Family } from "../tool.ts";
import { fieldsOf, namedObject } from "../types.ts";
import { animation, cell } from "./world.ts";

const limit = z.number().int().min(1).max(limits.returned_nodes.value).default(200);
const include_instanced = z.boolean().optional().describe("Also the nodes inside instanced scenes.");
const properties = z.record(value);
const names = z.array(name).max(limits.returned_nodes.value).optional();
const rowProperties = names.describe("Give these with each node that has them.");
const scene = filePath.optional().describe("A scene file, open or not; by default the edited one.");

const inCode = z.boolean().optional().describe("A script of the game made this connection.");

export const query: Family = {
  name: "query",
  title: "Reading the scene",
  tools: [
    defineTool({
      name: "godot_get_scene_tree",
      description:
        "Lists a node and what is below it, in tree order, one page at a time. " +
        'Node paths in all tools start below the scene root, which is ".".',
      policy: { access: "read", effect: "read", timeout: "default" },
      arguments: {
        node_path: nodePath.default("."),
        depth: z.number().int().min(0).default(1).describe("Levels below the node."),
        around_selection: z
          .boolean()
          .optional()
          .describe("Instead list the selected nodes, their ancestors and near siblings."),
        include_instanced,
        properties: rowProperties,
        scene,
        limit,
        cursor,
        target,
      },
      result: {
        ...nodePage,
        change_token: z.string().optional().describe("For godot_get_changes; only the edited scene has one."),
      },
    }),
    defineTool({
      name: "godot_find_nodes",
      description: "Finds the nodes, at any depth, that match all of the given filters.",
      policy: { access: "read", effect: "read", timeout: "default", chained: true },
      arguments: {
        name: name.optional().describe("A glob with * and ?, in any case."),
        type: name.optional().describe("An engine or script class; subclasses match."),
        group: name.optional(),
        script: filePath.optional(),
        node_path: nodePath.default(".").describe("Search only this branch."),
        include_instanced,
        properties: rowProperties,
        scene,
        limit,
        cursor,
        target,
      },
      result: nodePage,
    }),
    defineTool({
      name: "godot_get_node",
      description:
        "One node's properties (by default those that differ from the default), signal connections " +
        "and groups; unless properties are named, also its branch's global bounds, its cells and its " +
        "animations. Every value, map and animation can be written back as it is.",
      policy: { access: "read", effect: "read", timeout: "default" },
      arguments: {
        node_path: nodePath,
        more_paths: morePaths(nodePath),
        scene,
        properties: names.describe('Names such as "position" or "shape:size"; "*" for all.'),
        region: cell.optional().describe("The cells to read: [x, y, width, height], or six numbers in 3D."),
        animation: name.optional().describe("Read this animation whole."),
        first_key: z.number().int().min(0).optional().describe("next_key of a long animation."),
        target,
      },
      result: {
        ...fieldsOf(nodeRow),
        properties,
        groups: z.array(z.string()),
        signals: z.array(
          z.object({
            signal: z.string(),
            receiver_path: z.string(),
            method: z.string(),
            in_code: inCode,
            broken: z
              .boolean()
              .optional()
              .describe("Godot cannot make this connection, and a save would drop it."),
          }),
        ),
        incoming: z
          .array(
            namedObject("incoming_signal", {
              source_path: z.string(),
              signal: z.string(),
              method: z.string(),
              in_code: inCode,
            }),
          )
          .optional()
          .describe("The connections that lead to this node; in the editor, the saved ones."),
        variables: z
          .record(value)
          .optional()
          .describe('In the game: the script variables of the objects in `properties`, such as "stats:hp".'),
        engine: engineState.optional().describe('In the game, for "@root".'),
        bounds: z
          .string()
          .optional()
          .describe("A global Rect2 or AABB around the node and its visible branch; a Control's own."),
        bounds_truncated: z.boolean().optional().describe("The branch is too large to measure whole."),
        used_region: cell.optional().describe("Position and size of the cells in use."),
        palette: z.array(z.string()).optional().describe("The first of the tiles that can be painted."),
        cells: z
          .object({ origin: cell, map: z.array(z.string()), legend: z.record(z.string()) })
          .optional()
          .describe("Arguments for godot_paint_cells."),
        animations: z
          .array(
            namedObject("animation_summary", {
              name: z.string(),
              length: z.number(),
              track_count: z.number().int(),
            }),
          )
          .optional(),
        animation: z
          .object({ ...fieldsOf(animation), next_key: z.number().int().optional() })
          .optional()
          .describe("Arguments for godot_set_animation, unless it has next_key and so is only a part."),
        ...moreResults,
      },
    }),
    defineTool({
      name: "godot_get_selection",
      description:
        "All that the user has in hand: selected nodes with their changed properties, " +
        "selected files, the open script and its selected text.",
      policy: { access: "read", effect: "read", timeout: "default" },
      arguments: { cursor },
      result: {
        nodes: z.array(z.object({ ...fieldsOf(nodeRow), properties })),
        ...page,
        files: z.array(z.string()),
        script: z.object({ path: z.string(), line: z.number().int(), selected_text: z.string() }).optional(),
      },
    }),
  ],
};
