@tool
extends RefCounted
## The project's export presets for one call: reads them, applies what the call asks for in memory,
## and writes that as one undo step once the call is known to be sound.

const _Args := preload("../../generated/tools/export.gd")._Args
const Codes := preload("../../generated/codes.gd")
const ExportPresets := preload("../../editor/internals/export_presets.gd")
const FileEdits := preload("../../editor/files/file_edits.gd")
const _History := preload("../../editor/undo/history.gd")
const _Journal := preload("../../core/journal.gd")
const _Platform := preload("platform.gd")
const _Preset := preload("preset.gd")
const PresetEdit := preload("preset_edit.gd")
const _PresetsFile := preload("presets_file.gd")
const ProjectPaths := preload("../../core/project_paths.gd")
const _Request := preload("../request.gd")
const TextFiles := preload("../../editor/files/text_files.gd")
const Wording := preload("../../core/wording.gd")

const PATH := ExportPresets.PATH

## Null if the request has failed.
var file: _PresetsFile
## Godot misreads a file that starts with a byte order mark.
var has_bom := false
## A sentence on what [method choose] has made or changed; empty if nothing.
var change := ""

var _request: _Request
var _bytes := PackedByteArray()


func _init(request: _Request) -> void:
	_request = request
	if ProjectPaths.resolve(PATH, request).is_empty():
		return
	if FileAccess.file_exists(PATH):
		_bytes = FileAccess.get_file_as_bytes(PATH)
		if not TextFiles.is_utf8(PATH):
			request.fail(Codes.LOAD_FAILED, "%s is not UTF-8 text. Save it as that." % PATH)
			return
	has_bom = not TextFiles.bom_of(_bytes).is_empty()
	file = _PresetsFile.new(TextFiles.read_saved(PATH), request)


## The preset that the call is about, as it would have it. Null on failure.
func choose(args: _Args, path: String) -> _Preset:
	var name := args.preset
	if args.has_platform:
		name = _make(name, args.platform, path)
	elif name.is_empty() and file.presets.size() == 1:
		name = file.presets[0].name
	var preset: _Preset = null if _request.failed else file.require(name, _request)
	var text := file.text
	for entry in args.options:
		text = "" if _request.failed else PresetEdit.changed(text, preset, entry, _request)
	if not _request.failed and text != file.text:
		file = _PresetsFile.new(text, _request)
		change = change if change else "Changed the export preset %s." % Wording.quoted(name)
	return null if _request.failed else file.require(name, _request)


func save(history: _History) -> bool:
	if change.is_empty() and not has_bom:
		return true
	if not TextFiles.check_no_unsaved_edits(PATH, _request):
		return false
	if ExportPresets.is_in_use():
		var text := "A dialog is open in the editor, and the Export window would save over the"
		_request.fail(Codes.EDITOR_BUSY, text + " presets. Try again when it is closed.")
		return false
	if has_bom:
		change += " Took the byte order mark out of %s, since Godot cannot read it." % PATH
	change = change.strip_edges()
	var journal := _Journal.new()
	var bytes := TextFiles.in_style_of(_bytes, file.text).slice(TextFiles.bom_of(_bytes).size())
	if FileEdits.write(journal, PATH, bytes, _request, TextFiles.refresh.bind(PATH)):
		history.commit(journal, change, _request.client, null)
	return not _request.failed


# Returns the name of the preset, which may be there already.
func _make(given_name: String, given_platform: String, path: String) -> String:
	var platform := _Platform.spelled(given_platform)
	var name := given_name if given_name else platform
	var old := file.find(name)
	if platform.is_empty():
		var known := ", ".join(_Platform.KNOWN.keys())
		var text := "%s is no platform. Godot has %s." % [Wording.quoted(given_platform), known]
		_request.fail(Codes.INVALID_ARGUMENT, text)
	elif old == null:
		if check_name(name):
			file = _PresetsFile.new(PresetEdit.added(file, name, platform, path), _request)
			change = "Made the export preset %s for %s." % [Wording.quoted(name), platform]
	elif old.platform == null or old.platform.name != platform:
		var text := "The preset %s is for %s. Give the new one another name."
		_request.fail(Codes.ALREADY_EXISTS, text % [Wording.quoted(name), old.platform_name])
	return name


## Godot's command line takes a leading dash for a flag, and alters spaces and "%20".
func check_name(name: String) -> bool:
	if name.begins_with("-") or name == "++" or name != name.strip_edges().replace("%20", " "):
		var text := 'Godot cannot export a preset named %s. Choose a name with no "-" or space at'
		text = text % Wording.quoted(name) + ' its start, no space at its end and no "%20".'
		_request.fail(Codes.INVALID_ARGUMENT, text)
	return not _request.failed
