@tool
extends RefCounted
## The keys of the project's translations. Godot imports a table without its keys, so those come
## from the table itself.

const Imports := preload("../files/imports.gd")
const _Sources := preload("../code/sources.gd")
const _Translations := preload("translations.gd")
const Uids := preload("../../core/uids.gd")
const Wording := preload("../../core/wording.gd")

const SETTING := "internationalization/locale/translations"
const DELIMITERS: Array[String] = [",", ";", "\t"]

static var _key := RegEx.create_from_string(r"^(?:[A-Z][A-Z\d]+|\w+(?:[_.][A-Za-z]\w*)+)$")
static var _last: _Translations

## The files that the keys come from, and the set of keys.
var files := []
var keys := {}

var _versions := []
var _is_whole := true
## Most keys are names such as MENU_START, and not the texts of one language.
var _has_names := false


static func of_project(sources: _Sources) -> _Translations:
	var listed: Variant = ProjectSettings.get_setting(SETTING)
	var paths := []
	for given: String in listed if listed is PackedStringArray else []:
		var path := Uids.path_of(given)
		if path.get_extension() == "translation":
			path = path.get_basename().get_basename() + ".csv"
		if not paths.has(path):
			paths.append(path)
	var versions := paths.map(sources.file_at)
	if _last == null or _last._versions != versions:
		_last = new(paths, versions)
	return _last


func _init(paths: Array, versions: Array) -> void:
	files = paths
	_versions = versions
	for path: String in paths:
		if path.get_extension() == "csv" and FileAccess.file_exists(path):
			_read_table(path)
			continue
		var mode := ResourceLoader.CACHE_MODE_IGNORE
		var is_there := FileAccess.file_exists(path) and ResourceLoader.exists(path)
		var loaded := ResourceLoader.load(path, "", mode) as Translation if is_there else null
		_is_whole = _is_whole and loaded != null and loaded is not OptimizedTranslation
		for key in loaded.get_message_list() if _is_whole else PackedStringArray():
			# A key may follow its context.
			keys[key.get_slice(char(4), key.count(char(4)))] = true
	var names := keys.keys().filter(func(key: String) -> bool: return _key.search(key) != null)
	_has_names = names.size() * 2 > keys.size()


## Where the keys are sentences, one that is missing is only not translated yet.
func lacks(text: String, is_meant: bool) -> bool:
	if not _is_whole or not _has_names or keys.has(text) or _key.search(text) == null:
		return false
	var is_plainly_a_key := text.contains("_") and text == text.to_upper()
	return is_meant or is_plainly_a_key or not Wording.misspelt(text, keys.keys()).is_empty()


func _read_table(path: String) -> void:
	var choice: int = Imports.options(path).get("delimiter", 0)
	var table := FileAccess.open(path, FileAccess.READ)
	while table != null and table.get_position() < table.get_length():
		var key := table.get_csv_line(DELIMITERS[clampi(choice, 0, 2)])[0]
		keys[key] = true
		keys[key.c_unescape()] = true
