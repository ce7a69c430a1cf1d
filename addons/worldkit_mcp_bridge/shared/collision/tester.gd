@tool
@abstract
extends RefCounted
## The geometry of one solid against a point, a segment or another solid.

const _Hit := preload("hit.gd")
const _Solid := preload("solid.gd")

## A distance that is only rounding.
var hair: float
## Bodies that rest on each other keep about this far apart, and still touch.
var touch: float
## Of those 3D triangle meshes that have backface_collision.
var hits_back_faces := true


## Where the segment first enters the solid from outside; null if it does not.
@abstract func cast(solid: _Solid, from: Vector3, to: Vector3) -> _Hit


@abstract func contains(solid: _Solid, point: Vector3) -> bool


## A point of [param solid] within [param margin] of [param other]; null if there is none.
@abstract func contact(solid: _Solid, other: _Solid, margin: float) -> _Hit


## Whether [param moving], which starts apart from [param solid], runs into it.
@abstract func is_on_way(solid: _Solid, moving: _Solid, motion: Vector3, margin: float) -> bool


## Where [param moving] first touches the solid, with the distance that it has gone; else null.
func sweep(solid: _Solid, moving: _Solid, motion: Vector3, margin: float) -> _Hit:
	var hit := contact(solid, moving, margin)
	if hit != null or moving.is_concave() or not motion:
		return hit
	if not is_on_way(solid, moving, motion, margin):
		return null
	var direction := motion.normalized()
	var free := 0.0
	var blocked := motion.length()
	for _halving in ceili(log(blocked / hair) / log(2)) + 1:
		var middle := (free + blocked) / 2
		if is_on_way(solid, moving, direction * middle, margin):
			blocked = middle
		else:
			free = middle
	var there := moving.moved(direction * blocked)
	hit = contact(solid, there, margin + touch)
	hit = hit if hit != null else _Hit.new(solid, there.transform.origin)
	hit.distance = blocked
	return hit
