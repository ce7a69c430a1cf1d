extends RefCounted
## The input of a scripted playtest. Part of `game`: what has no underscore is public for good.

const Codes := preload("../../generated/codes.gd")
const _Gesture := preload("../input/gesture.gd")
const InputWords := preload("../../shared/input_words.gd")
const _Reply := preload("../../core/reply.gd")
const _Session := preload("session.gd")
const _StepInput := preload("../../generated/types/step_input.gd")
const Targets := preload("targets.gd")

## How long a click waits for its control to appear.
const APPEARING_FRAMES := 120
const UNTIL_RELEASED := 1 << 40

var _session: _Session
## What [method press] holds down, by the name that it was given.
var _pressed: Dictionary[String, _Gesture] = {}


## [param input] is an action, or else a key, a button or an axis in the words of a step's `event`.
func press(input: String, strength := 1.0) -> void:
	var before: _Gesture = _pressed.get(input)
	if before != null and before.release_at > Engine.get_physics_frames():
		if before.strength() == strength:
			return
		# A stick that moves on does not spring back, and neither does its action.
		_session.stage.inputs.forget(before)
	_pressed[input] = _plan(_named(input, UNTIL_RELEASED, strength))


func release(input: String) -> void:
	if _pressed.has(input):
		_session.stage.inputs.release(_pressed[input])
		_pressed.erase(input)
	else:
		_Gesture.new(_named(input, 1, 1), 0, _session.request.clock, _session.request)
		_session.note_refusal()


func hold(input: String, frames := 1, strength := 1.0) -> void:
	if frames > 0:
		_plan(_named(input, frames, strength))
		await _session.wait(frames)


## Down for one frame and up for one, so that two taps are two.
func tap(input: String) -> void:
	_plan(_named(input, 1, 1))
	await _session.wait(2)


func type(text: String) -> void:
	var input := _StepInput.new()
	input.text = text
	_plan(input)
	await _session.wait(1)


## [param target] is a node, its path, the text that a control shows, or a point of the viewport.
func click(target: Variant, button := "mouse_left") -> void:
	var input := await _aim(target, button == "mouse_left")
	if not input.has_click:
		input.event = button
		input.hold = 0
	_plan(input)
	await _session.wait(1)


func move_mouse(target: Variant) -> void:
	_plan(await _aim(target))
	await _session.wait(1)


## Moves the mouse by so many pixels, as for a camera.
func look(motion: Vector2) -> void:
	var input := _StepInput.new()
	input.motion = [motion.x, motion.y]
	_plan(input)
	await _session.wait(1)


func touch(target: Variant, frames := 1, finger := 0) -> void:
	await _stroke("touch_%d" % finger, target, null, frames)


func swipe(from: Variant, to: Variant, frames := 10, finger := 0) -> void:
	await _stroke("touch_%d" % finger, from, to, frames)


## With the left button of the mouse.
func drag(from: Variant, to: Variant, frames := 10) -> void:
	await _stroke("mouse_left", from, to, frames)


## Any other event, as it is, before the next frame.
func send(event: InputEvent) -> void:
	if event == null:
		_session.refuse(Codes.INVALID_ARGUMENT, "send needs an InputEvent, and got null.")
	else:
		_session.stage.inputs.send(event.duplicate() as InputEvent)


func _stroke(event: String, from: Variant, to: Variant, frames: int) -> void:
	var down := await _aim(from)
	var goal := down if to == null else await _aim(to) as _StepInput
	var count := maxi(frames, 1)
	down.event = event
	down.hold = count + (0 if to == null else 1)
	_plan(down)
	for frame in 0 if to == null else count:
		var move := _StepInput.new()
		var share := (frame + 1.0) / count
		move.frame = frame + 1
		var x := lerpf(down.position[0], goal.position[0], share)
		move.position = [x, lerpf(down.position[1], goal.position[1], share)]
		if event.begins_with("touch"):
			move.event = event
		_plan(move)
	await _session.wait(down.hold + 1)


# Controls are laid out during the first frame, and menus fade in.
func _aim(target: Variant, may_name_control := false) -> _StepInput:
	if target is not Vector2 and target is not Vector2i and _session.frame() == 0:
		await _session.wait(1)
	var trouble := _Reply.new()
	var input := Targets.aim(target, may_name_control, trouble)
	if trouble.code == Codes.NODE_NOT_FOUND:
		var is_there := func() -> bool: return Targets.aim(target, false, _Reply.new()) != null
		if await _session.wait(APPEARING_FRAMES, is_there):
			await _session.wait(1)
		trouble = _Reply.new()
		input = Targets.aim(target, may_name_control, trouble)
	if trouble.failed:
		_session.refuse(trouble.code, trouble.message)
		await _session.end_here()
	return input


func _named(name: String, frames: int, strength: float) -> _StepInput:
	var input := _StepInput.new()
	if InputMap.has_action(name) or InputWords.parse(name, _Reply.new()) == null:
		input.action = name
	else:
		input.event = name
		_warn_if_meant_as_action(name)
	input.hold = frames
	input.strength = clampf(strength, 0, 1)
	return input


# "right" is a key too, so a misspelt action could pass unnoticed.
func _warn_if_meant_as_action(name: String) -> void:
	if name.length() > 1 and name == name.to_lower() and not name.contains("_"):
		var text := 'The game has no action "%s", so the key of that name was pressed.'
		_session.request.warn(text % name)


func _plan(input: _StepInput) -> _Gesture:
	if _session.has_failed:
		return null
	var gesture := _session.stage.inputs.plan(input, _session.request)
	_session.note_refusal()
	return gesture
