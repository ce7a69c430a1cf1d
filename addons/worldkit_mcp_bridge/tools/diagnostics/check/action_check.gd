@tool
extends RefCounted
## Finds the input actions that a script names and the project does not define.

const _Diagnostic := preload("../../../generated/types/diagnostic.gd")
const Diagnostics := preload("../../../editor/scripts/diagnostics.gd")
const _Kind := preload("../../../generated/types/diagnostic.gd")._Kind
const Syntax := preload("../../../core/text/syntax.gd")
const Wording := preload("../../../core/wording.gd")

const ANY_RECEIVER := r"\bis_action(?:_just)?(?:_pressed|_released)?|\bget_action(?:_raw)?_strength"
const ON_INPUT := r"\bInput\.(?:get_axis|get_vector|action_press|action_release)"

static var _calls := Syntax.in_code(
	r"(?:%s|%s)(?:_by_event)?\s*\((?<arguments>[^()]*)" % [ANY_RECEIVER, ON_INPUT]
)
## An argument that is one literal, and no part of a longer expression.
static var _literals := RegEx.create_from_string(
	r"""(?:^|,)\s*&?(["'])(?<name>[^"'\\]*)\1\s*(?=,|$)"""
)
static var _adds_actions := Syntax.in_code(r"\bInputMap\.(?:add|has)_action\b")


static func check(path: String, source: String) -> Array[_Diagnostic]:
	var found: Array[_Diagnostic] = []
	if _adds_actions.search(source) != null:
		return found
	for use in _calls.search_all(source):
		for literal in _literals.search_all(use.get_string("arguments")):
			var name := literal.get_string("name")
			if not ProjectSettings.has_setting("input/" + name):
				var line := Syntax.line_at(source, use.get_start("arguments") + literal.get_end())
				var text := 'The input action "%s" is not defined.%s' % [name, _hint(name)]
				found.append(Diagnostics.warning(_Kind.INPUT_ACTION, path, line, text))
	return found


static func _hint(name: String) -> String:
	var actions := PackedStringArray()
	for info in ProjectSettings.get_property_list():
		if str(info.name).begins_with("input/") and not str(info.name).contains("."):
			actions.append(str(info.name).trim_prefix("input/"))
	return Wording.did_you_mean(name, actions) + " godot_set_setting defines one."
