@tool
extends RefCounted
## Writing, attaching and running scripts.

const _Attachment := preload("attachment.gd")
const _AttachScript := preload("../../generated/tools/attach_script.gd")
const Codes := preload("../../generated/codes.gd")
const Compilers := preload("../../editor/scripts/compilers.gd")
const Conversation := preload("../../editor/play/conversation.gd")
const _Diagnostic := preload("../../generated/types/diagnostic.gd")
const Diagnostics := preload("../../editor/scripts/diagnostics.gd")
const FileEdits := preload("../../editor/files/file_edits.gd")
const _FileIndex := preload("../../editor/files/file_index.gd")
const FileSync := preload("../../editor/files/file_sync.gd")
const _KeptValues := preload("../../editor/scripts/kept_values.gd")
const Limits := preload("../../generated/limits.gd")
const Lines := preload("../../core/text/lines.gd")
const Nesting := preload("../../core/text/nesting.gd")
const NodeLookup := preload("../../core/node_lookup.gd")
const _Page := preload("../../core/page.gd")
const Persistence := preload("../../editor/nodes/persistence.gd")
const _Play := preload("../../editor/play/play.gd")
const ProjectPaths := preload("../../core/project_paths.gd")
const _Request := preload("../request.gd")
const _RunSnippet := preload("../../generated/tools/run_script_snippet.gd")
const ScriptsCalls := preload("../../editor/generated/scripts_calls.gd")
const _Services := preload("../../editor/services.gd")
const Snippet := preload("../../shared/scripts/snippet.gd")
const TextFiles := preload("../../editor/files/text_files.gd")
const Wording := preload("../../core/wording.gd")
const _WriteScript := preload("../../generated/tools/write_script.gd")

const SHOWN_DIAGNOSTICS := 32
const DIAGNOSTIC_BYTES := 10_000

var _files: _FileIndex
var _kept: _KeptValues
var _play: _Play


func _init(services: _Services) -> void:
	_files = services.files
	_kept = services.kept_values
	_play = services.play


func godot_write_script(args: _WriteScript._Args, request: _Request) -> _WriteScript._Result:
	var path := ProjectPaths.resolve(args.path, request)
	var text := "" if request.failed else _new_text(path, args, request)
	if not request.failed and Compilers.can_check(path):
		Nesting.allows(text, path.get_extension() != "gd", request, TextFiles.read_saved.bind(path))
	if request.failed:
		return null
	var result := _WriteScript._Result.new(path, not FileAccess.file_exists(path), [])
	_kept.note_first_version(path)
	var is_written := TextFiles.write(request.journal, path, text, request)
	if not (is_written and await _tell_editor(path, request)):
		return null
	if Compilers.can_check(path):
		var found := Compilers.diagnose(path, text, _files)
		result.diagnostics = _first_page(found, request)
		result.compiled = not found.any(Diagnostics.is_error)
	var deed := "%s has that text already." if request.journal.is_empty() else "Wrote %s."
	request.say("%s %s" % [deed % path, _verdict(path, result.compiled)])
	return result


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
	var shown := _first_page(loaded.diagnostics, request)
	var result := _AttachScript._Result.new(path, is_attached, loaded.is_resolved, shown)
	if previous != null and previous != loaded.resource:
		result.previous = previous.resource_path
	if Compilers.can_check(file):
		result.compiled = not loaded.diagnostics.any(Diagnostics.is_error)
	var verdict := _verdict(file, result.compiled)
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


static func _new_text(path: String, args: _WriteScript._Args, request: _Request) -> String:
	if path.get_extension() not in Compilers.EXTENSIONS:
		var text := "%s is no script or shader. Its name must end in .%s."
		request.fail(Codes.INVALID_PATH, text % [path, ", .".join(Compilers.EXTENSIONS)])
	elif args.has_source != args.edits.is_empty():
		request.fail(Codes.INVALID_ARGUMENT, "Give exactly one of source and edits.")
	elif args.has_source:
		return TextFiles.normalized(args.source)
	elif TextFiles.check_no_unsaved_edits(path, request):
		if ProjectPaths.resolve_file(path, request) and not TextFiles.is_utf8(path):
			var text := "%s is not UTF-8, so edits would damage it. Give its whole source." % path
			request.fail(Codes.LOAD_FAILED, text)
	return "" if request.failed else _edited(TextFiles.read_saved(path), args.edits, request)


# Each edit sees the result of those before it.
static func _edited(text: String, edits: Array[_WriteScript._Edit], request: _Request) -> String:
	for index in edits.size():
		var old := TextFiles.normalized(edits[index].old_text)
		var at := text.find(old)
		var again := -1 if at < 0 else text.find(old, at + 1)
		if at < 0 or again >= 0:
			var message := "Nothing was changed: old_text of edits[%d] %s"
			request.fail(Codes.EDIT_MISMATCH, message % [index, _why_mismatch(text, old, again)])
			return ""
		var new_text := TextFiles.normalized(edits[index].new_text)
		text = text.left(at) + new_text + text.substr(at + old.length())
	if text.length() > Limits.SOURCE_LENGTH:
		var message := "The file would pass the limit of %d characters. Split it."
		request.fail(Codes.TOO_LARGE, message % Limits.SOURCE_LENGTH)
	return text


# [param again] is where the text has [param old] for the second time, if it does.
static func _why_mismatch(text: String, old: String, again: int) -> String:
	if again >= 0:
		var lines := [Lines.number_at(text, text.find(old)), Lines.number_at(text, again)]
		return "is at line %d and again at line %d. Include more of the text around it." % lines
	var first_line := old.strip_edges().get_slice("\n", 0).strip_edges()
	var at := text.find(first_line)
	if at < 0:
		var quoted := Wording.quoted(first_line)
		return "(%s) is not in the file. Read the file with godot_read_resource." % quoted
	var hint := "starts like line %d, but differs. Compare tabs, spaces and the lines after it."
	return hint % Lines.number_at(text, at)


# Makes the editor list the new file, also in a folder that it does not know yet.
static func _tell_editor(path: String, request: _Request) -> bool:
	var files := EditorInterface.get_resource_filesystem()
	var is_written := not request.journal.is_empty()
	if files.is_scanning() or files.get_filesystem_path(path.get_base_dir()) == null:
		if not await FileSync.take_in([path], request):
			return false
		TextFiles.refresh(path)
		if is_written:
			var take_in := FileSync.take_in_soon.bind(PackedStringArray([path]))
			FileEdits.after_redo(request.journal, take_in)
	return true


static func _verdict(path: String, is_compiled: bool) -> String:
	if not Compilers.can_check(path):
		return Compilers.CSHARP_NOTE
	return "It compiles." if is_compiled else "It does not compile; see diagnostics."


static func _first_page(diagnostics: Array[_Diagnostic], request: _Request) -> Array[_Diagnostic]:
	var shown: Array[_Diagnostic] = []
	var page := _Page.new(SHOWN_DIAGNOSTICS, DIAGNOSTIC_BYTES).into(shown)
	if not diagnostics.all(page.add):
		request.warn("More diagnostics did not fit; godot_check has them all.")
	return shown
