@tool
extends "../../editor/scripts/diagnostics.gd"
## One run of godot_check: decides which files to look at, and which findings are about its scope.

const _Checker := preload("../../editor/check/checker.gd")
const Compilers := preload("../../editor/scripts/compilers.gd")
const _CSharpCheck := preload("csharp/csharp_check.gd")
const _DependencyRules := preload("../../editor/check/dependency_rules.gd")
const _DiskScan := preload("../../editor/files/disk_scan.gd")
const Facts := preload("../../editor/code/facts.gd")
const Findings := preload("../../editor/check/findings.gd")
const Imports := preload("../../editor/files/imports.gd")
const _Members := preload("../../editor/code/members.gd")
const _Places := preload("../../editor/code/places.gd")
const ProjectPaths := preload("../../core/project_paths.gd")
const _Request := preload("../request.gd")
const _Sources := preload("../../editor/code/sources.gd")

## The check stops this long before the request's deadline, and answers with what it has found.
const SPARE_MSEC := 3000

var checked_files := 0
var unchecked_files := 0
## Null if the scope has no C#.
var csharp: _CSharpCheck._Outcome

var _request: _Request
var _checker: _Checker
var _csharp_check: _CSharpCheck
var _sources: _Sources
var _scope: String
var _excluded: PackedStringArray


func _init(
	request: _Request,
	checker: _Checker,
	csharp_check: _CSharpCheck,
	scope: String,
	excluded: PackedStringArray,
) -> void:
	_request = request
	_checker = checker
	_csharp_check = csharp_check
	_sources = checker.sources
	_scope = scope
	_excluded = excluded


## [param draft] stands in for the text of the file that is the scope.
func run(draft: String) -> Array[_Diagnostic]:
	var until_msec := _request.deadline_msec - SPARE_MSEC
	if not await _sources.acquire(_request):
		return []
	# A file in a folder that the editor ignores is checked as a draft of itself.
	var is_unseen := Compilers.can_check(_scope) and FileAccess.file_exists(_scope)
	is_unseen = is_unseen and not _DiskScan.covers(_scope)
	var text := _sources.text_of(_scope) if is_unseen and draft.is_empty() else draft
	var drafts := {_scope: text} if text else {}
	if not await _checker.update(_request, until_msec, drafts, _is_in_scope):
		unchecked_files = _sources.index.last_scan().files.size()
		return []
	var own := Array(_sources.all_files()).filter(_is_in_scope)
	var related := [] if _scope == "res://" else _related(own)
	var report := await _checker.run(own + related, _request, until_msec)
	unchecked_files = report.unchecked
	checked_files = own.filter(func(path: String) -> bool: return path in report.counted).size()
	var found := []
	for path in report.found:
		var is_own := report.found[path] and _is_in_scope(path)
		found.append_array(report.found[path].filter(_is_shown.bind(is_own)))
	if own.size() == 1 and Imports.is_asset(_scope):
		var rules := _DependencyRules.new(_sources, _scope)
		rules.check(0, _scope)
		found = rules.found if found.is_empty() else found
		checked_files = 1
	_sources.release(_request)
	var csharp_files := own.filter(_CSharpCheck.is_source).size()
	if csharp_files > 0 and not _request.failed:
		found.append_array(await _check_csharp(csharp_files, until_msec))
	return Findings.in_order(found)


func _check_csharp(file_count: int, until_msec: int) -> Array:
	csharp = await _csharp_check.run(_request, until_msec)
	if csharp.is_under_way:
		unchecked_files += file_count
	# The project builds as a whole, so what is wrong with its project file is wrong in any scope.
	var is_shown := func(it: _Diagnostic) -> bool:
		return _is_shown(it, is_error(it) and not csharp.is_compiled)
	var shown := csharp.found.filter(is_shown)
	var hidden := csharp.found.filter(is_error).size() - shown.filter(is_error).size()
	if hidden > 0:
		var text := "C# does not build: %d error(s) are in files that this check leaves out."
		_request.warn(text % hidden + " They may hide errors in these.")
	return shown


# A script's paths and the connections to it are judged in the scenes that use it, and a scene's
# nodes by the scripts that use them.
func _related(own: Array) -> Array:
	var places := _Places.new(_Members.new(_sources))
	var found := {}
	for path: String in own:
		for file in places.subclasses(path):
			for user: String in _sources.providers(Facts.USES + file):
				found[user] = user.get_extension() != "gd"
		for fact: String in _sources.file_at(path).facts.keys:
			if fact.begins_with(Facts.ATTACHES):
				found[fact.trim_prefix(Facts.ATTACHES)] = true
	var is_related := func(path: String) -> bool:
		return found[path] and not _is_in_scope(path) and _sources.file_at(path) != null
	return found.keys().filter(is_related)


func _is_in_scope(path: String) -> bool:
	var is_inside := _scope == "res://" or ProjectPaths.is_within(path, _scope)
	return is_inside and not _is_excluded(path)


func _is_excluded(path: String) -> bool:
	for place in _excluded:
		if ProjectPaths.is_within(path, place):
			return true
	return false


# Like the editor, this keeps quiet about the warnings of addons, unless it is asked about them.
func _is_shown(one: _Diagnostic, is_from_scope: bool) -> bool:
	var file := one.path.get_slice("::", 0)
	if _is_excluded(file):
		return false
	if _scope == "res://":
		return is_error(one) or not file.begins_with(ADDONS)
	var causes: Array = one.get_meta(CAUSES, [])
	return is_from_scope or _is_in_scope(file) or causes.any(_is_in_scope)
