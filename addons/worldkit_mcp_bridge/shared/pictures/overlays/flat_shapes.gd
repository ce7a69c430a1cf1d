@tool
extends RefCounted
## Draws 2D collision shapes and navigation over a picture. Hidden nodes count, since they collide.

const Boxes := preload("../../boxes.gd")
const _Drawing := preload("../parts/drawing.gd")
const _Kind := _ShapeTally._Kind
const _Lens := preload("../parts/lens.gd")
const _ShapeTally := preload("shape_tally.gd")

const OPACITY := 0.3
const STROKE := 2.0

var _drawing: _Drawing
var _tally: _ShapeTally
var _sheet: Rect2


func _init(drawing: _Drawing, tally: _ShapeTally) -> void:
	_drawing = drawing
	_tally = tally
	_sheet = Rect2(Vector2.ZERO, drawing.size)


func add_collision(root: Node, lens: _Lens) -> void:
	_each(root, "TileMapLayer", lens, _add_cells.bind(&"collision_enabled", add_tile_collision))
	_each(root, "CollisionObject2D", lens, _add_body)
	_each(root, "RayCast2D", lens, _add_ray)


func add_navigation(root: Node, lens: _Lens) -> void:
	_each(root, "TileMapLayer", lens, _add_cells.bind(&"navigation_enabled", add_tile_navigation))
	_each(root, "NavigationRegion2D", lens, _add_region)
	_each(root, "NavigationLink2D", lens, _add_link)
	_each(root, "NavigationObstacle2D", lens, _add_obstacle)
	for agent: NavigationAgent2D in root.find_children("*", "NavigationAgent2D", true, false):
		var walker := agent.get_parent() as Node2D
		var place: Variant = null if walker == null else lens.transform_of(walker)
		var route := agent.get_current_navigation_path()
		if place != null and route.size() > 1:
			var from_world: Transform2D = place * walker.global_transform.affine_inverse()
			_add_stroke(from_world * route, _Kind.ROUTE)


func add_tile_collision(tile: TileData, tile_set: TileSet, place: Transform2D, is_on: bool) -> void:
	for layer in tile_set.get_physics_layers_count():
		for index in tile.get_collision_polygons_count(layer):
			var points := place * tile.get_collision_polygon_points(layer, index)
			_add_polygons([points], _Kind.BODY if is_on else _Kind.DISABLED)


func add_tile_navigation(
	tile: TileData, tile_set: TileSet, place: Transform2D, is_on: bool
) -> void:
	for layer in tile_set.get_navigation_layers_count():
		_add_navigation(tile.get_navigation_polygon(layer), place, is_on)


# Gives the work each node of the type that the picture has, and its transform into the picture.
static func _each(root: Node, type: String, lens: _Lens, work: Callable) -> void:
	var nodes := root.find_children("*", type, true, false)
	if root.is_class(type):
		nodes.push_front(root)
	for item: CanvasItem in nodes:
		var place: Variant = lens.transform_of(item)
		if place != null:
			work.call(item, place)


func _add_cells(layer: TileMapLayer, place: Transform2D, flag: StringName, add: Callable) -> void:
	if layer.tile_set == null or place.determinant() == 0:
		return
	var reach := Vector2(layer.tile_set.tile_size).length() * 2
	var seen := (place.affine_inverse() * _sheet).grow(reach)
	var is_on: bool = layer.enabled and layer.get(flag)
	for cell in layer.get_used_cells():
		var middle := layer.map_to_local(cell)
		var tile := layer.get_cell_tile_data(cell) if seen.has_point(middle) else null
		if tile != null:
			add.call(tile, layer.tile_set, place * _flips(layer, cell).translated(middle), is_on)
		if _tally.is_cut:
			return


static func _flips(layer: TileMapLayer, cell: Vector2i) -> Transform2D:
	var turn := Transform2D.IDENTITY
	if layer.is_cell_transposed(cell):
		turn = Transform2D(Vector2.DOWN, Vector2.RIGHT, Vector2.ZERO)
	var across := -1 if layer.is_cell_flipped_h(cell) else 1
	return turn.scaled(Vector2(across, -1 if layer.is_cell_flipped_v(cell) else 1))


