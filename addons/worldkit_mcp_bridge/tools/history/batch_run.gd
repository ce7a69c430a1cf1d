@tool
extends RefCounted
## Runs the steps of one godot_batch in turn, and keeps as much of their answers as its reply holds.
##
## The server sends neighbouring steps with the same tool and argument names as one table, since
## Godot takes longer to parse a step than to run it. Its first row is the names.

const _Batch := preload("../../generated/tools/batch.gd")
const Codes := preload("../../generated/codes.gd")
const Limits := preload("../../generated/limits.gd")
const _Page := preload("../../core/page.gd")
const _Reply := preload("../../core/reply.gd")
const _Request := preload("../request.gd")
const _StepAnswer := preload("../../generated/types/step_answer.gd")

## Some clients cut a reply at 10 KB.
const RESULTS_BYTES := 8000
## How many of a batch's edits its undo entry names.
const NAMED_EDITS := 2

var _request: _Request
## Counts the steps that have succeeded.
var _result := _Batch._Result.new(0, false, [], false)
var _page := _Page.new(Limits.BATCH_STEPS, RESULTS_BYTES).into(_result.results)
var _edits := PackedStringArray()


func _init(request: _Request) -> void:
	_request = request


func answer(args: _Batch._Args) -> _Batch._Result:
	if not _check_tables(args.steps):
		return null
	for table in args.steps:
		var failed: _Reply = _request.run_steps.call(table.tool, table.arguments, _on_step_done)
		if failed != null:
			_fail(table.tool, failed)
			return null
	_result.dry_run = args.dry_run
	var named := _edits.slice(0, NAMED_EDITS)
	if _edits.size() > NAMED_EDITS:
		named.append("…")
	var text := "Ran %d step(s): %s."
	if args.dry_run:
		var remains := _roll_back()
		text = "Tried %d step(s): %s. " + (remains if remains else "Nothing was kept.")
	_request.say(text % [_result.step_count, "; ".join(named) if named else "no change"])
	return _result


func _check_tables(tables: Array[_Batch._Step]) -> bool:
	var count := 0
	for table in tables:
		if not _is_table(table.arguments):
			var text := "The arguments of steps[%d] are no table."
			_request.fail(Codes.INVALID_ARGUMENT, text % count)
			return false
		count += len(table.arguments) - 1
	if count > Limits.BATCH_STEPS:
		_request.fail(Codes.TOO_LARGE, "steps is longer than the limit of %d." % Limits.BATCH_STEPS)
	return not _request.failed


static func _is_table(rows: Variant) -> bool:
	if rows is not Array or len(rows) < 2:
		return false
	for row: Variant in rows:
		if row is not Array or len(row) != len(rows[0]):
			return false
	return true


# The next step is given the same reply.
func _on_step_done(step: _Reply, is_edit: bool) -> void:
	for warning in step.warnings:
		_request.warn("steps[%d]: %s" % [_result.step_count, warning])
	_result.step_count += 1
	if is_edit and _edits.size() <= NAMED_EDITS:
		_edits.append(step.message.get_slice(". ", 0).trim_suffix("."))
	if not _result.truncated:
		_result.truncated = not _page.add(_StepAnswer.new(step.message, step.data))
	step.wants_result = not _result.truncated or _edits.size() <= NAMED_EDITS


func _fail(tool: String, step: _Reply) -> void:
	_request.warnings.clear()
	var text := "steps[%d] (%s) failed, so nothing was changed. %s"
	var remains := _roll_back()
	if remains:
		text = "steps[%d] (%s) failed. %s " + remains
	var details := step.data.merged({"failed_step": _result.step_count})
	_request.fail(step.code, text % [_result.step_count, tool, step.message], details)


# Says what may be left of the steps; empty if nothing is.
func _roll_back() -> String:
	if not _request.journal.roll_back(_request):
		return "The warnings list what was not reverted."
	if _request.journal.has_run_script:
		return "The steps were taken back, but a @tool setter ran, whose other effects may stay."
	return ""
