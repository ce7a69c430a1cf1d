extends RefCounted
## Counts the game's objects by class from time to time, to tell which keep growing.
##
## The engine lists only nodes. But each instance of a script holds a reference to that script, so
## those can be counted wherever they are. Other objects are found in the variables that hold them.

const GameNodes := preload("../runtime/game_nodes.gd")
const _Growth := preload("../../generated/types/class_growth.gd")
const _Kind := _Growth._Kind
const ProjectScripts := preload("../runtime/project_scripts.gd")
const PropertyList := preload("../../shared/values/property_list.gd")
const Protocol := preload("../../generated/protocol.gd")
const _Reply := preload("../../core/reply.gd")

const UNNAMED := "(engine objects that no script variable holds)"
const MAX_LISTED := 10
const MAX_VALUES := 50_000
const LEAST_COUNTS := 4

## Each is [kind, type] → number.
var _counts: Array[Dictionary] = []
var _own_paths := ProjectScripts.under(Protocol.ADDON_PATH)
## By a script's instance id, the names of its variables that may hold objects.
var _holders: Dictionary[int, Array] = {}


func count() -> void:
	var numbers := {}
	var scripts := ProjectScripts.loaded(ProjectScripts.paths())
	var nodes := GameNodes.window().find_children("*", "", true, false)
	var in_tree := nodes.size()
	for id in Node.get_orphan_node_ids():
		nodes.append(instance_from_id(id))
	for index in nodes.size():
		var kind := _Kind.NODES if index < in_tree else _Kind.ORPHAN_NODES
		_add(numbers, [kind, _type_of(nodes[index], scripts)], 1)
	for script in scripts:
		if not ClassDB.is_parent_class(script.get_instance_base_type(), "Node"):
			_add(numbers, [_Kind.OBJECTS, scripts[script]], script.get_reference_count())
	_count_held(nodes, scripts, numbers)
	var unnamed := int(Performance.get_monitor(Performance.OBJECT_COUNT))
	for number: int in numbers.values():
		unnamed -= number
	for script in ProjectScripts.loaded(_own_paths):
		unnamed -= script.get_reference_count()
	numbers[[_Kind.OBJECTS, UNNAMED]] = unnamed
	_counts.append(numbers)


func growing(reply: _Reply) -> Array[_Growth]:
	var found: Array[_Growth] = []
	if _counts.size() < LEAST_COUNTS:
		reply.warn("The step is too short to tell which classes keep growing.")
		return found
	for key: Array in _counts[-1]:
		var numbers := _counts.map(func(each: Dictionary) -> int: return each.get(key, 0))
		if _keeps_rising(numbers):
			found.append(_Growth.new.call(key[1], key[0], numbers[-1] - numbers[0]))
	found.sort_custom(func(a: _Growth, b: _Growth) -> bool: return a.added > b.added)
	# Nodes have objects of their own, such as shapes and texts, which would only repeat the news.
	if found.any(func(it: _Growth) -> bool: return it.kind != _Kind.OBJECTS):
		found.assign(found.filter(func(it: _Growth) -> bool: return it.type != UNNAMED))
	if found.size() > MAX_LISTED:
		reply.warn("%d more classes grow, by less." % (found.size() - MAX_LISTED))
	return found.slice(0, MAX_LISTED)


# The lowest number of each third is above that of the one before. A pool that fills once is not,
# nor are things that come and go.
static func _keeps_rising(numbers: Array) -> bool:
	var third := roundi(numbers.size() / 3.0)
	var first := numbers.slice(0, third)
	var middle: int = numbers.slice(third, -third).min()
	var last: int = numbers.slice(-third).min()
	return first.min() < middle and middle < last and first.max() < last


static func _add(numbers: Dictionary, key: Array, number: int) -> void:
	numbers[key] = numbers.get(key, 0) + number


static func _type_of(node: Node, scripts: Dictionary[Script, String]) -> String:
	var script: Script = node.get_script()
	return node.get_class() if script == null else scripts.get(script, script.resource_path)


func _count_held(
	nodes: Array[Node], scripts: Dictionary[Script, String], numbers: Dictionary
) -> void:
	var values := []
	var seen: Dictionary[int, bool] = {}
	for script in scripts:
		values.append_array(PropertyList.statics(script).keys().map(script.get))
	for node in nodes:
		values.append_array(_variables(node))
	var at := 0
	while at < mini(values.size(), MAX_VALUES):
		var value: Variant = values[at]
		at += 1
		if typeof(value) == TYPE_DICTIONARY:
			var entries: Dictionary = value
			values.append_array([entries.keys(), entries.values()])
		elif typeof(value) == TYPE_ARRAY:
			var items: Array = value
			# A long list of numbers must not use up the values that are looked at.
			if items and typeof(items[-1]) in [TYPE_NIL, TYPE_OBJECT, TYPE_ARRAY, TYPE_DICTIONARY]:
				values.append_array(items.slice(0, maxi(MAX_VALUES - values.size(), 0)))
		elif is_instance_valid(value) and value is not Node:
			var object: Object = value
			if not seen.has(object.get_instance_id()):
				seen[object.get_instance_id()] = true
				values.append_array(_variables(object))
				if object.get_script() == null:
					_add(numbers, [_Kind.OBJECTS, object.get_class()], 1)


# A variable with a getter is passed over, since counting must run none of the game's code.
func _variables(object: Object) -> Array:
	var script: Script = object.get_script()
	if script is not GDScript:
		return []
	if not _holders.has(script.get_instance_id()):
		var names := []
		for info in script.get_script_property_list():
			var may_hold: bool = info.type in [TYPE_NIL, TYPE_OBJECT, TYPE_ARRAY, TYPE_DICTIONARY]
			if may_hold and info.usage & PROPERTY_USAGE_SCRIPT_VARIABLE:
				if not object.has_method("@%s_getter" % info.name):
					names.append(info.name)
		_holders[script.get_instance_id()] = names
	return _holders[script.get_instance_id()].map(object.get)
