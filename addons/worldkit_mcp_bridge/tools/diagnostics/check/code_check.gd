@tool
extends "../../../editor/scripts/diagnostics.gd"
## Checks the text of one script or shader.

const Compilers := preload("../../../editor/scripts/compilers.gd")
const DependencyCheck := preload("dependency_check.gd")
const _FileIndex := preload("../../../editor/files/file_index.gd")
const FileSync := preload("../../../editor/files/file_sync.gd")
const GDScriptCompiler := preload("../../../editor/scripts/gdscript_compiler.gd")
const _LogBook := preload("../../../shared/log_book.gd")
const _Outlines := preload("../../../editor/scripts/outlines.gd")
const _Pace := preload("../../../core/pace.gd")
const PathLiterals := preload("../../../editor/files/path_literals.gd")
const _Request := preload("../../request.gd")
const _SceneCheck := preload("scene_check.gd")
const _ScriptTokens := preload("../../../core/text/script_tokens.gd")
const TextFiles := preload("../../../editor/files/text_files.gd")
const Uids := preload("../../../core/uids.gd")

## Methods of Input or of an event, whose string arguments are actions.
const ACTION_METHODS: Array[String] = [
	"get_action_raw_strength",
	"get_action_strength",
	"is_action",
	"is_action_just_pressed",
	"is_action_just_pressed_by_event",
	"is_action_just_released",
	"is_action_just_released_by_event",
	"is_action_pressed",
	"is_action_released",
]
## Other classes may have methods with these names, so they count only after `Input.`.
const INPUT_METHODS: Array[String] = ["action_press", "action_release", "get_axis", "get_vector"]

var dependencies := DependencyCheck.new()

var _request: _Request
var _files: _FileIndex
var _outlines: _Outlines
var _scenes: _SceneCheck
var _pace: _Pace
var _has_listed_classes := false


func _init(
	request: _Request, files: _FileIndex, outlines: _Outlines, scenes: _SceneCheck, pace: _Pace
) -> void:
	_request = request
	_files = files
	_outlines = outlines
	_scenes = scenes
	_pace = pace


func check_file(path: String) -> Array[_Diagnostic]:
	var is_script := path.get_extension() == "gd"
	if not _outlines.texts.has(path) and not TextFiles.is_utf8(path):
		var text := "The file is not UTF-8, so Godot cannot load it."
		return [error(_Kind.SCRIPT if is_script else _Kind.SHADER, path, 1, text)]
	if is_script:
		return await check_script(path)
	if path.get_extension() == "gdshaderinc":
		await _files.scan_in_background(_request)
	return Compilers.diagnose(path, _outlines.text_of(path), _files)


func check_script(path: String) -> Array[_Diagnostic]:
	var outline := _outlines.of(path)
	var tokens := _ScriptTokens.new(_outlines.text_of(path)) if outline == null else outline.tokens
	await _load_uses(path, tokens)
	await _pace.pause_if_due()
	var found := GDScriptCompiler.diagnose(path, tokens, true)
	if found.any(is_error) and await _list_new_classes():
		await _load_uses(path, tokens)
		found = GDScriptCompiler.diagnose(path, tokens)
	await _pace.pause_if_due()
	return found + _check_actions(path, tokens) + dependencies.check_script(path, tokens)


# Loads what the script needs to compile. The compiler would load all of it in one frame, and leave
# the scripts half loaded, where the editor misses later changes to them.
func _load_uses(path: String, tokens: _ScriptTokens) -> void:
	var used := {}
	for literal in PathLiterals.in_script(path, tokens):
		if literal.kind == literal._Kind.PRELOAD:
			used[Uids.path_of(literal.target)] = true
	for name in tokens.unqualified_names():
		used[_outlines.path_of_class(name)] = true
	for file: String in used:
		if file == path or not FileAccess.file_exists(file) or not await _pace.pause_if_due():
			continue
		if file.get_extension() != "gd":
			await _scenes.load_resource(file)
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
		var listed_at := _outlines.path_of_class(declared[path])
		if await _pace.pause_if_due() and not FileAccess.file_exists(listed_at):
			# Unsaved edits may have taken the name away.
			if _outlines.of(path) != null and _outlines.of(path).global_name == declared[path]:
				unlisted.append(path)
	if unlisted.is_empty() or not await FileSync.take_in(unlisted, _request):
		return false
	_outlines.list_classes()
	return true


# The input actions that a script names and the project does not define. A script that adds actions
# or asks whether they exist is left alone.
static func _check_actions(path: String, tokens: _ScriptTokens) -> Array[_Diagnostic]:
	var found: Array[_Diagnostic] = []
	for index in tokens.find("InputMap"):
		if tokens.text(index + 2) in ["add_action", "has_action"]:
			return found
	for method: String in ACTION_METHODS + INPUT_METHODS:
		for index in tokens.find(method):
			if method in INPUT_METHODS and not tokens.matches(index - 2, ["Input", "."]):
				continue
			for argument in tokens.string_arguments(index):
				var name := tokens.value(argument)
				if not ProjectSettings.has_setting("input/" + name):
					var line := tokens.line(argument)
					var text := 'The input action "%s" is not defined.' % name + _hint(name)
					found.append(warning(_Kind.INPUT_ACTION, path, line, text))
	return found


static func _hint(name: String) -> String:
	var actions := PackedStringArray()
	for info in ProjectSettings.get_property_list():
		if str(info.name).begins_with("input/") and not str(info.name).contains("."):
			actions.append(str(info.name).trim_prefix("input/"))
	return Wording.did_you_mean(name, actions) + " godot_set_setting defines one."
