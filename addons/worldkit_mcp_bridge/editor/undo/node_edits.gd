@tool
extends RefCounted
## Adds, removes and moves nodes through a journal, so that each change can be undone.

const _Change := preload("../../core/change.gd")
const Equality := preload("../../shared/values/equality.gd")
const _Journal := preload("../../core/journal.gd")
const NodeStates := preload("node_states.gd")


## Adds a new node to the scene. [param owned] are those of its descendants that the scene owns
## too; owning the inner nodes of an instance would save them twice.
##
## The node is noted as a fresh one. If it is not, pass what this returns to [method note_state].
static func add(
	journal: _Journal, root: Node, parent: Node, node: Node, owned: Array[Node] = []
) -> _Change:
	journal.created.append(node)
	_keep_tab(journal, parent)
	journal.apply(_attach.bind(root, parent, node, owned), parent.remove_child.bind(node))
	var change := journal.notes.of_node(_Change._Kind.ADDED, node)
	change.after = NodeStates.of_fresh(journal.notes, change, node, [])
	return change


## Notes what an added node holds: its values of [param names], or with none its whole branch.
static func note_state(journal: _Journal, added: _Change, node: Node, names := []) -> void:
	if names:
		added.after = NodeStates.of_fresh(journal.notes, added, node, names)
	else:
		added.after = NodeStates.of_branch(journal.notes, added, node)


## Takes a node out of the scene, with all below it.
static func remove(journal: _Journal, root: Node, node: Node) -> void:
	var change := journal.notes.of_node(_Change._Kind.REMOVED, node)
	change.before = NodeStates.of_branch(journal.notes, change, node)
	change.before.merge(NodeStates.place_of(journal.notes, node))
	journal.removed.append(node)
	_keep_tab(journal, node.get_parent())
	journal.apply(node.get_parent().remove_child.bind(node), _restoring_step(root, node))


## A taken name gets a number. A negative [param index] counts from the end.
static func move(
	journal: _Journal, root: Node, node: Node, parent: Node, name: String, index: int
) -> void:
	var undo_step := _restoring_step(root, node)
	var change := journal.notes.of_node(_Change._Kind.MOVED, node)
	change.before = NodeStates.place_of(journal.notes, node)
	_keep_tab(journal, node.get_parent())
	_keep_tab(journal, parent)
	_place(root, node, parent, name, index, _owned(root, node), node.unique_name_in_owner)
	journal.record(_restoring_step(root, node), undo_step)
	change.after = NodeStates.place_of(journal.notes, node)


## Puts a new [param node] in the place of [param old], with that one's children. Node.replace_by()
## would take the old one's internal children away for good. [param set_root] is given a new root.
static func replace(
	journal: _Journal, root: Node, old: Node, node: Node, set_root: Callable
) -> void:
	journal.created.append(node)
	journal.removed.append(old)
	_keep_tab(journal, old)
	journal.apply(
		_exchange.bind(root, old, node, set_root),
		_exchange.bind(node if old == root else root, node, old, set_root)
	)


## As one step, for steps that are known only after it is recorded.
static func run_all(steps: Array) -> void:
	for step: Callable in steps:
		step.call()


## A step that sets those of [param values] that differ, in their order.
static func put_values(node: Node, values: Dictionary) -> void:
	for name: String in values:
		if not Equality.exact(node.get(name), values[name]):
			node.set(name, values[name])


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


# The children that a script has made stay with that script's node.
static func _exchange(root: Node, old: Node, node: Node, set_root: Callable) -> void:
	var selection := EditorInterface.get_selection()
	var selected := selection.get_selected_nodes()
	var owned := branch(old).slice(1).filter(func(it: Node) -> bool: return it.owner == root)
	var children := old.get_children().filter(func(it: Node) -> bool: return it.owner != null)
	var parent := old.get_parent()
	var index := old.get_index()
	var tab: int = parent.get(&"current_tab") if parent is TabContainer else -1
	selection.clear()
	for child: Node in children:
		old.remove_child(child)
	for child: Node in children:
		node.add_child(child, true)
	node.name = old.name
	if old == root:
		for descendant: Node in owned:
			descendant.owner = node
		set_root.call(node)
	else:
		parent.remove_child(old)
		_attach(root, parent, node, Array(owned, TYPE_OBJECT, &"Node", null))
		parent.move_child(node, index)
	if tab >= 0 and node is Control:
		parent.set(&"current_tab", tab)
	for other in selected:
		if other == old or other.is_inside_tree():
			selection.add_node(node if other == old else other)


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
