import { join } from "node:path";
import { constants } from "../schema/protocol.ts";
import { addonOutputs } from "./addon-outputs.ts";
import { contract, type Model } from "./model.ts";
import { render } from "./render.ts";

export const repository = join(import.meta.dir, "..");
const addon = constants.addon_folder;

/** Whatever else lies in these folders is an orphan. */
export const generatedFolders = [
  "server/generated",
  `${addon}/generated`,
  `${addon}/editor/generated`,
  `${addon}/probe/generated`,
  `${addon}/shell/generated`,
  "docs/tools",
];

/** Every generated file, by its path in the repository. */
export async function renderOutputs(model: Model): Promise<Map<string, string>> {
  const files: [string, string][] = [
    ["server/generated/contract.json", JSON.stringify(contract(model), null, 2)],
    ["server/generated/constants.ts", render("server-constants.ts", model)],
    ["server/generated/frames.ts", render("server-frames.ts", model)],
    ["server/generated/tools.ts", render("server-tools.ts", model)],
    ["server/plugin/.claude-plugin/plugin.json", render("plugin.json", model)],
    ...addonOutputs(model).map(([path, text]): [string, string] => [`${addon}/${path}`, text]),
    ["docs/tools/README.md", render("docs-index.md", model)],
    ...model.families.flatMap((family): [string, string][] => [
      [`server/generated/tools/${family.name}.ts`, render("server-family.ts", family)],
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
