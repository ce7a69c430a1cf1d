@tool
extends RefCounted
## What a scene saves about a node beside its properties, read as if it were one of them.

const GROUPS := "groups"
const EDITABLE_CHILDREN := "editable_children"


## A script's variable of the same name comes first.
static func handles(node: Node, name: String) -> bool:
	return name in [GROUPS, EDITABLE_CHILDREN] and name not in node


static func read(root: Node, node: Node, name: String) -> Variant:
	if name == GROUPS:
		return groups(node)
	return node != root and root.is_editable_instance(node)


## In order, without the engine's own groups.
static func groups(node: Node) -> Array[String]:
	var names: Array[String] = []
	for group in node.get_groups():
		if not group.begins_with("_"):
			names.append(String(group))
	names.sort()
	return names
