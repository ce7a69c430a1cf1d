@tool
extends RefCounted
## The editor's scene tabs, and what each one's file held when the tab last loaded or saved it.

const _Action := preload("../undo/action.gd")
const Codes := preload("../../generated/codes.gd")
const DialogWatch := preload("../internals/dialog_watch.gd")
const _ErrorWatch := preload("../../core/error_watch.gd")
const _FileIndex := preload("../files/file_index.gd")
const HeldVersions := preload("../files/held_versions.gd")
const _History := preload("../undo/history.gd")
const _Leftovers := preload("../../core/leftovers.gd")
const _LossWatch := preload("../losses/loss_watch.gd")
const ProjectPaths := preload("../../core/project_paths.gd")
const _Reply := preload("../../core/reply.gd")
const SceneFile := preload("../files/scene_file.gd")
const _SceneTabs := preload("../internals/scene_tabs.gd")
const _SharedFiles := preload("shared_files.gd")
const TextFiles := preload("../files/text_files.gd")
const Wording := preload("../../core/wording.gd")

var losses: _LossWatch
var shared_files: _SharedFiles

var _tabs: _SceneTabs
## Open scene → the dependencies that were missing when it was loaded.
var _missing: Dictionary[String, PackedStringArray] = {}
## The instance id of the root whose tab is being switched to, if it is unsaved.
var _unsaved_root_id := 0
## The instance id of a root that was only built anew → that of the first root of its line.
var _first_ids: Dictionary[int, int] = {}
## The set of instance ids of the roots that were saved when their file went, and not edited since.
var _only_orphaned := {}
## The instance id of a root in the background → the set of scenes saved since it was last shown.
var _saved_behind: Dictionary[int, Dictionary] = {}


func _init(plugin: EditorPlugin, tabs: _SceneTabs, index: _FileIndex) -> void:
	losses = _LossWatch.new(plugin, tabs, index)
	shared_files = _SharedFiles.new(plugin, index)
	_tabs = tabs
	plugin.scene_saved.connect(_note_loaded)
	plugin.scene_saved.connect(_note_saved_behind)
	var manager := EditorInterface.get_editor_undo_redo()
	manager.history_changed.connect(_on_edited)
	manager.version_changed.connect(_on_edited)
	plugin.scene_closed.connect(_on_scene_closed)
	plugin.scene_changed.connect(_on_scene_changed)
	EditorInterface.get_editor_viewport_2d().child_entered_tree.connect(_on_root_entered)
	EditorInterface.get_resource_filesystem().filesystem_changed.connect(_follow_moved_files)
	EditorInterface.get_file_system_dock().files_moved.connect(_on_file_moved)
	_follow_moved_files()


## Null if no tab holds that file.
func root_of(path: String) -> Node:
	var index := EditorInterface.get_open_scenes().find(path)
	return null if index < 0 else EditorInterface.get_open_scene_roots()[index]


## The res:// form of a client's path to a scene that has a tab or can get one.
func resolve_editable(given: String, reply: _Reply) -> String:
	var path := ProjectPaths.resolve(given, reply)
	if not reply.failed and root_of(path) == null:
		ProjectPaths.resolve_file(path, reply)
		if ResourceLoader.exists(path, "PackedScene") and FileAccess.file_exists(path + ".import"):
			var text := "%s is imported, so it cannot be edited." % path
			reply.fail(Codes.INVALID_ARGUMENT, text + " Use godot_create_scene with inherits.")
	return path


## Switches to the tab of [param root], also of a scene that has no file.
func show(root: Node) -> void:
	_tabs.show(root)


func is_dirty(root: Node) -> bool:
	return _tabs.is_dirty(root)


## Counts unsaved text in one of the scene's built-in scripts too.
func has_unsaved_work(path: String) -> bool:
	if root_of(path) == null:
		return false
	for buffer_path in TextFiles.unsaved_paths():
		if buffer_path.begins_with(path + "::"):
			return true
	return _tabs.is_dirty(root_of(path)) and root_of(path).get_instance_id() not in _only_orphaned


## The scripts and scenes with unsaved changes. A scene that never had a file goes by its root's
## name, and one whose file is deleted does not count.
func unsaved_files() -> PackedStringArray:
	var paths := TextFiles.unsaved_paths()
	for root in EditorInterface.get_open_scene_roots():
		var path := root.scene_file_path
		if is_dirty(root) and (path.is_empty() or FileAccess.file_exists(path)):
			paths.append(path if path else String(root.name))
	return paths


## Call before the editor learns that files are gone. It then marks their tabs as unsaved, and they
## would be in conflict with a file that comes back, as when branches are switched to and fro.
func note_removals() -> void:
	for path in EditorInterface.get_open_scenes():
		if path and has_lost_its_file(path) and not has_unsaved_work(path):
			_only_orphaned[root_of(path).get_instance_id()] = true


