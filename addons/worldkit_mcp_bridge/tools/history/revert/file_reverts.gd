@tool
extends RefCounted
## Takes back what was done to files and settings. Contents are worked out in memory first, and what
## is to be deleted goes last, so that most conflicts are known before the disk is touched.

const _Change := preload("../../../core/change.gd")
const Codes := preload("../../../generated/codes.gd")
const EditorListing := preload("../../../editor/files/editor_listing.gd")
const _Encoder := preload("../../../shared/values/encoder.gd")
const FileEdits := preload("../../../editor/files/file_edits.gd")
const FileSync := preload("../../../editor/files/file_sync.gd")
const Folders := preload("../../../editor/files/folders.gd")
const HeldVersions := preload("../../../editor/files/held_versions.gd")
const Imports := preload("../../../editor/files/imports.gd")
const _Intake := preload("../../../editor/intake/intake.gd")
const _Journal := preload("../../../core/journal.gd")
const JsonText := preload("../../../core/json_text.gd")
const LoadedResources := preload("../../../editor/files/loaded_resources.gd")
const MoveStep := preload("../../../editor/files/move_step.gd")
const PathsInMemory := preload("../../../editor/files/paths_in_memory.gd")
const ProjectPaths := preload("../../../core/project_paths.gd")
const ResourceFormat := preload("../../../core/resource_format.gd")
const _RevertJob := preload("revert_job.gd")
const SettingsFile := preload("../../../editor/settings/settings_file.gd")
const TextFiles := preload("../../../editor/files/text_files.gd")
const TextRevert := preload("text_revert.gd")
const _Thaw := preload("thaw.gd")
const _Timeline := preload("timeline.gd")
const Trash := preload("../../../editor/files/trash.gd")
const Wording := preload("../../../core/wording.gd")

const _Kind := _Change._Kind

## Path → the step that made the file or folder, for those that are to go.
var doomed: Dictionary[String, _Timeline._Step] = {}
## Path → the texts that it had before the reverted writes.
var earlier_texts: Dictionary[String, String] = {}

var _job: _RevertJob
var _intake: _Intake
var _journal: _Journal
var _pending: Dictionary[String, PackedByteArray] = {}
## The files that are written, and that the editor has yet to take in.
var _written: Array = []
## Of those, the ones that the next steps may need.
var _unseen := []


func _init(job: _RevertJob, intake: _Intake) -> void:
	_job = job
	_intake = intake


func take_back() -> void:
	_journal = _job.request.journal
	match _job.step.change.kind:
		_Kind.FILE:
			_content()
		_Kind.FILE_MOVED:
			await _move()
		_Kind.SETTING:
			await flush()
			_setting()
		_Kind.IMPORT:
			await flush()
			await _options()


func has_pending() -> bool:
	return not (_pending.is_empty() and _unseen.is_empty())


## Call before a file is written in another way.
func note_write(path: String) -> void:
	if _written.is_empty():
		FileEdits.after_undo(_job.request.journal, _follow.bind(_intake, _written))
	_written.append(path)


## Writes what is pending. The editor takes scenes in only [param with_scenes], since their tabs
## lose their histories by that.
func flush(with_scenes := false) -> void:
	var request := _job.request
	for path in _pending:
		if not _job.is_stopped() and _pending[path] != FileAccess.get_file_as_bytes(path):
			note_write(path)
			FileEdits.write(request.journal, path, _pending[path], request)
	var is_rename := _is_rename(_pending.keys())
	var others := _pending.keys().filter(_written.has) + _unseen
	_pending.clear()
	_unseen.clear()
	if _job.is_stopped() or _written.is_empty():
		return
	if with_scenes or is_rename:
		FileEdits.after_redo(request.journal, _follow.bind(_intake, _written))
		_follow(_intake, _written)
		_written = []
	else:
		var is_no_scene := func(path: String) -> bool: return not ResourceFormat.is_scene(path)
		_follow(_intake, others.filter(is_no_scene))
	await FileSync.wait_for_backlog(request)
	_job.index.expire()


## Rolls the journal back. The editor has not seen the scenes that were written, and need not load
## them again, which would cost their holders' tabs their histories.
func roll_back() -> void:
	var scenes := _written.filter(ResourceFormat.is_scene)
	for path: String in scenes:
		_written.erase(path)
	_job.recorder.other_files.note_own(_job.request.journal.notes.paths.keys())
	_job.request.journal.roll_back(_job.request)
	for path: String in scenes:
		HeldVersions.note(path)


