import { readFileSync } from "node:fs";
import { GeneratedScript, SharedTypes } from "./gdscript-types.ts";
import type { Model } from "./model.ts";
import { shortName } from "./names.ts";
import { render } from "./render.ts";

/** The addon's generated files, by their path inside the addon. */
export function addonOutputs(model: Model): [string, string][] {
  const shared = new SharedTypes();
  for (const [name, words] of Object.entries(model.policyEnums)) shared.addEnum(name, words);
  const tools = model.tools.map((tool): [string, string] => {
    const script = new GeneratedScript(shared);
    script.addClass("args", tool.input.fields);
    script.addClass("result", tool.result.fields);
    return [`generated/tools/${shortName(tool.name)}.gd`, render("addon-tool.gd", { ...tool, script })];
  });
  const types = [...shared.objects].map(([name, type]): [string, string] => [
    `generated/types/${name}.gd`,
    render("addon-type.gd", { name, ...type }),
  ]);
  const dispatch = model.families.map((family): [string, string] => [
    `shell/generated/${family.name}.gd`,
    render("addon-dispatch.gd", { ...family, isUntyped: isUntyped(model, family.name) }),
  ]);
  const files: [string, string][] = [
    ["plugin.cfg", render("addon-plugin.cfg", model)],
    ...["codes", "limits", "protocol", "policy", "policies", "signatures"].map((name): [string, string] => [
      `generated/${name}.gd`,
      render(`addon-${name}.gd`, model),
    ]),
    ["generated/types/record.gd", render("addon-record.gd", model)],
    ["generated/types/enums.gd", render("addon-enums.gd", { enums: [...shared.enums.values()] })],
    ...tools,
    ...types,
    ...dispatch,
  ];
  // Handlebars indents the blank lines of a partial too.
  return files.map(([path, text]) => [path, text.replace(/\t+$/gm, "")]);
}

function isUntyped(model: Model, family: string): boolean {
  const path = `${import.meta.dir}/../${model.constants.addon_folder}/tools/${family}/handlers.gd`;
  return /^static func (godot|worldkit)_/m.test(readFileSync(path, "utf8"));
}
