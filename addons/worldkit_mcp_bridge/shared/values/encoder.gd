@tool
extends RefCounted
## Turns a Variant into JSON for a reply, in a form that the decoder takes back.

const Equality := preload("equality.gd")
const JsonText := preload("../../core/json_text.gd")
const Limits := preload("../../generated/limits.gd")
const MathValues := preload("math_values.gd")
const NodeLookup := preload("../../core/node_lookup.gd")
const NotationParser := preload("notation_parser.gd")
const PackedData := preload("packed_data.gd")
const PropertyList := preload("property_list.gd")
const _Slot := preload("slot.gd")
const Validator := preload("../../core/validator.gd")

## The most characters for a value that is one of many, and for one that was asked for by name.
const BRIEF := 1500
const WHOLE := 12_000
## Starts the text that stands for a value too large to show. Written back, it keeps the value.
const CUT := "<cut: "
const MAX_DEPTH := 8

const CUT_WARNING := (
	"Large values and packed data are cut. Name one in properties to get it, up to %d characters;"
	% WHOLE + " a cut value written back is kept."
)

static var _cut_form := RegEx.create_from_string(
	r'^<cut: \w+( of length (?<length>\d+)(, starting ".*"|, with \d+ packed numbers)?'
	+ r"| of \d+ characters)?>$"
)

var has_cut := false
## For values that nobody has asked for by name.
var cuts_packed := false

var _root: Node
var _budget: int
var _left: int


## Nodes are shown by their path from [param root], which may be null.
func _init(root: Node, budget := BRIEF, is_unasked := false) -> void:
	_root = root
	_budget = budget
	cuts_packed = is_unasked


static func is_cut(value: Variant) -> bool:
	return value is String and str(value).begins_with(CUT) and _cut_form.search(str(value)) != null


## Whether the text of a cut value may have been made from [param value], as far as it tells.
static func may_stand_for(cut: String, value: Variant) -> bool:
	var length := _cut_form.search(cut).get_string("length")
	if length.is_empty() or value == null:
		return value != null and not cut.ends_with(" characters>")
	var is_alike := cut.begins_with("%s%s " % [CUT, type_string(typeof(value))])
	return is_alike and length.to_int() == len(str(value) if value is NodePath else value)


## Whether a read may have given [param json] for [param value].
static func is_read_as(root: Node, value: Variant, slot: _Slot, json: Variant) -> bool:
	for form: Array in [[WHOLE, false], [WHOLE, true], [BRIEF, true], [BRIEF, false]]:
		var budget: int = form[0]
		var is_unasked: bool = form[1]
		var encoder := new(root, budget, is_unasked)
		if Equality.same_json(encoder.encode(value, slot), json):
			return true
		if not encoder.has_cut and budget == BRIEF:
			break
	return false


## Without a [param slot], the value is written so that its type can be told from it.
func encode(value: Variant, slot: _Slot = null) -> Variant:
	_left = _budget
	return _encode(value, _Slot.new() if slot == null else slot, 0)


func encode_property(object: Object, info: Dictionary) -> Variant:
	var name: String = info.name
	return encode(object.get(name), _Slot.new(info))


func _encode(value: Variant, slot: _Slot, depth: int) -> Variant:
	_left -= 4
	if MathValues.COUNTS.has(typeof(value)):
		var text := var_to_str(value)
		_left -= text.length()
		return text
	match typeof(value):
		TYPE_NIL, TYPE_BOOL:
			return value
		TYPE_INT:
			var size: float = value
			return value if absf(size) <= Validator.MAX_SAFE_INTEGER else str(value)
		TYPE_FLOAT:
			var number: float = value
			return _encode_float(number)
		TYPE_STRING, TYPE_STRING_NAME:
			return _encode_text(value, slot)
		TYPE_OBJECT:
			return _encode_object(value, slot, depth)
		TYPE_CALLABLE, TYPE_SIGNAL, TYPE_RID:
			return "%s%s>" % [CUT, type_string(typeof(value))]
	if typeof(value) >= TYPE_DICTIONARY and (len(value) * 2 > _left or depth > MAX_DEPTH):
		return _cut(value)
	if _holds_objects(value, 0):
		return _encode_container(value, slot, depth)
	if cuts_packed and PackedData.count(value) > Limits.PACKED_NUMBERS:
		return _cut(value)
	return _within_budget(_notation(value), value)


# The shortest digits that give the same number, as in a saved scene: 0.1, not 0.10000000149.
func _encode_float(number: float) -> Variant:
	if not is_finite(number):
		return "nan" if is_nan(number) else ("inf" if number > 0 else "-inf")
	if PackedFloat32Array([number])[0] != number or number == floorf(number):
		return number
	return var_to_str(number).to_float()


func _encode_text(value: Variant, slot: _Slot) -> String:
	var text := str(value)
	if slot.type == TYPE_NIL and text.length() <= _left:
		var parser := NotationParser.new()
		parser.parse(text)
		if parser.is_valid or value is StringName:
			text = _notation(value)
	return _within_budget(text, value)


func _encode_object(value: Variant, slot: _Slot, depth: int) -> Variant:
	if not is_instance_valid(value):
		return null
	var object: Object = value
	var path := _path_of(object)
	if not path.is_empty():
		_left -= path.length()
		if slot.type == TYPE_OBJECT and not slot.classes.is_empty():
			return path
		return {"type": object.get_class(), "path": path}
	# Listing an atlas takes long, and each tile needs at least this much room.
	var tiles := object as TileSetSource
	var is_large := tiles != null and tiles.get_tiles_count() * 9 > _left
	if object is not Resource or object is Script or depth > MAX_DEPTH or _left <= 0 or is_large:
		has_cut = true
		return "%s%s>" % [CUT, object.get_class()]
	var properties := {}
	for info in PropertyList.changed(object):
		var name: String = info.name
		_left -= name.length()
		properties[name] = _encode(object.get(name), _Slot.new(info), depth + 1)
		if _left < -_budget:
			has_cut = true
			return "%s%s>" % [CUT, object.get_class()]
	return {"type": object.get_class(), "properties": properties}


