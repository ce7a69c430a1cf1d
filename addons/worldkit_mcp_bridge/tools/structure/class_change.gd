@tool
extends RefCounted
## Gives a node another class: a successor takes its place, and all that led to it leads to that.

const _Change := preload("../../core/change.gd")
const _ChangeNotes := preload("../../core/change_notes.gd")
const Codes := preload("../../generated/codes.gd")
const Connections := preload("../../shared/nodes/connections.gd")
const _FileIndex := preload("../../editor/files/file_index.gd")
const HolderOverrides := preload("../../editor/refactoring/holder_overrides.gd")
const NodeEdits := preload("../../editor/undo/node_edits.gd")
const NodeFactory := preload("../../editor/nodes/node_factory.gd")
const _NodeLink := preload("../../editor/node_paths/node_link.gd")
const NodeLookup := preload("../../core/node_lookup.gd")
const _NodeOrigins := preload("../../editor/nodes/node_origins.gd")
const NodeStates := preload("../../editor/undo/node_states.gd")
const Obstacles := preload("../../editor/refactoring/obstacles.gd")
const _OpenScenes := preload("../../editor/scenes/open_scenes.gd")
const Outlines := preload("../../editor/scripts/outlines.gd")
const Persistence := preload("../../editor/nodes/persistence.gd")
const Placement := preload("placement.gd")
const PropertyList := preload("../../shared/values/property_list.gd")
const _Refactoring := preload("../../editor/refactoring/refactoring.gd")
const _Request := preload("../request.gd")
const SceneTabs := preload("../../editor/internals/scene_tabs.gd")
const _Successor := preload("successor.gd")
const TileLayers := preload("tile_layers.gd")
const _ValueUse := preload("../../editor/node_paths/value_use.gd")

## A kind of track → the classes of which its node must have one.
const TRACK_CLASSES: Dictionary[int, Array] = {
	Animation.TYPE_POSITION_3D: ["Node3D"],
	Animation.TYPE_ROTATION_3D: ["Node3D"],
	Animation.TYPE_SCALE_3D: ["Node3D"],
	Animation.TYPE_BLEND_SHAPE: ["MeshInstance3D"],
	Animation.TYPE_AUDIO: ["AudioStreamPlayer", "AudioStreamPlayer2D", "AudioStreamPlayer3D"],
	Animation.TYPE_ANIMATION: ["AnimationPlayer"],
}

## What the new class has no place for, each in a few words.
var dropped := PackedStringArray()
## The nodes that a TileMap's layers became.
var layers: Array[Node] = []

var _request: _Request
var _scenes: _OpenScenes
var _files: _FileIndex
var _old: Node
var _node: Node


func _init(request: _Request, scenes: _OpenScenes, files: _FileIndex, old: Node) -> void:
	_request = request
	_scenes = scenes
	_files = files
	_old = old


## Whether the scene would save another class for the node.
func check(origins: _NodeOrigins) -> bool:
	var root := _request.root
	if not Persistence.check_exists(root, _old, _request):
		return false
	var source := "" if _old == root else _old.scene_file_path
	if _old != root and _old.owner != root:
		source = _old.owner.scene_file_path
	elif origins.is_inherited(_old):
		source = origins.base().resource_path
	if source:
		var text := "%s has its class from %s, and would again on loading. Change it there."
		_request.fail(Codes.WOULD_NOT_PERSIST, text % [NodeLookup.path_of(root, _old), source])
	elif _old == root and not SceneTabs.can_set_root():
		var text := "This editor cannot be given another root. The user can use Change Type."
		_request.fail(Codes.UNSUPPORTED, text)
	return not _request.failed and Persistence.check_node(root, _old, _request)


