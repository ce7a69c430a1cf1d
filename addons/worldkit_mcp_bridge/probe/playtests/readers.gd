extends RefCounted
## Lets a scripted playtest use the tools' own handlers, with the arguments that a client would
## give.

const Playtest := preload("../../generated/tools/playtest.gd")
const _PlaytestStep := preload("../../generated/types/playtest_step.gd")
const _Session := preload("session.gd")
const Steps := preload("../handlers/steps.gd")
const Validator := preload("../../core/validator.gd")


static func step(plan: Dictionary, session: _Session) -> Dictionary:
	var shape: Dictionary = Playtest.SHAPE.fields.steps.items
	var json := _checked(plan, shape, session)
	if session.request.failed:
		return {}
	var ran := await Steps.play(_PlaytestStep.from_json(json), session.stage, session.request, true)
	if ran == null:
		return {}
	if ran.step.has_unmet:
		session.fail("After %d frames: %s" % [ran.step.frames, ran.step.unmet])
	for failure in ran.failures:
		session.fail(failure)
	return ran.step.to_json()


static func _checked(given: Dictionary, shape: Dictionary, session: _Session) -> Dictionary:
	var json: Variant = Validator.check(shape, _as_json(given), session.request, "The dictionary")
	session.note_refusal()
	return json


# A script has vectors and names where a client has lists and text.
static func _as_json(value: Variant) -> Variant:
	match typeof(value):
		TYPE_DICTIONARY:
			var entries := {}
			for key: Variant in value:
				entries[str(key)] = _as_json(value[key])
			return entries
		TYPE_VECTOR2, TYPE_VECTOR2I:
			return [value.x, value.y]
		TYPE_VECTOR3, TYPE_VECTOR3I:
			return [value.x, value.y, value.z]
		TYPE_STRING_NAME, TYPE_NODE_PATH:
			return str(value)
		TYPE_NIL, TYPE_BOOL, TYPE_INT, TYPE_FLOAT, TYPE_STRING:
			return value
	if typeof(value) < TYPE_ARRAY:
		return var_to_str(value)
	var items: Array = type_convert(value, TYPE_ARRAY)
	return items.map(_as_json)
