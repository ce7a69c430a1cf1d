@tool
extends Tree
## The newest calls, the newest on top. Rows are made only while it shows, a few times a second.

signal call_chosen(entry: _Entry)

const _Job := preload("../dispatch/job.gd")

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
## The first of these that a call has says what it was aimed at.
const TARGET_ARGUMENTS := ["node_path", "path", "scene_path", "parent_path", "name", "type"]
const MAX_SOURCE := 100_000

var _unshown: Array[_Entry] = []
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


func add(job: _Job) -> void:
	_unshown.append(_Entry.new(job))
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
		var row := create_item(get_root(), 0)
		row.set_metadata(0, entry)
		row.set_custom_color(OUTCOME_COLUMN, get_theme_color(entry.color, &"Editor"))
		for column in columns:
			row.set_text(column, entry.cells[column].left(MAX_CELL).replace("\n", " "))
	_unshown.clear()


## What is kept of one finished call.
class _Entry:
	var cells: Array[String]
	var color: StringName
	var details: String
	## An id, so that it follows the node through renames and keeps nothing alive. Zero for no node.
	var node_id := 0

	func _init(job: _Job) -> void:
		var msec := (Time.get_ticks_usec() - job.received_usec) / 1e3
		var target := _target_of(job)
		cells = [
			Time.get_time_string_from_system(),
			job.client.name,
			job.tool.trim_prefix("godot_").trim_prefix("worldkit_"),
			("game: " if job.targets_game else "") + target,
			job.code,
			"%.1f s" % (msec / 1e3) if msec >= 1e3 else "%.1f ms" % msec,
		]
		color = &"error_color" if job.failed else &"success_color"
		var source := str(job.args.get("source", ""))
		details = job.message + ("\n\n" + source.left(MAX_SOURCE) if source else "")
		if source.length() > MAX_SOURCE:
			details += "\n… and %d more characters" % (source.length() - MAX_SOURCE)
		var names_node := job.args.has("node_path") or job.data.has("path")
		if names_node and not job.targets_game and is_instance_valid(job.root):
			var node := null if ":" in target else job.root.get_node_or_null(target) as Node
			node_id = 0 if node == null else node.get_instance_id()

	static func _target_of(job: _Job) -> String:
		if job.data.get("path") is String:
			return job.data.path
		for argument: String in TARGET_ARGUMENTS:
			if job.args.get(argument) is String:
				return job.args[argument]
		if job.data.has("failed_step"):
			return "steps[%d]" % job.data.failed_step
		var count := 0
		for step: Dictionary in job.args.get("steps", []):
			# The steps of a batch come in tables, each under a row of names.
			count += len(step.arguments) - 1 if step.get("arguments") is Array else 1
		return "%d steps" % count if count > 0 else ""
