# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The arguments and the result of the probe's call set_frozen.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")



class _Args extends "../types/record.gd":
	var frozen: bool

	func _init(p_frozen: bool) -> void:
		frozen = p_frozen

	static func from_json(json: Dictionary) -> _Args:
		var record := new(json["frozen"])
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["frozen"] = frozen
		return json


class _Result extends "../types/record.gd":
	## Physics frames since the game started.
	var frame: int

	func _init(p_frame: int) -> void:
		frame = p_frame

	static func from_json(json: Dictionary) -> _Result:
		var record := new(json["frame"])
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["frame"] = frame
		return json

