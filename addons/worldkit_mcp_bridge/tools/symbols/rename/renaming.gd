@tool
extends RefCounted
## One call of godot_rename_symbol. All that can refuse is worked out before a file is written.

const Codes := preload("../../../generated/codes.gd")
const Disk := preload("../../../core/disk.gd")
const FileEdits := preload("../../../editor/files/file_edits.gd")
const FileSync := preload("../../../editor/files/file_sync.gd")
const _Intake := preload("../../../editor/intake/intake.gd")
const Limits := preload("../../../generated/limits.gd")
const NameClashes := preload("name_clashes.gd")
const _OpenScenes := preload("../../../editor/scenes/open_scenes.gd")
const _Pace := preload("../../../core/pace.gd")
const _Page := preload("../../../core/page.gd")
const _ProjectView := preload("../uses/project_view.gd")
const _RenameSymbol := preload("../../../generated/tools/rename_symbol.gd")
const _Request := preload("../../request.gd")
const ResourceFormat := preload("../../../core/resource_format.gd")
const ResourceLosses := preload("../../../editor/losses/resource_losses.gd")
const _Symbol := preload("../uses/symbol.gd")
const _TabUsers := preload("../../../editor/intake/tab_users.gd")
const TextFiles := preload("../../../editor/files/text_files.gd")
const TextForm := preload("../uses/text_form.gd")
const _Use := preload("../uses/symbol_use.gd")
const Wording := preload("../../../core/wording.gd")

const UPDATED_BYTES := 6000
const LEFT_BYTES := 16_000

var _view: _ProjectView
var _intake: _Intake
var _scenes: _OpenScenes
var _request: _Request
var _symbol: _Symbol
## By file: the text that it has, and the one that it gets.
var _old_texts: Dictionary[String, String] = {}
var _new_texts: Dictionary[String, String] = {}


func _init(view: _ProjectView, intake: _Intake, scenes: _OpenScenes, request: _Request) -> void:
	_view = view
	_intake = intake
	_scenes = scenes
	_request = request
	_symbol = _Symbol.new(view.sources)


func run(args: _RenameSymbol._Args) -> _RenameSymbol._Result:
	var pace := _Pace.new(_request.next_frame, "the search for uses", _Pace.LONG_SLICE_USEC)
	var is_open := await _view.open(_request, pace, _Symbol.name_in(args.symbol))
	if not is_open or not _symbol.resolve(args.symbol, _request):
		return null
	var uses := await _view.uses_of(_symbol, pace)
	var changed: Array[_Use] = uses.filter(_is_changed.bind(args.accept))
	if _request.failed or not NameClashes.new(_symbol, args.new_name, _request).check(changed):
		return null
	_plan(changed, args.new_name)
	if not _check_accepted(args.accept, uses) or not _check_files():
		return null
	var result := _result(uses, args)
	_view.warn_of_unread(_request)
	if not args.dry_run and not await _write():
		return null
	var deed := "Would rename" if args.dry_run else "Renamed"
	var text := "%s %s to %s. %d place(s) in %d file(s)."
	_request.say(text % [deed, _symbol.name, args.new_name, changed.size(), _new_texts.size()])
	return result


func _is_changed(use: _Use, accepted: PackedStringArray) -> bool:
	if use.doubt.is_empty() or not use.is_whole:
		return use.is_whole
	return accepted.has("*") or accepted.has(use.path) or accepted.has(_place_of(use))


func _check_accepted(accepted: PackedStringArray, uses: Array[_Use]) -> bool:
	var known := ["*"]
	for use: _Use in uses if accepted else []:
		known.append_array([use.path, _place_of(use)])
	for place in accepted:
		if not known.has(place):
			var text := (
				'accept names %s, where there is no use. Give "path:line" as a dry run lists it.'
			)
			_request.fail(Codes.INVALID_ARGUMENT, text % Wording.quoted(place))
	return not _request.failed


func _place_of(use: _Use) -> String:
	return "%s:%d" % [use.path, 0 if _view.texts.converted.has(use.path) else use.line]


# The uses come by file and place, and are replaced from the last, so that offsets hold.
func _plan(uses: Array[_Use], new_name: String) -> void:
	var length := _symbol.name.length()
	for index in range(uses.size() - 1, -1, -1):
		var use := uses[index]
		var text: String = _new_texts.get(use.path, _view.texts.of(use.path))
		_old_texts.get_or_add(use.path, text)
		if text.substr(use.offset, length) != _symbol.name:
			var fault := "%s spells the name with escapes in line %d. Write it plainly there first."
			_request.fail(Codes.UNSUPPORTED, fault % [use.path, use.line])
		_new_texts[use.path] = text.left(use.offset) + new_name + text.substr(use.offset + length)
	_new_texts.sort()