## Records a conflict for each file that is to go and is in use. [param live] is the scene whose
## tab the revert changes, or null.
func check_users(live: Node) -> void:
	_job.index.look_closely()
	var held: Dictionary[Node, Array] = {}
	for root: Node in EditorInterface.get_open_scene_roots() if doomed else []:
		if root == live or _job.scenes.is_dirty(root):
			var used := PathsInMemory.new()
			used.visit_scene(root)
			held[root] = used.paths.keys()
	for path in doomed:
		_job.step = doomed[path]
		var users := Array(_job.index.users(path))
		for root in held:
			var scene := root.scene_file_path
			if held[root].any(ProjectPaths.is_within.bind(path)):
				users.append(scene if scene else "a scene that has no file")
			elif root == live and users.has(scene):
				users.erase(scene)
				_job.request.warn("Save %s: until then, its file needs %s." % [scene, path])
		users = users.filter(func(user: String) -> bool: return not is_doomed(user))
		if users:
			var text := "It would be deleted, but is used by %s."
			_job.conflict_in(path, text % Wording.listed(users))


func is_doomed(path: String) -> bool:
	var file := _owner_of(path)
	while not doomed.has(file) and file.get_base_dir() not in [file, ""]:
		file = file.get_base_dir()
	return doomed.has(file)


func delete_doomed() -> void:
	for path in doomed:
		_job.step = doomed[path]
		var folder: String = _job.step.change.details.get("folder", "")
		var is_inside := not folder.is_empty() and ProjectPaths.is_within(path, folder)
		if is_inside and Array(Folders.files_in(folder)).all(is_doomed):
			await _delete(folder)
	for path in doomed:
		_job.step = doomed[path]
		await _delete(path)
	doomed.clear()


static func _follow(intake: _Intake, paths: Array) -> void:
	if _is_rename(paths) and paths.all(_is_listed):
		intake.follow_rename(paths)
	elif paths:
		intake.follow_soon(paths.map(_owner_of))


static func _owner_of(path: String) -> String:
	return path.get_basename() if path.get_extension() in MoveStep.SIDECARS else path


static func _is_listed(path: String) -> bool:
	return FileAccess.file_exists(path) and EditorListing.has(path)


# Scripts and the files that store their values have to be taken in together.
static func _is_rename(paths: Array) -> bool:
	var is_script := func(path: String) -> bool: return path.get_extension() == "gd"
	return paths.any(is_script) and paths.any(ResourceFormat.is_resource_or_scene)


func _delete(path: String) -> void:
	if Folders.exists(path) and not _job.is_stopped():
		await _job.run_tool("godot_delete_file", {"path": path, "confirm": true})


func _content() -> void:
	var path := _job.file()
	var change := _job.step.change
	if path.get_extension() in MoveStep.SIDECARS and change.before.is_empty():
		return
	if not FileAccess.file_exists(path) or is_doomed(path):
		if change.before:
			_job.conflict("It was deleted since.")
		return
	var is_unsaved := _job.scenes.has_unsaved_work(path) or LoadedResources.is_edited(path)
	if is_unsaved or TextFiles.has_unsaved_edits(path):
		var text := "%s would be rewritten or deleted, but has unsaved changes. Save it first."
		_job.request.fail(Codes.UNSAVED_CHANGES, text % path)
		return
	var bytes: PackedByteArray = (
		_pending[path] if path in _pending else FileAccess.get_file_as_bytes(path)
	)
	if change.before:
		var content: Variant = TextRevert.content(_job, bytes)
		if content != null:
			_pending[path] = content
			earlier_texts[path] = str(_job.record.files.text_of(str(change.before.checksum)))
	elif _job.timeline.is_made_anew(_job.step):
		_job.conflict("It was deleted since, and another file is at its path now.")
	elif TextRevert.is_untouched(_job, bytes):
		doomed[path] = _job.step
	else:
		_job.conflict("It would be deleted, but was changed since it was made.")


