@tool
extends RefCounted
## Finds the edges of simple expressions among a script's tokens: a value, and the members, calls
## and subscripts after it.

const _ScriptTokens := preload("../../core/text/script_tokens.gd")

const _Kind := _ScriptTokens._Kind
const ENDS: Array[String] = ["\n", ";", ",", ")", "]", "}", ":"]
const OPERATOR_WORDS: Array[String] = ["and", "as", "else", "if", "in", "is", "not", "or"]


## The last token of the one that starts at [param start].
static func last_of(tokens: _ScriptTokens, start: int) -> int:
	var last := tokens.closing(start) if tokens.text(start) in ["(", "[", "{"] else start
	while true:
		var next := tokens.text(last + 1)
		if next == "." and tokens.kind(last + 2) == _Kind.NAME:
			last += 2
		elif next in ["(", "["] and tokens.line(last + 1) == tokens.line(last):
			last = tokens.closing(last + 1)
		else:
			break
	return last


## Whether no operator follows. The lines of a lambda inside brackets have no line ends.
static func is_over(tokens: _ScriptTokens, last: int) -> bool:
	if tokens.text(last + 1) in ENDS:
		return true
	var is_word := tokens.kind(last + 1) in [_Kind.NAME, _Kind.NODE_PATH]
	var is_new_line := tokens.line(last + 1) > tokens.line(last) and tokens.depth(last) > 0
	return is_word and is_new_line and tokens.text(last + 1) not in OPERATOR_WORDS


## The first token of each argument of the call whose name is at [param index].
static func arguments(tokens: _ScriptTokens, index: int) -> PackedInt32Array:
	return tokens.items(index + 1) if tokens.text(index + 1) == "(" else PackedInt32Array()
