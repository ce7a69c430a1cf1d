@tool
extends RefCounted
## Makes a 3D collision shape that fits around triangles.

const Boxes := preload("../../shared/boxes.gd")
const _FitCollisionShape := preload("../../generated/tools/fit_collision_shape.gd")

const _Kind := _FitCollisionShape._Shape
## A flat mesh still needs a shape with some thickness.
const MIN_SIZE := 0.01


## The `shape` and `transform` to give a CollisionShape3D. Takes at least one triangle.
static func fit(kind: _Kind, faces: PackedVector3Array) -> Dictionary:
	if kind == _Kind.TRIMESH:
		var concave := ConcavePolygonShape3D.new()
		concave.set_faces(faces)
		return {"shape": concave, "transform": Transform3D.IDENTITY}
	if kind == _Kind.CONVEX:
		var hull := Boxes.mesh_of(faces, Mesh.PRIMITIVE_TRIANGLES).create_convex_shape()
		return {"shape": hull, "transform": Transform3D.IDENTITY}
	var box := Boxes.rounded(Boxes.around(faces))
	var size := box.size.maxf(MIN_SIZE)
	var longest := size.max_axis_index() if size.y < maxf(size.x, size.z) else Vector3.AXIS_Y
	var transform := Transform3D(Basis.IDENTITY, box.get_center())
	if kind == _Kind.BOX:
		var cuboid := BoxShape3D.new()
		cuboid.size = size
		return {"shape": cuboid, "transform": transform}
	if kind == _Kind.SPHERE:
		var sphere := SphereShape3D.new()
		sphere.radius = size[longest] / 2
		return {"shape": sphere, "transform": transform}
	var capsule := CapsuleShape3D.new()
	capsule.radius = maxf(size[(longest + 1) % 3], size[(longest + 2) % 3]) / 2
	capsule.height = size[longest]
	transform.basis = Basis(Quaternion(Vector3.UP, Basis.IDENTITY[longest]))
	return {"shape": capsule, "transform": transform}
