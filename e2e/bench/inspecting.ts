import { sceneText } from "../harness/scenes.ts";
import { Workbench } from "../harness/workbench.ts";
import { medianLongestFrameMs, medianMs } from "./measure.ts";
import { ms, printHead, printRow, verdict } from "./report.ts";

const numbers = (count: number) => Array.from({ length: count }, (_, index) => index);

const form = sceneText("Form:GridContainer\ncolumns = 20", [
  ...numbers(200).map((index) => `C${index}:${index % 2 ? "Button" : "Label"}\ntext = "${index}"`),
]);

const level = sceneText(
  "Level:Node3D",
  numbers(2000).flatMap((index) => [
    `B${index}:StaticBody3D\nposition = Vector3(${index % 50}, 0, ${Math.floor(index / 50)})`,
    `B${index}/Shape:CollisionShape3D\nshape = SubResource("1")`,
  ]),
).replace("\n\n", '\n\n[sub_resource type="BoxShape3D" id="1"]\n\n');

const cases: [string, string, string, Record<string, unknown>][] = [
  ["200 controls", form, "godot_get_ui", {}],
  ["200 controls, 3 sizes", form, "godot_get_ui", { sizes: ["1920x1080", "1280x720", "720x1280"] }],
  ["2,000 bodies, a ray", level, "godot_query_space", { from: [9, 9, 9] }],
  ["2,000 bodies, around a node", level, "godot_query_space", { node_path: "B555" }],
];

/** Reading an interface, and asking about space. */
export async function inspecting(): Promise<void> {
  const workbench = await Workbench.start();
  printHead("Inspect", "Time", "Longest frame", "Target");
  for (const [work, scene, tool, args] of cases) {
    await workbench.open(scene);
    const call = () => workbench.assistant.ok(tool, args);
    const time = await medianMs(5, call);
    const frame = await medianLongestFrameMs(workbench.editor, call);
    printRow(work, ms(time), ms(frame), verdict("16 ms", frame < 16));
  }
  await workbench.stop();
}
