@tool
extends RefCounted
## Goes through the colliders of one world for a ray, a point or some shapes.

const Colliders := preload("colliders.gd")
const _Hit := preload("hit.gd")
const _Pace := preload("../../core/pace.gd")
const _Ray := preload("ray.gd")
const _Reach := preload("reach.gd")
const _Reply := preload("../../core/reply.gd")
const _Solid := preload("solid.gd")
const _Solids := preload("solids.gd")
const _Tester := preload("tester.gd")

var solids: _Solids
var tester: _Tester

var _top: Node
var _pace: _Pace
var _reply: _Reply


func _init(top: Node, its_solids: _Solids, its_tester: _Tester, pace: _Pace, reply: _Reply) -> void:
	_top = top
	solids = its_solids
	tester = its_tester
	_pace = pace
	_reply = reply


## Those in the world of [param near], or else in the world that has most.
func colliders(near: Node = null, left_out: Node = null) -> Array[Node]:
	var worlds: Dictionary[Viewport, Array] = {}
	var by_world: Dictionary[Resource, Array] = {}
	for node in Colliders.below(_top, solids.is_3d, left_out):
		var viewport := node.get_viewport()
		if not worlds.has(viewport):
			worlds[viewport] = by_world.get_or_add(Colliders.world_of(node), [])
		worlds[viewport].append(node)
	var found: Array[Node] = []
	if near != null:
		var neighbours: Array = by_world.get(Colliders.world_of(near), [])
		found.assign(neighbours)
		return found
	for list: Array in by_world.values():
		if list.size() > found.size():
			found.assign(list)
	if by_world.size() > 1:
		_reply.warn("Of %d worlds, this is the one with %s." % [by_world.size(), found[0].name])
	if found.is_empty() and Colliders.below(_top, not solids.is_3d):
		var other := "2D: give [x, y]" if solids.is_3d else "3D: give [x, y, z]"
		_reply.warn("The scene's colliders are %s." % other)
	return found


## Adds the meshes of the same world, to tell of a floor that is only drawn.
func with_meshes(nodes: Array[Node]) -> Array[Node]:
	if solids.is_3d:
		var world := Colliders.world_of(nodes[0]) if nodes else null
		for mesh: Node in _top.find_children("", "MeshInstance3D", true, false) + [_top]:
			if mesh is MeshInstance3D and (world == null or Colliders.world_of(mesh) == world):
				nodes.append(mesh)
	return nodes


func cast(nodes: Array[Node], from: Vector3, to: Vector3, mask: int) -> _Ray:
	var ray := await follow(nodes, from, to)
	ray.finish(mask)
	return ray


## A ray that has met all on its way, nearest first, and has judged none of it.
func follow(nodes: Array[Node], from: Vector3, to: Vector3) -> _Ray:
	var ray := _Ray.new(from, to, tester)
	await _each_solid(nodes, ray.reach, func(solid: _Solid) -> void: ray.test([solid]))
	ray.met.sort_custom(_Hit.is_nearer)
	return ray


## One hit for each solid that [param moving] meets on its way, nearest first.
func sweep(nodes: Array[Node], moving: _Solid, motion: Vector3, margin: float) -> Array[_Hit]:
	var hits: Array[_Hit] = []
	var test := func(solid: _Solid) -> void:
		var hit := tester.sweep(solid, moving, motion, margin)
		if hit != null:
			hits.append(hit)
	var way := moving.box.merge(moving.moved(motion).box).grow(margin)
	await _each_solid(nodes, _Reach.new(way), test)
	hits.sort_custom(_Hit.is_nearer)
	return hits


func at_point(nodes: Array[Node], point: Vector3) -> Array[_Hit]:
	var hits: Array[_Hit] = []
	var test := func(solid: _Solid) -> void:
		if tester.contains(solid, point):
			hits.append(_Hit.new(solid, point))
	await _each_solid(nodes, _Reach.new(AABB(point, Vector3.ZERO)), test)
	return hits


## One hit for each solid of [param nodes] that is within [param margin] of any of [param own].
func touching(nodes: Array[Node], own: Array[_Solid], margin: float) -> Array[_Hit]:
	var hits: Array[_Hit] = []
	if own.is_empty():
		return hits
	var box := own[0].box
	for solid in own:
		box = box.merge(solid.box)
	var test := func(solid: _Solid) -> void:
		for other in own:
			var hit := _contact(solid, other, margin)
			if hit != null:
				hit.distance = hit.position.distance_to(box.get_center())
				hits.append(hit)
				return
	await _each_solid(nodes, _Reach.new(box.grow(margin)), test)
	hits.sort_custom(_Hit.is_nearer)
	return hits


func _contact(solid: _Solid, other: _Solid, margin: float) -> _Hit:
	if not solid.box.grow(margin + _Reach.MARGIN).intersects(other.box):
		return null
	var hit := tester.contact(solid, other, margin)
	var outer := solid if solid.is_concave() else other
	var inner := other if solid.is_concave() else solid
	if hit == null and outer.shape is ConcavePolygonShape3D and not inner.is_concave():
		if tester.contains(outer, inner.box.get_center()):
			hit = _Hit.new(solid, inner.box.get_center())
			hit.is_walled_in = true
	return hit


func _each_solid(nodes: Array[Node], reach: _Reach, visit: Callable) -> void:
	for index in nodes.size():
		if _pace.is_due() and not await _pace.pause():
			return
		# The person may have deleted it in the meantime.
		if is_instance_valid(nodes[index]) and nodes[index].is_inside_tree():
			for solid in solids.of(nodes[index], reach):
				if _pace.is_due() and not await _pace.pause():
					return
				visit.call(solid)
