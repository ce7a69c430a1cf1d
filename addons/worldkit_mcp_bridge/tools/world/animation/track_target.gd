@tool
extends RefCounted
## What one track animates: the node and the property, bone or blend shape that its path names.
## That decides which values its keys take, so it also turns a client's values into Godot's.

const AnimationReader := preload("../../../shared/animation/animation_reader.gd")
const _AnimationTrack := preload("../../../generated/types/animation_track.gd")
const Codes := preload("../../../generated/codes.gd")
const _Decoder := preload("../../../shared/values/decoder.gd")
const _Encoder := preload("../../../shared/values/encoder.gd")
const JsonText := preload("../../../core/json_text.gd")
const NodeLookup := preload("../../../core/node_lookup.gd")
const _PropertyRef := preload("../../../shared/values/property_ref.gd")
const _Reply := preload("../../../core/reply.gd")
const _Slot := preload("../../../shared/values/slot.gd")
const TrackForm := preload("../../../shared/animation/track_form.gd")
const Validator := preload("../../../core/validator.gd")
const Wording := preload("../../../core/wording.gd")

const _Type := _AnimationTrack._Type
const SPATIAL_TYPES: Array[_Type] = [_Type.POSITION_3D, _Type.ROTATION_3D, _Type.SCALE_3D]
const STOP := "[stop]"

var type: _Type
var node: Node
## What follows the node in the path.
var subnames: String
## The type of what is animated; null for a track of method calls, sounds or animations.
var slot: _Slot
var current: Variant

var _type_name: String
var _decoder: _Decoder
var _reply: _Reply
var _methods: Dictionary[String, Dictionary] = {}


## Records a failure if the path or the type does not fit the scene.
func _init(root: Node, base: Node, track: _AnimationTrack, reply: _Reply) -> void:
	_reply = reply
	_decoder = _Decoder.new(root, reply)
	type = track.type
	_type_name = _AnimationTrack.TYPE_WORDS[type]
	subnames = TrackForm.subpath(track.path)
	node = _find_node(root, base, track.path.get_slice(":", 0))
	if node == null:
		return
	if type in [_Type.VALUE, _Type.BEZIER]:
		_find_property()
	elif type in SPATIAL_TYPES and _require(["Node3D"]):
		_find_pose()
	elif type == _Type.BLEND_SHAPE and _require(["MeshInstance3D"]):
		_find_blend_shape(node as MeshInstance3D)
	elif not subnames.is_empty():
		var text := "A track of type %s names only a node. Remove the part after the colon."
		_refuse(text % _type_name)
	elif type == _Type.AUDIO:
		_require(["AudioStreamPlayer", "AudioStreamPlayer2D", "AudioStreamPlayer3D"])
	elif type == _Type.ANIMATION:
		_require(["AnimationPlayer"])


## A key's value as [method Animation.track_insert_key] takes it.
func key_value(given: Variant, label: String) -> Variant:
	if given == null:
		_reply.fail(Codes.INVALID_VALUE, '%s has no value. For nothing, send "null".' % label)
	elif _Encoder.is_cut(given):
		_reply.fail(Codes.INVALID_VALUE, "%s is a cut value. Give the value itself." % label)
	if _reply.failed:
		return null
	match type:
		_Type.METHOD:
			return _call(_fields(given, {"method": "", "args": []}, label), label)
		_Type.AUDIO:
			return _clip(given, label)
		_Type.BEZIER:
			return _bezier_point(given, label)
		_Type.ROTATION_3D:
			return _rotation(given, label)
		_Type.ANIMATION:
			if str(given) != STOP:
				AnimationReader.check_exists(node as AnimationMixer, str(given), _reply)
			return StringName(str(given))
	# The present value tells the decoder the type. A resource is not passed, because the decoder
	# could then give that same resource back as the key's.
	var like: Variant = null if current is Object else current
	return _decoder.decode(given, slot, label, like)


## Some clients must fill in every field, and send 0 for no easing. So 0 is linear, and the
## exponent 0 is asked for as "hold".
func key_easing(given: Variant, label: String) -> float:
	var text := "" if given == null else str(given)
	if TrackForm.EASINGS.has(text):
		return TrackForm.EASINGS[text]
	if not text.is_empty() and not text.is_valid_float():
		var parts := [label, ", ".join(TrackForm.EASINGS.keys()), Wording.quoted(given)]
		_reply.fail(Codes.INVALID_VALUE, "%s: easing must be %s or a number, not %s." % parts)
	return 1.0 if text.to_float() == 0 else text.to_float()


