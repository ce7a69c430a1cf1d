@tool
extends RefCounted
## Guards the resource files that scenes use. Whenever Godot saves a scene, it also writes every
## loaded resource that is marked as edited, whatever its file holds by then.

const _Action := preload("../undo/action.gd")
const Codes := preload("../../generated/codes.gd")
const EditorListing := preload("../files/editor_listing.gd")
const _FileIndex := preload("../files/file_index.gd")
const _FileStamp := preload("../../core/file_stamp.gd")
const HeldVersions := preload("../files/held_versions.gd")
const _History := preload("../undo/history.gd")
const _Journal := preload("../../core/journal.gd")
const LoadedResources := preload("../files/loaded_resources.gd")
const _Reply := preload("../../core/reply.gd")
const ResourceFormat := preload("../../core/resource_format.gd")
const ResourceLosses := preload("../losses/resource_losses.gd")
const TextFiles := preload("../files/text_files.gd")
const Wording := preload("../../core/wording.gd")

## The person has acted outside any scene since the last save, as by editing a resource file.
var has_person_edited := false

var _index: _FileIndex
## The loaded resource files as of the last check. The editor may not list them all.
var _loaded := []
## Of the loaded files, as the save that is under way began.
var _stamps: Array[_FileStamp] = []
## A root's instance id → the set of files that were edited through its scene.
var _edited_through: Dictionary[int, Dictionary] = {}


func _init(plugin: EditorPlugin, index: _FileIndex) -> void:
	_index = index
	plugin.scene_saved.connect(_on_scene_saved)
	EditorInterface.get_resource_filesystem().resources_reload.connect(_on_reloaded)
	var manager := EditorInterface.get_editor_undo_redo()
	var actions := manager.get_history_undo_redo(EditorUndoRedoManager.GLOBAL_HISTORY)
	has_person_edited = actions.get_history_count() > 0
	LoadedResources.set_person_has_acted(has_person_edited)


## Call before editing a resource of a scene: fails unless saving the scene would save the edit.
## [param home] is the file of the resource that holds it, for one that has not been saved yet.
func check_edit(
	root: Node, resource: Resource, journal: _Journal, reply: _Reply, home := ""
) -> bool:
	var file := home if home else resource.resource_path.get_slice("::", 0)
	if file.is_empty() or file == root.scene_file_path:
		return true
	var is_other_kind := ResourceFormat.is_scene(file) or file.get_extension() == "gdshader"
	var is_imported := FileAccess.file_exists(file + ".import")
	var is_own_file := resource.resource_path == file
	if is_own_file and LoadedResources.is_replaced(file) and resource != load(file):
		var text := "%s has another class on disk now. Save this scene to get the new one."
		reply.fail(Codes.WOULD_NOT_PERSIST, text % file)
	elif is_other_kind or is_imported or not ResourceLoader.has_cached(file):
		var text := (
			"That resource belongs to %s, which saving this scene does not write."
			+ " Edit it there, or give this node a resource of its own."
		)
		reply.fail(Codes.WOULD_NOT_PERSIST, text % file)
	elif not LoadedResources.prepare_edit(file):
		var text := "%s changed on disk since the editor loaded it. Call godot_import_files first."
		reply.fail(Codes.LOAD_FAILED, text % file)
	else:
		_mark_edited(resource, file, journal, reply)
		_edited_through.get_or_add(root.get_instance_id(), {})[file] = true
	return not reply.failed


## Whether a file that was edited through this scene lacks what the editor has of it.
func has_unsaved_edits(root: Node) -> bool:
	var files: Dictionary = _edited_through.get(root.get_instance_id(), {})
	return files.keys().filter(LoadedResources.is_edited).any(LoadedResources.differs)


## The newer files that a save would overwrite, with the way to keep them. Ask before every save:
## this also takes the false marks off resources that were only loaded, so that their files stay.
func losses_on_saving() -> PackedStringArray:
	var losses := PackedStringArray()
	var texts := TextFiles.conflicts()
	if texts:
		var text := "Godot would also write the user's unsaved edits of %s over a newer file;"
		losses.append(text % Wording.listed(texts) + " ask them which to keep.")
	_loaded = _loaded_among(_index.files_in("res://"))
	var stale := _loaded.filter(HeldVersions.may_have_changed).filter(LoadedResources.has_conflict)
	if stale:
		var text := "%s changed on disk since it was edited here; make a copy of it first."
		losses.append(text % Wording.listed(stale))
	for path: String in _loaded.filter(LoadedResources.is_edited):
		var dropped := ResourceLosses.on_saving(path)
		if dropped:
			losses.append(dropped)
	return losses


## The resource files that lack what the editor has of them.
func unsaved_files() -> PackedStringArray:
	return _loaded_among(_index.files_in("res://")).filter(LoadedResources.is_edited)


## Call after a save. Godot does not tell which resource files it wrote, so their stamps do.
func note_written() -> void:
	for stamp in _stamps:
		if stamp.has_changed():
			HeldVersions.note(stamp.path)
	_stamps.clear()


func note_action(action: _Action, how: String, client: Object) -> void:
	# The history also reports the closing of a scene as an extended action.
	if client == null and how != _History.EXTENDED:
		LoadedResources.set_person_has_acted(true)
		has_person_edited = has_person_edited or not action.is_in_scene


func _loaded_among(paths: Array) -> Array:
	var cached := paths.filter(ResourceLoader.has_cached)
	return cached.filter(LoadedResources.resource_at).filter(FileAccess.file_exists)


# The resources are written right after this signal.
func _on_scene_saved(_scene_path: String) -> void:
	note_written()
	for path: String in _loaded_among(EditorListing.files().keys() + _loaded):
		_stamps.append(_FileStamp.new(path))
	LoadedResources.set_person_has_acted(false)
	has_person_edited = false
	note_written.call_deferred()


func _on_reloaded(paths: PackedStringArray) -> void:
	for path in paths:
		LoadedResources.note_reload(path)


func _mark_edited(resource: Resource, path: String, journal: _Journal, reply: _Reply) -> void:
	for edited: Resource in [resource, ResourceLoader.get_cached_ref(path)]:
		# An edit that is rolled back must not make the next save rewrite the file.
		if not EditorInterface.is_object_edited(edited):
			journal.cleanups.append(EditorInterface.set_object_edited.bind(edited, false))
		EditorInterface.set_object_edited(edited, true)
	var others := _index.dependants(path)
	others.erase(EditorInterface.get_edited_scene_root().scene_file_path)
	var text := "That resource is stored in %s, which is saved with the scene." % path
	if not others.is_empty():
		text += " These use it and change too: %s." % Wording.listed(others)
	reply.warn(text)
