@tool
extends RefCounted
## The changes of one call. They are applied at once, so that later steps see earlier ones, and
## only a call that succeeds hands its journal to the editor's history.

const _Leftovers := preload("leftovers.gd")

## The nodes that were added to the scene, and those taken out of it. Whoever drops the journal
## frees the ones that are outside the scene then.
var created: Array[Node] = []
var removed: Array[Node] = []
## Instance id → the properties that were set, as far as they are known. For the change feed.
var touched: Dictionary[int, Array] = {}
## Set by a project edit that also changes this scene, and so belongs in its history.
var scene: Node
## Run after a rollback but not after an undo, such as taking back a resource's edited mark.
var cleanups: Array[Callable] = []
## To be bound to the steps that may be unable to restore something.
var leftovers := _Leftovers.new()
var was_rolled_back := false

var _redos: Array[Callable] = []
var _undos: Array[Callable] = []


func is_empty() -> bool:
	return _redos.is_empty() and created.is_empty()


func size() -> int:
	return _redos.size()


## Tells the change feed of a node that a step changed in place.
func touch(node: Object, property := "") -> void:
	var names: Array = touched.get_or_add(node.get_instance_id(), [])
	if property and not names.has(property):
		names.append(property)


func apply(redo_step: Callable, undo_step: Callable) -> void:
	record(redo_step, undo_step)
	redo_step.call()


## For a change that has been made already.
func record(redo_step: Callable, undo_step: Callable) -> void:
	_redos.append(redo_step)
	_undos.append(undo_step)


func redo() -> void:
	for step in _redos:
		step.call()


func undo() -> void:
	for index in range(_undos.size() - 1, -1, -1):
		_undos[index].call()


## Leaves nothing behind, and the journal empty.
func roll_back() -> void:
	undo()
	for node: Variant in created:
		if is_instance_valid(node):
			var orphan: Node = node
			orphan.free()
	for cleanup in cleanups:
		cleanup.call()
	was_rolled_back = true
	cleanups.clear()
	touched.clear()
	created.clear()
	removed.clear()
	_redos.clear()
	_undos.clear()
