import { z } from "zod/v3";
import { value } from "./fields.ts";

export const modes = ["edit", "play", "transition", "disconnected"] as const;

export const context = z.object({
  mode: z.enum(modes),
  scene: z.string().optional().describe("The edited scene's file; empty until it is first saved."),
  scene_token: z.string().optional().describe("Names the edited scene in this editor session."),
  dirty: z.boolean().optional().describe("The edited scene has unsaved changes."),
});

export const envelope = z.object({
  ok: z.boolean(),
  code: z.string().describe("OK, or an error code."),
  message: z.string(),
  data: z.record(value),
  warnings: z.array(z.string()).optional(),
  action_id: z.number().int().optional().describe("Of an edit, for godot_get_history and godot_revert."),
  context,
});
