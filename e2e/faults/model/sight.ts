import type { Workbench } from "../../harness/workbench.ts";
import type { NodeValues } from "./facts.ts";
import { notes, scenes, startFiles, unitNames } from "./game-files.ts";

/** How things really are, read by the puppet and from the disk. */
export interface Sight {
  files: Record<string, string>;
  /** `root` changes when Godot loads the scene anew. */
  tabs: Record<string, { root: string; nodes: NodeValues[] }>;
  /** Each scene as loading its file gives it; only after a step that changed a file. */
  reopened: Record<string, NodeValues[]>;
  current: string;
  notesTab: string;
  newestAction: { scene: string; project: string };
  dialog: boolean;
}

export function readFiles(bench: Workbench): Record<string, string> {
  const names = [...Object.keys(startFiles), ...unitNames].filter((it) => bench.project.has(bench.path(it)));
  return Object.fromEntries(names.map((name) => [name, bench.read(name)]));
}

export async function look(bench: Workbench, before?: Sight): Promise<Sight> {
  const files = readFiles(bench);
  const reopened = Bun.deepEquals(files, before?.files) ? [] : scenes;
  const seen = await bench.editor.run<Omit<Sight, "files">>(`
    await frames(2)
    var prefix = "${bench.path("")}"
    var read = func(top):
      var nodes = []
      for it in [top] + top.find_children("*", "", true, false):
        var values = {"z_index": it.z_index, "hp": it.get("hp")}
        var lacks = ["hp"] if it.get_script() and values.hp == null else []
        for meta in it.get_meta_list():
          values["metadata/" + meta] = it.get_meta(meta)
        for group in it.get_groups().filter(func(name): return name.begins_with("g")):
          values.group = group.to_int()
        for link in it.get_signal_connection_list("died") if it.has_signal("died") else []:
          values.died = link.callable.get_bound_arguments()[0]
        # Godot connects no method of a script with errors.
        if it.get_script() and "died" not in values and not (it.has_signal("died") and it.has_method("on_died")):
          lacks.append("died")
        for what in values.keys():
          if typeof(values[what]) not in [TYPE_INT, TYPE_FLOAT] or values[what] < 100:
            values.erase(what)
        nodes.append({"path": str(top.get_path_to(it)), "values": values, "lacks": lacks})
      return nodes
    var tabs = {}
    for top in EditorInterface.get_open_scene_roots().filter(is_instance_valid):
      tabs[top.scene_file_path.trim_prefix(prefix)] = {"root": str(top.get_instance_id()), "nodes": read.call(top)}
    var reopened = {}
    for name in ${JSON.stringify(reopened)}:
      var top = ResourceLoader.load(prefix + name, "", ResourceLoader.CACHE_MODE_IGNORE).instantiate()
      reopened[name] = read.call(top)
      top.free()
    var manager = EditorInterface.get_editor_undo_redo()
    var newest = func(id): return manager.get_history_undo_redo(id).get_current_action_name()
    return {
      "tabs": tabs,
      "reopened": reopened,
      "current": root.scene_file_path.trim_prefix(prefix) if root else "",
      "notesTab": memory[prefix + "${notes}"].text,
      "newestAction": {"scene": newest.call(manager.get_object_history_id(root)) if root else "", "project": newest.call(0)},
      "dialog": puppet.get_window().get_last_exclusive_window() != puppet.get_window(),
    }`);
  return { ...seen, files };
}
