@tool
extends RefCounted
## Finds the test, such as `if body is Hero:`, that tells a variable's class at some place.

const _ClassMember := preload("../scripts/class_member.gd")
const Facts := preload("facts.gd")
const _ScriptTokens := preload("../../core/text/script_tokens.gd")

const LEAVES: Array[String] = ["return", "continue", "break"]


## The name of the class, for the variable at the token [param index]; empty if no test from the
## token [param first] on tells it.
static func class_at(tokens: _ScriptTokens, first: int, index: int) -> String:
	var uses := tokens.find(tokens.text(index))
	for position in range(uses.bsearch(index) - 1, uses.bsearch(first) - 1, -1):
		var use := uses[position]
		if Facts.is_assigned(tokens, use):
			break
		var is_test := tokens.text(use + 1) == "is" and tokens.text(use - 1) != "."
		if is_test and _holds(tokens, use, index):
			return _ClassMember.type_at(tokens, use + (3 if tokens.text(use + 2) == "not" else 2))
	return ""


static func _holds(tokens: _ScriptTokens, test: int, index: int) -> bool:
	var start := tokens.statement_start(test)
	var line_end := tokens.statement_end(test)
	if tokens.text(start) not in ["if", "elif", "while"] or tokens.depth(test) > 1:
		return false
	var colon := tokens.next(":", start, line_end)
	var words := Array(range(start, colon)).map(tokens.text)
	var indentation := tokens.indentation(start).length()
	var block_end := tokens.block_end(line_end, indentation)
	var after := _ClassMember.end_of_type(tokens, test + 2 + int(tokens.text(test + 2) == "not"))
	if tokens.text(after + int(tokens.text(after) == ")")) in ["==", "!="]:
		return false
	var negations := words.count("not") + words.count("!")
	var is_negated := tokens.text(test + 2) == "not" or tokens.text(test - 1) in ["not", "!"]
	is_negated = is_negated or (
		tokens.text(test - 1) == "(" and tokens.text(test - 2) in ["not", "!"]
	)
	if not is_negated:
		var is_plain := not words.has("or") and not words.has("||") and words.count("if") < 2
		return is_plain and (negations == 0 or tokens.depth(test) == 0) and index <= block_end
	# What follows `if body is not Hero: return`, in the same block.
	var is_alone := not words.has("and") and not words.has("&&") and tokens.text(start) == "if"
	var last := colon + 1 if block_end == line_end else tokens.statement_start(block_end - 1)
	var is_left := tokens.text(last) in LEAVES
	is_left = is_left and tokens.indentation(last) == tokens.indentation(mini(line_end + 1, last))
	var outer_end := tokens.block_end(block_end, indentation - 1)
	return is_alone and is_left and index > block_end and index <= outer_end
