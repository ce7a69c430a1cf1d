@tool
extends RefCounted
## Asks the engine's compiler about a text, without running it or touching the loaded script.
##
## The compiler tells its findings only as logged messages, and this is where those are read.

const _Diagnostic := preload("../../generated/types/diagnostic.gd")
const Diagnostics := preload("diagnostics.gd")
const _LogBook := preload("../../shared/log_book.gd")
const _ScriptTokens := preload("../../core/text/script_tokens.gd")
const WarningSwitch := preload("../internals/warning_switch.gd")

## Ends the message of a warning that was reported as an error.
const WARNING_SUFFIX := " (Warning treated as error.)"
const IS_WARNING := &"is_warning"
## Part of the warning that a script lacks `@tool` although its base has it.
const MISSING_TOOL := 'has the "@tool" annotation'
## The engine's script cache never frees a script, so each draft replaces the last one at this path.
const LAST_DRAFT_PATH := "gdscript://worldkit_draft"


## The errors of [param tokens] as the script at [param path]; if it has none, its warnings.
## [param are_uses_loaded] says that all it uses is loaded, which saves a pass for a clean script.
static func diagnose(
	path: String, tokens: _ScriptTokens, are_uses_loaded := false
) -> Array[_Diagnostic]:
	var draft := GDScript.new()
	# The parser simplifies this to the real path, so that the class_name and relative paths hold.
	# The cache does not, so that the draft is never taken for the real script.
	var alias := "res://./" + path.trim_prefix("res://")
	draft.set_path_cache(path if _prepare_real_path(path, tokens) else alias)
	# Compiling a tool script would run its static initialisers.
	var source := tokens.without("@tool")
	draft.set_source_code(source)
	var found: Array[_Diagnostic] = []
	# Warnings can be asked for only once all that the script uses is compiled, or those scripts
	# would fail on their own warnings.
	if not are_uses_loaded:
		found = _errors(draft, path)
	if found.is_empty():
		found = _warnings(draft, path)
		if are_uses_loaded and not found.is_empty():
			var errors := _errors(draft, path)
			found = found if errors.is_empty() else errors
	found = found.filter(_is_its_own)
	if ResourceLoader.has_cached(path):
		draft.set_path_cache(alias)
	draft.take_over_path(LAST_DRAFT_PATH)
	if source == tokens.source:
		return found
	return found.filter(func(it: _Diagnostic) -> bool: return not it.message.contains(MISSING_TOOL))


# Under an alias, the compiler does not find the draft's inner classes, and the analyser looks for
# its own class in a file that may not exist. The real path is safe where there is no real script,
# or where that has its place in the cache already.
static func _prepare_real_path(path: String, tokens: _ScriptTokens) -> bool:
	if not FileAccess.file_exists(path):
		return true
	if tokens.find("class").is_empty():
		return false
	_LogBook.keep_out(ResourceLoader.load.bind(path))
	return ResourceLoader.has_cached(path)


static func _errors(draft: GDScript, path: String) -> Array[_Diagnostic]:
	var logged: Array[Dictionary] = []
	_compile(draft, logged)
	return _about(draft, logged, path)


static func _warnings(draft: GDScript, path: String) -> Array[_Diagnostic]:
	var logged: Array[Dictionary] = []
	if not WarningSwitch.with_warnings_as_errors(_compile.bind(draft, logged)):
		return _errors(draft, path)
	# A script that the draft made the engine load has failed on its own warnings. Load it again.
	var others := {}
	for error in logged:
		var script := ResourceLoader.get_cached_ref(str(error.file))
		if error.file != draft.resource_path and script is GDScript:
			others[script] = true
	for script: GDScript in others:
		script.reload(true)
	if not others.is_empty():
		WarningSwitch.with_warnings_as_errors(_compile.bind(draft, logged))
	var found := _about(draft, logged, path)
	for diagnostic in found:
		diagnostic.severity = _Diagnostic._Severity.WARNING
	return found


static func _compile(draft: GDScript, logged: Array[Dictionary]) -> void:
	var results: Array[Error] = []
	logged.assign(_LogBook.keep_out(func() -> void: results.append(draft.reload())))
	var is_own := func(error: Dictionary) -> bool: return error.file == draft.resource_path
	# The last stage of compiling knows a class_name only from the editor's list.
	if results[0] not in [OK, ERR_PARSE_ERROR] and _has_unlisted_name(draft):
		logged.assign(logged.filter(func(error: Dictionary) -> bool: return not is_own.call(error)))
	elif results[0] != OK and not logged.any(is_own):
		var text := "It does not compile, because of a script that it uses. Check the project."
		logged.append({"file": draft.resource_path, "line": 1, "message": text})


static func _has_unlisted_name(draft: GDScript) -> bool:
	var name := draft.get_global_name()
	var is_listed := func(entry: Dictionary) -> bool: return entry["class"] == name
	return not (name.is_empty() or ProjectSettings.get_global_class_list().any(is_listed))


static func _about(draft: GDScript, logged: Array[Dictionary], path: String) -> Array[_Diagnostic]:
	var found: Array[_Diagnostic] = []
	for error in logged:
		if error.file == draft.resource_path:
			var text := str(error.message).trim_prefix("Parse Error: ").trim_suffix(WARNING_SUFFIX)
			var line: int = error.line
			found.append(Diagnostics.error(_Diagnostic._Kind.SCRIPT, path, line, text))
			found[-1].set_meta(IS_WARNING, str(error.message).ends_with(WARNING_SUFFIX))
	return found


# While warnings count as errors, a base class that has one cannot be resolved.
static func _is_its_own(diagnostic: _Diagnostic) -> bool:
	return Diagnostics.is_error(diagnostic) or diagnostic.get_meta(IS_WARNING)
