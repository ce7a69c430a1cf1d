@tool
extends RefCounted
## The saved nodes below one node, with copies of them. A freed node cannot be brought back, so
## these copies are all that can stand in for one that a script frees.

const Equality := preload("equality.gd")
const Limits := preload("../../generated/limits.gd")
const StoredValues := preload("stored_values.gd")

## Counts the nodes that were copied in one frame, since a batch may write a property many times.
static var _copied := 0
static var _copied_frame := -1

var _top := _Place.new()
var _root: Node
## All that have an owner, as they were.
var _nodes: Array


func _init(top: Node) -> void:
	_top.node = top
	_root = top.get_tree().edited_scene_root
	_nodes = _nodes_now()
	if _copied_frame != Engine.get_process_frames():
		_copied_frame = Engine.get_process_frames()
		_copied = 0
	if _copied + _nodes.size() <= Limits.BACKED_UP_NODES:
		_copied += _nodes.size()
		_top.copy = Node.new()
		_note_children(_top)


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE and _top.copy != null:
		_top.copy.free()


func has_copies() -> bool:
	return _top.copy != null


func has_changed() -> bool:
	return is_instance_valid(_top.node) and (_nodes_now() != _nodes or freed_count() > 0)


## How many of the nodes are freed, or are to be at the end of the frame.
func freed_count() -> int:
	return _nodes.filter(_is_freed).size() if is_instance_valid(_top.node) else 0


## Makes the saved nodes as they were, and returns the names of those that others stand in for.
func restore() -> PackedStringArray:
	var replaced := PackedStringArray()
	if has_copies() and has_changed():
		var is_new := func(node: Node) -> bool: return node.owner == _root and node not in _nodes
		_restore_children(_top, _nodes_now().filter(is_new), replaced)
	return replaced


static func _is_freed(node: Variant) -> bool:
	if not is_instance_valid(node):
		return true
	var alive: Node = node
	return alive.is_queued_for_deletion()


static func _is_alike(node: Node, copy: Node) -> bool:
	var is_same_kind := node.get_class() == copy.get_class() and not node.is_queued_for_deletion()
	if not is_same_kind or node.get_groups() != copy.get_groups():
		return false
	return Equality.exact(StoredValues.of(node), StoredValues.of(copy))


func _nodes_now() -> Array:
	var top: Node = _top.node
	return [] + top.find_children("*", "", true, true)


func _note_children(place: _Place) -> void:
	var parent: Node = place.node
	for node in parent.get_children():
		if node.owner == null or node.is_queued_for_deletion():
			continue
		var child := _Place.new()
		child.node = node
		child.name = node.name
		child.index = node.get_index()
		child.is_roots = node.owner == _root
		if place == _top:
			child.copy = node.duplicate()
			place.copy.add_child(child.copy)
		else:
			child.copy = child.counterpart_in(place.copy)
		if child.copy != null:
			place.children.append(child)
			_note_children(child)


# A node that the script has made anew is kept if it is just like the old one, since the script
# may hold on to it.
func _restore_children(place: _Place, made: Array, replaced: PackedStringArray) -> void:
	var parent: Node = place.node
	var spare: Array[Node] = []
	for node in parent.get_children():
		if node.is_queued_for_deletion() or node in made:
			spare.append(node)
			parent.remove_child(node)
	for child in place.children:
		if _is_freed(child.node):
			var alike := spare.find_custom(_is_alike.bind(child.copy))
			if alike >= 0:
				child.node = spare.pop_at(alike)
			else:
				child.adopt(child.copy.duplicate())
			replaced.append(child.name)
		var node: Node = child.node
		if node.get_parent() != parent:
			if node.get_parent() != null:
				node.get_parent().remove_child(node)
			node.name = child.name
			parent.add_child(node, true)
		if child.is_roots:
			parent.move_child(node, mini(child.index, parent.get_child_count() - 1))
			node.owner = _root
		_restore_children(child, made, replaced)
	for node in spare:
		node.queue_free()


class _Place:
	## The node that is there, which may have been freed.
	var node: Variant
	var name: StringName
	var index: int
	## The edited scene owns it, and not an instance.
	var is_roots: bool
	var copy: Node
	var children: Array[_Place] = []

	func counterpart_in(parent_copy: Node) -> Node:
		return parent_copy.get_child(index) if index < parent_copy.get_child_count() else null

	## Lets a new copy stand in, with all its children.
	func adopt(stand_in: Node) -> void:
		node = stand_in
		if stand_in != null:
			for child in children:
				child.adopt(child.counterpart_in(stand_in))
