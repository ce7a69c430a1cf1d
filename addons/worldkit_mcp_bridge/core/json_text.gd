@tool
extends RefCounted
## JSON that other parsers take: Godot leaves control characters raw, and writes `\v`. It also
## lets half a surrogate pair through, which is no UTF-8 and so ends a WebSocket.

const HALF_PAIR := r"[\x{d800}-\x{dfff}]"

static var _half_pair := RegEx.create_from_string(HALF_PAIR)
static var _invalid := RegEx.create_from_string(r"\\\\(*SKIP)(*FAIL)|\\v|[\x01-\x1f]|" + HALF_PAIR)


static func stringify(value: Variant) -> String:
	var text := JSON.stringify(value, "", false, true)
	if _invalid.search(text) == null:
		return text
	var pieces := _half_pair.sub(text, "\ufffd", true).split("\\\\")
	for index in pieces.size():
		pieces[index] = pieces[index].replace("\\v", "\\u000b")
	text = "\\\\".join(pieces)
	for code in range(1, 32):
		text = text.replace(char(code), "\\u%04x" % code)
	return text


## Null for text that is not JSON; logs nothing.
static func parse(text: String) -> Variant:
	var json := JSON.new()
	return json.data if json.parse(text) == OK else null


static func byte_size(value: Variant) -> int:
	return stringify(value).to_utf8_buffer().size()
