@tool
extends RefCounted
## How deeply GDScript's compiler recurses from one member of a script into another. It resolves
## them in the order of the text, and a member that another one names on the spot.

const _ScriptTokens := preload("script_tokens.gd")

const DECLARING: Array[String] = ["class", "const", "enum", "func", "signal", "var"]
## The levels that going into a member costs, besides those of its own expression.
const LINK := 2

var _tokens: _ScriptTokens
## By name, in the order of the text: the token at which a member's statement starts.
var _starts: Dictionary[String, int] = {}


func _init(tokens: _ScriptTokens) -> void:
	_tokens = tokens
	var function_indentation := -1
	var start := 0
	while start < tokens.size():
		var end := tokens.statement_end(start)
		var indentation := tokens.indentation(start).length()
		if end > start and (function_indentation < 0 or indentation <= function_indentation):
			function_indentation = indentation if _declare(start, end) == "func" else -1
		start = end + 1


## [param depths] has the depth of each statement's own expression, by its first token.
func deepest(depths: Dictionary[int, int]) -> int:
	var found := 0
	var waiting := _starts.duplicate()
	for first in _starts:
		# Of each member that is being resolved: its next token, and the depth inside it.
		var open: Array[Vector2i] = []
		var name := first
		while waiting.has(name) or open:
			if waiting.has(name):
				var start := _starts[name]
				var inner: int = LINK + depths.get(start, 0) + (open[-1].y if open else -LINK)
				found = maxi(found, inner)
				open.append(Vector2i(start, inner))
				waiting.erase(name)
			name = _tokens.text(open[-1].x)
			open[-1].x += 1
			if name == "\n":
				open.pop_back()
	return found


# Returns the keyword, if the statement declares something.
func _declare(start: int, end: int) -> String:
	for index in range(start, end):
		if _tokens.text(index) in DECLARING:
			if _tokens.kind(index + 1) == _ScriptTokens._Kind.NAME:
				_starts.get_or_add(_tokens.text(index + 1), start)
			return _tokens.text(index)
	return ""
