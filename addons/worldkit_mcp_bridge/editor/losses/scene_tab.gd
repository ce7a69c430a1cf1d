@tool
extends RefCounted
## One open scene, followed through its saves and through the times when its nodes are replaced:
## Godot builds a tab anew when it is shown after a scene that it holds has changed.

const _FileStamp := preload("../../core/file_stamp.gd")
const _Ledger := preload("ledger.gd")
const _NodeMoves := preload("node_moves.gd")
const SceneTabs := preload("../internals/scene_tabs.gd")

var ledger: _Ledger
## Of the file that the ledger compares with.
var stamp: _FileStamp
## The moves in the scenes that this one holds, which its nodes do not show yet.
var inner_moves := _NodeMoves.new()
## A save also brings the moves of its nodes into the files of the scenes that hold it.
var rewrites_holders := false

## A node's instance id → its path in the file. While the nodes are replaced, the key is its path.
var _saved_paths := {}
## The old nodes, while they are replaced.
var _packed: PackedScene


func _init(root: Node) -> void:
	ledger = _Ledger.new(root)
	note_file()


## The file now has the nodes where they are. Returns each one's former path → its path, if any
## has moved.
func note_file() -> Dictionary:
	var root := ledger.root
	var former := _saved_paths
	var moves := {}
	stamp = _FileStamp.new(root.scene_file_path)
	_saved_paths = {}
	for node in root.find_children("*", ""):
		var id := node.get_instance_id()
		_saved_paths[id] = String(root.get_path_to(node))
		if node.owner == root and former.has(id):
			moves[former[id]] = _saved_paths[id]
	return {} if moves.keys() == moves.values() else moves


## Whether the file has other content under its old time, by which Godot tells that a tab is stale.
func is_changed_unnoticed() -> bool:
	return FileAccess.get_modified_time(stamp.path) == stamp.time and stamp.has_changed()


## The scene goes to another file, so its moves mean nothing to those that hold the old one.
func forget_file() -> void:
	_saved_paths = {}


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
	var by_path := {}
	for id: int in _saved_paths:
		var node := instance_from_id(id) as Node
		if node != null and ledger.root.is_ancestor_of(node):
			by_path[String(ledger.root.get_path_to(node))] = _saved_paths[id]
	_saved_paths = by_path


## [param root] has been built in place of the old one.
func end_rebuild(root: Node) -> void:
	ledger.root = root
	ledger.note_rebuild(_packed, inner_moves.new_path)
	var by_id := {}
	for path: String in _saved_paths:
		var node := root.get_node_or_null(inner_moves.new_path(path))
		if node != null:
			by_id[node.get_instance_id()] = inner_moves.new_path(str(_saved_paths[path]))
	_saved_paths = by_id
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
