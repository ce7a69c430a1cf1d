@tool
extends RefCounted
## A value in the text of a .tscn or .tres, with its place: that of an attribute or a property, or
## a part of one. Nothing is evaluated, so reading a value can run no code.

const _SceneValue := preload("scene_value.gd")

const STRING := r'"(?:[^"\\]++|\\[\s\S])*+"'
const _SKIP_STRINGS_AND_COMMENTS := "(?:;.*|" + STRING + ")(*SKIP)(*FAIL)|"

# In each of these, group 1 is the part's name and group 2 the part.
static var _string := RegEx.create_from_string(";.*(*SKIP)(*FAIL)|()(%s)" % STRING)
static var _string_with_path := RegEx.create_from_string(
	r'(?="(?:[^"\\:]++|\\[\s\S]|:(?!//))*+://)()(%s)|' % STRING
	+ _SKIP_STRINGS_AND_COMMENTS.trim_suffix("|")
)
static var _node_path := RegEx.create_from_string(
	_SKIP_STRINGS_AND_COMMENTS + r"(NodePath)\(\s*(%s)" % STRING
)
static var _resource_id := RegEx.create_from_string(
	_SKIP_STRINGS_AND_COMMENTS + r'((?:Ext|Sub)Resource)\(\s*("[^"]*"|[^\s")]*)\s*\)'
)

## Of the attribute or property. For a part: "NodePath", "ExtResource", "SubResource" or empty.
var name: String
## Where the value starts, counted from 1.
var line: int
## The offsets of the value, quotes included; [member end] is one past its last character.
var start: int
var end: int
## The text between those offsets.
var written: String


## What a string literal stands for. Any other text is returned as it is.
static func unquoted(literal: String) -> String:
	if not literal.ends_with('"'):
		return literal
	var inner := literal.left(-1).substr(2 if literal.begins_with("&") else 1)
	if not inner.contains("\\"):
		return inner
	# c_unescape() would misread an escaped backslash that is followed by a letter.
	var pieces := inner.split("\\\\")
	for index in pieces.size():
		pieces[index] = pieces[index].c_unescape()
	return "\\".join(pieces)


## A whole file as one value, to list its parts. That works even where its syntax is broken.
static func whole(file_text: String) -> _SceneValue:
	var value := new()
	value.line = 1
	value.end = file_text.length()
	value.written = file_text
	return value


## The content of a string, or else the value as it is written.
func text() -> String:
	return unquoted(written)


func strings() -> Array[_SceneValue]:
	return _parts(_string, '"')


## The string literals that have "://" in them.
func strings_with_paths() -> Array[_SceneValue]:
	return _parts(_string_with_path, "://")


## The string in each `NodePath("…")`.
func node_paths() -> Array[_SceneValue]:
	return _parts(_node_path, "NodePath(")


## The id in each `ExtResource("…")` and `SubResource("…")`.
func resource_ids() -> Array[_SceneValue]:
	return _parts(_resource_id, "Resource(")


# Most values lack [param clue], and looking for that is much faster than the pattern.
func _parts(pattern: RegEx, clue: String) -> Array[_SceneValue]:
	var parts: Array[_SceneValue] = []
	if not written.contains(clue):
		return parts
	var part_line := line
	var counted := 0
	for found in pattern.search_all(written):
		part_line += written.substr(counted, found.get_start() - counted).count("\n")
		counted = found.get_start()
		var part := new()
		part.name = found.get_string(1)
		part.line = part_line
		part.start = start + found.get_start(2)
		part.end = start + found.get_end(2)
		part.written = found.get_string(2)
		parts.append(part)
	return parts
