@tool
extends "dependencies.gd"
## The uses in the files that the editor does not list: hidden ones, and those in ignored folders.
## A game or another program can still read them. They are looked at only for a move or a delete.

const _FileStamp := preload("../../core/file_stamp.gd")
const Limits := preload("../../generated/limits.gd")
const ProjectPaths := preload("../../core/project_paths.gd")

## The folders that have too many files to search.
var skipped := PackedStringArray()

## For each folder of a scan: its hidden files and folders, or itself if it is ignored.
var _places: Dictionary[_DiskScan._Folder, Array] = {}


## All files at any depth in a folder, hidden ones too, without following links. It gives up once
## it has more than [param most].
static func walk(top: String, most := 1 << 62) -> PackedStringArray:
	var files := PackedStringArray()
	var folders := [top]
	for folder: String in folders:
		var access := DirAccess.open(folder)
		if access != null and files.size() <= most:
			access.include_hidden = true
			files.append_array(Array(access.get_files()).map(folder.path_join))
			for path: String in Array(access.get_directories()).map(folder.path_join):
				if ProjectPaths.is_link(path, access):
					files.append(path)
				else:
					folders.append(path)
	return files


func update_beside(listed: _DiskScan) -> void:
	var known := _places
	_places = {}
	skipped.clear()
	var newer := _DiskScan.new()
	for path in listed.folders:
		var folder := listed.folders[path]
		_places[folder] = known[folder] if known.has(folder) else _unlisted_in(path)
		for place: String in _places[folder]:
			_add_files(place, newer)
	update(newer)


func _add_files(place: String, newer: _DiskScan) -> void:
	var files := PackedStringArray([place])
	if DirAccess.dir_exists_absolute(place):
		files = walk(place, Limits.SEARCHED_UNLISTED_FILES)
	if files.size() > Limits.SEARCHED_UNLISTED_FILES:
		skipped.append(place)
		return
	var access := DirAccess.open("res://")
	for file: String in files:
		if not ProjectPaths.is_link(file, access) and not ProjectPaths.is_off_limits(file):
			var stamp: _FileStamp = scan.stamps.get(file)
			newer.stamps[file] = _FileStamp.new(file) if stamp == null else stamp.renewed()


static func _unlisted_in(folder: String) -> Array:
	if _DiskScan.is_ignored(folder):
		# In another project, res:// is that project's root.
		return [] if FileAccess.file_exists(folder.path_join("project.godot")) else [folder]
	var access := DirAccess.open(folder)
	var hidden := []
	if access != null:
		access.include_hidden = true
		for name in access.get_files() + access.get_directories():
			var path := folder.path_join(name)
			if name.begins_with(".") and not ProjectPaths.is_link(path, access):
				if not ProjectPaths.is_off_limits(path):
					hidden.append(path)
	return hidden
