@tool
extends RefCounted
## Finds the buffers: the CodeEdits of the tabs in the script editor and the shader editor.

const EditorNodes := preload("editor_nodes.gd")

const SAVED_META := &"_worldkit_saved_text"
const SAVED_SIGNAL := &"resource_saved"

static var _shader_tabs: TabContainer


## Resource path → its open buffer. A built-in script's path is like "res://a.tscn::id".
static func all() -> Dictionary[String, CodeEdit]:
	var buffers: Dictionary[String, CodeEdit] = {}
	var script_editor := EditorInterface.get_script_editor()
	var scripts := script_editor.get_open_scripts()
	for tab in script_editor.get_open_script_editors():
		var script: Script = scripts.pop_front() if tab.is_class("ScriptTextEditor") else null
		var path := script.resource_path if script else _listed_path(script_editor, tab.get_index())
		_add(buffers, path, tab.get_base_editor())
	var tabs := shader_tabs()
	var list: ItemList = null if tabs == null else EditorNodes.find("ItemList", tabs.get_parent())
	for index in 0 if list == null else mini(list.item_count, tabs.get_tab_count()):
		var tab := tabs.get_tab_control(index)
		if tab.is_class("TextShaderEditor"):
			_add(buffers, list.get_item_tooltip(index), EditorNodes.find("CodeEdit", tab))
	return buffers


## Null if this editor's private nodes are not where they are expected.
static func shader_tabs() -> TabContainer:
	if not is_instance_valid(_shader_tabs):
		var base := EditorInterface.get_base_control()
		for dock in base.find_children("Shader Editor", "EditorDock", true, false):
			_shader_tabs = EditorNodes.find("TabContainer", dock)
	return _shader_tabs


static func is_dirty(buffer: CodeEdit) -> bool:
	return buffer != null and buffer.get_version() != buffer.get_saved_version()


## Shows [param text] as the saved state of [param path], and keeps the person's place in it.
static func show_saved(buffer: CodeEdit, path: String, text: String) -> void:
	if buffer.text != text:
		var caret := Vector2i(buffer.get_caret_column(), buffer.get_caret_line())
		var scroll := buffer.scroll_vertical
		buffer.text = text
		buffer.set_caret_line(caret.y, false)
		buffer.set_caret_column(caret.x, false)
		buffer.scroll_vertical = scroll
		# Lets the tab replace the errors that it shows.
		buffer.text_changed.emit()
	buffer.tag_saved_version()
	note_saved_text(buffer)
	# Only this makes the tab note the file's new time; otherwise it asks about a newer file.
	var editor_node := EditorInterface.get_base_control().get_parent()
	if ResourceLoader.has_cached(path) and editor_node.has_signal(SAVED_SIGNAL):
		editor_node.emit_signal(SAVED_SIGNAL, ResourceLoader.get_cached_ref(path))


## A buffer keeps no copy of its saved text, so that is noted while the buffer is clean.
static func note_saved_text(buffer: CodeEdit) -> void:
	if not is_dirty(buffer):
		buffer.set_meta(SAVED_META, [buffer.get_saved_version(), buffer.text.hash()])


## Whether the person's edits in [param buffer] started from another text than [param text].
static func started_from_other(buffer: CodeEdit, text: String) -> bool:
	var noted: Array = buffer.get_meta(SAVED_META, [-1, 0])
	return noted[0] == buffer.get_saved_version() and noted[1] != text.hash()


# The tab of a plain text file tells its path only through the list beside it.
static func _listed_path(script_editor: ScriptEditor, tab: int) -> String:
	for list: ItemList in script_editor.find_children("*", "ItemList", true, false):
		for item in list.item_count:
			var path := list.get_item_tooltip(item)
			if path.begins_with("res://") and is_same(list.get_item_metadata(item), tab):
				return path
	return ""


static func _add(buffers: Dictionary[String, CodeEdit], path: String, buffer: Node) -> void:
	if buffer is CodeEdit and path.begins_with("res://"):
		buffers[path] = buffer
