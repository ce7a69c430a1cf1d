@tool
extends RefCounted
## Brings what the editor holds of changed files up to date, and finds out whether each is usable.
## Unsaved work is never replaced: it is a conflict, and the file on disk is kept in the trash too.

const Codes := preload("../../generated/codes.gd")
const Compilers := preload("../../editor/scripts/compilers.gd")
const _Diagnostic := preload("../../generated/types/diagnostic.gd")
const Diagnostics := preload("../../editor/scripts/diagnostics.gd")
const EditorListing := preload("../../editor/files/editor_listing.gd")
const _ErrorWatch := preload("../../core/error_watch.gd")
const _FileIndex := preload("../../editor/files/file_index.gd")
const HeldVersions := preload("../../editor/files/held_versions.gd")
const Imports := preload("../../editor/files/imports.gd")
const LoadedResources := preload("../../editor/files/loaded_resources.gd")
const _OpenScenes := preload("../../editor/scenes/open_scenes.gd")
const _Outcome := preload("../../generated/tools/import_files.gd")._File
const _Pace := preload("../../core/pace.gd")
const PathsInMemory := preload("../../editor/files/paths_in_memory.gd")
const _Reply := preload("../../core/reply.gd")
const ResourceFiles := preload("../../editor/files/resource_files.gd")
const ResourceFormat := preload("../../core/resource_format.gd")
const SceneFile := preload("../../editor/files/scene_file.gd")
const SettingsFile := preload("../../editor/settings/settings_file.gd")
const _Task := preload("../../editor/state/task.gd")
const TextFiles := preload("../../editor/files/text_files.gd")
const Trash := preload("../../editor/files/trash.gd")
const _State := preload("../../generated/tools/import_files.gd")._State
const Wording := preload("../../core/wording.gd")

const MAX_MESSAGE := 600
## A failed import is repeated alone to learn its cause, which takes time.
const EXPLAINED_FAILURES := 4

var outcomes: Dictionary[String, _Outcome] = {}

var _index: _FileIndex
var _scenes: _OpenScenes
var _task: _Task
var _explained := 0
## The set of open scenes to reload.
var _stale_tabs := {}
## Open scene → the set of scenes that are instanced in it.
var _instances := {}


func _init(index: _FileIndex, scenes: _OpenScenes, task: _Task) -> void:
	_index = index
	_scenes = scenes
	_task = task


## Unless [param are_paths_given], project.godot is reported only if a setting had changed.
func run(paths: PackedStringArray, are_paths_given: bool) -> bool:
	# Scripts compile against the autoloads, and scenes and resources load scripts.
	if paths.has(SettingsFile.PATH):
		var reply := _Reply.new()
		if SettingsFile.take_in(reply) or reply.failed or are_paths_given:
			_add(SettingsFile.PATH, _State.FAILED if reply.failed else _State.READY, reply.message)
	for path in TextFiles.refresh_clean_buffers():
		_add(path, _State.READY)
	for path in TextFiles.conflicts():
		_add_conflict(path)
	var pace := _Pace.new(_task.next_frame, "changed files to load")
	for path in paths:
		if not await pace.pause_if_due():
			return false
		if path != SettingsFile.PATH:
			_take(path)
	for path: String in _stale_tabs:
		if not await _task.next_frame("a scene to reload"):
			return false
		var reply := _Reply.new()
		_scenes.reload(path, reply)
		_add(path, _State.FAILED if reply.failed else _State.RELOADED, reply.message)
	return true


func _take(path: String) -> void:
	var reply := _Reply.new()
	if not FileAccess.file_exists(path):
		_add(path, _State.REMOVED)
	elif EditorListing.listable([path]).is_empty():
		_add(path, _State.SKIPPED, "The editor ignores such files, or the folder.")
	elif Imports.is_asset(path):
		_take_asset(path)
	elif ResourceFormat.is_scene(path):
		_take_scene(path)
	elif LoadedResources.has_conflict(path):
		_add_conflict(path)
	else:
		if ResourceFormat.is_resource(path):
			ResourceFiles.load_current(path, reply)
		elif not TextFiles.has_unsaved_edits(path):
			_take_text(path, reply)
		_add(path, _State.FAILED if reply.failed else _State.READY, reply.message)
		HeldVersions.note(path)


