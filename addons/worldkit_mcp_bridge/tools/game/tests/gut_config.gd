@tool
extends RefCounted
## Which files a project's .gutconfig.json chooses. GUT itself reads the other options.

const Folders := preload("../../../editor/files/folders.gd")
const TextFiles := preload("../../../editor/files/text_files.gd")

const PATH := "res://.gutconfig.json"
const DEFAULTS := {
	"dirs": [],
	"tests": [],
	"include_subdirs": false,
	"prefix": "test_",
	"suffix": ".gd",
	"selected": "",
}

## Why the file cannot be used, and where; empty if it can, or if there is none.
var fault := ""
var fault_line := 0

var _options := DEFAULTS.duplicate()


func _init() -> void:
	if not FileAccess.file_exists(PATH):
		return
	var json := JSON.new()
	if json.parse(TextFiles.read_saved(PATH)) != OK or json.data is not Dictionary:
		fault = "It is no JSON object, so no GUT test ran. " + json.get_error_message()
		fault_line = json.get_error_line() + 1
		return
	var stored: Dictionary = json.data
	for key: String in DEFAULTS:
		if typeof(stored.get(key)) == typeof(DEFAULTS[key]):
			_options[key] = stored[key]
		elif stored.get(key) != null:
			var type := type_string(typeof(DEFAULTS[key]))
			fault = 'Its "%s" is no %s, so no GUT test ran.' % [key, type]


func names_files() -> bool:
	return not (_paths("dirs").is_empty() and _paths("tests").is_empty())


## Those that it names one by one need not exist.
func files() -> PackedStringArray:
	var found := _paths("tests")
	for folder in _paths("dirs"):
		for path in Folders.files_in(folder):
			var is_reached: bool = _options.include_subdirs or path.get_base_dir() == folder
			var is_hidden := path.trim_prefix(folder).contains("/.")
			if is_reached and not is_hidden and is_named_as_test(path):
				found.append(path)
	return found


func is_named_as_test(path: String) -> bool:
	var name := path.get_file()
	return name.begins_with(str(_options.prefix)) and name.ends_with(str(_options.suffix))


func is_selected(path: String) -> bool:
	return not _options.selected or path.get_file().contains(str(_options.selected))


func missing_folders() -> PackedStringArray:
	return Array(_paths("dirs")).filter(func(it: String) -> bool: return not Folders.exists(it))


func _paths(key: String) -> PackedStringArray:
	var paths := PackedStringArray()
	for written: Variant in _options[key]:
		if written:
			paths.append(ProjectSettings.localize_path(str(written).simplify_path()))
	return paths
