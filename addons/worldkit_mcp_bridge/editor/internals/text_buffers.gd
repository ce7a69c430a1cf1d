@tool
extends RefCounted
## Finds the buffers: the CodeEdits of the tabs in the script editor and the shader editor.

const EditorNodes := preload("editor_nodes.gd")

const SAVED_META := &"_worldkit_saved_text"
const SAVED_SIGNAL := &"resource_saved"
const UNSAVED_GETTER := &"get_unsaved_files"
const SHADER_ENDINGS: Array[String] = ["gdshader", "gdshaderinc"]

static var _shader_dock: Node
static var _shader_tabs: TabContainer


## Resource path → its open buffer. A built-in script's path is like "res://a.tscn::id".
static func all() -> Dictionary[String, CodeEdit]:
	var buffers: Dictionary[String, CodeEdit] = {}
	var paths := _script_buffers().merged(_shader_buffers())
	for buffer: CodeEdit in paths:
		if str(paths[buffer]).begins_with("res://"):
			buffers[paths[buffer]] = buffer
	return buffers


## Those of [param paths] that may have unsaved edits in a buffer that [method all] misses: the tab
## is not recognised, or a filter hides its name. Tests give a later Godot's [param script_editor].
static func unseen_among(
	paths: PackedStringArray, script_editor: Object = EditorInterface.get_script_editor()
) -> PackedStringArray:
	var has_getter := script_editor.has_method(UNSAVED_GETTER)
	var unsaved: PackedStringArray = script_editor.call(UNSAVED_GETTER) if has_getter else []
	var unseen := PackedStringArray()
	# What is open in a tab is loaded.
	for path: String in Array(paths).filter(ResourceLoader.has_cached):
		var resource := ResourceLoader.get_cached_ref(path)
		var is_in_doubt := path in unsaved
		if path.get_extension() in SHADER_ENDINGS:
			is_in_doubt = shader_tabs() == null or _has_nameless_edits(_shader_buffers())
		elif not has_getter and (resource is JSON or resource.is_class("TextFile")):
			is_in_doubt = _has_nameless_edits(_script_buffers())
		if is_in_doubt and not all().has(path):
			unseen.append(path)
	return unseen


## Null if this editor's private nodes are not where they are expected.
static func shader_tabs() -> TabContainer:
	if not is_instance_valid(_shader_tabs):
		var base := EditorInterface.get_base_control()
		for dock in base.find_children("Shader Editor", "EditorDock", true, false):
			_shader_dock = dock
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


# Each buffer → its path, or nothing if that cannot be told.
static func _script_buffers() -> Dictionary:
	var paths := {}
	var script_editor := EditorInterface.get_script_editor()
	var scripts := script_editor.get_open_scripts()
	for tab in script_editor.get_open_script_editors():
		var script: Script = scripts.pop_front() if tab.is_class("ScriptTextEditor") else null
		var path := script.resource_path if script else _listed_path(script_editor, tab.get_index())
		if tab.get_base_editor() is CodeEdit:
			paths[tab.get_base_editor()] = "unsaved" if script and not path else path
	return paths


static func _shader_buffers() -> Dictionary:
	var paths := {}
	var tabs := shader_tabs()
	for index in 0 if tabs == null else tabs.get_tab_count():
		var tab := tabs.get_tab_control(index)
		# The graph's preview of its code is no buffer.
		if tab.is_class("VisualShaderEditor"):
			continue
		var buffer := EditorNodes.find("CodeEdit", tab)
		if buffer != null and tab.is_class("TextShaderEditor"):
			var list := EditorNodes.find("ItemList", tabs.get_parent()) as ItemList
			paths[buffer] = list.get_item_tooltip(index) if list and index < list.item_count else ""
		elif buffer != null:
			# From 4.8 the shader editor is built as the script editor is.
			paths[buffer] = _listed_path(_shader_dock, index)
	return paths


static func _has_nameless_edits(paths: Dictionary) -> bool:
	return paths.keys().any(func(it: CodeEdit) -> bool: return not paths[it] and is_dirty(it))


# Such a tab tells its path only through the list beside it.
static func _listed_path(holder: Node, tab: int) -> String:
	for list: ItemList in holder.find_children("*", "ItemList", true, false):
		for item in list.item_count:
			var path := list.get_item_tooltip(item)
			if path.begins_with("res://") and is_same(list.get_item_metadata(item), tab):
				return path
	return ""
