import { Editor } from "../harness/editor.ts";
import { Project } from "../harness/project.ts";
import { inTurns, longestFrameMs, median } from "./measure.ts";
import { figure, ms, printHead, printRow, verdict } from "./report.ts";

const target = 1.15;
const watchMs = 2000;

/** The editor counts as usable when the puppet, which knows nothing of the addon, has run a snippet. */
async function startOnce(project: Project) {
  const started = performance.now();
  const editor = await Editor.start(project);
  const time = performance.now() - started;
  // Work that was only put off until after the start shows here.
  const frame = await longestFrameMs(editor, () => Bun.sleep(watchMs));
  await editor.stop();
  return { time, frame };
}

export async function editorStart(): Promise<void> {
  const projects = [Project.create(), Project.create({}, { addon: false })] as const;
  // The first start scans the project, and fills its .godot folder.
  for (const project of projects) await startOnce(project);
  const samples = await inTurns(9, projects, startOnce);
  const medians = (key: "time" | "frame") => samples.map((side) => median(side.map((it) => it[key])));
  const [withAddon = 0, without = 0] = medians("time");
  const ratio = withAddon / without;
  printHead("Editor start", "With the addon", "Without", "Ratio", "Target");
  printRow(
    "Until it is usable",
    ms(withAddon),
    ms(without),
    ratio.toFixed(2),
    verdict(`${target}`, ratio <= target),
  );
  printRow(`Longest frame in the next ${figure(watchMs / 1000)} s`, ...medians("frame").map(ms), "", "");
}
