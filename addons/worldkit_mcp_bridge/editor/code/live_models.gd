@tool
extends RefCounted
## Models of what has no text: scenes with unsaved edits, and binary or imported files.

const Imports := preload("../files/imports.gd")
const _Pace := preload("../../core/pace.gd")
const ProjectPaths := preload("../../core/project_paths.gd")
const ResourceFormat := preload("../../core/resource_format.gd")
const SceneFromNodes := preload("scene_from_nodes.gd")
const _SceneModel := preload("scene_model.gd")
const Uids := preload("../../core/uids.gd")


static func can_load(path: String) -> bool:
	return ResourceFormat.is_binary(path) or ResourceFormat.may_load_as_scene(path)


## [param unsaved_roots] has those of the open scenes, by path. Null if it does not load.
static func of_scene(path: String, unsaved_roots: Dictionary, pace: _Pace) -> _SceneModel:
	if not is_instance_valid(unsaved_roots.get(path)):
		return await of_file(path, pace)
	var root: Node = unsaved_roots[path]
	var model := _SceneModel.new(path)
	await SceneFromNodes.new(model).read_scene(root, pace)
	return model


static func of_file(path: String, pace: _Pace) -> _SceneModel:
	var is_whole := FileAccess.file_exists(path)
	if is_whole and ResourceFormat.is_binary(path):
		is_whole = Array(Uids.dependencies(path)).all(FileAccess.file_exists)
	var loaded := await load_on_thread(path, pace) if is_whole else null as Resource
	var model := _SceneModel.new(path)
	if loaded is PackedScene:
		var root := (loaded as PackedScene).instantiate()
		if root == null:
			return null
		await SceneFromNodes.new(model).read_scene(root, pace)
		root.free()
	elif loaded != null:
		SceneFromNodes.new(model).read_resource(loaded)
	return null if loaded == null else model


## Null if it would not load.
static func load_on_thread(path: String, pace: _Pace) -> Resource:
	if ResourceLoader.has_cached(path):
		return ResourceLoader.get_cached_ref(path)
	if not (FileAccess.file_exists(path) and ProjectPaths.is_allowed(path)):
		return null
	if Imports.state(path) not in [Imports.NONE, Imports.READY] or not ResourceLoader.exists(path):
		return null
	ResourceLoader.load_threaded_request(path)
	var status := ResourceLoader.load_threaded_get_status.bind(path)
	var in_progress := ResourceLoader.THREAD_LOAD_IN_PROGRESS
	await pace.wait_for_thread(func() -> bool: return status.call() != in_progress)
	return ResourceLoader.load_threaded_get(path)
