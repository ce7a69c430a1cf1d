@tool
extends RefCounted
## Fills a model from live objects: a scene with unsaved edits, or a binary or imported file. It
## takes only the values that name something.

const _Pace := preload("../../core/pace.gd")
const PropertyList := preload("../../shared/values/property_list.gd")
const _SceneModel := preload("scene_model.gd")
const StoredValues := preload("../../shared/values/stored_values.gd")

const _Entry := _SceneModel._Entry
const NAMING: Array[String] = [
	"action",
	"advance_condition",
	"anim_player",
	"animation",
	"audio_bus_name",
	"autoplay",
	"bus",
	"material",
	"material_override",
	"process_material",
	"root_node",
	"shader",
	"shape",
	"sprite_frames",
	"text",
	"theme",
	"theme_type_variation",
	"tree_root",
]
const TRACK_TYPES: Dictionary[int, String] = {
	Animation.TYPE_VALUE: "value",
	Animation.TYPE_BEZIER: "bezier",
	Animation.TYPE_METHOD: "method",
	Animation.TYPE_ANIMATION: "animation",
}
## Files of these classes may have unsaved edits that matter, so they are read as they are loaded.
const READ_CLASSES: Array[String] = [
	"Animation", "AnimationLibrary", "AnimationNode", "Material", "SpriteFrames", "Theme"
]

## Class → those of NAMING that it has.
static var _naming: Dictionary[String, Array] = {}

var _model: _SceneModel
var _root: Node
var _paths := StoredValues.new([TYPE_NODE_PATH])
var _files := {}


func _init(model: _SceneModel) -> void:
	_model = model
	_model.is_live = true


## The tree may change between frames; what is gone by then is left out.
func read_scene(root: Node, pace: _Pace) -> void:
	_root = root
	_model.root_name = root.name
	var waiting: Array = [_root]
	while not waiting.is_empty() and await pace.pause_if_due() and is_instance_valid(_root):
		var next: Variant = waiting.pop_back()
		if is_instance_valid(next):
			var node: Node = next
			if node == _root or _is_saved(node):
				_read_node(node)
			var children := node.get_children()
			children.reverse()
			waiting.append_array(children)


func read_resource(resource: Resource) -> void:
	_read_resource(resource, _model.path)


func _is_saved(node: Node) -> bool:
	if node.owner == null or not _root.is_ancestor_of(node):
		return false
	return node.owner == _root or _root.is_editable_instance(node.owner)


func _read_node(node: Node) -> void:
	var entry := _model.add(String(_root.get_path_to(node)), 0)
	if node == _root or node.owner == _root:
		entry.type = node.get_class()
		if node != _root and not node.scene_file_path.is_empty():
			entry.instance = node.scene_file_path
			_model.instanced[entry.instance] = true
			_add_dependency(entry.instance)
		if node.unique_name_in_owner:
			_model.unique_names["%" + node.name] = entry.path
	for group in node.get_groups():
		if not group.begins_with("_"):
			entry.groups.append(group)
	_read_values(entry, node)
	var mixer := node as AnimationMixer
	# A tree borrows the animations of its player.
	if mixer is AnimationPlayer or (mixer != null and not mixer.get(&"anim_player")):
		for name in mixer.get_animation_library_list():
			_add_value(entry, "libraries/" + name, mixer.get_animation_library(name))
	for place in _paths.in_object(node):
		entry.node_paths.append({"property": place.property, "path": str(place.value), "line": 0})
	_read_connections(entry, node)


func _read_values(entry: _Entry, object: Object) -> void:
	var type := object.get_class()
	if not _naming.has(type):
		var listed := PropertyList.of_class(type)
		_naming[type] = NAMING.filter(func(name: String) -> bool: return listed.has(name))
	for name: String in _naming[type]:
		_add_value(entry, name, object.get(name))
	var script: Script = object.get_script()
	_add_value(entry, "script", script)
	for info: Dictionary in [] if script == null else script.get_script_property_list():
		if info.usage & PROPERTY_USAGE_STORAGE and info.type == TYPE_OBJECT:
			var name: String = info.name
			var held: Variant = object.get(name)
			if is_instance_valid(held) and held is Node and object is Node:
				var target: Node = held
				if target == _root or _root.is_ancestor_of(target):
					_add_value(entry, name, (object as Node).get_path_to(target))
					entry.linked.append(name)
			elif is_instance_valid(held):
				_add_value(entry, name, held)


