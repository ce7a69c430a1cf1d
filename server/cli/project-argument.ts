import { UsageError } from "../common/usage-error.ts";
import { requireProject } from "../project/locate.ts";

/** The folder that a set-up command was given, as DIR or as `--project DIR`; else WORLDKIT_PROJECT_ROOT. */
export function namedProject(positionals: string[], flag?: string): string | undefined {
  const named = [...positionals, ...(flag ? [flag] : [])];
  if (named.length > 1) throw new UsageError("Name one folder. Quote a path that has spaces.");
  return named[0] ?? (process.env.WORLDKIT_PROJECT_ROOT || undefined);
}

export const projectArgument = (positionals: string[], flag?: string) =>
  requireProject(namedProject(positionals, flag));
