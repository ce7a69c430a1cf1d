@tool
extends RefCounted
## The person's input in one run of the game. It is kept in the editor, so it outlives a crash.

const Limits := preload("../../generated/limits.gd")
const _PlaytestPlan := preload("../../generated/types/playtest_plan.gd")
const _PlaytestStep := preload("../../generated/types/playtest_step.gd")
const _StepInput := preload("../../generated/types/step_input.gd")
const _StepPlan := preload("../../generated/types/step_plan.gd")
const Wire := preload("../../shared/wire.gd")

## Which game was played. It has no steps.
var plan: _PlaytestPlan
## What a replay will miss, in sentences.
var gaps: Dictionary[String, bool] = {}
var frames := 0

## Each with its frame from the game's start.
var _inputs: Array[_StepInput] = []
## By the name of a key, a button or an axis.
var _held: Dictionary[String, _StepInput] = {}


## Each of [param changes] is a frame, the name of what is pressed or released, and an input as JSON
## that is empty for a release.
func take(frame: int, changes: Array, gap: String) -> void:
	frames = maxi(frames, frame)
	if gap:
		gaps[gap] = true
	for change: Array in changes:
		var at: int = change[0]
		var name: String = change[1]
		if _held.has(name):
			_held[name].hold = clampi(at - _held[name].frame, 1, Limits.STEP_FRAMES)
			_held.erase(name)
		if change[2]:
			var json: Dictionary = change[2]
			_inputs.append(_StepInput.from_json(json))
			_inputs[-1].frame = at
			if name:
				_held[name] = _inputs[-1]


func input_count() -> int:
	return _inputs.size()


## With [param has_crashed], it goes on for the frames that the game could not report.
func to_playtest(has_crashed: bool) -> _PlaytestPlan:
	var last := maxi(frames + (Wire.RECORDED_FRAMES * 2 if has_crashed else 0), 1)
	for input: _StepInput in _held.values():
		input.hold = clampi(last - input.frame, 1, Limits.STEP_FRAMES)
	var playtest := _PlaytestPlan.from_json(plan.to_json())
	var start := 0
	var next := 0
	while start < last and playtest.steps.size() < Limits.PLAYTEST_STEPS:
		var step := _StepPlan.new()
		var end := mini(last, start + Limits.STEP_FRAMES)
		if next + Limits.STEP_INPUTS < _inputs.size():
			end = clampi(_inputs[next + Limits.STEP_INPUTS].frame, start + 1, end)
		step.frames = end - start
		while next < _inputs.size() and _inputs[next].frame < end:
			step.inputs.append(_StepInput.from_json(_inputs[next].to_json()))
			step.inputs[-1].frame -= start
			next += 1
		playtest.steps.append(_PlaytestStep.new(step))
		start = end
	if start < last:
		gaps["A playtest holds only the first %d of its %d frames." % [start, last]] = true
	return playtest
