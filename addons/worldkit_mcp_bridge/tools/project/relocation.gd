@tool
extends RefCounted
## Moves a file or folder. All that can refuse is worked out first; what fails later is rolled back.

const Codes := preload("../../generated/codes.gd")
const _DiskScan := preload("../../editor/files/disk_scan.gd")
const FileEdits := preload("../../editor/files/file_edits.gd")
const _FileIndex := preload("../../editor/files/file_index.gd")
const FileSync := preload("../../editor/files/file_sync.gd")
const FileTarget := preload("file_target.gd")
const Imports := preload("../../editor/files/imports.gd")
const LoadedResources := preload("../../editor/files/loaded_resources.gd")
const _Move := preload("move.gd")
const _OpenScenes := preload("../../editor/scenes/open_scenes.gd")
const PathLiterals := preload("../../editor/files/path_literals.gd")
const PathsInMemory := preload("../../editor/files/paths_in_memory.gd")
const ProjectPaths := preload("../../core/project_paths.gd")
const _Request := preload("../request.gd")
const ResourceFiles := preload("../../editor/files/resource_files.gd")
const ResourceFormat := preload("../../core/resource_format.gd")
const SettingsFile := preload("../../editor/settings/settings_file.gd")
const TextFiles := preload("../../editor/files/text_files.gd")

var _index: _FileIndex
var _scenes: _OpenScenes
var _request: _Request
var _move: _Move
## By old path: the new bytes of a text file, and a binary resource, which only Godot can rewrite.
var _texts: Dictionary[String, PackedByteArray] = {}
var _binaries: Dictionary[String, Resource] = {}


func _init(
	from: String, to: String, index: _FileIndex, scenes: _OpenScenes, request: _Request
) -> void:
	_index = index
	_scenes = scenes
	_request = request
	_move = _Move.new(from, to, scenes, request.journal.leftovers)


## The files in which paths were rewritten, by their new paths.
func run() -> PackedStringArray:
	_move.files = _index.files_in(_move.from)
	var dependants := _index.dependants(_move.from)
	if not (_check_destination(dependants) and _plan_files(dependants) and _plan_settings()):
		return []
	if not _check_open_files():
		return []
	var assets := Array(_move.files).filter(_is_ready_asset)
	if not _apply() or not await FileSync.wait_for_backlog(_request):
		return []
	for asset: String in assets:
		if Imports.state(_move.new_path_of(asset)) == Imports.FAILED:
			var text := "%s does not import at its new place. Move it with the files that it uses."
			_request.fail(Codes.IMPORT_FAILED, text % asset)
	for note in _move.notes:
		_request.warn(note)
	var updated := Array(_move.rewritten).map(_move.new_path_of)
	return updated + ([SettingsFile.PATH] if _move.settings else [])


func _check_destination(dependants: PackedStringArray) -> bool:
	var from := _move.from
	var to := _move.to
	var folder := DirAccess.open("res://")
	var is_recased := from != to and from.nocasecmp_to(to) == 0 and folder.is_equivalent(from, to)
	var is_retyped := FileAccess.file_exists(from) and from.get_extension() != to.get_extension()
	if FileEdits.exists(to) and not is_recased:
		var text := "%s exists. Give the whole new path, name included, or delete that first."
		_request.fail(Codes.ALREADY_EXISTS, text % to)
	elif ProjectPaths.is_within(to, from):
		var text := "%s cannot move into itself. Choose another place."
		_request.fail(Codes.INVALID_PATH, text % from)
	elif _scenes.root_of(to) != null:
		_request.fail(Codes.ALREADY_EXISTS, "A tab still holds a scene %s. Close it first." % to)
	elif dependants and (is_retyped or not _DiskScan.is_in_sight(to)):
		var text := "Godot would not load %s, which %s needs. Keep the ending, and do not hide it."
		_request.fail(Codes.INVALID_PATH, text % [to, dependants[0]])
	return not _request.failed


