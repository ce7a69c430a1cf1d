import { configFlags } from "../config/config.ts";

/** The flags that `playtest` and `test` share. */
export const runFlags = {
  project: configFlags.project,
  godot: configFlags.godot,
  headless: { type: "boolean" },
} as const;

/** A row of godot_run_tests. */
export interface Verdict {
  name: string;
  path: string;
  line: number;
  passed: boolean;
  skipped?: boolean;
  message: string;
  ms: number;
}

const exitCodes = { PASS: 0, SKIP: 0, FAIL: 1, ERROR: 2 };

export type Outcome = keyof typeof exitCodes;

export const outcomeOf = ({ passed, skipped }: Verdict): Outcome =>
  passed ? "PASS" : skipped ? "SKIP" : "FAIL";

export const exitCodeOf = (outcomes: Outcome[]) =>
  outcomes.reduce((worst, outcome) => Math.max(worst, exitCodes[outcome]), 0);

export function printOutcome(outcome: Outcome, title: string, details: string[]): void {
  console.log([`${outcome} ${title}`, ...details.map((line) => `  ${line}`)].join("\n"));
}
