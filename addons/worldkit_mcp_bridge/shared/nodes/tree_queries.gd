@tool
extends RefCounted
## Answers one godot_get_scene_tree or godot_find_nodes, in the editor and in the game alike, with a
## limit on the nodes that it looks at and on those that it returns. A cursor remembers the next
## node by its instance id, so edits between two pages neither repeat nor skip one that stayed.

const Classes := preload("../../core/classes.gd")
const Codes := preload("../../generated/codes.gd")
const _Cursors := preload("../../core/cursors.gd")
const _FindNodes := preload("../../generated/tools/find_nodes.gd")
const _GetSceneTree := preload("../../generated/tools/get_scene_tree.gd")
const Limits := preload("../../generated/limits.gd")
const _ListedNode := preload("../../generated/types/listed_node.gd")
const NodeLookup := preload("../../core/node_lookup.gd")
const _NodePage := preload("../../generated/types/node_page.gd")
const NodeRows := preload("node_rows.gd")
const _Page := preload("../../core/page.gd")
const ProjectPaths := preload("../../core/project_paths.gd")
const _Reply := preload("../../core/reply.gd")
const _RowProperties := preload("row_properties.gd")

const NEAR_SIBLINGS := 8
const MAX_SELECTED := 32
const ANY_DEPTH := 1 << 30
## Well below GDScript's call stack; a deeper branch goes on in the next page.
const MAX_NESTING := 256

## For a root that lasts only for this call: tells its content from any other. Cursors then remember
## nodes by their paths.
var version := ""

var _root: Node
var _cursors: _Cursors
var _reply: _Reply
var _limit: int
var _rows: Array[_ListedNode] = []
var _properties: _RowProperties
var _page: _Page
var _query := _Query.new()
## The nodes found in the branch that is being walked, which have no rows yet.
var _found: Array[Node] = []
var _scans_left := Limits.SCANNED_CHILDREN
## The node that the next page starts with.
var _next: Node


func _init(root: Node, cursors: _Cursors, reply: _Reply) -> void:
	_root = root
	_cursors = cursors
	_reply = reply


## With [param selected] nodes, lists their surroundings in place of `node_path`.
func list(args: _GetSceneTree._Args, selected: Array[Node] = []) -> _GetSceneTree._Result:
	_query.include_instanced = args.include_instanced
	_query.properties = args.properties
	if selected.size() > MAX_SELECTED:
		_reply.warn("Only the first %d selected nodes are surrounded." % MAX_SELECTED)
	_add_surroundings(selected.slice(0, MAX_SELECTED), args.depth)
	var page := read_page(args.node_path, args.depth, args.limit, args.cursor)
	return null if page == null else _GetSceneTree._Result.new(page)


func find(args: _FindNodes._Args) -> _FindNodes._Result:
	_query.include_instanced = args.include_instanced
	_query.properties = args.properties
	_query.name_glob = args.name
	_query.group = args.group
	if args.type and Classes.require(args.type, "Node", _reply):
		_query.native_type = Classes.native_base(args.type)
	var script_path := ProjectPaths.resolve_file(args.script_, _reply) if args.script_ else ""
	_query.accepts = _matches.bind(args, script_path)
	var page := read_page(args.node_path, ANY_DEPTH, args.limit, args.cursor)
	return null if page == null else _FindNodes._Result.new(page)


## With a [param cursor], this goes on with the query that the cursor came from.
func read_page(node_path: String, depth: int, limit: int, cursor: String) -> _NodePage:
	_limit = limit
	_page = _Page.new(limit).into(_rows)
	var scope := "tree %s" % (version if version else str(_root.get_instance_id()))
	var resumed := _cursors.resume(cursor, scope, _reply) if cursor else {}
	_query = resumed.get("query", _query)
	if not cursor and _query.branches.is_empty():
		var start := NodeLookup.find(_root, node_path, _reply)
		if start != null:
			_query.branches[_key_of(start)] = depth
	if _reply.failed:
		return null
	_properties = _RowProperties.new(_root, _query.properties)
	var tops := _query.branches.keys()
	var first: int = resumed.get("branch", 0)
	for index in range(first, tops.size()):
		var top := _node_of(tops[index])
		var from := _node_of(resumed.next) if cursor and index == first else top
		var is_there := top != null and from != null and NodeLookup.is_present(_root, from)
		if not is_there or not (from == top or top.is_ancestor_of(from)):
			var text := "The node at which the last page ended is gone. Start without the cursor."
			_reply.fail(Codes.STALE_CURSOR, text)
			return null
		var levels: int = _query.branches[tops[index]]
		var is_whole := _walk_branch(top, levels, from)
		if not _add_rows() or not is_whole:
			var rest := {"query": _query, "branch": index, "next": _key_of(_next)}
			_reply.say("%d node(s); pass cursor for the rest." % _rows.size())
			return _page_with(_cursors.issue(scope, rest))
	_reply.say("%d node(s)." % _rows.size())
	return _page_with("")


func _page_with(cursor: String) -> _NodePage:
	if _rows:
		_properties.tell(_reply)
	return NodeRows.page(_rows, cursor)


func _key_of(node: Node) -> Variant:
	if version:
		return _root.get_path_to(node)
	return node.get_instance_id()


func _node_of(key: Variant) -> Node:
	if key is NodePath:
		var path: NodePath = key
		return _root.get_node_or_null(path)
	var id: int = key
	return instance_from_id(id) as Node


static func _matches(node: Node, args: _FindNodes._Args, script_path: String) -> bool:
	var script: Script = node.get_script()
	return (
		(not script_path or (script != null and script.resource_path == script_path))
		and (not args.type or Classes.is_instance(node, args.type))
		and (not args.name or node.name.matchn(args.name))
		and (not args.group or node.is_in_group(args.group))
	)


# Each selected node with its branch, and its near siblings and its ancestors without theirs.
func _add_surroundings(selected: Array[Node], depth: int) -> void:
	var depths: Dictionary[Node, int] = {}
	for node in selected:
		_query.selected_ids.append(node.get_instance_id())
		depths[node] = depth
		if node == _root:
			continue
		var parent := node.get_parent()
		var last := mini(node.get_index() + NEAR_SIBLINGS, parent.get_child_count() - 1)
		for index in range(maxi(node.get_index() - NEAR_SIBLINGS, 0), last + 1):
			var sibling := parent.get_child(index)
			if sibling.owner == _root or _query.include_instanced:
				depths.get_or_add(sibling, 0)
		while parent != _root.get_parent():
			depths.get_or_add(parent, 0)
			parent = parent.get_parent()
	var nodes := depths.keys()
	nodes.sort_custom(func(left: Node, right: Node) -> bool: return right.is_greater_than(left))
	for node: Node in nodes:
		_query.branches[node.get_instance_id()] = depths[node]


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
	var rows: Array[_ListedNode] = []
	for node in _found:
		rows.append(NodeRows.listed(_root, node))
		if _query.properties:
			rows[-1].properties = _properties.of(node)
			rows[-1].has_properties = not rows[-1].properties.is_empty()
		if _query.selected_ids.has(node.get_instance_id()):
			rows[-1].node_row.selected = true
	var added := _page.add_all(rows)
	if added < rows.size():
		_next = _found[added]
	_found.clear()
	return added == rows.size()


## Which nodes to list.
class _Query:
	## A node's key → the levels to list below that node.
	var branches := {}
	var properties: PackedStringArray
	var include_instanced := false
	var selected_ids: Array[int] = []
	## A search's test of a node. The three quick tests below spare most nodes the call.
	var accepts: Callable
	var name_glob: String
	var native_type: String
	var group: StringName
