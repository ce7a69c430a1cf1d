@tool
extends RefCounted
## The places and the shape in the arguments of godot_query_space, checked.

const Boxes := preload("../boxes.gd")
const Codes := preload("../../generated/codes.gd")
const _Decoder := preload("../values/decoder.gd")
const _QuerySpace := preload("../../generated/tools/query_space.gd")
const _Ray := preload("ray.gd")
const _Reply := preload("../../core/reply.gd")
const _Slot := preload("../values/slot.gd")
const _Solid := preload("solid.gd")

## Beyond this, the engine's numbers are too coarse for a contact.
const MAX_COORDINATE := 1e6

var is_ray: bool
var is_3d := false
## The start of the ray, or the point.
var from: Vector3
var to: Vector3
## Null for a bare point.
var solid: _Solid

var _reply: _Reply


func _init(args: _QuerySpace._Args, reply: _Reply) -> void:
	_reply = reply
	is_ray = _is_given(args.from)
	var has_point := _is_given(args.point)
	var has_shape := _is_given(args.shape)
	if [is_ray, has_point, args.has_node_path].count(true) != 1:
		_refuse("Give exactly one of from (a ray), point and node_path.")
	elif (_is_given(args.to) and not is_ray) or (has_shape and not has_point):
		_refuse("to goes with from, and shape with point.")
	elif args.has_other_path and not args.has_node_path:
		_refuse("other_path goes with node_path.")
	if reply.failed or args.has_node_path:
		return
	var start: Variant = args.from if is_ray else args.point
	var as_3d := _Reply.new()
	_decode(start, "Vector3", "", as_3d)
	is_3d = not as_3d.failed
	from = _vector(start, "from" if is_ray else "point")
	to = _vector(args.to, "to") if _is_given(args.to) else from + _Ray.down(is_3d) * _Ray.FAR
	if from.is_equal_approx(to):
		_refuse("from and to are the same. Give it as point instead.")
	var shape := _shape(args.shape) if has_shape and not reply.failed else null
	if shape != null and not reply.failed:
		solid = _Solid.new(shape, Transform3D(Basis.IDENTITY, from), _Solid.box_of(shape))
		if solid.is_concave() or not solid.box.has_surface():
			_refuse("shape must be convex, and have a size.")


func _vector(given: Variant, name: String) -> Vector3:
	var decoded: Variant = _decode(given, "Vector3" if is_3d else "Vector2", name, _reply)
	if _reply.failed:
		return Vector3.ZERO
	var vector := Vector3.ZERO
	for axis in 3 if is_3d else 2:
		vector[axis] = decoded[axis]
	if not vector.is_finite() or vector.abs() != vector.abs().minf(MAX_COORDINATE):
		_refuse("%s: its numbers must be within %d of zero." % [name, MAX_COORDINATE])
	return vector


func _shape(given: Variant) -> Resource:
	var attempt := _Reply.new()
	var radius: Variant = _decode(given, "float", "shape", attempt)
	if not attempt.failed:
		if not (radius > 0 and radius <= MAX_COORDINATE):
			_refuse("shape: a radius must be above 0, and at most %d." % MAX_COORDINATE)
			return null
		return _made("SphereShape3D" if is_3d else "CircleShape2D", &"radius", radius)
	if given is Dictionary or str(given).strip_edges().left(1) == "{" or "://" in str(given):
		return _decode(given, "Shape3D" if is_3d else "Shape2D", "shape", _reply)
	var size := _vector(given, "shape")
	if size != size.abs():
		_refuse("shape: a size cannot be negative.")
	if _reply.failed:
		return null
	if is_3d:
		return _made("BoxShape3D", &"size", size)
	return _made("RectangleShape2D", &"size", Boxes.point_2d(size))


func _refuse(text: String) -> void:
	_reply.fail(Codes.INVALID_ARGUMENT, text)


static func _made(type: StringName, property: StringName, value: Variant) -> Resource:
	var shape: Resource = ClassDB.instantiate(type)
	shape.set(property, value)
	return shape


static func _decode(given: Variant, type: String, name: String, reply: _Reply) -> Variant:
	return _Decoder.new(null, reply).decode(given, _Slot.new(_Slot.info_of_name(type)), name)


# Clients that must fill in every argument send null, "", 0 or [] for one that they do not mean.
static func _is_given(value: Variant) -> bool:
	return value != null and str(value) not in ["", "[]", "0", "0.0"]
