import { rmSync } from "node:fs";
import { inTurns, Random } from "../../harness/random.ts";
import type { Workbench } from "../../harness/workbench.ts";
import { type Mutation, mutationsOf } from "./mutations.ts";
import { Texts } from "./texts.ts";

export interface Finding {
  path: string;
  line: number;
  severity: string;
  kind: string;
  message: string;
}

interface Report {
  diagnostics: Finding[];
  files: number;
  check_token: string;
  unchecked?: number;
  cursor?: string;
}

export interface MutationResult {
  files: number;
  /** Of the project as it is. */
  findings: Finding[];
  caught: Mutation[];
  missed: Mutation[];
  /** After these were taken back, the check did not give its first findings again. */
  unsteady: Mutation[];
}

/** All pages of a whole check. */
export async function checkAll({ assistant }: Workbench, args = {}): Promise<Report> {
  let report = await assistant.ok<Report>("godot_check", args);
  while (report.unchecked) report = await assistant.ok<Report>("godot_check", args);
  for (let page = report; page.cursor; report.diagnostics.push(...page.diagnostics)) {
    page = await assistant.ok<Report>("godot_check", { cursor: page.cursor });
  }
  return report;
}

/** Makes up to `most` mutations on disk, one at a time, taking turns among the kinds. */
export async function mutate(bench: Workbench, seed: number, most: number): Promise<MutationResult> {
  const { project } = bench;
  const first = await checkAll(bench);
  const result: MutationResult = {
    files: first.files,
    findings: first.diagnostics,
    caught: [],
    missed: [],
    unsteady: [],
  };
  const texts = new Texts(project);
  const all = most > 0 ? mutationsOf(texts, new Set(await engineNames(bench))) : [];
  const apply = (changes: Mutation["changes"]) => {
    for (const [path, text] of Object.entries(changes)) {
      if (text === null) rmSync(project.path(path));
      else project.write({ [path]: text });
    }
  };
  // A script that does not compile hides whatever else is wrong with it.
  const broken = first.diagnostics.filter(({ kind, severity }) => kind === "script" && severity === "error");
  const isSound = ({ changes }: Mutation) => !broken.some(({ path }) => path.slice(6) in changes);
  for (const mutation of inTurns(all.filter(isSound), new Random(seed)).slice(0, most)) {
    apply(mutation.changes);
    const { diagnostics } = await checkAll(bench, { since: first.check_token });
    result[diagnostics.some(isAboutAReference) ? "caught" : "missed"].push(mutation);
    apply(
      Object.fromEntries(Object.keys(mutation.changes).map((path) => [path, texts.files.get(path) ?? null])),
    );
    if (!Bun.deepEquals((await checkAll(bench)).diagnostics, first.diagnostics))
      result.unsteady.push(mutation);
  }
  return result;
}

// The compiler may call the renamed thing unused, which is not the fault.
const isAboutAReference = ({ kind, severity }: Finding) => kind !== "script" || severity === "error";

const engineNames = ({ editor }: Workbench) =>
  editor.run<string[]>(`
    var names = {}
    for type in ClassDB.get_class_list():
      for list in [ClassDB.class_get_method_list(type, true), ClassDB.class_get_signal_list(type, true), ClassDB.class_get_property_list(type, true)]:
        for info in list:
          names[info.name] = true
    return names.keys()`);
