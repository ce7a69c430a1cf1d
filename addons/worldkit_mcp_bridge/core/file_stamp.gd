@tool
extends RefCounted
## What a file was like at one moment, to tell later whether it has changed. Safe on any thread.
##
## Another size or another time is a change, also an older time, which `cp -p` or an archive gives.
## Godot has times in whole seconds, so a file that was just written can change again and keep
## both. The stamp of such a file has a checksum too.

enum _Kind {
	FILE,
	## Goes by the checksum alone: writing the same bytes again is no change.
	CONTENT,
	## Changes with the names in it. It has no checksum, so one that was recent counts as changed.
	FOLDER,
}

const _FileStamp := preload("file_stamp.gd")

## Some file systems have times in steps of two seconds.
const RECENT_SECONDS := 2

var path: String
var time: int

var _kind: _Kind
var _size: int
var _needs_checksum: bool
var _checksum: String


## The file need not exist.
func _init(file_path: String, kind := _Kind.FILE) -> void:
	path = file_path
	_kind = kind
	time = FileAccess.get_modified_time(path)
	_size = _read_size()
	_needs_checksum = kind == _Kind.CONTENT or _is_recent()
	if _needs_checksum and kind != _Kind.FOLDER:
		_checksum = FileAccess.get_md5(path)


func has_changed() -> bool:
	if _kind != _Kind.CONTENT:
		if FileAccess.get_modified_time(path) != time or _read_size() != _size:
			return true
	return _needs_checksum and (_kind == _Kind.FOLDER or FileAccess.get_md5(path) != _checksum)


## This stamp if the file has not changed, otherwise a new one. For asking about many files again
## and again: it stops reading the file once a further write would get another time.
func renewed() -> _FileStamp:
	var is_recent := _needs_checksum and (_kind == _Kind.CONTENT or _is_recent())
	if has_changed():
		return _FileStamp.new(path, _kind)
	_needs_checksum = is_recent
	return self


## Tells versions apart across editor sessions.
func fingerprint() -> String:
	return "%d %d" % [time, _size]


## The stamp of the same version at another path.
func moved(to: String) -> _FileStamp:
	var other := _FileStamp.new(to, _Kind.FOLDER)
	other.time = time
	other._kind = _kind
	other._size = _size
	other._needs_checksum = _needs_checksum
	other._checksum = _checksum
	return other


## A stamp that no version of the file has.
func outdated() -> _FileStamp:
	var other := moved(path)
	other._needs_checksum = true
	other._checksum = "none"
	return other


func _is_recent() -> bool:
	return time > Time.get_unix_time_from_system() - RECENT_SECONDS


# Godot logs an error for the size of a missing file, whose time it gives as 0.
func _read_size() -> int:
	var is_missing := time == 0 and not FileAccess.file_exists(path)
	return -1 if is_missing or _kind == _Kind.FOLDER else FileAccess.get_size(path)
