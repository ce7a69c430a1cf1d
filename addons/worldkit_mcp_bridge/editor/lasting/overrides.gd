@tool
extends RefCounted
## A scene saves only how a node differs from its class, or from the scene that it instances or
## inherits. This catches the differences that Godot leaves out. Where it could store one, the
## property is pinned, as the inspector's "Pin Value" does; else the write is refused.

const Codes := preload("../../generated/codes.gd")
const Equality := preload("../../shared/values/equality.gd")
const _Journal := preload("../../core/journal.gd")
const LayoutLoading := preload("layout_loading.gd")
const _NodeOrigins := preload("../nodes/node_origins.gd")
const PropertyList := preload("../../shared/values/property_list.gd")
const _PropertyRef := preload("../../shared/values/property_ref.gd")
const _Reply := preload("../../core/reply.gd")

const PINS := "metadata/_edit_pinned_properties_"
## Godot takes numbers within 0.00001 of each other for the same, which matters only near zero.
const SMALL := 0.01

var _root: Node
var _journal: _Journal
var _origins: _NodeOrigins
var _checked_layouts: Dictionary[Node, bool] = {}


func _init(root: Node, journal: _Journal, origins: _NodeOrigins) -> void:
	_root = root
	_journal = journal
	_origins = origins


func check(node: Node, path: String, reply: _Reply) -> void:
	var name := path.get_slice(":", 0)
	var value: Variant = node.get(name)
	var is_small: bool = value is float and abs(value) < SMALL
	var is_own := node.owner == _root and not node.scene_file_path and _origins.base() == null
	if node is Control:
		if LayoutLoading.is_part(name) or not (is_own or _checked_layouts.has(node)):
			_keep_layout(node as Control, name, is_own)
		if LayoutLoading.is_part(name):
			return
	if not is_small and (is_own or _is_always_saved(node, name, value)):
		return
	for source in _origins.sources_of(node):
		if source.values().has(name):
			_check_over(node, name, source, reply)
			return
	if is_small:
		var script: Script = node.get_script()
		var default: Variant = null if script == null else script.get_property_default_value(name)
		if default == null:
			default = ClassDB.class_get_property_default_value(node.get_class(), name)
		_keep_number(node, name, default)


# For a property that [param source] sets.
func _check_over(node: Node, name: String, source: _NodeOrigins._Source, reply: _Reply) -> void:
	var value: Variant = node.get(name)
	var theirs: Variant = source.values()[name]
	if Equality.exact(value, theirs):
		return
	_keep_number(node, name, theirs)
	if _is_always_saved(node, name, value):
		return
	var info: Dictionary = PropertyList.of_object(node).get(name, {})
	var is_lost: bool = not info.get("usage", 0) & PROPERTY_USAGE_STORAGE
	if value == null and info.get("hint") == PROPERTY_HINT_NODE_TYPE:
		is_lost = true
	elif name == "blend_times" and node is AnimationPlayer:
		is_lost = len(value) < len(theirs)
	elif value is Dictionary and theirs is Dictionary:
		var entries: Dictionary = value
		var their_entries: Dictionary = theirs
		is_lost = is_lost or _lacks_merged_key(node, entries, their_entries)
	if is_lost:
		var text := (
			"%s of %s is set in %s, and Godot cannot save that this scene takes it away."
			+ " Clear it in that scene and set it where it is wanted, or give another value here."
		)
		reply.fail(Codes.WOULD_NOT_PERSIST, text % [name, node.name, source.scene.resource_path])


func _keep_number(node: Node, name: String, default: Variant) -> void:
	var value: Variant = node.get(name)
	if value is float and default is float and not Equality.close(value, default):
		var difference: float = value - default
		if is_zero_approx(difference):
			_pin(node, name)


func _keep_layout(control: Control, written: String, is_own: bool) -> void:
	_checked_layouts[control] = true
	if control.get_parent() is Container:
		return
	var sources: Array[_NodeOrigins._Source] = []
	if not is_own:
		sources = _origins.sources_of(control)
	if sources and LayoutLoading.is_in_wrong_mode(control):
		_journal.notes.values(
			control, {"layout_mode": control.get(&"layout_mode")}, {"layout_mode": 1}
		)
		_journal.apply(control.set.bind(&"layout_mode", 1), LayoutLoading.restoring_step(control))
	var layers: Array[Dictionary] = []
	for source in sources:
		layers.push_front(source.values())
	for name in LayoutLoading.lost(control, written, layers, _pins(control)):
		_pin(control, name)


func _pin(node: Node, name: String) -> void:
	if name not in _pins(node):
		var pins := _pins(node) + [StringName(name)]
		var old: Variant = node.get(PINS)
		_journal.apply(
			_PropertyRef.put.bind(node, PINS, pins), _PropertyRef.put.bind(node, PINS, old)
		)
		_journal.notes.values(node, {PINS: old}, {PINS: pins})


# A dictionary of nodes is stored with their paths, and loading merges it into the other scene's.
static func _lacks_merged_key(node: Node, entries: Dictionary, theirs: Dictionary) -> bool:
	if ClassDB.is_parent_class(entries.get_typed_key_class_name(), &"Node"):
		return not entries.has_all(theirs.keys().map(node.get_node_or_null))
	var has_nodes := ClassDB.is_parent_class(entries.get_typed_value_class_name(), &"Node")
	return has_nodes and not entries.has_all(theirs.keys())


# Listing properties is slow. Of a class's own, only one with a revert value may drop out.
static func _is_always_saved(node: Node, name: String, value: Variant) -> bool:
	var is_declared := PropertyList.of_class(node.get_class()).has(name)
	return value != null and is_declared and not node.property_can_revert(name)


static func _pins(node: Node) -> Array:
	return node.get(PINS) if node.get(PINS) is Array else []
