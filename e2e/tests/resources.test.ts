import { describe, expect, test } from "bun:test";
import { chmodSync } from "node:fs";
import { OpenText } from "../harness/buffers.ts";
import { png, resourceText } from "../harness/files.ts";
import { externalScene, sceneText } from "../harness/scenes.ts";
import { sharedWorkbench } from "../harness/shared-workbench.ts";

const names = ({ resources }) => resources.map(({ path }) => path.split("/").at(-1));

describe("godot_list_resources", () => {
  test("filters by type with subclasses, by name and by what a file uses", async () => {
    const bench = await sharedWorkbench("unfocused");
    const { assistant, project } = bench;
    await bench.add({
      "list/loot.gd": "class_name Loot\nextends Resource\n@export var worth := 1\n",
      "list/gem.gd": "class_name Gem\nextends Loot\n",
      "list/by hand.tres": resourceText("Resource", 'script = ExtResource("1")', { 1: "res://list/loot.gd" }),
      "list/Ünï.png": png(2, 2),
      "list/ramp.tres": resourceText("GradientTexture1D"),
      "list/hidden/.gdignore": "",
      "list/hidden/no.tres": resourceText("Gradient"),
    });
    await assistant.ok("godot_write_resource", { path: "res://list/ruby.tres", type: "Gem" });
    const list = (filter) => assistant.ok("godot_list_resources", { path: "res://list", ...filter });
    expect((await list({ type: "Texture2D" })).resources).toEqual([
      { path: "res://list/ramp.tres", type: "GradientTexture1D" },
      {
        path: "res://list/Ünï.png",
        type: "CompressedTexture2D",
        uid: /uid:\/\/\w+/.exec(project.read("list/Ünï.png.import"))[0],
        import_state: "ready",
      },
    ]);
    expect(names(await list({ type: "Loot" }))).toEqual(["by hand.tres", "ruby.tres"]);
    expect(names(await list({ name: "*.TRES" }))).toEqual(["by hand.tres", "ramp.tres", "ruby.tres"]);
    expect(names(await list({ uses: "res://list/loot.gd" }))).toEqual(["by hand.tres", "gem.gd"]);
    expect(
      (await bench.refuses("godot_list_resources", { type: "Textur2D" }, "UNKNOWN_CLASS")).message,
    ).toContain("Texture2D");
    await bench.refuses("godot_list_resources", { path: "res://lists" }, "FILE_NOT_FOUND");

    project.write({ "list/fresh.png": png(2, 2) });
    const { data, warnings } = await assistant.call("godot_list_resources", { name: "fresh.png" });
    expect(data.resources).toMatchObject([{ path: "res://list/fresh.png", import_state: "ready" }]);
    expect(warnings).toBeUndefined();
  });

  test("pages through many files, each once, and leaves out the addon", async () => {
    const { assistant, project } = await sharedWorkbench("unfocused");
    const made = Array.from({ length: 700 }, (_, index) => `res://many/${index % 7}/${index}.xyz`);
    project.write(Object.fromEntries(made.map((path) => [path, ""])));
    const seen = [];
    let cursor;
    do {
      const page = await assistant.ok("godot_list_resources", { cursor, limit: 256 });
      seen.push(...page.resources.map(({ path }) => path));
      cursor = page.cursor;
    } while (cursor);
    expect(seen.filter((path) => path.startsWith("res://many/"))).toEqual(made.sort());
    expect(seen.filter((path) => /worldkit|\.godot\/|\.import$|\.uid$/.test(path))).toEqual([]);
    await assistant.ok("godot_delete_file", { path: "res://many", confirm: true });
  });
});

