@tool
extends RefCounted
## Finds a project's tests in its text. A framework finds them by loading scripts, and so passes
## over one that does not compile.

const _GutConfig := preload("gut_config.gd")
const Limits := preload("../../../generated/limits.gd")
const _Outline := preload("../../../editor/scripts/outline.gd")
const _Pace := preload("../../../core/pace.gd")
const PlaytestForm := preload("../../../core/text/playtest_form.gd")
const PlaytestText := preload("../../../editor/play/playtest_text.gd")
const ProjectPaths := preload("../../../core/project_paths.gd")
const _Reply := preload("../../../core/reply.gd")
const _Sources := preload("../../../editor/code/sources.gd")
const _Task := preload("../../../editor/state/task.gd")
const _TestFile := preload("test_file.gd")
const _TestKind := preload("../../../generated/types/enums.gd")._TestKind
const TypedSettings := preload("../../../core/typed_settings.gd")
const Wording := preload("../../../core/wording.gd")

const ADDONS := "res://addons"
const BASES: Dictionary[_TestKind, String] = {
	_TestKind.GUT: "res://addons/gut/test.gd",
	_TestKind.GDUNIT4: "res://addons/gdUnit4/src/GdUnitTestSuite.gd",
}
const CLASSES: Dictionary[_TestKind, String] = {
	_TestKind.GUT: "GutTest",
	_TestKind.GDUNIT4: "GdUnitTestSuite",
}
const GDUNIT_FOLDER := "gdunit4/settings/test/test_lookup_folder"

static var _near_miss := RegEx.create_from_string(r'(?m)"steps"\s*:\s*\[|^func run\(\w*\)')

var _sources: _Sources


func _init(sources: _Sources) -> void:
	_sources = sources


## The files at or in [param scope] that may have a test with [param name] in its name, sorted.
func find(scope: String, name: String, task: _Task) -> Array[_TestFile]:
	task.timeout_advice = " What was read is kept, so call again."
	var files: Array[_TestFile] = []
	if await _sources.acquire(task) and await _sources.update(task):
		files = await _find(scope, task)
	_sources.release(task)
	task.timeout_advice = ""
	var is_wanted := func(file: _TestFile) -> bool:
		return file.count_named(name) > 0 or file.path == _GutConfig.PATH
	return files.filter(is_wanted)


func _find(scope: String, task: _Task) -> Array[_TestFile]:
	var config := _GutConfig.new()
	var configured := Array(config.files()).filter(ProjectPaths.is_within.bind(scope))
	var paths := Array(_sources.index.files_in(scope))
	if not ProjectPaths.is_within(scope, ADDONS):
		paths = paths.filter(func(it: String) -> bool: return not it.begins_with(ADDONS + "/"))
	paths += configured.filter(func(it: String) -> bool: return not paths.has(it))
	paths.sort()
	var files: Array[_TestFile] = []
	var pace := _Pace.new(task.next_frame, "tests to be found", _Pace.LONG_SLICE_USEC)
	for path: String in paths:
		if pace.is_due() and not await pace.pause():
			return []
		var file := _read(path, path == scope, configured.has(path), task)
		if file != null:
			files.append(file)
	_warn_of_near_misses(paths, files, task)
	if config.fault and files.any(_is_of.bind(_TestKind.GUT)):
		var broken := _TestFile.new(_GutConfig.PATH, _TestKind.GUT)
		broken.fault = config.fault
		broken.fault_line = config.fault_line
		files = files.filter(func(it: _TestFile) -> bool: return it.kind != _TestKind.GUT)
		files.push_front(broken)
		return files
	if config.missing_folders():
		var missing := Wording.listed(config.missing_folders())
		task.warn("%s names %s, which is missing." % [_GutConfig.PATH, missing])
	var is_for_gut := func(file: _TestFile) -> bool:
		var is_test := config.is_named_as_test(file.path) or not files.any(_inherits.bind(file))
		is_test = configured.has(file.path) if config.names_files() else is_test
		return is_test and config.is_selected(file.path)
	_keep_chosen(files, _TestKind.GUT, is_for_gut, scope, task)
	_keep_chosen(files, _TestKind.GDUNIT4, _is_in_lookup_folder, scope, task)
	return files


# Elsewhere than beside other playtests, such files are more likely the game's own.
func _warn_of_near_misses(paths: Array, files: Array[_TestFile], task: _Task) -> void:
	var folders := {}
	var tests := {}
	for file: _TestFile in files.filter(_is_of.bind(_TestKind.PLAYTEST)):
		folders[file.path.get_base_dir()] = true
		tests[file.path] = true
	var is_near := func(path: String) -> bool:
		var is_beside := folders.has(path.get_base_dir()) and not tests.has(path)
		if not is_beside or path.get_extension() not in ["json", "gd"]:
			return false
		return _near_miss.search(_sources.text_of(path)) != null
	var near := paths.filter(is_near)
	if near:
		var text := "Not taken for playtests, so not run: %s. godot_playtest says why."
		task.warn(text % Wording.listed(near, 4))


