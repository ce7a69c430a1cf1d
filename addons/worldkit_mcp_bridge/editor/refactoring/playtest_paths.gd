@tool
extends RefCounted
## Mends the node paths in the playtests that start the edited scene, or one that holds it.

const ConfigReader := preload("../../core/uses/config_reader.gd")
const FileEdits := preload("../files/file_edits.gd")
const _FileIndex := preload("../files/file_index.gd")
const _Findings := preload("findings.gd")
const _Journal := preload("../../core/journal.gd")
const _NodeMoves := preload("../losses/node_moves.gd")
const _PathUse := preload("../node_paths/path_use.gd")
const _Reply := preload("../../core/reply.gd")
const ResourceFormat := preload("../../core/resource_format.gd")
const _Row := preload("../../generated/types/path_use.gd")
const _SceneUses := preload("scene_uses.gd")
const TextFiles := preload("../files/text_files.gd")

var _files: _FileIndex
var _scenes: Array
## A playtest → its text with the moves so far.
var _texts: Dictionary[String, String] = {}
var _changed: Dictionary[String, bool] = {}
## A scene that is started → the others that the game may change to.
var _later_scenes: Dictionary[String, Dictionary] = {}
## The set of files and lines that have been listed.
var _listed := {}


## [param scenes] are the edited one and those that hold it.
func _init(files: _FileIndex, scenes: Array) -> void:
	_files = files
	_scenes = scenes
	for use in files.node_paths():
		if not _texts.has(use.file) and _scene_of(use.file) in scenes:
			_texts[use.file] = TextFiles.read_saved(use.file)


## The last round of each scene's [param steps] is the move to follow.
func follow(
	steps: Dictionary[String, _NodeMoves], updated: _Findings, not_updated: _Findings
) -> void:
	for file in _texts:
		var text := _texts[file]
		var pieces := PackedStringArray()
		var done := 0
		for found in ConfigReader.played_node.search_all(text):
			var row := _Row.new(str(JSON.parse_string(found.get_string(1))))
			row.new_path = steps[_scene_of(file)].last_route(".", row.path)
			if row.new_path == row.path:
				continue
			row.file = file
			row.line = text.count("\n", 0, found.get_start(1)) + 1
			_listed[[file, row.line]] = true
			var obstacle := _obstacle(file, row.path)
			if obstacle:
				row.reason = obstacle
				not_updated.add_row(row)
				continue
			updated.add_row(row)
			pieces.append(text.substr(done, found.get_start(1) - done))
			pieces.append(JSON.stringify(row.new_path))
			done = found.get_end(1)
			_changed[file] = true
		_texts[file] = "".join(pieces) + text.substr(done)


func has_listed(use: _PathUse) -> bool:
	return _listed.has([use.file, use.line])


## Returns the files that were written.
func write(journal: _Journal, reply: _Reply) -> PackedStringArray:
	var written := PackedStringArray()
	for file in _changed:
		if not reply.failed and TextFiles.write(journal, file, _texts[file], reply):
			written.append(file)
	return written


func _scene_of(playtest: String) -> String:
	return _files.real_path(_files.played_scene(playtest))


func _obstacle(file: String, path: String) -> String:
	var check := _Reply.new()
	TextFiles.check_no_unsaved_edits(file, check)
	if not FileEdits.check_writable(file, check):
		return check.message
	var start := _scene_of(file)
	if not _later_scenes.has(start):
		_later_scenes[start] = _scenes_after(start)
	for scene: String in _later_scenes[start]:
		var other: _SceneUses = _later_scenes[start][scene]
		if other.may_have(path.get_slice("/", 0)):
			return "The playtest may have gone on to %s, which may have such a node too." % scene
	return ""


# By file. A game can only change to a scene that one of its files names, and only in code.
func _scenes_after(start: String) -> Dictionary:
	var reached := {start: true}
	var files := [start] + _FileIndex.autoloads().values()
	var changes_scene := false
	for file: String in files:
		if file.get_extension() in ["gd", "cs"]:
			var source := TextFiles.read(file)
			changes_scene = changes_scene or "change_scene" in source or "ChangeScene" in source
		for used in _files.dependencies(file):
			if not reached.has(used):
				reached[used] = true
				files.append(used)
	var scenes := {}
	for file: String in reached if changes_scene else {}:
		var is_text_scene := ResourceFormat.is_scene(file) and ResourceFormat.is_text(file)
		if is_text_scene and file not in _scenes and FileAccess.file_exists(file):
			scenes[file] = _SceneUses.new(file)
	return scenes
