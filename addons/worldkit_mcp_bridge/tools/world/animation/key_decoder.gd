@tool
extends RefCounted
## Turns the value and the easing of a key, as a client gives them, into what
## [method Animation.track_insert_key] takes.

const AnimationReader := preload("../../../shared/animation/animation_reader.gd")
const _AnimationTrack := preload("../../../generated/types/animation_track.gd")
const Codes := preload("../../../generated/codes.gd")
const _Decoder := preload("../../../shared/values/decoder.gd")
const _Encoder := preload("../../../shared/values/encoder.gd")
const JsonText := preload("../../../core/json_text.gd")
const _Reply := preload("../../../core/reply.gd")
const _Slot := preload("../../../shared/values/slot.gd")
const TrackForm := preload("../../../shared/animation/track_form.gd")
const _TrackTarget := preload("track_target.gd")
const Wording := preload("../../../core/wording.gd")

const STOP := "[stop]"

var _target: _TrackTarget
var _decoder: _Decoder
var _reply: _Reply
var _methods: Dictionary[String, Dictionary] = {}


func _init(root: Node, target: _TrackTarget, reply: _Reply) -> void:
	_target = target
	_decoder = _Decoder.new(root, reply)
	_reply = reply


func value(given: Variant, label: String) -> Variant:
	if given == null:
		_reply.fail(Codes.INVALID_VALUE, '%s has no value. For nothing, send "null".' % label)
		return null
	if _Encoder.is_cut(given):
		_reply.fail(Codes.INVALID_VALUE, "%s is a cut value. Give the value itself." % label)
		return null
	match _target.type:
		_AnimationTrack._Type.METHOD:
			return _call(_fields(given, {"method": "", "args": []}, label), label)
		_AnimationTrack._Type.AUDIO:
			var defaults := {"stream": null, "start_offset": 0.0, "end_offset": 0.0}
			return _clip(_fields(given, defaults, label), label)
		_AnimationTrack._Type.BEZIER:
			var defaults := {"value": null, "in_handle": [0, 0], "out_handle": [0, 0]}
			return _bezier_point(_fields(given, defaults, label), label)
		_AnimationTrack._Type.ROTATION_3D:
			return _rotation(given, label)
		_AnimationTrack._Type.ANIMATION:
			if str(given) != STOP:
				AnimationReader.check_exists(_target.node as AnimationMixer, str(given), _reply)
			return StringName(str(given))
	# The present value tells the decoder the type. A resource is not passed, because the decoder
	# could then give that same resource back as the key's.
	var like: Variant = null if _target.current is Object else _target.current
	return _decoder.decode(given, _target.slot, label, like)


## Some clients must fill in every field, and send 0 for no easing. So 0 is linear, and the
## exponent 0 is asked for as "hold".
func easing(given: Variant, label: String) -> float:
	var text := "" if given == null else str(given)
	if TrackForm.EASINGS.has(text):
		return TrackForm.EASINGS[text]
	if not text.is_empty() and not text.is_valid_float():
		var parts := [label, ", ".join(TrackForm.EASINGS.keys()), Wording.quoted(given)]
		_reply.fail(Codes.INVALID_VALUE, "%s: easing must be %s or a number, not %s." % parts)
	return 1.0 if text.to_float() == 0 else text.to_float()


# A key with several fields may also be given as just its first.
func _fields(given: Variant, defaults: Dictionary, label: String) -> Dictionary:
	var main: String = defaults.keys()[0]
	var parsed: Variant = JsonText.parse(str(given)) if given is String else given
	if parsed is not Dictionary or main not in parsed:
		return defaults.merged({main: given}, true)
	var fields: Dictionary = parsed
	if not defaults.has_all(fields.keys()):
		var known := ", ".join(PackedStringArray(defaults.keys()))
		_reply.fail(Codes.INVALID_VALUE, "%s may have only %s." % [label, known])
	return defaults.merged(fields, true)


func _typed(given: Variant, type_name: String, label: String) -> Variant:
	return _decoder.decode(given, _Slot.new(_Slot.info_of_name(type_name)), label)


func _clip(fields: Dictionary, label: String) -> Dictionary:
	return {
		"stream": _typed(fields.stream, "AudioStream", label),
		"start_offset": _typed(fields.start_offset, "float", label + ".start_offset"),
		"end_offset": _typed(fields.end_offset, "float", label + ".end_offset"),
	}


func _bezier_point(fields: Dictionary, label: String) -> Array:
	var number: Variant = _typed(fields.value, "float", label)
	var before: Variant = _typed(fields.in_handle, "Vector2", label + ".in_handle")
	var after: Variant = _typed(fields.out_handle, "Vector2", label + ".out_handle")
	return [] if _reply.failed else [number, before.x, before.y, after.x, after.y]


func _rotation(given: Variant, label: String) -> Variant:
	var vector := _Slot.new({"type": TYPE_VECTOR3})
	var angles: Variant = _Decoder.new(null, _Reply.new()).decode(given, vector, label)
	if angles != null:
		var degrees: Vector3 = angles
		return Quaternion.from_euler(degrees * deg_to_rad(1))
	var decoded: Variant = _typed(given, "Quaternion", label)
	var rotation: Quaternion = Quaternion.IDENTITY if decoded == null else decoded
	if rotation.length_squared() == 0 or not rotation.is_finite():
		_reply.fail(Codes.INVALID_VALUE, "%s is no rotation. Give [x, y, z] in degrees." % label)
	return rotation if rotation.is_normalized() else rotation.normalized()


func _call(fields: Dictionary, label: String) -> Dictionary:
	var method := _method(str(fields.method), label)
	var list: Variant = fields.args
	if list is not Array:
		_reply.fail(Codes.INVALID_VALUE, "%s: args must be a list." % label)
	if _reply.failed:
		return {}
	var given: Array = list
	var declared: Array = method.args
	var least := declared.size() - len(method.default_args)
	var takes_any_number: bool = method.flags & METHOD_FLAG_VARARG != 0
	if given.size() < least or (given.size() > declared.size() and not takes_any_number):
		var names := declared.map(func(info: Dictionary) -> String: return info.name)
		var parts := [label, method.name, ", ".join(PackedStringArray(names)), given.size()]
		_reply.fail(Codes.INVALID_VALUE, "%s: %s(%s) cannot take %d argument(s)." % parts)
		return {}
	var values := []
	for index in given.size():
		var info: Dictionary = declared[index] if index < declared.size() else {}
		var name := "%s[%d]" % [label + ".args", index]
		values.append(_decoder.decode(given[index], _Slot.new(info), name))
		if values[-1] is Node:
			_reply.fail(Codes.INVALID_VALUE, "%s: a key cannot hold a node. Pass its path." % name)
	return {"method": StringName(str(fields.method)), "args": values}


func _method(name: String, label: String) -> Dictionary:
	if _methods.is_empty():
		for info in _target.node.get_method_list():
			_methods[info.name] = info
	if not _methods.has(name):
		var hint := Wording.did_you_mean(name, PackedStringArray(_methods.keys()))
		var parts := [label, _target.node.name, Wording.quoted(name)]
		var next := hint if hint else " Write it in the node's script first."
		_reply.fail(Codes.INVALID_VALUE, "%s: %s has no method %s." % parts + next)
	return _methods.get(name, {})
