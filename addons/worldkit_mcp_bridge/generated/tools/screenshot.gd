# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The arguments and the result of godot_screenshot.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")

const _Enums := preload("../types/enums.gd")
const _PictureCamera := preload("../types/picture_camera.gd")
const _PicturePanel := preload("../types/picture_panel.gd")
const _PictureName := preload("../types/picture_name.gd")


class _Args extends "../types/record.gd":
	## game: the running game.
	var target: _Enums._Target = _Enums._Target.EDITOR:
		set(given):
			target = given
			has_target = true
	var has_target := false
	## Scene, model, image, TileSet, material…
	var path: String:
		set(given):
			path = given
			has_path = true
	var has_path := false
	## Frame this node.
	var node_path: String:
		set(given):
			node_path = given
			has_node_path = true
	var has_node_path := false
	## Show its resource.
	var property: String:
		set(given):
			property = given
			has_property = true
	var has_property := false
	var animation: String:
		set(given):
			animation = given
			has_animation = true
	var has_animation := false
	## For 3D.
	var view: _Enums._View = _Enums._View.ANGLED:
		set(given):
			view = given
			has_view = true
	var has_view := false
	var camera: _PictureCamera
	## 2D: x,y,w,h
	var area: PackedFloat64Array:
		set(given):
			area = given
			has_area = true
	var has_area := false
	## Cell w,h,gap,margin
	var grid: PackedInt64Array:
		set(given):
			grid = given
			has_grid = true
	var has_grid := false
	var overlays: Array[_Enums._Overlay]:
		set(given):
			overlays = given
			has_overlays = true
	var has_overlays := false
	## Of the game or animation.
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
		if json.has("path"):
			record.path = json["path"]
		if json.has("node_path"):
			record.node_path = json["node_path"]
		if json.has("property"):
			record.property = json["property"]
		if json.has("animation"):
			record.animation = json["animation"]
		if json.has("view"):
			record.view = _Enums.VIEW_WORDS.find(json["view"]) as _Enums._View
		if json.has("camera"):
			record.camera = _PictureCamera.from_json(json["camera"])
		if json.has("area"):
			record.area = json["area"]
		if json.has("grid"):
			record.grid = json["grid"]
		if json.has("overlays"):
			record.overlays = _members(json["overlays"], _Enums.OVERLAY_WORDS)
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
		if has_path:
			json["path"] = path
		if has_node_path:
			json["node_path"] = node_path
		if has_property:
			json["property"] = property
		if has_animation:
			json["animation"] = animation
		if has_view:
			json["view"] = _Enums.VIEW_WORDS[view]
		if camera != null:
			json["camera"] = camera.to_json()
		if has_area or not area.is_empty():
			json["area"] = Array(area)
		if has_grid or not grid.is_empty():
			json["grid"] = Array(grid)
		if has_overlays or not overlays.is_empty():
			json["overlays"] = _words(overlays, _Enums.OVERLAY_WORDS)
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
	## What a framed picture covers, in the world or the image.
	var area: String:
		set(given):
			area = given
			has_area = true
	var has_area := false
	## That of an angled 3D picture, to change and pass again.
	var camera: _PictureCamera
	## The frames in the picture, row by row.
	var picture_frames: PackedInt64Array:
		set(given):
			picture_frames = given
			has_picture_frames = true
	var has_picture_frames := false
	## Where each image, atlas or frame is in the picture: x, y, width and height.
	var panels: Array[_PicturePanel]:
		set(given):
			panels = given
			has_panels = true
	var has_panels := false
	## The nodes that the overlay names, and where they are in the picture.
	var names: Array[_PictureName]:
		set(given):
			names = given
			has_names = true
	var has_names := false

	func _init(p_width: int, p_height: int) -> void:
		width = p_width
		height = p_height

	static func from_json(json: Dictionary) -> _Result:
		var record := new(json["width"], json["height"])
		if json.has("area"):
			record.area = json["area"]
		if json.has("camera"):
			record.camera = _PictureCamera.from_json(json["camera"])
		if json.has("picture_frames"):
			record.picture_frames = json["picture_frames"]
		if json.has("panels"):
			record.panels = _records(json["panels"], _PicturePanel)
		if json.has("names"):
			record.names = _records(json["names"], _PictureName)
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["width"] = width
		json["height"] = height
		if has_area:
			json["area"] = area
		if camera != null:
			json["camera"] = camera.to_json()
		if has_picture_frames or not picture_frames.is_empty():
			json["picture_frames"] = Array(picture_frames)
		if has_panels or not panels.is_empty():
			json["panels"] = to_jsons(panels)
		if has_names or not names.is_empty():
			json["names"] = to_jsons(names)
		return json


## What the validator checks the arguments against.
const SHAPE := {"kind":"object","fields":{"target":{"kind":"enum","values":["editor","game"]},"path":{"kind":"string","max":4096,"format":"file_path"},"node_path":{"kind":"string","max":4096,"format":"node_path"},"property":{"kind":"string","min":1,"max":4096},"animation":{"kind":"string","min":1,"max":4096},"view":{"kind":"enum","values":["angled","front","side","top","camera"]},"camera":{"kind":"object","fields":{"position":{"kind":"array","min":3,"max":3,"items":{"kind":"number"}},"look_at":{"kind":"array","min":3,"max":3,"items":{"kind":"number"}},"fov":{"kind":"number"}}},"area":{"kind":"array","min":4,"max":4,"items":{"kind":"number"}},"grid":{"kind":"array","min":1,"max":4,"items":{"kind":"integer"}},"overlays":{"kind":"array","max":3,"items":{"kind":"enum","values":["names","collision","navigation"]}},"frames":{"default":1,"kind":"integer","min":1,"max":16},"interval":{"default":10,"kind":"integer","min":1,"max":600},"size":{"default":1024,"kind":"integer","min":64,"max":1920}}}