func _plan_files(dependants: PackedStringArray) -> bool:
	for path in dependants + _move.files:
		if ResourceFormat.is_binary(path):
			var used := Array(_index.dependencies(path))
			if used.any(ProjectPaths.is_within.bind(_move.from)):
				_binaries[path] = ResourceFiles.load_current(path, _request)
		elif PathLiterals.can_hold(path) and path != SettingsFile.PATH:
			_plan_text(path)
		if _request.failed:
			return false
	_move.rewritten = _texts.keys() + _binaries.keys()
	for path in _move.rewritten:
		FileEdits.check_writable(path, _request)
	for path in _move.files:
		_move.uids[path] = ResourceLoader.get_resource_uid(path)
	return not _request.failed


func _plan_text(path: String) -> void:
	var bytes := FileAccess.get_file_as_bytes(path)
	var text := bytes.get_string_from_utf8()
	var changed := PathLiterals.rewrite(path, text, _move.new_path_of)
	if changed == text:
		return
	if not TextFiles.is_utf8(path):
		var cause := "%s has to be fixed, but is not UTF-8 text. Convert it first."
		_request.fail(Codes.WRITE_FAILED, cause % path)
	var bom := bytes.slice(0, bytes.size() - text.to_utf8_buffer().size())
	_texts[path] = bom + changed.to_utf8_buffer()


func _plan_settings() -> bool:
	SettingsFile.take_in(_request)
	var paths := PathsInMemory.new(_move.new_path_of)
	for info in ProjectSettings.get_property_list():
		var name: String = info.name
		var value: Variant = ProjectSettings.get_setting(name)
		var changed: Variant = paths.changed(value)
		if changed != value:
			_move.settings[name] = changed
			_move.old_settings[name] = value
	if _move.settings:
		FileEdits.check_writable(SettingsFile.PATH, _request)
	return not _request.failed


# A scene whose file changes has to be reloaded, or the editor asks about it at the next focus.
func _check_open_files() -> bool:
	for path in EditorInterface.get_open_scenes():
		if _move.rewritten.has(path) or (_move.files.has(path) and _scenes.is_stale(path)):
			_move.reloaded.append(path)
			if _scenes.has_unsaved_work(path):
				var text := "%s has to be rewritten, but has unsaved changes. Save it first."
				_request.fail(Codes.UNSAVED_CHANGES, text % path)
	var unsaved := TextFiles.unsaved_texts()
	for path in unsaved:
		var file := path if not path.contains("::") else path.get_slice("::", 0) + ".gd"
		var rewritten := PathLiterals.rewrite(file, unsaved[path], _move.new_path_of)
		if rewritten != unsaved[path] or _move.rewritten.has(path):
			TextFiles.check_no_unsaved_edits(path, _request)
	for path in _move.rewritten:
		LoadedResources.check_no_conflict(path, _request)
	return FileTarget.check_no_unsaved_text(_move.from, _request) and not _request.failed


func _is_ready_asset(path: String) -> bool:
	return Imports.state(path) == Imports.READY


func _apply() -> bool:
	var journal := _request.journal
	FileEdits.after_undo(journal, _Move.follow.bind(_move.reversed()))
	for ending in FileTarget.sidecars(_move.to):
		# Left by a file that is gone.
		if not FileEdits.exists(_move.to):
			FileEdits.delete(journal, _move.to + ending, _request)
	for ending in FileTarget.sidecars(_move.from) + PackedStringArray([""]):
		if not FileEdits.move(journal, _move.from + ending, _move.to + ending, _request):
			return false
	for path in _texts:
		if not FileEdits.write(journal, _move.new_path_of(path), _texts[path], _request):
			return false
	FileEdits.after_redo(journal, _Move.follow.bind(_move))
	_Move.follow(_move, _request)
	for path in _binaries:
		PathsInMemory.new(_move.new_path_of).visit_resource(_binaries[path])
		ResourceFiles.save(journal, _binaries[path], _move.new_path_of(path), _request)
	return not _request.failed
