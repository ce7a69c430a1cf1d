# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends "record.gd"
## The schema's step_input.

const _StepInput := preload("step_input.gd")
@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")


var action: String:
	set(given):
		action = given
		has_action = true
var has_action := false
## Or a key or button: "Ctrl+S", "mouse_left", "joy_a", "joy_left_x-", "touch".
var event: String:
	set(given):
		event = given
		has_event = true
var has_event := false
## Or text to type.
var text: String:
	set(given):
		text = given
		has_text = true
var has_text := false
## Or a Control to click.
var click: String:
	set(given):
		click = given
		has_click = true
var has_click := false
## Mouse [x, y] in the viewport.
var position: PackedFloat64Array:
	set(given):
		position = given
		has_position = true
var has_position := false
## Relative mouse motion.
var motion: PackedFloat64Array:
	set(given):
		motion = given
		has_motion = true
var has_motion := false
## When, from the step's start.
var frame: int:
	set(given):
		frame = given
		has_frame = true
var has_frame := false
## Frames held, by default 1.
var hold: int:
	set(given):
		hold = given
		has_hold = true
var has_hold := false
var strength: float:
	set(given):
		strength = given
		has_strength = true
var has_strength := false
var repeat: int:
	set(given):
		repeat = given
		has_repeat = true
var has_repeat := false
var every: int:
	set(given):
		every = given
		has_every = true
var has_every := false

static func from_json(json: Dictionary) -> _StepInput:
	var record := new()
	if json.has("action"):
		record.action = json["action"]
	if json.has("event"):
		record.event = json["event"]
	if json.has("text"):
		record.text = json["text"]
	if json.has("click"):
		record.click = json["click"]
	if json.has("position"):
		record.position = json["position"]
	if json.has("motion"):
		record.motion = json["motion"]
	if json.has("frame"):
		record.frame = json["frame"]
	if json.has("hold"):
		record.hold = json["hold"]
	if json.has("strength"):
		record.strength = json["strength"]
	if json.has("repeat"):
		record.repeat = json["repeat"]
	if json.has("every"):
		record.every = json["every"]
	return record

func to_json() -> Dictionary:
	var json := {}
	if has_action:
		json["action"] = action
	if has_event:
		json["event"] = event
	if has_text:
		json["text"] = text
	if has_click:
		json["click"] = click
	if has_position or not position.is_empty():
		json["position"] = Array(position)
	if has_motion or not motion.is_empty():
		json["motion"] = Array(motion)
	if has_frame:
		json["frame"] = frame
	if has_hold:
		json["hold"] = hold
	if has_strength:
		json["strength"] = strength
	if has_repeat:
		json["repeat"] = repeat
	if has_every:
		json["every"] = every
	return json
