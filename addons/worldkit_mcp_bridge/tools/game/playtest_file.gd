@tool
extends RefCounted
## A playtest as a JSON file in the project: the arguments of godot_playtest, and a version.

const Codes := preload("../../generated/codes.gd")
const FileSync := preload("../../editor/files/file_sync.gd")
const _History := preload("../../editor/undo/history.gd")
const _Journal := preload("../../core/journal.gd")
const Limits := preload("../../generated/limits.gd")
const _PlaytestPlan := preload("../../generated/types/playtest_plan.gd")
const PlaytestText := preload("../../editor/play/playtest_text.gd")
const ProjectPaths := preload("../../core/project_paths.gd")
const _Reply := preload("../../core/reply.gd")
const _Request := preload("../request.gd")
const TextFiles := preload("../../editor/files/text_files.gd")


static func read(given: String, reply: _Reply) -> _PlaytestPlan:
	var path := ProjectPaths.resolve_file(given, reply)
	var fault := _Reply.new()
	var plan := null if reply.failed else _parse(path, fault) as _PlaytestPlan
	if fault.failed:
		reply.fail(fault.code, "%s is no playtest that can be run: %s" % [path, fault.message])
	return plan


## The path to save at. Only a playtest may be replaced.
static func check_place(given: String, reply: _Reply) -> String:
	var path := ProjectPaths.resolve(given, reply)
	if reply.failed:
		return ""
	if path.get_extension() != "json":
		reply.fail(Codes.INVALID_PATH, "save_path must end in .json.")
	elif FileAccess.file_exists(path) and _parse(path, _Reply.new()) == null:
		var text := "%s exists and is no playtest, so it is not replaced. Choose another path."
		reply.fail(Codes.ALREADY_EXISTS, text % path)
	TextFiles.check_no_unsaved_edits(path, reply)
	return path


## An undo step of its own, so that a test which finds a fault is kept too. False if the file
## does not hold the test.
static func write(path: String, plan: _PlaytestPlan, history: _History, request: _Request) -> bool:
	var stored := {"version": Limits.PLAYTEST_VERSION}.merged(plan.to_json()).merged({"seed": 0})
	var journal := _Journal.new()
	var outcome := _Reply.new()
	var text := JSON.stringify(stored, "\t", false, true) + "\n"
	if not TextFiles.write(journal, path, text, outcome):
		request.warn("The playtest was not saved. " + outcome.message)
	elif not journal.is_empty():
		history.commit(journal, "Saved %s." % path, request.client, null)
		FileSync.take_in_soon([path])
	return not outcome.failed


static func _parse(path: String, reply: _Reply) -> _PlaytestPlan:
	if FileAccess.get_size(path) > Limits.REQUEST_BYTES:
		reply.fail(Codes.TOO_LARGE, "it has more than %d bytes." % Limits.REQUEST_BYTES)
		return null
	return PlaytestText.parse(TextFiles.read(path), reply)
