@tool
extends RefCounted
## Reading the edited scene.

const _ChangeFeed := preload("../../editor/changes/feed.gd")
const _Cursors := preload("../../core/cursors.gd")
const _FindNodes := preload("../../generated/tools/find_nodes.gd")
const _GetNode := preload("../../generated/tools/get_node.gd")
const _GetSceneTree := preload("../../generated/tools/get_scene_tree.gd")
const _GetSelection := preload("../../generated/tools/get_selection.gd")
const _LossWatch := preload("../../editor/losses/loss_watch.gd")
const NodeReport := preload("../../shared/nodes/node_report.gd")
const NodeRows := preload("../../shared/nodes/node_rows.gd")
const _OpenScenes := preload("../../editor/scenes/open_scenes.gd")
const _Page := preload("../../core/page.gd")
const _Request := preload("../request.gd")
const _SceneSource := preload("../../editor/scenes/scene_source.gd")
const Selection := preload("../../editor/state/selection.gd")
const _Services := preload("../../editor/services.gd")
const _TreeQueries := preload("../../shared/nodes/tree_queries.gd")

# These keep a reply within its size, and quick: listing one node's properties takes the engine up
# to a millisecond.
const SELECTION_NODES := 12
const SELECTION_BYTES := 16_000
const FILES_BYTES := 4000
const MAX_SELECTED_TEXT := 4000

var _changes: _ChangeFeed
var _cursors: _Cursors
var _losses: _LossWatch
var _scenes: _OpenScenes


func _init(services: _Services) -> void:
	_changes = services.changes
	_cursors = services.cursors
	_losses = services.scenes.losses
	_scenes = services.scenes


func godot_get_scene_tree(args: _GetSceneTree._Args, request: _Request) -> _GetSceneTree._Result:
	var queries := _queries(args.scene, request)
	if queries == null:
		return null
	var selected: Array[Node] = []
	if args.around_selection:
		selected = Selection.nodes(request.root)
		if selected.is_empty():
			request.warn("Nothing is selected, so this lists node_path.")
	var result := queries.list(args, selected)
	if result != null and request.root == EditorInterface.get_edited_scene_root():
		result.change_token = _changes.token()
	return result


func godot_find_nodes(args: _FindNodes._Args, request: _Request) -> _FindNodes._Result:
	var queries := _queries(args.scene, request)
	return null if queries == null else queries.find(args)


func godot_get_node(args: _GetNode._Args, request: _Request) -> _GetNode._Result:
	_turn_to(args.scene, request)
	var node := request.node_at(args.node_path)
	if node == null:
		return null
	var result := NodeReport.answer(request.root, node, args, request)
	for loss in _losses.broken_connections(request.root, node):
		var receiver := String(request.root.get_path_to(loss.holder(1) as Node))
		result.signals.append(_GetNode._Signal.new(loss.member, receiver, loss.method))
		result.signals[-1].broken = true
		request.warn("Saving would drop %s. Fix the script, or remove it." % loss.text)
	return result


func godot_get_selection(args: _GetSelection._Args, request: _Request) -> _GetSelection._Result:
	var nodes: Array[_GetSelection._Node] = []
	var next := ""
	var root := request.root
	if root != null:
		var describe := func(node: Node) -> _GetSelection._Node:
			var properties := NodeReport.properties(root, node, [], request)
			return _GetSelection._Node.new(NodeRows.of(root, node), properties)
		var page := _Page.new(SELECTION_NODES, SELECTION_BYTES).into(nodes)
		next = Selection.fill(page, root, describe, _cursors, args.cursor, request)
	var paths := EditorInterface.get_selected_paths()
	var files := _Page.first(paths, FILES_BYTES)
	if files.size() < paths.size():
		request.warn("Only %d of %d files are listed." % [files.size(), paths.size()])
	var result := _GetSelection._Result.new(nodes, not next.is_empty(), files)
	if result.truncated:
		result.cursor = next
	result.script_ = _open_script(request)
	request.say("%d node(s) selected." % (0 if root == null else Selection.nodes(root).size()))
	return result


# Makes the named scene the request's, if one is named. Returns the version of a copy.
func _turn_to(scene: String, request: _Request) -> String:
	if scene.is_empty():
		return ""
	var source: _SceneSource = request.scratch.helper(_SceneSource, [_scenes, scene, request])
	request.root = source.root
	return source.version


func _queries(scene: String, request: _Request) -> _TreeQueries:
	var version := _turn_to(scene, request)
	if request.scene() == null:
		return null
	var queries := _TreeQueries.new(request.root, _cursors, request)
	queries.version = version
	return queries


static func _open_script(request: _Request) -> _GetSelection._Script:
	var script_editor := EditorInterface.get_script_editor()
	var script := script_editor.get_current_script()
	if script == null:
		return null
	var code := script_editor.get_current_editor().get_base_editor() as TextEdit
	var selected := code.get_selected_text()
	if selected.length() > MAX_SELECTED_TEXT:
		request.warn("The selected text is cut after %d characters." % MAX_SELECTED_TEXT)
	var line := code.get_caret_line() + 1
	return _GetSelection._Script.new(script.resource_path, line, selected.left(MAX_SELECTED_TEXT))
