@tool
extends RefCounted
## Line numbers in any text.


## The line, from 1, of an offset in a text.
static func number_at(text: String, offset: int) -> int:
	return text.left(offset).count("\n") + 1
