@tool
extends RefCounted
## Adds, removes and moves nodes through a journal, so that each change can be undone.

const _Journal := preload("../../core/journal.gd")


## Adds a new node to the scene. [param owned] are those of its descendants that the scene owns
## too; owning the inner nodes of an instance would save them twice.
static func add(
	journal: _Journal, root: Node, parent: Node, node: Node, owned: Array[Node] = []
) -> void:
	journal.created.append(node)
	_keep_tab(journal, parent)
	journal.apply(_attach.bind(root, parent, node, owned), parent.remove_child.bind(node))


## Takes a node out of the scene, with all below it.
static func remove(journal: _Journal, root: Node, node: Node) -> void:
	journal.removed.append(node)
	_keep_tab(journal, node.get_parent())
	journal.apply(node.get_parent().remove_child.bind(node), _restoring_step(root, node))


## A taken name gets a number. A negative [param index] counts from the end.
static func move(
	journal: _Journal, root: Node, node: Node, parent: Node, name: String, index: int
) -> void:
	var undo_step := _restoring_step(root, node)
	_keep_tab(journal, node.get_parent())
	_keep_tab(journal, parent)
	_place(root, node, parent, name, index, _owned(root, node), node.unique_name_in_owner)
	journal.record(_restoring_step(root, node), undo_step)


## [param top] and all below it, parents first.
static func branch(top: Node) -> Array[Node]:
	var nodes: Array[Node] = [top]
	for node in nodes:
		nodes.append_array(node.get_children())
	return nodes


static func _attach(root: Node, parent: Node, node: Node, owned: Array[Node]) -> void:
	parent.add_child(node, true)
	node.owner = root
	for descendant in owned:
		descendant.owner = root


# A TabContainer shows another tab when its children change, and saves which one.
static func _keep_tab(journal: _Journal, parent: Node) -> void:
	var tabs := parent as TabContainer
	if tabs != null and tabs.get_tab_count() > 0:
		journal.record(tabs.queue_sort, tabs.set_current_tab.bind(tabs.current_tab))


# The step that puts a node back where it is now.
static func _restoring_step(root: Node, node: Node) -> Callable:
	var place := [root, node, node.get_parent(), node.name, node.get_index(), _owned(root, node)]
	return _place.bindv(place + [node.unique_name_in_owner])


# The descendants that lose their owner when [param top] leaves the tree. The root never does.
static func _owned(root: Node, top: Node) -> Array[Node]:
	var owned: Array[Node] = []
	if top != root:
		for node in branch(top):
			if node.owner == root and node != top:
				owned.append(node)
	return owned


static func _place(
	root: Node, node: Node, parent: Node, name: String, index: int, owned: Array[Node], unique: bool
) -> void:
	if node.get_parent() != parent:
		var selection := EditorInterface.get_selection()
		var selected := selection.get_selected_nodes()
		if node.get_parent() != null:
			node.get_parent().remove_child(node)
		node.name = name
		_attach(root, parent, node, owned)
		for other in selected:
			selection.add_node(other)
	elif node.name != name:
		node.name = name
	node.unique_name_in_owner = unique
	if node != root:
		parent.move_child(node, index)
