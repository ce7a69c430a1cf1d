@tool
extends "../../../editor/scripts/diagnostics.gd"
## Finds the files that others need, and that are missing or not imported.

const FileEdits := preload("../../../editor/files/file_edits.gd")
const Imports := preload("../../../editor/files/imports.gd")
const Lines := preload("../../../core/text/lines.gd")
const PathLiterals := preload("../../../editor/files/path_literals.gd")
const ProjectPaths := preload("../../../core/project_paths.gd")
const ResourceFormat := preload("../../../core/resource_format.gd")
const _ScriptTokens := preload("../../../core/text/script_tokens.gd")
const Uids := preload("../../../core/uids.gd")
const _Use := preload("../../../core/uses/file_use.gd")

const SETTINGS := "res://project.godot"

## The import state of each file that was asked about.
var _states: Dictionary[String, int] = {}


## Nothing, or why [param user] cannot have [param target].
func check(user: String, line: int, target: String, is_vital := true) -> Array[_Diagnostic]:
	var report := error if is_vital else warning
	var path := Uids.path_of(target).get_slice("::", 0)
	if not FileEdits.exists(path):
		var text := "%s does not exist. Restore it, or refer to another file." % path
		return [report.call(_Kind.DEPENDENCY, user, line, text)]
	if not _states.has(path):
		_states[path] = Imports.state(path) if ProjectPaths.is_allowed(path) else Imports.NONE
	if _states[path] == Imports.FAILED:
		var text := "%s could not be imported. Replace it, then call godot_import_files." % path
		return [report.call(_Kind.DEPENDENCY, user, line, text)]
	if _states[path] == Imports.PENDING:
		var text := "%s is not imported yet. Call godot_import_files." % path
		return [warning(_Kind.DEPENDENCY, user, line, text)]
	return []


## The files that a script loads while it runs. The compiler itself reports a preload.
func check_script(path: String, tokens: _ScriptTokens) -> Array[_Diagnostic]:
	var found: Array[_Diagnostic] = []
	for index in tokens.find("load") + tokens.find("change_scene_to_file"):
		var is_method := tokens.matches(index - 1, [".", "load"])
		if is_method and tokens.text(index - 2) != "ResourceLoader":
			continue
		var target := tokens.value(index + 2)
		if tokens.string_arguments(index).has(index + 2) and target.left(6) in PathLiterals.SCHEMES:
			# A script that asks whether files exist may well do without them.
			var is_vital := not tokens.mentions("exists(")
			found += check(path, tokens.line(index), target, is_vital)
	return found


func check_binary(path: String) -> Array[_Diagnostic]:
	var found: Array[_Diagnostic] = []
	for dependency in ResourceLoader.get_dependencies(path):
		var parts := dependency.split("::")
		var is_known := FileAccess.file_exists(Uids.path_of(parts[0]))
		found.append_array(check(path, 0, parts[0] if is_known or parts.size() < 3 else parts[2]))
	return found


## The missing files among the [param targets] of a file that Godot loads without them, such as
## those in its string properties. GDScript and the files that a resource holds have other checks.
func check_strings(path: String, targets: PackedStringArray) -> Array[_Diagnostic]:
	var found: Array[_Diagnostic] = []
	if PathLiterals.is_searched(path) and not Array(targets).all(FileEdits.exists):
		for use in PathLiterals.read(path).uses:
			if _should_exist(use) and not FileEdits.exists(Uids.path_of(use.target)):
				found += check(path, use.line, use.target, false)
	return found


# A path may also be a pattern, or name a file that the game is yet to write.
static func _should_exist(use: _Use) -> bool:
	if not use.is_path() or use.kind in [_Use._Kind.RESOURCE, _Use._Kind.PRELOAD]:
		return false
	if use.spelling in [_Use._Spelling.BUILT_IN, _Use._Spelling.FIXED]:
		return false
	if not PathLiterals.is_vital(use.file) and not ResourceFormat.is_binary(use.file):
		return use.kind == _Use._Kind.IMPORT
	if use.target.begins_with("uid://"):
		return true
	var extension := use.target.get_extension().to_lower()
	var is_pattern := ["*", "%", "{"].any(use.target.contains)
	var is_loadable := extension in ResourceLoader.get_recognized_extensions_for_type("")
	return is_loadable and not is_pattern and extension not in ["json", "csv"]


## The game does not start without its main scene and its autoloads; other files it may not need.
func check_settings(text: String) -> Array[_Diagnostic]:
	var found: Array[_Diagnostic] = []
	for literal in PathLiterals.find(SETTINGS, text):
		var before := text.left(literal.start)
		var is_vital := before.ends_with('run/main_scene="') or before.ends_with('="*')
		found += check(SETTINGS, Lines.number_at(text, literal.start), literal.target, is_vital)
	return found
