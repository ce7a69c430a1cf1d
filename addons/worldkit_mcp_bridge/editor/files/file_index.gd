@tool
extends RefCounted
## The project's files as they are on disk, imported or not, and who uses what. An answer is as of
## this frame and the addon's last write. What an `.import` file names counts for its asset.

const _Dependencies := preload("dependencies.gd")
const _DiskScan := preload("disk_scan.gd")
const ExportPresets := preload("../internals/export_presets.gd")
const Nap := preload("../../core/nap.gd")
const PathLiterals := preload("path_literals.gd")
const ProjectPaths := preload("../../core/project_paths.gd")
const ResourceFormat := preload("../../core/resource_format.gd")
const _ScriptTokens := preload("../../core/text/script_tokens.gd")
const _Task := preload("../state/task.gd")
const Uids := preload("../../core/uids.gd")
const _UnlistedFiles := preload("unlisted_files.gd")
const _Use := preload("../../core/uses/file_use.gd")
const _UseSearch := preload("use_search.gd")

## A small project's scan ends within this time, and then costs no frame.
const SPIN_USEC := 3000
const SETTINGS := "res://project.godot"
## Their defaults name files, which project.godot then does not.
const DEFAULT_PATHS: Array[String] = [
	"audio/buses/default_bus_layout", "xr/openxr/default_action_map"
]

## Both belong to the worker thread while that runs.
var _scan := _DiskScan.new()
var _dependencies := _Dependencies.new()
var _unlisted := _UnlistedFiles.new()
var _worker := -1
var _scanned_frame := -1
## A quick scan passes over pictures, sounds and their options.
var _may_be_quick := true
## Folder → the files in it that servers have reported since the last scan; null if that is not all.
var _reported: Variant
## The frame in which a request started whose server has reported all that changed before it.
var _reported_frame := -1


## Blocks until no other thread is at work for the index.
func join_worker() -> void:
	if _worker >= 0:
		WorkerThreadPool.wait_for_task_completion(_worker)
		_worker = -1


## Call as a request starts. Another program may have written since the last one, within this frame.
## With [param is_all_reported], [method report] has been told of all such writes.
func expire(is_all_reported := false) -> void:
	_scanned_frame = -1
	_reported_frame = Engine.get_process_frames() if is_all_reported else -1


## [param paths] start at the project's root. With [param is_partial], any file may have changed.
func report(paths: Array, is_partial: bool) -> void:
	for path: String in paths:
		var file := "res://" + path
		is_partial = is_partial or DirAccess.dir_exists_absolute(file)
		if _reported is Dictionary:
			var by_folder: Dictionary = _reported
			by_folder.get_or_add(file.get_base_dir(), {})[file] = true
	if is_partial:
		_reported = null


## Call after an import.
func expire_assets() -> void:
	_may_be_quick = false
	expire()


## As of the last look at the disk.
func last_scan() -> _DiskScan:
	join_worker()
	return _dependencies.scan


## Of each GDScript file in [method last_scan].
func last_tokens() -> Dictionary[String, _ScriptTokens]:
	join_worker()
	return _dependencies.tokens


## The playtests in [method last_scan].
func last_playtests() -> PackedStringArray:
	join_worker()
	return _dependencies.played_scenes.keys()


## Looks at the disk on another thread, so that the other methods cost little in the frame in which
## it returns.
func scan_in_background(task: _Task) -> bool:
	# A scan that is under way may have passed a file before it changed.
	if not await _wait_for_worker(task):
		return false
	if _is_current() and _dependencies.scan == _scan:
		return true
	_scanned_frame = -1
	var is_trusted := _reported_frame == Engine.get_process_frames() and _may_be_quick
	is_trusted = is_trusted and not _scan.has_missed_a_write() and _scan.links.is_empty()
	var only: Variant = _reported if is_trusted else null
	var is_quick: bool = _may_be_quick and _reported != null
	_reported = {}
	_may_be_quick = true
	if only is Dictionary and not only and _dependencies.scan == _scan:
		_scanned_frame = Engine.get_process_frames()
		return true
	_worker = WorkerThreadPool.add_task(_scan_and_read.bind(is_quick, only), true)
	var spin_end := Time.get_ticks_usec() + SPIN_USEC
	while not _is_worker_done() and Time.get_ticks_usec() < spin_end:
		Nap.take(50)
	if not await _wait_for_worker(task):
		return false
	_scanned_frame = Engine.get_process_frames()
	return true


## The file itself, or the files at any depth in a folder, sorted.
func files_in(path: String) -> PackedStringArray:
	if not DirAccess.dir_exists_absolute(path):
		return [path]
	var files := _current_scan().files
	var prefix := path.path_join("")
	# "0" is the character after "/".
	return files.slice(files.bsearch(prefix), files.bsearch(prefix.left(-1) + "0"))


