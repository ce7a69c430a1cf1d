extends "property_reader.gd"
## Tells whether a condition holds in the game: a comparison, a node's presence or a signal.

const Codes := preload("../../generated/codes.gd")
const _Comparison := _Condition._Comparison
const _Condition := preload("../../generated/types/condition.gd")
const _Decoder := preload("../../shared/values/decoder.gd")
const Equality := preload("../../shared/values/equality.gd")
const Likeness := preload("likeness.gd")
const _Listener := preload("signal_listener.gd")
const PropertyList := preload("../../shared/values/property_list.gd")
const _SignalLog := preload("signal_log.gd")
const Wording := preload("../../core/wording.gd")

const PRESENCE: Array[_Comparison] = [_Comparison.EXISTS, _Comparison.ABSENT]
const EQUALITY: Array[_Comparison] = [_Comparison.EQUAL, _Comparison.NOT_EQUAL]
## Beside a signal or a presence, these values add nothing. Clients that fill every field send them.
const IDLE_VALUES := [null, "", "null", true, "true"]

var _condition: _Condition
var _comparison: _Comparison
var _symbol: String
var _listener: _Listener
var _had_scene := true
## The wanted value, as decoded for each type that the property has held.
var _wanted: Dictionary[int, Variant] = {}


## Clients that must fill every field send a condition that names nothing.
static func is_blank(it: _Condition) -> bool:
	return it == null or not (it.has_node_path or it.has_property or it.has_signal_)


func _init(condition: _Condition, signals: _SignalLog, reply: _Reply) -> void:
	super(condition.node_path if condition.has_node_path else ".", condition.property, reply)
	_condition = condition
	_comparison = condition.comparison
	_symbol = _Condition.COMPARISON_WORDS[_comparison]
	if condition.has_property == (condition.has_signal_ or _comparison in PRESENCE):
		var text := 'A condition needs one of: property with value, signal, "exists", "absent".'
		reply.fail(Codes.INVALID_ARGUMENT, text)
	elif condition.has_property and condition.value == null:
		var text := 'The condition on %s has no value. For null, send the text "null".'
		reply.fail(Codes.INVALID_ARGUMENT, text % condition.property)
	elif condition.has_signal_ and _comparison != _Comparison.EQUAL and _comparison not in PRESENCE:
		var text := 'A signal is not compared. Leave comparison out, or give "absent".'
		reply.fail(Codes.INVALID_ARGUMENT, text)
	elif not condition.has_property and not IDLE_VALUES.has(condition.value):
		var text := (
			'Only a property is compared with value. Leave it out, or give comparison "absent".'
			+ " A signal's arguments are in the step's signals."
		)
		reply.fail(Codes.INVALID_ARGUMENT, text)
	elif condition.has_signal_:
		_listener = signals.listen(node_path, condition.signal_)


func is_about_property() -> bool:
	return _condition.has_property


## The path of the node that must not be there, if that is the condition.
func unwanted_path() -> String:
	return node_path if _comparison == _Comparison.ABSENT and _listener == null else ""


## As [method holds], after each frame. A change of scene may leave one frame with no scene, in
## which it is too early to say that a node of the scene has gone.
func holds_after_frame() -> bool:
	var has_scene := GameNodes.has_scene()
	var is_changing := _had_scene and not has_scene and GameNodes.is_in_scene(node_path)
	_had_scene = has_scene
	return holds() and not (is_changing and unwanted_path() not in ["", "."])


func holds() -> bool:
	var wants_none := _comparison == _Comparison.ABSENT
	if _listener != null:
		return _listener.was_found and _listener.has_fired != wants_none
	if _comparison in PRESENCE:
		return (GameNodes.peek(node_path) == null) == wants_none
	if not sample():
		return false
	var wanted: Variant = _wanted_value()
	if _reply.failed:
		return false
	if _comparison in EQUALITY:
		return _equals(wanted, _condition.tolerance) == (_comparison == _Comparison.EQUAL)
	if not MathValues.is_number(value):
		return false
	var wants_less := _comparison in [_Comparison.LESS, _Comparison.LESS_OR_EQUAL]
	var may_equal := _comparison in [_Comparison.LESS_OR_EQUAL, _Comparison.GREATER_OR_EQUAL]
	var is_beyond: bool = value < wanted if wants_less else value > wanted
	if may_equal:
		return is_beyond or _equals(wanted, _condition.tolerance)
	return is_beyond and not _equals(wanted, 0)


