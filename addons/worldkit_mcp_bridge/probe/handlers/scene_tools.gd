extends "service.gd"
## The editor's scene tools, on the running game.

const Codes := preload("../../generated/codes.gd")
const _Cursors := preload("../../core/cursors.gd")
const _FindNodes := preload("../../generated/tools/find_nodes.gd")
const GameNodes := preload("../runtime/game_nodes.gd")
const _GetNode := preload("../../generated/tools/get_node.gd")
const _GetSceneTree := preload("../../generated/tools/get_scene_tree.gd")
const NodeReport := preload("../../shared/nodes/node_report.gd")
const PropertyChange := preload("../runtime/property_change.gd")
const _Reply := preload("../../core/reply.gd")
const Snippet := preload("../../shared/scripts/snippet.gd")
const _TreeQueries := preload("../../shared/nodes/tree_queries.gd")
const Uplink := preload("../runtime/uplink.gd")

const NOT_SAVED := "Changes to the running game are not saved, and end with it."

var _cursors := _Cursors.new()
## Only a snippet that awaits something stays here beyond its turn.
var _replies: Dictionary[int, _Reply] = {}


func start(id: int, name: String, args: Dictionary, deadline_msec: int) -> void:
	var reply := _Reply.new()
	_replies[id] = reply
	match name:
		"godot_get_scene_tree", "godot_find_nodes":
			_query(name, args, reply)
		"godot_get_node":
			var node := GameNodes.find(str(args.node_path), reply)
			if node != null:
				var typed := _GetNode._Args.from_json(args)
				reply.end_with(NodeReport.answer(GameNodes.root(), node, typed, reply))
		"godot_set_property":
			if PropertyChange.apply(args, reply):
				reply.warn(NOT_SAVED)
		"godot_run_script_snippet":
			reply.warn(NOT_SAVED)
			@warning_ignore("missing_await")
			_run_snippet(str(args.source), reply, deadline_msec)
		_:
			reply.fail(Codes.UNSUPPORTED, "%s cannot reach the game. Leave target out." % name)


func cancel(id: int) -> void:
	_replies.erase(id)


func settle() -> void:
	for id: int in _replies.keys():
		var reply := _replies[id]
		if reply.code.is_empty() and clock.is_held():
			var text := "The snippet awaits, and the game is frozen. It goes on with the game."
			reply.fail(Codes.OUTCOME_UNKNOWN, text)
		if not reply.code.is_empty():
			_replies.erase(id)
			Uplink.answer(id, reply)


func _run_snippet(source: String, reply: _Reply, deadline_msec: int) -> void:
	reply.end_with(await Snippet.answer(source, GameNodes.root(), reply, deadline_msec))


func _query(tool: String, args: Dictionary, reply: _Reply) -> void:
	if not GameNodes.check_start(str(args.node_path), reply):
		return
	if args.get("around_selection"):
		reply.warn("The game has no selection, so this lists node_path.")
	# No scene owns the nodes that scripts made.
	var all := args.merged({"include_instanced": true}, true)
	var queries := _TreeQueries.new(GameNodes.root(), _cursors, reply)
	if tool == "godot_find_nodes":
		reply.end_with(queries.find(_FindNodes._Args.from_json(all)))
	else:
		reply.end_with(queries.list(_GetSceneTree._Args.from_json(all)))
