@tool
extends RefCounted
## Runs the steps of one godot_batch in turn, and keeps as much of their answers as its reply holds.

const _BulkWriter := preload("bulk_writer.gd")
const Limits := preload("../../generated/limits.gd")
const _Page := preload("../../core/page.gd")
const _Reply := preload("../../core/reply.gd")
const _Request := preload("../request.gd")
const StepRuns := preload("step_runs.gd")

## Some clients cut a reply at 10 KB.
const RESULTS_BYTES := 8000
## How many of a batch's edits its undo entry names.
const NAMED_EDITS := 2

## The steps that have succeeded.
var count := 0
var results := _Page.new(Limits.BATCH_STEPS, RESULTS_BYTES)
var is_truncated := false

var _request: _Request
var _bulk: _BulkWriter
var _edits := PackedStringArray()


func _init(request: _Request) -> void:
	_request = request
	_bulk = _BulkWriter.new(request.root, request.journal)


## Stops at the first step that fails, and returns it; null if none does.
func run(runs: Array[Dictionary]) -> _Request:
	for step_run in runs:
		var tool: String = step_run.tool
		var names: Array = step_run.names
		var is_bulk := _BulkWriter.takes(tool, names)
		for row: Array in step_run.rows:
			if not (is_bulk and _bulk.write(row)):
				var step := _run_step(tool, StepRuns.arguments(names, row))
				if step.failed:
					return step
			elif not is_truncated or (_bulk.is_changed and _edits.size() <= NAMED_EDITS):
				_note(_bulk.answer(StepRuns.arguments(names, row)), _bulk.is_changed)
			count += 1
	return null


func summary() -> String:
	var named := _edits.slice(0, NAMED_EDITS)
	if _edits.size() > NAMED_EDITS:
		named.append("…")
	return "%d step(s): %s" % [count, "; ".join(named) if named else "no change"]


func _run_step(tool: String, arguments: Dictionary) -> _Request:
	_bulk.interrupt()
	var size_before := _request.journal.size()
	var step: _Request = _request.run_step.call(tool, arguments)
	if not step.failed:
		_note(step, _request.journal.size() > size_before)
	return step


func _note(step: _Reply, is_edit: bool) -> void:
	for warning in step.warnings:
		_request.warn("steps[%d]: %s" % [count, warning])
	if is_edit and _edits.size() <= NAMED_EDITS:
		_edits.append(step.message.get_slice(". ", 0).trim_suffix("."))
	is_truncated = is_truncated or not results.add({"message": step.message, "data": step.data})
