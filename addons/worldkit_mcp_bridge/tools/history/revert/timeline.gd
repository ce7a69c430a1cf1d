@tool
extends RefCounted
## What has happened since the actions that are to be reverted: where their nodes have gone, and
## which later actions touched the same things.

enum _Event { MOVE, REMOVAL, RETURN }

const _Change := preload("../../../core/change.gd")
const _Entry := preload("../../../editor/record/entry.gd")
const _LastingRecord := preload("../../../editor/record/lasting_record.gd")
const ProjectPaths := preload("../../../core/project_paths.gd")

const _Kind := _Change._Kind
## The order of what the revert itself does.
const NOW := 1 << 62

## The changes to take back, newest first.
var steps: Array[_Step] = []
## The set of files in which later actions or the person have worked.
var worked_files := {}

## A scene → its events, each as its order, its kind, a path and a new path.
var _events: Dictionary[String, Array] = {}
## A file → the later changes that stand.
var _later: Dictionary[String, Array] = {}
## As the last, by [method _key].
var _by_key: Dictionary[Array, Array] = {}


## One change, with its action and its place among all changes.
class _Step:
	var entry: _Entry
	var change: _Change
	var order: int
	## Its file and its node as the revert starts.
	var file: String
	var node: String


## [param targets] are oldest first.
func _init(record: _LastingRecord, targets: Array[_Entry]) -> void:
	var others: Array[_Step] = []
	var is_target := {}
	for entry in targets:
		is_target[entry] = true
	for entry in record.entries_after(targets[0].number - 1):
		var stands := entry.id > 0 and entry.reverter() == null and entry.reverts.is_empty()
		if entry.id == 0 and entry.state & _Entry.IN_TAB:
			worked_files[record.follow_file(entry.scene, entry)] = true
		for step: _Step in [] if entry.moves_files else _read(record, entry):
			if is_target.has(entry):
				steps.append(step)
			elif stands:
				others.append(step)
	steps.reverse()
	for step: _Step in steps + others:
		step.node = follow(step, step.change.node)
	for step in others:
		worked_files[step.file] = true
		_list_in(_later, step.file).append(step)
		_list_in(_by_key, _key(step)).append(step)


## Where the node is now that was at [param path] for that step.
func follow(step: _Step, path: String) -> String:
	return _trace(step, path)[0]


## Whether the node has been deleted by an action, so that one at its path is another.
func is_gone(step: _Step, path: String) -> bool:
	return not _trace(step, path)[1].is_empty()


func note(step: _Step, event: _Event, path: String, new_path := "") -> void:
	_list_in(_events, step.file).append([NOW, event, path, new_path])


## The later actions that changed the very same value, connection or file.
func rivals(step: _Step) -> PackedInt64Array:
	return _ids_after(step, _list_in(_by_key, _key(step)))


## Whether a later action has made the step's file anew, so that it is another.
func is_made_anew(step: _Step) -> bool:
	var makes_it := func(other: _Step) -> bool:
		return other.order > step.order and other.change.before.is_empty()
	return _list_in(_by_key, _key(step)).any(makes_it)


## Whether a later action has changed a built-in resource of the step's scene through another node.
func has_edited_parts(step: _Step) -> bool:
	var edits_one := func(other: _Step) -> bool:
		var is_elsewhere := not ProjectPaths.is_within(other.node, step.node)
		return other.order > step.order and other.change.trail and is_elsewhere
	return _list_in(_later, step.file).any(edits_one)


## The later actions that changed the step's node, one above or below it, or else its file.
func suspects(step: _Step) -> PackedInt64Array:
	var is_near := func(other: _Step) -> bool:
		if other.change.kind == _Kind.REMOVED and ProjectPaths.is_within(step.node, other.node):
			return true
		return step.node.is_empty() or ProjectPaths.is_within(other.node, step.node)
	var later: Array = _later.get(step.file, [])
	return _ids_after(step, later.filter(is_near))


func workers_in(file: String) -> PackedInt64Array:
	var later: Array = _later.get(file, [])
	return _ids_after(steps[-1], later)


static func _list_in(table: Dictionary, key: Variant) -> Array:
	return table.get_or_add(key, [])


static func _key(step: _Step) -> Array:
	return [step.file, step.node, step.change.kind, step.change.property_path()]


static func _ids_after(step: _Step, others: Array) -> PackedInt64Array:
	var ids := {}
	for other: _Step in others:
		if other.order > step.order:
			ids[other.entry.id] = true
	return ids.keys()


func _read(record: _LastingRecord, entry: _Entry) -> Array[_Step]:
	var found: Array[_Step] = []
	for change in record.changes_of(entry):
		if not entry.has(change):
			continue
		var step := _Step.new()
		step.entry = entry
		step.change = change
		step.order = (entry.number << 24) + 2 * found.size()
		step.file = record.follow_file(change.file if change.file else entry.scene, entry)
		found.append(step)
		_list_in(_events, step.file).append_array(_events_of(step))
	return found


# A node that takes a path shows that the one before it has left, also if nothing recorded that.
static func _events_of(step: _Step) -> Array:
	var change := step.change
	if change.kind == _Kind.MOVED and change.after.path != change.node:
		return [
			[step.order - 1, _Event.REMOVAL, change.after.path, ""],
			[step.order, _Event.MOVE, change.node, change.after.path],
		]
	if change.kind == _Kind.REMOVED:
		return [[step.order, _Event.REMOVAL, change.node, ""]]
	if change.details.has("is_restored"):
		return [[step.order - 1, _Event.RETURN, change.node, ""]]
	return [[step.order - 1, _Event.REMOVAL, change.node, ""]] if change.kind == _Kind.ADDED else []


# The path now, and that of the deleted branch that holds it, if one does. A step's paths are from
# before its own move or removal.
func _trace(step: _Step, path: String) -> PackedStringArray:
	var gone := ""
	for event: Array in _events.get(step.file, []) if path else []:
		var from: String = event[2]
		var to: String = event[3]
		if event[0] < step.order or not ProjectPaths.is_within(path, from):
			continue
		if event[1] == _Event.REMOVAL:
			gone = from if gone.is_empty() else gone
		elif event[1] == _Event.RETURN:
			gone = "" if gone == from else gone
		elif gone.is_empty() or not ProjectPaths.is_within(from, gone):
			path = to + path.substr(from.length())
			gone = to + gone.substr(from.length()) if gone else ""
	return [path, gone]
