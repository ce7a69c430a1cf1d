import type { Bridge } from "../bridge/bridge.ts";
import type { RequestOptions } from "../bridge/session.ts";
import { once } from "../common/once.ts";
import { didYouMean, quoted } from "../common/suggest.ts";
import type { Tool } from "../common/tool.ts";
import { allows, toolsByName } from "../config/catalog.ts";
import type { Config } from "../config/config.ts";
import { limits } from "../generated/constants.ts";
import { type Arguments, prepareArguments } from "./arguments.ts";
import { Deadline } from "./deadline.ts";
import { type Answer, exchange } from "./exchange.ts";
import { Failure } from "./failure.ts";
import { followCursor } from "./follow-cursor.ts";
import { readMore } from "./read-more.ts";

export interface CallOptions extends Omit<RequestOptions, "timeoutMs"> {
  /** Lets a call that is repeated after a confirmation keep its first deadline. */
  deadline?: Deadline;
}

// Loaded on demand, so that serving starts without them.
const status = once(() => import("./status.ts"));
const otherRelease = once(() => import("./other-release.ts"));

/** Every tool call goes through here. It never throws: a failure comes back as an envelope too. */
export class Caller {
  constructor(
    private readonly config: Config,
    private readonly bridge: Bridge,
  ) {}

  async call(name: string, raw: Arguments = {}, options: CallOptions = {}): Promise<Answer> {
    try {
      const tool = this.#find(name);
      return await (name === "worldkit_status"
        ? this.#status(tool, raw, options)
        : this.#ask(tool, raw, options));
    } catch (error) {
      if (error instanceof Failure) return this.refuse(error);
      return this.refuse(new Failure("INTERNAL_ERROR", `A fault in the server; please report it. ${error}`));
    }
  }

  refuse({ code, message, data }: Failure): Answer {
    const context = this.bridge.session?.context ?? { mode: "disconnected" };
    return { result: { ok: false, code, message, data, context } };
  }

  /**
   * One deadline covers all of a call's waits, since clients give up after a minute. The person may
   * set a longer one.
   */
  newDeadline(): Deadline {
    return new Deadline(Math.max(limits.call_ms, this.config.timeoutMs));
  }

  #find(name: string): Tool {
    const { tools, access } = this.config;
    const tool = toolsByName.get(name);
    if (tool && tools.includes(tool)) return tool;
    if (tool && !allows(access, tool)) {
      const needed = tool.policy.access;
      throw new Failure(
        "ACCESS_DENIED",
        `${name} needs access "${needed}", and the server runs at "${access}". The user can restart it with --access ${needed}.`,
      );
    }
    if (tool) throw new Failure("UNKNOWN_TOOL", `${name} is not offered. The user can add it to --tools.`);
    const names = tools.map(({ listing }) => listing.name);
    throw new Failure(
      "UNKNOWN_TOOL",
      `There is no tool ${quoted(name)}.${didYouMean(name, names) || " See the tool list."}`,
    );
  }

  async #ask(tool: Tool, raw: Arguments, options: CallOptions): Promise<Answer> {
    // Before the wait for an editor, so that a mistake in the arguments is named at once.
    const checked = prepareArguments(tool, raw, this.config.tools);
    const { deadline = this.newDeadline() } = options;
    const session = await this.bridge.editor(deadline.leftMs);
    await session?.catchUp();
    if (!session || session !== this.bridge.session)
      throw new Failure("EDITOR_NOT_CONNECTED", (await status()).disconnectedMessage(this.bridge));
    const addon = session.isOtherRelease ? (await otherRelease()).OtherRelease.of(session) : undefined;
    const args = addon ? prepareArguments(tool, raw, this.config.tools, addon) : checked;
    const { timeout, chained } = tool.policy;
    const timeoutMs = Math.max(this.config.timeoutMs, timeout === "default" ? 0 : timeout * 1000);
    const ask = (sent: Arguments) => {
      const { leftMs } = deadline;
      const times = { timeoutMs: Math.min(timeoutMs, leftMs), spareMs: Math.max(leftMs - timeoutMs, 0) };
      return exchange(session, tool, sent, { ...options, ...times }, addon);
    };
    if (args.more_paths) return readMore(args, deadline, ask);
    return chained ? followCursor(args, new Deadline(timeoutMs), ask) : ask(args);
  }

  async #status(tool: Tool, raw: Arguments, options: CallOptions): Promise<Answer> {
    // Wrong arguments are refused, though a status is given whatever happens in the editor.
    prepareArguments(tool, raw, this.config.tools);
    const asked = this.bridge.session?.busy
      ? undefined
      : await this.#ask(tool, {}, options).catch(() => undefined);
    const { statusEnvelope } = await status();
    return { result: statusEnvelope(this.config, this.bridge, asked?.result.ok ? asked.result : undefined) };
  }
}
