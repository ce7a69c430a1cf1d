@tool
extends "file_operation.gd"
## Moves a file or folder. All that can refuse is worked out first; what fails later is rolled back.

const Imports := preload("../../editor/files/imports.gd")
const _Move := preload("move.gd")
const _MoveFile := preload("../../generated/tools/move_file.gd")
const PathLiterals := preload("../../editor/files/path_literals.gd")
const ResourceFiles := preload("../../editor/files/resource_files.gd")

var _move: _Move
## By old path: the new bytes of a text file, and a binary resource, which only Godot can rewrite.
var _texts: Dictionary[String, PackedByteArray] = {}
var _binaries: Dictionary[String, Resource] = {}


func run(args: _MoveFile._Args) -> _MoveFile._Result:
	var from := _resolve(args.path)
	var to := ProjectPaths.resolve(args.new_path, _request)
	if args.new_path.ends_with("/") and FileAccess.file_exists(from):
		to = ProjectPaths.resolve(to.path_join(from.get_file()), _request)
	if _request.failed or not _check_place(to) or not await FileSync.wait_for_backlog(_request):
		return null
	_move = _Move.new(from, to, _scenes, _request.journal.leftovers)
	_move.files = _index.files_in(from)
	var dependants := _index.dependants(from)
	var is_planned := _check_destination(from, to, dependants) and _plan_files(dependants)
	if not (is_planned and _plan_settings() and _check_open_files()):
		return null
	var is_ready := func(path: String) -> bool: return Imports.state(path) == Imports.READY
	var assets := Array(_move.files).filter(is_ready)
	if not _apply() or not await FileSync.wait_for_backlog(_request):
		return null
	for asset: String in assets:
		if Imports.state(_move.new_path_of(asset)) == Imports.FAILED:
			var text := "%s does not import at its new place. Move it with the files that it uses."
			_request.fail(Codes.IMPORT_FAILED, text % asset)
	for note in _move.notes:
		_request.warn(note)
	var updated := _move.moved(_move.rewritten)
	if _move.settings:
		updated.append(SettingsFile.PATH)
	_request.say("Moved %s to %s." % [from, to])
	return _MoveFile._Result.new(to, _Page.first(updated), updated.size())


func _check_destination(from: String, to: String, dependants: PackedStringArray) -> bool:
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
	return _check_no_unsaved_text(_move.from)


func _apply() -> bool:
	var journal := _request.journal
	journal.rewrite = _rewrite.bind(_move, _move.reversed())
	FileEdits.after_undo(journal, _Move.follow.bind(_move.reversed()))
	# Sidecars that were left by a file that is gone.
	for path: String in [] if FileEdits.exists(_move.to) else _with_sidecars(_move.to):
		FileEdits.delete(journal, path, _request)
	for path: String in _with_sidecars(_move.from):
		if not FileEdits.move(journal, path, _move.to + path.trim_prefix(_move.from), _request):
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


# Undo and redo alike find the file at its new place.
static func _rewrite(path: String, text: String, is_redo: bool, move: _Move, back: _Move) -> String:
	if is_redo:
		return PathLiterals.rewrite(back.new_path_of(path), text, move.new_path_of)
	return PathLiterals.rewrite(path, text, back.new_path_of)
