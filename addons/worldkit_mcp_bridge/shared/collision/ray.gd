@tool
extends RefCounted
## Follows one ray through all that it meets.

const _Hit := preload("hit.gd")
const _Reach := preload("reach.gd")
const _Solid := preload("solid.gd")
const _Tester := preload("tester.gd")

## The length of a ray that has no end.
const FAR := 100_000.0
## Surfaces of one triangle mesh, such as the floors of a house.
const MAX_SURFACES := 16
const INSIDE := "The ray starts inside it."

var reach: _Reach
## Every surface on the way. A solid that the ray starts in has no normal.
var met: Array[_Hit] = []
## After [method finish]: what stops a ray, and what it passes before the first of those.
var hits: Array[_Hit] = []
var ignored: Array[_Hit] = []
## In something solid.
var starts_inside := false

var _from: Vector3
var _direction: Vector3
var _length: float
var _tester: _Tester


static func down(is_3d: bool) -> Vector3:
	return Vector3.DOWN if is_3d else Vector3.UP


static func mask_excuse(solid: _Solid, mask: int) -> String:
	if solid.layer == 0:
		return "It is on no collision layer."
	return "Its layers are not in the mask." if mask and not solid.layer & mask else ""


func _init(from: Vector3, to: Vector3, tester: _Tester) -> void:
	_from = from
	_direction = from.direction_to(to)
	_length = from.distance_to(to)
	_tester = tester
	reach = _Reach.along(_at(-tester.hair), _at(_length + tester.hair))


func test(solids: Array[_Solid]) -> void:
	for solid in solids:
		# A ray that starts or ends on a surface meets it.
		if _tester.contains(solid, _at(-_tester.hair)):
			met.append(_Hit.new(solid, _from))
			if not solid.is_concave():
				continue
		# Far from the solid, the engine's numbers would be coarse.
		var middle := (solid.box.get_center() - _from).dot(_direction)
		var half := solid.box.size.length() / 2 + 1
		var start := maxf(middle - half, -_tester.hair)
		var end := minf(middle + half, _length + _tester.hair)
		for _surface in MAX_SURFACES if solid.is_concave() else 1:
			var hit := _tester.cast(solid, _at(start), _at(end)) if start < end else null
			if hit == null:
				break
			hit.distance = maxf((hit.position - _from).dot(_direction), 0)
			start = hit.distance + _tester.hair * 4
			met.append(hit)


## [param mask] is 0 for all layers.
func finish(mask: int) -> void:
	met.sort_custom(_Hit.is_nearer)
	var entered: Dictionary[Array, Array] = {}
	for hit in met:
		if hit.reason.is_empty():
			hit.reason = (
				"An area stops nothing." if hit.solid.is_area() else mask_excuse(hit.solid, mask)
			)
		# Of the cells of a wall, or the shapes of a body, only the outer face is a surface.
		var earlier: Array = entered.get_or_add([hit.solid.node, hit.reason], [])
		var is_inner := earlier.slice(-4).any(_leads_into.bind(hit))
		earlier.append(hit)
		if is_inner:
			continue
		if not hit.normal and hit.reason.is_empty():
			starts_inside = true
			hit.reason = INSIDE
		if hit.reason.is_empty():
			hits.append(hit)
		elif hits.is_empty():
			ignored.append(hit)
	if hits:
		ignored = ignored.filter(_is_worth_telling)


func _leads_into(earlier: _Hit, hit: _Hit) -> bool:
	if hit.distance - earlier.distance <= _tester.hair:
		return true
	return earlier.solid != hit.solid and _tester.contains(
		earlier.solid, _at(hit.distance - _tester.hair)
	)


# A mesh right at a collider's surface is that collider's look.
func _is_worth_telling(hit: _Hit) -> bool:
	return hit.solid.shape is not Mesh or hits[0].distance - hit.distance > _tester.touch * 10


func _at(distance: float) -> Vector3:
	return _from + _direction * distance
