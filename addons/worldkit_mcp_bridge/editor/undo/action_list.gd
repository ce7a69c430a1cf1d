@tool
extends RefCounted
## One of the editor's undo histories, with what the addon knows about its actions.

const _Action := preload("action.gd")

## Never change it directly. The editor frees it with its scene.
var actions: UndoRedo
var scene_path := ""

var _id: int
var _version: int
var _known: Dictionary[int, _Action] = {}
## One more than the highest index among those.
var _end := 0


func _init(history: UndoRedo, id: int) -> void:
	actions = history
	_id = id
	_version = history.get_version()


## How far the history has moved since the last call; negative for undo.
func take_moves() -> int:
	var steps := actions.get_version() - _version
	_version += steps
	return steps


## Marks the actions that the editor has dropped, and returns how many of them were in effect.
func take_lost() -> int:
	var count := actions.get_history_count() if is_instance_valid(actions) else 0
	var in_effect := 0
	# The count is negative while someone has an action open.
	while _end > count and count >= 0:
		_end -= 1
		var action: _Action = _known.get(_end)
		in_effect += int(action != null and not action.is_undone and not action.is_withdrawn)
		_lose(_end)
	return in_effect


## Records the newest action. It replaces whatever undone action had its place.
func note_new_action(time: int) -> _Action:
	_lose(actions.get_current_action())
	var action := next(false)
	action.time = time
	return action


## The action that redo or undo would take; null if there is none.
func next(is_redo: bool) -> _Action:
	if not is_instance_valid(actions):
		return null
	if not (actions.has_redo() if is_redo else actions.has_undo()):
		return null
	var index := actions.get_current_action() + int(is_redo)
	var name := actions.get_action_name(index)
	if not _known.has(index) or _known[index].name != name:
		_lose(index)
		_known[index] = _Action.new(name, _id)
		_known[index].is_undone = is_redo
		_end = maxi(_end, index + 1)
	return _known[index]


func _lose(index: int) -> void:
	if _known.has(index):
		_known[index].is_lost = true
		_known[index].scene_path = scene_path
		_known.erase(index)
