@tool
extends RefCounted
## Describes files without loading them. It remembers the editor's listing, so make one per call.

const Classes := preload("../../core/classes.gd")
const _Enums := preload("../../generated/types/enums.gd")
const _FileRow := preload("../../generated/types/file_row.gd")
const Imports := preload("../../editor/files/imports.gd")
const ResourceFormat := preload("../../core/resource_format.gd")
const Uids := preload("../../core/uids.gd")

static var _script_class := RegEx.create_from_string(r'\[gd_resource [^\n]*script_class="(\w+)"')

## Path → type, for the files that the editor lists in the folders that were looked at.
var _types: Dictionary[String, String] = {}
var _folders: Dictionary[String, bool] = {}
## Script path → class name, and class name → its base.
var _declared: Dictionary[String, String] = {}
var _bases: Dictionary[String, String] = {}


func _init() -> void:
	for entry in ProjectSettings.get_global_class_list():
		_declared[str(entry.path)] = str(entry["class"])
		_bases[str(entry["class"])] = str(entry.base)


func row(path: String) -> _FileRow:
	var result := _FileRow.new(path, type_of(path))
	var uid := Uids.of(path)
	var script_class: String = _declared.get(path, _class_in_header(path))
	var import_state := Imports.state(path)
	if uid:
		result.uid = uid
	if script_class:
		result.class_name_ = script_class
	if import_state != Imports.NONE:
		result.import_state = import_state as _Enums._ImportState
	return result


## Whether the editor has taken the file in.
func is_known(path: String) -> bool:
	var folder_path := path.get_base_dir()
	if not _folders.has(folder_path):
		_folders[folder_path] = true
		var folder := EditorInterface.get_resource_filesystem().get_filesystem_path(folder_path)
		for index in 0 if folder == null else folder.get_file_count():
			_types[folder_path.path_join(folder.get_file(index))] = folder.get_file_type(index)
	return _types.has(path)


func type_of(path: String) -> String:
	return _types[path] if is_known(path) else ""


## [param type] is an engine or a script class.
func is_of_type(path: String, type: String) -> bool:
	if ClassDB.class_exists(type):
		return ClassDB.class_exists(type_of(path)) and ClassDB.is_parent_class(type_of(path), type)
	if not ResourceFormat.is_resource_or_scene(path) or type_of(path) == "PackedScene":
		return false
	if _class_in_header(path):
		return _extends(_class_in_header(path), type)
	# A binary or hand-written file names its class nowhere.
	for script in Uids.dependencies(path):
		if _declared.has(script) and _extends(_declared[script], type):
			var resource := load(path)
			return resource != null and Classes.is_instance(resource, type)
	return false


# The depth ends a circle of scripts that extend one another.
func _extends(name: String, base: String, depth := 0) -> bool:
	var has_base := _bases.has(name) and depth < _bases.size()
	return name == base or (has_base and _extends(_bases[name], base, depth + 1))


func _class_in_header(path: String) -> String:
	if not ResourceFormat.is_text(path) or ResourceFormat.is_scene(path):
		return ""
	var file := FileAccess.open(path, FileAccess.READ)
	var found := null if file == null else _script_class.search(file.get_line()) as RegExMatch
	return "" if found == null else found.get_string(1)
