@tool
extends RefCounted
## Brings what the editor holds of changed files up to date, and finds out whether each is usable.
## Unsaved work is never replaced: it is a conflict, and the file on disk is kept in the trash too.

const Codes := preload("../../generated/codes.gd")
const Compilers := preload("../../editor/scripts/compilers.gd")
const _Diagnostic := preload("../../generated/types/diagnostic.gd")
const Diagnostics := preload("../../editor/scripts/diagnostics.gd")
const _ErrorWatch := preload("../../core/error_watch.gd")
const FileIntake := preload("../../editor/files/file_intake.gd")
const Imports := preload("../../editor/files/imports.gd")
const Ledger := preload("../../editor/files/ledger.gd")
const LiveReferences := preload("../../editor/files/live_references.gd")
const LoadedResources := preload("../../editor/files/loaded_resources.gd")
const _Outcomes := preload("outcomes.gd")
const _Reply := preload("../../core/reply.gd")
const _Request := preload("../request.gd")
const ResourceFiles := preload("../../editor/files/resource_files.gd")
const ResourceFormat := preload("../../core/resource_format.gd")
const SceneFile := preload("../../editor/files/scene_file.gd")
const SettingsFile := preload("../../editor/settings/settings_file.gd")
const TextFiles := preload("../../editor/files/text_files.gd")
const Trash := preload("../../editor/files/trash.gd")

const SLICE_MSEC := 100
## A failed import is repeated alone to learn its cause, which takes time.
const EXPLAINED_FAILURES := 4

var _outcomes: _Outcomes
var _request: _Request
var _explained := 0
## The open scenes to reload, as a set, and open scene → the scenes that are instanced in it.
var _stale_tabs := {}
var _instances := {}


func _init(outcomes: _Outcomes, request: _Request) -> void:
	_outcomes = outcomes
	_request = request


func run(paths: PackedStringArray) -> bool:
	# Scripts compile against the autoloads, and scenes and resources load scripts.
	if paths.has(SettingsFile.PATH):
		_take_settings()
	for path in TextFiles.refresh_clean_buffers():
		_outcomes.add(path, _Outcomes.READY)
	for path in TextFiles.conflicts():
		_add_conflict(path)
	var slice_end := Time.get_ticks_msec() + SLICE_MSEC
	var listed := {}
	for path in FileIntake.listed(paths):
		listed[path] = true
	for path in paths:
		if Time.get_ticks_msec() > slice_end:
			if not await _request.next_frame("changed files to load"):
				return false
			slice_end = Time.get_ticks_msec() + SLICE_MSEC
		if path != SettingsFile.PATH:
			_take(path, listed.has(path))
	return await _reload_tabs()


func _take_settings() -> void:
	var reply := _Reply.new()
	if SettingsFile.take_in(reply) or reply.failed or _request.list("paths"):
		_add(SettingsFile.PATH, _Outcomes.READY, reply)


func _take(path: String, is_listed: bool) -> void:
	var reply := _Reply.new()
	if not FileAccess.file_exists(path):
		_outcomes.add(path, _Outcomes.REMOVED)
	elif not is_listed:
		_outcomes.add(path, _Outcomes.SKIPPED, "The editor ignores such files, or the folder.")
	elif Imports.is_asset(path):
		_take_asset(path)
	elif ResourceFormat.is_scene(path):
		_take_scene(path)
	elif LoadedResources.has_conflict(path):
		_add_conflict(path)
	else:
		if ResourceFormat.is_resource_or_scene(path):
			ResourceFiles.load_current(path, reply)
		elif not TextFiles.has_unsaved_edits(path):
			_take_text(path, reply)
		_add(path, _Outcomes.READY, reply)
		Ledger.note(path)


func _take_text(path: String, reply: _Reply) -> void:
	if ResourceLoader.get_cached_ref(path) is JSON:
		TextFiles.refresh(path)
	elif Compilers.can_check(path):
		var found := Compilers.diagnose(path, TextFiles.read_saved(path), _request.editor.files)
		for error: _Diagnostic in found.filter(Diagnostics.is_error):
			reply.fail(Codes.LOAD_FAILED, "Line %d: %s" % [error.line, error.message])


