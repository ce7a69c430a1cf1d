@tool
extends RefCounted
## Reads the chosen properties for the rows of a list, in which not every node has each of them.

const _Encoder := preload("../values/encoder.gd")
const NodeTraits := preload("node_traits.gd")
const _PropertyRef := preload("../values/property_ref.gd")
const _Reply := preload("../../core/reply.gd")
const Wording := preload("../../core/wording.gd")

var _root: Node
var _names: PackedStringArray
var _encoder: _Encoder
var _found := {}


func _init(root: Node, names: PackedStringArray) -> void:
	_root = root
	_names = names
	_encoder = _Encoder.new(root, _Encoder.BRIEF, true)


func of(node: Node) -> Dictionary:
	var values := {}
	for name in _names:
		if NodeTraits.handles(node, name):
			values[name] = NodeTraits.read(_root, node, name)
		# The quick test spares most nodes the search for a like name, which nobody would read.
		elif name.get_slice(":", 0) in node:
			var attempt := _Reply.new()
			var property := _PropertyRef.new(node, name, attempt)
			if not attempt.failed:
				values[name] = _encoder.encode(property.read(), property.slot)
	_found.merge(values)
	return values


## Call after the last row.
func tell(reply: _Reply) -> void:
	var unknown := Array(_names).filter(func(name: String) -> bool: return not _found.has(name))
	if unknown:
		reply.warn("None of these nodes has a property %s." % Wording.listed(unknown))
	if _encoder.has_cut:
		reply.warn("Large values are cut. godot_get_node gives one that is named in properties.")
