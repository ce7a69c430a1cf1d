@tool
extends RefCounted
## Finds the files that others need, and that are missing or not imported.

const _Diagnostic := preload("../../../generated/types/diagnostic.gd")
const Diagnostics := preload("../../../editor/scripts/diagnostics.gd")
const FileEdits := preload("../../../editor/files/file_edits.gd")
const Imports := preload("../../../editor/files/imports.gd")
const _Kind := preload("../../../generated/types/diagnostic.gd")._Kind
const ProjectPaths := preload("../../../core/project_paths.gd")
const References := preload("../../../editor/files/references.gd")
const Syntax := preload("../../../core/text/syntax.gd")
const Uids := preload("../../../core/uids.gd")

const SETTINGS := "res://project.godot"

## The compiler itself reports a preload.
static var _loads := Syntax.in_code(
	(
		r"(?:(?<![\w.])load|\bResourceLoader\.load|\bchange_scene_to_file)\s*\(\s*"
		+ r"""(["'])(?<path>(?:res|uid)://[^"'\\]*)\1\s*[,)]"""
	)
)

var _states: Dictionary[String, int] = {}


## Nothing, or why [param user] cannot have [param target].
func check(user: String, line: int, target: String) -> Array[_Diagnostic]:
	var path := Uids.path_of(target).get_slice("::", 0)
	if not FileEdits.exists(path):
		var text := "%s does not exist. Restore it, or refer to another file." % path
		return [Diagnostics.error(_Kind.DEPENDENCY, user, line, text)]
	if not _states.has(path):
		_states[path] = Imports.state(path) if ProjectPaths.is_allowed(path) else Imports.NONE
	if _states[path] == Imports.FAILED:
		var text := "%s could not be imported. Replace it, then call godot_import_files." % path
		return [Diagnostics.error(_Kind.DEPENDENCY, user, line, text)]
	if _states[path] == Imports.PENDING:
		var text := "%s is not imported yet. Call godot_import_files." % path
		return [Diagnostics.warning(_Kind.DEPENDENCY, user, line, text)]
	return []


func check_script(path: String, source: String) -> Array[_Diagnostic]:
	var found: Array[_Diagnostic] = []
	for use in _loads.search_all(source):
		var line := Syntax.line_at(source, use.get_start())
		found.append_array(check(path, line, use.get_string("path")))
	# A script that asks whether files exist may well do without them.
	return _softened(found) if source.contains("exists(") else found


func check_binary(path: String) -> Array[_Diagnostic]:
	var found: Array[_Diagnostic] = []
	for dependency in ResourceLoader.get_dependencies(path):
		var parts := dependency.split("::")
		var is_known := FileAccess.file_exists(Uids.path_of(parts[0]))
		found.append_array(check(path, 0, parts[0] if is_known or parts.size() < 3 else parts[2]))
	return found


## The game does not start without its main scene and its autoloads; other files it may not need.
func check_settings(text: String) -> Array[_Diagnostic]:
	var found: Array[_Diagnostic] = []
	for literal in References.find(SETTINGS, text):
		var start: int = literal.start
		var faults := check(SETTINGS, Syntax.line_at(text, start), str(literal.target))
		var before := text.left(start)
		var is_vital := before.ends_with('run/main_scene="') or before.ends_with('="*')
		found.append_array(faults if is_vital else _softened(faults))
	return found


func _softened(diagnostics: Array[_Diagnostic]) -> Array[_Diagnostic]:
	for diagnostic in diagnostics:
		diagnostic.severity = _Diagnostic._Severity.WARNING
	return diagnostics
