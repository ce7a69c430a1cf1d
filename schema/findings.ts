// What the running game reports about itself: stacks, errors, traces and profiles.
import { z } from "zod/v3";
import { value } from "./fields.ts";
import { namedObject } from "./types.ts";

const count = z.number().int();

export const place = { path: z.string(), line: count };
export const stack = z.array(namedObject("stack_frame", { ...place, function: z.string() }));

export const errors = z
  .array(namedObject("game_error", { message: z.string(), ...place, count }))
  .describe("Errors that the game logged since the last report.");

export const origin = {
  stack: stack.optional().describe("With `trace`: the line that did it, and its callers."),
  cause: z.string().optional().describe("With `trace`: what did it, where that is not just a line."),
};

export const change = namedObject("traced_change", {
  frame: count,
  value,
  ...origin,
  certain: z.boolean().describe("If false, `cause` says what is in doubt."),
});

const times = namedObject("frame_times", {
  mean: z.number(),
  max: z.number(),
  p50: z.number().optional(),
  p95: z.number().optional(),
  p99: z.number().optional(),
});

const functions = z.array(
  namedObject("function_time", {
    ...place,
    function: z.string(),
    self_ms: z.number(),
    total_ms: z.number().describe("With the functions that it calls."),
    calls: count,
  }),
);

const growth = namedObject("class_growth", {
  type: z.string().describe("A class's name, or a script's path."),
  kind: z.enum(["nodes", "orphan_nodes", "objects"]),
  added: count,
});

export const profile = namedObject("step_profile", {
  frame_ms: times,
  process_ms: times,
  physics_ms: times,
  monitors: z.record(z.number()),
  functions: functions.optional().describe("By their own time in the step."),
  worst_frame: z
    .object({ frame: count, ms: z.number(), process_ms: z.number(), physics_ms: z.number(), functions })
    .optional(),
  growing: z.array(growth).optional().describe("The classes whose number kept rising."),
});

export const engineState = namedObject("engine_state", {
  paused: z.boolean(),
  time_scale: z.number(),
  locale: z.string(),
  focus: z.string().describe("The control that has the keyboard's focus; empty if none has."),
  mouse_mode: z.string(),
  pressed_actions: z.array(z.string()),
  buses: z.array(
    namedObject("bus_state", {
      name: z.string(),
      volume_db: value,
      mute: z.boolean(),
      solo: z.boolean(),
      send: z.string(),
      effects: z.array(z.string()),
    }),
  ),
  statics: z.record(value).describe('The static variables of the loaded scripts, such as "Stats.kills".'),
});
