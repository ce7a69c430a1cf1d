@tool
extends RefCounted
## What an undo or a redo would do to files, and what stands in its way. A journal's guarded steps
## fill it in, in the order in which they would run. Every path is as the disk has it now.

const ProjectPaths := preload("project_paths.gd")
const Wording := preload("wording.gd")

var is_redo: bool
## The Unix time at which the action was last done, undone or redone.
var since: int
## The root of the scene that the action belongs to; null for the project.
var scene: Node

## The files that would get another content, and the files and folders that would go.
var written := PackedStringArray()
var removed := PackedStringArray()
## The files in which only some values would change, such as the settings.
var edited := PackedStringArray()
## The set of resource files that would change in the editor, to be written by a later save.
var loaded: Dictionary[String, bool] = {}
## From → to.
var moved: Dictionary[String, String] = {}
## The files and values that are no longer as the action left them.
var changed := PackedStringArray()
## Sentences: why it must not go ahead, and what to tell if it does.
var obstacles := PackedStringArray()
var notes := PackedStringArray()

var _replaced_values: Dictionary[String, bool] = {}


## For a step that would replace a value, which [param what] names in a message. Of several such
## steps, only the first would find the value as it is now.
func replace_value(what: String, is_as_left: bool) -> void:
	if not is_as_left and not _replaced_values.has(what):
		changed.append(what)
	_replaced_values[what] = true


## Where the file is now that the steps so far would leave at [param path]; empty if they would
## take it away from there.
func path_now(path: String) -> String:
	var sources := moved.keys()
	sources.reverse()
	for source: String in sources:
		if ProjectPaths.is_within(path, moved[source]):
			path = source + path.substr(moved[source].length())
		elif ProjectPaths.is_within(path, source):
			return ""
	return path


## Where the steps would leave the file that is at [param path] now.
func path_after(path: String) -> String:
	for source in moved:
		if ProjectPaths.is_within(path, source):
			path = moved[source] + path.substr(source.length())
	return path


## Whether the file would be written or removed.
func replaces(path: String) -> bool:
	return written.has(path) or Array(removed).any(_holds.bind(path))


func moves(path: String) -> bool:
	return moved.keys().any(_holds.bind(path))


## Empty if nothing stands in the way.
func cause() -> String:
	var causes := obstacles.duplicate()
	if changed:
		var text := "%s changed since, and that later work would be lost."
		causes.insert(0, text % Wording.listed(changed))
	if causes.size() > 3:
		return "%s There are %d more causes." % [" ".join(causes.slice(0, 3)), causes.size() - 3]
	return " ".join(causes)


static func _holds(folder: String, path: String) -> bool:
	return ProjectPaths.is_within(path, folder)