func _check_files() -> bool:
	var unsaved := PackedStringArray()
	for path: String in _view.texts.unsaved_files() + TextFiles.unsaved_paths():
		var file := path.get_slice("::", 0)
		if (_new_texts.has(file) or _has_lost_a_use(file)) and not unsaved.has(file):
			unsaved.append(file)
	# An instance that cannot be built anew would be saved with the old values as its own.
	var users := _TabUsers.new()
	for path: String in _new_texts.keys().filter(ResourceFormat.is_scene):
		for scene: String in Array(users.of(path)).filter(_scenes.has_unsaved_work):
			if not unsaved.has(scene):
				unsaved.append(scene)
	for path: String in _new_texts if unsaved.is_empty() else {}:
		if not FileEdits.check_writable(path, _request):
			return false
		if ResourceFormat.is_binary(path):
			ResourceLosses.check_file(path, _request)
		elif not TextFiles.is_utf8(path):
			var text := "%s has to be changed, but is not UTF-8 text. Convert it first."
			_request.fail(Codes.WRITE_FAILED, text % path)
		elif FileAccess.get_file_as_string(path) != _old_texts[path]:
			_request.fail(Codes.EDITOR_BUSY, "%s changed during the call. Try again." % path)
	if unsaved:
		var text := (
			"%s would be changed, but has unsaved changes, so nothing was changed. Save first."
		)
		_request.fail(Codes.UNSAVED_CHANGES, text % Wording.listed(unsaved))
	return not _request.failed


# The saved version may have a use that unsaved edits have removed, and those may yet be discarded.
func _has_lost_a_use(file: String) -> bool:
	var saved := "" if ResourceFormat.is_binary(file) else TextFiles.read_saved(file)
	return saved.count(_symbol.name) > _view.texts.of(file).count(_symbol.name)


func _write() -> bool:
	var journal := _request.journal
	var paths := PackedStringArray(_new_texts.keys())
	var binaries := Array(paths).filter(ResourceFormat.is_binary)
	var texts := PackedStringArray(Array(paths).filter(_is_text))
	FileEdits.after_undo(journal, _intake.follow_rename.bind(paths))
	for path in texts:
		var bom := TextFiles.bom_of(FileAccess.get_file_as_bytes(path))
		if not FileEdits.write(journal, path, bom + _new_texts[path].to_utf8_buffer(), _request):
			return false
	# A binary file is made from its text, which loads rightly only with the new scripts.
	if binaries:
		_intake.follow_rename(texts)
		await FileSync.wait_for_backlog(_request)
	for path: String in binaries:
		if _request.failed or not FileEdits.write_with(journal, path, _save.bind(path), _request):
			return false
	FileEdits.after_redo(journal, _intake.follow_rename.bind(paths))
	_intake.follow_rename(PackedStringArray(binaries) if binaries else paths)
	return await FileSync.wait_for_backlog(_request)


func _save(path: String) -> Error:
	var loaded := TextForm.parse(_new_texts[path])
	return ERR_PARSE_ERROR if loaded == null else Disk.save_resource(loaded, path, 0)


func _result(uses: Array[_Use], args: _RenameSymbol._Args) -> _RenameSymbol._Result:
	var changed := uses.filter(_is_changed.bind(args.accept))
	var left := uses.filter(func(use: _Use) -> bool: return not _is_changed(use, args.accept))
	var files := _Page.first(_new_texts.keys())
	var result := _RenameSymbol._Result.new(
		[], changed.size(), [], left.size(), files, args.dry_run
	)
	var most := Limits.RETURNED_NODES
	var page := _Page.new(most, UPDATED_BYTES).into(result.updated)
	page.add_all(changed.slice(0, most).map(_view.match_of))
	page = _Page.new(most, LEFT_BYTES).into(result.not_updated)
	page.add_all(left.slice(0, most).map(_view.match_of))
	if left:
		var text := "%d place(s) may mean it too, and are left as they are; see not_updated. %s"
		var way := "To change some, name them in accept%s." % (
			"" if args.dry_run else ", after godot_undo"
		)
		if result.not_updated.size() < left.size():
			way += " godot_search lists them all."
		_request.warn(text % [left.size(), way])
	return result


static func _is_text(path: String) -> bool:
	return not ResourceFormat.is_binary(path)
