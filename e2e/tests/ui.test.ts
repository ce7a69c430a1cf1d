import { afterAll, beforeAll, describe, expect, test } from "bun:test";
import { editorState } from "../harness/editing.ts";
import { gameValues } from "../harness/game.ts";
import { externalScene, sceneText } from "../harness/scenes.ts";
import { sharedWorkbench } from "../harness/shared-workbench.ts";
import { readUi, type Ui } from "../harness/ui.ts";
import type { Workbench } from "../harness/workbench.ts";

const full = "anchor_right = 1.0\nanchor_bottom = 1.0";
const at = (x, y, width, height) =>
  `offset_left = ${x}\noffset_top = ${y}\noffset_right = ${x + width}\noffset_bottom = ${y + height}`;
const node = (head: string, ...lines: string[]) => [head, ...lines].join("\n");
const label = (path, text, ...lines) => node(`${path}:Label`, `text = "${text}"`, ...lines);
const button = (path, text, ...lines) => node(`${path}:Button`, `text = "${text}"`, ...lines);
const screen = (nodes: string[], ...lines) => sceneText(node("Menu:Control", full, ...lines), nodes);

const po = (locale: string, messages: Record<string, string>) =>
  `msgid ""\nmsgstr "Language: ${locale}\\n"\n\n${Object.entries(messages)
    .map(([key, text]) => `msgid "${key}"\nmsgstr "${text}"\n`)
    .join("\n")}`;

const spy = `extends Control
var news := []
func _ready():
	$Rows/Play.grab_focus()
	get_tree().node_added.connect(func(_node): news.append("added"))
	get_viewport().size_changed.connect(func(): news.append("resized"))
	$Rows/Easy.toggled.connect(func(_on): news.append("toggled"))
func _notification(what):
	if what == NOTIFICATION_TRANSLATION_CHANGED and is_node_ready():
		news.append("translated")
`;

const menu = externalScene(
  screen(
    [
      node("Rows:VBoxContainer", "anchor_left = 0.5\nanchor_right = 0.5", at(-50, 20, 100, 0)),
      button("Rows/Play", "MENU_PLAY", "clip_text = true"),
      button("Rows/Quit", "MENU_QUIT", "disabled = true"),
      button(
        "Rows/Easy",
        "1",
        'toggle_mode = true\nbutton_pressed = true\nbutton_group = SubResource("group")',
      ),
      node("Rows/Code:LineEdit", 'text = "abc"\nsecret = true'),
      label("Rows/Player", "MENU_PLAY", "auto_translate_mode = 2"),
      label("Rows/Hidden", "MENU_NONE", "visible = false"),
      label("Score", "120", at(560, 10, 60, 23)),
      node("Tabs:TabContainer", at(10, 240, 200, 100)),
      label("Tabs/1", "2"),
      label("Tabs/3", "4", "visible = false"),
      node("Map:SubViewportContainer", "stretch = true\nstretch_shrink = 2", at(220, 240, 100, 100)),
      node("Map/View:SubViewport"),
      label("Map/View/Mark", "5", at(10, 10, 20, 23)),
    ],
    'script = ExtResource("script")',
  ).replace("\n\n", '\n\n[sub_resource type="ButtonGroup" id="group"]\n\n'),
  { script: "res://ui_spy.gd" },
);

let bench: Workbench;
const settings = (values) => bench.assistant.ok("godot_set_setting", { settings: values });
const found = ({ problems }: Ui) =>
  problems.map((it) => [it.kind, it.path, it.other_path ?? []].flat().join(" ")).sort();
const row = ({ controls }: Ui, path: string) => controls.find((it) => it.path === path);

async function problemsOf(nodes: string[], args = {}) {
  await bench.open(screen(nodes));
  return found(await readUi(bench, args));
}

beforeAll(async () => {
  bench = await sharedWorkbench("headless game");
  await bench.add({
    "ui_en.po": po("en", { MENU_PLAY: "Play", MENU_QUIT: "Quit" }),
    "ui_de.po": po("de", { MENU_PLAY: "Ein neues Spiel beginnen", Back: "Zurück" }),
    "ui_spy.gd": spy,
    "ui_menu.tscn": menu,
  });
  await settings({
    "display/window/size/viewport_width": 640,
    "display/window/size/viewport_height": 360,
    "internationalization/locale/translations": ["res://ui_en.po", "res://ui_de.po"],
    "internationalization/locale/test": "en",
  });
});

const choices = { sizes: ["640x360", "480x360"], locales: ["en", "de"] };
const menuProblems = [
  { kind: "off_screen", path: "Score", sizes: ["480x360"], locales: ["en", "de"] },
  { kind: "cut_text", path: "Rows/Play", sizes: choices.sizes, locales: ["de"] },
  { kind: "missing_translation", path: "Rows/Quit", locales: ["de"] },
];