func _add_body(body: CollisionObject2D, place: Transform2D) -> void:
	for id in body.get_shape_owners():
		var kind := _Kind.AREA if body is Area2D else _Kind.BODY
		if body.is_shape_owner_disabled(id):
			kind = _Kind.DISABLED
		var shape_place := place * body.shape_owner_get_transform(id)
		# The engine cuts a polygon into convex shapes, whose inner edges would only confuse.
		var polygon := body.shape_owner_get_owner(id) as CollisionPolygon2D
		if polygon != null and polygon.build_mode == CollisionPolygon2D.BUILD_SOLIDS:
			_add_polygons([shape_place * polygon.polygon], kind)
			continue
		for index in body.shape_owner_get_shape_count(id):
			_add_shape(body.shape_owner_get_shape(id, index), shape_place, kind)


func _add_shape(shape: Shape2D, place: Transform2D, kind: _Kind) -> void:
	if shape is WorldBoundaryShape2D and place.determinant() != 0:
		var boundary := shape as WorldBoundaryShape2D
		var seen := place.affine_inverse() * _sheet
		var middle := boundary.normal * boundary.distance
		var reach := middle.distance_to(seen.get_center()) + seen.size.length()
		var along := boundary.normal.orthogonal().normalized() * reach
		_add_stroke([place * (middle - along), place * (middle + along)], kind)
	elif _sheet.intersects(place * shape.get_rect(), true) and _tally.add(kind):
		RenderingServer.canvas_item_add_set_transform(_drawing.marks, place)
		var has_inside := shape is not SegmentShape2D and shape is not ConcavePolygonShape2D
		shape.draw(_drawing.marks, Color(_ShapeTally.COLORS[kind], OPACITY if has_inside else 1.0))
		RenderingServer.canvas_item_add_set_transform(_drawing.marks, Transform2D.IDENTITY)


func _add_ray(ray: RayCast2D, place: Transform2D) -> void:
	var kind := _Kind.RAY if ray.enabled else _Kind.DISABLED
	_add_stroke([place.origin, place * ray.target_position], kind)


func _add_region(region: NavigationRegion2D, place: Transform2D) -> void:
	var polygons := region.navigation_polygon
	if polygons == null or polygons.get_polygon_count() == 0:
		_tally.unbaked.append(region.name)
	_add_navigation(polygons, place, region.enabled)


func _add_navigation(navigation: NavigationPolygon, place: Transform2D, is_on: bool) -> void:
	if navigation == null:
		return
	var vertices := place * navigation.get_vertices()
	var polygons: Array[PackedVector2Array] = []
	for index in navigation.get_polygon_count():
		var points := PackedVector2Array()
		for corner in navigation.get_polygon(index):
			if corner < vertices.size():
				points.append(vertices[corner])
		polygons.append(points)
	_add_polygons(polygons, _Kind.NAVIGATION if is_on else _Kind.DISABLED)


func _add_link(link: NavigationLink2D, place: Transform2D) -> void:
	var kind := _Kind.LINK if link.enabled else _Kind.DISABLED
	_add_stroke([place * link.start_position, place * link.end_position], kind)


func _add_obstacle(obstacle: NavigationObstacle2D, place: Transform2D) -> void:
	const CORNERS := 24
	var circle := PackedVector2Array()
	for index in CORNERS if obstacle.radius > 0 else 0:
		circle.append(Vector2.from_angle(TAU * index / CORNERS) * obstacle.radius)
	_add_polygons([place * obstacle.vertices, place * circle], _Kind.OBSTACLE)


# They count as one shape.
func _add_polygons(polygons: Array[PackedVector2Array], kind: _Kind) -> void:
	var seen := polygons.filter(_is_seen)
	if seen and _tally.add(kind):
		for points: PackedVector2Array in seen:
			_drawing.polygon(points, _ShapeTally.COLORS[kind], OPACITY)


func _add_stroke(points: PackedVector2Array, kind: _Kind) -> void:
	if _is_seen(points) and _tally.add(kind):
		for index in range(1, points.size()):
			_drawing.line(points[index - 1], points[index], _ShapeTally.COLORS[kind], STROKE)


func _is_seen(points: PackedVector2Array) -> bool:
	return not points.is_empty() and _sheet.intersects(Boxes.around_2d(points), true)
