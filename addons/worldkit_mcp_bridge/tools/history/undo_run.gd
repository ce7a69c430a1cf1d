@tool
extends RefCounted
## One godot_undo: takes exactly the client's last action, or says why not and changes nothing.

const _Action := preload("../../editor/undo/action.gd")
const _ClientRecord := preload("../../editor/undo/client_record.gd")
const Codes := preload("../../generated/codes.gd")
const _FileReport := preload("file_report.gd")
const _History := preload("../../editor/undo/history.gd")
const _Journal := preload("../../core/journal.gd")
const _Request := preload("../request.gd")

## What the action did to files, once it is taken.
var files := _FileReport.new()

var _history: _History
var _request: _Request
var _record: _ClientRecord
var _is_redo: bool
## "undo" or "redo".
var _verb: String


func _init(history: _History, request: _Request, is_redo: bool) -> void:
	_history = history
	_request = request
	_record = history.record_of(request.client.id)
	_is_redo = is_redo
	_verb = _History.REDONE if is_redo else _History.UNDONE


## Returns the name of the action. With [param names_scene], the client has said which scene it
## means, and that scene's action may be taken ahead of those in other tabs.
func run(names_scene: bool) -> String:
	var action := _history.next_action(_is_redo)
	var last := _record.next(_is_redo)
	var is_scenes := action != null and action.is_in_scene
	var meant := _record.next(_is_redo, _history.is_here) if names_scene and is_scenes else last
	if meant != null and meant.is_lost:
		_refuse_lost(meant)
	elif meant != null and not _history.is_here(meant):
		var text := 'Your next action to %s, "%s", is in %s. Open that scene first%s.'
		var other_way := ", or pass this scene's token to %s here" % _verb if is_scenes else ""
		_refuse(text % [_verb, meant.name, _history.place_of(meant), other_way])
	elif action == null:
		_refuse("This scene and the project have nothing to %s." % _verb)
	elif action.author != _request.client.id:
		var text := 'The next action to %s is "%s", which is not yours. Make a new edit instead.'
		_refuse(text % [_verb, action.name])
	else:
		var passed := _passed_over(action, last)
		if _take(action) and passed:
			_request.warn(passed)
	return "" if _request.failed else action.name


func _refuse_lost(lost: _Action) -> void:
	var count := _record.pass_over(lost)
	var more := " and %d more" % (count - 1) if count > 1 else ""
	var why := _History.WHY_LOST + (" A new action also ends all redoing." if _is_redo else "")
	var text := 'Your next action to %s, "%s"%s, is no longer in the history of %s. %s'
	text %= [_verb, lost.name, more, _history.place_of(lost), why]
	text += " Nothing was changed; make a new edit instead."
	var after := _record.next(_is_redo)
	if after != null:
		text += ' The same call again goes on to another action: "%s".' % after.name
	_refuse(text)


# The action that the client may think it is taking, as a sentence; empty if it is this one.
func _passed_over(action: _Action, last: _Action) -> String:
	if last != action:
		return '"%s" in %s stays as it is.' % [last.name, _history.place_of(last)]
	var undone := _record.next(true)
	if _is_redo or undone == null or not undone.is_undone_by_person or undone.time < action.time:
		return ""
	return 'The person had pressed undo on "%s", so this is the action before it.' % undone.name


func _take(action: _Action) -> bool:
	var journal: _Journal = action.journal.get_ref()
	var outlook := journal.foresee(_is_redo)
	if journal.has_lost_nodes():
		outlook.obstacles.append("A script has freed a node that it changed.")
	if outlook.cause():
		var text := 'Cannot %s "%s", so nothing was changed. %s Make a new edit instead.'
		_refuse(text % [_verb, action.name, outlook.cause()])
		return false
	files.read(outlook)
	var has_effect := journal.is_due(_is_redo) or action.is_in_scene
	if not _history.press(_request.client, _is_redo):
		var text := "This editor's menu has changed. The user can %s."
		_request.fail(Codes.UNSUPPORTED, text % _verb)
	elif _history.next_action(_is_redo) == action:
		_request.fail(Codes.EDITOR_BUSY, "The editor did not %s that action. Try again." % _verb)
	elif journal.stopped_by:
		_step_back(action, journal.stopped_by)
	elif not has_effect:
		var text := '"%s" needs no %s: its files had stayed as they were. The history has moved on.'
		_refuse(text % [action.name, _verb])
	for note in outlook.notes if not _request.failed else PackedStringArray():
		_request.warn(note)
	return not _request.failed


# The files are as before, so the history goes back too, and the call can be tried again.
func _step_back(action: _Action, cause: String) -> void:
	if _history.next_action(not _is_redo) == action:
		_history.press(_request.client, not _is_redo)
	var text := 'Could not %s "%s". %s Check the folder\'s permissions and the disk, and try again.'
	_request.fail(Codes.WRITE_FAILED, text % [_verb, action.name, cause])


func _refuse(text: String) -> void:
	_request.fail(Codes.UNDO_REFUSED, text)
