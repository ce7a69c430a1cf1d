import type { Editor } from "./editor.ts";
import type { Workbench } from "./workbench.ts";

export interface EditorState {
  scene: string;
  tabs: string[];
  dialog: boolean;
  /** The names in the edited scene's undo history. */
  history: string[];
  orphans: number;
}

/** What an edit must not disturb. */
export function editorState(editor: Editor): Promise<EditorState> {
  return editor.run(`
    await frames(1)
    var window = puppet.get_window()
    return {
      "scene": root.scene_file_path if root else "",
      "tabs": EditorInterface.get_open_scenes(),
      "dialog": window.get_last_exclusive_window() != window,
      "history": history() if root else [],
      "orphans": Performance.get_monitor(Performance.OBJECT_ORPHAN_NODE_COUNT),
    }`);
}

export interface Step {
  tool: string;
  arguments: Record<string, unknown>;
}

export const step = (tool: string, args: Record<string, unknown>): Step => ({ tool, arguments: args });

export const setStep = (node_path: string, property: string, value: unknown): Step => ({
  tool: "godot_set_property",
  arguments: { node_path, property, value },
});

export const createStep = (name: string, type = "Node2D", parent_path = "."): Step => ({
  tool: "godot_create_node",
  arguments: { parent_path, type, name },
});

export const create = (type: string, name: string, properties = {}, parent_path = ".") =>
  step("godot_create_node", { type, name, properties, parent_path });

/** The numbers of a value in Godot's notation. */
export const numbersOf = (text: unknown) => /\((.*)\)/.exec(String(text))?.[1]?.split(",").map(Number) ?? [];

/** The paths of all nodes of the edited scene, in tree order. */
export const nodePaths = (editor: Editor) =>
  editor.run<string[]>(
    'return root.find_children("*", "", true, false).map(func(it): return str(root.get_path_to(it)))',
  );

/** Saves, closes and opens the edited scene with the tools, and returns the file's text. */
export async function reopen({ assistant, project }: Workbench): Promise<string> {
  await assistant.ok("godot_save_scene");
  const { path } = await assistant.ok<{ path: string }>("godot_save_scene", { close: true });
  await assistant.ok("godot_open_scene", { path });
  return project.read(path);
}

export async function readProperties(
  { assistant }: Workbench,
  node_path: string,
  properties?: string[],
): Promise<Record<string, unknown>> {
  return (
    await assistant.ok<{ properties: Record<string, unknown> }>("godot_get_node", { node_path, properties })
  ).properties;
}
