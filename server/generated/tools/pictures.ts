// Generated from schema/ by `bun run codegen`. Do not edit.

import * as z from "zod";
import type { Tool } from "../../common/tool.ts";
import { formats } from "../constants.ts";

export const picturesTools: Tool[] = [
  {
    listing: {
      name: "godot_screenshot",
      description:
        "A picture of the edited 2D or 3D scene, or of the game. The person's view stays as it is.",
      inputSchema: {
        type: "object",
        properties: {
          target: { type: "string", enum: ["editor", "game"], description: "game: the running game." },
          node_path: { type: "string", description: "Frame this node." },
          view: {
            type: "string",
            enum: ["angled", "front", "side", "top", "camera"],
            description: "For 3D.",
          },
          frames: {
            type: "integer",
            minimum: 1,
            maximum: 16,
            default: 1,
            description: "A contact sheet of the running game.",
          },
          interval: { type: "integer", minimum: 1, maximum: 600, default: 10 },
          size: { type: "integer", minimum: 64, maximum: 1920, default: 1024, description: "Longest side." },
        },
      },
      annotations: { readOnlyHint: true, openWorldHint: false },
    },
    policy: {
      token: "none",
      game: "probe",
      batchable: false,
      destructive: false,
      urgent: false,
      takes_in: true,
      chained: false,
      set: "default",
      access: "read",
      effect: "read",
      timeout: 30,
    },
    arguments: () =>
      z.strictObject({
        target: z.enum(["editor", "game"]).optional(),
        node_path: z.string().max(4096).regex(formats.node_path.pattern).optional(),
        view: z.enum(["angled", "front", "side", "top", "camera"]).optional(),
        frames: z.int().min(1).max(16).default(1),
        interval: z.int().min(1).max(600).default(10),
        size: z.int().min(64).max(1920).default(1024),
      }),
    result: () =>
      z.object({
        width: z.int(),
        height: z.int(),
        area: z.string().optional(),
        picture_frames: z.array(z.int()).optional(),
      }),
  },
];
