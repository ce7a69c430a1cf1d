@tool
extends RefCounted
## What a scene saves of a branch, for the record: enough to build it again, and to tell whether it
## has changed.

const _Change := preload("../../core/change.gd")
const _ChangeNotes := preload("../../core/change_notes.gd")
const Connections := preload("../../shared/nodes/connections.gd")
const Frozen := preload("../../core/frozen.gd")
const Limits := preload("../../generated/limits.gd")
const NodeIds := preload("../../shared/nodes/node_ids.gd")
const NodeTraits := preload("../../shared/nodes/node_traits.gd")
const StoredValues := preload("../../shared/values/stored_values.gd")


## [param top] and the nodes below it of which the scene saves anything, parents first.
static func saved_nodes(root: Node, top: Node) -> Array[Node]:
	var nodes: Array[Node] = [top]
	for node in nodes:
		for child in node.get_children():
			if child.owner == root or (child.owner and root.is_editable_instance(child.owner)):
				nodes.append(child)
	return nodes


## Name → value. Of a node that another scene defines, these are all that could be saved.
static func values_of(root: Node, node: Node) -> Dictionary:
	if node != root and (node.scene_file_path or node.owner != root):
		return StoredValues.of(node)
	return Frozen.saved_values(node)


## A new node that has only its script and the values of [param names].
static func of_fresh(notes: _ChangeNotes, change: _Change, node: Node, names: Array) -> Dictionary:
	var state := {"path": ".", "class": node.get_class(), "scene": node.scene_file_path}
	if names or node.get_script() != null:
		var values := {"script": node.get_script()}
		for name: String in names:
			values[name] = node.get(name)
		state.values = notes.freezer(change).all(values)
	return {"nodes": [state]}


static func of_branch(notes: _ChangeNotes, change: _Change, top: Node) -> Dictionary:
	var root := notes.root
	if change.node.is_empty():
		return {}
	var nodes := saved_nodes(root, top)
	notes.node_count += nodes.size()
	if notes.node_count > Limits.HISTORY_NODES:
		notes.gap = "It copied or deleted more than %d nodes." % Limits.HISTORY_NODES
		return of_fresh(notes, change, top, [])
	var frozen := notes.freezer(change)
	var has_ids := change.kind == _Change._Kind.REMOVED
	var states := []
	for node in nodes:
		if node is MissingNode:
			notes.gap = "%s is of a class or a scene that is missing." % node.name
			return of_fresh(notes, change, top, [])
		var own := Connections.saved_from(node).filter(is_own_connection)
		states.append({
			"path": String(top.get_path_to(node)),
			"class": node.get_class(),
			"scene": node.scene_file_path,
			"id": NodeIds.of(node, root, notes.node_ids) if has_ids and node.owner == root else 0,
			"index": node.get_index(),
			"is_inner": node.owner != root,
			"is_editable": root.is_editable_instance(node),
			"is_placeholder": node.get_scene_instance_load_placeholder(),
			"values": frozen.all(values_of(root, node)),
			"groups": NodeTraits.groups(node),
			"connections": own.map(Connections.frozen.bind(frozen)),
		})
	return {"nodes": states}


## What a change of class may take from a node, or give it.
static func of_class(notes: _ChangeNotes, change: _Change, node: Node) -> Dictionary:
	var values := notes.freezer(change).all(values_of(notes.root, node))
	return {"class": node.get_class(), "values": values}


## Where a node is. Its neighbours tell its place among siblings that have come and gone since.
static func place_of(notes: _ChangeNotes, node: Node) -> Dictionary:
	var place := {"path": notes.path_of(node), "name": String(node.name)}
	if notes.root != null and node != notes.root:
		var parent := node.get_parent()
		var index := node.get_index()
		var is_last := index == parent.get_child_count() - 1
		place.parent = notes.path_of(parent)
		place.index = index
		place.previous = "" if index == 0 else notes.path_of(parent.get_child(index - 1))
		place.next = "" if is_last else notes.path_of(parent.get_child(index + 1))
	return place


static func is_own_connection(connection: Dictionary) -> bool:
	return not connection.flags & Connections.INHERITED
