@tool
extends RefCounted
## The test that the arguments of godot_playtest give or name, checked before any game is started.

const Codes := preload("../../generated/codes.gd")
const Diagnostics := preload("../../editor/scripts/diagnostics.gd")
const GDScriptCompiler := preload("../../editor/scripts/gdscript_compiler.gd")
const Limits := preload("../../generated/limits.gd")
const Nesting := preload("../../core/text/nesting.gd")
const _Playtest := preload("../../generated/tools/playtest.gd")
const PlaytestFile := preload("playtest_file.gd")
const _PlaytestPlan := preload("../../generated/types/playtest_plan.gd")
const PlaytestScript := preload("../../editor/play/playtest_script.gd")
const ProjectPaths := preload("../../core/project_paths.gd")
const _Reply := preload("../../core/reply.gd")
const _ScriptTokens := preload("../../core/text/script_tokens.gd")
const TextFiles := preload("../../editor/files/text_files.gd")

## How errors name a script that has no file.
const SOURCE_PATH := "playtest://source"
## For the editor's compiler, which wants a place in the project.
const DRAFT_PATH := "res://worldkit_playtest_draft.gd"

## For a script, it has no steps.
var plan: _PlaytestPlan
## Empty for a test of steps.
var source := ""
## The file that the test is from or is to be kept in; empty if there is none.
var path := ""
var save_path := ""

var _reply: _Reply


func _init(args: _Playtest._Args, reply: _Reply) -> void:
	_reply = reply
	plan = args.playtest_plan
	if [args.has_path, args.has_source, plan.has_steps].count(true) != 1:
		reply.fail(Codes.INVALID_ARGUMENT, "Give exactly one of source, steps and path.")
	elif args.has_path:
		_read(ProjectPaths.resolve_file(args.path, reply))
	elif args.has_source:
		source = TextFiles.normalized(args.source)
		plan = _PlaytestPlan.from_json(_script_settings(reply).merged(_given(), true))
	if args.save_path and not reply.failed:
		save_path = PlaytestFile.check_place(args.save_path, source != "", reply)
		path = save_path
	if not reply.failed:
		_check_pictures()


## Call once the scene is known. A script runs as it will be kept, so that its lines are the file's.
func settle(scene_path: String) -> void:
	plan.scene_path = scene_path
	if source and save_path:
		source = PlaytestScript.with_settings(_ScriptTokens.new(source), plan)


func text_to_keep() -> String:
	return source if source else PlaytestFile.to_json_text(plan)


func script_path() -> String:
	return path if path else SOURCE_PATH


## The editor finds errors sooner than a game would, and finds all of them.
func check_compiles() -> bool:
	if source.is_empty() or not Nesting.allows(source, false, _reply):
		return not _reply.failed
	var errors := []
	for found in GDScriptCompiler.diagnose(path if path else DRAFT_PATH, _ScriptTokens.new(source)):
		if Diagnostics.is_error(found) and not found.get_meta(GDScriptCompiler.IS_WARNING):
			errors.append(
				{"message": found.message, "path": script_path(), "line": found.line, "count": 1}
			)
	if errors:
		var text := "The test does not compile, so nothing ran. Line %d: %s" % [
			errors[0].line, errors[0].message
		]
		var place := {"path": script_path(), "line": errors[0].line}
		_reply.fail(Codes.SCRIPT_ERROR, text, {"errors": errors.slice(0, 8), "failed_at": place})
	return not _reply.failed


func _read(file: String) -> void:
	if _reply.failed:
		return
	path = file
	var fault := _Reply.new()
	var stored := {}
	var given := _given()
	if PlaytestFile.is_script(file):
		source = PlaytestFile.read_text(file, fault)
		stored = _script_settings(fault)
	else:
		var read := PlaytestFile.read_json(file, fault)
		stored = {} if read == null else read.to_json()
	if fault.failed:
		_reply.fail(fault.code, "%s is no playtest that can be run: %s" % [file, fault.message])
		return
	var own := stored.keys() + ([] if source else ["scene_path", "seed", "allow_errors"])
	for key: String in given.keys():
		if key in own and not is_same(given[key], stored.get(key)):
			_reply.warn("A kept test runs with its own %s." % key)
			given.erase(key)
	plan = _PlaytestPlan.from_json(stored.merged(given))


# Without what clients write into fields that they do not want.
func _given() -> Dictionary:
	var given := plan.to_json()
	for key: String in given.keys():
		if not given[key]:
			given.erase(key)
	return given


func _script_settings(reply: _Reply) -> Dictionary:
	var tokens := _ScriptTokens.new(source)
	return (
		PlaytestScript.settings(tokens, reply) if PlaytestScript.check_form(tokens, reply) else {}
	)


func _check_pictures() -> void:
	var pictures := 0
	for step in plan.steps:
		pictures += signi(step.step_plan.screenshots)
	if pictures > Limits.PICTURES:
		var text := "At most %d steps may take screenshots. Use a contact sheet."
		_reply.fail(Codes.TOO_LARGE, text % Limits.PICTURES)
