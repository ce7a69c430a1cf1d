@tool
extends RefCounted
## Which nodes of a scene use a resource. Godot keeps no such record, so one call looks once.

const _Journal := preload("../../core/journal.gd")
const _StoredValues := preload("stored_values.gd")

const SCANNED_NODES := 5000

## The scene has more nodes than were looked at.
var is_partial := false

var _root: Node
## Resource → the nodes that used it when they were looked at.
var _users: Dictionary[Resource, Dictionary] = {}
var _created_seen := 0
var _values := _StoredValues.new([TYPE_OBJECT])
var _inner: Dictionary[Resource, Array] = {}


func _init(root: Node, journal: _Journal) -> void:
	_root = root
	_values.skips_engine_containers = true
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
				if _holds(node, name, resource):
					found.append("%s (%s)" % [_root.get_path_to(node), name])
	return found


## Takes in what one property of a node holds now.
func note(node: Node, name: String) -> void:
	_inner.clear()
	_note_places(_values.in_property(node, name))


func _scan(top: Node) -> void:
	var nodes: Array[Node] = [top]
	for node in nodes:
		var room := SCANNED_NODES - nodes.size()
		is_partial = is_partial or node.get_child_count() > room
		for index in mini(node.get_child_count(), room):
			nodes.append(node.get_child(index))
		_note_places(_values.in_object(node))


func _note_places(places: Array[_StoredValues._Place]) -> void:
	for place in places:
		for resource: Resource in _with_inner(place.value):
			var users: Dictionary = _users.get_or_add(resource, {})
			var names: Dictionary = users.get_or_add(place.holder, {})
			names[place.property] = true


func _holds(node: Node, name: String, resource: Resource) -> bool:
	for place in _values.in_property(node, name):
		if is_same(place.value, resource) or resource in _with_inner(place.value):
			return true
	return false


# A resource and those in it. Nothing in a script, a scene or an animation can be edited by a path
# from the node, and the last two are slow to list.
func _with_inner(value: Variant) -> Array:
	if value is not Resource or value is Script:
		return []
	var resource: Resource = value
	if not _inner.has(resource):
		# Resources may hold one another.
		_inner[resource] = [resource]
		if resource is not PackedScene and resource is not Animation:
			for place in _values.in_object(resource):
				_inner[resource] = _inner[resource] + _with_inner(place.value)
	return _inner[resource]
