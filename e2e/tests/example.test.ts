import { expect, spyOn, test } from "bun:test";
import { buildPlatformer, openEmptyProject } from "../scripts/platformer/build.ts";

test("a platformer is built from images, checked and played to a coin in at most 15 calls", async () => {
  const { project, assistant, editor } = await openEmptyProject();
  const sent = spyOn(assistant.client, "callTool");
  const { calls, score } = await buildPlatformer(assistant, () => {});
  expect(score).toBe("Coins: 1");
  expect(sent).toHaveBeenCalledTimes(calls);
  expect(calls).toBeLessThanOrEqual(15);

  const level = project.read("level.tscn");
  for (const part of ["CapsuleShape2D", "SpriteFrames", "physics_layer_0/polygon_0", "tile_map_data"]) {
    expect(level).toContain(part);
  }
  expect(level.match(/\[connection signal="collected"/g)).toHaveLength(8);
  expect(project.read("coin.tscn")).toContain('autoplay = &"bob"');
  expect(project.read("project.godot")).toContain("move_right={");

  await assistant.ok("godot_play", { frozen: true, headless: true });
  const read = (target) => assistant.ok("godot_get_node", { node_path: "Ground", target });
  const { cells, bounds } = await read("editor");
  expect(bounds).toBe("Rect2(0, 16, 480, 256)");
  expect(await read("game")).toMatchObject({ cells, bounds });
  await assistant.close();
  await editor.stop();
});
