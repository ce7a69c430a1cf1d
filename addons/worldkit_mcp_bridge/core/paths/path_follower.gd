@tool
@abstract
extends RefCounted
## Follows a node path name by name, as [method Node.get_node] does, and tells how far it got.
## A subclass says what a node is, and where each kind of step leads: null where it leads nowhere.

## The names of the last path that could not be followed; empty if it was followed to its end.
var rest: PackedStringArray


## The names of a path, without the properties that follow a colon.
static func names_in(path: String) -> PackedStringArray:
	return path.get_slice(":", 0).split("/", false)


## The last node that [param names] reach from [param start].
func walk(start: Variant, names: PackedStringArray) -> Variant:
	var node: Variant = start
	var taken := 0
	for name in names:
		var next: Variant = node
		if name == "..":
			next = _parent_of(node)
		elif name.begins_with("%"):
			next = _unique_of(node, name)
		elif name != ".":
			next = _child_of(node, name)
		if next == null:
			break
		node = next
		taken += 1
	rest = names.slice(taken)
	return node


@abstract func _parent_of(node: Variant) -> Variant


@abstract func _child_of(node: Variant, name: String) -> Variant


## [param name] starts with "%". Godot looks among the nodes that [param node] owns, and then among
## those that its owner does.
@abstract func _unique_of(node: Variant, name: String) -> Variant
