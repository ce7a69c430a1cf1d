@tool
extends RefCounted
## Geometry shared by 2D and 3D: the 2D plane is z = 0, so one piece of code serves both.


## The box around at least one point.
static func around(points: PackedVector3Array) -> AABB:
	const FEW := 500
	if points.size() > FEW:
		# A mesh measures its vertices in native code, several times faster than the loop below.
		return mesh_of(points, Mesh.PRIMITIVE_POINTS).get_aabb()
	var box := AABB(points[0], Vector3.ZERO)
	for point in points:
		box = box.expand(point)
	return box


static func around_2d(points: PackedVector2Array) -> Rect2:
	var rect := Rect2(points[0], Vector2.ZERO)
	for point in points:
		rect = rect.expand(point)
	return rect


static func corners(rect: Rect2) -> PackedVector2Array:
	var top_right := Vector2(rect.end.x, rect.position.y)
	var bottom_left := Vector2(rect.position.x, rect.end.y)
	return [rect.position, top_right, rect.end, bottom_left]


## Without the noise that transforms leave in the last digits.
static func rounded(box: AABB) -> AABB:
	const STEPS := 1000.0
	return AABB((box.position * STEPS).round() / STEPS, (box.size * STEPS).round() / STEPS)


## A point as a reply gives it: two or three rounded numbers.
static func numbers(point: Vector3, is_3d: bool) -> PackedFloat64Array:
	var all := PackedFloat64Array([number(point.x), number(point.y), number(point.z)])
	return all if is_3d else all.slice(0, 2)


static func number(value: float) -> float:
	# Adding zero turns -0 into 0.
	return roundf(value * 1000) / 1000 + 0.0


static func point_3d(point: Vector2) -> Vector3:
	return Vector3(point.x, point.y, 0)


static func point_2d(point: Vector3) -> Vector2:
	return Vector2(point.x, point.y)


static func box_of(rect: Rect2) -> AABB:
	return AABB(Vector3(rect.position.x, rect.position.y, 0), Vector3(rect.size.x, rect.size.y, 0))


static func rect_of(box: AABB) -> Rect2:
	return Rect2(point_2d(box.position), point_2d(box.size))


static func transform_3d(flat: Transform2D) -> Transform3D:
	return Transform3D(point_3d(flat.x), point_3d(flat.y), Vector3.BACK, point_3d(flat.origin))


static func transform_2d(spatial: Transform3D) -> Transform2D:
	var basis := spatial.basis
	return Transform2D(point_2d(basis.x), point_2d(basis.y), point_2d(spatial.origin))


## The transform of [param node] in the space of its ancestor [param top], in or out of the tree.
static func relative(top: Node, node: Node) -> Transform3D:
	var result := Transform3D.IDENTITY
	while node != top:
		result = local(node) * result
		node = node.get_parent()
	return result


static func local(node: Node) -> Transform3D:
	if node is CanvasItem:
		return transform_3d((node as CanvasItem).get_transform())
	return (node as Node3D).transform if node is Node3D else Transform3D.IDENTITY


## The identity for a node that has no place.
static func global(node: Node) -> Transform3D:
	if not node.is_inside_tree():
		return _global_outside_tree(node)
	if node is CanvasItem:
		return transform_3d((node as CanvasItem).get_global_transform())
	return (node as Node3D).global_transform if node is Node3D else Transform3D.IDENTITY


static func mesh_of(points: PackedVector3Array, primitive: Mesh.PrimitiveType) -> ArrayMesh:
	var arrays := []
	arrays.resize(Mesh.ARRAY_MAX)
	arrays[Mesh.ARRAY_VERTEX] = points
	var mesh := ArrayMesh.new()
	mesh.add_surface_from_arrays(primitive, arrays)
	return mesh


# Godot works out global transforms only inside the tree.
static func _global_outside_tree(node: Node) -> Transform3D:
	var is_flat := node is CanvasItem
	var total := Transform3D.IDENTITY
	while (node is CanvasItem) if is_flat else (node is Node3D):
		if is_flat:
			total = transform_3d((node as CanvasItem).get_transform()) * total
		else:
			total = (node as Node3D).transform * total
		node = null if node.get(&"top_level") else node.get_parent()
	return total
