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


## Where the segment first enters the solid from outside; null if it does not.
@abstract func cast(solid: _Solid, from: Vector3, to: Vector3) -> _Hit


@abstract func contains(solid: _Solid, point: Vector3) -> bool


## A point of [param solid] within [param margin] of [param other]; null if there is none.
@abstract func contact(solid: _Solid, other: _Solid, margin: float) -> _Hit
