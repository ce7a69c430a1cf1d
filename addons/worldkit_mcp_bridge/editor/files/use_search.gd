@tool
extends RefCounted
## One question to the index: which targets mean this file, or anything in this folder. A target may
## be a uid, lead through a link, or be in another letter case, which Windows and macOS accept.

const _DiskScan := preload("disk_scan.gd")
const ProjectPaths := preload("../../core/project_paths.gd")
const Uids := preload("../../core/uids.gd")
const _Use := preload("../../core/uses/file_use.gd")
const _UseTable := preload("use_table.gd")

## The links that lead to it or into it.
var links := PackedStringArray()

var _path: String
var _files: PackedStringArray
var _scan: _DiskScan
var _is_folder: bool
## The path itself and those through links, each → the real path.
var _aliases: Dictionary[String, String] = {}


## [param files] are the file itself, or those in the folder.
func _init(path: String, files: PackedStringArray, scan: _DiskScan) -> void:
	_path = path
	_files = files
	_scan = scan
	_is_folder = DirAccess.dir_exists_absolute(path)
	_aliases[path] = path
	for link in scan.links:
		var real := scan.links[link]
		if ProjectPaths.is_within(real, path):
			_aliases[link] = real
			links.append(link)
		elif real and ProjectPaths.is_within(path, real):
			_aliases[link.path_join(path.trim_prefix(real.path_join("")))] = path


## Each path in the table that leads here → the real path.
func paths_in(table: _UseTable) -> Dictionary[String, String]:
	var found: Dictionary[String, String] = {}
	for alias in _aliases:
		var key := alias.to_lower()
		for target: String in table.all_targets() if _is_folder else table.targets_with(key):
			var start := target.left(alias.length())
			if start.nocasecmp_to(alias) == 0 and ProjectPaths.is_within(target, start):
				if start == alias or not (_scan.stamps.has(start) or _scan.folders.has(start)):
					found[target] = _aliases[alias] + target.substr(alias.length())
	return found


## The paths and the uids in the table that lead here.
func targets_in(table: _UseTable) -> Array:
	var targets := []
	targets.assign(paths_in(table).keys())
	for file in _files:
		var uid := Uids.of(file)
		if uid:
			targets.append(uid)
	return targets


## The uses of patterns that match a file here. Each gets that file as what it matched.
func guesses_in(table: _UseTable) -> Array[_Use]:
	var matched: Dictionary[String, String] = {}
	for file in _files:
		for pattern: String in table.targets_with(_UseTable.key_of("*/" + file.get_file())):
			if file.matchn(pattern):
				matched.get_or_add(pattern, file)
	for pattern: String in table.targets_with(_UseTable.ANY_NAME):
		var start := pattern.get_slice("*", 0)
		if _path.begins_with(start) or start.begins_with(_path):
			var index := Array(_files).find_custom(_matches.bind(_narrowed(pattern)))
			if index >= 0:
				matched[pattern] = _files[index]
	var uses: Array[_Use] = []
	for pattern in matched:
		for use in table.uses_of(pattern):
			use.target = _narrowed(pattern)
			use.matched = matched[pattern]
			uses.append(use)
	return uses


# What starts with the name of a folder means the files in that, and not its longer-named siblings.
func _narrowed(pattern: String) -> String:
	var start := pattern.trim_suffix("*")
	return start.path_join("*") if _scan.folders.has(start) else pattern


static func _matches(file: String, pattern: String) -> bool:
	return file.matchn(pattern)
