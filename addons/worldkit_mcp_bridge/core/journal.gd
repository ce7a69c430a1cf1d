@tool
extends RefCounted
## The changes of one call. They are applied at once, so that later steps see earlier ones, and
## only a call that succeeds hands its journal to the editor's history.
##
## Files and settings can change behind the history's back, so the steps on them are guarded. The
## person's Ctrl+Z cannot be refused: if anything is in the way, the history moves on and all the
## guarded steps are left out. So are the other steps of a project edit, which only follow those.

const _ChangeNotes := preload("change_notes.gd")
const _Leftovers := preload("leftovers.gd")
const _Outlook := preload("outlook.gd")
const _Reply := preload("reply.gd")

## The nodes that were added to the scene, and those taken out of it. Whoever drops the journal
## frees the ones that are outside the scene then.
var created: Array[Node] = []
var removed: Array[Node] = []
## Instance id → the properties that were set, as far as they are known. For the change feed.
var touched: Dictionary[int, Array] = {}
## What the steps changed, for the lasting record.
var notes := _ChangeNotes.new()
## Set by a project edit that also changes this scene, and so belongs in its history.
var scene: Node
## Run after a rollback but not after an undo, such as taking back a resource's edited mark.
var cleanups: Array[Callable] = []
## To be bound to the steps that may be unable to restore something.
var leftovers := _Leftovers.new()
## Run after all steps of an undo or a rollback.
var after_undo: Array[Callable] = []
## Adds to an outlook what only the editor knows, such as unsaved work.
var review: Callable
## For edits of texts that can be worked out anew, and so merged with later ones. Takes a file's
## path, its text and whether this is a redo, and returns the text to write.
var rewrite: Callable
## A project's script ran for a step, and may have done what no step takes back.
var has_run_script := false
var was_rolled_back := false
## Why the last undo or redo left the guarded steps out; empty if it did not.
var stopped_by := ""

var _redos: Array[Callable] = []
var _undos: Array[Callable] = []
## By the index of their step.
var _guards: Dictionary[int, Callable] = {}
var _are_guarded_done := true
var _taken_time := int(Time.get_unix_time_from_system())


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


## Guards the step that was recorded last. [param foresee_step] is given an outlook before each undo
## and redo, and adds what the step would do and why it cannot. A guarded step that fails all the
## same must change nothing, and return a sentence that says why.
func guard(foresee_step: Callable) -> void:
	_guards[_redos.size() - 1] = foresee_step


## Whether a step changes a file or a setting.
func has_guarded_steps() -> bool:
	return not _guards.is_empty()


## False if the last undo or redo left the guarded steps out, so that they are already as
## [param is_redo] would leave them.
func is_due(is_redo: bool) -> bool:
	return _guards.is_empty() or _are_guarded_done != is_redo


## Changes nothing.
func foresee(is_redo: bool) -> _Outlook:
	var outlook := _Outlook.new()
	outlook.is_redo = is_redo
	outlook.since = _taken_time
	outlook.scene = scene
	if _guards and is_due(is_redo):
		for index: int in _order(is_redo):
			if _guards.has(index):
				_guards[index].call(outlook)
		if review.is_valid():
			review.call(outlook)
	return outlook


## Whether a script has freed a node that the steps need.
func has_lost_nodes() -> bool:
	var is_there := func(node: Variant) -> bool: return is_instance_valid(node)
	return not (touched.keys().all(is_instance_id_valid) and (created + removed).all(is_there))


func redo() -> void:
	_take(true)


func undo() -> void:
	_take(false)


## Empties the journal. False if something could not be restored, of which [param reply] is warned.
func roll_back(reply := _Reply.new()) -> bool:
	var reports: Array[String] = []
	var collect := func(text: String) -> void: reports.append(text)
	leftovers.reported.connect(collect)
	_reverse(_order(false), true)
	for step in after_undo:
		step.call()
	for node: Variant in created:
		if is_instance_valid(node):
			var orphan: Node = node
			orphan.free()
	for cleanup in cleanups:
		cleanup.call()
	was_rolled_back = true
	notes.clear()
	cleanups.clear()
	after_undo.clear()
	_guards.clear()
	touched.clear()
	created.clear()
	removed.clear()
	_redos.clear()
	_undos.clear()
	leftovers.reported.disconnect(collect)
	for text in reports:
		reply.warn(text)
	return reports.is_empty()


func _take(is_redo: bool) -> void:
	stopped_by = foresee(is_redo).cause()
	var taken: Array[int] = []
	for index: int in _order(is_redo):
		if _guards.is_empty() or (scene != null and not _guards.has(index)):
			_run(index, is_redo)
		elif is_due(is_redo) and stopped_by.is_empty():
			stopped_by = _run(index, is_redo)
			if stopped_by:
				_reverse(taken, is_redo)
			taken.push_front(index)
	if stopped_by:
		leftovers.report("The files and settings of that action stay as they are. " + stopped_by)
	elif is_due(is_redo):
		_are_guarded_done = is_redo
		_taken_time = int(Time.get_unix_time_from_system())
	if not is_redo:
		for step in after_undo:
			step.call()


func _reverse(taken: Array, was_redo: bool) -> void:
	for index: int in taken:
		var problem := _run(index, not was_redo)
		if problem:
			leftovers.report(problem)


func _order(is_redo: bool) -> Array:
	return range(size()) if is_redo else range(size() - 1, -1, -1)


# Returns what went wrong. A script error in the step ends only this function.
func _run(index: int, is_redo: bool) -> String:
	var step := _redos[index] if is_redo else _undos[index]
	var problem: Variant = step.call()
	return problem if problem is String and _guards.has(index) else ""
