extends RefCounted
## Counts the game's nodes, with those that are in no tree.

const GameNodes := preload("game_nodes.gd")


static func count() -> int:
	var orphans := int(Performance.get_monitor(Performance.OBJECT_ORPHAN_NODE_COUNT))
	return orphans + GameNodes.window().get_tree().get_node_count()


## How many nodes scripts have made, by their scene, script or class.
static func spawned() -> Dictionary:
	var counts := {}
	var orphans := Node.get_orphan_node_ids().map(instance_from_id)
	for node: Node in orphans + GameNodes.window().find_children("*", "", true, false):
		if node != null and node.owner == null and node != GameNodes.root():
			var script: Script = node.get_script()
			var kind := node.scene_file_path
			if kind.is_empty():
				kind = node.get_class() if script == null else script.resource_path
			kind += "" if node.is_inside_tree() else " outside the tree"
			counts[kind] = counts.get(kind, 0) + 1
	return counts


## The kind that has gained the most.
static func most_of(counts: Dictionary, before := {}) -> String:
	var most := ""
	for kind: String in counts:
		if counts[kind] - before.get(kind, 0) > counts.get(most, 0) - before.get(most, 0):
			most = kind
	return most
