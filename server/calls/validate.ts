import * as z from "zod";
import { didYouMean, quoted } from "../common/suggest.ts";
import { formats } from "../generated/constants.ts";
import { unwrap } from "./decode.ts";
import { Failure } from "./failure.ts";

/** The arguments with their defaults filled in. The addon's validator.gd gives the same verdicts. */
export function validate(schema: z.ZodObject, value: unknown): Record<string, unknown> {
  const parsed = schema.safeParse(value);
  if (parsed.success) return parsed.data;
  const { issues } = parsed.error;
  // A misspelt key also makes the right one missing, and the misspelling is the more useful to report.
  const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? (issues[0] as z.core.$ZodIssue);
  throw explain(issue, schema, value);
}

export const valueAt = (value: unknown, path: PropertyKey[]) =>
  path.reduce((outer, key) => (outer as Record<PropertyKey, unknown>)[key], value);

function explain(issue: z.core.$ZodIssue, schema: z.ZodObject, value: unknown): Failure {
  const name = z.core.toDotPath(issue.path) || "The arguments";
  const given = valueAt(value, issue.path);
  const invalid = (message: string) => new Failure("INVALID_ARGUMENT", message);
  const mustBe = (expected: string) => `${name} must be ${expected}, not ${quoted(given)}.`;
  if (given === undefined && issue.path.length > 0) return invalid(`${name} is missing.${missingHint(name)}`);
  switch (issue.code) {
    case "unrecognized_keys": {
      const known = keysAt(schema, issue.path);
      const [key = ""] = issue.keys;
      const where = issue.path.length > 0 ? ` in ${name}` : "";
      const hint = didYouMean(key, known) || ` Known: ${known.join(", ") || "none"}.`;
      return invalid(`Unknown argument ${quoted(key)}${where}.${hint}`);
    }
    case "invalid_format": {
      const format = Object.values(formats).find(({ pattern }) => String(pattern) === issue.pattern);
      return format ? new Failure(format.code, mustBe(format.expected)) : invalid(mustBe(issue.format));
    }
    case "invalid_value":
      return invalid(mustBe(`one of ${issue.values.join(", ")}`));
    case "too_big":
      if (typeof given === "number") return invalid(mustBe(`at most ${issue.maximum}`));
      return new Failure(
        "TOO_LARGE",
        `${name} is longer than the limit of ${issue.maximum}. Send less at once.`,
      );
    case "too_small":
      return invalid(
        mustBe(
          typeof given === "number" ? `at least ${issue.minimum}` : `of length ${issue.minimum} or more`,
        ),
      );
    case "invalid_type":
      return invalid(mustBe(issue.expected === "int" ? "a whole number" : `of type ${issue.expected}`));
    default:
      return invalid(`${name}: ${issue.message}.`);
  }
}

const missingHint = (name: string) =>
  name === "expected_scene_token"
    ? " Pass context.scene_token from any read of the scene."
    : " Add it and call again.";

function keysAt(schema: z.core.$ZodType, [key, ...rest]: PropertyKey[]): string[] {
  const inner = unwrap(schema);
  if (inner instanceof z.ZodArray) return keysAt(inner.element, rest);
  const { shape } = inner as z.ZodObject;
  return key === undefined ? Object.keys(shape) : keysAt(shape[key as string], rest);
}