func _find_node(root: Node, base: Node, names: String) -> Node:
	if not Validator.check_format(names, "node_path", _reply, "The part before the colon"):
		return null
	var from_player := base.get_node_or_null(names)
	if from_player != null and root.is_ancestor_of(from_player) and not root.has_node(names):
		var text := "Track paths start at the scene root, not at the player. Write %s."
		_reply.fail(Codes.NODE_NOT_FOUND, text % TrackForm.join(root, from_player, subnames))
		return null
	return NodeLookup.find(root, names, _reply)


func _find_property() -> void:
	if subnames.is_empty():
		_refuse('A %s track needs a property after a colon, as in "Sprite:modulate".' % _type_name)
		return
	var property := _PropertyRef.new(node, subnames, _reply)
	if _reply.failed:
		return
	slot = property.slot
	current = property.read()
	if slot.holds_nodes():
		_refuse("A key cannot hold a node. Set that property from a method track's method.")
	elif type == _Type.BEZIER and slot.type not in [TYPE_FLOAT, TYPE_INT]:
		_refuse('A bezier track moves one number. Name one, as in "Sprite:position:x".')


func _find_pose() -> void:
	var pose := (node as Node3D).transform
	if not subnames.is_empty():
		var skeleton := node as Skeleton3D
		if skeleton == null:
			_refuse("Only a Skeleton3D has bones. Remove the part after the colon.")
			return
		var bones := skeleton.get_concatenated_bone_names().split(",", false)
		if not _require_name("bone", bones):
			return
		pose = skeleton.get_bone_pose(skeleton.find_bone(subnames))
	var parts := [pose.origin, pose.basis.get_rotation_quaternion(), pose.basis.get_scale()]
	current = parts[SPATIAL_TYPES.find(type)]
	slot = _Slot.new({"type": typeof(current)})


func _find_blend_shape(instance: MeshInstance3D) -> void:
	var shapes := PackedStringArray()
	var mesh := instance.mesh as ArrayMesh
	for index in 0 if mesh == null else mesh.get_blend_shape_count():
		shapes.append(mesh.get_blend_shape_name(index))
	if _require_name("blend shape", shapes):
		current = instance.get_blend_shape_value(shapes.find(subnames))
		slot = _Slot.new({"type": TYPE_FLOAT})


func _require_name(kind: String, known: PackedStringArray) -> bool:
	if not known.has(subnames):
		var listed := Wording.listed(known) if known else "none"
		_refuse("%s has no %s %s. It has %s." % [node.name, kind, Wording.quoted(subnames), listed])
	return not _reply.failed


func _require(classes: Array[String]) -> bool:
	if not classes.any(node.is_class):
		var text := "A track of type %s needs a node of class %s, and %s is a %s."
		_refuse(text % [_type_name, " or ".join(classes), node.name, node.get_class()])
	return not _reply.failed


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


func _clip(given: Variant, label: String) -> Dictionary:
	var fields := _fields(given, {"stream": null, "start_offset": 0.0, "end_offset": 0.0}, label)
	return {
		"stream": _typed(fields.stream, "AudioStream", label),
		"start_offset": _typed(fields.start_offset, "float", label + ".start_offset"),
		"end_offset": _typed(fields.end_offset, "float", label + ".end_offset"),
	}


func _bezier_point(given: Variant, label: String) -> Array:
	var fields := _fields(given, {"value": null, "in_handle": [0, 0], "out_handle": [0, 0]}, label)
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
	if fields.args is not Array:
		_reply.fail(Codes.INVALID_VALUE, "%s: args must be a list." % label)
	if _reply.failed:
		return {}
	var given: Array = fields.args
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
		for info in node.get_method_list():
			_methods[info.name] = info
	if not _methods.has(name):
		var hint := Wording.did_you_mean(name, PackedStringArray(_methods.keys()))
		var parts := [label, node.name, Wording.quoted(name)]
		var next := hint if hint else " Write it in the node's script first."
		_reply.fail(Codes.INVALID_VALUE, "%s: %s has no method %s." % parts + next)
	return _methods.get(name, {})


func _refuse(text: String) -> void:
	_reply.fail(Codes.INVALID_ARGUMENT, text)
