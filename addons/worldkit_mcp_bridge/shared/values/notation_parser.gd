@tool
extends RefCounted
## Reads Godot's notation for plain data, and so JSON too. Unlike str_to_var, it knows no
## Object(…) or Resource(…), which run code.

const Limits := preload("../../generated/limits.gd")
const MathValues := preload("math_values.gd")
const _Slot := preload("slot.gd")

const WORDS := {
	"true": true,
	"false": false,
	"null": null,
	"inf": INF,
	"-inf": -INF,
	"inf_neg": -INF,
	"nan": NAN,
}
const WORD_ENDS := ' \t\r\n,:()[]{}"'

# The commonest form, "Vector2(1, 2.5)", which is read without a walk over its characters.
static var _plain_numbers := RegEx.create_from_string(
	r"^(\w+)\(((?:-?\d+(?:\.\d+)?(?:, ?(?!\))|(?=\))))++)\)\z"
)
static var _typed_start := RegEx.create_from_string(r'^(?:\w+[(\[]|[&^]?")')

## False after [method parse] if the text was not one whole value.
var is_valid := true

var _text: String
var _at: int


## Whether the text starts as "Vector2(1, 2)" or "&\"name\"" do, and not as "5" or "true".
static func names_its_type(text: String) -> bool:
	return _typed_start.search(text) != null


func parse(text: String) -> Variant:
	_text = text
	_at = 0
	is_valid = true
	var quick := _plain_numbers.search(text)
	if quick != null:
		var type: int = _Slot.info_of_name(quick.get_string(1)).get("type", TYPE_NIL)
		if MathValues.COUNTS.has(type):
			var numbers := Array(quick.get_string(2).split_floats(","))
			var built: Variant = MathValues.from_numbers(type, numbers)
			return _fail() if built == null else built
	var value: Variant = _value(0)
	is_valid = is_valid and _peek().is_empty()
	return value if is_valid else null


func _value(depth: int) -> Variant:
	if depth > Limits.VALUE_DEPTH:
		return _fail()
	if _take("["):
		return _list("]", depth)
	if _take("("):
		return _list(")", depth)
	if _take("{"):
		return _dictionary(depth)
	if _take("&"):
		return StringName(_string())
	if _take("^"):
		return NodePath(_string())
	if _peek() == '"':
		return _string()
	var word := _word()
	if word in ["Array", "Dictionary"] and _take("["):
		return _typed_container(word, depth)
	if _take("("):
		return _construct(word, _list(")", depth))
	return _literal(word)


func _literal(word: String) -> Variant:
	if WORDS.has(word):
		return WORDS[word]
	var digits := word.lstrip("+-")
	# "007" is a name rather than a number.
	var is_padded := digits.begins_with("0") and digits.substr(1, 1).is_valid_int()
	if is_padded or not word.is_valid_float():
		return _fail()
	var limit := "9223372036854775808" if word.begins_with("-") else "9223372036854775807"
	var fits := digits.length() <= limit.length() and digits.lpad(limit.length(), "0") <= limit
	if word.is_valid_int() and fits:
		return word.to_int()
	return word.to_float()


func _list(closer: String, depth: int) -> Array:
	var items := []
	while is_valid and not _take(closer):
		items.append(_value(depth + 1))
		if not _take(",") and _peek() != closer:
			_fail()
	return items


func _dictionary(depth: int) -> Dictionary:
	var entries := {}
	while is_valid and not _take("}"):
		var key: Variant = _value(depth + 1)
		_expect(":")
		entries[key] = _value(depth + 1)
		if not _take(",") and _peek() != "}":
			_fail()
	return entries


func _typed_container(kind: String, depth: int) -> Variant:
	var first := _item_type()
	var second := _item_type() if kind == "Dictionary" and _take(",") else TYPE_NIL as int
	_expect("]")
	_expect("(")
	var plain: Variant = _value(depth + 1)
	_expect(")")
	if kind == "Array" and plain is Array:
		var items: Array = plain
		if _all_fit(items, first):
			return Array(items, first, &"", null)
	elif kind == "Dictionary" and plain is Dictionary:
		var entries: Dictionary = plain
		if _all_fit(entries.keys(), first) and _all_fit(entries.values(), second):
			return Dictionary(entries, first, &"", null, second, &"", null)
	return _fail()


# Objects are written as paths, so a container of them stays untyped until it is decoded.
func _item_type() -> int:
	var type: int = _Slot.info_of_name(_word()).get("type", TYPE_NIL)
	return TYPE_NIL as int if type == TYPE_OBJECT else type


func _all_fit(items: Array, type: int) -> bool:
	var fits := func(item: Variant) -> bool:
		return type in [TYPE_NIL, typeof(item)] or (type == TYPE_FLOAT and item is int)
	return items.all(fits)


func _construct(name: String, arguments: Array) -> Variant:
	var type: int = _Slot.info_of_name(name).get("type", TYPE_NIL)
	var value: Variant = null
	if arguments.size() == 1 and arguments[0] is String and type != TYPE_PACKED_STRING_ARRAY:
		value = _from_text(type, str(arguments[0]))
	elif type in [TYPE_INT, TYPE_FLOAT, TYPE_BOOL] and arguments.size() == 1:
		value = type_convert(arguments[0], type) if _all_fit(arguments, type) else null
	elif MathValues.COUNTS.has(type):
		value = MathValues.from_numbers(type, arguments)
	elif MathValues.PACKED_ITEMS.has(type):
		value = _packed(type, arguments)
	return _fail() if value == null else value


func _from_text(type: int, text: String) -> Variant:
	if type in [TYPE_NODE_PATH, TYPE_STRING_NAME]:
		return type_convert(text, type)
	if type == TYPE_COLOR and Color.from_string(text, Color(-1, 0, 0)).r >= 0:
		return Color(text)
	return null


func _packed(type: int, arguments: Array) -> Variant:
	var item_type := MathValues.PACKED_ITEMS[type]
	if arguments.size() == 1 and arguments[0] is Array:
		arguments = arguments[0]
	if not _all_fit(arguments, item_type) and MathValues.COUNTS.has(item_type):
		var count := MathValues.COUNTS[item_type]
		if arguments.size() % count != 0:
			return null
		var items := []
		for start in range(0, arguments.size(), count):
			items.append(MathValues.from_numbers(item_type, arguments.slice(start, start + count)))
		arguments = items
	return MathValues.pack(type, arguments) if _all_fit(arguments, item_type) else null


func _string() -> String:
	_expect('"')
	var start := _at
	while _at < _text.length() and _text[_at] != '"':
		_at += 2 if _text[_at] == "\\" else 1
	var json := JSON.new()
	is_valid = is_valid and json.parse(_text.substr(start - 1, _at - start + 2)) == OK
	_at += 1
	return json.data if is_valid else ""


func _word() -> String:
	_peek()
	var start := _at
	while _at < _text.length() and not WORD_ENDS.contains(_text[_at]):
		_at += 1
	return _text.substr(start, _at - start)


# The next character that is no space; empty at the end.
func _peek() -> String:
	while _at < _text.length() and _text.unicode_at(_at) <= 32:
		_at += 1
	return _text.substr(_at, 1)


func _take(character: String) -> bool:
	if _peek() != character:
		return false
	_at += 1
	return true


func _expect(character: String) -> void:
	is_valid = _take(character) and is_valid


func _fail() -> Variant:
	is_valid = false
	return null
