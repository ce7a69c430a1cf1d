import type { Editor } from "./editor.ts";

/** A file that the person has open in the script editor or the shader editor. */
export class OpenText {
  private constructor(
    readonly editor: Editor,
    readonly path: string,
  ) {}

  static async open(editor: Editor, path: string): Promise<OpenText> {
    const find = !path.endsWith(".gdshader")
      ? "EditorInterface.get_script_editor().get_current_editor().get_base_editor()"
      : 'EditorInterface.get_base_control().find_children("Shader Editor", "EditorDock", true, false)[0].find_children("*", "TabContainer", true, false)[0].get_current_tab_control().find_children("*", "CodeEdit", true, false)[0]';
    await editor.run(`
      if ResourceLoader.exists("${path}"):
        EditorInterface.edit_resource(load("${path}"))
      else:
        await frames(2)
        var dock = EditorInterface.get_file_system_dock()
        dock.navigate_to_path("${path}")
        for tree in dock.find_children("*", "Tree", true, false):
          if tree.get_selected() and str(tree.get_selected().get_metadata(0)) == "${path}":
            tree.item_activated.emit()
      await frames(2)
      memory["${path}"] = ${find}`);
    return new OpenText(editor, path);
  }

  state(): Promise<{ text: string; dirty: boolean }> {
    return this.#run('return {"text": it.text, "dirty": it.get_version() != it.get_saved_version()}');
  }

  async type(text: string): Promise<void> {
    await this.#run(`it.insert_text(${JSON.stringify(text)}, it.get_line_count() - 1, 0)`);
  }

  /** Takes the typing back, so that no later save writes it. */
  async discard(): Promise<void> {
    await this.#run("while it.get_version() != it.get_saved_version() and it.has_undo():\n  it.undo()");
  }

  #run<T>(body: string): Promise<T> {
    return this.editor.run(`var it = memory["${this.path}"]\n${body}`);
  }
}

/** Returns to the editor's window for a moment. Gives the dialog that this raised, if any. */
export function dialogOnFocus(editor: Editor): Promise<string | null> {
  return editor.run(`
    set_focused(true)
    await frames(4)
    while EditorInterface.get_resource_filesystem().is_scanning():
      await frames()
    var window = puppet.get_tree().root.get_last_exclusive_window()
    var title = null if window == puppet.get_tree().root else window.title
    if title != null:
      window.hide()
    set_focused(false)
    return title`);
}
