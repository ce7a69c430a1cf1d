@tool
extends RefCounted
## The outlines of the project's scripts as the editor holds them, each read once, and how they
## inherit from one another.

const _Outline := preload("outline.gd")
const ProjectPaths := preload("../../core/project_paths.gd")
const TextFiles := preload("../files/text_files.gd")
const Uids := preload("../../core/uids.gd")

## Path → the text that stands in for the file's: unsaved edits, drafts and built-in scripts.
var texts := TextFiles.unsaved_texts()
## A class_name → the script that the editor knows by it.
var class_paths: Dictionary[String, String] = {}

var _outlines: Dictionary[String, _Outline] = {}


func _init() -> void:
	list_classes()


## Adds the class names that the editor knows now.
func list_classes() -> void:
	for entry in ProjectSettings.get_global_class_list():
		class_paths[str(entry["class"])] = entry.path


func text_of(path: String) -> String:
	return texts[path] if texts.has(path) else TextFiles.read_saved(path)


## Null for what is no readable GDScript.
func of(path: String) -> _Outline:
	if not _outlines.has(path):
		var is_script := path.get_extension() == "gd" and FileAccess.file_exists(path)
		var is_readable := texts.has(path) or (is_script and ProjectPaths.is_allowed(path))
		_outlines[path] = _Outline.new(path, text_of(path)) if is_readable else null
	return _outlines[path]


## The script that the editor knows by this class_name, or nothing.
func path_of_class(name: String) -> String:
	return class_paths.get(name, "")


## The script and its base scripts, as far as they can be read.
func lineage(path: String) -> Array[_Outline]:
	var found: Array[_Outline] = []
	var outline := of(path)
	while outline != null and not found.has(outline):
		found.append(outline)
		outline = of(Uids.path_of(str(class_paths.get(outline.base, outline.base))))
	return found


## The engine class at the end of the script's lineage; empty if that cannot be followed.
func native_base(path: String) -> String:
	var found := lineage(path)
	return found[-1].base if found and ClassDB.class_exists(found[-1].base) else ""
