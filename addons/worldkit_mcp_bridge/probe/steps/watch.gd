extends RefCounted
## A property's value before and after a step, and the range of a number in between.

const _Encoder := preload("../../shared/values/encoder.gd")
const _Gauge := preload("gauge.gd")
const MathValues := preload("../../shared/values/math_values.gd")
const _Reply := preload("../../core/reply.gd")

var _gauge: _Gauge
var _before: Variant
var _least: Variant
var _most: Variant


func _init(spec: Dictionary, reply: _Reply) -> void:
	_gauge = _Gauge.new(spec)
	if sample(reply):
		_before = _gauge.encoded()


func sample(reply: _Reply) -> bool:
	if not _gauge.sample(reply):
		return false
	var value: Variant = _gauge.value
	if MathValues.is_number(value) and abs(value) < INF:
		_least = value if _least == null else min(_least, value)
		_most = value if _most == null else max(_most, value)
	return true


func report(reply: _Reply) -> Dictionary:
	var result := {"node_path": _gauge.node_path, "property": _gauge.property, "before": _before}
	if sample(reply):
		result.value = _gauge.encoded()
	elif not reply.failed:
		result.value = null
		reply.warn(_gauge.why_missing())
	if _least != _most:
		var encoder := _Encoder.new(null)
		result.merge({"min": encoder.encode(_least), "max": encoder.encode(_most)})
	return result
