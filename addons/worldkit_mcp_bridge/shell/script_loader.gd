@tool
extends RefCounted
## Compiles folders of the addon a few scripts at a time. All at once would stop the editor for
## seconds, and Godot's list of classes is not safe to use from another thread.

const Protocol := preload("../generated/protocol.gd")

const ADDON := "res://" + Protocol.ADDON_FOLDER
## These are compiled with the tools, since only one family uses each.
const SHARED_BY_FEW: Array[String] = ["shared/pictures"]
const HANDLERS := "handlers.gd"
const SHORTEST_SLICE_MSEC := 20
const LONGEST_SLICE_MSEC := 300
## Slices grow to this many times the pause between them. Otherwise the long sleeps of an editor in
## the background would take most of the time.
const SLICE_PER_PAUSE := 3

## The next script is the last.
var _waiting: Array[String] = []
var _paused_msec := -1
var _left_out: Array[String]


## [param folders] are inside the addon, and each should come before those that use it.
func _init(folders: Array[String], left_out: Array[String] = []) -> void:
	_left_out = left_out
	for folder in folders:
		_list(ADDON.path_join(folder))
	_waiting.reverse()


func is_done() -> bool:
	return _waiting.is_empty()


## Call once a frame.
func load_some() -> void:
	var started := Time.get_ticks_msec()
	var pause := 0 if _paused_msec < 0 else started - _paused_msec
	var slice := clampi(pause * SLICE_PER_PAUSE, SHORTEST_SLICE_MSEC, LONGEST_SLICE_MSEC)
	while not is_done() and Time.get_ticks_msec() < started + slice:
		load_next()
	_paused_msec = Time.get_ticks_msec()


## Godot keeps a script once it is compiled.
func load_next() -> void:
	load(str(_waiting.pop_back()))


# A folder's own scripts use those of its subfolders, and its handlers use all the others.
func _list(folder: String) -> void:
	if folder.trim_prefix(ADDON + "/") in _left_out:
		return
	for name in DirAccess.get_directories_at(folder):
		_list(folder.path_join(name))
	var names := DirAccess.get_files_at(folder)
	if names.erase(HANDLERS):
		names.append(HANDLERS)
	for name in names:
		if name.get_extension() == "gd":
			_waiting.append(folder.path_join(name))
