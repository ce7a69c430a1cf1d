import { beforeAll, beforeEach, describe, expect, test } from "bun:test";
import { type Action, act, filesIn, independentActions, openGame, withoutIds } from "../harness/actions.ts";
import { create, editorState, nodePaths, setStep, step } from "../harness/editing.ts";
import { linkedScene, sceneText } from "../harness/scenes.ts";
import { sharedWorkbench } from "../harness/shared-workbench.ts";
import type { Workbench } from "../harness/workbench.ts";

let bench: Workbench;
beforeAll(async () => {
  bench = await sharedWorkbench();
});

const revert = (...ids: number[]) => bench.ok("godot_revert", { ids });
const set = (node_path, property, value) =>
  act(bench, ["godot_set_property", { node_path, property, value }]);
const script = (path, old_text, new_text) =>
  act(bench, ["godot_write_script", { path, edits: [{ old_text, new_text }] }]);
const value = (path, property) => bench.editor.run(`return var_to_str(node("${path}").get("${property}"))`);
async function saved(at: string) {
  await bench.assistant.ok("godot_save_scene");
  return filesIn(bench, at);
}

describe("each kind of action", () => {
  beforeAll(() => openGame(bench, "kinds"), 120_000);
  const plain = async () => withoutIds(await saved("kinds"), "kinds");

  test.each(Object.entries(independentActions("kinds")))(
    "%s is reverted, and that is undone",
    async (_, action) => {
      const before = filesIn(bench, "kinds");
      const id = await act(bench, action);
      const after = await plain();
      expect(after).not.toEqual(withoutIds(before, "kinds"));
      expect(await bench.assistant.ok("godot_get_history", { since: id - 1, diff: true })).toMatchObject({
        actions: [{ id }],
        diff: expect.arrayContaining([expect.anything()]),
      });
      await revert(id);
      const reverted = await saved("kinds");
      expect(withoutIds(reverted, "kinds")).toEqual(withoutIds(before, "kinds"));
      const ids = (files) => files["main.tscn"].match(/unique_id=\d+/g);
      expect(ids(reverted)).toEqual(ids(before));
      await bench.assistant.ok("godot_undo");
      expect(await plain()).toEqual(after);
    },
  );
});

