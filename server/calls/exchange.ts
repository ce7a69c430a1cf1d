import * as z from "zod";
import type { NoAnswerCause, RequestOptions, ResponseFrame, Session } from "../bridge/session.ts";
import { type Tool, validator } from "../common/tool.ts";
import type { Arguments } from "./arguments.ts";
import { Failure } from "./failure.ts";
import type { OtherRelease } from "./other-release.ts";

export type Answer = Pick<ResponseFrame, "result" | "images">;

/**
 * Sends one request, and checks its answer. If none comes, throws a failure that says what may
 * have happened.
 */
export async function exchange(
  session: Session,
  tool: Tool,
  args: Arguments,
  options: RequestOptions,
  addon?: OtherRelease,
): Promise<Answer> {
  if (options.signal?.aborted) throw new Failure("CANCELLED", "The call was cancelled before it was sent.");
  if (options.timeoutMs === 0)
    throw new Failure("TIMEOUT", "Time ran out before the call was sent. Send it again.");
  const outcome = await session.request(tool.listing.name, args, options);
  if (typeof outcome === "string") throw unanswered(tool, outcome, session, options.timeoutMs);
  const checked = outcome.result.ok ? validator(tool, "result").safeParse(outcome.result.data) : undefined;
  if (checked?.error && addon?.fitsResult(tool, outcome.result.data)) {
    const warnings = [...(outcome.result.warnings ?? []), addon.missingFieldsWarning];
    return { ...outcome, result: { ...outcome.result, warnings } };
  }
  if (checked?.error) {
    throw new Failure(
      "PROTOCOL_ERROR",
      `The editor ran the call ("${outcome.result.message}"), but its reply does not fit the schema: ` +
        `${z.prettifyError(checked.error).slice(0, 500)}. Run "worldkit-mcp init" to bring the addon up to date.`,
    );
  }
  return outcome;
}

function unanswered(
  { listing, policy }: Tool,
  silence: NoAnswerCause,
  session: Session,
  timeoutMs: number,
): Failure {
  const cause = {
    timeout: `The editor did not answer within ${Math.ceil(timeoutMs / 100) / 10} s`,
    cancelled: "The call was cancelled",
    disconnected: "The editor disconnected before it answered",
    protocol: "The editor broke the protocol and was disconnected",
  }[silence];
  // By name, since opening a scene has the effect "select" too, and must get OUTCOME_UNKNOWN.
  if (listing.name === "worldkit_select_node") {
    return new Failure(
      "SELECTION_OUTCOME_UNKNOWN",
      `${cause}; the selection may have changed. Call worldkit_selected_nodes to see.`,
    );
  }
  if (policy.effect !== "read") {
    return new Failure(
      "OUTCOME_UNKNOWN",
      `${cause}; the write may have been applied. Read the state before you send it again.`,
    );
  }
  if (silence === "timeout" && session.busy) {
    return new Failure(
      "EDITOR_BUSY",
      `${cause}, and misses its heartbeats: it is loading, or frozen. Try again shortly.`,
    );
  }
  const codes = {
    timeout: "TIMEOUT",
    cancelled: "CANCELLED",
    disconnected: "EDITOR_NOT_CONNECTED",
    protocol: "PROTOCOL_ERROR",
  } as const;
  return new Failure(codes[silence], `${cause}. Check worldkit_status, and call again.`);
}
