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
const _LogBook := preload("../../../shared/log_book.gd")
const _Outlines := preload("../../../editor/scripts/outlines.gd")
const _Pace := preload("../../../core/pace.gd")
const References := preload("../../../editor/files/references.gd")
const _Request := preload("../../request.gd")
const _SceneLibrary := preload("scene_library.gd")
const ShaderCompiler := preload("../../../editor/scripts/shader_compiler.gd")
const Syntax := preload("../../../core/text/syntax.gd")
const TextFiles := preload("../../../editor/files/text_files.gd")
const Uids := preload("../../../core/uids.gd")
const _Kind := preload("../../../generated/types/diagnostic.gd")._Kind

static var _class_name := RegEx.create_from_string(r"(?m)^(?:[^#\n]*[ \t])?class_name\s+([^\s;]+)")
static var _type_names := Syntax.in_code(r"(?<![\w.$%/])[A-Z]\w*")
static var _needed_to_compile := RegEx.create_from_string(r"(?:preload\s*\(|extends)\s*.$")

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
	var source := _outlines.text_of(path)
	if not _outlines.texts.has(path) and not TextFiles.is_utf8(path):
		var kind := _Kind.SCRIPT if path.ends_with(".gd") else _Kind.SHADER
		var text := "The file is not UTF-8, so Godot cannot load it."
		return [Diagnostics.error(kind, path, 1, text)]
	if path.get_extension() != "gd":
		if path.get_extension() == "gdshaderinc":
			await _files.scan_in_background(_request)
		return Compilers.diagnose(path, source, _files)
	return await _check_script(path, source)


## [param id] is like "res://a.tscn::id", and [param type] is GDScript or Shader.
func check_built_in(id: String, type: String) -> Array[_Diagnostic]:
	if type == "Shader":
		return ShaderCompiler.diagnose(id, _outlines.text_of(id))
	return await _check_script(id, _outlines.text_of(id))


func _check_script(path: String, source: String) -> Array[_Diagnostic]:
	await _load_uses(path, source)
	await _pace.breathe()
	var found := GDScriptCompiler.diagnose(path, source, true)
	if found.any(Diagnostics.is_error) and await _list_new_classes():
		await _load_uses(path, source)
		found = GDScriptCompiler.diagnose(path, source)
	await _pace.breathe()
	return found + ActionCheck.check(path, source) + dependencies.check_script(path, source)


# The compiler would load all of it in one frame, and leave the scripts half loaded, where the
# editor misses later changes to them.
func _load_uses(path: String, source: String) -> void:
	var used := {}
	for literal in References.find(path + ".gd", source):
		var start: int = literal.start
		if _needed_to_compile.search(source.substr(maxi(start - 16, 0), mini(start, 16))) != null:
			used[Uids.path_of(str(literal.target))] = true
	for word in _type_names.search_all(source):
		used[_outlines.path_of_class(word.get_string())] = true
	for file: String in used:
		if file == path or not FileAccess.file_exists(file) or not await _pace.breathe():
			continue
		if file.get_extension() != "gd":
			await _library.load_resource(file)
		elif not ResourceLoader.has_cached(file):
			await _list_new_classes()
			_LogBook.is_muted = true
			load(file)
			_LogBook.is_muted = false


# An unfocused editor does not know the class_name of a file that another program wrote, and would
# call its users wrong. True if there was any such name.
func _list_new_classes() -> bool:
	if _has_listed_classes or not await _files.scan_in_background(_request):
		return false
	_has_listed_classes = true
	var unlisted := PackedStringArray()
	for path in _files.all_files():
		if path.get_extension() == "gd" and await _pace.breathe():
			var named := _class_name.search(TextFiles.read_saved(path))
			if named != null and not _is_listed(named.get_string(1), path):
				unlisted.append(path)
	if unlisted.is_empty() or not await FileSync.take_in(unlisted, _request):
		return false
	_outlines.list_classes()
	return true


func _is_listed(name: String, path: String) -> bool:
	if FileAccess.file_exists(_outlines.path_of_class(name)):
		return true
	return _outlines.of(path) == null or _outlines.of(path).global_name != name
