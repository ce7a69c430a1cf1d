// Generated from schema/ by `bun run codegen`. Do not edit.

import * as z from "zod";
import { formats } from "./constants.ts";

export const envelope = () =>
  z.object({
    ok: z.boolean(),
    code: z.string(),
    message: z.string(),
    data: z.record(z.string(), z.unknown()),
    warnings: z.array(z.string()).optional(),
    action_id: z.int().optional(),
    context: z.object({
      mode: z.enum(["edit", "play", "transition", "disconnected"]),
      scene: z.string().optional(),
      scene_token: z.string().optional(),
      dirty: z.boolean().optional(),
    }),
  });

export const serverFrame = () =>
  z.discriminatedUnion("type", [
    z
      .strictObject({ protocol_version: z.int(), nonce: z.string().max(4096).regex(formats.hex256.pattern) })
      .extend({ type: z.literal("challenge") }),
    z
      .strictObject({
        proof: z.string().max(4096).regex(formats.hex256.pattern),
        access: z.enum(["core", "read", "edit", "full"]),
      })
      .extend({ type: z.literal("welcome") }),
    z
      .strictObject({
        name: z.string().min(1).max(4096),
        server_version: z.string().min(1).max(4096),
        id: z.string().max(4096).regex(formats.uuid.pattern).optional(),
      })
      .extend({ type: z.literal("client") }),
    z
      .strictObject({
        request_id: z.string().max(4096).regex(formats.uuid.pattern),
        tool: z.string().min(1).max(4096),
        arguments: z.unknown().nonoptional(),
        timeout_ms: z.int().min(1),
        disk: z
          .strictObject({ paths: z.array(z.string()), is_partial: z.boolean(), wait_ms: z.int() })
          .optional(),
      })
      .extend({ type: z.literal("request") }),
    z
      .strictObject({ request_id: z.string().max(4096).regex(formats.uuid.pattern) })
      .extend({ type: z.literal("cancel") }),
    z
      .strictObject({ topics: z.array(z.enum(["scene", "selection", "logs", "game_logs"])) })
      .extend({ type: z.literal("subscribe") }),
    z.strictObject({}).extend({ type: z.literal("ping") }),
  ]);

export const editorFrame = () =>
  z.discriminatedUnion("type", [
    z
      .object({
        protocol_version: z.int(),
        nonce: z.string().max(4096).regex(formats.hex256.pattern),
        proof: z.string().max(4096).regex(formats.hex256.pattern),
      })
      .extend({ type: z.literal("hello") }),
    z
      .object({
        session_id: z.string().max(4096).regex(formats.uuid.pattern),
        godot_version: z.string().min(1).max(4096),
        addon_version: z.string().min(1).max(4096),
        context: z.object({
          mode: z.enum(["edit", "play", "transition", "disconnected"]),
          scene: z.string().optional(),
          scene_token: z.string().optional(),
          dirty: z.boolean().optional(),
        }),
        signatures: z
          .object({ digest: z.string().max(4096).regex(formats.hex256.pattern), tools: z.string() })
          .optional(),
        takes_client_id: z.boolean().optional(),
        takes_disk_changes: z.boolean().optional(),
      })
      .extend({ type: z.literal("ready") }),
    z
      .object({
        request_id: z.string().max(4096).regex(formats.uuid.pattern),
        result: z.object({
          ok: z.boolean(),
          code: z.string(),
          message: z.string(),
          data: z.record(z.string(), z.unknown()),
          warnings: z.array(z.string()).optional(),
          action_id: z.int().optional(),
          context: z.object({
            mode: z.enum(["edit", "play", "transition", "disconnected"]),
            scene: z.string().optional(),
            scene_token: z.string().optional(),
            dirty: z.boolean().optional(),
          }),
        }),
        images: z.array(z.object({ mime_type: z.string().min(1).max(4096), base64: z.string() })).optional(),
      })
      .extend({ type: z.literal("response") }),
    z
      .object({
        request_id: z.string().max(4096).regex(formats.uuid.pattern),
        done: z.number(),
        total: z.number(),
        message: z.string(),
      })
      .extend({ type: z.literal("progress") }),
    z
      .object({ request_id: z.string().max(4096).regex(formats.uuid.pattern) })
      .extend({ type: z.literal("delayed") }),
    z
      .object({
        context: z.object({
          mode: z.enum(["edit", "play", "transition", "disconnected"]),
          scene: z.string().optional(),
          scene_token: z.string().optional(),
          dirty: z.boolean().optional(),
        }),
      })
      .extend({ type: z.literal("context") }),
    z
      .object({ topic: z.enum(["scene", "selection", "logs", "game_logs"]) })
      .extend({ type: z.literal("changed") }),
    z.object({}).extend({ type: z.literal("pong") }),
  ]);

export const tokenFile = () => z.object({ version: z.int(), token: z.string().min(1).max(4096) });

export const commandFile = () =>
  z.object({
    version: z.int(),
    root: z.string().min(1).max(4096),
    command: z.string().min(1).max(4096),
    args: z.array(z.string()),
  });

export const announcementFile = () =>
  z.object({
    version: z.int(),
    url: z.string().max(4096).regex(formats.bridge_url.pattern),
    pid: z.int(),
    secret: z.enum(["file", "variable"]),
  });

export const presenceFile = () =>
  z.object({
    version: z.int(),
    pid: z.int(),
    root: z.string().min(1).max(4096),
    addon_version: z.string().min(1).max(4096),
    system: z.string().min(1).max(4096),
    sandboxed: z.boolean(),
    launched: z.boolean(),
    loaded: z.boolean(),
  });

export type Envelope = z.infer<ReturnType<typeof envelope>>;
export type ServerFrame = z.infer<ReturnType<typeof serverFrame>>;
export type EditorFrame = z.infer<ReturnType<typeof editorFrame>>;
