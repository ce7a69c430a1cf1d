extends RefCounted
## The lines that may change one property, going by their text. A suspect is only a place to look:
## it is blamed if the value differs after it. So this errs towards too many.

enum _Kind {
	PLAIN,
	RETURN,  ## Its caller's line goes on after it, with no stop between.
	DEFERRED,  ## Its effect comes later in the frame.
}

const _ScriptTokens := preload("../../core/text/script_tokens.gd")
const _TokenKind := _ScriptTokens._Kind

const ASSIGNMENTS: Array[String] = [
	"=", "+=", "-=", "*=", "/=", "%=", "**=", "&=", "|=", "^=", "<<=", ">>="
]
## The methods that are given the name of a property or a method → which argument that is.
const BY_NAME: Dictionary[String, int] = {
	"set": 0,
	"set_indexed": 0,
	"set_deferred": 0,
	"set_group": 1,
	"set_group_flags": 2,
	"call": 0,
	"callv": 0,
	"call_deferred": 0,
	"call_group": 1,
	"call_group_flags": 2,
	"propagate_call": 0,
	"custom_step": 0,
	"execute": 0,
}
## What changes an array or a dictionary, through whichever variable holds it.
const CHANGERS := (
	"append append_array assign clear erase fill get_or_add insert merge pop_at pop_back pop_front"
	+ " push_back push_front remove_at resize reverse shuffle sort sort_custom"
)
const CONTAINER_STARTS: Array[String] = ["[", "{", "Array", "Dictionary"]

## Assigning to one of these names, or calling it, may change the property.
var names: Dictionary[String, bool] = {}
## With no object before it, a name counts only in these scripts. An empty path stands for all.
var own_scripts := PackedStringArray()
var is_container := false
## By [path, line].
var lines: Dictionary[Array, _Kind] = {}


func search(path: String, tokens: _ScriptTokens) -> void:
	var is_own := own_scripts.has(path) or own_scripts.has("")
	var changers := CHANGERS.split(" ") if is_container else PackedStringArray()
	for word in tokens.firsts:
		if names.has(word) or BY_NAME.has(word) or changers.has(word):
			var counts_alone := is_own or is_container or word in ["propagate_call", "emit_signal"]
			for index in tokens.find(word):
				if (counts_alone or _is_of_other(tokens, index)) and _may_write(tokens, index):
					_add(path, tokens, index)
	var containers := _containers(tokens)
	for index in tokens.find("]"):
		if tokens.text(index + 1) in ASSIGNMENTS:
			var open := tokens.opening(index)
			var may_be_object := not containers.has(tokens.text(open - 1))
			if is_container or (may_be_object and _may_name(tokens, open + 1)):
				_add(path, tokens, index)


static func _is_of_other(tokens: _ScriptTokens, index: int) -> bool:
	return tokens.text(index - 1) == "." and tokens.text(index - 2) != "self"


func _may_write(tokens: _ScriptTokens, index: int) -> bool:
	var word := tokens.text(index)
	if tokens.text(index - 1) in ["func", "signal"]:
		return false
	if tokens.text(index - 1) == "var":
		return names.has(word) and tokens.text(index - 2) == "@onready"
	if BY_NAME.has(word) and not is_container:
		var arguments := tokens.items(index + 1)
		var is_of_callable := word.begins_with("call") and _is_wanted(tokens.text(index - 2))
		var has_name := arguments.size() > BY_NAME[word] and not is_of_callable
		return not has_name or _may_name(tokens, arguments[BY_NAME[word]])
	if is_container or tokens.text(index + 1) == "(" or tokens.text(index + 2) in ["bind", "bindv"]:
		return true
	var after := index + 1
	while tokens.text(after) in [".", "["]:
		after = after + 2 if tokens.text(after) == "." else tokens.closing(after) + 1
	return tokens.text(after) in ASSIGNMENTS


# False only for a literal that is all of the argument or index, and names something else.
func _may_name(tokens: _ScriptTokens, index: int) -> bool:
	if tokens.kind(index) != _TokenKind.STRING or tokens.text(index + 1) not in [",", ")", "]"]:
		return true
	return Array(tokens.value(index).split(":")).any(_is_wanted)


func _is_wanted(word: String) -> bool:
	return names.has(word) or BY_NAME.has(word)


# The variables that are declared as arrays or dictionaries. Writing into those is frequent.
static func _containers(tokens: _ScriptTokens) -> Dictionary[String, bool]:
	var found: Dictionary[String, bool] = {}
	for index in tokens.find("var"):
		var start := tokens.text(index + 3)
		var is_packed := start.begins_with("Packed") and start.ends_with("Array")
		if tokens.text(index + 2) in [":", ":=", "="] and (is_packed or start in CONTAINER_STARTS):
			found[tokens.text(index + 1)] = true
	return found


# The engine stops at a statement's first line. Inside a lambda, that may be the token's own.
func _add(path: String, tokens: _ScriptTokens, index: int) -> void:
	var start := tokens.statement_start(index)
	var kind := _Kind.RETURN if tokens.text(start) == "return" else _Kind.PLAIN
	if tokens.text(index).ends_with("_deferred"):
		kind = _Kind.DEFERRED
	for line: int in [tokens.line(start), tokens.line(index)]:
		if lines.get([path, line]) != _Kind.DEFERRED:
			lines[[path, line]] = kind
