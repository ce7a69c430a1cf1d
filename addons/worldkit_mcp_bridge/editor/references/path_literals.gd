@tool
extends RefCounted
## Finds the node paths that GDScript source spells out, outside comments and other strings.

const Syntax := preload("../../core/text/syntax.gd")

const STRING := "r?(?:" + Syntax.STRING + ")"
const NAME := Syntax.NAME
const PART := "(?:" + STRING + "|" + NAME + ")"
const SHORTHAND := r"(?:\$/?%?|%)" + PART + r"(?:[ \t]*/[ \t]*%?" + PART + ")*"
const CALLS := "get_node|get_node_or_null|has_node|get_node_and_resource|find_child|NodePath"
## After these words, "%" starts a path. After any other it is the remainder operator.
const KEYWORDS := "and|assert|await|elif|else|if|in|match|not|or|return|when|while"

static var _tokens := RegEx.create_from_string(
	(
		r"#.*|(?<class>(?m:^)class[ \t].*(?:\n(?:[ \t#].*|\r?(?=\n)))*+)"
		+ ("|(?<shorthand>" + SHORTHAND + ")")
		+ (r"|(?<![\p{L}\p{N}_])(?<chain>(?:self\.)?(?:get_parent\(\)\.)*)(?<call>" + CALLS + ")")
		+ (r"\(\s*(?<wrap>NodePath\(\s*)?[&^]?(?<argument>" + STRING + ")")
		+ r"(?=(?(<wrap>)\s*\)?)\s*(?<next>.?))"
		+ (r"|\^(?<loose>" + STRING + ")|" + STRING)
	)
)
static var _parts := RegEx.create_from_string(STRING + r"|[^\s$]")
static var _plain := RegEx.create_from_string("^/?%?" + NAME + "(?:/%?" + NAME + ")*$")
static var _operand_end := RegEx.create_from_string(
	r"""(?:[)\]}"']|(?<!\w)(?!(?:""" + KEYWORDS + r""")\W*$)[\w\p{L}]+\.?)[ \t]*(?:\\\s*)?\z"""
)


class _Literal:
	var path: String
	## Counted from 1.
	var line: int
	## Where it is in the source: all of `$A/B`, but only the string of `get_node("A/B")`.
	var start: int
	var end: int
	var is_shorthand := false
	## The path starts at the script's own node, or [member climbs] parents above it. False for
	## `other.get_node("A")`, `^"A"`, `find_child("A")`, `get_node("A" + b)` and in inner classes.
	var is_anchored := false
	## The number of `get_parent()` calls before `get_node`.
	var climbs := 0
	## The code expects that the node may be missing.
	var is_optional := false


## In the order of the source.
static func scan(source: String) -> Array[_Literal]:
	var found: Array[_Literal] = []
	_scan_range(source, 0, source.length(), found)
	var line := 1
	var counted := 0
	for literal in found:
		if literal.start > counted:
			line += source.count("\n", counted, literal.start)
		counted = literal.start
		literal.line = line
	return found


## The source text that puts [param path] in the place of [param literal], in the same style.
static func spell(source: String, literal: _Literal, path: String) -> String:
	var old := source.substr(literal.start, literal.end - literal.start)
	var quote := "'" if old.ends_with("'") else '"'
	var quoted := quote + path.replace("\\", "\\\\").replace(quote, "\\" + quote) + quote
	if not literal.is_shorthand:
		return quoted
	var is_bare := not old.ends_with(quote) and _is_bare(path)
	if old.begins_with("%") and path.begins_with("%"):
		return path if is_bare else "%" + quoted.erase(1)
	return "$" + (path if is_bare else quoted)


# These words are read as values, or are no names to the parser.
static func _is_bare(path: String) -> bool:
	for part in path.replace("%", "").split("/"):
		if part in ["true", "false", "null"]:
			return false
	return _plain.search(path) != null


static func _scan_range(source: String, from: int, to: int, found: Array[_Literal]) -> void:
	for token in _tokens.search_all(source, from, to):
		if token.get_start("class") >= 0:
			var first := found.size()
			_scan_range(source, token.get_start() + 1, token.get_end(), found)
			for index in range(first, found.size()):
				found[index].is_anchored = false
		elif token.get_start("shorthand") >= 0:
			if not _is_remainder(source, token.get_start()):
				var literal := _literal(token, "shorthand")
				literal.is_shorthand = true
				literal.is_anchored = true
				found.append(literal)
		elif token.get_start("call") >= 0:
			found.append(_call_literal(source, token))
		elif token.get_start("loose") >= 0:
			found.append(_literal(token, "loose"))


static func _is_remainder(source: String, at: int) -> bool:
	var before := source.substr(maxi(at - 64, 0), mini(at, 64))
	return source[at] == "%" and _operand_end.search(before) != null


static func _call_literal(source: String, token: RegExMatch) -> _Literal:
	var literal := _literal(token, "argument")
	var method := token.get_string("call")
	var at := token.get_start()
	var has_receiver := source.substr(maxi(at - 64, 0), mini(at, 64)).rstrip(" \t").ends_with(".")
	var is_whole := token.get_string("next") in [")", ","]
	literal.is_anchored = is_whole and not has_receiver and method.contains("_node")
	literal.climbs = token.get_string("chain").count("get_parent")
	literal.is_optional = method in ["get_node_or_null", "has_node"]
	return literal


static func _literal(token: RegExMatch, group: String) -> _Literal:
	var literal := _Literal.new()
	literal.start = token.get_start(group)
	literal.end = token.get_end(group)
	for part in _parts.search_all(token.get_string(group)):
		literal.path += _unquoted(part.get_string())
	return literal


static func _unquoted(part: String) -> String:
	if part.length() == 1:
		return part
	var text := part.trim_prefix("r")
	var marks := 3 if text.length() >= 6 and text.left(3) == text[0].repeat(3) else 1
	text = text.substr(marks, text.length() - 2 * marks)
	return text if part.begins_with("r") else text.c_unescape()
