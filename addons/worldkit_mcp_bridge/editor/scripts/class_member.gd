@tool
extends RefCounted
## One member of a script or of an engine class, or a function's parameter or local variable.

const _ClassMember := preload("class_member.gd")
const _ScriptTokens := preload("../../core/text/script_tokens.gd")
const Wording := preload("../../core/wording.gd")

const MAX_SIGNATURE := 400

## Such as "property", "method", "signal" or "local".
var kind: String
var name: String
## Of a script's member, it is put together when it is first asked for.
var signature: String:
	get:
		if signature.is_empty() and _tokens != null:
			var whole := annotations + _tokens.on_one_line(_first, _last, MAX_SIGNATURE)
			signature = Wording.clipped(whole.trim_suffix(":"), MAX_SIGNATURE)
		return signature
## In BBCode.
var description: String
## The setter and the getter of an engine property.
var accessors := PackedStringArray()
var is_enum_value := false
## Of a variable, or of what a method returns, such as "Array[Node]". Empty if none is declared.
var type := ""
var parameters: Array[_ClassMember] = []
## How many arguments a call needs, and whether it may have any number more.
var least := 0
var is_open_ended := false

## The rest is for scripts. The outline that declares it.
var owner: WeakRef
## Tokens: its name, the start of its value or 0, and the end of its declaration or its scope.
var at := 0
var value_at := 0
var end := 0
## Its type is that of its value: `:=`, or a constant.
var is_inferred := false
## Each with a space after it.
var annotations := ""
## Of an inner class: its outline.
var inner: RefCounted

var _tokens: _ScriptTokens
var _first := 0
var _last := 0
var _checksum := 0


## The variable, constant or parameter whose name is the token [param index].
static func variable(tokens: _ScriptTokens, index: int, variable_kind: String) -> _ClassMember:
	var member := new(variable_kind, tokens.text(index))
	member.at = index
	var next := index + 1
	if tokens.text(next) == ":" and tokens.text(next + 1) not in ["get", "set"]:
		member.type = type_at(tokens, next + 1)
		next = end_of_type(tokens, next + 1)
	if tokens.text(next) in ["=", ":="]:
		member.value_at = next + 1
		member.is_inferred = next == index + 2 or tokens.text(next) == ":="
		member.is_inferred = member.is_inferred or tokens.text(index - 1) == "const"
	elif tokens.text(next) == "in":
		member.value_at = next + 1
	return member


static func type_at(tokens: _ScriptTokens, start: int) -> String:
	var written := ""
	for index in range(start, end_of_type(tokens, start)):
		written += tokens.text(index)
	return written


## The token after the type that starts at [param start].
static func end_of_type(tokens: _ScriptTokens, start: int) -> int:
	if tokens.kind(start) != _ScriptTokens._Kind.NAME:
		return start
	var next := start + 1
	while tokens.text(next) == ".":
		next += 2
	return tokens.closing(next) + 1 if tokens.text(next) == "[" else next


func _init(p_kind: String, p_name: String, p_signature := "", p_description := "") -> void:
	kind = p_kind
	name = p_name
	signature = p_signature
	description = p_description


## Its declaration is from the token [param first] up to [param last].
func place(tokens: _ScriptTokens, first: int, last: int) -> void:
	_tokens = tokens
	_first = first
	_last = last


## As it is written, without any body; empty for a value of an enum.
func declaration() -> String:
	if _tokens == null:
		return ""
	var start := _tokens.offset(_first)
	return annotations + _tokens.source.substr(start, _tokens.end(_last - 1) - start)


## Of all its text, with any body.
func checksum() -> int:
	if _checksum == 0 and _tokens != null:
		var start := _tokens.offset(_first)
		_checksum = (annotations + _tokens.source.substr(start, _tokens.offset(end) - start)).hash()
	return _checksum


## Reads the parameters that the bracket [param open] starts, and the return type after them.
func read_parameters(tokens: _ScriptTokens, open: int) -> void:
	if tokens.text(open) != "(":
		return
	for start in tokens.items(open):
		var is_rest := tokens.text(start) == "..."
		var parameter := variable(tokens, start + int(is_rest), "parameter")
		is_open_ended = is_open_ended or is_rest
		if not is_rest:
			parameters.append(parameter)
			least += int(parameter.value_at == 0)
	var close := tokens.closing(open)
	if tokens.text(close + 1) == "->":
		type = type_at(tokens, close + 2)


func takes(count: int) -> bool:
	return count >= least and (is_open_ended or count <= parameters.size())


## Such as "hit(damage: int, by)".
func call_form() -> String:
	var parts := PackedStringArray()
	for parameter in parameters:
		var typed := parameter.name + (": " + parameter.type if parameter.type else "")
		parts.append(typed + (" = …" if parts.size() >= least else ""))
	return "%s(%s)" % [name, ", ".join(parts)]