## The res:// paths that a file names, whether they exist or not.
func dependencies(path: String) -> PackedStringArray:
	_current_dependencies()
	return last_dependencies(path)


## As [method dependencies], but as of the last look at the disk: for work that takes many frames.
func last_dependencies(path: String) -> PackedStringArray:
	join_worker()
	var found := {}
	var table := _dependencies.certain
	for target: String in table.targets_of(path) + table.targets_of(path + ".import"):
		found[Uids.path_of(target)] = true
	return _sorted(found, path)


## The other files that may load this file, or anything in this folder, by path or by uid. Project
## settings count as res://project.godot.
func dependants(path: String) -> PackedStringArray:
	var found := _files_naming(path)
	found.erase(ExportPresets.PATH)
	return _sorted(found, path)


## The dependants, the export presets, and the code that uses it as a class or an autoload.
func users(path: String) -> PackedStringArray:
	var found := _files_naming(path)
	var by_name := _dependencies.uses_of_names(_classes_in(path), _Use._Kind.CLASS)
	for use: _Use in by_name + _uses_of_autoloads(path) if found.has(SETTINGS) else by_name:
		found[use.file] = true
	return _sorted(found, path)


## The scenes that name this one, and so on outwards.
func scenes_that_hold(scene: String) -> PackedStringArray:
	var found := [scene]
	for inner: String in found if scene else []:
		for file in dependants(inner):
			if ResourceFormat.is_scene(file) and not found.has(file):
				found.append(file)
	return found.slice(1)


## The other files with code that uses a class which this file, or one in this folder, declares.
func class_users(path: String) -> PackedStringArray:
	var found := {}
	for use in _current_dependencies().uses_of_names(_classes_in(path), _Use._Kind.CLASS):
		found[use.file] = true
	return _sorted(found, path)


## Where code, scenes and playtests use an autoload: by its name, or by a path from the tree's root.
func uses_of_autoload(name: String) -> Array[_Use]:
	var is_global := str(ProjectSettings.get_setting("autoload/" + name)).begins_with("*")
	var names := {name: true} if is_global else {}
	var found := _current_dependencies().uses_of_names(names, _Use._Kind.AUTOLOAD)
	for use in node_paths():
		# A script's `game.node` takes an autoload's bare name too.
		var is_bare := use.target == name and use.file.get_extension() == "gd"
		is_bare = is_bare and _dependencies.played_scenes.has(use.file)
		if is_bare or ProjectPaths.is_within(use.target, "/root/" + name):
			found.append(_Use.new(use.file, _Use._Kind.AUTOLOAD, name, use.line))
	return found


## The node paths in any file that start at "/root/" or at the running scene.
func node_paths() -> Array[_Use]:
	var found: Array[_Use] = []
	for uses: Array in _current_dependencies().node_paths.values():
		found.append_array(uses)
	return found


## The scene that a playtest starts. Empty if the file is none, or nothing tells.
func played_scene(file: String) -> String:
	_current_dependencies()
	return last_played_scene(file)


## As [method played_scene], but as of [method last_scan].
func last_played_scene(file: String) -> String:
	join_worker()
	var scene: String = _dependencies.played_scenes.get(file, "")
	if scene.is_empty() and _dependencies.played_scenes.has(file):
		scene = ProjectSettings.get_setting("application/run/main_scene")
	return Uids.path_of(scene)


## Name → the file, for each autoload.
static func autoloads() -> Dictionary[String, String]:
	var found: Dictionary[String, String] = {}
	for info in ProjectSettings.get_property_list():
		var setting: String = info.name
		if setting.begins_with("autoload/"):
			var value := str(ProjectSettings.get_setting(setting)).trim_prefix("*")
			found[setting.get_file()] = Uids.path_of(value)
	return found


## The path without any link in it.
func real_path(path: String) -> String:
	var links := _current_scan().links
	for link in links:
		if links[link] and ProjectPaths.is_within(path, link):
			return links[link].path_join(path.trim_prefix(link)).simplify_path()
	return path


## For a move or a delete: looks at all files anew, also at those that the editor does not list.
func look_closely() -> void:
	join_worker()
	_scan = _scan.next()
	_scanned_frame = Engine.get_process_frames()
	_unlisted.update_beside(_scan)


