@tool
extends RefCounted
## The inputs of a search, and random ways to go on with them.
##
## Each play has a style of its own: a favourite direction, some of the buttons, a pace. That gets
## further than drawing every frame's input alike.

const _StepInput := preload("../../../generated/types/step_input.gd")
const _Trail := preload("trail.gd")

const OPPOSITES: Array[Array] = [
	["left", "right"], ["up", "down"], ["forward", "back"], ["a", "d"], ["w", "s"]
]
const LENGTHS := Vector2i(90, 330)
const GAPS: Array[int] = [8, 24, 24, 70]
## What is left of an input's chance, each time that it seems to end the game.
const SHUNNING := 0.25

## Of the game's actions and keys, which are the first inputs. Clicks are added as they are seen.
var names: PackedStringArray

var _inputs: Array[Dictionary] = []
var _chances: Array[float] = []
## Each has one input or two opposite ones.
var _axes: Array[Array] = []
var _buttons: Array[int] = []
var _random: RandomNumberGenerator


func _init(
	input_names: PackedStringArray, inputs: Array[_StepInput], random: RandomNumberGenerator
) -> void:
	names = input_names
	_random = random
	inputs.map(number_of)
	var axes: Dictionary[String, Array] = {}
	for index in names.size():
		var axis := _axis_of(names[index])
		if axis:
			axes[axis] = axes.get(axis, []) + [index]
		else:
			_buttons.append(index)
	_axes = axes.values()


func number_of(input: _StepInput) -> int:
	var json := input.to_json()
	if json not in _inputs:
		_inputs.append(json)
		_chances.append(1)
	return _inputs.find(json)


func click_count() -> int:
	return _inputs.size() - names.size()


func is_click(press: Vector3i) -> bool:
	return press.y >= names.size()


func without_misses(trail: _Trail, frames: PackedInt64Array) -> _Trail:
	# A click at frame 0 is made at frame 1.
	var is_miss := func(it: Vector3i) -> bool: return is_click(it) and maxi(it.x, 1) in frames
	return trail.without(is_miss) if frames else trail


func to_inputs(trail: _Trail) -> Array[_StepInput]:
	var inputs: Array[_StepInput] = []
	for press in trail.presses:
		inputs.append(_StepInput.from_json(_inputs[press.y]))
		if press.x > 0:
			inputs[-1].frame = press.x
		if press.z > 1:
			inputs[-1].hold = press.z
	return inputs


## Makes the last button of [param trail] rarer, since a game takes long to start again.
func shun_last(trail: _Trail) -> void:
	for at in range(trail.presses.size() - 1, -1, -1):
		var press := trail.presses[at]
		if press.y in _buttons or is_click(press):
			_chances[press.y] *= SHUNNING if trail.frames - press.x < LENGTHS.x else 1.0
			return


## [param clicks] are the numbers of those that can be made at the trail's end.
func extend(trail: _Trail, clicks: Array[int], has_player: bool) -> _Trail:
	var presses := trail.presses.duplicate()
	var start := trail.frames
	var end := start + _random.randi_range(LENGTHS.x, LENGTHS.y + (start >> 2))
	var is_in_menu := not clicks.is_empty() and _random.randf() < (0.4 if has_player else 0.8)
	if is_in_menu:
		end = _add_clicks(presses, clicks, start) + _random.randi_range(8, LENGTHS.x)
	if not is_in_menu or _random.randf() < 0.3:
		for axis in _axes:
			if _random.randf() < (0.95 if _axes.size() == 1 else 0.7):
				_add_walk(presses, axis, start, end)
		for button in _buttons:
			if _random.randf() < minf(0.8, 2.5 / _buttons.size()) * _chances[button]:
				_add_presses(presses, button, start, end)
	return _Trail.new(presses, end)


func _add_walk(presses: Array[Vector3i], axis: Array, start: int, end: int) -> void:
	var favourite := _random.randi_range(0, axis.size() - 1)
	var loyalty := _random.randf_range(0.5, 1)
	var frame := start
	while frame < end:
		var length := _random.randi_range(3, 40 if _random.randf() < 0.8 else 120)
		var input: int = axis[
			favourite if _random.randf() < loyalty else axis.size() - 1 - favourite
		]
		if _random.randf() < 0.88:
			_hold(presses, Vector3i(frame, input, mini(length, end - frame)))
		frame += length


# A hold that follows on another is one with it.
func _hold(presses: Array[Vector3i], press: Vector3i) -> void:
	for at in range(presses.size() - 1, -1, -1):
		if presses[at].y == press.y and presses[at].x + presses[at].z == press.x:
			presses[at].z += press.z
			return
	presses.append(press)


func _add_presses(presses: Array[Vector3i], button: int, start: int, end: int) -> void:
	var gap := GAPS[_random.randi_range(0, GAPS.size() - 1)]
	var longest: int = [3, 20, 30, 90][_random.randi_range(0, 3)]
	var frame := start + _random.randi_range(0, gap)
	while frame < end:
		var length := mini(_random.randi_range(1 if longest < 30 else 12, longest), end - frame)
		presses.append(Vector3i(frame, button, length))
		frame += length + _random.randi_range(1, gap * 2)


# Later clicks may need a button that an earlier one brings up. Those that miss are dropped.
func _add_clicks(presses: Array[Vector3i], clicks: Array[int], start: int) -> int:
	var frame := start
	var click := -1
	for count in _random.randi_range(1, 10):
		if count > 0 and _random.randf() < 0.2:
			click = _random.randi_range(names.size(), _inputs.size() - 1)
		elif count == 0 or _random.randf() < 0.7:
			click = clicks[_random.randi_range(0, clicks.size() - 1)]
		frame += _random.randi_range(2, 10)
		if _random.randf() < _chances[click]:
			presses.append(Vector3i(frame, click, 1))
	return frame


# The same for two opposite actions, such as "move_left" and "move_right". Empty for a button.
static func _axis_of(name: String) -> String:
	var words := (
		name.to_snake_case().replace("backward", "back").replace("wards", "ward").split("_")
	)
	for pair in OPPOSITES:
		for at in words.size():
			if words[at].trim_suffix("s") in pair or words[at] in pair:
				if words[at].length() > 1 or words.size() == 1:
					words[at] = pair[0]
					return "_".join(words)
	return ""
