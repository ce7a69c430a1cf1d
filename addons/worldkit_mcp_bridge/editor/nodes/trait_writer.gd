@tool
extends RefCounted
## Sets a node's groups and editable children as if they were properties, and guards its unique
## name, which Godot would drop on a clash.

const _Change := preload("../../core/change.gd")
const Codes := preload("../../generated/codes.gd")
const Connections := preload("../../shared/nodes/connections.gd")
const Containers := preload("../../core/containers.gd")
const _Decoder := preload("../../shared/values/decoder.gd")
const Equality := preload("../../shared/values/equality.gd")
const _Journal := preload("../../core/journal.gd")
const NodeEdits := preload("../undo/node_edits.gd")
const NodeFactory := preload("node_factory.gd")
const NodeLookup := preload("../../core/node_lookup.gd")
const _NodeOrigins := preload("node_origins.gd")
const NodeTraits := preload("../../shared/nodes/node_traits.gd")
const _Reply := preload("../../core/reply.gd")
const _Slot := preload("../../shared/values/slot.gd")
const StoredValues := preload("../../shared/values/stored_values.gd")
const Wording := preload("../../core/wording.gd")

const UNIQUE := "unique_name_in_owner"
## Resources may hold one another, so comparing them stops at this depth.
const MAX_DEPTH := 4

var _root: Node
var _journal: _Journal
var _origins: _NodeOrigins
var _reply: _Reply


static func handles(node: Node, name: String) -> bool:
	return name == UNIQUE or NodeTraits.handles(node, name)


## Whether [param node] could be the one that is called %name.
static func check_unique(root: Node, node: Node, name: String, reply: _Reply) -> bool:
	var holder := node.owner.get_node_or_null("%" + name)
	if holder != null and holder != node and holder.owner == node.owner:
		var text := "%s has the unique name %%%s already. Rename one of the two."
		reply.fail(Codes.ALREADY_EXISTS, text % [NodeLookup.path_of(root, holder), name])
	return not reply.failed


func _init(root: Node, journal: _Journal, origins: _NodeOrigins, reply: _Reply) -> void:
	_root = root
	_journal = journal
	_origins = origins
	_reply = reply


func read(node: Node, name: String) -> Variant:
	return node.get(name) if name == UNIQUE else NodeTraits.read(_root, node, name)


func write(node: Node, name: String, given: Variant) -> void:
	var previous: Variant = read(node, name)
	var type := TYPE_PACKED_STRING_ARRAY if name == NodeTraits.GROUPS else TYPE_BOOL
	var value: Variant = _Decoder.new(_root, _reply).decode(given, _Slot.new({"type": type}), name)
	if _reply.failed:
		return
	if value is PackedStringArray:
		var groups: PackedStringArray = value
		_set_groups(node, groups)
	elif value != previous:
		var is_on: bool = value
		if name == UNIQUE:
			_set_unique(node, is_on)
		else:
			_set_editable(node, is_on)
	if read(node, name) != previous:
		_journal.touch(node, name)
		var change := _journal.notes.of_node(_Change._Kind.TRAIT, node)
		change.name = name
		_journal.notes.fill(change, {name: previous}, {name: read(node, name)})


func _set_groups(node: Node, groups: PackedStringArray) -> void:
	for group in NodeTraits.groups(node):
		if group not in groups and _check_own_group(node, group):
			_journal.apply(node.remove_from_group.bind(group), node.add_to_group.bind(group, true))
	for group in groups:
		if group.is_empty() or group.begins_with("_"):
			var text := "%s cannot be a group: names that start with _ are the engine's, and none"
			_reply.fail(Codes.INVALID_VALUE, text % Wording.quoted(group) + " is empty. Rename it.")
		elif not node.is_in_group(group):
			_journal.apply(node.add_to_group.bind(group, true), node.remove_from_group.bind(group))


func _check_own_group(node: Node, group: String) -> bool:
	for source in _origins.sources_of(node):
		if group in source.groups:
			var text := "The group %s comes from %s. Keep it in the list, or remove it there."
			var file := source.scene.resource_path
			_reply.fail(Codes.WOULD_NOT_PERSIST, text % [Wording.quoted(group), file])
	return not _reply.failed


