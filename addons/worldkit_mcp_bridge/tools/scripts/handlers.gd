@tool
extends RefCounted
## Writing, attaching and running scripts.

const _Attachment := preload("attachment.gd")
const Codes := preload("../../generated/codes.gd")
const Compilers := preload("../../editor/scripts/compilers.gd")
const Conversation := preload("../../editor/play/conversation.gd")
const Diagnostic := preload("../../editor/scripts/diagnostic.gd")
const FileEdits := preload("../../editor/files/file_edits.gd")
const FileIntake := preload("../../editor/files/file_intake.gd")
const NodeLookup := preload("../../core/node_lookup.gd")
const _Outline := preload("../../editor/scripts/outline.gd")
const _Outlines := preload("../../editor/scripts/outlines.gd")
const _Page := preload("../../core/page.gd")
const Persistence := preload("../../editor/nodes/persistence.gd")
const ProjectPaths := preload("../../core/project_paths.gd")
const _Request := preload("../request.gd")
const Snippet := preload("../../shared/scripts/snippet.gd")
const TextEdits := preload("text_edits.gd")
const TextFiles := preload("../../editor/files/text_files.gd")

const SHOWN_DIAGNOSTICS := 32
const DIAGNOSTIC_BYTES := 10_000


static func godot_write_script(request: _Request) -> void:
	var path := ProjectPaths.resolve(request.text("path"), request)
	var text := "" if request.failed else _new_text(path, request)
	if request.failed:
		return
	var is_new := not FileAccess.file_exists(path)
	var rival := _rival_class_file(path, text)
	if not TextFiles.write(request.journal, path, text, request):
		return
	if not await _make_known(path, rival, request):
		return
	var data := {"path": path, "created": is_new, "diagnostics": []}
	if Compilers.can_check(path):
		_add_diagnostics(data, Compilers.diagnose(path, text, request.editor.files), request)
	var deed := "%s has that text already." if request.journal.is_empty() else "Wrote %s."
	request.succeed("%s %s" % [deed % path, _verdict(data)], data)


static func godot_attach_script(request: _Request) -> void:
	var node := request.node()
	if node == null or not Persistence.check_node(request.root, node, request):
		return
	var file := ProjectPaths.resolve_file(request.text("script_path"), request)
	var attachment: _Attachment = request.scratch.helper(_Attachment, [])
	var prepared := {} if request.failed else attachment.prepare(file, request)
	if request.failed:
		return
	var previous: Script = node.get_script()
	attachment.attach(node, prepared, request.journal, request)
	var path := NodeLookup.path_of(request.root, node)
	var data := {"path": path, "class_resolved": prepared.class_resolved, "diagnostics": []}
	data.attached = node.get_script() == prepared.script
	if previous != null and previous != prepared.script:
		data.previous = previous.resource_path
	if prepared.has("diagnostics"):
		var diagnostics: Array = prepared.diagnostics
		_add_diagnostics(data, diagnostics, request)
	request.succeed("Attached %s to %s. %s" % [file.get_file(), node.name, _verdict(data)], data)


static func godot_run_script_snippet(request: _Request) -> void:
	var is_cancelled := func() -> bool: return request.is_cancelled
	var source := request.text("source")
	await Snippet.answer(source, request.root, request, request.deadline_msec, is_cancelled)


static func godot_run_script_snippet_in_game(request: _Request) -> void:
	var conversation := Conversation.new(request, request.editor.play)
	if await conversation.open() and Snippet.check(request.text("source"), request):
		# An error in a snippet is the snippet's answer, and no reason to halt the game.
		conversation.run.tell_engine("set_ignore_error_breaks", [true])
		await conversation.relay(request.tool, request.args)
		conversation.run.tell_engine("set_ignore_error_breaks", [false])


static func _new_text(path: String, request: _Request) -> String:
	var edits := request.list("edits")
	if path.get_extension() not in Compilers.EXTENSIONS:
		var text := "%s is no script or shader. Its name must end in .%s."
		request.fail(Codes.INVALID_PATH, text % [path, ", .".join(Compilers.EXTENSIONS)])
	elif request.args.has("source") != edits.is_empty():
		request.fail(Codes.INVALID_ARGUMENT, "Give exactly one of source and edits.")
	elif edits.is_empty():
		return TextFiles.normalized(request.text("source"))
	elif TextFiles.check_no_unsaved_edits(path, request):
		if ProjectPaths.resolve_file(path, request) and not TextFiles.is_utf8(path):
			var text := "%s is not UTF-8, so edits would damage it. Give its whole source." % path
			request.fail(Codes.LOAD_FAILED, text)
	return "" if request.failed else TextEdits.apply(TextFiles.read_saved(path), edits, request)


# The other script that has the class_name which this text declares, or nothing.
static func _rival_class_file(path: String, text: String) -> String:
	if path.get_extension() != "gd":
		return ""
	var name := _Outline.new(path, text).global_name
	var outlines := _Outlines.new()
	var rival := outlines.of(outlines.path_of_class(name))
	return rival.path if rival != null and rival.path != path and rival.global_name == name else ""


static func _make_known(path: String, rival: String, request: _Request) -> bool:
	var files := EditorInterface.get_resource_filesystem()
	var is_written := not request.journal.is_empty()
	if files.is_scanning() or files.get_filesystem_path(path.get_base_dir()) == null:
		if not await FileIntake.take_in([path], request):
			return false
		TextFiles.refresh(path)
		if is_written:
			FileEdits.after_redo(request.journal, FileIntake.notice.bind(PackedStringArray([path])))
	# The editor gives a class_name to the file that claimed it last, which would break its users.
	if not rival.is_empty():
		files.update_file(rival)
		if is_written:
			FileEdits.after_redo(request.journal, files.update_file.bind(rival))
	return true


static func _add_diagnostics(data: Dictionary, diagnostics: Array, request: _Request) -> void:
	var page := _Page.new(SHOWN_DIAGNOSTICS, DIAGNOSTIC_BYTES)
	if not diagnostics.all(page.add):
		request.warn("More diagnostics did not fit; godot_check has them all.")
	data.diagnostics = page.items
	data.compiled = not diagnostics.any(Diagnostic.is_error)


static func _verdict(data: Dictionary) -> String:
	if not data.has("compiled"):
		return Compilers.CSHARP_NOTE
	return "It compiles." if data.compiled else "It does not compile; see diagnostics."
