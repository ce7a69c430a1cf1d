@tool
extends RefCounted
## Finds the node paths and nodes in the saved properties of nodes, and of their resources.

const Containers := preload("../../core/containers.gd")
const _StoredValues := preload("../../shared/values/stored_values.gd")
const _ValueUse := preload("value_use.gd")

## Property → its class, and the property that names the node where its paths start.
const STARTS: Dictionary[String, Array] = {
	"root_motion_track": ["AnimationMixer", "root_node"],
	"tree_root": ["AnimationTree", "root_node"],
	"replication_config": ["MultiplayerSynchronizer", "root_path"],
	"bones": ["Polygon2D", "skeleton"],
}
## Property → the class that keeps paths in it as text.
const TEXT_LISTS: Dictionary[String, String] = {"bones": "Polygon2D", "filters": "AnimationNode"}
## The engine's resources that hold paths. A ViewportTexture follows its viewport unaided.
const PATH_RESOURCES: Array[String] = [
	"AnimationNode",
	"SceneReplicationConfig",
	"SkeletonModification2D",
	"SkeletonModificationStack2D",
]

var _values := _StoredValues.new([TYPE_NODE_PATH, TYPE_OBJECT])
var _texts := _StoredValues.new([TYPE_STRING])
var _of_resource: Dictionary[Resource, Array] = {}


## Calls [param found] with each path use, and the node where its path starts.
func visit(node: Node, found: Callable) -> void:
	for place in _places_in(node):
		var name := place.property
		var start := node
		if STARTS.has(name) and node.is_class(str(STARTS[name][0])):
			start = node.get_node_or_null(str(node.get(str(STARTS[name][1]))))
		for use: _ValueUse in _uses_at(place):
			found.call(use, start)
	var mixer := node as AnimationMixer
	# A tree with a player has that player's animations.
	if mixer != null and not (mixer is AnimationTree and mixer.get(&"anim_player")):
		for name in mixer.get_animation_list():
			for use: _ValueUse in _uses_in(mixer.get_animation(name)):
				found.call(use, mixer.get_node_or_null(mixer.root_node))


## The uses in the resources that a value is or holds, animations included.
func in_resources_of(value: Variant) -> Array:
	var uses := []
	if value is Array or value is Dictionary:
		for item: Variant in Containers.items_of(value):
			uses.append_array(in_resources_of(item))
	elif value is AnimationLibrary:
		var library: AnimationLibrary = value
		for name in library.get_animation_list():
			uses.append_array(_uses_in(library.get_animation(name)))
	elif value is Resource:
		var resource: Resource = value
		uses = _uses_in(resource) if _may_hold_paths(resource) else []
	return uses


## For when resources may have changed.
func forget_resources() -> void:
	_of_resource.clear()


func _uses_at(place: _StoredValues._Place) -> Array:
	if place.value is not Resource:
		var is_other_object := place.value is Object and place.value is not Node
		return [] if is_other_object else [_ValueUse.new(place)]
	var resource: Resource = place.value
	return _uses_in(resource) if _may_hold_paths(resource) else []


static func _may_hold_paths(resource: Resource) -> bool:
	var has_own_data := resource.get_script() != null or not resource.get_meta_list().is_empty()
	var is_extension := ClassDB.class_get_api_type(resource.get_class()) == ClassDB.API_EXTENSION
	var may_hold_paths := has_own_data or is_extension or PATH_RESOURCES.any(resource.is_class)
	return may_hold_paths and resource is not Animation


func _uses_in(resource: Resource) -> Array:
	if not _of_resource.has(resource):
		# Resources may hold one another.
		_of_resource[resource] = []
		var distinct := {}
		for place in _places_in(resource):
			for use: _ValueUse in _uses_at(place):
				distinct[use] = true
		_of_resource[resource] = distinct.keys()
	return _of_resource[resource]


func _places_in(object: Object) -> Array[_StoredValues._Place]:
	var places: Array[_StoredValues._Place] = []
	var animation := object as Animation
	if animation != null:
		# Reading all of an animation would copy its keys.
		for track in animation.get_track_count():
			places.append_array(_values.in_property(animation, "tracks/%d/path" % track))
	elif object is SceneReplicationConfig:
		# It declares its paths as text.
		for index in (object as SceneReplicationConfig).get_properties().size():
			places.append_array(_values.in_property(object, "properties/%d/path" % index))
	elif object is not ViewportTexture:
		places = _values.in_object(object)
	for name in TEXT_LISTS:
		if object.is_class(TEXT_LISTS[name]):
			places.append_array(_texts.in_property(object, name))
	return places
