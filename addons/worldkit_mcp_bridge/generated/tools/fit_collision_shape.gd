# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The arguments and the result of godot_fit_collision_shape.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")


enum _Shape { BOX, SPHERE, CAPSULE, CONVEX, TRIMESH }
const SHAPE_WORDS: Array[String] = ["box","sphere","capsule","convex","trimesh"]


class _Args extends "../types/record.gd":
	var node_path: String
	## The node to fit around.
	var source_path: String
	## In 2D a box is a rectangle and a sphere a circle; trimesh is 3D only.
	var shape: _Shape = _Shape.BOX:
		set(given):
			shape = given
			has_shape = true
	var has_shape := false
	## context.scene_token
	var expected_scene_token: String

	func _init(p_node_path: String, p_source_path: String, p_expected_scene_token: String) -> void:
		node_path = p_node_path
		source_path = p_source_path
		expected_scene_token = p_expected_scene_token

	static func from_json(json: Dictionary) -> _Args:
		var record := new(json["node_path"], json["source_path"], json["expected_scene_token"])
		if json.has("shape"):
			record.shape = SHAPE_WORDS.find(json["shape"]) as _Shape
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["node_path"] = node_path
		json["source_path"] = source_path
		if has_shape:
			json["shape"] = SHAPE_WORDS[shape]
		json["expected_scene_token"] = expected_scene_token
		return json


class _Result extends "../types/record.gd":
	var path: String
	var shape: Variant
	var position: Variant

	func _init(p_path: String, p_shape: Variant, p_position: Variant) -> void:
		path = p_path
		shape = p_shape
		position = p_position

	static func from_json(json: Dictionary) -> _Result:
		var record := new(json["path"], json["shape"], json["position"])
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["path"] = path
		json["shape"] = shape
		json["position"] = position
		return json


## What the validator checks the arguments against.
const SHAPE := {"kind":"object","fields":{"node_path":{"required":true,"kind":"string","max":4096,"format":"node_path"},"source_path":{"required":true,"kind":"string","max":4096,"format":"node_path"},"shape":{"default":"box","kind":"enum","values":["box","sphere","capsule","convex","trimesh"]},"expected_scene_token":{"required":true,"kind":"string","min":1,"max":4096}}}
