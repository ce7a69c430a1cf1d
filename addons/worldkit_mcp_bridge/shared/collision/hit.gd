@tool
extends RefCounted
## Where a query met a solid.

const Boxes := preload("../boxes.gd")
const Colliders := preload("colliders.gd")
const _Grid := preload("../cells/grid.gd")
const _Hit := preload("hit.gd")
const MeshGrid := preload("../cells/mesh_grid.gd")
const NodeLookup := preload("../../core/node_lookup.gd")
const _Row := preload("../../generated/types/space_hit.gd")
const _Solid := preload("solid.gd")
const TileGrid := preload("../cells/tile_grid.gd")

var solid: _Solid
var position: Vector3
## Zero unless a ray met the surface.
var normal := Vector3.ZERO
var distance := 0.0
## Why it does not count.
var reason := ""
## One of the two is wholly inside the other, a triangle mesh, where physics finds no contact.
var is_walled_in := false
## The collider whose shape met the solid, if the query is about a node.
var toucher: Node


static func is_nearer(a: _Hit, b: _Hit) -> bool:
	return a.distance < b.distance


func _init(of: _Solid, at: Vector3) -> void:
	solid = of
	position = at
	reason = of.excuse


func to_row(root: Node) -> _Row:
	var is_3d := solid.is_3d()
	# The layers of the old TileMap are internal nodes, which no path names.
	var node := (
		solid.node.get_parent() if solid.node.get_parent().is_class("TileMap") else solid.node
	)
	var row := _Row.new(
		NodeLookup.path_of(root, node), node.get_class(), Boxes.numbers(position, is_3d)
	)
	if solid.part != null and solid.part != node:
		row.shape_path = NodeLookup.path_of(root, solid.part)
	if solid.cell != null:
		var cell: Vector3i = solid.cell
		var grid := _grid()
		row.cell = grid.to_numbers(cell)
		row.tile = grid.describe(grid.read([cell])[0])
	if normal:
		row.normal = Boxes.numbers(normal, is_3d)
		row.distance = Boxes.number(distance)
	if solid.excuse.is_empty():
		row.layers = Colliders.numbers_of(solid.layer)
	if solid.is_one_way:
		row.one_way = true
	if reason:
		row.reason = reason
	return row


func _grid() -> _Grid:
	if solid.node is GridMap:
		return MeshGrid.new(solid.node as GridMap)
	return TileGrid.new(solid.node as TileMapLayer)
