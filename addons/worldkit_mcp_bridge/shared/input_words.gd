@tool
extends RefCounted
## Input events in plain words, both ways: "W", "Ctrl+S", "mouse_left", "joy_a", "joy_left_x-".
## A key is the one at that place on a US keyboard, or with "key:" before it the one so labelled.
## "@1" at the end means that device alone.

const Codes := preload("../generated/codes.gd")
const _Reply := preload("../core/reply.gd")
const Wording := preload("../core/wording.gd")

const ALL_DEVICES := -1
const LOGICAL := "key:"
const MODIFIERS: Dictionary[String, StringName] = {
	"cmdorctrl": &"command_or_control_autoremap",
	"ctrl": &"ctrl_pressed",
	"alt": &"alt_pressed",
	"shift": &"shift_pressed",
	"meta": &"meta_pressed",
}
## In the order of the engine's enums; the mouse's start at 1.
const MOUSE_BUTTONS: Array[String] = [
	"left", "right", "middle", "wheel_up", "wheel_down", "wheel_left", "wheel_right", "x1", "x2"
]
const JOY_BUTTONS: Array[String] = [
	"a", "b", "x", "y", "back", "guide", "start", "left_stick", "right_stick", "left_shoulder",
	"right_shoulder", "dpad_up", "dpad_down", "dpad_left", "dpad_right"
]
const JOY_AXES: Array[String] = [
	"left_x", "left_y", "right_x", "right_y", "trigger_left", "trigger_right"
]
const ALIASES: Dictionary[String, String] = {
	"esc": "escape",
	"return": "enter",
	"control": "ctrl",
	"joy_lb": "joy_left_shoulder",
	"joy_rb": "joy_right_shoulder",
	"joy_lt": "joy_trigger_left+",
	"joy_rt": "joy_trigger_right+",
	"joy_trigger_left": "joy_trigger_left+",
	"joy_trigger_right": "joy_trigger_right+",
}
const FORMS := (
	'a key ("W", "Space", "Left", "Ctrl+S"), a mouse button ("mouse_left", "mouse_wheel_up"),'
	+ ' a gamepad button ("joy_a", "joy_dpad_up") or an axis ("joy_left_x-", "joy_rt")'
)

## The buttons and axes of the mouse and of gamepads, by name. One with a name also has a number.
static var _buttons := _list_buttons()
static var _form := RegEx.create_from_string(
	r"^(?<modifiers>(?:(?:%s)\+)*)(?<name>.+?)(?:@(?<device>\d{1,2}))?$"
	% "|".join(PackedStringArray(MODIFIERS.keys()))
)


## An event for an input map: not pressed, and for all devices. Null after a failure.
static func parse(words: String, reply: _Reply) -> InputEvent:
	var parts := _form.search(words.strip_edges().to_lower())
	var name := "" if parts == null else parts.get_string("name")
	var event := _named(str(ALIASES.get(name, name)))
	var modifiers := "" if event == null else parts.get_string("modifiers")
	if event == null or (modifiers and event is not InputEventWithModifiers):
		var hint := Wording.did_you_mean(name, _buttons.keys()) if name.contains("_") else ""
		var text := "%s is no input. Give %s.%s" % [Wording.quoted(words), FORMS, hint]
		reply.fail(Codes.INVALID_VALUE, text)
		return null
	for modifier in modifiers.split("+", false):
		event.set(MODIFIERS[modifier], true)
	var device := parts.get_string("device")
	event.device = device.to_int() if device else ALL_DEVICES
	return event


## The words that [method parse] takes for this event.
static func describe(event: InputEvent) -> String:
	var words := ""
	for modifier in MODIFIERS:
		var is_remapped: bool = event.get(MODIFIERS.cmdorctrl) == true
		if event.get(MODIFIERS[modifier]) and not (is_remapped and modifier in ["ctrl", "meta"]):
			words += "CmdOrCtrl+" if modifier == "cmdorctrl" else modifier.capitalize() + "+"
	var has_device := event.device != ALL_DEVICES and event is not InputEventWithModifiers
	return words + _name_of(event) + ("@%d" % event.device if has_device else "")


static func _named(name: String) -> InputEvent:
	if _buttons.has(name):
		return _buttons[name].duplicate()
	var key := InputEventKey.new()
	var code := _key_code(name.trim_prefix(LOGICAL))
	key.set(&"keycode" if name.begins_with(LOGICAL) else &"physical_keycode", code)
	return null if code == KEY_NONE else key


# The engine takes the first letter of a name that it does not know.
static func _key_code(name: String) -> Key:
	if name.length() == 1:
		return name.to_upper().unicode_at(0) as Key
	var code := OS.find_keycode_from_string(name.replace("_", " "))
	var is_known := OS.get_keycode_string(code).to_lower() == name.replace("_", " ")
	if name in MODIFIERS and name != "cmdorctrl":
		return {"ctrl": KEY_CTRL, "alt": KEY_ALT, "shift": KEY_SHIFT, "meta": KEY_META}[name]
	return code if is_known and code & KEY_MODIFIER_MASK == 0 else KEY_NONE


static func _name_of(event: InputEvent) -> String:
	var key := event as InputEventKey
	if key != null:
		if key.keycode == KEY_NONE and key.physical_keycode != KEY_NONE:
			return OS.get_keycode_string(key.physical_keycode)
		return LOGICAL + OS.get_keycode_string(key.keycode if key.keycode else key.key_label)
	for name in _buttons:
		# An exact match tells the directions of an axis apart, but also minds a click's modifiers.
		if _buttons[name].is_match(event, event is InputEventJoypadMotion):
			return name
	return event.as_text()


static func _list_buttons() -> Dictionary[String, InputEvent]:
	var events: Dictionary[String, InputEvent] = {}
	for index in MOUSE_BUTTONS.size():
		var click := InputEventMouseButton.new()
		click.button_index = (index + 1) as MouseButton
		events["mouse_" + MOUSE_BUTTONS[index]] = click
	for index in JOY_BUTTON_MAX:
		var button := InputEventJoypadButton.new()
		button.button_index = index as JoyButton
		for name: String in JOY_BUTTONS.slice(index, index + 1) + ["button_%d" % index]:
			events["joy_" + name] = button
	for index in JOY_AXIS_MAX:
		for direction: String in ["-", "+"]:
			var motion := InputEventJoypadMotion.new()
			motion.axis = index as JoyAxis
			motion.axis_value = 1.0 if direction == "+" else -1.0
			for name: String in JOY_AXES.slice(index, index + 1) + ["axis_%d" % index]:
				events["joy_" + name + direction] = motion
	return events
