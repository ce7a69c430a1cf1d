@tool
extends RefCounted
## Puts journals into the editor's own undo history, and knows whose action is on top.

## An action was done, undone, redone, or extended by merging another into it. [param client] is
## null for the person.
signal acted(action: _Action, how: String, client: _Client)
## Undoing or redoing a journal could not restore something.
signal leftover_reported(text: String)

const _Action := preload("action.gd")
const _ActionList := preload("action_list.gd")
const _Client := preload("../state/client.gd")
const Codes := preload("../../generated/codes.gd")
const EditorCommands := preload("../internals/editor_commands.gd")
const _Journal := preload("../../core/journal.gd")
const _Reply := preload("../../core/reply.gd")

const DONE := "do"
const EXTENDED := "extend"
const UNDONE := "undo"
const REDONE := "redo"
const UNSAVED := preload("../../generated/protocol.gd").UNSAVED_WARNING
const MAX_TITLE := 80
const SERIAL_META := &"worldkit_action_serial"

var _manager := EditorInterface.get_editor_undo_redo()
## By history id.
var _lists: Dictionary[int, _ActionList] = {}
## Counts the actions, to order them across histories.
var _clock := 0
## Set during a commit, an undo or a redo, for the signals that the editor sends meanwhile.
var _client: _Client
var _journal: _Journal


func _init() -> void:
	_manager.history_changed.connect(_on_committed)
	_manager.version_changed.connect(_on_stepped)
	EditorInterface.get_editor_viewport_2d().child_order_changed.connect(
		_current_lists, CONNECT_DEFERRED
	)
	_current_lists()


## [param scene] is the root of the scene that changed, or null for a change to the project.
func commit(journal: _Journal, title: String, client: _Client, scene: Node) -> void:
	var serial: int = Engine.get_meta(SERIAL_META, 0) + 1
	Engine.set_meta(SERIAL_META, serial)
	var summary := title.get_slice("\n", 0).get_slice(". ", 0).left(MAX_TITLE).trim_suffix(".")
	var name := "%s (%s #%d)" % [summary, client.name, serial]
	var context := ProjectSettings as Object if scene == null else scene as Object
	_manager.create_action(name, UndoRedo.MERGE_DISABLE, context, false, scene != null)
	_manager.force_fixed_history()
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


## Undoes or redoes the next action if it is [param client]'s own, and returns its name.
func step(client: _Client, is_redo: bool, reply: _Reply) -> String:
	var verb := REDONE if is_redo else UNDONE
	var action := _next_action(is_redo)
	if action == null:
		reply.fail(Codes.UNDO_REFUSED, "This scene and the project have nothing to %s." % verb)
		return ""
	if action.author != client.id:
		var text := 'The next action to %s is "%s", which is not yours. Make a new edit instead.'
		reply.fail(Codes.UNDO_REFUSED, text % [verb, action.name])
		return ""
	_client = client
	# UndoRedo.undo() would put the manager's own stacks out of step.
	if not EditorCommands.press("ui_" + verb):
		reply.fail(Codes.UNSUPPORTED, "This editor's menu has changed. The person can %s." % verb)
	elif _next_action(is_redo) == action:
		reply.fail(Codes.EDITOR_BUSY, "The editor did not %s that action. Try again." % verb)
	_client = null
	return action.name


## Fails if the client's newest action is in another tab, so that undo would take an older one.
func check_newest_is_here(client: _Client, reply: _Reply) -> bool:
	var here := _next_action(false)
	var current := _current_lists()
	for list: _ActionList in _lists.values():
		var top := null if list in current else list.next(false) as _Action
		if top != null and top.author == client.id and (here == null or top.time > here.time):
			var text := (
				'Your newest action, "%s", is in %s. Open that scene to undo it,'
				+ " or pass this scene's token to undo here."
			)
			reply.fail(Codes.UNDO_REFUSED, text % [top.name, list.scene_path])
	return not reply.failed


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
		for known: int in _lists.keys():
			if not is_instance_valid(_lists[known].actions):
				_lists.erase(known)
		var is_scene := id != EditorUndoRedoManager.GLOBAL_HISTORY
		_lists[id] = _ActionList.new(_manager.get_history_undo_redo(id), is_scene)
	return _lists[id]


# Undo takes the newer of the histories' tops, and redo the older. Godot hides their times.
func _next_action(is_redo: bool) -> _Action:
	var next: _Action = null
	for list in _current_lists():
		var action := list.next(is_redo)
		if action != null and (next == null or (action.time < next.time) == is_redo):
			next = action
	return next


func _on_committed() -> void:
	var action: _Action = null
	for list in _current_lists():
		if list.take_moves() != 0 and list.actions.has_undo():
			_clock += 1
			action = list.note_new_action(_clock)
	if action == null:
		# An action that is merged into the last one, as a slider's are, keeps the version. The
		# signal also comes when a history is cleared.
		action = _next_action(false)
		if action != null and action.author.is_empty():
			acted.emit(action, EXTENDED, null)
		return
	if _journal != null:
		action.author = _client.id
		action.touched = _journal.touched
	acted.emit(action, DONE, _client)


func _on_stepped() -> void:
	for list in _current_lists():
		var steps := list.take_moves()
		var action := null if steps == 0 else list.next(steps < 0) as _Action
		if action != null:
			acted.emit(action, UNDONE if steps < 0 else REDONE, _client)
