# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The arguments and the result of godot_connect_signal.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")



class _Args extends "../types/record.gd":
	var node_path: String
	var signal_: String
	var receiver_path: String
	var method: String
	## Values as text, passed after the signal's own.
	var binds: Array:
		set(given):
			binds = given
			has_binds = true
	var has_binds := false
	## How many of the signal's last arguments to drop.
	var unbinds: int:
		set(given):
			unbinds = given
			has_unbinds = true
	var has_unbinds := false
	var deferred: bool:
		set(given):
			deferred = given
			has_deferred = true
	var has_deferred := false
	var one_shot: bool:
		set(given):
			one_shot = given
			has_one_shot = true
	var has_one_shot := false
	var remove: bool:
		set(given):
			remove = given
			has_remove = true
	var has_remove := false
	## context.scene_token
	var expected_scene_token: String

	func _init(p_node_path: String, p_signal_: String, p_receiver_path: String, p_method: String, p_expected_scene_token: String) -> void:
		node_path = p_node_path
		signal_ = p_signal_
		receiver_path = p_receiver_path
		method = p_method
		expected_scene_token = p_expected_scene_token

	static func from_json(json: Dictionary) -> _Args:
		var record := new(json["node_path"], json["signal"], json["receiver_path"], json["method"], json["expected_scene_token"])
		if json.has("binds"):
			record.binds = json["binds"]
		if json.has("unbinds"):
			record.unbinds = json["unbinds"]
		if json.has("deferred"):
			record.deferred = json["deferred"]
		if json.has("one_shot"):
			record.one_shot = json["one_shot"]
		if json.has("remove"):
			record.remove = json["remove"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["node_path"] = node_path
		json["signal"] = signal_
		json["receiver_path"] = receiver_path
		json["method"] = method
		if has_binds or not binds.is_empty():
			json["binds"] = binds
		if has_unbinds:
			json["unbinds"] = unbinds
		if has_deferred:
			json["deferred"] = deferred
		if has_one_shot:
			json["one_shot"] = one_shot
		if has_remove:
			json["remove"] = remove
		json["expected_scene_token"] = expected_scene_token
		return json


class _Result extends "../types/record.gd":
	var connected: bool
	var changed: bool

	func _init(p_connected: bool, p_changed: bool) -> void:
		connected = p_connected
		changed = p_changed

	static func from_json(json: Dictionary) -> _Result:
		var record := new(json["connected"], json["changed"])
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["connected"] = connected
		json["changed"] = changed
		return json


## What the validator checks the arguments against.
const SHAPE := {"kind":"object","fields":{"node_path":{"required":true,"kind":"string","max":4096,"format":"node_path"},"signal":{"required":true,"kind":"string","min":1,"max":4096},"receiver_path":{"required":true,"kind":"string","max":4096,"format":"node_path"},"method":{"required":true,"kind":"string","min":1,"max":4096},"binds":{"kind":"array","max":256,"items":{"kind":"value"}},"unbinds":{"kind":"integer","min":0},"deferred":{"kind":"boolean"},"one_shot":{"kind":"boolean"},"remove":{"kind":"boolean"},"expected_scene_token":{"required":true,"kind":"string","min":1,"max":4096}}}
