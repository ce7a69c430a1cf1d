extends "property_reader.gd"
## Tells whether a condition holds in the game: a comparison, a node's presence or a signal.

const Codes := preload("../../generated/codes.gd")
const _Comparison := _Condition._Comparison
const _Condition := preload("../../generated/types/condition.gd")
const _Decoder := preload("../../shared/values/decoder.gd")
const Equality := preload("../../shared/values/equality.gd")
const _SignalLog := preload("signal_log.gd")
const Wording := preload("../../core/wording.gd")

const PRESENCE: Array[_Comparison] = [_Comparison.EXISTS, _Comparison.ABSENT]
const EQUALITY: Array[_Comparison] = [_Comparison.EQUAL, _Comparison.NOT_EQUAL]

var _condition: _Condition
var _comparison: _Comparison
var _symbol: String
var _signals: _SignalLog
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
	_signals = signals
	if condition.has_property == (condition.has_signal_ or _comparison in PRESENCE):
		var text := 'A condition needs one of: property with value, signal, "exists", "absent".'
		reply.fail(Codes.INVALID_ARGUMENT, text)
	elif condition.has_property and condition.value == null:
		var text := 'The condition on %s has no value. For null, send the text "null".'
		reply.fail(Codes.INVALID_ARGUMENT, text % condition.property)
	elif condition.has_signal_ and _comparison != _Comparison.EQUAL and _comparison not in PRESENCE:
		var text := 'A signal is not compared. Leave comparison out, or give "absent".'
		reply.fail(Codes.INVALID_ARGUMENT, text)
	elif condition.has_signal_:
		signals.listen(node_path, condition.signal_, reply)


## Refuses a comparison that could not be made now, before any frame is spent on it.
func check_now() -> void:
	if _condition.has_property and not _reply.failed and GameNodes.find(node_path, _reply) != null:
		holds()


func holds() -> bool:
	var wants_none := _comparison == _Comparison.ABSENT
	if _condition.has_signal_:
		return _signals.has_fired(node_path, _condition.signal_) != wants_none
	if _comparison in PRESENCE:
		return (GameNodes.peek(node_path) == null) == wants_none
	if not sample():
		return false
	var wanted: Variant = _wanted_value()
	if _reply.failed:
		return false
	if _comparison in EQUALITY:
		return _equals(wanted) == (_comparison == _Comparison.EQUAL)
	if not MathValues.is_number(value):
		return false
	var wants_less := _comparison in [_Comparison.LESS, _Comparison.LESS_OR_EQUAL]
	var may_equal := _comparison in [_Comparison.LESS_OR_EQUAL, _Comparison.GREATER_OR_EQUAL]
	var is_beyond: bool = value < wanted if wants_less else value > wanted
	return is_beyond or (may_equal and _equals(wanted))


## A sentence for when [method holds] has just said no.
func why_not() -> String:
	if _condition.has_signal_:
		var verb := "emitted" if _comparison == _Comparison.ABSENT else "did not emit"
		return "%s %s %s." % [node_path, verb, _condition.signal_]
	if GameNodes.peek(node_path) == null:
		return why_missing()
	if _comparison == _Comparison.ABSENT:
		return "%s still exists." % node_path
	var actual := Wording.quoted(encoded())
	# JSON has made every number a float.
	var wanted := Wording.quoted(_condition.value).trim_suffix(".0")
	return "%s of %s is %s, wanted %s %s." % [property, node_path, actual, _symbol, wanted]


func _wanted_value() -> Variant:
	var type := typeof(value)
	if _comparison not in EQUALITY and type not in [TYPE_NIL, TYPE_INT, TYPE_FLOAT]:
		var text := '%s is a %s, and %s needs a number. Name a member, as in "position:x".'
		_reply.fail(Codes.INVALID_VALUE, text % [property, type_string(type), _symbol])
	elif not _wanted.has(type):
		var decoder := _Decoder.new(GameNodes.root(), _reply)
		_wanted[type] = decoder.decode(_condition.value, _slot_for(type), property, value)
	return _wanted.get(type)


# A whole number may be compared with a fraction, and an untyped variable goes by what it holds.
func _slot_for(type: int) -> _Slot:
	if slot.type == TYPE_NIL and (type == TYPE_NIL or str(_condition.value) == "null"):
		return slot if _comparison in EQUALITY else _Slot.new({"type": TYPE_FLOAT})
	if type in [TYPE_INT, TYPE_FLOAT] and MathValues.is_number(_condition.value):
		return _Slot.new({"type": TYPE_FLOAT})
	if slot.type == TYPE_NIL:
		return _Slot.new({"type": TYPE_FLOAT if type == TYPE_INT else type})
	return slot


func _equals(wanted: Variant) -> bool:
	var tolerance := _condition.tolerance
	var is_near := func(left: float, right: float) -> bool: return absf(left - right) <= tolerance
	if MathValues.is_number(value) and MathValues.is_number(wanted):
		if value is int or tolerance > 0:
			return is_near.call(value, wanted)
	elif tolerance > 0 and MathValues.COUNTS.has(typeof(value)) and wanted != null:
		var numbers := MathValues.to_numbers(value)
		var others := MathValues.to_numbers(wanted)
		var is_near_at := func(at: int) -> bool: return is_near.call(numbers[at], others[at])
		return range(numbers.size()).all(is_near_at)
	return Equality.close(value, wanted)
