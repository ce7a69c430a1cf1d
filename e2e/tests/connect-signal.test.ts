import { expect, test } from "bun:test";
import { linkedScene } from "../harness/scenes.ts";
import { workbenchWith } from "../harness/shared-workbench.ts";

const script = `extends Node2D
signal scored(points: int, by: String)
func none():
\tpass
func both(_points: float, _by: StringName, _extra := 1):
\tpass
func bound(_at: Vector2, _label: String):
\tpass
func text(_value: String):
\tpass
func body(_body: CharacterBody2D):
\tpass
func control(_body: Control):
\tpass
func any(..._values):
\tpass
`;
const files = {
  "main.gd": script,
  "main.tscn": linkedScene("Main\nscript = <main.gd>", ["Go:Button", "Zone:Area2D"]),
};
const pressed = { node_path: "Go", signal: "pressed", receiver_path: ".", method: "none" };
const scored = { ...pressed, node_path: ".", signal: "scored" };
const entered = { ...pressed, node_path: "Zone", signal: "body_entered" };
const connections = (text: string) => text.match(/(?<=^\[connection ).*(?=\]$)/gm) ?? [];

test("a connection is saved once, also after a disconnect that is undone", async () => {
  const bench = await workbenchWith(files);
  const one = ['signal="pressed" from="Go" to="." method="none"'];
  const fillers = { binds: [], unbinds: 0, deferred: false, one_shot: false, remove: false };
  await bench.ok("godot_connect_signal", { ...pressed, ...fillers });
  expect(connections(await bench.reopen())).toEqual(one);
  expect(await bench.ok("godot_connect_signal", pressed)).toMatchObject({ connected: true, changed: false });
  await bench.ok("godot_connect_signal", { ...pressed, remove: true });
  expect(connections(await bench.editor.save())).toEqual([]);
  await bench.refusesEdit(
    "godot_connect_signal",
    { ...pressed, remove: true },
    "INVALID_ARGUMENT",
    "not connected",
  );
  await bench.ok("godot_undo");
  expect(connections(await bench.reopen())).toEqual(one);
});

test("binds take the method's types, and new options replace the old", async () => {
  const bench = await workbenchWith(files);
  const bound = { ...scored, method: "bound", unbinds: 2, binds: ["[1, 2]", "7"] };
  await bench.ok("godot_connect_signal", bound);
  await bench.reopen();
  expect(await bench.ok("godot_connect_signal", bound)).toMatchObject({ changed: false });
  await bench.ok("godot_connect_signal", { ...bound, binds: [[3, 4], "7"], deferred: true, one_shot: true });
  expect(connections(await bench.reopen())).toEqual([
    'signal="scored" from="." to="." method="bound" flags=7 unbinds=2 binds= [Vector2(3, 4), "7"]',
  ]);
  await bench.ok("godot_connect_signal", { ...scored, method: "bound", remove: true });
  expect(connections(await bench.editor.save())).toEqual([]);
});

test("takes what a call can convert, engine methods and a method written a moment ago", async () => {
  const bench = await workbenchWith(files);
  await bench.ok("godot_connect_signal", { ...scored, method: "both" });
  await bench.ok("godot_connect_signal", { ...scored, method: "any" });
  await bench.ok("godot_connect_signal", { ...pressed, receiver_path: "Zone", method: "queue_free" });
  expect((await bench.ok("godot_connect_signal", { ...entered, method: "body" })).warnings).toContain(
    "other kind",
  );
  bench.project.write({ [bench.path("main.gd")]: `${script}func late():\n\tpass\n` });
  await bench.ok("godot_connect_signal", { ...pressed, method: "late" });
  expect(connections(await bench.reopen())).toHaveLength(5);
});

test("refuses what would fail when the signal fires", async () => {
  const bench = await workbenchWith(files);
  const cases: [Record<string, unknown>, string, string][] = [
    [{ ...pressed, signal: "presed" }, "SIGNAL_NOT_FOUND", "Did you mean pressed"],
    [{ ...scored, method: "on_scored" }, "METHOD_NOT_FOUND", "func on_scored(points: int, by: String)"],
    [{ ...pressed, receiver_path: "Zone", method: "_ready" }, "METHOD_NOT_FOUND", "attach"],
    [{ ...pressed, receiver_path: "Nobody" }, "NODE_NOT_FOUND", "Nobody"],
    [scored, "INVALID_ARGUMENT", "none() would be called with 2"],
    [{ ...pressed, method: "text" }, "INVALID_ARGUMENT", "called with 0"],
    [{ ...scored, method: "text", unbinds: 1 }, "INVALID_ARGUMENT", "sends int"],
    [{ ...entered, method: "control" }, "INVALID_ARGUMENT", "sends Node2D"],
    [{ ...scored, unbinds: 3 }, "INVALID_ARGUMENT", "sends 2"],
    [{ ...pressed, method: "bound", binds: ["banana", ""] }, "INVALID_VALUE", "binds[0]"],
    [{ ...pressed, method: "control", binds: ["Go"] }, "WOULD_NOT_PERSIST", "NodePath"],
  ];
  for (const [args, code, advice] of cases)
    await bench.refusesEdit("godot_connect_signal", args, code, advice);
});
