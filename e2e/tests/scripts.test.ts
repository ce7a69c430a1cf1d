import { afterAll, beforeAll, describe, expect, test } from "bun:test";
import { readdirSync, symlinkSync, utimesSync } from "node:fs";
import { dialogOnFocus, OpenText } from "../harness/buffers.ts";
import { tempFolder } from "../harness/cleanup.ts";
import { sceneText } from "../harness/scenes.ts";
import { sharedWorkbench } from "../harness/shared-workbench.ts";
import type { Workbench } from "../harness/workbench.ts";

let bench: Workbench;
const write = (path: string, source: string) => bench.assistant.call("godot_write_script", { path, source });
const edit = (path: string, ...edits: [string, string][]) =>
  bench.assistant.call("godot_write_script", {
    path,
    edits: edits.map(([old_text, new_text]) => ({ old_text, new_text })),
  });
const attach = (script_path: string, node_path = "Player") =>
  bench.assistant.call("godot_attach_script", { node_path, script_path });
const set = (property: string, value: unknown) =>
  bench.assistant.ok("godot_set_property", { node_path: "Player", property, value });
const classPath = (name: string) =>
  bench.editor.run<string | null>(`
    for entry in ProjectSettings.get_global_class_list():
      if entry["class"] == "${name}":
        return entry.path
    return null`);

function useEditor(kind: "headless" | "windowed"): void {
  beforeAll(async () => {
    bench = await sharedWorkbench(kind);
  });
}

describe.each(["headless", "windowed"] as const)("scripts in an unfocused %s editor", (kind) => {
  useEditor(kind);
  beforeAll(async () => {
    await bench.open(sceneText("Main", ["Player:CharacterBody2D"]));
  });
  afterAll(() => bench.editor.run("set_focused(true)"));
  const unfocus = () => bench.editor.run("set_focused(false)");

  test("a new class in a new folder is usable at once, and so is an export added later", async () => {
    await unfocus();
    const path = "res://scripts 脚本/new/héro.gd";
    const source =
      "class_name ScriptsHero\nextends CharacterBody2D\n@export var speed := 1\nfunc me() -> ScriptsHero:\n\treturn self\n";
    expect((await write(path, source)).data).toEqual({
      path,
      created: true,
      compiled: true,
      diagnostics: [],
    });
    expect(await classPath("ScriptsHero")).toBe(path);
    expect((await attach(path)).data).toMatchObject({ compiled: true, attached: true, class_resolved: true });
    await set("speed", 7);
    await edit(path, ["func me", "@export var jump := 1.0\nfunc me"]);
    await set("jump", 2.5);
    expect(await bench.editor.save()).toContain("speed = 7\njump = 2.5");
    expect(await dialogOnFocus(bench.editor)).toBeNull();
  });

  test.each([
    ["gd", "extends Node\n# old\n"],
    ["gdshader", "shader_type canvas_item;\n// old\n"],
  ])(
    "an open .%s follows a write, and its unsaved edits are never overwritten",
    async (extension, source) => {
      const path = `res://scripts_open.${extension}`;
      bench.project.write({ [path]: source });
      // File times are whole seconds, and the editor's dialog goes by them.
      utimesSync(bench.project.path(path), 1e9, 1e9);
      const open = await OpenText.open(bench.editor, path);
      await unfocus();
      await edit(path, ["old", "new"]);
      const written = source.replace("old", "new");
      expect(await open.state()).toEqual({ text: written, dirty: false });

      await open.type("\n");
      expect(await dialogOnFocus(bench.editor)).toBeNull();
      expect((await write(path, source)).code).toBe("UNSAVED_CHANGES");
      expect((await edit(path, ["new", "newer"])).code).toBe("UNSAVED_CHANGES");
      expect(await open.state()).toEqual({ text: `${written}\n`, dirty: true });
      await open.discard();
      await bench.editor.save();
      expect(bench.project.read(path)).toBe(written);

      await bench.assistant.ok("godot_undo");
      expect([bench.project.read(path), (await open.state()).text]).toEqual([source, source]);
    },
  );

  test("a shader's error has its line, also inside an include", async () => {
    const [shader, include] = ["res://scripts_glow.gdshader", "res://scripts_glow.gdshaderinc"];
    const body = '\n#include "scripts_glow.gdshaderinc"\nvoid fragment() {\n\tCOLOR = glow();\n}\n';
    const diagnostics = async (path: string, source: string) => (await write(path, source)).data.diagnostics;
    expect(await diagnostics(shader, `shader_type canvas_item;${body}`)).toMatchObject([
      { line: 2, kind: "dependency", message: expect.stringContaining(include) },
    ]);
    expect(await diagnostics(include, "vec4 glow() { return vec4(1.0); }\n")).toEqual([]);
    expect(await diagnostics(shader, `shader_type spatial;${body}`)).toMatchObject([
      { path: shader, line: 4 },
    ]);
    expect(await diagnostics(shader, body)).toMatchObject([{ severity: "error", line: 1 }]);
    expect(await diagnostics(shader, `shader_type canvas_item;${body}`)).toEqual([]);
    expect(await diagnostics(include, "vec4 glow() {\n\treturn nope;\n}\n")).toMatchObject([
      { path: include, line: 2, severity: "error" },
    ]);
  });
});

