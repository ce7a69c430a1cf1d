@tool
extends RefCounted
## Converts an "input/…" setting to and from words like "Space": a list, or `events` and `deadzone`.

const Codes := preload("../../generated/codes.gd")
const _Decoder := preload("../../shared/values/decoder.gd")
const InputWords := preload("../../shared/input_words.gd")
const JsonText := preload("../../core/json_text.gd")
const _Reply := preload("../../core/reply.gd")
const _Slot := preload("../../shared/values/slot.gd")
const Wording := preload("../../core/wording.gd")

const DEFAULT_DEADZONE := 0.2


static func encode(action: Dictionary) -> Dictionary:
	var deadzone: float = action.get("deadzone", DEFAULT_DEADZONE)
	var words := _events(action).map(InputWords.describe)
	return {"events": words, "deadzone": String.num(deadzone, 6).to_float()}


## What [param given] leaves out stays as it is in [param current].
static func decode(given: Variant, name: String, current: Dictionary, reply: _Reply) -> Dictionary:
	var parsed: Variant = JsonText.parse(str(given)) if given is String else given
	var fields: Dictionary = parsed if parsed is Dictionary else {}
	if parsed is not Dictionary:
		fields.events = parsed if parsed is Array else [given]
	var action := {"deadzone": current.get("deadzone", DEFAULT_DEADZONE), "events": []}
	for key: String in fields:
		if not action.has(key) or (key == "events" and fields.events is not Array):
			var text := '%s must be a list of inputs, or {"events": […], "deadzone": 0.2}; not %s.'
			reply.fail(Codes.INVALID_VALUE, text % [name, Wording.quoted(given)])
			return {}
	if fields.has("deadzone"):
		var label := "The deadzone of " + name
		var slot := _Slot.new({"type": TYPE_FLOAT})
		action.deadzone = _Decoder.new(null, reply).decode(fields.deadzone, slot, label)
		if not reply.failed and not (action.deadzone >= 0 and action.deadzone <= 1):
			reply.fail(Codes.INVALID_VALUE, "%s must be from 0 to 1." % label)
	var words: Array = fields.get("events", encode(current).events)
	action.events = words.map(_decode_event.bind(_events(current), reply))
	return action


static func _events(action: Dictionary) -> Array:
	var events: Array = action.get("events", [])
	return events.filter(func(event: Variant) -> bool: return event is InputEvent)


# An event that is there already is kept, with whatever the words cannot say.
static func _decode_event(word: Variant, present: Array, reply: _Reply) -> InputEvent:
	var words := str(word).trim_suffix(".0")
	for event: InputEvent in present:
		if InputWords.describe(event) == words:
			return event
	return InputWords.parse(words, reply)
