@tool
extends RefCounted
## Converts an "input/…" setting to and from words like "Space". A client gives a list, or any of
## the [constant FIELDS]. An event that is there already is kept, with all that words cannot say.

const Codes := preload("../../generated/codes.gd")
const _Decoder := preload("../../shared/values/decoder.gd")
const InputWords := preload("../../shared/input_words.gd")
const JsonText := preload("../../core/json_text.gd")
const Limits := preload("../../generated/limits.gd")
const _Reply := preload("../../core/reply.gd")
const SettingsFile := preload("settings_file.gd")
const _Slot := preload("../../shared/values/slot.gd")
const Wording := preload("../../core/wording.gd")

const DEFAULT_DEADZONE := 0.2
const FIELDS: Array[String] = ["events", "add", "remove", "deadzone"]

var _name: String
var _reply: _Reply


func _init(name: String, reply: _Reply) -> void:
	_name = name
	_reply = reply


static func encode(action: Dictionary) -> Dictionary:
	var deadzone: float = type_convert(action.get("deadzone", DEFAULT_DEADZONE), TYPE_FLOAT)
	var words := _events(action).map(InputWords.describe)
	return {"events": words, "deadzone": String.num(deadzone, 6).to_float()}


## What [param given] leaves out stays as it is in [param current].
func decode(given: Variant, current: Dictionary) -> Dictionary:
	var parsed: Variant = JsonText.parse(str(given)) if given is String else given
	var fields: Dictionary = parsed if parsed is Dictionary else {}
	if parsed is not Dictionary:
		fields.events = parsed if parsed is Array else [given]
	if not fields.keys().all(FIELDS.has) or fields.get("events", []) is not Array:
		var text := "%s must be a list of inputs, or an object with any of %s; not %s."
		_reply.fail(Codes.INVALID_VALUE, text % [_name, ", ".join(FIELDS), Wording.quoted(given)])
		return {}
	var action := {"deadzone": DEFAULT_DEADZONE}.merged(current, true)
	if fields.has("deadzone") and str(fields.deadzone) != str(encode(current).deadzone):
		action.deadzone = _decode_deadzone(fields.deadzone)
	var events := _events(current)
	if fields.has("events"):
		events = _replaced(events, _words_in(fields.events))
	for words in _words_in(fields.get("remove")):
		_remove(events, words)
	for words in _words_in(fields.get("add")):
		if _find(events, words) == null and _find(_built_in(events), words, true) == null:
			events.append(InputWords.parse(words, _reply))
	action.events = events
	return action


static func _events(action: Variant) -> Array:
	var events := []
	if action is Dictionary and "events" in action and action.events is Array:
		for event: Variant in action.events:
			if event is InputEvent:
				events.append(event)
	return events


# One input may be given without a list, and a digit as a number.
func _words_in(given: Variant) -> PackedStringArray:
	var words := PackedStringArray()
	for item: Variant in given if given is Array else [] if given == null else [given]:
		words.append(str(item).trim_suffix(".0") if item is float else str(item))
	if words.size() > Limits.ACTION_INPUTS:
		var text := "%s: a list has at most %d inputs. Give fewer."
		_reply.fail(Codes.TOO_LARGE, text % [_name, Limits.ACTION_INPUTS])
	return PackedStringArray() if _reply.failed else words


# Godot's own actions name keys by label, and whoever repeats "Enter" there means that binding.
# Exact matches are served first, so that a list can hold a key of each kind.
func _replaced(present: Array, list: PackedStringArray) -> Array:
	var events := []
	for words in list:
		events.append(_find(present, words))
		present.erase(events[-1])
	for index in list.size():
		if events[index] == null:
			events[index] = _find(_built_in(present), list[index], true)
			present.erase(events[index])
		if events[index] == null:
			events[index] = InputWords.parse(list[index], _reply)
	return events


func _remove(events: Array, words: String) -> void:
	var is_loose := _find(events, words) == null
	if _find(events, words, is_loose) == null:
		var known := Wording.listed(events.map(InputWords.describe), 24) if events else "none"
		var text := "%s has no input %s to remove. It has %s."
		_reply.fail(Codes.INVALID_VALUE, text % [_name, Wording.quoted(words), known])
	while _find(events, words, is_loose) != null:
		events.erase(_find(events, words, is_loose))


func _built_in(events: Array) -> Array:
	var defaults := _events(SettingsFile.default_of(_name)).map(InputWords.describe)
	var is_default := func(event: InputEvent) -> bool: return InputWords.describe(event) in defaults
	return events.filter(is_default)


# With `is_loose`, "Ctrl+C" also stands for "CmdOrCtrl+key:C".
static func _find(events: Array, words: String, is_loose := false) -> InputEvent:
	var parsed := InputWords.parse(words, _Reply.new())
	var spellings := [words] if parsed == null else [words, InputWords.describe(parsed)]
	for event: InputEvent in events:
		var exact := InputWords.describe(event)
		var by_place := exact.replace(InputWords.LOGICAL, "")
		var loose := [by_place, by_place.replace("CmdOrCtrl", "Ctrl")] if is_loose else []
		if exact in spellings or loose.any(spellings.has):
			return event
	return null


func _decode_deadzone(given: Variant) -> Variant:
	var label := "The deadzone of " + _name
	var slot := _Slot.new({"type": TYPE_FLOAT})
	var value: Variant = _Decoder.new(null, _reply).decode(given, slot, label)
	if not _reply.failed and not (value >= 0 and value <= 1):
		_reply.fail(Codes.INVALID_VALUE, "%s must be from 0 to 1." % label)
	return value
