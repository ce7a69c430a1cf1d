# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The arguments and the result of worldkit_status.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")

const _Enums := preload("../types/enums.gd")

enum _Cause { NO_PROJECT, PORT_TAKEN, CANNOT_PAIR, ADDON_MISSING, ADDON_DISABLED, ADDON_VERSION, EDITOR_CLOSED, EDITOR_TOO_OLD, EDITOR_STARTING, EDITOR_UNREACHABLE, SECRET_MISMATCH, ROOT_MISMATCH, LAUNCH_FAILED, PAUSED, RECOVERED_WORK, CLIENT_CONFIG, EDITOR_UNRECOGNISED }
const CAUSE_WORDS: Array[String] = ["no_project","port_taken","cannot_pair","addon_missing","addon_disabled","addon_version","editor_closed","editor_too_old","editor_starting","editor_unreachable","secret_mismatch","root_mismatch","launch_failed","paused","recovered_work","client_config","editor_unrecognised"]


class _Args extends "../types/record.gd":

	static func from_json(_json: Dictionary) -> _Args:
		var record := new()
		return record

	func to_json() -> Dictionary:
		var json := {}
		return json


class _Diagnosis extends "../types/record.gd":
	var cause: _Cause
	var message: String

	func _init(p_cause: _Cause, p_message: String) -> void:
		cause = p_cause
		message = p_message

	static func from_json(json: Dictionary) -> _Diagnosis:
		var record := new(CAUSE_WORDS.find(json["cause"]) as _Cause, json["message"])
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["cause"] = CAUSE_WORDS[cause]
		json["message"] = message
		return json


class _Result extends "../types/record.gd":
	var connected: bool
	## Connected, but not answering heartbeats.
	var busy: bool:
		set(given):
			busy = given
			has_busy = true
	var has_busy := false
	var session_id: String:
		set(given):
			session_id = given
			has_session_id = true
	var has_session_id := false
	var project_root: String:
		set(given):
			project_root = given
			has_project_root = true
	var has_project_root := false
	var server_version: String
	var protocol_version: int
	var godot_version: String:
		set(given):
			godot_version = given
			has_godot_version = true
	var has_godot_version := false
	var addon_version: String:
		set(given):
			addon_version = given
			has_addon_version = true
	var has_addon_version := false
	## The lower of the server's and the editor's level.
	var access: _Enums._Access
	var headless: bool:
		set(given):
			headless = given
			has_headless = true
	var has_headless := false
	## The user has paused all assistants.
	var paused: bool:
		set(given):
			paused = given
			has_paused = true
	var has_paused := false
	## What is wrong, each with its fix.
	var diagnosis: Array[_Diagnosis]:
		set(given):
			diagnosis = given
			has_diagnosis = true
	var has_diagnosis := false
	## Each private part of this editor that the addon does not recognise, and what that costs.
	var lost_features: PackedStringArray:
		set(given):
			lost_features = given
			has_lost_features = true
	var has_lost_features := false
	## The tools that can be called.
	var capabilities: PackedStringArray
	var limits: Dictionary

	func _init(p_connected: bool, p_server_version: String, p_protocol_version: int, p_access: _Enums._Access, p_capabilities: PackedStringArray, p_limits: Dictionary) -> void:
		connected = p_connected
		server_version = p_server_version
		protocol_version = p_protocol_version
		access = p_access
		capabilities = p_capabilities
		limits = p_limits

	static func from_json(json: Dictionary) -> _Result:
		var record := new(json["connected"], json["server_version"], json["protocol_version"], _Enums.ACCESS_WORDS.find(json["access"]) as _Enums._Access, json["capabilities"], json["limits"])
		if json.has("busy"):
			record.busy = json["busy"]
		if json.has("session_id"):
			record.session_id = json["session_id"]
		if json.has("project_root"):
			record.project_root = json["project_root"]
		if json.has("godot_version"):
			record.godot_version = json["godot_version"]
		if json.has("addon_version"):
			record.addon_version = json["addon_version"]
		if json.has("headless"):
			record.headless = json["headless"]
		if json.has("paused"):
			record.paused = json["paused"]
		if json.has("diagnosis"):
			record.diagnosis = _records(json["diagnosis"], _Diagnosis)
		if json.has("lost_features"):
			record.lost_features = json["lost_features"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["connected"] = connected
		if has_busy:
			json["busy"] = busy
		if has_session_id:
			json["session_id"] = session_id
		if has_project_root:
			json["project_root"] = project_root
		json["server_version"] = server_version
		json["protocol_version"] = protocol_version
		if has_godot_version:
			json["godot_version"] = godot_version
		if has_addon_version:
			json["addon_version"] = addon_version
		json["access"] = _Enums.ACCESS_WORDS[access]
		if has_headless:
			json["headless"] = headless
		if has_paused:
			json["paused"] = paused
		if has_diagnosis or not diagnosis.is_empty():
			json["diagnosis"] = to_jsons(diagnosis)
		if has_lost_features or not lost_features.is_empty():
			json["lost_features"] = Array(lost_features)
		json["capabilities"] = Array(capabilities)
		json["limits"] = limits
		return json


## What the validator checks the arguments against.
const SHAPE := {"kind":"object","fields":{}}
