@tool
extends RefCounted
## Measures the items of a list, a tree or a row of tabs, each of which is trimmed on its own.

const ShownText := preload("shown_text.gd")
const TextFit := preload("text_fit.gd")
const Wording := preload("../../core/wording.gd")

const WRAPPING := (
	TextServer.BREAK_MANDATORY | TextServer.BREAK_WORD_BOUND | TextServer.BREAK_GRAPHEME_BOUND
)


## Which items are cut, in words; empty if none is, or the control has no items.
static func cut_of(control: Control) -> String:
	var cut := PackedStringArray()
	if control is ItemList:
		cut = _of_list(control as ItemList)
	elif control is Tree:
		cut = _of_tree(control as Tree)
	elif control is TabBar:
		cut = _of_tabs(control as TabBar)
	elif control is TabContainer:
		cut = _of_tabs((control as TabContainer).get_tab_bar())
	for index in cut.size():
		cut[index] = Wording.quoted(Wording.clipped(cut[index], 40))
	return "It trims %d item(s): %s." % [cut.size(), Wording.listed(cut, 3)] if cut else ""


static func _of_list(list: ItemList) -> PackedStringArray:
	# A list finds out whether it needs a scroll bar only as it is drawn.
	list.force_update_list_size()
	var gap := maxi(list.get_theme_constant(&"h_separation"), 0)
	var width := float(list.fixed_column_width + gap) if list.fixed_column_width > 0 else INF
	if list.wraparound_items:
		var bar := list.get_v_scroll_bar()
		var inner := list.size.x - list.get_theme_stylebox(&"panel").get_minimum_size().x
		width = minf(width, inner - (bar.get_minimum_size().x if bar.visible else 0.0))
	var cut := PackedStringArray()
	for index in mini(list.item_count, ShownText.MAX_ITEMS):
		var mode := list.get_item_auto_translate_mode(index)
		var text := ShownText.of_item(list, [list.get_item_text(index), mode])
		var room := width - gap / 2.0 - _icon_room(list, index)
		var is_cut := _is_wider(list, text, room)
		if is_cut and list.icon_mode == ItemList.ICON_MODE_TOP:
			is_cut = _count_lines(list, text, room) > list.max_text_lines
		if is_cut:
			cut.append(text)
	return cut


static func _icon_room(list: ItemList, index: int) -> float:
	var icon := list.get_item_icon(index)
	if icon == null or list.icon_mode == ItemList.ICON_MODE_TOP:
		return 0
	var region := list.get_item_icon_region(index)
	var width := region.size.x if region.has_area() else float(icon.get_width())
	if list.fixed_icon_size.x > 0 and list.fixed_icon_size.y > 0:
		width = list.fixed_icon_size.x
	return width * list.icon_scale + list.get_theme_constant(&"icon_margin")


static func _of_tree(tree: Tree) -> PackedStringArray:
	var cut := PackedStringArray()
	for row in ShownText.rows_of(tree):
		for column in tree.columns:
			var mode := row.get_auto_translate_mode(column)
			var text := ShownText.of_item(tree, [row.get_text(column), mode])
			var wraps := row.get_autowrap_mode(column) != TextServer.AUTOWRAP_OFF
			var is_plain := row.get_cell_mode(column) != TreeItem.CELL_MODE_RANGE
			if not text or wraps or not is_plain or row.get_expand_right(column):
				continue
			var font := row.get_custom_font(column)
			var size := row.get_custom_font_size(column)
			if _is_wider(tree, text, _cell_room(row, column), font, size):
				cut.append(text)
	return cut


static func _cell_room(row: TreeItem, column: int) -> float:
	var tree := row.get_tree()
	var room := float(tree.get_column_width(column))
	var above := row.get_parent()
	while column == 0 and above != null:
		if above.get_parent() != null or not tree.hide_root:
			room -= tree.get_theme_constant(&"item_margin")
		above = above.get_parent()
	if column == 0 and not (tree.hide_folding or row.disable_folding):
		room -= tree.get_theme_constant(&"item_margin")
	if row.get_icon(column) != null:
		var width := row.get_icon(column).get_width()
		var region := row.get_icon_region(column)
		width = int(region.size.x) if region.has_area() else width
		var themed := tree.get_theme_constant(&"icon_max_width")
		for most: int in [row.get_icon_max_width(column), themed]:
			width = mini(width, most) if most > 0 else width
		room -= width
	for index in row.get_button_count(column):
		room -= row.get_button(column, index).get_width()
	return room


static func _of_tabs(bar: TabBar) -> PackedStringArray:
	var cut := PackedStringArray()
	for index in mini(bar.tab_count, ShownText.MAX_ITEMS) if bar.max_tab_width > 0 else 0:
		var text := ShownText.of_item(bar, [bar.get_tab_title(index)])
		var style := &"tab_selected" if index == bar.current_tab else &"tab_unselected"
		var room := bar.max_tab_width - bar.get_theme_stylebox(style).get_minimum_size().x
		if not bar.is_tab_hidden(index) and _is_wider(bar, text, room):
			cut.append(text)
	return cut


static func _is_wider(
	control: Control, text: String, room: float, font: Font = null, size := 0
) -> bool:
	font = font if font != null else TextFit.font_of(control)
	size = size if size > 0 else control.get_theme_font_size(&"font_size")
	var width := font.get_multiline_string_size(text, HORIZONTAL_ALIGNMENT_LEFT, -1, size).x
	return not text.is_empty() and width > room + TextFit.SLACK


static func _count_lines(control: Control, text: String, room: float) -> int:
	var paragraph := TextParagraph.new()
	paragraph.break_flags = WRAPPING
	paragraph.width = room
	paragraph.add_string(text, TextFit.font_of(control), control.get_theme_font_size(&"font_size"))
	return paragraph.get_line_count()
