# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The arguments and the result of the probe's call status.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")



class _Args extends "../types/record.gd":

	static func from_json(_json: Dictionary) -> _Args:
		var record := new()
		return record

	func to_json() -> Dictionary:
		var json := {}
		return json


class _Result extends "../types/record.gd":
	## Physics frames since the game started.
	var frame: int
	var frozen: bool

	func _init(p_frame: int, p_frozen: bool) -> void:
		frame = p_frame
		frozen = p_frozen

	static func from_json(json: Dictionary) -> _Result:
		var record := new(json["frame"], json["frozen"])
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["frame"] = frame
		json["frozen"] = frozen
		return json

