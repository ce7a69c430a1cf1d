@tool
extends RefCounted
## Makes a 2D collision shape that fits around points.

const Boxes := preload("../../shared/boxes.gd")
const _FitCollisionShape := preload("../../generated/tools/fit_collision_shape.gd")

const _Kind := _FitCollisionShape._Shape


## The `shape` and `transform` to give a CollisionShape2D. Takes at least three points.
static func fit(kind: _Kind, points: PackedVector2Array) -> Dictionary:
	if kind == _Kind.CONVEX:
		var hull := ConvexPolygonShape2D.new()
		hull.points = Geometry2D.convex_hull(points).slice(0, -1)
		return {"shape": hull, "transform": Transform2D.IDENTITY}
	var rect := Boxes.rect_of(Boxes.rounded(Boxes.box_of(Boxes.around_2d(points))))
	var size := rect.size
	var centre := rect.get_center()
	if kind == _Kind.BOX:
		var rectangle := RectangleShape2D.new()
		rectangle.size = size
		return {"shape": rectangle, "transform": Transform2D(0, centre)}
	if kind == _Kind.SPHERE:
		var circle := CircleShape2D.new()
		circle.radius = maxf(size.x, size.y) / 2
		return {"shape": circle, "transform": Transform2D(0, centre)}
	var capsule := CapsuleShape2D.new()
	capsule.radius = minf(size.x, size.y) / 2
	capsule.height = maxf(size.x, size.y)
	return {"shape": capsule, "transform": Transform2D(PI / 2 if size.x > size.y else 0.0, centre)}
