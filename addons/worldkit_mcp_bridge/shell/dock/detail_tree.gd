@tool
extends Tree
## The before and after of the chosen actions. Activating a row goes to its node or line.

const _DockPage := preload("dock_page.gd")
const _Entry := preload("../../editor/record/entry.gd")
const _NetChange := preload("../../editor/record/net_change.gd")

const MAX_ROWS := 1000
const TITLES: Array[String] = ["What", "Before", "After"]
## The first character of a line of a diff → its colour in the editor's theme.
const DIFF_COLORS: Dictionary[String, StringName] = {
	"+": &"success_color", "-": &"error_color", "@": &"font_disabled_color"
}

var _shown: Dictionary[String, Array] = {}


func _init() -> void:
	hide_root = true
	select_mode = SELECT_ROW
	column_titles_visible = true
	columns = TITLES.size()
	for column in columns:
		set_column_title(column, TITLES[column])
		set_column_title_alignment(column, HORIZONTAL_ALIGNMENT_LEFT)
		set_column_expand_ratio(column, 3 if column == 0 else 2)
		set_column_clip_content(column, true)
	# The signal comes while the old colours are still cached.
	theme_changed.connect(_fill, CONNECT_DEFERRED)


## [param rows] are as [method NetChange.rows] gives them.
func show_rows(rows: Dictionary[String, Array]) -> void:
	_shown = rows
	_fill()


## The file, node and line of the chosen row, or else of the first change. Empty if there is none.
func place() -> Array:
	var item := get_selected()
	if item == null and get_root() != null and get_root().get_child_count() > 0:
		item = get_root().get_child(0)
	return [] if item == null else item.get_metadata(0)


func _fill() -> void:
	clear()
	create_item()
	var count := 0
	for file in _shown:
		var heading := _add_wide(get_root(), _Entry.shown_path(file))
		heading.set_custom_font(0, get_theme_font(&"bold", &"EditorFonts"))
		heading.set_metadata(0, [file, "", 0])
		for row: _NetChange._Row in _shown[file].slice(0, maxi(MAX_ROWS - count, 0)):
			var item := _add_row(heading, row)
			item.set_metadata(0, [file, row.node, row.line])
			var is_change := not row.is_diff or row.what[0] in "+-"
			if is_change and heading.get_metadata(0) == [file, "", 0]:
				heading.set_metadata(0, item.get_metadata(0))
		count += _shown[file].size()
		if count > MAX_ROWS:
			var more := _add_wide(
				heading, "… and %d more" % mini(count - MAX_ROWS, _shown[file].size())
			)
			more.set_metadata(0, heading.get_metadata(0))


func _add_row(parent: TreeItem, row: _NetChange._Row) -> TreeItem:
	var item := _add_wide(parent, row.label().replace("\t", "    "))
	if row.has_values:
		item.set_expand_right(0, false)
		item.set_text(1, row.before)
		item.set_text(2, row.after)
		item.set_custom_color(1, get_theme_color(DIFF_COLORS["-"], &"Editor"))
		item.set_custom_color(2, get_theme_color(DIFF_COLORS["+"], &"Editor"))
	elif row.is_diff:
		item.set_custom_font(0, get_theme_font(&"source", &"EditorFonts"))
		if DIFF_COLORS.has(row.what[0]):
			item.set_custom_color(0, get_theme_color(DIFF_COLORS[row.what[0]], &"Editor"))
	return item


func _add_wide(parent: TreeItem, text: String) -> TreeItem:
	var item := create_item(parent)
	item.set_text(0, text.left(_DockPage.MAX_CELL))
	item.set_expand_right(0, true)
	return item
