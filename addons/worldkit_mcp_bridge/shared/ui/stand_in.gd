@tool
extends RefCounted
## Copies an interface without its scripts, to lay it out in another size or language. The real one
## would tell its scripts of the change, lose scroll positions, and need frames.

const BareCopy := preload("../nodes/bare_copy.gd")
const _Holders := preload("holders.gd")
const _Origin := preload("origin.gd")
const _Pace := preload("../../core/pace.gd")
const ShownText := preload("shown_text.gd")

## Setting one of these changes others, so anchors and offsets are copied apart.
const PLACING := {
	"layout_mode": true,
	"anchors_preset": true,
	"anchor_left": true,
	"anchor_top": true,
	"anchor_right": true,
	"anchor_bottom": true,
}
const FOCUS_LINKS: Array[StringName] = [
	&"focus_neighbor_left",
	&"focus_neighbor_top",
	&"focus_neighbor_right",
	&"focus_neighbor_bottom",
	&"focus_next",
	&"focus_previous",
]
const OF_2D: Array[StringName] = [
	&"transform", &"modulate", &"top_level", &"z_index", &"z_as_relative", &"show_behind_parent"
]
const WINDOW_LAYER := 1024

## By the copy.
var origins: Dictionary[Node, _Origin] = {}
var has_scripts := false

var _holders: _Holders
var _describe: Callable
## By the id of the original, which the person may delete between two frames.
var _copies: Dictionary[int, Node] = {}
## Each is a copy, one of its focus links, and the id of the original that it leads to.
var _links: Array[Array] = []


## [param describe] gives the origin of a real node.
func _init(holders: _Holders, describe: Callable) -> void:
	_holders = holders
	_describe = describe


## Adds copies of [param tops] to [param parent], which is outside the tree.
func build(tops: Array[Node], parent: Node, pace: _Pace) -> void:
	var pending := tops.map(func(top: Node) -> Array: return [top, parent])
	for entry: Array in pending:
		if (pace.is_due() and not await pace.pause()) or not _holders.check_count(_copies.size()):
			return
		var original: Node = entry[0] if is_instance_valid(entry[0]) else null
		if not _holders.check_present(original):
			return
		if not _holders.matters(original):
			continue
		var holder: Node = entry[1]
		var copy := _add(original, holder)
		if copy != null and _is_shown(original):
			for child in _Origin.children_of(original):
				pending.append([child, copy])
	for link in _links:
		var from: Node = link[0]
		var property: StringName = link[1]
		var to: Node = _copies.get(link[2])
		from.set(property, NodePath() if to == null else from.get_path_to(to))


# Hidden controls are copied too, without their children: tabs and focus links count on them.
func _add(original: Node, parent: Node) -> Node:
	var copy: Node
	if parent is GraphEdit and parent.has_node(NodePath(original.name)):
		# A GraphEdit makes this child itself.
		origins[parent.get_node(NodePath(original.name))] = _describe.call(original)
		return null
	if original is Control:
		copy = _copy_control(original as Control)
	elif original is PopupMenu and parent is MenuBar:
		parent.add_child(_menu_title(original as PopupMenu))
		return null
	elif not _is_shown(original):
		return null
	elif original is Window:
		var layer := CanvasLayer.new()
		layer.layer = WINDOW_LAYER
		parent.add_child(layer)
		parent = layer
		copy = _frame_for(original as Window)
	else:
		copy = _copy_holder(original)
	copy.name = original.name
	copy.auto_translate_mode = original.auto_translate_mode
	if original.get_translation_domain():
		copy.set_translation_domain(original.get_translation_domain())
	parent.add_child(copy)
	_copies[original.get_instance_id()] = copy
	has_scripts = has_scripts or original.get_script() != null
	if copy is Control:
		origins[copy] = _describe.call(original)
	return copy


func _copy_control(original: Control) -> Control:
	var copy := BareCopy.of(original, PLACING) as Control
	for side: Side in [SIDE_LEFT, SIDE_TOP, SIDE_RIGHT, SIDE_BOTTOM]:
		copy.set_anchor(side, original.get_anchor(side), true)
		copy.set_offset(side, original.get_offset(side))
	_copy_item_modes(original, copy)
	var has_own_size := original.get_script() != null and original.has_method(&"_get_minimum_size")
	var is_filled_by_code := original is RichTextLabel and str(original.get(&"text")).is_empty()
	if is_filled_by_code:
		(copy as RichTextLabel).add_text((original as RichTextLabel).get_parsed_text())
	if has_own_size or is_filled_by_code or not _is_shown(original):
		copy.custom_minimum_size = original.get_combined_minimum_size()
	var window := original.get_parent() as Window
	if window != null and window.get_parent() == null and window.theme != null:
		copy.theme = _merged(window.theme, original.theme)
	for link in FOCUS_LINKS:
		var path: NodePath = original.get(link)
		if not path.is_empty() and original.has_node(path):
			_links.append([copy, link, original.get_node(path).get_instance_id()])
	return copy


# Whether an item is translated is no property.
static func _copy_item_modes(original: Control, copy: Control) -> void:
	var from: Node = ShownText.menu_of(original)
	var to: Node = ShownText.menu_of(copy)
	if original is ItemList:
		from = original
		to = copy
	var count: int = 0 if from == null else min(from.get(&"item_count"), to.get(&"item_count"))
	for index in count:
		var mode: int = from.call(&"get_item_auto_translate_mode", index)
		if mode != Node.AUTO_TRANSLATE_MODE_INHERIT:
			to.call(&"set_item_auto_translate_mode", index, mode)


# The theme of the game's window reaches its controls, and would not reach the stage.
static func _merged(outer: Theme, inner: Theme) -> Theme:
	if inner == null:
		return outer
	var both := outer.duplicate() as Theme
	both.merge_with(inner)
	return both


static func _copy_holder(original: Node) -> Node:
	if original is CanvasLayer or original is SubViewport:
		var copy := BareCopy.of(original)
		if copy is SubViewport:
			# Outside the tree, a viewport has no canvas to move.
			var view := (original as SubViewport).canvas_transform
			copy.tree_entered.connect((copy as SubViewport).set_canvas_transform.bind(view))
		return copy
	if original is not Node2D:
		return Node.new()
	var flat := Node2D.new()
	for property in OF_2D:
		flat.set(property, original.get(property))
	return flat


# A real window would take the focus, or open on the desktop. The frame keeps its distance from the
# middle of the screen, as a dialog does.
static func _frame_for(window: Window) -> Control:
	var frame := Control.new()
	var corner := -Vector2(window.size) / 2
	if window.is_embedded() and not Engine.is_editor_hint():
		var screen := window.get_tree().root.get_visible_rect()
		corner = Vector2(window.position) - screen.size / 2
	frame.theme = window.theme
	for side: Side in [SIDE_LEFT, SIDE_TOP, SIDE_RIGHT, SIDE_BOTTOM]:
		frame.set_anchor(side, 0.5, true)
	frame.set_begin(corner)
	frame.set_end(corner + Vector2(window.size))
	return frame


static func _menu_title(menu: PopupMenu) -> PopupMenu:
	var copy := PopupMenu.new()
	copy.name = menu.name
	copy.title = menu.title
	return copy


# Until its first frame, a TabContainer hides all of its tabs.
static func _is_shown(node: Node) -> bool:
	var tabs := node.get_parent() as TabContainer
	if tabs != null and tabs.get_current_tab_control() == node:
		return true
	return node is Node3D or node.get(&"visible") != false
