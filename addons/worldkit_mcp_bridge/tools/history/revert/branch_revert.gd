@tool
extends RefCounted
## Builds a deleted branch again, and tells whether an added one is still as it was left.

const _Change := preload("../../../core/change.gd")
const _ChangeNotes := preload("../../../core/change_notes.gd")
const ConnectionRevert := preload("connection_revert.gd")
const Connections := preload("../../../shared/nodes/connections.gd")
const Containers := preload("../../../core/containers.gd")
const LoadedResources := preload("../../../editor/files/loaded_resources.gd")
const NodeEdits := preload("../../../editor/undo/node_edits.gd")
const NodeFactory := preload("../../../editor/nodes/node_factory.gd")
const NodeIds := preload("../../../shared/nodes/node_ids.gd")
const NodeLookup := preload("../../../core/node_lookup.gd")
const NodeStates := preload("../../../editor/undo/node_states.gd")
const NodeTraits := preload("../../../shared/nodes/node_traits.gd")
const Persistence := preload("../../../editor/nodes/persistence.gd")
const _Reply := preload("../../../core/reply.gd")
const _RevertJob := preload("revert_job.gd")
const _Thaw := preload("thaw.gd")
const _Timeline := preload("timeline.gd")

## The editor and a node's parent set these by themselves.
const UNCHOSEN: Array[String] = ["anchors_preset", "layout_mode", "current_tab"]

var _job: _RevertJob
var _root: Node
var _change: _Change


func _init(job: _RevertJob, root: Node) -> void:
	_job = job
	_root = root
	_change = job.step.change


## The index at which [param node] is next to the neighbours that it had at [param place].
func index_for(place: Dictionary, parent: Node, node: Node) -> int:
	var siblings := parent.get_children()
	siblings.erase(node)
	var previous := siblings.find(_job.node_at(_root, str(place.previous)))
	var next := siblings.find(_job.node_at(_root, str(place.next)))
	if previous >= 0 or str(place.previous).is_empty():
		return previous + 1
	var index: int = place.index
	return next if next >= 0 else mini(index, siblings.size())


## Null, with the conflict recorded, if the place is gone or taken.
func parent_for(parent_path: String, name: String, node: Node = null) -> Node:
	var parent := _job.node_at(_root, parent_path)
	if parent == null:
		_job.conflict("%s, the parent of %s, is gone." % [parent_path, name])
	elif parent.has_node(name) and parent.get_node(name) != node:
		_job.conflict("Another node is at %s now." % _root.get_path_to(parent.get_node(name)))
	elif node != null and (node == parent or node.is_ancestor_of(parent)):
		_job.conflict("%s is inside %s now." % [parent.name, name])
	else:
		var check := _Reply.new()
		Persistence.check_node(_root, parent, check)
		return parent if _job.passes(check) else null
	return null


## Null after a conflict.
func restore(find_part: Callable) -> Node:
	var place := _change.before
	var states: Array = place.nodes
	var parent := parent_for(str(place.parent), str(place.name))
	if parent == null:
		return null
	var thaw := _Thaw.new(_job, _root, find_part)
	var nodes: Array[Node] = []
	var owned: Array[Node] = []
	for state: Dictionary in states:
		var node := _build(state, nodes[0] if nodes else null, thaw)
		if node == null:
			break
		nodes.append(node)
		if not state.is_inner and nodes.size() > 1:
			owned.append(node)
	if not thaw.check() or nodes.size() < states.size():
		for top: Node in nodes.slice(0, 1):
			top.free()
		return null
	var journal := _job.request.journal
	var index := index_for(place, parent, null)
	var added := NodeEdits.add(journal, _root, parent, nodes[0], owned)
	var move := NodeEdits.move.bind(journal, _root, nodes[0], parent, nodes[0].name, index)
	journal.notes.during(_ChangeNotes._Mode.SILENT, move)
	_job.timeline.note(_job.step, _Timeline._Event.RETURN, _root.get_path_to(nodes[0]))
	for at in nodes.size():
		var state: Dictionary = states[at]
		_link(nodes[at], state, thaw)
	thaw.check()
	NodeEdits.note_state(journal, added, nodes[0])
	added.details.is_restored = true
	return nodes[0]


## What was done in an added branch since, each in a few words.
func later_work(top: Node) -> PackedStringArray:
	var found := PackedStringArray()
	var states := {}
	for state: Dictionary in _change.after.nodes:
		states[_job.node_at(_root, _path_of(state))] = state
	var instances: Dictionary[Node, Node] = {}
	for node in NodeStates.saved_nodes(_root, top):
		var path := NodeLookup.path_of(_root, node)
		if node.owner == _root and not states.has(node):
			found.append("the node " + path)
			continue
		var state: Dictionary = states.get(node, {})
		if state and node.scene_file_path.is_empty() and node.get_class() != state["class"]:
			found.append("the class of " + path)
		for what in _differences(node, state, _fresh_twin(node, instances)):
			found.append("%s of %s" % [what, path])
	for fresh: Node in instances.values().filter(is_instance_valid):
		fresh.free()
	return found


