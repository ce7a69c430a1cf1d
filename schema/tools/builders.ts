import { z } from "zod/v3";
import { filePath, name, nodePath, propertyList, value } from "../fields.ts";
import { limit } from "../limits.ts";
import { defineTool, type Family } from "../tool.ts";
import { fieldsOf, namedObject } from "../types.ts";

const limits = {
  atlas_tiles: limit(4096, "Tiles or frames that one image is cut into."),
  ruled_tiles: limit(32_768, "Tiles that the rules of one TileSet name, over all of them."),
  sheet_animations: limit(256, "Animations that one call cuts from a sheet."),
  library_items: limit(1024, "Items of a MeshLibrary that one call builds."),
  machine_states: limit(256, "States of a state machine that one call builds."),
  machine_transitions: limit(1024, "Transitions of a state machine that one call builds."),
};

const policy = {
  access: "edit",
  effect: "scene_edit",
  timeout: 30,
  set: "world",
  destructive: true,
} as const;
const pair = (least: number) => z.array(z.number().int().min(least).max(32_767)).min(2).max(2);
const save_path = filePath
  .optional()
  .describe("A new .tres file to keep it in, so that others can share it.");

const sheet = namedObject("sheet_layout", {
  texture_path: filePath,
  margins: pair(0).optional().describe("Pixels before the first column and row."),
  separation: pair(0).optional().describe("Pixels between columns and rows."),
});

const frameSheet = namedObject("frame_sheet", {
  texture_path: filePath.optional().describe("A sheet. An animation takes what it leaves out from the call."),
  margins: sheet.shape.margins,
  separation: sheet.shape.separation,
  frame_size: pair(1).optional(),
});

const tileRule = z.object({
  at: pair(0).describe("A tile's [x, y] in the atlas."),
  to: pair(0).optional().describe("The opposite corner of a block of tiles."),
  collision: value.optional().describe('"full", "none", or a polygon\'s points around the tile\'s centre.'),
  one_way: z.boolean().optional(),
  terrain: name
    .optional()
    .describe("Each tile connects towards the others of its block, or as peering says."),
  peering: z.array(name).optional().describe('Such as "left", "top" and "top_left".'),
  custom_data: propertyList.optional(),
});

export const builders: Family = {
  name: "builders",
  title: "Building resources for a world",
  limits,
  tools: [
    defineTool({
      name: "godot_build_tile_set",
      description:
        "Gives a TileMapLayer a new TileSet of square tiles, cut from an atlas image, with collision, " +
        "terrains and custom data. Fully transparent tiles are left out.",
      policy,
      arguments: {
        node_path: nodePath,
        ...fieldsOf(sheet),
        tile_size: pair(1),
        solid: z.boolean().optional().describe("Every tile collides, unless tiles says otherwise."),
        terrain_mode: z.enum(["sides", "corners_and_sides", "corners"]).default("sides"),
        tiles: z.array(tileRule).max(limits.atlas_tiles.value).optional().describe("Applied in order."),
        save_path,
      },
      result: {
        path: z.string(),
        tile_count: z.number().int(),
        atlas_size: z.array(z.number().int()).describe("Columns and rows."),
        terrains: z.array(z.string()),
      },
    }),
    defineTool({
      name: "godot_build_mesh_library",
      description:
        "Gives a GridMap a new MeshLibrary from a saved scene: an item for each MeshInstance3D, with the " +
        "collision shapes and navigation region below it. Items keep the ids that their names had.",
      policy,
      arguments: {
        node_path: nodePath,
        scene_path: filePath,
        collision: z
          .enum(["none", "box", "convex", "trimesh"])
          .default("none")
          .describe("For the meshes that have no shape of their own."),
        save_path,
      },
      result: {
        path: z.string(),
        item_count: z.number().int(),
        items: z.array(z.object({ id: z.number().int(), name: z.string() })).describe("The first ones."),
      },
    }),
    defineTool({
      name: "godot_build_sprite_frames",
      description:
        "Gives an AnimatedSprite2D or AnimatedSprite3D animations, from sprite sheets or separate images. " +
        "Its animations of other names stay.",
      policy,
      arguments: {
        node_path: nodePath,
        ...fieldsOf(frameSheet),
        animations: z
          .array(
            z.object({
              name,
              frames: z
                .array(z.number().int().min(0))
                .min(1)
                .max(limits.atlas_tiles.value)
                .optional()
                .describe("Counted from 0, row by row. By default all of the sheet, or of the images."),
              ...fieldsOf(frameSheet),
              images: z
                .array(filePath)
                .max(limits.atlas_tiles.value)
                .optional()
                .describe("A file for each frame, in place of a sheet."),
              fps: z.number().min(0.001).default(8),
              once: z.boolean().optional().describe("Do not loop."),
            }),
          )
          .min(1)
          .max(limits.sheet_animations.value),
        autoplay: name.optional(),
        save_path,
      },
      result: {
        path: z.string(),
        frame_count: z.number().int().describe("Frames in the animations that were built."),
        sheet_frame_count: z.number().int().optional().describe("Frames in the call's own sheet."),
      },
    }),
    defineTool({
      name: "godot_build_state_machine",
      description:
        "Gives an AnimationTree a new state machine over an AnimationPlayer's animations. It starts in " +
        "the first state, unless a transition leaves Start. A script sets parameters/conditions/NAME.",
      policy,
      arguments: {
        node_path: nodePath,
        player_path: nodePath,
        states: z
          .array(z.object({ name, animation: name.optional().describe("By default the state's name.") }))
          .min(1)
          .max(limits.machine_states.value),
        transitions: z
          .array(
            z.object({
              from: name.describe("A state, or Start."),
              to: name.describe("A state, or End."),
              condition: name.optional().describe("With neither this nor at_end, only travel() takes it."),
              at_end: z.boolean().optional().describe("Wait for the animation's end."),
              fade: z.number().min(0).optional().describe("Seconds."),
            }),
          )
          .max(limits.machine_transitions.value)
          .optional(),
      },
      result: { path: z.string(), conditions: z.array(z.string()) },
    }),
    defineTool({
      name: "godot_fit_collision_shape",
      description:
        "Gives a CollisionShape2D or CollisionShape3D a new shape, and moves it, to fit the opaque pixels " +
        "of a sprite's frame, a polygon, or the meshes of a branch.",
      policy,
      arguments: {
        node_path: nodePath,
        source_path: nodePath.describe("The node to fit around."),
        shape: z
          .enum(["box", "sphere", "capsule", "convex", "trimesh"])
          .default("box")
          .describe("In 2D a box is a rectangle and a sphere a circle; trimesh is 3D only."),
      },
      result: { path: z.string(), shape: value, position: value },
    }),
    defineTool({
      name: "godot_bake_navigation",
      description:
        "Bakes a NavigationRegion2D or NavigationRegion3D from the geometry of a branch. " +
        "The editor stays responsive, so this cannot be a step of a batch.",
      policy: { ...policy, timeout: 55, batchable: false },
      arguments: {
        node_path: nodePath,
        source_path: nodePath.optional().describe("The branch with the geometry; by default the region."),
        area: value.optional().describe("2D: the global [x, y, width, height] to walk in, as its outline."),
        properties: propertyList.optional().describe('Of the navigation resource, such as "agent_radius".'),
      },
      result: { path: z.string(), polygon_count: z.number().int() },
    }),
  ],
};
