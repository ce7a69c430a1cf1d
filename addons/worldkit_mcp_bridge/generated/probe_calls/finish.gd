# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The arguments and the result of the probe's call finish.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")



class _Args extends "../types/record.gd":

	static func from_json(_json: Dictionary) -> _Args:
		var record := new()
		return record

	func to_json() -> Dictionary:
		var json := {}
		return json


class _Result extends "../types/record.gd":

	static func from_json(_json: Dictionary) -> _Result:
		var record := new()
		return record

	func to_json() -> Dictionary:
		var json := {}
		return json

