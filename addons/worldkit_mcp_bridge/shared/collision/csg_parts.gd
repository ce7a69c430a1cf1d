@tool
extends RefCounted
## Tells which part of a CSG tree has the surface at a point. The merged mesh has forgotten.

const BareCopy := preload("../nodes/bare_copy.gd")
const _Solid := preload("solid.gd")
const _Tester := preload("tester.gd")

const MAX_TRIED := 8


static func at(whole: CSGShape3D, point: Vector3, tester: _Tester) -> Node:
	var parts: Array[CSGShape3D] = [whole]
	for part in parts:
		for child in part.get_children():
			if child is CSGShape3D and (child as CSGShape3D).visible:
				parts.append(child)
	var may_have_it := func(part: CSGShape3D) -> bool:
		var box := part.global_transform * part.get_aabb()
		return part is CSGPrimitive3D and (part == whole or box.grow(tester.touch).has_point(point))
	var near := parts.filter(may_have_it)
	near.sort_custom(_is_smaller)
	if near.size() < 2:
		return near[0] if near else null
	var ball := SphereShape3D.new()
	ball.radius = tester.touch
	var spot := _Solid.new(ball, Transform3D(Basis.IDENTITY, point), AABB())
	var around: Node = null
	for part: CSGShape3D in near.slice(0, MAX_TRIED):
		var own := _alone(part)
		if own == null or tester.contact(own, spot, 0) != null:
			return part
		if around == null and tester.contains(own, point):
			around = part
	return around


static func _is_smaller(part: CSGShape3D, other: CSGShape3D) -> bool:
	return part.get_aabb().get_volume() < other.get_aabb().get_volume()


# Null for a part that gets its shape from other nodes.
static func _alone(part: CSGShape3D) -> _Solid:
	if part is CSGPolygon3D and (part as CSGPolygon3D).mode == CSGPolygon3D.MODE_PATH:
		return null
	var copy := BareCopy.of(part, {"use_collision": true}) as CSGShape3D
	var shape := copy.bake_collision_shape()
	copy.free()
	return _Solid.new(shape, part.global_transform, _Solid.box_of(shape))
