# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The arguments and the result of godot_build_sprite_frames.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")

const _FrameSheet := preload("../types/frame_sheet.gd")


class _Animation extends "../types/record.gd":
	var name: String
	## Counted from 0, row by row. By default all of the sheet, or of the images.
	var frames: PackedInt64Array:
		set(given):
			frames = given
			has_frames = true
	var has_frames := false
	var frame_sheet: _FrameSheet
	## A file for each frame, in place of a sheet.
	var images: PackedStringArray:
		set(given):
			images = given
			has_images = true
	var has_images := false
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

	func _init(p_name: String, p_frame_sheet: _FrameSheet) -> void:
		name = p_name
		frame_sheet = p_frame_sheet

	static func from_json(json: Dictionary) -> _Animation:
		var record := new(json["name"], _FrameSheet.from_json(json))
		if json.has("frames"):
			record.frames = json["frames"]
		if json.has("images"):
			record.images = json["images"]
		if json.has("fps"):
			record.fps = json["fps"]
		if json.has("once"):
			record.once = json["once"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["name"] = name
		if has_frames or not frames.is_empty():
			json["frames"] = Array(frames)
		json.merge(frame_sheet.to_json())
		if has_images or not images.is_empty():
			json["images"] = Array(images)
		if has_fps:
			json["fps"] = fps
		if has_once:
			json["once"] = once
		return json


class _Args extends "../types/record.gd":
	var node_path: String
	var frame_sheet: _FrameSheet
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

	func _init(p_node_path: String, p_frame_sheet: _FrameSheet, p_animations: Array[_Animation], p_expected_scene_token: String) -> void:
		node_path = p_node_path
		frame_sheet = p_frame_sheet
		animations = p_animations
		expected_scene_token = p_expected_scene_token

	static func from_json(json: Dictionary) -> _Args:
		var record := new(json["node_path"], _FrameSheet.from_json(json), _records(json["animations"], _Animation), json["expected_scene_token"])
		if json.has("autoplay"):
			record.autoplay = json["autoplay"]
		if json.has("save_path"):
			record.save_path = json["save_path"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["node_path"] = node_path
		json.merge(frame_sheet.to_json())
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
	## Frames in the call's own sheet.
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
const SHAPE := {"kind":"object","fields":{"node_path":{"required":true,"kind":"string","max":4096,"format":"node_path"},"texture_path":{"kind":"string","max":4096,"format":"file_path"},"margins":{"kind":"array","min":2,"max":2,"items":{"kind":"integer","min":0,"max":32767}},"separation":{"kind":"array","min":2,"max":2,"items":{"kind":"integer","min":0,"max":32767}},"frame_size":{"kind":"array","min":2,"max":2,"items":{"kind":"integer","min":1,"max":32767}},"animations":{"required":true,"kind":"array","min":1,"max":256,"items":{"kind":"object","fields":{"name":{"required":true,"kind":"string","min":1,"max":4096},"frames":{"kind":"array","min":1,"max":4096,"items":{"kind":"integer","min":0}},"texture_path":{"kind":"string","max":4096,"format":"file_path"},"margins":{"kind":"array","min":2,"max":2,"items":{"kind":"integer","min":0,"max":32767}},"separation":{"kind":"array","min":2,"max":2,"items":{"kind":"integer","min":0,"max":32767}},"frame_size":{"kind":"array","min":2,"max":2,"items":{"kind":"integer","min":1,"max":32767}},"images":{"kind":"array","max":4096,"items":{"kind":"string","max":4096,"format":"file_path"}},"fps":{"default":8,"kind":"number","min":0.001},"once":{"kind":"boolean"}}}},"autoplay":{"kind":"string","min":1,"max":4096},"save_path":{"kind":"string","max":4096,"format":"file_path"},"expected_scene_token":{"required":true,"kind":"string","min":1,"max":4096}}}
