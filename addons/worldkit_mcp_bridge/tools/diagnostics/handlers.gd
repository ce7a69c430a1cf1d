@tool
extends RefCounted
## Checks, logs and the class reference.

const _Check := preload("../../generated/tools/check.gd")
const _Checker := preload("../../editor/check/checker.gd")
const ClassReport := preload("class_reference/class_report.gd")
const Codes := preload("../../generated/codes.gd")
const Compilers := preload("../../editor/scripts/compilers.gd")
const _CSharpCheck := preload("csharp/csharp_check.gd")
const _Cursors := preload("../../core/cursors.gd")
const Diagnostics := preload("../../editor/scripts/diagnostics.gd")
const DocCache := preload("../../editor/internals/doc_cache.gd")
const Findings := preload("../../editor/check/findings.gd")
const _GetClass := preload("../../generated/tools/get_class.gd")
const _GetLogs := preload("../../generated/tools/get_logs.gd")
const Limits := preload("../../generated/limits.gd")
const _LogBook := preload("../../shared/log_book.gd")
const Nesting := preload("../../core/text/nesting.gd")
const _Outline := preload("../../editor/scripts/outline.gd")
const _Outlines := preload("../../editor/scripts/outlines.gd")
const _Pace := preload("../../core/pace.gd")
const _Page := preload("../../core/page.gd")
const _Play := preload("../../editor/play/play.gd")
const ProjectCheck := preload("project_check.gd")
const ProjectPaths := preload("../../core/project_paths.gd")
const _Request := preload("../request.gd")
const _Services := preload("../../editor/services.gd")
const ShaderCompiler := preload("../../editor/scripts/shader_compiler.gd")
const TextFiles := preload("../../editor/files/text_files.gd")

const PAGE_BYTES := 12_000
const TOKEN_SCOPE := "findings"

var _cursors: _Cursors
var _checker: _Checker
var _csharp: _CSharpCheck
var _logs: _LogBook
var _play: _Play


func _init(services: _Services) -> void:
	_cursors = services.cursors
	_checker = services.checker
	_csharp = _CSharpCheck.new(services.plugin, services.access)
	_logs = services.logs
	_play = services.play


func godot_check(args: _Check._Args, request: _Request) -> _Check._Result:
	if not args.has_cursor:
		var all := await _run_check(args, request)
		return null if request.failed else _page_of(all, 0, request)
	var state := _cursors.resume(args.cursor, "check", request)
	if request.failed:
		return null
	var earlier: _Check._Result = state.all
	var start: int = state.start
	return _page_of(earlier, start, request)


func godot_get_class(args: _GetClass._Args, request: _Request) -> _GetClass._Result:
	var pace := _Pace.new(request.next_frame, "the editor's class reference")
	var docs := await DocCache.classes(pace)
	if request.failed:
		return null
	if docs.is_empty():
		request.warn("The editor could not write its help cache, so descriptions are missing.")
	var name := args.name.strip_edges()
	var member := args.member
	if member.is_empty() and name.contains(".") and not name.contains("://"):
		member = name.substr(name.find(".") + 1)
		name = name.get_slice(".", 0)
	var report := ClassReport.new(name, docs, request)
	if request.failed:
		return null
	if member.is_empty():
		return report.overview(args.cursor, _cursors)
	return report.detail(member.trim_suffix("()"))


func godot_get_logs(args: _GetLogs._Args, request: _Request) -> _GetLogs._Result:
	return _read_log(_logs, args, request)


func godot_get_logs_in_game(args: _GetLogs._Args, request: _Request) -> _GetLogs._Result:
	if _play.run == null:
		request.fail(Codes.GAME_NOT_RUNNING, "No game has run yet. Start one with godot_play.")
	elif not _play.hears_engine():
		request.fail(Codes.UNSUPPORTED, "This editor does not pass on the game's output.")
	elif _play.run.halt != null:
		request.warn(_play.run.halt.sentence())
	return null if request.failed else _read_log(_play.run.logs.book, args, request)


func _read_log(book: _LogBook, args: _GetLogs._Args, request: _Request) -> _GetLogs._Result:
	var page := book.read(args.severity, args.cursor, args.latest)
	if page == null:
		var text := "The cursor is from another log, run or editor session. Start without it."
		request.fail(Codes.STALE_CURSOR, text)
		return null
	var rest := "More follow; pass cursor." if page.truncated else "Pass cursor to get newer ones."
	request.say("%d entries. %s" % [page.entries.size(), rest])
	return page


# The result has all diagnostics, however many pages they fill.
func _run_check(args: _Check._Args, request: _Request) -> _Check._Result:
	var draft := TextFiles.normalized(args.source)
	var path := args.path if args.has_path else "res://"
	if draft.is_empty():
		path = ProjectPaths.resolve_existing(path, request)
	else:
		path = _draft_path(path, draft, request)
		if not request.failed:
			var read_old := TextFiles.read_saved.bind(path)
			Nesting.allows(draft, path.get_extension() != "gd", request, read_old)
	var excluded := Array(args.exclude).map(ProjectPaths.resolve.bind(request))
	var earlier := _cursors.resume(args.since, TOKEN_SCOPE, request) if args.has_since else {}
	if request.code == Codes.STALE_CURSOR:
		request.message = "since is no check_token of this editor session. Check without it."
	if request.failed:
		return null
	var check := ProjectCheck.new(request, _checker, _csharp, path, excluded)
	var found := await check.run(draft)
	var token := _cursors.issue(TOKEN_SCOPE, Findings.tally(found))
	if args.has_since:
		var fresh := Findings.new_since(earlier, found)
		if fresh.size() < found.size():
			request.warn(
				"%d earlier finding(s) remain, and are left out." % (len(found) - len(fresh))
			)
		found = fresh
	var errors := found.filter(Diagnostics.is_error).size()
	var warnings := found.size() - errors
	var result := _Check._Result.new(found, errors, warnings, check.checked_files, token, false)
	if check.csharp != null:
		result.csharp_compiled = check.csharp.is_compiled
	if check.unchecked_files > 0:
		result.unchecked = check.unchecked_files
		request.warn("Time ran out with %d file(s) left. Call again to go on." % result.unchecked)
	return result


func _page_of(all: _Check._Result, start: int, request: _Request) -> _Check._Result:
	var result := _Check._Result.new(
		[], all.errors, all.warnings, all.files, all.check_token, false
	)
	if all.has_unchecked:
		result.unchecked = all.unchecked
	if all.has_csharp_compiled:
		result.csharp_compiled = all.csharp_compiled
	var page := _Page.new(Limits.RETURNED_NODES, PAGE_BYTES).into(result.diagnostics)
	for index in range(start, all.diagnostics.size()):
		if not page.add(all.diagnostics[index]):
			result.truncated = true
			result.cursor = _cursors.issue("check", {"all": all, "start": index})
			break
	var totals := [all.files, all.errors, all.warnings]
	var lacks_csharp := all.has_csharp_compiled and not all.csharp_compiled
	var gap := " C# was not compiled; see the warning." if lacks_csharp and start == 0 else ""
	request.say("Files checked: %d. Errors: %d. Warnings: %d." % totals + gap)
	return result


# The file that the draft stands in for, which need not exist.
func _draft_path(given: String, draft: String, request: _Request) -> String:
	if given != "res://":
		var path := ProjectPaths.resolve(given, request)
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
