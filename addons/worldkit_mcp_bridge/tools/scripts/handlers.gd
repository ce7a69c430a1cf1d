@tool
extends RefCounted
## Writing, attaching and running scripts.

const _Attachment := preload("attachment.gd")
const _AttachScript := preload("../../generated/tools/attach_script.gd")
const _Checker := preload("../../editor/check/checker.gd")
const Codes := preload("../../generated/codes.gd")
const Compilers := preload("../../editor/scripts/compilers.gd")
const Conversation := preload("../../editor/play/conversation.gd")
const Diagnostics := preload("../../editor/scripts/diagnostics.gd")
const FileCopy := preload("file_copy.gd")
const _Intake := preload("../../editor/intake/intake.gd")
const _KeptValues := preload("../../editor/scripts/kept_values.gd")
const NodeLookup := preload("../../core/node_lookup.gd")
const _OpenScenes := preload("../../editor/scenes/open_scenes.gd")
const Persistence := preload("../../editor/nodes/persistence.gd")
const _Play := preload("../../editor/play/play.gd")
const ProjectPaths := preload("../../core/project_paths.gd")
const _Request := preload("../request.gd")
const _RunSnippet := preload("../../generated/tools/run_script_snippet.gd")
const ScriptsCalls := preload("../../editor/generated/scripts_calls.gd")
const _Services := preload("../../editor/services.gd")
const Snippet := preload("../../shared/scripts/snippet.gd")
const _TextEdit := preload("../../generated/types/text_edit.gd")
const TextEdits := preload("text_edits.gd")
const TextFiles := preload("../../editor/files/text_files.gd")
const TextWrite := preload("text_write.gd")
const _WriteFile := preload("../../generated/tools/write_file.gd")
const WriteGuards := preload("write_guards.gd")
const _WriteReport := preload("../../generated/types/write_report.gd")
const WriteReports := preload("write_reports.gd")
const _WriteScript := preload("../../generated/tools/write_script.gd")

var _checker: _Checker
var _intake: _Intake
var _kept: _KeptValues
var _play: _Play
var _scenes: _OpenScenes


func _init(services: _Services) -> void:
	_checker = services.checker
	_intake = services.intake
	_kept = services.kept_values
	_play = services.play
	_scenes = services.scenes


func godot_write_script(args: _WriteScript._Args, request: _Request) -> _WriteScript._Result:
	var path := ProjectPaths.resolve(args.path, request)
	if not request.failed and path.get_extension() not in Compilers.EXTENSIONS:
		var text := "%s is no script or shader, whose names end in .%s. Use godot_write_file."
		request.fail(Codes.INVALID_PATH, text % [path, ", .".join(Compilers.EXTENSIONS)])
	elif args.has_source != args.edits.is_empty():
		request.fail(Codes.INVALID_ARGUMENT, "Give exactly one of source and edits.")
	if request.failed:
		return null
	var report := await _write(path, args.source, args.edits, request)
	return null if request.failed else _WriteScript._Result.new(report)


func godot_write_file(args: _WriteFile._Args, request: _Request) -> _WriteFile._Result:
	var path := ProjectPaths.resolve(args.path, request)
	var ways := [not args.source.is_empty(), not args.edits.is_empty(), args.has_copy_of]
	if ways.count(true) > 1 or not (ways.has(true) or args.has_source):
		request.fail(Codes.INVALID_ARGUMENT, "Give exactly one of source, edits and copy_of.")
	if request.failed:
		return null
	var report: _WriteReport
	if args.has_copy_of:
		var copy := FileCopy.new(_intake, _checker, request)
		report = await copy.run(args.copy_of, args.path, _scenes)
	else:
		report = await _write(path, args.source, args.edits, request)
	return null if request.failed else _WriteFile._Result.new(report)


func godot_attach_script(args: _AttachScript._Args, request: _Request) -> _AttachScript._Result:
	var node := request.node_at(args.node_path)
	if node == null or not Persistence.check_node(request.root, node, request):
		return null
	var file := ProjectPaths.resolve_file(args.script_path, request)
	if request.failed:
		return null
	var attachment: _Attachment = request.scratch.helper(_Attachment, [_kept])
	var loaded := attachment.load_script(file, request)
	if loaded == null:
		return null
	var previous: Script = node.get_script()
	attachment.attach(node, loaded, request.journal, request)
	var path := NodeLookup.path_of(request.root, node)
	var is_attached: bool = node.get_script() == loaded.resource
	var shown := WriteReports.first_page(loaded.diagnostics, request)
	var result := _AttachScript._Result.new(path, is_attached, loaded.is_resolved, shown)
	if previous != null and previous != loaded.resource:
		result.previous = previous.resource_path
	if Compilers.can_check(file):
		result.compiled = not loaded.diagnostics.any(Diagnostics.is_error)
	var verdict := WriteReports.verdict(file, result.compiled)
	request.say("Attached %s to %s. %s" % [file.get_file(), node.name, verdict])
	return result


func godot_run_script_snippet(args: _RunSnippet._Args, request: _Request) -> _RunSnippet._Result:
	var is_cancelled := func() -> bool: return request.is_cancelled
	var deadline := request.deadline_msec
	return await Snippet.answer(args.source, request.root, request, deadline, is_cancelled)


func godot_run_script_snippet_in_game(
	args: _RunSnippet._Args, request: _Request
) -> _RunSnippet._Result:
	var conversation := Conversation.new(request, _play)
	if not (await conversation.open() and Snippet.check(args.source, request)):
		return null
	# An error in a snippet is the snippet's answer, and no reason to halt the game.
	conversation.run.tell_engine("set_ignore_error_breaks", [true])
	var result := await ScriptsCalls.godot_run_script_snippet(conversation, args)
	conversation.run.tell_engine("set_ignore_error_breaks", [false])
	return result


func _write(
	path: String, source: String, edits: Array[_TextEdit], request: _Request
) -> _WriteReport:
	var text := TextEdits.applied(path, edits, request) if edits else TextFiles.normalized(source)
	if request.failed or not WriteGuards.allow(path, text, _scenes, request):
		return null
	return await TextWrite.new(_intake, _checker, request).run(path, text, _kept)
