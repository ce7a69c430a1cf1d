import { limits } from "../generated/constants.ts";
import type { Arguments } from "./arguments.ts";
import type { Deadline } from "./deadline.ts";
import type { Answer } from "./exchange.ts";
import type { Failure } from "./failure.ts";

interface Page {
  nodes: unknown[];
  cursor?: string;
}

const temporaryFailures = ["TIMEOUT", "EDITOR_BUSY", "QUEUE_FULL"];

/**
 * Follows a search's cursor, since one editor request scans only so many nodes. Returns what it
 * has, with the cursor, when the reply is full, the time is up or the editor is busy.
 */
export async function followCursor(
  args: Arguments,
  deadline: Deadline,
  ask: (args: Arguments) => Promise<Answer>,
): Promise<Answer> {
  const limit = args.limit as number;
  let answer = await ask(args);
  const { warnings } = answer.result;
  while (answer.result.ok && deadline.leftMs > 0) {
    const { nodes, cursor } = pageOf(answer);
    if (!cursor || nodes.length >= limit) break;
    const next = await ask({ ...args, cursor, limit: limit - nodes.length }).catch(ignoreIfTemporary);
    if (!next || temporaryFailures.includes(next.result.code)) break;
    if (!next.result.ok) return next;
    const joined = [...nodes, ...pageOf(next).nodes];
    if (nodes.length > 0 && Buffer.byteLength(JSON.stringify(joined)) > limits.page_bytes) break;
    answer = { result: { ...next.result, data: { ...next.result.data, nodes: joined } } };
  }
  if (!answer.result.ok) return answer;
  const { nodes, cursor } = pageOf(answer);
  const message = `Found ${nodes.length} node(s)${cursor ? " so far; pass cursor to search on" : ""}.`;
  return { result: { ...answer.result, warnings, message } };
}

function ignoreIfTemporary(failure: Failure): undefined {
  if (!temporaryFailures.includes(failure.code)) throw failure;
}

const pageOf = ({ result }: Answer) => result.data as unknown as Page;
