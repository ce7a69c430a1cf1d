import { z } from "zod/v3";
import { filePath, formatted, name, nodePath, valueAsText } from "./fields.ts";
import { limit } from "./limits.ts";
import { fieldsOf, namedObject } from "./types.ts";

export const playLimits = {
  playtest_version: limit(1, "The version of the playtest files that are written, and the newest read."),
  playtest_steps: limit(64, "Steps in one playtest."),
  step_frames: limit(216_000, "Physics frames in one step."),
  until_frames: limit(600, "Frames that a step waits for its condition, unless it says otherwise."),
  step_inputs: limit(1024, "Inputs in one step."),
  step_watches: limit(32, "Watches, expectations or changes in one step."),
  sheet_frames: limit(16, "Frames on one contact sheet."),
  pictures: limit(4, "Pictures in one reply."),
  picture_bytes: limit(700_000, "Bytes of one picture."),
  breakpoints: limit(64, "Breakpoints that godot_debug keeps."),
  user_data_files: limit(20_000, "Files and folders in a user:// that is copied for a run."),
  user_data_bytes: limit(500_000_000, "Bytes in a user:// that is copied for a run."),
  snapshot_version: limit(1, "The version of the snapshot files that are written and read."),
  snapshot_bytes: limit(3_000_000, "Bytes of the snapshots that one playtest stores."),
  foreign_wait_frames: limit(3600, "Frames that a scripted playtest may await something other than `game`."),
  game_stall_ms: limit(5000, "Time in one call of a script after which the game counts as stuck."),
};

const frames = z.number().int().min(0).max(playLimits.step_frames.value);
const frameCount = z.number().int().min(1).max(playLimits.step_frames.value);
const pair = z.array(z.number()).min(2).max(2).optional();
const few = <T extends z.ZodTypeAny>(item: T) => z.array(item).max(playLimits.step_watches.value).optional();

export const input = namedObject("step_input", {
  action: name.optional(),
  event: name
    .optional()
    .describe('Or a key or button: "Ctrl+S", "mouse_left", "joy_a", "joy_left_x-", "touch".'),
  text: name.optional().describe("Or text to type."),
  click: nodePath.optional().describe("Or a Control to click."),
  position: pair.describe("Mouse [x, y] in the viewport."),
  motion: pair.describe("Relative mouse motion."),
  frame: frames.optional().describe("When, from the step's start."),
  hold: frameCount.optional().describe("Frames held, by default 1."),
  strength: z.number().min(0.001).max(1).optional(),
  repeat: z.number().int().min(1).max(playLimits.step_inputs.value).optional(),
  every: frameCount.optional(),
});

export const condition = namedObject("condition", {
  node_path: nodePath.optional(),
  property: name.optional(),
  comparison: z.enum(["==", "!=", "<", "<=", ">", ">=", "exists", "absent"]).optional(),
  value: valueAsText.optional(),
  tolerance: z.number().min(0).optional(),
  signal: name.optional().describe("Or: this signal fired."),
});

const watch = namedObject("watch", {
  node_path: nodePath,
  property: name.optional(),
  signal: name.optional().describe('"*": all of its script.'),
  trace: z.boolean().optional().describe("Tell who did it. Slow."),
});

export const stepPlan = namedObject("step_plan", {
  frames: frameCount.optional().describe("By default as the inputs need, or 600 with until."),
  inputs: z.array(input).max(playLimits.step_inputs.value).optional(),
  until: condition.optional().describe('Ends the step early. The property may be "position:x".'),
  watch: few(watch),
  screenshots: z
    .number()
    .int()
    .min(0)
    .max(playLimits.sheet_frames.value)
    .optional()
    .describe("1: the last frame. More: a contact sheet."),
  profile: z.boolean().optional().describe("Frame times, slow functions, leaks."),
});

export const playtestStep = namedObject("playtest_step", {
  set: few(namedObject("step_change", { node_path: nodePath, property: name, value: valueAsText })),
  ...fieldsOf(stepPlan),
  expect: few(condition),
});

export const seed = z.number().int().optional();

export const gameSetup = namedObject("game_setup", {
  window_size: formatted("window_size").optional().describe('"1280x720"'),
  locale: formatted("locale").optional(),
  arguments: z.array(name).max(64).optional(),
});

/** A playtest file holds these and `version`. */
export const playtestPlan = namedObject("playtest_plan", {
  scene_path: filePath.optional(),
  seed,
  allow_errors: z.boolean().optional(),
  ...fieldsOf(gameSetup),
  steps: z
    .array(playtestStep)
    .min(1)
    .max(playLimits.playtest_steps.value)
    .optional()
    .describe("As godot_step. set comes before the frames; expect after them, with conditions like until."),
});
