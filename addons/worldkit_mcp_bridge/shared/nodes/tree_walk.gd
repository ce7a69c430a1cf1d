@tool
extends RefCounted
## Lists one page of nodes in tree order, with a limit on the nodes that it looks at and on those
## that it returns. A cursor remembers the next node by its instance id, so edits between two pages
## neither repeat nor skip a node that stayed in its place.

const Codes := preload("../../generated/codes.gd")
const _Cursors := preload("../../core/cursors.gd")
const Limits := preload("../../generated/limits.gd")
const NodeLookup := preload("../../core/node_lookup.gd")
const _NodePage := preload("../../generated/types/node_page.gd")
const _NodeRow := preload("../../generated/types/node_row.gd")
const NodeRows := preload("node_rows.gd")
const _Page := preload("../../core/page.gd")
const _Reply := preload("../../core/reply.gd")

const ANY_DEPTH := 1 << 30
## Well below GDScript's call stack; a deeper branch goes on in the next page.
const MAX_NESTING := 256

var _root: Node
var _cursors: _Cursors
var _limit: int
var _rows: Array[_NodeRow] = []
var _page: _Page
var _query: _Query
## The nodes found in the branch that is being walked, which have no rows yet.
var _found: Array[Node] = []
var _scans_left := Limits.SCANNED_CHILDREN
## The node that the next page starts with.
var _next: Node


func _init(root: Node, cursors: _Cursors, limit: int) -> void:
	_root = root
	_cursors = cursors
	_limit = limit
	_page = _Page.new(limit).into(_rows)


## With a [param cursor], goes on with the query that the cursor came from, not with [param query].
func page(query: _Query, cursor: String, reply: _Reply) -> _NodePage:
	var scope := "tree %d" % _root.get_instance_id()
	var resumed := _cursors.resume(cursor, scope, reply) if cursor else {}
	_query = resumed.get("query", query)
	if not cursor and query.branches.is_empty():
		var start := NodeLookup.find(_root, query.node_path, reply)
		if start != null:
			query.branches[start.get_instance_id()] = query.depth
	if reply.failed:
		return null
	var tops: Array[int] = _query.branches.keys()
	var first: int = resumed.get("branch", 0)
	for index in range(first, tops.size()):
		var top := _live_node(tops[index])
		var from := _live_node(resumed.next) if cursor and index == first else top
		if top == null or from == null or not (from == top or top.is_ancestor_of(from)):
			var text := "The node at which the last page ended is gone. Start without the cursor."
			reply.fail(Codes.STALE_CURSOR, text)
			return null
		var is_whole := _walk_branch(top, _query.branches[tops[index]], from)
		if not _add_rows() or not is_whole:
			var rest := {"query": _query, "branch": index, "next": _next.get_instance_id()}
			reply.say("%d node(s); pass cursor for the rest." % _rows.size())
			return NodeRows.page(_rows, _cursors.issue(scope, rest))
	reply.say("%d node(s)." % _rows.size())
	return NodeRows.page(_rows, "")


func _live_node(id: Variant) -> Node:
	var instance_id: int = id
	var node := instance_from_id(instance_id) as Node
	return node if node != null and node.is_inside_tree() else null


# Lists the branch of `top`, starting at the node `from`. False if the page ended first.
func _walk_branch(top: Node, depth: int, from: Node) -> bool:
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
	var glob := _query.name_glob
	var native := _query.native_type
	var group := _query.group
	var include_instanced := _query.include_instanced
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
			and (include_instanced or child.owner == _root)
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
	if _query.include_instanced or node.owner == _root:
		return true
	return node.owner != null and _root.is_editable_instance(node.owner)


# False if the page has no room for the node.
func _list(node: Node) -> bool:
	if _query.accepts.is_valid() and not _query.accepts.call(node):
		return true
	if _rows.size() + _found.size() == _limit:
		_next = node
		return false
	_found.append(node)
	return true


# False, with _next set, if the page has too few bytes left for all that was found.
func _add_rows() -> bool:
	var rows: Array[_NodeRow] = []
	for node in _found:
		rows.append(NodeRows.of(_root, node))
		if _query.selected_ids.has(node.get_instance_id()):
			rows[-1].selected = true
	var added := _page.add_all(rows)
	if added < rows.size():
		_next = _found[added]
	_found.clear()
	return added == rows.size()


## Which nodes to list.
class _Query:
	var node_path := "."
	var depth := ANY_DEPTH
	## Instance id → the levels to list below that node. If empty, it is filled from the two above.
	var branches: Dictionary[int, int] = {}
	var include_instanced := false
	var selected_ids: Array[int] = []
	## A search's test of a node. The three quick tests below spare most nodes the call.
	var accepts: Callable
	var name_glob: String
	var native_type: String
	var group: StringName