func _move() -> void:
	var change := _job.step.change
	var from: String = change.before.path
	var to: String = change.after.path
	var is_sidecar := change.file.get_extension() in MoveStep.SIDECARS
	if Trash.holds(to):
		await _bring_back(to, from, is_sidecar)
		return
	var path := _job.follow_file(to)
	if is_sidecar or (Trash.holds(from) and not Folders.exists(path)):
		return
	if Trash.holds(from) and MoveStep.checksum_of(path) == change.after.checksum:
		doomed[path] = _job.step
	elif Trash.holds(from):
		_job.conflict("It would be deleted, but was changed since it came there.")
	elif path != to or not Folders.exists(to):
		_job.conflict_in(
			to, "It was moved again or deleted since.", _job.timeline.suspects(_job.step)
		)
	elif await _make_room(from):
		await _job.run_tool("godot_move_file", {"path": to, "new_path": from})
		_journal.rewrite = Callable()


func _bring_back(place: String, path: String, is_sidecar: bool) -> void:
	if is_sidecar and (Folders.exists(path) or not Folders.exists(place)):
		return
	if not Folders.exists(place) or place.contains(".."):
		var text := "The trash no longer holds %s. It keeps files for %d days."
		_job.request.fail(Codes.UNSUPPORTED, text % [path, Trash.KEPT_SECONDS / 86_400.0])
		return
	if not is_sidecar and not await _make_room(path):
		return
	# The editor is told later, or it would give the file another uid before its sidecars are back.
	for file in Folders.files_in(place):
		if file.get_extension() not in MoveStep.SIDECARS:
			note_write(path + file.trim_prefix(place))
			_unseen.append(_written[-1])
	if ProjectPaths.resolve(path, _job.request):
		FileEdits.move(_journal, place, path, _job.request)


# For a file that comes back to [param path].
func _make_room(path: String) -> bool:
	if Folders.exists(path) and not doomed.has(path):
		_job.conflict_in(path, "Another file is at that path now.")
		return false
	await flush(true)
	if doomed.has(path):
		doomed.erase(path)
		await _delete(path)
	return not _job.is_stopped()


func _setting() -> void:
	var change := _job.step.change
	var name := change.name
	SettingsFile.take_in(_job.request)
	var thaw := _Thaw.new(_job, null)
	var before: Variant = thaw.of(change.before[name])
	var now: Variant = ProjectSettings.get_setting(name)
	var is_now := func(value: Variant) -> bool:
		return LoadedResources.is_alike(
			SettingsFile.default_of(name) if value == null else value, now
		)
	var is_as_left: bool = is_now.call(thaw.of(change.after[name])) or is_now.call(before)
	if _job.timeline.rivals(_job.step) or not is_as_left:
		_job.conflict("The setting %s was changed since." % name)
	if _job.is_stopped() or is_now.call(before):
		return
	# Autoloads start in the order of their settings.
	var places := {}
	for other: String in change.details.get("followers", []) if now == null else []:
		if ProjectSettings.has_setting(other):
			places.get_or_add(name, ProjectSettings.get_order(other))
			ProjectSettings.set_order(other, ProjectSettings.get_order(other) + 1)
	SettingsFile.write(_journal, {name: before}, _job.request, places)


func _options() -> void:
	var change := _job.step.change
	var asset := _job.follow_file(change.file.trim_suffix(".import"))
	if not FileAccess.file_exists(asset):
		_job.conflict("It was deleted since.")
		return
	var importer: Variant = Imports.config(asset).get_value("remap", "importer", "")
	var now := Imports.options(asset).merged({"importer": importer})
	var thaw := _Thaw.new(_job, null)
	var after := thaw.all(change.after)
	var options := []
	for name: String in change.before:
		var before: Variant = thaw.of(change.before[name])
		if LoadedResources.is_alike(before, now.get(name)):
			continue
		# An import adds to the options of a scene's parts.
		var is_comparable := name in now and after[name] is not Dictionary
		if is_comparable and not LoadedResources.is_alike(after[name], now[name]):
			_job.conflict("The import option %s was changed since." % name)
		options.append({"name": name, "value": _Encoder.new(null).encode(before)})
	if options and not _job.is_stopped():
		var arguments := JsonText.stringify({"paths": [asset], "options": options})
		var parsed: Dictionary = JsonText.parse(arguments)
		await _job.run_tool("godot_import_files", parsed)
