@tool
extends RefCounted
## Makes a TileMapLayer of each layer of a TileMap.

## A property of the map → that of each layer.
const SHARED: Dictionary[String, String] = {
	"tile_set": "tile_set",
	"rendering_quadrant_size": "rendering_quadrant_size",
	"collision_animatable": "use_kinematic_bodies",
	"collision_visibility_mode": "collision_visibility_mode",
	"navigation_visibility_mode": "navigation_visibility_mode",
	"light_mask": "light_mask",
	"visibility_layer": "visibility_layer",
	"self_modulate": "self_modulate",
}


## Whether one node can be both the map and its layer, and draw itself and its children as before.
static func is_single(map: TileMap) -> bool:
	if map.get_layers_count() != 1:
		return false
	var is_plain := map.get_layer_modulate(0) == Color.WHITE and map.get_layer_z_index(0) == 0
	return is_plain and map.is_layer_y_sort_enabled(0) == map.y_sort_enabled


## Whether the layers take this stored property of the map along.
static func takes(property: String) -> bool:
	return SHARED.has(property) or property == "format" or property.match("layer_*/*")


## For the layers of a map that is not [method is_single], which go below one parent.
static func children_for(map: TileMap) -> Array[Node]:
	var layers: Array[Node] = []
	for index in map.get_layers_count():
		var layer := TileMapLayer.new()
		var name := map.get_layer_name(index).validate_node_name()
		layer.name = name if name else "Layer%d" % index
		fill(layer, map, index)
		layer.modulate = map.get_layer_modulate(index)
		layer.z_index = map.get_layer_z_index(index)
		layer.y_sort_enabled = map.is_layer_y_sort_enabled(index)
		layer.use_parent_material = map.material != null or map.use_parent_material
		layers.append(layer)
	return layers


static func fill(layer: TileMapLayer, map: TileMap, index: int) -> void:
	for name in SHARED:
		layer.set(SHARED[name], map.get(name))
	layer.enabled = map.is_layer_enabled(index)
	layer.y_sort_origin = map.get_layer_y_sort_origin(index)
	layer.navigation_enabled = map.is_layer_navigation_enabled(index)
	for cell in map.get_used_cells(index):
		layer.set_cell(
			cell,
			map.get_cell_source_id(index, cell),
			map.get_cell_atlas_coords(index, cell),
			map.get_cell_alternative_tile(index, cell)
		)
