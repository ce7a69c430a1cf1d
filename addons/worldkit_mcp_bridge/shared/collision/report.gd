@tool
extends RefCounted
## Fills the result of godot_query_space with hits, as many as fit.

const Codes := preload("../../generated/codes.gd")
const CsgParts := preload("csg_parts.gd")
const _Hit := preload("hit.gd")
const _Page := preload("../../core/page.gd")
const _Pairing := preload("pairing.gd")
const _QuerySpace := preload("../../generated/tools/query_space.gd")
const _Ray := preload("ray.gd")
const _Reply := preload("../../core/reply.gd")
const _Row := preload("../../generated/types/space_hit.gd")
const _Tester := preload("tester.gd")

const HIT_BYTES := 6000
const IGNORED_BYTES := 1500
const WALLED_IN := "One is wholly inside the other's triangle mesh, where physics finds no contact."
const UNSEEN := " Soft bodies, and bodies that a script makes without a node, are not seen."

var result := _QuerySpace._Result.new([], 0)

var _root: Node
var _tester: _Tester
var _reply: _Reply


func _init(root: Node, tester: _Tester, reply: _Reply) -> void:
	_root = root
	_tester = tester
	_reply = reply


## Lists each shape node or cell once, as a hit or as ignored. [param mask] is 0 for all layers.
func sort_out(all: Array[_Hit], mask: int) -> void:
	var hits: Array[_Hit] = []
	var ignored: Array[_Hit] = []
	var known := {}
	for hit in all:
		if hit.reason.is_empty() and mask:
			hit.reason = _Ray.mask_excuse(hit.solid, mask)
		var key := [hit.solid.node, hit.solid.part, hit.solid.cell, hit.reason]
		if not known.has(key):
			known[key] = true
			(ignored if hit.reason else hits).append(hit)
	list(hits, ignored)


func list(hits: Array[_Hit], ignored: Array[_Hit]) -> void:
	result.hit_count = hits.size()
	result.hits = _rows(hits, HIT_BYTES, "hits")
	if ignored:
		result.ignored = _rows(ignored, IGNORED_BYTES, "ignored")
	_reply.say("%d hit(s)." % hits.size() if hits else "Nothing that collides is there." + UNSEEN)


## False, with a failure, if the person has taken the node away between two frames of the query.
func check_present(node: Variant) -> bool:
	var present: Node = node if is_instance_valid(node) else null
	if present == null or not present.is_inside_tree():
		_reply.fail(Codes.EDITOR_BUSY, "The scene changed during the query. Ask again.")
	return not _reply.failed


## Null after a failure.
func row_of(hit: _Hit) -> _Row:
	if not check_present(hit.solid.node):
		return null
	var node := hit.solid.node
	if node is CSGShape3D:
		hit.solid.part = CsgParts.at(node as CSGShape3D, hit.position, _tester)
	var row := hit.to_row(_root)
	if hit.toucher != null and hit.reason.is_empty():
		var pairing := _Pairing.new(_root, hit.toucher, node)
		row.collides = pairing.collides and not hit.is_walled_in
		if not row.collides:
			row.reason = WALLED_IN if pairing.collides else " ".join(pairing.reasons)
	return row


func _rows(hits: Array[_Hit], bytes: int, field: String) -> Array[_Row]:
	var rows: Array[_Row] = []
	var page := _Page.new(hits.size(), bytes).into(rows)
	for hit in hits:
		var row := row_of(hit)
		if row == null or not page.add(row):
			_reply.warn("%s has the nearest %d of %d." % [field, rows.size(), hits.size()])
			break
	return rows
