@tool
extends RefCounted
## Status and selection: all that access "core" allows.

const Catalog := preload("../../core/catalog.gd")
const Codes := preload("../../generated/codes.gd")
const Enums := preload("../../generated/types/enums.gd")
const Limits := preload("../../generated/limits.gd")
const NodeReport := preload("../../shared/nodes/node_report.gd")
const _Page := preload("../../core/page.gd")
const Protocol := preload("../../generated/protocol.gd")
const _Request := preload("../request.gd")
const Selection := preload("../../editor/state/selection.gd")
const _TreeQueries := preload("../../shared/nodes/tree_queries.gd")
const TreeWalk := preload("../../shared/nodes/tree_walk.gd")


static func worldkit_status(request: _Request) -> void:
	var access := request.editor.access
	var capabilities: Array[String] = []
	for tool in Catalog.tools():
		var needed := Catalog.policy_of(tool).access
		if access.allows(request.client, needed) and not access.pauses(tool):
			capabilities.append(tool)
	var data := {
		"connected": true,
		"server_version": request.client.server_version,
		"protocol_version": Protocol.VERSION,
		"access": Enums.ACCESS_WORDS[access.level_for(request.client)],
		"headless": DisplayServer.get_name() == "headless",
		"paused": access.is_paused,
		"capabilities": capabilities,
		"limits": Limits.ALL,
	}
	data.merge(request.editor.identity())
	request.succeed("Connected to Godot %s." % data.godot_version, data)


static func worldkit_scene_summary(request: _Request) -> void:
	if request.scene() == null:
		return
	var args := {"node_path": ".", "depth": TreeWalk.ANY_DEPTH, "limit": Limits.RETURNED_NODES}
	args.merge(request.args)
	_TreeQueries.new(request.root, request.editor.cursors, args, request).list()
	if not request.failed:
		request.data.scene_token = request.editor.scene_token()


static func worldkit_selected_nodes(request: _Request) -> void:
	if request.scene() != null:
		var count := Selection.nodes(request.root).size()
		request.succeed("%d node(s) selected." % count, _selected(request))


static func worldkit_select_node(request: _Request) -> void:
	var node := request.node()
	if node == null:
		return
	var root := request.root
	if node != root and node.owner != root:
		if node.owner == null or not root.is_editable_instance(node.owner):
			var text := "The Scene dock does not show %s. Select the instance that holds it."
			request.fail(Codes.INVALID_ARGUMENT, text % request.text("node_path"))
			return
	var selection := EditorInterface.get_selection()
	selection.clear()
	selection.add_node(node)
	var data := _selected(request)
	data.merge({"path": request.text("node_path"), "type": node.get_class()})
	request.succeed("Selected %s." % data.path, data)


static func _selected(request: _Request) -> Dictionary:
	var root := request.root
	var describe := func(node: Node) -> Dictionary: return NodeReport.row(root, node)
	var cursor := request.text("cursor")
	var data := Selection.fill(_Page.new(), root, describe, request.editor.cursors, cursor, request)
	data.scene_token = request.editor.scene_token()
	return data
