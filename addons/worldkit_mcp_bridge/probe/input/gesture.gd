extends RefCounted
## One input of a step, as the events that press and release it.

const Codes := preload("../../generated/codes.gd")
const InputWords := preload("../../shared/input_words.gd")
const _Pointer := preload("pointer.gd")
const _Reply := preload("../../core/reply.gd")
const Wording := preload("../../core/wording.gd")

const KINDS: Array[String] = ["action", "event", "text", "click"]
const TYPED_KEYS: Dictionary[String, Key] = {"\n": KEY_ENTER, "\t": KEY_TAB, "\b": KEY_BACKSPACE}

## Physics frames of the game: the events are sent just before the frame after these.
var press_at: int
var release_at: int

var _spec: Dictionary
## What is held down; null for text and for a bare motion.
var _button: InputEvent


func _init(spec: Dictionary, reply: _Reply) -> void:
	_spec = spec
	var kinds := KINDS.filter(func(kind: String) -> bool: return spec.has(kind))
	if kinds.size() > 1 or (kinds.is_empty() and not (spec.has("position") or spec.has("motion"))):
		var text := "An input needs one of action, event, text and click, or position or motion."
		reply.fail(Codes.INVALID_ARGUMENT, text)
	elif spec.has("action"):
		_button = _action(str(spec.action), reply)
	elif spec.has("event") or spec.has("click"):
		_button = InputWords.parse(str(spec.get("event", "mouse_left")), reply)


## A click with no hold is over within its frame, so that the frame shows what it did.
static func hold_of(spec: Dictionary) -> int:
	return spec.get("hold", 0 if spec.has("click") else 1)


func press(pointer: _Pointer, reply: _Reply) -> Array[InputEvent]:
	var events: Array[InputEvent] = []
	if _spec.has("text"):
		return _typed(str(_spec.text))
	if _spec.has("click"):
		events = pointer.aim_at(str(_spec.click), reply)
	elif _button == null or _button is InputEventMouseButton:
		events = pointer.move(_vector("position"), _vector("motion"))
	if _button != null and not reply.failed:
		events.append(_event(true, pointer))
	return events


func release(pointer: _Pointer) -> InputEvent:
	return null if _button == null else _event(false, pointer)


func _vector(key: String) -> Variant:
	if not _spec.has(key):
		return null
	var x: float = _spec[key][0]
	var y: float = _spec[key][1]
	return Vector2(x, y)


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
	var strength: float = _spec.get("strength", 1.0) if is_down else 0.0
	event.device = maxi(event.device, 0)
	if event is InputEventJoypadMotion:
		(event as InputEventJoypadMotion).axis_value *= strength
		return event
	event.set(&"pressed", is_down)
	if event is InputEventAction:
		(event as InputEventAction).strength = strength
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
