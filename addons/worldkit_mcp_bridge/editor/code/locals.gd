@tool
extends RefCounted
## The parameters, variables and constants that a script's functions declare, and where each holds.

const _ClassMember := preload("../scripts/class_member.gd")
const _Outline := preload("../scripts/outline.gd")
const _ScriptTokens := preload("../../core/text/script_tokens.gd")

const BEFORE_DECLARATION: Array[String] = ["var", "const", "for", "(", ",", "..."]

var _script: _Outline
var _tokens: _ScriptTokens
## Name → its declarations, in the order of the text. They are read once it is asked for.
var _by_name: Dictionary[String, Array] = {}
## A local → the token whose line's block it holds in, or for a variable after.
var _openers: Dictionary[_ClassMember, int] = {}


func _init(script: _Outline) -> void:
	_script = script
	_tokens = script.tokens


## The local that the name at this token means, or that [param name] would mean there; or null.
func at(index: int, name := _tokens.text(index)) -> _ClassMember:
	if not _by_name.has(name):
		_by_name[name] = []
		for use in _tokens.find(name):
			if _tokens.text(use - 1) in BEFORE_DECLARATION:
				_read(use)
	var declarations := _by_name[name]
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


func _read(name: int) -> void:
	var word := _tokens.text(name - 1)
	if word in ["var", "const", "for"]:
		var around := _script.class_around(name).member_around(name)
		if around == null or around.at != name:
			_add(
				_ClassMember.variable(_tokens, name, "item" if word == "for" else "local"), name - 1
			)
		return
	var open := _tokens.enclosing(name)
	var opener := open - (2 if _tokens.text(open - 2) == "func" else 1)
	var is_setter := _tokens.text(opener) == "set" and _tokens.matches(name + 1, [")", ":"])
	is_setter = is_setter or _tokens.text(opener) == "set" and _tokens.text(name + 1) == ":"
	if _tokens.text(opener) == "func" or (is_setter and _tokens.text(opener - 1) in ["\n", ":"]):
		_add(_ClassMember.variable(_tokens, name, "parameter"), opener)


func _add(local: _ClassMember, opener: int) -> void:
	_openers[local] = opener
	_by_name[local.name].append(local)
