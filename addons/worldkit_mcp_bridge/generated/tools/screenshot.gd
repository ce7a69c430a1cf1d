# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The arguments and the result of godot_screenshot.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")

const _Enums := preload("../types/enums.gd")


class _Args extends "../types/record.gd":
	## game: the running game.
	var target: _Enums._Target = _Enums._Target.EDITOR:
		set(given):
			target = given
			has_target = true
	var has_target := false
	## Frame this node.
	var node_path: String:
		set(given):
			node_path = given
			has_node_path = true
	var has_node_path := false
	## For 3D.
	var view: _Enums._View = _Enums._View.ANGLED:
		set(given):
			view = given
			has_view = true
	var has_view := false
	## A contact sheet of the running game.
	var frames: int = 1:
		set(given):
			frames = given
			has_frames = true
	var has_frames := false
	var interval: int = 10:
		set(given):
			interval = given
			has_interval = true
	var has_interval := false
	## Longest side.
	var size: int = 1024:
		set(given):
			size = given
			has_size = true
	var has_size := false

	static func from_json(json: Dictionary) -> _Args:
		var record := new()
		if json.has("target"):
			record.target = _Enums.TARGET_WORDS.find(json["target"]) as _Enums._Target
		if json.has("node_path"):
			record.node_path = json["node_path"]
		if json.has("view"):
			record.view = _Enums.VIEW_WORDS.find(json["view"]) as _Enums._View
		if json.has("frames"):
			record.frames = json["frames"]
		if json.has("interval"):
			record.interval = json["interval"]
		if json.has("size"):
			record.size = json["size"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		if has_target:
			json["target"] = _Enums.TARGET_WORDS[target]
		if has_node_path:
			json["node_path"] = node_path
		if has_view:
			json["view"] = _Enums.VIEW_WORDS[view]
		if has_frames:
			json["frames"] = frames
		if has_interval:
			json["interval"] = interval
		if has_size:
			json["size"] = size
		return json


class _Result extends "../types/record.gd":
	var width: int
	var height: int
	## What a framed picture covers, in the world.
	var area: String:
		set(given):
			area = given
			has_area = true
	var has_area := false
	## The frames in the picture, row by row.
	var picture_frames: PackedInt64Array:
		set(given):
			picture_frames = given
			has_picture_frames = true
	var has_picture_frames := false

	func _init(p_width: int, p_height: int) -> void:
		width = p_width
		height = p_height

	static func from_json(json: Dictionary) -> _Result:
		var record := new(json["width"], json["height"])
		if json.has("area"):
			record.area = json["area"]
		if json.has("picture_frames"):
			record.picture_frames = json["picture_frames"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["width"] = width
		json["height"] = height
		if has_area:
			json["area"] = area
		if has_picture_frames or not picture_frames.is_empty():
			json["picture_frames"] = Array(picture_frames)
		return json


## What the validator checks the arguments against.
const SHAPE := {"kind":"object","fields":{"target":{"kind":"enum","values":["editor","game"]},"node_path":{"kind":"string","max":4096,"format":"node_path"},"view":{"kind":"enum","values":["angled","front","side","top","camera"]},"frames":{"default":1,"kind":"integer","min":1,"max":16},"interval":{"default":10,"kind":"integer","min":1,"max":600},"size":{"default":1024,"kind":"integer","min":64,"max":1920}}}
