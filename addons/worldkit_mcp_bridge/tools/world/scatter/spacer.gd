@tool
extends RefCounted
## Keeps a set of points at a minimum distance from each other.

var _spacing: float
## Cubes of twice the spacing, so that a point's neighbours lie in at most eight of them.
var _buckets: Dictionary[Vector3, PackedVector3Array] = {}


func _init(spacing: float) -> void:
	_spacing = spacing


## False, and the point is not added, if an earlier point is too near.
func add_if_clear(point: Vector3) -> bool:
	if is_zero_approx(_spacing):
		return true
	var low := _bucket(point - Vector3.ONE * _spacing)
	for corner in 8:
		var bucket := low + Vector3(corner & 1, corner >> 1 & 1, corner >> 2)
		if _buckets.has(bucket):
			for other in _buckets[bucket]:
				if point.distance_to(other) < _spacing:
					return false
	var home := _bucket(point)
	if not _buckets.has(home):
		_buckets[home] = PackedVector3Array()
	_buckets[home].append(point)
	return true


func _bucket(point: Vector3) -> Vector3:
	return (point / (2 * _spacing)).floor()
