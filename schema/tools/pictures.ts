import { z } from "zod/v3";
import { filePath, name, nodePath, target } from "../fields.ts";
import { limit } from "../limits.ts";
import { playLimits } from "../playtest.ts";
import { defineTool, type Family } from "../tool.ts";
import { namedEnum, namedObject } from "../types.ts";

const count = z.number().int();
const coordinate = z.number();
const point = z.array(coordinate).min(3).max(3).optional();

const camera = namedObject("picture_camera", {
  position: point,
  look_at: point,
  fov: z.number().optional(),
});

export const pictures: Family = {
  name: "pictures",
  title: "Pictures",
  errors: {
    NO_PICTURE: "Nothing has been drawn that a picture could show.",
  },
  limits: {
    picture_panels: limit(100, "Frames, atlases or library items in one picture of an asset."),
    picture_names: limit(60, "Nodes that one picture names."),
    picture_shapes: limit(20_000, "Shapes and cells that the overlays of one picture draw."),
  },
  tools: [
    defineTool({
      name: "godot_screenshot",
      description: "A picture of the edited scene, the game or a file. The user's view stays.",
      policy: { access: "read", effect: "read", timeout: 55 },
      arguments: {
        target,
        path: filePath.optional().describe("Scene, model, image, TileSet, material…"),
        node_path: nodePath.optional().describe("Frame this node."),
        property: name.optional().describe("Show its resource."),
        animation: name.optional(),
        view: namedEnum("view", ["angled", "front", "side", "top", "camera"]).optional().describe("For 3D."),
        camera: camera.optional(),
        area: z.array(coordinate).min(4).max(4).optional().describe("2D: x,y,w,h"),
        grid: z.array(count).min(1).max(4).optional().describe("Cell w,h,gap,margin"),
        overlays: z
          .array(namedEnum("overlay", ["names", "collision", "navigation"]))
          .max(3)
          .optional(),
        frames: count
          .min(1)
          .max(playLimits.sheet_frames.value)
          .default(1)
          .describe("Of the game or animation."),
        interval: count.min(1).max(600).default(10),
        size: count.min(64).max(1920).default(1024).describe("Longest side."),
      },
      result: {
        width: count,
        height: count,
        area: z.string().optional().describe("What a framed picture covers, in the world or the image."),
        camera: camera.optional().describe("That of an angled 3D picture, to change and pass again."),
        picture_frames: z.array(count).optional().describe("The frames in the picture, row by row."),
        panels: z
          .array(namedObject("picture_panel", { caption: z.string(), rect: z.array(count) }))
          .optional()
          .describe("Where each image, atlas or frame is in the picture: x, y, width and height."),
        names: z
          .array(namedObject("picture_name", { path: z.string(), position: z.array(count) }))
          .optional()
          .describe("The nodes that the overlay names, and where they are in the picture."),
      },
    }),
  ],
};
