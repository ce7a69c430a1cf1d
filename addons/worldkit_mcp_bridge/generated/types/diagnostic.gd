# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends "record.gd"
## The schema's diagnostic.

const _Diagnostic := preload("diagnostic.gd")
@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")


enum _Severity { WARNING, ERROR }
const SEVERITY_WORDS: Array[String] = ["warning","error"]

enum _Kind { SCRIPT, SHADER, SCENE, DEPENDENCY, NODE_PATH, ANIMATION_TRACK, CONNECTION, INPUT_ACTION, SHAPE, PROPERTY, MEMBER, ARGUMENTS, ANIMATION, STATE, GROUP, BUS, THEME, SHADER_PARAMETER, TRANSLATION, PLAYTEST, UID, FILE, CSHARP }
const KIND_WORDS: Array[String] = ["script","shader","scene","dependency","node_path","animation_track","connection","input_action","shape","property","member","arguments","animation","state","group","bus","theme","shader_parameter","translation","playtest","uid","file","csharp"]

var path: String
## From 1; 0 in a binary or unsaved scene.
var line: int
var severity: _Severity
var kind: _Kind
var message: String

func _init(p_path: String, p_line: int, p_severity: _Severity, p_kind: _Kind, p_message: String) -> void:
	path = p_path
	line = p_line
	severity = p_severity
	kind = p_kind
	message = p_message

static func from_json(json: Dictionary) -> _Diagnostic:
	var record := new(json["path"], json["line"], SEVERITY_WORDS.find(json["severity"]) as _Severity, KIND_WORDS.find(json["kind"]) as _Kind, json["message"])
	return record

func to_json() -> Dictionary:
	var json := {}
	json["path"] = path
	json["line"] = line
	json["severity"] = SEVERITY_WORDS[severity]
	json["kind"] = KIND_WORDS[kind]
	json["message"] = message
	return json
