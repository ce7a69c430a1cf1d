import { cpSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { buildModel } from "../../codegen/model.ts";
import { renderOutputs } from "../../codegen/outputs.ts";
import type { Family } from "../../schema/tool.ts";
import { cli } from "./assistant.ts";
import { Project, repository } from "./project.ts";

/** The command of a copy of the server that is generated from other tools, as a later release would be. */
export async function serverWith(families: Family[]): Promise<string[]> {
  const copy = new Project();
  cpSync(join(repository, "server"), copy.path("server"), { recursive: true });
  symlinkSync(join(repository, "node_modules"), copy.path("node_modules"), "junction");
  const outputs = [...(await renderOutputs(buildModel(families)))];
  copy.write(Object.fromEntries(outputs.filter(([path]) => path.startsWith("server/"))));
  return [...cli.slice(0, -1), copy.path("server/main.ts")];
}