describe("in the editor", () => {
  test("controls have their shown text and state, and sizes and locales leave the scene as it was", async () => {
    await bench.openAlone("res://ui_menu.tscn");
    const state = async () => [await bench.editor.save(), await editorState(bench.editor)];
    const before = await state();
    const { change_token } = await bench.assistant.ok("godot_get_scene_tree");
    const ui = await readUi(bench, choices);
    expect(ui.problems).toMatchObject(menuProblems);
    expect(ui.controls.filter((it) => it.text)).toMatchObject([
      { path: "Rows/Play", type: "Button", text: "Play", rect: [270, 20, 100, 31] },
      { text: "Quit", disabled: true },
      { text: "1", pressed: true },
      { text: "•••" },
      { text: "MENU_PLAY" },
      { text: "120" },
      { path: "Tabs", text: "1\n3" },
      { path: "Tabs/1", text: "2" },
      { text: "5", rect: [240, 260, 40, 46] },
    ]);
    expect(row(await readUi(bench, { locales: ["de"] }), "Rows/Play")?.text).toBe("Ein neues Spiel beginnen");
    expect((await bench.assistant.ok("godot_get_changes", { change_token })).changes).toEqual([]);
    expect(await state()).toEqual(before);
  });

  test("each way to cut a text is found, and text that wraps, scrolls or fits is not", async () => {
    const long = "A sentence that is far too long for its place";
    expect(
      await problemsOf([
        label("Clipped", long, "clip_text = true", at(0, 0, 100, 23)),
        label("Fits", "Short", "clip_text = true", at(110, 0, 100, 23)),
        label("Lines", long, "autowrap_mode = 2\nmax_lines_visible = 1", at(220, 0, 100, 23)),
        label("Wraps", long, "autowrap_mode = 2", at(330, 0, 100, 23)),
        node("Rich:RichTextLabel", `text = "${long}"\nscroll_active = false`, at(0, 40, 100, 30)),
        node("Scrolls:RichTextLabel", `text = "${long}"`, at(110, 40, 100, 30)),
        node("Card:Panel", at(0, 150, 100, 30)),
        label("Card/Grown", long, at(0, 0, 100, 23)),
        node("Mask:Control", "clip_contents = true", at(0, 200, 100, 30)),
        label("Mask/Text", long),
        node("List:ScrollContainer", at(450, 250, 100, 100)),
        node("List/Rows:VBoxContainer"),
        ...Array.from({ length: 12 }, (_, index) => button(`List/Rows/B${index}`, long)),
      ]),
    ).toEqual([
      "cut_text Card/Grown Card",
      "cut_text Clipped",
      "cut_text Lines",
      "cut_text Mask/Text Mask",
      "cut_text Rich",
    ]);
    expect(row(await readUi(bench, { node_path: "List" }), "List/Rows/B11")).toMatchObject({
      unseen: "scrolled",
    });
  });

  test("trimmed items are found, and so are the missing keys of a closed menu", async () => {
    const long = "1 2 3 4 5 6 7 8 9 10 11 12 13 14";
    const items = (prefix, ...texts) =>
      [
        `item_count = ${texts.length}`,
        ...texts.map((text, index) => `${prefix}item_${index}/text = "${text}"`),
      ].join("\n");
    const tabs = `tab_count = 1\ntab_0/title = "${long}"`;
    await bench.open(
      screen([
        node("List:ItemList", items("", "1", long), at(0, 0, 100, 80)),
        node("Wide:ItemList", items("", long), at(110, 0, 300, 80)),
        node("Scrolls:ItemList", items("", long), "wraparound_items = false", at(420, 0, 100, 80)),
        node(
          "Wraps:ItemList",
          items("", long),
          "icon_mode = 0\nmax_text_lines = 4\nfixed_column_width = 90",
          at(0, 90, 120, 120),
        ),
        node("Tabs:TabBar", tabs, "max_tab_width = 80", at(130, 90, 100, 40)),
        node("Free:TabBar", tabs, at(240, 90, 300, 40)),
        node(
          "Pick:OptionButton",
          items("popup/", "MENU_PLAY", "KEY_ONE", "KEY_TWO"),
          "selected = 0",
          at(0, 220, 100, 40),
        ),
        node("More:MenuButton", items("popup/", "KEY_THREE"), "focus_mode = 2", at(110, 220, 100, 40)),
      ]),
    );
    const ui = await readUi(bench);
    expect(found(ui)).toEqual([
      "cut_text List",
      "cut_text Tabs",
      "missing_translation More",
      "missing_translation Pick",
    ]);
    const said = (path) => ui.problems.find((it) => it.path === path)?.message;
    expect(said("List")).toBe(`It trims 1 item(s): "${long}".`);
    expect(said("Pick")).toMatch(/KEY_ONE.*KEY_TWO/);
  });

  test("overlapping and covered controls are found, and captions, badges and backgrounds are not", async () => {
    expect(
      await problemsOf([
        node("Back:ColorRect", full),
        button("A", "A", at(0, 0, 100, 40)),
        button("B", "B", at(60, 0, 100, 40)),
        button("Hidden", "C", at(0, 60, 100, 40)),
        node("Sheet:ColorRect", at(0, 55, 110, 50)),
        button("Deaf", "D", at(0, 120, 100, 40)),
        node("Glass:Control", at(0, 115, 110, 50)),
        button("Fine", "E", at(0, 180, 100, 40)),
        label("Fine/Badge", "3", at(85, -5, 20, 23)),
        node("Air:Control", "mouse_filter = 2", at(0, 175, 110, 50)),
        node("Health:ProgressBar", "show_percentage = false", at(200, 0, 200, 30)),
        label("Caption", "10 / 10", at(210, 3, 100, 23)),
        label("Left", "Left", at(200, 60, 300, 23)),
        label("Right", "Right", "horizontal_alignment = 2", at(200, 60, 300, 23)),
      ]),
    ).toEqual(["covered Deaf Glass", "covered Hidden Sheet", "overlap A B"]);
  });

  test.each([
    [
      "a dimmed pause screen",
      [
        node("Top:ColorRect", "color = Color(0, 0, 0, 0.5)", full),
        button("Top/Ok", "1", at(280, 160, 80, 40)),
      ],
    ],
    [
      "a panel on a layer",
      [
        node("Layer:CanvasLayer"),
        node("Layer/Top:Panel", at(200, 100, 400, 200)),
        button("Layer/Top/Ok", "1", at(80, 60, 80, 40)),
      ],
    ],
    ["a dialog", [node("Top:AcceptDialog", 'visible = true\ndialog_text = "1"')]],
  ])("%s is an overlay, and no problem", async (_, overlay) => {
    expect(await problemsOf([button("Play", "2", at(270, 150, 100, 40)), ...overlay])).toEqual([]);
    expect(row(await readUi(bench), "Play")).toMatchObject({ unseen: "under_overlay" });
  });

  test("what keys or a gamepad cannot reach is found, and what is disabled is not", async () => {
    const link = (to, ...names) => names.map((name) => `focus_${name} = NodePath("../${to}")`).join("\n");
    const arrows = ["left", "top", "right", "bottom"].map((side) => `neighbor_${side}`);
    const nodes = (...links) => [
      node("Rows:VBoxContainer"),
      button("Rows/A", "1", link("B", ...links)),
      button("Rows/B", "2", link("A", ...links)),
      button("Rows/Lost", "3"),
      button("Rows/Off", "4", "disabled = true"),
      button("Rows/Mouse", "5", "focus_mode = 0"),
    ];
    const expected = ["unreachable Rows/Lost", "unreachable Rows/Mouse"];
    expect(await problemsOf(nodes(...arrows, "next", "previous"))).toEqual(expected);
    await bench.open(screen(nodes(...arrows)));
    expect((await readUi(bench)).problems).toContainEqual(
      expect.objectContaining({ path: "Rows/Lost", message: expect.stringContaining("gamepad cannot") }),
    );
  });

  test("missing glyphs, keys and sentences are found, and numbers and the source language are not", async () => {
    const nodes = [
      node("Rows:VBoxContainer"),
      label("Rows/Rune", "1 \u{10FFF0}\u{13000}", "auto_translate_mode = 2"),
      label("Rows/Accents", "Zurück Привет", "auto_translate_mode = 2"),
      label("Rows/Typo", "MENU_PLYA"),
      label("Rows/Back", "Back"),
      label("Rows/New", "Credits"),
      label("Rows/Number", "1,000"),
    ];
    const always = ["missing_glyph Rows/Rune", "missing_translation Rows/Typo"];
    expect(await problemsOf(nodes)).toEqual(always);
    expect(await problemsOf(nodes, { locales: ["de"] })).toEqual(
      [...always, "missing_translation Rows/New"].sort(),
    );
  });

  test("a long list comes in pages, and wrong arguments are refused", async () => {
    const labels = Array.from({ length: 120 }, (_, index) => label(`List/Rows/L${index}`, `${index}`));
    await bench.open(
      screen([node("List:ScrollContainer", full), node("List/Rows:VBoxContainer"), ...labels]),
    );
    const ui = await readUi(bench);
    expect([new Set(ui.controls.map((it) => it.path)).size, ui.control_count, ui.problems]).toEqual([
      123,
      123,
      [],
    ]);
    await bench.refuses("godot_get_ui", { sizes: ["wide"] }, "INVALID_ARGUMENT", "1280x720");
    await bench.refuses("godot_get_ui", { sizes: ["0x9"] }, "INVALID_ARGUMENT", "no size");
    await bench.refuses("godot_get_ui", { locales: ["German"] }, "INVALID_ARGUMENT", "has en, de");
    await bench.refuses("godot_get_ui", { cursor: "1:2:3" }, "STALE_CURSOR");
    await bench.refuses("godot_get_ui", { sizes: Array(40).fill("9x9"), locales: ["en", "de"] }, "TOO_LARGE");
    expect((await readUi(bench, { locales: ["fr"], sizes: [], node_path: "" })).warnings.join()).toContain(
      "no translation for fr",
    );
  });
});

