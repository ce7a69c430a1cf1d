import assert from "node:assert/strict";
import { setStep } from "../../harness/editing.ts";
import { keyOf, plainPath } from "./facts.ts";
import {
  fixedNodes,
  notes,
  scenes,
  stats,
  type UnitForm,
  unit,
  unitForms,
  unitNames,
  unitText,
} from "./game-files.ts";
import { type Changes, PLACE } from "./intentions.ts";
import type { Run, Step } from "./run.ts";

type Edit = {
  tool: string;
  args: Record<string, unknown>;
  changes: Changes;
  excuses?: Record<string, unknown>;
};

/** A step that edits the edited scene, in the way that `plan` gives for a new serial. */
const sceneEdit =
  (plan: (run: Run, serial: number, scene: string) => Edit | undefined): Step =>
  async (run) => {
    const scene = run.sight.current;
    const edit = scene && plan(run, run.meant.newSerial(scene), scene);
    if (!edit) return false;
    const { ok } = await run.call(edit.tool, edit.args, edit.excuses);
    if (ok) run.meant.act(run.author, scene, true, edit.changes);
  };

const set = sceneEdit((run, serial, scene) => {
  const node_path = run.pickNode() as string;
  const hasScript = !/N\d+_\d+$/.test(node_path);
  const property = run.random.pick(["z_index", "metadata/mark", ...(hasScript ? ["hp", "hp"] : [])]);
  const key = keyOf(node_path, property);
  const excuses = { PROPERTY_NOT_FOUND: run.meant.tab(scene).hidden.has(key) };
  return {
    tool: "godot_set_property",
    args: { node_path, property, value: serial },
    changes: { [key]: serial },
    excuses,
  };
});

const group = sceneEdit((run, serial) => {
  const node_path = run.pickNode("made");
  if (!node_path) return;
  const args = { node_path, property: "groups", value: [`g${serial}`] };
  return { tool: "godot_set_property", args, changes: { [keyOf(node_path, "group")]: serial } };
});

