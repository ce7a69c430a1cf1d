import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Model } from "./model.ts";

/** One line for each tool whose handler is not in its family's file. */
export function missingHandlers(model: Model, root: string): string[] {
  return model.families.flatMap((family) => {
    const path = `${model.constants.addon_folder}/tools/${family.name}/handlers.gd`;
    const source = existsSync(join(root, path)) ? readFileSync(join(root, path), "utf8") : "";
    return family.tools
      .map((tool) => ({ tool, signature: `static func ${tool.name}(request: _Request) -> void:` }))
      .filter(({ signature }) => !source.includes(`\n${signature}`))
      .map(({ tool, signature }) => `${tool.name} has no handler: add "${signature}" to ${path}`);
  });
}
