@tool
extends "reader.gd"
## The uses in GDScript. A relative path is certain only where Godot takes it for a file.

const PlaytestForm := preload("../text/playtest_form.gd")
const _TokenKind := _ScriptTokens._Kind

## These start a relative path at the script's folder.
const FROM_SCRIPT: Array[String] = ["preload", "extends", "@icon"]
## The methods of these start one at the project's root, as load() does.
const FROM_ROOT: Array[String] = ["ResourceLoader", "FileAccess", "DirAccess"]

## May be given beforehand, by a caller that has them already.
var tokens: _ScriptTokens


func _find_uses() -> void:
	if tokens == null:
		tokens = _ScriptTokens.new(text)
	var has_lookups := text.contains("_node")
	for index in tokens.find_kind(_TokenKind.STRING):
		var quoted := tokens.text(index)
		if quoted.contains(".") or quoted.contains("/") or tokens.text(index - 4) == "DirAccess":
			_read_string(index)
		if has_lookups and tokens.text(index - 2).contains("_node"):
			_read_lookup(index)
	if text.contains("root"):
		for index in tokens.find_kind(_TokenKind.NODE_PATH):
			_add_root_nodes(tokens.offset(index), tokens.value(index))
	if PlaytestForm.is_test(tokens):
		played_scene = PlaytestForm.scene_of(tokens)
	# Also in a script that is no test, since tests may share it.
	if text.contains("game.") or played_scene != null:
		_add_played_nodes(tokens, false)
	names = tokens.unqualified_names()
	for index in tokens.find("class_name"):
		if tokens.kind(index + 1) == _TokenKind.NAME and tokens.text(index - 1) != ".":
			declared_class = tokens.text(index + 1)


# Only one that starts outside any scene: at the tree's root, the running scene or an autoload.
func _read_lookup(index: int) -> void:
	var path := tokens.value(index)
	if tokens.text(index - 3) != "." or tokens.text(index + 1) != ")" or path.begins_with("/"):
		return
	var receiver := tokens.text(index - 4)
	var top := tokens.text(index - 6).trim_prefix("get_") if receiver == ")" else receiver
	if top == "root":
		_add(tokens.offset(index), _Kind.NODE, "/root/" + path)
	elif top == "current_scene":
		_add(tokens.offset(index), _Kind.NODE, path)
	elif receiver[0] != receiver[0].to_lower() and tokens.text(index - 5) != ".":
		_add(tokens.offset(index), _Kind.NODE, "/root/%s/%s" % [receiver, path])


func _read_string(index: int) -> void:
	# The function that is given the string, or else the word before it.
	var at := index - 2 if tokens.text(index - 1) == "(" else index - 1
	var taker := tokens.text(at)
	var receiver := tokens.text(at - 2) if tokens.text(at - 1) == "." else ""
	var is_loader := receiver in FROM_ROOT and taker != "create_temp"
	is_loader = is_loader or taker == "change_scene_to_file"
	var folder := ""
	if tokens.text(index + 1) not in ["+", "%", "."]:
		if taker in FROM_SCRIPT:
			folder = file.get_base_dir()
		elif is_loader or (taker == "load" and receiver.is_empty()):
			folder = "res://"
	var start := tokens.content_offset(index)
	var use := _add_string(start, tokens.content(index), tokens.value(index), folder)
	if use == null:
		return
	if taker == "str" and tokens.text(index + 1) == "," and _is_folder(use):
		if not tokens.value(index + 2).begins_with("/"):
			_make_start_of_name(use)
	if taker in ["preload", "extends"]:
		use.kind = _Kind.PRELOAD
	if taker not in FROM_SCRIPT:
		use.relative_path = ""
	if tokens.prefix(index) == "r":
		use.special += text[start - 1]
