@tool
extends RefCounted
## Adds to the outlook of an undo or a redo what the disk does not show: unsaved work in the files
## that it would replace, and whatever has come to use a file that it would take away.

const _FileIndex := preload("../files/file_index.gd")
const LoadedResources := preload("../files/loaded_resources.gd")
const _OpenScenes := preload("open_scenes.gd")
const _Outlook := preload("../../core/outlook.gd")
const PathLiterals := preload("../files/path_literals.gd")
const PathsInMemory := preload("../files/paths_in_memory.gd")
const ProjectPaths := preload("../../core/project_paths.gd")
const ResourceFormat := preload("../../core/resource_format.gd")
const TextFiles := preload("../files/text_files.gd")
const Trash := preload("../files/trash.gd")
const Wording := preload("../../core/wording.gd")
const WriteStep := preload("../files/write_step.gd")

var _scenes: _OpenScenes
var _index: _FileIndex


func _init(scenes: _OpenScenes, index: _FileIndex) -> void:
	_scenes = scenes
	_index = index


func review(outlook: _Outlook) -> void:
	for path in TextFiles.unsaved_paths():
		if outlook.replaces(path) or outlook.moves(path):
			var text := "%s has unsaved edits in the editor, which the user can save or discard."
			outlook.obstacles.append(text % path)
	for path in outlook.written:
		if FileAccess.file_exists(path) and _has_unsaved_changes(path, outlook):
			outlook.obstacles.append("%s has unsaved changes, and would be rewritten." % path)
	for path in outlook.loaded:
		if path not in outlook.changed and not LoadedResources.prepare_edit(path):
			outlook.changed.append(path)
	for path in outlook.removed:
		if _holds_only_undone_work(path):
			outlook.changed.erase(path)
		_review_users(path, _users(path, outlook), outlook)
	for from in outlook.moved:
		var to := outlook.moved[from]
		if not (Trash.holds(from) or Trash.holds(to)) and from.get_extension() != "uid":
			var users := Array(_index.dependants(from)).filter(_names_by_path.bind(from, to))
			_review_users(from, users, outlook)


# A move mends a resource in memory, and a redo may find the unsaved edits that its undo put back.
func _has_unsaved_changes(path: String, outlook: _Outlook) -> bool:
	if outlook.is_redo or outlook.moved or not LoadedResources.is_edited(path):
		return _scenes.has_unsaved_work(path)
	return LoadedResources.differs(path)


# The scene was saved with edits that have all been undone since, and that redo brings back.
func _holds_only_undone_work(path: String) -> bool:
	var root := EditorInterface.get_edited_scene_root()
	if root == null or root.scene_file_path != path or _scenes.is_stale(path):
		return false
	var manager := EditorInterface.get_editor_undo_redo()
	var history := manager.get_history_undo_redo(manager.get_object_history_id(root))
	return history.has_redo() and not history.has_undo()


# An open scene may have come to use the file through edits that are not saved yet.
func _users(path: String, outlook: _Outlook) -> Array:
	var users := Array(_index.users(path))
	for root in EditorInterface.get_open_scene_roots():
		var scene := root.scene_file_path
		if root != outlook.scene and (outlook.replaces(scene) or not _scenes.is_dirty(root)):
			continue
		var used := PathsInMemory.new()
		if root != outlook.scene:
			used.visit_scene(root)
		var uses_it := used.paths.keys().any(ProjectPaths.is_within.bind(path))
		if uses_it and not users.has(scene):
			var name := scene if scene else "A scene that has no file yet"
			outlook.obstacles.append("%s uses %s now." % [name, path])
		elif not uses_it and users.has(scene):
			users.erase(scene)
			outlook.notes.append("Until it is saved again, %s needs %s." % [scene, path])
	return users


# A uid follows a move, and the move itself looks after the settings.
func _names_by_path(user: String, from: String, to: String) -> bool:
	if ResourceFormat.is_binary(user) or user == "res://project.godot":
		return false
	var new_path_of := func(path: String) -> String:
		return to + path.substr(from.length()) if ProjectPaths.is_within(path, from) else path
	var text := FileAccess.get_file_as_string(user)
	return PathLiterals.rewrite(user, text, new_path_of) != text


# A file that named the path before the action is only left as it was then.
func _review_users(path: String, users: Array, outlook: _Outlook) -> void:
	var earlier := PackedStringArray()
	var later := PackedStringArray()
	for user: String in users:
		if outlook.replaces(user):
			continue
		if WriteStep.content_time(user) > outlook.since:
			later.append(user)
		else:
			earlier.append(user)
	if later:
		outlook.obstacles.append("%s is used by %s now." % [path, Wording.listed(later)])
	if earlier:
		outlook.notes.append("%s is gone, but needed by %s." % [path, Wording.listed(earlier)])
