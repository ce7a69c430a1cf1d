@tool
extends RefCounted
## Finds the node paths and nodes in the saved properties of nodes, and of their resources.

const Containers := preload("../../core/containers.gd")
const PropertyList := preload("../../shared/values/property_list.gd")
const _ValueSite := preload("value_site.gd")

const CARRIERS: Array[int] = [TYPE_NIL, TYPE_NODE_PATH, TYPE_OBJECT, TYPE_DICTIONARY, TYPE_ARRAY]
## Property → its class, and the property that names the node where its paths start.
const STARTS: Dictionary[String, Array] = {
	"root_motion_track": ["AnimationMixer", "root_node"],
	"tree_root": ["AnimationTree", "root_node"],
	"replication_config": ["MultiplayerSynchronizer", "root_path"],
	"bones": ["Polygon2D", "skeleton"],
}
## Property → the class that keeps paths in it as text.
const TEXT_LISTS: Dictionary[String, String] = {"bones": "Polygon2D", "filters": "AnimationNode"}
## Engine classes with paths in properties that only the object itself lists. A ViewportTexture
## follows its viewport unaided.
const SELF_LISTING: Array[String] = [
	"AnimationNode",
	"MissingNode",
	"SkeletonModification2D",
	"SkeletonModificationStack2D",
	"SkeletonModifier3D",
	"SoftBody3D",
]

## Class or script → the properties to look at, or null where each object has to be asked.
var _names := {}
var _of_resource: Dictionary[Resource, Array] = {}


## Calls [param found] with each site, and the node where its path starts.
func visit(node: Node, found: Callable) -> void:
	for name in _names_of(node):
		var value: Variant = node.get(name)
		if not value:
			continue
		var sites: Array[_ValueSite] = []
		_collect(node, name, [], value, sites)
		var start := node
		if STARTS.has(name) and node.is_class(str(STARTS[name][0])):
			start = node.get_node_or_null(str(node.get(str(STARTS[name][1]))))
		for site in sites:
			found.call(site, start)
	if node is AnimationMixer:
		_visit_tracks(node as AnimationMixer, found)


## For when resources may have changed.
func forget_resources() -> void:
	_of_resource.clear()


func _visit_tracks(mixer: AnimationMixer, found: Callable) -> void:
	if mixer is AnimationTree and not (mixer as AnimationTree).anim_player.is_empty():
		return
	var start := mixer.get_node_or_null(mixer.root_node)
	for name in mixer.get_animation_list():
		for site: _ValueSite in _sites_of(mixer.get_animation(name)):
			found.call(site, start)


func _collect(
	holder: Object, name: String, trail: Array[int], value: Variant, sites: Array[_ValueSite]
) -> void:
	if value is Array or value is Dictionary:
		var items := Containers.items_of(value)
		var has_text := TEXT_LISTS.has(name) and holder.is_class(TEXT_LISTS[name])
		for index in items.size():
			var item: Variant = items[index]
			if typeof(item) in CARRIERS or (has_text and item is String):
				var deeper := trail.duplicate()
				deeper.append(index)
				var inner: Variant = NodePath(str(item)) if item is String else item
				_collect(holder, name, deeper, inner, sites)
	elif not value or (typeof(value) == TYPE_OBJECT and not is_instance_valid(value)):
		return
	elif value is NodePath or value is Node:
		sites.append(_ValueSite.new(holder, name, trail, value))
	elif value is Resource and value is not Animation:
		var resource: Resource = value
		sites.append_array(_sites_of(resource))


func _sites_of(resource: Resource) -> Array:
	if _of_resource.has(resource):
		return _of_resource[resource]
	# Resources may hold one another.
	_of_resource[resource] = []
	var sites: Array[_ValueSite] = []
	var animation := resource as Animation
	if animation != null:
		for track in animation.get_track_count():
			var path := animation.track_get_path(track)
			_collect(animation, "tracks/%d/path" % track, [], path, sites)
	elif resource is SceneReplicationConfig:
		var paths := (resource as SceneReplicationConfig).get_properties()
		for index in paths.size():
			_collect(resource, "properties/%d/path" % index, [], paths[index], sites)
	else:
		for name in _names_of(resource):
			_collect(resource, name, [], resource.get(name), sites)
	var distinct := {}
	for site in sites:
		distinct[site] = true
	_of_resource[resource] = distinct.keys()
	return _of_resource[resource]


# Asking an object for its list takes far longer than reading the few properties that matter.
func _names_of(object: Object) -> PackedStringArray:
	var script: Script = object.get_script()
	var kind := object.get_class() + ("" if script == null else str(script.get_instance_id()))
	if not _names.has(kind):
		_names[kind] = _common_names(object, script)
	if _names[kind] == null:
		return _carriers(object.get_property_list())
	var names: PackedStringArray = _names[kind]
	for meta in object.get_meta_list():
		names = names + PackedStringArray(["metadata/" + meta])
	return names


func _common_names(object: Object, script: Script) -> Variant:
	var type := object.get_class()
	var is_extension := ClassDB.class_get_api_type(type) == ClassDB.API_EXTENSION
	# A script that does not compile leaves each object with the values that it was loaded with.
	var is_free_form := script != null and (script.is_tool() or not script.get_instance_base_type())
	if is_extension or is_free_form or SELF_LISTING.any(object.is_class):
		return null
	var infos := PropertyList.of_class(type) if object is Node else {}
	if script != null:
		infos = infos.merged(PropertyList.of_object(object))
	return _carriers(infos.values().filter(_is_no_metadata))


static func _is_no_metadata(info: Dictionary) -> bool:
	return not str(info.name).begins_with("metadata/")


static func _carriers(infos: Array) -> PackedStringArray:
	var names := PackedStringArray()
	for info: Dictionary in infos:
		if info.usage & PROPERTY_USAGE_STORAGE and info.type in CARRIERS and info.name != "script":
			names.append(str(info.name))
	return names
