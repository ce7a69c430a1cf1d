@tool
extends RefCounted
## Makes the scenes that hold the edited one follow its moves within the same call, in the way in
## which a save would, and their scripts and playtests too. Files are written when the call ends.

const Codes := preload("../../generated/codes.gd")
const FileEdits := preload("../files/file_edits.gd")
const _FileIndex := preload("../files/file_index.gd")
const _Findings := preload("findings.gd")
const _HolderLayout := preload("../losses/holder_layout.gd")
const _HolderScripts := preload("holder_scripts.gd")
const _HoldingScenes := preload("../losses/holding_scenes.gd")
const _Journal := preload("../../core/journal.gd")
const MovedText := preload("../losses/moved_text.gd")
const _NodeMoves := preload("../losses/node_moves.gd")
const _NodePlaces := preload("../losses/node_places.gd")
const _OpenScenes := preload("../scenes/open_scenes.gd")
const _PathUse := preload("../node_paths/path_use.gd")
const _PlaytestPaths := preload("playtest_paths.gd")
const _Reply := preload("../../core/reply.gd")
const ResourceFormat := preload("../../core/resource_format.gd")
const ResourceLosses := preload("../losses/resource_losses.gd")
const _Row := preload("../../generated/types/path_use.gd")
const SceneFile := preload("../files/scene_file.gd")
const _SceneTab := preload("../losses/scene_tab.gd")
const _SceneText := preload("../../core/text/scene_text.gd")
const TextFiles := preload("../files/text_files.gd")
const Wording := preload("../../core/wording.gd")

const UNSAVED := "%s has unsaved changes. It needs no mending: it follows when this scene is saved."

var scripts: _HolderScripts

var _tab: _SceneTab
var _journal: _Journal
var _holders: Dictionary[String, _Holder] = {}
var _playtests: _PlaytestPaths
## Where the nodes were before the last move, and after it.
var _before: _NodePlaces
var _after: _NodePlaces


class _Holder:
	## As its tab has it, if that is unsaved.
	var layout: _HolderLayout
	## Null for a binary file.
	var text: _SceneText
	var is_unsaved := false
	## Why its file cannot be written; empty if it can.
	var obstacle := ""
	## What its file has to follow; null if that needs no change.
	var moves: _NodeMoves
	## An offset in the text → the path that is to be there.
	var planned: Dictionary[int, String] = {}
	var planned_lines: Dictionary[int, bool] = {}


func _init(tab: _SceneTab, scenes: _OpenScenes, index: _FileIndex, journal: _Journal) -> void:
	_tab = tab
	_journal = journal
	var edited := tab.ledger.root.scene_file_path
	var holding := _HoldingScenes.new(edited, index)
	var layouts: Dictionary[String, _HolderLayout] = {}
	for file in holding.files():
		var holder := _read_holder(file, holding, scenes)
		if holder.layout.places:
			_holders[file] = holder
			layouts[file] = holder.layout
	scripts = _HolderScripts.new(layouts)
	_playtests = _PlaytestPaths.new(index, layouts.keys() + [edited])


## The holding scenes that could be read.
func files() -> Array:
	return _holders.keys()


## Call before each move.
func begin() -> void:
	_before = _tab.places()
	var toggle := _tab.toggle_thorough_move.bind(RefCounted.new())
	_journal.apply(toggle, toggle)


## Call after it. [param subject] has the old and the new path of the node that has moved.
func follow(subject: _Row, updated: _Findings, not_updated: _Findings, reply: _Reply) -> void:
	_after = _tab.places()
	var step := _before.moves_to(_after)
	var own_layout := _HolderLayout.new()
	own_layout.places.append(".")
	var steps: Dictionary[String, _NodeMoves] = {_tab.ledger.root.scene_file_path: _NodeMoves.new()}
	steps[_tab.ledger.root.scene_file_path].add(step, own_layout, true)
	for file in _holders:
		var holder := _holders[file]
		var known := _tab.saved if holder.is_unsaved else _tab.places_in(file)
		steps[file] = _NodeMoves.new()
		steps[file].add(known.moves_to(_before), holder.layout, true)
		steps[file].add(step, holder.layout, true)
		var whole := _NodeMoves.new()
		whole.add(known.moves_to(_after), holder.layout, true)
		if not _check_names(file, whole, subject.new_path, reply):
			return
		if holder.text != null:
			_plan_text(holder, whole, not_updated if holder.obstacle else updated)
		else:
			_plan_binary(file, whole, subject, not_updated if holder.obstacle else updated)
	scripts.follow(steps, updated, not_updated)
	_playtests.follow(steps, _tab.ledger.root, subject.new_path, updated, not_updated)


