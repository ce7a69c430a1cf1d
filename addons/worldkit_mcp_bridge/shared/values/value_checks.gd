@tool
extends RefCounted
## Checks of a value that has the right type: its range, where its path leads, and whether a scene
## can save it.

const Codes := preload("../../generated/codes.gd")
const _PropertyRef := preload("property_ref.gd")
const _Reply := preload("../../core/reply.gd")
const _Slot := preload("slot.gd")

## The NodePath property that does not start at its own node.
const ROOT_MOTION := "root_motion_track"


## A value outside the inspector's range fails for a script's export, which declares that range. For
## an engine property it is a warning, since the setter enforces the real limits.
static func check_range(property: _PropertyRef, label: String, reply: _Reply) -> void:
	if property.slot.hint != PROPERTY_HINT_RANGE:
		return
	var options := property.slot.hint_string.split(",")
	var value: Variant = property.read()
	if options.size() < 2 or (value is not float and value is not int):
		return
	var number: float = value
	var scale := PI / 180 if options.has("radians_as_degrees") else 1.0
	var low := -INF if options.has("or_less") else options[0].to_float() * scale
	var high := INF if options.has("or_greater") else options[1].to_float() * scale
	if is_equal_approx(number, clampf(number, low, high)):
		return
	var text := "%s is meant to be from %s to %s" % [label, low, high]
	if scale != 1.0:
		text += " (radians)"
	if property.is_script_variable:
		reply.fail(Codes.INVALID_VALUE, "%s, not %s. Give a value in that range." % [text, value])
	else:
		reply.warn("%s; the inspector would not allow %s." % [text, value])


## The NodePath to store. Tools name nodes from the root, so a path that was given as plain text
## and leads to a node only from there is taken to mean that node.
static func resolve_path(
	path: NodePath, is_plain_text: bool, property: _PropertyRef, root: Node, reply: _Reply
) -> NodePath:
	var node := property.holder as Node
	if node == null or path.is_empty() or path.is_absolute() or property.name == ROOT_MOTION:
		return path
	var target := _node_at(node, path, root)
	var from_root := _node_at(root, path, root) if target == null else null as Node
	if is_plain_text and from_root != null:
		var given := path
		var subnames := String(path.get_concatenated_subnames())
		target = from_root
		path = NodePath(String(node.get_path_to(target)) + (":" + subnames if subnames else ""))
		var text := 'A NodePath starts at its own node, so "%s" is stored as "%s".'
		reply.warn(text % [given, path])
	if target == null:
		var text := '%s: "%s" leads to no node yet. A NodePath starts at its own node.'
		reply.warn(text % [property.name, path])
	elif property.slot.hint == PROPERTY_HINT_NODE_PATH_VALID_TYPES:
		var classes := property.slot.hint_string
		if not _Slot.new({"type": TYPE_OBJECT, "class_name": classes}).accepts(target):
			var text := '%s must lead to a %s, and "%s" is a %s.'
			var kinds := classes.replace(",", " or ")
			reply.fail(Codes.INVALID_VALUE, text % [property.name, kinds, path, target.get_class()])
	return path


## A script that extends another kind of object would fail only when the game runs.
static func check_script(script: Script, holder: Object, reply: _Reply) -> void:
	var base := script.get_instance_base_type()
	if not base.is_empty() and not holder.is_class(base):
		var text := "%s extends %s, so it does not fit a %s. Change what it extends."
		reply.fail(Codes.INVALID_VALUE, text % [script.resource_path, base, holder.get_class()])


## Refuses the nodes and scenes that a scene file cannot refer to.
static func check_savable(value: Variant, slot: _Slot, root: Node, reply: _Reply) -> void:
	if value is Array:
		var item_slot := _Slot.new(slot.inner_info())
		for item: Variant in value:
			check_savable(item, item_slot, root, reply)
	elif value is Dictionary:
		var slots: Array[_Slot] = [_Slot.new(slot.inner_info(0)), _Slot.new(slot.inner_info(1))]
		for key: Variant in value:
			check_savable(key, slots[0], root, reply)
			check_savable(value[key], slots[1], root, reply)
	elif value is Node and slot.hint != PROPERTY_HINT_NODE_TYPE:
		var text := "Only a property exported as a node can save one. Store a NodePath instead."
		reply.fail(Codes.WOULD_NOT_PERSIST, text)
	elif value is Node and value != root and value.owner == null:
		var text := "%s was made by a script and is not saved, so nothing saved can refer to it."
		reply.fail(Codes.WOULD_NOT_PERSIST, text % value.name)
	elif value is PackedScene and root != null and value.resource_path == root.scene_file_path:
		var text := "A scene cannot refer to itself. Store its path as text, and load that."
		reply.fail(Codes.WOULD_NOT_PERSIST, text)


static func _node_at(start: Node, path: NodePath, root: Node) -> Node:
	var node := start.get_node_or_null(path)
	return node if node != null and (node == root or root.is_ancestor_of(node)) else null
