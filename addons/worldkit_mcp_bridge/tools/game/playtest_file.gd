@tool
extends RefCounted
## A playtest as a file in the project: JSON with the arguments of godot_playtest, or a script.

const Codes := preload("../../generated/codes.gd")
const FileSync := preload("../../editor/files/file_sync.gd")
const _History := preload("../../editor/undo/history.gd")
const _Journal := preload("../../core/journal.gd")
const Limits := preload("../../generated/limits.gd")
const _PlaytestPlan := preload("../../generated/types/playtest_plan.gd")
const PlaytestScript := preload("../../editor/play/playtest_script.gd")
const PlaytestText := preload("../../editor/play/playtest_text.gd")
const ProjectPaths := preload("../../core/project_paths.gd")
const _Reply := preload("../../core/reply.gd")
const _Request := preload("../request.gd")
const TextFiles := preload("../../editor/files/text_files.gd")


static func is_script(path: String) -> bool:
	return path.get_extension().to_lower() == "gd"


static func read_text(path: String, reply: _Reply) -> String:
	if FileAccess.get_size(path) > Limits.REQUEST_BYTES:
		reply.fail(Codes.TOO_LARGE, "it has more than %d bytes." % Limits.REQUEST_BYTES)
	return "" if reply.failed else TextFiles.read(path)


static func read_json(path: String, reply: _Reply) -> _PlaytestPlan:
	var text := read_text(path, reply)
	return null if reply.failed else PlaytestText.parse(text, reply)


static func to_json_text(plan: _PlaytestPlan) -> String:
	var stored := {"version": Limits.PLAYTEST_VERSION}.merged(plan.to_json()).merged({"seed": 0})
	return JSON.stringify(stored, "\t", false, true) + "\n"


## The path to save at. Only a playtest may be replaced.
static func check_place(given: String, is_scripted: bool, reply: _Reply) -> String:
	var path := ProjectPaths.resolve(given, reply)
	if reply.failed:
		return ""
	if path.get_extension() != ("gd" if is_scripted else "json"):
		reply.fail(
			Codes.INVALID_PATH, "save_path must end in .json for steps, and in .gd for source."
		)
	elif FileAccess.file_exists(path) and not _holds_playtest(path):
		var text := "%s exists and is no playtest, so it is not replaced. Choose another path."
		reply.fail(Codes.ALREADY_EXISTS, text % path)
	TextFiles.check_no_unsaved_edits(path, reply)
	return path


## An undo step of its own, so that a test which finds a fault is kept too. False if the file
## does not hold the test.
static func write(path: String, text: String, history: _History, request: _Request) -> bool:
	var journal := _Journal.new()
	var outcome := _Reply.new()
	if not TextFiles.write(journal, path, text, outcome):
		request.warn("The playtest was not saved. " + outcome.message)
	elif not journal.is_empty():
		history.commit(journal, "Saved %s." % path, request.client, null)
		FileSync.take_in_soon([path])
	return not outcome.failed


static func _holds_playtest(path: String) -> bool:
	if is_script(path):
		return PlaytestScript.looks_like_one(read_text(path, _Reply.new()))
	return read_json(path, _Reply.new()) != null
