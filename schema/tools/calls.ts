import { z } from "zod/v3";
import { name, nodePath, value } from "../fields.ts";
import { errors } from "../findings.ts";
import { limit } from "../limits.ts";
import { defineTool, type Family } from "../tool.ts";

const limits = { call_arguments: limit(32, "Arguments of one godot_call_method.") };

const callMethod = defineTool({
  name: "godot_call_method",
  description: "Calls a method in the running game, and returns its value.",
  policy: { access: "edit", effect: "game", timeout: 30, takes_in: false, destructive: true },
  arguments: {
    node_path: nodePath.optional(),
    type: name.optional().describe("Or a project's class or script, or a singleton."),
    method: name,
    arguments: z.array(value).max(limits.call_arguments.value).optional().describe("As text."),
  },
  result: {
    value,
    variables: z.record(value).optional().describe("The script variables of a value that is an object."),
    ms: z.number().describe("How long the call took."),
    errors,
  },
});

export const calls: Family = {
  name: "calls",
  title: "Calling the game's code",
  limits,
  probeCalls: { calls: [callMethod] },
  tools: [callMethod],
};
