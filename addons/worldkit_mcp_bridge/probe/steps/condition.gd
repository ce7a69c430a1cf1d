extends RefCounted
## A statement about the game, made of data: a comparison, a node's presence or a signal.

const Codes := preload("../../generated/codes.gd")
const _Decoder := preload("../../shared/values/decoder.gd")
const Equality := preload("../../shared/values/equality.gd")
const GameNodes := preload("../runtime/game_nodes.gd")
const _Gauge := preload("gauge.gd")
const MathValues := preload("../../shared/values/math_values.gd")
const _Reply := preload("../../core/reply.gd")
const _SignalLog := preload("signal_log.gd")
const _Slot := preload("../../shared/values/slot.gd")
const Wording := preload("../../core/wording.gd")

const PRESENCE: Array[String] = ["exists", "absent"]
const EQUALITY: Array[String] = ["==", "!="]

var _spec: Dictionary
var _gauge: _Gauge
var _comparison: String
var _signal: String
var _signals: _SignalLog
## The wanted value, as decoded for each type that the property has held.
var _wanted: Dictionary[int, Variant] = {}


## Clients that must fill every field send one that names nothing.
static func is_blank(spec: Dictionary) -> bool:
	return not (spec.has("node_path") or spec.has("property") or spec.has("signal"))


func _init(spec: Dictionary, signals: _SignalLog, reply: _Reply) -> void:
	_spec = spec
	_signals = signals
	_gauge = _Gauge.new(spec)
	_signal = spec.get("signal", "")
	_comparison = spec.get("comparison", "==")
	var has_property := spec.has("property")
	if has_property == (_signal != "" or _comparison in PRESENCE):
		var text := 'A condition needs one of: property with value, signal, "exists", "absent".'
		reply.fail(Codes.INVALID_ARGUMENT, text)
	elif has_property and spec.get("value") == null:
		var text := 'The condition on %s has no value. For null, send the text "null".'
		reply.fail(Codes.INVALID_ARGUMENT, text % _gauge.property)
	elif _signal != "" and _comparison not in ["==", "exists", "absent"]:
		var text := 'A signal is not compared. Leave comparison out, or give "absent".'
		reply.fail(Codes.INVALID_ARGUMENT, text)
	elif _signal != "":
		signals.listen(_gauge.node_path, _signal, reply)


## Refuses a comparison that could not be made now, before any frame is spent on it.
func check_now(reply: _Reply) -> void:
	if _spec.has("property") and GameNodes.find(_gauge.node_path, reply) != null:
		holds(reply)


func holds(reply: _Reply) -> bool:
	if _signal != "":
		return _signals.has_fired(_gauge.node_path, _signal) != (_comparison == "absent")
	if _comparison in PRESENCE:
		return (GameNodes.peek(_gauge.node_path) == null) == (_comparison == "absent")
	if not _gauge.sample(reply):
		return false
	var actual: Variant = _gauge.value
	var wanted: Variant = _wanted_for(actual, reply)
	if reply.failed:
		return false
	if _comparison in EQUALITY:
		return _is_equal(actual, wanted) == (_comparison == "==")
	if not MathValues.is_number(actual):
		return false
	var holds_at := {"<": actual < wanted, ">": actual > wanted, "=": _is_equal(actual, wanted)}
	return holds_at[_comparison[0]] or (_comparison.length() == 2 and holds_at["="])


## A sentence for when [method holds] has just said no.
func why_not() -> String:
	var path := _gauge.node_path
	if _signal != "":
		var verb := "emitted" if _comparison == "absent" else "did not emit"
		return "%s %s %s." % [path, verb, _signal]
	if GameNodes.peek(path) == null:
		return _gauge.why_missing()
	if _comparison == "absent":
		return "%s still exists." % path
	var parts := [_gauge.property, path, Wording.quoted(_gauge.encoded()), _comparison]
	# JSON has made every number a float.
	var wanted := Wording.quoted(_spec.value).trim_suffix(".0")
	return "%s of %s is %s, wanted %s %s." % (parts + [wanted])


func _wanted_for(actual: Variant, reply: _Reply) -> Variant:
	var type := typeof(actual)
	if _comparison not in EQUALITY and type not in [TYPE_NIL, TYPE_INT, TYPE_FLOAT]:
		var text := '%s is a %s, and %s needs a number. Name a member, as in "position:x".'
		reply.fail(Codes.INVALID_VALUE, text % [_gauge.property, type_string(type), _comparison])
	elif not _wanted.has(type):
		var decoder := _Decoder.new(GameNodes.root(), reply)
		_wanted[type] = decoder.decode(_spec.value, _slot_for(type), _gauge.property, actual)
	return _wanted.get(type)


# A whole number may be compared with a fraction, and an untyped variable goes by what it holds.
func _slot_for(type: int) -> _Slot:
	var declared := _gauge.slot
	if declared.type == TYPE_NIL and (type == TYPE_NIL or str(_spec.value) == "null"):
		return declared if _comparison in EQUALITY else _Slot.new({"type": TYPE_FLOAT})
	if type in [TYPE_INT, TYPE_FLOAT] and MathValues.is_number(_spec.value):
		return _Slot.new({"type": TYPE_FLOAT})
	if declared.type == TYPE_NIL:
		return _Slot.new({"type": TYPE_FLOAT if type == TYPE_INT else type})
	return declared


func _is_equal(actual: Variant, wanted: Variant) -> bool:
	var tolerance: float = _spec.get("tolerance", 0.0)
	var is_near := func(left: float, right: float) -> bool: return absf(left - right) <= tolerance
	if MathValues.is_number(actual) and MathValues.is_number(wanted):
		if actual is int or tolerance > 0:
			return is_near.call(actual, wanted)
	elif tolerance > 0 and MathValues.COUNTS.has(typeof(actual)) and wanted != null:
		var numbers := MathValues.to_numbers(actual)
		var others := MathValues.to_numbers(wanted)
		var is_near_at := func(at: int) -> bool: return is_near.call(numbers[at], others[at])
		return range(numbers.size()).all(is_near_at)
	return Equality.close(actual, wanted)
