@tool
extends SplitContainer
## The base of the dock's pages: a list beside the details of its chosen row. Rows are made only
## while the page shows, a few times a second.


const REPAINT_SECONDS := 0.3
const MAX_CELL := 200

var list := Tree.new()
## The right half, below its buttons.
var side := VBoxContainer.new()

var _buttons := HFlowContainer.new()
var _repaint := Timer.new()
var _is_outdated := true


## [param columns] maps each title to the least width at the editor's 100% scale, and the share of
## the spare width.
func _init(columns: Dictionary[String, Vector2i]) -> void:
	list.hide_root = true
	list.select_mode = Tree.SELECT_ROW
	list.allow_reselect = true
	list.column_titles_visible = true
	list.columns = columns.size()
	for column in list.columns:
		var title: String = columns.keys()[column]
		var width := columns[title]
		list.set_column_title(column, title)
		list.set_column_title_alignment(column, HORIZONTAL_ALIGNMENT_LEFT)
		list.set_column_custom_minimum_width(
			column, int(width.x * EditorInterface.get_editor_scale())
		)
		list.set_column_expand(column, width.y > 0)
		list.set_column_expand_ratio(column, maxi(width.y, 1))
		list.set_column_clip_content(column, true)
	list.create_item()
	side.add_child(_buttons)
	for pane: Control in [list, side]:
		pane.size_flags_horizontal = SIZE_EXPAND_FILL
		pane.size_flags_vertical = SIZE_EXPAND_FILL
		add_child(pane)
	_repaint.one_shot = true
	_repaint.timeout.connect(_fill_if_shown)
	add_child(_repaint)
	visibility_changed.connect(_fill_if_shown)
	theme_changed.connect(outdate)


func outdate() -> void:
	_is_outdated = true
	# The theme arrives as the page enters the tree, before its timer does.
	if is_visible_in_tree() and _repaint.is_inside_tree() and _repaint.is_stopped():
		_repaint.start(REPAINT_SECONDS)


# Brings the list up to date.
func _fill() -> void:
	pass


func _add_button(title: String, hint: String, pressed: Callable) -> Button:
	var button := Button.new()
	button.name = title
	button.text = title
	button.tooltip_text = hint
	button.pressed.connect(pressed)
	_buttons.add_child(button)
	return button


func _add_text(title: String, placeholder: String) -> TextEdit:
	var text := TextEdit.new()
	text.name = title
	text.editable = false
	text.tab_input_mode = false
	text.wrap_mode = TextEdit.LINE_WRAPPING_BOUNDARY
	text.placeholder_text = placeholder
	text.size_flags_vertical = SIZE_EXPAND_FILL
	var set_font := func() -> void:
		text.add_theme_font_override(&"font", get_theme_font(&"source", &"EditorFonts"))
	theme_changed.connect(set_font, CONNECT_DEFERRED)
	side.add_child(text)
	return text


func _add_row(parent: TreeItem, cells: Array, index := -1) -> TreeItem:
	var row := list.create_item(parent, index)
	for column in cells.size():
		row.set_text(column, str(cells[column]).left(MAX_CELL).replace("\n", " "))
	return row


func _color(color: StringName) -> Color:
	return get_theme_color(color, &"Editor")


func _fill_if_shown() -> void:
	if _is_outdated and is_visible_in_tree():
		_is_outdated = false
		_fill()
