@tool
extends RefCounted
## The part of space that a query is about: a box, or a ray.

const _Reach := preload("reach.gd")

## Flat boxes, as all are in 2D, would intersect nothing.
const MARGIN := 0.01
const MAX_STRETCHES := 2048

var box: AABB
var is_ray := false

var _from: Vector3
var _to: Vector3


static func along(from: Vector3, to: Vector3) -> _Reach:
	var reach := _Reach.new(AABB(from, to - from).abs())
	reach.is_ray = true
	reach._from = from
	reach._to = to
	return reach


func _init(around: AABB) -> void:
	box = around.grow(MARGIN)


func meets(other: AABB) -> bool:
	if not box.intersects(other):
		return false
	return not is_ray or other.grow(MARGIN).intersects_segment(_from, _to) != null


## Boxes in a map's own space that hold all of this within [param bounds]. A slanting ray gets
## many, of about [param length], since one around it would hold most of the map.
func stretches(to_local: Transform3D, bounds: AABB, length: float) -> Array[AABB]:
	var found: Array[AABB] = []
	if not is_ray:
		var local := to_local * box
		if local.intersects(bounds):
			found.append(local.intersection(bounds))
		return found
	var first: Variant = bounds.intersects_segment(to_local * _from, to_local * _to)
	var last: Variant = bounds.intersects_segment(to_local * _to, to_local * _from)
	if first != null and last != null:
		var start: Vector3 = first
		var end: Vector3 = last
		var count := clampi(ceili(start.distance_to(end) / length), 1, MAX_STRETCHES)
		var step := (end - start) / count
		for index in count:
			found.append(AABB(start + step * index, step).abs())
	return found
