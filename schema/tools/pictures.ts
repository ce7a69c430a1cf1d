import { z } from "zod/v3";
import { nodePath, target } from "../fields.ts";
import { playLimits } from "../playtest.ts";
import { defineTool, type Family } from "../tool.ts";
import { namedEnum } from "../types.ts";

const count = z.number().int();

export const pictures: Family = {
  name: "pictures",
  title: "Pictures",
  errors: {
    NO_PICTURE: "Nothing has been drawn that a picture could show.",
  },
  tools: [
    defineTool({
      name: "godot_screenshot",
      description:
        "A picture of the edited 2D or 3D scene, or of the game. The person's view stays as it is.",
      policy: { access: "read", effect: "read", timeout: 30 },
      arguments: {
        target,
        node_path: nodePath.optional().describe("Frame this node."),
        view: namedEnum("view", ["angled", "front", "side", "top", "camera"]).optional().describe("For 3D."),
        frames: count
          .min(1)
          .max(playLimits.sheet_frames.value)
          .default(1)
          .describe("A contact sheet of the running game."),
        interval: count.min(1).max(600).default(10),
        size: count.min(64).max(1920).default(1024).describe("Longest side."),
      },
      result: {
        width: count,
        height: count,
        area: z.string().optional().describe("What a framed picture covers, in the world."),
        picture_frames: z.array(count).optional().describe("The frames in the picture, row by row."),
      },
    }),
  ],
};
