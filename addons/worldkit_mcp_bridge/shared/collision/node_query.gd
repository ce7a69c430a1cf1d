@tool
extends RefCounted
## The questions of godot_query_space about a node: what is around it, and how it meets another.

const Boxes := preload("../boxes.gd")
const CastQuery := preload("cast_query.gd")
const Codes := preload("../../generated/codes.gd")
const Colliders := preload("colliders.gd")
const _Encoder := preload("../values/encoder.gd")
const Fit := preload("fit.gd")
const _Hit := preload("hit.gd")
const NodeLookup := preload("../../core/node_lookup.gd")
const _Pairing := preload("pairing.gd")
const _QuerySpace := preload("../../generated/tools/query_space.gd")
const _Ray := preload("ray.gd")
const _Reply := preload("../../core/reply.gd")
const _Report := preload("report.gd")
const _Search := preload("search.gd")
const _Solid := preload("solid.gd")

const BOTH_CONCAVE := "Both have only concave shapes, and physics tests no two of those."

var _root: Node
var _search: _Search
var _report: _Report
var _reply: _Reply
var _is_3d: bool


static func is_spatial(node: Node) -> bool:
	return node is Node3D or (node is not CanvasItem and not Colliders.below(node, true).is_empty())


func _init(root: Node, search: _Search, report: _Report, reply: _Reply) -> void:
	_root = root
	_search = search
	_report = report
	_reply = reply
	_is_3d = search.solids.is_3d


## What the node touches, the floor below it, and how its collision fits its looks.
func look_around(node: Node, mask: int) -> void:
	if Colliders.is_cast(node):
		await CastQuery.new(_root, node, _search, _report, _reply).look_ahead()
		return
	var own := Fit.colliders_of(node, _is_3d)
	if own.is_empty() and node is not Node3D and node is not CanvasItem:
		_reply.fail(
			Codes.INVALID_ARGUMENT, "%s has no place and no body. Name another node." % node.name
		)
		return
	var whole := Colliders.whole_of(node)
	var others := _search.colliders(own[0] if own else node, whole)
	var is_level := own.any(Colliders.is_map)
	var box := Fit.collision_box(node, _search.solids, true)
	var drawn := Fit.drawn_box(whole, _is_3d)
	if box and drawn and not is_level:
		_compare_looks(box, drawn)
	var floor_mask := (
		Colliders.mask_of(own[0]) if own.size() == 1 and Colliders.moves(own[0]) else 0
	)
	var hits: Array[_Hit] = []
	if box == AABB() and not is_level:
		_reply.warn("It has no enabled collision shape, so hits has what is at its origin.")
		var origin := Boxes.global(node).origin
		box = drawn if drawn else AABB(origin, Vector3.ZERO)
		hits = await _search.at_point(others, origin)
	for index in own.size():
		if _report.check_present(own[index]):
			for hit in await _contacts(own[index], others):
				hit.toucher = own[index]
				hits.append(hit)
	_report.sort_out(hits, mask)
	if not is_level:
		await _find_floor(box, others, mask if mask else floor_mask)


## Of the two, only [param node] counts as a RayCast or a ShapeCast.
func compare(node: Node, other: Node) -> void:
	var result := _report.result
	var pair: Array[Node] = []
	for given: Node in [node, other]:
		var found := Fit.colliders_of(given, is_spatial(given))
		if Colliders.is_cast(given) and pair.is_empty() and given == node:
			found = [given]
		if found.size() > 1:
			var parts := [given.name, found.size(), NodeLookup.path_of(_root, found[0])]
			_reply.fail(
				Codes.INVALID_ARGUMENT, "%s holds %d colliders. Name one, such as %s." % parts
			)
		elif found.is_empty():
			result.reasons = [_describe_bystander(given)]
		pair.append_array(found)
	if pair.size() == 2 and pair[0] == pair[1]:
		_reply.fail(Codes.INVALID_ARGUMENT, "Both paths lead to the same body. Name another.")
	if _reply.failed:
		return
	if pair.size() < 2:
		_reply.say("That cannot be told. " + result.reasons[0])
		return
	if Colliders.is_cast(node):
		await CastQuery.new(_root, node, _search, _report, _reply).compare(pair[1])
		return
	var pairing := _Pairing.new(_root, pair[0], pair[1])
	result.collides = pairing.collides
	result.touching = false
	result.reasons = pairing.reasons
	if _is_3d == (pair[1] is Node3D):
		await _compare_shapes(pair)
	var verdict := "They collide" if result.collides else "They do not collide"
	var now := "touch" if result.touching else "are apart"
	_reply.say("%s, and their enabled shapes %s now. %s" % [verdict, now, result.reasons[0]])


