@tool
extends RefCounted
## One of the editor's undo histories, with what the addon knows about its actions.

const _Action := preload("action.gd")

## Never change it directly. The editor frees it with its scene.
var actions: UndoRedo
var scene_path := ""

var _is_scene: bool
var _version: int
var _known: Dictionary[int, _Action] = {}


func _init(history: UndoRedo, is_scene: bool) -> void:
	actions = history
	_is_scene = is_scene
	_version = history.get_version()


## How far the history has moved since the last call; negative for undo.
func take_moves() -> int:
	var steps := actions.get_version() - _version
	_version += steps
	if actions.get_history_count() == 0:
		_known.clear()
	return steps


## Records the newest action. It replaces whatever undone action had its place.
func note_new_action(time: int) -> _Action:
	_known.erase(actions.get_current_action())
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
		_known[index] = _Action.new(name, _is_scene)
	return _known[index]
