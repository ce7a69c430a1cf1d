@tool
extends RefCounted
## The shapes of a TileMapLayer's or a GridMap's cells. Only the cells near a query are read.

const Boxes := preload("../boxes.gd")
const Extents := preload("../space/extents.gd")
const Grid := preload("../cells/grid.gd")
const Limits := preload("../../generated/limits.gd")
const _Reach := preload("reach.gd")
const _Solid := preload("solid.gd")
const Surfaces2D := preload("../space/surfaces_2d.gd")

const NO_SHAPE := "Its tile has no collision shape."
const CELLS_IN_A_STRETCH := 4
## A query with more places for cells than this goes through the cells in use instead.
const MANY_CELLS := 50_000

var _layer: TileMapLayer
var _map: GridMap
var _global: Transform3D
var _bounds: AABB
var _cell_size: float
## How far from its middle a cell's shapes may lie; negative until it is needed.
var _radius := -1.0
## An item's id or a TileData → its solids, placed around the middle of a cell.
var _tiles := {}


func _init(node: Node) -> void:
	_layer = node as TileMapLayer
	_map = node as GridMap
	_global = Boxes.global(node)
	if _map != null and _map.mesh_library != null:
		_bounds = Extents.box(_map)
		_cell_size = _map.cell_size[_map.cell_size.max_axis_index()]
	elif _layer != null and _layer.tile_set != null:
		_bounds = Boxes.box_of(Extents.rect(_layer))
		_cell_size = maxf(_layer.tile_set.tile_size.x, _layer.tile_set.tile_size.y)


func within(reach: _Reach) -> Array[_Solid]:
	var found: Array[_Solid] = []
	if not _bounds.has_surface():
		return found
	if _radius < 0:
		_radius = _measure_items() if _map != null else _measure_tiles()
	for cell in _cells_near(reach):
		var place := _global * _place_of(cell)
		for model in _models_at(cell):
			if reach.meets(place * model.box):
				var solid := _Solid.new(model.shape, place * model.transform, AABB())
				solid.box = place * model.box
				solid.cell = cell
				solid.layer = model.layer
				solid.mask = model.mask
				solid.is_one_way = model.is_one_way
				solid.excuse = model.excuse
				found.append(solid)
		if found.size() > Limits.QUERIED_SHAPES:
			break
	return found


func _cells_near(reach: _Reach) -> Array[Vector3i]:
	var cells: Dictionary[Vector3i, bool] = {}
	var to_local := _global.affine_inverse()
	var bounds := _bounds.grow(_radius)
	for stretch in reach.stretches(to_local, bounds, _cell_size * CELLS_IN_A_STRETCH):
		var block := _block_around(stretch.grow(_radius))
		if (block.size + Vector3.ONE).x * (block.size.y + 1) * (block.size.z + 1) > MANY_CELLS:
			return (
				_used_cells() if reach.is_ray else _used_cells().filter(block.grow(0.5).has_point)
			)
		for cell in Grid.cells_in(Vector3i(block.position), Vector3i(block.end)):
			if _is_used(cell):
				cells[cell] = true
	return cells.keys()


# The first and the last cell that a box of the map's own space may reach into.
func _block_around(box: AABB) -> AABB:
	if _map != null:
		var first := _map.local_to_map(box.position)
		return AABB(first, _map.local_to_map(box.end) - first)
	var corners := PackedVector2Array()
	for corner in Boxes.corners(Boxes.rect_of(box)):
		corners.append(_layer.local_to_map(corner))
	var is_staggered := _layer.tile_set.tile_shape != TileSet.TILE_SHAPE_SQUARE
	return Boxes.box_of(Boxes.around_2d(corners).grow(int(is_staggered)))


func _used_cells() -> Array[Vector3i]:
	if _map != null:
		return _map.get_used_cells()
	var cells: Array[Vector3i] = []
	for cell in _layer.get_used_cells():
		cells.append(Vector3i(cell.x, cell.y, 0))
	return cells


func _is_used(cell: Vector3i) -> bool:
	if _map != null:
		return _map.get_cell_item(cell) != GridMap.INVALID_CELL_ITEM
	return _layer.get_cell_source_id(Vector2i(cell.x, cell.y)) >= 0


