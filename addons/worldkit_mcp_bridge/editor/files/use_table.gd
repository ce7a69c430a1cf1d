@tool
extends RefCounted
## Uses by their target. It keeps two numbers for each, since a project has tens of thousands.

const _Use := preload("../../core/uses/file_use.gd")

## The key of the patterns that do not end in a whole file name.
const ANY_NAME := "*"

## Target → file → the kind and the line of each use, in turn.
var _places: Dictionary[String, Dictionary] = {}
var _targets_by_file: Dictionary[String, Array] = {}
## Key → the set of targets that have it, and differ from it.
var _targets_by_key: Dictionary[String, Dictionary] = {}


## Paths that differ only in letter case have one key, as have patterns that end in one name.
static func key_of(target: String) -> String:
	if not target.contains("*"):
		return target.to_lower()
	return ANY_NAME if target.get_file().contains("*") else "*/" + target.get_file().to_lower()


func add(use: _Use) -> void:
	var target := use.target
	if not _places.has(target):
		_places[target] = {}
		if key_of(target) != target:
			_targets_by_key.get_or_add(key_of(target), {})[target] = true
	if not _places[target].has(use.file):
		var targets: Array = _targets_by_file.get_or_add(use.file, [])
		targets.append(target)
	var numbers: PackedInt32Array = _places[target].get_or_add(use.file, PackedInt32Array())
	numbers.append_array([use.kind, use.line])


func forget(file: String) -> void:
	for target: String in targets_of(file):
		_places[target].erase(file)
		if _places[target].is_empty():
			_places.erase(target)
			if _targets_by_key.has(key_of(target)):
				_targets_by_key[key_of(target)].erase(target)
	_targets_by_file.erase(file)


func all_targets() -> Array[String]:
	return _places.keys()


func targets_of(file: String) -> Array:
	return _targets_by_file.get(file, [])


func targets_with(key: String) -> Array:
	var others: Array = _targets_by_key[key].keys() if _targets_by_key.has(key) else []
	return others + [key] if _places.has(key) else others


## The files that have the target are its keys.
func files_with(target: String) -> Dictionary:
	return _places.get(target, {})


func uses_of(target: String) -> Array[_Use]:
	var uses: Array[_Use] = []
	var files := files_with(target)
	for file: String in files:
		var numbers: PackedInt32Array = files[file]
		for at in range(0, numbers.size(), 2):
			uses.append(_Use.new(file, numbers[at] as _Use._Kind, target, numbers[at + 1]))
	return uses
