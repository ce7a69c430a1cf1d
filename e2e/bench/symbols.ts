import { Workbench } from "../harness/workbench.ts";
import { units } from "./check.ts";
import { timeMs } from "./measure.ts";
import { ms, printHead, printRow, verdict } from "./report.ts";

/** Overview, search and rename among 5,000 files, of which 100 have the symbol. */
export async function symbols(): Promise<void> {
  const files = units(2450);
  files["shop/ware.gd"] = "class_name Ware\nextends Node\n@export var price := 1\n";
  for (let index = 1; index < 100; index++) {
    if (index % 2) files[`shop/buyer_${index}.gd`] = "func buy(ware: Ware):\n\treturn ware.price\n";
    else {
      files[`shop/ware_${index}.tscn`] =
        '[gd_scene format=3]\n\n[ext_resource type="Script" path="ware.gd" id="1"]\n\n' +
        `[node name="Ware" type="Node"]\nscript = ExtResource("1")\nprice = ${index}\n`;
    }
  }
  const workbench = await Workbench.start(files);
  const { assistant } = workbench;

  async function measure(label: string, tool: string, args: object, targetMs?: number): Promise<void> {
    const time = await timeMs(async () => {
      const data = await assistant.ok(tool, { ...args });
      const count = data.match_count ?? data.updated_count ?? 100;
      if (count !== 100) throw new Error(`${label}: ${count} places`);
    });
    printRow(label, ms(time), targetMs ? verdict(ms(targetMs), time < targetMs) : "");
  }

  printHead("With 5,000 files", "Time", "Target");
  await measure("The first overview, which reads the project", "godot_get_overview", {});
  await measure("The next overview", "godot_get_overview", {});
  await measure("The first search for a text", "godot_search", { text: "price" });
  await measure("A search for a text", "godot_search", { text: "price" }, 100);
  await measure("A search for a pattern", "godot_search", { text: "pr[iy]ce", regex: true }, 100);
  await measure("A search for a symbol", "godot_search", { symbol: "Ware.price" }, 100);
  const rename = { symbol: "Ware.price", new_name: "cost" };
  await measure("A rename in 100 files", "godot_rename_symbol", rename, 2000);
  await measure("Its undo", "godot_undo", {});
  await workbench.stop();
}