## Returns the node that is in the old one's place, which is that one if it has the class already.
## Null after a failure.
func run(type: String, refactoring: _Refactoring) -> Node:
	var sample := NodeFactory.of_class(type, _request)
	if sample == null:
		return null
	var native := sample.get_class()
	var map := _old as TileMap if sample is TileMapLayer else null
	if map != null and map.get_layers_count() == 0:
		map = null
	var script := _script_for(sample)
	var is_split := map != null and not TileLayers.is_single(map)
	var layer_script: Script = sample.get_script()
	sample.free()
	if is_split:
		native = "Node2D"
		script = _old.get_script() if _old_script_fits(native) else null
	if native == _old.get_class() and script == _old.get_script():
		return _old
	var successor := _Successor.new(_old, native, script)
	_node = successor.node
	if _old.get_script() != null and not Obstacles.extends_script(script, _old_script()):
		dropped.append("the script %s" % _old_script().resource_path)
	for name in successor.dropped:
		if map == null or not TileLayers.takes(name):
			dropped.append("the value of %s" % name)
	if map != null and not is_split:
		TileLayers.fill(_node as TileMapLayer, map, 0)
		layers = [_node]
	var links := refactoring.links_to(_old)
	var held := links.filter(func(link: _NodeLink) -> bool: return link.use.node == _old)
	for link in links:
		_check_path(link)
	_replace_and_note(held)
	for name in successor.kept:
		_request.journal.touch(_node, name)
	if is_split:
		_add_layers(map, layer_script)
	dropped.append_array(HolderOverrides.misfits(_request.root, _old, _node, _files))
	refactoring.start_over(_request.root)
	return _node


func _old_script() -> Script:
	return _old.get_script()


# A class_name brings its script, unless the node's own is a subclass of that.
func _script_for(sample: Node) -> Script:
	var named: Script = sample.get_script()
	var is_wanted := named == null or Obstacles.extends_script(_old_script(), named)
	return _old_script() if is_wanted and _old_script_fits(sample.get_class()) else named


func _old_script_fits(native: String) -> bool:
	if _old_script() == null:
		return false
	var base := String(_old_script().get_instance_base_type())
	# A script with errors does not tell.
	if base.is_empty():
		base = Outlines.new().native_base(_old_script().resource_path)
	return base.is_empty() or ClassDB.is_parent_class(native, base)


# What the new class has no place for is noted first, so that a revert brings it back last.
func _replace_and_note(held: Array) -> void:
	var notes := _request.journal.notes
	for link: _NodeLink in held:
		if link.user != _old and not _fits(link.use as _ValueUse):
			(link.use as _ValueUse).note_clearing(_request.journal)
	for connection in _connections_of(_old, _request.root):
		if _is_dropped(connection):
			Connections.note(notes, connection, false)
	var change := notes.of_node(_Change._Kind.RETYPED, _old)
	change.before = NodeStates.of_class(notes, change, _old)
	notes.during(_ChangeNotes._Mode.SILENT, _replace.bind(held))
	notes.root = _request.root
	change.after = NodeStates.of_class(notes, change, _node)


func _fits(value: _ValueUse) -> bool:
	var info: Dictionary = PropertyList.of_object(value.holder).get(value.property, {})
	return _Successor.admits(info, _node)


# A node value takes only a node that is in the scene, so in both directions those change last.
func _replace(held: Array) -> void:
	var journal := _request.journal
	var root := _request.root
	var undos: Array[Callable] = []
	journal.record(NodeEdits.run_all.bind([]), NodeEdits.run_all.bind(undos))
	for child in _old.get_children():
		Placement.keep_for_undo(journal, child)
	Placement.keep_for_undo(journal, _old)
	_pass_connections(root)
	var new_root := _node if _old == root else root
	var note := _scenes.losses.note_replacement
	journal.apply(note.bind(_old, _node), NodeEdits.run_all.bind([]))
	NodeEdits.replace(journal, root, _old, _node, _scenes.set_root)
	journal.record(NodeEdits.run_all.bind([]), note.bind(_node, _old))
	if _old == root:
		# A rollback frees the successor, and the request then has the old root again.
		_request.scratch.new_root = new_root
	_request.scratch.forget_nodes()
	_request.write_guard.start_over(new_root)
	for link: _NodeLink in held:
		if link.user != _old:
			_pass_value(link, undos)


