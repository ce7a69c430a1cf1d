// Generated from schema/ by `bun run codegen`. Do not edit.

import * as z from "zod";
import type { Tool } from "../../common/tool.ts";
import { formats } from "../constants.ts";

export const gameTools: Tool[] = [
  {
    listing: {
      name: "godot_play",
      description:
        'Saves as Play does, starts the game, and returns when it is ready or has failed. Then read or change it with target "game"; autoloads are at "@root/Name".',
      inputSchema: {
        type: "object",
        properties: {
          scene_path: { type: "string", description: "By default the main scene, else the edited one." },
          frozen: { type: "boolean", description: "Hold it before the first frame, for godot_step." },
          seed: { type: "integer" },
          headless: { type: "boolean", description: "No window: faster, no pictures." },
          user_data: { type: "string", enum: ["copy", "empty", "real"], description: "By default real." },
          window_size: { type: "string", description: '"1280x720"' },
          locale: { type: "string" },
          arguments: { type: "array", items: { type: "string" } },
          record: { type: "boolean", description: "The user plays; godot_stop returns it as a playtest." },
        },
      },
      annotations: { readOnlyHint: false, destructiveHint: false, openWorldHint: false },
    },
    policy: {
      token: "none",
      game: "none",
      batchable: false,
      destructive: false,
      urgent: false,
      takes_in: true,
      chained: false,
      set: "default",
      access: "edit",
      effect: "game",
      timeout: 55,
    },
    arguments: () =>
      z.strictObject({
        scene_path: z.string().max(4096).regex(formats.file_path.pattern).optional(),
        frozen: z.boolean().optional(),
        seed: z.int().optional(),
        headless: z.boolean().optional(),
        user_data: z.enum(["copy", "empty", "real"]).optional(),
        window_size: z.string().max(4096).regex(formats.window_size.pattern).optional(),
        locale: z.string().max(4096).regex(formats.locale.pattern).optional(),
        arguments: z.array(z.string().min(1).max(4096)).max(64).optional(),
        record: z.boolean().optional(),
      }),
    result: () =>
      z.object({
        scene_path: z.string(),
        seed: z.int(),
        frozen: z.boolean(),
        headless: z.boolean(),
        autoloads: z.array(z.string()),
        saved: z.array(z.string()),
        errors: z.array(z.object({ message: z.string(), path: z.string(), line: z.int(), count: z.int() })),
      }),
  },
  {
    listing: {
      name: "godot_stop",
      description: "Stops the game, if one runs. Edits are allowed again when it returns.",
      inputSchema: {
        type: "object",
        properties: { save_path: { type: "string", description: "Keep a recording as this .json." } },
      },
      annotations: { readOnlyHint: false, destructiveHint: false, openWorldHint: false },
    },
    policy: {
      token: "none",
      game: "none",
      batchable: false,
      destructive: false,
      urgent: true,
      takes_in: false,
      chained: false,
      set: "default",
      access: "edit",
      effect: "game",
      timeout: 15,
    },
    arguments: () =>
      z.strictObject({ save_path: z.string().max(4096).regex(formats.file_path.pattern).optional() }),
    result: () =>
      z.object({
        was_running: z.boolean(),
        errors: z.array(z.object({ message: z.string(), path: z.string(), line: z.int(), count: z.int() })),
        playtest: z.record(z.string(), z.unknown()).optional(),
        saved: z.array(z.string()).optional(),
      }),
  },
  {
    listing: {
      name: "godot_step",
      description:
        "Runs the game for exactly so many physics frames with timed input, as fast as it can, and leaves it frozen. Returns watched values and signals, and new errors.",
      inputSchema: {
        type: "object",
        properties: {
          frames: {
            type: "integer",
            minimum: 1,
            maximum: 216000,
            description: "By default as the inputs need, or 600 with until.",
          },
          inputs: {
            type: "array",
            items: {
              type: "object",
              properties: {
                action: { type: "string" },
                event: {
                  type: "string",
                  description: 'Or a key or button: "Ctrl+S", "mouse_left", "joy_a", "joy_left_x-", "touch".',
                },
                text: { type: "string", description: "Or text to type." },
                click: { type: "string", description: "Or a Control to click." },
                position: {
                  type: "array",
                  items: { type: "number" },
                  description: "Mouse [x, y] in the viewport.",
                },
                motion: { type: "array", items: { type: "number" }, description: "Relative mouse motion." },
                frame: {
                  type: "integer",
                  minimum: 0,
                  maximum: 216000,
                  description: "When, from the step's start.",
                },
                hold: {
                  type: "integer",
                  minimum: 1,
                  maximum: 216000,
                  description: "Frames held, by default 1.",
                },
                strength: { type: "number", minimum: 0.001, maximum: 1 },
                repeat: { type: "integer", minimum: 1, maximum: 1024 },
                every: { type: "integer", minimum: 1, maximum: 216000 },
              },
            },
          },
          until: {
            type: "object",
            properties: {
              node_path: { type: "string" },
              property: { type: "string" },
              comparison: { type: "string", enum: ["==", "!=", "<", "<=", ">", ">=", "exists", "absent"] },
              value: { type: "string", description: "As text." },
              tolerance: { type: "number", minimum: 0 },
              signal: { type: "string", description: "Or: this signal fired." },
            },
            description: 'Ends the step early. The property may be "position:x".',
          },
          watch: {
            type: "array",
            items: {
              type: "object",
              properties: {
                node_path: { type: "string" },
                property: { type: "string" },
                signal: { type: "string", description: '"*": all of its script.' },
                trace: { type: "boolean", description: "Tell who did it. Slow." },
              },
              required: ["node_path"],
            },
          },
          screenshots: {
            type: "integer",
            minimum: 0,
            maximum: 16,
            description: "1: the last frame. More: a contact sheet.",
          },
          profile: { type: "boolean", description: "Frame times, slow functions, leaks." },
        },
      },
      annotations: { readOnlyHint: false, destructiveHint: false, openWorldHint: false },
    },
    policy: {
      token: "none",
      game: "none",
      batchable: false,
      destructive: false,
      urgent: false,
      takes_in: false,
      chained: false,
      set: "default",
      access: "edit",
      effect: "game",
      timeout: 55,
    },
    arguments: () =>
      z.strictObject({
        frames: z.int().min(1).max(216000).optional(),
        inputs: z
          .array(
            z.strictObject({
              action: z.string().min(1).max(4096).optional(),
              event: z.string().min(1).max(4096).optional(),
              text: z.string().min(1).max(4096).optional(),
              click: z.string().max(4096).regex(formats.node_path.pattern).optional(),
              position: z.array(z.number()).min(2).max(2).optional(),
              motion: z.array(z.number()).min(2).max(2).optional(),
              frame: z.int().min(0).max(216000).optional(),
              hold: z.int().min(1).max(216000).optional(),
              strength: z.number().min(0.001).max(1).optional(),
              repeat: z.int().min(1).max(1024).optional(),
              every: z.int().min(1).max(216000).optional(),
            }),
          )
          .max(1024)
          .optional(),
        until: z
          .strictObject({
            node_path: z.string().max(4096).regex(formats.node_path.pattern).optional(),
            property: z.string().min(1).max(4096).optional(),
            comparison: z.enum(["==", "!=", "<", "<=", ">", ">=", "exists", "absent"]).optional(),
            value: z.unknown().optional(),
            tolerance: z.number().min(0).optional(),
            signal: z.string().min(1).max(4096).optional(),
          })
          .optional(),
        watch: z
          .array(
            z.strictObject({
              node_path: z.string().max(4096).regex(formats.node_path.pattern),
              property: z.string().min(1).max(4096).optional(),
              signal: z.string().min(1).max(4096).optional(),
              trace: z.boolean().optional(),
            }),
          )
          .max(32)
          .optional(),
        screenshots: z.int().min(0).max(16).optional(),
        profile: z.boolean().optional(),
      }),
    result: () =>
      z.object({
        frames: z.int(),
        frame: z.int(),
        stopped_by: z.enum(["frames", "until", "time"]),
        unmet: z.string().optional(),
        watched: z
          .array(
            z.object({
              node_path: z.string(),
              property: z.string(),
              value: z.unknown().nonoptional(),
              before: z.unknown().nonoptional(),
              min: z.number().optional(),
              max: z.number().optional(),
              changes: z
                .array(
                  z.object({
                    frame: z.int(),
                    value: z.unknown().nonoptional(),
                    stack: z
                      .array(z.object({ path: z.string(), line: z.int(), function: z.string() }))
                      .optional(),
                    cause: z.string().optional(),
                    certain: z.boolean(),
                  }),
                )
                .optional(),
              changes_left_out: z.int().optional(),
            }),
          )
          .optional(),
        signals: z
          .array(
            z.object({
              node_path: z.string(),
              signal: z.string(),
              frame: z.int(),
              arguments: z.array(z.unknown()),
              stack: z.array(z.object({ path: z.string(), line: z.int(), function: z.string() })).optional(),
              cause: z.string().optional(),
            }),
          )
          .optional(),
        picture_frames: z.array(z.int()).optional(),
        profile: z
          .object({
            frame_ms: z.object({
              mean: z.number(),
              max: z.number(),
              p50: z.number().optional(),
              p95: z.number().optional(),
              p99: z.number().optional(),
            }),
            process_ms: z.object({
              mean: z.number(),
              max: z.number(),
              p50: z.number().optional(),
              p95: z.number().optional(),
              p99: z.number().optional(),
            }),
            physics_ms: z.object({
              mean: z.number(),
              max: z.number(),
              p50: z.number().optional(),
              p95: z.number().optional(),
              p99: z.number().optional(),
            }),
            monitors: z.record(z.string(), z.number()),
            functions: z
              .array(
                z.object({
                  path: z.string(),
                  line: z.int(),
                  function: z.string(),
                  self_ms: z.number(),
                  total_ms: z.number(),
                  calls: z.int(),
                }),
              )
              .optional(),
            worst_frame: z
              .object({
                frame: z.int(),
                ms: z.number(),
                process_ms: z.number(),
                physics_ms: z.number(),
                functions: z.array(
                  z.object({
                    path: z.string(),
                    line: z.int(),
                    function: z.string(),
                    self_ms: z.number(),
                    total_ms: z.number(),
                    calls: z.int(),
                  }),
                ),
              })
              .optional(),
            growing: z
              .array(
                z.object({
                  type: z.string(),
                  kind: z.enum(["nodes", "orphan_nodes", "objects"]),
                  added: z.int(),
                }),
              )
              .optional(),
          })
          .optional(),
        errors: z.array(z.object({ message: z.string(), path: z.string(), line: z.int(), count: z.int() })),
      }),
  },
  {
    listing: {
      name: "godot_playtest",
      description:
        "A whole repeatable test: starts the game, runs source or steps, stops. An unmet expect, a step's unmet until, or a logged error fails it.",
      inputSchema: {
        type: "object",
        properties: {
          source: {
            type: "string",
            description:
              "GDScript with func run(game). await game.frames(n), hold(action, n), until(callable or signal, n), click(text or path), restart(), step({as godot_step}). No await: press(action), release(action), node(path), expect(ok, message), snapshot(name, value), trace(name, [paths]), picture().",
          },
          scene_path: { type: "string" },
          seed: { type: "integer" },
          allow_errors: { type: "boolean" },
          window_size: { type: "string", description: '"1280x720"' },
          locale: { type: "string" },
          arguments: { type: "array", items: { type: "string" } },
          steps: {
            type: "array",
            items: {
              type: "object",
              properties: {
                set: {
                  type: "array",
                  items: {
                    type: "object",
                    properties: {
                      node_path: { type: "string" },
                      property: { type: "string" },
                      value: { type: "string", description: "As text." },
                    },
                    required: ["node_path", "property", "value"],
                  },
                },
                frames: {
                  type: "integer",
                  minimum: 1,
                  maximum: 216000,
                  description: "By default as the inputs need, or 600 with until.",
                },
                inputs: {
                  type: "array",
                  items: {
                    type: "object",
                    properties: {
                      action: { type: "string" },
                      event: {
                        type: "string",
                        description:
                          'Or a key or button: "Ctrl+S", "mouse_left", "joy_a", "joy_left_x-", "touch".',
                      },
                      text: { type: "string", description: "Or text to type." },
                      click: { type: "string", description: "Or a Control to click." },
                      position: {
                        type: "array",
                        items: { type: "number" },
                        description: "Mouse [x, y] in the viewport.",
                      },
                      motion: {
                        type: "array",
                        items: { type: "number" },
                        description: "Relative mouse motion.",
                      },
                      frame: {
                        type: "integer",
                        minimum: 0,
                        maximum: 216000,
                        description: "When, from the step's start.",
                      },
                      hold: {
                        type: "integer",
                        minimum: 1,
                        maximum: 216000,
                        description: "Frames held, by default 1.",
                      },
                      strength: { type: "number", minimum: 0.001, maximum: 1 },
                      repeat: { type: "integer", minimum: 1, maximum: 1024 },
                      every: { type: "integer", minimum: 1, maximum: 216000 },
                    },
                  },
                },
                until: {
                  type: "object",
                  properties: {
                    node_path: { type: "string" },
                    property: { type: "string" },
                    comparison: {
                      type: "string",
                      enum: ["==", "!=", "<", "<=", ">", ">=", "exists", "absent"],
                    },
                    value: { type: "string", description: "As text." },
                    tolerance: { type: "number", minimum: 0 },
                    signal: { type: "string", description: "Or: this signal fired." },
                  },
                  description: 'Ends the step early. The property may be "position:x".',
                },
                watch: {
                  type: "array",
                  items: {
                    type: "object",
                    properties: {
                      node_path: { type: "string" },
                      property: { type: "string" },
                      signal: { type: "string", description: '"*": all of its script.' },
                      trace: { type: "boolean", description: "Tell who did it. Slow." },
                    },
                    required: ["node_path"],
                  },
                },
                screenshots: {
                  type: "integer",
                  minimum: 0,
                  maximum: 16,
                  description: "1: the last frame. More: a contact sheet.",
                },
                profile: { type: "boolean", description: "Frame times, slow functions, leaks." },
                expect: {
                  type: "array",
                  items: {
                    type: "object",
                    properties: {
                      node_path: { type: "string" },
                      property: { type: "string" },
                      comparison: {
                        type: "string",
                        enum: ["==", "!=", "<", "<=", ">", ">=", "exists", "absent"],
                      },
                      value: { type: "string", description: "As text." },
                      tolerance: { type: "number", minimum: 0 },
                      signal: { type: "string", description: "Or: this signal fired." },
                    },
                  },
                },
              },
            },
            description:
              "As godot_step. set comes before the frames; expect after them, with conditions like until.",
          },
          headless: { type: "boolean", description: "No window: faster, no pictures." },
          user_data: {
            type: "string",
            enum: ["copy", "empty", "real"],
            description: "Its user://, by default a copy.",
          },
          save_path: { type: "string", description: "Keep the test as this .gd or .json." },
          path: { type: "string", description: "Replay a kept test." },
          update_snapshots: { type: "boolean" },
          real_time: { type: "boolean" },
        },
      },
      annotations: { readOnlyHint: false, destructiveHint: false, openWorldHint: false },
    },
    policy: {
      token: "none",
      game: "none",
      batchable: false,
      destructive: false,
      urgent: false,
      takes_in: true,
      chained: false,
      set: "default",
      access: "edit",
      effect: "game",
      timeout: 55,
    },
    arguments: () =>
      z.strictObject({
        source: z.string().min(1).optional(),
        scene_path: z.string().max(4096).regex(formats.file_path.pattern).optional(),
        seed: z.int().optional(),
        allow_errors: z.boolean().optional(),
        window_size: z.string().max(4096).regex(formats.window_size.pattern).optional(),
        locale: z.string().max(4096).regex(formats.locale.pattern).optional(),
        arguments: z.array(z.string().min(1).max(4096)).max(64).optional(),
        steps: z
          .array(
            z.strictObject({
              set: z
                .array(
                  z.strictObject({
                    node_path: z.string().max(4096).regex(formats.node_path.pattern),
                    property: z.string().min(1).max(4096),
                    value: z.unknown().nonoptional(),
                  }),
                )
                .max(32)
                .optional(),
              frames: z.int().min(1).max(216000).optional(),
              inputs: z
                .array(
                  z.strictObject({
                    action: z.string().min(1).max(4096).optional(),
                    event: z.string().min(1).max(4096).optional(),
                    text: z.string().min(1).max(4096).optional(),
                    click: z.string().max(4096).regex(formats.node_path.pattern).optional(),
                    position: z.array(z.number()).min(2).max(2).optional(),
                    motion: z.array(z.number()).min(2).max(2).optional(),
                    frame: z.int().min(0).max(216000).optional(),
                    hold: z.int().min(1).max(216000).optional(),
                    strength: z.number().min(0.001).max(1).optional(),
                    repeat: z.int().min(1).max(1024).optional(),
                    every: z.int().min(1).max(216000).optional(),
                  }),
                )
                .max(1024)
                .optional(),
              until: z
                .strictObject({
                  node_path: z.string().max(4096).regex(formats.node_path.pattern).optional(),
                  property: z.string().min(1).max(4096).optional(),
                  comparison: z.enum(["==", "!=", "<", "<=", ">", ">=", "exists", "absent"]).optional(),
                  value: z.unknown().optional(),
                  tolerance: z.number().min(0).optional(),
                  signal: z.string().min(1).max(4096).optional(),
                })
                .optional(),
              watch: z
                .array(
                  z.strictObject({
                    node_path: z.string().max(4096).regex(formats.node_path.pattern),
                    property: z.string().min(1).max(4096).optional(),
                    signal: z.string().min(1).max(4096).optional(),
                    trace: z.boolean().optional(),
                  }),
                )
                .max(32)
                .optional(),
              screenshots: z.int().min(0).max(16).optional(),
              profile: z.boolean().optional(),
              expect: z
                .array(
                  z.strictObject({
                    node_path: z.string().max(4096).regex(formats.node_path.pattern).optional(),
                    property: z.string().min(1).max(4096).optional(),
                    comparison: z.enum(["==", "!=", "<", "<=", ">", ">=", "exists", "absent"]).optional(),
                    value: z.unknown().optional(),
                    tolerance: z.number().min(0).optional(),
                    signal: z.string().min(1).max(4096).optional(),
                  }),
                )
                .max(32)
                .optional(),
            }),
          )
          .min(1)
          .max(64)
          .optional(),
        headless: z.boolean().optional(),
        user_data: z.enum(["copy", "empty", "real"]).optional(),
        save_path: z.string().max(4096).regex(formats.file_path.pattern).optional(),
        path: z.string().max(4096).regex(formats.file_path.pattern).optional(),
        update_snapshots: z.boolean().optional(),
        real_time: z.boolean().optional(),
      }),
    result: () =>
      z.object({
        passed: z.boolean(),
        failures: z.array(z.string()),
        steps: z.array(
          z.object({
            frames: z.int(),
            frame: z.int(),
            stopped_by: z.enum(["frames", "until", "time"]),
            unmet: z.string().optional(),
            watched: z
              .array(
                z.object({
                  node_path: z.string(),
                  property: z.string(),
                  value: z.unknown().nonoptional(),
                  before: z.unknown().nonoptional(),
                  min: z.number().optional(),
                  max: z.number().optional(),
                  changes: z
                    .array(
                      z.object({
                        frame: z.int(),
                        value: z.unknown().nonoptional(),
                        stack: z
                          .array(z.object({ path: z.string(), line: z.int(), function: z.string() }))
                          .optional(),
                        cause: z.string().optional(),
                        certain: z.boolean(),
                      }),
                    )
                    .optional(),
                  changes_left_out: z.int().optional(),
                }),
              )
              .optional(),
            signals: z
              .array(
                z.object({
                  node_path: z.string(),
                  signal: z.string(),
                  frame: z.int(),
                  arguments: z.array(z.unknown()),
                  stack: z
                    .array(z.object({ path: z.string(), line: z.int(), function: z.string() }))
                    .optional(),
                  cause: z.string().optional(),
                }),
              )
              .optional(),
            picture_frames: z.array(z.int()).optional(),
            profile: z
              .object({
                frame_ms: z.object({
                  mean: z.number(),
                  max: z.number(),
                  p50: z.number().optional(),
                  p95: z.number().optional(),
                  p99: z.number().optional(),
                }),
                process_ms: z.object({
                  mean: z.number(),
                  max: z.number(),
                  p50: z.number().optional(),
                  p95: z.number().optional(),
                  p99: z.number().optional(),
                }),
                physics_ms: z.object({
                  mean: z.number(),
                  max: z.number(),
                  p50: z.number().optional(),
                  p95: z.number().optional(),
                  p99: z.number().optional(),
                }),
                monitors: z.record(z.string(), z.number()),
                functions: z
                  .array(
                    z.object({
                      path: z.string(),
                      line: z.int(),
                      function: z.string(),
                      self_ms: z.number(),
                      total_ms: z.number(),
                      calls: z.int(),
                    }),
                  )
                  .optional(),
                worst_frame: z
                  .object({
                    frame: z.int(),
                    ms: z.number(),
                    process_ms: z.number(),
                    physics_ms: z.number(),
                    functions: z.array(
                      z.object({
                        path: z.string(),
                        line: z.int(),
                        function: z.string(),
                        self_ms: z.number(),
                        total_ms: z.number(),
                        calls: z.int(),
                      }),
                    ),
                  })
                  .optional(),
                growing: z
                  .array(
                    z.object({
                      type: z.string(),
                      kind: z.enum(["nodes", "orphan_nodes", "objects"]),
                      added: z.int(),
                    }),
                  )
                  .optional(),
              })
              .optional(),
          }),
        ),
        saved: z.array(z.string()),
        errors: z.array(z.object({ message: z.string(), path: z.string(), line: z.int(), count: z.int() })),
        value: z.unknown().optional(),
        frame: z.int().optional(),
        failed_at: z.object({ path: z.string(), line: z.int() }).optional(),
        locals: z.record(z.string(), z.unknown()).optional(),
        prints: z.array(z.string()).optional(),
        snapshots: z
          .array(
            z.object({ name: z.string(), path: z.string(), outcome: z.enum(["stored", "same", "differs"]) }),
          )
          .optional(),
      }),
  },
  {
    listing: {
      name: "godot_explore",
      description:
        "Plays the game by itself, headless. Finds inputs that reach goal; and errors, crashes, hangs, falls, leaks and never conditions. Each result comes as a short, confirmed playtest.",
      inputSchema: {
        type: "object",
        properties: {
          scene_path: { type: "string" },
          goal: {
            type: "object",
            properties: {
              node_path: { type: "string" },
              property: { type: "string" },
              comparison: { type: "string", enum: ["==", "!=", "<", "<=", ">", ">=", "exists", "absent"] },
              value: { type: "string", description: "As text." },
              tolerance: { type: "number", minimum: 0 },
              signal: { type: "string", description: "Or: this signal fired." },
            },
          },
          never: {
            type: "array",
            items: {
              type: "object",
              properties: {
                node_path: { type: "string" },
                property: { type: "string" },
                comparison: { type: "string", enum: ["==", "!=", "<", "<=", ">", ">=", "exists", "absent"] },
                value: { type: "string", description: "As text." },
                tolerance: { type: "number", minimum: 0 },
                signal: { type: "string", description: "Or: this signal fired." },
              },
            },
          },
          state: {
            type: "array",
            items: {
              type: "object",
              properties: {
                node_path: { type: "string" },
                property: { type: "string" },
                step: { type: "number", minimum: 0 },
              },
              required: ["node_path", "property"],
            },
            description: "Values that make a state new.",
          },
          actions: {
            type: "array",
            items: { type: "string" },
            description: "Actions or keys; by default the game's.",
          },
          seconds: { type: "number", minimum: 0.1 },
          seed: { type: "integer" },
          cursor: { type: "string", description: "Search on." },
        },
      },
      annotations: { readOnlyHint: false, destructiveHint: false, openWorldHint: false },
    },
    policy: {
      token: "none",
      game: "none",
      batchable: false,
      destructive: false,
      urgent: false,
      takes_in: true,
      chained: false,
      set: "default",
      access: "edit",
      effect: "game",
      timeout: 55,
    },
    arguments: () =>
      z.strictObject({
        scene_path: z.string().max(4096).regex(formats.file_path.pattern).optional(),
        goal: z
          .strictObject({
            node_path: z.string().max(4096).regex(formats.node_path.pattern).optional(),
            property: z.string().min(1).max(4096).optional(),
            comparison: z.enum(["==", "!=", "<", "<=", ">", ">=", "exists", "absent"]).optional(),
            value: z.unknown().optional(),
            tolerance: z.number().min(0).optional(),
            signal: z.string().min(1).max(4096).optional(),
          })
          .optional(),
        never: z
          .array(
            z.strictObject({
              node_path: z.string().max(4096).regex(formats.node_path.pattern).optional(),
              property: z.string().min(1).max(4096).optional(),
              comparison: z.enum(["==", "!=", "<", "<=", ">", ">=", "exists", "absent"]).optional(),
              value: z.unknown().optional(),
              tolerance: z.number().min(0).optional(),
              signal: z.string().min(1).max(4096).optional(),
            }),
          )
          .max(32)
          .optional(),
        state: z
          .array(
            z.strictObject({
              node_path: z.string().max(4096).regex(formats.node_path.pattern),
              property: z.string().min(1).max(4096),
              step: z.number().min(0).optional(),
            }),
          )
          .max(32)
          .optional(),
        actions: z.array(z.string().min(1).max(4096)).max(32).optional(),
        seconds: z.number().min(0.1).optional(),
        seed: z.int().optional(),
        cursor: z.string().min(1).max(4096).optional(),
      }),
    result: () =>
      z.object({
        reached: z.boolean().optional(),
        playtest: z.record(z.string(), z.unknown()).optional(),
        nearest: z
          .object({ message: z.string(), position: z.unknown().optional(), frame: z.int() })
          .optional(),
        findings: z.array(
          z.object({
            kind: z.enum(["error", "crash", "hang", "fall", "growth", "never"]),
            message: z.string(),
            path: z.string().optional(),
            line: z.int().optional(),
            playtest: z.record(z.string(), z.unknown()),
          }),
        ),
        cursor: z.string().optional(),
        seed: z.int(),
        states: z.int(),
        frames: z.int(),
        actions: z.array(z.string()),
        state: z.array(z.string()),
        saved: z.array(z.string()),
      }),
  },
  {
    listing: {
      name: "godot_run_tests",
      description: "Runs the project's playtests, GUT and gdUnit4 tests.",
      inputSchema: {
        type: "object",
        properties: {
          path: { type: "string" },
          name: { type: "string", description: "Part of it." },
          cursor: { type: "string" },
          timeout: { type: "integer", minimum: 0, maximum: 86400, description: "Seconds a test." },
          headless: { type: "boolean" },
          update_snapshots: { type: "boolean" },
        },
      },
      annotations: { readOnlyHint: false, destructiveHint: false, openWorldHint: false },
    },
    policy: {
      token: "none",
      game: "none",
      batchable: false,
      destructive: false,
      urgent: false,
      takes_in: true,
      chained: false,
      set: "default",
      access: "edit",
      effect: "game",
      timeout: 55,
    },
    arguments: () =>
      z.strictObject({
        path: z.string().max(4096).regex(formats.file_path.pattern).optional(),
        name: z.string().min(1).max(4096).optional(),
        cursor: z.string().min(1).max(4096).optional(),
        timeout: z.int().min(0).max(86400).optional(),
        headless: z.boolean().optional(),
        update_snapshots: z.boolean().optional(),
      }),
    result: () =>
      z.object({
        passed: z.boolean(),
        done: z.boolean(),
        counts: z.object({ passed: z.int(), failed: z.int(), skipped: z.int() }),
        tests: z.array(
          z.object({
            name: z.string(),
            path: z.string(),
            line: z.int(),
            kind: z.enum(["playtest", "gut", "gdunit4"]),
            passed: z.boolean(),
            skipped: z.boolean().optional(),
            message: z.string(),
            ms: z.int(),
          }),
        ),
        cursor: z.string().optional(),
        saved: z.array(z.string()),
      }),
  },
  {
    listing: {
      name: "godot_debug",
      description:
        "The game's state; at a halt, the error, stack and variables. Also freezes, resumes, steps through code and sets breakpoints.",
      inputSchema: {
        type: "object",
        properties: {
          action: {
            type: "string",
            enum: [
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
            ],
            default: "status",
          },
          path: { type: "string", description: "The breakpoint's script." },
          line: { type: "integer", minimum: 1 },
        },
      },
      annotations: { readOnlyHint: false, destructiveHint: false, openWorldHint: false },
    },
    policy: {
      token: "none",
      game: "none",
      batchable: false,
      destructive: false,
      urgent: true,
      takes_in: false,
      chained: false,
      set: "default",
      access: "edit",
      effect: "game",
      timeout: 15,
    },
    arguments: () =>
      z.strictObject({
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
        path: z.string().max(4096).regex(formats.file_path.pattern).optional(),
        line: z.int().min(1).optional(),
      }),
    result: () =>
      z.object({
        state: z.enum(["stopped", "starting", "running", "frozen", "halted", "unresponsive"]),
        frame: z.int().optional(),
        halt: z
          .object({
            reason: z.enum(["error", "parse_error", "breakpoint"]),
            message: z.string(),
            path: z.string(),
            line: z.int(),
            stack: z.array(z.object({ path: z.string(), line: z.int(), function: z.string() })),
            locals: z.record(z.string(), z.unknown()),
            members: z.record(z.string(), z.unknown()),
          })
          .optional(),
        stack: z.array(z.object({ path: z.string(), line: z.int(), function: z.string() })).optional(),
        ending: z.enum(["quit", "crashed", "stopped", "unknown"]).optional(),
        exit_code: z.int().optional(),
        breakpoints: z.array(z.object({ path: z.string(), line: z.int() })),
      }),
  },
];