## Whether something else wrote the file of an open scene. A deleted file is not stale.
func is_stale(path: String) -> bool:
	var is_there := _missing.has(path) and FileAccess.file_exists(path)
	return is_there and HeldVersions.has_changed(path, HeldVersions._Place.TAB)


func has_lost_its_file(path: String) -> bool:
	return root_of(path) != null and not FileAccess.file_exists(path)


## Tells this scene from every other, and from its own earlier versions. Instance ids are never
## reused.
func identity(root: Node) -> int:
	return _first_ids.get(root.get_instance_id(), root.get_instance_id())


## Gives the edited scene another root. It stays the same scene, with its history.
func set_root(root: Node) -> void:
	_first_ids[root.get_instance_id()] = identity(EditorInterface.get_edited_scene_root())
	_SceneTabs.set_root(root)
	# No tab is being switched to.
	_unsaved_root_id = 0


## Call when Godot has built a scene anew around changed instances, so that its token stays.
func keep_identity(root: Node, earlier: int) -> void:
	if root.get_instance_id() != earlier:
		_first_ids[root.get_instance_id()] = earlier


## The set of scene files that were saved since the tab of [param root] was last shown.
func saved_behind(root: Node) -> Dictionary:
	return _saved_behind.get(root.get_instance_id(), {})


## What the file refers to and the tab lacks, because Godot could not load it.
func missing_dependencies(path: String) -> PackedStringArray:
	return _missing.get(path, PackedStringArray())


## What saving an open scene over its own file would destroy, and the way to keep it; or nothing.
func loss_on_saving(path: String) -> String:
	if is_stale(path):
		var way_out := "godot_open_scene loads the new version"
		if has_unsaved_work(path):
			way_out = "save under another path to keep both"
		return "%s changed on disk since the editor loaded it; %s." % [path, way_out]
	return "" if root_of(path) == null else losses.on_saving(root_of(path))


func note_action(action: _Action, how: String, client: Object) -> void:
	shared_files.note_action(action, how, client)
	losses.note_action(action, how, client)
	if action.is_in_scene and how in [_History.UNDONE, _History.REDONE]:
		_keep_unsaved_for_files.call_deferred()


## Opens the file or switches to its tab. The editor takes one such call, or reload, in a frame.
func open(path: String, reply: _Reply) -> bool:
	var checked := SceneFile.read_whole(path, reply) if root_of(path) == null else null
	if reply.failed:
		return false
	var is_open := func() -> bool:
		var root := EditorInterface.get_edited_scene_root()
		return root != null and root.scene_file_path == path
	var action := EditorInterface.open_scene_from_path.bind(path)
	# What Godot then says of vanished nodes no longer holds by the end of the frame.
	if losses.will_follow_moves(path) and _load(action, is_open, checked, _Reply.new()):
		return true
	return _load(action, is_open, checked, reply)


## Replaces an open scene with its file, unless that would lose unsaved work.
## [param is_same_scene] keeps its identity, for where only what it instances has changed.
func reload(path: String, reply: _Reply, is_same_scene := false) -> bool:
	# Asked for a scene that has been closed, Godot would clear the current one's history.
	if root_of(path) == null:
		return true
	if has_unsaved_work(path):
		var text := "%s has unsaved changes in the editor. Save them under another path first."
		reply.fail(Codes.UNSAVED_CHANGES, text % path)
		return false
	var checked := SceneFile.read_whole(path, reply)
	if reply.failed:
		return false
	var old_id := root_of(path).get_instance_id()
	var is_new := func() -> bool: return not is_instance_id_valid(old_id) and root_of(path) != null
	var earlier := identity(root_of(path))
	if not _load(_reload_in_place.bind(path), is_new, checked, reply):
		return false
	_first_ids.erase(old_id)
	# Godot keeps the tab's mark.
	if _only_orphaned.erase(old_id):
		_only_orphaned[root_of(path).get_instance_id()] = true
	if is_same_scene:
		_first_ids[root_of(path).get_instance_id()] = earlier
	return true


## Closes the tab of [param path] whatever it holds, and stays on the current one otherwise.
func close(path: String) -> bool:
	var root := root_of(path)
	var current := EditorInterface.get_edited_scene_root()
	var current_path := "" if current == null else current.scene_file_path
	if root != null and root != current:
		EditorInterface.open_scene_from_path(path)
	# Switching to a tab may rebuild its root.
	if root_of(path) != null and root_of(path) == EditorInterface.get_edited_scene_root():
		EditorInterface.close_scene()
		if current_path not in ["", path]:
			EditorInterface.open_scene_from_path(current_path)
	return root_of(path) == null


