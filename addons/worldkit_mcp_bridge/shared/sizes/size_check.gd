@tool
extends RefCounted
## Refuses a value before the engine sees it, if it would pass a limit of `size_rules.gd`. What is
## over a limit already may still shrink.

const Codes := preload("../../generated/codes.gd")
const Limits := preload("../../generated/limits.gd")
const Nesting := preload("../../core/text/nesting.gd")
const _Reply := preload("../../core/reply.gd")
const Rules := preload("size_rules.gd")
const _SizeCheck := preload("size_check.gd")

const VECTORS: Array[int] = [TYPE_VECTOR2, TYPE_VECTOR2I, TYPE_VECTOR3, TYPE_VECTOR3I]

## Class → property → the rules that name it, so that any other write costs two look-ups.
static var _rules_by_class: Dictionary[String, Dictionary] = {}
static var _markup := RegEx.create_from_string(
	r"\[(?:table=|font_size=|outline_size=|(?:font|dropcap)\b[^\]]*\b(?:\w*size|s)=)\W?(\d+)"
)

## Object → property → the value that it is about to get.
var _planned := {}
var _reply: _Reply


func _init(reply: _Reply) -> void:
	_reply = reply


## [param member] is the part of a vector that is written, such as "x"; empty for all of it.
static func allows(
	holder: Object, name: String, value: Variant, reply: _Reply, member := ""
) -> bool:
	if _rules_of(holder).has(name) or name.contains("/") or holder is RichTextLabel:
		_SizeCheck.new(reply).plan(holder, name, value, member)
	if holder is AnimationMixer and name.begins_with("libraries"):
		_SizeCheck.new(reply).plan_libraries(holder as AnimationMixer, value)
	return not reply.failed


## For a key that the resource does not list yet, with its value as the client gave it.
static func allows_key(resource: Resource, key: String, given: Variant, reply: _Reply) -> bool:
	var pattern: String = Rules.INDEXED.get(resource.get_class(), "")
	for found in RegEx.create_from_string(pattern).search_all(key) if pattern else []:
		var digits: String = found.get_string(1)
		if digits.contains("-") or not digits.is_valid_int():
			var text := "%s needs an index in place of %s. Count from 0."
			reply.fail(Codes.PROPERTY_NOT_FOUND, text % [key, digits])
		elif digits.length() > 9 or digits.to_int() >= Limits.RESOURCE_PARTS:
			var text := "%s: an index goes up to %d. Number them from 0, without gaps."
			reply.fail(Codes.TOO_LARGE, text % [key, Limits.RESOURCE_PARTS - 1])
	if not reply.failed and str(given).is_valid_float():
		_SizeCheck.new(reply)._check_patterns(resource, key, str(given).to_float(), 0)
	return not reply.failed


## For values that belong to no object, such as settings. [param before] has all that the
## [param rules] name, and [param changes] those that are to change.
static func allows_values(
	rules: Array, before: Dictionary, changes: Dictionary, reply: _Reply
) -> bool:
	var check := _SizeCheck.new(reply)
	check._planned[before] = changes
	for rule: Array in rules:
		if before.has_all(_names_in(rule)):
			check._check_rule(before, rule)
	return not reply.failed


## Checks a value together with those that were planned before it.
func plan(holder: Object, name: String, value: Variant, member := "") -> void:
	var values: Dictionary = _planned.get_or_add(holder, {})
	if member:
		var whole: Variant = values.get(name, holder.get(name))
		if typeof(whole) not in VECTORS or typeof(value) not in [TYPE_INT, TYPE_FLOAT]:
			return
		whole[member] = value
		value = whole
	values[name] = value
	for rule: Array in _rules_of(holder).get(name, []):
		_check_rule(holder, rule)
	if name.contains("/"):
		_check_patterns(holder, name, value, holder.get(name))
	elif holder is RichTextLabel and name == "text":
		_check(Rules.MARKUP, _largest_tag(value), _largest_tag(holder.get(name)), name)
	elif holder is Resource:
		# A CSG mesh or a noise texture listens to the resource that it is made from.
		for connection: Dictionary in (holder as Resource).changed.get_connections():
			var callable: Callable = connection.callable
			var user := callable.get_object()
			var rules := {} if user == null else _rules_of(user)
			for rule: Array in rules.get("mesh", []) + rules.get("noise", []):
				_check_rule(user, rule)


## The editor applies RESET as it saves, and any other animation as the person previews it. Each
## property counts with its largest key.
func plan_animation(base: Node, animation: Animation) -> void:
	for track in animation.get_track_count():
		var type := animation.track_get_type(track)
		var target := base.get_node_and_resource(animation.track_get_path(track))
		var holder: Object = target[0] if target[1] == null else target[1]
		var names := str(target[2]).split(":", false)
		if holder == null or not names or type not in [Animation.TYPE_VALUE, Animation.TYPE_BEZIER]:
			continue
		var largest: Variant = null
		for key in animation.track_get_key_count(track):
			var value: Variant = animation.track_get_key_value(track, key)
			value = value[0] if type == Animation.TYPE_BEZIER else value
			largest = value if largest == null or _size(value) > _size(largest) else largest
		if largest != null:
			plan(holder, names[0], largest, names[1] if names.size() > 1 else "")


