@tool
extends RefCounted
## Answers godot_query_space, in the editor and in the game.

const Colliders := preload("colliders.gd")
const _NodeQuery := preload("node_query.gd")
const _Pace := preload("../../core/pace.gd")
const _QuerySpace := preload("../../generated/tools/query_space.gd")
const _Question := preload("question.gd")
const _Reply := preload("../../core/reply.gd")
const _Report := preload("report.gd")
const _Search := preload("search.gd")
const _Solids := preload("solids.gd")
const Testers := preload("testers.gd")

## For when CSG may have changed since the last frame.
var rebuilds_csg := false

var _root: Node
var _top: Node
var _reply: _Reply
var _pace: _Pace


## Paths start at [param root], and the search at [param top].
func _init(root: Node, top: Node, reply: _Reply, pace: _Pace) -> void:
	_root = root
	_top = top
	_reply = reply
	_pace = pace


## [param find] gives the node at a path, or records a failure.
func answer(args: _QuerySpace._Args, find: Callable) -> _QuerySpace._Result:
	var question := _Question.new(args, _reply)
	var node: Node = find.call(args.node_path) if args.has_node_path else null
	var other: Node = find.call(args.other_path) if args.has_other_path else null
	if Colliders.is_cast(other) and not Colliders.is_cast(node):
		var cast := other
		other = node
		node = cast
	var is_3d := question.is_3d if node == null else _NodeQuery.is_spatial(node)
	var tester := null if _reply.failed else Testers.of(is_3d, _reply)
	if tester == null:
		return null
	var search := _Search.new(_top, _Solids.new(is_3d, _reply, rebuilds_csg), tester, _pace, _reply)
	var report := _Report.new(_root, tester, _reply)
	var about_nodes := _NodeQuery.new(_root, search, report, _reply)
	if other != null:
		await about_nodes.compare(node, other)
	elif node != null:
		await about_nodes.look_around(node, args.mask)
	elif question.is_ray:
		var nodes := search.with_meshes(search.colliders())
		var ray := await search.cast(nodes, question.from, question.to, args.mask)
		report.list(ray.hits, ray.ignored)
		if report.result.hits:
			var first := report.result.hits[0]
			_reply.say("The ray first hits %s at %s." % [first.path, first.position])
	elif question.solid == null:
		report.sort_out(await search.at_point(search.colliders(), question.from), args.mask)
	else:
		report.sort_out(await search.touching(search.colliders(), [question.solid], 0), args.mask)
	return report.result
