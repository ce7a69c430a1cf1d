# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The arguments and the result of godot_build_sprite_frames.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")

const _SheetLayout := preload("../types/sheet_layout.gd")


class _Animation extends "../types/record.gd":
	var name: String
	## Counted from 0, row by row.
	var frames: PackedInt64Array
	var fps: float = 8:
		set(given):
			fps = given
			has_fps = true
	var has_fps := false
	## Do not loop.
	var once: bool:
		set(given):
			once = given
			has_once = true
	var has_once := false

	func _init(p_name: String, p_frames: PackedInt64Array) -> void:
		name = p_name
		frames = p_frames

	static func from_json(json: Dictionary) -> _Animation:
		var record := new(json["name"], json["frames"])
		if json.has("fps"):
			record.fps = json["fps"]
		if json.has("once"):
			record.once = json["once"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["name"] = name
		json["frames"] = Array(frames)
		if has_fps:
			json["fps"] = fps
		if has_once:
			json["once"] = once
		return json


class _Args extends "../types/record.gd":
	var node_path: String
	var sheet_layout: _SheetLayout
	var frame_size: PackedInt64Array
	var animations: Array[_Animation]
	var autoplay: String:
		set(given):
			autoplay = given
			has_autoplay = true
	var has_autoplay := false
	## A new .tres file to keep it in, so that others can share it.
	var save_path: String:
		set(given):
			save_path = given
			has_save_path = true
	var has_save_path := false
	## context.scene_token
	var expected_scene_token: String

	func _init(p_node_path: String, p_sheet_layout: _SheetLayout, p_frame_size: PackedInt64Array, p_animations: Array[_Animation], p_expected_scene_token: String) -> void:
		node_path = p_node_path
		sheet_layout = p_sheet_layout
		frame_size = p_frame_size
		animations = p_animations
		expected_scene_token = p_expected_scene_token

	static func from_json(json: Dictionary) -> _Args:
		var record := new(json["node_path"], _SheetLayout.from_json(json), json["frame_size"], _records(json["animations"], _Animation), json["expected_scene_token"])
		if json.has("autoplay"):
			record.autoplay = json["autoplay"]
		if json.has("save_path"):
			record.save_path = json["save_path"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["node_path"] = node_path
		json.merge(sheet_layout.to_json())
		json["frame_size"] = Array(frame_size)
		json["animations"] = to_jsons(animations)
		if has_autoplay:
			json["autoplay"] = autoplay
		if has_save_path:
			json["save_path"] = save_path
		json["expected_scene_token"] = expected_scene_token
		return json


class _Result extends "../types/record.gd":
	var path: String
	## Frames in the animations that were built.
	var frame_count: int
	## Frames in the sheet.
	var sheet_frame_count: int:
		set(given):
			sheet_frame_count = given
			has_sheet_frame_count = true
	var has_sheet_frame_count := false

	func _init(p_path: String, p_frame_count: int) -> void:
		path = p_path
		frame_count = p_frame_count

	static func from_json(json: Dictionary) -> _Result:
		var record := new(json["path"], json["frame_count"])
		if json.has("sheet_frame_count"):
			record.sheet_frame_count = json["sheet_frame_count"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["path"] = path
		json["frame_count"] = frame_count
		if has_sheet_frame_count:
			json["sheet_frame_count"] = sheet_frame_count
		return json


## What the validator checks the arguments against.
const SHAPE := {"kind":"object","fields":{"node_path":{"required":true,"kind":"string","max":4096,"format":"node_path"},"texture_path":{"required":true,"kind":"string","max":4096,"format":"file_path"},"margins":{"kind":"array","min":2,"max":2,"items":{"kind":"integer","min":0,"max":32767}},"separation":{"kind":"array","min":2,"max":2,"items":{"kind":"integer","min":0,"max":32767}},"frame_size":{"required":true,"kind":"array","min":2,"max":2,"items":{"kind":"integer","min":1,"max":32767}},"animations":{"required":true,"kind":"array","min":1,"max":256,"items":{"kind":"object","fields":{"name":{"required":true,"kind":"string","min":1,"max":4096},"frames":{"required":true,"kind":"array","min":1,"max":4096,"items":{"kind":"integer","min":0}},"fps":{"default":8,"kind":"number","min":0.001},"once":{"kind":"boolean"}}}},"autoplay":{"kind":"string","min":1,"max":4096},"save_path":{"kind":"string","max":4096,"format":"file_path"},"expected_scene_token":{"required":true,"kind":"string","min":1,"max":4096}}}
