import { rmSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { findDrift } from "./drift.ts";
import { buildModel } from "./model.ts";
import { renderOutputs, repository } from "./outputs.ts";

const { check } = parseArgs({ options: { check: { type: "boolean" } } }).values;
const model = buildModel();
const outputs = await renderOutputs(model);
const problems: string[] = [];

for (const { path, kind } of findDrift(outputs, repository)) {
  const text = outputs.get(path);
  if (check) problems.push(`${path} is ${kind}: run "bun run codegen"`);
  else if (text === undefined) rmSync(join(repository, path));
  else await Bun.write(join(repository, path), text);
}

for (const problem of problems) console.error(problem);
process.exitCode = problems.length > 0 ? 1 : 0;
