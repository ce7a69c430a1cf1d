@tool
extends RefCounted
## The nodes of a scene file for one read: those of its tab, or a copy that goes with this object.

const Codes := preload("../../generated/codes.gd")
const HeldVersions := preload("../files/held_versions.gd")
const _OpenScenes := preload("open_scenes.gd")
const ProjectPaths := preload("../../core/project_paths.gd")
const _Reply := preload("../../core/reply.gd")
const ResourceFormat := preload("../../core/resource_format.gd")
const SceneFile := preload("../files/scene_file.gd")
const Uids := preload("../../core/uids.gd")
const Wording := preload("../../core/wording.gd")

## Null after a failure.
var root: Node
## Empty for the nodes of a tab. For a copy, the same text as long as its source is the same.
var version := ""


func _init(scenes: _OpenScenes, given_path: String, reply: _Reply) -> void:
	var path := ProjectPaths.resolve(given_path, reply)
	var tab := null if reply.failed else scenes.root_of(path) as Node
	if tab == null:
		if not reply.failed and ProjectPaths.resolve_file(path, reply):
			_copy_file(path, reply)
	elif scenes.is_stale(path) and not scenes.has_unsaved_work(path):
		_copy_file(path, reply)
	elif scenes.losses.will_follow_moves(path) and not scenes.has_unsaved_work(path):
		_copy_file(path, reply)
	elif _has_outdated_instances(scenes, tab):
		# Godot builds the tab anew in the same way, but only once it is shown.
		var packed := PackedScene.new()
		packed.pack(tab)
		_copy(packed, path, str(tab.get_instance_id()), reply)
	else:
		root = tab
	if root == tab and tab != null and scenes.is_stale(path):
		reply.warn("This is the unsaved tab of %s. The file has changed on disk too." % path)


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE and version and is_instance_valid(root):
		root.free()


static func _has_outdated_instances(scenes: _OpenScenes, tab: Node) -> bool:
	var saved := scenes.saved_behind(tab)
	if saved.is_empty():
		return false
	var files := _scenes_in(tab.scene_file_path)
	for node in tab.find_children("*", "", true, false):
		if node.scene_file_path and not files.has(node.scene_file_path):
			files.append_array(_scenes_in(node.scene_file_path))
	return saved.keys().any(files.slice(1).has)


# The file itself, and the scenes that it is built from, at any depth.
static func _scenes_in(path: String) -> Array[String]:
	var files: Array[String] = [path]
	for file in files:
		if ResourceFormat.is_scene(file) and FileAccess.file_exists(file):
			for other in Uids.dependencies(file):
				if ResourceFormat.is_scene(other) and not files.has(other):
					files.append(other)
	return files


func _copy_file(path: String, reply: _Reply) -> void:
	var packed := SceneFile.read(path, reply)
	if packed == null:
		return
	var missing := SceneFile.missing_dependencies(path)
	if missing:
		reply.warn("Godot cannot load %s, so this lacks it." % Wording.listed(missing))
	# The editor holds a scene back while an unsaved tab is built on it.
	var held := _scenes_in(path).slice(1).filter(HeldVersions.has_changed)
	if held:
		var text := "This may show %s as before its change on disk, until open scenes are saved."
		reply.warn(text % Wording.listed(held))
	_copy(packed, path, FileAccess.get_md5(path), reply)


func _copy(packed: PackedScene, path: String, state: String, reply: _Reply) -> void:
	version = "%s %s" % [path, state]
	if packed.can_instantiate():
		root = packed.instantiate(PackedScene.GEN_EDIT_STATE_MAIN)
	if root == null:
		reply.fail(Codes.LOAD_FAILED, "Godot cannot build %s. godot_check says why." % path)
