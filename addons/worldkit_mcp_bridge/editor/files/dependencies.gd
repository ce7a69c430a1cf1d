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
## The scan that all this is as of.
var scan := _DiskScan.new()


## Reads only the files that changed since the last update.
func update(newer: _DiskScan) -> void:
	if newer == scan:
		return
	var changes := newer.changes_since(scan)
	scan = newer
	for path: String in changes:
		targets.erase(path)
		used_names.erase(path)
		class_names.erase(path)
	for path: String in changes.filter(FileAccess.file_exists):
		if ResourceFormat.is_binary(path):
			targets[path] = {}
			for part in "::".join(ResourceLoader.get_dependencies(path)).split("::"):
				if part.contains("://"):
					targets[path][part] = true
		elif PathLiterals.can_hold(path):
			targets[path] = {}
			for literal in _read_text(path, FileAccess.get_file_as_string(path)):
				targets[path][literal.target] = true


func _read_text(path: String, text: String) -> Array[_Literal]:
	if path.get_extension() != "gd":
		return PathLiterals.find(path, text)
	var tokens := _ScriptTokens.new(text)
	used_names[path] = tokens.unqualified_names()
	for index in tokens.find("class_name"):
		if tokens.kind(index + 1) == _ScriptTokens._Kind.NAME and tokens.text(index - 1) != ".":
			class_names[path] = tokens.text(index + 1)
	return PathLiterals.in_script(path, tokens)
