@tool
extends RefCounted
## godot_get_scene_tree and godot_find_nodes on any root, in the editor and in the game alike.

const _Cursors := preload("../../core/cursors.gd")
const _NodeFilter := preload("node_filter.gd")
const NodeLookup := preload("../../core/node_lookup.gd")
const _Reply := preload("../../core/reply.gd")
const TreeWalk := preload("tree_walk.gd")

const NEAR_SIBLINGS := 8
const MAX_SELECTED := 32

var _root: Node
var _cursors: _Cursors
var _args: Dictionary
var _reply: _Reply


func _init(root: Node, cursors: _Cursors, args: Dictionary, reply: _Reply) -> void:
	_root = root
	_cursors = cursors
	_args = args
	_reply = reply


## With [param selected] nodes, lists their surroundings in place of `node_path`.
func list(selected: Array[Node] = []) -> void:
	var depth: int = _args.depth
	if selected.is_empty():
		_answer_from_start(depth, {})
	else:
		var shown: Array[Node] = selected.slice(0, MAX_SELECTED)
		var ids := shown.map(func(node: Node) -> int: return node.get_instance_id())
		if selected.size() > shown.size():
			_reply.warn("Only the first %d selected nodes are surrounded." % MAX_SELECTED)
		_answer({"spans": _surroundings(shown, depth), "selected": ids})


func find() -> void:
	var filter := _NodeFilter.new(_args, _reply)
	if not _reply.failed:
		_answer_from_start(TreeWalk.ANY_DEPTH, {"filter": filter})


func _answer_from_start(depth: int, query: Dictionary) -> void:
	if not _args.has("cursor"):
		var path: String = _args.node_path
		var start := NodeLookup.find(_root, path, _reply)
		if start == null:
			return
		query.spans = [TreeWalk.span(start, depth)]
	_answer(query)


func _answer(query: Dictionary) -> void:
	var limit: int = _args.limit
	var walk := TreeWalk.new(_root, _cursors, limit)
	var cursor: String = _args.get("cursor", "")
	query.include_instanced = _args.get("include_instanced", false)
	var data := walk.resume(cursor, _reply) if cursor else walk.walk(query, _reply)
	if not _reply.failed:
		var nodes: Array = data.nodes
		var more := "; pass cursor for the rest" if data.truncated else ""
		_reply.succeed("%d node(s)%s." % [nodes.size(), more], data)


func _surroundings(selected: Array[Node], depth: int) -> Array:
	var depths: Dictionary[Node, int] = {}
	for node in selected:
		depths[node] = depth
		if node == _root:
			continue
		var parent := node.get_parent()
		var last := mini(node.get_index() + NEAR_SIBLINGS, parent.get_child_count() - 1)
		for index in range(maxi(node.get_index() - NEAR_SIBLINGS, 0), last + 1):
			var sibling := parent.get_child(index)
			if sibling.owner == _root or _args.get("include_instanced"):
				depths.get_or_add(sibling, 0)
		while parent != _root.get_parent():
			depths.get_or_add(parent, 0)
			parent = parent.get_parent()
	var nodes := depths.keys()
	nodes.sort_custom(func(left: Node, right: Node) -> bool: return right.is_greater_than(left))
	return nodes.map(func(node: Node) -> Array[int]: return TreeWalk.span(node, depths[node]))
