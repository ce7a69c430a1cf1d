@tool
extends "../../../editor/scripts/diagnostics.gd"
## One run of godot_check: decides which files to look at, and gathers what the checks find.

const _CodeCheck := preload("code_check.gd")
const Compilers := preload("../../../editor/scripts/compilers.gd")
const DependencyCheck := preload("dependency_check.gd")
const _FileIndex := preload("../../../editor/files/file_index.gd")
const Imports := preload("../../../editor/files/imports.gd")
const _Outlines := preload("../../../editor/scripts/outlines.gd")
const _Pace := preload("../../../core/pace.gd")
const _Request := preload("../../request.gd")
const ResourceFormat := preload("../../../core/resource_format.gd")
const _SceneCheck := preload("scene_check.gd")
const _SceneTabs := preload("../../../editor/internals/scene_tabs.gd")
const ShaderCompiler := preload("../../../editor/scripts/shader_compiler.gd")
const TextFiles := preload("../../../editor/files/text_files.gd")
const TypedSettings := preload("../../../core/typed_settings.gd")

const NEW_SCENE := "(unsaved scene)"
## The check stops this long before the request's deadline, and answers with what it has found.
const SPARE_MSEC := 3000
const PROGRESS_MSEC := 250

var checked_files := 0

var _request: _Request
var _files: _FileIndex
var _pace: _Pace
var _outlines := _Outlines.new()
var _unsaved_roots := {}
var _drafted := ""
var _scenes: _SceneCheck
var _code: _CodeCheck
var _found: Array[_Diagnostic] = []
var _progress_msec := Time.get_ticks_msec()


func _init(request: _Request, files: _FileIndex, tabs: _SceneTabs) -> void:
	_request = request
	_files = files
	_pace = _Pace.new(request.next_frame, "the check")
	for root in EditorInterface.get_open_scene_roots():
		if root.scene_file_path.is_empty() or tabs.is_dirty(root):
			_unsaved_roots[root.scene_file_path if root.scene_file_path else NEW_SCENE] = root
	_scenes = _SceneCheck.new(_unsaved_roots, _outlines, _pace, _scenes_using)
	_code = _CodeCheck.new(request, files, _outlines, _scenes, _pace)


## The diagnostics of a file or a folder, errors first. [param draft] stands in for the file's text.
func run(scope: String, draft: String) -> Array[_Diagnostic]:
	if not draft.is_empty():
		_outlines.texts[scope] = draft
		_drafted = scope
	if not await _files.scan_in_background(_request):
		return []
	var files := _files.files_in(scope)
	if scope == "res://" and _unsaved_roots.has(NEW_SCENE):
		files.append(NEW_SCENE)
	var users := PackedStringArray() if scope == "res://" else await _scenes_using(scope)
	await _pace.pause_if_due()
	# Scripts come first, since they make the editor know the classes that scenes use.
	var work := Array(files).filter(Compilers.can_check)
	work += Array(files).filter(func(path: String) -> bool: return not Compilers.can_check(path))
	for index in work.size():
		if not await _may_go_on(index, work.size()):
			return await _sorted(scope)
		await _check_file(str(work[index]), files.size() == 1)
	for path in users:
		if not files.has(path) and await _pace.pause_if_due():
			await _check_user(path, scope)
	return await _sorted(scope)


func _may_go_on(done: int, total: int) -> bool:
	var now := Time.get_ticks_msec()
	if now > _request.deadline_msec - SPARE_MSEC:
		_request.warn("Time ran out after %d of %d files. Check folder by folder." % [done, total])
		return false
	if now > _progress_msec + PROGRESS_MSEC:
		_progress_msec = now
		_request.report_progress(done, total, "Checking")
	return await _pace.pause_if_due()


func _check_file(path: String, is_alone: bool) -> void:
	var extension := path.get_extension()
	var templates := TypedSettings.text("editor/script/templates_search_path")
	if _has_unchecked_strings(path):
		_found.append_array(_code.dependencies.check_strings(path, _files.last_dependencies(path)))
	if extension == "cs":
		_request.warn(Compilers.CSHARP_NOTE)
		return
	if Compilers.can_check(path) and not path.begins_with(templates.path_join("")):
		_found.append_array(await _code.check_file(path))
	elif path == DependencyCheck.SETTINGS:
		_found.append_array(_code.dependencies.check_settings(TextFiles.read_saved(path)))
	elif ResourceFormat.is_text(path) or _unsaved_roots.has(path):
		await _check_model(path)
	elif ResourceFormat.is_binary(path):
		var missing := _code.dependencies.check_binary(path)
		_found.append_array(missing)
		if missing.is_empty() and ResourceFormat.is_scene(path):
			await _check_model(path)
	elif is_alone and Imports.is_asset(path):
		_found.append_array(_code.dependencies.check(path, 0, path))
	else:
		return
	checked_files += 1


func _has_unchecked_strings(path: String) -> bool:
	var is_other_text := _unsaved_roots.has(path) or path == _drafted
	return not (is_other_text or Compilers.can_check(path) or path == DependencyCheck.SETTINGS)


func _check_model(path: String) -> void:
	var model := await _scenes.read(path)
	if model == null:
		return
	var found := model.faults.duplicate()
	for file in model.dependencies:
		for line: int in model.dependencies[file]:
			found.append_array(_code.dependencies.check(path, line, file))
		await _pace.pause_if_due()
	for id in model.built_ins:
		if model.built_ins[id].type == "Shader":
			found.append_array(ShaderCompiler.diagnose(id, _outlines.text_of(id)))
		else:
			found.append_array(await _code.check_script(id))
	# A file that was read only in part would seem to lack all that follows.
	if model.faults.is_empty():
		found.append_array(await _scenes.check(model))
	for diagnostic: _Diagnostic in found:
		var built_in: Dictionary = model.built_ins.get(diagnostic.path, {"line": 0})
		if built_in.line > 0:
			diagnostic.path = model.path
			diagnostic.line += built_in.line - 1
		_found.append(diagnostic)


# A script's paths, and the connections to it, can only be judged in the scenes that use it.
func _check_user(path: String, scope: String) -> void:
	var model := await _scenes.read(path)
	if model == null or not model.faults.is_empty():
		return
	for diagnostic in await _scenes.check(model):
		var cause: String = diagnostic.get_meta(CAUSE, diagnostic.path)
		if cause.path_join("").begins_with(scope.path_join("")):
			_found.append(diagnostic)


func _scenes_using(path: String) -> PackedStringArray:
	var scenes := PackedStringArray(_unsaved_roots.keys())
	if await _files.scan_in_background(_request):
		for user in _files.dependants(path):
			if ResourceFormat.is_scene(user) and not scenes.has(user):
				scenes.append(user)
	return scenes


# Like the editor, this keeps quiet about the warnings of addons, unless it is asked about them.
func _sorted(scope: String) -> Array[_Diagnostic]:
	var by_key: Dictionary[String, _Diagnostic] = {}
	for found in _found:
		var is_in_addon := scope == "res://" and found.path.begins_with("res://addons/")
		if is_error(found) or not is_in_addon:
			by_key[key(found)] = found
		await _pace.pause_if_due()
	by_key.sort()
	return by_key.values()
