import assert from "node:assert/strict";
import { buildModel } from "../../codegen/model.ts";
import { assertNoAddonErrors } from "../harness/addon-errors.ts";
import { generate, type Hints } from "../harness/cases.ts";
import { pngOf } from "../harness/pixel-art.ts";
import { Random } from "../harness/random.ts";
import { sceneText } from "../harness/scenes.ts";
import { Workbench } from "../harness/workbench.ts";

const nodes = [
  "Sprite:Sprite2D",
  "Label:Label",
  "Body:CharacterBody2D",
  "Body/Shape:CollisionShape2D",
  "Tiles:TileMapLayer",
  "Grid:GridMap",
  "Mesh:MeshInstance3D",
  "Player:AnimationPlayer",
  "Tree:AnimationTree",
  "Frames:AnimatedSprite2D",
  "Region:NavigationRegion2D",
  "Timer:Timer",
];
const files = {
  "fuzz/prop.tscn": sceneText("Prop", ["Inner:Sprite2D"]),
  "fuzz/thing.gd": "extends Node2D\n@export var speed := 1.0\nfunc hit():\n\tpass\n",
  "fuzz/shape.tres": '[gd_resource type="CircleShape2D" format=3]\n\n[resource]\nradius = 3.0\n',
  "fuzz/sheet.png": pngOf(32, 32, (x, y) => (x * 8 * 2 ** 24 + y * 8 * 2 ** 16 + 0xff) >>> 0),
};
const nodePaths = [".", "Missing", ...nodes.map((entry) => entry.split(":")[0])];
const filePaths = [
  ...Object.keys(files),
  "fuzz",
  "fuzz/new.tscn",
  "fuzz/new.gd",
  "fuzz/new.tres",
  "fuzz/ü b/x.gdshader",
].map((path) => `res://${path}`);
const properties = [
  "position",
  "position:x",
  "modulate",
  "text",
  "texture",
  "shape",
  "shape:radius",
  "transform",
  "process_mode",
  "metadata/a",
  "script",
  "groups",
  "tile_set",
  "mesh",
  "z_index",
  "visible",
];
const notations = [
  "Vector2(1, 2.5)",
  "Color(1, 0, 0, 1)",
  '{"a": [1, &"b", NodePath("c")], Vector2i(1, 2): null}',
  "Array[int]([1, 2])",
  'Dictionary[String, float]({"a": inf})',
  "PackedVector2Array(0, 0, 1, 1)",
  'PackedStringArray("a\\u00e9\\n", "b")',
  "Transform3D(1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0)",
  '{"type": "CircleShape2D", "properties": {"radius": 4}}',
  'Object(Node, "name": "a")',
  "res://fuzz/sheet.png",
  "-9223372036854775809",
  "1e999",
];
const pools: Record<string, unknown[]> = {
  type: ["Node2D", "Sprite2D", "Label", "Timer", "CircleShape2D", "Gradient", "Shape2D", "Object", "Nope"],
  property: properties,
  name: [...properties, "Node2D", "A", "idle", "display/window/size/viewport_width", "input/jump"],
  signal: ["timeout", "ready", "draw", "nope"],
  method: ["queue_free", "hit", "set_name", "nope"],
  source: ["extends Node2D\n", "extends Node\nfunc f(:\n", "shader_type canvas_item;\n", "return 1", ""],
  texture_path: ["res://fuzz/sheet.png"],
  scene_path: ["res://fuzz/prop.tscn", "res://fuzz/thing.gd"],
  script_path: ["res://fuzz/thing.gd", "res://fuzz/prop.tscn"],
  tool: ["godot_create_node", "godot_delete_node"],
  arguments: [{ type: "Node" }, { node_path: "Timer" }],
};
const filePathFields = ["path", "new_path", "save_path", "inherits", "script"];
const faultCodes = [
  "INTERNAL_ERROR",
  "PROTOCOL_ERROR",
  "OUTCOME_UNKNOWN",
  "SELECTION_OUTCOME_UNKNOWN",
  "TIMEOUT",
  "EDITOR_BUSY",
];

/** Sends generated arguments to every tool, and mangled notation to the value parser. */
export class Fuzzer {
  /** How often each code came back. */
  readonly codes: Record<string, number> = {};
  readonly #random: Random;

  private constructor(
    readonly workbench: Workbench,
    seed: number,
  ) {
    this.#random = new Random(seed);
  }

  static async start(seed: number): Promise<Fuzzer> {
    const editor = { env: { WORLDKIT_MCP_ACCESS: "full" } };
    return new Fuzzer(
      await Workbench.start(files, editor, { args: ["--access", "full", "--tools", "all"] }),
      seed,
    );
  }

  async fuzzTools(callsEach: number): Promise<void> {
    const { assistant, project } = this.workbench;
    for (const { name, input, policy } of buildModel().tools) {
      await assistant.ok("godot_stop");
      project.write(files);
      await assistant.ok("godot_import_files");
      const scene_path = await this.workbench.open(sceneText("Main", nodes));
      // Starting a game takes a second, so the tools that do get few calls, and the rest share one.
      const launches = ["godot_play", "godot_playtest", "godot_run_tests", "godot_explore"].includes(name);
      if (policy.effect === "game" && !launches) await assistant.ok("godot_play", { scene_path });
      for (let call = 0; call < (launches ? callsEach / 8 : callsEach); call++) {
        const args = generate(input, this.#random, call % 4 === 3 ? 0.1 : 0, this.#hints);
        await this.#send(name, name === "godot_explore" ? { ...Object(args), seconds: 0.5 } : args);
      }
    }
    await assistant.ok("godot_stop");
  }

  async fuzzValues(calls: number): Promise<void> {
    await this.workbench.open(sceneText("Main", nodes));
    for (let call = 0; call < calls; call++) {
      const [node_path, property] = this.#random.pick(
        ["Sprite", "Mesh", "Body/Shape"].flatMap((path) => [
          [path, "metadata/a"],
          [path, this.#random.pick(properties)],
        ]),
      );
      await this.#send("godot_set_property", { node_path, property, value: this.#mangled() });
    }
  }

  readonly #hints: Hints = (field) => {
    if (field === "expected_scene_token") return [this.workbench.assistant.token];
    if (field === "value") return [...notations, 1, [1, 2], true, "red", this.#mangled()];
    if (filePathFields.includes(field)) return filePaths;
    return pools[field] ?? (/_path$|^copy_of$/.test(field) ? nodePaths : undefined);
  };

  #mangled(): string {
    const random = this.#random;
    let text = random.pick(notations);
    for (let edits = random.int(0, 3); edits > 0; edits--) {
      const at = random.int(0, text.length);
      const insert = random.pick([
        ...'()[]{},:"\\&^-.e0 \n',
        "",
        "😀",
        "[".repeat(3000),
        random.pick(notations),
      ]);
      text = text.slice(0, at) + insert + text.slice(at + random.int(0, 3));
    }
    return text.toWellFormed();
  }

  async #send(tool: string, generated: unknown): Promise<void> {
    // The MCP SDK itself refuses arguments that are no object.
    if (typeof generated !== "object" || generated === null || Array.isArray(generated)) return;
    const { assistant } = this.workbench;
    const { code, message } = await assistant.call(tool, generated as Record<string, unknown>);
    this.codes[code] = (this.codes[code] ?? 0) + 1;
    const call = `${tool} ${JSON.stringify(generated).slice(0, 1500)}`;
    assert(!faultCodes.includes(code), `${call} gave ${code}: ${message}`);
    assertNoAddonErrors(call);
  }
}
