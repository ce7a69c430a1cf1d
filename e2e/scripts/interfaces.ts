import { benchOnCopy } from "../harness/real-project.ts";
import { readUi, type Ui } from "../harness/ui.ts";

// Takes folders of Godot projects, which it copies. It prints the problems of each one's main scene,
// for a person to judge, and each control whose stand-in is laid out otherwise than in the game.
for (const folder of process.argv.slice(2)) {
  const bench = await benchOnCopy(folder);
  const show = (where: string, { control_count, problems, warnings }: Ui) => {
    console.log(`${folder}, ${where}: ${control_count} controls, ${problems.length} problems`);
    for (const it of problems) console.log(`  ${it.kind} ${it.path} ${it.other_path ?? ""}: ${it.message}`);
    for (const warning of warnings) console.log(`  (${warning})`);
  };
  const { scene_path } = await bench.assistant.ok("godot_play", { frozen: true, headless: true });
  await bench.assistant.ok("godot_step", { frames: 10 });
  const live = await readUi(bench, { target: "game" });
  const copied = await readUi(bench, { target: "game", sizes: [live.size] });
  await bench.assistant.ok("godot_stop");
  await bench.assistant.ok("godot_open_scene", { path: scene_path });
  show("game", live);
  show("editor", await readUi(bench));
  await bench.stop();
  for (const { path, rect, text } of live.controls) {
    const copy = copied.controls.find((it) => it.path === path);
    if (copy && copy.text === text && copy.rect.every((it, at) => Math.abs(it - (rect[at] ?? 0)) <= 1))
      continue;
    console.log(`  differs: ${path} is at ${rect}, and its stand-in is ${JSON.stringify(copy)}`);
  }
}
process.exit(0);
