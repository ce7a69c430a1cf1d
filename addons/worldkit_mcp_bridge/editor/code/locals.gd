@tool
extends RefCounted
## The parameters, variables and constants that a script's functions declare, and where each holds.

const _ClassMember := preload("../scripts/class_member.gd")
const _Outline := preload("../scripts/outline.gd")
const _ScriptTokens := preload("../../core/text/script_tokens.gd")

var _script: _Outline
var _tokens: _ScriptTokens
## Name → its declarations, in the order of the text.
var _by_name: Dictionary[String, Array] = {}
## A local → the token whose line's block it holds in, or for a variable after.
var _openers: Dictionary[_ClassMember, int] = {}


func _init(script: _Outline) -> void:
	_script = script
	_tokens = script.tokens
	var words := _tokens.find("var") + _tokens.find("const") + _tokens.find("for")
	words += _tokens.find("func") + _tokens.find("set")
	words.sort()
	for index in words:
		if _tokens.text(index - 1) != ".":
			_read(index)


## The local that the name at this token means, or null.
func at(index: int) -> _ClassMember:
	var declarations: Array = _by_name.get(_tokens.text(index), [])
	for position in range(declarations.size() - 1, -1, -1):
		var local: _ClassMember = declarations[position]
		if local.at <= index and index < end_of(local):
			# In `var speed = speed`, the second is the member.
			var is_on_its_line := _tokens.line(index) == _tokens.line(local.at)
			if not is_on_its_line or local.value_at == 0 or local.kind == "parameter":
				return local
			if index == local.at or index > _end_of_value(local):
				return local
	return null


## The token after the last in which it holds.
func end_of(local: _ClassMember) -> int:
	if local.end == 0:
		var opener := _openers[local]
		var around := _script.class_around(opener).member_around(opener)
		var least := _tokens.line_indentation(opener) + int(local.kind != "local")
		var depth := _tokens.depth(opener)
		local.end = _tokens.size() if around == null else around.end
		var line := _tokens.line(local.at) + 1
		var first := _tokens.first_from_line(line)
		# A function's parameters hold in all of it.
		while first < local.end and (around == null or around.at != opener + 1):
			var is_start := _tokens.text(first) not in ["\n", ")", "]", "}"]
			if _tokens.depth(first) < depth:
				local.end = first
			elif is_start and _tokens.depth(first) == depth:
				local.end = first if _tokens.line_indentation(first) < least else local.end
			first = _tokens.first_from_line(_tokens.line(first) + 1)
	return local.end


func _end_of_value(local: _ClassMember) -> int:
	var last := _tokens.statement_end(local.at)
	return mini(_tokens.next(":", local.value_at, last), _tokens.next(";", local.value_at, last))


func _read(index: int) -> void:
	var word := _tokens.text(index)
	var is_named := _tokens.kind(index + 1) == _ScriptTokens._Kind.NAME
	if word == "func" or word == "set":
		var open := index + (2 if is_named else 1)
		if _tokens.text(open) != "(":
			return
		if word == "func" or _tokens.text(_tokens.closing(open) + 1) == ":" and _is_setter(index):
			for start in _tokens.items(open):
				var name := start + int(_tokens.text(start) == "...")
				_add(_ClassMember.variable(_tokens, name, "parameter"), index)
	elif is_named:
		var around := _script.class_around(index).member_around(index)
		if around == null or around.at != index + 1:
			var kind := "item" if word == "for" else "local"
			_add(_ClassMember.variable(_tokens, index + 1, kind), index)


func _is_setter(index: int) -> bool:
	return _tokens.text(index - 1) in ["\n", ":", ","]


func _add(local: _ClassMember, opener: int) -> void:
	_openers[local] = opener
	var declarations: Array = _by_name.get_or_add(local.name, [])
	declarations.append(local)
