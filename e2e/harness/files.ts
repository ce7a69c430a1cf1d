import { lstatSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pngOf } from "./pixel-art.ts";

/** Every folder and file below a folder, with the files' content. */
export function snapshot(folder: string): Record<string, string> {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).sort();
  const content = (path: string) => (lstatSync(path).isFile() ? readFileSync(path, "latin1") : "");
  return Object.fromEntries(names.map((name) => [name, content(join(folder, name))]));
}

export const png = (width: number, height: number) => pngOf(width, height, () => 0x336699ff);

/** The text of a .tres. `files` are its external resources by id. */
export function resourceText(type: string, body = "", files: Record<string, string> = {}): string {
  const entries = Object.entries(files).map(
    ([id, path]) => `[ext_resource type="Resource" path="${path}" id="${id}"]\n`,
  );
  return `[gd_resource type="${type}" format=3]\n\n${entries.join("")}\n[resource]\n${body}\n`;
}

/** Four by four tiles of 16 pixels; the last is transparent. */
export const atlas = "res://world_atlas.png";
/** Two frames of 16 pixels, opaque from (2, 4) to (10, 16) and from (0, 0) to (4, 4). */
export const sheet = "res://world_sheet.png";

export const images = {
  [atlas]: pngOf(64, 64, (x, y) => (x >= 48 && y >= 48 ? 0 : 0x44aa44ff)),
  [sheet]: pngOf(32, 16, (x, y) =>
    (x >= 2 && x < 10 && y >= 4) || (x >= 16 && x < 20 && y < 4) ? 0xff0000ff : 0,
  ),
};
