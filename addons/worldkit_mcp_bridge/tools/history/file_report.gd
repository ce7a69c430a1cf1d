@tool
extends RefCounted
## Names the files that an undo or a redo changes. A sidecar that only follows its file is left out.

const MoveStep := preload("../../editor/files/move_step.gd")
const _Outlook := preload("../../core/outlook.gd")
const Trash := preload("../../editor/files/trash.gd")
const Wording := preload("../../core/wording.gd")

## Verb → what follows it in the message.
var _phrases: Dictionary[String, PackedStringArray] = {}
var _paths: Dictionary[String, bool] = {}


## Call before the steps are taken.
func read(outlook: _Outlook) -> void:
	for from in outlook.moved:
		var to := outlook.moved[from]
		if from.get_extension() in MoveStep.SIDECARS or Trash.holds(to):
			continue
		if Trash.holds(from):
			_add("Brought back", to)
		else:
			_paths[from] = true
			_add("Moved", to, "%s to %s" % [from, to])
	for path in outlook.removed:
		_add("Removed", path)
	for path in outlook.written + outlook.edited:
		if not outlook.removed.has(path):
			_add("Wrote", outlook.path_after(path))


func add_written(files: PackedStringArray) -> void:
	for path in files:
		_add("Wrote", path)


func paths() -> PackedStringArray:
	return _paths.keys()


## Each with a leading space.
func sentences() -> String:
	var text := ""
	for verb in _phrases:
		text += " %s %s." % [verb, Wording.listed(_phrases[verb])]
	return text


func _add(verb: String, path: String, phrase := path) -> void:
	if path.is_empty():
		return
	_paths[path] = true
	var phrases: PackedStringArray = _phrases.get(verb, PackedStringArray())
	if not phrases.has(phrase):
		phrases.append(phrase)
	_phrases[verb] = phrases
