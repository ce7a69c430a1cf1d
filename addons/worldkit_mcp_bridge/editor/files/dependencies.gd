@tool
extends RefCounted
## The files that each file names, kept up to date from scans of the disk. It uses nothing of the
## editor, so it may be updated on another thread.

const _DiskScan := preload("disk_scan.gd")
const References := preload("references.gd")
const ResourceFormat := preload("../../core/resource_format.gd")

## File → the set of res:// and uid:// paths that it names.
var targets: Dictionary[String, Dictionary] = {}
## GDScript file → its text without comments and strings.
var code: Dictionary[String, String] = {}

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
		code.erase(path)
	for path in changes.added + changes.changed:
		if ResourceFormat.is_binary(path):
			_read_binary(path)
		elif References.can_hold(path):
			_read_text(path)


func _read_binary(path: String) -> void:
	targets[path] = {}
	for dependency in ResourceLoader.get_dependencies(path):
		for part in dependency.split("::", false):
			if part.contains("://"):
				targets[path][part] = true


func _read_text(path: String) -> void:
	var text := FileAccess.get_file_as_string(path)
	targets[path] = {}
	for literal in References.find(path, text):
		targets[path][literal.target] = true
	if path.get_extension() == "gd":
		code[path] = References.code_of(text)
