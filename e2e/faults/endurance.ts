import assert from "node:assert/strict";
import { rmSync } from "node:fs";
import { residentMiB } from "../bench/measure.ts";
import { Assistant } from "../harness/assistant.ts";
import { Random } from "../harness/random.ts";
import { sceneText } from "../harness/scenes.ts";
import { until } from "../harness/wait.ts";
import { Workbench } from "../harness/workbench.ts";

export interface Footprint {
  objects: number;
  orphans: number;
  editorMiB: number;
  serverMiB: number;
}

const scenes = ["res://a.tscn", "res://b.tscn"];
const clientCount = 8;
/** More than the dock lists. */
const calmCalls = 250;
const expectedRefusals =
  /STALE_SCENE|PLAY_MODE_ACTIVE|MODE_TRANSITION|EDITOR_NOT_CONNECTED|OUTCOME_UNKNOWN|NODE_NOT_FOUND/;

/** Eight clients at full speed, while scenes are switched, saved and played, and the plugin is toggled. */
export class Endurance {
  readonly codes: Record<string, number> = {};
  readonly #random: Random;
  /** Scene and client → the counter's values that may be there: the last done, and unknown ones since. */
  readonly #counters = new Map<string, number[]>();
  #serial = 0;

  private constructor(
    readonly workbench: Workbench,
    private readonly clients: Assistant[],
    seed: number,
  ) {
    this.#random = new Random(seed);
  }

  static async start(seed: number): Promise<Endurance> {
    const text = sceneText(
      "Main",
      Array.from({ length: clientCount }, (_, index) => `C${index}`),
    );
    const workbench = await Workbench.start(Object.fromEntries(scenes.map((path) => [path, text])));
    for (const path of scenes) await workbench.assistant.ok("godot_open_scene", { path });
    const clients = Array.from({ length: clientCount }, () => Assistant.connect(workbench.project));
    return new Endurance(workbench, await Promise.all(clients), seed);
  }

  /** Makes `calls` calls, with every disturbance once among them, and checks that nothing is lost. */
  async run(calls: number): Promise<void> {
    let left = calls - calmCalls;
    const startWork = () =>
      Promise.all(
        this.clients.map(async (client, index) => {
          while (left-- > 0) await this.#call(client, `C${index}`);
        }),
      );
    const work = startWork();
    const disturbances = this.#disturbances();
    for (const [index, disturb] of disturbances.entries()) {
      const due = (calls - calmCalls) * (1 - (index + 1) / (disturbances.length + 1));
      await Promise.race([work, until(() => left <= due, "the calls to go on", 600_000)]);
      await disturb();
    }
    left = 0;
    await work;
    // Toggling the plugin empties the dock's list and the change log. Footprints compare only if
    // as many calls have filled them since, however long the disturbances took.
    await Promise.all(this.clients.map((client) => client.connected()));
    left = calmCalls;
    await startWork();
    await this.#verify();
  }

  /** With the undo histories cleared, the record of actions, and the Output panel, which lists them. */
  async footprint(): Promise<Footprint> {
    // Has the record write what it still holds back.
    await this.workbench.assistant.ok("godot_get_history");
    rmSync(this.workbench.project.path(".godot/worldkit_mcp/history"), { recursive: true });
    const inEditor = await this.workbench.editor.run<Omit<Footprint, "serverMiB">>(`
      var plugin = puppet.get_parent().get_children().filter(func(it): return "_bridge" in it)[0]
      plugin._bridge._services.recorder.record.read()
      plugin._bridge._services.recorder._take_over(false)
      EditorInterface.get_editor_undo_redo().clear_history()
      var buttons = private("EditorLog").find_children("*", "Button", true, false)
      buttons.filter(func(it): return it.shortcut and it.shortcut.resource_name == "Clear Output")[0].pressed.emit()
      await frames(30)
      return {
        "objects": Performance.get_monitor(Performance.OBJECT_COUNT),
        "orphans": Performance.get_monitor(Performance.OBJECT_ORPHAN_NODE_COUNT),
        "editorMiB": OS.get_static_memory_usage() / 1048576.0,
      }`);
    return { ...inEditor, serverMiB: await residentMiB(this.clients[0]?.pid ?? 0) };
  }

  async stop(): Promise<void> {
    await Promise.all(this.clients.map((client) => client.close()));
    await this.workbench.stop();
  }

  #disturbances(): (() => Promise<unknown>)[] {
    const { assistant, editor } = this.workbench;
    const open = (path?: string) => () => assistant.ok("godot_open_scene", { path });
    const toggle = (on: boolean) => `EditorInterface.set_plugin_enabled("worldkit_mcp_bridge", ${on})`;
    return [
      open(scenes[0]),
      () => assistant.ok("godot_save_scene"),
      async () => {
        await assistant.ok("godot_play", { scene_path: scenes[0] });
        await assistant.ok("godot_stop");
      },
      open(scenes[1]),
      async () => {
        await editor.run(`${toggle(false)}\nawait frames(3)\n${toggle(true)}`);
        await assistant.connected();
      },
    ];
  }

  async #call(client: Assistant, node_path: string): Promise<void> {
    const value = ++this.#serial;
    const scratch = `${node_path}/Scratch`;
    const [tool, args] = this.#random.pick<[string, Record<string, unknown>]>([
      ["godot_set_property", { node_path, property: "metadata/counter", value }],
      ["godot_get_scene_tree", { limit: 4 }],
      ["godot_get_node", { node_path }],
      ["godot_find_nodes", { name: "C*" }],
      ["godot_get_changes", {}],
      ["worldkit_status", {}],
      ["godot_delete_node", { node_path: scratch }],
      [
        "godot_batch",
        {
          dry_run: value % 2 === 0,
          steps: [
            {
              tool: "godot_create_node",
              arguments: { parent_path: node_path, type: "Sprite2D", name: "Scratch" },
            },
            { tool: "godot_delete_node", arguments: { node_path: scratch } },
          ],
        },
      ],
    ]);
    const { code, message, context } = await client.call(tool, args);
    this.codes[code] = (this.codes[code] ?? 0) + 1;
    assert(code === "OK" || expectedRefusals.test(code), `${tool} gave ${code}: ${message}`);
    if (tool !== "godot_set_property") return;
    if (code === "OK") this.#counters.set(`${context.scene} ${node_path}`, [value]);
    if (code === "OUTCOME_UNKNOWN")
      for (const path of scenes) this.#counters.get(`${path} ${node_path}`)?.push(value);
  }

  async #verify(): Promise<void> {
    const found = await this.workbench.editor.run<Record<string, number>>(`
      var found = {}
      for scene in EditorInterface.get_open_scene_roots():
        for child in scene.get_children():
          found["%s %s" % [scene.scene_file_path, child.name]] = child.get_meta("counter", 0) if child.get_child_count() == 0 else -1
      return found`);
    assert(this.#counters.size > clientCount, "Both scenes should have been written to.");
    for (const [key, values] of this.#counters)
      assert(values.includes(found[key] ?? -1), `${key} is ${found[key]}, not ${values}`);
  }
}