describe("in the game", () => {
  afterAll(() => bench.assistant.ok("godot_stop"));
  const inGame = (args = {}) => readUi(bench, { target: "game", ...args });

  test("a frozen game is read before its first frame and after it, and notices nothing", async () => {
    await bench.openAlone("res://ui_menu.tscn");
    const edited = await readUi(bench);
    await bench.assistant.ok("godot_play", { scene_path: "res://ui_menu.tscn", frozen: true });
    const first = await inGame();
    await bench.assistant.ok("godot_step");
    const live = await inGame();
    expect(live).toMatchObject({ focus: "Rows/Play", problems: [], warnings: [] });
    expect(first.controls).toEqual(live.controls);
    expect(live.controls).toMatchObject(edited.controls);

    const tried = await inGame(choices);
    expect(tried.problems).toMatchObject(menuProblems);
    expect(tried.warnings.join()).toContain("Scripts did not run");
    expect(await inGame()).toEqual(live);
    expect(await bench.assistant.ok("godot_step")).toMatchObject({ frame: 2, errors: [] });
    expect(await gameValues(bench, ".", "news")).toEqual({ news: "[]" });
  });

  test("items that code adds are measured, and keep their way of translating", async () => {
    const source = `var tree = Tree.new()
tree.name = "Tree"
tree.size = Vector2(150, 100)
var top = tree.create_item()
top.set_text(0, "1")
top.create_child().set_text(0, "1 2 3 4 5 6 7 8 9 10 11 12")
root.add_child(tree)
var pick = OptionButton.new()
pick.position.y = 120
pick.add_item("1")
pick.add_item("USER_NAME")
pick.set_item_auto_translate_mode(1, Node.AUTO_TRANSLATE_MODE_DISABLED)
root.add_child(pick)`;
    await bench.assistant.ok("godot_run_script_snippet", { target: "game", source });
    await bench.assistant.ok("godot_step");
    expect((await inGame()).problems).toMatchObject([
      { kind: "cut_text", path: "Tree", message: expect.stringContaining("1 item(s)") },
    ]);
    expect(found(await inGame({ locales: ["en"] })).join()).not.toContain("missing_translation");
  });

  test("rectangles go through the camera and the stretch, as they do in the editor", async () => {
    await bench.assistant.ok("godot_stop");
    await settings({
      "display/window/stretch/mode": "canvas_items",
      "display/window/size/window_width_override": 1480,
      "display/window/size/window_height_override": 720,
    });
    const scene_path = await bench.open(
      sceneText("Level", [
        node("Eye:Camera2D", "position = Vector2(1000, 0)\nzoom = Vector2(2, 2)"),
        label("Near", "1", at(1010, 10, 40, 30)),
        label("Far", "2", at(5000, 10, 40, 30)),
        node("Hud:CanvasLayer"),
        label("Hud/Score", "3", at(10, 10, 40, 30)),
      ]),
    );
    const expected = {
      size: "1480x720",
      viewport: { size: [640, 360], rect: [100, 0, 1280, 720] },
      controls: [{ rect: [780, 400, 160, 120] }, { path: "Far" }, { rect: [120, 20, 80, 60] }],
      problems: [],
    };
    expect(await readUi(bench)).toMatchObject(expected);
    await bench.assistant.ok("godot_play", { scene_path, frozen: true });
    await bench.assistant.ok("godot_step");
    expect(await inGame()).toMatchObject(expected);
    expect(row(await inGame({ sizes: ["640x360"] }), "Near")?.rect).toEqual([340, 200, 80, 60]);
  });
});