func _place_of(cell: Vector3i) -> Transform3D:
	if _map != null:
		var turn := _map.get_cell_item_basis(cell) * _map.cell_scale
		return Transform3D(turn, _map.map_to_local(cell))
	var at := Vector2i(cell.x, cell.y)
	return Boxes.transform_3d(
		Transform2D(0, _layer.map_to_local(at)) * Surfaces2D.flips_of(_layer, at)
	)


func _models_at(cell: Vector3i) -> Array[_Solid]:
	if _map != null:
		var none: Array[_Solid] = []
		return _tiles.get(_map.get_cell_item(cell), none)
	# The scene of a scene tile is a node of its own.
	var data := _layer.get_cell_tile_data(Vector2i(cell.x, cell.y))
	if not _tiles.has(data):
		_tiles[data] = _models_of_tile(data)
	return _tiles[data]


func _measure_items() -> float:
	var library := _map.mesh_library
	var radius := 0.0
	for item in library.get_item_list():
		var models: Array[_Solid] = []
		var shapes := library.get_item_shapes(item)
		for index in range(0, shapes.size(), 2):
			var shape: Shape3D = shapes[index]
			var place: Transform3D = shapes[index + 1]
			if shape != null:
				models.append(_Solid.new(shape, place, Extents.shape_box(shape)))
		var mesh := library.get_item_mesh(item)
		if models.is_empty() and mesh != null and _map.is_visible_in_tree():
			models.append(_Solid.new(mesh, library.get_item_mesh_transform(item), mesh.get_aabb()))
			models[0].excuse = NO_SHAPE
		for model in models:
			var far := model.box.position.abs().max(model.box.end.abs())
			radius = maxf(radius, far[far.max_axis_index()] * absf(_map.cell_scale))
		_tiles[item] = models
	return radius


func _measure_tiles() -> float:
	var tile_set := _layer.tile_set
	var radius := _cell_size / 2
	for source_index in tile_set.get_source_count() if tile_set.get_physics_layers_count() else 0:
		var atlas := tile_set.get_source(tile_set.get_source_id(source_index)) as TileSetAtlasSource
		for index in 0 if atlas == null else atlas.get_tiles_count():
			var at := atlas.get_tile_id(index)
			for variant in atlas.get_alternative_tiles_count(at):
				var data := atlas.get_tile_data(at, atlas.get_alternative_tile_id(at, variant))
				for physics in tile_set.get_physics_layers_count():
					for polygon in data.get_collision_polygons_count(physics):
						for point in data.get_collision_polygon_points(physics, polygon):
							radius = maxf(radius, maxf(absf(point.x), absf(point.y)))
	return radius


func _models_of_tile(data: TileData) -> Array[_Solid]:
	var models: Array[_Solid] = []
	var tile_set := _layer.tile_set
	for physics in 0 if data == null else tile_set.get_physics_layers_count():
		for polygon in data.get_collision_polygons_count(physics):
			var points := data.get_collision_polygon_points(physics, polygon)
			if points.size() < 3:
				continue
			for convex in Geometry2D.decompose_polygon_in_convex(points):
				var model := _model_of(convex)
				model.layer = tile_set.get_physics_layer_collision_layer(physics)
				model.mask = tile_set.get_physics_layer_collision_mask(physics)
				model.is_one_way = data.is_collision_polygon_one_way(physics, polygon)
				models.append(model)
	if models.is_empty() and data != null and _layer.is_visible_in_tree():
		var half := Vector2(tile_set.tile_size) / 2
		var outline := Boxes.corners(Rect2(-half, half * 2))
		if tile_set.tile_shape == TileSet.TILE_SHAPE_ISOMETRIC:
			outline = [
				Vector2(0, -half.y), Vector2(half.x, 0), Vector2(0, half.y), Vector2(-half.x, 0)
			]
		models.append(_model_of(outline))
		models[0].excuse = NO_SHAPE
	return models


static func _model_of(points: PackedVector2Array) -> _Solid:
	var shape := ConvexPolygonShape2D.new()
	shape.points = points
	return _Solid.new(shape, Transform3D.IDENTITY, _Solid.box_of(shape))
