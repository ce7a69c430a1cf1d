@tool
extends RefCounted
## What one file tells the rest of the project, in a form that can be looked up and compared. It is
## worked out from an outline or a model alone, so any thread may do that.

const _ClassMember := preload("../scripts/class_member.gd")
const _Outline := preload("../scripts/outline.gd")
const PathLiterals := preload("../files/path_literals.gd")
const _SceneModel := preload("scene_model.gd")
const _ScriptTokens := preload("../../core/text/script_tokens.gd")
const Uids := preload("../../core/uids.gd")

const _TokenKind := _ScriptTokens._Kind

## A key is one of these, and then a name or a path.
const NAME := "name:"  ## Its code has this identifier, or this node's name.
const STRING := "string:"  ## It has this short string.
const VALUE := "value:"  ## It stores this short string.
const WORD := "word:"  ## It stores a value under this name, or has it in a path or a list.
const BUILDS := "builds:"  ## Its code puts names together.
const DECLARES := "declares:"
const ASSIGNS := "assigns:"  ## To a name after a dot.
const SETS := "sets:"  ## To a name on its own.
const EXTENDS := "extends:"
const EMITS := "emits:"  ## A signal's name, a slash, and the number of arguments.
const USES := "uses:"  ## It loads this file along with itself.
const ATTACHES := "attaches:"
const INSTANCES := "instances:"
const ANIMATION := "animation:"
const GROUP := "group:"
const THEME_ITEM := "theme item:"  ## Such as "colors/font_color".
const THEME_TYPE := "theme type:"
const READS_THEME := "reads theme:"  ## The name of an item.
const ROOT := "root:"  ## The name of its root node.
const MAKES := "makes:"  ## A kind of thing that its code makes, a slash, and its name or "*".
const MAX_STRING := 80
## A method → the kind of thing that it makes, and which argument names it.
const MAKERS: Dictionary[String, Array] = {
	"add_to_group": ["group", 0],
	"add_action": ["action", 0],
	"add_animation": ["animation", 0],
	"add_animation_library": ["animation", -1],
	"rename_animation": ["animation", 1],
	"duplicate_animation": ["animation", 1],
	"add_node": ["state", 0],
	"set_bus_name": ["bus", 1],
	"set_bus_layout": ["bus", -1],
	"add_message": ["translation", 0],
	"add_translation": ["translation", -1],
	"add_user_signal": ["signal", 0],
	"set_type_variation": ["theme type", 0],
}
## What methods call each kind of theme item → what files call it.
const THEME_METHODS: Dictionary[String, String] = {
	"color": "colors",
	"constant": "constants",
	"font": "fonts",
	"font_size": "font_sizes",
	"icon": "icons",
	"stylebox": "styles",
}

static var _placeholder := RegEx.create_from_string(r"%[-+\d.]*[sd]|\{\w*\}")
static var _name_shape := RegEx.create_from_string(r"^(?=.*\w{3})[\w*]+\z")
static var _word := RegEx.create_from_string(r"\w+")

## The set of its keys.
var keys := {}
## "path:name" → a checksum of that member's declaration. With no name, of the script's heading.
var shapes: Dictionary[String, int] = {}
## "path:name=" → a checksum of all the code that gives that name a value.
var values: Dictionary[String, int] = {}
## The shapes of the names that its code puts together, such as "attack_*".
var built_shapes := []
## Each uid that it loads → where that led as it was read.
var uid_paths: Dictionary[String, String] = {}


## The project's input actions, and the engine's.
static func actions() -> PackedStringArray:
	var names := PackedStringArray()
	for info in ProjectSettings.get_property_list():
		var name: String = info.name
		if name.begins_with("input/") and not name.contains("."):
			names.append(name.trim_prefix("input/"))
	return names


## If the string at this token is joined to something or filled in, and what comes of that may be a
## name: its shape, with stars. Otherwise empty.
static func built_shape(tokens: _ScriptTokens, index: int) -> String:
	var before := tokens.text(index - 1)
	var after := tokens.text(index + 1)
	var is_in_str := before == "(" and after == "," and tokens.text(index - 2) == "str"
	var shape := ""
	if after == "%" or tokens.text(index + 2) == "format":
		shape = _placeholder.sub(tokens.value(index), "*", true)
	elif before == "+" or after == "+" or is_in_str:
		shape = ("*" if before == "+" else "") + tokens.value(index)
		shape += "*" if after == "+" or is_in_str else ""
	return shape if shape.contains("*") and _name_shape.search(shape) != null else ""


