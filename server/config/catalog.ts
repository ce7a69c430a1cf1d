import { didYouMean } from "../common/suggest.ts";
import type { Tool } from "../common/tool.ts";
import { UsageError } from "../common/usage-error.ts";
import { type Access, accessLevels, leanTools } from "../generated/constants.ts";
import { tools } from "../generated/tools.ts";

export const toolsByName = new Map(tools.map((tool) => [tool.listing.name, tool]));

export const allows = (level: Access, tool: Tool) =>
  accessLevels.indexOf(tool.policy.access) <= accessLevels.indexOf(level);

/** `list` holds names of sets and of tools, or "all". */
export function selectTools(access: Access, list: string): Tool[] {
  const wanted = list.split(",").map((entry) => entry.trim());
  if (wanted.includes("lean")) wanted.push(...leanTools);
  const sets = ["all", "lean", ...new Set(tools.map((tool) => tool.policy.set))];
  const unknown = wanted.find((entry) => entry && !sets.includes(entry) && !toolsByName.has(entry));
  if (unknown) {
    const hint = didYouMean(unknown, [...sets, ...toolsByName.keys()]);
    throw new UsageError(`--tools: "${unknown}" is no tool and no set (${sets.join(", ")}).${hint}`);
  }
  return tools.filter(
    (tool) =>
      allows(access, tool) && ["all", tool.policy.set, tool.listing.name].some((key) => wanted.includes(key)),
  );
}
