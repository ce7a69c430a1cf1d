import * as z from "zod";
import type { Session } from "../bridge/session.ts";
import { fromJsonText, isObject } from "../common/json.ts";
import { once } from "../common/once.ts";
import { quoted } from "../common/suggest.ts";
import type { Tool } from "../common/tool.ts";
import { updateAddon } from "../setup/installation.ts";
import { Failure } from "./failure.ts";
// The signatures of the first release's addon, which sends none. They never change.
import firstRelease from "./first-release.json";
import { valueAt } from "./validate.ts";

interface Signature {
  batchable: boolean;
  arguments: z.core.JSONSchema.JSONSchema;
  result: z.core.JSONSchema.JSONSchema;
}

const bySession = new WeakMap<Session, OtherRelease>();

/**
 * An addon from another release than the server, known by the signatures of its tools. A call that
 * it would not understand is refused before it is sent, in words that name the cure.
 */
export class OtherRelease {
  readonly #tools: Map<string, ReturnType<typeof withValidators>>;

  static of(session: Session): OtherRelease {
    const { signatures } = session.editor;
    const addon =
      bySession.get(session) ?? new OtherRelease(signatures ? fromJsonText(signatures.tools) : firstRelease);
    bySession.set(session, addon);
    return addon;
  }

  constructor(signatures: unknown) {
    if (!isObject(signatures)) {
      throw new Failure("PROTOCOL_ERROR", `The addon's list of its tools cannot be read. ${updateAddon}`);
    }
    const entries = Object.entries(signatures as Record<string, Signature>);
    this.#tools = new Map(entries.map(([name, signature]) => [name, withValidators(signature)]));
  }

  /**
   * `given` has passed the server's own check, and has no defaults yet. It gets the addon's, so that
   * a newer argument with a default does not reach an addon that would refuse it.
   */
  argumentsFor(tool: Tool, given: unknown): Record<string, unknown> {
    const { data, error } = this.#find(tool).arguments().safeParse(given);
    if (!error) return data as Record<string, unknown>;
    const { issues } = error;
    // A newer argument may stand in for one that the addon requires.
    const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? (issues[0] as z.core.$ZodIssue);
    throw tooOld(`${describe(issue, given)} of ${tool.listing.name}`);
  }

  checkBatchable(tool: Tool): void {
    if (!this.#find(tool).batchable) throw tooOld(`${tool.listing.name} as a step of a batch`);
  }

  /** Whether the result is what this addon promises, which may be less than the server's schema does. */
  fitsResult(tool: Tool, data: unknown): boolean {
    return this.#find(tool).result().safeParse(data).success;
  }

  get missingFieldsWarning(): string {
    return `The addon is from another release than the server, so this reply may lack fields. ${updateAddon}`;
  }

  #find({ listing }: Tool) {
    const known = this.#tools.get(listing.name);
    if (!known) throw tooOld(`the tool ${listing.name}`);
    return known;
  }
}

const withValidators = (signature: Signature) => ({
  batchable: signature.batchable,
  arguments: once(() => z.fromJSONSchema(signature.arguments)),
  result: once(() => z.fromJSONSchema(signature.result)),
});

function describe(issue: z.core.$ZodIssue, given: unknown): string {
  if (issue.code === "unrecognized_keys") {
    return `the argument ${z.core.toDotPath([...issue.path, ...issue.keys.slice(0, 1)])}`;
  }
  const name = z.core.toDotPath(issue.path);
  const value = valueAt(given, issue.path);
  return value === undefined
    ? `a call without the argument ${name}`
    : `${quoted(value)} for the argument ${name}`;
}

const tooOld = (what: string) =>
  new Failure(
    "UNSUPPORTED",
    `The addon is older than the server, and does not know ${what}. The call was not sent. ${updateAddon}`,
  );
