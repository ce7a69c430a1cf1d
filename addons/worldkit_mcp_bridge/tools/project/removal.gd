@tool
extends "file_operation.gd"
## Deletes a file or folder, once the client has seen what depends on it.

const _DeleteFile := preload("../../generated/tools/delete_file.gd")
const _Leftovers := preload("../../core/leftovers.gd")
const PathLiterals := preload("../../editor/files/path_literals.gd")
const TextBuffers := preload("../../editor/internals/text_buffers.gd")
const Uids := preload("../../core/uids.gd")
const UnlistedFiles := preload("../../editor/files/unlisted_files.gd")


func run(args: _DeleteFile._Args) -> _DeleteFile._Result:
	var path := _resolve(args.path)
	if _request.failed or not await FileSync.wait_for_backlog(_request):
		return null
	var snapshots := _snapshots_of(path)
	var files := _files_in(path) + (_files_in(snapshots) if snapshots else PackedStringArray())
	var along := " with its snapshots in %s" % snapshots if snapshots else ""
	for file in files:
		if _scenes.has_unsaved_work(file) or LoadedResources.is_edited(file):
			var text := "%s has unsaved changes, which undo could not bring back. Save first."
			_request.fail(Codes.UNSAVED_CHANGES, text % file)
	if not _check_no_unsaved_text(path):
		return null
	_index.look_closely()
	var is_outside := func(file: String) -> bool:
		return not ProjectPaths.is_within(file.trim_suffix(".import"), path) and file not in files
	var uses: Array[_Use] = _index.uses_of(path)
	uses = uses.filter(func(use: _Use) -> bool: return is_outside.call(use.file))
	var unsearched := PackedStringArray(Array(_index.unsearched()).filter(is_outside))
	var dependants := _dependants(path, uses)
	var shown := _Page.first(dependants)
	var result := _DeleteFile._Result.new(path, files.size(), shown, dependants.size())
	result.use_count = uses.size()
	result.uses = []
	_add_rows(result.uses, uses)
	if unsearched:
		result.not_searched = _Page.first(unsearched)
	var needs := _needs(dependants, uses) + _not_searched(unsearched)
	if not args.confirm:
		var what := path if FileAccess.file_exists(path) else "%s (%d files)" % [path, files.size()]
		var text := "Delete %s?%s Call again with confirm to go ahead."
		text %= [what + along, needs if needs else " No other file names it."]
		_request.fail(Codes.CONFIRMATION_REQUIRED, text, result.to_json())
	elif await _delete(path, files, dependants) and needs:
		var advice := "Fix those" if dependants else "Look at those"
		_request.warn("%s %s, or bring it back with godot_undo." % [needs.strip_edges(), advice])
	_request.say("Deleted %s%s." % [path, along])
	return result


# All that is lost, whether the editor lists it or not. Godot's notes on other files do not count.
static func _files_in(path: String) -> PackedStringArray:
	if not DirAccess.dir_exists_absolute(path):
		return [path]
	var files := PackedStringArray()
	for file in UnlistedFiles.walk(path):
		var is_sidecar := file.get_extension() in _DiskScan.SIDECARS
		is_sidecar = is_sidecar and FileEdits.exists(file.get_basename())
		if not is_sidecar and file.get_file() != ".gdignore":
			files.append(file)
	return files


# An open scene or script may need the file through edits that are not saved yet.
func _dependants(path: String, uses: Array[_Use]) -> PackedStringArray:
	var found := {}
	for use in uses:
		if use.is_certain:
			found[use.file.trim_suffix(".import")] = true
	var is_deleted := ProjectPaths.is_within.bind(path)
	for root in EditorInterface.get_open_scene_roots():
		var scene := root.scene_file_path
		if not (found.has(scene) or is_deleted.call(scene)) and _scenes.is_dirty(root):
			var used := PathsInMemory.new()
			used.visit_scene(root)
			if used.paths.keys().any(is_deleted):
				found[scene if scene else "a scene that has no file yet"] = true
	var unsaved := TextFiles.unsaved_texts()
	for script in unsaved:
		var file := script.get_slice("::", 0)
		for use in PathLiterals.find(file if file == script else file + ".gd", unsaved[script]):
			if is_deleted.call(Uids.path_of(use.target)):
				found[file] = true
	return found.keys()


# Sentences, each with a leading space.
static func _needs(dependants: PackedStringArray, uses: Array[_Use]) -> String:
	var text := " It is needed by %s." % Wording.listed(dependants) if dependants else ""
	var doubtful: Array[_Use] = uses.filter(func(use: _Use) -> bool: return not use.is_certain)
	return text + (" It may be meant at %s." % _Use.listed(doubtful) if doubtful else "")


func _delete(path: String, files: PackedStringArray, dependants: PackedStringArray) -> bool:
	for scene in EditorInterface.get_open_scenes():
		if files.has(scene) and await _request.next_frame("a tab to close"):
			if not _scenes.close(scene):
				_request.fail(Codes.EDITOR_BUSY, "The tab of %s did not close. Try again." % scene)
	# Loaded resources give up their paths, unless in use: they would be saved inside their users.
	var is_in_use := Array(dependants).any(_is_loaded)
	var loaded: Dictionary[String, Resource] = {}
	for file in PackedStringArray() if is_in_use else files:
		if ResourceLoader.has_cached(file):
			loaded[file] = ResourceLoader.get_cached_ref(file)
	var paths := files + _index.through_links(files) + PackedStringArray([path])
	FileEdits.after_undo(_request.journal, _on_restored.bind(paths, loaded))
	var snapshots := _snapshots_of(path)
	for file: String in _with_sidecars(path) + ([snapshots] if snapshots else []):
		if _request.failed or not FileEdits.delete(_request.journal, file, _request):
			return false
	var on_deleted := _on_deleted.bind(paths, loaded, _scenes, _request.journal.leftovers)
	FileEdits.after_redo(_request.journal, on_deleted)
	on_deleted.call()
	return await FileSync.wait_for_backlog(_request)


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


static func _on_restored(paths: PackedStringArray, loaded: Dictionary[String, Resource]) -> void:
	for path in loaded:
		loaded[path].take_over_path(path)
	FileSync.take_in_soon(paths)
