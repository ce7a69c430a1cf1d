// Generated from schema/ by `bun run codegen`. Do not edit.

import * as z from "zod";
import type { Tool } from "../../common/tool.ts";
import { formats } from "../constants.ts";

export const picturesTools: Tool[] = [
  {
    listing: {
      name: "godot_screenshot",
      description: "A picture of the edited scene, the game or a file. The user's view stays.",
      inputSchema: {
        type: "object",
        properties: {
          target: { type: "string", enum: ["editor", "game"], description: "game: the running game." },
          path: { type: "string", description: "Scene, model, image, TileSet, material…" },
          node_path: { type: "string", description: "Frame this node." },
          property: { type: "string", description: "Show its resource." },
          animation: { type: "string" },
          view: {
            type: "string",
            enum: ["angled", "front", "side", "top", "camera"],
            description: "For 3D.",
          },
          camera: {
            type: "object",
            properties: {
              position: { type: "array", items: { type: "number" } },
              look_at: { type: "array", items: { type: "number" } },
              fov: { type: "number" },
            },
          },
          area: { type: "array", items: { type: "number" }, description: "2D: x,y,w,h" },
          grid: { type: "array", items: { type: "integer" }, description: "Cell w,h,gap,margin" },
          overlays: { type: "array", items: { type: "string", enum: ["names", "collision", "navigation"] } },
          frames: {
            type: "integer",
            minimum: 1,
            maximum: 16,
            default: 1,
            description: "Of the game or animation.",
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
      timeout: 55,
    },
    arguments: () =>
      z.strictObject({
        target: z.enum(["editor", "game"]).optional(),
        path: z.string().max(4096).regex(formats.file_path.pattern).optional(),
        node_path: z.string().max(4096).regex(formats.node_path.pattern).optional(),
        property: z.string().min(1).max(4096).optional(),
        animation: z.string().min(1).max(4096).optional(),
        view: z.enum(["angled", "front", "side", "top", "camera"]).optional(),
        camera: z
          .strictObject({
            position: z.array(z.number()).min(3).max(3).optional(),
            look_at: z.array(z.number()).min(3).max(3).optional(),
            fov: z.number().optional(),
          })
          .optional(),
        area: z.array(z.number()).min(4).max(4).optional(),
        grid: z.array(z.int()).min(1).max(4).optional(),
        overlays: z
          .array(z.enum(["names", "collision", "navigation"]))
          .max(3)
          .optional(),
        frames: z.int().min(1).max(16).default(1),
        interval: z.int().min(1).max(600).default(10),
        size: z.int().min(64).max(1920).default(1024),
      }),
    result: () =>
      z.object({
        width: z.int(),
        height: z.int(),
        area: z.string().optional(),
        camera: z
          .object({
            position: z.array(z.number()).min(3).max(3).optional(),
            look_at: z.array(z.number()).min(3).max(3).optional(),
            fov: z.number().optional(),
          })
          .optional(),
        picture_frames: z.array(z.int()).optional(),
        panels: z.array(z.object({ caption: z.string(), rect: z.array(z.int()) })).optional(),
        names: z.array(z.object({ path: z.string(), position: z.array(z.int()) })).optional(),
      }),
  },
];
