@tool
extends RefCounted
## Follows the shape of the edited scene by the tree's signals, and tells their net effect.
## A branch enters from its top down and leaves from its leaves up; either way its parent's
## child_order_changed comes last, so a branch of any size is one change.

## Emitted for the first change since the last [method take].
signal began_changing

const _Change := preload("../../generated/tools/get_changes.gd")._Change
const _Kind := preload("../../generated/tools/get_changes.gd")._Kind
const NodeEdits := preload("../undo/node_edits.gd")

var root: Node

## The edited scene hangs under it.
var _viewport := EditorInterface.get_editor_viewport_2d()
## Instance id → name, for the nodes that a scene owns. The rename signal has only the new name.
var _names: Dictionary[int, StringName] = {}
## Entered without an owner, which they may get by the end of the action.
var _unowned: Array[int] = []
## The tops of the branches that are entering and leaving the tree at this moment.
var _entering: Node
var _leaving: Node
var _leaving_parent: Node
var _leaving_name: StringName
## Instance id → where the node was before: its `path`, `parent` id and `name`. Empty if it is new.
var _former_places: Dictionary[int, Dictionary] = {}
## Instance id of a parent → whether only the order of its children changed.
var _parents: Dictionary[int, bool] = {}


func _init() -> void:
	var tree := _viewport.get_tree()
	tree.node_added.connect(_on_added)
	tree.node_removed.connect(_on_removed)
	tree.node_renamed.connect(_on_renamed)
	_viewport.child_order_changed.connect(_on_viewport_children_changed)
	root = EditorInterface.get_edited_scene_root()
	if root != null:
		# The plugin was turned on after this scene had entered the tree.
		for node in NodeEdits.branch(root):
			_track(node)


func holds(node: Node) -> bool:
	return root != null and node != null and (node == root or root.is_ancestor_of(node))


## Instance id → the change of that node since the last call. A new order of a node's
## children is under its id negated.
func take() -> Dictionary[int, _Change]:
	var changes: Dictionary[int, _Change] = {}
	for id in _former_places:
		var change := _net_change(instance_from_id(id) as Node, _former_places[id])
		if change != null:
			changes[id] = change
	for id in _parents:
		var parent := instance_from_id(id) as Node
		if _parents[id] and holds(parent) and _names.has(id):
			changes[-id] = describe(_Kind.REORDERED, parent)
	forget()
	return changes


func forget() -> void:
	for id in _unowned:
		var node := instance_from_id(id) as Node
		if node == null or (node.owner == null and node != root):
			_names.erase(id)
	_unowned.clear()
	_former_places.clear()
	_parents.clear()


## Who made the change is left for the caller to fill in.
func describe(kind: _Kind, node: Node) -> _Change:
	var change := _Change.new(kind, "")
	change.path = root.get_path_to(node)
	return change


func _net_change(node: Node, former: Dictionary) -> _Change:
	var change: _Change = null
	if former.is_empty():
		if holds(node) and node.owner != null:
			change = describe(_Kind.ADDED, node)
			change.type = node.get_class()
	elif not holds(node):
		change = _Change.new(_Kind.REMOVED, "")
		change.path = former.path
	else:
		var parent_id := node.get_parent().get_instance_id()
		if parent_id != former.parent or node.name != former.name:
			change = describe(_Kind.RENAMED if parent_id == former.parent else _Kind.MOVED, node)
			change.previous_path = former.path
		elif _parents.has(parent_id):
			_parents[parent_id] = true
	return change


func _track(node: Node) -> void:
	_names[node.get_instance_id()] = node.name
	if node.owner == null:
		_unowned.append(node.get_instance_id())
	var parent := node.get_parent()
	if node != root and not parent.child_order_changed.is_connected(_on_children_changed):
		parent.child_order_changed.connect(_on_children_changed.bind(parent))


func _note(node: Node, former: Dictionary) -> void:
	if _former_places.is_empty() and _parents.is_empty():
		began_changing.emit()
	_former_places.get_or_add(node.get_instance_id(), former)


func _place(parent: Node, name: StringName) -> Dictionary:
	var path := String(name) if parent == root else "%s/%s" % [root.get_path_to(parent), name]
	if parent == _viewport:
		path = "."
	return {"path": path, "parent": parent.get_instance_id(), "name": name}


func _on_added(node: Node) -> void:
	if root != null and root.is_ancestor_of(node):
		_track(node)
		if _entering == null:
			_entering = node
	elif node.get_parent() == _viewport and node == EditorInterface.get_edited_scene_root():
		root = node
		_entering = node
		_track(node)


func _on_removed(node: Node) -> void:
	if node == root:
		root = null
		_leaving_parent = null
		_names.clear()
		forget()
	elif root != null and root.is_ancestor_of(node):
		_leaving = node if _names.erase(node.get_instance_id()) else null
		_leaving_parent = node.get_parent()
		_leaving_name = node.name


func _on_renamed(node: Node) -> void:
	var id := node.get_instance_id()
	if _names.has(id):
		if _entering == null:
			_note(node, _place(node.get_parent(), _names[id]))
		_names[id] = node.name


func _on_viewport_children_changed() -> void:
	if _entering == root:
		_entering = null
		forget()


func _on_children_changed(parent: Node) -> void:
	var is_reorder := false
	if parent == _leaving_parent:
		if _leaving != null and _entering == null:
			_note(_leaving, _place(parent, _leaving_name))
		_leaving_parent = null
	elif _entering != null:
		if _entering.get_parent() != parent:
			return
		_note(_entering, {})
		_entering = null
	elif holds(parent):
		is_reorder = true
	if is_reorder and _former_places.is_empty() and _parents.is_empty():
		began_changing.emit()
	if is_reorder or not _former_places.is_empty():
		var id := parent.get_instance_id()
		_parents[id] = is_reorder and _parents.get(id, true)