describe("later work that touches or needs an action", () => {
  const res = "res://needs";
  const actions = independentActions("needs");
  const person = (code: string) => () => bench.editor.run(code);
  const call = (tool: string, args: Action[1]) => () => act(bench, [tool, args]);
  const edit = (old_text, new_text) => () => script(`${res}/hero.gd`, old_text, new_text);
  const addFunction: Action = [
    "godot_write_script",
    { path: `${res}/coin.gd`, edits: [{ old_text: "1\n", new_text: "1\n\n\nfunc spin():\n\tpass\n" }] },
  ];
  const cases: [string, Action, () => Promise<unknown>, string][] = [
    [
      "the same value",
      actions["a number"],
      () => set("Sun", "light_energy", 0.3),
      "light_energy of Sun was set to 0.6, and since then to 0.3",
    ],
    [
      "the person's value",
      actions["a colour"],
      person('person_sets("Sun", "light_color", Color.RED)'),
      "light_color of Sun",
    ],
    [
      "a deleted node",
      actions.metadata,
      call("godot_delete_node", { node_path: "Pal" }),
      "Pal was deleted since",
    ],
    [
      "the person's value on a new node",
      actions["an instance"],
      person('person_sets("Gate/Bat", "z_index", 2)'),
      "z_index of Gate/Bat",
    ],
    [
      "a child of a new node",
      actions["a copy"],
      call("godot_create_node", { parent_path: "Copies/Twin/Inner", type: "Timer" }),
      "the node Copies/Twin/Inner/Timer",
    ],
    [
      "a path to a new node",
      actions["a batch"],
      () => set("Hero", "friend", "Clock/Chest/Lid"),
      "friend of Hero, which leads to it",
    ],
    [
      "a script that names a new node",
      ["godot_create_node", { parent_path: "Hero", type: "Timer" }],
      edit("return 1", "return $Timer"),
      "hero.gd",
    ],
    [
      "a taken name",
      actions["a deleted branch"],
      call("godot_create_node", { parent_path: ".", type: "Node", name: "Doomed" }),
      "Another node is at Doomed",
    ],
    [
      "an export of an attached script",
      actions["an attached script"],
      () => set("Plain", "size", 4),
      "size of Plain",
    ],
    [
      "a value of a new class",
      actions["a new class"],
      () => set("Changeling", "gizmo_extents", 3),
      "gizmo_extents",
    ],
    [
      "the same cell",
      actions["a cell"],
      call("godot_paint_cells", { node_path: "Map", strokes: [{ tile: "1,0", points: [[0, 0]] }] }),
      "[0, 0]",
    ],
    [
      "the same track",
      actions["an animation"],
      call("godot_set_animation", {
        node_path: "Player",
        name: "open",
        tracks: [{ path: "Door:position", keys: [{ time: 1, value: [9, 9] }] }],
      }),
      "track Door:position",
    ],
    [
      "the same line",
      actions["the next line of a script"],
      edit("lives := 5", "lives := 6"),
      'line 7: "var lives := 6"',
    ],
    [
      "another program's call of a new function",
      addFunction,
      async () =>
        bench.project.write({
          "needs/caller.gd":
            'extends Node\n\nconst Coin = preload("coin.gd")\n\n\nfunc go(coin: Coin):\n\tcoin.spin()\n',
        }),
      "caller.gd",
    ],
    [
      "a user of a new script",
      actions["a new script"],
      call("godot_attach_script", { node_path: "Door", script_path: `${res}/new/fresh.gd` }),
      "used by res://needs/main.tscn",
    ],
    [
      "a user of an input action",
      actions["an input action"],
      edit("\tpass", '\tInput.is_action_pressed("needs_jump")'),
      "needs_jump",
    ],
    [
      "a file in a deleted one's place",
      actions["a deleted file"],
      async () => bench.project.write({ "needs/junk.gd": "extends Timer\n" }),
      "Another file is at that path",
    ],
    [
      "the same value in a file",
      actions["a value in a resource file"],
      call("godot_write_resource", { path: `${res}/paint.tres`, properties: { metallic: 0.2 } }),
      "metallic",
    ],
  ];
  beforeAll(() => openGame(bench, "needs"), 120_000);

  test.each(cases)("%s refuses its revert, and nothing changes", async (_, action, later, words) => {
    const harmless = await set("Far", "z_index", (await value("Far", "z_index")) === "1" ? 2 : 1);
    const id = await act(bench, action);
    await later();
    const state = async () => {
      const { history, tabs } = await editorState(bench.editor);
      return [filesIn(bench, "needs"), history, tabs];
    };
    const [files, before] = [await saved("needs"), await state()];
    const { data } = await bench.refuses("godot_revert", { ids: [harmless, id] }, "REVERT_CONFLICT", words);
    expect(data.conflicts).toContainEqual(expect.objectContaining({ id: expect.any(Number) }));
    expect(await state()).toEqual(before);
    expect(await saved("needs")).toEqual(files);
  });
});

test("a conflict names the later action, and both go together", async () => {
  await bench.open(sceneText("Main", ["A"]));
  const ids = [await set("A", "z_index", 1), await set("A", "z_index", 2), await set("A", "z_index", 1)];
  const { data } = await bench.refuses("godot_revert", { ids: [ids[0]] }, "REVERT_CONFLICT");
  expect(data.conflicts).toMatchObject([{ id: ids[0], later: ids.slice(1) }]);
  await revert(...ids);
  expect(await value("A", "z_index")).toBe("0");
});

test("a node is followed through renames, the person's too, through a reload and a move of its file", async () => {
  const path = await bench.open(
    sceneText("Main", ["A", "A/B", "Other\nz_index = 5", "Remote:RemoteTransform2D"]),
  );
  const id = await set("A/B", "z_index", 5);
  const link = await set("Remote", "remote_path", "../A/B");
  await act(bench, ["godot_move_node", { node_path: "A/B", name: "C" }]);
  await bench.batch(step("godot_move_node", { node_path: "Other", parent_path: "A", name: "B" }));
  await revert(link);
  await bench.editor.run('person_sets("A", "name", "Z")');
  await bench.reopen();
  await act(bench, ["godot_move_node", { node_path: "Z/C", name: "NeverSaved" }]);
  await bench.openAlone(path);
  await act(bench, ["godot_move_file", { path, new_path: "res://followed.tscn" }]);
  await revert(id);
  expect([await value("Z/C", "z_index"), await value("Z/B", "z_index")]).toEqual(["0", "5"]);
  expect(await value("Remote", "remote_path")).toBe('NodePath("")');
});

