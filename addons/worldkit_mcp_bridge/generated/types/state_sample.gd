# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends "record.gd"
## The schema's state_sample.

const _StateSample := preload("state_sample.gd")
@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")

const _StepInput := preload("step_input.gd")

var frame: int
## The scene, and the squares that its players are in.
var place: String
## Of the first player.
var position: Variant
## The values that differ from the sample before.
var changes: Dictionary
## No player is in the middle of a jump.
var is_settled: bool
## From the goal. Negative if that cannot be measured.
var distance: float
## The clicks that are possible, if they have changed.
var buttons: Array[_StepInput]:
	set(given):
		buttons = given
		has_buttons = true
var has_buttons := false

func _init(p_frame: int, p_place: String, p_position: Variant, p_changes: Dictionary, p_is_settled: bool, p_distance: float) -> void:
	frame = p_frame
	place = p_place
	position = p_position
	changes = p_changes
	is_settled = p_is_settled
	distance = p_distance

static func from_json(json: Dictionary) -> _StateSample:
	var record := new(json["frame"], json["place"], json["position"], json["changes"], json["is_settled"], json["distance"])
	if json.has("buttons"):
		record.buttons = _records(json["buttons"], _StepInput)
	return record

func to_json() -> Dictionary:
	var json := {}
	json["frame"] = frame
	json["place"] = place
	json["position"] = position
	json["changes"] = changes
	json["is_settled"] = is_settled
	json["distance"] = distance
	if has_buttons or not buttons.is_empty():
		json["buttons"] = to_jsons(buttons)
	return json
