import { z } from "zod/v3";
import { name } from "./fields.ts";
import type { Limit } from "./limits.ts";

/** From the least to the most; each level includes those before it. */
export const accessLevels = ["core", "read", "edit", "full"] as const;
export const defaultAccess = "edit";

/** The choices of a policy's fields, by the name of their enum in the addon. */
export const policyEnums = {
  access: accessLevels,
  effect: ["read", "select", "scene_edit", "project_edit", "game"],
  token_use: ["required", "optional", "none"],
  game_route: ["none", "probe", "editor"],
} as const;

type Choice<Name extends keyof typeof policyEnums> = (typeof policyEnums)[Name][number];

/** The arguments that the addon's shell reads, whatever the tool. */
export const guardedArguments = {
  token: "expected_scene_token",
  target: "target",
  node: "node_path",
  scene: "scene",
};

export interface Policy {
  access: Choice<"access">;
  /** Decides the guards, the undo history and the MCP annotations. */
  effect: Choice<"effect">;
  /** Seconds, or "default" for the configured request timeout. */
  timeout: number | "default";
  /** By default, required for selecting and for scene edits. An argument `scene` stands in for it. */
  token: Choice<"token_use">;
  /**
   * Who answers `target: "game"`. By default the probe's handler of the tool's name; with "editor",
   * the editor's handler of that name and `_in_game`.
   */
  game: Choice<"game_route">;
  /** May be a step of `godot_batch`. By default, scene edits may. */
  batchable: boolean;
  /**
   * May remove a node, or overwrite or remove a file. Some clients ask the user before each such call, so
   * by default only project edits may: a scene edit stays unsaved, and is one step to undo.
   */
  destructive: boolean;
  /** Runs even while an earlier call is still waiting for its result. */
  urgent: boolean;
  /** Changes on disk are taken in before it runs. By default they are, unless it is urgent. */
  takes_in: boolean;
  /** The server follows this tool's cursor until `nodes` is full. */
  chained: boolean;
  /** The `--tools` set that lists it. */
  set: string;
}

/** What the editor can ask of the probe in the running game. Clients never see it. */
export interface ProbeCall {
  name: string;
  description: string;
  arguments: z.AnyZodObject;
  result: z.AnyZodObject;
}

export interface Tool extends ProbeCall {
  policy: Policy;
}

export interface Family {
  /** Also names its folder in the addon's `tools/`. */
  name: string;
  title: string;
  tools: Tool[];
  /**
   * What the family's editor code asks of the probe, by the script in `probe/handlers/` that answers.
   * The game compiles each script when it is first asked. A tool may be listed, to be passed on.
   */
  probeCalls?: Record<string, ProbeCall[]>;
  /** Error codes and limits that only this family needs. */
  errors?: Record<string, string>;
  limits?: Record<string, Limit>;
}

interface ToolEntry {
  name: string;
  description: string;
  policy: Pick<Policy, "access" | "effect" | "timeout"> & Partial<Policy>;
  arguments: z.ZodRawShape;
  result: z.ZodRawShape;
}

export function defineTool(entry: ToolEntry): Tool {
  const { effect } = entry.policy;
  const reachesGame = guardedArguments.target in entry.arguments;
  const policy: Policy = {
    token: effect === "select" || effect === "scene_edit" ? "required" : "none",
    game: reachesGame ? "probe" : "none",
    batchable: effect === "scene_edit",
    destructive: effect === "project_edit",
    urgent: false,
    takes_in: !entry.policy.urgent,
    chained: false,
    set: "default",
    ...entry.policy,
  };
  const shape = { ...entry.arguments, ...tokenArgument(policy, entry.arguments) };
  return { ...entry, policy, arguments: z.object(shape), result: z.object(entry.result) };
}

function tokenArgument({ token }: Policy, others: z.ZodRawShape): z.ZodRawShape {
  if (token === "none") return {};
  if (token === "required" && guardedArguments.scene in others) {
    return {
      [guardedArguments.token]: name.optional().describe("context.scene_token; required without scene."),
    };
  }
  if (token === "required" && guardedArguments.target in others) {
    return {
      [guardedArguments.token]: name.optional().describe("context.scene_token; required for the editor."),
    };
  }
  const field = name.describe("context.scene_token");
  return { [guardedArguments.token]: token === "required" ? field : field.optional() };
}
