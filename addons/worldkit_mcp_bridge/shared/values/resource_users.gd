@tool
extends RefCounted
## Which nodes of a scene use a resource. Godot keeps no such record, so one call looks once.

const _Journal := preload("../../core/journal.gd")
const PropertyList := preload("property_list.gd")

const SCANNED_NODES := 5000

## Class → the names of its properties that can hold resources.
static var _names: Dictionary[String, Array] = {}

## The scene has more nodes than were looked at.
var is_partial := false

var _root: Node
## Resource → the nodes that used it when they were looked at.
var _users: Dictionary[Resource, Dictionary] = {}
var _created_seen := 0


func _init(root: Node, journal: _Journal) -> void:
	_root = root
	_created_seen = journal.created.size()
	_scan(root)


## "Path (property)" for each use of [param resource].
func find(resource: Resource, journal: _Journal) -> PackedStringArray:
	for node: Variant in journal.created.slice(_created_seen):
		var created: Node = node
		_scan(created)
	_created_seen = journal.created.size()
	var found := PackedStringArray()
	var users: Dictionary = _users.get(resource, {})
	for node: Node in users:
		if node == _root or _root.is_ancestor_of(node):
			for name: String in users[node]:
				if _resources_in(node.get(name), {}).has(resource):
					found.append("%s (%s)" % [_root.get_path_to(node), name])
	return found


## Takes in what one property of a node holds now.
func note(node: Node, name: String) -> void:
	var value: Variant = node.get(name)
	if value == null:
		return
	for resource: Resource in _resources_in(value, {}):
		var users: Dictionary = _users.get_or_add(resource, {})
		var names: Dictionary = users.get_or_add(node, {})
		names[name] = true


func _scan(top: Node) -> void:
	var nodes: Array[Node] = [top]
	for node in nodes:
		var room := SCANNED_NODES - nodes.size()
		is_partial = is_partial or node.get_child_count() > room
		for index in mini(node.get_child_count(), room):
			nodes.append(node.get_child(index))
		for name: String in _holding_names(node):
			note(node, name)


static func _resources_in(value: Variant, found: Dictionary) -> Dictionary:
	if value is Array or value is Dictionary:
		for item: Variant in value:
			_resources_in(item if value is Array else value[item], found)
	elif value is Resource and value is not Script and not found.has(value):
		var resource: Resource = value
		found[resource] = true
		for name: String in _holding_names(resource):
			_resources_in(resource.get(name), found)
	return found


static func _holding_names(object: Object) -> Array:
	var type := object.get_class()
	if not _names.has(type):
		var infos := PropertyList.of_object(object).values()
		_names[type] = _holders(infos.filter(_is_of_class))
	var names := _names[type]
	var script: Script = object.get_script()
	if script != null:
		names = names + _holders(script.get_script_property_list())
	for meta in object.get_meta_list():
		names = names + ["metadata/" + meta]
	var mesh := object as MeshInstance3D
	for surface in 0 if mesh == null else mesh.get_surface_override_material_count():
		names = names + ["surface_material_override/%d" % surface]
	return names


static func _is_of_class(info: Dictionary) -> bool:
	return info.type == TYPE_OBJECT and info.hint == PROPERTY_HINT_RESOURCE_TYPE


static func _holders(infos: Array) -> Array:
	var names := []
	for info: Dictionary in infos:
		var is_kept: bool = info.usage & (PROPERTY_USAGE_STORAGE | PROPERTY_USAGE_CHECKABLE)
		if is_kept and info.type in [TYPE_NIL, TYPE_OBJECT, TYPE_ARRAY, TYPE_DICTIONARY]:
			names.append(info.name)
	return names
