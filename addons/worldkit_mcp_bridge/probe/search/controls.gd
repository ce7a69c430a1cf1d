extends RefCounted
## What a game can be played with: its actions, and the keys that its scripts ask for by name.

const _BeginSearch := preload("../../generated/probe_calls/begin_search.gd")
const _Gesture := preload("../input/gesture.gd")
const InputWords := preload("../../shared/input_words.gd")
const _ProjectCode := preload("project_code.gd")
const _Reply := preload("../../core/reply.gd")
const _Request := preload("../runtime/request.gd")
const _StepInput := preload("../../generated/types/step_input.gd")

const MOST := 32

static var _leaving := RegEx.create_from_string("(?i)(?<![a-z])(quit|exit)(?![a-z])|full_?screen")


## Whether an action or a button of this name would only end the game, or change its window.
static func is_for_leaving(name: String) -> bool:
	return _leaving.search(name.to_snake_case()) != null


static func add_given(
	names: PackedStringArray, result: _BeginSearch._Result, request: _Request
) -> void:
	for name in names:
		var input := _StepInput.new()
		if InputMap.has_action(name) or InputWords.parse(name, _Reply.new()) == null:
			input.action = name
		else:
			input.event = name
		_Gesture.new(input, 0, request.clock, request)
		_add(name, input, result)


static func add_own(code: _ProjectCode, result: _BeginSearch._Result) -> void:
	# A key reaches both the scripts that ask for the action and those that ask for the event.
	var needs_keys := code.first_with(r"InputEventKey\b.*is_action") != ""
	for action in InputMap.get_actions():
		var is_own := not action.begins_with("ui_") or code.has_word('"%s' % action)
		if is_own and is_for_leaving(action):
			result.left_out.append(action)
		elif is_own:
			var input := _StepInput.new()
			var keys := InputMap.action_get_events(action).filter(
				is_instance_of.bind(InputEventKey)
			)
			if needs_keys and keys:
				input.event = InputWords.describe.call(keys[0])
			else:
				input.action = action
			_add(action, input, result)
	for name: String in code.all_of(r"\bKEY_([A-Z0-9]+)\b"):
		var key := InputWords.parse(name, _Reply.new())
		if key != null:
			var input := _StepInput.new()
			input.event = InputWords.describe(key)
			_add(input.event, input, result)


static func _add(name: String, input: _StepInput, result: _BeginSearch._Result) -> void:
	if result.names.size() >= MOST:
		result.left_out.append(name)
	elif name not in result.names:
		result.names.append(name)
		result.inputs.append(input)
