import { fromJsonText, isObject } from "../common/json.ts";
import { didYouMean, quoted } from "../common/suggest.ts";
import { type Tool, validator } from "../common/tool.ts";
import { toolsByName } from "../config/catalog.ts";
import { limits } from "../generated/constants.ts";
import { decode } from "./decode.ts";
import { Failure } from "./failure.ts";
import type { OtherRelease } from "./other-release.ts";
import { type Step, toRuns } from "./step-runs.ts";
import { validate } from "./validate.ts";

export type Arguments = Record<string, unknown>;

/**
 * From what a client sent to what the editor gets. Only tools in `offered` may be steps of a batch.
 * With `addon`, the arguments must fit its release in place of the server's.
 */
export function prepareArguments(
  tool: Tool,
  raw: Arguments,
  offered: Tool[],
  addon?: OtherRelease,
): Arguments {
  // Cline adds the first of these keys to every call, and Gemini CLI the second.
  const { task_progress: _, wait_for_previous: __, ...given } = raw;
  checkContentAndSize(given);
  const args = prepare(tool, given, addon);
  const isBatch = tool.listing.name === "godot_batch";
  if (isBatch)
    args.steps = (args.steps as Step[]).map((step, index) => prepareStep(step, index, args, offered, addon));
  // Again, since JSON inside strings has been unpacked and defaults have been added.
  checkContentAndSize(args);
  return isBatch ? { ...args, steps: toRuns(args.steps as Step[]) } : args;
}

function prepare(tool: Tool, given: unknown, addon?: OtherRelease): Arguments {
  const schema = validator(tool, "arguments");
  const decoded = decode(schema, given);
  return addon ? addon.argumentsFor(tool, decoded) : validate(schema, decoded);
}

function prepareStep(
  step: Step,
  index: number,
  batch: Arguments,
  offered: Tool[],
  addon?: OtherRelease,
): Step {
  try {
    const tool = toolsByName.get(step.tool);
    if (!tool?.policy.batchable || !offered.includes(tool)) {
      const names = offered.filter(({ policy }) => policy.batchable).map(({ listing }) => listing.name);
      const hint = didYouMean(step.tool, names) || ` Steps may be ${names.join(", ")}.`;
      throw new Failure("INVALID_ARGUMENT", `${quoted(step.tool)} cannot be a step.${hint}`);
    }
    addon?.checkBatchable(tool);
    const given = fromJsonText(step.arguments);
    if (given !== step.arguments) checkContent(given, 0);
    // Only the editor knows the token of a scene that is named by its file.
    const batchToken = batch.expected_scene_token ?? "the batch's";
    const withToken = isObject(given)
      ? { ...given, expected_scene_token: given.expected_scene_token || batchToken }
      : given;
    const { expected_scene_token, ...args } = prepare(tool, withToken, addon);
    // A step with no token of its own runs under the batch's, so that one is not repeated.
    const isOwnToken = expected_scene_token !== batchToken;
    return { tool: step.tool, arguments: isOwnToken ? { ...args, expected_scene_token } : args };
  } catch (error) {
    if (!(error instanceof Failure)) throw error;
    throw new Failure(error.code, `steps[${index}] failed, so nothing was changed. ${error.message}`, {
      failed_step: index,
    });
  }
}

function checkContentAndSize(args: Arguments): void {
  checkContent(args, 0);
  const bytes = Buffer.byteLength(JSON.stringify(args));
  if (bytes <= limits.request_bytes) return;
  throw new Failure(
    "TOO_LARGE",
    `The arguments take ${bytes} bytes; the limit is ${limits.request_bytes}. Split the work.`,
  );
}

/** Refuses what Godot's JSON parser would choke on or silently replace. */
function checkContent(value: unknown, depth: number): void {
  if (typeof value === "string") {
    if (!value.includes("\0") && value.isWellFormed()) return;
    throw new Failure(
      "INVALID_ARGUMENT",
      `${quoted(value)} holds a NUL or half a surrogate pair, which Godot cannot store. Remove it.`,
    );
  }
  if (typeof value === "number" && !Number.isFinite(value)) {
    throw new Failure(
      "INVALID_ARGUMENT",
      'A number is too large for JSON. For infinity, send the text "inf".',
    );
  }
  if (typeof value !== "object" || value === null) return;
  if (depth > limits.value_depth) {
    throw new Failure(
      "TOO_LARGE",
      `The arguments nest deeper than ${limits.value_depth} levels. Flatten them.`,
    );
  }
  if (Array.isArray(value)) {
    for (const item of value) checkContent(item, depth + 1);
    return;
  }
  for (const key in value) {
    checkContent(key, depth);
    checkContent((value as Arguments)[key], depth + 1);
  }
}