describe("godot_write_script", () => {
  useEditor("headless");

  test.each([
    ["a syntax error", "func a():\n\tpass\nfunc b(:\n", false, [[3, "error"]]],
    [
      "every type error",
      'var a: int = "x"\nfunc b():\n\tnope()\n',
      false,
      [1, 1, 3].map((n) => [n, "error"]),
    ],
    ["a warning", "func a():\n\tvar unused = 1\n", true, [[2, "warning"]]],
    ["no ignored warning", 'func a():\n\t@warning_ignore("unused_variable")\n\tvar b = 1\n', true, []],
  ])("reports %s with its line, and writes the file", async (_, source, compiled, places) => {
    const { data } = await write("res://scripts_faults.gd", source);
    const diagnostics = data.diagnostics as { line: number; severity: string }[];
    expect([data.compiled, diagnostics.map(({ line, severity }) => [line, severity])]).toEqual([
      compiled,
      places,
    ]);
    expect(bench.project.read("scripts_faults.gd")).toBe(source);
  });

  test("keeps CRLF and a BOM, whichever line ends the edits have", async () => {
    const path = "res://scripts_crlf.gd";
    bench.project.write({ [path]: "\ufeffextends Node\r\nvar a = 1\r\nvar b = 2\r\n" });
    const { data } = await edit(path, ["1\nvar b", "3\r\nvar c"], ["c = 2", 'c = "é"']);
    expect(data).toMatchObject({ compiled: true, created: false });
    expect(bench.project.read(path)).toBe('\ufeffextends Node\r\nvar a = 3\r\nvar c = "é"\r\n');
    await write(path, "extends Node2D\n");
    expect(bench.project.read(path)).toBe("\ufeffextends Node2D\r\n");
  });

  test("applies all edits or none", async () => {
    const [path, source] = ["res://scripts_edits.gd", "func a():\n\tpass\nfunc b():\n\tpass\n"];
    await write(path, source);
    for (const [old, hint] of [
      ["pass", "line 2 and again at line 4"],
      ["func b():\n    pass", "starts like line 3"],
      ["absent", "is not in the file"],
    ] as const) {
      const { code, message } = await edit(path, ["func a", "func c"], [old, "x"]);
      expect([code, message]).toEqual(["EDIT_MISMATCH", expect.stringContaining(hint)]);
    }
    expect(bench.project.read(path)).toBe(source);
    expect((await edit("res://scripts_absent.gd", ["a", "b"])).code).toBe("FILE_NOT_FOUND");
    bench.project.write({ "scripts_latin.cs": Buffer.from("// caf\xe9 a", "latin1") });
    expect((await edit("res://scripts_latin.cs", [" a", " b"])).code).toBe("LOAD_FAILED");
  });

  test("takes a strict client's empty fields, and refuses both or neither", async () => {
    const call = async (args: object) =>
      (await bench.assistant.call("godot_write_script", { path: "res://scripts_strict.gd", ...args })).code;
    const edits = [{ old_text: "# a\n", new_text: "" }];
    expect(await call({ source: "# a\n# b\n", edits: [] })).toBe("OK");
    expect(await call({ source: "# c\n", edits })).toBe("INVALID_ARGUMENT");
    expect(await call({})).toBe("INVALID_ARGUMENT");
    expect(await call({ source: "", edits })).toBe("OK");
    expect(bench.project.read("scripts_strict.gd")).toBe("# b\n");
  });

  test("undo removes a new script with its class, and redo brings both back", async () => {
    const path = "res://scripts_undone.gd";
    await write(path, "class_name ScriptsUndone\n");
    await bench.assistant.ok("godot_undo");
    expect([bench.project.has(path), bench.project.has(`${path}.uid`)]).toEqual([false, false]);
    expect(await classPath("ScriptsUndone")).toBeNull();
    await bench.assistant.ok("godot_undo", { redo: true });
    expect(await classPath("ScriptsUndone")).toBe(path);
  });

  test("a class_name that is taken stays with its first script", async () => {
    await write("res://scripts_first.gd", "class_name ScriptsTaken\n");
    const { data } = await write("res://scripts_second.gd", "class_name ScriptsTaken\n");
    expect(data).toMatchObject({ compiled: false, diagnostics: [{ line: 1 }] });
    expect(await classPath("ScriptsTaken")).toBe("res://scripts_first.gd");
    await bench.assistant.ok("godot_undo");
  });

  test("running tool scripts get the new code, their subclasses too", async () => {
    await write("res://scripts_base.gd", "@tool\nvar a = 1\nfunc sum():\n\treturn a\n");
    await write(
      "res://scripts_heir.gd",
      '@tool\nextends "scripts_base.gd"\nvar z = 100\nfunc all():\n\treturn sum() + z\n',
    );
    const result = () => bench.editor.run<number>('return load("res://scripts_heir.gd").new().all()');
    expect(await result()).toBe(101);
    await edit("res://scripts_base.gd", ["var a = 1", "var a = 1\nvar b = 20"], ["return a", "return a + b"]);
    expect(await result()).toBe(121);
  });

  test("writes C# and says that it is not checked", async () => {
    const { data, message } = await write("res://ScriptsPlayer.cs", "public partial class {\n");
    expect(data).not.toHaveProperty("compiled");
    expect(message).toContain("not compiled or checked");
    expect(bench.project.read("ScriptsPlayer.cs")).toBe("public partial class {\n");
  });

  test("refuses other files, paths that leave the project and oversized text", async () => {
    const outside = tempFolder();
    symlinkSync(outside, bench.project.path("scripts_link"));
    for (const path of [
      "res://project.godot",
      "res://../a.gd",
      "res://scripts_link/a.gd",
      `${outside}/a.gd`,
      "user://a.gd",
      "res://.godot/a.gd",
      "res://addons/worldkit_mcp_bridge/plugin.gd",
    ]) {
      expect([path, (await write(path, "# a\n")).code]).toEqual([path, "INVALID_PATH"]);
    }
    expect(readdirSync(outside)).toEqual([]);
    expect((await write("res://scripts_big.gd", "#".repeat(1_000_001))).code).toBe("TOO_LARGE");
    expect((await write("res://scripts_big.gd", "# line\n".repeat(100_000))).data.compiled).toBe(true);
  });
});

