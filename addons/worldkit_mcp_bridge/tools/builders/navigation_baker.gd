@tool
extends "builder.gd"
## Answers godot_bake_navigation. It bakes a copy on a thread, so the region keeps its old
## resource until the new one is whole, and an undo only swaps them back.

const _BakeNavigation := preload("../../generated/tools/bake_navigation.gd")
const PropertyWriter := preload("../../shared/values/property_writer.gd")

const SOURCE_GROUP := &"_worldkit_navigation_source"

var _region: Node
var _baked: Resource


func answer(args: _BakeNavigation._Args) -> _BakeNavigation._Result:
	_region = _editable(args.node_path, ["NavigationRegion2D", "NavigationRegion3D"])
	var source := _request.node_at(args.source_path) if args.has_source_path else _region
	if _request.failed:
		return null
	var property := "navigation_mesh" if _region is Node3D else "navigation_polygon"
	var old: Resource = _region.get(property)
	_baked = ClassDB.instantiate(property.to_pascal_case()) if old == null else old.duplicate()
	var writer := PropertyWriter.new(null, _Journal.new(), _request)
	for entry in args.properties:
		writer.write(_baked, entry.name, entry.value)
	_set_outline(args.area)
	if _request.failed:
		return null
	var has_ended := _start(source)
	if _request.failed or not await _request.wait_until(has_ended, "the bake"):
		return null
	# The person may have gone on working during the bake.
	var is_there := is_instance_valid(_region) and _region.is_inside_tree()
	if not is_there or EditorInterface.get_edited_scene_root() != _request.root:
		var text := "The region left the edited scene during the bake, so nothing was changed."
		_request.fail(Codes.STALE_SCENE, text)
		return null
	var count: int = _baked.call("get_polygon_count")
	if count == 0:
		_refuse("The bake found nowhere to walk. Check source_path, or lower agent_radius.")
	_set_resource(_region, {property: _baked})
	_request.say("Baked %s." % _region.name)
	return _BakeNavigation._Result.new(args.node_path, count)


func _set_outline(given: Variant) -> void:
	var polygon := _baked as NavigationPolygon
	if not _is_given(given):
		if polygon != null and polygon.get_outline_count() == 0:
			_refuse("The region has no outline yet. Give area.")
		return
	if polygon == null:
		_refuse("area is for 2D. In 3D, set filter_baking_aabb in properties.")
	var decoded: Variant = _decode(given, "Rect2", "area")
	if not _request.failed:
		var area: Rect2 = decoded
		var to_region := (_region as Node2D).global_transform.affine_inverse()
		polygon.clear_outlines()
		polygon.add_outline(to_region * Boxes.corners(area))


# Returns a function that tells whether the bake has ended. Godot gathers geometry in the region's
# space only from the region's own branch or from a group, so another source joins a group briefly.
func _start(source: Node) -> Callable:
	var is_3d := _region is Node3D
	_baked.call("clear" if is_3d else "clear_polygons")
	var parsing := _baked.duplicate()
	if source != _region:
		# The two kinds of resource name these settings differently, but share the modes.
		var prefix := "geometry_source_" if is_3d else "source_"
		parsing.set(prefix + "geometry_mode", NavigationMesh.SOURCE_GEOMETRY_GROUPS_WITH_CHILDREN)
		parsing.set(prefix + ("group_name" if is_3d else "geometry_group_name"), SOURCE_GROUP)
	var suffix := "3D" if is_3d else "2D"
	var server := Engine.get_singleton("NavigationServer" + suffix)
	var geometry: Resource = ClassDB.instantiate("NavigationMeshSourceGeometryData" + suffix)
	source.add_to_group(SOURCE_GROUP)
	server.call("parse_source_geometry_data", parsing, geometry, _region)
	source.remove_from_group(SOURCE_GROUP)
	if is_3d and not _check_cell_count(geometry as NavigationMeshSourceGeometryData3D):
		return Callable()
	server.call("bake_from_source_geometry_data_async", _baked, geometry)
	var is_baking := "is_baking_navigation_mesh" if is_3d else "is_baking_navigation_polygon"
	return func() -> bool: return not server.call(is_baking, _baked)


# Godot's own check overflows for the largest grids, and tells only its log.
func _check_cell_count(geometry: NavigationMeshSourceGeometryData3D) -> bool:
	var mesh := _baked as NavigationMesh
	var box := mesh.filter_baking_aabb
	var size := box.size if box.has_volume() else geometry.get_bounds().size
	var cells := size.x * size.z / (mesh.cell_size * mesh.cell_size)
	if cells > Limits.NAVIGATION_CELLS:
		var text := (
			"The bake would cover %.0f cells, and the limit is %d. Raise cell_size, or bake a part"
			+ " with filter_baking_aabb."
		)
		_request.fail(Codes.TOO_LARGE, text % [cells, Limits.NAVIGATION_CELLS])
	return not _request.failed
