@tool
extends RefCounted
## Logs what each action did to the edited scene, and who took it.

## The edited scene has changed in a way that no journal tells of.
signal changed_unrecorded(root: Node, changes: Array[_Change])

const _Action := preload("../undo/action.gd")
const _ChangeLog := preload("change_log.gd")
const _Client := preload("../state/client.gd")
const _GetChanges := preload("../../generated/tools/get_changes.gd")
const _History := preload("../undo/history.gd")
const _PropertyWatch := preload("property_watch.gd")
const _Reply := preload("../../core/reply.gd")
const TreeWatch := preload("tree_watch.gd")

const _Change := _GetChanges._Change
const _Kind := _GetChanges._Kind
const PERSON := "person"
const LISTED_PROPERTIES := 24

## Grows whenever a scene gets new entries.
var revision := 0

var _tree := TreeWatch.new()
var _properties: _PropertyWatch
## By the instance id of the scene's root.
var _logs: Dictionary[int, _ChangeLog] = {}
## The client whose edit is running, and may yet be rolled back.
var _editing: _Client
## What that edit has put into the history. It is logged at the edit's end, after its reply.
var _committed: _Action


func _init(plugin: EditorPlugin, history: _History) -> void:
	_properties = _PropertyWatch.new(plugin)
	_tree.began_changing.connect(_log_unannounced, CONNECT_DEFERRED)
	history.acted.connect(_on_acted)


func close() -> void:
	_properties.close()


## Names the edited scene as it is now; empty if there is none.
func token() -> String:
	_log_unannounced()
	return "" if _tree.root == null else _log().token()


func since(change_token: String, reader: _Client, reply: _Reply) -> _GetChanges._Result:
	_log_unannounced()
	return _log().since(change_token, reader.id, reply)


func begin_edit(client: _Client) -> void:
	_log_unannounced()
	_editing = client


func end_edit(is_kept: bool) -> void:
	if _committed != null:
		_log_action(_committed, _History.DONE, _editing)
	elif is_kept:
		_add(_changes({}), _editing)
	else:
		_tree.forget()
	_editing = null
	_committed = null


# Changes that no action announces, such as a tool script's.
func _log_unannounced() -> void:
	if _editing == null:
		_add(_changes({}), null)


func _on_acted(action: _Action, how: String, client: _Client) -> void:
	if how == _History.DONE and _editing != null and client == _editing:
		_committed = action
	else:
		_log_action(action, how, client)


func _log_action(action: _Action, how: String, client: _Client) -> void:
	var is_undo_or_redo := how in [_History.UNDONE, _History.REDONE]
	var touched := action.touched
	if not is_undo_or_redo and client == null:
		touched = _properties.touched()
		action.touched.merge(touched)
	var changes := _changes(touched)
	var is_partial := client == null and _properties.is_partial and not touched.is_empty()
	if action.is_in_scene and how != _History.EXTENDED and (changes.is_empty() or is_partial):
		changes.append(_Change.new(_Kind.OTHER, ""))
	for change in changes:
		change.action = action.name
		if is_undo_or_redo:
			change.via = _GetChanges._Via.UNDO if how == _History.UNDONE else _GetChanges._Via.REDO
	_add(changes, client, action.id != 0)
	_properties.refresh()


# The changes of the tree's shape since the last call, and those of the nodes in [param touched].
func _changes(touched: Dictionary[int, Array]) -> Array[_Change]:
	var shape := _tree.take()
	var changes: Array[_Change] = shape.values()
	for id in touched:
		var node := instance_from_id(id) as Node
		if not _tree.holds(node) or (shape.has(id) and shape[id].kind == _Kind.ADDED):
			continue
		if not touched[id].is_empty():
			changes.append(_tree.describe(_Kind.CHANGED, node))
			changes[-1].properties = touched[id].slice(0, LISTED_PROPERTIES)
			if touched[id].size() > LISTED_PROPERTIES:
				changes[-1].property_count = touched[id].size()
		elif not shape.has(id) and not shape.has(-node.get_parent().get_instance_id()):
			changes.append(_tree.describe(_Kind.CHANGED, node))
	return changes


func _add(changes: Array[_Change], client: _Client, is_recorded := false) -> void:
	if changes.is_empty() or _tree.root == null:
		return
	if not is_recorded:
		changed_unrecorded.emit(_tree.root, changes)
	for change in changes:
		change.by = PERSON if client == null else client.name
	_log().add(changes, "" if client == null else client.id)
	revision += 1


func _log() -> _ChangeLog:
	var id := _tree.root.get_instance_id()
	if not _logs.has(id):
		for known: int in _logs.keys():
			if not is_instance_id_valid(known):
				_logs.erase(known)
		_logs[id] = _ChangeLog.new()
	return _logs[id]