func _take_text(path: String, reply: _Reply) -> void:
	if ResourceLoader.get_cached_ref(path) is JSON:
		TextFiles.refresh(path)
	elif Compilers.can_check(path):
		var found := Compilers.diagnose(path, TextFiles.read_saved(path), _index)
		for error: _Diagnostic in found.filter(Diagnostics.is_error):
			reply.fail(Codes.LOAD_FAILED, "Line %d: %s" % [error.line, error.message])


func _take_asset(path: String) -> void:
	HeldVersions.note(path)
	var state := Imports.state(path)
	if state in [Imports.READY, Imports.SKIPPED]:
		_add(path, _State.READY if state == Imports.READY else _State.SKIPPED)
		return
	var cause := ""
	if _explained < EXPLAINED_FAILURES:
		_explained += 1
		var watch := _ErrorWatch.new()
		watch.start()
		Imports.import_now([path], _task)
		var errors := watch.stop()
		cause = "" if errors.is_empty() else " Godot says: %s" % errors[0].message
	_add(path, _State.FAILED, "It does not import; mend or replace it.%s" % cause)


func _take_scene(path: String) -> void:
	var reply := _Reply.new()
	var is_open := _scenes.root_of(path) != null
	if _scenes.is_stale(path) and _scenes.has_unsaved_work(path):
		_add_conflict(path)
	elif SceneFile.read_whole(path, reply) == null:
		_add(path, _State.FAILED, reply.message)
	elif _scenes.is_stale(path) if is_open else _is_loaded_stale(path):
		_reload_with_users(path, is_open or ResourceLoader.has_cached(path))
	else:
		_add(path, _State.READY)
		HeldVersions.note(path)


# Godot drops a loaded scene while its instances live on, and then there is nothing to compare.
func _is_loaded_stale(path: String) -> bool:
	if ResourceLoader.has_cached(path):
		return LoadedResources.differs(path)
	return HeldVersions.may_have_changed(path)


# Godot changes a loaded scene in place, and an instance that is not built anew would then be
# saved with the old values as its own. A scene that has to wait stays changed for the next import.
func _reload_with_users(path: String, is_loaded: bool) -> void:
	var users := _open_users(path)
	for user in users:
		if _scenes.has_unsaved_work(user):
			var text := "%s is unsaved, and shows the old version. Save it, then import again."
			_add(path, _State.CONFLICT if is_loaded else _State.READY, text % user)
			return
	LoadedResources.refresh(path)
	_add(path, _State.READY)
	for scene in users + PackedStringArray([path]):
		if _scenes.root_of(scene) != null:
			_stale_tabs[scene] = true


func _open_users(path: String) -> PackedStringArray:
	var containing := _index.scenes_that_hold(path)
	var users := PackedStringArray()
	for root in EditorInterface.get_open_scene_roots():
		var scene := root.scene_file_path
		if not _instances.has(scene):
			var paths := PathsInMemory.new()
			paths.visit_scene(root)
			_instances[scene] = paths.instances
		if scene and scene != path and (containing.has(scene) or path in _instances[scene]):
			users.append(scene)
	return users


# Of two outcomes for a file the more urgent stands, which is the earlier one in the schema.
func _add(path: String, state: _State, message := "") -> void:
	if not outcomes.has(path) or state < outcomes[path].state:
		outcomes[path] = _Outcome.new(path, state)
		if message:
			outcomes[path].message = Wording.clipped(message, MAX_MESSAGE)


func _add_conflict(path: String) -> void:
	var text := (
		"It changed on disk, and the editor has unsaved edits of it; both are untouched."
		+ " Ask the person which to keep. In case they save, the disk's version is copied to %s."
	)
	_add(path, _State.CONFLICT, text % Trash.keep_copy(path).trim_prefix("res://"))
