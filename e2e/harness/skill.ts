import { readFileSync } from "node:fs";
import { join } from "node:path";
import { skillFile } from "../../server/setup/skill.ts";
import { repository } from "./project.ts";

export const skillText = readFileSync(join(repository, skillFile), "utf8");

/** The skill's example calls, in its order. */
export const skillExamples = [...skillText.matchAll(/^```json (\w+)\n(.*?)^```/gms)].map(
  ([, tool = "", json = ""]) => ({ tool, args: JSON.parse(json) as Record<string, unknown> }),
);
