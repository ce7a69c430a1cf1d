@tool
extends RefCounted
## Checks, logs and the class reference.

const ClassLibrary := preload("class_reference/class_library.gd")
const ClassReport := preload("class_reference/class_report.gd")
const Codes := preload("../../generated/codes.gd")
const Compilers := preload("../../editor/scripts/compilers.gd")
const Diagnostic := preload("../../editor/scripts/diagnostic.gd")
const DocCache := preload("../../editor/internals/doc_cache.gd")
const Limits := preload("../../generated/limits.gd")
const _Outline := preload("../../editor/scripts/outline.gd")
const _Outlines := preload("../../editor/scripts/outlines.gd")
const _Pace := preload("../../core/pace.gd")
const _Page := preload("../../core/page.gd")
const ProjectCheck := preload("check/project_check.gd")
const ProjectPaths := preload("../../core/project_paths.gd")
const _Request := preload("../request.gd")
const ShaderCompiler := preload("../../editor/scripts/shader_compiler.gd")
const TextFiles := preload("../../editor/files/text_files.gd")

const PAGE_BYTES := 12_000


static func godot_check(request: _Request) -> void:
	var state := {}
	if request.args.has("cursor"):
		state = request.editor.cursors.resume(request.text("cursor"), request.tool, request)
	else:
		state = await _run_check(request)
	if request.failed:
		return
	var diagnostics: Array = state.diagnostics
	var page := _Page.new(Limits.RETURNED_NODES, PAGE_BYTES)
	var at: int = state.at
	while at < diagnostics.size() and page.add(diagnostics[at]):
		at += 1
	var cursor := ""
	if at < diagnostics.size():
		cursor = request.editor.cursors.issue(request.tool, state.merged({"at": at}, true))
	var totals: Dictionary = state.totals
	var text := "Files checked: {files}. Errors: {errors}. Warnings: {warnings}.".format(totals)
	request.succeed(text, page.to_data("diagnostics", cursor).merged(totals))


static func godot_get_class(request: _Request) -> void:
	var pace := _Pace.new(request.next_frame, "the editor's class reference")
	var docs := await DocCache.classes(pace)
	if request.failed:
		return
	if docs.is_empty():
		request.warn("The editor could not write its help cache, so descriptions are missing.")
	var name := request.text("name").strip_edges()
	var member := request.text("member")
	if member.is_empty() and name.contains(".") and not name.contains("://"):
		member = name.substr(name.find(".") + 1)
		name = name.get_slice(".", 0)
	var line := ClassLibrary.new(docs).lineage(name, request)
	if request.failed:
		return
	if member.is_empty():
		ClassReport.overview(line, request)
	else:
		ClassReport.detail(line, member.trim_suffix("()"), request)


static func godot_get_logs(request: _Request) -> void:
	request.editor.logs.answer(request.args, request)


static func godot_get_logs_in_game(request: _Request) -> void:
	var play := request.editor.play
	if play.run == null:
		request.fail(Codes.GAME_NOT_RUNNING, "No game has run yet. Start one with godot_play.")
	elif not play.link.hears_engine():
		request.fail(Codes.UNSUPPORTED, "This editor does not pass on the game's output.")
	else:
		play.run.logs.book.answer(request.args, request)
		if play.run.halt != null:
			request.warn(play.run.halt.sentence())


static func _run_check(request: _Request) -> Dictionary:
	var draft := TextFiles.normalized(request.text("source"))
	var scope := _scope(request) if draft.is_empty() else _draft_path(draft, request)
	if request.failed:
		return {}
	var check := ProjectCheck.new(request)
	var diagnostics := await check.run(scope, draft)
	var errors := diagnostics.filter(Diagnostic.is_error).size()
	var totals := {"errors": errors, "warnings": diagnostics.size() - errors}
	totals.files = check.checked_files
	return {"diagnostics": diagnostics, "totals": totals, "at": 0}


static func _scope(request: _Request) -> String:
	return ProjectPaths.resolve_existing(str(request.args.get("path", "res://")), request)


static func _draft_path(draft: String, request: _Request) -> String:
	if request.args.get("path", "res://") != "res://":
		var path := ProjectPaths.resolve(request.text("path"), request)
		if not Compilers.can_check(path):
			var text := "Only a draft for a .gd, .gdshader or .gdshaderinc path can be checked."
			request.fail(Codes.INVALID_ARGUMENT, text)
		return path
	if draft.begins_with("shader_type") or ShaderCompiler.is_shader(draft.get_slice("func ", 0)):
		return "res://(draft).gdshader"
	# A new version of a named class would clash with its own file.
	var own_file := _Outlines.new().path_of_class(_Outline.new("", draft).global_name)
	var is_script := own_file.get_extension() == "gd" and ProjectPaths.is_allowed(own_file)
	return own_file if is_script else "res://(draft).gd"
