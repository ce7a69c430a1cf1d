@tool
extends RefCounted
## One open scene, followed through its saves and through the times when its nodes are replaced:
## Godot builds a tab anew when it is shown after a scene that it holds has changed.

const _FileStamp := preload("../../core/file_stamp.gd")
const _Ledger := preload("ledger.gd")
const _NodeMoves := preload("node_moves.gd")
const _NodePlaces := preload("node_places.gd")
const SceneTabs := preload("../internals/scene_tabs.gd")

var ledger: _Ledger
## Of the file that the ledger compares with.
var stamp: _FileStamp
## The moves in the scenes that this one holds, which its nodes do not show yet.
var inner_moves := _NodeMoves.new()
## A save also brings the moves of its nodes into the files of the scenes that hold it.
var rewrites_holders := false
## The set of moves, done or undone since the last save, that every path in those scenes is to
## follow: tracks and plain values too.
var thorough_moves := {}
## Where its file has the nodes.
var saved := _NodePlaces.new()
## A holding scene's file → where that has the nodes, if it was rewritten since the last save.
var ahead: Dictionary[String, _NodePlaces] = {}
## It was built from a file that was ahead of a scene in it, and so may lack what the file has.
var was_loaded_early := false

## The instance id of a node that took another's place → the id of the first in that place.
var _first_ids := {}
## The old nodes, while they are replaced.
var _packed: PackedScene


func _init(root: Node) -> void:
	ledger = _Ledger.new(root)
	note_file()


## The file now has the nodes where they are. Returns their moves since it was last written.
func note_file() -> Dictionary:
	var former := saved
	stamp = _FileStamp.new(ledger.root.scene_file_path)
	saved = places()
	return former.moves_to(saved)


## Where the nodes are now.
func places() -> _NodePlaces:
	return _NodePlaces.new(ledger.root, _first_ids)


## Where the file of a scene that holds this one has them.
func places_in(holder: String) -> _NodePlaces:
	return ahead.get(holder, saved)


## For each do, undo and redo of the move that [param token] stands for.
func toggle_thorough_move(token: RefCounted) -> void:
	if not thorough_moves.erase(token):
		thorough_moves[token] = true


## [param node] stands for [param old] from now on.
func note_replacement(old: Node, node: Node) -> void:
	var id := old.get_instance_id()
	_first_ids[node.get_instance_id()] = _first_ids.get(id, id)
	ledger.note_replacement(old, node)


## Whether the file has other content under its old time, by which Godot tells that a tab is stale.
func is_changed_unnoticed() -> bool:
	return FileAccess.get_modified_time(stamp.path) == stamp.time and stamp.has_changed()


## The scene goes to another file, so its moves mean nothing to those that hold the old one.
func forget_file() -> void:
	saved = _NodePlaces.new()


func packed() -> PackedScene:
	var scene := PackedScene.new()
	scene.pack(ledger.root)
	return scene


func is_rebuilding() -> bool:
	return _packed != null


## Call while the old nodes still exist.
func begin_rebuild() -> void:
	if is_rebuilding():
		return
	_packed = packed()
	ledger.detach(ledger.root)
	var now := places()
	saved = saved.detached(now)
	for holder in ahead:
		ahead[holder] = ahead[holder].detached(now)


## [param root] has been built in place of the old one.
func end_rebuild(root: Node) -> void:
	ledger.root = root
	ledger.note_rebuild(_packed, inner_moves.new_path)
	saved = saved.attached(root, inner_moves.new_path)
	for holder in ahead:
		ahead[holder] = ahead[holder].attached(root, inner_moves.new_path)
	_packed = null


## Builds the edited scene anew, as Godot does, but following [member inner_moves]. Godot's own
## attempt drops what the scene has added to a node that has moved.
func rebuild_with_moves() -> void:
	_packed = inner_moves.applied_to(_packed)
	var root := _packed.instantiate(PackedScene.GEN_EDIT_STATE_MAIN)
	if root != null and not SceneTabs.replace_root(root):
		root.free()
	end_rebuild(EditorInterface.get_edited_scene_root())
	inner_moves = _NodeMoves.new()
