import { linkedScene } from "../../harness/scenes.ts";

export const scenes = ["base.tscn", "derived.tscn", "main.tscn"];
export const notes = "notes.gd";
export const stats = "stats.tres";
/** The script of the scenes' nodes, which moves between these two names. */
export const unit = "unit.gd";
export const unitNames = [unit, "hero.gd"];

/** The nodes that each scene may change from the start, and the one whose signal it connects. */
export const fixedNodes: Record<string, { nodes: string[]; emitter?: string }> = {
  "base.tscn": { nodes: [".", "Body"], emitter: "Body" },
  "derived.tscn": { nodes: [".", "Body"] },
  "main.tscn": { nodes: [".", "Own", "Unit", "Unit/Body"], emitter: "Own" },
};

const plain = "extends Node2D\n\nsignal died\n\n@export var hp := 1\n\n\nfunc on_died(_serial):\n\tpass\n";

/** The forms that the script takes. All but the first two put what the scenes store at risk. */
export const unitForms = {
  plain,
  float: plain.replace(":= 1", ":= 1.0"),
  "export renamed": plain.replace("hp", "health"),
  "signal renamed": plain.replace("signal died", "signal fell"),
  broken: `${plain}func (\n`,
};
export type UnitForm = keyof typeof unitForms;

export const unitText = (form: UnitForm, serial: number) => `${unitForms[form]}# version ${serial}\n`;

const connection = (from: string, serial: number) =>
  `[connection signal="died" from="${from}" to="." method="on_died" binds= [${serial}]]`;

/** Every number from 100 up is a serial: it is written once, by one author, to one file. */
export const startFiles = {
  [unit]: unitText("plain", 100),
  [notes]: "extends Node\n# end\n",
  [stats]: '[gd_resource type="Resource" format=3]\n\n[resource]\nmetadata/mark = 101\n',
  "base.tscn": linkedScene("Base\nscript = <unit.gd>\nhp = 102", ["Body\nscript = <unit.gd>\nhp = 103"], {
    tail: connection("Body", 104),
  }),
  "derived.tscn": linkedScene("Derived:<base.tscn>\nhp = 105", ["Body:-\nz_index = 106", "Body/N107_107"]),
  "main.tscn": linkedScene(
    "Main\nscript = <unit.gd>\nmetadata/stats = <stats.tres>",
    ["Own\nscript = <unit.gd>\nhp = 108", "Unit:<base.tscn>\nhp = 109", "Unit/Body:-\nz_index = 110"],
    { tail: `${connection("Own", 111)}\n\n[editable path="Unit"]` },
  ),
};
export const LAST_START_SERIAL = 111;
