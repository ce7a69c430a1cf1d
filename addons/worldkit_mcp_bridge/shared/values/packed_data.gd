@tool
extends RefCounted
## Tells the bulk that Godot stores for itself, such as a mesh's surfaces, from the few points that
## someone may want to read.

const Limits := preload("../../generated/limits.gd")
const MathValues := preload("math_values.gd")
const SceneText := preload("../../core/text/scene_text.gd")

const MAX_DEPTH := 4
## In a file, a number takes about this many characters.
const NUMBER_LENGTH := 6

# Strings are matched only to be passed over.
static var _in_text := RegEx.create_from_string(
	"(?:%s)(*SKIP)(*F)|" % SceneText._STRING
	+ r"\b(Packed(?!String)\w+Array)\(([^()\n]{%d,}+)\)" % (Limits.PACKED_NUMBERS * NUMBER_LENGTH)
)
static var _cut_in_text := RegEx.create_from_string(
	"(?:%s)(*SKIP)(*F)|" % SceneText._STRING + r"<cut: Packed\w+ of \d+ characters>"
)


## The numbers in the packed arrays that [param value] is or holds, outside of any object.
static func count(value: Variant, depth := 0) -> int:
	var item_type: int = MathValues.PACKED_ITEMS.get(typeof(value), TYPE_STRING)
	if item_type != TYPE_STRING:
		return len(value) * MathValues.COUNTS.get(item_type, 1)
	var total := 0
	if depth < MAX_DEPTH and (value is Array or value is Dictionary):
		for item: Variant in value:
			total += count(value[item] if value is Dictionary else item, depth + 1)
	return total


## The text of a scene or resource file without its bulk. Each line keeps its number.
static func cut_from(text: String) -> String:
	var parts := PackedStringArray()
	var at := 0
	for found in _in_text.search_all(text):
		parts.append(text.substr(at, found.get_start() - at))
		var length := found.get_end(2) - found.get_start(2)
		parts.append("<cut: %s of %d characters>" % [found.get_string(1), length])
		at = found.get_end()
	return "".join(parts) + text.substr(at)


## Whether the text came from [method cut_from], and lacks data.
static func is_cut_from(text: String) -> bool:
	return text.contains("<cut: ") and _cut_in_text.search(text) != null
