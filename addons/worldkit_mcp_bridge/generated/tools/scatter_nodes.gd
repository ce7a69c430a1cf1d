# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The arguments and the result of godot_scatter_nodes.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")

const _Landing := preload("../types/landing.gd")


class _Args extends "../types/record.gd":
	var scene_path: String
	var parent_path: String = ".":
		set(given):
			parent_path = given
			has_parent_path = true
	var has_parent_path := false
	## A grid or path may give spacing instead.
	var count: int:
		set(given):
			count = given
			has_count = true
	var has_count := false
	## Global, like bounds, as text: [x, y, width, height]; in 3D [x, z, width, depth] or an AABB's six numbers.
	var area: Variant:
		set(given):
			area = given
			has_area = true
	var has_area := false
	var seed: int = 0:
		set(given):
			seed = given
			has_seed = true
	var has_seed := false
	var grid: bool:
		set(given):
			grid = given
			has_grid = true
	var has_grid := false
	## A Path2D or Path3D, in place of area.
	var along: String:
		set(given):
			along = given
			has_along = true
	var has_along := false
	## Least distance at random, else the step.
	var spacing: float:
		set(given):
			spacing = given
			has_spacing = true
	var has_spacing := false
	## Degrees either way; about Y in 3D.
	var max_turn: float:
		set(given):
			max_turn = given
			has_max_turn = true
	var has_max_turn := false
	var min_scale: float:
		set(given):
			min_scale = given
			has_min_scale = true
	var has_min_scale := false
	var max_scale: float:
		set(given):
			max_scale = given
			has_max_scale = true
	var has_max_scale := false
	## Let them fall onto the surfaces of this branch.
	var drop_onto: String:
		set(given):
			drop_onto = given
			has_drop_onto = true
	var has_drop_onto := false
	## Then raise them by this much.
	var lift: float:
		set(given):
			lift = given
			has_lift = true
	var has_lift := false
	## Face along the path, and tilt with the surface.
	var align: bool:
		set(given):
			align = given
			has_align = true
	var has_align := false
	## Pack only their meshes or sprites into a MultiMesh.
	var multimesh: bool:
		set(given):
			multimesh = given
			has_multimesh = true
	var has_multimesh := false
	var name: String:
		set(given):
			name = given
			has_name = true
	var has_name := false
	## context.scene_token
	var expected_scene_token: String

	func _init(p_scene_path: String, p_expected_scene_token: String) -> void:
		scene_path = p_scene_path
		expected_scene_token = p_expected_scene_token

	static func from_json(json: Dictionary) -> _Args:
		var record := new(json["scene_path"], json["expected_scene_token"])
		if json.has("parent_path"):
			record.parent_path = json["parent_path"]
		if json.has("count"):
			record.count = json["count"]
		if json.has("area"):
			record.area = json["area"]
		if json.has("seed"):
			record.seed = json["seed"]
		if json.has("grid"):
			record.grid = json["grid"]
		if json.has("along"):
			record.along = json["along"]
		if json.has("spacing"):
			record.spacing = json["spacing"]
		if json.has("max_turn"):
			record.max_turn = json["max_turn"]
		if json.has("min_scale"):
			record.min_scale = json["min_scale"]
		if json.has("max_scale"):
			record.max_scale = json["max_scale"]
		if json.has("drop_onto"):
			record.drop_onto = json["drop_onto"]
		if json.has("lift"):
			record.lift = json["lift"]
		if json.has("align"):
			record.align = json["align"]
		if json.has("multimesh"):
			record.multimesh = json["multimesh"]
		if json.has("name"):
			record.name = json["name"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["scene_path"] = scene_path
		if has_parent_path:
			json["parent_path"] = parent_path
		if has_count:
			json["count"] = count
		if has_area:
			json["area"] = area
		if has_seed:
			json["seed"] = seed
		if has_grid:
			json["grid"] = grid
		if has_along:
			json["along"] = along
		if has_spacing:
			json["spacing"] = spacing
		if has_max_turn:
			json["max_turn"] = max_turn
		if has_min_scale:
			json["min_scale"] = min_scale
		if has_max_scale:
			json["max_scale"] = max_scale
		if has_drop_onto:
			json["drop_onto"] = drop_onto
		if has_lift:
			json["lift"] = lift
		if has_align:
			json["align"] = align
		if has_multimesh:
			json["multimesh"] = multimesh
		if has_name:
			json["name"] = name
		json["expected_scene_token"] = expected_scene_token
		return json


class _Node extends "../types/record.gd":
	var path: String
	var type: String

	func _init(p_path: String, p_type: String) -> void:
		path = p_path
		type = p_type

	static func from_json(json: Dictionary) -> _Node:
		var record := new(json["path"], json["type"])
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["path"] = path
		json["type"] = type
		return json


class _Result extends "../types/record.gd":
	## Instances placed.
	var count: int
	## The first new nodes.
	var nodes: Array[_Node]
	var truncated: bool
	## With drop_onto: where the instances landed, in their order, as many as fit.
	var landed: Array[_Landing]:
		set(given):
			landed = given
			has_landed = true
	var has_landed := false
	## Node → how many landed on it.
	var landed_on: Dictionary:
		set(given):
			landed_on = given
			has_landed_on = true
	var has_landed_on := false

	func _init(p_count: int, p_nodes: Array[_Node], p_truncated: bool) -> void:
		count = p_count
		nodes = p_nodes
		truncated = p_truncated

	static func from_json(json: Dictionary) -> _Result:
		var record := new(json["count"], _records(json["nodes"], _Node), json["truncated"])
		if json.has("landed"):
			record.landed = _records(json["landed"], _Landing)
		if json.has("landed_on"):
			record.landed_on = json["landed_on"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["count"] = count
		json["nodes"] = to_jsons(nodes)
		json["truncated"] = truncated
		if has_landed or not landed.is_empty():
			json["landed"] = to_jsons(landed)
		if has_landed_on or not landed_on.is_empty():
			json["landed_on"] = landed_on
		return json


## What the validator checks the arguments against.
const SHAPE := {"kind":"object","fields":{"scene_path":{"required":true,"kind":"string","max":4096,"format":"file_path"},"parent_path":{"default":".","kind":"string","max":4096,"format":"node_path"},"count":{"kind":"integer","min":1},"area":{"kind":"value"},"seed":{"default":0,"kind":"integer"},"grid":{"kind":"boolean"},"along":{"kind":"string","max":4096,"format":"node_path"},"spacing":{"kind":"number","min":0},"max_turn":{"kind":"number","min":0,"max":180},"min_scale":{"kind":"number","min":0.001},"max_scale":{"kind":"number","min":0.001},"drop_onto":{"kind":"string","max":4096,"format":"node_path"},"lift":{"kind":"number"},"align":{"kind":"boolean"},"multimesh":{"kind":"boolean"},"name":{"kind":"string","max":4096,"format":"node_name"},"expected_scene_token":{"required":true,"kind":"string","min":1,"max":4096}}}
