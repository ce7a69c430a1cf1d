@tool
extends RefCounted
## Checks the text of one script or shader.

const ActionCheck := preload("action_check.gd")
const Compilers := preload("../../../editor/scripts/compilers.gd")
const DependencyCheck := preload("dependency_check.gd")
const _Diagnostic := preload("../../../generated/types/diagnostic.gd")
const Diagnostics := preload("../../../editor/scripts/diagnostics.gd")
const _FileIndex := preload("../../../editor/files/file_index.gd")
const FileSync := preload("../../../editor/files/file_sync.gd")
const GDScriptCompiler := preload("../../../editor/scripts/gdscript_compiler.gd")
const _Kind := preload("../../../generated/types/diagnostic.gd")._Kind
const _LogBook := preload("../../../shared/log_book.gd")
const _Outlines := preload("../../../editor/scripts/outlines.gd")
const _Pace := preload("../../../core/pace.gd")
const PathLiterals := preload("../../../editor/files/path_literals.gd")
const _Request := preload("../../request.gd")
const _SceneLibrary := preload("scene_library.gd")
const _ScriptTokens := preload("../../../core/text/script_tokens.gd")
const ShaderCompiler := preload("../../../editor/scripts/shader_compiler.gd")
const TextFiles := preload("../../../editor/files/text_files.gd")
const Uids := preload("../../../core/uids.gd")

var dependencies := DependencyCheck.new()

var _request: _Request
var _files: _FileIndex
var _outlines: _Outlines
var _library: _SceneLibrary
var _pace: _Pace
var _has_listed_classes := false


func _init(
	request: _Request, files: _FileIndex, outlines: _Outlines, library: _SceneLibrary, pace: _Pace
) -> void:
	_request = request
	_files = files
	_outlines = outlines
	_library = library
	_pace = pace


func check_file(path: String) -> Array[_Diagnostic]:
	var is_script := path.get_extension() == "gd"
	if not _outlines.texts.has(path) and not TextFiles.is_utf8(path):
		var text := "The file is not UTF-8, so Godot cannot load it."
		return [Diagnostics.error(_Kind.SCRIPT if is_script else _Kind.SHADER, path, 1, text)]
	if is_script:
		return await _check_script(path)
	if path.get_extension() == "gdshaderinc":
		await _files.scan_in_background(_request)
	return Compilers.diagnose(path, _outlines.text_of(path), _files)


## [param id] is like "res://a.tscn::id", and [param type] is GDScript or Shader.
func check_built_in(id: String, type: String) -> Array[_Diagnostic]:
	if type == "Shader":
		return ShaderCompiler.diagnose(id, _outlines.text_of(id))
	return await _check_script(id)


func _check_script(path: String) -> Array[_Diagnostic]:
	var outline := _outlines.of(path)
	var tokens := _ScriptTokens.new(_outlines.text_of(path)) if outline == null else outline.tokens
	await _load_uses(path, tokens)
	await _pace.pause_if_due()
	var found := GDScriptCompiler.diagnose(path, tokens, true)
	if found.any(Diagnostics.is_error) and await _list_new_classes():
		await _load_uses(path, tokens)
		found = GDScriptCompiler.diagnose(path, tokens)
	await _pace.pause_if_due()
	return found + ActionCheck.check(path, tokens) + dependencies.check_script(path, tokens)


# Loads what the script needs to compile. The compiler would load all of it in one frame, and leave
# the scripts half loaded, where the editor misses later changes to them.
func _load_uses(path: String, tokens: _ScriptTokens) -> void:
	var used := {}
	for literal in PathLiterals.in_script(path, tokens):
		if literal.is_preloaded:
			used[Uids.path_of(literal.target)] = true
	for name in tokens.unqualified_names():
		used[_outlines.path_of_class(name)] = true
	for file: String in used:
		if file == path or not FileAccess.file_exists(file) or not await _pace.pause_if_due():
			continue
		if file.get_extension() != "gd":
			await _library.load_resource(file)
		elif not ResourceLoader.has_cached(file):
			await _list_new_classes()
			_LogBook.keep_out(ResourceLoader.load.bind(file))


# An unfocused editor does not know the class_name of a file that another program wrote, and would
# call its users wrong. True if there was any such name.
func _list_new_classes() -> bool:
	if _has_listed_classes or not await _files.scan_in_background(_request):
		return false
	_has_listed_classes = true
	var unlisted := PackedStringArray()
	var declared := _files.declared_class_names()
	for path in declared:
		if await _pace.pause_if_due() and not _is_listed(declared[path], path):
			unlisted.append(path)
	if unlisted.is_empty() or not await FileSync.take_in(unlisted, _request):
		return false
	_outlines.list_classes()
	return true


func _is_listed(name: String, path: String) -> bool:
	if FileAccess.file_exists(_outlines.path_of_class(name)):
		return true
	# Unsaved edits may have taken the name away.
	return _outlines.of(path) == null or _outlines.of(path).global_name != name