test("later references follow a rename back, and a revert can be reverted", async () => {
  await bench.open(sceneText("Main", ["A", "B", "Remote:RemoteTransform2D"]));
  const rename = await act(bench, ["godot_move_node", { node_path: "A", name: "Anna" }]);
  const removal = await act(bench, ["godot_delete_node", { node_path: "B" }]);
  await set("Remote", "remote_path", "../Anna");
  const back = await act(bench, ["godot_revert", { ids: [rename, removal] }]);
  expect([await nodePaths(bench.editor), await value("Remote", "remote_path")]).toEqual([
    ["A", "B", "Remote"],
    'NodePath("../A")',
  ]);
  expect((await revert(rename)).warnings).toContain(`reverted already, by ${back}`);
  await revert(back);
  expect(await nodePaths(bench.editor)).toEqual(["Anna", "Remote"]);
  await revert(rename);
  expect(await nodePaths(bench.editor)).toEqual(["A", "Remote"]);
});

test("actions in several scenes and a script are one undo step, and a dry run changes nothing", async () => {
  const files = { "a.tscn": sceneText("A", ["X"]), "b.tscn": sceneText("B", ["Y"]), "c.gd": "var n = 1\n" };
  await bench.openFiles({ ...files, "main.tscn": sceneText("Main", ["M"]) });
  const inScene = (name, steps, save = true) =>
    act(bench, ["godot_batch", { scene: bench.path(name), steps, save }]);
  const ids = [
    await inScene("a.tscn", [setStep("X", "z_index", 1)]),
    await inScene("b.tscn", [create("Timer", "T"), step("godot_move_node", { node_path: "Y", name: "Why" })]),
    await script(bench.path("c.gd"), "1", "2"),
    await set("M", "z_index", 1),
  ];
  const state = async () => [
    ...Object.keys(files).map((name) => bench.read(name)),
    await value("M", "z_index"),
  ];
  const edited = await state();
  const paths = ["main.tscn", ...Object.keys(files)].map((name) => bench.path(name));
  const tried = await bench.assistant.call("godot_revert", { ids, dry_run: true });
  expect(tried.data.paths.toSorted()).toEqual(paths.toSorted());
  expect([tried.action_id, await state()]).toEqual([undefined, edited]);
  await revert(...ids);
  expect((await state()).join()).not.toMatch(/z_index|Timer|Why|n = 2/);
  await bench.assistant.ok("godot_undo");
  expect(await state()).toEqual(edited);

  const second = await inScene("a.tscn", [setStep("X", "visible", false)], false);
  await bench.refuses("godot_revert", { ids: [ids[3], second] }, "UNSAVED_CHANGES", "Save the others");
  expect((await revert(second)).paths).toEqual([bench.path("a.tscn")]);
  expect((await editorState(bench.editor)).scene).toBe(bench.path("main.tscn"));
});

test("taking back a fix brings its fault back with a warning, though the script was edited since", async () => {
  await bench.openFiles({
    "main.tscn": sceneText("Main"),
    "a.gd": 'extends Node\n\nvar a: int = "x"\n\nvar b = 1\n',
  });
  const fix = await script(bench.path("a.gd"), '"x"', "1");
  await script(bench.path("a.gd"), "b = 1", "b = 2");
  expect((await revert(fix)).warnings).toContain("has a fault at line 3 again");
  expect(bench.read("a.gd")).toBe('extends Node\n\nvar a: int = "x"\n\nvar b = 2\n');
});

test("a symbol's rename is taken back in scripts and scenes, with later values", async () => {
  await openGame(bench, "symbol");
  const before = await saved("symbol");
  const id = await act(bench, [
    "godot_rename_symbol",
    { symbol: "res://symbol/hero.gd:speed", new_name: "pace" },
  ]);
  await bench.assistant.ok("worldkit_selected_nodes");
  const later = await set("Sun", "light_energy", 2);
  await bench.refuses("godot_revert", { ids: [id] }, "UNSAVED_CHANGES", "Save it first");
  await saved("symbol");
  await revert(id);
  expect([await value("Hero", "speed"), await value("Sun", "light_energy")]).toEqual(["2", "2.0"]);
  await revert(later);
  expect(await saved("symbol")).toEqual(before);
});

