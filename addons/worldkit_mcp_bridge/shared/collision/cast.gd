@tool
extends RefCounted
## What a RayCast or a ShapeCast node hits, and why it misses. It is worked out from the node's
## settings: forcing an update would change what the game's scripts read in their next frame.

const Boxes := preload("../boxes.gd")
const Colliders := preload("colliders.gd")
const _Hit := preload("hit.gd")
const _Ray := preload("ray.gd")
const _Search := preload("search.gd")
const _Solid := preload("solid.gd")

## How many times its own length or size a shape is moved on, to tell what it falls short of.
const SHAPE_LOOKOUT := 10.0
## The engine's length for a ray whose target_position is zero.
const SHORTEST := 0.01
const INSIDE := "The ray starts inside it, and hit_from_inside is off."

var _node: Node
var _search: _Search
var _from: Vector3
var _motion: Vector3
## Null for a ray.
var _solid: _Solid


## Why the node looks for nothing; empty if it does.
static func excuse_of(node: Node) -> String:
	if _has_shape(node) and node.get(&"shape") == null:
		return "It has no shape set."
	if not node.get(&"enabled"):
		return "Its enabled is off, so it looks only when a script forces an update."
	return "Its process_mode is disabled." if Colliders.is_disabled(node) else ""


## The setting, apart from the mask, by which it passes [param other]; empty if there is none.
static func passing_of(node: Node, other: Node) -> String:
	if node.get(&"exclude_parent") and node.get_parent() == other and Colliders.is_body(other):
		return "exclude_parent on"
	var flag := "collide_with_areas" if Colliders.is_area(other) else "collide_with_bodies"
	return "" if node.get(flag) else flag + " off"


func _init(node: Node, search: _Search) -> void:
	_node = node
	_search = search
	var place := Boxes.global(node)
	var target := Vector3.ZERO
	for axis in 3 if node is Node3D else 2:
		target[axis] = node.get(&"target_position")[axis]
	var shape: Resource = node.get(&"shape") if _has_shape(node) else null
	if shape != null:
		_solid = _Solid.new(shape, place, _Solid.box_of(shape))
	elif not target:
		target.y = SHORTEST
	_from = place.origin
	_motion = place.basis * target
	search.tester.hits_back_faces = node.get(&"hit_back_faces") != false


## All that lies on its way, nearest first. What it does not report has a reason.
func meet(nodes: Array[Node]) -> Array[_Hit]:
	var hits := await _along(nodes, _motion)
	var first: _Hit = null
	var inside: _Hit = null
	for hit in hits:
		hit.reason = hit.reason if hit.reason else _reason_to_pass(hit.solid)
		if hit.reason:
			continue
		if _solid == null and _is_inside(hit, inside):
			inside = hit
			hit.reason = INSIDE
		# A shape is not stopped by what it starts in.
		elif first == null and (_solid == null or hit.distance > 0):
			first = hit
	for hit in hits if first != null else []:
		if hit != first and hit.reason.is_empty() and not _is_touched_at(hit, first.distance):
			var text := "%s is stopped by %s first, and reports only what is there."
			hit.reason = text % [_node.name, first.solid.node.name]
	return hits


## For a collider that is not on its way, a sentence on where it is.
func describe_miss(other: Node) -> String:
	var is_3d := _node is Node3D
	var length := _motion.length()
	var far := _Ray.FAR
	if _solid != null:
		far = maxf(length, _solid.box.size.length()) * SHAPE_LOOKOUT
	var ends := [Boxes.numbers(_from, is_3d), Boxes.numbers(_from + _motion, is_3d)]
	for hit in await _along([other], _motion.normalized() * far):
		if hit.reason.is_empty():
			var text := "It ends at %s, which is %s too short. Lengthen its target_position."
			return text % [ends[1], Boxes.number(hit.distance - length)]
	return "It runs from %s to %s, and no enabled shape of the other lies that way." % ends


## Whether the engine's own result is there, which is from the game's last physics frame.
func has_looked() -> bool:
	var has_run := not Engine.is_editor_hint() and Engine.get_physics_frames() > 0
	return has_run and excuse_of(_node).is_empty()


## What the engine found then.
func last_found() -> Array[Node]:
	var found: Array[Node] = []
	var is_ray := not _has_shape(_node)
	var count: int = 1 if is_ray else _node.call(&"get_collision_count")
	for index in count if _node.call(&"is_colliding") else 0:
		var collider: Variant = _node.callv(&"get_collider", [] if is_ray else [index])
		if is_instance_valid(collider) and collider is Node:
			found.append(collider)
	return found


static func _has_shape(node: Node) -> bool:
	return node is ShapeCast2D or node is ShapeCast3D


func _along(nodes: Array[Node], motion: Vector3) -> Array[_Hit]:
	if _solid != null:
		var margin: float = _node.get(&"margin")
		return await _search.sweep(nodes, _solid, motion, margin)
	if not motion:
		return []
	return (await _search.follow(nodes, _from, _from + motion)).met


func _reason_to_pass(solid: _Solid) -> String:
	var passing := passing_of(_node, solid.node)
	if passing:
		return "%s has %s." % [_node.name, passing]
	if solid.layer & Colliders.mask_of(_node) == 0:
		return "Its layers are not in the collision_mask of %s." % _node.name
	return ""


# [param earlier] is the last solid that the ray was inside of. The engine merges adjoining tiles.
func _is_inside(hit: _Hit, earlier: _Hit) -> bool:
	if not hit.normal:
		return hit.solid.is_concave() or not _node.get(&"hit_from_inside")
	if earlier == null or earlier.solid.node != hit.solid.node:
		return false
	var tester := _search.tester
	var before := hit.position - _motion.normalized() * tester.hair
	return hit.solid.node is TileMapLayer and tester.contains(earlier.solid, before)


func _is_touched_at(hit: _Hit, distance: float) -> bool:
	if _solid == null:
		return false
	var tester := _search.tester
	var margin: float = _node.get(&"margin")
	var there := _solid.moved(_motion.normalized() * (distance + tester.hair))
	return tester.contact(hit.solid, there, margin) != null