## Of one of the keys of [member shapes].
static func name_in_shape(key: String) -> String:
	return key.substr(key.rfind(":") + 1)


## Whether the name at [param index] is given a new value there, other than by its declaration.
static func is_assigned(tokens: _ScriptTokens, index: int) -> bool:
	return tokens.text(index + 1) == "=" and tokens.text(index - 1) not in ["var", "const", ":"]


## The string that an argument is, or that a constant of the same script holds; otherwise null.
static func string_at(outline: _Outline, index: int) -> Variant:
	var tokens := outline.tokens
	if tokens.text(index + 1) not in [",", ")", "]", "\n", ":", ";", "and", "or"]:
		return null
	if tokens.kind(index) == _TokenKind.STRING:
		return tokens.value(index)
	var constant: _ClassMember = outline.by_name.get(tokens.text(index))
	if constant == null or constant.kind != "constant":
		return null
	var at := constant.value_at
	var is_string := tokens.kind(at) == _TokenKind.STRING and tokens.text(at + 1) == "\n"
	return string_at(outline, at) if is_string else null


func add_script(script: _Outline) -> void:
	var tokens := script.tokens
	for first: int in tokens.firsts.values():
		_add_token(tokens, first)
	_add_calls(script)
	for index in tokens.find("="):
		if tokens.kind(index - 1) == _TokenKind.NAME and is_assigned(tokens, index - 1):
			var kind := ASSIGNS if tokens.text(index - 2) == "." else SETS
			keys[kind + tokens.text(index - 1)] = true
			_add_code(script, tokens.text(index - 1), _checksum_of_value(script, index + 1))
	for target in PathLiterals.preloads(script.path, tokens):
		keys[USES + _path_of(target)] = true
	keys[EXTENDS + _path_of(script.base)] = true
	var heading := []
	for outline in script.all_classes():
		heading.append([outline.base, outline.base_names, outline.title(), outline.is_tool])
		heading.append([outline.is_abstract, outline.is_whole()])
		for member in outline.members:
			_add_member(outline, member)
			if "@abstract" in member.annotations:
				heading.append(member.signature)
	shapes[script.path + ":"] = heading.hash()


func add_model(model: _SceneModel) -> void:
	for dependency in model.dependencies:
		keys[USES + dependency.file] = true
		_path_of(dependency.uid)
	keys[ROOT + model.root_name] = true
	for scene in model.instanced:
		keys[INSTANCES + scene] = true
	for connection in model.connections:
		keys[STRING + connection.method] = true
		keys[STRING + connection.signal_name] = true
	for entry: _SceneModel._Entry in model.entries.values() + model.resources.values():
		for group in entry.groups:
			keys[GROUP + group] = true
		for name: String in entry.parts if entry.type == "SpriteFrames" else {}:
			keys[ANIMATION + name] = true
		for held in entry.node_paths:
			if ":" in held.path or "/root/" in held.path:
				_add_parts(str(held.path))
		for track in entry.tracks:
			_add_parts(track.path.substr(track.path.find(":")) if ":" in track.path else "")
			for one in track.keys:
				keys[WORD + str(one.name)] = true
		for name in entry.values:
			_add_value(entry, name)


## For a language that is not read: any word in it may be a member or a string.
func add_words(text: String) -> void:
	for found in _word.search_all(text):
		keys[DECLARES + found.get_string()] = true
		keys[STRING + found.get_string()] = true
	for method in MAKERS:
		if keys.has(STRING + method.to_pascal_case()):
			keys["%s%s/*" % [MAKES, MAKERS[method][0]]] = true


func _path_of(target: String) -> String:
	if not target.begins_with("uid://"):
		return target
	uid_paths[target] = Uids.path_of(target)
	return uid_paths[target]


func _add_token(tokens: _ScriptTokens, first: int) -> void:
	var text := tokens.text(first)
	match tokens.kind(first):
		_TokenKind.NAME:
			keys[NAME + text] = true
		_TokenKind.STRING when text.length() <= MAX_STRING:
			var value := tokens.value(first)
			keys[STRING + value] = true
			if value.contains(":") or value.begins_with("/root/"):
				_add_parts(value)
			for index in tokens.find(text):
				var shape := built_shape(tokens, index)
				if shape and not built_shapes.has(shape):
					keys[BUILDS] = true
					built_shapes.append(shape)
		_TokenKind.NODE_PATH:
			for name in tokens.value(first).split("/"):
				keys[NAME + name.trim_prefix("%")] = true


