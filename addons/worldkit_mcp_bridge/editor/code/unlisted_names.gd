@tool
extends RefCounted
## Properties that the engine's classes take though they list none such, mostly names from earlier
## versions. The engine cannot be asked for them, so these are from its source.

## A class → names that it and its subclasses take.
const NAMES: Dictionary[String, Array] = {
	"Object": ["__meta__"],
	"AnimatedSprite2D": ["frames"],
	"AnimatedSprite3D": ["frames"],
	"Animation": ["_compression", "loop", "markers"],
	"AnimationMixer": ["libraries"],
	"AnimationPlayer": ["method_call_mode", "playback_active", "playback_process_mode"],
	"AnimationTree": ["process_callback"],
	"Bone2D": ["bone_angle", "default_length", "length"],
	"BoxShape3D": ["extents"],
	"Environment": ["background_sky", "background_sky_custom_fov", "background_sky_orientation"],
	"GeometryInstance3D": ["use_dynamic_gi", "use_in_baked_light"],
	"ItemList": ["items"],
	"JointLimitationCone3D": ["radius_range"],
	"Label": ["align", "valign"],
	"NavigationAgent2D": ["target_location", "time_horizon"],
	"NavigationAgent3D": ["agent_height_offset", "target_location", "time_horizon"],
	"NavigationLink2D": ["end_location", "start_location"],
	"NavigationLink3D": ["end_location", "start_location"],
	"NavigationMesh": ["polygon_verts_per_poly"],
	"NavigationRegion2D": ["navpoly"],
	"NavigationRegion3D": ["navmesh"],
	"PointLight2D": ["mode"],
	"PopupMenu": ["items"],
	"RectangleShape2D": ["extents"],
	"RichTextLabel": ["bbcode_text"],
	"Skeleton3D": ["animate_physical_bones"],
	"TextureRect": ["expand", "ignore_texture_size"],
	"TileData": ["texture_offset"],
	"TileMap": ["cell_quadrant_size", "tile_data"],
	"VisualInstance3D": ["extents"],
	"VisualShaderNodeParameter": ["uniform_name"],
}
## These take many more, or have properties that come and go.
const OPEN_CLASSES: Array[String] = [
	"FontFile", "SkeletonModification2D", "StandardMaterial3D", "TileSet", "VisualShader"
]


static func has(type: String, name: String) -> bool:
	var ancestor := type
	while ClassDB.class_exists(ancestor):
		if NAMES.has(ancestor) and NAMES[ancestor].has(name):
			return true
		ancestor = ClassDB.get_parent_class(ancestor)
	return false


static func is_open(type: String) -> bool:
	var is_base := func(base: String) -> bool: return ClassDB.is_parent_class(type, base)
	return ClassDB.class_exists(type) and OPEN_CLASSES.any(is_base)
