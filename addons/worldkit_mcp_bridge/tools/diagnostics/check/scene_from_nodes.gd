@tool
extends RefCounted
## Picks what the checks need out of live nodes: a scene with unsaved edits, or a binary one.

const _Pace := preload("../../../core/pace.gd")
const _SceneModel := preload("scene_model.gd")
const StoredValues := preload("../../../shared/values/stored_values.gd")

var _model: _SceneModel
var _root: Node
var _paths := StoredValues.new([TYPE_NODE_PATH])


func _init(model: _SceneModel, root: Node) -> void:
	_model = model
	_root = root


## Fills the model. The tree may change between frames; what is gone by then is left out.
func read(pace: _Pace) -> void:
	var waiting: Array = [_root]
	while not waiting.is_empty() and await pace.pause_if_due() and is_instance_valid(_root):
		var next: Variant = waiting.pop_back()
		if is_instance_valid(next):
			var node: Node = next
			if node == _root or (node.owner == _root and _root.is_ancestor_of(node)):
				_read_node(node)
			waiting.append_array(node.get_children())


## Adds the tracks of an Animation or an AnimationLibrary to [param entry].
static func add_tracks(entry: _SceneModel._Entry, resource: Resource, name: String) -> void:
	var library := resource as AnimationLibrary
	var animation := resource as Animation
	for key: StringName in [] if library == null else library.get_animation_list():
		add_tracks(entry, library.get_animation(key), key)
	for track in 0 if animation == null else animation.get_track_count():
		if animation.track_is_enabled(track):
			var found := {"animation": name, "path": String(animation.track_get_path(track))}
			var type := animation.track_get_type(track)
			found.is_property = type in [Animation.TYPE_VALUE, Animation.TYPE_BEZIER]
			entry.tracks.append(found.merged({"line": entry.line}))


func _read_node(node: Node) -> void:
	var entry := _model.add(String(_root.get_path_to(node)), 0)
	entry.type = node.get_class()
	if node != _root and not node.scene_file_path.is_empty():
		entry.instance = node.scene_file_path
		_model.instanced[entry.instance] = true
		_model.dependencies[entry.instance] = [0]
	if node.unique_name_in_owner:
		_model.unique_names["%" + node.name] = entry.path
	var script: Script = node.get_script()
	entry.values.script = "" if script == null else script.resource_path
	if script is GDScript and script.resource_path.contains("::"):
		var built_in := {"type": "GDScript", "text": script.source_code, "line": 0}
		_model.built_ins[script.resource_path] = built_in
	elif script != null and not script.is_built_in():
		_model.dependencies[script.resource_path] = [0]
	if node is CollisionShape2D or node is CollisionShape3D:
		entry.values.shape = "" if node.get(&"shape") == null else "set"
	if node is AnimationMixer:
		_read_animations(entry, node as AnimationMixer)
	for place in _paths.in_object(node):
		entry.node_paths.append({"property": place.property, "path": str(place.value), "line": 0})
	_read_connections(entry, node)


func _read_animations(entry: _SceneModel._Entry, mixer: AnimationMixer) -> void:
	entry.values.root_node = String(mixer.root_node)
	# A tree borrows the animations of its player.
	if mixer is AnimationPlayer or not mixer.get(&"anim_player"):
		for name in mixer.get_animation_library_list():
			add_tracks(entry, mixer.get_animation_library(name), name)


func _read_connections(entry: _SceneModel._Entry, node: Node) -> void:
	for connection in node.get_incoming_connections():
		var emitted: Signal = connection["signal"]
		var sender := emitted.get_object() as Node
		if connection.flags & CONNECT_PERSIST and sender != null:
			if sender == _root or _root.is_ancestor_of(sender):
				var callable: Callable = connection.callable
				var found := {"signal": String(emitted.get_name()), "to": entry.path, "line": 0}
				found.from = String(_root.get_path_to(sender))
				found.method = String(callable.get_method())
				_model.connections.append(found)
