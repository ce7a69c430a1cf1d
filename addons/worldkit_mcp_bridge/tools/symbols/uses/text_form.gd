@tool
extends RefCounted
## Turns a loaded scene or resource into the text that Godot would write, and back. Godot does both
## only through a file.

const Disk := preload("../../../core/disk.gd")
const LoadedResources := preload("../../../editor/files/loaded_resources.gd")


## Empty on failure.
static func of(resource: Resource) -> String:
	var file := Disk.temporary([], "tscn" if resource is PackedScene else "tres")
	if file == null or resource == null:
		return ""
	var path := file.get_path()
	# Saving takes the marks off, by which the editor knows what it has yet to save.
	var parts := LoadedResources.resources_in(resource) + [resource]
	var edited := parts.filter(EditorInterface.is_object_edited)
	var error := Disk.save_resource(resource, path, 0)
	for part: Resource in edited:
		EditorInterface.set_object_edited(part, true)
	return FileAccess.get_file_as_string(path) if error == OK else ""


## Null on failure.
static func parse(text: String) -> Resource:
	var ending := "tscn" if text.begins_with("[gd_scene") else "tres"
	var file := Disk.temporary(text.to_utf8_buffer(), ending)
	if file == null:
		return null
	return ResourceLoader.load(file.get_path(), "", ResourceLoader.CACHE_MODE_IGNORE)
