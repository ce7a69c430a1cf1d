@tool
extends "scene_edit.gd"
## Stands one node on the ground below it: on what collides, or else on what is drawn.

const Boxes := preload("../shared/boxes.gd")
const Colliders := preload("../shared/collision/colliders.gd")
const Fit := preload("../shared/collision/fit.gd")
const _Ground := preload("../shared/space/ground.gd")
const _Landing := preload("../generated/types/landing.gd")
const NodeLookup := preload("../core/node_lookup.gd")
const _Pairing := preload("../shared/collision/pairing.gd")
const PropertyWriter := preload("../shared/values/property_writer.gd")
const _Ray := preload("../shared/collision/ray.gd")
const _Solid := preload("../shared/collision/solid.gd")
const _Solids := preload("../shared/collision/solids.gd")
const _Tester := preload("../shared/collision/tester.gd")
const Testers := preload("../shared/collision/testers.gd")

var _ground: Node
var _is_3d: bool
var _down: Vector3
## What the node has landed on; null if that is only drawn.
var _support: _Solid


func find_ground(path: String, node: Node) -> bool:
	_ground = _request.node_at(path)
	if _ground == node or (_ground != null and node.is_ancestor_of(_ground)):
		_refuse("drop_onto: a node cannot land on its own branch. Name the ground.")
	return not _request.failed


## Moves the node straight down, or up out of the ground. Null after a failure.
func land(node: Node) -> _Landing:
	var root := _request.root
	if node is not Node2D and node is not Node3D:
		_refuse("A %s cannot be dropped. Leave out drop_onto." % node.get_class())
	if _request.failed or not Persistence.check_node(root, node, _request):
		return null
	_is_3d = node is Node3D
	_down = _Ray.down(_is_3d)
	_support = null
	var box := _box_of(node)
	var colliders := Colliders.below(_ground, _is_3d, node)
	var landing := _on_colliders(colliders, box.get_center())
	# Among the solid things of a 2D level, the sprites are scenery.
	if landing == null and (_is_3d or not colliders.any(Colliders.is_solid)):
		landing = _on_drawing(node, box)
	if landing == null:
		var text := "%s has no surface above or below %s. Give the node a position over the ground."
		_refuse(text % [NodeLookup.path_of(root, _ground), Boxes.numbers(box.get_center(), _is_3d)])
		return null
	_shift(node, landing.position[1] - (box.position.y if _is_3d else box.end.y))
	var doubt := ", where nothing is solid" if _support == null else ""
	var said := "%s stands on %s%s." % [NodeLookup.path_of(root, node), landing.on, doubt]
	_warn_of_fall(node, landing.on)
	_request.say(("%s %s" % [_request.message, said]).strip_edges())
	return landing


func _warn_of_fall(node: Node, ground: String) -> void:
	var root := _request.root
	for body: Node in Fit.colliders_of(node, _is_3d).filter(Colliders.moves):
		var why := "It is only drawn there, or its collision is off."
		if _support != null:
			var pairing := _Pairing.new(root, body, _support.node)
			if pairing.first_notices and _support.layer & Colliders.mask_of(body):
				continue
			why = " ".join(pairing.obstacles)
			why = why if why else "That tile's physics layer is not in the collision_mask."
		_request.warn("%s would not hold %s. %s" % [ground, NodeLookup.path_of(root, body), why])
		return


# What the node stands on: its collision, else what it draws, else its origin.
func _box_of(node: Node) -> AABB:
	var box := Fit.collision_box(node, _Solids.new(_is_3d, _request, true))
	if box == AABB():
		box = Fit.drawn_box(node, _is_3d)
	return AABB(Boxes.global(node).origin, Vector3.ZERO) if box == AABB() else box


func _on_colliders(colliders: Array[Node], start: Vector3) -> _Landing:
	var tester := Testers.of(_is_3d, _request) if colliders else null
	if tester == null:
		return null
	var ray := _cast(colliders, start, tester)
	var hit := ray.hits[0] if ray.hits else null
	if hit == null or ray.starts_inside:
		# The node is in the ground or under it, and comes up to the nearest surface.
		for above in _cast(colliders, start - _down * _Ray.FAR / 10, tester).hits:
			hit = above if (above.position - start).dot(_down) < 0 else hit
	if hit == null:
		return null
	_support = hit.solid
	var row := hit.to_row(_request.root)
	var landing := _Landing.new(row.position, row.path)
	if row.has_cell:
		landing.cell = row.cell
	return landing


func _cast(colliders: Array[Node], from: Vector3, tester: _Tester) -> _Ray:
	var ray := _Ray.new(from, from + _down * _Ray.FAR, tester)
	var solids := _Solids.new(_is_3d, _request, true)
	for collider in colliders:
		ray.test(solids.of(collider, ray.reach))
	ray.finish(0)
	return ray


func _on_drawing(node: Node, box: AABB) -> _Landing:
	var ground := _Ground.new(_ground, _is_3d, node)
	var top := box.get_center() - _down * box.size.y / 2
	for start: Vector3 in [top, top - _down * _Ray.FAR]:
		for place in ground.land([Transform3D(Basis.IDENTITY, start)]):
			return ground.describe(_request.root, place.origin)
	return null


func _shift(node: Node, height: float) -> void:
	var parent := (
		Transform3D.IDENTITY if node.get(&"top_level") else Boxes.global(node.get_parent())
	)
	if parent.basis.determinant() == 0:
		_refuse("The parent has a scale of zero, so the node cannot be dropped. Change that first.")
		return
	var place := Boxes.local(node).origin
	var step := parent.basis.inverse() * Vector3(0, height, 0)
	var position := []
	for axis in 3 if _is_3d else 2:
		var moved := snappedf(place[axis] + step[axis], 0.0001)
		position.append(place[axis] if is_zero_approx(step[axis]) else moved)
	_request.write_guard.begin(node)
	PropertyWriter.new(_request.root, _journal, _request).write(node, "position", position)
	_request.write_guard.finish(["position"], _request)
