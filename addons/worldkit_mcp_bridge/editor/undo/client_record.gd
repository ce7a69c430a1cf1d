@tool
extends RefCounted
## One client's actions in their order, over all of the editor's histories. One that the editor has
## lost keeps its place until the client has been told, so that undo never passes over it.

const _Action := preload("action.gd")

## In both, the next to be taken is the last.
var _done: Array[_Action] = []
var _undone: Array[_Action] = []


func note_new(action: _Action) -> void:
	_done.append(action)
	if _undone:
		_undone = _undone.filter(func(undone: _Action) -> bool: return not undone.is_lost)


func forget(action: _Action) -> void:
	_done.erase(action)


## After an undo or a redo, whoever took it.
func note_step(action: _Action) -> void:
	var source := _done if action.is_undone else _undone
	var index := source.rfind(action)
	if index >= 0:
		source.remove_at(index)
	if action.is_undone:
		_undone.append(action)
	else:
		# The editor undoes by the time of the first doing, whatever the order of the redoing.
		var is_older := func(one: _Action, other: _Action) -> bool: return one.time < other.time
		_done.insert(_done.bsearch_custom(action, is_older), action)


## The action to redo or undo, among those that [param is_meant] takes; null if there is none.
func next(is_redo: bool, is_meant := Callable()) -> _Action:
	var actions := _undone if is_redo else _done
	var index := actions.rfind_custom(is_meant) if is_meant.is_valid() else actions.size() - 1
	return null if index < 0 else actions[index]


## Forgets a lost action and the lost ones that would come straight after it; returns their number.
func pass_over(lost: _Action) -> int:
	var actions := _undone if lost.is_undone else _done
	var count := 0
	var index := actions.rfind(lost)
	while index >= 0 and actions[index].is_lost:
		count += actions[index].count
		actions.remove_at(index)
		index -= 1
	return count


## Keeps, of each row of lost actions, only the newest of each scene.
func fold_lost() -> void:
	var kept: Array[_Action] = []
	var newest: Dictionary[String, _Action] = {}
	_done.reverse()
	for action in _done:
		if not action.is_lost:
			newest.clear()
		elif newest.get_or_add(action.scene_path, action) != action:
			newest[action.scene_path].count += action.count
			continue
		kept.append(action)
	kept.reverse()
	_done = kept
