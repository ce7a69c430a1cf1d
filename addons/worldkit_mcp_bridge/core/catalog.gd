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


static func policy_of(tool: String) -> _Policy:
	return Policies.by_tool.get(tool)


## What the validator checks the arguments of a known tool against.
static func shape_of(tool: String) -> Dictionary:
	if not _shapes.has(tool):
		_shapes[tool] = load(TOOL_SCRIPT % policy_of(tool).script_name).get(&"SHAPE")
	return _shapes[tool]


## The validated arguments, with their defaults.
static func check_call(tool: String, arguments: Variant, reply: _Reply) -> Dictionary:
	if policy_of(tool) == null:
		var text := 'This addon has no tool %s. Run "worldkit-mcp init" and reload the project.'
		reply.fail(Codes.UNKNOWN_TOOL, text % tool)
		return {}
	var checked: Variant = Validator.check(shape_of(tool), arguments, reply, "arguments")
	return {} if reply.failed else checked