# Empty for an embedded resource, which is shown by its properties instead.
func _path_of(object: Object) -> String:
	var node := object as Node
	if node != null and _root != null:
		var is_in_game := node.is_inside_tree() and not Engine.is_editor_hint()
		if is_in_game or node == _root or _root.is_ancestor_of(node):
			return NodeLookup.path_of(_root, node)
	var resource := object as Resource
	if resource != null and (resource is Script or not resource.is_built_in()):
		return resource.resource_path
	return ""


# The notation has no safe form for objects, so their containers are JSON lists and objects.
func _encode_container(value: Variant, slot: _Slot, depth: int) -> Variant:
	var encoded: Variant
	if value is Array:
		var items: Array = value
		var item_slot := _Slot.new(slot.inner_info())
		encoded = items.map(_encode_item.bind(item_slot, depth + 1))
	else:
		var key_slot := _Slot.new(slot.inner_info(0))
		var value_slot := _Slot.new(slot.inner_info(1))
		encoded = {}
		for key: Variant in value:
			var name: Variant = _encode_item(key, key_slot, depth + 1, true)
			var text := str(name) if name is String else JsonText.stringify(name)
			encoded[text] = _encode_item(value[key], value_slot, depth + 1)
	return _cut(value) if _left < -_budget else encoded


# In a JSON list or object of no declared type, text is text unless it names its type.
func _encode_item(value: Variant, slot: _Slot, depth: int, is_key := false) -> Variant:
	if slot.type != TYPE_NIL:
		return _encode(value, slot, depth)
	if value is String and not NotationParser.names_its_type(str(value)):
		return _within_budget(str(value), value)
	var encoded: Variant = _encode(value, slot, depth)
	if value is bool or MathValues.is_number(value):
		var is_ambiguous: bool = encoded is String or (value is float and value == floor(value))
		if is_key or is_ambiguous:
			return "%s(%s)" % [type_string(typeof(value)), var_to_str(value)]
	elif encoded is String and str(encoded).begins_with("["):
		return "Array[Variant](%s)" % encoded
	elif encoded is String and str(encoded).begins_with("{"):
		return "Dictionary[Variant, Variant](%s)" % encoded
	return encoded


# Also true of what is too deep or too wide to look through, which the budget then cuts.
func _holds_objects(value: Variant, depth: int) -> bool:
	if value is not Array and value is not Dictionary:
		return typeof(value) in [TYPE_OBJECT, TYPE_CALLABLE, TYPE_SIGNAL, TYPE_RID]
	if depth > MAX_DEPTH or len(value) > _budget:
		return true
	if value is Array:
		var items: Array = value
		return items.get_typed_builtin() == TYPE_OBJECT or items.any(_holds_objects.bind(depth + 1))
	var entries: Dictionary = value
	if TYPE_OBJECT in [entries.get_typed_key_builtin(), entries.get_typed_value_builtin()]:
		return true
	return (entries.keys() + entries.values()).any(_holds_objects.bind(depth + 1))


# As var_to_str, but on one line, with keys in their order and bytes as numbers.
func _notation(value: Variant) -> String:
	match typeof(value):
		TYPE_STRING:
			return JsonText.stringify(value)
		TYPE_STRING_NAME:
			return "&" + JsonText.stringify(str(value))
		TYPE_NODE_PATH:
			return "NodePath(%s)" % JsonText.stringify(str(value))
		TYPE_PACKED_BYTE_ARRAY, TYPE_PACKED_STRING_ARRAY:
			var items: Array = type_convert(value, TYPE_ARRAY)
			return "%s(%s)" % [type_string(typeof(value)), _joined(items)]
		TYPE_ARRAY:
			var items: Array = value
			var text := "[%s]" % _joined(items)
			var item_type := _type_name(items.get_typed_builtin())
			return "Array[%s](%s)" % [item_type, text] if items.is_typed() else text
		TYPE_DICTIONARY:
			var entries: Dictionary = value
			var pairs := PackedStringArray()
			for key: Variant in entries:
				pairs.append("%s: %s" % [_notation(key), _notation(entries[key])])
			var text := "{%s}" % ", ".join(pairs)
			var keys := _type_name(entries.get_typed_key_builtin())
			var values := _type_name(entries.get_typed_value_builtin())
			return "Dictionary[%s, %s](%s)" % [keys, values, text] if entries.is_typed() else text
	return var_to_str(value)


func _joined(items: Array) -> String:
	return ", ".join(PackedStringArray(items.map(_notation)))


func _type_name(type: int) -> String:
	return "Variant" if type == TYPE_NIL else type_string(type)


func _within_budget(text: String, value: Variant) -> String:
	if text.length() > maxi(_left, 256):
		return _cut(value)
	_left -= text.length()
	return text


func _cut(value: Variant) -> String:
	has_cut = true
	var is_text := typeof(value) in [TYPE_STRING, TYPE_STRING_NAME, TYPE_NODE_PATH]
	var start := ", starting " + JsonText.stringify(str(value).left(80)) if is_text else ""
	if (value is Array or value is Dictionary) and len(value) <= _budget:
		var numbers := PackedData.count(value)
		start = ", with %d packed numbers" % numbers if numbers > 0 else ""
	var length := len(str(value)) if is_text else len(value)
	return "%s%s of length %d%s>" % [CUT, type_string(typeof(value)), length, start]
