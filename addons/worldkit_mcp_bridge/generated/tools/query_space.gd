# Generated from schema/ by `bun run codegen`. Do not edit.
@tool
extends RefCounted
## The arguments and the result of godot_query_space.

@warning_ignore_start("unsafe_call_argument", "shadowed_global_identifier")

const _Enums := preload("../types/enums.gd")
const _SpaceHit := preload("../types/space_hit.gd")


class _Args extends "../types/record.gd":
	## "[x, y]" or "[x, y, z]"
	var from: Variant:
		set(given):
			from = given
			has_from = true
	var has_from := false
	## By default straight down.
	var to: Variant:
		set(given):
			to = given
			has_to = true
	var has_to := false
	var point: Variant:
		set(given):
			point = given
			has_point = true
	var has_point := false
	## A radius, a box's size or a Shape.
	var shape: Variant:
		set(given):
			shape = given
			has_shape = true
	var has_shape := false
	var node_path: String:
		set(given):
			node_path = given
			has_node_path = true
	var has_node_path := false
	## Say why the two collide or not.
	var other_path: String:
		set(given):
			other_path = given
			has_other_path = true
	var has_other_path := false
	var mask: int:
		set(given):
			mask = given
			has_mask = true
	var has_mask := false
	## game: the running game.
	var target: _Enums._Target = _Enums._Target.EDITOR:
		set(given):
			target = given
			has_target = true
	var has_target := false

	static func from_json(json: Dictionary) -> _Args:
		var record := new()
		if json.has("from"):
			record.from = json["from"]
		if json.has("to"):
			record.to = json["to"]
		if json.has("point"):
			record.point = json["point"]
		if json.has("shape"):
			record.shape = json["shape"]
		if json.has("node_path"):
			record.node_path = json["node_path"]
		if json.has("other_path"):
			record.other_path = json["other_path"]
		if json.has("mask"):
			record.mask = json["mask"]
		if json.has("target"):
			record.target = _Enums.TARGET_WORDS.find(json["target"]) as _Enums._Target
		return record

	func to_json() -> Dictionary:
		var json := {}
		if has_from:
			json["from"] = from
		if has_to:
			json["to"] = to
		if has_point:
			json["point"] = point
		if has_shape:
			json["shape"] = shape
		if has_node_path:
			json["node_path"] = node_path
		if has_other_path:
			json["other_path"] = other_path
		if has_mask:
			json["mask"] = mask
		if has_target:
			json["target"] = _Enums.TARGET_WORDS[target]
		return json


class _Fit extends "../types/record.gd":
	## The global Rect2 or AABB around its shapes.
	var collision: String
	## Around its meshes, or the opaque pixels of its sprites.
	var drawn: String
	## Side → how far the collision sticks out; negative where it falls short.
	var gaps: Dictionary

	func _init(p_collision: String, p_drawn: String, p_gaps: Dictionary) -> void:
		collision = p_collision
		drawn = p_drawn
		gaps = p_gaps

	static func from_json(json: Dictionary) -> _Fit:
		var record := new(json["collision"], json["drawn"], json["gaps"])
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["collision"] = collision
		json["drawn"] = drawn
		json["gaps"] = gaps
		return json


class _Result extends "../types/record.gd":
	## The nearest first.
	var hits: Array[_SpaceHit]
	## All of them; the list may be shorter.
	var hit_count: int
	## What is there too, and does not count.
	var ignored: Array[_SpaceHit]:
		set(given):
			ignored = given
			has_ignored = true
	var has_ignored := false
	## What is below node_path; distance counts from its lowest point.
	var floor: _SpaceHit
	var fit: _Fit
	## With other_path: either notices the other when they meet.
	var collides: bool:
		set(given):
			collides = given
			has_collides = true
	var has_collides := false
	## Their shapes meet now.
	var touching: bool:
		set(given):
			touching = given
			has_touching = true
	var has_touching := false
	var reasons: PackedStringArray:
		set(given):
			reasons = given
			has_reasons = true
	var has_reasons := false

	func _init(p_hits: Array[_SpaceHit], p_hit_count: int) -> void:
		hits = p_hits
		hit_count = p_hit_count

	static func from_json(json: Dictionary) -> _Result:
		var record := new(_records(json["hits"], _SpaceHit), json["hit_count"])
		if json.has("ignored"):
			record.ignored = _records(json["ignored"], _SpaceHit)
		if json.has("floor"):
			record.floor = _SpaceHit.from_json(json["floor"])
		if json.has("fit"):
			record.fit = _Fit.from_json(json["fit"])
		if json.has("collides"):
			record.collides = json["collides"]
		if json.has("touching"):
			record.touching = json["touching"]
		if json.has("reasons"):
			record.reasons = json["reasons"]
		return record

	func to_json() -> Dictionary:
		var json := {}
		json["hits"] = to_jsons(hits)
		json["hit_count"] = hit_count
		if has_ignored or not ignored.is_empty():
			json["ignored"] = to_jsons(ignored)
		if floor != null:
			json["floor"] = floor.to_json()
		if fit != null:
			json["fit"] = fit.to_json()
		if has_collides:
			json["collides"] = collides
		if has_touching:
			json["touching"] = touching
		if has_reasons or not reasons.is_empty():
			json["reasons"] = Array(reasons)
		return json


## What the validator checks the arguments against.
const SHAPE := {"kind":"object","fields":{"from":{"kind":"value"},"to":{"kind":"value"},"point":{"kind":"value"},"shape":{"kind":"value"},"node_path":{"kind":"string","max":4096,"format":"node_path"},"other_path":{"kind":"string","max":4096,"format":"node_path"},"mask":{"kind":"integer","min":0,"max":4294967295},"target":{"kind":"enum","values":["editor","game"]}}}
