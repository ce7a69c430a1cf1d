# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends "record.gd"
## The schema's condition.

const _Condition := preload("condition.gd")
@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")


enum _Comparison { EQUAL, NOT_EQUAL, LESS, LESS_OR_EQUAL, GREATER, GREATER_OR_EQUAL, EXISTS, ABSENT }
const COMPARISON_WORDS: Array[String] = ["==","!=","<","<=",">",">=","exists","absent"]

var node_path: String:
	set(given):
		node_path = given
		has_node_path = true
var has_node_path := false
var property: String:
	set(given):
		property = given
		has_property = true
var has_property := false
var comparison: _Comparison = _Comparison.EQUAL:
	set(given):
		comparison = given
		has_comparison = true
var has_comparison := false
## As text.
var value: Variant:
	set(given):
		value = given
		has_value = true
var has_value := false
var tolerance: float:
	set(given):
		tolerance = given
		has_tolerance = true
var has_tolerance := false
## Or: this signal fired.
var signal_: String:
	set(given):
		signal_ = given
		has_signal_ = true
var has_signal_ := false

static func from_json(json: Dictionary) -> _Condition:
	var record := new()
	if json.has("node_path"):
		record.node_path = json["node_path"]
	if json.has("property"):
		record.property = json["property"]
	if json.has("comparison"):
		record.comparison = COMPARISON_WORDS.find(json["comparison"]) as _Comparison
	if json.has("value"):
		record.value = json["value"]
	if json.has("tolerance"):
		record.tolerance = json["tolerance"]
	if json.has("signal"):
		record.signal_ = json["signal"]
	return record

func to_json() -> Dictionary:
	var json := {}
	if has_node_path:
		json["node_path"] = node_path
	if has_property:
		json["property"] = property
	if has_comparison:
		json["comparison"] = COMPARISON_WORDS[comparison]
	if has_value:
		json["value"] = value
	if has_tolerance:
		json["tolerance"] = tolerance
	if has_signal_:
		json["signal"] = signal_
	return json
