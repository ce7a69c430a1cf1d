import { GeneratedScript, SharedTypes } from "./gdscript-types.ts";
import type { Model, ToolModel } from "./model.ts";
import { shortName } from "./names.ts";
import { render } from "./render.ts";

/** The addon's generated files, by their path inside the addon. */
export function addonOutputs(model: Model): [string, string][] {
  const shared = new SharedTypes();
  for (const [name, words] of Object.entries(model.policyEnums)) shared.addEnum(name, words);
  const typesOf = ({ input, result }: Pick<ToolModel, "input" | "result">) => {
    const script = new GeneratedScript(shared);
    script.addClass("args", input.fields);
    script.addClass("result", result.fields);
    return script;
  };
  const tools = model.tools.map((tool): [string, string] => [
    `generated/tools/${shortName(tool.name)}.gd`,
    render("addon-tool.gd", { ...tool, script: typesOf(tool) }),
  ]);
  const probeCalls = model.probe
    .flatMap(({ calls }) => calls.filter(({ isTool }) => !isTool))
    .map((call): [string, string] => [
      call.types,
      render("addon-probe-call.gd", { ...call, script: typesOf(call) }),
    ]);
  const types = [...shared.objects].map(([name, type]): [string, string] => [
    `generated/types/${name}.gd`,
    render("addon-type.gd", { name, ...type }),
  ]);
  const dispatch = model.families.map((family): [string, string] => [
    `shell/generated/${family.name}.gd`,
    render("addon-dispatch.gd", family),
  ]);
  const files: [string, string][] = [
    ["plugin.cfg", render("addon-plugin.cfg", model)],
    ...["clients", "codes", "limits", "protocol", "policy", "policies", "signatures"].map(
      (name): [string, string] => [`generated/${name}.gd`, render(`addon-${name}.gd`, model)],
    ),
    ["generated/types/record.gd", render("addon-record.gd", model)],
    ["generated/types/enums.gd", render("addon-enums.gd", { enums: [...shared.enums.values()] })],
    ...tools,
    ...types,
    ...dispatch,
    ...probeCalls,
    ...model.probe.flatMap(probeOutputs),
  ];
  // Handlebars indents the blank lines of a partial too.
  return files.map(([path, text]) => [path, text.replace(/\t+$/gm, "")]);
}

/** The dispatch in the game and, for calls that the editor's own code makes, the editor's end. */
function probeOutputs({ name, calls }: Model["probe"][number]): [string, string][] {
  const files: [string, string][] = [
    [`probe/generated/${name}.gd`, render("addon-probe-dispatch.gd", { name, calls })],
  ];
  const asked = calls.filter(({ isAsked }) => isAsked);
  if (asked.length > 0) {
    files.push([
      `editor/generated/${name}_calls.gd`,
      render("addon-probe-caller.gd", { name, calls: asked }),
    ]);
  }
  return files;
}
