@tool
extends RefCounted
## Fits collision shapes. Each function returns the `shape` and the `transform` for a collider.

const Boxes := preload("../../shared/boxes.gd")
const _Kind := preload("../../generated/tools/fit_collision_shape.gd")._Shape

## A flat mesh still needs a shape with some thickness.
const MIN_SIZE := 0.01


## Takes at least three points.
static func fit_2d(kind: _Kind, points: PackedVector2Array) -> Dictionary:
	if kind == _Kind.CONVEX:
		var hull := Geometry2D.convex_hull(points).slice(0, -1)
		return _fitted(ConvexPolygonShape2D.new(), {"points": hull}, Transform2D.IDENTITY)
	var rect := Boxes.rect_of(Boxes.rounded(Boxes.box_of(Boxes.around_2d(points))))
	var size := rect.size
	var transform := Transform2D(0, rect.get_center())
	if kind == _Kind.BOX:
		return _fitted(RectangleShape2D.new(), {"size": size}, transform)
	if kind == _Kind.SPHERE:
		return _fitted(CircleShape2D.new(), {"radius": maxf(size.x, size.y) / 2}, transform)
	var capsule := {"radius": minf(size.x, size.y) / 2, "height": maxf(size.x, size.y)}
	transform = Transform2D(PI / 2 if size.x > size.y else 0.0, rect.get_center())
	return _fitted(CapsuleShape2D.new(), capsule, transform)


## Takes at least one triangle.
static func fit_3d(kind: _Kind, faces: PackedVector3Array) -> Dictionary:
	if kind == _Kind.TRIMESH:
		return _fitted(ConcavePolygonShape3D.new(), {"data": faces}, Transform3D.IDENTITY)
	if kind == _Kind.CONVEX:
		var hull := Boxes.mesh_of(faces, Mesh.PRIMITIVE_TRIANGLES).create_convex_shape()
		return _fitted(hull, {}, Transform3D.IDENTITY)
	var box := Boxes.rounded(Boxes.around(faces))
	var size := box.size.maxf(MIN_SIZE)
	var longest := size.max_axis_index() if size.y < maxf(size.x, size.z) else Vector3.AXIS_Y
	var transform := Transform3D(Basis.IDENTITY, box.get_center())
	if kind == _Kind.BOX:
		return _fitted(BoxShape3D.new(), {"size": size}, transform)
	if kind == _Kind.SPHERE:
		return _fitted(SphereShape3D.new(), {"radius": size[longest] / 2}, transform)
	var radius := maxf(size[(longest + 1) % 3], size[(longest + 2) % 3]) / 2
	transform.basis = Basis(Quaternion(Vector3.UP, Basis.IDENTITY[longest]))
	return _fitted(CapsuleShape3D.new(), {"radius": radius, "height": size[longest]}, transform)


static func _fitted(shape: Resource, properties: Dictionary, transform: Variant) -> Dictionary:
	for name: String in properties:
		shape.set(name, properties[name])
	return {"shape": shape, "transform": transform}
