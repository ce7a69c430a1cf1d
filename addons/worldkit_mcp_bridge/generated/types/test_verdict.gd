# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends "record.gd"
## The schema's test_verdict.

const _TestVerdict := preload("test_verdict.gd")
@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")

const _Enums := preload("enums.gd")

## The test's function, or the file's name without its extension.
var name: String
var path: String
## Where it failed, else where it is declared; 0 if neither is known.
var line: int
var kind: _Enums._TestKind
var passed: bool
## Skipped or pending, so it neither passed nor failed.
var skipped: bool:
	set(given):
		skipped = given
		has_skipped = true
var has_skipped := false
var message: String
var ms: int

func _init(p_name: String, p_path: String, p_line: int, p_kind: _Enums._TestKind, p_passed: bool, p_message: String, p_ms: int) -> void:
	name = p_name
	path = p_path
	line = p_line
	kind = p_kind
	passed = p_passed
	message = p_message
	ms = p_ms

static func from_json(json: Dictionary) -> _TestVerdict:
	var record := new(json["name"], json["path"], json["line"], _Enums.TEST_KIND_WORDS.find(json["kind"]) as _Enums._TestKind, json["passed"], json["message"], json["ms"])
	if json.has("skipped"):
		record.skipped = json["skipped"]
	return record

func to_json() -> Dictionary:
	var json := {}
	json["name"] = name
	json["path"] = path
	json["line"] = line
	json["kind"] = _Enums.TEST_KIND_WORDS[kind]
	json["passed"] = passed
	if has_skipped:
		json["skipped"] = skipped
	json["message"] = message
	json["ms"] = ms
	return json
