@tool
extends RefCounted
## Each tool's policy and argument shape. A shape is loaded when its tool is first called.

const Codes := preload("../generated/codes.gd")
const Policies := preload("../generated/policies.gd")
const _Policy := preload("../generated/policy.gd")
const Protocol := preload("../generated/protocol.gd")
const _Reply := preload("reply.gd")
const Validator := preload("validator.gd")

const TOOL_SCRIPT := "res://" + Protocol.ADDON_FOLDER + "/generated/tools/%s.gd"

static var _shapes: Dictionary[String, Dictionary] = {}


static func tools() -> Array[String]:
	return Policies.by_tool.keys()


static func policy_of(tool: String) -> _Policy:
	return Policies.by_tool.get(tool)


## The validated arguments, with their defaults.
static func check_call(tool: String, arguments: Variant, reply: _Reply) -> Dictionary:
	if not _shapes.has(tool):
		if policy_of(tool) == null:
			var text := 'This addon has no tool %s. Run "worldkit-mcp init" and reload the project.'
			reply.fail(Codes.UNKNOWN_TOOL, text % tool)
			return {}
		_shapes[tool] = load(TOOL_SCRIPT % policy_of(tool).script_name).get(&"SHAPE")
	var checked: Variant = Validator.check(_shapes[tool], arguments, reply, "arguments")
	return {} if reply.failed else checked
