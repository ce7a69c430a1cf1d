@tool
extends RefCounted
## A node's groups and its "Editable Children" flag. A scene saves them though they are not
## properties, and clients read and write them as if they were.

const GROUPS := "groups"
const EDITABLE_CHILDREN := "editable_children"


## False if the node's script has a variable of the same name, which then comes first.
static func handles(node: Node, name: String) -> bool:
	return (name == GROUPS or name == EDITABLE_CHILDREN) and name not in node


static func read(root: Node, node: Node, name: String) -> Variant:
	if name == GROUPS:
		return groups(node)
	return node != root and root.is_editable_instance(node)


## Sorted, without the engine's own groups.
static func groups(node: Node) -> Array[String]:
	var names: Array[String] = []
	for group in node.get_groups():
		if not group.begins_with("_"):
			names.append(String(group))
	names.sort()
	return names
