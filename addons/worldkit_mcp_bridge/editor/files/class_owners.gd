@tool
extends RefCounted
## Notes which script has each class_name. The editor gives a name to the file that claimed it last,
## so a copy would take it from its original and break all its users.

const EditorListing := preload("editor_listing.gd")
const LoadedTexts := preload("loaded_texts.gd")
const Spelling := preload("../../core/spelling.gd")

var _classes := ProjectSettings.get_global_class_list().duplicate()


## Gives each name back to the script that had it, if that still claims it, or else to another that
## does.
func restore() -> void:
	var now := ProjectSettings.get_global_class_list()
	if now == _classes:
		return
	var paths := {}
	for entry in now:
		paths[entry["class"]] = entry.path
	var earlier := {}
	for entry: Dictionary in _classes:
		earlier[entry["class"]] = true
		var path: String = entry.path
		if paths.get(entry["class"], path) != path and Spelling.has_file(path):
			EditorInterface.get_resource_filesystem().update_file(path)
	var added := paths.keys().filter(func(name: StringName) -> bool: return not earlier.has(name))
	_forget_parses_that_name(added)
	var lost := earlier.keys().filter(func(name: StringName) -> bool: return not paths.has(name))
	for path: String in EditorListing.files("res://", [&"GDScript"]) if lost else {}:
		if StringName(EditorListing.class_name_of(path)) in lost:
			EditorInterface.get_resource_filesystem().update_file(path)


static func _forget_parses_that_name(names: Array) -> void:
	for path in LoadedTexts.paths() if names else PackedStringArray():
		var script := ResourceLoader.get_cached_ref(path) as GDScript
		if script != null and names.any(script.source_code.contains):
			LoadedTexts.forget_parse(path)
