@tool
extends RefCounted
## Reading the edited scene.

const NodeReport := preload("../../shared/nodes/node_report.gd")
const _Page := preload("../../core/page.gd")
const _Request := preload("../request.gd")
const Selection := preload("../../editor/state/selection.gd")
const _TreeQueries := preload("../../shared/nodes/tree_queries.gd")

# Shares of one reply. Each node's property list takes the engine up to a millisecond.
const SELECTION_NODES := 12
const SELECTION_BYTES := 16_000
const FILES_BYTES := 4000
const SELECTED_TEXT_LENGTH := 4000


static func godot_get_scene_tree(request: _Request) -> void:
	if request.scene() == null:
		return
	var selected: Array[Node] = []
	if request.flag("around_selection"):
		selected = Selection.nodes(request.root)
		if selected.is_empty():
			request.warn("Nothing is selected, so this lists node_path.")
	_queries(request).list(selected)
	if not request.failed:
		request.data.change_token = request.editor.changes.token()


static func godot_find_nodes(request: _Request) -> void:
	if request.scene() != null:
		_queries(request).find()


static func godot_get_node(request: _Request) -> void:
	var node := request.node()
	if node != null:
		NodeReport.answer(request.root, node, request.args, request)


static func godot_get_selection(request: _Request) -> void:
	var page := _Page.new(SELECTION_NODES, SELECTION_BYTES)
	var data := page.to_data("nodes", "")
	var root := request.root
	if root != null:
		var describe := func(node: Node) -> Dictionary:
			var properties := NodeReport.properties(root, node, [], request)
			return NodeReport.row(root, node).merged({"properties": properties})
		var cursor := request.text("cursor")
		data = Selection.fill(page, root, describe, request.editor.cursors, cursor, request)
	data.files = _selected_files(request)
	var script := _open_script(request)
	if not script.is_empty():
		data.script = script
	var count := 0 if root == null else Selection.nodes(root).size()
	request.succeed("%d node(s) selected." % count, data)


static func _queries(request: _Request) -> _TreeQueries:
	return _TreeQueries.new(request.root, request.editor.cursors, request.args, request)


static func _selected_files(request: _Request) -> Array:
	var paths := EditorInterface.get_selected_paths()
	var page := _Page.new(paths.size(), FILES_BYTES)
	for path in paths:
		if not page.add(path):
			request.warn("Only %d of %d files are listed." % [page.items.size(), paths.size()])
			break
	return page.items


static func _open_script(request: _Request) -> Dictionary:
	var script_editor := EditorInterface.get_script_editor()
	var script := script_editor.get_current_script()
	if script == null:
		return {}
	var code := script_editor.get_current_editor().get_base_editor() as TextEdit
	var selected := code.get_selected_text()
	if selected.length() > SELECTED_TEXT_LENGTH:
		request.warn("The selected text is cut after %d characters." % SELECTED_TEXT_LENGTH)
	return {
		"path": script.resource_path,
		"line": code.get_caret_line() + 1,
		"selected_text": selected.left(SELECTED_TEXT_LENGTH),
	}
