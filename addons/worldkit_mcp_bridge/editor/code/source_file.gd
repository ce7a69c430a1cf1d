@tool
extends RefCounted
## One version of one file, read: its scripts, its scene or resources, and its facts. Reading text
## loads nothing and shares no state, so it may run on any thread.

const _Facts := preload("facts.gd")
const _Outline := preload("../scripts/outline.gd")
const ResourceFormat := preload("../../core/resource_format.gd")
const SceneFromText := preload("scene_from_text.gd")
const _SceneModel := preload("scene_model.gd")
const _SceneText := preload("../../core/text/scene_text.gd")
const _ScriptTokens := preload("../../core/text/script_tokens.gd")
const _SourceFile := preload("source_file.gd")
const TextFiles := preload("../files/text_files.gd")

const TEMPLATE_BYTES := 100_000

var path: String
## By the file's path, or by that of a built-in script.
var outlines: Dictionary[String, _Outline] = {}
## Null unless it is a scene or a resource, and has been read.
var model: _SceneModel
## A binary file has been tried.
var is_loaded := false
var facts := _Facts.new()
## The shapes of a script as it is on disk, which is how the compiler sees it from other scripts.
var saved_shapes: Dictionary[String, int] = {}

## Path → the text that stands in for the file's own, or for one of its built-in scripts.
var _texts: Dictionary
var _saved_tokens: _ScriptTokens


static func read_all(files: Array[_SourceFile]) -> void:
	for file in files:
		file.read()


## The keys that only one of the two has, or that have another value.
static func differences(one: Dictionary, other: Dictionary) -> Array:
	if one.is_empty() or other.is_empty():
		return one.keys() if one else other.keys()
	var differs := func(key: String) -> bool: return one.get(key) != other.get(key)
	return one.merged(other).keys().filter(differs)


func _init(file: String, texts := {}, saved_tokens: _ScriptTokens = null) -> void:
	path = file
	_texts = texts
	_saved_tokens = saved_tokens


func read() -> void:
	var extension := path.get_extension()
	if extension == "gd":
		_read_script()
	elif ResourceFormat.is_text(path) or (ResourceFormat.is_binary(path) and _texts.has(path)):
		var read_model := _SceneModel.new(path)
		var text := _SceneText.new(_text(), path) if _texts.has(path) else _SceneText.read(path)
		SceneFromText.new(read_model, text).read()
		take_model(read_model)
	elif extension == "cs":
		facts.add_words(_text())
	elif extension == "txt" and FileAccess.get_size(path) < TEMPLATE_BYTES:
		# It may be the template of a script that is made while the game runs.
		var text := FileAccess.get_file_as_bytes(path).get_string_from_ascii()
		facts.add_words(text if text.contains("\nfunc ") else "")


## [param read_model] is null for a file that does not load.
func take_model(read_model: _SceneModel) -> void:
	model = read_model
	is_loaded = true
	if model == null:
		return
	facts.add_model(model)
	for id in model.built_ins:
		if model.built_ins[id].type == "GDScript":
			_add_script(id, _texts.get(id, model.built_ins[id].text))
	saved_shapes = facts.shapes


func _read_script() -> void:
	if _saved_tokens != null:
		_add_script(path, _saved_tokens)
		saved_shapes = facts.shapes
	if _texts.has(path) or _saved_tokens == null:
		facts = _Facts.new()
		_add_script(path, _text())


func _add_script(script_path: String, source: Variant) -> void:
	outlines[script_path] = _Outline.new(script_path, source)
	facts.add_script(outlines[script_path])


func _text() -> String:
	return _texts[path] if _texts.has(path) else TextFiles.read_saved(path)
