@tool
extends RefCounted
## Logs what each action did to the edited scene, and who took it.

## The edited scene has new entries; emitted once for each action.
signal changed

const _Action := preload("../undo/action.gd")
const _ChangeLog := preload("change_log.gd")
const _HandWatch := preload("hand_watch.gd")
const _History := preload("../undo/history.gd")
const _Client := preload("../state/client.gd")
const _Reply := preload("../../core/reply.gd")
const TreeWatch := preload("tree_watch.gd")

const PERSON := "person"
const LISTED_PROPERTIES := 24

var _tree := TreeWatch.new()
var _hand: _HandWatch
## By the instance id of the scene's root.
var _logs: Dictionary[int, _ChangeLog] = {}
## The client whose edit is running, and may yet be rolled back.
var _editing: _Client


func _init(plugin: EditorPlugin, history: _History) -> void:
	_hand = _HandWatch.new(plugin)
	_tree.stirred.connect(_settle, CONNECT_DEFERRED)
	history.acted.connect(_on_acted)


func close() -> void:
	_hand.close()


## Names the edited scene as it is now; empty if there is none.
func token() -> String:
	_settle()
	return "" if _tree.root == null else _log().token()


func since(change_token: String, reader: _Client, reply: _Reply) -> Dictionary:
	_settle()
	return _log().since(change_token, _as_seen_by.bind(reader), reply)


func begin_edit(client: _Client) -> void:
	_settle()
	_editing = client


## What a committed edit did is logged by then; this is for what it did outside the history.
func end_edit(is_kept: bool) -> void:
	if is_kept:
		_add(_changes({}), _editing, {})
	else:
		_tree.forget()
	_editing = null


# Changes that no action announces, such as a tool script's.
func _settle() -> void:
	if _editing == null:
		_add(_changes({}), null, {})


func _on_acted(action: _Action, how: String, client: _Client) -> void:
	var is_step := how in [_History.UNDONE, _History.REDONE]
	var touched := action.touched
	if not is_step and client == null:
		touched = _hand.touched()
		action.touched.merge(touched)
	var changes := _changes(touched)
	var is_partial := client == null and _hand.is_partial and not touched.is_empty()
	if action.is_in_scene and how != _History.EXTENDED and (changes.is_empty() or is_partial):
		changes.append({"kind": "other"})
	var cause := {"action": action.name}
	if is_step:
		cause.via = how
	_add(changes, client, cause)
	_hand.refresh()


func _changes(touched: Dictionary[int, Array]) -> Array[Dictionary]:
	var shape := _tree.take()
	var changes: Array[Dictionary] = shape.values()
	for id in touched:
		var node := instance_from_id(id) as Node
		if not _tree.holds(node) or (shape.has(id) and shape[id].kind == "added"):
			continue
		if not touched[id].is_empty():
			var path := String(_tree.root.get_path_to(node))
			changes.append({"kind": "changed", "path": path, "properties": touched[id]})
		elif not shape.has(id) and not shape.has(-node.get_parent().get_instance_id()):
			changes.append(_tree.describe("changed", node))
	return changes


func _add(changes: Array[Dictionary], client: _Client, cause: Dictionary) -> void:
	if changes.is_empty() or _tree.root == null:
		return
	cause.by = PERSON if client == null else client.name
	cause.author = "" if client == null else client.id
	_log().add(changes, cause)
	changed.emit()


func _log() -> _ChangeLog:
	var id := _tree.root.get_instance_id()
	if not _logs.has(id):
		for known: int in _logs.keys():
			if not is_instance_id_valid(known):
				_logs.erase(known)
		_logs[id] = _ChangeLog.new()
	return _logs[id]


func _as_seen_by(change: Dictionary, cause: Dictionary, reader: _Client) -> Dictionary:
	var seen := change.merged(cause)
	seen.erase("author")
	if cause.author == reader.id:
		seen.own = true
	if seen.has("properties"):
		var names: Array = seen.properties
		seen.properties = names.slice(0, LISTED_PROPERTIES)
	return seen
