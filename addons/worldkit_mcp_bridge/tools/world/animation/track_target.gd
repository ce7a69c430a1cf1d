@tool
extends RefCounted
## Finds the node and the property, bone or blend shape that a track's path names, and checks that
## a track of that type can animate it.

const _AnimationTrack := preload("../../../generated/types/animation_track.gd")
const Codes := preload("../../../generated/codes.gd")
const NodeLookup := preload("../../../core/node_lookup.gd")
const _PropertyRef := preload("../../../shared/values/property_ref.gd")
const _Reply := preload("../../../core/reply.gd")
const _Slot := preload("../../../shared/values/slot.gd")
const TrackForm := preload("../../../shared/animation/track_form.gd")
const Validator := preload("../../../core/validator.gd")
const Wording := preload("../../../core/wording.gd")

const _Type := _AnimationTrack._Type
const SPATIAL_TYPES: Array[_Type] = [_Type.POSITION_3D, _Type.ROTATION_3D, _Type.SCALE_3D]
const AUDIO_PLAYERS: Array[String] = [
	"AudioStreamPlayer",
	"AudioStreamPlayer2D",
	"AudioStreamPlayer3D",
]

var type: _Type
var node: Node
## What follows the node in the path.
var subnames: String
## The type of what is animated; null for a track of method calls, sounds or animations.
var slot: _Slot
var current: Variant

var _type_name: String
var _reply: _Reply


## Records a failure if the path or the type does not fit the scene.
func _init(root: Node, base: Node, track: _AnimationTrack, reply: _Reply) -> void:
	_reply = reply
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
		_require(AUDIO_PLAYERS)
	elif type == _Type.ANIMATION:
		_require(["AnimationPlayer"])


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


func _refuse(text: String) -> void:
	_reply.fail(Codes.INVALID_ARGUMENT, text)