func _describe_bystander(node: Node) -> String:
	var above := node.get_parent()
	while above != null and not Colliders.is_collider(above):
		above = above.get_parent()
	var advice := "Name a body, an area, a map or a CSG shape."
	if above != null:
		advice = "Name %s, which it is part of." % NodeLookup.path_of(_root, above)
	var text := "%s is a %s, which is no body or area, and has none below it. %s"
	return text % [node.name, node.get_class(), advice]


func _compare_shapes(pair: Array[Node]) -> void:
	var result := _report.result
	var obstacle := BOTH_CONCAVE if pair.all(_is_concave) else ""
	var hits := await _contacts(pair[0], [pair[1]])
	_report.sort_out(hits, 0)
	result.touching = result.hit_count > 0
	if result.touching and hits.all(func(hit: _Hit) -> bool: return hit.is_walled_in):
		obstacle = _Report.WALLED_IN
	if obstacle:
		result.reasons = PackedStringArray([obstacle]) + (
			PackedStringArray() if result.collides else result.reasons
		)
		result.collides = false


func _is_concave(collider: Node) -> bool:
	if Colliders.is_map(collider):
		return false
	var all := _search.solids.active(collider)
	return all and all.all(func(solid: _Solid) -> bool: return solid.is_concave())


# The solids of the others that the collider touches. A map has too many shapes to go through.
func _contacts(collider: Node, others: Array[Node]) -> Array[_Hit]:
	var margin := _search.tester.touch
	if not Colliders.is_map(collider):
		return await _search.touching(others, _search.solids.active(collider), margin)
	var hits: Array[_Hit] = []
	var map: Array[Node] = [collider]
	for index in others.size():
		if not _report.check_present(others[index]) or Colliders.is_map(others[index]):
			continue
		for solid in _search.solids.active(others[index]):
			for hit in await _search.touching(map, [solid], margin):
				if hit.reason.is_empty():
					hits.append(_Hit.new(solid, hit.position))
					break
	return hits


func _find_floor(box: AABB, others: Array[Node], mask: int) -> void:
	var middle := box.get_center()
	var ray := await _search.cast(others, middle, middle + _Ray.down(_is_3d) * _Ray.FAR, mask)
	if ray.starts_inside:
		_reply.warn("Its middle is inside something solid.")
	if ray.hits:
		ray.hits[0].distance -= box.size.y / 2
		_report.result.floor = _report.row_of(ray.hits[0])
	var text := "It touches %d shape(s) or cell(s)." % _report.result.hit_count
	if _report.result.floor != null:
		var found := _report.result.floor
		var place := "%s below it" if found.distance >= 0 else "and it is sunk %s into that"
		_reply.say(text + " Its floor is %s, %s." % [found.path, place % absf(found.distance)])
	else:
		_reply.say(text + " No floor that would stop it is below its middle." + _Report.UNSEEN)


func _compare_looks(collision: AABB, drawn: AABB) -> void:
	var texts: Array[String] = []
	for box: AABB in [Boxes.rounded(collision), Boxes.rounded(drawn)]:
		var encoder := _Encoder.new(null)
		texts.append(str(encoder.encode(box) if _is_3d else encoder.encode(Boxes.rect_of(box))))
	_report.result.fit = _QuerySpace._Fit.new(
		texts[0], texts[1], Fit.gaps(collision, drawn, _is_3d)
	)
