@tool
extends RefCounted
## Finds the edges of one 2D node that something can land on.

const Boxes := preload("../boxes.gd")
const Extents := preload("extents.gd")

const ROUND_STEPS := 32


## Two points for each edge, in the node's own coordinates.
static func edges(item: CanvasItem) -> PackedVector2Array:
	if item is TileMapLayer:
		return _tile_edges(item as TileMapLayer)
	if item is CollisionShape2D:
		return shape_edges((item as CollisionShape2D).shape)
	if item is Polygon2D or item is CollisionPolygon2D:
		return _loop(Extents.outline(item))
	if item is Line2D:
		return _loop(Extents.outline(item)).slice(0, -2)
	if item is Path2D or item is MultiMeshInstance2D:
		return []
	var rect := Extents.rect(item)
	return _loop(Boxes.corners(rect)) if rect.has_area() else PackedVector2Array()


# Tiles count by their collision polygons; in a TileSet without physics, as whole cells.
static func _tile_edges(layer: TileMapLayer) -> PackedVector2Array:
	var found := PackedVector2Array()
	if layer.tile_set == null:
		return found
	var size := Vector2(layer.tile_set.tile_size)
	var whole := _loop(Boxes.corners(Rect2(-size / 2, size)))
	var physics_layers := layer.tile_set.get_physics_layers_count()
	for cell in layer.get_used_cells():
		var place := Transform2D(0, layer.map_to_local(cell)) * flips_of(layer, cell)
		var data := layer.get_cell_tile_data(cell)
		if physics_layers == 0:
			found.append_array(place * whole)
		for physics in 0 if data == null else physics_layers:
			for polygon in data.get_collision_polygons_count(physics):
				var points := data.get_collision_polygon_points(physics, polygon)
				found.append_array(place * _loop(points))
	return found


## How a cell turns its tile.
static func flips_of(layer: TileMapLayer, cell: Vector2i) -> Transform2D:
	var flips := Transform2D.IDENTITY
	if layer.is_cell_transposed(cell):
		flips = Transform2D(Vector2.DOWN, Vector2.RIGHT, Vector2.ZERO)
	if layer.is_cell_flipped_h(cell):
		flips = Transform2D.FLIP_X * flips
	return Transform2D.FLIP_Y * flips if layer.is_cell_flipped_v(cell) else flips


static func shape_edges(shape: Shape2D) -> PackedVector2Array:
	const FAR := 100_000.0
	if shape is ConvexPolygonShape2D:
		return _loop((shape as ConvexPolygonShape2D).points)
	if shape is ConcavePolygonShape2D:
		return (shape as ConcavePolygonShape2D).segments
	if shape is SegmentShape2D:
		return [(shape as SegmentShape2D).a, (shape as SegmentShape2D).b]
	if shape is WorldBoundaryShape2D:
		var line := shape as WorldBoundaryShape2D
		var along := line.normal.orthogonal() * FAR
		return [line.normal * line.distance - along, line.normal * line.distance + along]
	if shape is CircleShape2D or shape is CapsuleShape2D:
		return _loop(_rounded(shape.get_rect().size))
	return _loop(Boxes.corners(shape.get_rect())) if shape else PackedVector2Array()


# The outline of an upright capsule, or of a circle.
static func _rounded(size: Vector2) -> PackedVector2Array:
	var points := PackedVector2Array()
	for step in ROUND_STEPS:
		var point := Vector2.from_angle(TAU * step / ROUND_STEPS) * size.x / 2
		points.append(point + Vector2(0, signf(point.y) * (size.y - size.x) / 2))
	return points


# The edges of a closed polygon.
static func _loop(points: PackedVector2Array) -> PackedVector2Array:
	var pairs := PackedVector2Array()
	for index in points.size():
		pairs.append(points[index])
		pairs.append(points[(index + 1) % points.size()])
	return pairs
