@tool
extends RefCounted
## Brings what the editor holds of changed files up to date, and finds out whether each is usable.
## Unsaved work is never replaced: it is a conflict, and the file on disk is kept in the trash too.

const _Activity := preload("../state/activity.gd")
const Codes := preload("../../generated/codes.gd")
const Compilers := preload("../scripts/compilers.gd")
const _Diagnostic := preload("../../generated/types/diagnostic.gd")
const Diagnostics := preload("../scripts/diagnostics.gd")
const EditorListing := preload("../files/editor_listing.gd")
const _ErrorWatch := preload("../../core/error_watch.gd")
const ExportPresets := preload("../internals/export_presets.gd")
const _FileIndex := preload("../files/file_index.gd")
const _FileStamp := preload("../../core/file_stamp.gd")
const HeldVersions := preload("../files/held_versions.gd")
const Imports := preload("../files/imports.gd")
const _Leftovers := preload("../../core/leftovers.gd")
const Limits := preload("../../generated/limits.gd")
const LoadedResources := preload("../files/loaded_resources.gd")
const LoadedTexts := preload("../files/loaded_texts.gd")
const _OpenScenes := preload("../scenes/open_scenes.gd")
const _Outcome := preload("../../generated/tools/import_files.gd")._File
const _Pace := preload("../../core/pace.gd")
const _Reply := preload("../../core/reply.gd")
const ResourceFiles := preload("../files/resource_files.gd")
const ResourceFormat := preload("../../core/resource_format.gd")
const SceneFile := preload("../files/scene_file.gd")
const SettingsFile := preload("../settings/settings_file.gd")
const Spelling := preload("../../core/spelling.gd")
const _State := preload("../../generated/tools/import_files.gd")._State
const _TabUsers := preload("tab_users.gd")
const _Task := preload("../state/task.gd")
const TextFiles := preload("../files/text_files.gd")
const Trash := preload("../files/trash.gd")
const Wording := preload("../../core/wording.gd")

const MAX_MESSAGE := 600
## A failed import is repeated alone to learn its cause, which takes time.
const EXPLAINED_FAILURES := 4

var outcomes: Dictionary[String, _Outcome] = {}
## The set of files that the editor held in another version.
var reloaded := {}
## The removed files that it had loaded.
var gone := PackedStringArray()
var troubles: Dictionary[String, _Trouble] = {}

var _activity: _Activity
var _index: _FileIndex
var _scenes: _OpenScenes
var _task: _Task
var _is_thorough: bool
var _explained := 0
var _has_waited := false
## The set of open scenes to reload.
var _stale_tabs := {}
var _users := _TabUsers.new()


## Why the editor goes on holding a file otherwise than the disk has it.
class _Trouble:
	var text: String
	## The open scenes that it is about; empty if it may matter to any call.
	var tabs: PackedStringArray
	var still_holds: Callable
	## It speaks of unsaved work in one of the tabs.
	var awaits_save := false
	## The set of ids of the clients that have heard of it.
	var told := {}


## [param index] is given to also try the files that the editor does not hold.
func _init(activity: _Activity, scenes: _OpenScenes, task: _Task, index: _FileIndex) -> void:
	_activity = activity
	_scenes = scenes
	_task = task
	_index = index
	_is_thorough = index != null


func run(paths: PackedStringArray) -> bool:
	var pace := _Pace.new(_task.next_frame, "changed files to load")
	var stamps: Array[_FileStamp] = []
	for path in paths:
		stamps.append(_FileStamp.new(path))
		await pace.pause_if_due()
	# Scripts compile against the autoloads, and scenes and resources load scripts.
	if paths.has(SettingsFile.PATH):
		_take_settings()
	if paths.has(ExportPresets.PATH):
		ExportPresets.read_again()
	for path in TextFiles.stale_texts():
		if await pace.pause_if_due():
			TextFiles.refresh(path, _Leftovers.new(), paths.has(path))
			reloaded[path] = true
			_add(path, _State.READY)
	for path in TextFiles.conflicts():
		_add_conflict(path, TextFiles.has_conflict.bind(path))
	for path in paths:
		if await pace.pause_if_due() and path != SettingsFile.PATH:
			await _take(path)
	for path: String in _stale_tabs:
		if await _task.next_frame("a scene to reload"):
			_reload_tab(path)
	# What was written meanwhile has been noted as held, and may not be.
	for stamp in stamps:
		if stamp.path != SettingsFile.PATH and stamp.has_changed():
			HeldVersions.note_unknown(stamp.path)
	return not _task.failed


