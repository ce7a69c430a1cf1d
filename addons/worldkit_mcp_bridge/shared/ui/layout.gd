@tool
extends RefCounted
## Has containers place their children now. Godot leaves that to the end of a frame, and a frozen
## game has none.

const _Pace := preload("../../core/pace.gd")

## Wrapped text gets its height from its width, so sizes go up and down the tree a few times.
const MAX_ROUNDS := 8


## Only for a stand-in: the real nodes' scripts would notice.
static func settle(top: Node, pace: _Pace) -> void:
	var controls: Array[Control] = []
	for control: Control in top.find_children("", "Control", true, false):
		if control.is_visible_in_tree():
			controls.append(control)
			if control is TabContainer:
				_show_tab(control as TabContainer)
	var before: Array[Rect2] = []
	for _round in MAX_ROUNDS:
		for control in controls:
			control.update_minimum_size()
		var rects: Array[Rect2] = []
		for control in controls:
			if pace.is_due() and not await pace.pause():
				return
			# Setting an anchor is the one way to have a control take its minimum size at once.
			control.set_anchor(SIDE_LEFT, control.anchor_left, true)
			if control is Container:
				control.notification(Container.NOTIFICATION_SORT_CHILDREN)
			rects.append(control.get_rect())
		if rects == before:
			return
		before = rects


## Whether a container has yet to place this control, as before a game's first frame.
static func is_pending(control: Control) -> bool:
	if Engine.get_process_frames() == 0 and Engine.get_physics_frames() == 0:
		return true
	var lack := control.get_combined_minimum_size() - control.size
	if maxf(lack.x, lack.y) > 1:
		return true
	var row := control.get_parent() as BoxContainer
	if row == null or control.get_index() == 0 or control.top_level:
		return false
	var first := row.get_child(0) as Control
	var are_stacked := first != null and first.visible and first.position == control.position
	return are_stacked and not first.top_level and first.get_rect().has_area()


# A TabContainer does this in a deferred call of its own.
static func _show_tab(tabs: TabContainer) -> void:
	var bar := tabs.get_tab_bar()
	for style: String in ["tab_selected", "tab_unselected", "tab_hovered", "tab_disabled"]:
		bar.add_theme_stylebox_override(style, tabs.get_theme_stylebox(style))
	bar.add_theme_font_override(&"font", tabs.get_theme_font(&"font"))
	bar.add_theme_font_size_override(&"font_size", tabs.get_theme_font_size(&"font_size"))
	var page := tabs.get_current_tab_control()
	if page == null:
		return
	page.show()
	var margins := tabs.get_theme_stylebox(&"tabbar_background").get_minimum_size()
	var header := bar.get_minimum_size().y + margins.y if tabs.tabs_visible else 0.0
	var header_side := SIDE_TOP if tabs.tabs_position == TabContainer.POSITION_TOP else SIDE_BOTTOM
	for side: Side in [SIDE_LEFT, SIDE_TOP, SIDE_RIGHT, SIDE_BOTTOM]:
		var inset := tabs.get_theme_stylebox(&"panel").get_margin(side)
		inset += header if side == header_side else 0.0
		var is_far := side >= SIDE_RIGHT
		page.set_anchor_and_offset(side, float(is_far), -inset if is_far else inset, true)
