@tool
extends RefCounted
## The person's selection in the Scene dock.

const _Cursors := preload("../../core/cursors.gd")
const _Page := preload("../../core/page.gd")
const _Reply := preload("../../core/reply.gd")


## The selected nodes of the scene of [param root], in the order of their selection.
static func nodes(root: Node) -> Array[Node]:
	var found: Array[Node] = []
	for node in EditorInterface.get_selection().get_selected_nodes():
		if node == root or root.is_ancestor_of(node):
			found.append(node)
	return found


## Fills [param page] with what [param describe] makes of each selected node, from the cursor on.
## Returns the next page's cursor, which is empty after the last page.
static func fill(
	page: _Page, root: Node, describe: Callable, cursors: _Cursors, cursor: String, reply: _Reply
) -> String:
	var selected := nodes(root)
	var scope := "selection %d" % selected.hash()
	var start: int = cursors.resume(cursor, scope, reply).get("start", 0) if cursor else 0
	for index in range(start, selected.size()):
		if not page.add(describe.call(selected[index])):
			return cursors.issue(scope, {"start": index})
	return ""
