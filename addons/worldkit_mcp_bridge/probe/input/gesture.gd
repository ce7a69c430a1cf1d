extends RefCounted
## One input of a step, as the events that press and release it.

const _Clock := preload("../runtime/clock.gd")
const Codes := preload("../../generated/codes.gd")
const InputWords := preload("../../shared/input_words.gd")
const _Pointer := preload("pointer.gd")
const _Reply := preload("../../core/reply.gd")
const _StepInput := preload("../../generated/types/step_input.gd")
const Wording := preload("../../core/wording.gd")

const TYPED_KEYS: Dictionary[String, Key] = {"\n": KEY_ENTER, "\t": KEY_TAB, "\b": KEY_BACKSPACE}

static var _finger_form := RegEx.create_from_string(r"(?i)^touch(_(?<finger>\d))?$")

## Physics frames of the game: the events are sent just before the frame after these.
var press_at: int
var release_at: int

var _input: _StepInput
## What is held down; null for text and for a bare motion.
var _button: InputEvent


## The input is sent [param delay] frames after its own frame.
func _init(input: _StepInput, delay: int, clock: _Clock, reply: _Reply) -> void:
	_input = input
	# Controls are laid out during the first frame, so a click before it would miss.
	var earliest := clock.first_frame + 1 if input.has_click else 0
	press_at = maxi(_Clock.frame() + input.frame + delay, earliest)
	# A click with no hold is over within its frame, so that the frame shows what it did.
	release_at = press_at + (input.hold if input.has_hold else (0 if input.has_click else 1))
	var kinds := [input.has_action, input.has_event, input.has_text, input.has_click].count(true)
	if kinds > 1 or (kinds == 0 and not (input.has_position or input.has_motion)):
		var text := "An input needs one of action, event, text and click, or position or motion."
		reply.fail(Codes.INVALID_ARGUMENT, text)
	elif input.has_action:
		_button = _action(input.action, reply)
	elif input.has_event and _finger_form.search(input.event) != null:
		_button = InputEventScreenTouch.new()
		_button.set(&"index", _finger_form.search(input.event).get_string("finger").to_int())
		if not (input.has_position or input.has_motion):
			reply.fail(Codes.INVALID_ARGUMENT, "A touch needs a position, or a motion to drag.")
	elif input.has_event or input.has_click:
		_button = InputWords.parse(input.event if input.has_event else "mouse_left", reply)


## Whether [param other_button] moves the same stick on, so that this need not spring back first.
func is_continued_by(other_button: InputEvent) -> bool:
	var are_sticks := _button is InputEventJoypadMotion and other_button is InputEventJoypadMotion
	return are_sticks and _button.is_match(other_button)


func strength() -> float:
	return _input.strength if _input.has_strength else 1.0


func button() -> InputEvent:
	return _button


func press(pointer: _Pointer, reply: _Reply) -> Array[InputEvent]:
	var events: Array[InputEvent] = []
	if _input.has_text:
		return _typed(_input.text)
	if _button is InputEventScreenTouch:
		events.append(pointer.touch(_button as InputEventScreenTouch, _input))
		# A finger that is down already is dragged, and lifted by the input that put it down.
		_button = _button if events[0] is InputEventScreenTouch else null
		return events
	if _input.has_click:
		events = pointer.aim_at(_input.click, reply)
	elif _button == null or _button is InputEventMouseButton:
		events = pointer.move(_input)
	if _button != null and not reply.failed:
		events.append(_event(true, pointer))
	return events


## Adds its event to [param events], if there is something to let go of.
func release(pointer: _Pointer, events: Array[InputEvent]) -> void:
	if _button is InputEventScreenTouch:
		events.append(pointer.lift(_button as InputEventScreenTouch))
	elif _button != null:
		events.append(_event(false, pointer))


func _action(name: String, reply: _Reply) -> InputEvent:
	if not InputMap.has_action(name):
		var known := PackedStringArray(InputMap.get_actions())
		var hint := Wording.did_you_mean(name, known)
		if hint.is_empty():
			var own := Array(known).filter(func(it: String) -> bool: return it.left(3) != "ui_")
			hint = " It has %s." % Wording.listed(PackedStringArray(own) if own else known, 16)
		var text := "The game has no action %s.%s" % [Wording.quoted(name), hint]
		reply.fail(Codes.INVALID_ARGUMENT, text)
	var event := InputEventAction.new()
	event.action = name
	return event


func _event(is_down: bool, pointer: _Pointer) -> InputEvent:
	var event: InputEvent = _button.duplicate()
	var force := strength() if is_down else 0.0
	if event.device == InputWords.ALL_DEVICES:
		# Bindings match on the device, and from 4.7 the keyboard and the mouse are no longer 0.
		var fresh: InputEvent = ClassDB.instantiate(event.get_class())
		event.device = fresh.device
	if event is InputEventJoypadMotion:
		(event as InputEventJoypadMotion).axis_value *= force
		return event
	event.set(&"pressed", is_down)
	if event is InputEventAction:
		(event as InputEventAction).strength = force
	elif event is InputEventKey:
		_complete_key(event as InputEventKey)
	elif event is InputEventMouseButton:
		pointer.place(event as InputEventMouseButton)
	return event


# A real key press names its key in every way, and games may ask in any of them.
func _complete_key(key: InputEventKey) -> void:
	var code := (key.keycode | key.physical_keycode) as Key
	key.keycode = code
	key.physical_keycode = code
	key.key_label = code
	if code > 0 and code < KEY_SPECIAL and not (key.ctrl_pressed or key.meta_pressed):
		key.unicode = code if key.shift_pressed else char(code).to_lower().unicode_at(0)


func _typed(text: String) -> Array[InputEvent]:
	var events: Array[InputEvent] = []
	for letter in text.replace("\r\n", "\n"):
		for is_down: bool in [true, false]:
			var key := InputEventKey.new()
			key.pressed = is_down
			key.shift_pressed = letter != letter.to_lower()
			if letter.unicode_at(0) <= KEY_ASCIITILDE:
				key.keycode = TYPED_KEYS.get(letter, letter.to_upper().unicode_at(0))
			_complete_key(key)
			key.unicode = 0 if TYPED_KEYS.has(letter) else letter.unicode_at(0)
			events.append(key)
	return events
