@tool
extends "dock_page.gd"
## The latest verdicts of tests and findings of the explorer, the newest on top. A playtest can be
## played again in a window.

const _Dispatcher := preload("../dispatch/dispatcher.gd")
const Entry := preload("../../editor/record/entry.gd")
const _Job := preload("../dispatch/job.gd")
const Places := preload("places.gd")
const _Results := preload("../../editor/play/results.gd")

const _Kind := _Results._Kind
const COLUMNS: Dictionary[String, Vector2i] = {
	"Result": Vector2i(76, 0), "Name": Vector2i(120, 1), "Time": Vector2i(76, 0)
}

var _results: _Results
var _dispatcher: _Dispatcher
var _details: TextEdit
var _replay: Button
var _show: Button
var _chosen: _Results._Entry
## Null unless a replay is under way.
var _job: _Job


func _init(results: _Results, dispatcher: _Dispatcher) -> void:
	super(COLUMNS)
	name = "Tests"
	_results = results
	_dispatcher = dispatcher
	list.name = "Results"
	list.accessibility_name = "Results of tests"
	list.hide_folding = true
	list.item_selected.connect(_on_chosen)
	list.item_activated.connect(_on_replay)
	_replay = _add_button("Replay", "Play it again in a window, in real time. (Enter)", _on_replay)
	_show = _add_button("Show", "Go to where it failed.", _go)
	_details = _add_text(
		"Verdict", "Tests that assistants run, and what the explorer finds, are listed here."
	)
	results.changed.connect(outdate)
	dispatcher.runner.finished.connect(_on_finished)
	_enable_buttons()


func _fill() -> void:
	list.clear()
	list.create_item()
	for entry in _results.entries:
		var word := "Passed" if entry.has_passed else "Failed"
		if entry.kind != _Kind.TEST:
			word = "Found" if entry.kind == _Kind.FINDING else "Reached"
		var time := Entry.as_local(entry.unix_time).get_slice(" ", 1)
		var row := _add_row(list.get_root(), [word, entry.name, time], 0)
		var is_good := entry.has_passed or entry.kind == _Kind.ROUTE
		row.set_custom_color(0, _color(&"success_color" if is_good else &"error_color"))
		row.set_metadata(0, entry)
		if _chosen != null and [entry.kind, entry.name] == [_chosen.kind, _chosen.name]:
			list.set_block_signals(true)
			row.select(0)
			list.set_block_signals(false)
			_chosen = entry


func _enable_buttons() -> void:
	_replay.disabled = _job != null or _chosen == null or _chosen.playtest.is_empty()
	_show.disabled = _chosen == null or _chosen.path.is_empty()


func _on_chosen() -> void:
	_chosen = list.get_selected().get_metadata(0)
	var place := "%s:%d" % [_chosen.path, _chosen.line] if _chosen.line > 0 else _chosen.path
	var source := str(_chosen.playtest.get("source", ""))
	_details.text = "\n\n".join([_chosen.message, place, source].filter(len))
	_enable_buttons()


func _go() -> void:
	var problem := Places.go_to(_chosen.path, "", _chosen.line)
	if problem:
		_details.text += "\n\n" + problem


func _on_replay() -> void:
	if _replay.disabled:
		return
	var arguments := _chosen.playtest.merged({"headless": false, "real_time": true}, true)
	arguments.erase("save_path")
	_details.text = "Playing…"
	_job = _dispatcher.accept_from_person("godot_playtest", arguments)
	_enable_buttons()
	if _job.is_finished:
		_on_finished(_job)


func _on_finished(job: _Job) -> void:
	if job == _job:
		_job = null
		_details.text = "\n\n".join([job.message] + job.warnings)
		_enable_buttons()
