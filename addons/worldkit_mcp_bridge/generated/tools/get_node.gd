# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The arguments and the result of godot_get_node.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")

const _Enums := preload("../types/enums.gd")
const _NodeRow := preload("../types/node_row.gd")
const _IncomingSignal := preload("../types/incoming_signal.gd")
const _EngineState := preload("../types/engine_state.gd")
const _AnimationSummary := preload("../types/animation_summary.gd")
const _AnimationSpec := preload("../types/animation_spec.gd")


class _Args extends "../types/record.gd":
	var node_path: String
	## Read these too, in the same call.
	var more_paths: PackedStringArray:
		set(given):
			more_paths = given
			has_more_paths = true
	var has_more_paths := false
	## A scene file, open or not; by default the edited one.
	var scene: String:
		set(given):
			scene = given
			has_scene = true
	var has_scene := false
	## Names such as "position" or "shape:size"; "*" for all.
	var properties: PackedStringArray:
		set(given):
			properties = given
			has_properties = true
	var has_properties := false
	## The cells to read: [x, y, width, height], or six numbers in 3D.
	var region: PackedInt64Array:
		set(given):
			region = given
			has_region = true
	var has_region := false
	## Read this animation whole.
	var animation: String:
		set(given):
			animation = given
			has_animation = true
	var has_animation := false
	## next_key of a long animation.
	var first_key: int:
		set(given):
			first_key = given
			has_first_key = true
	var has_first_key := false
	## game: the running game.
	var target: _Enums._Target = _Enums._Target.EDITOR:
		set(given):
			target = given
			has_target = true
	var has_target := false

	func _init(p_node_path: String) -> void:
		node_path = p_node_path

	static func from_json(json: Dictionary) -> _Args:
		var record := new(json["node_path"])
		if json.has("more_paths"):
			record.more_paths = json["more_paths"]
		if json.has("scene"):
			record.scene = json["scene"]
		if json.has("properties"):
			record.properties = json["properties"]
		if json.has("region"):
			record.region = json["region"]
		if json.has("animation"):
			record.animation = json["animation"]
		if json.has("first_key"):
			record.first_key = json["first_key"]
		if json.has("target"):
			record.target = _Enums.TARGET_WORDS.find(json["target"]) as _Enums._Target
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["node_path"] = node_path
		if has_more_paths or not more_paths.is_empty():
			json["more_paths"] = Array(more_paths)
		if has_scene:
			json["scene"] = scene
		if has_properties or not properties.is_empty():
			json["properties"] = Array(properties)
		if has_region or not region.is_empty():
			json["region"] = Array(region)
		if has_animation:
			json["animation"] = animation
		if has_first_key:
			json["first_key"] = first_key
		if has_target:
			json["target"] = _Enums.TARGET_WORDS[target]
		return json


