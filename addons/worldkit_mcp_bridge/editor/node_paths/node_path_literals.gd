@tool
extends RefCounted
## Finds the node paths that a script spells out: `$A/B`, `%A`, `^"A"` and `get_node("A")`.

const _ScriptTokens := preload("../../core/text/script_tokens.gd")
const _TokenKind := preload("../../core/text/script_tokens.gd")._Kind

const LOOKUPS: Array[String] = ["get_node", "get_node_or_null", "has_node", "get_node_and_resource"]
## These take a node path too, but nothing tells where it starts.
const OTHER_TAKERS: Array[String] = ["find_child", "NodePath"]


class _Literal:
	extends "path_use.gd"

	## What the source says, however [member path] has changed since.
	var written_path: String
	## Where it is in the source: all of `$A/B`, but only the string of `get_node("A/B")`.
	var start: int
	var end: int
	var is_shorthand := false
	## The path starts at the script's own node, or [member climbs] parents above it. False for
	## `other.get_node("A")`, `^"A"`, `find_child("A")`, `get_node("A" + b)` and in inner classes.
	var is_anchored := false
	## The code expects that the node may be missing.
	var is_optional := false
	## It is on a line with `@onready`, so it is looked up as soon as the scene is ready.
	var is_onready := false


## In the order of the source.
static func scan(tokens: _ScriptTokens, file := "") -> Array[_Literal]:
	var found: Array[_Literal] = []
	var indices := tokens.find_kind(_TokenKind.NODE_PATH) + tokens.find_kind(_TokenKind.STRING)
	indices.sort()
	var onready_lines := Array(tokens.find("@onready")).map(tokens.line)
	var class_edges := _inner_class_edges(tokens)
	for index in indices:
		var literal := _literal_at(tokens, index)
		if literal != null:
			literal.file = file
			literal.written_path = literal.path
			literal.start = tokens.offset(index) + (1 if tokens.prefix(index) in ["&", "^"] else 0)
			literal.end = tokens.end(index)
			literal.is_anchored = literal.is_anchored and class_edges.bsearch(index) % 2 == 0
			literal.is_onready = onready_lines.has(literal.line)
			if not literal.is_anchored:
				literal.obstacle = "It may mean this node, but only the running code can tell."
			found.append(literal)
	return found


## The source text that puts [param path] in the place of [param literal], in the same style.
static func spell(source: String, literal: _Literal, path: String) -> String:
	var old := source.substr(literal.start, literal.end - literal.start)
	var quote := "'" if old.ends_with("'") else '"'
	var quoted := in_quotes(path, quote)
	if not literal.is_shorthand:
		return quoted
	var is_bare := not old.ends_with(quote) and _is_bare(path)
	if old.begins_with("%") and path.begins_with("%"):
		return path if is_bare else "%" + quoted.erase(1)
	return "$" + (path if is_bare else quoted)


static func in_quotes(path: String, quote: String) -> String:
	return quote + path.replace("\\", "\\\\").replace(quote, "\\" + quote) + quote


# Whether the path can follow "$" without quotes.
static func _is_bare(path: String) -> bool:
	var names := path.replace("%", "").split("/")
	var tokens := _ScriptTokens.new("$" + path)
	var is_one_token := tokens.kind(0) == _TokenKind.NODE_PATH and tokens.value(0) == path
	return is_one_token and not ["true", "false", "null"].any(names.has)


# Null for a string that is no node path.
static func _literal_at(tokens: _ScriptTokens, index: int) -> _Literal:
	var is_wrapped := tokens.text(index - 2) == "NodePath"
	is_wrapped = is_wrapped and tokens.matches(index - 3, ["(", "NodePath", "("])
	is_wrapped = is_wrapped and tokens.text(index - 4) in LOOKUPS
	var first := index - (4 if is_wrapped else 2)
	var method := tokens.text(first) if tokens.text(first + 1) == "(" else ""
	var literal := _Literal.new(tokens.value(index), "", tokens.line(index))
	if tokens.kind(index) == _TokenKind.NODE_PATH:
		literal.is_shorthand = true
		literal.is_anchored = true
	elif method in LOOKUPS:
		while tokens.matches(first - 4, ["get_parent", "(", ")", "."]):
			literal.climbs += 1
			first -= 4
		first -= 2 if tokens.matches(first - 2, ["self", "."]) else 0
		var after := index + (2 if is_wrapped and tokens.text(index + 1) == ")" else 1)
		literal.is_anchored = tokens.text(after) in [")", ","] and tokens.text(first - 1) != "."
		literal.is_optional = method in ["get_node_or_null", "has_node"]
	elif method not in OTHER_TAKERS and tokens.prefix(index) != "^":
		return null
	return literal


# The tokens at which the script's inner classes start and end, in turn.
static func _inner_class_edges(tokens: _ScriptTokens) -> PackedInt32Array:
	var edges := PackedInt32Array()
	for index in tokens.find("class"):
		if tokens.indentation(index).is_empty() and tokens.text(index - 1) != ".":
			var last := tokens.statement_end(index)
			while last < tokens.size() - 1:
				if tokens.text(last + 1) != "\n" and tokens.indentation(last + 1).is_empty():
					break
				last = tokens.statement_end(last + 1)
			if edges.is_empty() or edges[-1] < index:
				edges.append_array([index, last])
	return edges
