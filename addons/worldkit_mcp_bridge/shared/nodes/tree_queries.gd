@tool
extends RefCounted
## Answers godot_get_scene_tree and godot_find_nodes, in the editor and in the game alike.

const Classes := preload("../../core/classes.gd")
const _Cursors := preload("../../core/cursors.gd")
const _FindNodes := preload("../../generated/tools/find_nodes.gd")
const _GetSceneTree := preload("../../generated/tools/get_scene_tree.gd")
const ProjectPaths := preload("../../core/project_paths.gd")
const _Reply := preload("../../core/reply.gd")
const _TreeWalk := preload("tree_walk.gd")

const NEAR_SIBLINGS := 8
const MAX_SELECTED := 32

var _root: Node
var _cursors: _Cursors
var _reply: _Reply


func _init(root: Node, cursors: _Cursors, reply: _Reply) -> void:
	_root = root
	_cursors = cursors
	_reply = reply


## With [param selected] nodes, lists their surroundings in place of `node_path`.
func list(args: _GetSceneTree._Args, selected: Array[Node] = []) -> _GetSceneTree._Result:
	var query := _TreeWalk._Query.new()
	query.node_path = args.node_path
	query.depth = args.depth
	query.include_instanced = args.include_instanced
	if selected.size() > MAX_SELECTED:
		_reply.warn("Only the first %d selected nodes are surrounded." % MAX_SELECTED)
	_add_surroundings(query, selected.slice(0, MAX_SELECTED))
	var page := _TreeWalk.new(_root, _cursors, args.limit).page(query, args.cursor, _reply)
	return null if page == null else _GetSceneTree._Result.new(page)


func find(args: _FindNodes._Args) -> _FindNodes._Result:
	var query := _TreeWalk._Query.new()
	query.node_path = args.node_path
	query.include_instanced = args.include_instanced
	query.name_glob = args.name
	query.group = args.group
	if args.type and Classes.require(args.type, "Node", _reply):
		query.native_type = Classes.native_base(args.type)
	var script_path := ProjectPaths.resolve_file(args.script_, _reply) if args.script_ else ""
	if _reply.failed:
		return null
	query.accepts = _matches.bind(args, script_path)
	var page := _TreeWalk.new(_root, _cursors, args.limit).page(query, args.cursor, _reply)
	return null if page == null else _FindNodes._Result.new(page)


static func _matches(node: Node, args: _FindNodes._Args, script_path: String) -> bool:
	var script: Script = node.get_script()
	return (
		(not script_path or (script != null and script.resource_path == script_path))
		and (not args.type or Classes.is_instance(node, args.type))
		and (not args.name or node.name.matchn(args.name))
		and (not args.group or node.is_in_group(args.group))
	)


# Each selected node with its branch, and its near siblings and its ancestors without theirs.
func _add_surroundings(query: _TreeWalk._Query, selected: Array[Node]) -> void:
	var depths: Dictionary[Node, int] = {}
	for node in selected:
		query.selected_ids.append(node.get_instance_id())
		depths[node] = query.depth
		if node == _root:
			continue
		var parent := node.get_parent()
		var last := mini(node.get_index() + NEAR_SIBLINGS, parent.get_child_count() - 1)
		for index in range(maxi(node.get_index() - NEAR_SIBLINGS, 0), last + 1):
			var sibling := parent.get_child(index)
			if sibling.owner == _root or query.include_instanced:
				depths.get_or_add(sibling, 0)
		while parent != _root.get_parent():
			depths.get_or_add(parent, 0)
			parent = parent.get_parent()
	var nodes := depths.keys()
	nodes.sort_custom(func(left: Node, right: Node) -> bool: return right.is_greater_than(left))
	for node: Node in nodes:
		query.branches[node.get_instance_id()] = depths[node]
