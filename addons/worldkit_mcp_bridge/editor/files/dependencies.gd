@tool
extends RefCounted
## The uses in the files of a scan, kept up to date from later scans. It uses nothing of the editor,
## so it may be updated on another thread.

const _DiskScan := preload("disk_scan.gd")
const PathLiterals := preload("path_literals.gd")
const _Reader := preload("../../core/uses/reader.gd")
const _ScriptReader := preload("../../core/uses/script_reader.gd")
const _ScriptTokens := preload("../../core/text/script_tokens.gd")
const _Use := preload("../../core/uses/file_use.gd")
const _UseTable := preload("use_table.gd")

const FILES_AT_ONCE := 100

var certain := _UseTable.new()
var doubtful := _UseTable.new()
## File with code → each name in it that may be a class's or an autoload's → its first line.
var used_names: Dictionary[String, Dictionary] = {}
## Of each GDScript file.
var tokens: Dictionary[String, _ScriptTokens] = {}
## Script → the name by which other scripts can use it, if it has one.
var class_names: Dictionary[String, String] = {}
## File → its node paths that start at the tree's root or at the running scene.
var node_paths: Dictionary[String, Array] = {}
## Playtest → the scene that it starts; empty for the main scene.
var played_scenes: Dictionary[String, String] = {}
## The set of files that are too large to search, or cannot be read.
var unread: Dictionary[String, bool] = {}
## The scan that all this is as of.
var scan := _DiskScan.new()


## Reads only the files that changed since the last update.
func update(newer: _DiskScan) -> void:
	if newer == scan:
		return
	var changes := newer.changes_since(scan)
	scan = newer
	for path: String in changes:
		certain.forget(path)
		doubtful.forget(path)
		used_names.erase(path)
		tokens.erase(path)
		class_names.erase(path)
		node_paths.erase(path)
		played_scenes.erase(path)
		unread.erase(path)
	var paths := changes.filter(_is_to_read)
	# In parts, since each reader holds its file's text.
	for start in range(0, paths.size(), FILES_AT_ONCE):
		for reader in _read_side_by_side(paths.slice(start, start + FILES_AT_ONCE)):
			_add(reader)


## The first use in each file of each name in the set [param wanted].
func uses_of_names(wanted: Dictionary, kind: _Use._Kind) -> Array[_Use]:
	var found: Array[_Use] = []
	for file: String in used_names if wanted else {}:
		var used := used_names[file]
		for name: String in wanted if wanted.size() < used.size() else used:
			if used.has(name) and wanted.has(name):
				var line: int = used[name]
				found.append(_Use.new(file, kind, name, line))
	return found


func _is_to_read(path: String) -> bool:
	return scan.stamps.has(path) and PathLiterals.is_searched(path)


# This thread takes half. It may be one of the pool's, which must not wait for the pool.
static func _read_side_by_side(paths: Array) -> Array[_Reader]:
	var readers: Array[_Reader] = []
	var half := paths.size() >> 1 if paths.size() > 8 else 0
	var helper := Thread.new()
	if half > 0:
		helper.start(func() -> Array: return paths.slice(0, half).map(PathLiterals.read))
	var own := paths.slice(half).map(PathLiterals.read)
	var others: Array = helper.wait_to_finish() if half > 0 else []
	readers.assign(others + own)
	return readers


func _add(reader: _Reader) -> void:
	var path := reader.file
	for use in reader.uses:
		if use.kind == _Use._Kind.NODE:
			var paths: Array = node_paths.get_or_add(path, [])
			paths.append(use)
		else:
			(certain if use.is_certain else doubtful).add(use)
	if reader is _ScriptReader:
		tokens[path] = (reader as _ScriptReader).tokens
	if reader.played_scene != null:
		played_scenes[path] = reader.played_scene
	if not reader.names.is_empty():
		used_names[path] = reader.names
	if not reader.declared_class.is_empty():
		class_names[path] = reader.declared_class
	if not reader.is_complete:
		unread[path] = true
