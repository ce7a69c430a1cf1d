@tool
extends Tree
## The newest calls, the newest on top. Rows are made only while it shows, a few times a second.

signal call_chosen(entry: _CallEntry)

const _CallEntry := preload("call_entry.gd")

const MAX_CALLS := 200
const REPAINT_SECONDS := 0.3
const MAX_CELL := 200
## Title → the least width at the editor's 100% scale, and the share of the spare width.
const COLUMNS: Dictionary[String, Vector2i] = {
	"Time": Vector2i(76, 0),
	"Client": Vector2i(60, 2),
	"Tool": Vector2i(90, 3),
	"Target": Vector2i(60, 4),
	"Outcome": Vector2i(70, 3),
	"Took": Vector2i(86, 0),
}
const OUTCOME_COLUMN := 4

var _unshown: Array[_CallEntry] = []
var _repaint := Timer.new()


func _init() -> void:
	hide_root = true
	hide_folding = true
	select_mode = SELECT_ROW
	allow_reselect = true
	column_titles_visible = true
	columns = COLUMNS.size()
	for column in columns:
		var title: String = COLUMNS.keys()[column]
		var width := COLUMNS[title]
		set_column_title(column, title)
		set_column_title_alignment(column, HORIZONTAL_ALIGNMENT_LEFT)
		set_column_custom_minimum_width(column, int(width.x * EditorInterface.get_editor_scale()))
		set_column_expand(column, width.y > 0)
		set_column_expand_ratio(column, maxi(width.y, 1))
		set_column_clip_content(column, true)
	create_item()
	_repaint.one_shot = true
	_repaint.timeout.connect(_show_new_calls)
	add_child(_repaint)
	visibility_changed.connect(_show_new_calls)
	item_selected.connect(func() -> void: call_chosen.emit(get_selected().get_metadata(0)))


func add(entry: _CallEntry) -> void:
	_unshown.append(entry)
	if _unshown.size() > MAX_CALLS:
		_unshown.pop_front()
	if _repaint.is_stopped() and is_visible_in_tree():
		_repaint.start(REPAINT_SECONDS)


func forget() -> void:
	_unshown.clear()
	clear()
	create_item()


func _show_new_calls() -> void:
	if not is_visible_in_tree():
		return
	var surplus := get_root().get_child_count() + _unshown.size() - MAX_CALLS
	for row: TreeItem in get_root().get_children().slice(-surplus) if surplus > 0 else []:
		row.free()
	for entry in _unshown:
		_fill(create_item(get_root(), 0), entry)
	_unshown.clear()


func _fill(row: TreeItem, entry: _CallEntry) -> void:
	var bias_minutes: int = Time.get_time_zone_from_system().bias
	var cells: Array[String] = [
		Time.get_time_string_from_unix_time(int(entry.unix_time) + bias_minutes * 60),
		entry.client,
		entry.tool.trim_prefix("godot_").trim_prefix("worldkit_"),
		("game: " if entry.is_in_game else "") + entry.target,
		entry.code,
		"%.1f s" % (entry.usec / 1e6) if entry.usec >= 1e6 else "%.1f ms" % (entry.usec / 1e3),
	]
	for column in columns:
		row.set_text(column, cells[column].left(MAX_CELL).replace("\n", " "))
	row.set_metadata(0, entry)
	var color := get_theme_color(&"error_color" if entry.failed else &"success_color", &"Editor")
	row.set_custom_color(OUTCOME_COLUMN, color)
