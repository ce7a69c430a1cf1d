import type { Family, ProbeCall } from "../schema/tool.ts";
import { shortName } from "./names.ts";
import { toObjectShape } from "./shape.ts";

/** What the probe answers, by its script in `probe/handlers/`. */
export function probeModel(families: Family[]) {
  const relayed = families.flatMap(({ name, tools }) =>
    tools.filter(({ policy }) => policy.game === "probe").map((tool) => callModel(name, tool, false)),
  );
  const asked = families
    .flatMap(({ probeCalls = {} }) => Object.entries(probeCalls))
    .flatMap(([handlers, calls]) => calls.map((call) => callModel(handlers, call, true)));
  const calls = [...relayed, ...asked];
  const twin = calls.map(({ name }) => shortName(name)).find((name, at, all) => all.indexOf(name) !== at);
  if (twin) throw new Error(`Two calls of the probe are named ${twin}.`);
  return [...Map.groupBy(calls, ({ handlers }) => handlers)].map(([name, calls]) => ({ name, calls }));
}

/** `isAsked`: the editor's own code makes the call, and does not just pass a client's on. */
function callModel(handlers: string, call: ProbeCall, isAsked: boolean) {
  const { name, description } = call;
  const isTool = "policy" in call;
  return {
    handlers,
    name,
    description,
    isAsked,
    isTool,
    types: `generated/${isTool ? "tools" : "probe_calls"}/${shortName(name)}.gd`,
    input: toObjectShape(call.arguments, "input", name),
    result: toObjectShape(call.result, "output", name),
  };
}
