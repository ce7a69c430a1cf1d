@tool
extends RefCounted
## Godot copies its table of uids into each export, with the paths of files that it left out. This
## blanks the addon's paths in that file for the time of an export.

const Disk := preload("../core/disk.gd")
const Protocol := preload("../generated/protocol.gd")

const PATH := "res://.godot/uid_cache.bin"
## The file is a count, and then for each entry an id, the length of a path and the path.
const COUNT_BYTES := 4
const ID_BYTES := 8
const LENGTH_BYTES := 4

var _entries := PackedByteArray()
var _blanked := PackedByteArray()


## Entries keep their number, since another open editor may append one and write its own count.
func hide_addon() -> void:
	var bytes := _read()
	_entries = bytes.slice(COUNT_BYTES)
	_blanked = PackedByteArray()
	var start := 0
	while start + ID_BYTES + LENGTH_BYTES <= _entries.size():
		var path_start := start + ID_BYTES + LENGTH_BYTES
		var end := path_start + _entries.decode_u32(start + ID_BYTES)
		if _entries.slice(path_start, end).get_string_from_ascii().begins_with(Protocol.ADDON_PATH):
			_blanked.append_array(_entries.slice(start, start + ID_BYTES))
			_blanked.append_array([0, 0, 0, 0])
		else:
			_blanked.append_array(_entries.slice(start, end))
		start = end
	# Otherwise it has a format that this does not know.
	if start == _entries.size() and _blanked != _entries:
		Disk.write(PATH, bytes.slice(0, COUNT_BYTES) + _blanked)


## Keeps what was appended meanwhile, and leaves a file alone that was written anew.
func restore() -> void:
	var bytes := _read()
	var end := COUNT_BYTES + _blanked.size()
	if _blanked != _entries and bytes.slice(COUNT_BYTES, end) == _blanked:
		Disk.write(PATH, bytes.slice(0, COUNT_BYTES) + _entries + bytes.slice(end))


static func _read() -> PackedByteArray:
	return FileAccess.get_file_as_bytes(PATH) if FileAccess.file_exists(PATH) else PackedByteArray()
