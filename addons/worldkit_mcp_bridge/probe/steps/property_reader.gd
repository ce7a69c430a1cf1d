extends "subject.gd"
## Reads one property frame after frame, from whichever node is at its path, and keeps the range of
## the numbers that it has seen.

const _Encoder := preload("../../shared/values/encoder.gd")
const MathValues := preload("../../shared/values/math_values.gd")
const _PropertyRef := preload("../../shared/values/property_ref.gd")
const _Slot := preload("../../shared/values/slot.gd")
const _Watched := preload("../../generated/types/step_result.gd")._Watched

const VALUE_LENGTH := 300

var property: String
var value: Variant
var slot: _Slot

var _reply: _Reply
var _reference: _PropertyRef
var _node_id := 0
var _before: Variant
var _least: Variant
var _most: Variant


func _init(path_of_node: String, property_name: String, reply: _Reply) -> void:
	node_path = path_of_node
	property = property_name
	_reply = reply


## False while no node at the path has the property.
func sample() -> bool:
	var node := GameNodes.peek(node_path)
	if node == null:
		return false
	value = node.get_indexed(":" + property)
	if node.get_instance_id() != _node_id or (_lack.failed and value != null):
		_node_id = node.get_instance_id()
		_lack = _Reply.new()
		_reference = _PropertyRef.new(node, property, _lack)
		slot = _reference.slot
	if _lack.failed:
		return false
	was_found = true
	if MathValues.is_number(value) and abs(value) < INF:
		_least = value if _least == null else min(_least, value)
		_most = value if _most == null else max(_most, value)
	return true


func begin_watch() -> void:
	if sample():
		_before = encoded()


func end_watch() -> _Watched:
	var watched := _Watched.new(node_path, property, null, _before)
	if sample():
		watched.value = encoded()
	elif _lack.failed and not was_found:
		require(_reply)
	else:
		_reply.warn(why_missing().message)
	if _least != _most:
		watched.min = type_convert(_Encoder.new(null).encode(_least), TYPE_FLOAT)
		watched.max = type_convert(_Encoder.new(null).encode(_most), TYPE_FLOAT)
	return watched


func encoded() -> Variant:
	return _Encoder.new(GameNodes.root(), VALUE_LENGTH).encode(value, slot)
