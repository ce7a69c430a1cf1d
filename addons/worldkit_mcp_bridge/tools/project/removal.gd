@tool
extends RefCounted
## Deletes a file or folder, once the client has seen what depends on it.

const Codes := preload("../../generated/codes.gd")
const _DeleteFile := preload("../../generated/tools/delete_file.gd")
const FileEdits := preload("../../editor/files/file_edits.gd")
const _FileIndex := preload("../../editor/files/file_index.gd")
const FileSync := preload("../../editor/files/file_sync.gd")
const FileTarget := preload("file_target.gd")
const _Leftovers := preload("../../core/leftovers.gd")
const LoadedResources := preload("../../editor/files/loaded_resources.gd")
const _OpenScenes := preload("../../editor/scenes/open_scenes.gd")
const _Page := preload("../../core/page.gd")
const PathsInMemory := preload("../../editor/files/paths_in_memory.gd")
const ProjectPaths := preload("../../core/project_paths.gd")
const _Request := preload("../request.gd")
const ResourceFormat := preload("../../core/resource_format.gd")
const TextBuffers := preload("../../editor/internals/text_buffers.gd")
const TextFiles := preload("../../editor/files/text_files.gd")
const Wording := preload("../../core/wording.gd")


static func run(
	path: String, is_confirmed: bool, index: _FileIndex, scenes: _OpenScenes, request: _Request
) -> _DeleteFile._Result:
	var files := index.files_in(path)
	for file in files:
		if scenes.has_unsaved_work(file) or LoadedResources.is_edited(file):
			var text := "%s has unsaved changes, which undo could not bring back. Save first."
			request.fail(Codes.UNSAVED_CHANGES, text % file)
	if request.failed or not FileTarget.check_no_unsaved_text(path, request):
		return null
	var dependants := _dependants(path, index, scenes)
	var shown := _Page.first(dependants)
	var result := _DeleteFile._Result.new(path, files.size(), shown, dependants.size())
	var needed := "It is needed by %s." % Wording.listed(dependants)
	if not is_confirmed:
		var what := path if FileAccess.file_exists(path) else "%s (%d files)" % [path, files.size()]
		var text := "Delete %s? %s Call again with confirm to go ahead."
		text %= [what, needed if dependants else "No other file names it."]
		request.fail(Codes.CONFIRMATION_REQUIRED, text, result.to_json())
	elif await _delete(path, files, dependants, scenes, request) and dependants:
		request.warn(needed + " Mend those, or bring it back with godot_undo.")
	request.say("Deleted %s." % path)
	return result


# An open scene may need the file through edits that are not saved yet.
static func _dependants(path: String, index: _FileIndex, scenes: _OpenScenes) -> PackedStringArray:
	var found := index.users(path)
	for root in EditorInterface.get_open_scene_roots():
		var scene := root.scene_file_path
		if found.has(scene) or ProjectPaths.is_within(scene, path):
			continue
		if scenes.is_dirty(root):
			var used := PathsInMemory.new()
			used.visit_scene(root)
			if used.paths.keys().any(ProjectPaths.is_within.bind(path)):
				found.append(scene if scene else "a scene that has no file yet")
	return found


static func _delete(
	path: String,
	files: PackedStringArray,
	dependants: PackedStringArray,
	scenes: _OpenScenes,
	request: _Request,
) -> bool:
	for scene in EditorInterface.get_open_scenes():
		if files.has(scene) and await request.next_frame("a tab to close"):
			if not scenes.close(scene):
				request.fail(Codes.EDITOR_BUSY, "The tab of %s did not close. Try again." % scene)
	# Loaded resources give up their paths, unless in use: they would be saved inside their users.
	var is_in_use := Array(dependants).any(_is_loaded)
	var loaded := {}
	for file in PackedStringArray() if is_in_use else files:
		if ResourceLoader.has_cached(file):
			loaded[file] = ResourceLoader.get_cached_ref(file)
	var paths := files + PackedStringArray([path])
	FileEdits.after_undo(request.journal, _on_restored.bind(paths, loaded))
	for ending in FileTarget.sidecars(path) + PackedStringArray([""]):
		if request.failed or not FileEdits.delete(request.journal, path + ending, request):
			return false
	var on_deleted := _on_deleted.bind(paths, loaded, scenes, request.journal.leftovers)
	FileEdits.after_redo(request.journal, on_deleted)
	on_deleted.call()
	return await FileSync.wait_for_backlog(request)


static func _is_loaded(path: String) -> bool:
	var is_open := EditorInterface.get_open_scenes().has(path) or not path.begins_with("res://")
	var is_stored := ResourceFormat.is_resource_or_scene(path)
	return is_open or (is_stored and ResourceLoader.has_cached(path))


static func _on_deleted(
	paths: PackedStringArray, loaded: Dictionary, scenes: _OpenScenes, leftovers: _Leftovers
) -> void:
	var buffers := TextBuffers.all()
	for path in paths:
		if buffers.has(path):
			TextFiles.refresh(path, leftovers)
		if scenes.root_of(path) != null:
			scenes.close_unless_in_use(path, leftovers)
	for resource: Resource in loaded.values():
		resource.take_over_path("")
	FileSync.take_in_soon(paths)


static func _on_restored(paths: PackedStringArray, loaded: Dictionary) -> void:
	for path: String in loaded:
		var resource: Resource = loaded[path]
		resource.take_over_path(path)
	FileSync.take_in_soon(paths)
