import { chmodSync } from "node:fs";
import { withFullDisk } from "../../harness/full-disk.ts";
import { importFiles, moveUnit, nextUnit, save, undo, writeNote, writeResource } from "./client-steps.ts";
import { differences, factsOfFile, keyOf } from "./facts.ts";
import { notes, scenes, stats, unit } from "./game-files.ts";
import type { Run, Step } from "./run.ts";
import { readFiles } from "./sight.ts";

const PERSON = "person";

function byHand(run: Run, what: string, code: string): Promise<unknown> {
  run.story.push(`The person, in ${run.sight.current}, ${what}.`);
  return run.bench.editor.run(code);
}

const setByHand: Step = async (run) => {
  const scene = run.sight.current;
  if (!scene) return false;
  const path = run.pickNode() as string;
  const serial = run.meant.newSerial(scene);
  await byHand(run, `sets z_index of ${path} to ${serial}`, `person_sets("${path}", "z_index", ${serial})`);
  run.meant.act(PERSON, scene, true, { [keyOf(path, "z_index")]: serial });
};

const switchTab: Step = async (run) => {
  const scene = run.random.pick(scenes);
  await byHand(run, `opens ${scene}`, `EditorInterface.open_scene_from_path("${run.bench.path(scene)}")`);
};

const closeTab: Step = async (run) => {
  if (!run.sight.current || run.meant.hasUnsavedWork(run.sight.current)) return false;
  await byHand(run, "closes the tab", "EditorInterface.close_scene()");
};

const isNotesTabOld = ({ meant, sight }: Run) =>
  !meant.typing && differences(factsOfFile(notes, sight.notesTab), meant.file(notes)).length > 0;

const type: Step = async (run) => {
  const { meant } = run;
  if (isNotesTabOld(run)) return false;
  const serial = meant.newSerial(notes);
  run.story.push(`The person types ${serial} into ${notes}.`);
  await run.notesTab.type(`# n${serial} ${serial}\n`);
  meant.typing ??= { facts: new Map(meant.file(notes)), loaded: new Map(meant.file(notes)) };
  meant.typing.facts.set(`n${serial}`, serial);
};

/** What Godot's own save loses is not the product's doing, so the person saves only when it is safe. */
const pressSave: Step = async (run) => {
  const scene = run.sight.current;
  if (!scene || run.meant.wouldOverwrite(scene) || run.meant.mayDrop(scene) || isNotesTabOld(run))
    return false;
  await byHand(run, "presses Ctrl+S", "await press_ctrl(KEY_S)");
  run.meant.save(scene, run.bench.read(scene), false);
};

const pressUndo: Step = async (run) => {
  const { meant, sight } = run;
  const next = meant.done.findLast(
    ({ isInTab, isLost, file }) => !isInTab || (!isLost && file === sight.current),
  );
  if (!next?.isInTab) return false;
  await byHand(run, `presses Ctrl+Z for "${next.name}"`, "await press_ctrl(KEY_Z)");
  meant.undo(next);
};

/** Another program adds a line to a file, or rewrites the script. Most clients then say so. */
const editOutside: Step = async (run) => {
  const { meant, bench } = run;
  const file = run.random.pick([...scenes, notes, stats, unit]);
  if (file === unit) {
    const [source, version] = nextUnit(run);
    run.story.push(`Another program writes the script: ${meant.forms.get(version)}.`);
    bench.project.write({ [bench.path(meant.unitName)]: source });
    meant.file(unit).set("version", version);
  } else {
    const serial = meant.newSerial(file);
    const key = file === notes ? `n${serial}` : `metadata/o${serial}`;
    const line = file === notes ? `# ${key} ${serial}` : `${key} = ${serial}`;
    run.story.push(`Another program adds ${serial} to ${file}.`);
    const text = bench.read(file).replace(/^(extends|\[node|\[resource).*\n/m, `$&${line}\n`);
    bench.project.write({ [bench.path(file)]: text });
    meant.file(file).set(scenes.includes(file) ? keyOf(".", key) : key, serial);
  }
  if (run.random.next() < 0.6) await importFiles(run);
};

async function withReadOnlyFiles({ bench }: Run, work: () => Promise<unknown>): Promise<void> {
  const setMode = (mode: number) => {
    for (const name in readFiles(bench)) chmodSync(bench.project.path(bench.path(name)), mode);
  };
  setMode(0o444);
  await work();
  setMode(0o644);
}

/** A call that writes, while no file can be written. */
const failToWrite: Step = async (run) => {
  const isFull = run.random.next() < 0.6;
  const write = () => run.random.pick([save, save, writeNote, writeResource, moveUnit, undo])(run);
  run.story.push(`For the next call, ${isFull ? "the disk is full" : "the files are read-only"}.`);
  run.cannotWrite = true;
  await (isFull ? withFullDisk(run.bench.editor, write) : withReadOnlyFiles(run, write));
  run.cannotWrite = false;
};

export const otherSteps: [number, Step][] = [
  [3, setByHand],
  [3, switchTab],
  [1, closeTab],
  [2, type],
  [3, pressSave],
  [3, pressUndo],
  [4, editOutside],
  [3, failToWrite],
];
