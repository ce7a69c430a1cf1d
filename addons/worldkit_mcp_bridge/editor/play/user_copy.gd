@tool
extends RefCounted
## A user:// for one run of the game, in the system's cache folder. Godot finds user:// through an
## environment variable, so the game is started with another value of that.

const Codes := preload("../../generated/codes.gd")
const Disk := preload("../../core/disk.gd")
const Folders := preload("../files/folders.gd")
const Limits := preload("../../generated/limits.gd")
const _Reply := preload("../../core/reply.gd")

const VARIABLES: Dictionary[String, String] = {"Windows": "APPDATA", "macOS": "HOME"}
## The renderer's folders in user://. They are not copied, but handed on from run to run.
const CACHES: Array[String] = ["shader_cache", "vulkan"]
const ENGINE_LOGS := "logs/godot*.log"
const REAL := ' With user_data "real" the game runs on the real folder, and may change it.'
const EMPTY_OR_REAL := ' With user_data "empty" nothing is copied.' + REAL

var variable: String = VARIABLES.get(OS.get_name(), "XDG_DATA_HOME")
## The variable's value in the game.
var home: String
## The game's user://, inside the home.
var folder: String

## Holds the home, and between runs only the caches.
var _store := OS.get_cache_dir().path_join("worldkit-mcp/user-data").path_join(
	ProjectSettings.globalize_path("res://").md5_text()
)
## The place of user:// among the data of all programs, which is the same for the copy.
var _place: String
var _real_folder: String
var _data_folder: String
var _has_own_value := OS.has_environment(variable)
var _own_value := OS.get_environment(variable)
var _bytes_left := Limits.USER_DATA_BYTES


## [param place] is by default that of the editor's own user://. Copies of one [param purpose]
## replace each other.
func _init(place: String, purpose := "") -> void:
	_store += purpose
	_place = place if place else OS.get_user_data_dir().trim_prefix(OS.get_data_dir())
	_real_folder = OS.get_data_dir() + _place
	home = _store.path_join(Crypto.new().generate_random_bytes(4).hex_encode())
	enter()
	_data_folder = OS.get_data_dir()
	leave()
	folder = _data_folder + _place


## Makes the folder, empty or with the real one's files. Any thread may do this.
func make(has_files: bool, reply: _Reply) -> void:
	Disk.make_folder(_store)
	if not (folder.begins_with(home) and DirAccess.dir_exists_absolute(_store)):
		reply.fail(Codes.WRITE_FAILED, "No user:// for the game can be made in %s." % _store + REAL)
		return
	# An editor that was killed has left its copy.
	for name in DirAccess.get_directories_at(_store):
		if name not in CACHES:
			Folders.remove(_store.path_join(name))
	var paths := PackedStringArray([""])
	if has_files and DirAccess.dir_exists_absolute(_real_folder):
		_list("", paths, reply)
	for path in paths:
		if not reply.failed:
			_copy(path, reply)
	_move_caches(_store, folder)


## Until [method leave], a process that the editor starts has its user:// here.
func enter() -> void:
	OS.set_environment(variable, home)


func leave() -> void:
	if _has_own_value:
		OS.set_environment(variable, _own_value)
	else:
		OS.unset_environment(variable)


## The place of a game's user://, or nothing if that is not in this home.
func place_of(game_folder: String) -> String:
	return game_folder.trim_prefix(_data_folder) if game_folder.begins_with(_data_folder) else ""


func remove() -> void:
	_move_caches(folder, _store)
	Folders.remove(home)
	if DirAccess.dir_exists_absolute(_store) and DirAccess.get_directories_at(_store).is_empty():
		Disk.remove(_store)


# Adds what is in a folder to the paths; those of folders end in a slash. What a link leads to is
# copied, since the game could change it through the link.
func _list(inner: String, paths: PackedStringArray, reply: _Reply) -> void:
	var access := DirAccess.open(_real_folder.path_join(inner))
	if access == null:
		reply.fail(Codes.LOAD_FAILED, "user://%s cannot be read." % inner + EMPTY_OR_REAL)
		return
	access.include_hidden = true
	for name in access.get_files():
		var source := _real_folder.path_join(inner + name)
		if FileAccess.file_exists(source) and not (inner + name).match(ENGINE_LOGS):
			paths.append(inner + name)
			_bytes_left -= FileAccess.get_size(source)
	if paths.size() > Limits.USER_DATA_FILES or _bytes_left < 0:
		var text := "user:// has more than %d files or %d bytes, which is too much to copy."
		text %= [Limits.USER_DATA_FILES, Limits.USER_DATA_BYTES]
		reply.fail(Codes.TOO_LARGE, text + EMPTY_OR_REAL)
	for name in access.get_directories():
		if not reply.failed and inner + name not in CACHES:
			paths.append(inner + name + "/")
			_list(paths[-1], paths, reply)


func _copy(path: String, reply: _Reply) -> void:
	var source := _real_folder.path_join(path)
	var target := folder.path_join(path)
	var error := Disk.make_folder(target) if target.ends_with("/") else Disk.copy(source, target)
	if error != OK:
		var text := "user://%s could not be copied to %s. Is it unreadable, or that disk full?"
		reply.fail(Codes.WRITE_FAILED, text % [path, _store] + EMPTY_OR_REAL)


static func _move_caches(from: String, to: String) -> void:
	for name in CACHES:
		if DirAccess.dir_exists_absolute(from.path_join(name)):
			Disk.move(from.path_join(name), to.path_join(name))
