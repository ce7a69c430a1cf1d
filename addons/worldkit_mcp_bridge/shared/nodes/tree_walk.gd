@tool
extends RefCounted
## One page of a walk in tree order, bounded in the nodes that it looks at and that it returns.
##
## A query has `spans` (pairs of a node's instance id and the depth below it), `include_instanced`,
## `selected` (instance ids) and `filter`. A cursor adds the `span` and the `next` node, by id, so
## edits between two pages neither repeat nor skip a node that stayed in its place.

const Codes := preload("../../generated/codes.gd")
const _Cursors := preload("../../core/cursors.gd")
const Limits := preload("../../generated/limits.gd")
const _NodeFilter := preload("node_filter.gd")
const NodeReport := preload("node_report.gd")
const _Page := preload("../../core/page.gd")
const _Reply := preload("../../core/reply.gd")

const ANY_DEPTH := 1 << 30
## Well below GDScript's call stack; a deeper branch goes on in the next page.
const MAX_NESTING := 256

var _root: Node
var _cursors: _Cursors
var _scope: String
var _page: _Page
var _filter: _NodeFilter
var _include_instanced: bool
var _selected: Array
var _scans_left := Limits.SCANNED_CHILDREN
var _next: Node


func _init(root: Node, cursors: _Cursors, limit: int) -> void:
	_root = root
	_cursors = cursors
	_scope = "tree %d" % root.get_instance_id()
	_page = _Page.new(limit)


static func span(node: Node, depth: int) -> Array[int]:
	return [node.get_instance_id(), depth]


func resume(cursor: String, reply: _Reply) -> Dictionary:
	var query := _cursors.resume(cursor, _scope, reply)
	return {} if reply.failed else walk(query, reply)


## The result fields `nodes`, `truncated` and `cursor`.
func walk(query: Dictionary, reply: _Reply) -> Dictionary:
	_filter = query.filter if query.has("filter") else _NodeFilter.new({}, reply)
	_include_instanced = query.get("include_instanced", false)
	_selected = query.get("selected", [])
	var spans: Array = query.spans
	var first: int = query.get("span", 0)
	for index in range(first, spans.size()):
		var top := _live_node(spans[index][0])
		var from := _live_node(query.next) if index == first and query.has("next") else top
		if top == null or from == null or not (from == top or top.is_ancestor_of(from)):
			var text := "The node at which the last page ended is gone. Start without the cursor."
			reply.fail(Codes.STALE_CURSOR, text)
			return {}
		var depth: int = spans[index][1]
		if not _walk_span(top, depth, from):
			var rest := query.merged({"span": index, "next": _next.get_instance_id()}, true)
			return _page.to_data("nodes", _cursors.issue(_scope, rest))
	return _page.to_data("nodes", "")


func _live_node(id: Variant) -> Node:
	var instance_id: int = id
	var node := instance_from_id(instance_id) as Node
	return node if node != null and node.is_inside_tree() else null


func _walk_span(top: Node, depth: int, from: Node) -> bool:
	if from == top:
		return _list(top) and (depth == 0 or _walk_children(top, 0, depth, 0))
	var level := top.get_path_to(from).get_name_count()
	var start := from.get_index()
	var node := from
	while node != top:
		var parent := node.get_parent()
		if level <= depth and not _walk_children(parent, start, depth - level + 1, 0):
			return false
		node = parent
		start = 0 if node == top else node.get_index() + 1
		level -= 1
	return true


# The hot loop of every search, so it asks each node as little as it can. False when the page
# ends, with _next set.
func _walk_children(parent: Node, start: int, depth: int, nesting: int) -> bool:
	var glob := _filter.name_glob
	var native := _filter.native_type
	var group := _filter.group
	var count := parent.get_child_count()
	var end := start + (_scans_left if nesting < MAX_NESTING else 0)
	for index in range(start, count):
		var child := parent.get_child(index)
		if index >= end:
			_next = child
			return false
		if (
			(not glob or child.name.matchn(glob))
			and (not native or child.is_class(native))
			and (not group or child.is_in_group(group))
			and (_include_instanced or child.owner == _root)
			and not _list(child)
		):
			return false
		if child.get_child_count() > 0 and depth > 1 and _may_enter(child):
			_scans_left = end - index - 1
			if not _walk_children(child, 0, depth - 1, nesting + 1):
				return false
			end = index + 1 + _scans_left
	if start < count:
		_scans_left = end - count
	return true


# The scene's own nodes may sit below those of an editable instance.
func _may_enter(node: Node) -> bool:
	if _include_instanced or node.owner == _root:
		return true
	return node.owner != null and _root.is_editable_instance(node.owner)


func _list(node: Node) -> bool:
	if not _filter.is_empty and not _filter.accepts(node):
		return true
	var row := NodeReport.row(_root, node)
	if _selected.has(node.get_instance_id()):
		row.selected = true
	_next = node
	return _page.add(row)
