import { courseFiles } from "../fixtures/courses.ts";
import { gameFiles } from "../harness/game.ts";
import { godot } from "../harness/godot.ts";
import type { Files } from "../harness/project.ts";
import { Workbench } from "../harness/workbench.ts";
import { figure, printHead, printRow, verdict } from "./report.ts";

const turns = 5;

/** Each way of running a scene, with no input. A run of one frame is taken off, which is the start and the end. */
async function compare(name: string, files: Files, scene_path: string, frames: number): Promise<void> {
  const bench = await Workbench.start(files);
  const engine = [await godot(), "--headless", "--fixed-fps", "60", "--path", bench.project.root, scene_path];
  const test = (args: object) => bench.assistant.ok("godot_playtest", { scene_path, ...args });
  const script = (line: string) => test({ source: `func run(game):\n\t${line}\n` });
  const ways: Record<string, (count: number) => Promise<unknown>> = {
    "bare Godot": (count) =>
      Bun.spawn([...engine, "--quit-after", String(count)], { stdout: "ignore" }).exited,
    "a step": (count) => test({ steps: [{ frames: count }] }),
    "a script that waits": (count) => script(`await game.frames(${count})`),
    "a script that looks after each frame": (count) =>
      script(`await game.until(func(): return game.scene == null, ${count})`),
  };
  const times = new Map(Object.keys(ways).map((way) => [way, [] as number[]]));
  for (let turn = 0; turn < turns; turn++) {
    for (const [way, run] of Object.entries(ways)) {
      const start = performance.now();
      await run(1);
      const middle = performance.now();
      await run(frames + 1);
      times.get(way)?.push(performance.now() - middle - (middle - start));
    }
  }
  await bench.stop();
  const rateOf = (way: string) => (frames * 1000) / (times.get(way)?.sort((a, b) => a - b)[turns >> 1] ?? 0);
  for (const way of times.keys()) {
    const share = rateOf(way) / rateOf("bare Godot");
    const judged = way === "bare Godot" ? ["", ""] : [share.toFixed(2), verdict("0.8", share >= 0.8)];
    printRow(`${name}: ${way}`, figure(rateOf(way)), ...judged);
  }
}

export async function frameRate(): Promise<void> {
  printHead("Scene and way", "Frames a second", "Of bare Godot", "Target");
  // Bare Godot draws a seed of its own, and how the crates fall decides how soon they rest.
  const files = gameFiles();
  const seeded = String(files["arena.gd"]).replace("func _ready():\n", "$&\tseed(1)\n");
  const awake = seeded.replace("\t\tcrate.add_child(shape)", "\t\tcrate.can_sleep = false\n$&");
  await compare("40 crates in motion", { ...files, "arena.gd": awake }, "res://arena.tscn", 6000);
  await compare("One body", courseFiles(), "res://key.tscn", 20_000);
}
