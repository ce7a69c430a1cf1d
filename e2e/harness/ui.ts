import assert from "node:assert/strict";
import type { Workbench } from "./workbench.ts";

export interface Ui {
  size: string;
  focus?: string;
  control_count: number;
  controls: { path: string; rect: number[]; text?: string }[];
  problems: { kind: string; path: string; other_path?: string; message: string }[];
  warnings: string[];
}

/** All pages of godot_get_ui as one. Each must stay under 10 KB. */
export async function readUi({ assistant }: Workbench, args: Record<string, unknown> = {}): Promise<Ui> {
  const pages: Ui[] = [];
  let cursor: unknown;
  do {
    const reply = await assistant.call("godot_get_ui", { ...args, cursor });
    assert(reply.ok, `godot_get_ui failed with ${reply.code}: ${reply.message}`);
    assert(Buffer.byteLength(JSON.stringify(reply)) < 10_000, "A page has over 10 KB.");
    pages.push({ ...(reply.data as unknown as Ui), warnings: reply.warnings ?? [] });
    cursor = reply.data.cursor;
  } while (cursor);
  return {
    ...(pages[0] as Ui),
    controls: pages.flatMap((page) => page.controls),
    problems: pages.flatMap((page) => page.problems),
  };
}