# Of a node path with properties, a list or an expression.
func _add_parts(text: String) -> void:
	for found: RegExMatch in [] if text.contains("://") else _word.search_all(text):
		keys[WORD + found.get_string()] = true


func _add_calls(script: _Outline) -> void:
	var tokens := script.tokens
	for method in MAKERS:
		for index in tokens.find(method) if keys.has(NAME + method) else PackedInt32Array():
			var arguments := tokens.items(index + 1)
			var position: int = MAKERS[method][1]
			var name: Variant = null
			if position >= 0 and position < arguments.size():
				name = string_at(script, arguments[position])
			if tokens.text(index - 1) != "func":
				keys["%s%s/%s" % [MAKES, MAKERS[method][0], "*" if name == null else name]] = true
	for kind: String in THEME_METHODS if tokens.source.contains("heme") else {}:
		for index in tokens.find("get_theme_" + kind) + tokens.find("get_" + kind):
			keys[READS_THEME + tokens.value(index + 2)] = true
		for index in tokens.find("add_theme_%s_override" % kind) + tokens.find("set_" + kind):
			keys["%stheme item/%s" % [MAKES, tokens.value(index + 2)]] = true
	for index in tokens.find("emit"):
		var count := tokens.items(index + 1).size() if tokens.text(index + 1) == "(" else -1
		keys["%s%s/%d" % [EMITS, tokens.text(index - 2), count]] = true
	for index in tokens.find("emit_signal"):
		var arguments := tokens.items(index + 1)
		if arguments:
			keys["%s%s/%d" % [EMITS, tokens.value(arguments[0]), arguments.size() - 1]] = true


func _add_member(outline: _Outline, member: _ClassMember) -> void:
	var tokens := outline.tokens
	var declaration := member.declaration()
	var names := [member.name]
	if member.kind in ["property", "constant"]:
		_add_code(outline, member.name, member.checksum())
	if member.kind == "enum":
		var open := member.at + (1 if member.name else 0)
		names.append_array(Array(tokens.items(open)).map(tokens.text))
	for name: String in names:
		if name:
			keys[DECLARES + name] = true
			var key := "%s:%s" % [outline.path, name]
			shapes[key] = [shapes.get(key), outline.inner_name, declaration].hash()


func _add_code(script: _Outline, name: String, checksum: int) -> void:
	var key := "%s:%s=" % [script.path, name]
	values[key] = [values.get(key), checksum].hash()


# Of its statement, and of the whole function if the value may come from a local there.
static func _checksum_of_value(script: _Outline, start: int) -> int:
	var tokens := script.tokens
	var around := script.class_around(start).member_around(start)
	if around == null:
		return 0
	var first := start + int(tokens.text(start) == "(")
	for index in tokens.find(tokens.text(first)):
		var may_declare := tokens.text(index - 1) in ["var", "for", "(", ","]
		if may_declare and index > around.at and index < start:
			return around.checksum()
	var offset := tokens.offset(start)
	return tokens.source.substr(offset, tokens.offset(tokens.statement_end(start)) - offset).hash()


func _add_value(entry: _SceneModel._Entry, name: String) -> void:
	var value := entry.values[name]
	if value.type in [TYPE_STRING, TYPE_STRING_NAME] and value.text.length() <= MAX_STRING:
		keys[VALUE + value.text] = true
	var is_list := (
		value.type in [TYPE_ARRAY, TYPE_PACKED_STRING_ARRAY] and entry.values.has("script")
	)
	if is_list or name == "advance_expression" or value.text.begins_with("/root/"):
		_add_parts(value.text)
	if not name.contains("/"):
		keys[WORD + name] = true
	if name == "script":
		keys[ATTACHES + value.text] = true
	elif name.begins_with("theme_override_"):
		keys[THEME_ITEM + name.trim_prefix("theme_override_")] = true
	elif entry.type == "Theme" and name.contains("/"):
		keys[THEME_TYPE + name.get_slice("/", 0)] = true
		keys[THEME_ITEM + name.substr(name.find("/") + 1)] = true
