@tool
extends RefCounted
## The files that each file names, kept up to date from scans of the disk. It uses nothing of the
## editor, so it may be updated on another thread.

const _DiskScan := preload("disk_scan.gd")
const _Literal := preload("path_literals.gd")._Literal
const PathLiterals := preload("path_literals.gd")
const ResourceFormat := preload("../../core/resource_format.gd")
const _ScriptTokens := preload("../../core/text/script_tokens.gd")

## File → the set of res:// and uid:// paths that it names.
var targets: Dictionary[String, Dictionary] = {}
## GDScript file → the set of names in it that may be those of global classes.
var used_names: Dictionary[String, Dictionary] = {}
## GDScript file → its class_name, if it has one.
var class_names: Dictionary[String, String] = {}

var _scan := _DiskScan.new()


func is_from(scan: _DiskScan) -> bool:
	return scan == _scan


## Reads only the files that changed since the last update.
func update(scan: _DiskScan) -> void:
	if is_from(scan):
		return
	var changes := scan.changes_since(_scan)
	_scan = scan
	for path in changes.removed:
		targets.erase(path)
		used_names.erase(path)
		class_names.erase(path)
	for path in changes.added + changes.changed:
		if ResourceFormat.is_binary(path):
			_read_binary(path)
		elif path.get_extension() == "gd":
			_read_script(path)
		elif PathLiterals.can_hold(path):
			_set_targets(path, PathLiterals.find(path, FileAccess.get_file_as_string(path)))


func _read_binary(path: String) -> void:
	targets[path] = {}
	for dependency in ResourceLoader.get_dependencies(path):
		for part in dependency.split("::", false):
			if part.contains("://"):
				targets[path][part] = true


func _read_script(path: String) -> void:
	var tokens := _ScriptTokens.new(FileAccess.get_file_as_string(path))
	_set_targets(path, PathLiterals.in_script(path, tokens))
	used_names[path] = tokens.unqualified_names()
	class_names.erase(path)
	for index in tokens.find("class_name"):
		if tokens.kind(index + 1) == _ScriptTokens._Kind.NAME and tokens.text(index - 1) != ".":
			class_names[path] = tokens.text(index + 1)


func _set_targets(path: String, literals: Array[_Literal]) -> void:
	targets[path] = {}
	for literal in literals:
		targets[path][literal.target] = true