describe("godot_read_resource", () => {
  test("gives text by line range, with the person's unsaved edits", async () => {
    const bench = await sharedWorkbench("unfocused");
    const path = "res://read/Spieler ü.gd";
    await bench.add({
      "read/Spieler ü.gd": "\ufeffextends Node\r\n# 二\r\n# three\r\n",
      "read/A.cs": "class A {}",
    });
    const read = (range = {}) => bench.assistant.ok("godot_read_resource", { path, ...range });
    expect(await read()).toMatchObject({
      text: "extends Node\n# 二\n# three\n",
      line_count: 3,
      unsaved: false,
    });
    expect(await read({ start_line: 2, end_line: 2 })).toMatchObject({
      text: "# 二\n",
      start_line: 2,
      end_line: 2,
    });
    expect(await read({ start_line: 0, end_line: 0, properties: [], cursor: "" })).toMatchObject({
      end_line: 3,
    });
    await bench.refuses("godot_read_resource", { path, start_line: 4 }, "INVALID_ARGUMENT");
    const typed = await OpenText.open(bench.editor, path);
    await typed.type("# typed\n");
    expect(await read({ start_line: 4, end_line: 99 })).toMatchObject({ text: "# typed\n", unsaved: true });
    await typed.discard();
    expect(await read({ path: "res://read/A.cs" })).toMatchObject({ text: "class A {}" });
    await bench.refuses("godot_read_resource", { path: "res://read" }, "INVALID_PATH");
    expect(
      (await bench.refuses("godot_read_resource", { path: "res://read/a.cs" }, "FILE_NOT_FOUND")).message,
    ).toContain("A.cs");
  });

  test("a long file and a huge line come in pieces that add up", async () => {
    const bench = await sharedWorkbench("unfocused");
    const path = "res://long.dat";
    const text = `${'"quoted" 行\n'.repeat(5000)}${"é\t".repeat(40_000)}\nend`;
    bench.project.write({ [path]: text, "huge.dat": "x".repeat(16_000_001) });
    let page = await bench.assistant.ok("godot_read_resource", { path });
    const { cursor } = page;
    let whole = page.text;
    while (page.truncated) {
      page = await bench.assistant.ok("godot_read_resource", { path, cursor: page.cursor });
      whole += page.text;
    }
    expect(whole === text).toBe(true);
    expect(page.end_line).toBe(5002);
    bench.project.write({ [path]: `changed ${text}` });
    await bench.refuses("godot_read_resource", { path, cursor }, "STALE_CURSOR");
    await bench.refuses("godot_read_resource", { path: "res://huge.dat" }, "TOO_LARGE");
  });

  test("gives properties, import options, dependencies and every kind of dependant", async () => {
    const bench = await sharedWorkbench("unfocused");
    const { assistant } = bench;
    const path = "res://uses/icon.png";
    await bench.add({ "uses/icon.png": png(6, 4) });
    const { uid } = await assistant.ok("godot_read_resource", { path });
    await bench.add({
      "uses/atlas.tres": resourceText("AtlasTexture", 'atlas = ExtResource("1")\nfilter_clip = true', {
        1: path,
      }),
      "uses/by_uid.gd": `var icon = load("${uid}")\n`,
      "uses/from_root.gd": 'var icon = load("uses/icon.png")\nvar save = load("user://save.tres")\n',
      "uses/relative.gd": "const ICON = preload('icon.png')\n",
      "uses/comment.gd": `# "${path}"\nvar text = "see ${path}"\n`,
    });
    await assistant.ok("godot_set_setting", { settings: { "application/config/icon": path } });
    expect(await assistant.ok("godot_read_resource", { path: uid })).toMatchObject({
      path,
      size: "Vector2i(6, 4)",
      importer: "texture",
      import_options: { "mipmaps/generate": false, "roughness/src_normal": "" },
      dependants: [
        "project.godot",
        "uses/atlas.tres",
        "uses/by_uid.gd",
        "uses/from_root.gd",
        "uses/relative.gd",
      ].map((it) => `res://${it}`),
    });
    await assistant.ok("godot_undo");
    const atlas = { path: "res://uses/atlas.tres" };
    const { properties, dependencies } = await assistant.ok("godot_read_resource", atlas);
    expect([properties, dependencies]).toEqual([{ atlas: path, filter_clip: true }, [path]]);
    const asked = await assistant.ok("godot_read_resource", { ...atlas, properties: ["region:size"] });
    expect(asked.properties).toEqual({ "region:size": "Vector2(0, 0)" });
    expect((await assistant.ok("godot_read_resource", { ...atlas, start_line: 1 })).text).toStartWith(
      "[gd_resource",
    );
    await bench.refuses("godot_read_resource", { ...atlas, properties: ["regoin"] }, "PROPERTY_NOT_FOUND");
  });

  test("a resource too large for one frame is read all the same", async () => {
    const { assistant, project } = await sharedWorkbench("unfocused");
    const body = `custom_solver_bias = 0.5\nsegments = PackedVector2Array(${Array(80_000).fill(1)})`;
    project.write({ "large.tres": resourceText("ConcavePolygonShape2D", body) });
    const { properties } = await assistant.ok("godot_read_resource", { path: "res://large.tres" });
    expect(properties).toEqual({
      custom_solver_bias: 0.5,
      segments: expect.stringContaining("length 40000"),
    });
    await assistant.ok("godot_delete_file", { path: "res://large.tres", confirm: true });
  });
});

