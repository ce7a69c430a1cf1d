@tool
extends RefCounted
## Says whether two colliders notice each other when they meet, and why. The first may also be a
## RayCast or a ShapeCast.

const Cast := preload("cast.gd")
const Colliders := preload("colliders.gd")
const NodeLookup := preload("../../core/node_lookup.gd")

var collides := false
## The first is stopped by the second, or detects it.
var first_notices := false
## Why it does not.
var obstacles: Array[String] = []
## What stands in the way, and then what does not.
var reasons: Array[String] = []

var _root: Node
var _is_3d: bool
var _is_cast: bool
var _is_blocked := false
var _successes: Array[String] = []


func _init(root: Node, first: Node, second: Node) -> void:
	_root = root
	_is_3d = first is Node3D
	_is_cast = Colliders.is_cast(first)
	if _is_3d != (second is Node3D):
		_block("One is 2D and the other 3D.")
		return
	if Colliders.world_of(first) != Colliders.world_of(second):
		_block("They are in viewports with different worlds.")
	for node: Node in [first, second]:
		_check_alone(node)
	if _has_exception(first, second) or _has_exception(second, first):
		_block("A collision exception between them is set, by a script or a joint.")
	if not _looks_out(first, second) and not _looks_out(second, first):
		_block("Both are static, frozen or animated, so nothing stops either.")
	first_notices = _notices(first, second) and not _is_blocked
	if not first_notices:
		obstacles = reasons.duplicate()
	collides = (_notices(second, first) or first_notices) and not _is_blocked
	if collides:
		reasons = _successes + reasons


func _check_alone(node: Node) -> void:
	var excuse := Cast.excuse_of(node) if Colliders.is_cast(node) else Colliders.excuse_of(node)
	if excuse:
		_block("%s: %s" % [_path(node), excuse])
	if not Colliders.is_body(node):
		return
	var enabled := 0
	var notes: Array[String] = []
	for id: int in node.call(&"get_shape_owners"):
		var holder: Object = node.call(&"shape_owner_get_owner", id)
		var path := _path(holder as Node if holder is Node else node)
		if node.call(&"shape_owner_get_shape_count", id) == 0:
			notes.append("%s has no shape set." % path)
		elif node.call(&"is_shape_owner_disabled", id):
			notes.append("%s is disabled." % path)
		else:
			enabled += 1
			var has_sides := not _is_3d and not _is_cast
			if has_sides and node.call(&"is_shape_owner_one_way_collision_enabled", id):
				_successes.append("%s is one-way, and stops only what comes from above it." % path)
	reasons.append_array(notes.slice(0, 4))
	if enabled == 0:
		_is_blocked = true
	if enabled == 0 and notes.is_empty():
		_block("%s has no collision shape among its direct children." % _path(node))


func _notices(node: Node, other: Node) -> bool:
	if not _looks_out(node, other):
		return false
	var names := [_path(node), _path(other)]
	var is_area := Colliders.is_area(node)
	var count := reasons.size()
	var shared := Colliders.mask_of(node) & Colliders.layer_of(other)
	if shared == 0:
		var mask := Colliders.name_layers(Colliders.mask_of(node), _is_3d)
		var layer := Colliders.name_layers(Colliders.layer_of(other), _is_3d)
		var text := "The collision_mask of %s (%s) has nothing of the collision_layer of %s (%s)."
		reasons.append(text % [names[0], mask, names[1], layer])
	if is_area and not node.get(&"monitoring"):
		reasons.append("%s has monitoring off." % names[0])
	if is_area and other.get(&"monitorable") == false:
		reasons.append("%s has monitorable off." % names[1])
	var passing := Cast.passing_of(node, other) if Colliders.is_cast(node) else ""
	if passing:
		reasons.append("%s has %s." % [names[0], passing])
	if reasons.size() > count:
		return false
	var verb := "detects" if is_area or Colliders.is_cast(node) else "is stopped by"
	var layers := Colliders.name_layers(shared, _is_3d)
	_successes.push_front("%s %s %s, on %s." % [names[0], verb, names[1], layers])
	var is_rigid := node is RigidBody2D or node is RigidBody3D
	if is_rigid and not (node.get(&"contact_monitor") and node.get(&"max_contacts_reported")):
		var text := "%s sends no body_entered without contact_monitor and max_contacts_reported."
		_successes.append(text % names[0])
	return true


# A body passes through areas, and what never moves runs into nothing.
static func _looks_out(node: Node, other: Node) -> bool:
	if Colliders.is_cast(node) or Colliders.is_cast(other):
		return Colliders.is_cast(node)
	return Colliders.is_area(node) or (Colliders.moves(node) and not Colliders.is_area(other))


static func _has_exception(node: Node, other: Node) -> bool:
	if node is PhysicsBody2D and other is PhysicsBody2D:
		return (node as PhysicsBody2D).get_collision_exceptions().has(other)
	if node is PhysicsBody3D and other is PhysicsBody3D:
		return (node as PhysicsBody3D).get_collision_exceptions().has(other)
	return false


func _block(reason: String) -> void:
	_is_blocked = true
	reasons.append(reason)


func _path(node: Node) -> String:
	return String(node.name) if node == _root else NodeLookup.path_of(_root, node)
