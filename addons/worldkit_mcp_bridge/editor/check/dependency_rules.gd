@tool
extends "rules.gd"
## Finds the files that others need, and that are missing, spelt otherwise or not imported.

const FileEdits := preload("../files/file_edits.gd")
const GitMarks := preload("../../core/text/git_marks.gd")
const Imports := preload("../files/imports.gd")
const Lines := preload("../../core/text/lines.gd")
const PathLiterals := preload("../files/path_literals.gd")
const ProjectPaths := preload("../../core/project_paths.gd")
const ResourceFormat := preload("../../core/resource_format.gd")
const _ScriptTokens := preload("../../core/text/script_tokens.gd")
const Uids := preload("../../core/uids.gd")
const _Use := preload("../../core/uses/file_use.gd")

const SETTINGS := "res://project.godot"


## Reports why [member file] cannot have [param target], if it cannot.
func check(line: int, target: String, is_vital := true) -> void:
	var path := Uids.path_of(target).get_slice("::", 0)
	if target.begins_with("uid://"):
		sources.reads[_Sources.FILE_LIST] = true
	var is_listed := sources.file_at(path) != null
	if not is_listed and not _check_exists(line, path, is_vital):
		return
	if path.get_extension() == "gd" or ResourceFormat.is_text(path):
		return
	var state := Imports.state(path) if ProjectPaths.is_allowed(path) else Imports.NONE
	if state in [Imports.FAILED, Imports.PENDING] and GitMarks.is_lfs_pointer(path):
		report(
			is_vital, _Kind.DEPENDENCY, line, "%s does not load. %s" % [path, GitMarks.LFS_ADVICE]
		)
	elif state == Imports.FAILED:
		var text := "%s could not be imported. Fix or replace it." % path
		report(is_vital, _Kind.DEPENDENCY, line, text)
	elif state == Imports.PENDING and FileAccess.file_exists(path):
		report(false, _Kind.DEPENDENCY, line, "%s is not imported. Call godot_import_files." % path)


func check_resource(dependency: _SceneModel._Dependency) -> void:
	check(dependency.line, dependency.file)
	if dependency.written == dependency.file:
		return
	if sources.file_at(dependency.written) != null:
		var text := "The path says %s, but the uid beside it is that of %s, and Godot loads that."
		text += " Remove the uid, or correct the path."
		report(false, _Kind.UID, dependency.line, text % [dependency.written, dependency.file])
	elif dependency.written.nocasecmp_to(dependency.file) == 0:
		_check_exists(dependency.line, dependency.written, false)


## The files that a script loads while it runs. The compiler itself reports a missing preload, but
## finds one in another letter case on some systems, and suggests none.
func check_script(tokens: _ScriptTokens) -> void:
	for index in tokens.find("load") + tokens.find("change_scene_to_file"):
		var is_method := tokens.matches(index - 1, [".", "load"])
		if is_method and tokens.text(index - 2) != "ResourceLoader":
			continue
		var target := tokens.value(index + 2)
		if tokens.string_arguments(index).has(index + 2) and target.left(6) in PathLiterals.SCHEMES:
			# A script that asks whether files exist may well do without them.
			check(tokens.line(index), target, not tokens.mentions("exists("))
	var preloaded := Array(PathLiterals.preloads(file, tokens)).map(Uids.path_of)
	var is_any_missing := preloaded.map(sources.file_at).has(null)
	for use: _Use in PathLiterals.in_script(file, tokens) if is_any_missing else []:
		if use.kind == _Use._Kind.PRELOAD and sources.file_at(Uids.path_of(use.target)) == null:
			_check_exists(use.line, Uids.path_of(use.target), true)


func check_binary() -> void:
	for dependency in ResourceLoader.get_dependencies(file):
		var parts := dependency.split("::")
		var is_known := FileAccess.file_exists(Uids.path_of(parts[0]))
		check(0, parts[0] if is_known or parts.size() < 3 else parts[2])


## The missing files that Godot loads [member file] without, such as those in its string properties.
## GDScript and the files that a resource holds have other checks.
func check_strings() -> void:
	var targets := Array(sources.index.last_dependencies(file))
	if PathLiterals.is_searched(file) and targets.map(sources.file_at).has(null):
		for use in PathLiterals.read(file).uses:
			if _should_exist(use) and sources.file_at(Uids.path_of(use.target)) == null:
				_check_exists(use.line, Uids.path_of(use.target).get_slice("::", 0), false)


## The game does not start without its main scene and its autoloads; other files it may not need.
func check_settings(text: String) -> void:
	for literal in PathLiterals.find(SETTINGS, text):
		var before := text.left(literal.start)
		var is_vital := before.ends_with('run/main_scene="') or before.ends_with('="*')
		check(Lines.number_at(text, literal.start), literal.target, is_vital)


# For a path that the project does not list. It may still be a folder, or a hidden file.
func _check_exists(line: int, path: String, is_vital: bool) -> bool:
	var real := sources.spelling_of(path)
	if real and real != path:
		var text := "%s is spelt %s on disk. Letter case counts on Linux and in every export."
		report(is_vital, _Kind.DEPENDENCY, line, text % [path, real])
	elif not FileEdits.exists(path):
		var text := "%s does not exist.%s Restore it, or refer to another file."
		report(is_vital, _Kind.DEPENDENCY, line, text % [path, _hint(path)])
	else:
		return true
	return false


func _hint(path: String) -> String:
	var beside := PackedStringArray()
	var elsewhere := PackedStringArray()
	for other in sources.all_files():
		if other.get_file() == path.get_file():
			elsewhere.append(other)
		elif other.get_base_dir() == path.get_base_dir():
			if other.get_extension() == path.get_extension():
				beside.append(other.get_file().get_basename())
	for name in Wording.near_matches(path.get_file().get_basename(), beside):
		elsewhere.append("%s.%s" % [name, path.get_extension()])
	return " Did you mean %s?" % ", ".join(elsewhere.slice(0, 3)) if elsewhere else ""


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
