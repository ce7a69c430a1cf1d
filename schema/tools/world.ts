import { z } from "zod/v3";
import { filePath, name, nodeName, nodePath, propertyList, value } from "../fields.ts";
import { limit } from "../limits.ts";
import { defineTool, type Family } from "../tool.ts";
import { fieldsOf, namedObject } from "../types.ts";
import { landing } from "./space.ts";

const limits = {
  painted_cells: limit(250_000, "Cells that one call paints."),
  terrain_cells: limit(10_000, "Cells that one call paints with terrains, which Godot matches one by one."),
  read_cells: limit(4096, "Cells of the map that one read returns."),
  animation_tracks: limit(1024, "Tracks of one animation."),
  animation_keys: limit(20_000, "Keys that one call writes."),
  scattered_instances: limit(5000, "Instances that one call scatters as nodes."),
  scattered_nodes: limit(50_000, "Nodes in all the instances that one call scatters."),
  multimesh_instances: limit(50_000, "Instances that one call packs into a MultiMesh."),
};

export const cell = z.array(z.number().int());

const key = namedObject("animation_key", {
  time: z.number().min(0),
  value,
  easing: value.optional().describe("Towards the next key: in, out, in_out, out_in, hold or an exponent."),
});

const track = namedObject("animation_track", {
  type: z
    .enum([
      "value",
      "position_3d",
      "rotation_3d",
      "scale_3d",
      "blend_shape",
      "method",
      "bezier",
      "audio",
      "animation",
    ])
    .default("value"),
  path: name.describe('From the scene root: "Player/Sprite:frame", "Door", "Rig/Skeleton3D:bone".'),
  keys: z.array(key).max(limits.animation_keys.value),
  interpolation: z.enum(["linear", "nearest", "cubic", "linear_angle", "cubic_angle"]).optional(),
  update: z.enum(["auto", "continuous", "discrete", "capture"]).optional(),
  clamp_loop: z.boolean().optional(),
  disabled: z.boolean().optional(),
});

/** What godot_set_animation writes and godot_get_node reads back. */
export const animation = namedObject("animation_spec", {
  name: name.describe('"run", or "library/run", which adds a missing library.'),
  tracks: z.array(track).max(limits.animation_tracks.value).optional(),
  length: z.number().min(0).optional().describe("Seconds; by default to the last key."),
  step: z.number().min(0).optional().describe("Seconds that the editor snaps keys to; 0 leaves it as it is."),
  loop: z.enum(["none", "linear", "pingpong"]).optional(),
  autoplay: z.boolean().optional(),
});

export const world: Family = {
  name: "world",
  title: "Cells, animation and placement",
  limits,
  tools: [
    defineTool({
      name: "godot_paint_cells",
      description:
        "Paints a TileMapLayer or GridMap: first the map, then the strokes. A TileMapLayer's tile is " +
        '"x,y" in the atlas, "source:x,y:alternative", either with " flip_h", " flip_v" or " transpose", ' +
        'or "terrain:Name". A GridMap\'s is an item\'s name or id, turned with "Wall@90". "erase" empties. ' +
        "The server option --tools default,world adds tools that build a TileSet, MeshLibrary, " +
        "SpriteFrames or state machine, fit shapes and bake navigation.",
      policy: { access: "edit", effect: "scene_edit", timeout: 30 },
      arguments: {
        node_path: nodePath,
        map: z
          .array(z.string())
          .optional()
          .describe(
            'Rows, a character for each cell: "." erases, a space skips. ' +
              "In a GridMap rows go along z, and an empty row starts the next floor up.",
          ),
        legend: propertyList.optional().describe("Each name is a character, its value a tile."),
        origin: cell.optional().describe("The cell of the map's first character."),
        strokes: z
          .array(
            z.object({
              tile: value,
              shape: z
                .enum(["cells", "line", "rect", "outline"])
                .default("cells")
                .describe("rect and outline take two corner cells; in 3D a box and its walls."),
              points: z.array(cell).min(1).describe("Cells, as [x, y] or [x, y, z]."),
            }),
          )
          .optional(),
        clear: z.boolean().optional().describe("Erase everything first."),
      },
      result: {
        path: z.string(),
        painted: z.number().int().describe("Cells that the call named."),
        changed: z.number().int().describe("Changes of a cell's tile, cleared cells included."),
        used_region: cell.describe("Position and size of the cells in use."),
      },
    }),
    defineTool({
      name: "godot_set_animation",
      description:
        "Creates or replaces a whole animation of an AnimationPlayer, with every path and value checked, " +
        "and adds the present values to RESET. A key's value is as in godot_set_property; for method " +
        '{"method": "hit", "args": [1]}; for audio a res:// path; for rotation_3d a Quaternion or ' +
        "[x, y, z] in degrees.",
      policy: { access: "edit", effect: "scene_edit", timeout: 30 },
      arguments: {
        node_path: nodePath,
        ...fieldsOf(animation),
        skip_reset: z.boolean().optional(),
        remove: z.boolean().optional().describe("Delete the animation instead."),
      },
      result: {
        path: z.string(),
        name: z.string(),
        length: z.number().optional(),
        reset_paths: z.array(z.string()).optional().describe("The first tracks that were added to RESET."),
      },
    }),
    defineTool({
      name: "godot_scatter_nodes",
      description:
        "Places many instances of a scene, in 2D or 3D: at random in an area, on a grid in it, or along " +
        "a path. The same seed gives the same result.",
      policy: { access: "edit", effect: "scene_edit", timeout: 30 },
      arguments: {
        scene_path: filePath,
        parent_path: nodePath.default("."),
        count: z.number().int().min(1).optional().describe("A grid or path may give spacing instead."),
        area: value
          .optional()
          .describe(
            "Global, like bounds, as text: [x, y, width, height]; in 3D [x, z, width, depth] or an AABB's six numbers.",
          ),
        seed: z.number().int().default(0),
        grid: z.boolean().optional(),
        along: nodePath.optional().describe("A Path2D or Path3D, in place of area."),
        spacing: z.number().min(0).optional().describe("Least distance at random, else the step."),
        max_turn: z.number().min(0).max(180).optional().describe("Degrees either way; about Y in 3D."),
        min_scale: z.number().min(0.001).optional(),
        max_scale: z.number().min(0.001).optional(),
        drop_onto: nodePath.optional().describe("Let them fall onto the surfaces of this branch."),
        lift: z.number().optional().describe("Then raise them by this much."),
        align: z.boolean().optional().describe("Face along the path, and tilt with the surface."),
        multimesh: z.boolean().optional().describe("Pack only their meshes or sprites into a MultiMesh."),
        name: nodeName.optional(),
      },
      result: {
        count: z.number().int().describe("Instances placed."),
        nodes: z.array(z.object({ path: z.string(), type: z.string() })).describe("The first new nodes."),
        truncated: z.boolean(),
        landed: z
          .array(landing)
          .optional()
          .describe("With drop_onto: where the instances landed, in their order, as many as fit."),
        landed_on: z.record(z.number().int()).optional().describe("Node → how many landed on it."),
      },
    }),
  ],
};
