@tool
extends RefCounted
## What the steps of a journal changed, for the lasting record. A step that changes something that
## is saved notes it here, at the time, since later steps may move what it names.

enum _Mode {
	OWN,
	## The changes follow from another one. They are shown, and reverting that one redoes them.
	FOLLOWING,
	## The steps only carry out what another note says.
	SILENT,
}

const _Change := preload("change.gd")
const Checksum := preload("checksum.gd")
const _Frozen := preload("frozen.gd")
const Limits := preload("../generated/limits.gd")

var changes: Array[_Change] = []
## The set of files that were changed, besides the edited scene.
var paths := {}
## Checksum → the content of a file before or after a step.
var contents: Dictionary[String, PackedByteArray] = {}
var mode := _Mode.OWN
## False where nodes and resources are not recorded, as in the game.
var has_values := false
## The scene whose nodes are being changed, and its file if that is not the edited scene.
var root: Node:
	get:
		return root if is_instance_valid(root) else null
var file := ""
## A sentence that says why the action cannot be reverted; empty if it can.
var gap := ""
## The actions that this one takes back.
var reverts := PackedInt64Array()
## The id of the action whose place this journal takes in the editor's history.
var stands_for := 0
## How many nodes have been read in whole.
var node_count := 0
## For [method NodeIds.of].
var node_ids := {}


func clear() -> void:
	changes.clear()
	paths.clear()
	contents.clear()
	gap = ""


## Runs [param steps] in another mode, and returns what they do.
func during(other: _Mode, steps: Callable) -> Variant:
	var usual := mode
	mode = maxi(mode, other) as _Mode
	var result: Variant = steps.call()
	mode = usual
	return result


func of_file(kind: _Change._Kind, path: String) -> _Change:
	paths[path] = true
	return _add(kind, path)


## For a node that is in the scene now. Of any other, the change is dropped.
func of_node(kind: _Change._Kind, node: Node) -> _Change:
	if root == null or not (node == root or root.is_ancestor_of(node)):
		return _Change.new()
	var change := _add(kind, file)
	change.node = root.get_path_to(node)
	return change


func path_of(node: Node) -> String:
	return String(root.get_path_to(node)) if root != null and node != null else ""


func freezer(change: _Change) -> _Frozen:
	var home := root.scene_file_path if change.node and root != null else change.file
	return _Frozen.new(change.parts, root, home)


## Starts the note of a property, where [param trail] leads from [param origin] to its holder.
func of_property(origin: Object, trail: Array, name: String) -> _Change:
	var path := "" if origin is Node else (origin as Resource).resource_path
	var start := 0
	var holder := origin
	for index in trail.size():
		holder = holder.get(str(trail[index]))
		if not (holder as Resource).is_built_in():
			path = (holder as Resource).resource_path
			start = index + 1
	var change: _Change
	if path and has_values:
		change = of_file(_Change._Kind.VALUE, path)
	else:
		change = of_node(_Change._Kind.VALUE, origin as Node) if origin is Node else _Change.new()
	change.trail = trail.slice(start)
	change.name = name
	return change


## For properties of a node that a step sets together. The first is the one that it is about.
func values(node: Node, before: Dictionary, after: Dictionary) -> void:
	if root != null:
		fill(of_property(node, [], str(after.keys()[0])), before, after)


func fill(change: _Change, before: Dictionary, after: Dictionary) -> void:
	var frozen := freezer(change)
	change.before = frozen.all(before)
	change.after = frozen.all(after)


## Keeps a file's content unless it is too large, and returns its checksum.
func keep(bytes: PackedByteArray) -> String:
	var checksum := Checksum.of(bytes)
	if bytes.size() <= Limits.HISTORY_ITEM_BYTES and mode != _Mode.SILENT:
		contents[checksum] = bytes
	return checksum


func _add(kind: _Change._Kind, path: String) -> _Change:
	var change := _Change.new()
	change.kind = kind
	change.file = path
	if mode != _Mode.SILENT:
		change.is_following = mode == _Mode.FOLLOWING
		changes.append(change)
	return change
