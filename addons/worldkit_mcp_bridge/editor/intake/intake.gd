@tool
extends RefCounted
## Keeps the editor in step with the disk. Servers tell which files may have changed, and what
## really has is taken in before their calls run.

const _Activity := preload("../state/activity.gd")
const _Buses := preload("../audio/buses.gd")
const _ChangedFiles := preload("changed_files.gd")
const Copies := preload("copies.gd")
const EditorListing := preload("../files/editor_listing.gd")
const _FileIndex := preload("../files/file_index.gd")
const FileSync := preload("../files/file_sync.gd")
const Imports := preload("../files/imports.gd")
const _KeptValues := preload("../scripts/kept_values.gd")
const LoadedTexts := preload("../files/loaded_texts.gd")
const Moves := preload("moves.gd")
const _News := preload("news.gd")
const _OpenScenes := preload("../scenes/open_scenes.gd")
const _Outline := preload("../scripts/outline.gd")
const ProjectPaths := preload("../../core/project_paths.gd")
const _Reloading := preload("reloading.gd")
const SettingsFile := preload("../settings/settings_file.gd")
const Spelling := preload("../../core/spelling.gd")
const _Task := preload("../state/task.gd")
const TextFiles := preload("../files/text_files.gd")
const Uids := preload("../../core/uids.gd")
const _UidTable := preload("uid_table.gd")

var changed: _ChangedFiles
var news: _News
var uids := _UidTable.new()
## Null unless [method catch_up] is under way.
var task: _Task

var _activity: _Activity
var _buses: _Buses
var _kept: _KeptValues
var _scenes: _OpenScenes


func _init(activity: _Activity, scenes: _OpenScenes, kept: _KeptValues, buses: _Buses) -> void:
	_activity = activity
	_buses = buses
	_kept = kept
	_scenes = scenes
	changed = _ChangedFiles.new(scenes, uids)
	news = _News.new(activity, scenes)


func close() -> void:
	changed.close()
	if task != null:
		task.is_cancelled = true


## With nothing reported and nothing in conflict, this looks at no file.
func is_behind() -> bool:
	return changed.has_any() or news.may_be_resolved()


## Takes in all that was reported. [param progressed] hears how far it is.
func catch_up(progressed: Callable) -> void:
	task = _Task.new(_activity)
	task.progressed.connect(progressed)
	var paths := await changed.take(task)
	if paths or news.may_be_resolved():
		var is_done: Variant = await _take_in(paths)
		if not is_same(is_done, true):
			changed.put_back(paths)
			var cause := task.message if task.failed else "A fault in the addon; please report it."
			news.add("Changes on disk were not all taken in, so this may be outdated. " + cause)
	for warning in task.warnings:
		news.add(warning)
	task = null


## The first half of taking files in: the editor lists them, knows their classes and uids, and has
## imported the assets. [param folders] are listed too.
func list(paths: PackedStringArray, work: _Task, folders := PackedStringArray()) -> bool:
	if not await changed.wait_for_first_look(work) or not await FileSync.wait_for_backlog(work):
		return false
	for path in paths:
		_kept.note_outside_change(path)
		# The importer would write through a link.
		var options := path + ".import"
		if FileAccess.file_exists(options) and not ProjectPaths.resolve(options, work):
			return false
		if changed.has_new_options(path):
			Imports.mark_pending(path)
	changed.note_listed(paths)
	var arrivals := uids.update(paths)
	Copies.give_own_uids(arrivals.copies, paths, work)
	uids.update(arrivals.copies.keys())
	Moves.follow(arrivals.moves, _scenes)
	_scenes.note_removals()
	work.report_progress(0, paths.size() + 1, "Taking in %d file(s)" % paths.size())
	var unlisted := PackedStringArray(Array(paths).filter(_needs_listing))
	var is_listed := await FileSync.take_in(unlisted + folders, work)
	uids.update(paths)
	uids.correct_engine()
	# The editor may have met a copy before, and given it its original's class_name.
	for original: String in arrivals.copies.values():
		if original.get_extension() == "gd":
			EditorInterface.get_resource_filesystem().update_file(original)
	return is_listed


## The second half: what the editor holds of them is brought up to date. Null on failure.
## With an [param index], the files that it does not hold are tried too.
func reload(paths: PackedStringArray, work: _Task, index: _FileIndex = null) -> _Reloading:
	var reloading := _Reloading.new(_activity, _scenes, work, index)
	if not await reloading.run(paths):
		return null
	news.replace_troubles(paths, reloading)
	if paths.has(SettingsFile.PATH) or paths.has(_Buses.project_path()):
		_buses.prepare_edit(work)
	return reloading


## For files that a tool has just written or removed, or an undo has. It goes on in the next frames,
## and [method FileSync.wait_for_backlog] waits for it.
func follow_soon(paths: PackedStringArray) -> void:
	_scenes.note_removals()
	for path in paths:
		_kept.note_outside_change(path)
		if changed.has_new_options(path):
			Imports.mark_pending(path)
	FileSync.take_in_soon(paths, _reload_own.bind(paths))


## As [method follow_soon], for files in which a name has changed. Its stored values have followed,
## so nobody is told that the old name has lost them.
func follow_rename(paths: PackedStringArray) -> void:
	var is_script := func(path: String) -> bool: return path.get_extension() == "gd"
	var declaring := Array(paths).filter(is_script).filter(_declares_other_class)
	FileSync.take_in_soon(declaring, _reload_renamed.bind(paths))


func _reload_renamed(work: _Task, paths: PackedStringArray) -> void:
	await reload(paths, work)
	_kept.tell(_Task.new(_activity))


# Whether the editor has the script's class_name, or the name of its base, otherwise.
static func _declares_other_class(path: String) -> bool:
	var outline := _Outline.new(path, TextFiles.read_saved(path))
	for entry in ProjectSettings.get_global_class_list():
		if entry.path == path:
			return entry["class"] != outline.global_name or entry.base != outline.base
	return not outline.global_name.is_empty()


func _reload_own(work: _Task, paths: PackedStringArray) -> void:
	uids.update(paths)
	uids.correct_engine()
	await reload(Array(paths).filter(_is_no_folder), work)
	for warning in work.warnings:
		news.add(warning)


# The editor builds its file dock anew for each file that it lists, which takes longer than all
# else.
static func _needs_listing(path: String) -> bool:
	if path.get_extension() != "gd" or not Spelling.has_file(path):
		return true
	var is_known := EditorListing.has(path) and Uids.path_of(Uids.of(path)) == path
	return not is_known or not LoadedTexts.has_same_heading(path, TextFiles.read_saved(path))


static func _is_no_folder(path: String) -> bool:
	return not DirAccess.dir_exists_absolute(path)


func _take_in(paths: PackedStringArray) -> bool:
	# A scan reloads scripts by itself.
	var stale := Array(paths).filter(TextFiles.is_loaded_stale)
	if paths and not await list(paths, task):
		return false
	# What kept a file from loading may be among the new ones.
	var tried := paths.duplicate()
	for path in news.troubled_files():
		if not tried.has(path):
			tried.append(path)
	var reloading := await reload(tried, task)
	if reloading != null:
		for path: String in stale:
			if not reloading.troubles.has(path):
				reloading.reloaded[path] = true
		news.add_report(reloading)
	return reloading != null
