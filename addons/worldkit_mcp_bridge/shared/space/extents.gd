@tool
extends RefCounted
## The area or volume that one node covers, in its local coordinates and without its children.
## A node that covers nothing gives Rect2() or AABB().

const Boxes := preload("../boxes.gd")
const MeshGrid := preload("../cells/mesh_grid.gd")


static func rect(item: CanvasItem) -> Rect2:
	if item is Sprite2D:
		return (item as Sprite2D).get_rect() if (item as Sprite2D).texture else Rect2()
	if item is CollisionShape2D:
		var shape := (item as CollisionShape2D).shape
		return Rect2() if shape == null or shape is WorldBoundaryShape2D else shape.get_rect()
	if item is Control:
		return Rect2(Vector2.ZERO, (item as Control).size)
	if item is AnimatedSprite2D and frame_texture(item as AnimatedSprite2D) != null:
		var sprite := item as AnimatedSprite2D
		var size := frame_texture(sprite).get_size()
		return Rect2(sprite.offset - (size / 2 if sprite.centered else Vector2.ZERO), size)
	if item is TileMapLayer:
		return _tiles_rect(item as TileMapLayer)
	if item is MeshInstance2D or item is MultiMeshInstance2D:
		var drawn: Resource = item.get("mesh" if item is MeshInstance2D else "multimesh")
		return Rect2() if drawn == null else Boxes.rect_of(_drawn_box(drawn))
	var points := outline(item)
	if points.is_empty():
		return Rect2()
	return Boxes.around_2d(points).grow((item as Line2D).width / 2 if item is Line2D else 0.0)


static func box(node: Node3D) -> AABB:
	if node is CollisionShape3D:
		return shape_box((node as CollisionShape3D).shape)
	if node is MultiMeshInstance3D:
		var multimesh := (node as MultiMeshInstance3D).multimesh
		return AABB() if multimesh == null else _drawn_box(multimesh)
	if node is GridMap:
		return _cells_box(node as GridMap)
	if node is Path3D and (node as Path3D).curve and (node as Path3D).curve.point_count > 0:
		return Boxes.around((node as Path3D).curve.tessellate(3))
	# The box of particles is only a guess at where they may fly.
	if node is GeometryInstance3D and node is not GPUParticles3D and node is not CPUParticles3D:
		return (node as GeometryInstance3D).get_aabb()
	return AABB()


## About how many plain nodes take as long to measure as this one.
static func cost(node: Node) -> float:
	match node.get_class():
		"GridMap":
			return MeshGrid.new(node as GridMap).cell_count() / 100.0
		"TileMapLayer":
			return 8
		"Path2D", "Path3D":
			return 4 * node.get_indexed("curve:point_count") if node.get("curve") else 0
		"Polygon2D", "CollisionPolygon2D", "Line2D":
			return outline(node as CanvasItem).size() / 30.0
		"CollisionShape3D":
			var concave := (node as CollisionShape3D).shape as ConcavePolygonShape3D
			return 1.0 if concave == null else concave.get_faces().size() / 50.0
	return 0


## The points of a polygon, a path or a line; none for other nodes.
static func outline(item: CanvasItem) -> PackedVector2Array:
	if item is Polygon2D:
		return Transform2D(0, (item as Polygon2D).offset) * (item as Polygon2D).polygon
	if item is CollisionPolygon2D:
		return (item as CollisionPolygon2D).polygon
	if item is Path2D and (item as Path2D).curve:
		return (item as Path2D).curve.tessellate(3)
	return (item as Line2D).points if item is Line2D else PackedVector2Array()


static func frame_texture(sprite: AnimatedSprite2D) -> Texture2D:
	var frames := sprite.sprite_frames
	if frames == null or not frames.has_animation(sprite.animation):
		return null
	return frames.get_frame_texture(sprite.animation, sprite.frame)


static func _tiles_rect(layer: TileMapLayer) -> Rect2:
	var used := layer.get_used_rect()
	if layer.tile_set == null or not used.has_area():
		return Rect2()
	# Staggered layouts shift every other row, so each corner's inner neighbours count too.
	var last := used.end - Vector2i.ONE
	var centres := PackedVector2Array()
	for x: int in [used.position.x, used.position.x + 1, last.x - 1, last.x]:
		for y: int in [used.position.y, used.position.y + 1, last.y - 1, last.y]:
			centres.append(layer.map_to_local(Vector2i(x, y).clamp(used.position, last)))
	var half := Vector2(layer.tile_set.tile_size) / 2
	return Boxes.around_2d(centres).grow_individual(half.x, half.y, half.x, half.y)


static func _cells_box(map: GridMap) -> AABB:
	var used := MeshGrid.new(map).used_box()
	if not used.has_volume():
		return AABB()
	var corner := map.map_to_local(Vector3i(used.position)) - map.cell_size / 2
	return AABB(corner, used.size * map.cell_size)


static func _drawn_box(drawn: Resource) -> AABB:
	var multimesh := drawn as MultiMesh
	if multimesh == null:
		return (drawn as Mesh).get_aabb()
	return multimesh.custom_aabb if multimesh.custom_aabb.has_surface() else multimesh.get_aabb()


## The large kinds are measured from their data, since their debug mesh takes long to make.
static func shape_box(shape: Shape3D) -> AABB:
	if shape is BoxShape3D:
		return AABB(-(shape as BoxShape3D).size / 2, (shape as BoxShape3D).size)
	if shape is ConcavePolygonShape3D:
		var faces := (shape as ConcavePolygonShape3D).get_faces()
		return AABB() if faces.is_empty() else Boxes.around(faces)
	if shape is HeightMapShape3D:
		var map := shape as HeightMapShape3D
		var low := map.get_min_height()
		var size := Vector3(map.map_width - 1, map.get_max_height() - low, map.map_depth - 1)
		return AABB(Vector3(-size.x / 2, low, -size.z / 2), size)
	if shape == null or shape is WorldBoundaryShape3D:
		return AABB()
	return shape.get_debug_mesh().get_aabb()
