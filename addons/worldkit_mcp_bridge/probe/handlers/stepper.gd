extends "service.gd"
## godot_step: one step at a time, and the input that is held from one into the next.

const _InputTrack := preload("../input/input_track.gd")
const _Reply := preload("../../core/reply.gd")
const _Step := preload("../steps/step.gd")
const Uplink := preload("../runtime/uplink.gd")

var _inputs := _InputTrack.new()
var _step: _Step
var _step_id := 0


func start(id: int, _name: String, args: Dictionary, deadline_msec: int) -> void:
	var step := _Step.new(args, _inputs)
	if not (clock.require_no_step(step.reply) and step.start(deadline_msec)):
		Uplink.answer(id, step.reply)
		return
	if not clock.is_fixed():
		step.reply.warn("Only a game that godot_play started steps fast and repeatably.")
	_step = step
	_step_id = id
	clock.is_frozen = true
	clock.is_stepping = true


func cancel(id: int) -> void:
	if _step != null and id == _step_id:
		_step.close()
		_end_step()


func note_frame(seconds: Vector3) -> void:
	if _step != null and _step.advance(seconds):
		_answer()


func prepare_frame() -> bool:
	_inputs.inject(_Reply.new() if _step == null else _step.reply)
	if _step == null or not _step.reply.failed:
		return true
	_answer()
	return false


func _answer() -> void:
	_step.finish()
	Uplink.answer(_step_id, _step.reply)
	_end_step()


func _end_step() -> void:
	_step = null
	clock.is_stepping = false
