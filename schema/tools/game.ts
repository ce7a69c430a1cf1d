import { z } from "zod/v3";
import { filePath, value } from "../fields.ts";
import { change, errors, origin, place, profile, stack } from "../findings.ts";
import { gameSetup, playLimits, playtestPlan, playtestStep, seed, stepPlan } from "../playtest.ts";
import { defineTool, type Family } from "../tool.ts";
import { fieldsOf, namedEnum, namedObject } from "../types.ts";
import { exploreCalls, exploreLimits, exploreTool } from "./explore.ts";
import { runTestsTool, testCalls, testLimits } from "./tests.ts";

const count = z.number().int();
const texts = z.array(z.string());
const userData = namedEnum("user_data", ["copy", "empty", "real"]).optional();
const headless = z.boolean().optional().describe("No window: faster, no pictures.");
const frame = count.describe("Physics frames since the game started.");

const halt = namedObject("halt_report", {
  reason: z.enum(["error", "parse_error", "breakpoint"]),
  message: z.string(),
  ...place,
  stack,
  locals: z.record(value),
  members: z.record(value),
});

const ending = namedEnum("ending", ["quit", "crashed", "stopped", "unknown"]).describe(
  "How the last game ended.",
);
const saved = texts.describe("The files that Play saved first.");

const stepResult = namedObject("step_result", {
  frames: count.describe("Physics frames that this step ran."),
  frame,
  stopped_by: z.enum(["frames", "until", "time"]),
  unmet: z.string().optional().describe("Why `until` does not hold."),
  watched: z
    .array(
      z.object({
        node_path: z.string(),
        property: z.string(),
        value,
        before: value,
        min: z.number().optional(),
        max: z.number().optional(),
        changes: z.array(change).optional().describe("With `trace`."),
        changes_left_out: count.optional(),
      }),
    )
    .optional(),
  signals: z
    .array(
      z.object({ node_path: z.string(), signal: z.string(), frame, arguments: z.array(value), ...origin }),
    )
    .optional(),
  picture_frames: z.array(count).optional().describe("The frames in the picture, row by row."),
  profile: profile.optional(),
});

const scriptLine = namedObject("script_line", place);
const snapshotOutcome = namedEnum("snapshot_outcome", ["stored", "same", "differs"]);