test("a new scene goes with all that was done in it, and an autoload comes back in its place", async () => {
  await bench.openFiles({ "main.tscn": sceneText("Main"), "a.gd": "extends Node\n" });
  const path = bench.path("a.gd");
  await act(bench, ["godot_set_setting", { settings: { "autoload/Zed": path, "autoload/Abe": path } }]);
  const settings = bench.project.read("project.godot");
  const ids = [
    await act(bench, ["godot_set_setting", { settings: { "autoload/Zed": "null" } }]),
    await act(bench, ["godot_create_scene", { path: "res://short_lived.tscn", root_type: "Node2D" }]),
    await act(bench, ["godot_create_node", { parent_path: ".", type: "Timer" }]),
  ];
  await bench.assistant.ok("godot_save_scene");
  await bench.refuses("godot_revert", { ids: [ids[1]] }, "REVERT_CONFLICT", "changed since it was made");
  await revert(...ids);
  expect([bench.project.has("short_lived.tscn"), bench.project.read("project.godot")]).toEqual([
    false,
    settings,
  ]);
  expect((await editorState(bench.editor)).tabs).toEqual([bench.path("main.tscn")]);
});

test("what a setter or a save changed along with a value goes back with it", async () => {
  const group = '[sub_resource type="ButtonGroup" id="g"]\n\n';
  const button = (name, more = "") => `${name}:CheckBox\n${more}button_group = SubResource("g")`;
  const nodes = [
    button("A", "button_pressed = true\n"),
    button("B"),
    "Door",
    "Player:AnimationPlayer",
    "Bar:ProgressBar\nvalue = 80.0",
  ];
  await bench.open(sceneText("Main", nodes).replace("\n\n", `\n\n${group}`));
  const tracks = (path) => [{ path, keys: [{ time: 1, value: [4, 4] }] }];
  const animate = (name, path) =>
    act(bench, ["godot_set_animation", { node_path: "Player", name, tracks: tracks(path) }]);
  const first = await animate("grow", "Door:scale");
  await animate("open", "Door:position");
  await revert(first);
  const before = await bench.reopen();
  expect([before.includes("Door:scale"), before.includes('"RESET"')]).toEqual([false, true]);
  const ids = [
    await set("B", "button_pressed", true),
    await set("Door", "position", [9, 9]),
    await set("Bar", "max_value", 50),
  ];
  await bench.reopen();
  await revert(...ids);
  expect(await bench.editor.save()).toBe(before);
});

test("a change of class in a closed scene is taken back in its file, and deleting a branch logs no error", async () => {
  await bench.openFiles({
    "main.tscn": sceneText("Main", ["A", "A/B"]),
    "a.tscn": sceneText("A", ["T:Timer\nwait_time = 3.0"]),
  });
  const steps = [step("godot_move_node", { node_path: "T", type: "Node" })];
  await revert(await act(bench, ["godot_batch", { scene: bench.path("a.tscn"), steps, save: true }]));
  expect(bench.read("a.tscn")).toContain("wait_time = 3.0");
  const logged = bench.editor.log.length;
  await revert(await act(bench, ["godot_delete_node", { node_path: "A" }]));
  expect(bench.editor.log.slice(logged)).not.toContain("ERROR");
});

describe("an export and its value", () => {
  const exportIn = (name) => script(bench.path("a.gd"), "Node2D\n", `Node2D\n@export var ${name} := 3\n`);
  beforeEach(() =>
    bench.openFiles({ "a.gd": "extends Node2D\n", "main.tscn": linkedScene("Main", ["A\nscript = <a.gd>"]) }),
  );

  test("outlast a dry run, and come back with an undo", async () => {
    const ids = [await exportIn("lives"), await set("A", "lives", 9)];
    expect((await bench.assistant.call("godot_revert", { ids, dry_run: true })).warnings ?? []).toEqual([]);
    expect(await value("A", "lives")).toBe("9");
    expect((await bench.assistant.ok("godot_get_history", { since: ids[0] })).other_files).not.toContain(
      bench.path("a.gd"),
    );
    await revert(...ids);
    await bench.assistant.ok("godot_undo");
    await bench.assistant.ok("godot_save_scene");
    expect(bench.read("main.tscn")).toContain("lives = 9");
  });

  test("an unsaved value keeps the export from going", async () => {
    const [id, later] = [await exportIn("ammo"), await set("A", "ammo", 50)];
    const { data } = await bench.refuses("godot_revert", { ids: [id] }, "REVERT_CONFLICT", "ammo = 50");
    expect(data.conflicts).toMatchObject([{ later: [later] }]);
    await bench.assistant.ok("godot_save_scene");
    expect(bench.read("main.tscn")).toContain("ammo = 50");
  });

  test("one that lost its export holds up a save after further edits of the script too", async () => {
    await exportIn("ammo");
    await set("A", "ammo", 50);
    await script(bench.path("a.gd"), "@export var ammo := 3\n", "");
    await exportIn("other");
    const batch = { scene: bench.path("main.tscn"), steps: [setStep("A", "other", 1)], save: true };
    await bench.refuses("godot_batch", batch, "CONFIRMATION_REQUIRED", "ammo");
  });
});

