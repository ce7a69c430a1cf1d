import { Random } from "../../harness/random.ts";
import type { Workbench } from "../../harness/workbench.ts";
import { checkAll, type Finding } from "../mutation/run.ts";
import { Texts } from "../mutation/texts.ts";
import { symbolsOf } from "./symbols.ts";

export interface RenameResult {
  /** The kinds of the symbols that were renamed. */
  renamed: string[];
  /** How many of them the game was played with. */
  played: number;
  /** How many left uncertain uses. */
  withDoubts: number;
  faults: string[];
}

interface Renamed {
  not_updated: { path: string }[];
  not_updated_count: number;
}

// Names are left out, since an autoload's is its node's.
const stateOfGame = `
var state := []
for node in root.get_tree().root.find_children("*", "", true, false):
	state.append([node.get_class(), node.get("transform"), node.get("visible"), node.get_groups().size()])
return var_to_str(state).md5_text()`;

/**
 * Makes up to `most` renames. Those with no uncertain use pile up, and the game is played with all
 * of them before they are undone. Each of the others is undone at once.
 */
export async function renameMany(bench: Workbench, seed: number, most: number): Promise<RenameResult> {
  const result: RenameResult = { renamed: [], played: 0, withDoubts: 0, faults: [] };
  const first = await checkAll(bench);
  const frames = await play(bench);
  const isRepeatable = frames !== undefined && frames === (await play(bench));
  const texts = new Texts(bench.project);
  let standing = 0;
  for (const { kind, symbol, name } of symbolsOf(texts, new Random(seed))) {
    if (result.renamed.length === most) break;
    const new_name = `${name}X${result.renamed.length}`;
    const { ok, code, message, data } = await bench.assistant.call("godot_rename_symbol", {
      symbol,
      new_name,
    });
    // The engine's own names stay, and an override has gone with the method that it overrides.
    if (message.includes("engine's own") || (code === "SYMBOL_NOT_FOUND" && standing > 0)) continue;
    result.renamed.push(kind);
    if (!ok) {
      result.faults.push(`${symbol}: ${message}`);
      continue;
    }
    const { not_updated, not_updated_count } = data as unknown as Renamed;
    const listed = not_updated.map(({ path }) => path);
    const isComplete = listed.length === not_updated_count;
    const known = first.diagnostics.map(({ path, line, kind }) => [path, line, kind].join());
    for (const { path, line, kind, message } of (await checkAll(bench)).diagnostics) {
      const mayFollowDoubt = listed.includes(path) || !isComplete;
      const isUnused = listed.length > 0 && /never (explicitly )?used/.test(message);
      if (!known.includes([path, line, kind].join()) && !mayFollowDoubt && !isUnused)
        result.faults.push(`${symbol}: ${path}:${line} ${message}`);
    }
    if (listed.length === 0) standing++;
    else {
      result.withDoubts++;
      await bench.ok("godot_undo");
    }
  }
  if (isRepeatable) {
    result.played = standing;
    if ((await play(bench)) !== frames) result.faults.push("The game plays otherwise.");
  }
  for (; standing > 0; standing--) await bench.ok("godot_undo");
  for (const [path, text] of new Texts(bench.project).files) {
    if (text !== texts.files.get(path)) result.faults.push(`Undo left ${path} changed.`);
  }
  if (!Bun.deepEquals((await checkAll(bench)).diagnostics, first.diagnostics))
    result.faults.push("After undo, the check finds something else.");
  return result;
}

/** What the game is like every 100 of its first 300 frames, and where it has logged errors. */
async function play({ assistant }: Workbench): Promise<string | undefined> {
  const options = { frozen: true, headless: true, seed: 1, user_data: "empty" };
  const replies = [await assistant.call("godot_play", options)];
  const states = [];
  for (const _ of replies[0]?.ok ? [1, 2, 3] : []) {
    replies.push(await assistant.call("godot_step", { frames: 100 }));
    const state = await assistant.call("godot_run_script_snippet", { target: "game", source: stateOfGame });
    states.push(state.ok ? state.data.value : undefined);
  }
  await assistant.ok("godot_stop");
  const errors = replies
    .flatMap(({ data }) => (data?.errors ?? []) as Finding[])
    .map(({ path, line }) => [path, line]);
  return states.length > 0 && states.every(Boolean) ? JSON.stringify([states, errors]) : undefined;
}
