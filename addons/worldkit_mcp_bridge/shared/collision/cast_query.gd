@tool
extends RefCounted
## The questions of godot_query_space about a RayCast or a ShapeCast node.

const _Cast := preload("cast.gd")
const _Hit := preload("hit.gd")
const NodeLookup := preload("../../core/node_lookup.gd")
const _Pairing := preload("pairing.gd")
const _Reply := preload("../../core/reply.gd")
const _Report := preload("report.gd")
const _Search := preload("search.gd")
const Wording := preload("../../core/wording.gd")

const UNREAD := "Exceptions that a script adds to a cast cannot be read."
const DISAGREEMENT := (
	"In the last physics frame, Godot found %s. Either a script has set an exception, which cannot"
	+ " be read, or something has changed since. Step a frame, and ask again."
)

var _root: Node
var _node: Node
var _search: _Search
var _report: _Report
var _reply: _Reply
var _cast: _Cast


func _init(root: Node, node: Node, search: _Search, report: _Report, reply: _Reply) -> void:
	_root = root
	_node = node
	_search = search
	_report = report
	_reply = reply
	_cast = _Cast.new(node, search)


func look_ahead() -> void:
	var hits := await _cast.meet(_search.colliders(_node))
	if not _report.check_present(_node):
		return
	var excuse := _Cast.excuse_of(_node)
	for hit in hits if excuse else []:
		hit.reason = hit.reason if hit.reason else "%s: %s" % [_node.name, excuse]
	_report.sort_out(hits, 0)
	if _reply.failed:
		return
	var found := _reported(hits)
	_reply.say(("%s hits %s. %s" % [_node.name, _listed(found), excuse]).strip_edges())
	var last := _cast.last_found()
	if not _cast.has_looked():
		_reply.warn(UNREAD)
	elif not (found.all(last.has) and last.all(found.has)):
		_reply.warn(DISAGREEMENT % _listed(last))


func compare(other: Node) -> void:
	var result := _report.result
	var pairing := _Pairing.new(_root, _node, other)
	var is_same_kind := (_node is Node3D) == (other is Node3D)
	var all := await _cast.meet(_search.colliders(_node))
	if not (_report.check_present(_node) and _report.check_present(other)):
		return
	var is_met := func(hit: _Hit) -> bool:
		return hit.solid.node == other and hit.solid.excuse.is_empty()
	var met: Array[_Hit] = all.filter(is_met)
	var is_hit := pairing.collides and _reported(met).has(other)
	var reasons := pairing.reasons
	if met.is_empty() and is_same_kind:
		reasons.insert(0 if pairing.collides else reasons.size(), await _cast.describe_miss(other))
	elif pairing.collides and not is_hit:
		reasons = [met[0].reason]
	if not (_report.check_present(_node) and _report.check_present(other)):
		return
	for hit in met if not pairing.collides else []:
		hit.reason = reasons[0]
	_report.sort_out(met, 0)
	result.touching = not met.is_empty()
	var names := [_node.name, "hits" if is_hit else "does not hit", other.name]
	var last := _cast.last_found()
	if _cast.has_looked() and last.has(other) != is_hit:
		reasons.push_front(DISAGREEMENT % _listed(last))
		_reply.say("By its settings, %s %s %s. " % names + reasons[0])
	else:
		result.collides = is_hit or (pairing.collides and met.is_empty())
		_reply.say("%s %s %s now. " % names + reasons[0])
		if result.collides and not (is_hit and _cast.has_looked()):
			reasons.append(UNREAD)
	result.reasons = reasons


static func _reported(hits: Array[_Hit]) -> Array[Node]:
	var nodes: Array[Node] = []
	for hit in hits:
		if hit.reason.is_empty() and not nodes.has(hit.solid.node):
			nodes.append(hit.solid.node)
	return nodes


func _listed(nodes: Array[Node]) -> String:
	var paths := PackedStringArray()
	for node in nodes:
		paths.append(NodeLookup.path_of(_root, node))
	return Wording.listed(paths) if paths else "nothing"