## A sentence for when [method holds] has just said no.
func why_not() -> String:
	if _listener != null and not _listener.was_found:
		return _listener.why_missing().message
	if _listener != null:
		var verb := "emitted" if _comparison == _Comparison.ABSENT else "did not emit"
		return "%s %s %s." % [node_path, verb, _condition.signal_]
	if why_missing().failed:
		return why_missing().message
	if _comparison == _Comparison.ABSENT:
		return "%s still exists." % node_path
	var actual := Wording.quoted(encoded())
	# JSON has made every number a float.
	var wanted := Wording.quoted(_condition.value).trim_suffix(".0")
	var text := "%s of %s is %s, wanted %s %s." % [property, node_path, actual, _symbol, wanted]
	var is_close := _comparison == _Comparison.EQUAL and Equality.close(value, _wanted_value())
	return text + (" Numbers compare exactly, unless there is a tolerance." if is_close else "")


func _wanted_value() -> Variant:
	var type := typeof(value)
	if _comparison not in EQUALITY and type not in [TYPE_NIL, TYPE_INT, TYPE_FLOAT]:
		var text := '%s is a %s, and %s needs a number. Name a member, as in "position:x".'
		_reply.fail(Codes.INVALID_VALUE, text % [property, type_string(type), _symbol])
	elif not _wanted.has(type):
		# An untyped variable may hold a value of the wanted type later, and differs until then.
		var trouble := _Reply.new() if slot.type == TYPE_NIL and _comparison in EQUALITY else _reply
		var decoder := _Decoder.new(GameNodes.root(), trouble)
		var decoded: Variant = decoder.decode(_condition.value, _slot_for(type), property, value)
		if trouble.failed:
			return _condition.value
		_wanted[type] = decoded
	elif typeof(_wanted[type]) == TYPE_OBJECT and not _is_present(_wanted[type]):
		# The wanted node has gone, and another may be at its path by now.
		var trouble := _Reply.new()
		var decoder := _Decoder.new(GameNodes.root(), trouble)
		var successor: Variant = decoder.decode(_condition.value, _slot_for(type), property, value)
		_wanted[type] = _wanted[type] if trouble.failed else successor
	return _wanted.get(type)


func _is_present(object: Variant) -> bool:
	if not is_instance_valid(object):
		return false
	var node: Node = object if object is Node else null
	return node == null or node.is_inside_tree()


# A whole number may be compared with a fraction, and an untyped variable goes by what it holds.
func _slot_for(type: int) -> _Slot:
	if slot.type == TYPE_NIL and (type == TYPE_NIL or str(_condition.value) == "null"):
		return slot if _comparison in EQUALITY else _Slot.new({"type": TYPE_FLOAT})
	var text := str(_condition.value)
	var is_fraction := text.is_valid_float() and not text.is_valid_int()
	if type in [TYPE_INT, TYPE_FLOAT] and (is_fraction or MathValues.is_number(_condition.value)):
		return _Slot.new({"type": TYPE_FLOAT})
	if slot.type == TYPE_NIL:
		return _Slot.new({"type": TYPE_FLOAT if type == TYPE_INT else type})
	return slot


func _equals(wanted: Variant, tolerance: float) -> bool:
	var likeness := Likeness.new()
	likeness.tolerance = tolerance
	likeness.is_narrow = not _reference.is_script_variable or _reference.name != property
	if is_instance_valid(_reference.holder):
		var declared := PropertyList.of_class(_reference.holder.get_class())
		if declared.has(_reference.name):
			likeness.is_derived = declared[_reference.name].usage & PROPERTY_USAGE_STORAGE == 0
	return likeness.holds(value, wanted)
