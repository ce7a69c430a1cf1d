@tool
extends RefCounted
## Finds the input actions that a script names and the project does not define. A script
## that adds actions or asks whether they exist is left alone.

const _Diagnostic := preload("../../../generated/types/diagnostic.gd")
const Diagnostics := preload("../../../editor/scripts/diagnostics.gd")
const _Kind := preload("../../../generated/types/diagnostic.gd")._Kind
const _ScriptTokens := preload("../../../core/text/script_tokens.gd")
const Wording := preload("../../../core/wording.gd")

## Methods of Input or of an event, whose string arguments are actions.
const ACTION_METHODS: Array[String] = [
	"get_action_raw_strength",
	"get_action_strength",
	"is_action",
	"is_action_just_pressed",
	"is_action_just_pressed_by_event",
	"is_action_just_released",
	"is_action_just_released_by_event",
	"is_action_pressed",
	"is_action_released",
]
## Other classes may have methods with these names, so they count only after `Input.`.
const INPUT_METHODS: Array[String] = ["action_press", "action_release", "get_axis", "get_vector"]


static func check(path: String, tokens: _ScriptTokens) -> Array[_Diagnostic]:
	var found: Array[_Diagnostic] = []
	for index in tokens.find("InputMap"):
		if tokens.text(index + 2) in ["add_action", "has_action"]:
			return found
	for method: String in ACTION_METHODS + INPUT_METHODS:
		for index in tokens.find(method):
			if method in INPUT_METHODS and not tokens.matches(index - 2, ["Input", "."]):
				continue
			for argument in tokens.string_arguments(index):
				var name := tokens.value(argument)
				if not ProjectSettings.has_setting("input/" + name):
					var line := tokens.line(argument)
					var text := 'The input action "%s" is not defined.%s' % [name, _hint(name)]
					found.append(Diagnostics.warning(_Kind.INPUT_ACTION, path, line, text))
	return found


static func _hint(name: String) -> String:
	var actions := PackedStringArray()
	for info in ProjectSettings.get_property_list():
		if str(info.name).begins_with("input/") and not str(info.name).contains("."):
			actions.append(str(info.name).trim_prefix("input/"))
	return Wording.did_you_mean(name, actions) + " godot_set_setting defines one."
