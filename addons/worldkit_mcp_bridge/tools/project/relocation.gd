@tool
extends "file_operation.gd"
## Moves a file or folder. All that can refuse is worked out first; what fails later is rolled back.

const _ChangeNotes := preload("../../core/change_notes.gd")
const Imports := preload("../../editor/files/imports.gd")
const _Move := preload("move.gd")
const _MoveFile := preload("../../generated/tools/move_file.gd")
const PathLiterals := preload("../../editor/files/path_literals.gd")
const _Rewrites := preload("rewrites.gd")

var _move: _Move
var _rewrites: _Rewrites
## The folder of snapshots that moves along; empty if none does.
var _snapshots := ""


func run(args: _MoveFile._Args) -> _MoveFile._Result:
	var from := _resolve(args.path)
	var to := ProjectPaths.resolve_destination(args.new_path, from, _request)
	if args.new_path.ends_with("/") and FileAccess.file_exists(from):
		to = ProjectPaths.resolve(to.path_join(from.get_file()), _request)
	if _request.failed or not _check_place(to) or not await FileSync.wait_for_backlog(_request):
		return null
	_move = _Move.new(from, to, _scenes, _request.journal.leftovers)
	_index.look_closely()
	_move.files = _index.files_in(from)
	var is_planned := _check_destination(from, to, _index.dependants(from)) and _plan_files()
	if not (is_planned and _plan_snapshots() and _plan_settings() and _check_open_files()):
		return null
	var is_ready := func(path: String) -> bool: return Imports.state(path) == Imports.READY
	var assets := Array(_move.files + _move.rewritten).filter(is_ready)
	var unsearched := _index.unsearched()
	for asset: String in assets:
		_note_products_left_behind(asset)
	if not _apply() or not await FileSync.wait_for_backlog(_request):
		return null
	for asset: String in assets:
		if Imports.state(_move.new_path_of(asset)) == Imports.FAILED:
			var text := "%s does not import at its new place. Move it with the files that it uses."
			_request.fail(Codes.IMPORT_FAILED, text % asset)
	return _result(unsearched)


func _result(unsearched: PackedStringArray) -> _MoveFile._Result:
	for note in _move.notes:
		_request.warn(note)
	var updated := _move.moved(_move.rewritten)
	if _move.settings:
		updated.append(SettingsFile.PATH)
	var result := _MoveFile._Result.new(_move.to, _Page.first(updated), updated.size())
	var left := _Use.one_for_each_line(_rewrites.left)
	result.not_updated_count = left.size()
	result.not_updated = []
	_add_rows(result.not_updated, left)
	if left:
		var text := "%d place(s) may still mean the old path; look at them yourself: %s."
		_request.warn(text % [left.size(), _Use.listed(left)])
	if unsearched:
		result.not_searched = _Page.first(unsearched)
		_request.warn(_not_searched(unsearched).strip_edges())
	var along := " Its snapshots are in %s now." % PlaytestForm.snapshot_folder(_move.to)
	_request.say("Moved %s to %s.%s" % [_move.from, _move.to, along if _snapshots else ""])
	return result


func _check_destination(from: String, to: String, dependants: PackedStringArray) -> bool:
	var has_new_ending := from.get_extension().nocasecmp_to(to.get_extension()) != 0
	var is_retyped := has_new_ending and ResourceLoader.exists(from)
	if FileEdits.exists(to) and not Spelling.is_recasing(from, to):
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


func _plan_files() -> bool:
	_rewrites = _Rewrites.new(_move, _index.spellings_of(_move.from), _request)
	_move.rewritten = _rewrites.plan(_index.uses_of(_move.from))
	for path in _move.files:
		_move.uids[path] = ResourceLoader.get_resource_uid(path)
	_move.linked = _index.through_links(_move.files + _move.moved(_move.files))
	return not _request.failed


func _plan_snapshots() -> bool:
	var from := _snapshots_of(_move.from)
	var to := PlaytestForm.snapshot_folder(_move.to)
	_snapshots = from if from != to else ""
	if _snapshots and FileEdits.exists(to) and not DirAccess.open("res://").is_equivalent(from, to):
		var text := "The test's snapshots would move to %s, which exists. Delete that first."
		_request.fail(Codes.ALREADY_EXISTS, text % to)
	return not _request.failed


# A table of translations is imported to files beside it, which the settings name.
func _note_products_left_behind(asset: String) -> void:
	var moves := _move.new_path_of(asset) != asset
	for product: String in Imports.config(asset).get_value("deps", "files", []) if moves else []:
		if _move.new_path_of(product) == product and _index.dependants(product):
			var text := "%s stays, and is no longer made from %s. Point %s at the new one."
			_move.notes.append(text % [product, asset, Wording.listed(_index.dependants(product))])


func _plan_settings() -> bool:
	SettingsFile.take_in(_request)
	var paths := PathsInMemory.new(_rewrites.new_path_of)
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
		var rewritten := PathLiterals.rewrite(file, unsaved[path], _rewrites.new_path_of)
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
	var new_snapshots := PlaytestForm.snapshot_folder(_move.to)
	if _snapshots and not FileEdits.move(journal, _snapshots, new_snapshots, _request):
		return false
	var following := _ChangeNotes._Mode.FOLLOWING
	if not journal.notes.during(following, _rewrites.write_texts.bind(journal)):
		return false
	FileEdits.after_redo(journal, _Move.follow.bind(_move))
	journal.guard(_Move.foresee.bind(_move, _move.reversed().naming_settings()))
	_Move.follow(_move, _request)
	journal.notes.during(following, _rewrites.write_binaries.bind(journal))
	if _move.settings:
		journal.notes.paths[SettingsFile.PATH] = true
	return not _request.failed


# Undo and redo alike find the file at its new place.
static func _rewrite(path: String, text: String, is_redo: bool, move: _Move, back: _Move) -> String:
	if is_redo:
		return PathLiterals.rewrite(back.new_path_of(path), text, move.new_path_of)
	return PathLiterals.rewrite(path, text, back.new_path_of)