## [param value] is a library, or a dictionary of them.
func plan_libraries(mixer: AnimationMixer, value: Variant) -> void:
	var base := mixer.get_node_or_null(mixer.root_node)
	var libraries: Dictionary = value if value is Dictionary else {"": value}
	for library: Variant in libraries.values():
		if base != null and library is AnimationLibrary:
			var animations: AnimationLibrary = library
			for name in animations.get_animation_list():
				plan_animation(base, animations.get_animation(name))


static func _rules_of(object: Object) -> Dictionary:
	var type := object.get_class()
	if not _rules_by_class.has(type):
		var by_name := {}
		for classes in Rules.BY_CLASS:
			var is_meant := Array(classes.split(" ")).any(object.is_class)
			for rule: Array in Rules.BY_CLASS[classes] if is_meant else []:
				for name: String in _names_in(rule):
					by_name[name] = by_name.get(name, []) + [rule]
		_rules_by_class[type] = by_name
	return _rules_by_class[type]


static func _names_in(rule: Array) -> Array:
	var names := {}
	for factor in " ".join(PackedStringArray(rule.slice(1))).split(" "):
		if not factor.is_valid_float():
			names[factor.trim_prefix("/").get_slice(":", 0)] = true
	return names.keys()


# A vector counts as its length, a list as its size, a switch as 0 or 1, and a curve's data as its
# farthest point.
static func _size(value: Variant) -> float:
	if typeof(value) in [TYPE_BOOL, TYPE_INT, TYPE_FLOAT]:
		var number: float = type_convert(value, TYPE_FLOAT)
		return INF if is_nan(number) else absf(number)
	if typeof(value) in VECTORS:
		var vector: Vector3 = type_convert(value, TYPE_VECTOR3)
		return _size(vector.length())
	if value is Dictionary and "points" in value:
		var points: Array = type_convert(value.points, TYPE_ARRAY)
		return points.map(_size).max() if points else 0.0
	return len(value) if typeof(value) >= TYPE_ARRAY else 0


static func _largest_tag(text: Variant) -> float:
	var largest := 0.0
	for found in _markup.search_all(str(text)):
		largest = maxf(largest, found.get_string(1).to_float())
	return largest


func _check_patterns(holder: Object, name: String, value: Variant, old: Variant) -> void:
	for rule in Rules.BY_PATTERN:
		var measure: Array = rule[2]
		if holder.is_class(str(rule[0])) and name.match(str(rule[1])):
			_check(measure, _size(value), _size(old), name)


func _check_rule(holder: Variant, rule: Array) -> void:
	var measure: Array = rule[0]
	var amount := _amount(holder, rule)
	if amount > measure[0]:
		var names := " with ".join(PackedStringArray(_names_in(rule)))
		_check(measure, amount, _SizeCheck.new(_reply)._amount(holder, rule), names)


func _check(measure: Array, amount: float, old_amount: float, what: String) -> void:
	if amount > measure[0] and amount > old_amount:
		var text := "%s would make %s %s, and the limit is %d. Use less; Godot could hang or crash."
		var shown := String.num(amount, 0) if amount < 1e15 else String.num_scientific(amount)
		_reply.fail(Codes.TOO_LARGE, text % [what, shown, measure[1], measure[0]])


func _amount(holder: Variant, rule: Array) -> float:
	var sum := 0.0
	for term: String in rule.slice(1):
		var product := 1.0
		for factor in term.split(" "):
			var number := _factor(holder, factor.trim_prefix("/"))
			if number == 0 and not factor.begins_with("/"):
				product = 0
				break
			product = product / number if factor.begins_with("/") else product * number
		sum += product
	return sum


# A whole number counts as at least 1, since "no subdivision" still leaves one row. A resource
# counts as its own first rule, a path as the length of the curve that it leads to, and text as
# its depth as code.
func _factor(holder: Variant, factor: String) -> float:
	if factor.is_valid_float():
		return factor.to_float()
	var name := factor.get_slice(":", 0)
	var values: Dictionary = _planned.get(holder, {})
	var value: Variant = values[name] if values.has(name) else holder[name]
	if factor != name and typeof(value) in VECTORS:
		value = value[factor.get_slice(":", 1)]
	if value is String:
		var text: String = value
		return float(Nesting.depth_of(text, true)) if holder is Resource else text.to_float()
	if value is NodePath:
		var node: Node = holder
		var place: NodePath = value
		var path := node.get_node_or_null(place) as Path3D
		return 0.0 if path == null or path.curve == null else path.curve.get_baked_length()
	if value is Resource:
		var resource: Resource = value
		var rules := _rules_of(resource).values()
		var first: Array = rules[0][0] if rules else []
		return _amount(resource, first)
	return maxf(_size(value), 1) if value is int else _size(value)