func _set_unique(node: Node, is_on: bool) -> void:
	if is_on and node == _root:
		_reply.fail(Codes.INVALID_ARGUMENT, "The root cannot have a unique name. Use owner for it.")
	elif not is_on or check_unique(_root, node, node.name, _reply):
		var setter := node.set_unique_name_in_owner
		_journal.apply(setter.bind(is_on), setter.bind(not is_on))


func _set_editable(node: Node, is_on: bool) -> void:
	if node == _root or node.scene_file_path.is_empty():
		var text := "%s is no instance of a scene, so its children are editable as they are."
		_reply.fail(Codes.INVALID_ARGUMENT, text % node.name)
	elif is_on and node.get_scene_instance_load_placeholder():
		var text := "%s loads as a placeholder, which keeps no changes to its children. Edit %s."
		_reply.fail(Codes.WOULD_NOT_PERSIST, text % [node.name, node.scene_file_path])
	elif is_on or (_check_editable_here(node) and _check_unchanged(node)):
		var setter := _root.set_editable_instance
		_journal.apply(setter.bind(node, is_on), setter.bind(node, not is_on))


func _check_editable_here(instance: Node) -> bool:
	for source in _origins.sources_of(instance):
		if source.path in source.scene._bundled.editable_instances:
			var text := "The children of %s are made editable in %s. Turn that off there."
			_reply.fail(Codes.WOULD_NOT_PERSIST, text % [instance.name, source.scene.resource_path])
	return not _reply.failed


# A scene saves what was changed inside an instance only as long as its children are editable.
func _check_unchanged(instance: Node) -> bool:
	var scene := NodeFactory.load_scene(instance.scene_file_path, _root, _reply)
	var fresh := null if scene == null else NodeFactory.instance(scene, _reply) as Node
	if fresh == null:
		return false
	var changes := _changes_inside(instance, fresh)
	fresh.free()
	if not changes.is_empty():
		var text := "Saving would then drop %s. Move or revert that first, or leave %s editable."
		_reply.fail(Codes.WOULD_NOT_PERSIST, text % [Wording.listed(changes), instance.name])
	return not _reply.failed


# How [param instance] differs from a fresh one of the same scene, each in a few words.
func _changes_inside(instance: Node, fresh: Node) -> PackedStringArray:
	var found := PackedStringArray()
	for node: Node in NodeEdits.branch(instance).slice(1):
		var path := NodeLookup.path_of(_root, node)
		var twin := fresh.get_node_or_null(instance.get_path_to(node))
		if node.owner == _root and node.get_parent().owner != _root:
			found.append("the node " + path)
		if node.owner == null or node.owner == _root or twin == null:
			continue
		for name in _changed_properties(node, twin, 0, instance, fresh):
			found.append("%s of %s" % [name, path])
		if NodeTraits.groups(node) != NodeTraits.groups(twin):
			found.append("groups of " + path)
		for connection in Connections.saved_from(node):
			if not connection.flags & Connections.INHERITED:
				var emitted: Signal = connection.signal
				found.append("a connection from %s of %s" % [emitted.get_name(), path])
	return found


static func _changed_properties(
	object: Object, twin: Object, depth: int, instance: Node, fresh: Node
) -> PackedStringArray:
	var names := PackedStringArray()
	var values := StoredValues.of(object)
	var is_same_item := _is_same.bind(depth, instance, fresh)
	for name: String in values:
		if not name.begins_with("metadata/_"):
			if not Containers.same(values[name], twin.get(name), is_same_item):
				names.append(name)
	return names


static func _is_same(now: Variant, was: Variant, depth: int, instance: Node, fresh: Node) -> bool:
	if Equality.close(now, was) or depth > MAX_DEPTH:
		return true
	if now is Node and was is Node:
		var node: Node = now
		return fresh.get_node_or_null(instance.get_path_to(node)) == was
	if now is Resource and was is Resource:
		var resource: Resource = now
		var twin: Resource = was
		if resource.resource_local_to_scene and twin.resource_local_to_scene:
			return _changed_properties(resource, twin, depth + 1, instance, fresh).is_empty()
	return false
