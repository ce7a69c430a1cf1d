@tool
extends RefCounted
## Finds the triangles of one 3D node that something can land on.

## Half the side of the square that stands for an endless plane.
const FAR := 10_000.0


static func solids(node: Node3D) -> Array[_Solid]:
	var found: Array[_Solid] = []
	var placed := _placed_meshes(node)
	for index in range(0, placed.size(), 2):
		var transform: Transform3D = placed[index]
		var mesh: Mesh = placed[index + 1]
		var solid := _Solid.new()
		solid.transform = node.global_transform * transform
		solid.triangles = null if mesh == null else mesh.generate_triangle_mesh()
		if solid.triangles != null and solid.transform.basis.determinant() != 0:
			solid.box = solid.transform * mesh.get_aabb()
			found.append(solid)
	return found


# A flat list of transform, mesh, transform, mesh, which is how GridMap and CSG give theirs.
static func _placed_meshes(node: Node3D) -> Array:
	if node is MeshInstance3D:
		return [Transform3D.IDENTITY, (node as MeshInstance3D).mesh]
	if node is GridMap:
		return (node as GridMap).get_meshes()
	if node is CSGShape3D and (node as CSGShape3D).is_root_shape():
		# CSG is rebuilt at the end of the frame, too late for a batch that has just changed it.
		node.call("_update_shape")
		return (node as CSGShape3D).get_meshes()
	var collider := node as CollisionShape3D
	if collider == null or collider.shape == null or collider.disabled:
		return []
	var boundary := collider.shape as WorldBoundaryShape3D
	if boundary == null:
		return [Transform3D.IDENTITY, collider.shape.get_debug_mesh()]
	var square := PlaneMesh.new()
	square.size = Vector2(FAR, FAR) * 2
	var tilt := Basis(Quaternion(Vector3.UP, boundary.plane.normal))
	return [Transform3D(tilt, boundary.plane.get_center()), square]


class _Solid:
	var triangles: TriangleMesh
	var transform: Transform3D
	var box: AABB
