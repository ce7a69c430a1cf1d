extends RefCounted
## Lets a scripted playtest use the tools' own handlers, with the arguments that a client would
## give.

const Dispatchers := preload("../runtime/dispatchers.gd")
const GetUi := preload("../../generated/tools/get_ui.gd")
const Playtest := preload("../../generated/tools/playtest.gd")
const _PlaytestStep := preload("../../generated/types/playtest_step.gd")
const QuerySpace := preload("../../generated/tools/query_space.gd")
const _Request := preload("../runtime/request.gd")
const _Session := preload("session.gd")
const Step := preload("../steps/step.gd")
const Validator := preload("../../core/validator.gd")

var _session: _Session
var _dispatchers := Dispatchers.new()


func _init(session: _Session) -> void:
	_session = session


func step(plan: Dictionary) -> Dictionary:
	var shape: Dictionary = Playtest.SHAPE.fields.steps.items
	var json := _checked(plan, shape)
	if _session.request.failed:
		return {}
	var runner := Step.new(_session.stage, _session.request, true)
	var ran := await runner.run(_PlaytestStep.from_json(json))
	if ran == null:
		return {}
	if ran.step.has_unmet:
		_session.fail("After %d frames: %s" % [ran.step.frames, ran.step.unmet])
	for failure in ran.failures:
		_session.fail(failure)
	return ran.step.to_json()


## All pages as one.
func ui(arguments: Dictionary) -> Dictionary:
	var json := _checked(arguments, GetUi.SHAPE)
	var whole := {"controls": [], "problems": []}
	var page := _read("ui", "godot_get_ui", json)
	while page:
		for list: String in ["controls", "problems"]:
			page[list] = whole[list] + page.get(list, [])
		whole = page
		json.cursor = page.get("cursor")
		page = _read("ui", "godot_get_ui", json) if json.cursor else {}
	return whole


func query_space(arguments: Dictionary) -> Dictionary:
	var answer := _read("space", "godot_query_space", _checked(arguments, QuerySpace.SHAPE))
	return answer.merged({"hits": []})


# For a handler that lets no frame pass. Empty on failure.
func _read(handlers: String, tool: String, json: Dictionary) -> Dictionary:
	var request := _session.request
	if request.failed:
		return {}
	var part := _Request.new(request.clock, request.deadline_msec)
	_dispatchers.of(handlers).call(tool, json, part)
	for warning in part.warnings:
		request.warn(warning)
	if part.failed:
		_session.refuse(part.code, part.message)
	return {} if part.failed else part.data


func _checked(given: Dictionary, shape: Dictionary) -> Dictionary:
	var json: Variant = Validator.check(shape, _as_json(given), _session.request, "The dictionary")
	_session.note_refusal()
	return json if json is Dictionary else {}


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
