@tool
extends "dock_page.gd"
## The newest calls, the newest on top, with their answers.

const _Job := preload("../dispatch/job.gd")
const Places := preload("places.gd")

const MAX_CALLS := 200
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
var _details: TextEdit


func _init() -> void:
	super(COLUMNS)
	name = "Log"
	list.name = "Calls"
	list.accessibility_name = "Calls of assistants"
	list.hide_folding = true
	list.size_flags_stretch_ratio = 2.5
	list.item_selected.connect(_on_chosen)
	_add_button("Clear", "Empty the list of calls.", _forget)
	_details = _add_text("Details", "Choose a call to see its answer and select its node.")


func add(job: _Job) -> void:
	_unshown.append(_Entry.new(job))
	if _unshown.size() > MAX_CALLS:
		_unshown.pop_front()
	outdate()


func _fill() -> void:
	var root := list.get_root()
	var surplus := root.get_child_count() + _unshown.size() - MAX_CALLS
	for row: TreeItem in root.get_children().slice(-surplus) if surplus > 0 else []:
		row.free()
	for entry in _unshown:
		_add_row(root, entry.cells, 0).set_metadata(0, entry)
	_unshown.clear()
	for row in root.get_children():
		var entry: _Entry = row.get_metadata(0)
		row.set_custom_color(OUTCOME_COLUMN, _color(entry.color))


func _forget() -> void:
	_unshown.clear()
	list.clear()
	list.create_item()
	_details.clear()


func _on_chosen() -> void:
	var entry: _Entry = list.get_selected().get_metadata(0)
	var problem := Places.select(instance_from_id(entry.node_id) as Node) if entry.node_id else ""
	_details.text = entry.details + ("\n\n" + problem if problem else "")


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