## For a scene whose file an undo or redo removes. In use means unsaved work, or steps to redo.
func close_unless_in_use(path: String, leftovers: _Leftovers) -> void:
	var root := root_of(path)
	var is_in_use := has_unsaved_work(path)
	if root != null and root == EditorInterface.get_edited_scene_root():
		var manager := EditorInterface.get_editor_undo_redo()
		var history := manager.get_history_undo_redo(manager.get_object_history_id(root))
		is_in_use = is_in_use or history.has_redo()
	if is_in_use or not close(path):
		leftovers.report("%s stays open, since it was edited. Saving writes it anew." % path)


# Godot passes through the scene's tab. It does not always come back, and when it does, it may build
# the edited scene anew and take it for saved.
func _reload_in_place(path: String) -> void:
	var edited := EditorInterface.get_edited_scene_root()
	var was_unsaved := edited != null and is_dirty(edited)
	var shown: WeakRef = weakref(edited)
	EditorInterface.reload_scene_from_path(path)
	edited = shown.get_ref()
	if edited != null and edited != EditorInterface.get_edited_scene_root():
		_tabs.show(edited)
	if was_unsaved and shown.get_ref() == null:
		EditorInterface.mark_scene_as_unsaved()


# Godot returns nothing: it opens a dialog when a load fails, and silently ignores a call that comes
# too soon. Holding the checked scene keeps its dependencies from loading twice.
func _load(action: Callable, has_worked: Callable, _checked: PackedScene, reply: _Reply) -> bool:
	var dialogs := DialogWatch.new()
	var watch := _ErrorWatch.new()
	watch.start()
	action.call()
	# Only the log tells of nodes that Godot dropped or replaced. It is just quoted.
	var logged := PackedStringArray()
	for error in watch.stop():
		if str(error.file).ends_with("packed_scene.cpp"):
			logged.append(str(error.message))
	var dialog_text := dialogs.dismiss()
	var complaint := ("%s %s" % [Wording.listed(logged, 3), dialog_text]).strip_edges()
	var is_loaded: bool = has_worked.call()
	if is_loaded and complaint:
		reply.warn("Godot says: %s" % complaint)
	elif dialog_text:
		reply.fail(Codes.LOAD_FAILED, "Godot could not open the scene. Fix it. %s" % complaint)
	elif not is_loaded:
		reply.fail(Codes.EDITOR_BUSY, "The editor is changing scenes. Try again.")
	return is_loaded


# An undo may lead back to the scene as it was saved, after another scene's save wrote the edit.
func _keep_unsaved_for_files() -> void:
	var root := EditorInterface.get_edited_scene_root()
	if root != null and not is_dirty(root) and shared_files.has_unsaved_edits(root):
		EditorInterface.mark_scene_as_unsaved()


# The tab now holds what its file holds.
func _note_loaded(path: String) -> void:
	if FileAccess.file_exists(path):
		_missing[path] = SceneFile.missing_dependencies(path)
		HeldVersions.note(path, HeldVersions._Place.TAB)


func _note_saved_behind(path: String) -> void:
	var earlier := _saved_behind
	_saved_behind = {}
	for root in EditorInterface.get_open_scene_roots():
		if root != EditorInterface.get_edited_scene_root():
			var saved: Dictionary = earlier.get(root.get_instance_id(), {})
			_saved_behind[root.get_instance_id()] = saved.merged({path: true})


func _on_edited() -> void:
	var root := EditorInterface.get_edited_scene_root()
	if root != null:
		_only_orphaned.erase(root.get_instance_id())


func _on_root_entered(root: Node) -> void:
	if root != EditorInterface.get_edited_scene_root():
		return
	_saved_behind.erase(root.get_instance_id())
	if not _missing.has(root.scene_file_path):
		_note_loaded(root.scene_file_path)
	if _unsaved_root_id == 0 and _tabs.shows_mark(root):
		_unsaved_root_id = root.get_instance_id()


# Switching to a scene whose instances changed on disk rebuilds it from memory, and Godot then
# takes its unsaved changes for saved ones: closing it would drop them without a question.
func _on_scene_changed(_root: Node) -> void:
	if _unsaved_root_id != 0 and not is_instance_id_valid(_unsaved_root_id):
		EditorInterface.mark_scene_as_unsaved()
	_unsaved_root_id = 0


func _on_scene_closed(path: String) -> void:
	_missing.erase(path)
	if _unsaved_root_id != 0 and instance_from_id(_unsaved_root_id) == root_of(path):
		_unsaved_root_id = 0


func _on_file_moved(from: String, to: String) -> void:
	if _missing.has(from):
		_missing[to] = _missing[from]


func _follow_moved_files() -> void:
	var paths := EditorInterface.get_open_scenes()
	for path: String in _missing.keys():
		if not paths.has(path):
			_missing.erase(path)
	for path in paths:
		if not _missing.has(path):
			_note_loaded(path)