func _take_asset(path: String) -> void:
	Ledger.note(path)
	var state := Imports.state(path)
	if state in [Imports.READY, Imports.SKIPPED]:
		_outcomes.add(path, state)
		return
	var cause := ""
	if _explained < EXPLAINED_FAILURES:
		_explained += 1
		var watch := _ErrorWatch.new()
		watch.start()
		EditorInterface.get_resource_filesystem().reimport_files([path])
		var errors := watch.stop()
		cause = "" if errors.is_empty() else " Godot says: %s" % errors[0].message
	_outcomes.add(path, _Outcomes.FAILED, "It does not import; mend or replace it.%s" % cause)


func _take_scene(path: String) -> void:
	var scenes := _request.editor.scenes
	var reply := _Reply.new()
	var is_open := scenes.root_of(path) != null
	if is_open and scenes.is_stale(path) and scenes.has_unsaved_work(path):
		_add_conflict(path)
		return
	SceneFile.read_whole(path, reply)
	if reply.failed:
		_add(path, _Outcomes.FAILED, reply)
	elif scenes.is_stale(path) if is_open else _is_held_stale(path):
		_reload_with_users(path, is_open or ResourceLoader.has_cached(path))
	else:
		_outcomes.add(path, _Outcomes.READY)
		Ledger.note(path)


# An instance outlives the loaded scene that it was made from, and then cannot be compared.
func _is_held_stale(path: String) -> bool:
	if ResourceLoader.has_cached(path):
		return LoadedResources.differs(path)
	return Ledger.has_changed(path)


# Godot changes a loaded scene in place, and an instance that is not built anew would then be
# saved with the old values as its own. A scene that has to wait stays changed for the next import.
func _reload_with_users(path: String, is_loaded: bool) -> void:
	var scenes := _request.editor.scenes
	var users := _open_users(path)
	for user in users:
		if scenes.has_unsaved_work(user):
			var text := "%s is unsaved, and shows the old version. Save it, then import again."
			_outcomes.add(path, _Outcomes.CONFLICT if is_loaded else _Outcomes.READY, text % user)
			return
	LoadedResources.refresh(path)
	_outcomes.add(path, _Outcomes.READY)
	for user in users:
		_stale_tabs[user] = true
	if scenes.root_of(path) != null:
		_stale_tabs[path] = true


func _open_users(path: String) -> PackedStringArray:
	var holders := [path]
	for holder: String in holders:
		for dependant in _request.editor.files.dependants(holder):
			if ResourceFormat.is_scene(dependant) and not holders.has(dependant):
				holders.append(dependant)
	var users := PackedStringArray()
	for root in EditorInterface.get_open_scene_roots():
		var scene := root.scene_file_path
		if not _instances.has(scene):
			var references := LiveReferences.new()
			references.visit_scene(root)
			_instances[scene] = references.instances
		if scene and scene != path and (holders.has(scene) or path in _instances[scene]):
			users.append(scene)
	return users


func _reload_tabs() -> bool:
	for path: String in _stale_tabs:
		if not await _request.next_frame("a scene to reload"):
			return false
		var reply := _Reply.new()
		_request.editor.scenes.reload(path, reply)
		_add(path, _Outcomes.RELOADED, reply)
	return true


func _add(path: String, state: String, reply: _Reply) -> void:
	_outcomes.add(path, _Outcomes.FAILED if reply.failed else state, reply.message)


func _add_conflict(path: String) -> void:
	var text := (
		"It changed on disk, and the editor has unsaved edits of it; both are untouched."
		+ " Ask the person which to keep. In case they save, the disk's version is copied to %s."
	)
	_outcomes.add(path, _Outcomes.CONFLICT, text % Trash.keep_copy(path).trim_prefix("res://"))