## A sentence for each file that is up to date and does not work.
func failures() -> PackedStringArray:
	var found := PackedStringArray()
	for path in outcomes:
		if outcomes[path].state == _State.FAILED and not troubles.has(path):
			found.append("%s changed on disk, and fails. %s" % [path, outcomes[path].message])
	return found


func _take_settings() -> void:
	var reply := _Reply.new()
	if SettingsFile.take_in(reply):
		reloaded[SettingsFile.PATH] = true
	if reply.failed:
		var is_outdated := HeldVersions.may_have_changed.bind(SettingsFile.PATH)
		_add_failure(SettingsFile.PATH, reply, is_outdated)
	else:
		_add(SettingsFile.PATH, _State.READY)
	for warning in reply.warnings:
		_task.warn(warning)


func _take(path: String) -> void:
	if not Spelling.has_file(path):
		_take_removed(path)
	elif EditorListing.listable([path]).is_empty():
		_add(path, _State.SKIPPED, "The editor ignores such files, or the folder.")
	elif Imports.is_asset(path):
		_take_asset(path)
	elif ResourceFormat.is_scene(path):
		await _take_scene(path)
	elif ResourceFormat.is_resource(path):
		await _take_resource(path)
	else:
		_take_text(path)


func _take_removed(path: String) -> void:
	_add(path, _State.REMOVED)
	if _scenes.root_of(path) != null:
		var text := "%s is gone from disk, and only its tab has the scene. Saving writes it anew."
		_add_trouble(path, text % path, _scenes.has_lost_its_file.bind(path), [path])
	elif _users.of(path):
		gone.append(path)


func _take_resource(path: String) -> void:
	if LoadedResources.has_conflict(path):
		_add_conflict(path, LoadedResources.has_conflict.bind(path))
		return
	var reply := _Reply.new()
	var is_held := ResourceLoader.has_cached(path)
	# A script that was reloaded may have given it parts from its file, with the loader's marks.
	if LoadedResources.is_edited(path) and LoadedResources.is_as_on_disk(load(path)):
		LoadedResources.mark_saved(load(path))
	var differs := LoadedResources.differs(path) and not LoadedResources.is_edited(path)
	if is_held or _is_thorough:
		ResourceFiles.load_current(path, reply)
	if reply.failed and is_held:
		_add_failure(path, reply, ResourceLoader.has_cached.bind(path))
		return
	if differs:
		reloaded[path] = true
	_add(path, _State.FAILED if reply.failed else _State.READY, reply.message)
	HeldVersions.note(path)
	if LoadedResources.is_replaced(path):
		await _reload_holders(path)


# Of a resource that has changed its class.
func _reload_holders(path: String) -> void:
	var tabs := _users.of(path)
	var obstacle := await _obstacle(tabs)
	if obstacle:
		reloaded.erase(path)
		_add(path, _State.CONFLICT, obstacle)
		var text := "Conflict: %s has another class on disk now. %s" % [path, obstacle]
		_add_trouble(path, text, LoadedResources.is_replaced.bind(path), tabs)
		return
	LoadedResources.forget_replaced(path)
	reloaded[path] = true
	for scene in tabs:
		_stale_tabs[scene] = true


func _take_text(path: String) -> void:
	var reply := _Reply.new()
	var is_tried := (_is_thorough or LoadedTexts.has_failed(path)) and Compilers.can_check(path)
	if ResourceLoader.get_cached_ref(path) is JSON and not TextFiles.has_unsaved_edits(path):
		TextFiles.refresh(path)
		reloaded[path] = true
	elif is_tried and not TextFiles.has_unsaved_edits(path):
		var found := Compilers.diagnose(path, TextFiles.read_saved(path), _index)
		for error: _Diagnostic in found.filter(Diagnostics.is_error):
			reply.fail(Codes.LOAD_FAILED, "Line %d: %s" % [error.line, error.message])
	_add(path, _State.FAILED if reply.failed else _State.READY, reply.message)
	HeldVersions.note(path)


func _take_asset(path: String) -> void:
	HeldVersions.note(path)
	var state := Imports.state(path)
	if state in [Imports.READY, Imports.SKIPPED]:
		if ResourceLoader.has_cached(path):
			reloaded[path] = true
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
	_add(path, _State.FAILED, "It does not import; fix or replace it.%s" % cause)


