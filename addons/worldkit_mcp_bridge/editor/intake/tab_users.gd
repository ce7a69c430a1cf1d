@tool
extends RefCounted
## Which open scenes use a file, in their nodes or through their files. It looks only once, and only
## at what they use, however large the project is.

const PathsInMemory := preload("../files/paths_in_memory.gd")
const ResourceFormat := preload("../../core/resource_format.gd")
const Uids := preload("../../core/uids.gd")

## Open scene → the set of files that it uses.
var _used: Dictionary[String, Dictionary] = {}
var _dependencies: Dictionary[String, PackedStringArray] = {}


## Without the file's own tab.
func of(path: String) -> PackedStringArray:
	var users := PackedStringArray()
	for root in EditorInterface.get_open_scene_roots():
		var scene := "" if root == null else root.scene_file_path
		if scene and scene != path and _used_by(root).has(path):
			users.append(scene)
	return users


func _used_by(root: Node) -> Dictionary:
	if not _used.has(root.scene_file_path):
		var paths := PathsInMemory.new()
		paths.visit_scene(root)
		var used := {root.scene_file_path: true}.merged(paths.instances)
		var files := used.keys()
		for file: String in files:
			for other in _dependencies_of(file):
				if not used.has(other):
					used[other] = true
					files.append(other)
		_used[root.scene_file_path] = used
	return _used[root.scene_file_path]


func _dependencies_of(file: String) -> PackedStringArray:
	if not _dependencies.has(file):
		var can_hold := ResourceFormat.is_scene(file) and FileAccess.file_exists(file)
		_dependencies[file] = Uids.dependencies(file) if can_hold else PackedStringArray()
	return _dependencies[file]
