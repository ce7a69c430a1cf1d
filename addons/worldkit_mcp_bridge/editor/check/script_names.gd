@tool
extends "name_rules.gd"
## Finds the strings in a script that name an animation, a group, a bus and the like.

const Expressions := preload("../code/expressions.gd")
const NamedArguments := preload("../code/named_arguments.gd")
const _ScriptTokens := preload("../../core/text/script_tokens.gd")
const _Typer := preload("../code/typer.gd")

const PLAY_METHODS: Array[String] = [
	"get_animation", "play", "play_backwards", "play_section", "play_with_capture", "queue"
]
const PLAY_PROPERTIES: Array[String] = ["animation", "assigned_animation", "current_animation"]

var _typer: _Typer
var _tokens: _ScriptTokens


func check(typer: _Typer) -> void:
	_typer = typer
	_tokens = typer.tokens
	_check_actions()
	_check_animations()
	_check_themes()
	_with_strings(NamedArguments.groups(_tokens, NamedArguments.GROUP_READERS), check_group)
	_each(["get_bus_index"], check_bus)
	_each(["tr", "atr", "tr_n", "atr_n"], check_translation.bind(true))
	_each_on(["set_shader_parameter", "get_shader_parameter"], check_shader_parameter)
	_each_on(["travel", "start"], check_state)
	for index in _tokens.find("bus"):
		var name: Variant = _value_after(index)
		if name != null and _is_property_of(index, "AudioStreamPlayer"):
			check_bus(str(name), _tokens.line(index))


func _check_actions() -> void:
	for index in _tokens.find("InputMap"):
		if _tokens.text(index + 2) in ["add_action", "has_action"]:
			return
	_with_strings(NamedArguments.actions(_tokens), check_action)


func _check_animations() -> void:
	if _tokens.find("has_animation").is_empty():
		_each_on(PLAY_METHODS, check_animation.bind(true))
		for property in PLAY_PROPERTIES:
			for index in _tokens.find(property):
				if _value_after(index) != null and _typer.locals.at(index) == null:
					var players := _typer.placed_receivers(index)
					var is_set := _tokens.text(index + 1) == "="
					check_animation(players, str(_value_after(index)), _tokens.line(index), is_set)
	if _tokens.source.contains("parameters/"):
		_check_tree_parameters()


func _check_tree_parameters() -> void:
	for index in _tokens.find_kind(_ScriptTokens._Kind.STRING):
		var parameter: Variant = (
			_typer.string_at(index) if "parameters/" in _tokens.text(index) else null
		)
		var trees := _Places.listed(null)
		if parameter != null and _tokens.text(index - 1) == "[":
			var is_own := _tokens.text(index - 2) == "self"
			trees = places.of_script(_typer.outline) if is_own else _typer.ending_at(index - 2)
		elif parameter != null and _tokens.text(index - 2) in ["get", "set"]:
			trees = _typer.placed_receivers(index - 2)
		check_tree_parameter(trees, str(parameter), _tokens.line(index))


# A tool script may be part of the editor, whose theme has many more items.
func _check_themes() -> void:
	if _typer.outline.is_tool or not _tokens.source.contains("_theme_"):
		return
	for kind in Facts.THEME_METHODS:
		var folder := Facts.THEME_METHODS[kind]
		var overrides := _tokens.find("add_theme_%s_override" % kind)
		for index in _tokens.find("get_theme_" + kind) + overrides:
			var names := Array(Expressions.arguments(_tokens, index)).map(_typer.string_at)
			var holders := _typer.placed_receivers(index)
			var type := holders[0].native if holders else "Control"
			if names.is_empty() or names[0] == null or holders.any(_is_not.bind(type)):
				continue
			var item := folder.path_join(str(names[0]))
			if _tokens.text(index).begins_with("add_"):
				check_theme_item_is_read(type, item, _tokens.line(index))
			elif names.size() == 1 or names[1] != null:
				var theme_type := "" if names.size() == 1 else str(names[1])
				check_theme_item_is_set(type, item, theme_type, _tokens.line(index))


# Calls [param rule] with each of these arguments that is a string, and its line.
func _with_strings(arguments: PackedInt32Array, rule: Callable) -> void:
	for argument in arguments:
		if _typer.string_at(argument) != null:
			rule.call(_typer.string_at(argument), _tokens.line(argument))


# The same for the first argument of each call of the methods.
func _each(methods: Array, rule: Callable) -> void:
	for method: String in methods:
		for index in _tokens.find(method):
			_with_strings(Expressions.arguments(_tokens, index).slice(0, 1), rule)


# As [method _each], with what the method is called on before that.
func _each_on(methods: Array, rule: Callable) -> void:
	for method: String in methods:
		for index in _tokens.find(method):
			var arguments := Expressions.arguments(_tokens, index)
			if arguments.is_empty() or _typer.string_at(arguments[0]) == null:
				continue
			var holders := _typer.placed_receivers(index)
			var is_own := func(it: _ValueType) -> bool:
				return sources.member(it.outline, method) != null
			if not holders.any(is_own):
				rule.call(holders, _typer.string_at(arguments[0]), _tokens.line(index))


# The string that the name at this token is given, or is compared with.
func _value_after(index: int) -> Variant:
	var is_used := _tokens.text(index + 1) in ["=", "==", "!="] and _tokens.text(index - 1) != "var"
	return _typer.string_at(index + 2) if is_used else null


func _is_property_of(index: int, class_start: String) -> bool:
	var holders := _typer.receivers(index)
	var is_local := _tokens.text(index - 1) != "." and _typer.locals.at(index) != null
	return not is_local and holders and holders[0].native.begins_with(class_start)


static func _is_not(type: _ValueType, native: String) -> bool:
	return type.native != native
