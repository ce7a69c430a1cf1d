@tool
extends RefCounted
## Some of the engine's resources keep other resources in an untyped array or dictionary. Only
## knowing their form tells that a path there means the file, and is no text.

const Codes := preload("../../generated/codes.gd")
const _Reply := preload("../../core/reply.gd")
const _Slot := preload("slot.gd")
const Wording := preload("../../core/wording.gd")

## The fields of a SpriteFrames' animation and of a frame, as Godot makes them.
const ANIMATION := {"frames": [], "loop": true, "name": &"default", "speed": 5.0}
const FRAME := {"duration": 1.0, "texture": null}

var _decode: Callable
var _reply: _Reply


## [param decode] takes a value, a slot, a label and the present value, as the decoder does.
func _init(decode: Callable, reply: _Reply) -> void:
	_decode = decode
	_reply = reply


## A decoded value for that property, in the form in which Godot gives it back.
func completed(holder: Object, property: String, value: Variant, label: String) -> Variant:
	if holder is SpriteFrames and property == "animations" and value is Array:
		return _animations(value, label)
	if holder is AnimationLibrary and property == "_data" and value is Dictionary:
		var animations := {}
		for name: Variant in value:
			var entry := "%s[%s]" % [label, Wording.quoted(name)]
			animations[StringName(str(name))] = _typed(value[name], "Animation", entry)
		return animations
	return value


func _animations(given: Variant, label: String) -> Array:
	var by_name := {}
	for index: int in len(given):
		var here := "%s[%d]" % [label, index]
		var animation := _fields(given[index], ANIMATION, here)
		if _reply.failed:
			return []
		var frames := []
		for item: Variant in animation.frames:
			var there := "%s.frames[%d]" % [here, frames.size()]
			var frame := _fields(item if item is Dictionary else {"texture": item}, FRAME, there)
			frame.texture = _typed(frame.texture, "Texture2D", there + ".texture")
			frames.append(frame)
		animation.frames = frames
		if by_name.has(str(animation.name)):
			_reply.fail(Codes.INVALID_VALUE, "%s has the name of an earlier one. Rename it." % here)
		by_name[str(animation.name)] = animation
	by_name.sort()
	return by_name.values()


# Godot drops an entry that lacks a field, so those get their defaults.
func _fields(given: Variant, defaults: Dictionary, label: String) -> Dictionary:
	var fields := defaults.duplicate()
	var entries: Dictionary = given if given is Dictionary else {}
	if given is not Dictionary or not defaults.has_all(entries.keys()):
		var known := ", ".join(PackedStringArray(defaults.keys()))
		_reply.fail(Codes.INVALID_VALUE, "%s must be an object of %s." % [label, known])
		return fields
	for key: String in entries:
		var value: Variant = entries[key]
		# Godot takes a number for it too.
		if defaults[key] is bool and value is int:
			value = value != 0
		if defaults[key] != null and typeof(value) != typeof(defaults[key]):
			value = _typed(value, type_string(typeof(defaults[key])), "%s.%s" % [label, key])
		fields[key] = value
	return fields


func _typed(given: Variant, type: String, label: String) -> Variant:
	var slot := _Slot.new(_Slot.info_of_name(type))
	if given is not Object:
		return _decode.call(given, slot, label, null)
	var object: Object = given
	if not slot.accepts(object):
		var text := "%s must be a %s, not a %s."
		_reply.fail(Codes.INVALID_VALUE, text % [label, type, object.get_class()])
	return object
