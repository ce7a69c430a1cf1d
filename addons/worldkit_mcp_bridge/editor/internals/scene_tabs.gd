@tool
extends RefCounted
## Whether a scene is unsaved. Godot 4.6 has no getter for that, only the "(*)" on its tab.

const EditorNodes := preload("editor_nodes.gd")

const MARK := "(*)"
const REFRESH_SIGNAL := &"active_tab_rearranged"
const UNSAVED_GETTER := &"get_unsaved_scenes"

## Tests put a later Godot's in its place.
var _editor: Object = EditorInterface
var _bar: TabBar
var _is_stale := true


## Also for a scene in the background, for which Godot has no call. It does mark those whose file
## is gone, so this one names such a file for a moment.
static func mark_unsaved(root: Node) -> void:
	if root == EditorInterface.get_edited_scene_root():
		EditorInterface.mark_scene_as_unsaved()
		return
	var listener := _files_listener()
	if listener.is_valid():
		var path := root.scene_file_path
		root.scene_file_path = path + ".gone"
		listener.call()
		root.scene_file_path = path
		# Writes the titles anew.
		listener.call()


static func can_mark_unsaved() -> bool:
	return _files_listener().is_valid()


## Whether this editor has the call that [method set_root] needs.
static func can_set_root() -> bool:
	return EditorInterface.get_base_control().get_parent().has_method(&"set_edited_scene")


## Takes the edited scene's root out of the tree, and puts [param root] in its place.
static func set_root(root: Node) -> void:
	root.scene_file_path = EditorInterface.get_edited_scene_root().scene_file_path
	EditorInterface.get_base_control().get_parent().call(&"set_edited_scene", root)


## As [method set_root], and frees the old nodes and their history. False if it cannot be done.
static func replace_root(root: Node) -> bool:
	if not can_set_root():
		return false
	var old := EditorInterface.get_edited_scene_root()
	var history := EditorInterface.get_editor_undo_redo()
	history.clear_history(history.get_object_history_id(old), false)
	EditorInterface.get_selection().clear()
	set_root(root)
	old.free()
	return true


static func _files_listener() -> Callable:
	var files := EditorInterface.get_resource_filesystem()
	for connection: Dictionary in files.filesystem_changed.get_connections():
		if str(connection.callable).contains("EditorNode::_fs_changed"):
			return connection.callable
	return Callable()


func _init() -> void:
	var tabs := EditorNodes.find("EditorSceneTabs")
	_bar = null if tabs == null else EditorNodes.find("TabBar", tabs) as TabBar
	var manager := EditorInterface.get_editor_undo_redo()
	for changed: Signal in [manager.history_changed, manager.version_changed]:
		changed.connect(set.bind(&"_is_stale", true))


func is_available() -> bool:
	return _editor.has_method(UNSAVED_GETTER) or _has_bar()


## [param root] is that of any open scene. Without the tabs, every scene counts as unsaved.
func is_dirty(root: Node) -> bool:
	# The getter tells scenes apart only by their files.
	if _editor.has_method(UNSAVED_GETTER) and root != null and root.scene_file_path:
		return root.scene_file_path in _editor.call(UNSAVED_GETTER)
	if not _has_bar():
		return true
	if _is_stale:
		# The titles lag a frame, and miss an undo and a commit that share one. "Moving" the
		# current tab to its own place makes the editor write them anew.
		_is_stale = false
		var current := _index_of(EditorInterface.get_edited_scene_root())
		_bar.emit_signal(REFRESH_SIGNAL, _bar.current_tab if current < 0 else current)
	return _index_of(root) < 0 or shows_mark(root)


## As the tab is now, which is all that can be asked in the middle of a change of scenes.
func shows_mark(root: Node) -> bool:
	if not _has_bar():
		return is_available() and is_dirty(root)
	var index := _index_of(root)
	return index >= 0 and _bar.get_tab_title(index).ends_with(MARK)


## As a click on its tab, which also works while the editor is changing scenes.
func show(root: Node) -> void:
	if _has_bar() and _index_of(root) >= 0:
		_bar.tab_changed.emit(_index_of(root))


func _has_bar() -> bool:
	return is_instance_valid(_bar) and _bar.has_connections(REFRESH_SIGNAL)


func _index_of(root: Node) -> int:
	var roots := EditorInterface.get_open_scene_roots()
	var tabs := range(_bar.tab_count)
	if tabs.size() != roots.size():
		# The roots leave out empty tabs, which have no icon.
		tabs = tabs.filter(func(tab: int) -> bool: return _bar.get_tab_icon(tab) != null)
	var index := roots.find(root)
	return tabs[index] if index >= 0 and index < tabs.size() else -1