export const game: Family = {
  name: "game",
  title: "The running game",
  errors: {
    GAME_QUIT: "The game quit while the call was waiting for it.",
    GAME_CRASHED: "The game's process died while the call was waiting for it.",
    GAME_UNRESPONSIVE: "The game does not finish its frame. `data.stack` says where, if it is in a script.",
  },
  limits: { ...playLimits, ...exploreLimits, ...testLimits },
  probeCalls: {
    clock: [
      {
        name: "status",
        description: "How far the game is, and whether it is frozen.",
        arguments: z.object({}),
        result: z.object({ frame, frozen: z.boolean() }),
      },
      {
        name: "set_frozen",
        description: "Freezes the game between two frames, or lets it run on.",
        arguments: z.object({ frozen: z.boolean() }),
        result: z.object({ frame }),
      },
      {
        name: "finish",
        description: "Answers if the game has not quit. It must be stopped afterwards.",
        arguments: z.object({}),
        result: z.object({}),
      },
    ],
    playtests: [
      {
        name: "run_script",
        description:
          "A scripted playtest. If the game halts, hangs or quits, its last words are this result.",
        arguments: z.object({
          source: z.string(),
          path: z.string().describe("How errors name the script."),
          allow_errors: z.boolean(),
          snapshot_folder: z.string(),
          update_snapshots: z.boolean(),
        }),
        result: z.object({
          failures: texts,
          line: count.describe("Where the test failed, or else where it is."),
          frame,
          value: value.optional(),
          locals: z.record(value).optional(),
          snapshots: z.array(
            z.object({ name: z.string(), file: z.string(), outcome: snapshotOutcome, base64: z.string() }),
          ),
          hint: z.string(),
        }),
      },
    ],
    search: exploreCalls,
    steps: [
      {
        name: "run_step",
        description: "One godot_step, or one step of a playtest.",
        arguments: z.object({
          step: playtestStep,
          is_test: z.boolean().optional(),
          later_paths: texts.optional().describe("To note whether a node is ever there."),
        }),
        result: z.object({
          step: stepResult,
          failures: texts.describe("Why each unmet `expect` is not met."),
        }),
      },
    ],
    tests: testCalls,
  },
  tools: [
    defineTool({
      name: "godot_play",
      description:
        "Saves as Play does, starts the game, and returns when it is ready or has failed. " +
        'Then read or change it with target "game"; autoloads are at "@root/Name".',
      policy: { access: "edit", effect: "game", timeout: 55 },
      arguments: {
        scene_path: filePath.optional().describe("By default the main scene, else the edited one."),
        frozen: z.boolean().optional().describe("Hold it before the first frame, for godot_step."),
        seed,
        headless,
        user_data: userData.describe("By default real."),
        ...fieldsOf(gameSetup),
        record: z.boolean().optional().describe("The user plays; godot_stop returns it as a playtest."),
      },
      result: {
        scene_path: z.string(),
        seed: count.describe("Pass it again to repeat the run."),
        frozen: z.boolean(),
        headless: z.boolean(),
        autoloads: texts,
        saved,
        errors,
      },
    }),
    defineTool({
      name: "godot_stop",
      description: "Stops the game, if one runs. Edits are allowed again when it returns.",
      policy: { access: "edit", effect: "game", timeout: 15, urgent: true },
      arguments: { save_path: filePath.optional().describe("Keep a recording as this .json.") },
      result: {
        was_running: z.boolean(),
        errors,
        playtest: z
          .record(value)
          .optional()
          .describe("After `record`: arguments of godot_playtest that repeat it."),
        saved: texts.optional(),
      },
    }),
    defineTool({
      name: "godot_step",
      description:
        "Runs the game for exactly so many physics frames with timed input, as fast as it can, " +
        "and leaves it frozen. Returns watched values and signals, and new errors.",
      policy: { access: "edit", effect: "game", timeout: 55, takes_in: false },
      arguments: fieldsOf(stepPlan),
      result: { ...fieldsOf(stepResult), errors },
    }),
    defineTool({
      name: "godot_playtest",
      description:
        "A whole repeatable test: starts the game, runs source or steps, stops. " +
        "An unmet expect, a step's unmet until, or a logged error fails it.",
      policy: { access: "edit", effect: "game", timeout: 55 },
      arguments: {
        source: z
          .string()
          .min(1)
          .optional()
          .describe(
            "GDScript with func run(game). await game.frames(n), hold(action, n), until(callable or signal, n), " +
              "click(text or path), restart(), step({as godot_step}). No await: press(action), release(action), " +
              "node(path), expect(ok, message), snapshot(name, value), trace(name, [paths]), picture().",
          ),
        ...fieldsOf(playtestPlan),
        headless,
        user_data: userData.describe("Its user://, by default a copy."),
        save_path: filePath.optional().describe("Keep the test as this .gd or .json."),
        path: filePath.optional().describe("Replay a kept test."),
        update_snapshots: z.boolean().optional(),
        real_time: z.boolean().optional(),
      },
      result: {
        passed: z.boolean(),
        failures: texts,
        steps: z.array(stepResult).describe("Those that ran; the first that fails ends the test."),
        saved: texts.describe("What Play saved first, and the kept test."),
        errors,
        value: value.optional().describe("What a script's `run` returned."),
        frame: frame.optional().describe("Where a script ended, counted from its last restart."),
        failed_at: scriptLine.optional().describe("The script's line, or that of a kept test's step."),
        locals: z.record(value).optional().describe("Its variables there."),
        prints: texts.optional().describe("The last lines that the script and its game printed."),
        snapshots: z
          .array(z.object({ name: z.string(), path: z.string(), outcome: snapshotOutcome }))
          .optional(),
      },
    }),
    exploreTool,
    runTestsTool,
    defineTool({
      name: "godot_debug",
      description:
        "The game's state; at a halt, the error, stack and variables. " +
        "Also freezes, resumes, steps through code and sets breakpoints.",
      policy: { access: "edit", effect: "game", timeout: 15, urgent: true },
      arguments: {
        action: z
          .enum([
            "status",
            "freeze",
            "resume",
            "continue",
            "step_over",
            "step_into",
            "step_out",
            "set_breakpoint",
            "clear_breakpoint",
            "clear_breakpoints",
          ])
          .default("status"),
        path: filePath.optional().describe("The breakpoint's script."),
        line: count.min(1).optional(),
      },
      result: {
        state: z.enum(["stopped", "starting", "running", "frozen", "halted", "unresponsive"]),
        frame: frame.optional(),
        halt: halt.optional(),
        stack: stack.optional().describe("Where an unresponsive game is."),
        ending: ending.optional(),
        exit_code: count.optional(),
        breakpoints: z.array(scriptLine),
      },
    }),
  ],
};
