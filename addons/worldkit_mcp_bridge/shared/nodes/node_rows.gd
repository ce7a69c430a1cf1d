@tool
extends RefCounted
## The short description of a node that every list of nodes gives.

const _ListedNode := preload("../../generated/types/listed_node.gd")
const NodeLookup := preload("../../core/node_lookup.gd")
const _NodePage := preload("../../generated/types/node_page.gd")
const _NodeRow := preload("../../generated/types/node_row.gd")


static func of(root: Node, node: Node) -> _NodeRow:
	var row := _NodeRow.new(NodeLookup.path_of(root, node), node.get_class())
	if node.get_child_count() > 0:
		row.child_count = node.get_child_count()
	var script: Script = node.get_script()
	if script != null:
		row.script_ = script.resource_path
	if node != root:
		if not node.scene_file_path.is_empty():
			row.instance = node.scene_file_path
		if node.owner != root:
			row.instanced = true
	return row


static func listed(root: Node, node: Node) -> _ListedNode:
	return _ListedNode.new(of(root, node))


## The last page has no [param cursor].
static func page(rows: Array[_ListedNode], cursor: String) -> _NodePage:
	var result := _NodePage.new(rows, not cursor.is_empty())
	if result.truncated:
		result.cursor = cursor
	return result