func _pass_value(link: _NodeLink, undos: Array[Callable]) -> void:
	var value := link.use as _ValueUse
	var fits := _fits(value)
	var steps := value.steps_to(_node if fits else null)
	_request.journal.apply(steps[0], NodeEdits.run_all.bind([]))
	undos.push_front(steps[1])
	_request.journal.touch(link.user, value.property_of(link.user))
	if not fits:
		dropped.append("%s, which takes another class and is empty now" % _label(link))


# The old node keeps its own connections, which are not saved while it is outside the scene.
func _pass_connections(root: Node) -> void:
	for connection in _connections_of(_old, root):
		var emitted: Signal = connection.signal
		if emitted.get_object() != _old:
			Connections.remove(_request.journal, connection)
		_reconnect(connection)


# The saved ones from the node, and those to it.
static func _connections_of(node: Node, root: Node) -> Array[Dictionary]:
	return Connections.saved_from(node) + Connections.saved_into(node, null, root)


func _is_dropped(connection: Dictionary) -> bool:
	var emitted: Signal = connection.signal
	var callable: Callable = connection.callable
	if callable.get_object() == _old and _has_lost(callable.get_method()):
		return true
	return emitted.get_object() == _old and not _node.has_signal(emitted.get_name())


func _reconnect(connection: Dictionary) -> void:
	var emitted: Signal = connection.signal
	var callable: Callable = connection.callable
	var method := callable.get_method()
	var source := _new_for(emitted.get_object())
	var receiver := _new_for(callable.get_object())
	if receiver == null or (receiver != _node and not receiver.is_inside_tree()):
		return
	if _is_dropped(connection):
		var text := "the connection from %s of %s to %s() of %s"
		dropped.append(text % [emitted.get_name(), source.name, method, receiver.name])
		return
	var unbinds := callable.get_unbound_arguments_count()
	var passed := connection.duplicate()
	passed.signal = Signal(source, emitted.get_name())
	passed.callable = Connections.to(receiver, method, callable.get_bound_arguments(), unbinds)
	Connections.add(_request.journal, passed)


func _new_for(object: Object) -> Node:
	return _node if object == _old else object as Node


func _has_lost(method: StringName) -> bool:
	return _old.has_method(method) and not _node.has_method(method)


# Such a path stays, as after a delete: its animation may have other users, and its keys are work.
func _check_path(link: _NodeLink) -> void:
	var value := link.use as _ValueUse
	if value == null or value.node != null or link.user == _old:
		return
	var property := value.path.get_slice(":", 1) if ":" in value.path else ""
	var is_lost := property and property in _old and property not in _node
	var animation := value.holder as Animation
	if animation != null:
		var track := value.property.get_slice("/", 1).to_int()
		var classes: Array = TRACK_CLASSES.get(animation.track_get_type(track), [])
		is_lost = is_lost or (classes.any(_old.is_class) and not classes.any(_node.is_class))
		if animation.track_get_type(track) == Animation.TYPE_METHOD:
			for key in animation.track_get_key_count(track):
				is_lost = is_lost or _has_lost(animation.method_track_get_name(track, key))
	if is_lost:
		var text := "the target of the %s %s in %s, which stays and leads nowhere"
		dropped.append(text % ["track" if animation else "path", value.path, _label(link)])


func _label(link: _NodeLink) -> String:
	var property := (link.use as _ValueUse).property_of(link.user)
	return "%s of %s" % [property, NodeLookup.path_of(_request.root, link.user)]


# First among the children, since a map draws its layers beneath them.
func _add_layers(map: TileMap, script: Script) -> void:
	layers = TileLayers.children_for(map)
	for index in layers.size():
		var layer := layers[index]
		layer.set_script(script)
		var added := NodeEdits.add(_request.journal, _request.root, _node, layer)
		NodeEdits.note_state(_request.journal, added, layer)
		NodeEdits.move(_request.journal, _request.root, layer, _node, layer.name, index)
