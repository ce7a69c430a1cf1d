import { limits } from "../generated/constants.ts";
import type { Arguments } from "./arguments.ts";
import type { Deadline } from "./deadline.ts";
import type { Answer } from "./exchange.ts";
import { Failure } from "./failure.ts";

/** The arguments that hold for every path. The others, such as lines or a cursor, are the first one's. */
const sharedArguments = ["properties", "scene", "target"];
/** Leaves room for the list of what is unread. */
const roomBytes = limits.page_bytes;
const reasonLength = 200;

const bytesOf = (value: unknown) => Buffer.byteLength(JSON.stringify(value));

/**
 * Repeats a read for each of `more_paths`, and joins the answers. Each is a request of its own, so
 * that the editor's work in one frame stays as small as for a single read.
 */
export async function readMore(
  { more_paths, ...args }: Arguments,
  deadline: Deadline,
  ask: (args: Arguments) => Promise<Answer>,
): Promise<Answer> {
  const first = await ask(args);
  const paths = [...new Set(more_paths as string[])];
  if (!first.result.ok || paths.length === 0) return first;
  const key = "node_path" in args ? "node_path" : "path";
  const shared = Object.fromEntries(Object.entries(args).filter(([name]) => sharedArguments.includes(name)));
  const heard = new Set(first.result.warnings);
  const warnings = [...heard];
  const more: unknown[] = [];
  const unread: { path: string; reason: string }[] = [];
  let bytesLeft = roomBytes - bytesOf(first.result);

  const read = async (path: string): Promise<string | undefined> => {
    if (deadline.leftMs <= 0) return "Time ran out. Ask again.";
    const { result } = await ask({ ...shared, [key]: path });
    if (!result.ok) return result.message;
    if (!args.scene && key === "node_path" && result.context.scene_token !== first.result.context.scene_token)
      return "Another scene was opened meanwhile. Ask again.";
    const fresh = (result.warnings ?? []).filter((text) => !heard.has(text));
    const bytes = bytesOf([result.data, fresh, path]);
    if (bytes > bytesLeft) return "No room in this reply. Ask again.";
    bytesLeft -= bytes;
    more.push(result.data);
    for (const text of fresh) heard.add(text);
    warnings.push(...fresh.map((text) => `${path}: ${text}`));
  };

  for (const path of paths) {
    const reason = await read(path).catch(reasonOf);
    if (reason) unread.push({ path, reason: reason.slice(0, reasonLength) });
  }
  const rest = unread.length > 0 ? ` ${unread.length} not read; unread says why.` : "";
  const result = {
    ...first.result,
    message: `${first.result.message} Read ${more.length} more.${rest}`,
    data: { ...first.result.data, more, ...(unread.length > 0 && { unread }) },
    warnings: warnings.length > 0 ? warnings : undefined,
  };
  if (bytesOf(result) < limits.reply_bytes - limits.wrapper_bytes) return { result };
  throw new Failure("TOO_LARGE", `The answer would pass ${limits.reply_bytes} bytes. Give fewer more_paths.`);
}

function reasonOf(error: unknown): string {
  if (error instanceof Failure && error.code !== "CANCELLED") return error.message;
  throw error;
}
