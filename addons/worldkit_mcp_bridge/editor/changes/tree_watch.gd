@tool
extends RefCounted
## Follows the shape of the edited scene by the tree's signals, and tells their net effect.
## A branch enters from its top down and leaves from its leaves up; either way its parent's
## child_order_changed comes last, so a branch of any size is one change.

## The first change since the last [method take].
signal stirred

var root: Node

var _stage := EditorInterface.get_editor_viewport_2d()
## Instance id → name, for the nodes that a scene owns. The rename signal has only the new name.
var _names: Dictionary[int, StringName] = {}
## Entered without an owner, which they may get by the end of the action.
var _unowned: Array[int] = []
var _entering: Node
var _leaving: Node
var _leaving_parent: Node
var _leaving_name: StringName
## Instance id → where the node was before: its `path`, `parent` id and `name`. Empty if it is new.
var _origins: Dictionary[int, Dictionary] = {}
## Instance id of a parent → whether only the order of its children changed.
var _parents: Dictionary[int, bool] = {}


func _init() -> void:
	var tree := _stage.get_tree()
	tree.node_added.connect(_on_added)
	tree.node_removed.connect(_on_removed)
	tree.node_renamed.connect(_on_renamed)
	_stage.child_order_changed.connect(_on_stage_changed)
	root = EditorInterface.get_edited_scene_root()
	if root != null:
		# The plugin was turned on after this scene had entered the tree.
		for node: Node in [root] + root.find_children("*", "", true, false):
			_learn(node)


func holds(node: Node) -> bool:
	return root != null and node != null and (node == root or root.is_ancestor_of(node))


## Instance id → the change of that node since the last call, with `kind` and `path`. A new order
## of a node's children is under its id negated.
func take() -> Dictionary[int, Dictionary]:
	var changes: Dictionary[int, Dictionary] = {}
	for id in _origins:
		var change := _net_change(instance_from_id(id) as Node, _origins[id])
		if not change.is_empty():
			changes[id] = change
	for id in _parents:
		var parent := instance_from_id(id) as Node
		if _parents[id] and holds(parent) and _names.has(id):
			changes[-id] = describe("reordered", parent)
	forget()
	return changes


func forget() -> void:
	for id in _unowned:
		var node := instance_from_id(id) as Node
		if node == null or (node.owner == null and node != root):
			_names.erase(id)
	_unowned.clear()
	_origins.clear()
	_parents.clear()


func describe(kind: String, node: Node) -> Dictionary:
	return {"kind": kind, "path": String(root.get_path_to(node))}


func _net_change(node: Node, origin: Dictionary) -> Dictionary:
	if not holds(node):
		return {} if origin.is_empty() else {"kind": "removed", "path": origin.path}
	if origin.is_empty():
		if node.owner == null:
			return {}
		return describe("added", node).merged({"type": node.get_class()})
	var parent_id := node.get_parent().get_instance_id()
	if parent_id == origin.parent and node.name == origin.name:
		if _parents.has(parent_id):
			_parents[parent_id] = true
		return {}
	var kind := "renamed" if parent_id == origin.parent else "moved"
	return describe(kind, node).merged({"previous_path": origin.path})


func _learn(node: Node) -> void:
	_names[node.get_instance_id()] = node.name
	if node.owner == null:
		_unowned.append(node.get_instance_id())
	var parent := node.get_parent()
	if node != root and not parent.child_order_changed.is_connected(_on_children_changed):
		parent.child_order_changed.connect(_on_children_changed.bind(parent))


func _note(node: Node, origin: Dictionary) -> void:
	if _origins.is_empty() and _parents.is_empty():
		stirred.emit()
	_origins.get_or_add(node.get_instance_id(), origin)


func _origin(parent: Node, name: StringName) -> Dictionary:
	var path := String(name) if parent == root else "%s/%s" % [root.get_path_to(parent), name]
	if parent == _stage:
		path = "."
	return {"path": path, "parent": parent.get_instance_id(), "name": name}


func _on_added(node: Node) -> void:
	if root != null and root.is_ancestor_of(node):
		_learn(node)
		if _entering == null:
			_entering = node
	elif node.get_parent() == _stage and node == EditorInterface.get_edited_scene_root():
		root = node
		_entering = node
		_learn(node)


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
			_note(node, _origin(node.get_parent(), _names[id]))
		_names[id] = node.name


func _on_stage_changed() -> void:
	if _entering == root:
		_entering = null
		forget()


func _on_children_changed(parent: Node) -> void:
	var is_reorder := false
	if parent == _leaving_parent:
		if _leaving != null and _entering == null:
			_note(_leaving, _origin(parent, _leaving_name))
		_leaving_parent = null
	elif _entering != null:
		if _entering.get_parent() != parent:
			return
		_note(_entering, {})
		_entering = null
	elif holds(parent):
		is_reorder = true
	if is_reorder and _origins.is_empty() and _parents.is_empty():
		stirred.emit()
	if is_reorder or not _origins.is_empty():
		var id := parent.get_instance_id()
		_parents[id] = is_reorder and _parents.get(id, true)
