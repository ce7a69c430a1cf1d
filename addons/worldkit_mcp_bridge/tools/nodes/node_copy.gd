@tool
extends RefCounted
## A copy of a branch that saves as the original does. Node.duplicate() loses what ties an instance
## to its scene, and takes along the nodes that scripts made.

const Codes := preload("../../generated/codes.gd")
const Connections := preload("../../shared/nodes/connections.gd")
const Containers := preload("../../core/containers.gd")
const Equality := preload("../../shared/values/equality.gd")
const _Journal := preload("../../core/journal.gd")
const Limits := preload("../../generated/limits.gd")
const NodeEdits := preload("../../editor/undo/node_edits.gd")
const NodeFactory := preload("../../editor/nodes/node_factory.gd")
const _NodeLink := preload("../../editor/node_paths/node_link.gd")
const NodeTraits := preload("../../shared/nodes/node_traits.gd")
const Persistence := preload("../../editor/nodes/persistence.gd")
const _Reply := preload("../../core/reply.gd")
const _ValueUse := preload("../../editor/node_paths/value_use.gd")
const ValueUses := preload("../../editor/node_paths/value_uses.gd")
const Wording := preload("../../core/wording.gd")


## Counts the nodes that a call has copied. Each step of a batch could double a branch.
class _Tally:
	var _count := 0

	func admits(original: Node, reply: _Reply) -> bool:
		_count += 1 + original.find_children("*", "", true, true).size()
		if _count > Limits.COPIED_NODES:
			var text := "That would copy %d nodes, and one call copies at most %d. Copy fewer."
			reply.fail(Codes.TOO_LARGE, text % [_count, Limits.COPIED_NODES])
		return not reply.failed


var _root: Node
var _reply: _Reply
var _copies: Dictionary[Node, Node] = {}
## The copies that the scene is to own: all but the inner nodes of instances.
var _owned: Array[Node] = []
var _not_unique := PackedStringArray()


func _init(root: Node, reply: _Reply) -> void:
	_root = root
	_reply = reply


## An empty [param name] stands for the original's. Null after a failure.
func add(journal: _Journal, original: Node, parent: Node, name: String) -> Node:
	var top := _build(original, null)
	if _reply.failed:
		if top != null:
			top.free()
		return null
	if not name.is_empty():
		top.name = name
	var saved := _copies.keys().filter(_has_own_state)
	for node: Node in saved:
		_copies[node].set_script(node.get_script())
	for node: Node in saved:
		_fill(node, _copies[node])
	_owned.erase(top)
	var added := NodeEdits.add(journal, _root, parent, top, _owned)
	var values := ValueUses.new()
	for node: Node in saved:
		_connect(node, _copies[node])
		if parent != original.get_parent():
			values.visit(node, _mend_outward_path.bind(node))
	NodeEdits.note_state(journal, added, top)
	if not _not_unique.is_empty():
		var text := "The unique name stays with the original, so the copy's is plain: %s."
		_reply.warn(text % Wording.listed(_not_unique))
	return top


# The inner nodes of an instance that is not editable are as its scene makes them.
func _has_own_state(node: Node) -> bool:
	return not _copies.has(node.owner) or Persistence.check_node(_root, node, _Reply.new())


func _build(node: Node, parent_copy: Node) -> Node:
	var copy: Node
	if _copies.has(node.owner):
		copy = parent_copy.get_node_or_null(String(node.name))
	else:
		copy = _make(node)
		_owned.append(copy)
		if copy != null and parent_copy != null:
			parent_copy.add_child(copy, true)
			parent_copy.move_child(copy, mini(node.get_index(), parent_copy.get_child_count() - 1))
	if copy != null:
		_copies[node] = copy
		for child in node.get_children():
			if child.owner != null:
				_build(child, copy)
	return copy


func _make(node: Node) -> Node:
	var copy: Node
	if node is MissingNode:
		var text := "%s is of a class or scene that is missing, so a copy would lose its data."
		_reply.fail(Codes.LOAD_FAILED, text % node.name + " Restore that first.")
	elif node.scene_file_path.is_empty():
		copy = ClassDB.instantiate(node.get_class())
	else:
		var scene := NodeFactory.load_scene(node.scene_file_path, _root, _reply)
		copy = null if scene == null else NodeFactory.instance(scene, _reply)
	if copy != null:
		copy.name = node.name
		copy.set_scene_instance_load_placeholder(node.get_scene_instance_load_placeholder())
	return copy


func _fill(node: Node, copy: Node) -> void:
	var is_inner := _copies.has(node.owner)
	for info in node.get_property_list():
		var name: String = info.name
		if not info.usage & PROPERTY_USAGE_STORAGE or name == "script":
			continue
		var value: Variant = node.get(name)
		if name == "unique_name_in_owner" and value and not is_inner:
			_not_unique.append(node.name)
			continue
		value = Containers.mapped(value, _for_copy)
		if value is Resource and _needs_copy(value, info, is_inner or node.scene_file_path != ""):
			var resource: Resource = value
			value = resource.duplicate()
		if not Equality.exact(value, copy.get(name)):
			copy.set(name, value)
	for group in NodeTraits.groups(node):
		copy.add_to_group(group, true)


static func _needs_copy(value: Variant, info: Dictionary, is_of_instance: bool) -> bool:
	var resource: Resource = value
	var is_local := is_of_instance and resource.resource_local_to_scene
	return is_local or info.usage & PROPERTY_USAGE_ALWAYS_DUPLICATE != 0


# The copy gets its own nodes in place of the original's.
func _for_copy(value: Variant) -> Variant:
	if typeof(value) == TYPE_OBJECT:
		return _copies.get(value, value) if is_instance_valid(value) and value is Node else value
	# This copies packed arrays of every type.
	return [value].duplicate(true)[0]


func _connect(node: Node, copy: Node) -> void:
	if not node.scene_file_path.is_empty():
		_root.set_editable_instance(copy, _root.is_editable_instance(node))
	for connection in Connections.saved_from(node):
		var original: Signal = connection.signal
		var callable: Callable = connection.callable
		var emitted := Signal(copy, original.get_name())
		var receiver: Object = _for_copy(callable.get_object())
		var method := callable.get_method()
		if Connections.find(emitted, receiver, method).is_empty():
			var binds := callable.get_bound_arguments()
			var flags: int = connection.flags & ~Connections.INHERITED
			var unbinds := callable.get_unbound_arguments_count()
			emitted.connect(Connections.to(receiver, method, binds, unbinds), flags)


# Under another parent, a path to a node outside the branch has to be spelt differently.
func _mend_outward_path(use: _ValueUse, start: Node, node: Node) -> void:
	var link := _NodeLink.new(_root, use, node, start)
	link.follow()
	var target := link.route.target
	if use.node != null or target == null or _copies.has(target) or not _copies.has(start):
		return
	var copied := _NodeLink.new(_root, use, _copies[node], _copies[start])
	copied.route = link.route
	if copied.is_served_by(use.path):
		return
	if use.holder == node:
		use.holder = _copies[node]
		use.rewrite(copied.mended_path())[0].call()
	else:
		var text := "%s shares a resource with the original, whose path %s does not fit the copy."
		_reply.warn(text % [node.name, use.path])