describe("godot_write_resource", () => {
  test("creates a resource in a new folder, as one undo step", async () => {
    const { assistant, editor, project } = await sharedWorkbench("unfocused");
    const path = "res://made here/深/steel.tres";
    const noise = { type: "GradientTexture1D", properties: { width: 8 } };
    const properties = { albedo_color: "red", shading_mode: "Unshaded", albedo_texture: noise };
    const data = await assistant.ok("godot_write_resource", { path, type: "StandardMaterial3D", properties });
    expect(data).toMatchObject({
      created: true,
      type: "StandardMaterial3D",
      properties: { shading_mode: 0 },
    });
    const saved = project.read(path);
    expect(saved).toMatch(/width = 8.*albedo_color = Color\(1, 0, 0, 1\)/s);
    expect(saved).toContain(data.uid);
    await assistant.ok("godot_undo");
    expect(project.has("made here")).toBe(false);
    expect(await editor.run(`return ResourceLoader.exists("${path}")`)).toBe(false);
    await assistant.ok("godot_undo", { redo: true });
    expect(project.read(path)).toBe(saved);
    const read = await assistant.ok("godot_read_resource", { path });
    const again = await assistant.call("godot_write_resource", { path, properties: read.properties });
    expect(again.message).toContain("has those values");
  });

  test("an edit shows in the open scene, and undo restores the file byte for byte", async () => {
    const bench = await sharedWorkbench("unfocused");
    const { assistant, editor, project } = bench;
    const path = "res://edit/shape.tres";
    const original = resourceText("CapsuleShape2D", "; by hand\nradius = 3.0").replaceAll("\n", "\r\n");
    const scene = sceneText("Level", ['Body:CollisionShape2D\nshape = ExtResource("1")']);
    await bench.add({ "edit/shape.tres": original, "edit/level.tscn": externalScene(scene, { 1: path }) });
    await bench.openAlone("res://edit/level.tscn");
    const shape = () => editor.run('return [node("Body").shape.radius, node("Body").shape.height]');
    await assistant.ok("godot_write_resource", { path, properties: { radius: 5 } });
    expect(await shape()).toEqual([5, 30]);
    await assistant.ok("godot_undo");
    await editor.save();
    expect([await shape(), project.read(path)]).toEqual([[3, 30], original]);

    project.write({ [path]: resourceText("CapsuleShape2D", "height = 50.0") });
    expect((await assistant.ok("godot_read_resource", { path })).properties).toEqual({ height: 50 });
    await assistant.ok("godot_write_resource", { path, properties: { radius: 6 } });
    expect(project.read(path)).toMatch(/radius = 6.0\nheight = 50.0/);

    await editor.run('node("Body").shape.set("height", 60)');
    expect(await assistant.ok("godot_read_resource", { path })).toMatchObject({ unsaved: true });
    const { warnings } = await assistant.call("godot_write_resource", { path, properties: { radius: 7 } });
    expect(warnings[0]).toContain("unsaved edits");
    expect(project.read(path)).toMatch(/radius = 7.0\nheight = 60.0/);
  });

  test("undo keeps a file that someone changed since", async () => {
    const { assistant, project } = await sharedWorkbench("unfocused");
    const path = "res://since.tres";
    await assistant.ok("godot_write_resource", { path, type: "CircleShape2D" });
    const theirs = resourceText("CircleShape2D", "radius = 99.0");
    project.write({ [path]: theirs });
    expect((await assistant.call("godot_undo")).code).toBe("UNDO_REFUSED");
    expect(project.read(path)).toBe(theirs);
  });

  test("writes a theme, a script class's data and a binary file", async () => {
    const bench = await sharedWorkbench("unfocused");
    const { assistant, project } = bench;
    await bench.add({
      "kinds/spell.gd": "class_name Spell\nextends Resource\n@export var costs: Array[int]\n",
    });
    const write = (name, type, properties) =>
      assistant.ok("godot_write_resource", { path: `res://kinds/${name}`, type, properties });
    await write("ui.tres", "Theme", { "Label/colors/font_color": "red" });
    expect(project.read("kinds/ui.tres")).toContain("Label/colors/font_color = Color(1, 0, 0, 1)");
    expect(await write("fire.tres", "Spell", { costs: [1, 2] })).toMatchObject({ class_name: "Spell" });
    expect(project.read("kinds/fire.tres")).toContain("costs = Array[int]([1, 2])");
    await write("box.res", "BoxShape3D", { size: [1, 2, 3] });
    const { properties } = await assistant.ok("godot_read_resource", { path: "res://kinds/box.res" });
    expect(properties).toEqual({ size: "Vector3(1, 2, 3)" });
  });

  test("a refusal leaves file and memory as they were", async () => {
    const bench = await sharedWorkbench("unfocused");
    const { editor, project } = bench;
    const path = "res://keep/first.tres";
    const text = resourceText("StandardMaterial3D", 'next_pass = ExtResource("1")', {
      1: "res://keep/second.tres",
    });
    await bench.add({
      "keep/first.tres": text,
      "keep/second.tres": resourceText("StandardMaterial3D"),
      "keep/a.png": png(2, 2),
      "keep/a.tscn": sceneText("A"),
    });
    await editor.run(`memory.kept = load("${path}")`);
    const refuse = (code, args) => bench.refuses("godot_write_resource", { path, ...args }, code);
    await refuse("INVALID_VALUE", { properties: { metallic: 0.5, roughness: "rough" } });
    await refuse("PROPERTY_NOT_FOUND", { properties: { metalic: 0.5 } });
    await refuse("WOULD_NOT_PERSIST", { properties: { "next_pass:metallic": 0.5 } });
    await refuse("INVALID_VALUE", { path: "res://keep/second.tres", properties: { next_pass: path } });
    await refuse("ALREADY_EXISTS", { type: "Gradient" });
    await refuse("WOULD_NOT_PERSIST", { path: "res://keep/a.png" });
    await refuse("INVALID_ARGUMENT", { path: "res://keep/a.tscn" });
    await refuse("FILE_NOT_FOUND", { path: "res://keep/new.tres" });
    await refuse("INVALID_ARGUMENT", { path: "res://keep/new.tres", type: "Node" });
    await refuse("INVALID_PATH", { path: "res://keep/new.gd", type: "GDScript" });
    await refuse("TOO_LARGE", { properties: { resource_name: "x".repeat(2_100_000) } });
    chmodSync(project.path(path), 0o444);
    await refuse("WRITE_FAILED", { properties: { metallic: 0.5 } });
    expect(project.read(path)).toBe(text);
    const held = "return [memory.kept.metallic, EditorInterface.is_object_edited(memory.kept)]";
    expect(await editor.run(held)).toEqual([0, false]);
  });
});