# Null if it holds no test.
func _read(path: String, is_named: bool, is_for_gut: bool, task: _Task) -> _TestFile:
	var is_small := (
		FileAccess.file_exists(path) and FileAccess.get_size(path) <= Limits.REQUEST_BYTES
	)
	match path.get_extension():
		"json" when is_named or (is_small and PlaytestText.looks_like_one(_sources.text_of(path))):
			return _read_json(path, is_small)
		"cs" when is_small and _sources.text_of(path).contains("[TestSuite"):
			task.warn("Tests in C# are not run, such as those of %s." % path.get_base_dir())
		"gd" when _sources.of(path) != null:
			return _read_script(_sources.of(path), is_named, is_for_gut)
		"gd" when is_for_gut:
			var file := _TestFile.new(path, _TestKind.GUT)
			file.fault = "%s names it, but it is missing." % _GutConfig.PATH
			return file
	return null


func _read_json(path: String, is_small: bool) -> _TestFile:
	var file := _TestFile.new(path, _TestKind.PLAYTEST)
	var fault := _Reply.new()
	if is_small and PlaytestText.parse(_sources.text_of(path), fault) == null:
		file.fault = "It is no playtest that can be run: " + fault.message
		file.fault_line = fault.data.get("line", 0)
	return file


func _read_script(outline: _Outline, is_named: bool, is_for_gut: bool) -> _TestFile:
	var lineage := _sources.lineage_of(outline)
	var file := _TestFile.new(outline.path, _kind_of(lineage))
	var is_in_framework := file.kind != _TestKind.PLAYTEST
	if not is_in_framework and _is_playtest(outline, is_named):
		return file
	file.add_tests_of(lineage)
	for inner: _Outline in outline.all_classes().slice(1):
		var inner_lineage := _sources.lineage_of(inner)
		if inner.inner_name.begins_with("Test") and _kind_of(inner_lineage) == _TestKind.GUT:
			file.add_tests_of(inner_lineage)
	if outline.is_abstract or (file.declarers.is_empty() and outline.is_whole() and not is_for_gut):
		return null
	if is_in_framework:
		return file
	file.kind = _TestKind.GUT
	for kind in CLASSES:
		if lineage[-1].tokens.mentions(CLASSES[kind]):
			file.kind = kind
			is_in_framework = true
	if file.declarers and _sources.native_base_of(outline).is_empty():
		var text := "It extends %s, which is not found. Is the framework installed in %s?"
		file.fault = text % [lineage[-1].base, ADDONS]
		file.fault_line = outline.tokens.line(outline.tokens.next("extends", 0, outline.end))
		return file
	# Its heading may be what is broken. The framework passes over it if it does compile.
	var may_be_broken := is_for_gut or (is_in_framework and lineage[-1].base == "RefCounted")
	return file if may_be_broken and FileAccess.file_exists(BASES[file.kind]) else null


# Leaves out what the framework's own settings do, unless that is all that the caller has named.
func _keep_chosen(
	files: Array[_TestFile], kind: _TestKind, is_chosen: Callable, scope: String, task: _Task
) -> void:
	var own := files.filter(_is_of.bind(kind))
	var left_out := own.filter(func(it: _TestFile) -> bool: return not is_chosen.call(it))
	if left_out.is_empty() or (scope != "res://" and left_out.size() == own.size()):
		return
	var paths := PackedStringArray()
	for file: _TestFile in left_out:
		files.erase(file)
		if not own.any(_inherits.bind(file)):
			paths.append(file.path)
	if paths:
		var settings := _GutConfig.PATH if kind == _TestKind.GUT else "The setting " + GDUNIT_FOLDER
		task.warn("%s leaves out %s. Naming one runs it." % [settings, Wording.listed(paths, 4)])


static func _is_playtest(outline: _Outline, is_named: bool) -> bool:
	var tokens := outline.tokens
	return PlaytestForm.game_at(tokens) >= 0 if is_named else PlaytestForm.is_test(tokens)


static func _kind_of(lineage: Array[_Outline]) -> _TestKind:
	for outline: _Outline in lineage.slice(1):
		if BASES.values().has(outline.path):
			return BASES.find_key(outline.path)
	return _TestKind.PLAYTEST


static func _is_of(file: _TestFile, kind: _TestKind) -> bool:
	return file.kind == kind


static func _inherits(file: _TestFile, base: _TestFile) -> bool:
	var is_in_base := func(declarer: _Outline) -> bool: return declarer.path == base.path
	return file != base and file.declarers.values().any(is_in_base)


static func _is_in_lookup_folder(file: _TestFile) -> bool:
	var folder := TypedSettings.text(GDUNIT_FOLDER).trim_prefix("res://").lstrip("/").rstrip("/")
	return folder.is_empty() or file.path.contains("/%s/" % folder)
