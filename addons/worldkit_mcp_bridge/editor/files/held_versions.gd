@tool
extends RefCounted
## The record of which version of each file the editor holds, to tell what changed on disk since.
## Godot's own record misses a file that is written twice within a second.

const _DiskScan := preload("disk_scan.gd")
const _FileStamp := preload("../../core/file_stamp.gd")

## The editor can hold different versions of one file in these places.
enum _Place {
	## Its file system and its loaded resources.
	PROJECT,
	## The tab of an open scene. Only other content counts, since a reload loses the undo history.
	TAB,
	## A loaded script or shader, which is kept up to date before its file is taken in.
	CODE,
}

## The files that a save under way has not written. Godot reports those as saved all the same.
static var unwritten := PackedStringArray()

## For each place, path → stamp.
static var _stamps: Array[Dictionary] = [{}, {}, {}]
static var _has_first_scan := false
## Worked out once, since the ticks stand still while the computer sleeps.
static var _session_start := int(Time.get_unix_time_from_system() - Time.get_ticks_msec() / 1000.0)


## The editor now holds what the file holds.
static func note(path: String, place := _Place.PROJECT) -> void:
	if path in unwritten:
		return
	_stamps[place].erase(path)
	if FileAccess.file_exists(path):
		var kind := _FileStamp._Kind.CONTENT if place == _Place.TAB else _FileStamp._Kind.FILE
		_stamps[place][path] = _FileStamp.new(path, kind)


## Stands for the version that the editor holds, and is another object after each [method note].
static func version_of(path: String) -> RefCounted:
	return _stamps[_Place.PROJECT].get(path)


static func forget(path: String, place: _Place) -> void:
	_stamps[place].erase(path)


## The editor may hold any version of the file, in any place.
static func note_unknown(path: String) -> void:
	for stamps in _stamps:
		var stamp: _FileStamp = stamps.get(path)
		if stamp != null:
			stamps[path] = stamp.outdated()


## The editor loaded the project from those files of [param scan] that are older than the session.
## Returns the others.
static func note_first_scan(scan: _DiskScan) -> PackedStringArray:
	_has_first_scan = true
	var newer := PackedStringArray()
	for path in scan.stamps:
		if scan.stamps[path].time <= _session_start:
			_stamps[_Place.PROJECT].get_or_add(path, scan.stamps[path])
		else:
			newer.append(path)
	return newer


static func note_move(from: String, to: String) -> void:
	for stamps in _stamps:
		for ending: String in ["", ".import"]:
			var stamp: _FileStamp = stamps.get(from + ending)
			if stamps.erase(from + ending):
				stamps[to + ending] = stamp.moved(to + ending)


## False for a file of which no version is on record.
static func has_changed(path: String, place := _Place.PROJECT) -> bool:
	var stamp: _FileStamp = _stamps[place].get(path)
	return stamp != null and stamp.has_changed()


## As [method has_changed], and true for a file that is not on record, unless that is so only
## because no scan could see it, and it is older than the session.
static func may_have_changed(path: String, place := _Place.PROJECT) -> bool:
	if _stamps[place].has(path):
		return has_changed(path, place)
	if place != _Place.PROJECT or FileAccess.get_modified_time(path) > _session_start:
		return true
	return _has_first_scan and _DiskScan.covers(path)
