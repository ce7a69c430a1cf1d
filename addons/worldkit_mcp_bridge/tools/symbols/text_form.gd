@tool
extends RefCounted
## Turns a loaded scene or resource into the text that Godot would write, and back. Godot does both
## only through a file, which lies in a folder that is deleted along with its DirAccess.

const Disk := preload("../../core/disk.gd")
const LoadedResources := preload("../../editor/files/loaded_resources.gd")


## Empty on failure.
static func of(resource: Resource) -> String:
	var folder := DirAccess.create_temp("worldkit")
	if folder == null or resource == null:
		return ""
	var path := _file_in(folder, resource is PackedScene)
	# Saving takes the marks off, by which the editor knows what it has yet to save.
	var parts := LoadedResources.resources_in(resource) + [resource]
	var edited := parts.filter(EditorInterface.is_object_edited)
	var error := Disk.save_resource(resource, path, 0)
	for part: Resource in edited:
		EditorInterface.set_object_edited(part, true)
	return FileAccess.get_file_as_string(path) if error == OK else ""


## Null on failure.
static func parse(text: String) -> Resource:
	var folder := DirAccess.create_temp("worldkit")
	var path := "" if folder == null else _file_in(folder, text.begins_with("[gd_scene"))
	if path.is_empty() or Disk.write(path, text.to_utf8_buffer()) != OK:
		return null
	return ResourceLoader.load(path, "", ResourceLoader.CACHE_MODE_IGNORE)


static func _file_in(folder: DirAccess, is_scene: bool) -> String:
	return folder.get_current_dir().path_join("form.tscn" if is_scene else "form.tres")