## After [method look_closely]: every use of a file or of anything in a folder, doubtful ones and
## those from inside too, by file and line.
func uses_of(path: String) -> Array[_Use]:
	var search := _search(path)
	var found: Array[_Use] = []
	var doubtful: Array[_Use] = []
	for link in search.links:
		found.append(_Use.new(link, _Use._Kind.LINK, _scan.links[link]))
	for source: _Dependencies in [_current_dependencies(), _unlisted]:
		for target: String in search.targets_in(source.certain):
			found.append_array(source.certain.uses_of(target))
		found.append_array(source.uses_of_names(_classes_in(path), _Use._Kind.CLASS))
		for target: String in search.targets_in(source.doubtful):
			doubtful.append_array([] if "*" in target else source.doubtful.uses_of(target))
		doubtful.append_array(search.guesses_in(source.doubtful))
	var sure_files := {}
	for use in found:
		sure_files[use.file.trim_suffix(".import")] = true
	found.append_array(_uses_of_autoloads(path) if sure_files.has(SETTINGS) else [])
	found.append_array([] if sure_files.has(SETTINGS) else _default_uses(path))
	for use in doubtful:
		use.is_certain = false
		# An imported model also uses all that its source and its options name.
		if use.line > 0 or not sure_files.has(use.file.trim_suffix(".import")):
			found.append(use)
	return _Use.one_for_each_line(found)


## Each way in which files spell a path at or below [param path] → the real path.
func spellings_of(path: String) -> Dictionary[String, String]:
	return _search(path).paths_in(_current_dependencies().certain)


## The other paths that these files have, or would have, by way of linked folders.
func through_links(files: PackedStringArray) -> PackedStringArray:
	var found := PackedStringArray()
	var links := _current_scan().links
	for link in links:
		for file in files if links[link] else PackedStringArray():
			if ProjectPaths.is_within(file, links[link]):
				found.append(link + file.trim_prefix(links[link]))
	return found


## After [method look_closely]: the files and folders in which uses may have been missed.
func unsearched() -> PackedStringArray:
	var found := _current_dependencies().unread.merged(_unlisted.unread)
	for link in _scan.links:
		if _scan.links[link].is_empty() and PathLiterals.can_hold(link):
			found[link] = true
	return PackedStringArray(found.keys()) + _unlisted.skipped


func _search(path: String) -> _UseSearch:
	return _UseSearch.new(path, files_in(path), _current_scan())


# As a set.
func _files_naming(path: String) -> Dictionary:
	var found := {}
	var table := _current_dependencies().certain
	for target: String in _search(path).targets_in(table):
		found.merge(table.files_with(target))
	if not _default_uses(path).is_empty():
		found[SETTINGS] = true
	return found


func _default_uses(path: String) -> Array[_Use]:
	for name in DEFAULT_PATHS:
		var value := str(ProjectSettings.get_setting(name))
		if ProjectPaths.is_within(value, path) and FileAccess.file_exists(value):
			return [_Use.new(SETTINGS, _Use._Kind.SETTING, value)]
	return []


# As a set. A second script with the name of a class is not the one that others use.
func _classes_in(path: String) -> Dictionary:
	var names := {}
	var declared := _current_dependencies().class_names
	for file in files_in(path):
		if declared.has(file):
			names[declared[file]] = true
	for entry: Dictionary in ProjectSettings.get_global_class_list() if names else []:
		var name: String = entry["class"]
		if name in names and declared.get(entry.path) == name:
			if not ProjectPaths.is_within(str(entry.path), path):
				names.erase(name)
	return names


func _uses_of_autoloads(path: String) -> Array[_Use]:
	var found: Array[_Use] = []
	var files := autoloads()
	for name in files:
		if ProjectPaths.is_within(real_path(files[name]), path):
			found.append_array(uses_of_autoload(name))
	return found


func _is_current() -> bool:
	return _scanned_frame == Engine.get_process_frames() and not _scan.has_missed_a_write()


func _current_scan() -> _DiskScan:
	join_worker()
	if not _is_current():
		_scan = _scan.next(true)
		_scanned_frame = Engine.get_process_frames()
	return _scan


func _current_dependencies() -> _Dependencies:
	_dependencies.update(_current_scan())
	return _dependencies


func _scan_and_read(is_quick: bool, only: Variant) -> void:
	_scan = _scan.next(is_quick, only)
	_dependencies.update(_scan)


func _is_worker_done() -> bool:
	return _worker < 0 or WorkerThreadPool.is_task_completed(_worker)


func _wait_for_worker(task: _Task) -> bool:
	if not await task.wait_until(_is_worker_done, "the list of files"):
		return false
	join_worker()
	return true


# Without those that are part of [param subject].
func _sorted(paths: Dictionary, subject: String) -> PackedStringArray:
	var sorted := PackedStringArray()
	var inside := subject.path_join("")
	for path: String in paths:
		var file := path.trim_suffix(".import")
		if file != subject and not file.begins_with(inside) and (file == path or file not in paths):
			sorted.append(file)
	sorted.sort()
	return sorted