## Whether [method follow] has listed the use, as updated or with the reason why it is not.
func has_listed(use: _PathUse) -> bool:
	if _holders.has(use.file):
		return _holders[use.file].planned_lines.has(use.line)
	return scripts.has_listed(use) or _playtests.has_listed(use)


func write(reply: _Reply) -> void:
	var written := PackedStringArray()
	for file in _holders:
		var holder := _holders[file]
		if holder.moves != null and holder.obstacle.is_empty() and not reply.failed:
			var after := _exchange_places.bind(_tab, file, [_after])
			if _HoldingScenes.write(_journal, file, holder.moves, reply, after):
				written.append(file)
	scripts.write(_journal, reply)
	written.append_array(_playtests.write(_journal, reply))
	if written:
		var text := "Rewritten on disk: %s. Save this scene before you open or run them."
		reply.warn(text % Wording.listed(written, 24))


# The write, its undo and its redo each exchange the file's content with another.
static func _exchange_places(tab: _SceneTab, file: String, other: Array) -> void:
	var places: _NodePlaces = other[0]
	other[0] = tab.places_in(file)
	if places == tab.saved:
		tab.ahead.erase(file)
	else:
		tab.ahead[file] = places


static func _read_holder(file: String, holding: _HoldingScenes, scenes: _OpenScenes) -> _Holder:
	var holder := _Holder.new()
	var check := _Reply.new()
	holder.layout = holding.layout_of_file(file)
	if ResourceFormat.is_text(file):
		holder.text = _SceneText.read(file)
		if holder.text.broken_line > 0 or not TextFiles.is_utf8(file):
			holder.obstacle = "%s cannot be read to its end. godot_check says why." % file
	elif holder.layout.places and SceneFile.read_whole(file, check) != null:
		ResourceLosses.check_file(file, check)
	if not (FileEdits.check_writable(file, check) and SceneFile.check_merged(file, check)):
		holder.obstacle = check.message
	if scenes.has_unsaved_work(file):
		var packed := PackedScene.new()
		packed.pack(scenes.root_of(file))
		holder.layout = holding.layout_of(packed)
		holder.is_unsaved = holder.obstacle.is_empty()
		holder.obstacle = UNSAVED % file if holder.is_unsaved else holder.obstacle
	return holder


# Godot would rename one of two siblings as it loads them, and the paths would lead to the other.
func _check_names(file: String, moves: _NodeMoves, moved: String, reply: _Reply) -> bool:
	var layout := _holders[file].layout
	var taken := {}
	for place in layout.places:
		taken[moved if place == "." else place.path_join(moved)] = true
	for node in layout.own_nodes:
		if moved != "." and taken.has(moves.new_path(node)):
			var text := "%s adds a node of its own at %s. Choose another name, or rename that one."
			reply.fail(Codes.ALREADY_EXISTS, text % [file, moves.new_path(node)])
	return not reply.failed


# The edits are those of all moves so far, of which only the new ones are listed.
func _plan_text(holder: _Holder, moves: _NodeMoves, findings: _Findings) -> void:
	var edits := MovedText.new(holder.text, moves).edits
	var earlier := holder.planned
	holder.planned = {}
	holder.moves = moves if edits else null
	for place in edits:
		holder.planned[place.start] = edits[place]
		holder.planned_lines[place.line] = true
		if earlier.get(place.start) != edits[place]:
			var row := _Row.new(str(earlier.get(place.start, place.text())))
			row.new_path = edits[place]
			row.line = place.line
			_list(holder.text.path, row, findings)


func _plan_binary(file: String, moves: _NodeMoves, subject: _Row, findings: _Findings) -> void:
	_holders[file].moves = moves if _HoldingScenes.has_old_paths(file, moves) else null
	if _holders[file].moves != null:
		var row := _Row.new(subject.path)
		row.new_path = subject.new_path
		_list(file, row, findings)


func _list(file: String, row: _Row, findings: _Findings) -> void:
	row.file = file
	if _holders[file].obstacle:
		row.reason = _holders[file].obstacle
	findings.add_row(row, _holders[file].is_unsaved)