func _add_value(entry: _Entry, name: String, held: Variant) -> void:
	var value := _SceneModel._Value.new()
	if held is Resource:
		var resource: Resource = held
		value.type = TYPE_OBJECT
		value.text = _path_of(resource)
	elif held != null:
		value.type = typeof(held) as Variant.Type
		value.text = str(held)
	entry.values[name] = value


func _path_of(resource: Resource) -> String:
	var path := resource.resource_path
	if not resource.is_built_in():
		_add_dependency(path)
		if not READ_CLASSES.any(resource.is_class):
			return path
	if resource is not GDScript or not path.contains("::"):
		path = "%s::%d" % [_model.path, resource.get_instance_id()]
	if not _model.resources.has(path):
		_read_resource(resource, path)
	return path


func _read_resource(resource: Resource, path: String) -> void:
	var entry := _model.add_resource(path, resource.get_class(), 0)
	if resource is GDScript or resource.get_class() == "Shader":
		var text := str(resource.get(&"source_code" if resource is GDScript else &"code"))
		_model.built_ins[path] = {"type": resource.get_class(), "text": text, "line": 0}
		return
	_read_values(entry, resource)
	if resource is Animation:
		_read_tracks(entry, resource as Animation)
	elif resource is SpriteFrames:
		for name in (resource as SpriteFrames).get_animation_names():
			entry.parts[name] = ""
	elif resource is AnimationLibrary:
		var library := resource as AnimationLibrary
		for name in library.get_animation_list():
			entry.parts[String(name)] = _path_of(library.get_animation(name))
	elif resource is AnimationNode or resource is Theme:
		var values := StoredValues.of(resource)
		for name: String in values:
			_read_listed(entry, name, values[name])


func _read_listed(entry: _Entry, name: String, value: Variant) -> void:
	if entry.type == "Theme":
		_add_value(entry, name, null if value is Object else value)
	elif name == "transitions":
		for item: Variant in value:
			_add_value(entry, "transitions/%d" % entry.values.size(), item)
	elif name.ends_with("/node"):
		_add_value(entry, name, value)
		if name.get_slice_count("/") == 3:
			entry.parts[name.get_slice("/", 1)] = entry.text_of(name)


static func _read_tracks(entry: _Entry, animation: Animation) -> void:
	for index in animation.get_track_count():
		if not animation.track_is_enabled(index):
			continue
		var track := _SceneModel._Track.new()
		track.path = String(animation.track_get_path(index))
		track.type = TRACK_TYPES.get(animation.track_get_type(index), "")
		entry.tracks.append(track)
		var has_names := track.type in ["method", "animation"] or track.path.ends_with(":animation")
		for key in animation.track_get_key_count(index) if has_names else 0:
			var value: Variant = animation.track_get_key_value(index, key)
			var is_call := track.type == "method"
			var name := str(value.method if is_call else value)
			track.keys.append({"name": name, "count": len(value.args) if is_call else 0, "line": 0})


func _read_connections(entry: _Entry, node: Node) -> void:
	for incoming in node.get_incoming_connections():
		var emitted: Signal = incoming["signal"]
		var sender := emitted.get_object() as Node
		if not incoming.flags & CONNECT_PERSIST or sender == null:
			continue
		if sender == _root or _root.is_ancestor_of(sender):
			var callable: Callable = incoming.callable
			var connection := _SceneModel._Connection.new()
			connection.signal_name = emitted.get_name()
			connection.from = String(_root.get_path_to(sender))
			connection.to = entry.path
			connection.method = callable.get_method()
			connection.dropped = callable.get_unbound_arguments_count()
			connection.added = callable.get_bound_arguments_count()
			connection.added += 1 if incoming.flags & CONNECT_APPEND_SOURCE_OBJECT else 0
			_model.connections.append(connection)


func _add_dependency(file: String) -> void:
	if not _files.has(file):
		_files[file] = true
		_model.add_dependency(file)
