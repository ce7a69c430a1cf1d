extends RefCounted
## The text of the game's own scripts. Most are not loaded yet while a game shows its first scene.

const MAX_FILES := 3000
const PASSED_OVER: Array[String] = ["addons", "test", "tests"]

## By path.
var _texts: Dictionary[String, String] = {}


func _init() -> void:
	_read_folder("res://")


## The path of a script in which [param pattern] is found; empty if there is none.
func first_with(pattern: String) -> String:
	var form := RegEx.create_from_string(pattern)
	for path in _texts:
		if form.search(_texts[path]) != null:
			return path
	return ""


func has_word(word: String) -> bool:
	return _texts.values().any(func(text: String) -> bool: return text.contains(word))


## What the first group of [param pattern] matches, each once.
func all_of(pattern: String) -> Array:
	var found := {}
	var form := RegEx.create_from_string(pattern)
	for text: String in _texts.values():
		for one in form.search_all(text):
			found[one.get_string(1)] = true
	return found.keys()


func _read_folder(folder: String) -> void:
	for name in DirAccess.get_files_at(folder):
		if name.get_extension() in ["gd", "cs", "tscn"] and _texts.size() < MAX_FILES:
			var text := FileAccess.get_file_as_string(folder.path_join(name))
			var is_code := name.get_extension() != "tscn" or text.contains('type="GDScript"')
			if is_code and not text.contains("func run(game"):
				_texts[folder.path_join(name)] = text
	for name in DirAccess.get_directories_at(folder):
		var inner := folder.path_join(name)
		if name not in PASSED_OVER and not FileAccess.file_exists(inner.path_join(".gdignore")):
			_read_folder(inner)
