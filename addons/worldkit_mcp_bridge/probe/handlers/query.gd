extends RefCounted
## Reads the running game's nodes. No scene owns the nodes that scripts made, so lists always
## include those of instances.

const Codes := preload("../../generated/codes.gd")
const _Cursors := preload("../../core/cursors.gd")
const EngineReport := preload("../state/engine_report.gd")
const _FindNodes := preload("../../generated/tools/find_nodes.gd")
const GameNodes := preload("../runtime/game_nodes.gd")
const _GetNode := preload("../../generated/tools/get_node.gd")
const _GetSceneTree := preload("../../generated/tools/get_scene_tree.gd")
const NodeReport := preload("../../shared/nodes/node_report.gd")
const _Request := preload("../runtime/request.gd")
const TreeQueries := preload("../../shared/nodes/tree_queries.gd")

var _cursors := _Cursors.new()


func godot_get_scene_tree(args: _GetSceneTree._Args, request: _Request) -> _GetSceneTree._Result:
	if not _check_no_scene(args.scene, request):
		return null
	if not GameNodes.check_start(args.node_path, request):
		return null
	if args.around_selection:
		request.warn("The game has no selection, so this lists node_path.")
	args.include_instanced = true
	return TreeQueries.new(GameNodes.root(), _cursors, request).list(args)


func godot_find_nodes(args: _FindNodes._Args, request: _Request) -> _FindNodes._Result:
	if not _check_no_scene(args.scene, request):
		return null
	if not GameNodes.check_start(args.node_path, request):
		return null
	args.include_instanced = true
	return TreeQueries.new(GameNodes.root(), _cursors, request).find(args)


func godot_get_node(args: _GetNode._Args, request: _Request) -> _GetNode._Result:
	if not _check_no_scene(args.scene, request):
		return null
	var node := GameNodes.find(args.node_path, request)
	if node == null:
		return null
	var result := NodeReport.answer(GameNodes.root(), node, args, request)
	if node == GameNodes.window() and (args.properties.is_empty() or args.properties.has("*")):
		result.engine = EngineReport.read(request)
	return result


static func _check_no_scene(scene: String, request: _Request) -> bool:
	if scene:
		var text := "scene names a file, and target the running game. Leave out one of them."
		request.fail(Codes.INVALID_ARGUMENT, text)
	return not request.failed