const create = sceneEdit((run, serial) => {
  const parent_path = run.pickNode() as string;
  const name = `N${serial}_${serial}`;
  const changes = { [keyOf(`${parent_path}/${name}`.replace(/^\.\//, ""), "name")]: serial };
  return { tool: "godot_create_node", args: { parent_path, name, type: "Node2D" }, changes };
});

const remove = sceneEdit((run, _, scene) => {
  const node_path = run.pickNode("made");
  if (!node_path) return;
  const below = new RegExp(`^${plainPath(node_path)}[:/]`);
  const keys = [...run.meant.tab(scene).facts.keys()].filter((key) => below.test(key));
  return {
    tool: "godot_delete_node",
    args: { node_path },
    changes: Object.fromEntries(keys.map((it) => [it, undefined])),
  };
});

/** The other two scenes override this node, and have children below it. */
const renameInBase = sceneEdit((run, serial, scene) => {
  if (scene !== "base.tscn") return;
  const args = { node_path: run.pathOf("Body"), name: `Body_${serial}` };
  return { tool: "godot_move_node", args, changes: { "Body:name": serial } };
});

const connect = sceneEdit((run, serial, scene) => {
  const node_path = run.pathOf(fixedNodes[scene]?.emitter);
  if (!node_path || !run.meant.isUnitWhole || run.meant.tab(scene).hidden.size > 0) return;
  const args = { node_path, signal: "died", receiver_path: ".", method: "on_died", binds: [serial] };
  return { tool: "godot_connect_signal", args, changes: { [keyOf(node_path, "died")]: serial } };
});

const failingBatch = sceneEdit((run, serial) => ({
  tool: "godot_batch",
  args: { steps: [setStep(run.pickNode() as string, "z_index", serial), setStep("Nobody", "z_index", 1)] },
  changes: {},
  excuses: { NODE_NOT_FOUND: true },
}));

const open: Step = async (run) => {
  await run.call("godot_open_scene", { path: run.bench.path(run.random.pick(scenes)) });
};

export const save: Step = async (run) => {
  const { meant, sight } = run;
  const scene = sight.current;
  if (!scene) return false;
  const close = run.random.next() < 0.25;
  const wouldOverwrite = meant.wouldOverwrite(scene);
  const excuses = { CONFIRMATION_REQUIRED: wouldOverwrite || meant.mayDrop(scene) };
  let reply = await run.call("godot_save_scene", { close }, excuses);
  const confirm = reply.code === "CONFIRMATION_REQUIRED" && run.random.next() < 0.4;
  if (confirm) reply = await run.call("godot_save_scene", { close, confirm });
  if (!reply.ok || !reply.data.saved) return;
  assert(confirm || !wouldOverwrite, "The save wrote over another program's work, and did not ask.");
  meant.save(scene, run.bench.read(scene), confirm);
};

export const importFiles: Step = async (run) => {
  await run.call("godot_import_files", {});
};

export const writeNote: Step = async (run) => {
  const serial = run.meant.newSerial(notes);
  const edits = [{ old_text: "# end", new_text: `# n${serial} ${serial}\n# end` }];
  const excuses = { UNSAVED_CHANGES: run.meant.typing };
  const { ok } = await run.call("godot_write_script", { path: run.bench.path(notes), edits }, excuses);
  if (ok) run.meant.act(run.author, notes, false, { [`n${serial}`]: serial });
};

/** The text of the script's next version. Half of the changes fix it. */
export function nextUnit({ meant, random }: Run): [source: string, version: number] {
  const form = random.next() < 0.5 ? "plain" : (random.pick(Object.keys(unitForms)) as UnitForm);
  const version = meant.newSerial(unit);
  meant.forms.set(version, form);
  return [unitText(form, version), version];
}

const writeUnit: Step = async (run) => {
  const [source, version] = nextUnit(run);
  const { ok } = await run.call("godot_write_script", { path: run.bench.path(run.meant.unitName), source });
  if (ok) run.meant.act(run.author, unit, false, { version });
};

export const writeResource: Step = async (run) => {
  const serial = run.meant.newSerial(stats);
  const changes = { "metadata/mark": serial };
  const { ok } = await run.call("godot_write_resource", { path: run.bench.path(stats), properties: changes });
  if (ok) run.meant.act(run.author, stats, false, changes);
};

export const moveUnit: Step = async (run) => {
  const { meant, bench } = run;
  const place = 1 - unitNames.indexOf(meant.unitName);
  const args = { path: bench.path(meant.unitName), new_path: bench.path(unitNames[place] as string) };
  // Godot also marks a tab whose edits cancel one another out.
  const { ok } = await run.call("godot_move_file", args, { UNSAVED_CHANGES: meant.tabs.size > 0 });
  if (ok) meant.act(run.author, unit, false, { [PLACE]: place });
};

export const undo: Step = async (run) => {
  const { meant, author } = run;
  const own = meant.done.filter((action) => action.author === author);
  const last = own.at(-1);
  const reply = await run.call("godot_undo", {}, { UNDO_REFUSED: true });
  if (reply.ok) {
    assert(last && !last.isLost, "The client had no action left to undo here.");
    assert.equal(reply.data.action, last.name, "Undo did not take the client's last action.");
    meant.undo(last);
  } else if (last?.isLost) {
    // It has been told now, and may go on with what it did before.
    for (const action of own.filter(({ isLost }) => isLost)) meant.done.splice(meant.done.indexOf(action), 1);
  }
};

const redo: Step = async (run) => {
  const reply = await run.call("godot_undo", { redo: true }, { UNDO_REFUSED: true });
  if (!reply.ok) return;
  const action = run.meant.undone.find(({ name }) => name === reply.data.action);
  assert(action?.author === run.author && !action.isLost, "Redo took an action that was not the client's.");
  run.meant.redo(action);
};

/** Nothing can stand in the way of undoing an edit at once. */
const editAndUndo: Step = async (run) => {
  const count = run.meant.done.length;
  if (
    (await run.random.pick([set, create, remove, connect, writeNote, writeUnit, writeResource])(run)) ===
    false
  )
    return false;
  await run.check();
  if (run.meant.done.length === count) return;
  await undo(run);
  assert.equal(run.meant.done.length, count, "The newest action of all could not be undone.");
};

export const clientSteps: [number, Step][] = [
  [8, set],
  [3, create],
  [1, group],
  [1, remove],
  [3, renameInBase],
  [2, connect],
  [1, failingBatch],
  [4, open],
  [6, save],
  [2, importFiles],
  [2, writeNote],
  [4, writeUnit],
  [1, writeResource],
  [1, moveUnit],
  [6, undo],
  [2, redo],
  [3, editAndUndo],
];