test("in a closed scene, the root's value goes back, and so does a resource whose id its successor got", async () => {
  await bench.openFiles({ "main.tscn": sceneText("Main"), "a.tscn": sceneText("A:CollisionShape2D") });
  const shaped = (radius) => {
    const steps = [setStep(".", "shape", { type: "CircleShape2D", properties: { radius } })];
    return act(bench, ["godot_batch", { scene: bench.path("a.tscn"), steps, save: true }]);
  };
  await shaped(30);
  const before = bench.read("a.tscn");
  const id = await shaped(31);
  expect(bench.read("a.tscn")).toBe(before.replace("30.0", "31.0"));
  await bench.openAlone(bench.path("main.tscn"));
  await revert(id);
  expect(bench.read("a.tscn")).toBe(before);
});

test("a dry run in a closed scene leaves the history of a scene that holds it", async () => {
  await bench.openFiles({ "a.tscn": sceneText("A"), "main.tscn": linkedScene("Main", ["A:<a.tscn>", "B"]) });
  const steps = [setStep(".", "z_index", 1)];
  const id = await act(bench, ["godot_batch", { scene: bench.path("a.tscn"), steps, save: true }]);
  await bench.openAlone(bench.path("main.tscn"));
  await set("B", "z_index", 2);
  await Bun.sleep(1100);
  const replies = [
    await bench.assistant.call("godot_revert", { ids: [id], dry_run: true }),
    await bench.assistant.call("godot_save_scene"),
    await bench.assistant.call("godot_undo"),
  ];
  expect(replies.map(({ code }) => code)).toEqual(["OK", "OK", "OK"]);
  expect(replies.flatMap(({ warnings = [] }) => warnings).join()).not.toMatch(/on disk|be undone/);
  expect([await value("B", "z_index"), await value("A", "z_index")]).toEqual(["0", "1"]);
});

test("a later node or file of the same name is not taken for the action's", async () => {
  await bench.openFiles({ "main.tscn": sceneText("Main") });
  const add = () => act(bench, ["godot_create_node", { type: "Node2D", name: "Twin" }]);
  const first = await add();
  await bench.assistant.ok("godot_save_scene");
  bench.project.write({ [bench.path("main.tscn")]: bench.read("main.tscn").replace('"Twin"', '"Kept"') });
  await bench.assistant.ok("worldkit_scene_summary");
  await add();
  await bench.refuses("godot_revert", { ids: [first] }, "REVERT_CONFLICT", "renamed outside");

  const write = () => act(bench, ["godot_write_file", { path: bench.path("a.txt"), source: "a" }]);
  const made = await write();
  await act(bench, ["godot_delete_file", { path: bench.path("a.txt"), confirm: true }]);
  await write();
  await bench.refuses("godot_revert", { ids: [made] }, "REVERT_CONFLICT", "another file");
  const since = await act(bench, [
    "godot_move_file",
    { path: bench.path("a.txt"), new_path: bench.path("b.txt") },
  ]);
  expect((await bench.assistant.ok("godot_get_history", { since: since - 1, diff: true })).diff).toEqual([
    { path: bench.path("b.txt"), text: `moved from ${bench.path("a.txt")}` },
  ]);
});

test("an id that the record lacks is refused, and so is a snippet", async () => {
  await bench.refuses("godot_revert", { ids: [999_999] }, "INVALID_ARGUMENT", "no action 999999");
  const trusting = await sharedWorkbench("trusting");
  const id = await act(trusting, ["godot_run_script_snippet", { source: "return 1" }]);
  await trusting.refuses("godot_revert", { ids: [id] }, "UNSUPPORTED", "A snippet goes past the journal");
});
