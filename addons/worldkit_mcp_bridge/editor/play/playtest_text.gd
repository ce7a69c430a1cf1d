@tool
extends RefCounted
## Reads a playtest from its JSON: the arguments of godot_playtest, and a version.

const Codes := preload("../../generated/codes.gd")
const Limits := preload("../../generated/limits.gd")
const Playtest := preload("../../generated/tools/playtest.gd")
const _PlaytestPlan := preload("../../generated/types/playtest_plan.gd")
const _Reply := preload("../../core/reply.gd")
const Validator := preload("../../core/validator.gd")

## The arguments that a file does not hold. Most say how to run a test, and are no part of it.
const UNSTORED: Array[String] = [
	"source", "path", "save_path", "headless", "user_data", "update_snapshots", "real_time"
]

static var _signs := RegEx.create_from_string(
	r'(?s)^(?=.*"version")(?=.*"steps").*"(?:scene_path|node_path|until|expect|inputs|frames)"'
)


## Whether a text is meant as one, however broken it is.
static func looks_like_one(text: String) -> bool:
	return text.contains('"steps"') and _signs.search(text) != null


## A failure's details have the `line` of a syntax error.
static func parse(text: String, reply: _Reply) -> _PlaytestPlan:
	var json := JSON.new()
	if json.parse(text) != OK:
		var line := json.get_error_line() + 1
		var fault := "%s in line %d." % [json.get_error_message(), line]
		reply.fail(Codes.LOAD_FAILED, fault, {"line": line})
		return null
	var stored: Dictionary = json.data if json.data is Dictionary else {}
	return plan_of(stored, true, reply)


## [param stored] loses its version. That of a scripted playtest has no steps.
static func plan_of(stored: Dictionary, has_steps: bool, reply: _Reply) -> _PlaytestPlan:
	var version: Variant = stored.get("version")
	if version is float and version > Limits.PLAYTEST_VERSION:
		reply.fail(Codes.LOAD_FAILED, "it is of a newer version. Upgrade worldkit-mcp.")
	elif not is_same(version, float(Limits.PLAYTEST_VERSION)) or stored.has("steps") != has_steps:
		var fault := 'it must be an object with "version": %d and %s"steps".'
		reply.fail(Codes.LOAD_FAILED, fault % [Limits.PLAYTEST_VERSION, "" if has_steps else "no "])
	stored.erase("version")
	var shape: Dictionary = Playtest.SHAPE
	var fields: Dictionary = shape.fields
	fields = fields.duplicate()
	for key in UNSTORED:
		fields.erase(key)
	stored = Validator.check(shape.merged({"fields": fields}, true), stored, reply, "it")
	return null if reply.failed else _PlaytestPlan.from_json(stored)
