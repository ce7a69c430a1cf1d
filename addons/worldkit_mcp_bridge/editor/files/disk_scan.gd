@tool
extends RefCounted
## The project's files on disk at one moment, with a stamp for each. Left out are hidden files,
## linked folders, folders that the editor ignores, and all that is off limits. A scan may be taken
## on another thread, though only one at a time from the same earlier scan.

const Disk := preload("../../core/disk.gd")
const _DiskScan := preload("disk_scan.gd")
const _FileStamp := preload("../../core/file_stamp.gd")
const PathLiterals := preload("path_literals.gd")
const ProjectPaths := preload("../../core/project_paths.gd")

const SIDECARS: Array[String] = ["import", "uid"]

## Sorted, and without sidecar files.
var files := PackedStringArray()
## Also of sidecar files. A file keeps the same stamp from scan to scan until it changes.
var stamps: Dictionary[String, _FileStamp] = {}
var folders: Dictionary[String, _Folder] = {}
## Each linked file and folder → the path that it leads to; empty if that is outside the project.
var links: Dictionary[String, String] = {}

var _writes_before := Disk.change_count


## Whether the editor leaves this folder, and all in it, out of the project.
static func is_ignored(folder: String) -> bool:
	if folder == "res://":
		return false
	var marks := [".gdignore", "project.godot"].map(folder.path_join)
	return folder.get_file().begins_with(".") or marks.any(FileAccess.file_exists)


## False for a hidden file, and for one in a folder that the editor ignores.
static func is_in_sight(path: String) -> bool:
	var folder := path.get_base_dir()
	while folder != "res://" and not is_ignored(folder):
		folder = folder.get_base_dir()
	return folder == "res://" and not path.get_file().begins_with(".")


## Whether a scan would find this file.
static func covers(path: String) -> bool:
	var folder := path.get_base_dir().path_join("")
	return is_in_sight(path) and "res://" + ProjectPaths.real_inside(folder) == folder


## A scan of the disk as it is now. Only the folders that changed since this one are listed again.
## A quick scan may leave a change in a picture, a sound or an `.import` file for the next full one.
## [param only] may map folders to the only files in them that can have changed, and all others
## then count as unchanged.
func next(is_quick := false, only: Variant = null) -> _DiskScan:
	var scan := _DiskScan.new()
	var ahead: Array[String] = ["res://"]
	while not ahead.is_empty():
		var path: String = ahead.pop_back()
		var folder: _Folder = folders.get(path)
		var is_suspect: bool = only == null or path in only
		if folder == null or (is_suspect and folder.stamp.has_changed()):
			folder = _list(path)
		elif is_suspect:
			var suspects := folder.naming_files if is_quick else folder.stamps.keys()
			for file: String in suspects if only == null else only[path]:
				if folder.stamps.has(file):
					folder.stamps[file] = folder.stamps[file].renewed()
		scan.folders[path] = folder
		scan.files.append_array(folder.files)
		scan.stamps.merge(folder.stamps)
		scan.links.merge(folder.links)
		ahead.append_array(folder.folders)
	scan.files.sort()
	return scan


func has_missed_a_write() -> bool:
	return _writes_before != Disk.change_count


## The paths that were added, changed or removed. [param earlier] is any scan that led to this one
## through [method next].
func changes_since(earlier: _DiskScan) -> Array:
	if stamps == earlier.stamps:
		return []
	var differs := func(path: String) -> bool: return stamps.get(path) != earlier.stamps.get(path)
	return stamps.merged(earlier.stamps).keys().filter(differs)


func _list(path: String) -> _Folder:
	var folder := _Folder.new()
	folder.stamp = _FileStamp.new(path, _FileStamp._Kind.FOLDER)
	var access := null if is_ignored(path) else DirAccess.open(path) as DirAccess
	if access == null:
		return folder
	for name in access.get_files():
		var file := path.path_join(name)
		var extension := name.get_extension()
		if not ProjectPaths.is_link(file, access) or _note_link(file, folder):
			var stamp: _FileStamp = stamps.get(file)
			folder.stamps[file] = _FileStamp.new(file) if stamp == null else stamp.renewed()
			if extension not in SIDECARS:
				folder.files.append(file)
				if PathLiterals.can_hold(file):
					folder.naming_files.append(file)
	for name in access.get_directories():
		var child := path.path_join(name)
		if ProjectPaths.is_off_limits(child):
			continue
		if ProjectPaths.is_link(child, access):
			_note_link(child, folder)
		else:
			folder.folders.append(child)
	return folder


# True if tools may follow the link.
static func _note_link(link: String, folder: _Folder) -> bool:
	var real := "res://" + ProjectPaths.real_inside(link).trim_suffix("/")
	folder.links[link] = real if ProjectPaths.is_allowed(link) else ""
	return not folder.links[link].is_empty()


class _Folder:
	var stamp: _FileStamp
	var files := PackedStringArray()
	## Those that can name other files.
	var naming_files := []
	var stamps: Dictionary[String, _FileStamp] = {}
	var folders := PackedStringArray()
	var links: Dictionary[String, String] = {}