func _path_of(state: Dictionary) -> String:
	return _change.node if state.path == "." else _change.node.path_join(str(state.path))


# As the loader does: a node gets its values before its parent.
func _build(state: Dictionary, top: Node, thaw: _Thaw) -> Node:
	var path: String = state.path
	var node := top.get_node_or_null(path) if state.is_inner else _make(state, thaw)
	if node == null:
		thaw.missing.append(_path_of(state))
		return null
	thaw.base = _path_of(state)
	var values: Dictionary = state.values
	for name: String in values:
		if not _Thaw.names_node(values[name]):
			var value: Variant = thaw.of(values[name])
			var is_plain: bool = not (state.is_inner or state.scene)
			if is_plain or not LoadedResources.is_alike(node.get(name), value):
				node.set(name, value)
	for group: String in state.groups:
		node.add_to_group(group, true)
	if not state.is_inner:
		node.name = _change.before.name if top == null else path.get_file()
	if top != null and not state.is_inner:
		var parent := top.get_node(path.get_base_dir() if path.contains("/") else ".")
		var index: int = state.index
		parent.add_child(node)
		parent.move_child(node, mini(index, parent.get_child_count() - 1))
	if node.unique_name_in_owner and not state.is_inner and _root.has_node("%" + node.name):
		_job.conflict("Another node has the unique name %%%s now." % node.name)
	return node


func _make(state: Dictionary, thaw: _Thaw) -> Node:
	var type: String = state["class"]
	var id: int = state.id
	if not state.scene:
		return NodeIds.make(type, id) if ClassDB.can_instantiate(type) else null
	var check := _Reply.new()
	var scene := NodeFactory.load_scene(str(thaw.of(state.scene)), _root, check)
	var node := NodeIds.make(type, id, scene) if _job.passes(check) else null
	if node != null and state.is_placeholder:
		node.set_scene_instance_load_placeholder(true)
	return node


# What names other nodes, once all are in the scene.
func _link(node: Node, state: Dictionary, thaw: _Thaw) -> void:
	if state.is_editable:
		_root.set_editable_instance(node, true)
	var values: Dictionary = state.values
	for name: String in values:
		if _Thaw.names_node(values[name]):
			node.set(name, thaw.of(values[name]))
	for stored: Dictionary in state.connections:
		var connection := ConnectionRevert.thawed(node, thaw.all(stored))
		if connection and ConnectionRevert.find(connection).is_empty():
			var emitted: Signal = connection.signal
			var callable: Callable = connection.callable
			var flags: int = connection.flags
			emitted.connect(callable, flags)


# The node as its class, or the scene that defines it, makes it.
func _fresh_twin(node: Node, instances: Dictionary[Node, Node]) -> Node:
	var instance := node
	while instance.owner != _root:
		instance = instance.owner
	if instance.scene_file_path.is_empty():
		instances[node] = ClassDB.instantiate(node.get_class())
		return instances[node]
	if not instances.has(instance):
		var scene := NodeFactory.load_scene(instance.scene_file_path, _root, _Reply.new())
		instances[instance] = null if scene == null else NodeFactory.instance(scene, _Reply.new())
	var fresh := instances[instance]
	return null if fresh == null else fresh.get_node_or_null(instance.get_path_to(node))


func _differences(node: Node, state: Dictionary, twin: Node) -> PackedStringArray:
	var found := PackedStringArray()
	var thaw := _Thaw.new(_job, _root)
	thaw.base = _path_of(state) if state else ""
	var known: Dictionary = state.get("values", {})
	var values := NodeStates.values_of(_root, node)
	for name: String in values:
		var value: Variant = values[name]
		var is_known := name in known and LoadedResources.is_alike(value, thaw.of(known[name]))
		if is_known or _is_unchosen(node, name):
			continue
		if twin == null or not Containers.same(value, twin.get(name), _is_as_in_twin):
			found.append(name)
	var groups: Array = state.get("groups", []) + ([] if twin == null else NodeTraits.groups(twin))
	if not NodeTraits.groups(node).all(groups.has):
		found.append("groups")
	var own := Connections.saved_from(node).filter(NodeStates.is_own_connection)
	if own.size() > len(state.get("connections", [])):
		found.append("a connection")
	return found


static func _is_as_in_twin(value: Variant, other: Variant) -> bool:
	if value is Node and other is Node:
		return value.name == other.name
	return LoadedResources.is_alike(value, other)


static func _is_unchosen(node: Node, name: String) -> bool:
	if name in ["position", "rotation", "transform"]:
		return node is PathFollow2D or node is PathFollow3D or node is BoneAttachment3D
	if name == "visible":
		return node.get_parent() is TabContainer
	return name in UNCHOSEN or name.begins_with("metadata/_")