class _Signal extends "../types/record.gd":
	var signal_: String
	var receiver_path: String
	var method: String
	## A script of the game made this connection.
	var in_code: bool:
		set(given):
			in_code = given
			has_in_code = true
	var has_in_code := false
	## Godot cannot make this connection, and a save would drop it.
	var broken: bool:
		set(given):
			broken = given
			has_broken = true
	var has_broken := false

	func _init(p_signal_: String, p_receiver_path: String, p_method: String) -> void:
		signal_ = p_signal_
		receiver_path = p_receiver_path
		method = p_method

	static func from_json(json: Dictionary) -> _Signal:
		var record := new(json["signal"], json["receiver_path"], json["method"])
		if json.has("in_code"):
			record.in_code = json["in_code"]
		if json.has("broken"):
			record.broken = json["broken"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["signal"] = signal_
		json["receiver_path"] = receiver_path
		json["method"] = method
		if has_in_code:
			json["in_code"] = in_code
		if has_broken:
			json["broken"] = broken
		return json


class _Cells extends "../types/record.gd":
	var origin: PackedInt64Array
	var map: PackedStringArray
	var legend: Dictionary

	func _init(p_origin: PackedInt64Array, p_map: PackedStringArray, p_legend: Dictionary) -> void:
		origin = p_origin
		map = p_map
		legend = p_legend

	static func from_json(json: Dictionary) -> _Cells:
		var record := new(json["origin"], json["map"], json["legend"])
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["origin"] = Array(origin)
		json["map"] = Array(map)
		json["legend"] = legend
		return json


class _Animation extends "../types/record.gd":
	var animation_spec: _AnimationSpec
	var next_key: int:
		set(given):
			next_key = given
			has_next_key = true
	var has_next_key := false

	func _init(p_animation_spec: _AnimationSpec) -> void:
		animation_spec = p_animation_spec

	static func from_json(json: Dictionary) -> _Animation:
		var record := new(_AnimationSpec.from_json(json))
		if json.has("next_key"):
			record.next_key = json["next_key"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		json.merge(animation_spec.to_json())
		if has_next_key:
			json["next_key"] = next_key
		return json


class _Unread extends "../types/record.gd":
	var path: String
	var reason: String

	func _init(p_path: String, p_reason: String) -> void:
		path = p_path
		reason = p_reason

	static func from_json(json: Dictionary) -> _Unread:
		var record := new(json["path"], json["reason"])
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["path"] = path
		json["reason"] = reason
		return json


class _Result extends "../types/record.gd":
	var node_row: _NodeRow
	var properties: Dictionary
	var groups: PackedStringArray
	var signals: Array[_Signal]
	## The connections that lead to this node; in the editor, the saved ones.
	var incoming: Array[_IncomingSignal]:
		set(given):
			incoming = given
			has_incoming = true
	var has_incoming := false
	## In the game: the script variables of the objects in `properties`, such as "stats:hp".
	var variables: Dictionary:
		set(given):
			variables = given
			has_variables = true
	var has_variables := false
	## In the game, for "@root".
	var engine: _EngineState
	## A global Rect2 or AABB around the node and its visible branch; a Control's own.
	var bounds: String:
		set(given):
			bounds = given
			has_bounds = true
	var has_bounds := false
	## The branch is too large to measure whole.
	var bounds_truncated: bool:
		set(given):
			bounds_truncated = given
			has_bounds_truncated = true
	var has_bounds_truncated := false
	## Position and size of the cells in use.
	var used_region: PackedInt64Array:
		set(given):
			used_region = given
			has_used_region = true
	var has_used_region := false
	## The first of the tiles that can be painted.
	var palette: PackedStringArray:
		set(given):
			palette = given
			has_palette = true
	var has_palette := false
	## Arguments for godot_paint_cells.
	var cells: _Cells
	var animations: Array[_AnimationSummary]:
		set(given):
			animations = given
			has_animations = true
	var has_animations := false
	## Arguments for godot_set_animation, unless it has next_key and so is only a part.
	var animation: _Animation
	## A result like this one for each of `more_paths`.
	var more: Array:
		set(given):
			more = given
			has_more = true
	var has_more := false
	## Those of `more_paths` that failed, or did not fit.
	var unread: Array[_Unread]:
		set(given):
			unread = given
			has_unread = true
	var has_unread := false

	func _init(p_node_row: _NodeRow, p_properties: Dictionary, p_groups: PackedStringArray, p_signals: Array[_Signal]) -> void:
		node_row = p_node_row
		properties = p_properties
		groups = p_groups
		signals = p_signals

	static func from_json(json: Dictionary) -> _Result:
		var record := new(_NodeRow.from_json(json), json["properties"], json["groups"], _records(json["signals"], _Signal))
		if json.has("incoming"):
			record.incoming = _records(json["incoming"], _IncomingSignal)
		if json.has("variables"):
			record.variables = json["variables"]
		if json.has("engine"):
			record.engine = _EngineState.from_json(json["engine"])
		if json.has("bounds"):
			record.bounds = json["bounds"]
		if json.has("bounds_truncated"):
			record.bounds_truncated = json["bounds_truncated"]
		if json.has("used_region"):
			record.used_region = json["used_region"]
		if json.has("palette"):
			record.palette = json["palette"]
		if json.has("cells"):
			record.cells = _Cells.from_json(json["cells"])
		if json.has("animations"):
			record.animations = _records(json["animations"], _AnimationSummary)
		if json.has("animation"):
			record.animation = _Animation.from_json(json["animation"])
		if json.has("more"):
			record.more = json["more"]
		if json.has("unread"):
			record.unread = _records(json["unread"], _Unread)
		return record

	func to_json() -> Dictionary:
		var json := {}
		json.merge(node_row.to_json())
		json["properties"] = properties
		json["groups"] = Array(groups)
		json["signals"] = to_jsons(signals)
		if has_incoming or not incoming.is_empty():
			json["incoming"] = to_jsons(incoming)
		if has_variables or not variables.is_empty():
			json["variables"] = variables
		if engine != null:
			json["engine"] = engine.to_json()
		if has_bounds:
			json["bounds"] = bounds
		if has_bounds_truncated:
			json["bounds_truncated"] = bounds_truncated
		if has_used_region or not used_region.is_empty():
			json["used_region"] = Array(used_region)
		if has_palette or not palette.is_empty():
			json["palette"] = Array(palette)
		if cells != null:
			json["cells"] = cells.to_json()
		if has_animations or not animations.is_empty():
			json["animations"] = to_jsons(animations)
		if animation != null:
			json["animation"] = animation.to_json()
		if has_more or not more.is_empty():
			json["more"] = more
		if has_unread or not unread.is_empty():
			json["unread"] = to_jsons(unread)
		return json


## What the validator checks the arguments against.
const SHAPE := {"kind":"object","fields":{"node_path":{"required":true,"kind":"string","max":4096,"format":"node_path"},"more_paths":{"kind":"array","max":32,"items":{"kind":"string","max":4096,"format":"node_path"}},"scene":{"kind":"string","max":4096,"format":"file_path"},"properties":{"kind":"array","max":256,"items":{"kind":"string","min":1,"max":4096}},"region":{"kind":"array","items":{"kind":"integer"}},"animation":{"kind":"string","min":1,"max":4096},"first_key":{"kind":"integer","min":0},"target":{"kind":"enum","values":["editor","game"]}}}
