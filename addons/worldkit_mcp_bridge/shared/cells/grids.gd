@tool
extends RefCounted
## Chooses the reader and writer of cells that fits a node.

const _Grid := preload("grid.gd")
const MeshGrid := preload("mesh_grid.gd")
const _TileGrid := preload("tile_grid.gd")


## Null for a node without cells.
static func of(node: Node) -> _Grid:
	if node is TileMapLayer:
		return _TileGrid.new(node as TileMapLayer)
	return MeshGrid.new(node as GridMap) if node is GridMap else null
