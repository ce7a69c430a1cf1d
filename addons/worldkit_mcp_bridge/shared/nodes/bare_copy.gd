@tool
extends RefCounted
## A copy of one node that only the engine knows of: it has no children, script, groups or
## connections, and so can be tried out without effect on the scene or the game.

## Node's own properties, and those with which a copy would reach out to others or start work.
const LEFT_OUT: Array[String] = [
	"script",
	"unique_name_in_owner",
	"process_mode",
	"process_thread_group",
	"button_group",
	"foldable_group",
	"autoplay",
	"threaded",
]


## The caller frees it. [param also_left_out] are names of properties.
static func of(node: Node, also_left_out := {}) -> Node:
	var type := node.get_class()
	while ClassDB.class_get_api_type(type) != ClassDB.API_CORE or not ClassDB.can_instantiate(type):
		type = ClassDB.get_parent_class(type)
	var copy: Node = ClassDB.instantiate(type)
	for info in node.get_property_list():
		var usage: int = info.usage
		if usage & PROPERTY_USAGE_STORAGE and not usage & PROPERTY_USAGE_SCRIPT_VARIABLE:
			var name: String = info.name
			var value: Variant = node.get(name)
			if not (is_same(value, copy.get(name)) or name in LEFT_OUT or name in also_left_out):
				copy.set(name, value)
	return copy
