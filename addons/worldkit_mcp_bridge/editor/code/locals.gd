@tool
extends RefCounted
## The parameters, variables and constants that a script's functions declare, and where each holds.

const _ClassMember := preload("../scripts/class_member.gd")
const _Outline := preload("../scripts/outline.gd")
const _ScriptTokens := preload("../../core/text/script_tokens.gd")

const BEFORE_DECLARATION: Array[String] = ["var", "const", "for", "(", ",", "..."]
const HEADINGS: Array[String] = ["if", "elif", "else", "for", "while", "get", "set"]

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
		local.end = _tokens.size() if around == null else around.end
		# A function's parameters hold in all of it.
		if around == null or around.at != opener + 1:
			var is_nested := local.kind != "local" or _is_in_short_body(opener)
			var start := _line_start(opener) if _is_binding(opener) else opener
			local.end = _end_of_block(start, int(is_nested), mini(local.end, _end_of_lambda(start)))
	return local.end


# The first line after that of [param start] which is not indented by [param more] than it.
func _end_of_block(start: int, more: int, last: int) -> int:
	var least := _tokens.line_indentation(start) + more
	var depth := _tokens.depth(start)
	var first := _tokens.first_from_line(_tokens.line(start) + 1)
	while first < last:
		var is_start := _tokens.text(first) not in ["\n", ")", "]", "}"]
		if is_start and _tokens.depth(first) == depth and _tokens.line_indentation(first) < least:
			return first
		first = _tokens.first_from_line(_tokens.line(first) + 1)
	return last


# Inside brackets, a statement can only be in a lambda. One of a single line ends at a comma.
func _end_of_lambda(index: int) -> int:
	if _tokens.depth(index) == 0:
		return _tokens.size()
	var close := _tokens.closing(_tokens.enclosing(index))
	for start in range(index, _line_start(index) - 1, -1):
		if _tokens.text(start) == "func" and _tokens.depth(start) == _tokens.depth(index):
			var colon := _tokens.next(":", start, close)
			var is_short := _tokens.line(colon + 1) == _tokens.line(colon)
			return _tokens.next(",", colon, close) if is_short else close
	return close


# Whether it is in a body that follows its heading on the same line, as in `if a: var b = 1`.
func _is_in_short_body(index: int) -> bool:
	var first := _line_start(index)
	if first == index:
		return false
	var before := Array(range(first, index)).map(_tokens.text)
	return before[0] in HEADINGS or before.has("func") or _is_branch(first)


# Whether it is the `var` of a pattern, which holds in its branch.
func _is_binding(index: int) -> bool:
	if _tokens.text(index) != "var" or not _tokens.firsts.has("match"):
		return false
	var first := _line_start(index)
	return _tokens.next(":", first, index) == index and _is_branch(first)


# Whether the line that starts at [param first] is directly below a `match`.
func _is_branch(first: int) -> bool:
	var indentation := _tokens.line_indentation(first)
	for line in range(_tokens.line(first) - 1, 0, -1):
		var above := _tokens.first_from_line(line)
		var is_start := _tokens.text(above) not in ["\n", ")", "]", "}"]
		if is_start and _tokens.line_indentation(above) < indentation:
			return _tokens.text(above) == "match"
	return false


func _line_start(index: int) -> int:
	return _tokens.first_from_line(_tokens.line(index))


func _end_of_value(local: _ClassMember) -> int:
	var last := _tokens.statement_end(local.at)
	return mini(_tokens.next(":", local.value_at, last), _tokens.next(";", local.value_at, last))


func _read(name: int) -> void:
	var word := _tokens.text(name - 1)
	if word in ["var", "const", "for"]:
		var around := _script.class_around(name).member_around(name)
		if _is_binding(name - 1):
			var binding := _ClassMember.new("parameter", _tokens.text(name))
			binding.at = name
			_add(binding, name - 1)
		elif around == null or around.at != name:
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
