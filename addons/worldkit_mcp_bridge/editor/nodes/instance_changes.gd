@tool
extends RefCounted
## What a scene saves inside an instance, and only as long as its children are editable.

const Connections := preload("../../shared/nodes/connections.gd")
const Containers := preload("../../core/containers.gd")
const Equality := preload("../../shared/values/equality.gd")
const NodeEdits := preload("../undo/node_edits.gd")
const NodeLookup := preload("../../core/node_lookup.gd")
const NodeTraits := preload("../../shared/nodes/node_traits.gd")
const StoredValues := preload("../../shared/values/stored_values.gd")

## Resources may hold one another.
const MAX_DEPTH := 4

## Each in a few words.
var found := PackedStringArray()

var _instance: Node
var _fresh: Node


## [param fresh] is a new instance of the same scene.
func _init(root: Node, instance: Node, fresh: Node) -> void:
	_instance = instance
	_fresh = fresh
	for node in NodeEdits.branch(instance):
		if node == instance or node.owner == null:
			continue
		var path := NodeLookup.path_of(root, node)
		var twin := fresh.get_node_or_null(instance.get_path_to(node))
		if node.owner == root:
			if node.get_parent().owner != root:
				found.append("the node " + path)
		elif twin != null:
			for what in _differences(node, twin):
				found.append("%s of %s" % [what, path])


func _differences(node: Node, twin: Node) -> PackedStringArray:
	var names := _changed_properties(node, twin, 0)
	if NodeTraits.groups(node) != NodeTraits.groups(twin):
		names.append("groups")
	for connection in Connections.saved_from(node):
		if not connection.flags & Connections.INHERITED:
			var emitted: Signal = connection.signal
			names.append("a connection from " + emitted.get_name())
	return names


func _changed_properties(object: Object, twin: Object, depth: int) -> PackedStringArray:
	var names := PackedStringArray()
	var values := StoredValues.of(object)
	for name: String in values:
		if not name.begins_with("metadata/_"):
			if not Containers.same(values[name], twin.get(name), _is_same.bind(depth)):
				names.append(name)
	return names


func _is_same(value: Variant, original: Variant, depth: int) -> bool:
	if Equality.close(value, original) or depth > MAX_DEPTH:
		return true
	if value is Node and original is Node:
		var node: Node = value
		return _fresh.get_node_or_null(_instance.get_path_to(node)) == original
	if value is Resource and original is Resource:
		var resource: Resource = value
		var twin: Resource = original
		var is_local := resource.resource_local_to_scene and twin.resource_local_to_scene
		return is_local and _changed_properties(resource, twin, depth + 1).is_empty()
	return false
