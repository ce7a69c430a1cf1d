@tool
extends RefCounted
## The generated policies and argument shapes, by tool name.

const Codes := preload("../generated/codes.gd")
const _Reply := preload("reply.gd")
const Tools := preload("../generated/tools.gd")
const Validator := preload("validator.gd")

static var policies := _merge_families()


## The validated arguments.
static func check_call(tool: String, arguments: Variant, reply: _Reply) -> Dictionary:
	if not policies.has(tool):
		var text := 'This addon has no tool %s. Run "worldkit-mcp init" and reload the project.'
		reply.fail(Codes.UNKNOWN_TOOL, text % tool)
		return {}
	var shape: Dictionary = policies[tool].arguments
	var checked: Variant = Validator.check(shape, arguments, reply, "arguments")
	return {} if reply.failed else checked


static func _merge_families() -> Dictionary[String, Dictionary]:
	var merged: Dictionary[String, Dictionary] = {}
	for family in Tools.FAMILIES:
		for tool: String in family:
			merged[tool] = family[tool]
	return merged
