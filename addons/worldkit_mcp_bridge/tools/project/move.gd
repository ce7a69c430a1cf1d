@tool
extends RefCounted
## A move that has happened on disk, and how the editor follows it. Undo is the reversed move.

const FileSync := preload("../../editor/files/file_sync.gd")
const HeldVersions := preload("../../editor/files/held_versions.gd")
const Imports := preload("../../editor/files/imports.gd")
const _Leftovers := preload("../../core/leftovers.gd")
const LoadedResources := preload("../../editor/files/loaded_resources.gd")
const _Move := preload("move.gd")
const _OpenScenes := preload("../../editor/scenes/open_scenes.gd")
const _Outlook := preload("../../core/outlook.gd")
const PathLiterals := preload("../../editor/files/path_literals.gd")
const PathsInMemory := preload("../../editor/files/paths_in_memory.gd")
const ProjectPaths := preload("../../core/project_paths.gd")
const _Reply := preload("../../core/reply.gd")
const ResourceFormat := preload("../../core/resource_format.gd")
const SettingsFile := preload("../../editor/settings/settings_file.gd")
const _Task := preload("../../editor/state/task.gd")
const TextBuffers := preload("../../editor/internals/text_buffers.gd")
const TextFiles := preload("../../editor/files/text_files.gd")

var from: String
var to: String
## The files that move. Here and below, a file goes by its path before the move.
var files := PackedStringArray()
var uids: Dictionary[String, int] = {}
## The files whose content changes.
var rewritten := PackedStringArray()
## The open scenes that need a reload besides those.
var reloaded := PackedStringArray()
## The paths through links under which the editor lists the files too.
var linked := PackedStringArray()
var settings := {}
var old_settings := {}
## What could not be brought up to date.
var notes := PackedStringArray()

var _scenes: _OpenScenes
var _leftovers: _Leftovers


func _init(old_path: String, new_path: String, scenes: _OpenScenes, leftovers: _Leftovers) -> void:
	from = old_path
	to = new_path
	_scenes = scenes
	_leftovers = leftovers


func new_path_of(path: String) -> String:
	var moves := ProjectPaths.is_within(path.trim_suffix(".import"), from)
	return to + path.substr(from.length()) if moves else path


func reversed() -> _Move:
	var back := _Move.new(to, from, _scenes, _leftovers)
	back.files = moved(files)
	back.rewritten = moved(rewritten)
	back.linked = linked
	back.settings = old_settings
	for path in uids:
		back.uids[new_path_of(path)] = uids[path]
	return back


func moved(paths: PackedStringArray) -> PackedStringArray:
	return Array(paths).map(new_path_of)


## Static, since a callable keeps its arguments alive and not its object.
static func follow(move: _Move, reply: _Reply = null) -> void:
	move._follow_in_memory()
	SettingsFile.restore(move.settings, {}, move._leftovers, reply)
	var old_paths := move.files + PackedStringArray([move.from])
	var new_paths := move.moved(old_paths)
	for path in move.moved(move.rewritten):
		new_paths.append(path.trim_suffix(".import"))
		if path.ends_with(".import"):
			Imports.mark_pending(new_paths[-1])
	FileSync.take_in_soon(old_paths + new_paths + move.linked, _reload.bind(move))


## The settings that name what moves, in the file or else in memory.
func naming_settings() -> Array:
	var paths := PathsInMemory.new(new_path_of)
	var values := SettingsFile.changes_on_disk(_Reply.new())
	for info in ProjectSettings.get_property_list():
		values.get_or_add(info.name, ProjectSettings.get_setting(str(info.name)))
	var is_naming := func(name: String) -> bool: return paths.changed(values[name]) != values[name]
	return values.keys().filter(is_naming)


## The guard of [method follow]. Only the settings that followed the move follow its undo.
## [param earlier] are those that named the new place before anything was there.
static func foresee(outlook: _Outlook, move: _Move, earlier: Array) -> void:
	if move.settings:
		SettingsFile.foresee(outlook, move.old_settings, move.settings)
	var step := move if outlook.is_redo else move.reversed()
	for name: String in step.naming_settings():
		if not (move.settings.has(name) or earlier.has(name)):
			outlook.obstacles.append("The setting %s names %s now." % [name, step.from])


# Otherwise the next save would write the old paths again.
func _follow_in_memory() -> void:
	var paths := PathsInMemory.new(new_path_of)
	for path in files + rewritten:
		paths.visit_resource(ResourceLoader.get_cached_ref(path))
	for root in EditorInterface.get_open_scene_roots():
		paths.visit_scene(root)
	var dock := EditorInterface.get_file_system_dock()
	for path in files:
		if ResourceUID.has_id(uids[path]):
			ResourceUID.set_id(uids[path], new_path_of(path))
		dock.files_moved.emit(path, new_path_of(path))


func _reload_files() -> void:
	var buffers := TextBuffers.all()
	for path in moved(files):
		if buffers.has(path):
			TextFiles.refresh(path, _leftovers)
	for path in moved(rewritten):
		if not ResourceFormat.is_resource_or_scene(path):
			if PathLiterals.is_vital(path) or buffers.has(path):
				TextFiles.refresh(path, _leftovers)
			HeldVersions.note(path)
		elif LoadedResources.is_edited(path):
			HeldVersions.note(path)
		else:
			LoadedResources.refresh(path)


static func _reload(task: _Task, move: _Move) -> void:
	move._reload_files()
	var stale := move.moved(move.rewritten + move.reloaded)
	for path in EditorInterface.get_open_scenes():
		if stale.has(path):
			var reply := _Reply.new()
			await task.skip_frame()
			if not move._scenes.reload(path, reply):
				move.notes.append("The tab of %s was not reloaded. %s" % [path, reply.message])
				move._leftovers.report(move.notes[-1])
