import { join } from "node:path";
import { constants } from "../schema/protocol.ts";
import { contract, type Model } from "./model.ts";
import { render } from "./render.ts";

export const repository = join(import.meta.dir, "..");
const addon = constants.addon_folder;

/** Whatever else lies in these folders is an orphan. */
export const generatedFolders = ["server/generated", `${addon}/generated`, "docs/tools"];

/** Every generated file, by its path in the repository. */
export async function renderOutputs(model: Model): Promise<Map<string, string>> {
  const files: [string, string][] = [
    [`${addon}/generated/signatures.gd`, render("addon-signatures.gd", model)],
    ["server/generated/contract.json", JSON.stringify(contract(model), null, 2)],
    ["server/generated/constants.ts", render("server-constants.ts", model)],
    ["server/generated/frames.ts", render("server-frames.ts", model)],
    ["server/generated/tools.ts", render("server-tools.ts", model)],
    [`${addon}/plugin.cfg`, render("addon-plugin.cfg", model)],
    [`${addon}/generated/codes.gd`, render("addon-codes.gd", model)],
    [`${addon}/generated/limits.gd`, render("addon-limits.gd", model)],
    [`${addon}/generated/protocol.gd`, render("addon-protocol.gd", model)],
    [`${addon}/generated/tools.gd`, render("addon-tools.gd", model)],
    [`${addon}/generated/handlers.gd`, render("addon-handlers.gd", model)],
    ["docs/tools/README.md", render("docs-index.md", model)],
    ...model.families.flatMap((family): [string, string][] => [
      [`server/generated/tools/${family.name}.ts`, render("server-family.ts", family)],
      [`${addon}/generated/tools/${family.name}.gd`, render("addon-family.gd", family)],
      [`docs/tools/${family.name}.md`, render("docs-family.md", family)],
    ]),
  ];
  return new Map(
    await Promise.all(files.map(async ([path, text]) => [path, await format(path, text)] as const)),
  );
}

async function format(path: string, text: string): Promise<string> {
  if (!/\.(ts|json)$/.test(path)) return text;
  const biome = join(repository, "node_modules/@biomejs/biome/bin/biome");
  const command = Bun.$`${process.execPath} ${biome} format --stdin-file-path=${path} < ${Buffer.from(text)}`;
  return command.cwd(repository).text();
}
