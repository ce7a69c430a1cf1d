extends RefCounted
## A property's value before and after a step, and the range of a number in between.

const _Encoder := preload("../../shared/values/encoder.gd")
const MathValues := preload("../../shared/values/math_values.gd")
const _PropertyReader := preload("property_reader.gd")
const _Reply := preload("../../core/reply.gd")
const _Watched := preload("../../generated/types/step_result.gd")._Watched

var _reader: _PropertyReader
var _reply: _Reply
var _before: Variant
var _least: Variant
var _most: Variant


func _init(node_path: String, property: String, reply: _Reply) -> void:
	_reader = _PropertyReader.new(node_path, property)
	_reply = reply
	if sample():
		_before = _reader.encoded()


func sample() -> bool:
	if not _reader.sample(_reply):
		return false
	var value: Variant = _reader.value
	if MathValues.is_number(value) and abs(value) < INF:
		_least = value if _least == null else min(_least, value)
		_most = value if _most == null else max(_most, value)
	return true


func report() -> _Watched:
	var watched := _Watched.new(_reader.node_path, _reader.property, null, _before)
	if sample():
		watched.value = _reader.encoded()
	elif not _reply.failed:
		_reply.warn(_reader.why_missing())
	if _least != _most:
		watched.min = type_convert(_Encoder.new(null).encode(_least), TYPE_FLOAT)
		watched.max = type_convert(_Encoder.new(null).encode(_most), TYPE_FLOAT)
	return watched
