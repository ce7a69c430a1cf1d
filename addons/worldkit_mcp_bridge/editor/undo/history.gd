@tool
extends RefCounted
## Puts journals into the editor's own undo history, and keeps a record of each client's.

## An action was done, undone, redone, or extended by merging another into it. [param client] is
## null for the person.
signal acted(action: _Action, how: String, client: _Client)
## A client's journal has become the action with this id.
signal committed(id: int, journal: _Journal, title: String, client: _Client)
## Undoing or redoing a journal could not restore something.
signal leftover_reported(text: String)
## The editor has dropped a history with actions that were in effect.
signal dropped(text: String)

const _Action := preload("action.gd")
const _ActionList := preload("action_list.gd")
const _Client := preload("../state/client.gd")
const _ClientRecord := preload("client_record.gd")
const EditorCommands := preload("../internals/editor_commands.gd")
const _Journal := preload("../../core/journal.gd")
const Wording := preload("../../core/wording.gd")

const DONE := "do"
const EXTENDED := "extend"
const UNDONE := "undo"
const REDONE := "redo"
const WHY_LOST := "Godot drops a scene's history when the scene is reloaded or closed."
const MAX_TITLE := 80
const SERIAL_META := &"worldkit_action_serial"

## For [member Journal.review].
var review: Callable

var _manager := EditorInterface.get_editor_undo_redo()
## By history id.
var _lists: Dictionary[int, _ActionList] = {}
## By client id.
var _records: Dictionary[String, _ClientRecord] = {}
## Counts the actions, to order them across histories.
var _clock := 0
## Set during a commit, an undo or a redo, for the signals that the editor sends meanwhile.
var _client: _Client
var _journal: _Journal
var _serial := 0


func _init() -> void:
	_manager.history_changed.connect(_on_committed)
	_manager.version_changed.connect(_on_stepped)
	EditorInterface.get_editor_viewport_2d().child_order_changed.connect(
		_current_lists, CONNECT_DEFERRED
	)
	_current_lists()


## Ids go on from [param last], unless this editor has given a higher one.
static func continue_ids(last: int) -> void:
	var given: int = Engine.get_meta(SERIAL_META, 0)
	Engine.set_meta(SERIAL_META, maxi(given, last))


static func take_id() -> int:
	var id: int = Engine.get_meta(SERIAL_META, 0) + 1
	Engine.set_meta(SERIAL_META, id)
	return id


## [param scene] is the root of the scene that changed, or null for a change to the project.
func commit(journal: _Journal, title: String, client: _Client, scene: Node) -> void:
	_serial = journal.notes.stands_for if journal.notes.stands_for else take_id()
	var summary := Wording.clipped(title.get_slice("\n", 0).get_slice(". ", 0), MAX_TITLE)
	var name := "%s (%s #%d)" % [summary.trim_suffix("."), client.name, _serial]
	var context := ProjectSettings as Object if scene == null else scene as Object
	_manager.create_action(name, UndoRedo.MERGE_DISABLE, context, false, scene != null)
	_manager.force_fixed_history()
	journal.scene = scene
	journal.review = review
	journal.leftovers.reported.connect(leftover_reported.emit)
	_manager.add_do_method(journal, &"redo")
	_manager.add_undo_method(journal, &"undo")
	for node in journal.created:
		_manager.add_do_reference(node)
	for node in journal.removed:
		_manager.add_undo_reference(node)
	_current_lists()
	_client = client
	_journal = journal
	_manager.commit_action(false)
	_client = null
	_journal = null
	committed.emit(_serial, journal, title, client)


## For an action of a scene that is about to close, when another action takes its place.
func withdraw(action: _Action) -> void:
	action.is_withdrawn = true
	record_of(action.author).forget(action)


## Sends [signal dropped] for what has been lost since the last look.
func look_for_losses() -> void:
	var places := PackedStringArray()
	for id: int in _lists.keys():
		var count := _lists[id].take_lost()
		if count > 0:
			for record: _ClientRecord in _records.values():
				record.fold_lost()
			places.append("%d action(s) in %s" % [count, _place(id, _lists[id].scene_path)])
		if not is_instance_valid(_lists[id].actions):
			_lists.erase(id)
	if places:
		dropped.emit("%s can no longer be undone. %s" % [" and ".join(places), WHY_LOST])


func record_of(client_id: String) -> _ClientRecord:
	if not _records.has(client_id):
		_records[client_id] = _ClientRecord.new()
	return _records[client_id]


## Whether the action is, or was when it was lost, in the project's or the edited scene's history.
func is_here(action: _Action) -> bool:
	var lists := _current_lists()
	if not action.is_lost:
		return _lists.get(action.history_id) in lists
	return not action.is_in_scene or (lists.size() > 1 and lists[1].scene_path == action.scene_path)


## Names the history of an action, for a message.
func place_of(action: _Action) -> String:
	return _place(action.history_id, scene_of(action))


## The file of an action's scene; empty if there is none.
func scene_of(action: _Action) -> String:
	return action.scene_path if action.is_lost else _lists[action.history_id].scene_path


## Has the editor take [method next_action], as [param client]. False if its menu has changed.
func press(client: _Client, is_redo: bool) -> bool:
	_client = client
	# UndoRedo.undo() would put the manager's own stacks out of step.
	var is_pressed := EditorCommands.press("ui_" + (REDONE if is_redo else UNDONE))
	_client = null
	return is_pressed


## What Ctrl+Z would take: undo the newer of the histories' tops, and redo the older.
func next_action(is_redo: bool) -> _Action:
	var next: _Action = null
	for list in _current_lists():
		var action := list.next(is_redo)
		if action != null and (next == null or (action.time < next.time) == is_redo):
			next = action
	return next


static func _place(history_id: int, scene_path: String) -> String:
	if history_id == EditorUndoRedoManager.GLOBAL_HISTORY:
		return "the project"
	return scene_path if scene_path else "a scene that has no file"


# The histories that Ctrl+Z chooses from.
func _current_lists() -> Array[_ActionList]:
	var lists: Array[_ActionList] = [_list_of(EditorUndoRedoManager.GLOBAL_HISTORY)]
	var root := EditorInterface.get_edited_scene_root()
	if root != null:
		lists.append(_list_of(_manager.get_object_history_id(root)))
		lists[1].scene_path = root.scene_file_path
	return lists


func _list_of(id: int) -> _ActionList:
	if not _lists.has(id):
		_lists[id] = _ActionList.new(_manager.get_history_undo_redo(id), id)
	return _lists[id]


func _on_committed() -> void:
	look_for_losses()
	var action: _Action = null
	for list in _current_lists():
		if list.take_moves() != 0 and list.actions.has_undo():
			_clock += 1
			action = list.note_new_action(_clock)
	if action == null:
		# An action that is merged into the last one, as a slider's are, keeps the version. The
		# signal also comes when a history is cleared.
		action = next_action(false)
		if action != null and action.author.is_empty():
			acted.emit(action, EXTENDED, null)
		return
	if _journal != null:
		action.author = _client.id
		action.id = _serial
		action.touched = _journal.touched
		action.journal = weakref(_journal)
		record_of(_client.id).note_new(action)
	acted.emit(action, DONE, _client)


func _on_stepped() -> void:
	for list in _current_lists():
		var steps := list.take_moves()
		var action := null if steps == 0 else list.next(steps < 0) as _Action
		if action == null:
			continue
		action.is_undone = steps < 0
		action.is_undone_by_person = action.is_undone and _client == null
		if action.author:
			record_of(action.author).note_step(action)
		acted.emit(action, UNDONE if action.is_undone else REDONE, _client)
