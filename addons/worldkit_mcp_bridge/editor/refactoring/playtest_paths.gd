@tool
extends RefCounted
## Mends the node paths in the playtests that start the edited scene, or one that holds it.

const FileEdits := preload("../files/file_edits.gd")
const _FileIndex := preload("../files/file_index.gd")
const _Findings := preload("findings.gd")
const _Journal := preload("../../core/journal.gd")
const _NodeMoves := preload("../losses/node_moves.gd")
const NodePathLiterals := preload("../node_paths/node_path_literals.gd")
const _PathUse := preload("../node_paths/path_use.gd")
const PlaytestForm := preload("../../core/text/playtest_form.gd")
const _PlaytestNames := preload("../../core/uses/playtest_names.gd")
const _Reply := preload("../../core/reply.gd")
const ResourceFormat := preload("../../core/resource_format.gd")
const _Row := preload("../../generated/types/path_use.gd")
const _SceneUses := preload("scene_uses.gd")
const _ScriptTokens := preload("../../core/text/script_tokens.gd")
const TextFiles := preload("../files/text_files.gd")

const _Name := _PlaytestNames._Name
const MAY_BE_TEXT := "It may mean the text that a control shows, and not this node."
const UNCERTAIN := "It is only part of a path, or may serve the playtest in other ways too."
const OLD_SNAPSHOTS := "%s has the old paths. Run %s with update_snapshots, and compare the files."

var _files: _FileIndex
var _scenes: Array
## A playtest → its text with the moves so far.
var _texts: Dictionary[String, String] = {}
var _changed: Dictionary[String, bool] = {}
## The set of those whose snapshots are named by a path that has changed.
var _with_old_snapshots: Dictionary[String, bool] = {}
## A playtest → the other scenes that it may change to.
var _later_scenes: Dictionary[String, Dictionary] = {}
var _read_scenes: Dictionary[String, _SceneUses] = {}
## The set of files and lines that have been listed.
var _listed := {}


## [param scenes] are the edited one and those that hold it.
func _init(files: _FileIndex, scenes: Array) -> void:
	_files = files
	_scenes = scenes
	for use in files.node_paths():
		if not _texts.has(use.file) and _scene_of(use.file) in scenes:
			_texts[use.file] = TextFiles.read_saved(use.file)


## The last round of each scene's [param steps] is the move to follow. It took a node to
## [param moved], from the edited scene's [param root].
func follow(
	steps: Dictionary[String, _NodeMoves],
	root: Node,
	moved: String,
	updated: _Findings,
	not_updated: _Findings,
) -> void:
	for file in _texts:
		var tokens := _ScriptTokens.new(_texts[file])
		var pieces := PackedStringArray()
		var done := 0
		for name in _PlaytestNames.new(tokens, file.get_extension() != "gd").names:
			if not name.is_node() or not name.starts_at_scene():
				continue
			var row := _Row.new(name.path)
			row.new_path = steps[_scene_of(file)].last_route(".", row.path)
			if row.new_path == row.path:
				continue
			row.file = file
			row.line = tokens.line(name.token)
			_listed[[file, row.line]] = true
			var obstacle := _obstacle(file, row.path) if name.is_certain else UNCERTAIN
			if name.kind == _PlaytestNames._Kind.TARGET and _may_be_text(row, root, moved):
				obstacle = MAY_BE_TEXT
			if obstacle:
				row.reason = obstacle
				not_updated.add_row(row)
				continue
			updated.add_row(row)
			pieces.append(tokens.source.substr(done, tokens.offset(name.token) - done))
			pieces.append(_spell(tokens, name, row.new_path))
			done = tokens.end(name.token)
			_changed[file] = true
			if name.kind == _PlaytestNames._Kind.VALUES:
				_with_old_snapshots[file] = true
		_texts[file] = "".join(pieces) + tokens.source.substr(done)


func has_listed(use: _PathUse) -> bool:
	return not use.is_from_tree and _listed.has([use.file, use.line])


## Returns the files that were written.
func write(journal: _Journal, reply: _Reply) -> PackedStringArray:
	var written := PackedStringArray()
	for file in _changed:
		if not reply.failed and TextFiles.write(journal, file, _texts[file], reply):
			written.append(file)
	for file in _with_old_snapshots:
		if DirAccess.dir_exists_absolute(PlaytestForm.snapshot_folder(file)):
			reply.warn(OLD_SNAPSHOTS % [PlaytestForm.snapshot_folder(file), file])
	return written


static func _spell(tokens: _ScriptTokens, name: _Name, path: String) -> String:
	var whole := path + (":" + name.text if name.text else "")
	var quote := tokens.text(name.token).right(1)
	return tokens.prefix(name.token).trim_prefix("r") + NodePathLiterals.in_quotes(whole, quote)


# A button that shows "Options" counts for more than a panel of that name, and "Save/Load" may be
# a text too.
static func _may_be_text(row: _Row, root: Node, moved: String) -> bool:
	if row.path.begins_with("%"):
		return false
	var inside := ("/" + row.new_path).find("/" + moved)
	var node := null if inside < 0 else root.get_node_or_null(row.new_path.substr(inside)) as Node
	return node == null or (node is not BaseButton and not row.path.contains("/"))


func _scene_of(playtest: String) -> String:
	return _files.real_path(_files.played_scene(playtest))


func _obstacle(file: String, path: String) -> String:
	var check := _Reply.new()
	TextFiles.check_no_unsaved_edits(file, check)
	if not FileEdits.check_writable(file, check):
		return check.message
	if not _later_scenes.has(file):
		_later_scenes[file] = _scenes_after(file)
	for scene: String in _later_scenes[file]:
		var other: _SceneUses = _later_scenes[file][scene]
		if other.may_have(path.get_slice("/", 0)):
			return "The playtest may have gone on to %s, which may have such a node too." % scene
	return ""


# By file. A game can only change to a scene that one of its files names, and only in code.
func _scenes_after(playtest: String) -> Dictionary:
	var start := _scene_of(playtest)
	var reached := {start: true}
	var files := [start, playtest] + _FileIndex.autoloads().values()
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
	var named := _files.dependencies(playtest)
	for file: String in reached if changes_scene else {}:
		var is_text_scene := ResourceFormat.is_scene(file) and ResourceFormat.is_text(file)
		var is_other := file not in _scenes or (file != start and file in named)
		if is_text_scene and is_other and FileAccess.file_exists(file):
			if not _read_scenes.has(file):
				_read_scenes[file] = _SceneUses.new(file)
			scenes[file] = _read_scenes[file]
	return scenes
