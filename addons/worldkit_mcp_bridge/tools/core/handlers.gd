@tool
extends RefCounted
## Status and selection: all that access "core" allows.

const _Access := preload("../../editor/state/access.gd")
const Codes := preload("../../generated/codes.gd")
const _Cursors := preload("../../core/cursors.gd")
const Limits := preload("../../generated/limits.gd")
const _ListedNode := preload("../../generated/types/listed_node.gd")
const _NodePage := preload("../../generated/types/node_page.gd")
const NodeRows := preload("../../shared/nodes/node_rows.gd")
const _Page := preload("../../core/page.gd")
const Policies := preload("../../generated/policies.gd")
const Protocol := preload("../../generated/protocol.gd")
const _Request := preload("../request.gd")
const _SceneSummary := preload("../../generated/tools/scene_summary.gd")
const _SelectedNodes := preload("../../generated/tools/selected_nodes.gd")
const Selection := preload("../../editor/state/selection.gd")
const _SelectNode := preload("../../generated/tools/select_node.gd")
const _Services := preload("../../editor/services.gd")
const _Status := preload("../../generated/tools/status.gd")
const _TreeQueries := preload("../../shared/nodes/tree_queries.gd")

var _access: _Access
var _cursors: _Cursors
var _lost_features: Callable
var _scene_token: Callable
var _session_id: String


func _init(services: _Services) -> void:
	_access = services.access
	_cursors = services.cursors
	_lost_features = services.lost_features
	_scene_token = services.scene_token
	_session_id = services.session_id


func worldkit_status(_args: _Status._Args, request: _Request) -> _Status._Result:
	var client := request.client
	var callable_tools := PackedStringArray()
	for tool in Policies.by_tool:
		if _access.allows(client, Policies.by_tool[tool].access) and not _access.pauses(tool):
			callable_tools.append(tool)
	var level := _access.level_for(client)
	var result := _Status._Result.new(
		true, client.server_version, Protocol.VERSION, level, callable_tools, Limits.ALL
	)
	result.session_id = _session_id
	result.godot_version = Engine.get_version_info().string
	result.addon_version = Protocol.ADDON_VERSION
	result.headless = DisplayServer.get_name() == "headless"
	result.paused = _access.is_paused
	var lost: PackedStringArray = _lost_features.call()
	if lost:
		result.lost_features = lost
	request.say("Connected to Godot %s." % result.godot_version)
	return result


func worldkit_scene_summary(args: _SceneSummary._Args, request: _Request) -> _SceneSummary._Result:
	if request.scene() == null:
		return null
	var queries := _TreeQueries.new(request.root, _cursors, request)
	var page := queries.read_page(".", _TreeQueries.ANY_DEPTH, Limits.RETURNED_NODES, args.cursor)
	return _SceneSummary._Result.new(str(_scene_token.call()), page)


func worldkit_selected_nodes(
	args: _SelectedNodes._Args, request: _Request
) -> _SelectedNodes._Result:
	if request.scene() == null:
		return null
	request.say("%d node(s) selected." % Selection.nodes(request.root).size())
	return _SelectedNodes._Result.new(str(_scene_token.call()), _selected(args.cursor, request))


func worldkit_select_node(args: _SelectNode._Args, request: _Request) -> _SelectNode._Result:
	var node := request.node_at(args.node_path)
	if node == null:
		return null
	var root := request.root
	if node != root and node.owner != root:
		if node.owner == null or not root.is_editable_instance(node.owner):
			var text := "The Scene dock does not show %s. Select the instance that holds it."
			request.fail(Codes.INVALID_ARGUMENT, text % args.node_path)
			return null
	var selection := EditorInterface.get_selection()
	selection.clear()
	selection.add_node(node)
	request.say("Selected %s." % args.node_path)
	var token: String = _scene_token.call()
	return _SelectNode._Result.new(token, args.node_path, node.get_class(), _selected("", request))


func _selected(cursor: String, request: _Request) -> _NodePage:
	var rows: Array[_ListedNode] = []
	var describe := func(node: Node) -> _ListedNode: return NodeRows.listed(request.root, node)
	var page := _Page.new().into(rows)
	var next := Selection.fill(page, request.root, describe, _cursors, cursor, request)
	return NodeRows.page(rows, next)
