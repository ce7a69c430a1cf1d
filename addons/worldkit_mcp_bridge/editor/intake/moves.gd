@tool
extends RefCounted
## Follows the files that another program moved along with their uids, as `git mv` does. The next
## save would otherwise name the old paths, without a uid.

const _OpenScenes := preload("../scenes/open_scenes.gd")
const PathsInMemory := preload("../files/paths_in_memory.gd")


## [param moves] maps each new path to the old one.
static func follow(moves: Dictionary[String, String], scenes: _OpenScenes) -> void:
	var new_paths: Dictionary[String, String] = {}
	for path in moves:
		if scenes.root_of(path) == null:
			new_paths[moves[path]] = path
	if new_paths.is_empty():
		return
	var paths := PathsInMemory.new(func(path: String) -> String: return new_paths.get(path, path))
	# Their files still say the old paths.
	paths.keeps_strings = true
	for old in new_paths:
		paths.visit_resource(ResourceLoader.get_cached_ref(old))
	for root in EditorInterface.get_open_scene_roots():
		paths.visit_scene(root)
	for old in new_paths:
		EditorInterface.get_file_system_dock().files_moved.emit(old, new_paths[old])
