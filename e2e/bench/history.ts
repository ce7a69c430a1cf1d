import { setStep } from "../harness/editing.ts";
import { Project } from "../harness/project.ts";
import { Workbench } from "../harness/workbench.ts";
import { inTurns, median, medianMs } from "./measure.ts";
import { ms, printHead, printRow, verdict } from "./report.ts";
import { flatScene } from "./scenes.ts";

const nodes = 1000;
const actions = 10_000;

/** The addon has no switch for its record, so this takes the recording out of a copy. */
function projectWithoutRecord(): Project {
  const project = Project.create();
  const cuts = {
    "shell/dispatch/runner.gd": /^\tjob\.journal\.notes\.(has_values|root) = .*\n/gm,
    "editor/record/recorder.gd": /^\thistory\.committed\.connect.*\n/gm,
  };
  for (const [file, lines] of Object.entries(cuts)) {
    const path = `addons/worldkit_mcp_bridge/${file}`;
    const text = project.read(path);
    if (text.replace(lines, "") === text) throw new Error(`${file} no longer has ${lines}.`);
    project.write({ [path]: text.replace(lines, "") });
  }
  return project;
}

export async function history(): Promise<void> {
  const sides = [await Workbench.start(), await Workbench.start(projectWithoutRecord())];
  const [recording] = sides as [Workbench];
  let x = 0;
  const write = (it: Workbench) => it.set(`N${x % nodes}`, "position", [++x, 1]);
  const batch = (it: Workbench) => {
    x++;
    return it.batch(...Array.from({ length: nodes }, (_, at) => setStep(`N${at}`, "position", [x, 1])));
  };
  for (const side of sides) await side.open(flatScene(nodes));
  const pause = () => Bun.sleep(100);
  const writes = {
    // As a whole, since the record is written for many of them at once.
    "200 writes, back to back": (it: Workbench) =>
      medianMs(1, async () => {
        for (let count = 0; count < 200; count++) await write(it);
      }),
    "A lone write": (it: Workbench) => medianMs(10, () => write(it), pause),
    "1,000 writes in one batch": (it: Workbench) => medianMs(3, () => batch(it), pause),
  };
  printHead("Work", "With the record", "Without", "Added", "Target");
  for (const [name, sample] of Object.entries(writes)) {
    const [own = 0, bare = 0] = (await inTurns(11, sides, sample)).map(median);
    const added = own / bare - 1;
    printRow(name, ms(own), ms(bare), `${(added * 100).toFixed(0)}%`, verdict("10%", added < 0.1));
  }
  await sides[1]?.stop();

  const count = async () => (await recording.ok("godot_get_history")).action_count as number;
  for (let left = actions - (await count()); left > 0; left--) await write(recording);
  const reads = {
    "The newest actions": {},
    "The first page": { since: 0 },
    "Those of one file": { path: "res://scene_1.tscn" },
    "The newest, with their net change": { diff: true },
  };
  printHead(`History of ${await count()} actions`, "Time", "Target");
  for (const [name, args] of Object.entries(reads)) {
    const time = await medianMs(11, () => recording.ok("godot_get_history", args));
    printRow(name, ms(time), verdict("50 ms", time <= 50));
  }
  await recording.stop();
}