describe("text files that another program changes", () => {
  useEditor("headless");
  const ask = <T>(call: string) =>
    bench.editor.run<T>(`return load("res://addons/worldkit_mcp_bridge/editor/files/text_files.gd").${call}`);

  test.each([
    ["gd", "# old\n"],
    ["gdshader", "shader_type sky; // old\n"],
    ["json", '"old"\n'],
  ])("a clean .%s buffer follows, and one with edits is a conflict", async (extension, source) => {
    const path = `res://scripts_changed.${extension}`;
    bench.project.write({ [path]: source });
    const open = await OpenText.open(bench.editor, path);
    const newer = source.replace("old", "new");
    bench.project.write({ [path]: newer });
    expect(await ask<string[]>("stale_texts()")).toContain(path);
    await ask("refresh_clean_buffers()");
    expect(await open.state()).toEqual({ text: newer, dirty: false });
    await open.type("\n");
    const before = await ask<string[]>("conflicts()");
    bench.project.write({ [path]: source });
    const after = [await ask("conflicts()"), await ask(`read("${path}")`)];
    await open.discard();
    await ask("refresh_clean_buffers()");
    expect([before, ...after]).toEqual([[], [path], `${newer}\n`]);
  });
});

describe("godot_attach_script", () => {
  useEditor("headless");
  const fresh = () => bench.open(sceneText("Main", ["Player:Sprite2D", "Other:Sprite2D"]));

  test("takes files that another program wrote or changed a moment ago, in a batch", async () => {
    await fresh();
    const path = "res://scripts_outside.gd";
    for (const name of ["first", "second"]) {
      bench.project.write({
        [path]: `class_name ScriptsOutside\nextends Node2D\n@export var ${name} := 0\n`,
      });
      await bench.assistant.ok("godot_batch", {
        steps: ["Player", "Other"].flatMap((node_path) => [
          { tool: "godot_attach_script", arguments: { node_path, script_path: path } },
          { tool: "godot_set_property", arguments: { node_path, property: name, value: 3 } },
        ]),
      });
      expect((await bench.editor.save()).split(`${name} = 3`)).toHaveLength(3);
    }
    expect(await classPath("ScriptsOutside")).toBe(path);
  });

  test.each([
    ["another base", "extends Node3D\n", "extends Node3D"],
    ["another base, with errors", "extends Control\nfunc (\n", "extends Control"],
    ["no base", "var a\n", "extends RefCounted"],
    ["an abstract class", "@abstract\nextends Node\n", "abstract"],
  ])("refuses %s", async (_, source, cause) => {
    await fresh();
    bench.project.write({ "scripts_unfit.gd": source });
    const { code, message } = await attach("res://scripts_unfit.gd");
    expect([code, message]).toEqual(["INVALID_ARGUMENT", expect.stringContaining(cause)]);
    expect(await bench.editor.run("return [node('Player').get_script(), history()]")).toEqual([null, []]);
  });

  test("tells compiled, attached and resolved apart, and a missing base mends it", async () => {
    await fresh();
    await write("res://scripts_broken.gd", "extends Node2D\nvar a: int = nope\n");
    expect((await attach("res://scripts_broken.gd")).data).toMatchObject({
      compiled: false,
      attached: true,
      class_resolved: true,
      diagnostics: [{ line: 2 }],
    });
    await write("res://scripts_orphan.gd", "extends ScriptsLater\n@export var own := 0\n");
    expect((await attach("res://scripts_orphan.gd")).data).toMatchObject({
      compiled: false,
      attached: true,
      class_resolved: false,
      previous: "res://scripts_broken.gd",
    });
    await write(
      "res://scripts_later.gd",
      "class_name ScriptsLater\nextends Node2D\n@export var given := 0\n",
    );
    await set("own", 1);
    await set("given", 2);
    expect(await bench.editor.save()).toMatch(/own = 1\ngiven = 2|given = 2\nown = 1/);
  });

  test("keeps the values that still fit, and undo brings back the rest", async () => {
    await fresh();
    await write("res://scripts_old.gd", "extends Node\n@export var kept := 0\n@export var lost := 0\n");
    await write("res://scripts_new.gd", 'extends Node\n@export var kept := 0\n@export var lost := ""\n');
    await attach("res://scripts_old.gd");
    await set("kept", 1);
    await set("lost", 2);
    const state = () =>
      bench.editor.run("var it = node('Player')\nreturn [it.get_script().resource_path, it.kept, it.lost]");
    expect((await attach("res://scripts_new.gd")).warnings?.join()).toContain("lost");
    expect(await state()).toEqual(["res://scripts_new.gd", 1, ""]);
    await bench.assistant.ok("godot_undo");
    expect(await state()).toEqual(["res://scripts_old.gd", 1, 2]);
    await set("script", "null");
    expect(await bench.editor.save()).not.toContain("script");
    await bench.assistant.ok("godot_undo");
    expect(await state()).toEqual(["res://scripts_old.gd", 1, 2]);
  });

  test("says why C#, a missing file and a file that is no script are not attached", async () => {
    await fresh();
    bench.project.write({ "ScriptsEnemy.cs": "// C#\n" });
    expect((await attach("res://ScriptsEnemy.cs")).message).toContain(".NET build");
    expect((await attach("res://scripts_none.gd")).code).toBe("FILE_NOT_FOUND");
    expect((await attach("res://project.godot")).code).toBe("INVALID_ARGUMENT");
  });
});
