@tool
extends RefCounted
## Asks the engine's compiler about a text, without running it or touching the loaded script.

const _Diagnostic := preload("../../generated/types/diagnostic.gd")
const Diagnostics := preload("diagnostics.gd")
const _ErrorWatch := preload("../../core/error_watch.gd")
const _Kind := preload("../../generated/types/diagnostic.gd")._Kind
const _LogBook := preload("../../shared/log_book.gd")
const Syntax := preload("../../core/text/syntax.gd")
const WarningSwitch := preload("../internals/warning_switch.gd")

const RAISED_MARK := " (Warning treated as error.)"
## The engine's script cache never lets go, so each draft takes this place from the one before.
const RETIRED_PATH := "gdscript://worldkit_draft"

static var _tool := Syntax.in_code(r"@tool\b")


## The errors of [param source] as the script at [param path]; if it has none, its warnings.
## [param is_prepared] says that all it uses is loaded, which saves a pass for a clean script.
static func diagnose(path: String, source: String, is_prepared := false) -> Array[_Diagnostic]:
	var draft := GDScript.new()
	# The parser simplifies this to the real path, so that the class_name and relative paths hold.
	# The cache does not, so that the draft is never taken for the real script.
	draft.set_path_cache("res://./" + path.trim_prefix("res://"))
	# Compiling a tool script would run its static initialisers.
	var inert := _tool.sub(source, "     ", true)
	draft.set_source_code(inert)
	var found: Array[_Diagnostic] = []
	# Warnings can be asked for only once all that the script uses is compiled, or those scripts
	# would fail on their own warnings.
	if not is_prepared:
		found = _errors(draft, path)
	if found.is_empty():
		found = _warnings(draft, path)
		if is_prepared and not found.is_empty():
			var errors := _errors(draft, path)
			found = found if errors.is_empty() else errors
	draft.take_over_path(RETIRED_PATH)
	if inert != source:
		found.assign(found.filter(_is_not_about_tool))
	return found


static func _errors(draft: GDScript, path: String) -> Array[_Diagnostic]:
	var logged: Array[Dictionary] = []
	_compile(draft, logged)
	return _own(logged, draft, path)


static func _warnings(draft: GDScript, path: String) -> Array[_Diagnostic]:
	var logged: Array[Dictionary] = []
	if not WarningSwitch.with_warnings_as_errors(_compile.bind(draft, logged)):
		return _errors(draft, path)
	# A script that was first loaded meanwhile must not stay failed over a warning.
	var others := {}
	for error in logged:
		var file: String = error.file
		if file != draft.resource_path and ResourceLoader.get_cached_ref(file) is GDScript:
			others[ResourceLoader.get_cached_ref(file)] = true
	for script: GDScript in others:
		script.reload(true)
	if not others.is_empty():
		logged.clear()
		WarningSwitch.with_warnings_as_errors(_compile.bind(draft, logged))
	var found := _own(logged, draft, path)
	for diagnostic in found:
		diagnostic.severity = _Diagnostic._Severity.WARNING
	return found


static func _compile(draft: GDScript, logged: Array[Dictionary]) -> void:
	var watch := _ErrorWatch.new()
	watch.start()
	_LogBook.is_muted = true
	var result := draft.reload()
	_LogBook.is_muted = false
	var errors := watch.stop()
	logged.assign(errors)
	var is_own := func(error: Dictionary) -> bool: return error.file == draft.resource_path
	if result != OK and not errors.any(is_own):
		var text := "It does not compile, because of a script that it uses. Check the project."
		logged.append({"file": draft.resource_path, "line": 1, "message": text})


static func _own(logged: Array[Dictionary], draft: GDScript, path: String) -> Array[_Diagnostic]:
	var found: Array[_Diagnostic] = []
	for error in logged:
		if error.file == draft.resource_path:
			var message := str(error.message).trim_prefix("Parse Error: ").trim_suffix(RAISED_MARK)
			var line: int = error.line
			found.append(Diagnostics.error(_Kind.SCRIPT, path, line, message))
	return found


static func _is_not_about_tool(diagnostic: _Diagnostic) -> bool:
	return not diagnostic.message.contains('has the "@tool" annotation')
