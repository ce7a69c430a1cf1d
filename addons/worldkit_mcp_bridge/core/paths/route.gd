@tool
extends RefCounted
## Where a node path leads in the edited scene, and which nodes it passes.

## The last node that the path reaches; null if it does not start in this scene.
var target: Node
## The parts that lead on from there: out of the scene, or to a node that is not there yet.
var rest: PackedStringArray
## The nodes whose name or parent the path relies on.
var steps: Array[Node] = []
## The last node that the path names with "%".
var unique: Node


## The path starts [param climbs] parents above [param start].
func _init(root: Node, start: Node, climbs: int, path: String) -> void:
	rest = path.get_slice(":", 0).split("/", false)
	if path.begins_with("/"):
		_enter_from_above(root)
	elif start != null and start.is_inside_tree():
		target = start
		for _level in climbs:
			if target == null or not _take("..", root):
				target = null
	while target != null and not rest.is_empty() and _take(rest[0], root):
		rest.remove_at(0)


func is_complete() -> bool:
	return target != null and rest.is_empty()


func _take(part: String, root: Node) -> bool:
	var next := target.get_node_or_null(part)
	if next == null or (part == ".." and target == root):
		return false
	if part != ".":
		steps.append(target if part == ".." else next)
	if part.begins_with("%"):
		unique = next
	target = next
	return true


# In the game, the running scene is at /root/Name, unless an autoload has that name.
func _enter_from_above(root: Node) -> void:
	var is_ours := rest.slice(0, 2) == PackedStringArray(["root", root.name])
	if is_ours and not ProjectSettings.has_setting("autoload/" + root.name):
		target = root
		steps.append(root)
		rest = rest.slice(2)