func _take_scene(path: String) -> void:
	var reply := _Reply.new()
	var is_open := _scenes.root_of(path) != null
	var tabs := _users.of(path)
	if is_open:
		tabs.append(path)
	var is_held := not tabs.is_empty() or ResourceLoader.has_cached(path)
	var is_outdated := _is_outdated.bind(_scenes, path)
	if _scenes.is_stale(path) and _scenes.has_unsaved_work(path):
		_add_conflict(path, _scenes.is_stale.bind(path), tabs)
	elif (is_held or _is_thorough) and SceneFile.read_whole(path, reply) == null:
		if is_held and is_outdated.call():
			_add_failure(path, reply, is_outdated, tabs if tabs else PackedStringArray([path]))
		else:
			_add(path, _State.FAILED, reply.message)
			HeldVersions.note(path)
	elif is_held and _differs(path):
		await _reload_with_users(path, tabs)
	else:
		_add(path, _State.READY)
		HeldVersions.note(path)


# Godot drops a loaded scene while its instances live on, and then there is nothing to compare.
func _differs(path: String) -> bool:
	if _scenes.root_of(path) != null:
		return _scenes.is_stale(path)
	if ResourceLoader.has_cached(path):
		return LoadedResources.differs(path)
	return HeldVersions.may_have_changed(path)


static func _is_outdated(scenes: _OpenScenes, path: String) -> bool:
	return scenes.is_stale(path) or HeldVersions.may_have_changed(path)


# Godot changes a loaded scene in place, and an instance that is not built anew would then be
# saved with the old values as its own. So a scene that has to wait stays as it is for all.
func _reload_with_users(path: String, tabs: PackedStringArray) -> void:
	var obstacle := await _obstacle(tabs)
	if obstacle:
		var is_loaded := tabs.has(path) or ResourceLoader.has_cached(path)
		_add(path, _State.CONFLICT if is_loaded else _State.READY, obstacle)
		var text := "Conflict: %s changed on disk, and is not reloaded yet. %s" % [path, obstacle]
		_add_trouble(path, text, _is_outdated.bind(_scenes, path), tabs)
		return
	LoadedResources.release_parts(path)
	LoadedResources.refresh(path)
	reloaded[path] = true
	_add(path, _State.READY)
	for scene in tabs:
		_stale_tabs[scene] = true


func _obstacle(tabs: PackedStringArray) -> String:
	# A dialog or a drag holds on to nodes, which a reload would free.
	var end_msec := Time.get_ticks_msec() + Limits.BUSY_WAIT_MS
	if tabs and _activity.obstacle() and not _has_waited:
		_has_waited = true
		while _activity.obstacle() and Time.get_ticks_msec() < end_msec:
			await _task.skip_frame()
	for scene in tabs:
		if _scenes.has_unsaved_work(scene):
			return "%s is unsaved, and shows the old version until it is saved." % scene
	var is_busy := tabs and _activity.obstacle()
	return "%s, so the old version shows." % _activity.obstacle() if is_busy else ""


func _reload_tab(path: String) -> void:
	var reply := _Reply.new()
	if _scenes.reload(path, reply, not _scenes.is_stale(path)):
		reloaded[path] = true
		_add(path, _State.RELOADED, reply.message)
	else:
		HeldVersions.note_unknown(path)
		_add_failure(path, reply, _scenes.is_stale.bind(path), [path])
	for warning in reply.warnings:
		_task.warn(warning)


# Of two outcomes for a file the more urgent stands, which is the earlier one in the schema.
func _add(path: String, state: _State, message := "") -> void:
	if not outcomes.has(path) or state < outcomes[path].state:
		outcomes[path] = _Outcome.new(path, state)
		if message:
			outcomes[path].message = Wording.clipped(message, MAX_MESSAGE)


func _add_failure(path: String, reply: _Reply, still_holds: Callable, tabs := []) -> void:
	_add(path, _State.FAILED, reply.message)
	var text := "%s changed on disk, but the editor still has the old version. %s"
	_add_trouble(path, text % [path, reply.message], still_holds, tabs)


func _add_conflict(path: String, still_holds: Callable, tabs := []) -> void:
	var text := (
		"It changed on disk, and the editor has unsaved edits of it; both are untouched."
		+ " Ask the user which to keep. In case they save, the disk's version is copied to %s."
	)
	text %= Trash.keep_copy_once(path).trim_prefix("res://")
	_add(path, _State.CONFLICT, text)
	_add_trouble(path, "Conflict in %s. %s" % [path, text], still_holds, tabs)


func _add_trouble(path: String, text: String, still_holds: Callable, tabs: Array) -> void:
	troubles[path] = _Trouble.new()
	troubles[path].text = Wording.clipped(text, MAX_MESSAGE)
	troubles[path].still_holds = still_holds
	troubles[path].tabs = tabs
	var is_conflict := outcomes[path].state != _State.FAILED
	troubles[path].awaits_save = is_conflict and tabs.any(_scenes.has_unsaved_work)
