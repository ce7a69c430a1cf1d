@tool
extends RefCounted
## Pieces of regular expressions for GDScript source.

const STRING := (
	r'"{3}(?:\\[\s\S]|[^\\])*?"{3}|'
	+ r"'{3}(?:\\[\s\S]|[^\\])*?'{3}|"
	+ r'"(?:\\[\s\S]|[^\\"]++)*+"|'
	+ r"'(?:\\[\s\S]|[^\\']++)*+'"
)
const NAME := r"[\p{L}_][\p{L}\p{M}\p{N}_]*+"


## Matches [param pattern] only where it starts outside comments and strings.
static func in_code(pattern: String) -> RegEx:
	return RegEx.create_from_string("(?:#.*|%s)(*SKIP)(*FAIL)|%s" % [STRING, pattern])


## The line, from 1, of a position in a text.
static func line_at(text: String, position: int) -> int:
	return 1 if position == 0 else text.count("\n", 0, position) + 1
